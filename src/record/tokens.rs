//! Cuts a record into tags, comments, moves and results, as people really type them.

use super::error::Fault;
use super::result::{self, DASHES, skip_spaces};
use crate::rules::{Choice, Outcome, excerpt};

const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
/// Between moves, after their numbers, and in praise of them.
const PUNCTUATION: &str = ",;.:…)|•!?+#\u{200b}\u{200e}\u{200f}\u{2060}";

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Tag(String, String),
    Comment(String),
    /// Perhaps a move. Move numbers are left out.
    Word(&'a str),
    Result(Option<Outcome>),
    Broken(Fault),
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// The line on which `rest` begins.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    /// Moves on to the next thing that means something, or could be a move's number.
    pub fn skip_separators(&mut self) {
        self.advance_to(self.rest.trim_start_matches(is_separator));
    }

    pub fn advance_to(&mut self, rest: &'a str) {
        self.line += self.rest[..self.rest.len() - rest.len()].bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// The next token and its line.
    pub fn next(&mut self) -> Option<(usize, Token<'a>)> {
        loop {
            self.skip_separators();
            let (line, text) = (self.line, self.rest);
            let (token, rest) = match text.chars().next()? {
                '[' => tag(text),
                '{' => comment(&text[1..]),
                _ => match (result::read_start(text), number(text)) {
                    (Some((outcome, rest)), _) => (Token::Result(outcome), rest),
                    (None, Some(rest)) => {
                        self.rest = rest;
                        continue;
                    }
                    (None, None) => word(text),
                },
            };
            self.advance_to(rest);
            return Some((line, token));
        }
    }
}

/// The line with which `text` begins, and the rest from its line feed on.
pub fn first_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// Whether `text` begins, after any blank lines, with something like `[Name "`.
pub fn begins_with_tag(text: &str) -> bool {
    let after_name = |name: &str| {
        let rest = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric());
        rest.len() < name.len() && skip_spaces(rest).starts_with(DOUBLE_QUOTES)
    };
    text.trim_start().strip_prefix('[').is_some_and(|text| after_name(skip_spaces(text)))
}

fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (letter.is_whitespace()
            || letter.is_control()
            || DASHES.contains(&letter)
            || PUNCTUATION.contains(letter))
}

/// What follows a move's number, as in `1.`, `(1)` or `1d2`, or a glyph such as `$1`.
fn number(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(['(', '$']).unwrap_or(text);
    let rest = digits.trim_start_matches(|it: char| it.is_ascii_digit());
    // With more after it, a bracket begins a variation, whose moves must not be played.
    (rest.len() < digits.len() && (!text.starts_with('(') || rest.starts_with(')'))).then_some(rest)
}

fn word(text: &str) -> (Token<'_>, &str) {
    let after = |text: &str| {
        let mut letters = text.char_indices().skip(1);
        letters
            .find(|&(_, it)| is_separator(it) || matches!(it, '{' | '[' | '*'))
            .map_or(text.len(), |(at, _)| at)
    };
    let mut end = after(text);
    // A move's letters may stand apart from its pit.
    loop {
        let next = skip_spaces(&text[end..]);
        let letters = &next[..after(next)];
        if letters.is_empty() || !letters.chars().all(|it| Choice::from_letter(it).is_some()) {
            return (Token::Word(&text[..end]), &text[end..]);
        }
        end = text.len() - next.len() + letters.len();
    }
}

fn tag(text: &str) -> (Token<'_>, &str) {
    let open = || {
        let (line, rest) = first_line(text);
        (Token::Broken(Fault::OpenTag(excerpt(line))), rest)
    };
    let inside = skip_spaces(&text[1..]);
    let ends_name =
        |it: char| it.is_whitespace() || matches!(it, '[' | ']' | ':' | '=') || DOUBLE_QUOTES.contains(&it);
    let (name, rest) = inside.split_at(inside.find(ends_name).unwrap_or(inside.len()));
    let rest = skip_spaces(skip_spaces(rest).trim_start_matches([':', '=']));
    if name.is_empty() || rest.starts_with(']') {
        return word(text);
    }
    let mut letters = rest.chars();
    let value = match letters.next() {
        Some(quote) if DOUBLE_QUOTES.contains(&quote) => {
            quoted(letters.as_str(), &DOUBLE_QUOTES, quote == '"')
        }
        Some(quote) if SINGLE_QUOTES.contains(&quote) => quoted(letters.as_str(), &SINGLE_QUOTES, false),
        _ => rest
            .find([']', '\n'])
            .and_then(|end| Some((rest[..end].trim().to_owned(), rest[end..].strip_prefix(']')?))),
    };
    value.map_or_else(open, |(value, rest)| (Token::Tag(name.to_owned(), value), rest))
}

/// A tag's value, and what follows its bracket. A quote with no bracket after it is part of the value.
fn quoted<'a>(text: &'a str, quotes: &[char], straight: bool) -> Option<(String, &'a str)> {
    let (mut value, mut letters) = (String::new(), text.chars());
    loop {
        let letter = letters.next().filter(|&it| it != '\n')?;
        let rest = letters.as_str();
        if letter == '\\' {
            value.push(unescaped(&mut letters));
            continue;
        }
        if quotes.contains(&letter)
            && let Some(after) = skip_spaces(rest).strip_prefix(']')
            // Between straight quotes a curly one is text, unless nothing else could end the value.
            && (letter == '"' || !straight || skip_spaces(after).chars().next().is_none_or(|it| it == '\n'))
        {
            return Some((value, after));
        }
        value.push(letter);
    }
}

/// The letter that a backslash stands for. Before any other letter it is itself.
fn unescaped(letters: &mut std::str::Chars) -> char {
    let escaped = match letters.clone().next() {
        Some(letter @ ('\\' | '}')) => letter,
        Some('"' | '“' | '”') => '"',
        _ => return '\\',
    };
    letters.next();
    escaped
}

/// A comment that runs into another game's tags and comments was never closed, and must not swallow that game.
fn comment(text: &str) -> (Token<'_>, &str) {
    let (mut comment, mut letters, mut next_game) = (String::new(), text.chars(), None);
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '}' => return (Token::Comment(comment), rest),
            '{' if next_game.is_some() => break,
            '\n' if next_game.is_none() && rest.starts_with('[') && begins_with_tag(rest) => {
                next_game = Some(rest)
            }
            _ => {}
        }
        comment.push(if letter == '\\' { unescaped(&mut letters) } else { letter });
    }
    (Token::Broken(Fault::OpenComment), next_game.unwrap_or(""))
}
