//! What belongs to the device, and outlasts any game.

use crate::engine::Level;
use crate::rules::{Outcome, Side};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// Wins or losses in a row that suggest another level.
const LONG_RUN: i8 = 3;

#[derive(Clone, Debug)]
pub struct Device {
    pub random: Rng,
    pub clock: Clock,
    /// The one last played against.
    pub level: Option<Level>,
    pub streak: Streak,
    pub progress: Progress,
}

impl Device {
    pub fn new(seed: u64) -> Device {
        let (clock, level, streak, progress) = Default::default();
        Device { random: Rng::with_seed(seed), clock, level, streak, progress }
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

    /// The level that might suit the player better than this one.
    pub(super) fn suggestion(self, level: Level) -> Option<Level> {
        let long = self.level == level.number() && self.run.saturating_abs() >= LONG_RUN;
        Level::new(self.level.saturating_add_signed(self.run.signum())).filter(|_| long)
    }
}

/// What the player has finished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    lessons: Vec<String>,
    puzzles: Vec<String>,
    /// The puzzles whose solution was shown on one day. They do not count until another.
    revealed: Vec<String>,
    revealed_on: u32,
}

impl Progress {
    pub fn has_lesson(&self, name: &str) -> bool {
        has(&self.lessons, name)
    }

    pub fn has_puzzle(&self, name: &str) -> bool {
        has(&self.puzzles, name)
    }

    pub(super) fn add_lesson(&mut self, name: &str) {
        add(&mut self.lessons, name);
    }

    pub(super) fn add_puzzle(&mut self, name: &str) {
        add(&mut self.puzzles, name);
    }

    pub(super) fn was_revealed(&self, puzzle: &str, day: u32) -> bool {
        self.revealed_on == day && has(&self.revealed, puzzle)
    }

    pub(super) fn reveal(&mut self, puzzle: &str, day: u32) {
        if std::mem::replace(&mut self.revealed_on, day) != day {
            self.revealed.clear();
        }
        add(&mut self.revealed, puzzle);
    }

    /// Adds what the other has finished, and takes nothing away.
    pub(crate) fn merge(&mut self, other: &Progress) {
        other.lessons.iter().for_each(|name| self.add_lesson(name));
        other.puzzles.iter().for_each(|name| self.add_puzzle(name));
    }
}

fn has(names: &[String], name: &str) -> bool {
    names.iter().any(|it| it == name)
}

fn add(names: &mut Vec<String>, name: &str) {
    if !has(names, name) {
        names.push(name.to_owned());
    }
}
