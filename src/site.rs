//! The site's wasm file: the library and nothing more.
//!
//! Cargo does no link-time optimisation for a target that is also an `rlib`, and that would cost the download 17 KB.

pub use igisoro::*;
