//! Playing a tournament on phones, over the relays of live play.
//!
//! The organiser publishes a [`Bulletin`], and each phone its player's name. A table of two phones is a live match
//! between their keys, which the organiser's [`Referee`] watches.

mod bulletin;
mod entrant;
mod hall;
mod live_table;
mod referee;
mod watched;

pub use bulletin::{Bulletin, Row, TableNotice};
pub use entrant::Entrant;
pub use hall::Hall;
pub use live_table::LiveTable;
pub use referee::{Applicant, Referee};
pub use watched::Watched;
