//! The computer player. The clock and the seed are passed in, so that any search can be repeated.

pub mod book;
mod budget;
mod evaluation;
pub mod features;
mod haul;
mod job;
mod levels;
mod player;
mod root;
mod score;
mod search;
mod sight;
pub mod study;
mod table;
mod trap;

pub use evaluation::{Evaluation, SEED_VALUE, Weights};
pub use haul::{Columns, Haul};
pub use job::Job;
pub use levels::Level;
pub use player::{DEEPEST, Request, Verdict, best};
pub use score::{FORCED, WIN, is_forced};
