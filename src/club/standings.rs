//! The players in order: by points, then by their opponents' points, then by the games between those still level.
//! In a knockout, how far a player has come counts before all of those.

use super::pairing::{self, History};
use super::round::{PlayerId, Round};
use super::score::Points;
use super::state::State;
use super::terms::Format;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Players who are level in everything share it.
    pub place: usize,
    /// In a knockout, twice the last round that the player has reached, and one more unless they are out.
    pub stage: usize,
    pub points: Points,
    /// The part of the points that is for games that could not be had.
    pub credit: Points,
    pub opponents_points: Points,
    /// Against those who are level so far.
    pub mutual_points: Points,
}

impl Standing {
    pub fn is_level_on_points(&self, other: &Standing) -> bool {
        self.stage == other.stage && self.points == other.points
    }

    pub fn is_level_on_opponents(&self, other: &Standing) -> bool {
        self.is_level_on_points(other) && self.opponents_points == other.opponents_points
    }

    fn rank(&self) -> impl Ord + use<> {
        Reverse((self.stage, self.points, self.opponents_points, self.mutual_points))
    }
}

pub fn standings(state: &State) -> Vec<Standing> {
    let mut all = with_points(state);
    let tables = || state.rounds().iter().flat_map(Round::tables).filter(|table| table.score.is_some());
    for table in tables() {
        let [one, other] = table.players;
        all[one].opponents_points = all[one].opponents_points + all[other].points;
        all[other].opponents_points = all[other].opponents_points + all[one].points;
    }
    for table in tables() {
        let [one, other] = table.players;
        if all[one].is_level_on_opponents(&all[other]) {
            all[one].mutual_points += table.points(one);
            all[other].mutual_points += table.points(other);
        }
    }

    all.sort_by_key(Standing::rank);
    for index in 0..all.len() {
        let shares = index > 0 && all[index].rank() == all[index - 1].rank();
        all[index].place = if shares { all[index - 1].place } else { index + 1 };
    }
    all
}

/// By player.
fn with_points(state: &State) -> Vec<Standing> {
    let blank = |(player, credit)| Standing { player, points: credit, credit, ..Standing::default() };
    let mut all: Vec<Standing> = credits(state).into_iter().enumerate().map(blank).collect();
    for (number, round) in (1..).zip(state.rounds()) {
        for slot in &round.slots {
            for &player in slot.players() {
                all[player].points += slot.table().map_or(Points::BOTH_GAMES, |table| table.points(player));
                if state.format() == Format::Knockout {
                    let is_open = slot.table().is_some_and(|table| !state.is_settled(table));
                    let has_left_early = state.has_left(player) && round.slots.len() > 1;
                    let is_in = (is_open || slot.winner() == Some(player)) && !has_left_early;
                    all[player].stage = 2 * number + usize::from(is_in && number == state.rounds().len());
                }
            }
        }
    }
    all
}

/// All-play-all is fair only if everyone has the same games. So a player wins those against anyone who has left, and at
/// the end is given a bye if others have had one.
fn credits(state: &State) -> Vec<Points> {
    let mut credits = vec![Points::default(); state.players().len()];
    if state.format() != Format::All {
        return credits;
    }

    let history = History::of(state);
    let everyone = 0..state.players().len();
    let has_played = |player| everyone.clone().any(|other| history.meetings(player, other) > 0);
    let leavers: Vec<PlayerId> =
        everyone.clone().filter(|&it| state.has_left(it) && has_played(it)).collect();
    let are_byes_owed = pairing::is_over(state) && state.remaining().any(|player| history.byes(player) > 0);
    for player in state.remaining() {
        let unmet = leavers.iter().filter(|&&leaver| history.meetings(player, leaver) == 0).count();
        let owed = unmet + usize::from(are_byes_owed && history.byes(player) == 0);
        credits[player] = std::iter::repeat_n(Points::BOTH_GAMES, owed).sum();
    }
    credits
}
