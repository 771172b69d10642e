//! What a table's two games came to.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// A game that is won is one point, and a draw half of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points {
    pub halves: u32,
}

impl Points {
    pub const GAME: Points = Points { halves: 2 };
    /// For a bye or a forfeit.
    pub const BOTH_GAMES: Points = Points { halves: 4 };

    /// As a program or a spreadsheet reads it.
    pub fn number(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points { halves: self.halves + other.halves }
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::default(), Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.halves / 2, self.halves % 2) {
            (0, 1) => f.write_str("½"),
            (whole, 1) => write!(f, "{whole}½"),
            (whole, _) => write!(f, "{whole}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Score {
    #[serde(rename = "2-0")]
    FirstWinsBoth,
    #[serde(rename = "1.5-0.5")]
    FirstWinsOne,
    #[serde(rename = "1-1")]
    Level,
    #[serde(rename = "0.5-1.5")]
    SecondWinsOne,
    #[serde(rename = "0-2")]
    SecondWinsBoth,
    #[serde(rename = "secondAbsent")]
    SecondAbsent,
    #[serde(rename = "firstAbsent")]
    FirstAbsent,
    #[serde(rename = "bothAbsent")]
    BothAbsent,
}

impl Score {
    /// Those of games that were played, by the second player's half points.
    pub const PLAYED: [Score; 5] = [
        Score::FirstWinsBoth,
        Score::FirstWinsOne,
        Score::Level,
        Score::SecondWinsOne,
        Score::SecondWinsBoth,
    ];
    pub const FORFEITS: [Score; 3] = [Score::SecondAbsent, Score::FirstAbsent, Score::BothAbsent];

    /// `None` unless these are the points of two games that were played.
    pub fn of_points(points: [Points; 2]) -> Option<Score> {
        Score::PLAYED.into_iter().find(|score| score.points() == points)
    }

    /// The first player's, and the second's.
    pub fn points(self) -> [Points; 2] {
        let halves = match self {
            Score::FirstWinsBoth | Score::SecondAbsent => [4, 0],
            Score::FirstWinsOne => [3, 1],
            Score::Level => [2, 2],
            Score::SecondWinsOne => [1, 3],
            Score::SecondWinsBoth | Score::FirstAbsent => [0, 4],
            Score::BothAbsent => [0, 0],
        };
        halves.map(|halves| Points { halves })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.points();
        write!(f, "{first}–{second}")
    }
}
