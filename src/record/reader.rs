//! Reads the games of a file one by one. A bad game is reported, and the next is still read.

use super::encoding;
use super::error::{Fault, RecordError};
use super::game::{Game, MOST_TURNS};
use super::result::{self, DASHES};
use super::sheet::{AGREEMENT, KNOWN_TAGS, RESIGNATION, Record};
use super::tokens::{Token, Tokens, begins_with_tag, first_line};
use crate::rules::{Outcome, Position, Rules, Side, excerpt};

/// In bytes.
pub const LARGEST_FILE: usize = 16 << 20;
/// No line longer than this, in bytes, is taken for a title.
const LONGEST_TITLE: usize = 1_000;

pub struct Reader {
    text: String,
    /// How far it has been read, in bytes and lines.
    at: usize,
    line: usize,
    /// For a game with no `Rules` tag.
    rules: Rules,
    answered: bool,
}

impl Reader {
    pub fn new(bytes: &[u8], rules: Rules) -> Result<Reader, RecordError> {
        if bytes.len() > LARGEST_FILE {
            return Err(RecordError { line: 0, fault: Fault::TooLarge });
        }
        Ok(Reader { text: encoding::decode(bytes), at: 0, line: 1, rules, answered: false })
    }

    /// The line on which the last game ended.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Iterator for Reader {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut tokens = Tokens { rest: &self.text[self.at..], line: self.line };
        let draft = Draft::gather(&mut tokens);
        (self.at, self.line) = (self.text.len() - tokens.rest.len(), tokens.line);
        match (std::mem::replace(&mut self.answered, true), draft.begun) {
            (_, true) => Some(draft.play(self.rules)),
            (false, false) => Some(Err(RecordError { line: 0, fault: Fault::NoGame })),
            (true, false) => None,
        }
    }
}

/// One game's text, sorted out but not yet played. Each number is a line.
#[derive(Default)]
struct Draft<'a> {
    begun: bool,
    record: Record,
    /// Where each of [`KNOWN_TAGS`] stands, or 0.
    tag_lines: [usize; KNOWN_TAGS.len()],
    moves: Vec<(usize, &'a str)>,
    result: Option<(usize, Option<Outcome>)>,
    error: Option<RecordError>,
}

impl<'a> Draft<'a> {
    fn gather(tokens: &mut Tokens<'a>) -> Draft<'a> {
        let mut draft = Draft::default();
        while draft.result.is_none() {
            let line = tokens.line;
            tokens.skip_separators();
            let after_moves = !draft.moves.is_empty() && tokens.line > line + 1;
            if let Some(rest) =
                (!draft.begun || after_moves).then(|| after_title(tokens.rest, after_moves)).flatten()
            {
                tokens.advance_to(rest);
                continue;
            }
            let mut ahead = *tokens;
            if !ahead.next().is_some_and(|(line, token)| draft.take(line, token)) {
                return draft;
            }
            *tokens = ahead;
        }
        draft.take_last_comments(tokens);
        draft
    }

    /// `false` if the token belongs to the next game.
    fn take(&mut self, line: usize, token: Token<'a>) -> bool {
        self.begun |= !matches!(token, Token::Comment(_));
        match token {
            Token::Tag(..) | Token::Broken(Fault::OpenTag(_)) if !self.moves.is_empty() => return false,
            Token::Tag(name, value) => {
                match KNOWN_TAGS.iter().position(|it| it.eq_ignore_ascii_case(&name)) {
                    Some(known) if self.tag_lines[known] > 0 => return false,
                    Some(known) => {
                        self.tag_lines[known] = line;
                        self.record.tags.push((KNOWN_TAGS[known].to_owned(), value));
                    }
                    None => self.record.tags.push((name, value)),
                }
            }
            Token::Comment(text) => self.record.comments.push((self.moves.len(), text)),
            Token::Word(_) if self.moves.len() == MOST_TURNS => self.fail(line, Fault::TooManyTurns),
            Token::Word(word) => self.moves.push((line, word)),
            Token::Result(outcome) => self.result = Some((line, outcome)),
            Token::Broken(fault) => {
                // Whatever tags follow an unclosed comment are the next game's.
                self.result = (fault == Fault::OpenComment).then_some((line, None));
                self.fail(line, fault);
            }
        }
        true
    }

    /// A comment after the result is still this game's, if it is on that line or nothing follows it.
    fn take_last_comments(&mut self, tokens: &mut Tokens<'a>) {
        loop {
            let mut ahead = *tokens;
            ahead.skip_separators();
            let comment = if ahead.rest.starts_with('{') { ahead.next() } else { None };
            match comment {
                Some((line, token @ Token::Comment(_)))
                    if line == tokens.line || ahead.rest.trim_start().is_empty() =>
                {
                    self.take(line, token);
                    *tokens = ahead;
                }
                _ => return,
            }
        }
    }

    fn fail(&mut self, line: usize, fault: Fault) {
        self.error.get_or_insert(RecordError { line, fault });
    }

    /// A known tag's line and value, unless it is blank or a question mark.
    fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let line = self.tag_lines[KNOWN_TAGS.iter().position(|&it| it == name)?];
        (line > 0)
            .then(|| (line, self.record.tag(name).unwrap_or("").trim()))
            .filter(|(_, it)| !matches!(*it, "" | "?"))
    }

