//! What the project's own page calls. Internal: it may change in any release.
//!
//! Its type declarations are generated from the Rust types, and a value that is not of its type throws.

mod canvas;
mod import;
mod live;
mod table;

pub use canvas::Canvas;
pub use table::Table;

use super::{from_js, storage};

/// It is a third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
