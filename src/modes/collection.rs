//! All the puzzles, and which of them suits the player next.

use super::Progress;
use crate::engine::teaching::Theme;
use crate::record::PuzzleLine;
use crate::rules::Rules;
use std::fmt;

/// The ratings of the easiest puzzle and the hardest. The others lie evenly between them.
const EASIEST: usize = 500;
const HARDEST: usize = 2_000;
/// The puzzle of the day is up to this much harder than the player's rating, by an amount that changes each day.
const DAILY_SPREAD: u32 = 50;
const DAILY_STRIDE: u32 = 17;

#[derive(Debug)]
pub struct Entry {
    pub name: String,
    /// As a puzzle is written.
    pub line: String,
    /// Whether it is sound under the player's rules. If not, it keeps its own, and only a link opens it.
    is_sound: bool,
    pub theme: Theme,
    pub rating: u16,
}

/// The puzzles that the player has chosen to go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    Theme(Theme),
    Missed,
}

impl Selection {
    pub(super) fn from_name(name: &str) -> Option<Selection> {
        match name {
            "" => Some(Selection::All),
            "missed" => Some(Selection::Missed),
            _ => Theme::from_name(name).map(Selection::Theme),
        }
    }

    pub(crate) fn has(self, entry: &Entry, progress: &Progress) -> bool {
        entry.is_sound
            && match self {
                Selection::All => true,
                Selection::Theme(theme) => entry.theme == theme,
                Selection::Missed => progress.has_missed(&entry.name),
            }
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Selection::All => Ok(()),
            Selection::Theme(theme) => theme.fmt(f),
            Selection::Missed => f.write_str("missed"),
        }
    }
}

/// From easy to hard.
#[derive(Debug)]
pub struct Collection {
    entries: Vec<Entry>,
}

impl Collection {
    pub(crate) fn read(file: &str, rules: Rules) -> Collection {
        let lines: Vec<PuzzleLine> = PuzzleLine::all(file).collect();
        let written_rules = rules.to_string();
        let mut entries = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let is_sound = line.sound.has(rules);
            entries.push(Entry {
                // A name that comes from the position outlasts a change of order.
                name: base_36(fnv_1a(line.position)),
                line: line.under(if is_sound { &written_rules } else { line.rules }),
                is_sound,
                theme: Theme::from_name(line.theme).unwrap_or(Theme::Count),
                rating: (EASIEST + (HARDEST - EASIEST) * index / lines.len()) as u16,
            });
        }
        Collection { entries }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == name)
    }

    /// The puzzle to try after the one at `last`. Those that are missed, or all solved, come round in their order.
    pub(crate) fn next(
        &self,
        selection: Selection,
        last: Option<usize>,
        progress: &Progress,
    ) -> Option<usize> {
        let count = self.entries.len();
        let first = last.map_or(0, |last| last + 1);
        let mut selected: Vec<usize> = (first..first + count).map(|index| index % count).collect();
        selected.retain(|&index| selection.has(&self.entries[index], progress));

        let is_fresh = |&index: &usize| Some(index) != last && progress.is_fresh(&self.entries[index].name);
        let nearest = selected
            .iter()
            .copied()
            .filter(is_fresh)
            .min_by_key(|&index| self.entries[index].rating.abs_diff(progress.rating()));
        nearest.or(selected.first().copied())
    }

    /// The puzzle of the day. Once it has been opened it stays for the day, unless the home rules change.
    pub(crate) fn daily(&self, progress: &Progress, day: u32) -> Option<usize> {
        let chosen = progress.daily().name_on(day).and_then(|name| self.find(name));
        if chosen.is_some_and(|index| self.entries[index].is_sound) {
            return chosen;
        }

        let wanted =
            progress.rating().saturating_add((day % DAILY_SPREAD * DAILY_STRIDE % DAILY_SPREAD) as u16);
        let sound = (0..self.entries.len()).filter(|&index| self.entries[index].is_sound);
        sound.min_by_key(|&index| {
            let Entry { name, rating, .. } = &self.entries[index];
            (progress.was_revealed(name, day), !progress.is_fresh(name), rating.abs_diff(wanted))
        })
    }
}

fn fnv_1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619))
}

fn base_36(mut number: u32) -> String {
    const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

    let mut text = String::new();
    loop {
        text.insert(0, DIGITS[number as usize % 36].into());
        number /= 36;
        if number == 0 {
            return text;
        }
    }
}
