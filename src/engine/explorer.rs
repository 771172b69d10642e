//! What is known about the first turns of each set-up.
//!
//! The file has a line for each position after the last of those turns. Its key is the set-up and the moves, so no
//! position is taken for another. Earlier positions get their values from those, by minimax.

use super::solver::{Key, Proof};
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
    /// How many are covered.
    pub turns: u8,
}

pub const SET_UPS: [SetUp; 4] = [
    SetUp { name: "shared", rules: Rules::IGISORO, initiative: None, turns: 4 },
    SetUp { name: "south", rules: Rules::IGISORO, initiative: Some(Side::South), turns: 2 },
    SetUp { name: "north", rules: Rules::IGISORO, initiative: Some(Side::North), turns: 2 },
    SetUp { name: "kubuguza", rules: Rules::KUBUGUZA, initiative: None, turns: 2 },
];

impl SetUp {
    /// With South to begin. The values serve when North begins too.
    pub fn start(self) -> Position {
        Position::start(self.rules, Side::South).with_initiative(self.initiative)
    }

    /// Each way to play this many turns, joined by dots, with the position that it reaches.
    pub fn lines(self, turns: u8) -> Vec<(String, Position)> {
        let longer = |(line, position): &(String, Position)| {
            let line = if line.is_empty() { String::new() } else { format!("{line}.") };
            position.moves().into_iter().map(move |(played, after)| (format!("{line}{played}"), after))
        };
        (0..turns)
            .fold(vec![(String::new(), self.start())], |lines, _| lines.iter().flat_map(longer).collect())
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
        let &[name, line, kind, number, bits] = &text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let set_up = SET_UPS.into_iter().find(|it| it.name == name)?;
        let position = line.split('.').try_fold(set_up.start(), |at, it| Some(at.read_move(it).ok()?.1))?;
        let bits = bits.parse().ok().filter(|&bits| bits < 64)?;
        let value = Value::read(kind, number, (1_u64 << bits) as f32)?;
        Some(Entry { set_up, line: line.to_owned(), position, value, tried: bits })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.set_up.name, self.line)?;
        match self.value {
            Value::Proved(Proof { won, turns, size }) => {
                write!(f, "{} {turns} {}", if won { "win" } else { "loss" }, (size.max(1.0) as u64).ilog2())
            }
            Value::Estimate(score) => write!(f, "estimate {score} {}", self.tried),
        }
    }
}

pub struct Explorer(HashMap<(Rules, Key), Value>);

impl Explorer {
    pub fn new<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Explorer {
        let mut explorer = Explorer(entries.into_iter().map(|it| (key(&it.position), it.value)).collect());
        for set_up in SET_UPS {
            for (_, position) in (0..set_up.turns).rev().flat_map(|turns| set_up.lines(turns)) {
                let moves = explorer.moves(&position).map(|all| all.into_iter().map(|(_, _, value)| value));
                if let Some(value) = moves.and_then(Value::of_choice) {
                    explorer.0.insert(key(&position), value);
                }
            }
        }
        explorer
    }

    /// The project's own, if the position could be in it. Reading it takes a moment, which others are spared.
    pub fn covering(position: &Position) -> Option<&'static Explorer> {
        static READ: OnceLock<Explorer> = OnceLock::new();
        let turns = position.turns_since_capture();
        let is_early = (position.phase_number() > 0 || turns == 2) && turns <= SET_UPS[0].turns;
        let read = || Explorer::new(&FILE.lines().filter_map(Entry::read).collect::<Vec<_>>());
        (is_early && SET_UPS.iter().any(|it| it.rules == position.rules())).then(|| READ.get_or_init(read))
    }

    /// For the mover.
    pub fn value(&self, position: &Position) -> Option<Value> {
        self.0.get(&key(position)).copied()
    }

    /// Every move, with the position after it and its value for the mover.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Position, Value)>> {
        let valued = |(played, after)| Some((played, after, self.value(&after)?.a_turn_earlier()));
        position.moves().into_iter().map(valued).collect()
    }
}

fn key(position: &Position) -> (Rules, Key) {
    (position.rules(), Key::of(position))
}
