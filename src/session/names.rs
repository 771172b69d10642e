//! What the players are called, on the page and in a record.

use super::{Message, Player, Session, Value};
use crate::record::{NAME_TAGS, Record};
use crate::rules::{Side, excerpt};

const LEVEL_NAMES: [&str; 8] =
    ["level.1", "level.2", "level.3", "level.4", "level.5", "level.6", "level.7", "level.8"];

impl Session {
    /// "You", a level's name or a player's own, unless that would not tell the two apart.
    pub(super) fn name(&self, side: Side) -> Value {
        let [own, other] =
            [side, side.opponent()].map(|it| (self.setup.seating.at(it), self.record.name(it)));
        match own {
            _ if own == other => side.into(),
            (Player::Computer(level), _) => Message::new(LEVEL_NAMES[usize::from(level.number()) - 1]).into(),
            _ if self.setup.seating.alone() == Some(side) => Message::new("player.you").into(),
            (Player::Away, "") => Message::new("player.friend").into(),
            (_, "") => side.into(),
            (_, name) => excerpt(name).into(),
        }
    }

    /// The message with each side called by its player's name.
    pub(super) fn naming(&self, mut message: Message) -> Message {
        for (_, value) in &mut message.values {
            if let Some(side) = Side::BOTH.into_iter().find(|&side| *value == side.into()) {
                *value = self.name(side);
            }
        }
        message
    }

    pub(super) fn names(&self) -> [String; 2] {
        Side::BOTH.map(|side| self.record.name(side).to_owned())
    }

    pub(super) fn set_names(&mut self, names: &[String; 2]) {
        for (tag, name) in NAME_TAGS.iter().zip(names).filter(|(_, name)| !name.is_empty()) {
            self.record.set_tag(tag, name);
        }
    }

    /// The game as others will read it.
    pub fn export(&self) -> Record {
        let mut record = self.record.clone();
        for side in Side::BOTH {
            if let Some(level) = self.setup.seating.computer(side) {
                record.set_tag(NAME_TAGS[side as usize], &format!("Computer, level {}", level.number()));
            }
        }
        record
    }
}
