//! The items that a device keeps, as `docs/storage.md` describes them.

use super::format;
use crate::modes::{Mode, SingleGame, Streak};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const SETTINGS: &str = "settings";
pub const PROGRESS: &str = "progress";
pub const CURRENT: &str = "current";
pub const GAME: &str = "game.";

pub enum Item<T> {
    Missing,
    /// Damaged, or from a later release.
    Unreadable,
    Found(T),
}

impl<T> Item<T> {
    pub fn found(self) -> Option<T> {
        if let Item::Found(value) = self { Some(value) } else { None }
    }
}

/// Named JSON objects: the browser's, a backup's, or a test's.
pub trait Storage {
    fn names(&self) -> Vec<String>;

    fn read<T: DeserializeOwned>(&self, name: &str) -> Item<T>;

    /// Sets these fields of the item, and leaves its others. Gives whether it will outlast the visit.
    fn write(&mut self, name: &str, fields: &impl Serialize) -> bool;

    /// As [`Storage::write`], with the fields of the other's item. One that cannot be read is kept as it is.
    fn copy(&mut self, name: &str, from: &Self) -> bool;

    fn erase(&mut self, name: &str);

    fn keys(&self) -> Vec<String> {
        self.names().iter().filter_map(|name| name.strip_prefix(GAME)).map(str::to_owned).collect()
    }

    fn game(&self, key: &str) -> Item<StoredGame> {
        self.read(&[GAME, key].concat())
    }

    /// The game under this key, if it can be read and played.
    fn load(&self, key: &str) -> Option<(StoredGame, Mode)> {
        let stored = self.game(key).found()?;
        format::read(&stored.text).map(|games| (stored, games))
    }

    /// Gives the item's revision, and whether it will outlast the visit.
    fn put(&mut self, key: &str, games: &Mode, changed: f64) -> (u32, bool) {
        let stored = StoredGame {
            text: format::write(games),
            over: games.games().iter().all(SingleGame::is_over),
            changed,
            id: games.game().and_then(|game| game.opponent().game_name()).map(str::to_owned),
            revision: self.game(key).found().map_or(0, |it| it.revision).wrapping_add(1),
        };
        (stored.revision, self.write(&[GAME, key].concat(), &stored))
    }

    fn remove(&mut self, key: &str) {
        self.erase(&[GAME, key].concat());
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(default)]
pub struct StoredGame {
    pub text: String,
    pub over: bool,
    /// When, in milliseconds since 1970.
    pub changed: f64,
    /// The name of a game by link.
    pub id: Option<String>,
    /// One more at each write, so that a tab can tell when another has written at the same time.
    pub revision: u32,
}

/// A game to come back to, as a tab last had it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(default)]
pub struct Bookmark {
    pub key: String,
    pub text: String,
    /// Whether it was stored under its key. If so, it may be further on there by now.
    pub shelved: bool,
    /// Whether it is only being looked at, and must not take the place of what is under its key.
    pub behind: bool,
}

/// The settings that follow from play. The page keeps the player's preferences in the same item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// The one last played against.
    pub level: Option<u8>,
    pub streak: Option<Streak>,
    /// When, in milliseconds since 1970.
    pub backed_up: Option<f64>,
    /// The games finished since then.
    pub finished: u32,
    /// Whether the player has been told that this browser may erase the games.
    pub warned: bool,
}
