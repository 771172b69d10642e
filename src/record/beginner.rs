//! Who begins the next game of a series.

use super::error::LinkError;
use super::fields::Fields;
use crate::rules::excerpt;
use serde::{Deserialize, Serialize};

/// The loser or the winner of the last game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Beginner {
    /// The winner then holds the initiative alone.
    #[default]
    Loser,
    Winner,
}

impl Beginner {
    const BOTH: [Beginner; 2] = [Beginner::Loser, Beginner::Winner];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Beginner::Loser => "loser",
            Beginner::Winner => "winner",
        }
    }

    /// Reads `begins=winner`.
    pub(crate) fn read(fields: &Fields) -> Result<Beginner, LinkError> {
        let Some(name) = fields.get("begins") else { return Ok(Beginner::Loser) };
        let named = Beginner::BOTH.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| LinkError::Begins(excerpt(name)))
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        if self != Beginner::Loser {
            fields.put("begins", self.name());
        }
    }
}
