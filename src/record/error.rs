//! Why a record was refused.

use super::game::MOST_TURNS;
use super::reader::LARGEST_FILE;
use crate::rules::{MoveError, PositionError, RulesError};
use std::{error::Error, fmt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// From 1, or 0 if the fault is the whole file's.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NoGame,
    TooManyTurns,
    OpenTag(String),
    OpenComment,
    Rules(RulesError),
    Position(PositionError),
    /// `turn` counts from 1.
    Move {
        turn: usize,
        found: String,
        cause: MoveError,
    },
    /// This is no result.
    Result(String),
    /// The result given is not the one that the moves reach.
    Contradiction {
        given: &'static str,
        reached: &'static str,
    },
    /// The tag and the end of the moves give these two results.
    TwoResults([&'static str; 2]),
    /// The `Termination` tag cannot go with this result.
    Termination {
        found: String,
        given: &'static str,
    },
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        match &self.fault {
            Fault::TooLarge => write!(f, "the file is larger than the limit of {} MB", LARGEST_FILE >> 20),
            Fault::NoGame => f.write_str("there is no game here: no tags, no moves and no result"),
            Fault::TooManyTurns => write!(f, "the game is longer than the limit of {MOST_TURNS} turns"),
            Fault::OpenTag(found) => write!(f, "the tag {found} must end with \"] on its line"),
            Fault::OpenComment => f.write_str("a comment begins with { and has no } to end it"),
            Fault::Rules(cause) => cause.fmt(f),
            Fault::Position(cause) => cause.fmt(f),
            Fault::Move { turn, found, cause } => write!(f, "move {turn} ({found}): {cause}"),
            Fault::Result(found) => write!(f, "the result must be 1-0, 0-1, 1/2-1/2 or *, not \"{found}\""),
            Fault::Contradiction { given, reached } => {
                write!(f, "the result {given} contradicts the moves, which end in {reached}")
            }
            Fault::TwoResults([tag, last]) => {
                write!(f, "the result {last} after the moves contradicts the Result tag, {tag}")
            }
            Fault::Termination { found, given } => {
                write!(f, "the Termination \"{found}\" contradicts the result {given}")
            }
        }
    }
}

impl Error for RecordError {}
