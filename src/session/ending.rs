//! Resigning, agreeing a draw, and what a result leads to.

use super::{Player, Session};
use crate::engine::Level;
use crate::rules::{Outcome, Side};

impl Session {
    fn is_open(&self) -> bool {
        self.game().outcome().is_none() && self.practice.is_none()
    }

    pub(super) fn may_resign(&self, side: Side) -> bool {
        self.is_open() && self.setup.seating.at(side) == Player::Person
    }

    pub(super) fn may_draw(&self) -> bool {
        let between_people = Side::BOTH.iter().all(|&side| self.setup.seating.computer(side).is_none());
        between_people && self.is_open() && (self.offer.is_none() || self.is_offered_draw())
    }

    pub(super) fn is_offered_draw(&self) -> bool {
        self.offer.is_some_and(|side| self.setup.seating.at(side) == Player::Away)
    }

    pub(super) fn resign(&mut self, side: Side) {
        if self.may_resign(side) {
            self.concede(Outcome::Win(side.opponent()));
        }
    }

    pub(super) fn draw(&mut self) {
        match self.setup.seating.alone() {
            _ if !self.may_draw() => {}
            Some(person) if !self.is_offered_draw() => self.offer = Some(person),
            _ => self.concede(Outcome::Draw),
        }
    }

    fn concede(&mut self, outcome: Outcome) {
        self.record.game.concede(outcome);
        (self.looking, self.offer) = (None, None);
        self.drop_turn();
        self.undone.clear();
        self.count_result();
        self.move_on();
    }

    pub(super) fn count_result(&mut self) {
        let Some((outcome, (person, level))) = self.outcome().zip(self.setup.seating.duel()) else { return };
        if !std::mem::replace(&mut self.counted, true) {
            let result = match outcome {
                Outcome::Win(winner) if winner == person => 1,
                Outcome::Win(_) => -1,
                Outcome::Draw => 0,
            };
            self.device.streak = self.device.streak.after(level, result);
        }
    }

    /// At the end of a game, the person's side and the level that might suit them better.
    pub(super) fn suggestion(&self) -> Option<(Side, Level)> {
        let (person, level) =
            self.setup.seating.duel().filter(|_| self.outcome().is_some() && self.setup.series.is_none())?;
        Some((person, self.device.streak.suggestion(level)?))
    }
}
