//! Tells a line of prose from a line of a game, however badly that is typed.

use super::annotated::known_tag;
use super::enclosed::{DOUBLE_QUOTES, begins_with_tag};
use super::error::Fault;
use super::margin::after_quotes;
use super::result;
use super::text::{before, count_work, first_line, skip_spaces, split_where};
use super::tokens::{Token, is_separator};
use crate::rules::{Choice, Outcome, excerpt};

/// What the first word of a line, and its place, say about it.
#[derive(Clone, Copy)]
pub struct Signs {
    /// It begins with something like a move.
    pub like_move: bool,
    /// It has a move's number before its first word.
    pub numbered: bool,
    /// A game has begun above it.
    pub in_game: bool,
    /// A move stands on the line above.
    pub below_moves: bool,
}

/// The token for the line with which `text` begins, or for its first part, and the rest. `None` if it is a game's.
pub fn read(text: &str, signs: Signs) -> Option<(Token<'_>, &str)> {
    let (line, rest) = first_line(text);
    let mut tag = line;
    while !tag.is_empty() && !begins_with_tag(tag) {
        tag = split_where(tag.strip_prefix('[').unwrap_or(tag), |it| it == '[').1;
    }
    let head = before(line, tag);
    if !signs.like_move
        && let Some(token) = stray_tag(head)
    {
        return Some((token, &text[head.len()..]));
    }
    let label = |label: &str| Some((Token::Prose, &text[label.len()..]));
    let ending = (!line.starts_with('*')).then(|| last_result(line)).flatten();
    if !signs.like_move && !holds_move(head) {
        let ends_game = signs.in_game && ending.is_some_and(|it| it.is_some());
        let is_mistyped = ends_game || (signs.numbered && (signs.below_moves || ending.is_some()));
        return if is_mistyped && tag.is_empty() { None } else { label(head) };
    }
    if tag.is_empty() && !signs.below_moves && is_above_tags(rest) && is_title(line, signs, ending.is_some())
    {
        return Some((Token::Title(line), rest));
    }
    // A sender's name with no stamp. More than one move after it could as well be advice, unless they begin a game.
    let (name, moves) = split_where(line, |it| it == ':');
    let moves = skip_spaces(moves.get(1..)?);
    let is_played = moves.starts_with("1.") || is_move(moves.trim_end_matches(is_separator));
    (is_played && !signs.like_move && !holds_move(name)).then(|| label(before(line, moves)))?
}

/// `Rules: kubuguza` is as good as a tag. One that has lost its first bracket is a fault.
fn stray_tag(line: &str) -> Option<Token<'_>> {
    let (name, rest) =
        split_where(split_where(line, |it| !is_separator(it)).1, |it| !it.is_ascii_alphabetic());
    let (known, rest) = (known_tag(name), skip_spaces(rest));
    if let Some(value) = rest.strip_prefix([':', '=']).map(str::trim)
        && (known == Some("Rules")
            || (known == Some("Position") && value.starts_with(|it: char| it.is_ascii_digit())))
    {
        return Some(Token::Tag { name, value: value.to_owned(), is_quoted: false });
    }
    let inside = line.trim_end().strip_suffix(']').map(str::trim_end);
    let is_stray = inside.is_some_and(|it| it.ends_with(DOUBLE_QUOTES))
        || (known.is_some() && (inside.is_some() || rest.starts_with(DOUBLE_QUOTES)));
    is_stray.then(|| Token::Broken(Fault::StrayTag(excerpt(line))))
}

/// The line's last word, if it is a result.
fn last_result(line: &str) -> Option<Option<Outcome>> {
    result::read(line.split_whitespace().next_back()?)
}

/// Blank lines and an underline may lie between.
fn is_above_tags(mut text: &str) -> bool {
    while let Some(line) = text.strip_prefix('\n') {
        text = split_where(after_quotes(line, usize::MAX).1, |it| it == '\n' || !is_separator(it)).1;
    }
    begins_with_tag(text)
}

/// Whether a line that names a pit is mostly prose, and not a move with its comment.
fn is_title(line: &str, signs: Signs, has_result: bool) -> bool {
    let (moves, all) = count_moves(line, usize::MAX);
    let is_game = (signs.numbered && (signs.like_move || has_result))
        || (has_result && 2 * moves >= all)
        || line.contains(['{', ';']);
    !is_game && moves > 0 && 2 * moves + usize::from(signs.like_move) <= all
}

pub fn holds_move(line: &str) -> bool {
    count_moves(line, 1).0 > 0
}

/// How many words are moves, up to `most`, and how many words there are. Addresses have none.
fn count_moves(mut line: &str, most: usize) -> (usize, usize) {
    let (mut moves, mut all) = (0, 0);
    while !line.is_empty() && moves < most {
        let (mut chunk, rest) = split_where(line.trim_start(), char::is_whitespace);
        let has = |letter: u8| chunk.as_bytes().contains(&letter);
        let is_address = has(b'@') || (has(b':') && has(b'/')) || (has(b'#') && (has(b'=') || has(b'%')));
        while !chunk.is_empty() && !is_address {
            let word;
            chunk = split_where(chunk, |it| it.is_ascii_alphabetic()).1;
            (word, chunk) = split_where(chunk, |it| !it.is_ascii_alphanumeric());
            // Two moves may have run together.
            moves += usize::from(
                is_move(word) || word.get(..4).is_some_and(|it| is_move(&it[..2]) && is_move(&it[2..])),
            );
            all += usize::from(!word.is_empty());
        }
        line = rest;
    }
    (moves, all)
}

/// Whether it is written as a move, legal or not.
pub fn is_move(word: &str) -> bool {
    count_work(word.len());
    matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'4', ..])
        && word[2..].chars().all(|it| it.is_whitespace() || Choice::from_letter(it).is_some())
}

/// Whether `text` begins with a move, or with what a slip makes of one: `z2`, `d5`, `d 2`.
pub fn begins_like_move(text: &str) -> bool {
    let mut letters = text.chars();
    let Some(first) = letters.next().filter(char::is_ascii_alphabetic) else { return false };
    let rest = skip_spaces(letters.as_str());
    match rest.as_bytes() {
        [b'0'..=b'9', b'0'..=b'9', ..] => false,
        [b'0'..=b'9', ..] if rest.len() + 1 == text.len() => true,
        // But not "A 2nd game".
        [_, b'a'..=b'z', b'a'..=b'z', ..] => false,
        [b'1'..=b'4', ..] => first.to_ascii_lowercase() <= 'h',
        _ => false,
    }
}

/// Whether what follows a semicolon is a remark, as in PGN, rather than the next move.
pub fn is_remark(text: &str) -> bool {
    let (word, rest) = split_where(text, is_separator);
    let next = skip_spaces(rest);
    word.starts_with(|it: char| it.is_ascii_alphabetic() || it > '¿')
        && !begins_like_move(text)
        && !begins_like_move(next)
        && !next.starts_with(';')
        && (word.len() > 1 || next.starts_with(|it: char| it.is_ascii_alphabetic()))
}
