//! What the page tells a live game about its relays.

use crate::live::Keys;
use serde::{Deserialize, Serialize};

/// What the page brings to a new live game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Hosting {
    pub keys: Keys,
    pub secret: String,
    pub relays: Vec<String>,
}

/// How the relays of a match answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reach {
    #[default]
    Connecting,
    Connected,
    Offline,
    /// The relays refuse the player's events for their time.
    WrongClock,
}
