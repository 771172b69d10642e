//! Who plays each side.

use crate::engine::Level;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// Someone at this device.
    #[default]
    Person,
    Computer(Level),
    /// A friend whose moves come by link.
    Away,
    /// The other side of a lesson or a puzzle, whose moves are written down.
    Script,
}

impl Player {
    /// `person`, `away`, `script`, or a level's number.
    pub(super) fn word(self) -> String {
        match self {
            Player::Person => "person".to_owned(),
            Player::Computer(level) => level.number().to_string(),
            Player::Away => "away".to_owned(),
            Player::Script => "script".to_owned(),
        }
    }

    pub(super) fn from_word(word: &str) -> Option<Player> {
        match word {
            "person" => Some(Player::Person),
            "away" => Some(Player::Away),
            _ => Level::new(word.parse().ok()?).map(Player::Computer),
        }
    }
}

/// South's player and North's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seating(pub [Player; 2]);

impl Seating {
    /// A person at `seat`.
    pub fn against(seat: Side, opponent: Player) -> Seating {
        Seating(Side::BOTH.map(|side| if side == seat { Player::Person } else { opponent }))
    }

    pub(super) fn at(self, side: Side) -> Player {
        self.0[side as usize]
    }

    pub(super) fn computer(self, side: Side) -> Option<Level> {
        if let Player::Computer(level) = self.at(side) { Some(level) } else { None }
    }

    /// The side of the only person at this device.
    pub(super) fn alone(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.at(side) == Player::Person && self.at(side.opponent()) != Player::Person)
    }

    /// The person's side and the computer's level, when there is one of each.
    pub(super) fn duel(self) -> Option<(Side, Level)> {
        self.alone().and_then(|side| Some((side, self.computer(side.opponent())?)))
    }

    pub(super) fn is_by_link(self) -> bool {
        self.0.contains(&Player::Away)
    }

    pub(super) fn is_watched(self) -> bool {
        !self.0.contains(&Player::Person)
    }
}
