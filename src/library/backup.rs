//! Restoring a backup. It adds to what is stored, and never rolls a game back or takes progress away.

use super::index::{Index, Likeness};
use super::links::by_name;
use super::meeting::{Meeting, closest, graft};
use super::storage::{CURRENT, GAME, PROGRESS, SETTINGS};
use super::{Item, Settings, Storage, StoredGame};
use crate::modes::{Device, Mode, Progress, random_name};
use crate::record::Kinship;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Restored {
    /// How many games were added or brought up to date.
    pub games: usize,
    /// Whether all of it will outlast the visit.
    pub saved: bool,
}

pub fn restore<S: Storage>(backup: &S, storage: &mut S, device: &mut Device) -> Restored {
    let (index, mut restored) = (Index::of(storage), Restored { games: 0, saved: true });
    for name in backup.names() {
        let game = name.strip_prefix(GAME).and_then(|key| Some((key, backup.load(key)?)));
        restored.saved &= match (name.as_str(), game) {
            (_, Some((key, (item, copy)))) => {
                let Some((key, games)) = place(key, &item, copy, &index, storage, device) else { continue };
                restored.games += 1;
                storage.put(&key, &games, item.changed).1
            }
            (CURRENT, _) => true,
            (SETTINGS, _) => restore_settings(backup, storage),
            (PROGRESS, _) => match backup.read(PROGRESS).found() {
                Some(more) => {
                    let mut progress: Progress = storage.read(PROGRESS).found().unwrap_or_default();
                    progress.merge(&more);
                    storage.write(PROGRESS, &progress)
                }
                None => storage.copy(PROGRESS, backup),
            },
            // A game that cannot be read must not take the place of one that can.
            _ => {
                match name.strip_prefix(GAME).and_then(|key| storage.load(key).and(backup.game(key).found()))
                {
                    Some(damaged) => storage.write(&["aside.restored.", &name].concat(), &damaged),
                    None => storage.copy(&name, backup),
                }
            }
        };
    }
    restored
}

/// What to store and under which key, if the copy brings anything new.
fn place(
    key: &str,
    item: &StoredGame,
    copy: Mode,
    index: &Index,
    storage: &impl Storage,
    device: &mut Device,
) -> Option<(String, Mode)> {
    let is_twin = index.find(&copy, Likeness::Record, storage).is_some_and(|it| {
        it.kinship == Kinship::Same
            && copy.live().is_none()
            && it.stored.game().and_then(|it| it.opponent().game_name()) == item.id.as_deref()
    });
    let mut kin = by_name(item.id.as_deref(), storage);
    // One device may hold both seats of a live game.
    let seat = |games: &Mode| games.game().and_then(|it| it.opponent().lone_person());
    kin.retain(|(_, stored)| copy.live().is_none() || seat(stored) == seat(&copy));
    kin.extend(storage.load(key).map(|(_, stored)| (key.to_owned(), stored)));
    let free = matches!(storage.game(key), Item::Missing);
    let own_key = if free { key.to_owned() } else { random_name(&mut device.random) };
    let seated = |stored: &Mode| if item.id.is_some() { graft(stored, &copy) } else { copy.clone() };
    match closest(&copy, &mut kin.into_iter()) {
        Some(Meeting { key, stored, kinship: Kinship::Later }) if !is_twin => Some((key, seated(&stored))),
        Some(Meeting { stored, kinship: Kinship::Apart(_), .. }) if !is_twin => {
            Some((own_key, seated(&stored)))
        }
        None if !is_twin => Some((own_key, copy)),
        _ => None,
    }
}

/// The backup's preferences are taken. Of two levels the higher stays, with its streak, and of two dates the later.
fn restore_settings<S: Storage>(backup: &S, storage: &mut S) -> bool {
    let [own, other]: [Settings; 2] =
        [&*storage, backup].map(|it| it.read(SETTINGS).found().unwrap_or_default());
    let (level, streak) =
        if own.level >= other.level { (own.level, own.streak) } else { (other.level, other.streak) };
    let backed_up = if own.backed_up >= other.backed_up { own.backed_up } else { other.backed_up };
    storage.copy(SETTINGS, backup) & storage.write(SETTINGS, &Settings { level, streak, backed_up, ..own })
}
