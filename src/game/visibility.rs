//! Playing without counts, or without seeing the seeds at all.

use crate::rules::{BySide, Pit, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Visibility {
    #[default]
    Full,
    /// Heaps, but no numerals, totals or previews.
    MastersEye,
    Blindfold,
}

/// One player's look at what is hidden. It ends with that player's next step, and is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glance {
    /// The next pit that is tapped will be counted.
    Choosing,
    Counted(Pit),
    Peeking,
}

/// What a game hides, and how often each player has looked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Concealment {
    visibility: Visibility,
    glance: Option<(Side, Glance)>,
    tallies: BySide<u16>,
}

impl Concealment {
    /// Before anybody has looked.
    pub(crate) fn new(visibility: Visibility) -> Concealment {
        Concealment { visibility, ..Concealment::default() }
    }

    pub(crate) fn with_tallies(self, tallies: BySide<u16>) -> Concealment {
        Concealment { tallies, ..self }
    }

    pub fn visibility(&self) -> Visibility {
        self.visibility
    }

    /// Who is looking now, and what they see.
    pub fn glance(&self) -> Option<(Side, Glance)> {
        self.glance
    }

    pub fn tally(&self, side: Side) -> u16 {
        self.tallies[side]
    }

    pub(super) fn toggle_glance(&mut self, side: Side) {
        if let Some((_, Glance::Choosing | Glance::Peeking)) = self.glance {
            return self.end_glance();
        }
        match self.visibility {
            Visibility::Full => {}
            Visibility::MastersEye => self.glance = Some((side, Glance::Choosing)),
            Visibility::Blindfold => self.take(side, Glance::Peeking),
        }
    }

    /// Counts the pit, if a player is choosing one to count. Returns whether it did.
    pub(super) fn count(&mut self, pit: Pit) -> bool {
        let Some((side, Glance::Choosing)) = self.glance else { return false };
        self.take(side, Glance::Counted(pit));
        true
    }

    pub(super) fn end_glance(&mut self) {
        self.glance = None;
    }

    /// The end of a game shows the board to both players, so taking it back costs each a look.
    pub(super) fn charge_both(&mut self) {
        if self.visibility != Visibility::Full {
            self.tallies = self.tallies.map(|tally| tally.saturating_add(1));
        }
    }

    fn take(&mut self, side: Side, glance: Glance) {
        self.tallies[side] = self.tally(side).saturating_add(1);
        self.glance = Some((side, glance));
    }
}
