//! Marks code that a first visit runs only after opening a screen, so that the build can move it to the site's second download.
//!
//! The page fetches that before it opens a screen or looks at a stored game. Only what those lead to may be marked.

use serde::{Deserialize, Deserializer};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the second download has yet to come.
pub(crate) static IS_MISSING: AtomicBool = AtomicBool::new(false);

/// The build knows this function by its name. See `scripts/lib/split.js`.
#[inline(never)]
pub(crate) fn later<T>(run: impl FnOnce() -> T) -> T {
    run()
}

/// For a part of a command that only a screen sends.
pub(crate) fn read<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    later(|| T::deserialize(from))
}

/// For what another tab can bring about at any time.
pub(crate) fn if_here<T>(run: impl FnOnce() -> Option<T>) -> Option<T> {
    if IS_MISSING.load(Ordering::Relaxed) { None } else { later(run) }
}
