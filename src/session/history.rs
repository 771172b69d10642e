//! Looking back, which changes nothing, and undo and redo, which do.
//!
//! Against the computer, undo and redo step from one of the person's turns to the next.

use super::{Message, Player, Seating, Session, Sight, Stretch};
use crate::rules::{Move, Position};

impl Session {
    pub(super) fn look(&mut self, turns: usize) {
        let looking = (turns < self.game().turns_played() && self.practice_has_history()).then_some(turns);
        if looking != self.looking {
            self.looking = looking;
            self.move_on();
        }
    }

    pub(super) fn last_turn_again(&self) -> Option<Stretch> {
        let turns = self.last_turns();
        let position = *self.game().after(self.turns_shown() - turns.len());
        let mut stretches =
            turns.iter().map(|turn| Stretch::whole(position, turn.so_far().pit(), turn.events()));
        let first = stretches.next()?;
        Some(Stretch { beside: stretches.next().map(Box::new), ..first })
    }

    pub(super) fn play_on(&mut self) {
        let Some(turns) = self.looking.take() else { return };
        self.key = self.device.random_name();
        self.record.truncate(turns);
        self.undone.clear();
        self.drop_turn();
        (self.offer, self.counted) = (None, true);
        if self.setup.seating.is_by_link() {
            (self.setup.seating, self.id) = (Seating::default(), String::new());
        }
        self.notice = self.practice.is_none().then(|| Message::new("notice.playedOn"));
        self.move_on();
    }

    pub(super) fn can_undo(&self) -> bool {
        let (game, seating) = (self.game(), self.setup.seating);
        if let Some(turns) = self.looking {
            turns > 0
        } else if self.is_half_made() {
            true
        } else if !self.practice_has_history() {
            false
        } else if seating.is_by_link() {
            game.turns_played() > 0 && game.conceded().is_none() && self.mover() == Player::Away
        } else {
            // The computer's own first move is not the person's to take back.
            let computer_began = seating.alone().is_some_and(|person| person != game.start().mover());
            game.conceded().is_some() || game.turns_played() > usize::from(computer_began)
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.looking.is_some() || (!self.is_half_made() && !self.undone.is_empty())
    }

    pub(super) fn undo(&mut self) {
        if let Some(turns) = self.looking {
            return self.look(turns.saturating_sub(1));
        } else if !self.can_undo() {
            return;
        }
        if !self.is_half_made() {
            if self.outcome().is_some() && self.setup.sight != Sight::Plain {
                // The end has shown the board.
                self.glances = self.glances.map(|tally| tally.saturating_add(1));
            }
            // A finished game, or one that someone has written about, stays stored as it is.
            if self.outcome().is_some() || !self.record.comments.is_empty() {
                self.key = self.device.random_name();
            }
            if self.game().conceded().is_none() {
                self.undone.extend(self.record.game.pop());
                while self.awaits_reply() && self.game().turns_played() > 0 {
                    self.undone.extend(self.record.game.pop());
                }
            }
            self.record.truncate(self.game().turns_played());
        }
        self.drop_turn();
        // Two computers would otherwise play on at once.
        self.paused = self.setup.seating.is_watched();
        self.move_on();
    }

    pub(super) fn redo(&mut self) {
        if let Some(turns) = self.looking {
            self.look(turns + 1);
        } else if self.can_redo() {
            self.drop_turn();
            self.redo_turn();
            while self.awaits_reply() && !self.undone.is_empty() {
                self.redo_turn();
            }
            self.move_on();
        }
    }

    /// Adds a finished turn. Playing the very move that was taken back keeps the rest to redo.
    pub(super) fn add(&mut self, turn: (Move, Position)) {
        if self.undone.pop().is_none_or(|next| next != turn) {
            self.undone.clear();
        }
        self.review = None;
        self.record.game.push(turn);
    }

    fn redo_turn(&mut self) {
        if let Some(turn) = self.undone.pop() {
            self.record.game.push(turn);
        }
    }

    /// Whether the game stands where no person would want to stop.
    fn awaits_reply(&self) -> bool {
        let in_pair = self.pair_begins(self.turns_shown().checked_sub(1));
        in_pair || (self.setup.seating.duel().is_some() && self.mover() != Player::Person)
    }

    /// Whether a person has begun a turn, or chosen their half of a pair.
    pub(super) fn is_half_made(&self) -> bool {
        let sealed =
            self.sealed.iter().flatten().any(|pit| self.setup.seating.at(pit.side()) == Player::Person);
        self.pending.is_some() || sealed
    }
}
