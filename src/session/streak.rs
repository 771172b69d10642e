//! Wins or losses in a row against one level, and the level that they suggest.

use crate::engine::Level;
use serde::Serialize;

const ENOUGH: i8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Streak {
    pub level: u8,
    /// Wins in a row or, below zero, losses.
    pub run: i8,
}

impl Streak {
    /// `result` is 1 for a win, -1 for a loss and 0 for a draw.
    pub(super) fn after(self, level: Level, result: i8) -> Streak {
        let continues = self.level == level.number() && self.run.signum() == result;
        Streak {
            level: level.number(),
            run: if continues { self.run.saturating_add(result) } else { result },
        }
    }

    pub(super) fn suggestion(self, level: Level) -> Option<Level> {
        let long = self.level == level.number() && self.run.saturating_abs() >= ENOUGH;
        Level::new(self.level.saturating_add_signed(self.run.signum())).filter(|_| long)
    }
}
