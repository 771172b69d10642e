//! The tournaments that a device keeps.
//!
//! An item is named after its text, so neither another tab nor a restored backup can write over one. When several copies of
//! a tournament are found, those that are earlier go, and one that has gone its own way becomes a tournament of its own.

use super::tournament::Tournament;
use crate::library::Storage;
use crate::live::invitation::hash;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const PREFIX: &str = "tournament.";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Item {
    text: String,
}

fn names_with(id: &str, storage: &impl Storage) -> Vec<String> {
    let prefix = format!("{PREFIX}{id}.");
    storage.names().into_iter().filter(|name| name.starts_with(&prefix)).collect()
}

fn name_of(id: &str, text: &str) -> String {
    format!("{PREFIX}{id}.{}", &hash(&[text])[..10])
}

fn read(name: &str, storage: &impl Storage) -> Option<Tournament> {
    Tournament::read(&storage.read::<Item>(name).found()?.text).ok()
}

/// Stores a copy beside any others. Gives whether it will outlast the visit.
pub fn add(tournament: &Tournament, storage: &mut impl Storage) -> bool {
    let text = tournament.text();
    storage.write(&name_of(tournament.id(), &text), &Item { text })
}

/// Stores a tournament in place of the copy that it came from, unless that is the last one that will outlast the visit.
pub fn replace(earlier: &Tournament, later: &Tournament, storage: &mut impl Storage) -> bool {
    let is_lasting = add(later, storage);
    if is_lasting {
        storage.erase(&name_of(earlier.id(), &earlier.text()));
    }
    is_lasting
}

/// Whether this is the one stored copy of its tournament.
pub fn is_only_copy(tournament: &Tournament, storage: &impl Storage) -> bool {
    names_with(tournament.id(), storage) == [name_of(tournament.id(), &tournament.text())]
}

/// The latest copy of a tournament. `None` if there is none that can be read.
pub fn load(id: &str, storage: &mut impl Storage) -> Option<Tournament> {
    let names = names_with(id, storage).into_iter();
    let mut copies: Vec<(String, Tournament)> =
        names.filter_map(|name| Some((name.clone(), read(&name, storage)?))).collect();
    copies.sort_by_key(|(_, copy)| Reverse(copy.changed()));

    let mut latest: Vec<Tournament> = Vec::new();
    for (_, copy) in &copies {
        if !latest.iter().any(|kept| copy.leads_to(kept)) {
            latest.retain(|kept| !kept.leads_to(copy));
            latest.push(copy.clone());
        }
    }
    let first = latest.first()?.clone();
    if copies.len() == 1 {
        return Some(first);
    }

    let mut are_lasting = add(&first, storage);
    for apart in latest.into_iter().skip(1) {
        let id = hash(&[&apart.text()])[..10].to_owned();
        are_lasting &= add(&apart.with_id(id), storage);
    }
    let kept = name_of(id, &first.text());
    for (name, _) in copies.iter().filter(|(name, _)| are_lasting && *name != kept) {
        storage.erase(name);
    }
    Some(first)
}

pub fn ids(storage: &impl Storage) -> Vec<String> {
    let id_in = |name: &String| Some(name.strip_prefix(PREFIX)?.split('.').next()?.to_owned());
    let mut ids: Vec<String> = storage.names().iter().filter_map(id_in).collect();
    ids.sort();
    ids.dedup();
    ids
}

/// All that can be read, the latest first, and how many cannot.
pub fn load_all(storage: &mut impl Storage) -> (Vec<Tournament>, usize) {
    // Loading may part a tournament in two.
    for id in ids(storage) {
        load(&id, storage);
    }

    let ids = ids(storage);
    let mut all: Vec<Tournament> = ids.iter().filter_map(|id| load(id, storage)).collect();
    all.sort_by_key(|tournament| Reverse(tournament.changed()));
    let unreadable = ids.len() - all.len();
    (all, unreadable)
}

pub fn remove(id: &str, storage: &mut impl Storage) {
    for name in names_with(id, storage) {
        storage.erase(&name);
    }
}
