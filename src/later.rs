//! Marks code that a first visit does not run, so that the build can move it out of the site's first download.
//!
//! The page fetches the *later* part before it opens a screen or looks at a stored game, and the *live* part before it
//! makes, joins or reads a live game. Only what those lead to may be marked. The build knows the marks by their names:
//! see `scripts/lib/split.js`.

use serde::{Deserialize, Deserializer};
use std::sync::atomic::{AtomicU8, Ordering};

/// How many parts have yet to come. The live one is the last.
pub(crate) static MISSING_PARTS: AtomicU8 = AtomicU8::new(0);

#[inline(never)]
pub(crate) fn later<T>(run: impl FnOnce() -> T) -> T {
    run()
}

#[inline(never)]
pub(crate) fn when_live<T>(run: impl FnOnce() -> T) -> T {
    run()
}

/// For a part of a command that only a screen sends.
pub(crate) fn read<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    later(|| T::deserialize(from))
}

/// For what another tab can bring about at any time.
pub(crate) fn if_here<T>(run: impl FnOnce() -> Option<T>) -> Option<T> {
    if MISSING_PARTS.load(Ordering::Relaxed) > 1 { None } else { later(run) }
}

pub(crate) fn if_live_is_here<T>(run: impl FnOnce() -> Option<T>) -> Option<T> {
    if MISSING_PARTS.load(Ordering::Relaxed) > 0 { None } else { when_live(run) }
}
