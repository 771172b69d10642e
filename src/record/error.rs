//! Why a record or a link was refused, and the command's words for that.

use super::game::MOST_TURNS;
use super::line::DEEPEST_VARIATION;
use super::link::LONGEST_LINK;
use super::reader::LARGEST_FILE;
use crate::rules::{MoveError, PositionError, RulesError};
use std::{error::Error, fmt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// The line, counted from 1, or 0 if the fault is the whole file's.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NoGame,
    /// The file has null characters, as a picture has, or UTF-16 with no byte-order mark.
    NotText,
    TooManyTurns,
    OpenTag(String),
    /// Something like a tag, with no bracket to begin it.
    StrayTag(String),
    /// The tag with this name has two values, and the game depends on which is right.
    RepeatedTag(String),
    OpenComment,
    OpenVariation,
    /// A variation has no move before it to replace.
    EarlyVariation,
    DeepVariation,
    LongVariations,
    Rules(RulesError),
    Position(PositionError),
    /// `turn` counts from 1.
    Move {
        turn: usize,
        found: String,
        cause: MoveError,
    },
    /// This text is no result.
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
            Fault::NoGame => f.write_str("there is no game here: no tags and no moves"),
            Fault::NotText => f.write_str(
                "there is no game here: the file has null bytes; if it is a record, save it as UTF-8",
            ),
            Fault::TooManyTurns => write!(f, "the game is longer than the limit of {MOST_TURNS} turns"),
            Fault::OpenTag(found) => write!(f, "the tag {found} must end with \"] on its line"),
            Fault::OpenComment => f.write_str("a comment begins with { and has no } to end it"),
            Fault::StrayTag(found) => write!(f, "the tag {found} must be written as [Name \"value\"]"),
            Fault::RepeatedTag(name) => write!(f, "the tag {name} is given twice, with different values"),
            Fault::OpenVariation => f.write_str("a variation begins with ( and has no ) to end it"),
            Fault::EarlyVariation => f.write_str("a variation must follow the move that it replaces"),
            Fault::DeepVariation => {
                write!(f, "variations lie within one another deeper than the limit of {DEEPEST_VARIATION}")
            }
            Fault::LongVariations => {
                write!(f, "the variations are longer than the limit of {MOST_TURNS} turns in all")
            }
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    TooManyTurns,
    Rules(RulesError),
    Position(PositionError),
    Seat(String),
    Level(String),
    Series(String),
    Begins(String),
    Seeds(String),
    /// `turn` counts from 1.
    Move {
        turn: usize,
        cause: MoveError,
    },
    /// The link ends after this many of its turns.
    CutShort(usize),
    /// This text is no result, or not one that the moves allow.
    Result(String),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the link: ")?;
        match self {
            LinkError::TooLong => write!(f, "it is longer than the limit of {LONGEST_LINK} characters"),
            LinkError::TooManyTurns => write!(f, "it is longer than the limit of {MOST_TURNS} turns"),
            LinkError::Rules(cause) => cause.fmt(f),
            LinkError::Position(cause) => cause.fmt(f),
            LinkError::Seat(found) => write!(f, "the seat must be s or n, not \"{found}\""),
            LinkError::Level(found) => write!(f, "the level must be 1 to 8, not \"{found}\""),
            LinkError::Series(found) => write!(f, "\"{found}\" is not the score of a series"),
            LinkError::Begins(found) => write!(f, "the loser or the winner begins, not \"{found}\""),
            LinkError::Seeds(found) => write!(f, "the seeds are inner, outer or arranged, not \"{found}\""),
            LinkError::Move { turn, cause } => write!(f, "move {turn}: {cause}"),
            LinkError::CutShort(turns) => write!(f, "it is cut short after move {turns}"),
            LinkError::Result(found) => write!(f, "\"{found}\" is not a result that its moves allow"),
        }
    }
}

impl Error for LinkError {}
