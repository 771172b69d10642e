//! The buttons under the status line, other than the answers to a choice.

use super::Moment;
use super::data::State;
use crate::message::{Message, Value};
use crate::modes::Command;
use serde::Serialize;

/// A phone has room for this many buttons.
pub(super) const MOST_OFFERS: usize = 2;

/// A question, a result and a replay each have buttons of their own.
pub(super) fn has_room_for_asides(moment: &Moment, state: State) -> bool {
    let is_replay = moment.motion.is_some_and(|motion| motion.is_replay);
    !is_replay && !matches!(state, State::Choice | State::Over)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Emphasis {
    Primary,
    Plain,
    Quiet,
    /// A cross, with its words for a screen reader.
    Close,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Offer {
    /// The button's `data-action`, by which the page presses it.
    pub action: &'static str,
    pub label: Message,
    pub weight: Emphasis,
    /// With none, the page opens the screen that `action` names.
    #[serde(skip)]
    pub command: Option<Command>,
}

impl Offer {
    /// A button that sends this command. `label` is a key in the catalogue.
    pub(super) fn new(action: &'static str, label: &'static str, command: Command) -> Offer {
        Offer { command: Some(command), ..Offer::screen(action, label) }
    }

    /// A button that opens the screen with this name.
    pub(super) fn screen(name: &'static str, label: &'static str) -> Offer {
        Offer { action: name, label: Message::new(label), weight: Emphasis::Plain, command: None }
    }

    pub(super) fn primary(self) -> Offer {
        Offer { weight: Emphasis::Primary, ..self }
    }

    pub(super) fn quiet(self) -> Offer {
        Offer { weight: Emphasis::Quiet, ..self }
    }

    pub(super) fn cross(self) -> Offer {
        Offer { weight: Emphasis::Close, ..self }
    }

    /// Fills a placeholder in the label.
    pub(super) fn with(self, name: &'static str, value: impl Into<Value>) -> Offer {
        Offer { label: self.label.with(name, value), ..self }
    }
}
