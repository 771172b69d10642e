//! What the session wants from the engine, and what it does with the answer.
//!
//! The session never searches. It offers a task with a ticket, and takes only the answer that bears that ticket.

use super::{Message, Session, Stretch};
use crate::record::MOST_TURNS;
use crate::rules::{Choice, Move, Pit};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Hint {
    #[default]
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
        let position = self.position();
        let hint = self.hint == Hint::Wanted;
        let level = if hint { 0 } else { self.setup.seating.computer(position.mover())?.number() };
        let waits = !hint && (self.paused || self.looking.is_some() || self.turns_shown() >= MOST_TURNS);
        (self.outcome().is_none() && !waits).then(|| Task {
            ticket: self.device.ticket,
            rules: position.rules().to_string(),
            position: position.to_string(),
            level,
            beginning: self.pending().map_or(String::new(), |turn| turn.so_far().to_string()),
        })
    }

    /// Whether an answer with this ticket is still wanted.
    pub fn expects(&self, ticket: u32) -> bool {
        self.task().is_some_and(|task| task.ticket == ticket)
    }

    /// Makes every earlier question to the engine, and any hint, out of date.
    pub(super) fn move_on(&mut self) {
        (self.device.ticket, self.hint) = (self.device.ticket.wrapping_add(1), Hint::None);
    }

    /// It would be cheating on a friend who cannot see it.
    pub(super) fn allows_engine(&self) -> bool {
        !self.setup.seating.is_by_link() || self.game().outcome().is_some()
    }

    pub(super) fn ask_hint(&mut self) {
        if self.awaits_person() && self.allows_engine() && self.hint == Hint::None {
            self.hint = Hint::Wanted;
        }
    }

    pub(super) fn reply(&mut self, ticket: u32, choice: &str) -> Result<Option<Stretch>, Message> {
        if !self.expects(ticket) {
            return Ok(None);
        }
        let (played, _, turn) = self.position().read_turn(choice)?;
        if self.hint == Hint::Wanted {
            self.hint = Hint::Given(played);
            return Ok(None);
        }
        Ok(Some(self.proceed(turn, played.pit(), 0)))
    }

    /// The pit that a hint shows before a turn.
    pub fn hinted_pit(&self) -> Option<Pit> {
        let Hint::Given(played) = &self.hint else { return None };
        self.pending().is_none().then(|| played.pit())
    }

    /// The answer that a hint shows at a choice.
    pub(super) fn hinted_answer(&self) -> Option<Choice> {
        let Hint::Given(played) = &self.hint else { return None };
        played.choices().get(self.pending()?.so_far().choices().len()).copied()
    }
}
