//! A Swiss round is the perfect matching of least cost. A repeat costs more than any difference in points.

use super::History;
use crate::club::round::PlayerId;
use crate::club::standings::standings;
use crate::club::state::State;
use fastrand::Rng;
use integer_blossom::min_weight_perfect_matching;

/// Lots choose between pairings that are as good. All of a round's together cost less than one step of `GAP`.
const LOTS: i64 = 16;
/// Times the square of the difference in half points.
const GAP: i64 = 1 << 12;
const REPEAT: i64 = 1 << 40;

/// Two players for each table, the leaders' first, and then any who has the bye.
pub fn pair(state: &State, present: &[PlayerId], random: &mut Rng) -> Vec<Vec<PlayerId>> {
    let history = History::of(state);
    let mut ranked = standings(state);
    ranked.retain(|standing| present.contains(&standing.player));
    let players: Vec<PlayerId> = ranked.iter().map(|standing| standing.player).collect();
    let points: Vec<i64> = ranked.iter().map(|standing| standing.points.halves.into()).collect();

    // With an odd number, the last index stands for the bye, which has as many points as the last player.
    let size = players.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for one in 0..players.len() {
        for other in one + 1..size {
            let repeats = match players.get(other) {
                Some(&opponent) => history.meetings(players[one], opponent),
                None => history.byes(players[one]),
            };
            let gap = points[one] - points[other.min(players.len() - 1)];
            costs[one * size + other] = REPEAT * i64::from(repeats) + GAP * gap * gap + random.i64(0..LOTS);
        }
    }

    let mut groups: Vec<Vec<PlayerId>> = Vec::new();
    for (one, other) in min_weight_perfect_matching(&costs, size).into_iter().enumerate() {
        if one < other {
            groups.push([one, other].iter().filter_map(|&at| players.get(at).copied()).collect());
        }
    }
    groups.sort_by_key(|group| group.len() == 1);
    groups
}
