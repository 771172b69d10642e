//! A whole game, and its link.

mod game;
mod link;
mod percent;

pub use game::Game;
pub use link::{Link, LinkError};

pub(crate) use link::{LONGEST_LINK, MOST_TURNS};
