//! What is settled before the first round.

use crate::modes::HomeRules;
use crate::play::TimeControl;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// Everyone plays everyone.
    All,
    #[default]
    Swiss,
    Knockout,
}

impl Format {
    /// How many rounds so many players need.
    pub fn usual_rounds(self, players: usize) -> usize {
        let halvings = players.max(2).next_power_of_two().ilog2() as usize;
        let everyone = players.max(2).next_multiple_of(2) - 1;
        match self {
            Format::All => everyone,
            Format::Swiss => halvings.max(3).min(everyone),
            Format::Knockout => halvings,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub title: String,
    pub format: Format,
    /// As the fragment of a link that offers home rules.
    pub rules: String,
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// `None` if they are damaged.
    pub fn home_rules(&self) -> Option<HomeRules> {
        HomeRules::in_link(&self.rules).ok().flatten()
    }
}
