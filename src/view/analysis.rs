//! The view of analysis: the verdicts, the chances and the tree.

use super::data::{ModeView, State, Verdict};
use super::panel::{self, Panel, Tools};
use super::{Moment, Motion, Names, narration};
use crate::assist::Press;
use crate::engine::Value;
use crate::engine::study::{CURVE, chance};
use crate::message::Message;
use crate::modes::{Analysis, Mode};
use crate::record::{Ending, Game, Listed, ROOT};
use crate::rules::{Move, Outcome, Phase, Place, Position, Side};
use serde::Serialize;

/// *Kabakigi*, as we read it: the fifth inner pit from a player's right, and then their leftmost.
const KABAKIGI: [Place; 2] = [Place::new(12), Place::new(15)];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    /// For each pit or answer that can be pressed, by its name.
    pub verdicts: Vec<(String, Worth)>,
    /// What the position is worth to the near player.
    pub worth: Option<Worth>,
    pub working: bool,
    /// Whether the engine may help here.
    pub has_engine: bool,
    /// The traditional opening that has been played.
    pub opening: Option<Message>,
    pub moves: Vec<TreeMove>,
    /// The move that led to the board.
    pub current: Option<usize>,
    /// The comment on the start, and the one on the position that is shown.
    pub intro: String,
    pub comment: String,
    /// Only a study has one, which may be empty.
    pub title: Option<String>,
    pub in_variation: bool,
    /// Whether a delete can be undone.
    pub can_restore: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Worth {
    /// The chance of winning. It is 0 or 100 only if it is proved.
    pub percent: u8,
    pub proved: bool,
    /// Whether no other move is proved to win sooner.
    pub quickest: bool,
    pub words: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct TreeMove {
    pub turn: usize,
    pub played: String,
    /// 0 in the main line.
    pub depth: usize,
    /// Whether it begins a line.
    pub first: bool,
    /// The comments before it and after it.
    pub lead: String,
    pub comment: String,
}

pub fn panel(analysis: &Analysis, moment: &Moment) -> Panel {
    let state = panel::usual_state(moment);
    // The tree shows the last turn, and needs the room.
    let has_notes = state != State::Move || !moment.hint.is_empty();
    let mut notes = if has_notes { panel::usual_notes(moment, analysis.play()) } else { Vec::new() };
    if analysis.verdicts().is_none() {
        notes.push(Message::new("refusal.noEngine"));
    }
    Panel {
        verdict: moment.ending.map(|ending| Verdict {
            is_win: false,
            reason: narration::reason(ending),
            score: None,
        }),
        notes,
        situation: panel::situation(moment),
        tools: Tools {
            undo: analysis.can_undo(),
            redo: analysis.can_redo(),
            hint: matches!(state, State::Move | State::Choice) && analysis.verdicts().is_some(),
            look: true,
        },
        mid_turn: moment.is_mid_turn(),
        result: panel::result(analysis.play()),
        bookmark: Some(analysis.bookmark()),
        ..Panel::new(state, panel::usual_status(moment), ModeView::Analysis)
    }
}

pub fn analysis(mode: &Mode, motion: Option<Motion>) -> Option<AnalysisView> {
    let Mode::Analysis(analysis) = mode else { return None };
    let mover = analysis.play().position().mover();
    let so_far = analysis.so_far();
    // While seeds are moving, the verdicts would be of a board that is not yet shown.
    let verdicts = analysis.verdicts().filter(|_| motion.is_none());
    let best = verdicts.map_or(Vec::new(), |verdicts| verdicts.best(so_far.as_ref()));
    // Of two proved wins the quicker scores more.
    let top = best.iter().map(|&(_, _, value)| value).max_by_key(|value| value.score());
    let ending = analysis.play().game().ending().filter(|_| motion.is_none());
    let near = analysis.near();
    let names = Names::of(mode);
    let near_worth =
        top.map(|value| worth(value, mover, near)).or(ending.map(|ending| final_worth(ending, near)));

    let moves = analysis.moves();
    let current = analysis.node();
    Some(AnalysisView {
        verdicts: best
            .iter()
            .map(|&(press, played, value)| verdict(press, played, value, top, mover, &names))
            .collect(),
        worth: near_worth.map(|worth| Worth { words: names.naming(worth.words), ..worth }),
        working: analysis.verdicts().is_some_and(|verdicts| verdicts.work(so_far.as_ref()).is_some()),
        has_engine: analysis.verdicts().is_some(),
        opening: opening(analysis.play().game()).map(|opening| names.naming(opening)),
        moves: moves.iter().map(tree_move).collect(),
        current: moves.iter().position(|listed| listed.node == current),
        intro: analysis.comment(ROOT).to_owned(),
        comment: analysis.comment(current).to_owned(),
        title: analysis.record().title().map(str::to_owned),
        in_variation: analysis.is_in_variation(),
        can_restore: analysis.can_restore(),
    })
}

/// The name of the pit or the answer, and what the best move that begins with it is worth.
fn verdict(
    press: Press,
    played: &Move,
    value: Value,
    top: Option<Value>,
    mover: Side,
    names: &Names,
) -> (String, Worth) {
    let name = match press {
        Press::Pit(pit) => pit.to_string(),
        Press::Answer(choice) => choice.letter().into(),
    };
    let worth = worth(value, mover, mover);
    let quickest = value.proof().is_some_and(|proof| proof.won) && top == Some(value);
    let key = if quickest { "analysis.quickestMove" } else { "analysis.move" };
    let words = Message::new(key).with("move", played).with("worth", names.naming(worth.words));
    (name, Worth { quickest, words, ..worth })
}

fn tree_move(listed: &Listed) -> TreeMove {
    TreeMove {
        turn: listed.turn,
        played: listed.played.to_string(),
        depth: listed.depth,
        first: listed.begins_line,
        lead: listed.lead.to_owned(),
        comment: listed.comment.to_owned(),
    }
}

fn final_worth(ending: Ending, side: Side) -> Worth {
    let (percent, words) = match ending.outcome {
        Outcome::Win(winner) => {
            (if winner == side { 100 } else { 0 }, Message::new("standing.won").with("player", winner))
        }
        Outcome::Draw => (50, Message::new("standing.drawn")),
    };
    Worth { percent, proved: true, quickest: false, words }
}

/// The mover's value, as it is for `side`.
fn worth(value: Value, mover: Side, side: Side) -> Worth {
    match value {
        Value::Proved(proof) => {
            let winner = if proof.won { mover } else { mover.opponent() };
            let words = Message::new("analysis.proved").with("player", winner).with("count", proof.turns);
            Worth { percent: if winner == side { 100 } else { 0 }, proved: true, quickest: false, words }
        }
        Value::Estimate(score) => {
            let percent = (100.0 * chance(if mover == side { score } else { -score }, CURVE) + 0.5) as u8;
            let percent = percent.clamp(1, 99);
            let words = Message::new("analysis.estimate").with("player", side).with("percent", percent);
            Worth { percent, proved: false, quickest: false, words }
        }
    }
}

fn opening(game: &Game) -> Option<Message> {
    let start = game.start();
    let is_usual = matches!(start.phase(), Phase::Opening { played: 0, .. })
        && start.halves() == Position::start(start.rules(), Side::South).halves();
    if !is_usual || game.turns_played() > 4 {
        return None;
    }

    let has_played_it = |side: &Side| {
        let pits = game.moves().map(Move::pit).filter(|pit| pit.side() == *side);
        pits.take(2).map(|pit| pit.place()).eq(KABAKIGI)
    };
    let side = Side::BOTH.into_iter().find(has_played_it)?;
    Some(Message::new("analysis.kabakigi").with("player", side))
}
