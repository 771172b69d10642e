//! The lessons and puzzles that the player has finished, and their favourite arrangements.

use super::Lessons;
use crate::message::Message;
use crate::rules::Arrangement;
use serde::{Deserialize, Serialize};

/// More than this many would crowd their sheet.
const MOST_ARRANGEMENTS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    lessons: Vec<String>,
    lessons_declined: bool,
    puzzles: Vec<String>,
    /// The puzzles whose solution was shown on one day. They do not count until another.
    revealed: Vec<String>,
    revealed_on: u32,
    daily: Daily,
    arrangements: Vec<String>,
}

impl Progress {
    pub fn has_lesson(&self, name: &str) -> bool {
        has(&self.lessons, name)
    }

    pub fn has_puzzle(&self, name: &str) -> bool {
        has(&self.puzzles, name)
    }

    pub(crate) fn has_played(&self) -> bool {
        self.has_begun_lessons() || !self.puzzles.is_empty()
    }

    pub(crate) fn has_begun_lessons(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub(crate) fn wants_lessons(&self) -> bool {
        !self.lessons_declined && !self.has_lesson(Lessons::GUIDED_GAME)
    }

    pub(super) fn decline_lessons(&mut self) {
        self.lessons_declined = true;
    }

    pub(crate) fn daily(&self) -> &Daily {
        &self.daily
    }

    pub(super) fn choose_daily(&mut self, puzzle: &str, day: u32) {
        (self.daily.name, self.daily.day) = (puzzle.to_owned(), day);
    }

    pub(super) fn add_lesson(&mut self, name: &str) {
        add(&mut self.lessons, name);
    }

    pub(super) fn add_puzzle(&mut self, name: &str, day: u32) {
        add(&mut self.puzzles, name);
        // One that is begun before midnight counts for that day.
        let daily = &mut self.daily;
        if daily.name == name && day <= daily.day.saturating_add(1) && !daily.is_solved(daily.day) {
            (daily.run, daily.solved_on) = (daily.days_in_a_row(daily.day).saturating_add(1), daily.day);
        }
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

    pub(crate) fn arrangements(&self) -> impl Iterator<Item = Arrangement> {
        self.arrangements.iter().filter_map(|it| Arrangement::read(it))
    }

    pub(super) fn toggle_arrangement(&mut self, arrangement: Arrangement) -> Result<(), Message> {
        let text = arrangement.to_string();
        if has(&self.arrangements, &text) {
            self.arrangements.retain(|it| *it != text);
        } else if self.arrangements.len() < MOST_ARRANGEMENTS {
            self.arrangements.push(text);
        } else {
            return Err(Message::new("arranging.full").with("limit", MOST_ARRANGEMENTS));
        }
        Ok(())
    }

    /// Adds what the other has finished, and takes nothing away.
    pub(crate) fn merge(&mut self, other: &Progress) {
        other.lessons.iter().for_each(|name| self.add_lesson(name));
        other.puzzles.iter().for_each(|name| add(&mut self.puzzles, name));
        other.arrangements.iter().for_each(|text| add(&mut self.arrangements, text));
        self.lessons_declined |= other.lessons_declined;
        if (other.daily.solved_on, other.daily.run) > (self.daily.solved_on, self.daily.run) {
            self.daily = other.daily.clone();
        }
    }
}

/// The puzzle of the day. Days are the calendar's, since 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Daily {
    /// The one last chosen, and for which day.
    name: String,
    day: u32,
    /// The last day whose puzzle was solved, and how many in a row were by then.
    solved_on: u32,
    run: u32,
}

impl Daily {
    pub(crate) fn name_on(&self, day: u32) -> Option<&str> {
        (self.day == day).then_some(&self.name)
    }

    pub(crate) fn is_solved(&self, day: u32) -> bool {
        self.run > 0 && self.solved_on >= day
    }

    /// A run lasts until a whole day has been missed.
    pub(crate) fn days_in_a_row(&self, day: u32) -> u32 {
        if self.is_solved(day.saturating_sub(1)) { self.run } else { 0 }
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
