//! The bracket. Its first round is drawn by lot, and has all the byes.

use crate::club::round::{PlayerId, Round, Slot};
use crate::club::state::State;
use fastrand::Rng;

fn goes_on(state: &State, slot: &Slot) -> Option<PlayerId> {
    slot.winner().filter(|&player| !state.has_left(player))
}

pub fn rounds_left(state: &State, last: &Round) -> usize {
    let is_open = |slot: &Slot| slot.table().is_some_and(|table| !state.is_settled(table));
    let contenders = last.slots.iter().filter(|slot| is_open(slot) || goes_on(state, slot).is_some()).count();
    if contenders < 2 { 0 } else { last.slots.len().ilog2() as usize }
}

/// The players of each place in the bracket.
pub fn pair(state: &State, mut present: Vec<PlayerId>, random: &mut Rng) -> Vec<Vec<PlayerId>> {
    if let Some(last) = state.rounds().last() {
        let winners = |two: &[Slot]| two.iter().filter_map(|slot| goes_on(state, slot)).collect();
        return last.slots.chunks(2).map(winners).collect();
    }

    random.shuffle(&mut present);
    let places = present.len().next_power_of_two() / 2;
    let tables = present.len() - places;
    let mut players = present.into_iter();
    // The tables are spread evenly among the byes.
    let has_table = |place: usize| place * tables % places < tables;
    (0..places).map(|place| players.by_ref().take(if has_table(place) { 2 } else { 1 }).collect()).collect()
}
