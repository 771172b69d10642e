//! Where everything is at each moment. The session changes at once; the scene then catches up.

mod damage;
mod frame;
mod geometry;
mod heap;
mod layout;
mod marks;
mod pace;
mod picture;
mod stage;
mod timeline;

pub use geometry::{Point, Rect};
pub use heap::{LOOKS, SEED_RADIUS, scatter};
pub use layout::Layout;
pub use pace::Speed;
pub use picture::{Hand, Mark, Picture, Seed};
pub use stage::{Sound, Stage};
