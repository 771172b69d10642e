//! The view of analysis: the verdicts, the chances and the tree.

use super::Motion;
use super::data::{ModeView, State, View};
use crate::assist::Press;
use crate::engine::Value;
use crate::engine::study::{CURVE, chance};
use crate::message::Message;
use crate::modes::{Analysis, Mode};
use crate::record::{Game, Node};
use crate::rules::{Move, Phase, Place, Position, Side};
use serde::Serialize;

/// *Kabakigi*, as we read it: the fifth inner pit from a player's right, and then their leftmost.
const KABAKIGI: [Place; 2] = [Place::new(12), Place::new(15)];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    /// For each pit or answer that can be pressed, by its name.
    pub verdicts: Vec<(String, Worth)>,
    /// The position's, for the near player.
    pub worth: Option<Worth>,
    pub working: bool,
    /// The traditional opening that has been played.
    pub opening: Option<Message>,
    pub moves: Vec<TreeMove>,
    /// The one among them that led to the board.
    pub current: Option<usize>,
    /// On the position that is shown.
    pub comment: String,
    pub in_variation: bool,
    /// Whether there is nothing to save.
    pub saved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Worth {
    /// The chance of winning. It is 0 or 100 only if it is proved.
    pub percent: u8,
    pub proved: bool,
    pub words: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct TreeMove {
    pub turn: usize,
    pub played: String,
    /// 0 in the main line.
    pub depth: usize,
    /// Whether it begins a line.
    pub first: bool,
    pub comment: String,
}

pub fn fill(view: &mut View, analysis: &Analysis) {
    (view.can_undo, view.can_redo) = (analysis.can_undo(), analysis.can_redo());
    view.can_hint = matches!(view.state, State::Move | State::Choice);
    (view.bookmark, view.mode) = (Some(analysis.bookmark()), ModeView::Analysis);
    // The tree shows the last turn, and needs the room.
    if view.state == State::Move && analysis.hint().pit(analysis.play()).is_none() {
        view.notes.clear();
    }
}

/// While seeds are moving there are no verdicts, since those are of a board that is not yet shown.
pub fn analysis(mode: &Mode, motion: Option<Motion>) -> Option<AnalysisView> {
    let Mode::Analysis(analysis) = mode else { return None };
    let (line, node, so_far) = (analysis.tree().line(), analysis.node(), analysis.so_far());
    let mover = analysis.play().position().mover();
    let mut best = analysis.verdicts().best(so_far.as_ref());
    best.retain(|_| motion.is_none());
    let verdict = |&(press, played, value): &(Press, &Move, Value)| {
        let name = match press {
            Press::Pit(pit) => pit.to_string(),
            Press::Answer(choice) => choice.letter().into(),
        };
        let Worth { words, percent, proved } = worth(value, mover, mover);
        (
            name,
            Worth {
                percent,
                proved,
                words: Message::new("analysis.move").with("move", played).with("worth", words),
            },
        )
    };
    let item = |node: &Node| {
        let (inner, before) = line.inner(&node.path);
        TreeMove {
            turn: before + node.turns,
            played: inner.game().turns()[node.turns - 1].0.to_string(),
            depth: node.path.len(),
            first: node.turns == 1,
            comment: line.comment_at(node),
        }
    };
    let nodes = line.nodes();
    Some(AnalysisView {
        verdicts: best.iter().map(verdict).collect(),
        worth: Value::of_choice(best.iter().map(|it| it.2)).map(|value| worth(value, mover, analysis.near())),
        working: analysis.verdicts().work(so_far.as_ref()).is_some(),
        opening: opening(analysis.play().game()),
        moves: nodes.iter().map(item).collect(),
        current: nodes.iter().position(|it| *it == node),
        comment: line.comment_at(&node),
        in_variation: !node.path.is_empty(),
        saved: analysis.is_saved(),
    })
}

/// The mover's value, as it is for `side`.
fn worth(value: Value, mover: Side, side: Side) -> Worth {
    match value {
        Value::Proved(proof) => {
            let winner = if proof.won { mover } else { mover.opponent() };
            let words = Message::new("analysis.proved").with("player", winner).with("count", proof.turns);
            Worth { percent: if winner == side { 100 } else { 0 }, proved: true, words }
        }
        Value::Estimate(score) => {
            let percent = (100.0 * chance(if mover == side { score } else { -score }, CURVE) + 0.5) as u8;
            let percent = percent.clamp(1, 99);
            let words = Message::new("analysis.estimate").with("player", side).with("percent", percent);
            Worth { percent, proved: false, words }
        }
    }
}

fn opening(game: &Game) -> Option<Message> {
    let start = game.start();
    let is_usual = matches!(start.phase(), Phase::Opening { played: 0, .. })
        && start.halves() == Position::start(start.rules(), Side::South).halves();
    let played = |side: &Side| {
        game.moves().filter(|it| it.pit().side() == *side).take(2).map(|it| it.pit().place()).eq(KABAKIGI)
    };
    let side = Side::BOTH.into_iter().find(played).filter(|_| is_usual && game.turns_played() <= 4)?;
    Some(Message::new("analysis.kabakigi").with("player", side))
}
