//! A game's turns, judged one by one as the engine gets to them.

use super::{Grade, Judgement, Work};
use crate::engine::study::Line;
use crate::record::Game;
use crate::rules::Side;

#[derive(Clone, Debug, Default)]
pub struct Review {
    judged: Vec<Judgement>,
    running: bool,
}

impl Review {
    /// From the first turn on.
    pub(crate) fn judged(&self) -> &[Judgement] {
        &self.judged
    }

    pub(crate) fn set_running(&mut self, running: bool) {
        self.running = running;
    }

    pub(crate) fn work(&self, game: &Game) -> Option<Work> {
        Work::judge(game, self.judged.len()).filter(|_| self.running)
    }

    pub(crate) fn take_answer(&mut self, game: &Game, lines: &[Line]) {
        let judgement = Judgement::of(game, self.judged.len() + 1, lines);
        self.running = judgement.is_some();
        self.judged.extend(judgement);
    }

    /// South's winning chance, at the start and after each turn judged so far.
    pub(crate) fn chances(&self, game: &Game) -> Vec<f32> {
        let souths = |turns: usize, chance: f32| {
            if game.after(turns).mover() == Side::South { chance } else { 1.0 - chance }
        };
        let after = self.judged.iter().enumerate().map(|(turns, it)| souths(turns, it.chances[1]));
        self.judged.first().map(|first| souths(0, first.chances[0])).into_iter().chain(after).collect()
    }

    /// The number of the last great loss that took the player who ends behind below an even chance, or else of their
    /// greatest loss.
    pub(crate) fn turning_point(&self, game: &Game) -> Option<usize> {
        let behind = if *self.chances(game).last()? >= 0.5 { Side::North } else { Side::South };
        let (mut greatest, mut found) = (0.0, None);
        for (turns, judgement) in self.judged.iter().enumerate() {
            let (Some(grade), [before, after]) = (judgement.grade, judgement.chances) else { continue };
            let decides = before >= 0.5 && after < 0.5 && grade != Grade::Inaccuracy;
            let weight = if decides { 1.0 } else { before - after };
            if game.after(turns).mover() == behind && weight >= greatest {
                (greatest, found) = (weight, Some(turns + 1));
            }
        }
        found
    }
}
