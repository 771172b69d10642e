//! News that is not part of the game.

use crate::message::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Notice {
    pub message: Message,
    pub error: bool,
    /// A button beside it, and its words.
    pub remedy: Option<(Remedy, Message)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Remedy {
    BackUp,
    /// Open the damaged link as far as it goes.
    Salvage,
    ChangeSeats,
}

impl Notice {
    pub(crate) fn news(message: Message) -> Notice {
        Notice { message, error: false, remedy: None }
    }

    pub(crate) fn error(message: Message) -> Notice {
        Notice { message, error: true, remedy: None }
    }

    pub(crate) fn with_remedy(self, remedy: Remedy, label: Message) -> Notice {
        Notice { remedy: Some((remedy, label)), ..self }
    }

    /// The reminder that comes with the end of a game must not give that end away.
    pub(crate) fn waits_for_the_seeds(&self) -> bool {
        matches!(self.remedy, Some((Remedy::BackUp, _)))
    }
}
