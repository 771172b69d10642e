//! Players' names.

use crate::message::Message;

/// In characters, for a name or a title.
pub const LONGEST_NAME: usize = 60;

/// With single spaces, and none of the unseen marks that documents and messages leave in a text.
pub fn tidied(text: &str) -> String {
    let is_unseen = |letter: char| {
        let is_mark =
            matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}');
        let sets_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        is_mark || sets_direction || (letter.is_control() && !letter.is_whitespace())
    };
    text.replace(is_unseen, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Two names are equal if these are.
pub fn likeness(name: &str) -> String {
    name.to_lowercase().replace('’', "'")
}

/// People give their names in either order, so these are what a phone's name is looked up by.
pub fn sorted_words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = likeness(name).split([' ', ',']).map(str::to_owned).collect();
    words.retain(|word| !word.is_empty());
    words.sort_unstable();
    words
}

pub fn read_name(text: &str) -> Result<String, Message> {
    let name = tidied(text);
    if name.is_empty() {
        return Err(Message::new("club.refusal.noName"));
    }
    if name.chars().count() > LONGEST_NAME {
        let start: String = name.chars().take(LONGEST_NAME / 2).collect();
        return Err(Message::new("club.refusal.longName").with("name", start).with("limit", LONGEST_NAME));
    }
    Ok(name)
}
