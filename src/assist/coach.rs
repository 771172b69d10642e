//! The coach judges each of the person's turns, and holds the computer back while it warns of a blunder.

use super::{Grade, Judgement, Work};
use crate::engine::study::Line;
use crate::message::Message;
use crate::record::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Advice {
    None,
    Sought,
    Warning(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coach {
    guides: bool,
    advice: Advice,
}

impl Coach {
    /// One that `guides` also shows a good move at every turn.
    pub(crate) fn new(guides: bool) -> Coach {
        Coach { guides, advice: Advice::None }
    }

    pub(crate) fn guides(&self) -> bool {
        self.guides
    }

    /// Whether it is judging the last turn, or warning of it.
    pub(crate) fn holds_game(&self) -> bool {
        self.advice != Advice::None
    }

    pub(crate) fn warning(&self) -> Option<&Message> {
        if let Advice::Warning(reason) = &self.advice { Some(reason) } else { None }
    }

    pub(crate) fn judge_last_turn(&mut self, game: &Game) {
        if game.ending().is_none() && game.turns_played() > 0 {
            self.advice = Advice::Sought;
        }
    }

    pub(crate) fn work(&self, game: &Game) -> Option<Work> {
        Work::judge(game, game.turns_played().checked_sub(1).filter(|_| self.advice == Advice::Sought)?)
    }

    pub(crate) fn take_answer(&mut self, game: &Game, lines: &[Line]) {
        self.advice = match Judgement::of(game, game.turns_played(), lines) {
            Some(Judgement { grade: Some(Grade::Blunder), reason, .. }) => Advice::Warning(reason),
            _ => Advice::None,
        };
    }

    pub(crate) fn dismiss(&mut self) {
        self.advice = Advice::None;
    }
}
