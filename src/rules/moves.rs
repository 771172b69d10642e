//! Whole moves: listed, read and written.

use super::error::{MoveError, excerpt};
use super::event::{Event, Observer};
use super::pit::Pit;
use super::position::Position;
use super::turn::{Choice, Turn};
use std::fmt::{self, Write};

/// A first pit and a letter for each choice, such as `d2` or `f2xp`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pit: Pit,
    choices: Vec<Choice>,
}

impl Move {
    /// The turn's first pit.
    pub fn pit(&self) -> Pit {
        self.pit
    }

    /// Its letters in order, forced captures included.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub(crate) fn begins_with(&self, beginning: &Move) -> bool {
        self.pit == beginning.pit && self.choices.starts_with(&beginning.choices)
    }

    /// Joined by dots.
    pub(crate) fn dotted(moves: &mut dyn Iterator<Item = &Move>) -> String {
        let mut text = String::new();
        for played in moves {
            let _ = write!(text, "{}{played}", if text.is_empty() { "" } else { "." });
        }
        text
    }

    pub(crate) fn new(pit: Pit) -> Move {
        Move { pit, choices: Vec::new() }
    }

    pub(super) fn with(mut self, choice: Choice) -> Move {
        self.choices.push(choice);
        self
    }

    /// Reads the spelling alone, whether or not the move is legal anywhere.
    pub(crate) fn parse(text: &str) -> Option<Move> {
        let mut letters = text.chars().filter(|letter| !letter.is_whitespace());
        let pit = Pit::from_name(&letters.by_ref().take(2).collect::<String>())?;
        Some(Move { pit, choices: letters.map(Choice::from_letter).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.pit.fmt(f)?;
        self.choices.iter().try_for_each(|choice| f.write_char(choice.letter()))
    }
}

/// Writes down the move that it observes.
#[derive(Clone, Default)]
pub(crate) struct Spelling(pub Option<Move>);

impl Observer for Spelling {
    fn event(&mut self, event: Event) {
        match (event, &mut self.0) {
            (Event::Lift { pit, .. }, None) => self.0 = Some(Move::new(pit)),
            (Event::Choice(choice), Some(so_far)) => so_far.choices.push(choice),
            _ => {}
        }
    }
}

impl Position {
    /// Every legal move with the position that it leads to. A finished game has none.
    pub fn moves(&self) -> Vec<(Move, Position)> {
        let mut moves = Vec::new();
        self.for_each_turn(Spelling::default(), |after, spelling| {
            moves.extend(spelling.0.map(|it| (it, *after)))
        });
        moves
    }

    /// Reads a legal move, and gives it with the position that it leads to.
    ///
    /// Letter case and spaces do not matter, and the letters may be cut short where only one move begins that way.
    pub fn read_move(&self, text: &str) -> Result<(Move, Position), MoveError> {
        self.read_turn(text).map(|(played, after, _)| (played, after))
    }

    /// As [`Position::read_move`], with the finished turn and so its events.
    pub(crate) fn read_turn(&self, text: &str) -> Result<(Move, Position, Turn), MoveError> {
        let wanted = Move::parse(text).ok_or_else(|| MoveError::Unreadable(excerpt(text)))?;
        let turn = self.follow(&wanted)?;
        match turn.finished() {
            Some((played, after)) if played.begins_with(&wanted) => Ok((played, after, turn)),
            None if turn.so_far().begins_with(&wanted) => Err(MoveError::Ambiguous {
                found: excerpt(&wanted.to_string()),
                candidates: turn.completions(),
            }),
            _ => Err(turn.refuse(wanted)),
        }
    }

    /// Plays as much of `wanted` as the turn allows.
    pub(crate) fn follow(&self, wanted: &Move) -> Result<Turn, MoveError> {
        let mut turn = Turn::begin(self, wanted.pit)?;
        // Forced captures add letters by themselves, so each answer is looked up afresh.
        while let Some(question) = turn.question() {
            match wanted.choices.strip_prefix(turn.so_far().choices()) {
                Some([next, ..]) if question.answers.contains(next) => turn.answer(*next)?,
                _ => break,
            }
        }
        Ok(turn)
    }
}
