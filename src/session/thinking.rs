//! What the session wants from the engine, and what it does with the answer.
//!
//! The session never searches. It offers a task with a ticket, and takes only the answer that bears that ticket.

use super::{Message, Session, Stretch};
use crate::rules::{Choice, Move, Pit};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    Wanted,
    Given(Move),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Task {
    pub ticket: u32,
    pub rules: String,
    pub position: String,
    /// The computer's, or 0 for a hint.
    pub level: u8,
    /// For a hint in mid-turn, the move so far. Otherwise empty.
    pub beginning: String,
}

impl Session {
    pub(super) fn task(&self) -> Option<Task> {
        let position = self.game.position();
        let hint = self.hint == Hint::Wanted;
        let level = if hint { 0 } else { self.seating.computer(position.mover())?.number() };
        (position.outcome().is_none() && !self.paused).then(|| Task {
            ticket: self.ticket,
            rules: position.rules().to_string(),
            position: position.to_string(),
            level,
            beginning: self.pending.as_ref().map_or(String::new(), |turn| turn.so_far().to_string()),
        })
    }

    /// Whether an answer with this ticket is still wanted.
    pub fn expects(&self, ticket: u32) -> bool {
        self.task().is_some_and(|task| task.ticket == ticket)
    }

    /// Makes every earlier question to the engine, and any hint, out of date.
    pub(super) fn move_on(&mut self) {
        (self.ticket, self.hint) = (self.ticket.wrapping_add(1), Hint::None);
    }

    pub(super) fn ask_hint(&mut self) {
        if self.awaits_person() && self.hint == Hint::None {
            self.hint = Hint::Wanted;
        }
    }

    pub(super) fn reply(&mut self, ticket: u32, choice: &str) -> Result<Option<Stretch>, Message> {
        if !self.expects(ticket) {
            return Ok(None);
        }
        let (played, _, turn) = self.game.position().read_turn(choice)?;
        if self.hint == Hint::Wanted {
            self.hint = Hint::Given(played);
            return Ok(None);
        }
        Ok(Some(self.proceed(turn, played.pit(), 0)))
    }

    /// The pit that a hint shows before a turn.
    pub fn hinted_pit(&self) -> Option<Pit> {
        let Hint::Given(played) = &self.hint else { return None };
        self.pending.is_none().then(|| played.pit())
    }

    /// The answer that a hint shows at a choice.
    pub(super) fn hinted_answer(&self) -> Option<Choice> {
        let Hint::Given(played) = &self.hint else { return None };
        played.choices().get(self.pending.as_ref()?.so_far().choices().len()).copied()
    }
}
