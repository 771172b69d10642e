//! How the game in one tab stands to storage, which other tabs write too.

use super::meeting::meet;
use super::{Bookmark, Item, Storage, StoredGame, format};
use crate::modes::{Device, Mode, Opponent, SingleGame, random_name};
use crate::record::Kinship;

#[derive(Clone, Debug)]
enum Standing {
    /// Nothing is under the key yet.
    Unsaved,
    /// As this tab last read or wrote it, and whether that will outlast the visit.
    Saved { games: Box<Mode>, text: String, revision: u32, lasting: bool },
    /// The tab only looks at this game. What is under the key is left alone, unless play goes on from it.
    Behind,
}

/// What saving came to, if it is more than the usual.
pub enum Saving {
    Done,
    /// The stored game has just been finished.
    Finished,
    /// Another tab has played differently, so this game now has a key of its own.
    Parted,
    /// Another tab is further on, and this one should show its game.
    Overtaken(Box<Mode>),
}

#[derive(Clone, Debug)]
pub struct Tab {
    key: String,
    standing: Standing,
    /// The game when it was last saved or found, whole and without how it is looked at.
    text: String,
    substance: String,
}

impl Tab {
    /// For a game that is to be saved under this key, which is free.
    pub fn unsaved(key: String) -> Tab {
        Tab { key, standing: Standing::Unsaved, text: String::new(), substance: String::new() }
    }

    /// For the game that is stored under this key.
    pub fn saved(key: String, stored: StoredGame, games: &Mode) -> Tab {
        let standing = Standing::Saved {
            games: Box::new(games.clone()),
            text: stored.text,
            revision: stored.revision,
            lasting: true,
        };
        Tab { standing, ..Tab::behind(key, games) }
    }

    /// For a game that is not stored until it is played on.
    pub fn behind(key: String, games: &Mode) -> Tab {
        Tab {
            key,
            standing: Standing::Behind,
            text: format::write(games),
            substance: format::substance(games),
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether its game is the one that is stored under this key.
    pub fn shows(&self, key: &str) -> bool {
        self.key == key && !self.is_behind()
    }

    fn is_behind(&self) -> bool {
        matches!(self.standing, Standing::Behind)
    }

    pub fn bookmark(&self) -> Bookmark {
        let shelved = matches!(self.standing, Standing::Saved { lasting: true, .. });
        Bookmark { key: self.key.clone(), text: self.text.clone(), shelved, behind: self.is_behind() }
    }

    /// Call after every command. Only a change that is `by_person` can make a second game of one.
    pub fn save(
        &mut self,
        games: &Mode,
        by_person: bool,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Saving {
        let (text, substance) = (format::write(games), format::substance(games));
        if std::mem::replace(&mut self.text, text) == self.text {
            return Saving::Done;
        }
        let only_looked = std::mem::replace(&mut self.substance, substance) == self.substance;
        let item = match storage.game(&self.key) {
            Item::Found(item) => item,
            _ if only_looked || !is_worth_storing(games) => return Saving::Done,
            Item::Missing => return self.put(games, storage, device, Saving::Done),
            Item::Unreadable => return self.part(games, storage, device, Saving::Done),
        };
        let own = match &self.standing {
            Standing::Saved { games, text, .. } if *text == item.text => Some(Mode::clone(games)),
            _ => None,
        };
        let is_current = own.is_some();
        if only_looked && !is_current {
            return Saving::Done;
        }
        // What a live game's statements say is never a second game, even when it changes an ending.
        if games.game().is_some_and(|it| matches!(it.opponent(), Opponent::Live { .. })) && !self.is_behind()
        {
            let finished = !item.over && games.games().iter().all(SingleGame::is_over);
            return self.put(games, storage, device, if finished { Saving::Finished } else { Saving::Done });
        }
        let Some(stored) = own.or_else(|| format::read(&item.text)) else {
            return self.part(games, storage, device, Saving::Done);
        };
        let is_stale = !is_current && !self.is_behind();
        let (kinship, pairs) = (meet(&stored, games), || stored.games().iter().zip(games.games()));
        let keeps_notes =
            pairs().all(|(old, new)| new.play().record().has_annotations_of(old.play().record()));
        let keeps_ends = pairs().all(|(old, new)| !old.is_over() || old.play().game() == new.play().game());
        // A finished game, or one that someone has written about, stays stored as it is.
        if keeps_notes && keeps_ends && (is_current || matches!(kinship, Kinship::Same | Kinship::Later)) {
            let finished = !item.over && games.games().iter().all(SingleGame::is_over);
            self.put(games, storage, device, if finished { Saving::Finished } else { Saving::Done })
        } else if is_stale && !by_person {
            *self = Tab::saved(self.key.clone(), item, &stored);
            Saving::Overtaken(Box::new(stored))
        } else if matches!(kinship, Kinship::Same | Kinship::Earlier) {
            self.standing = Standing::Behind;
            Saving::Done
        } else {
            self.part(games, storage, device, if is_stale { Saving::Parted } else { Saving::Done })
        }
    }

    /// Call when storage may have changed. A game by link always follows, since its next link must be the right one.
    /// Any other does only if it is `wanted`, so that two tabs may play one game in two ways.
    pub fn refresh(
        &mut self,
        games: &Mode,
        wanted: bool,
        storage: &mut impl Storage,
        device: &mut Device,
    ) -> Saving {
        let Standing::Saved { text, revision, .. } = &self.standing else { return Saving::Done };
        let changed = storage.game(&self.key).found().filter(|item| item.text != *text);
        let Some((item, stored)) = changed.and_then(|_| storage.load(&self.key)) else { return Saving::Done };
        if item.revision <= *revision && matches!(meet(&stored, games), Kinship::Later | Kinship::Apart(_)) {
            // The other tab wrote before it could see this one's move, and so wrote over it.
            let is_later = meet(&stored, games) == Kinship::Later;
            if is_later {
                self.put(games, storage, device, Saving::Done)
            } else {
                self.part(games, storage, device, Saving::Parted)
            }
        } else if wanted || item.id.is_some() {
            *self = Tab::saved(self.key.clone(), item, &stored);
            Saving::Overtaken(Box::new(stored))
        } else {
            Saving::Done
        }
    }

    /// Stores the game with the comments that its player has just given it, even if they are fewer than before.
    /// Returns whether that will last.
    pub fn save_annotations(&mut self, games: &Mode, storage: &mut impl Storage, device: &Device) -> bool {
        (self.text, self.substance) = (format::write(games), format::substance(games));
        self.put(games, storage, device, Saving::Done);
        self.bookmark().shelved
    }

    fn part(
        &mut self,
        games: &Mode,
        storage: &mut impl Storage,
        device: &mut Device,
        then: Saving,
    ) -> Saving {
        self.key = random_name(&mut device.random);
        self.put(games, storage, device, then)
    }

    fn put(&mut self, games: &Mode, storage: &mut impl Storage, device: &Device, then: Saving) -> Saving {
        let (revision, lasting) = storage.put(&self.key, games, device.clock.millis);
        self.standing =
            Standing::Saved { games: Box::new(games.clone()), text: self.text.clone(), revision, lasting };
        then
    }
}

/// A game with a friend far away is stored from its start, since the device must know its seat. One that is only
/// watched is not stored.
fn is_worth_storing(games: &Mode) -> bool {
    games.games().iter().any(|game| match game.opponent().game_name() {
        Some(_) => game.opponent().lone_person().is_some(),
        None => !game.is_blank(),
    })
}
