//! One step in a tournament's file. A pairing is kept as it was made, so a later release never pairs a round anew.

use super::round::{PlayerId, Round, TableId};
use super::score::Score;
use crate::game::Hosting;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    #[default]
    Playing,
    /// For the next round that is paired.
    Resting,
    Left,
}

/// The round's clock, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Timer {
    #[default]
    Off,
    /// Since 1970.
    Until(u32),
    /// With so many left.
    Paused(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Add(String),
    Rename(PlayerId, String),
    Presence(PlayerId, Presence),

    Pair(Round),
    /// In place of the last round, which has no result yet.
    PairAgain(Round),
    /// A table in the last round for two players who had none, and its lot.
    Seat([PlayerId; 2], usize),
    SwapPlayers([PlayerId; 2]),
    /// The numbers of the tables in these slots of the last round.
    SwapTables([usize; 2]),
    /// How many a Swiss has.
    Rounds(usize),
    Timer(Timer),

    Score(TableId, Option<Score>),
    Decide(TableId, PlayerId),
    /// One of those two, from the live match with this name.
    Reported(String, Box<Change>),

    /// Phones may join or, with nothing, no longer.
    Hosting(Option<Hosting>),
    /// The public key of a player's phone.
    Admit(PlayerId, String),
    TurnAway(String),

    /// What one press has asked for, so that one undo takes it back.
    Together(Vec<Change>),

    /// These two are kept too, so that the list only grows, and an earlier copy is known by being its beginning.
    Undo,
    Redo,
}
