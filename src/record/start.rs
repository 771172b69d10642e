//! The ways in which a game can begin.

use super::game::Game;
use crate::rules::{Arrangement, Position, Rules, Side};
use serde::{Deserialize, Serialize};

/// How the seeds lie when the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    Inner,
    Outer,
    /// As each player likes.
    Arranged,
    /// Four turns on from the inner row: see [`super::balanced_opening`].
    Balanced,
}

impl Start {
    pub(crate) fn usual(rules: Rules) -> Start {
        if rules.has_opening() { Start::Inner } else { Start::Arranged }
    }

    /// The one for another game like this. After any other position it is the rules' usual one.
    pub(crate) fn like(game: &Game) -> Start {
        let start = game.start();
        match Side::BOTH.map(|side| Arrangement::of(start, side)) {
            _ if game.to_arrange() > 0 => Start::Arranged,
            _ if !start.is_before_play() => Start::usual(start.rules()),
            both if both == [Some(Arrangement::INNER_ROW); 2] => Start::Inner,
            both if both == [Some(Arrangement::OUTER_ROW); 2] => Start::Outer,
            _ => Start::Arranged,
        }
    }

    /// A game from the rules' own start, with its seeds laid out in this way.
    pub(crate) fn game(self, start: Position) -> Game {
        let row = match self {
            Start::Arranged => return Game::arranging(start, 2),
            Start::Outer => Arrangement::OUTER_ROW,
            _ => Arrangement::INNER_ROW,
        };
        Game::new(start.arranged(row).arranged(row))
    }
}
