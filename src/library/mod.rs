//! Saved games, without a canvas: how they are written and stored, and what happens when another copy of one arrives.

mod backup;
mod format;
mod import;
mod index;
mod links;
mod meeting;
mod overview;
mod storage;
mod tab;

pub use backup::{Restored, restore};
pub use format::{export, read, write};
pub use import::{Contents, Import, Imported};
pub use links::{Sharing, link};
pub use meeting::meet;
pub use overview::{Rung, ladder, live_games};
pub use storage::{Bookmark, Item, Settings, Storage, StoredGame};

pub(crate) use format::{import, substance};
pub(crate) use links::{Arrival, address, by_name, receive};
pub(crate) use overview::{awaiting_move, hear};
pub(crate) use storage::{CURRENT, PROGRESS, SETTINGS};
pub(crate) use tab::{Saving, Tab};
