//! Where one tab's game is stored, and how the game stands to what is there. Other tabs write there too.

use super::meeting::{has_notes_of, meet_in_play, replace_notes};
use super::storage::{CURRENT, Written};
use super::{GameItem, Item, Loaded, Storage};
use crate::game::SingleGame;
use crate::modes::{Device, Mode, random_name};
use crate::record::Kinship;
use crate::saved::SavedGame;
use serde::{Deserialize, Serialize};

/// A game to come back to, as a tab last had it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(default)]
pub struct Bookmark {
    pub key: String,
    pub text: String,
    /// Whether it was stored under its key. If so, it may be further on there by now.
    pub shelved: bool,
    /// Whether it is only being looked at, and must not take the place of what is under its key.
    pub behind: bool,
}

#[derive(Clone, Debug)]
enum SlotState {
    /// Nothing is under the key yet.
    Unsaved,
    /// The item as this tab last read or wrote it, and whether that will outlast the visit.
    Saved { game: SavedGame, text: String, revision: u32, is_lasting: bool },
    /// The tab only looks at this game. What is under the key is left alone, unless play goes on from it.
    Behind,
}

/// Who changed the game. If another tab has changed it too, only a person's change is kept as a second game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Person,
    /// The engine, a timer or a relay.
    Automatic,
}

/// Which games follow another tab that has played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Follow {
    /// Their next link or move must be the right one, and a clock must be the same in every tab. Any other game may be
    /// played in two ways in two tabs.
    SharedGames,
    AnyGame,
}

/// What saving came to.
pub enum Saving {
    Done,
    /// The stored game has just been finished.
    Finished,
    /// Another tab has played differently, so this game now has a key of its own.
    Forked,
    /// Another tab is further on, and this one should show its game.
    Overtaken(SavedGame),
}

#[derive(Clone, Debug)]
pub struct Slot {
    key: String,
    state: SlotState,
    /// The game's two texts when it was last saved or found. They tell whether it has changed, and how.
    text: String,
    text_of_play: String,
}

impl Slot {
    /// For a game that is to be saved under this key, which is free.
    pub fn unsaved(key: String) -> Slot {
        Slot { key, state: SlotState::Unsaved, text: String::new(), text_of_play: String::new() }
    }

    /// For a game that is to be saved under a new key.
    pub fn new(device: &mut Device) -> Slot {
        Slot::unsaved(random_name(&mut device.random))
    }

    /// For a game that is stored.
    pub fn saved(stored: &Loaded) -> Slot {
        let state = SlotState::Saved {
            game: stored.game.clone(),
            text: stored.item.text.clone(),
            revision: stored.item.revision,
            is_lasting: true,
        };
        Slot { state, ..Slot::behind(stored.key.clone(), &stored.game) }
    }

