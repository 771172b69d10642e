//! A player's place in a match: their side, their key, and how much of what they have said has been sent.

use super::invitation::{KEY_LENGTH, hash, read_hex};
use super::statement::Statement;
use crate::record::Fields;
use crate::rules::Side;
use serde::{Deserialize, Serialize};

/// In seconds. A stamp that is further ahead than this was made by a clock that has since been put right.
const FAR_AHEAD: u32 = 600;

/// The stamp for a true time in milliseconds.
pub(super) fn stamp_at(now: i64) -> u32 {
    (now / 1000) as u32
}

/// A player's keys for one match, in hexadecimal. They come from the browser's own random numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Keys {
    pub signing: String,
    pub public: String,
}

/// What this browser is to a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Watcher,
    Player(Seat),
    /// The seat is in another browser. This one watches, and could take it back.
    Left(Seat),
}

impl Role {
    /// The seat that is played from here.
    pub(super) fn seat(&self) -> Option<&Seat> {
        if let Role::Player(seat) = self { Some(seat) } else { None }
    }

    pub(super) fn seat_mut(&mut self) -> Option<&mut Seat> {
        if let Role::Player(seat) = self { Some(seat) } else { None }
    }

    /// The seat that this browser has the key to, wherever it is played.
    pub(super) fn key_holder(&self) -> Option<&Seat> {
        match self {
            Role::Watcher => None,
            Role::Player(seat) | Role::Left(seat) => Some(seat),
        }
    }

    pub(super) fn leave(&mut self) {
        if let Role::Player(seat) = self {
            *self = Role::Left(seat.clone());
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seat {
    side: Side,
    signing_key: String,
    /// The stamp of the last statement that a relay has taken.
    sent: u32,
    /// The stamp of the first statement that holds the player's last move.
    moved: u32,
}

impl Seat {
    pub(super) fn new(side: Side, signing_key: String) -> Seat {
        Seat { side, signing_key, sent: 0, moved: 0 }
    }

    pub(super) fn read(fields: &Fields, side: Side) -> Option<Seat> {
        Some(Seat {
            side,
            signing_key: read_hex(fields, "key", KEY_LENGTH)?,
            sent: fields.number("sent").unwrap_or(0) as u32,
            moved: fields.number("moved").unwrap_or(0) as u32,
        })
    }

    pub(super) fn write(&self, fields: &mut Fields) {
        fields.put("key", &self.signing_key);
        fields.put_number("sent", self.sent as usize);
        fields.put_number("moved", self.moved as usize);
    }

    pub(super) fn side(&self) -> Side {
        self.side
    }

    pub(super) fn signing_key(&self) -> &str {
        &self.signing_key
    }

    /// What hides the player's pit in the seal for one pair of one game.
    pub(super) fn salt(&self, round: usize, pair: usize) -> String {
        hash(&["salt", &self.signing_key, &round.to_string(), &pair.to_string()])
    }

    pub(super) fn has_sent(&self, stamp: u32) -> bool {
        self.sent >= stamp
    }

    pub(super) fn has_sent_anything(&self) -> bool {
        self.sent > 0
    }

    pub(super) fn has_sent_last_move(&self) -> bool {
        self.has_sent(self.moved)
    }

    pub(super) fn note_sent(&mut self, stamp: u32) {
        self.sent = self.sent.max(stamp);
    }

    pub(super) fn note_move(&mut self, stamp: u32) {
        self.moved = stamp;
    }

    pub(super) fn forget_last_move(&mut self) {
        self.moved = 0;
    }

    /// Gives the player's statement a new stamp. Of two events in one second a relay may keep either, so the stamps
    /// go up even when the time does not.
    pub(super) fn restamp(&mut self, statement: &mut Statement, now: i64) {
        let now = stamp_at(now);
        let is_far_ahead = statement.stamp > now.saturating_add(FAR_AHEAD);
        let last = if is_far_ahead { self.sent } else { self.sent.max(statement.stamp) };

        statement.stamp = now.max(last.saturating_add(1));
        self.moved = self.moved.min(statement.stamp);
    }

    /// Dates the statement after an event that a relay holds, and that must not count as the player's own being sent.
    pub(super) fn outdate(&mut self, stamp: u32, statement: &mut Statement, now: i64) {
        if self.has_sent(stamp) || statement.stamp == 0 {
            return;
        }

        let has_move_to_send = !self.has_sent_last_move();
        self.sent = stamp;
        self.restamp(statement, now);
        if has_move_to_send {
            self.moved = statement.stamp;
        }
    }
}
