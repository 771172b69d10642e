//! Tags and comments: the text between brackets.

use super::error::Fault;
use super::margin::after_quotes;
use super::text::{count_work, first_line, skip_spaces, split_where};
use super::tokens::Token;
use crate::rules::excerpt;

pub const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// Whether `text` begins with something like `[Name "`.
pub fn begins_with_tag(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|inside| {
        let (name, rest) = split_where(skip_spaces(inside), |it| !it.is_ascii_alphanumeric());
        !name.is_empty() && skip_spaces(rest).starts_with(DOUBLE_QUOTES)
    })
}

/// The tag with which `text` begins, and the rest. `None` if the brackets hold no name and value.
pub fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = split_where(skip_spaces(&text[1..]), |it| {
        it.is_whitespace() || matches!(it, '[' | ']' | ':' | '=') || DOUBLE_QUOTES.contains(&it)
    });
    let rest = skip_spaces(split_where(skip_spaces(rest), |it| !matches!(it, ':' | '=')).1);
    if name.is_empty() || rest.starts_with(']') {
        return None;
    }
    let mut letters = rest.chars();
    let (is_quoted, value) = match letters.next() {
        Some(quote) if DOUBLE_QUOTES.contains(&quote) => {
            (true, quoted(letters.as_str(), &DOUBLE_QUOTES, quote == '"'))
        }
        Some(quote) if SINGLE_QUOTES.contains(&quote) => {
            (true, quoted(letters.as_str(), &SINGLE_QUOTES, false))
        }
        _ => {
            let (value, rest) = split_where(rest, |it| matches!(it, ']' | '\n'));
            (false, rest.strip_prefix(']').map(|rest| (value.trim().to_owned(), rest)))
        }
    };
    Some(match value {
        Some((value, rest)) => (Token::Tag { name, value, is_quoted }, rest),
        None => {
            let (line, rest) = first_line(text);
            (Token::Broken(Fault::OpenTag(excerpt(line))), rest)
        }
    })
}

/// A tag's value, and what follows its bracket. A quote with no bracket after it is part of the value.
fn quoted<'a>(text: &'a str, quotes: &[char], straight: bool) -> Option<(String, &'a str)> {
    let (mut value, mut letters) = (String::new(), text.chars());
    loop {
        count_work(0);
        let letter = letters.next().filter(|&it| it != '\n')?;
        let rest = letters.as_str();
        if letter == '\\' {
            value.push(unescaped(&mut letters));
            continue;
        }
        // The next tag of the line must not vanish into one that lacks its end.
        if letter == '[' && swallows_tag(rest) {
            return None;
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

/// Whether a name and a straight quote follow a bracket within a value, and that quote does not end the value.
fn swallows_tag(text: &str) -> bool {
    let (name, rest) = split_where(text, |it| !it.is_ascii_alphanumeric());
    !name.is_empty()
        && skip_spaces(rest).strip_prefix('"').is_some_and(|it| !skip_spaces(it).starts_with(']'))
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

/// The comment with which `text` begins, and the rest. Each of its lines loses as many quote marks as its first had.
///
/// One that runs into another game's tags and comments was never closed, and must not swallow that game.
pub fn comment(text: &str, quotes: usize) -> (Token<'_>, &str) {
    let (mut comment, mut letters, mut next_game) = (String::new(), text[1..].chars(), None);
    loop {
        count_work(0);
        let here = letters.as_str();
        match letters.next() {
            Some('}') => return (Token::Comment(comment), letters.as_str()),
            None => break,
            Some('{') if next_game.is_some() => break,
            Some('\\') => comment.push(unescaped(&mut letters)),
            Some('\n') => {
                let line = after_quotes(letters.as_str(), quotes).1;
                next_game = next_game.or(begins_with_tag(line).then_some(here));
                letters = line.strip_prefix('\\').filter(|it| it.starts_with('[')).unwrap_or(line).chars();
                comment.push('\n');
            }
            Some(letter) => comment.push(letter),
        }
    }
    (Token::Broken(Fault::OpenComment), next_game.unwrap_or(""))
}
