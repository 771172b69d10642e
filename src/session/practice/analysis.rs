//! Free play for both sides, with the engine's best lines.

use super::Practice;
use crate::engine::study::{CURVE, Line, chance};
use crate::engine::{WIN, is_forced};
use crate::rules::Position;
use crate::session::offers::Offer;
use crate::session::view::PracticeView;
use crate::session::{Message, Session, State, View};

/// The last position analysed, and its lines.
#[derive(Clone, Debug, Default)]
pub struct Analysis(Option<(Position, Vec<Line>)>);

impl Analysis {
    fn lines(&self, position: &Position) -> Option<&[Line]> {
        self.0.as_ref().filter(|(analysed, _)| analysed == position).map(|(_, lines)| &lines[..])
    }
}

impl Session {
    pub(in crate::session) fn wants_lines(&self) -> bool {
        matches!(&self.practice, Some(Practice::Analysis(it)) if it.lines(self.position()).is_none())
    }

    pub(in crate::session) fn take_lines(&mut self, lines: Vec<Line>) {
        self.practice = Some(Practice::Analysis(Analysis(Some((*self.position(), lines)))));
        self.renew_ticket();
    }

    pub(super) fn show_analysis(&self, analysis: &Analysis, view: &mut View) -> PracticeView {
        if view.state == State::Move {
            view.offers =
                vec![Offer::new("playHere", "action.playHere"), Offer::new("sharePosition", "share.title")];
        }
        let mover = self.position().mover();
        let worth = |score: i32| match is_forced(score) {
            true => Message::new("analysis.wins")
                .with("player", if score > 0 { mover } else { mover.opponent() })
                .with("count", (WIN - score.abs() + 1) as usize / 2),
            false => Message::new("analysis.chance")
                .with("percent", ((chance(score, CURVE) * 100.0 + 0.5) as u8).clamp(1, 99)),
        };
        let line = |line: &Line| (worth(line.score), line.moves.iter().map(ToString::to_string).collect());
        let lines = analysis.lines(self.position()).unwrap_or_default().iter().map(line).collect();
        PracticeView { kind: "analysis", lines, ..PracticeView::default() }
    }
}
