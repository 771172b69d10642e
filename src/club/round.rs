//! One round: who sits where, and what they scored.

use super::score::{Points, Score};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// A player's place in the list. Nobody is ever taken off it.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type PlayerId = usize;

/// Both are counted from 0. Unlike a table's number, its slot never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableId {
    pub round: usize,
    pub slot: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub number: usize,
    /// The first begins the first game.
    pub players: [PlayerId; 2],
    /// Which of the two begins a deciding game. The lots are drawn with the pairings, so that no undo draws them again.
    pub lot: usize,
    #[serde(skip)]
    pub score: Option<Score>,
    /// Who won the deciding game.
    #[serde(skip)]
    pub decided_for: Option<PlayerId>,
}

impl Table {
    pub fn new(number: usize, players: [PlayerId; 2], lot: usize) -> Table {
        Table { number, players, lot, score: None, decided_for: None }
    }

    pub fn opponent(&self, player: PlayerId) -> Option<PlayerId> {
        let seat = self.players.iter().position(|&it| it == player)?;
        Some(self.players[1 - seat])
    }

    /// With any deciding game.
    pub fn points(&self, player: PlayerId) -> Points {
        let seat = self.players.iter().position(|&it| it == player);
        let scored = self.score.zip(seat).map_or(Points::default(), |(score, seat)| score.points()[seat]);
        if self.decided_for == Some(player) { scored + Points::GAME } else { scored }
    }

    pub fn winner(&self) -> Option<PlayerId> {
        let [first, second] = self.players;
        match self.points(first).cmp(&self.points(second)) {
            Ordering::Greater => Some(first),
            Ordering::Less => Some(second),
            Ordering::Equal => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Table(Table),
    Bye(PlayerId),
    /// A place in the bracket that nobody has reached.
    Empty,
}

impl Slot {
    pub fn players(&self) -> &[PlayerId] {
        match self {
            Slot::Table(table) => &table.players,
            Slot::Bye(player) => std::slice::from_ref(player),
            Slot::Empty => &[],
        }
    }

    pub(super) fn players_mut(&mut self) -> &mut [PlayerId] {
        match self {
            Slot::Table(table) => &mut table.players,
            Slot::Bye(player) => std::slice::from_mut(player),
            Slot::Empty => &mut [],
        }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Slot::Table(table) = self { Some(table) } else { None }
    }

    /// Who goes on, in a knockout.
    pub fn winner(&self) -> Option<PlayerId> {
        match self {
            Slot::Table(table) => table.winner(),
            Slot::Bye(player) => Some(*player),
            Slot::Empty => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// In a knockout, the winners of each two that stand together meet next.
    pub slots: Vec<Slot>,
    /// Those who asked to sit it out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resting: Vec<PlayerId>,
}

impl Round {
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.slots.iter().filter_map(Slot::table)
    }

    /// Each table and its slot.
    pub fn slotted_tables(&self) -> impl Iterator<Item = (usize, &Table)> {
        self.slots.iter().enumerate().filter_map(|(slot, it)| Some((slot, it.table()?)))
    }

    pub fn byes(&self) -> impl Iterator<Item = PlayerId> {
        self.slots.iter().filter_map(|slot| if let Slot::Bye(player) = slot { Some(*player) } else { None })
    }

    pub fn slot_of(&self, player: PlayerId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.players().contains(&player))
    }

    /// Whether the player can still change places, since they have no result.
    pub fn is_free(&self, player: PlayerId) -> bool {
        self.slot_of(player).and_then(Slot::table).is_none_or(|table| table.score.is_none())
    }

    pub fn has_results(&self) -> bool {
        self.tables().any(|table| table.score.is_some())
    }
}