    /// For a game that is not stored until it is played on.
    pub fn behind(key: String, game: &SavedGame) -> Slot {
        Slot { key, state: SlotState::Behind, text: game.text(), text_of_play: game.text_of_play() }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether the tab's game is the one that is stored under this key.
    pub fn shows(&self, key: &str) -> bool {
        self.key == key && !self.is_behind()
    }

    pub fn is_behind(&self) -> bool {
        matches!(self.state, SlotState::Behind)
    }

    pub fn bookmark(&self) -> Bookmark {
        let shelved = matches!(self.state, SlotState::Saved { is_lasting: true, .. });
        Bookmark { key: self.key.clone(), text: self.text.clone(), shelved, behind: self.is_behind() }
    }

    /// Makes this the game that the next visit opens.
    pub fn make_current(&self, storage: &mut impl Storage) {
        storage.write(CURRENT, &self.bookmark());
    }

    /// Call after every command.
    pub fn save(
        &mut self,
        game: &SavedGame,
        cause: Cause,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Saving {
        let text = game.text();
        if text == self.text {
            return Saving::Done;
        }
        let text_of_play = game.text_of_play();
        let was_played = text_of_play != self.text_of_play;
        self.text = text;
        self.text_of_play = text_of_play;

        let is_due = was_played && is_worth_storing(game);
        let mut saving = Saving::Done;
        match storage.game_item(&self.key) {
            Item::Found(item) if was_played || self.own_copy(&item).is_some() => {
                saving = self.save_over(item, game, cause, storage, device);
            }
            Item::Missing if is_due => self.put(game, storage, device),
            Item::Unreadable(_) if is_due => self.fork(game, storage, device),
            _ => {}
        }
        self.make_current(storage);
        saving
    }

    /// Decides between the game and the one that is stored under its key.
    fn save_over(
        &mut self,
        item: GameItem,
        game: &SavedGame,
        cause: Cause,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Saving {
        let replaced = if game.is_over() && !item.over { Saving::Finished } else { Saving::Done };
        // The two players' statements decide a live game, so it always replaces what is stored, even an ending.
        if game.shown_game().opponent().is_relayed() && !self.is_behind() {
            self.put(game, storage, device);
            return replaced;
        }

        let own_copy = self.own_copy(&item).cloned();
        let is_own = own_copy.is_some();
        let Some(stored) = own_copy.or_else(|| SavedGame::read(&item.text).ok()) else {
            self.fork(game, storage, device);
            return Saving::Done;
        };

        let kinship = meet_in_play(&stored, game);
        let is_another_tabs = !is_own && !self.is_behind();
        if keeps_notes_and_endings(&stored, game)
            && (is_own || matches!(kinship, Kinship::Same | Kinship::Later))
        {
            self.put(game, storage, device);
            replaced
        } else if is_another_tabs && cause == Cause::Automatic {
            self.give_way(Loaded { key: self.key.clone(), item, game: stored })
        } else if matches!(kinship, Kinship::Same | Kinship::Earlier) {
            self.state = SlotState::Behind;
            Saving::Done
        } else {
            self.fork(game, storage, device);
            if is_another_tabs { Saving::Forked } else { Saving::Done }
        }
    }

    /// Whether another tab has written under the key since this one last read or wrote there.
    pub fn is_stale(&self, storage: &impl Storage) -> bool {
        matches!(self.state, SlotState::Saved { .. })
            && storage.game_item(&self.key).found().is_some_and(|item| self.own_copy(&item).is_none())
    }

    /// Decides between the game and the other tab's, once the slot is stale.
    pub fn refresh(
        &mut self,
        game: &SavedGame,
        follow: Follow,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Saving {
        let SlotState::Saved { revision, .. } = self.state else { return Saving::Done };
        let Item::Found(stored) = storage.load(&self.key) else { return Saving::Done };

        // The other tab wrote before it could see this one's move, and so wrote over it.
        let was_written_over = stored.item.revision <= revision;
        let is_shared = stored.item.id.is_some() || stored.game.shown_game().clocks().is_some();
        match meet_in_play(&stored.game, game) {
            Kinship::Later if was_written_over => {
                self.put(game, storage, device);
                Saving::Done
            }
            Kinship::Apart(_) if was_written_over => {
                self.fork(game, storage, device);
                Saving::Forked
            }
            _ if follow == Follow::AnyGame || is_shared => self.give_way(stored),
            _ => Saving::Done,
        }
    }

    /// The stored game owns the notes. Gives the game with those, if they are not its own. Call it before anything
    /// that may store the game.
    pub fn take_notes(&mut self, real: &Mode, storage: &impl Storage) -> Option<SavedGame> {
        let item = storage.game_item(&self.key).found()?;
        if self.own_copy(&item).is_some() {
            return None;
        }
        let stored = SavedGame::read(&item.text).ok()?;

        // A change of the notes alone leaves the slot up to date.
        if let SlotState::Saved { game: own, .. } = &self.state
            && replace_notes(own, &stored).is_some_and(|own| own.text() == item.text)
        {
            let GameItem { text, revision, .. } = item;
            self.state = SlotState::Saved { game: stored.clone(), text, revision, is_lasting: true };
        }

        let game = real.saved()?;
        let annotated = replace_notes(&game, &stored)?;
        let text = game.text();
        if annotated.text() == text {
            return None;
        }
        // Nobody has played, so there is no more to save than before.
        if self.text == text {
            self.text = annotated.text();
        }
        if self.text_of_play == game.text_of_play() {
            self.text_of_play = annotated.text_of_play();
        }
        Some(annotated)
    }

    /// The item's game, if the item is as this tab last read or wrote it.
    fn own_copy(&self, item: &GameItem) -> Option<&SavedGame> {
        match &self.state {
            SlotState::Saved { game, text, .. } if *text == item.text => Some(game),
            _ => None,
        }
    }

    fn give_way(&mut self, stored: Loaded) -> Saving {
        *self = Slot::saved(&stored);
        Saving::Overtaken(stored.game)
    }

    /// Stores the game under a new key, and leaves the old item alone.
    fn fork(&mut self, game: &SavedGame, storage: &mut impl Storage, device: &mut Device) {
        self.key = random_name(&mut device.random);
        self.put(game, storage, device);
    }

    fn put(&mut self, game: &SavedGame, storage: &mut impl Storage, device: &Device) {
        let Written { revision, is_lasting } = storage.put(&self.key, game, device.now.time_of_day() as f64);
        self.state = SlotState::Saved { game: game.clone(), text: self.text.clone(), revision, is_lasting };
    }
}

/// A finished game stays stored as it is. So does one whose notes have no move left to stand beside. One of several
/// boards keeps its first ending in its `Counting` instead, so that the other boards are not stored twice.
fn keeps_notes_and_endings(stored: &SavedGame, game: &SavedGame) -> bool {
    let loses_ending = match (stored.single(), game.single()) {
        (Some(old), Some(new)) => old.is_over() && old.played() != new.played(),
        _ => false,
    };
    has_notes_of(game, stored) && !loses_ending
}

/// A game with a friend far away is stored from its start, since the device must know its seat. A game that is only
/// watched is not stored.
fn is_worth_storing(game: &SavedGame) -> bool {
    if let Some(live) = game.live() {
        return live.own_side().is_some();
    }
    game.name().is_some() || !game.boards().iter().all(SingleGame::is_blank)
}
