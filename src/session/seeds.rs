//! Where the seeds are, and a part of a turn that moves them.

use crate::rules::{Event, Pit, Position, Side};

/// The seeds in each pit, in the order of [`Pit::all`], and in the mover's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeds {
    pub pits: [u8; 32],
    pub hand: u8,
}

impl Seeds {
    pub(super) fn count(hand: u8, seeds: impl Fn(Pit) -> u8) -> Seeds {
        let mut pits = [0; 32];
        Pit::all().for_each(|pit| pits[pit.index()] = seeds(pit));
        Seeds { pits, hand }
    }

    pub(super) fn of(position: &Position) -> Seeds {
        Seeds::count(0, |pit| position.seeds(pit))
    }

    pub fn at(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    pub(super) fn in_half(&self, side: Side) -> u8 {
        Pit::all().filter(|pit| pit.side() == side).map(|pit| self.at(pit)).sum()
    }
}

/// The part of a turn that one command played: from its start or a choice, to the next choice or its end.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// The position from which the turn began.
    pub position: Position,
    pub before: Seeds,
    /// The pit at which the hand is when it begins.
    pub from: Pit,
    pub events: Vec<Event>,
    pub begins_turn: bool,
    pub ends_turn: bool,
    /// Whether the player only watches it, and so must be shown its pit and told its choices.
    pub announced: bool,
}
