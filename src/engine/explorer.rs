//! What is known about the first turns of each set-up.
//!
//! The file has a line for each position after the last of those turns. Its key is the set-up and the moves, so no
//! position is taken for another. Earlier positions get their values from those, by minimax.

use super::solver::{PositionKey, Proof};
use super::value::Value;
use crate::rules::{Move, Position, Rules, Side};
use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

/// Written by `igisoro explore`.
static FILE: &str = include_str!("explorer.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub name: &'static str,
    rules: Rules,
    initiative: Option<Side>,
    /// How many turns the explorer covers.
    pub turns: u8,
}

pub const SET_UPS: [SetUp; 6] = [
    SetUp { name: "shared", rules: Rules::IGISORO, initiative: None, turns: 4 },
    SetUp { name: "south", rules: Rules::IGISORO, initiative: Some(Side::South), turns: 2 },
    SetUp { name: "north", rules: Rules::IGISORO, initiative: Some(Side::North), turns: 2 },
    SetUp { name: "kubuguza", rules: Rules::KUBUGUZA, initiative: None, turns: 2 },
    SetUp { name: "forced", rules: Rules::FORCED_FROM_LAP, initiative: None, turns: 4 },
    SetUp { name: "omweso", rules: Rules::OMWESO, initiative: None, turns: 4 },
];

impl SetUp {
    /// The start, with South to begin. The values serve when North begins too.
    pub fn start(self) -> Position {
        Position::start(self.rules, Side::South).with_initiative(self.initiative)
    }

    /// Each way to play this many turns, joined by dots, with the position that it reaches.
    pub fn lines(self, turns: u8) -> Vec<(String, Position)> {
        let mut lines = vec![(String::new(), self.start())];
        for _ in 0..turns {
            let mut longer = Vec::new();
            for (line, position) in lines {
                let dot = if line.is_empty() { "" } else { "." };
                for (played, after) in position.moves() {
                    longer.push((format!("{line}{dot}{played}"), after));
                }
            }
            lines = longer;
        }
        lines
    }
}

/// A line of the file: `shared d2.e3.a2.h3 win 31 12`. The last number is the logarithm of the proof's size or, for
/// an estimate, of the nodes that failed to prove it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub set_up: SetUp,
    pub line: String,
    pub position: Position,
    pub value: Value,
    pub tried: u8,
}

impl Entry {
    pub fn read(text: &str) -> Option<Entry> {
        let words: Vec<&str> = text.split(' ').collect();
        let [name, line, kind, number, bits] = words[..] else { return None };

        let set_up = SET_UPS.into_iter().find(|set_up| set_up.name == name)?;
        let mut position = set_up.start();
        for played in line.split('.') {
            let (_, after) = position.read_move(played).ok()?;
            position = after;
        }

        let bits: u8 = bits.parse().ok()?;
        if bits >= 64 {
            return None;
        }
        let value = Value::read(kind, number, (1_u64 << bits) as f32)?;
        Some(Entry { set_up, line: line.to_owned(), position, value, tried: bits })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.set_up.name, self.line)?;
        match self.value {
            Value::Proved(Proof { won, turns, size }) => {
                let kind = if won { "win" } else { "loss" };
                let bits = (size.max(1.0) as u64).ilog2();
                write!(f, "{kind} {turns} {bits}")
            }
            Value::Estimate(score) => write!(f, "estimate {score} {}", self.tried),
        }
    }
}

pub struct Explorer(HashMap<(Rules, PositionKey), Value>);

impl Explorer {
    pub fn new(entries: &[Entry]) -> Explorer {
        let values = entries.iter().map(|entry| (key(&entry.position), entry.value));
        let mut explorer = Explorer(values.collect());
        for set_up in SET_UPS.into_iter().filter(|&it| entries.iter().any(|entry| entry.set_up == it)) {
            for turns in (0..set_up.turns).rev() {
                for (_, position) in set_up.lines(turns) {
                    explorer.add_by_minimax(&position);
                }
            }
        }
        explorer
    }

    /// Gives a position its value, if all its moves have theirs.
    fn add_by_minimax(&mut self, position: &Position) {
        if let Some(moves) = self.moves(position)
            && let Some(value) = Value::of_choice(moves.into_iter().map(|(_, _, value)| value))
        {
            self.0.insert(key(position), value);
        }
    }

    /// The built-in explorer, if the position could be in it. Its lines take a moment to read, so only then are they
    /// read, and only those of the position's rules.
    pub fn covering(position: &Position) -> Option<&'static Explorer> {
        static BUILT_IN: [OnceLock<Explorer>; SET_UPS.len()] = [const { OnceLock::new() }; SET_UPS.len()];

        let rules = position.rules();
        let index = SET_UPS.iter().position(|set_up| set_up.rules == rules)?;
        let turns = position.turns_since_capture();
        // The short opening is over after the two turns that are covered.
        let may_be_opening = position.phase_number() > 0 || turns == 2 || !rules.has_opening();
        if !may_be_opening || turns > SET_UPS[index].turns {
            return None;
        }

        let has_rules = |line: &&str| SET_UPS.iter().any(|it| it.rules == rules && line.starts_with(it.name));
        Some(BUILT_IN[index].get_or_init(|| {
            let entries: Vec<Entry> = FILE.lines().filter(has_rules).filter_map(Entry::read).collect();
            Explorer::new(&entries)
        }))
    }

    /// The position's value for its mover.
    pub fn value(&self, position: &Position) -> Option<Value> {
        self.0.get(&key(position)).copied()
    }

    /// Every move, with the position after it and its value for the mover.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Position, Value)>> {
        let mut moves = Vec::new();
        for (played, after) in position.moves() {
            let value = self.value(&after)?.a_turn_earlier();
            moves.push((played, after, value));
        }
        Some(moves)
    }
}

fn key(position: &Position) -> (Rules, PositionKey) {
    (position.rules(), PositionKey::of(position))
}
