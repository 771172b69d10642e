//! What a player, or the engine, can ask for. The page cannot name the commands that are skipped: they come only from
//! a button that the view offers. The commands of one mode stand beside that mode.

use super::{
    ArrangeCommand, DrillCommand, Edit, ExerciseCommand, GameCommand, HomeAnswers, LiveCommand, Plan, Sequel,
    StudyCommand,
};
use crate::message::Message;
use crate::play::{Look, Step};
use crate::rules::{Choice, Move, Pit};
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// A tap on a pit.
    Lift(Pit),
    Answer(Choice),
    /// A pit, a whole move or an answer, as it was typed.
    Type(String),
    /// Take back a half-made turn, or else a person's last turn and any reply.
    Undo,
    Redo,
    Look(Look),
    /// Sow the turn that led to the board again, lap by lap.
    Replay,
    /// Pause or step that replay.
    #[serde(skip)]
    Steer(Steering),
    Hint,
    TurnBoard,
    /// Take the step that the view's pause has waited for.
    Advance,
    /// The engine's answer to the [`super::Task`] with this ticket.
    Reply {
        ticket: u32,
        answer: String,
    },

    Game(GameCommand),
    Live(LiveCommand),
    /// Go to this one of several boards.
    Visit(usize),
    #[serde(skip)]
    NextBoard,
    Exercise(ExerciseCommand),
    #[serde(skip)]
    Drill(DrillCommand),
    SetUp(Edit),
    Arrange(ArrangeCommand),
    /// Give the arrangement that is on the board to the game.
    #[serde(skip)]
    Arranged,
    Study(StudyCommand),

    Start(Box<Plan>),
    Next(Sequel),
    /// Set the game aside for practice.
    Practise(Activity),
    #[serde(skip)]
    DeclineLessons,
    /// Make these the device's home rules.
    KeepRules(HomeAnswers),
    /// Go back to the game that was set aside.
    Leave,
}

impl Command {
    /// Whether it is a step of a turn.
    pub(crate) fn is_step(&self) -> bool {
        matches!(self, Command::Lift(_) | Command::Answer(_) | Command::Type(_))
    }

    /// Whether a person meant it for the very position that they saw.
    pub(crate) fn is_about_the_position(&self) -> bool {
        self.is_step()
            || matches!(self, Command::Undo | Command::Redo | Command::Game(_))
            || matches!(
                self,
                Command::Study(StudyCommand::Go(_) | StudyCommand::Prune | StudyCommand::Promote)
            )
    }

    /// Whether it comes from the engine or a timer, and not from a person.
    pub(crate) fn is_automatic(&self) -> bool {
        matches!(self, Command::Reply { .. } | Command::Advance)
    }

    /// Whether seeds that are moving may go on, unless it brings a turn of its own.
    pub(crate) fn leaves_seeds_alone(&self) -> bool {
        matches!(
            self,
            Command::TurnBoard
                | Command::Hint
                | Command::DeclineLessons
                | Command::Reply { .. }
                | Command::Look(Look::Stop)
                | Command::Live(LiveCommand::Say(_))
                | Command::Game(GameCommand::Pause | GameCommand::Sent)
        )
    }

    /// The step of a turn that it asks for. Any other command is refused.
    pub(super) fn into_step(self) -> Result<Step, Message> {
        match self {
            Command::Lift(pit) => Ok(Step::Begin(Move::new(pit))),
            Command::Answer(choice) => Ok(Step::Answer(choice)),
            Command::Type(text) => Ok(Step::read(&text)?),
            _ => Err(Message::unavailable()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// Pause, or go on.
    Pause,
    LapBack,
    LapOn,
}

/// Each takes the bookmark that an earlier view gave, and goes on from there. With an empty one it begins afresh.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    /// The file of lessons, and a lesson's name or a bookmark.
    Lessons(String, String),
    /// The file of puzzles, and a bookmark.
    Puzzles(String, String),
    Drill(String),
    SetUp(String),
    /// The seeds of the person who is to lay them out.
    Arranging(String),
    Analysis(String),
    Review(String),
}
