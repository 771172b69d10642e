//! What `club.html` shows, as plain data.

mod bracket;
mod desk;
mod entrant;
mod form;
mod phones;
mod player;
mod round;
mod standings;

pub use desk::{ClubView, club};
pub use entrant::{EntrantView, entrant};
pub use form::{FormView, ShelfView, form, shelf};
pub use phones::followed_game;
pub use player::{PlayerDetails, player};
pub use round::{TableChoices, table_choices};
pub use standings::csv;
