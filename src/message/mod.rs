//! A sentence as a catalogue key and the values for its placeholders. The page finds the words.

mod refusals;
mod telling;

pub use telling::{Counts, told};

use crate::rules::{Captures, Columns, Move, Pit, Side};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Message {
    pub key: &'static str,
    /// The value named `count` also chooses the plural form.
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Value {
    Number(u32),
    /// Shown as it is.
    Text(String),
    Message(Message),
}

impl Message {
    pub(crate) const fn new(key: &'static str) -> Message {
        Message { key, values: Vec::new() }
    }

    /// Refuses a command that the present state has no use for.
    pub(crate) const fn unavailable() -> Message {
        Message::new("refusal.unavailable")
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Message {
        self.values.push((name, value.into()));
        self
    }

    /// Adds the seeds that a turn captures, and their columns.
    pub(crate) fn with_captures(self, captures: Captures) -> Message {
        self.with("count", captures.seeds).with("columns", captures.columns)
    }
}

/// As in "a, d and e".
pub(crate) fn listed(items: impl Iterator<Item = Value>) -> Value {
    let mut items = items.peekable();
    let mut list = items.next().unwrap_or("".into());
    while let Some(item) = items.next() {
        let key = if items.peek().is_some() { "list.next" } else { "list.last" };
        list = Message::new(key).with("list", list).with("item", item).into();
    }
    list
}

impl From<u8> for Value {
    fn from(number: u8) -> Value {
        Value::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value::Number(number as u32)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl From<Pit> for Value {
    fn from(pit: Pit) -> Value {
        Value::Text(pit.to_string())
    }
}

impl From<&Move> for Value {
    fn from(played: &Move) -> Value {
        Value::Text(played.to_string())
    }
}

/// "column d" or "columns d and f".
impl From<Columns> for Value {
    fn from(columns: Columns) -> Value {
        let letters = listed(columns.letters().map(Value::from));
        Message::new("board.columns").with("count", columns.count()).with("letters", letters).into()
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Value {
        Value::Message(message)
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Value {
        Value::Message(Message::new(match side {
            Side::South => "side.south",
            Side::North => "side.north",
        }))
    }
}
