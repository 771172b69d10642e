//! The list of players, as it is typed, pasted or saved from a spreadsheet.

use super::name::{LONGEST_NAME, likeness, read_name};
use super::sheet::Sheet;
use crate::message::{Message, Value, listed};
use serde::Serialize;
use std::collections::HashSet;

pub const MOST_PLAYERS: usize = 500;
/// In bytes.
pub const LARGEST_LIST: usize = 1 << 20;
/// So many of the lines that give no name are quoted.
const MOST_LEFT_OUT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Listing {
    Names(Names),
    /// The organiser must say which columns hold the names. Each has its index, and its first cells.
    Columns(Vec<(usize, Vec<String>)>),
    Refusal(Message),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Names {
    pub names: Vec<String>,
    /// How a table was read, and which lines were left out.
    pub notes: Vec<Message>,
}

pub fn read_list(text: &str) -> Listing {
    if text.len() > LARGEST_LIST {
        return Listing::Refusal(too_many());
    }
    // The browser has read the bytes as UTF-8, and these are what it could not.
    if text.contains(['\u{fffd}', '\0']) {
        return Listing::Refusal(Message::new("club.refusal.encoding"));
    }

    let sheet = Sheet::read(text);
    match sheet.name_columns() {
        Some(columns) => Listing::Names(names_in(&sheet, &columns)),
        None => Listing::Columns(sheet.text_columns().into_iter().map(|it| (it, sheet.sample(it))).collect()),
    }
}

/// The names in the columns that the organiser has chosen.
pub fn read_columns(text: &str, columns: &[usize]) -> Names {
    names_in(&Sheet::read(text), columns)
}

fn names_in(sheet: &Sheet, columns: &[usize]) -> Names {
    let names = without_numbers(sheet.names(columns));
    let mut notes = Vec::new();
    if let Some(first) = names.first().filter(|_| sheet.is_table()) {
        notes.push(Message::new("club.form.first").with("name", shortened(first)));
    }
    let left_out = sheet.left_out(columns);
    if !left_out.is_empty() {
        let lines = listed(left_out.iter().take(MOST_LEFT_OUT).map(|line| Value::from(shortened(line))));
        notes.push(Message::new("club.form.leftOut").with("lines", lines));
    }
    Names { names, notes }
}

fn shortened(line: &str) -> String {
    let start: String = line.chars().take(LONGEST_NAME).collect();
    if start == line { start } else { format!("{start}…") }
}

/// Takes away a list's bullets and numbers.
fn without_numbers(lines: Vec<String>) -> Vec<String> {
    let bare = |(place, line): (usize, String)| {
        let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
        let number = &line[..line.len() - rest.len()];
        let name = match number {
            "" => ["- ", "* ", "•", "– "].iter().find_map(|bullet| rest.strip_prefix(bullet)),
            _ if rest.starts_with(['.', ')']) => Some(&rest[1..]),
            _ => rest.strip_prefix(" - ").or(rest.strip_prefix(' ').filter(|_| number.parse() == Ok(place))),
        };
        name.filter(|name| name.contains(char::is_alphabetic)).unwrap_or(&line).trim().to_owned()
    };
    (1..).zip(lines).map(bare).collect()
}

/// Refuses a list that is too long, or has a name that is too long or stands twice.
pub(super) fn check_names(names: &[String]) -> Result<(), Message> {
    if names.len() > MOST_PLAYERS {
        return Err(too_many());
    }
    let mut seen = HashSet::new();
    for name in names {
        if !seen.insert(likeness(&read_name(name)?)) {
            return Err(same_name(name));
        }
    }
    Ok(())
}

pub(super) fn too_many() -> Message {
    Message::new("club.refusal.tooMany").with("limit", MOST_PLAYERS)
}

pub(super) fn same_name(name: &str) -> Message {
    Message::new("club.refusal.sameName").with("name", name)
}
