//! A game's turns, judged one by one as the engine gets to them.

use super::reasons::{Grade, Judgement};
use super::thinking::Hint;
use super::{Message, Session, Stretch, Value};
use crate::engine::study::Line;
use crate::rules::Side;
use serde::Serialize;

#[derive(Clone, Debug, Default)]
pub(super) struct Review {
    judged: Vec<Judgement>,
    running: bool,
    /// Its own, so that looking through the game does not cancel the search.
    ticket: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ReviewView {
    /// South's winning chance in percent, at the start and after each turn judged so far.
    pub chances: Vec<u8>,
    pub faults: Vec<Fault>,
    /// The number of the turn that did most to decide the game, or 0.
    pub turning: usize,
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    pub turn: usize,
    pub grade: Grade,
    pub player: Value,
    pub played: String,
    pub better: String,
    pub reason: Message,
}

impl Session {
    pub(super) fn may_study(&self) -> bool {
        self.allows_engine() && self.practice_has_history()
    }

    pub(super) fn set_reviewing(&mut self, running: bool) {
        if self.may_study() {
            let review = self.review.get_or_insert_default();
            (review.running, review.ticket) = (running, self.device.random.u32(..));
        }
    }

    /// A ticket, and the number of turns before the one to judge.
    pub(super) fn turn_to_review(&self) -> Option<(u32, usize)> {
        let review =
            self.review.as_ref().filter(|it| it.running && it.judged.len() < self.game().turns_played())?;
        Some((review.ticket, review.judged.len()))
    }

    pub(super) fn add_judgement(&mut self, lines: &[Line]) {
        let Some(review) = &mut self.review else { return };
        let judgement = Judgement::of(&self.record.game, review.judged.len() + 1, lines);
        (review.running, review.ticket) = (judgement.is_some(), review.ticket.wrapping_add(1));
        review.judged.extend(judgement);
    }

    /// Gives the better move being sown, which changes nothing.
    pub(super) fn show_better(&mut self, turn: usize) -> Option<Stretch> {
        let better = self.review.as_ref()?.judged.get(turn.checked_sub(1)?)?.better.clone();
        self.look(turn - 1);
        let events = self.position().follow(&better).ok()?;
        // Whatever the speed: shown at once, it would leave nothing to see.
        let stretch =
            Stretch { rate: Some(1.0), ..Stretch::whole(*self.position(), better.pit(), events.events()) };
        self.hint = Hint::Given(better);
        Some(stretch)
    }

    /// `None` if the game has changed since it was asked for.
    pub fn review(&self) -> Option<ReviewView> {
        let (judged, game) = (&self.review.as_ref()?.judged, self.game());
        let mut view = ReviewView { running: self.turn_to_review().is_some(), ..ReviewView::default() };
        let percent = |turns: usize, chance: f32| {
            (100.0 * if game.after(turns).mover() == Side::South { chance } else { 1.0 - chance } + 0.5) as u8
        };
        view.chances.extend(judged.first().map(|first| percent(0, first.chances[0])));
        view.chances.extend(judged.iter().enumerate().map(|(turns, it)| percent(turns, it.chances[1])));

        // The turning point is the last great loss that took the player who ends behind below an even chance.
        let behind = if view.chances.last() >= Some(&50) { Side::North } else { Side::South };
        let mut greatest = 0.0;
        for (turns, judgement) in judged.iter().enumerate() {
            let (Some(grade), Some(played)) = (judgement.grade, game.next_move(turns)) else { continue };
            let ([before, after], side) = (judgement.chances, played.pit().side());
            let weight =
                if before >= 0.5 && after < 0.5 && grade != Grade::Inaccuracy { 1.0 } else { before - after };
            if side == behind && weight >= greatest {
                (greatest, view.turning) = (weight, turns + 1);
            }
            view.faults.push(Fault {
                turn: turns + 1,
                grade,
                player: self.name(side),
                played: played.to_string(),
                better: judgement.better.to_string(),
                reason: self.naming(judgement.reason.clone()),
            });
        }
        Some(view)
    }
}
