//! A whole game, as a link and as a record.

mod encoding;
mod error;
mod fields;
mod game;
mod link;
mod percent;
mod puzzle;
mod reader;
mod result;
mod series;
mod sheet;
mod tokens;

pub use error::{Fault, RecordError};
pub use game::{Game, Kinship};
pub use link::{Link, LinkError};
pub use puzzle::{Goal, Puzzle};
pub use reader::{LARGEST_FILE, Reader};
pub use series::Series;
pub use sheet::Record;

pub(crate) use fields::Fields;
pub(crate) use game::MOST_TURNS;
pub(crate) use link::LONGEST_LINK;
pub(crate) use series::MOST_POINTS;
pub(crate) use sheet::NAME_TAGS;
