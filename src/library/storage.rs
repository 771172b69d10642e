//! The items that a device keeps, as `docs/storage.md` describes them.

use super::Bookmark;
use crate::saved::{SavedGame, Unreadable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const SETTINGS: &str = "settings";
pub const PROGRESS: &str = "progress";
pub const CURRENT: &str = "current";
pub const DRAFTS: &str = "drafts";
pub const TIME: &str = "time";
/// Before a game's key.
pub const GAME: &str = "game.";
pub const CLUB: &str = "club";
/// Before the name of the hall that a phone has joined.
pub const ENTRANT: &str = "entrant.";

pub enum Item<T> {
    Missing,
    Unreadable(Unreadable),
    Found(T),
}

impl<T> Item<T> {
    pub fn found(self) -> Option<T> {
        if let Item::Found(value) = self { Some(value) } else { None }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Item::Missing)
    }
}

/// The item that holds one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(default)]
pub struct GameItem {
    pub text: String,
    pub over: bool,
    /// When, in milliseconds since 1970.
    pub changed: f64,
    /// The name of a game with a friend who is far away.
    pub id: Option<String>,
    /// One more at each write, so that a tab can tell when another has written at the same time.
    pub revision: u32,
}

/// A stored game that has been read.
pub struct Loaded {
    pub key: String,
    pub item: GameItem,
    pub game: SavedGame,
}

/// What storing a game came to.
#[derive(Clone, Copy)]
pub struct Written {
    pub revision: u32,
    /// Whether it will outlast the visit.
    pub is_lasting: bool,
}

/// Named JSON objects: the browser's, a backup's, or a test's.
pub trait Storage {
    fn names(&self) -> Vec<String>;

    fn read<T: DeserializeOwned>(&self, name: &str) -> Item<T>;

    /// Sets these fields of the item, and leaves its others. Gives whether it will outlast the visit.
    fn write(&mut self, name: &str, fields: &impl Serialize) -> bool;

    /// As [`Storage::write`], with the fields of the other's item. An item that cannot be read is kept as it is.
    fn copy(&mut self, name: &str, from: &Self) -> bool;

    fn erase(&mut self, name: &str);

    /// The keys of the games.
    fn keys(&self) -> Vec<String> {
        self.names().iter().filter_map(|name| name.strip_prefix(GAME)).map(str::to_owned).collect()
    }

    fn game_item(&self, key: &str) -> Item<GameItem> {
        self.read(&[GAME, key].concat())
    }

    /// Each game's key and item, unless the item cannot be read.
    fn game_items(&self) -> impl Iterator<Item = (String, GameItem)> {
        self.keys().into_iter().filter_map(|key| {
            let item = self.game_item(&key).found()?;
            Some((key, item))
        })
    }

    fn load(&self, key: &str) -> Item<Loaded> {
        match self.game_item(key) {
            Item::Missing => Item::Missing,
            Item::Unreadable(why) => Item::Unreadable(why),
            Item::Found(item) => match SavedGame::read(&item.text) {
                Ok(game) => Item::Found(Loaded { key: key.to_owned(), item, game }),
                Err(why) => Item::Unreadable(why),
            },
        }
    }

    fn put(&mut self, key: &str, game: &SavedGame, changed: f64) -> Written {
        let revision = self.game_item(key).found().map_or(0, |item| item.revision).wrapping_add(1);
        let id = game.name().map(str::to_owned);
        let item = GameItem { text: game.text(), over: game.is_over(), changed, id, revision };
        Written { revision, is_lasting: self.write(&[GAME, key].concat(), &item) }
    }

    /// Whether the browser has erased everything. A player's own delete leaves `current`.
    fn is_wiped(&self) -> bool {
        self.read::<Bookmark>(CURRENT).is_missing()
    }

    fn remove(&mut self, key: &str) {
        self.erase(&[GAME, key].concat());
    }
}
