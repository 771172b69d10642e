//! Who plays whom in the next round.

mod all_play_all;
mod knockout;
mod swiss;

use super::change::Presence;
use super::round::{PlayerId, Round, Slot, Table};
use super::state::State;
use super::terms::Format;
use crate::message::Message;
use fastrand::Rng;

/// Who has met whom, and who has had a bye.
pub struct History {
    /// By player, how often they have met each other player.
    meetings: Vec<Vec<u16>>,
    byes: Vec<u16>,
}

impl History {
    pub fn of(state: &State) -> History {
        let count = state.players().len();
        let mut history = History { meetings: vec![vec![0; count]; count], byes: vec![0; count] };
        for round in state.rounds() {
            for &Table { players: [one, other], .. } in round.tables() {
                history.meetings[one][other] += 1;
                history.meetings[other][one] += 1;
            }
            for player in round.byes() {
                history.byes[player] += 1;
            }
        }
        history
    }

    pub fn meetings(&self, one: PlayerId, other: PlayerId) -> u16 {
        self.meetings[one][other]
    }

    pub fn byes(&self, player: PlayerId) -> u16 {
        self.byes[player]
    }

    /// How many of those who remain this player has yet to meet.
    fn unmet(&self, state: &State, player: PlayerId) -> usize {
        state.remaining().filter(|&other| other != player && self.meetings(player, other) == 0).count()
    }
}

/// At least so many rounds have yet to be paired.
pub fn rounds_left(state: &State) -> usize {
    let Some(last) = state.rounds().last() else {
        return match state.format() {
            Format::Swiss => state.swiss_rounds(),
            format => format.usual_rounds(state.remaining().count()),
        };
    };
    match state.format() {
        Format::All => all_play_all::rounds_left(state),
        Format::Swiss if state.remaining().count() < 2 => 0,
        Format::Swiss => state.swiss_rounds().saturating_sub(state.rounds().len()),
        Format::Knockout => knockout::rounds_left(state, last),
    }
}

pub fn is_over(state: &State) -> bool {
    state.open_tables().chain(state.reopened_tables()).next().is_none() && rounds_left(state) == 0
}

pub fn next_round(state: &State, random: &mut Rng) -> Result<Round, Message> {
    let with_presence = |wanted| -> Vec<PlayerId> {
        (0..state.players().len()).filter(|&player| state.players()[player].presence == wanted).collect()
    };
    let present = with_presence(Presence::Playing);
    if present.len() < 2 {
        return Err(Message::new("club.refusal.tooFew"));
    }

    let groups = match state.format() {
        Format::All => all_play_all::pair(state, &present),
        Format::Swiss => swiss::pair(state, &present, random),
        Format::Knockout => knockout::pair(state, present, random),
    };
    let mut slots = Vec::new();
    let mut tables = 0;
    for mut group in groups {
        random.shuffle(&mut group);
        slots.push(match group[..] {
            [first, second] => {
                tables += 1;
                Slot::Table(Table::new(tables, [first, second], random.u8(..2).into()))
            }
            [player] => Slot::Bye(player),
            _ => Slot::Empty,
        });
    }

    if tables == 0 && state.format() != Format::Knockout {
        return Err(Message::new("club.refusal.tooFew"));
    }
    Ok(Round { slots, resting: with_presence(Presence::Resting) })
}

/// How a player who has no place in the last round can still play in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Against(PlayerId),
    /// Any player may then have a bye, this one too.
    PairAgain,
}

/// With no player, it is for one who is not on the list yet.
pub fn way_in(state: &State, player: Option<PlayerId>) -> Option<WayIn> {
    // Nobody joins a knockout after its first round.
    let round =
        state.rounds().last().filter(|_| state.format() != Format::Knockout || state.rounds().len() == 1)?;
    let is_waiting = |it| state.remaining().any(|known| known == it) && round.slot_of(it).is_none();
    if !player.is_none_or(is_waiting) {
        return None;
    }
    let against = spare_opponent(state, round, player).map(WayIn::Against);
    against.or(state.may_pair_again().then_some(WayIn::PairAgain))
}

/// Whether someone who comes now can begin in the next round.
pub fn may_wait(state: &State) -> bool {
    state.format() != Format::Knockout || state.rounds().is_empty()
}

/// Someone whom a player with no table could play in the last round: one with a bye, or else another with no table.
fn spare_opponent(state: &State, round: &Round, player: Option<PlayerId>) -> Option<PlayerId> {
    let history = History::of(state);
    let is_idle = |&other: &PlayerId| {
        state.format() != Format::Knockout
            && round.slot_of(other).is_none()
            && !round.resting.contains(&other)
    };
    let is_new = |&other: &PlayerId| {
        !state.has_left(other) && player.is_none_or(|it| it != other && history.meetings(it, other) == 0)
    };
    round.byes().chain(state.remaining().filter(is_idle)).find(is_new)
}
