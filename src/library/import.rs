//! Records from files and pasted text, as they meet the stored games.

use super::index::{Index, Likeness};
use super::meeting::{Meeting, graft};
use super::{Bookmark, Storage, format};
use crate::message::Message;
use crate::modes::{Device, random_name};
use crate::record::{Kinship, Reader, Record, link_in, other_links_in};
use crate::rules::Rules;
use serde::Serialize;

/// What an import has done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Imported {
    /// The keys of the games that are new here.
    pub added: Vec<String>,
    /// How many games were brought up to date, and how many were here already.
    pub updated: usize,
    pub known: usize,
    /// The game to put on the board, if there was only one.
    pub only: Option<Bookmark>,
}

pub struct Import {
    index: Index,
    done: Imported,
    /// In milliseconds since 1970.
    began: Option<f64>,
}

impl Import {
    pub fn new(storage: &impl Storage) -> Import {
        Import { index: Index::of(storage), done: Imported::default(), began: None }
    }

    pub fn done(&self) -> &Imported {
        &self.done
    }

    /// An error means that storage has no room for it, and that it is not counted.
    pub fn add(
        &mut self,
        record: Record,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Result<(), Message> {
        let (copy, count) =
            (format::import(record), self.done.added.len() + self.done.updated + self.done.known);
        // Each is a little older than the one before, so that the list has them in the file's order.
        let changed = *self.began.get_or_insert(device.clock.millis) - count as f64;
        let mut bookmark = Bookmark { text: format::write(&copy), shelved: true, ..Bookmark::default() };
        let find =
            |by| self.index.find(&copy, by, storage).filter(|it| !matches!(it.kinship, Kinship::Apart(_)));
        let stored = match find(Likeness::Record).or_else(|| find(Likeness::Tags)) {
            Some(Meeting { key, stored, kinship: Kinship::Later }) => {
                let fits = storage.put(&key, &graft(&stored, &copy), changed).1;
                if !fits {
                    storage.put(&key, &stored, changed);
                }
                (self.done.updated, bookmark.key) = (self.done.updated + usize::from(fits), key);
                fits
            }
            Some(Meeting { key, kinship, .. }) => {
                (bookmark.key, bookmark.shelved, bookmark.behind) =
                    (key, kinship == Kinship::Same, kinship != Kinship::Same);
                self.done.known += 1;
                true
            }
            None => {
                bookmark.key = random_name(&mut device.random);
                let fits = storage.put(&bookmark.key, &copy, changed).1;
                if fits {
                    // A file may hold a game and its beginning as two, so only its very twins are looked for in it.
                    self.index.add(&bookmark.key, &bookmark.text, Likeness::Record);
                    self.done.added.push(bookmark.key.clone());
                } else {
                    storage.remove(&bookmark.key);
                    bookmark.shelved = false;
                }
                fits
            }
        };
        // A game that cannot be stored can still be looked at.
        self.done.only = (count == 0)
            .then_some(Bookmark { behind: bookmark.behind || !stored, ..bookmark })
            .or(self.done.only.take().filter(|_| !stored));
        if stored { Ok(()) } else { Err(Message::new("import.full")) }
    }
}

/// What a player has brought.
pub enum Contents {
    Records(Box<Reader>),
    /// The one to open, and how many to other games are left.
    Link {
        fragment: String,
        others: usize,
    },
}

impl Contents {
    /// A browser turns a file's bytes that it cannot decode into U+FFFD, which would garble the names.
    pub fn of(text: &str, is_file: bool) -> Result<Contents, Message> {
        if let Some(fragment) = link_in(text) {
            return Ok(Contents::Link { fragment, others: other_links_in(text) });
        }
        let reader = Reader::new(text, Rules::default())?;
        if is_file && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Message::new("import.encoding"));
        }
        Ok(Contents::Records(Box::new(reader)))
    }
}
