//! Each round is the largest matching of players who have yet to meet. While nobody comes, goes or rests, that is the
//! usual circle, which needs no more rounds than it must.

use super::History;
use crate::club::round::PlayerId;
use crate::club::state::State;
use integer_blossom::max_weight_matching;

/// More tables count most, then the games that their players have left, and then the circle, which counts 1.
const TABLE: i64 = 1 << 32;
const GAME_LEFT: i64 = 1 << 10;

pub fn rounds_left(state: &State) -> usize {
    let history = History::of(state);
    let unmet: Vec<usize> = state.remaining().map(|player| history.unmet(state, player)).collect();
    let tables_left = unmet.iter().sum::<usize>() / 2;
    let most_tables = (unmet.len() / 2).max(1);
    tables_left.div_ceil(most_tables).max(unmet.into_iter().max().unwrap_or(0))
}

/// The round in which two players meet, if the last of an even number stays put and the others go round.
fn round_in_circle(lower: PlayerId, higher: PlayerId, players: usize) -> usize {
    let rounds = players.next_multiple_of(2) - 1;
    if higher == rounds { 2 * lower % rounds } else { (lower + higher) % rounds }
}

/// Two players for each table, and then each who has their one bye.
pub fn pair(state: &State, present: &[PlayerId]) -> Vec<Vec<PlayerId>> {
    let history = History::of(state);
    let games_left: Vec<i64> = present.iter().map(|&player| history.unmet(state, player) as i64).collect();

    let size = present.len();
    let mut weights = vec![0; size * size];
    for one in 0..size {
        for other in (one + 1..size).filter(|&other| history.meetings(present[one], present[other]) == 0) {
            let is_due =
                round_in_circle(present[one], present[other], state.players().len()) == state.rounds().len();
            weights[one * size + other] =
                TABLE + GAME_LEFT * (games_left[one] + games_left[other]) + i64::from(is_due);
        }
    }

    let mut groups: Vec<Vec<PlayerId>> = Vec::new();
    for (one, other) in max_weight_matching(&weights, size).into_iter().enumerate() {
        match other {
            Some(other) if one < other => groups.push(vec![present[one], present[other]]),
            None if history.byes(present[one]) == 0 => groups.push(vec![present[one]]),
            _ => {}
        }
    }
    groups.sort_by_key(|group| group.len() == 1);
    groups
}
