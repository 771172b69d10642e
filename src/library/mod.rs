//! The games and settings that a device keeps, and what happens when another copy of a game arrives.

pub mod arrival;
mod backup;
mod contents;
mod export;
mod import;
mod index;
mod links;
mod meeting;
mod notice;
mod overview;
mod receiving;
pub mod series;
pub mod settings;
mod slot;
mod storage;
pub(crate) mod studying;

pub use backup::{Restore, Restored};
pub use contents::{Contents, Source};
pub use export::export;
pub use import::{Import, Imported};
pub use links::{Sharing, in_language, link};
pub use notice::{Notice, Remedy};
pub use overview::{Rung, ladder};
pub use receiving::seats_to_choose;
pub use slot::Bookmark;
pub use storage::{CLUB, ENTRANT, GameItem, Item, Loaded, Storage};

pub(crate) use links::{address, is_address_for_others};
use overview::by_name;
pub(crate) use overview::{games_by_link, live_games};
pub(crate) use slot::{Cause, Follow, Saving, Slot};
