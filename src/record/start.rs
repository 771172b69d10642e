//! The ways in which a game can begin.

use super::balanced::is_balanced;
use super::game::Game;
use super::series::Series;
use crate::rules::{Arrangement, Position, Rules, Side};
use serde::{Deserialize, Serialize};

/// How the seeds lie when the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    Inner,
    Outer,
    /// As each player likes.
    Arranged,
    /// Four turns on from the inner row: see [`super::balanced_opening`].
    Balanced,
}

/// Whether a game from here is a whole one, and does not begin in mid-play.
pub(crate) fn is_start(position: &Position) -> bool {
    position.is_before_play() || is_balanced(position)
}

impl Start {
    pub fn name(self) -> &'static str {
        match self {
            Start::Inner => "inner",
            Start::Outer => "outer",
            Start::Arranged => "arranged",
            Start::Balanced => "balanced",
        }
    }

    pub(crate) fn usual(rules: Rules) -> Start {
        if rules.has_opening() { Start::Inner } else { Start::Arranged }
    }

    /// How to begin the game after `last`, which may be one of a series.
    pub(super) fn for_next_game(series: Option<Series>, last: &Game) -> Start {
        if series.is_some_and(|series| series.arranges) { Start::Arranged } else { Start::like(last) }
    }

    /// How to begin another game like this one. A game from a position in mid-play gets the rules' usual start.
    pub(crate) fn like(game: &Game) -> Start {
        let start = game.start();
        if game.to_arrange() > 0 {
            return Start::Arranged;
        }
        if is_balanced(start) {
            return Start::Balanced;
        }
        if !start.is_before_play() {
            return Start::usual(start.rules());
        }

        let both_have = |row| Side::BOTH.into_iter().all(|side| Arrangement::of(start, side) == Some(row));
        if both_have(Arrangement::INNER_ROW) {
            Start::Inner
        } else if both_have(Arrangement::OUTER_ROW) {
            Start::Outer
        } else {
            Start::Arranged
        }
    }

    /// A game from the rules' own start, with its seeds laid out in this way.
    pub fn game(self, start: Position) -> Game {
        let row = match self {
            Start::Arranged => return Game::arranging(start, 2),
            Start::Outer => Arrangement::OUTER_ROW,
            Start::Inner | Start::Balanced => Arrangement::INNER_ROW,
        };
        Game::new(start.arranged(row).arranged(row))
    }
}
