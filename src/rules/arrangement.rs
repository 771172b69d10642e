//! One player's 32 seeds, as they have laid them out before the game.

use super::half::Half;
use super::pit::{Place, Side};
use super::position::{MOST_SEEDS, Position};
use std::fmt;

/// It can always be played: 32 seeds in 16 pits leave a pit with two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement(Half);

impl Arrangement {
    /// In each.
    pub const SEEDS: u8 = MOST_SEEDS / 2;
    /// Four in each inner pit.
    pub const INNER_ROW: Arrangement = Arrangement(Half::INNER_ROW);
    /// Four in each outer pit.
    pub const OUTER_ROW: Arrangement = Arrangement(Half::OUTER_ROW);

    /// From each pit's seeds in sowing order, if they come to 32.
    pub fn new(counts: &[u8]) -> Option<Arrangement> {
        let total: usize = counts.iter().map(|&it| usize::from(it)).sum();
        let add = |half: Half, (index, &seeds): (u32, &u8)| half.with_more(Place::new(index), seeds.into());
        (counts.len() == 16 && total == Arrangement::SEEDS.into())
            .then(|| Arrangement((0..).zip(counts).fold(Half::default(), add)))
    }

    /// That side's seeds, if they are 32.
    pub fn of(position: &Position, side: Side) -> Option<Arrangement> {
        let half = position.halves()[usize::from(side != position.mover())];
        (half.total() == Arrangement::SEEDS.into()).then_some(Arrangement(half))
    }

    /// From the counts joined by hyphens.
    pub fn read(text: &str) -> Option<Arrangement> {
        Arrangement::new(&text.split('-').map(|it| it.parse().ok()).collect::<Option<Vec<_>>>()?)
    }

    /// In sowing order.
    pub fn counts(self) -> [u8; 16] {
        std::array::from_fn(|index| self.0.seeds(Place::new(index as u32)) as u8)
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.counts().map(|it| it.to_string()).join("-"))
    }
}

impl Position {
    /// With the mover's seeds laid out so, and the other player next. It is no turn.
    pub(crate) fn arranged(self, Arrangement(half): Arrangement) -> Position {
        Position { own: self.foe, foe: half, mover: self.mover.opponent(), ..self }
    }

    /// Whether it is a start but for where each player's 32 seeds lie.
    pub(crate) fn is_before_play(&self) -> bool {
        let (start, own) = (Position::start(self.rules, self.mover), self.with_initiative(None));
        (own.phase, own.idle) == (start.phase, 0)
            && Side::BOTH.iter().all(|&side| Arrangement::of(self, side).is_some())
    }
}
