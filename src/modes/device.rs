//! What belongs to the device, and outlasts any game.

use super::{Progress, Reach};
use crate::engine::Level;
use crate::rules::{Outcome, Side};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// Losses in a row that suggest an easier level.
const LONG_RUN: i8 = 3;

#[derive(Clone, Debug)]
pub struct Device {
    pub random: Rng,
    pub clock: Clock,
    /// The one last played against.
    pub level: Option<Level>,
    pub streak: Streak,
    pub progress: Progress,
    /// `None` until the page has taken up the live game on the board.
    pub reach: Option<Reach>,
}

impl Device {
    pub fn new(seed: u64) -> Device {
        let (clock, level, streak, progress, reach) = Default::default();
        Device { random: Rng::with_seed(seed), clock, level, streak, progress, reach }
    }

    /// The level for a game that the player has not chosen.
    pub(crate) fn usual_level(&self) -> Level {
        self.level.or(Level::new(2)).unwrap_or(Level::STRONGEST)
    }
}

/// The time where the player is.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// Since 1970.
    pub millis: f64,
    /// The calendar's days since 1970.
    pub day: u32,
    /// As in a record: `2026.12.25`.
    pub date: String,
}

impl Clock {
    pub(crate) fn seconds(&self) -> u32 {
        (self.millis / 1000.0) as u32
    }
}

/// Small letters and digits, which no messaging app alters.
pub(crate) fn random_name(random: &mut Rng) -> String {
    (0..10).map(|_| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[usize::from(random.u8(..32))])).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub level: u8,
    /// Wins in a row or, below zero, losses.
    pub run: i8,
}

impl Streak {
    pub(super) fn after(self, level: Level, person: Side, outcome: Outcome) -> Streak {
        let result = match outcome {
            Outcome::Win(winner) if winner == person => 1,
            Outcome::Win(_) => -1,
            Outcome::Draw => 0,
        };
        let continues = self.level == level.number() && self.run.signum() == result;
        Streak {
            level: level.number(),
            run: if continues { self.run.saturating_add(result) } else { result },
        }
    }

    /// The level below, if the player keeps losing to this one.
    pub(super) fn easier_than(self, level: Level) -> Option<Level> {
        Level::new(level.number() - 1).filter(|_| self.level == level.number() && self.run <= -LONG_RUN)
    }
}
