//! Finds the stored games that a copy may belong to, without playing through them all.

use super::meeting::{Meeting, closest, has_same_computers};
use super::{Storage, format};
use crate::modes::Mode;

/// Of the games that share their tags, only this many are compared.
const MOST_COMPARED: usize = 30;

/// What a saved text can be looked up by.
#[derive(Clone, Copy)]
pub enum Likeness {
    /// Its moves, names and date, and all else that a record holds.
    Record,
    /// Its tags, if they have a date. An unfinished game's later states have the same.
    Tags,
}

/// Hashes and keys, in order.
pub struct Index(Vec<(u64, String)>);

impl Index {
    pub fn of(storage: &impl Storage) -> Index {
        let mut index = Index(Vec::new());
        for key in storage.keys() {
            let text = storage.game(&key).found().unwrap_or_default().text;
            [Likeness::Record, Likeness::Tags].into_iter().for_each(|by| index.add(&key, &text, by));
        }
        index
    }

    pub fn add(&mut self, key: &str, text: &str, by: Likeness) {
        if let Some(hash) = hash(text, by) {
            self.0.insert(self.0.partition_point(|(other, _)| *other < hash), (hash, key.to_owned()));
        }
    }

    /// The closest stored game that has this likeness to the copy, and the same computers.
    pub fn find(&self, copy: &Mode, by: Likeness, storage: &impl Storage) -> Option<Meeting> {
        let hash = hash(&format::write(copy), by)?;
        let alike =
            self.0[self.0.partition_point(|(other, _)| *other < hash)..].iter().take_while(|it| it.0 == hash);
        let stored =
            alike.take(MOST_COMPARED).filter_map(|(_, key)| Some((key.clone(), storage.load(key)?.1)));
        closest(copy, &mut stored.filter(|(_, stored)| has_same_computers(stored, copy)))
    }
}

fn hash(text: &str, by: Likeness) -> Option<u64> {
    let counts = |line: &&str| match by {
        _ if line.starts_with("[Session ") => false,
        Likeness::Record => true,
        Likeness::Tags => {
            line.starts_with('[') && !line.starts_with("[Result ") && !line.starts_with("[Termination ")
        }
    };
    let lines = text.split('\n').filter(counts);
    let is_known = matches!(by, Likeness::Record) || lines.clone().any(|line| line.starts_with("[Date "));
    let bytes = lines.flat_map(str::bytes);
    is_known.then(|| {
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    })
}
