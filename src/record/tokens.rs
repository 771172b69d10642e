//! Cuts a record into tokens, as people really type them. Only separators, marks and margins give none.

use super::annotated::known_tag;
use super::enclosed::{comment, tag};
use super::error::Fault;
use super::margin::{after_quotes, after_stamp, is_invisible, skip_blanks};
use super::prose::{self, Signs, begins_like_move, is_move, is_remark};
use super::result::{self, DASHES};
use super::text::{before, first_line, skip_spaces, split_where};
use crate::rules::{Choice, Outcome};

/// Between moves, after their numbers, and in judgement of them.
const PUNCTUATION: &str = ",;.:…|•_`!?‼⁇⁈⁉+#=~±∓⩲⩱∞□";

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
        is_quoted: bool,
    },
    Comment(String),
    /// Perhaps a move.
    Word(&'a str),
    /// The number before a move. It `opens` if it is 1, and the move is South's.
    Number {
        is_one: bool,
        opens: bool,
    },
    Result(Option<Outcome>),
    /// The brackets of a variation.
    Open,
    Close,
    /// A line above tags that is prose, but names a pit.
    Title(&'a str),
    Prose,
    Broken(Fault),
}

impl Token<'_> {
    /// Whether it is a tag only by its brackets, like `[image omitted]`.
    pub fn is_doubtful_tag(&self) -> bool {
        matches!(self, Token::Tag { name, is_quoted: false, .. } if known_tag(name).is_none())
    }
}

/// A token, where it stands, and its text.
pub struct Piece<'a> {
    pub token: Token<'a>,
    pub line: usize,
    pub text: &'a str,
}

/// How far a game has come, which decides what may be prose.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Between,
    Tags,
    /// The last move, or whatever followed it, ended on this line.
    Moves(usize),
}

/// What is known of the line that is being read.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// From 1, once its margin has been read.
    pub line: usize,
    /// It is a message in a chat.
    pub is_stamped: bool,
    quotes: usize,
    /// Its stars are no results.
    is_bold: bool,
    /// What comes next may be a remark between two games.
    may_remark: bool,
    /// One has been looked for. Once a line is enough, and keeps the time in proportion.
    was_searched: bool,
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    pub place: Place,
}

