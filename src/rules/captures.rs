//! What a turn captures, and what a player threatens.

use super::moves::Move;
use super::pit::{Pit, Side};
use super::position::{Outcome, Phase, Position};

/// A set of columns, with a bit for each from `a` on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns(u8);

impl Columns {
    /// Those in which both of a player's pits hold seeds (*inka igerekeye*).
    pub(crate) fn exposed(position: &Position, side: Side) -> Columns {
        Columns::with(side, |pits| pits.iter().all(|&pit| position.seeds(pit) > 0))
    }

    /// Those of a player's that some move would capture, if the opponent were to move.
    pub fn threats_to(position: &Position, side: Side) -> Columns {
        Columns(Captures::threats_to(position, side).iter().fold(0, |all, it| all | it.columns.0))
    }

    fn with(side: Side, test: impl Fn([Pit; 2]) -> bool) -> Columns {
        Columns((0..8).filter(|&column| test(Columns::pits(side, column))).fold(0, |all, it| all | 1 << it))
    }

    /// A player's inner and outer pits.
    pub fn pits(side: Side, column: u8) -> [Pit; 2] {
        Pit::at(column, if side == Side::South { 2 } else { 1 }).facing()
    }

    pub fn contains(self, column: u8) -> bool {
        self.0 >> column & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..8).filter(move |&column| self.contains(column))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// All that one turn takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Captures {
    pub seeds: u8,
    pub columns: Columns,
    pub wins: bool,
    /// Whether it wins by capturing at both ends.
    pub takes_ends: bool,
}

impl Captures {
    /// Of the turn from one position to the next.
    pub fn between(before: &Position, after: &Position) -> Captures {
        let emptied = |pits: [Pit; 2]| pits.iter().all(|&pit| before.seeds(pit) > 0 && after.seeds(pit) == 0);
        Captures {
            seeds: (before.halves()[1].total() - after.halves()[0].total()) as u8,
            columns: Columns::with(after.mover(), emptied),
            wins: after.outcome() == Some(Outcome::Win(before.mover())),
            takes_ends: after.phase() == Phase::EndsTaken,
        }
    }

    /// Those of each of the opponent's moves, if the opponent were to move.
    pub fn threats_to(position: &Position, side: Side) -> Vec<Captures> {
        let position = &if position.mover() == side { position.skipped() } else { *position };
        position.moves().iter().map(|(_, after)| Captures::between(position, after)).collect()
    }

    /// The move that wins at once or else captures most, if any does either.
    pub fn greatest(position: &Position) -> Option<(Move, Captures)> {
        let all =
            position.moves().into_iter().map(|(played, after)| (played, Captures::between(position, &after)));
        all.filter(|(_, captures)| captures.wins || captures.seeds > 0)
            .max_by_key(|(_, captures)| (captures.wins, captures.seeds))
    }
}
