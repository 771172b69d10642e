//! Restoring a backup. It adds to what is stored, and never rolls a game back or takes progress away.

use super::index::{Index, Likeness};
use super::meeting::{Meeting, closest, graft, merged};
use super::storage::{CLUB, CURRENT, DRAFTS, ENTRANT, GAME, PROGRESS, SETTINGS, TIME};
use super::{Loaded, Storage, series, settings};
use crate::modes::{Device, random_name};
use crate::record::Kinship;
use crate::saved::{Outline, SavedGame};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Restored {
    /// How many games were added or brought up to date.
    pub games: usize,
    /// Whether all of it will outlast the visit.
    pub saved: bool,
}

/// A restore that goes item by item, so that the page can breathe between them.
pub struct Restore {
    index: Index,
    /// Of the backup's items that are left.
    names: std::vec::IntoIter<String>,
    done: Restored,
}

impl Restore {
    pub fn new<S: Storage>(backup: &S, storage: &S) -> Restore {
        let done = Restored { games: 0, saved: true };
        Restore { index: Index::new(storage), names: backup.names().into_iter(), done }
    }

    pub fn done(&self) -> Restored {
        self.done
    }

    /// Looks at one stored game or, after them all, restores one item. `false` if nothing was left to do.
    pub fn step<S: Storage>(&mut self, backup: &S, storage: &mut S, device: &mut Device) -> bool {
        if self.index.read_next(storage) {
            return true;
        }
        let Some(name) = self.names.next() else { return false };
        self.done.saved &= match name.strip_prefix(GAME).and_then(|key| backup.load(key).found()) {
            Some(copy) => self.restore_game(&copy, backup, storage, device),
            None => restore_item(&name, backup, storage),
        };
        true
    }

    /// Returns whether it will outlast the visit.
    fn restore_game<S: Storage>(
        &mut self,
        copy: &Loaded,
        backup: &S,
        storage: &mut S,
        device: &mut Device,
    ) -> bool {
        let Some((key, game)) = place(copy, &self.index, storage, device) else {
            // The game is here already, but its series may have gone on.
            series::restore_next(&copy.key, &copy.key, backup, storage);
            return true;
        };
        self.done.games += 1;
        self.index.add(&key, &copy.item.text, &[Likeness::Name]);
        let written = storage.put(&key, &with_seat_taken(game, device), copy.item.changed);
        series::restore_next(&copy.key, &key, backup, storage);
        written.is_lasting
    }
}

/// The browser that made the backup may still be in use, and one seat must be played from one browser.
fn with_seat_taken(saved: SavedGame, device: &Device) -> SavedGame {
    if saved.live().is_none_or(|live| live.seat().is_none()) {
        return saved;
    }
    let mut game = saved.shown_game().clone();
    game.change_live(|live| live.take_seat(device.now.true_time()));
    game.into()
}

/// Restores anything but a game that can be read. Returns whether that will outlast the visit.
fn restore_item<S: Storage>(name: &str, backup: &S, storage: &mut S) -> bool {
    // A game that cannot be read must not take the place of one that can.
    if let Some(key) = name.strip_prefix(GAME)
        && storage.load(key).found().is_some()
        && let Some(damaged) = backup.game_item(key).found()
    {
        return storage.write(&format!("aside.restored.{name}"), &damaged);
    }

    // A list that is being typed, and the key by which a tournament knows this phone.
    if (name == CLUB || name.starts_with(ENTRANT)) && storage.names().iter().any(|own| own == name) {
        return true;
    }

    match name {
        CURRENT | DRAFTS | TIME => true,
        SETTINGS => settings::restore(backup, storage),
        PROGRESS => settings::restore_progress(backup, storage),
        _ => storage.copy(name, backup),
    }
}

/// The key and the game to store under it, if the copy brings anything new.
fn place(
    copy: &Loaded,
    index: &Index,
    storage: &impl Storage,
    device: &mut Device,
) -> Option<(String, SavedGame)> {
    if has_twin(&copy.game, index, storage) {
        return None;
    }

    let is_key_free = storage.game_item(&copy.key).is_missing();
    let own_key = if is_key_free { copy.key.clone() } else { random_name(&mut device.random) };
    let Some(Meeting { stored, kinship }) = closest(&copy.game, kin(copy, index, storage)) else {
        return Some((own_key, copy.game.clone()));
    };

    // With a friend far away the device keeps its seat, and a study keeps its title.
    let keeps_title = stored.game.is_study() && kinship == Kinship::Later;
    let game = if copy.game.name().is_some() || keeps_title {
        graft(&stored.game, &copy.game)
    } else {
        merged(&stored.game, &copy.game).unwrap_or_else(|| copy.game.clone())
    };
    match kinship {
        Kinship::Same | Kinship::Earlier => None,
        Kinship::Later => Some((stored.key, game)),
        Kinship::Apart(_) => Some((own_key, game)),
    }
}

/// Whether the very same game is stored, under any key. One with a name is found by that instead.
fn has_twin(copy: &SavedGame, index: &Index, storage: &impl Storage) -> bool {
    let is_same = |meeting: Meeting| meeting.kinship == Kinship::Same && meeting.stored.game.name().is_none();
    copy.name().is_none() && index.find(copy, &[Likeness::Record], storage).is_some_and(is_same)
}

/// The stored games that have the copy's name or its key.
fn kin(copy: &Loaded, index: &Index, storage: &impl Storage) -> Vec<Loaded> {
    let outline = Outline::read(&copy.item.text);
    let mut kin = outline.map_or(Vec::new(), |outline| index.alike(&outline, Likeness::Name, storage));
    kin.retain(|stored| stored.game.name() == copy.game.name());
    // One device may hold both seats of a live game.
    if let Some(live) = copy.game.live() {
        kin.retain(|stored| match stored.game.live() {
            Some(other) => other.shares_seat(live),
            None => stored.game.shown_game().opponent().lone_person() == live.own_side(),
        });
    }
    kin.extend(storage.load(&copy.key).found());
    kin
}
