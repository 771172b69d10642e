//! What is chosen under "New game", and lasts from one game to the next.

use super::{Message, Player, Seating};
use crate::record::Fields;
use crate::rules::{Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seating: Seating,
}

impl From<Seating> for Setup {
    fn from(seating: Seating) -> Setup {
        Setup { seating }
    }
}

impl Setup {
    pub(super) fn read(fields: &Fields) -> Option<Setup> {
        let (south, north) = fields.get("players")?.split_once('.')?;
        Some(Setup { seating: Seating([Player::from_word(south)?, Player::from_word(north)?]) })
    }

    pub(super) fn write(&self, fields: &mut Fields) {
        fields.put("players", &self.seating.0.map(Player::word).join("."));
    }
}

/// A game to begin.
#[derive(Clone, Debug)]
pub struct Plan {
    pub position: Position,
    pub setup: Setup,
    /// South's and North's, or empty.
    pub names: [String; 2],
}

impl Plan {
    pub fn new(position: Position, setup: impl Into<Setup>) -> Plan {
        Plan { position, setup: setup.into(), names: Default::default() }
    }

    /// Reads the page's form: `rules=igisoro&first=n&players=person.3&south=Keza`.
    pub fn read(form: &str) -> Result<Plan, Message> {
        let fields = Fields::read(form);
        let rules = fields.get("rules").unwrap_or("igisoro").parse()?;
        let first = fields.get("first").and_then(Side::from_letter).unwrap_or_default();
        Ok(Plan {
            position: Position::start(rules, first),
            setup: Setup::read(&fields).unwrap_or_default(),
            names: ["south", "north"].map(|key| fields.get(key).unwrap_or("").to_owned()),
        })
    }
}