impl<'a> Tokens<'a> {
    pub fn next(&mut self, stage: Stage) -> Option<Piece<'a>> {
        let mut piece = None;
        if self.place.line == 0 {
            piece = self.begin_line(stage);
        } else if std::mem::take(&mut self.place.may_remark) {
            self.rest = split_where(self.rest, |it| it == '\n' || it == ';' || !is_separator(it)).1;
            piece = self.prose(self.rest, stage, false);
        }
        loop {
            if let Some(piece) = piece.or_else(|| self.next_on_line()) {
                self.place.may_remark = match piece.token {
                    Token::Result(_) => true,
                    Token::Comment(_) => stage == Stage::Between,
                    _ => false,
                };
                return Some(piece);
            }
            self.rest = self.rest.strip_prefix('\n')?;
            piece = self.begin_line(stage);
        }
    }

    /// Reads the margin, and then the line if it is a comment or prose.
    fn begin_line(&mut self, stage: Stage) -> Option<Piece<'a>> {
        let (quotes, text) = after_quotes(self.rest, usize::MAX);
        let text = skip_blanks(text);
        let message = after_stamp(text);
        self.place =
            Place { line: self.place.line + 1, is_stamped: message.is_some(), quotes, ..Place::default() };
        self.rest = message.unwrap_or(text);
        let (text, (stars, inner)) = (self.rest, split_where(self.rest, |it| it != '*'));
        if text.starts_with([';', '%']) {
            return self.line_comment();
        }
        // Stars before other text are bold type, a bullet or a rule.
        let next = skip_spaces(inner);
        if stars.len() > 1
            || (stars.len() == 1 && next.starts_with(|it| !matches!(it, '\n' | '{' | ';' | '.')))
        {
            (self.rest, self.place.is_bold) = (inner, next.len() == inner.len() || next.starts_with('*'));
        }
        self.prose(text, stage, true)
    }

    /// `text` is the line, or else what follows a game on it.
    fn prose(&mut self, text: &'a str, stage: Stage, is_whole: bool) -> Option<Piece<'a>> {
        let (mut ahead, mut numbered) = (*self, false);
        let like_move = loop {
            let piece = ahead.next_on_line()?;
            match piece.token {
                Token::Number { .. } => numbered = true,
                Token::Open | Token::Close => {}
                Token::Result(_) if stage == Stage::Between => break false,
                Token::Word(_) => {
                    break begins_like_move(&text[before(text, ahead.rest).len() - piece.text.len()..]);
                }
                token if token.is_doubtful_tag() => {}
                _ => return None,
            }
        };
        if !is_whole && (like_move || std::mem::replace(&mut self.place.was_searched, true)) {
            return None;
        }
        let below_moves = matches!(stage, Stage::Moves(line) if line + 1 >= self.place.line);
        let (token, rest) =
            prose::read(text, Signs { like_move, numbered, in_game: stage != Stage::Between, below_moves })?;
        Some(self.take(token, text, rest))
    }

    fn line_comment(&mut self) -> Option<Piece<'a>> {
        let (text, (line, rest)) = (self.rest, first_line(self.rest));
        let comment = split_where(line, |it| !matches!(it, ';' | '%')).1.trim();
        self.rest = rest;
        (!comment.is_empty()).then(|| self.take(Token::Comment(comment.to_owned()), text, rest))
    }

    fn next_on_line(&mut self) -> Option<Piece<'a>> {
        let start = self.rest;
        loop {
            let text = self.rest;
            let mut letters = text.chars();
            let (first, after) = (letters.next()?, letters.as_str());
            let (token, rest) = match first {
                '\n' => return None,
                ';' if is_remark(skip_spaces(after)) => return self.line_comment(),
                '[' => tag(text).unwrap_or_else(|| word(text)),
                '{' => comment(text, self.place.quotes),
                ')' => (Token::Close, after),
                '*' if after.starts_with('*') || (text.len() < start.len() && is_bold_move(after)) => {
                    (self.rest, self.place.is_bold) = (after, true);
                    continue;
                }
                // A slash is a mark only as in `+/-`.
                _ if is_separator(first)
                    || (first == '*' && self.place.is_bold)
                    || (first == '/' && after.starts_with(['-', '+', '=', '−', '–', '∞'])) =>
                {
                    self.rest = after;
                    continue;
                }
                _ => match (result::read_start(text), number(text)) {
                    (Some((outcome, rest)), _) => (Token::Result(outcome), rest),
                    (_, Some((Some(token), rest))) => (token, rest),
                    (_, Some((None, rest))) => {
                        self.rest = rest;
                        continue;
                    }
                    _ if first == '(' => (Token::Open, after),
                    _ => word(text),
                },
            };
            return Some(self.take(token, text, rest));
        }
    }

    fn take(&mut self, token: Token<'a>, text: &'a str, rest: &'a str) -> Piece<'a> {
        let piece = Piece { token, line: self.place.line, text: before(text, rest) };
        self.place.line += piece.text.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        piece
    }
}

pub fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (letter.is_whitespace()
            || letter.is_control()
            || is_invisible(letter)
            || DASHES.contains(&letter)
            || PUNCTUATION.contains(letter))
}

/// Like `*d2*`, after its first star.
fn is_bold_move(text: &str) -> bool {
    let (word, rest) = split_where(text, |it| !it.is_ascii_alphanumeric());
    is_move(word) && rest.starts_with('*')
}

/// A number, as in `1.`, `(1)` or `1d2`, or a mark such as `$1`, and the rest. Only one before a word gives a token.
fn number(text: &str) -> Option<(Option<Token<'_>>, &str)> {
    let (digits, mut rest) =
        split_where(text.strip_prefix(['(', '$']).unwrap_or(text), |it| !it.is_ascii_digit());
    if text.starts_with('(') {
        rest = rest.strip_prefix(')')?;
    }
    if digits.is_empty() {
        return None;
    }
    let (dots, next) = split_where(rest, |it| it == '\n' || !(it.is_whitespace() || ".…:)".contains(it)));
    let is_one = digits == "1";
    let opens = is_one && dots.trim().len() < 2 && matches!(next.as_bytes(), [_, b'1' | b'2', ..]);
    let is_counted = !text.starts_with('$') && next.starts_with(|it: char| it.is_ascii_alphabetic());
    Some((is_counted.then_some(Token::Number { is_one, opens }), rest))
}

fn word(text: &str) -> (Token<'_>, &str) {
    let ends = |it| is_separator(it) || matches!(it, '{' | '[' | '(' | ')' | '*' | '$');
    let mut letters = text.chars();
    letters.next();
    let mut rest = split_where(letters.as_str(), ends).1;
    // A move's letters may stand apart from its pit.
    loop {
        let (letters, after) = split_where(skip_spaces(rest), ends);
        if letters.is_empty() || !letters.chars().all(|it| Choice::from_letter(it).is_some()) {
            return (Token::Word(before(text, rest)), rest);
        }
        rest = after;
    }
}
