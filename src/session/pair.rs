//! The simultaneous opening. Turns in which nobody may capture touch only the mover's half, so two of them can be
//! chosen blind and sown at once, and the record is the same as if they had alternated.

use super::{Done, Player, Session};
use crate::rules::{Phase, Pit, Position, Side, Turn};

impl Session {
    /// Whether a pair begins after this many turns.
    pub(super) fn pair_begins(&self, turns: Option<usize>) -> bool {
        let Some(position) = turns.filter(|_| self.setup.together).map(|it| self.game().after(it)) else {
            return false;
        };
        matches!(position.phase(), Phase::Opening { played, .. } if played % 2 == 0 && played < position.rules().quiet_turns())
    }

    pub(super) fn is_pair(&self) -> bool {
        self.outcome().is_none() && self.pair_begins(Some(self.turns_shown()))
    }

    /// Whether two people at this screen are choosing, so that neither's pit may show.
    pub(crate) fn is_secret(&self) -> bool {
        self.is_pair() && self.setup.seating.0 == [Player::Person; 2]
    }

    pub(super) fn has_sealed(&self, side: Side) -> bool {
        self.looking.is_none() && self.sealed[side as usize].is_some()
    }

    /// Those who have yet to choose their next turn.
    pub(super) fn sides_to_play(&self) -> impl Iterator<Item = Side> {
        let first = self.position().mover();
        let sides = [first, first.opponent()].into_iter().take(if self.is_pair() { 2 } else { 1 });
        sides.filter(|&side| !self.has_sealed(side))
    }

    /// In a pair, a person who has yet to choose comes before the computer.
    pub(super) fn side_to_play(&self) -> Side {
        let person = self.sides_to_play().find(|&side| self.setup.seating.at(side) == Player::Person);
        person.or(self.sides_to_play().next()).unwrap_or(self.position().mover())
    }

    /// The half to light: none at the end, or while two people are both choosing.
    pub(crate) fn active_side(&self) -> Option<Side> {
        let both = self.is_secret() && self.sides_to_play().count() == 2;
        let side = if self.is_solved() { Side::South } else { self.side_to_play() };
        (self.outcome().is_none() && !both).then_some(side)
    }

    /// The position in which a person's tap on this pit is tried.
    pub(super) fn position_at(&self, pit: Pit) -> Position {
        let is_open = self.is_secret() && !self.has_sealed(pit.side());
        let side = if is_open { pit.side() } else { self.side_to_play() };
        if side == self.position().mover() { *self.position() } else { self.position().skipped() }
    }

    /// Keeps one player's pit, and plays both once the other's is in.
    pub(super) fn seal(&mut self, pit: Pit) -> Done {
        self.sealed[pit.side() as usize] = Some(pit);
        let first = self.position().mover();
        let [Some(one), Some(other)] = [first, first.opponent()].map(|side| self.sealed[side as usize])
        else {
            return Ok(None);
        };
        self.sealed = [None; 2];
        for pit in [one, other] {
            let turn = Turn::begin(self.position(), pit)?;
            turn.finished().into_iter().for_each(|finished| self.add(finished));
        }
        self.move_on();
        Ok(self.last_turn_again())
    }

    /// The turn that led to the position shown, or both turns of a pair.
    pub(crate) fn last_turns(&self) -> Vec<Turn> {
        let turns = self.turns_shown();
        let partner = self.pair_begins(turns.checked_sub(2)).then(|| self.game().turn(turns - 1));
        partner.flatten().into_iter().chain(self.last_turn()).collect()
    }
}
