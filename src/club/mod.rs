//! A club's tournament, for `club.html`. `docs/club.md` describes it.
//!
//! A [`Tournament`] is its terms and a list of changes, from which its [`State`] follows. The [`Desk`] is the
//! organiser's page, and an [`Entrant`] is a player's phone.

mod change;
mod desk;
mod list;
mod name;
mod pairing;
pub mod phones;
mod request;
mod round;
mod score;
mod sheet;
mod shelf;
mod standings;
mod state;
mod terms;
mod tournament;
pub mod view;

pub use change::{Change, Presence, Timer};
pub use desk::{Desk, Form};
pub use list::{LARGEST_LIST, Listing, MOST_PLAYERS, Names, read_columns, read_list};
pub use phones::Entrant;
pub use request::Request;
pub use round::{PlayerId, Round, Slot, Table, TableId};
pub use score::{Points, Score};
pub use standings::{Standing, standings};
pub use state::{Player, State};
pub use terms::{Format, Terms};
pub use tournament::{LARGEST_FILE, Tournament};
