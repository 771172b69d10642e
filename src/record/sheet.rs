//! A game with its tags and comments, and how that is written.

use super::game::Game;
use crate::rules::{Outcome, Position, Side};
use std::fmt::{self, Write};

pub(crate) const NAME_TAGS: [&str; 2] = ["South", "North"];
/// In the order in which they are written. Any others follow.
pub(super) const KNOWN_TAGS: [&str; 7] =
    ["Rules", "Position", "South", "North", "Date", "Result", "Termination"];
pub(super) const RESIGNATION: &str = "resignation";
pub(super) const AGREEMENT: &str = "agreement";
const LINE_LENGTH: usize = 79;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Where the game itself has the answer, as for `Result`, that is written instead.
    pub tags: Vec<(String, String)>,
    /// In order, each with the number of turns before it.
    pub comments: Vec<(usize, String)>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record { game, tags: Vec::new(), comments: Vec::new() }
    }
}

impl Record {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str())
    }

    /// An empty value takes the tag away.
    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|(it, _)| it != name);
        let value = value.replace(|it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}'), " ");
        if !value.trim().is_empty() {
            self.tags.push((name.to_owned(), value));
        }
    }

    /// Empty if the player has none. A question mark stands for an unknown name.
    pub(crate) fn name(&self, side: Side) -> &str {
        self.tag(NAME_TAGS[side as usize]).map(str::trim).filter(|&name| name != "?").unwrap_or("")
    }

    /// Adds a comment after this many turns, behind any that are there.
    pub fn comment(&mut self, turns: usize, text: String) {
        let at = self.comments.partition_point(|(after, _)| *after <= turns);
        self.comments.insert(at, (turns, text));
    }

    pub(crate) fn truncate(&mut self, turns: usize) {
        self.game.truncate(turns);
        self.comments.retain(|(after, _)| *after <= turns);
    }

    fn known_tag(&self, name: &str) -> Option<String> {
        let (start, given) = (self.game.start(), self.tag(name));
        let word = |word: &str| Some(word.to_owned());
        let is_ours =
            |it: &&str| [RESIGNATION, AGREEMENT].iter().any(|ours| it.trim().eq_ignore_ascii_case(ours));
        match (name, given.filter(|it| !is_ours(it)), self.game.conceded()) {
            ("Rules", ..) => Some(start.rules().to_string()),
            ("Position", ..) => {
                (*start != Position::start(start.rules(), Side::South)).then(|| start.to_string())
            }
            ("Result", ..) => word(self.game.result()),
            ("Termination", Some(other), _) => word(other),
            ("Termination", None, Some(Outcome::Win(_))) => word(RESIGNATION),
            ("Termination", None, Some(Outcome::Draw)) => word(AGREEMENT),
            ("Termination", None, None) => None,
            _ => given.and_then(word),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escaped(value, '"'));
        for name in KNOWN_TAGS {
            self.known_tag(name).map_or(Ok(()), |value| tag(name, &value))?;
        }
        for (name, value) in self.tags.iter().filter(|(name, _)| !KNOWN_TAGS.contains(&name.as_str())) {
            tag(name, value)?;
        }

        let mut column = LINE_LENGTH;
        let mut put = |word: &str| {
            let fits = column + 1 + word.len() <= LINE_LENGTH;
            column = word.len() + if fits { column + 1 } else { 0 };
            f.write_char(if fits { ' ' } else { '\n' }).and_then(|()| f.write_str(word))
        };
        let (mut comments, mut moves) = (self.comments.iter().peekable(), self.game.moves());
        for turn in 0..=self.game.turns_played() {
            while let Some((_, comment)) = comments.next_if(|(after, _)| *after <= turn) {
                put(&format!("{{{}}}", escaped(comment, '}')))?;
            }
            match moves.next() {
                Some(played) if turn % 2 == 0 => put(&format!("{}. {played}", turn / 2 + 1))?,
                Some(played) => put(&played.to_string())?,
                None => put(self.game.result())?,
            }
        }
        f.write_char('\n')
    }
}

fn escaped(text: &str, end: char) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if letter == end || letter == '\\' {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
