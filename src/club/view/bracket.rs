//! A knockout's bracket, and where a corrected result no longer fits it.

use crate::club::round::{PlayerId, Round, Slot, Table};
use crate::club::standings::standings;
use crate::club::state::State;
use crate::club::terms::Format;
use crate::message::Message;
use serde::Serialize;

/// Each player's name and points, and whether they have gone on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BracketPlace(pub Vec<(String, String, bool)>);

/// The rounds that are yet to be paired have empty places.
pub(super) fn bracket(state: &State) -> Vec<Vec<BracketPlace>> {
    if state.format() != Format::Knockout {
        return Vec::new();
    }
    let place = |slot: &Slot| {
        let scored = slot.table().filter(|table| table.score.is_some());
        let line = |&player: &PlayerId| {
            let points = scored.map_or(String::new(), |table| table.points(player).to_string());
            (state.name(player).to_owned(), points, slot.winner() == Some(player))
        };
        BracketPlace(slot.players().iter().map(line).collect())
    };

    let mut rounds: Vec<Vec<BracketPlace>> =
        state.rounds().iter().map(|it| it.slots.iter().map(place).collect()).collect();
    while let Some(places @ 2..) = rounds.last().map(Vec::len) {
        rounds.push(vec![BracketPlace(Vec::new()); places / 2]);
    }
    rounds
}

/// The winner and the loser at this table, if a result that was put right has left the loser in the next round.
fn misplaced(state: &State, round: usize, table: &Table) -> Option<[PlayerId; 2]> {
    let winner = table.winner().filter(|&it| state.format() == Format::Knockout && !state.has_left(it))?;
    let loser = table.opponent(winner)?;
    let later = &state.rounds()[round + 1..];
    let has_gone_on = |player| later.iter().any(|it| it.slot_of(player).is_some());
    (has_gone_on(loser) && !has_gone_on(winner)).then_some([winner, loser])
}

/// `round` is counted from 0.
pub(super) fn misplaced_note(state: &State, round: usize, table: &Table) -> Option<Message> {
    let [winner, loser] = misplaced(state, round, table)?;
    let note = Message::new("club.misplaced").with("round", round + 1);
    Some(note.with("winner", state.name(winner)).with("loser", state.name(loser)))
}

/// One who has gone on by mistake matters until they are out.
pub(super) fn misplaced_winners(state: &State) -> Vec<Message> {
    let is_still_in = |player| standings(state).iter().any(|it| it.player == player && it.is_still_in);
    let may_be_swapped = |player| state.rounds().last().is_some_and(|last: &Round| last.is_free(player));
    let mut warnings = Vec::new();
    for (index, round) in state.rounds().iter().enumerate() {
        for table in round.tables() {
            let Some([_, loser]) = misplaced(state, index, table) else { continue };
            if is_still_in(loser) {
                warnings.extend(misplaced_note(state, index, table));
                let advice = Message::new("club.misplaced.swap").with("round", state.rounds().len());
                warnings.extend(may_be_swapped(loser).then_some(advice));
            }
        }
    }
    warnings
}
