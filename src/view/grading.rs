//! The list of all a game's turns with their grades, as far as it has come.

use super::Names;
use crate::assist::{Grade, Grading};
use crate::game::SingleGame;
use crate::message::{Counts, Message, Value, told};
use crate::modes::Mode;
use crate::rules::Side;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct GradingView {
    /// The near player's winning chance in percent, at the start and after each turn judged so far.
    pub chances: Vec<u8>,
    pub turns: usize,
    /// The faults of the only person at this device come first.
    pub faults: Vec<FaultView>,
    pub running: bool,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct FaultView {
    pub turn: usize,
    pub grade: Grade,
    pub player: Value,
    pub played: String,
    pub reasons: Vec<Message>,
}

/// `None` if there is none, or the game has changed since it was asked for.
pub fn grading(mode: &Mode) -> Option<GradingView> {
    let game = mode.game()?;
    let grading = mode.shown()?.assistant().grading();
    if !grading.is_open() {
        return None;
    }

    let played = game.played();
    let names = Names::of_game(game);
    let faults = faults(grading, game, &names);
    let running = grading.work(played).is_some();
    let finished = grading.judged().len() == played.turns_played();
    Some(GradingView {
        chances: grading.chances(played).into_iter().map(|souths| percent(souths, game.near())).collect(),
        turns: played.turns_played(),
        faults,
        running,
        finished,
    })
}

fn percent(souths_chance: f32, side: Side) -> u8 {
    let chance = if side == Side::South { souths_chance } else { 1.0 - souths_chance };
    (100.0 * chance).round() as u8
}

fn faults(grading: &Grading, game: &SingleGame, names: &Names) -> Vec<FaultView> {
    let mut own = Vec::new();
    let mut others = Vec::new();

    for ((turn, judgement), played) in (1..).zip(grading.judged()).zip(game.played().moves()) {
        let side = played.pit().side();
        let Some(grade) = judgement.grade else { continue };

        let mut reasons = Vec::new();
        if judgement.missed_win {
            reasons.push(Message::new("review.missedWin").with("player", side));
        }
        reasons.push(judgement.reason.clone());
        let better = told(game.played().after(turn - 1), &judgement.better, Counts::Told);
        reasons.push(Message::new("review.better").with("move", better));

        let is_own = game.opponent().lone_person().is_none_or(|person| person == side);
        let list = if is_own { &mut own } else { &mut others };
        list.push(FaultView {
            turn,
            grade,
            player: names.of_side(side),
            played: played.to_string(),
            reasons: reasons.into_iter().map(|reason| names.naming(reason)).collect(),
        });
    }
    own.extend(others);
    own
}
