//! Playing without counts, or without seeing the seeds at all.

use crate::rules::{Pit, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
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
    tallies: [u16; 2],
}

impl Concealment {
    pub(crate) fn new(visibility: Visibility, tallies: [u16; 2]) -> Concealment {
        Concealment { visibility, glance: None, tallies }
    }

    pub fn visibility(&self) -> Visibility {
        self.visibility
    }

    /// Whose it is, and what it shows.
    pub fn glance(&self) -> Option<(Side, Glance)> {
        self.glance
    }

    pub fn tally(&self, side: Side) -> u16 {
        self.tallies[side as usize]
    }

    pub(super) fn toggle_glance(&mut self, side: Side) {
        match (self.glance, self.visibility) {
            (Some((_, Glance::Choosing | Glance::Peeking)), _) | (_, Visibility::Full) => self.glance = None,
            (_, Visibility::MastersEye) => self.glance = Some((side, Glance::Choosing)),
            (_, Visibility::Blindfold) => self.take(side, Glance::Peeking),
        }
    }

    /// Counts the pit, if that is what a tap is for now.
    pub(super) fn count(&mut self, pit: Pit) -> bool {
        let Some((side, Glance::Choosing)) = self.glance else { return false };
        self.take(side, Glance::Counted(pit));
        true
    }

    pub(super) fn end_glance(&mut self) {
        self.glance = None;
    }

    /// For an end that showed the board to both, and was then taken back.
    pub(super) fn charge_both(&mut self) {
        if self.visibility != Visibility::Full {
            self.tallies = self.tallies.map(|tally| tally.saturating_add(1));
        }
    }

    fn take(&mut self, side: Side, glance: Glance) {
        self.tallies[side as usize] = self.tally(side).saturating_add(1);
        self.glance = Some((side, glance));
    }
}
