//! The buttons under the status line, other than the answers to a choice.

use crate::message::Message;
use crate::modes::{Command, DrillCommand, ExerciseCommand, GameCommand, LiveCommand, Sequel};
use crate::play::Look;
use crate::rules::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Again,
    Suggestion,
    Friend,
    PlayOn,
    Latest,
    Pause,
    TakeBack,
    Insist,
    Draw,
    Glance,
    GlanceSouth,
    GlanceNorth,
    NextBoard,
    Next,
    Show,
    Honest,
    Cheat,
    NextRound,
    DeclineLessons,
    Grant,
    Arranged,
    // The page opens a screen for each of these.
    Arrange,
    Send,
    Invite,
    Say,
    Claim,
    ByLink,
    Help,
    Lessons,
    Review,
    Analysis,
    PlayHere,
    SharePosition,
}

impl Action {
    pub(crate) fn command(self) -> Option<Command> {
        Some(match self {
            Action::Again => Command::Next(Sequel::Again),
            Action::Suggestion => Command::Next(Sequel::Suggested),
            Action::Friend => Command::Next(Sequel::WithFriend),
            Action::PlayOn => Command::Next(Sequel::PlayOn),
            Action::Latest => Command::Look(Look::At(usize::MAX)),
            Action::Pause => Command::Game(GameCommand::Pause),
            Action::TakeBack => Command::Undo,
            Action::Insist => Command::Game(GameCommand::Insist),
            Action::Draw => Command::Game(GameCommand::Draw),
            Action::Glance => Command::Game(GameCommand::Glance(None)),
            Action::GlanceSouth => Command::Game(GameCommand::Glance(Some(Side::South))),
            Action::GlanceNorth => Command::Game(GameCommand::Glance(Some(Side::North))),
            Action::NextBoard => Command::NextBoard,
            Action::Next => Command::Exercise(ExerciseCommand::Next),
            Action::Show => Command::Drill(DrillCommand::Sow),
            Action::Honest => Command::Drill(DrillCommand::Call(true)),
            Action::Cheat => Command::Drill(DrillCommand::Call(false)),
            Action::NextRound => Command::Drill(DrillCommand::NextRound),
            Action::Grant => Command::Live(LiveCommand::Grant),
            Action::DeclineLessons => Command::DeclineLessons,
            Action::Arranged => Command::Arranged,
            Action::Arrange
            | Action::Send
            | Action::Invite
            | Action::Say
            | Action::Claim
            | Action::ByLink
            | Action::Help
            | Action::Lessons
            | Action::Review
            | Action::Analysis
            | Action::PlayHere
            | Action::SharePosition => {
                return None;
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Weight {
    Primary,
    Plain,
    Quiet,
    /// A cross, with its words for a screen reader.
    Close,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Offer {
    pub action: Action,
    pub label: Message,
    pub weight: Weight,
}

impl Offer {
    pub(super) fn primary(action: Action, key: &'static str) -> Offer {
        Offer { action, label: Message::new(key), weight: Weight::Primary }
    }

    pub(super) fn plain(action: Action, key: &'static str) -> Offer {
        Offer { action, label: Message::new(key), weight: Weight::Plain }
    }

    pub(super) fn quiet(action: Action, key: &'static str) -> Offer {
        Offer { action, label: Message::new(key), weight: Weight::Quiet }
    }
}