    fn play(mut self, rules: Rules) -> Result<Record, RecordError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let mut game = Game::new(self.start(rules)?);
        for (turn, &(line, word)) in (1..).zip(&self.moves) {
            let fault =
                |cause| RecordError { line, fault: Fault::Move { turn, found: excerpt(word), cause } };
            game.play(word).map_err(fault)?;
        }
        self.conclude(&mut game)?;
        self.record.game = game;
        Ok(self.record)
    }

    fn start(&self, mut rules: Rules) -> Result<Position, RecordError> {
        if let Some((line, text)) = self.tag("Rules") {
            rules = text.parse().map_err(|cause| RecordError { line, fault: Fault::Rules(cause) })?;
        }
        self.tag("Position").map_or(Ok(Position::start(rules, Side::South)), |(line, text)| {
            let text: String = text.chars().map(|it| if DASHES.contains(&it) { '-' } else { it }).collect();
            Position::parse(&text, rules).map_err(|cause| RecordError { line, fault: Fault::Position(cause) })
        })
    }

    /// The result that the record gives. A star claims nothing.
    fn given_result(&self) -> Result<Option<(usize, Outcome)>, RecordError> {
        let tag = match self.tag("Result") {
            Some((line, text)) => {
                let outcome = result::read(text)
                    .ok_or_else(|| RecordError { line, fault: Fault::Result(excerpt(text)) })?;
                outcome.map(|it| (line, it))
            }
            None => None,
        };
        match (tag, self.result) {
            (Some((_, one)), Some((line, Some(other)))) if one != other => Err(RecordError {
                line,
                fault: Fault::TwoResults([one, other].map(|it| result::write(Some(it)))),
            }),
            (_, Some((line, Some(outcome)))) => Ok(Some((line, outcome))),
            _ => Ok(tag),
        }
    }

    /// A result that the last position does not show is a resignation or an agreement.
    fn conclude(&self, game: &mut Game) -> Result<(), RecordError> {
        if let Some((line, outcome)) = self.given_result()?
            && !game.concede(outcome)
        {
            let fault = Fault::Contradiction { given: result::write(Some(outcome)), reached: game.result() };
            return Err(RecordError { line, fault });
        }
        let Some((line, found)) = self.tag("Termination") else { return Ok(()) };
        let unfit = |word: &str, fits: bool| found.eq_ignore_ascii_case(word) && !fits;
        if unfit(RESIGNATION, matches!(game.outcome(), Some(Outcome::Win(_))))
            || unfit(AGREEMENT, game.outcome() == Some(Outcome::Draw))
        {
            return Err(RecordError {
                line,
                fault: Fault::Termination { found: excerpt(found), given: game.result() },
            });
        }
        Ok(())
    }
}

/// What follows the line with which `text` begins, if that line is prose: a title, or a remark after a game.
///
/// A line of mistyped moves must not pass for one, so a line with anything like a move needs tags right below it.
fn after_title(text: &str, after_moves: bool) -> Option<&str> {
    let short = text.as_bytes().get(..=LONGEST_TITLE).is_none_or(|it| it.contains(&b'\n'));
    let (line, rest) = short.then(|| first_line(text))?;
    let mut tokens = Tokens { rest: line, line: 0 };
    let (mut prose, mut moves, mut ends_game) = (0, 0, false);
    while let Some((_, token)) = tokens.next() {
        ends_game = matches!(token, Token::Result(_));
        match token {
            Token::Word(word) if matches!(word.as_bytes(), [_, b'0'..=b'9', ..]) => moves += 1,
            Token::Word(_) => prose += 1,
            _ if prose + moves == 0 => return None,
            _ => {}
        }
    }
    let is_game = ends_game && (line.starts_with("1.") || moves >= prose);
    let below_underline = rest.trim_start_matches(|it: char| it.is_whitespace() || "=-_~".contains(it));
    let above_tags = begins_with_tag(below_underline) && prose >= moves;
    (prose > 0 && !is_game && (above_tags || (moves == 0 && !after_moves))).then_some(rest)
}
