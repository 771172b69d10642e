//! What a player does next in a turn.

use crate::rules::{Choice, Move, MoveError, excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A pit, and as many of the turn's answers as are known.
    Begin(Move),
    Answer(Choice),
}

impl Step {
    /// A pit, a whole move or an answer, as it was typed.
    pub(crate) fn read(text: &str) -> Result<Step, MoveError> {
        let mut letters = text.trim().chars();
        match (letters.next().and_then(Choice::from_letter), letters.next()) {
            (Some(choice), None) => Ok(Step::Answer(choice)),
            _ => Move::parse(text).map(Step::Begin).ok_or_else(|| MoveError::Unreadable(excerpt(text))),
        }
    }
}
