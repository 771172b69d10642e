//! What is done on the board outside real games. None of it is stored as a game.

mod analysis;
mod drill;
mod editor;
mod exercise;
mod slips;

pub use editor::Edit;
pub use slips::{Case, Slip};

use super::view::PracticeView;
use super::{Done, Message, Player, Seating, Seeds, Session, View};
use crate::record::{Game, Puzzle};
use crate::rules::{Pit, Side};
use analysis::Analysis;
use drill::Drill;
use editor::Editor;
use exercise::Exercise;

#[derive(Clone, Debug)]
pub enum Activity {
    /// *Gukanga*, from a view's bookmark or else from its first round.
    Drill(String),
    /// A step of a lesson or a puzzle, as its line of text.
    Exercise(String),
    /// Of the position that is shown.
    Analysis,
    /// From a view's bookmark, or else from the position that is shown.
    Editor(String),
}

#[derive(Clone, Debug)]
pub enum Act {
    /// Sow the drill's turn.
    Show,
    /// Say whether it was honest.
    Call(bool),
    Next,
    /// Play an exercise's solution.
    Reveal,
    Advance,
    Edit(Edit),
}

impl Act {
    pub(super) fn named(action: &str) -> Option<Act> {
        Some(match action {
            "show" => Act::Show,
            "honest" => Act::Call(true),
            "cheat" => Act::Call(false),
            "nextRound" => Act::Next,
            "reveal" => Act::Reveal,
            _ => Act::Edit(Edit::named(action)?),
        })
    }
}

#[derive(Clone, Debug)]
pub(super) enum Practice {
    Drill(Drill),
    Exercise(Exercise),
    Analysis(Analysis),
    Editor(Editor),
}

impl Practice {
    /// The seeds to show, where they may be such as no game could hold.
    pub(super) fn seeds(&self) -> Option<Seeds> {
        match self {
            Practice::Drill(drill) => Some(drill.seeds()),
            Practice::Editor(editor) => Some(editor.seeds),
            _ => None,
        }
    }
}

impl Session {
    pub(super) fn practise(&mut self, activity: Activity) -> Result<(), Message> {
        let (mut position, mut seating, mut seat) = (*self.position(), Seating::default(), self.seat);
        let practice = match activity {
            Activity::Analysis | Activity::Editor(_) if !self.allows_engine() => {
                return Err(Message::new("refusal.noEngine"));
            }
            Activity::Analysis => Practice::Analysis(Analysis::default()),
            Activity::Editor(bookmark) => Practice::Editor(Editor::resume(&position, &bookmark)),
            Activity::Drill(bookmark) => {
                let drill = Drill::resume(&bookmark, &mut self.device.random);
                (position, seat) = (drill.case.position, Side::South);
                Practice::Drill(drill)
            }
            Activity::Exercise(text) => {
                let puzzle = Puzzle::parse(&text).ok_or(Message::new("refusal.download"))?;
                (position, seat) = (*puzzle.line.start(), Side::South);
                seating = Seating::against(seat, Player::Script);
                Practice::Exercise(Exercise::new(puzzle))
            }
        };
        let session = Session::of(Game::new(position).into(), seating.into());
        self.replace(Session { practice: Some(practice), seat, ..session });
        self.take_edit();
        Ok(())
    }

    pub(super) fn act(&mut self, act: Act) -> Done {
        match (&mut self.practice, act) {
            (Some(Practice::Drill(drill)), act) => {
                let stretch = drill.act(&act, &mut self.device.random);
                self.record.game = Game::new(drill.case.position);
                return Ok(stretch);
            }
            (Some(Practice::Editor(editor)), Act::Edit(edit)) => {
                editor.change(edit)?;
                self.take_edit();
            }
            (_, Act::Reveal) => self.reveal(),
            (_, Act::Advance) => return self.advance_exercise(),
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn practice_takes_moves(&self) -> bool {
        match &self.practice {
            None | Some(Practice::Analysis(_)) => true,
            Some(Practice::Exercise(exercise)) => exercise.takes_moves(self.game()),
            Some(Practice::Drill(_) | Practice::Editor(_)) => false,
        }
    }

    /// Whether turns can be taken back and looked at again.
    pub(super) fn practice_has_history(&self) -> bool {
        matches!(self.practice, None | Some(Practice::Analysis(_)))
    }

    /// The pit that is being filled in, or in which the drill's slip was made.
    pub(crate) fn spotlight(&self) -> Option<Pit> {
        match self.practice.as_ref()? {
            Practice::Drill(drill) => drill.spotlight(),
            Practice::Editor(editor) => Some(editor.at),
            _ => None,
        }
    }

    /// Whether pointing at a pit may show its lap, which is drawn from the game's position.
    pub(crate) fn shows_position(&self) -> bool {
        self.practice.as_ref().and_then(Practice::seeds).is_none()
    }

    pub(super) fn show_practice(&self, view: &mut View, moving: bool) {
        let Some(practice) = &self.practice else { return };
        view.offers.clear();
        let shown: PracticeView = match practice {
            Practice::Drill(drill) => drill.show(view, moving),
            Practice::Exercise(exercise) => exercise.show(view, self.game(), moving),
            Practice::Analysis(analysis) => self.show_analysis(analysis, view),
            Practice::Editor(editor) => editor.show(view),
        };
        view.practice = Some(shown);
    }
}
