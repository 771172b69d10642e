//! What can be on the board. Each mode owns its state and takes its own commands, and a [`Session`] goes from one to
//! the next.

mod analysis;
mod arranging;
mod assisted_game;
mod collection;
mod command;
mod computer;
pub mod course;
mod device;
mod drafts;
mod drill;
mod exercise;
mod home_rules;
mod lessons;
mod marking;
mod mode;
mod plan;
mod progress;
mod puzzles;
mod review;
mod sequel;
mod session;
mod set_up;
mod several_boards;
mod slips;

pub use analysis::{Analysis, StudyCommand};
pub use arranging::{ArrangeCommand, Arranging};
pub use assisted_game::{AssistedGame, GameCommand, LiveCommand};
pub use collection::{Collection, Selection};
pub use command::{Activity, Command, Steering};
pub use device::{Device, LaterGame, Streak};
pub use drafts::Drafts;
pub use drill::{Drill, DrillCommand, DrillScore, DrillStep};
pub use exercise::{Exercise, ExerciseCommand};
pub use home_rules::{HomeAnswers, HomeRules};
pub use lessons::{LessonPlace, Lessons};
pub use mode::Mode;
pub use plan::{OpponentKind, Plan, Ways};
pub use progress::Progress;
pub use puzzles::PuzzleAttempt;
pub use review::{Card, CardKind, Review};
pub use sequel::Sequel;
pub use session::{Session, Task};
pub use set_up::{Edit, SetUp};
pub use several_boards::SeveralBoards;
pub use slips::{Case, Slip};

pub(crate) use analysis::{Change, Home};
pub(crate) use device::random_name;
pub(crate) use sequel::next_name;
