//! What is chosen under "New game", and lasts from one game to the next.

use super::room::MOST_BOARDS;
use super::{Coach, Message, Player, Seating, Sight};
use crate::engine::Level;
use crate::record::{Fields, Series};
use crate::rules::{Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seating: Seating,
    pub series: Option<Series>,
    /// Whether the turns in which nobody may capture are chosen blind, and sown two at once.
    pub together: bool,
    pub sight: Sight,
    pub coach: Coach,
}

impl From<Seating> for Setup {
    fn from(seating: Seating) -> Setup {
        Setup { seating, ..Setup::default() }
    }
}

impl Setup {
    /// Leaves out what makes no sense with the rest.
    pub(super) fn read(fields: &Fields) -> Option<Setup> {
        let (south, north) = fields.get("players")?.split_once('.')?;
        let seating = Seating([Player::from_word(south)?, Player::from_word(north)?]);
        let sight = Sight::from_word(fields.get("sight").unwrap_or(""));
        let coach = fields.get("coach").filter(|_| seating.duel().is_some() && sight == Sight::Plain);
        Some(Setup {
            seating,
            series: Series::read(fields).ok()?,
            // A link cannot hide the first choice from whoever makes the second.
            together: fields.has("together") && !seating.is_by_link(),
            sight,
            coach: Coach::from_word(coach.unwrap_or("")),
        })
    }

    pub(super) fn write(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put("players", &self.seating.0.map(Player::word).join("."));
        if let Some(series) = self.series {
            series.write(&mut fields);
        }
        fields.put_number("together", self.together.into());
        fields.put("sight", self.sight.word());
        fields.put("coach", self.coach.word());
        fields
    }
}

/// A game to begin.
#[derive(Clone, Debug)]
pub struct Plan {
    pub position: Position,
    pub setup: Setup,
    /// South's and North's, or empty.
    pub names: [String; 2],
    /// North's level on each board, if South plays several at once.
    pub boards: Vec<Level>,
}

impl Plan {
    pub fn new(position: Position, setup: impl Into<Setup>) -> Plan {
        Plan { position, setup: setup.into(), names: Default::default(), boards: Vec::new() }
    }

    /// Reads the page's form: `rules=igisoro&first=n&players=person.3&south=Keza&sight=eye`.
    pub fn read(form: &str) -> Result<Plan, Message> {
        let fields = Fields::read(form);
        let rules = fields.get("rules").unwrap_or("igisoro").parse()?;
        let first = fields.get("first").and_then(Side::from_letter).unwrap_or_default();
        let given = fields.get("position").map(|text| Position::parse(text, rules)).transpose()?;
        let setup = Setup::read(&fields).unwrap_or_default();
        let levels = fields.get("boards").unwrap_or("").split('.');
        Ok(Plan {
            position: given.unwrap_or(Position::start(rules, first)),
            setup: Setup { together: setup.together && given.is_none(), ..setup },
            names: ["south", "north"].map(|key| fields.get(key).unwrap_or("").to_owned()),
            boards: levels.filter_map(|it| Level::new(it.parse().ok()?)).take(MOST_BOARDS).collect(),
        })
    }
}
