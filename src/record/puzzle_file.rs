//! The file of all puzzles. A line is a puzzle, its theme, and the rules under which it is sound.

use crate::rules::Rules;
use std::fmt;

/// A set of rules, which leaves their opening aside. It is written as one bit for each, in hexadecimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RulesSet(u64);

impl RulesSet {
    pub fn has(self, rules: Rules) -> bool {
        self.0 >> rules.number_after_opening() & 1 == 1
    }

    pub fn add(&mut self, rules: Rules) {
        self.0 |=
            1_u64.checked_shl(rules.number_after_opening() as u32).expect("there is a bit for all rules");
    }
}

impl fmt::Display for RulesSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// `RULES | POSITION | GOAL | MOVES | THEME | SOUND`.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleLine<'a> {
    /// Those of the game in which it was found.
    pub rules: &'a str,
    pub position: &'a str,
    goal: &'a str,
    moves: &'a str,
    pub theme: &'a str,
    /// The rules under which it has the same goal, solution and theme.
    pub sound: RulesSet,
}

impl PuzzleLine<'_> {
    pub fn all(file: &str) -> impl Iterator<Item = PuzzleLine<'_>> {
        file.split('\n').filter_map(PuzzleLine::read)
    }

    fn read(line: &str) -> Option<PuzzleLine<'_>> {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let [rules, position, goal, moves, theme, sound] = fields[..] else { return None };
        let sound = RulesSet(u64::from_str_radix(sound, 16).ok()?);
        Some(PuzzleLine { rules, position, goal, moves, theme, sound })
    }

    /// As [`super::Puzzle`] reads it.
    pub fn under(&self, rules: &str) -> String {
        [rules, self.position, self.goal, self.moves].join(" | ")
    }
}
