//! The game's moves, as far as the player has seen them.

use super::{Moment, Motion};
use crate::assist::Grade;
use crate::modes::Mode;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MoveList {
    pub moves: Vec<String>,
    /// For each move that a review has judged.
    pub grades: Vec<Option<Grade>>,
    /// How many of them lead to the board. One that is being sown again counts.
    pub turn: usize,
    /// The numbers of the turns that have comments.
    pub commented: Vec<usize>,
    /// The comments on the turn that is shown.
    pub comments: Vec<String>,
    pub playing_through: bool,
}

pub fn move_list(mode: &Mode, motion: Option<Motion>) -> MoveList {
    let Some(play) = mode.play() else { return MoveList::default() };
    let known = Moment::of(mode, motion).known_turns;
    let turn = play.turns_shown().min(known);

    let mut moves: Vec<_> = play.game().moves().take(known).map(ToString::to_string).collect();
    if let Mode::Analysis(_) = mode {
        moves.extend(play.moves_to_redo().map(ToString::to_string));
    }
    let judged = mode.shown().map_or(&[][..], |shown| shown.assistant().grading().judged());
    let comments = play.record().comments();
    MoveList {
        moves,
        grades: judged.iter().map(|judgement| judgement.grade).collect(),
        turn,
        commented: comments.iter().map(|(after, _)| *after).collect(),
        comments: comments.iter().filter(|(after, _)| *after == turn).map(|(_, text)| text.clone()).collect(),
        playing_through: play.is_playing_through(),
    }
}
