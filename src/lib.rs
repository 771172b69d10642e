//! Igisoro, Rwanda's four-row mancala.
//!
//! A [`Position`] lists its legal moves whole, and a [`Turn`] plays one step by step.
//!
//! ```
//! use igisoro::{Position, Rules, Side};
//!
//! let mut position = Position::start(Rules::IGISORO, Side::South);
//! while let Some((_played, after)) = position.moves().pop() {
//!     position = after;
//! }
//! assert!(position.outcome().is_some());
//! ```
//!
//! # Layers
//!
//! Each uses only those above it. What is hidden from this documentation serves the project's own page, command
//! line and tests, and may change in any release.
//!
//! | layer | job |
//! | --- | --- |
//! | `rules` | pits, positions, the turn, notation |
//! | `engine` | the computer player: search, evaluation, levels, the opening book |
//! | `record` | a whole game, and its link |
//! | `session` | what may happen next: commands in, a view out |
//! | `scene` | where every seed is at each moment |
//! | `web` | wasm only: the JavaScript API and the canvas painter |

#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod record;
mod rules;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod session;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

pub use rules::{
    Choice, Event, Move, MoveError, Outcome, Pit, Position, PositionError, Question, Rules, RulesError, Side,
    Stop, Turn, perft,
};
#[doc(hidden)]
pub use rules::{DEEPEST_PERFT, Direction};
