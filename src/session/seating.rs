//! Who plays each side.

use super::message::{Message, Value};
use crate::engine::Level;
use crate::rules::Side;

/// For South and for North: the computer's level, or `None` for a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seating(pub [Option<Level>; 2]);

const LEVEL_NAMES: [&str; 8] =
    ["level.1", "level.2", "level.3", "level.4", "level.5", "level.6", "level.7", "level.8"];

fn level_name(level: Level) -> Message {
    Message::new(LEVEL_NAMES[usize::from(level.number()) - 1])
}

impl Seating {
    /// A person at `seat`, against the computer at `level` or else a friend.
    pub fn against(seat: Side, level: Option<Level>) -> Seating {
        Seating(Side::BOTH.map(|side| level.filter(|_| side != seat)))
    }

    pub(super) fn computer(self, side: Side) -> Option<Level> {
        self.0[side as usize]
    }

    /// The person's side and the computer's level, when there is one of each.
    pub(super) fn duel(self) -> Option<(Side, Level)> {
        match self.0 {
            [None, Some(level)] => Some((Side::South, level)),
            [Some(level), None] => Some((Side::North, level)),
            _ => None,
        }
    }

    pub(super) fn is_watched(self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// "You" and a level's name, unless that would not tell the two apart.
    pub(super) fn name(self, side: Side) -> Value {
        match self.computer(side) {
            _ if self.0[0] == self.0[1] => side.into(),
            Some(level) => level_name(level).into(),
            None => Message::new("player.you").into(),
        }
    }

    /// The message with each side called by its player's name.
    pub(super) fn naming(self, mut message: Message) -> Message {
        for (_, value) in &mut message.values {
            if let Some(side) = Side::BOTH.into_iter().find(|&side| *value == side.into()) {
                *value = self.name(side);
            }
        }
        message
    }
}
