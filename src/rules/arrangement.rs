//! One player's 32 seeds, as they have laid them out before the game.

use super::half::Half;
use super::pit::{Place, Side};
use super::position::{MOST_SEEDS, Position};
use std::fmt;

/// An arrangement can always be played: 32 seeds in 16 pits leave a pit with two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement(Half);

impl Arrangement {
    /// The seeds in every arrangement.
    pub const SEEDS: u8 = MOST_SEEDS / 2;
    /// Four in each inner pit.
    pub const INNER_ROW: Arrangement = Arrangement(Half::INNER_ROW);
    /// Four in each outer pit.
    pub const OUTER_ROW: Arrangement = Arrangement(Half::OUTER_ROW);

    /// From each pit's seeds in sowing order, if they come to 32.
    pub fn new(counts: &[u8]) -> Option<Arrangement> {
        let total: usize = counts.iter().map(|&it| usize::from(it)).sum();
        if counts.len() != 16 || total != usize::from(Arrangement::SEEDS) {
            return None;
        }

        let mut half = Half::default();
        for (index, &seeds) in (0..).zip(counts) {
            half = half.with_more(Place::new(index), seeds.into());
        }
        Some(Arrangement(half))
    }

    /// How a player's seeds lie in a position, if there are 32 of them.
    pub fn of(position: &Position, side: Side) -> Option<Arrangement> {
        let half = position.half(side);
        (half.total() == u32::from(Arrangement::SEEDS)).then_some(Arrangement(half))
    }

    /// Reads the counts joined by hyphens.
    pub fn read(text: &str) -> Option<Arrangement> {
        let counts: Vec<u8> = text.split('-').map(|count| count.parse().ok()).collect::<Option<_>>()?;
        Arrangement::new(&counts)
    }

    pub(super) fn half(self) -> Half {
        self.0
    }

    /// Each pit's seeds, in sowing order.
    pub fn counts(self) -> [u8; 16] {
        std::array::from_fn(|index| self.0.seeds(Place::new(index as u32)) as u8)
    }
}

impl fmt::Display for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.counts().map(|it| it.to_string()).join("-"))
    }
}
