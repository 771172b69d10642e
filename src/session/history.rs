//! Undo and redo. Against the computer they step from one of the person's turns to the next.

use super::Session;
use crate::rules::{Move, Position};

impl Session {
    pub(super) fn can_undo(&self) -> bool {
        // The computer's own first move is not the person's to take back.
        let computer_began =
            self.seating.duel().is_some_and(|(person, _)| person != self.game.start().mover());
        self.pending.is_some() || self.game.turns_played() > usize::from(computer_began)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.pending.is_none() && !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if self.pending.take().is_none() {
            self.undone.extend(self.game.pop());
            if self.awaits_reply() {
                self.undone.extend(self.game.pop());
            }
        }
        // Two computers would otherwise play on at once.
        self.paused = self.seating.is_watched();
        self.move_on();
    }

    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            self.redo_turn();
            if self.awaits_reply() {
                self.redo_turn();
            }
            self.move_on();
        }
    }

    /// Adds a finished turn. Playing the very move that was taken back keeps the rest to redo.
    pub(super) fn record(&mut self, turn: (Move, Position)) {
        if self.undone.pop().is_none_or(|next| next != turn) {
            self.undone.clear();
        }
        self.game.push(turn);
    }

    fn redo_turn(&mut self) {
        if let Some(turn) = self.undone.pop() {
            self.game.push(turn);
        }
    }

    fn awaits_reply(&self) -> bool {
        self.seating.duel().is_some_and(|(person, _)| person != self.game.position().mover())
    }
}
