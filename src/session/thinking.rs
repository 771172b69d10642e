//! What the session wants from the engine, and what it does with the answer.
//!
//! The session never searches. It offers a task with a ticket, and takes only the answer that bears that ticket.

use super::sight::Glance;
use super::{Coach, Done, Session, Sight};
use crate::engine::Job;
use crate::engine::study::Line;
use crate::record::MOST_TURNS;
use crate::rules::{Choice, Move, Pit, Position, Turn};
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
    /// A [`Job`] and its position, as text.
    pub job: String,
    /// Whether the answer is a move, which should wait until the player has seen the board.
    pub moves: bool,
}

impl Session {
    pub(super) fn task(&self) -> Option<Task> {
        let (ticket, job, position) = self.job()?;
        Some(Task {
            ticket,
            job: job.write(position),
            moves: matches!(job, Job::Play(_) | Job::PlaySecond(_)),
        })
    }

    fn job(&self) -> Option<(u32, Job, &Position)> {
        let position = self.position();
        let job = if let Some((ticket, turns)) = self.turn_to_review().or(self.turn_to_advise()) {
            return Some((
                ticket,
                Job::Judge(self.game().next_move(turns)?.clone()),
                self.game().after(turns),
            ));
        } else if self.outcome().is_some() {
            return None;
        } else if self.hint == Hint::Wanted {
            Job::Hint(self.pending().map(Turn::so_far))
        } else if self.wants_lines() {
            Job::Analyse
        } else if self.paused
            || self.review.is_some()
            || self.looking.is_some()
            || self.warning().is_some()
            || self.turns_shown() >= MOST_TURNS
        {
            return None;
        } else {
            // In a pair this does not depend on what the person has sealed, or whether they have.
            let (side, level) =
                self.sides_to_play().find_map(|it| Some((it, self.setup.seating.computer(it)?)))?;
            if side == position.mover() { Job::Play(level) } else { Job::PlaySecond(level) }
        };
        Some((self.ticket, job, position))
    }

    /// Whether an answer with this ticket is still wanted.
    pub(super) fn expects(&self, ticket: u32) -> bool {
        self.job().is_some_and(|(wanted, ..)| wanted == ticket)
    }

    /// Makes every earlier question to the engine, any hint and any glance out of date.
    pub(super) fn move_on(&mut self) {
        (self.hint, self.glance) = (Hint::None, Glance::None);
        self.renew_ticket();
        self.prompt();
    }

    pub(super) fn renew_ticket(&mut self) {
        self.ticket = self.ticket.wrapping_add(1);
    }

    /// A guided game and some lessons show the move without being asked.
    pub(super) fn prompt(&mut self) {
        if self.setup.coach == Coach::Guide || self.lesson_shows_move() {
            self.ask_hint();
        }
    }

    /// It would be cheating on a friend who cannot see it, and would give away hidden counts.
    pub(super) fn allows_engine(&self) -> bool {
        self.game().outcome().is_some()
            || (!self.setup.seating.is_by_link() && self.setup.sight == Sight::Plain)
    }

    pub(super) fn may_hint(&self) -> bool {
        self.awaits_person() && self.allows_engine() && !self.is_pair()
    }

    pub(super) fn ask_hint(&mut self) {
        if self.may_hint() && self.hint == Hint::None {
            self.hint = self.written_hint().map_or(Hint::Wanted, Hint::Given);
            self.renew_ticket();
        }
    }

    pub(super) fn reply(&mut self, ticket: u32, answer: &str) -> Done {
        let Some((_, job, &position)) = self.job().filter(|(wanted, ..)| *wanted == ticket) else {
            return Ok(None);
        };
        match job {
            Job::Judge(_) if self.turn_to_review().is_some() => self.add_judgement(&Line::read(answer)),
            Job::Judge(_) => self.take_advice(&Line::read(answer)),
            Job::Analyse => self.take_lines(Line::read(answer)),
            Job::Hint(_) => {
                self.hint = Hint::Given(position.read_move(answer)?.0);
                self.renew_ticket();
            }
            Job::Play(_) | Job::PlaySecond(_) => {
                let position = if matches!(job, Job::Play(_)) { position } else { position.skipped() };
                let (played, _, turn) = position.read_turn(answer)?;
                self.renew_ticket();
                return if self.is_pair() {
                    self.seal(played.pit())
                } else {
                    Ok(Some(self.proceed(turn, played.pit(), 0)))
                };
            }
        }
        Ok(None)
    }

    /// The pit that a hint shows before a turn.
    pub fn hinted_pit(&self) -> Option<Pit> {
        let Hint::Given(played) = &self.hint else { return None };
        self.pending().is_none().then(|| played.pit())
    }

    /// The answer that a hint shows at a choice.
    pub(super) fn hinted_answer(&self) -> Option<Choice> {
        let (Hint::Given(played), so_far) = (&self.hint, self.pending()?.so_far()) else { return None };
        played.choices().get(so_far.choices().len()).copied().filter(|_| played.begins_with(&so_far))
    }
}
