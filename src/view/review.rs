//! The review of a game, as far as it has come.

use super::Names;
use crate::assist::{Grade, Judgement};
use crate::message::{Message, Value};
use crate::modes::Mode;
use crate::rules::Side;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct ReviewView {
    /// The near player's winning chance in percent, at the start and after each turn judged so far.
    pub chances: Vec<u8>,
    pub turns: usize,
    pub faults: Vec<FaultView>,
    pub summary: Message,
    pub running: bool,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct FaultView {
    pub turn: usize,
    pub grade: Grade,
    pub player: Value,
    pub played: String,
    pub better: String,
    pub reason: Message,
    /// Whether it did most to decide the game.
    pub turning: bool,
}

/// `None` if there is none, or the game has changed since it was asked for.
pub fn review(mode: &Mode) -> Option<ReviewView> {
    let (review, names) = (mode.game()?.review()?, Names::of(mode));
    let (game, near) = (mode.play()?.game(), mode.game()?.near());
    let (running, finished) = (review.work(game).is_some(), review.judged().len() == game.turns_played());
    let turning = review.turning_point(game).filter(|_| finished);
    let fault = |(turns, judgement): (usize, &Judgement)| {
        let played = game.next_move(turns)?;
        Some(FaultView {
            turn: turns + 1,
            grade: judgement.grade?,
            player: names.of_side(played.pit().side()),
            played: played.to_string(),
            better: judgement.better.to_string(),
            reason: names.naming(judgement.reason.clone()),
            turning: turning == Some(turns + 1),
        })
    };
    let faults: Vec<_> = review.judged().iter().enumerate().filter_map(fault).collect();
    let summary = match turning {
        _ if running => Message::new("review.running"),
        _ if !finished => Message::new("review.stopped"),
        Some(turn) => Message::new("review.turning").with("turn", turn),
        None => Message::new(if faults.is_empty() { "review.clean" } else { "review.noTurning" }),
    };
    let percent = |souths: f32| (100.0 * if near == Side::South { souths } else { 1.0 - souths } + 0.5) as u8;
    let chances = review.chances(game).into_iter().map(percent).collect();
    Some(ReviewView { chances, turns: game.turns_played(), faults, summary, running, finished })
}
