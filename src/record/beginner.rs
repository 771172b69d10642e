//! Who begins the next game of a series.

use super::error::LinkError;
use super::fields::Fields;
use crate::rules::excerpt;
use serde::{Deserialize, Serialize};

/// After a game that has been won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Beginner {
    /// The winner then holds the initiative alone.
    #[default]
    Loser,
    Winner,
    /// Whoever did not begin the last game, as in a tournament. It is no home rule.
    Other,
}

impl Beginner {
    const ALL: [Beginner; 3] = [Beginner::Loser, Beginner::Winner, Beginner::Other];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Beginner::Loser => "loser",
            Beginner::Winner => "winner",
            Beginner::Other => "other",
        }
    }

    /// Reads `begins=winner`.
    pub(crate) fn read(fields: &Fields) -> Result<Beginner, LinkError> {
        let Some(name) = fields.get("begins") else { return Ok(Beginner::Loser) };
        let named = Beginner::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| LinkError::Begins(excerpt(name)))
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        if self != Beginner::Loser {
            fields.put("begins", self.name());
        }
    }
}
