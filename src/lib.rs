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
//! What is hidden from this documentation serves the project's own page, command
//! line and tests, and may change in any release.

#[doc(hidden)]
pub mod assist;
mod boundary;
#[cfg(feature = "club")]
#[doc(hidden)]
pub mod club;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod live;
#[doc(hidden)]
pub mod matches;
#[doc(hidden)]
pub mod message;
#[doc(hidden)]
pub mod modes;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod record;
mod rules;
#[doc(hidden)]
pub mod saved;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

#[doc(hidden)]
pub use rules::{Arrangement, BySide, DEEPEST_PERFT, Direction};
pub use rules::{
    Choice, Event, Move, MoveError, Outcome, Pit, Position, PositionError, Question, Rules, RulesError, Side,
    Stop, Turn, perft,
};
