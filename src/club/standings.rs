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
    /// In a knockout, the last round that the player has reached, and whether they are still in. Otherwise 0 and `false`.
    pub reached: usize,
    pub is_still_in: bool,
    pub points: Points,
    /// The part of the points that is for games that could not be had.
    pub credit: Points,
    pub opponents_points: Points,
    /// Against those who are level so far.
    pub mutual_points: Points,
}

impl Standing {
    pub fn is_level_on_points(&self, other: &Standing) -> bool {
        (self.reached, self.is_still_in, self.points) == (other.reached, other.is_still_in, other.points)
    }

    pub fn is_level_on_opponents(&self, other: &Standing) -> bool {
        self.is_level_on_points(other) && self.opponents_points == other.opponents_points
    }

    fn rank(&self) -> impl Ord + use<> {
        Reverse((self.reached, self.is_still_in, self.points, self.opponents_points, self.mutual_points))
    }
}

pub fn standings(state: &State) -> Vec<Standing> {
    let credits = Credits::of(state);
    let mut all = with_points(state, &credits);
    let tables = || state.rounds().iter().flat_map(Round::tables).filter(|table| table.score.is_some());
    for [one, other] in tables().map(|table| table.players).chain(credits.walkovers) {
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
fn with_points(state: &State, credits: &Credits) -> Vec<Standing> {
    let blank = |player| Standing { player, ..Standing::default() };
    let mut all: Vec<Standing> = (0..state.players().len()).map(blank).collect();
    for &player in credits.walkovers.iter().map(|[winner, _]| winner).chain(&credits.byes) {
        all[player].points += Points::BOTH_GAMES;
        all[player].credit += Points::BOTH_GAMES;
    }

    for (number, round) in (1..).zip(state.rounds()) {
        for slot in &round.slots {
            for &player in slot.players() {
                all[player].points += slot.table().map_or(Points::BOTH_GAMES, |table| table.points(player));
                if state.format() == Format::Knockout {
                    let is_open = slot.table().is_some_and(|table| !state.is_settled(table));
                    let has_left_early = state.has_left(player) && round.slots.len() > 1;
                    let is_in = (is_open || slot.winner() == Some(player)) && !has_left_early;
                    all[player].reached = number;
                    all[player].is_still_in = is_in && number == state.rounds().len();
                }
            }
        }
    }
    all
}

/// All-play-all is fair only if everyone has the same games, so those that cannot be had are given.
#[derive(Default)]
pub(super) struct Credits {
    /// A player who stays, and one who played and left before the two had met.
    pub walkovers: Vec<[PlayerId; 2]>,
    /// At the end, those who have had no bye, if others have.
    pub byes: Vec<PlayerId>,
}

impl Credits {
    pub fn of(state: &State) -> Credits {
        let mut credits = Credits::default();
        if state.format() != Format::All {
            return credits;
        }

        let history = History::of(state);
        let everyone = 0..state.players().len();
        let has_played = |player| everyone.clone().any(|other| history.meetings(player, other) > 0);
        for leaver in everyone.clone().filter(|&it| state.has_left(it) && has_played(it)) {
            let unmet = state.remaining().filter(|&player| history.meetings(player, leaver) == 0);
            credits.walkovers.extend(unmet.map(|player| [player, leaver]));
        }
        if pairing::is_over(state) && state.remaining().any(|player| history.byes(player) > 0) {
            credits.byes = state.remaining().filter(|&player| history.byes(player) == 0).collect();
        }
        credits
    }
}
