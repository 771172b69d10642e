//! Records from files and pasted text, as they meet the stored games.

use super::index::{Index, Likeness};
use super::meeting::{Meeting, graft};
use super::{Bookmark, Loaded, Storage};
use crate::message::Message;
use crate::modes::{Device, random_name};
use crate::record::{Kinship, Record};
use crate::saved::{self, SavedGame};
use serde::Serialize;

/// What an import has done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Imported {
    /// The keys of the games that are new here.
    pub added: Vec<String>,
    /// How many games were brought up to date, and how many were here already.
    pub updated: usize,
    pub known: usize,
    /// The game to put on the board, if there was only one.
    pub only: Option<Bookmark>,
}

/// What became of one record.
struct Placed {
    bookmark: Bookmark,
    /// `false` if storage had no room for it.
    fits: bool,
}

pub struct Import {
    index: Index,
    done: Imported,
    /// In milliseconds since 1970.
    began: Option<f64>,
}

impl Import {
    pub fn new(storage: &impl Storage) -> Import {
        Import { index: Index::new(storage), done: Imported::default(), began: None }
    }

    /// Looks at one more stored game, which [`Import::add`] would otherwise do for all at once. `false` after the last.
    pub fn prepare(&mut self, storage: &impl Storage) -> bool {
        self.index.read_next(storage)
    }

    pub fn done(&self) -> &Imported {
        &self.done
    }

    /// An error means that storage has no room for the record, and that it is not counted.
    pub fn add(
        &mut self,
        record: Record,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Result<(), Message> {
        while self.prepare(storage) {}

        let copy = SavedGame::from(saved::imported(record));
        let count = self.done.added.len() + self.done.updated + self.done.known;
        // Each game is a little older than the one before, so that the list has them in the file's order.
        let changed = *self.began.get_or_insert(device.now.time_of_day() as f64) - count as f64;

        let meeting = self.index.find(&copy, &[Likeness::Name, Likeness::Record, Likeness::Tags], storage);
        let Placed { bookmark, fits } = match meeting {
            None => self.store(random_name(&mut device.random), &copy, changed, storage),
            Some(Meeting { stored, kinship: Kinship::Later }) => self.update(stored, &copy, changed, storage),
            Some(meeting) => self.pass_over(meeting, &copy),
        };

        if count == 0 {
            self.done.only = Some(bookmark);
        } else if fits {
            self.done.only = None;
        }
        if fits { Ok(()) } else { Err(Message::new("import.full")) }
    }

    /// A game that cannot be stored can still be looked at.
    fn store(&mut self, key: String, copy: &SavedGame, changed: f64, storage: &mut impl Storage) -> Placed {
        let text = copy.text();
        let fits = storage.put(&key, copy, changed).is_lasting;
        if fits {
            // A file may hold a game and its beginning as two, so a later record of the file is not matched by its tags.
            self.index.add(&key, &text, &[Likeness::Record, Likeness::Name]);
            self.done.added.push(key.clone());
        } else {
            storage.remove(&key);
        }
        Placed { bookmark: Bookmark { key, text, shelved: fits, behind: !fits }, fits }
    }

    fn update(
        &mut self,
        stored: Loaded,
        copy: &SavedGame,
        changed: f64,
        storage: &mut impl Storage,
    ) -> Placed {
        let game = graft(&stored.game, copy);
        let fits = storage.put(&stored.key, &game, changed).is_lasting;
        if fits {
            self.done.updated += 1;
        } else {
            storage.put(&stored.key, &stored.game, changed);
        }
        Placed {
            bookmark: Bookmark { key: stored.key, text: game.text(), shelved: true, behind: !fits },
            fits,
        }
    }

    /// The stored game is the same or further on. An earlier copy is shown with the stored game's players, since
    /// playing on from it may lead back there. A game with a friend far away opens as it stands, as from an old link.
    fn pass_over(&mut self, Meeting { stored, kinship }: Meeting, copy: &SavedGame) -> Placed {
        self.done.known += 1;
        let behind = kinship != Kinship::Same && stored.game.name().is_none();
        let text = if behind { graft(&stored.game, copy).text() } else { stored.item.text };
        let bookmark = Bookmark { key: stored.key, text, shelved: !behind, behind };
        Placed { bookmark, fits: true }
    }
}
