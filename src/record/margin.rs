//! What a mail or a chat puts at the start of a line.

use super::prose::holds_move;
use super::text::{skip_spaces, split_where};

/// In bytes, with the sender's name.
const LONGEST_STAMP: usize = 120;

/// How many quote marks begin the line, up to `most`, and what follows the last.
pub fn after_quotes(mut text: &str, most: usize) -> (usize, &str) {
    let mut count = 0;
    while let Some(rest) = skip_spaces(text).strip_prefix('>').filter(|_| count < most) {
        (count, text) = (count + 1, rest.strip_prefix(' ').unwrap_or(rest));
    }
    (count, text)
}

/// What follows `01/03/2026, 14:03 - Ana:`, `[2:03 PM] Ana:`, `[14:03] <Ana>` or `[14:03]`.
pub fn after_stamp(text: &str) -> Option<&str> {
    let is_bracketed = text.starts_with('[');
    let bytes = &text.as_bytes()[usize::from(is_bracketed)..];
    bytes.first().filter(|it| it.is_ascii_digit())?;
    let (mut has_time, mut end) = (false, None);
    for at in 0..bytes.len().min(LONGEST_STAMP) {
        let next = at + 1 + usize::from(is_bracketed);
        match bytes[at..] {
            [b'0'..=b'9', b':' | b'h', b'0'..=b'5', b'0'..=b'9', ..] => has_time = true,
            // A time in a tag or a comment is no stamp.
            [b'\n' | b'"' | b'{' | b'[', ..] => break,
            [b']', ..] if is_bracketed && has_time && end.is_none() => end = Some(next),
            [b':' | b'>', ..] if has_time && text[next..].chars().next().is_none_or(char::is_whitespace) => {
                end = Some(next).filter(|&it| !holds_move(&text[..it])).or(end);
                break;
            }
            _ => {}
        }
    }
    end.filter(|&it| !holds_move(&text[..it])).map(|it| skip_blanks(&text[it..]))
}

/// Spaces, and the invisible marks of direction that chats add.
pub fn skip_blanks(text: &str) -> &str {
    split_where(text, |it| it == '\n' || !(it.is_whitespace() || is_invisible(it))).1
}

pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}
