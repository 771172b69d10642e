//! The computer player. The clock and the seed are passed in, so that any search can be repeated.

mod blind_spots;
pub mod book;
mod budget;
mod evaluation;
pub mod features;
mod job;
mod levels;
mod player;
mod request;
mod root;
mod score;
mod search;
pub mod study;
mod transposition_table;
mod trap;

pub use evaluation::{Evaluation, SEED_VALUE, Weights};
pub use job::Job;
pub use levels::Level;
pub use player::best;
pub use request::{DEEPEST, Request, Verdict};
pub use score::{FORCED, WIN, is_forced};
