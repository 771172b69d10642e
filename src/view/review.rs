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
    /// Those of the only person at this device come first.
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
    pub reasons: Vec<Message>,
    /// Whether it did most to decide the game.
    pub turning: bool,
}

/// `None` if there is none, or the game has changed since it was asked for.
pub fn review(mode: &Mode) -> Option<ReviewView> {
    let (review, names) = (Some(mode.game()?.review()).filter(|it| it.is_open())?, Names::of(mode));
    let (game, near) = (mode.play()?.game(), mode.game()?.near());
    let (running, finished) = (review.work(game).is_some(), review.judged().len() == game.turns_played());
    let turning = review.turning_point(game);
    let missed_win = |turns: usize| {
        let message = Message::new("review.missedWin").with("player", game.after(turns).mover());
        review.judged()[turns].missed_win.then(|| names.naming(message))
    };
    let fault = |(turns, judgement): (usize, &Judgement)| {
        let played = game.next_move(turns)?;
        Some(FaultView {
            turn: turns + 1,
            grade: judgement.grade?,
            player: names.of_side(played.pit().side()),
            played: played.to_string(),
            better: judgement.better.to_string(),
            reasons: missed_win(turns).into_iter().chain([names.naming(judgement.reason.clone())]).collect(),
            turning: turning == Some(turns + 1),
        })
    };
    let person = mode.game()?.opponent().lone_person();
    let is_others = |fault: &FaultView| person.is_some_and(|it| it != game.after(fault.turn - 1).mover());
    let (others, mut faults): (Vec<_>, Vec<_>) =
        review.judged().iter().enumerate().filter_map(fault).partition(is_others);
    faults.extend(others);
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
