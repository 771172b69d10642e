//! A player's phone: their key and name, and the organiser's last bulletin.

use super::{Bulletin, Hall};
use crate::club::name::read_name;
use crate::game::{Now, SingleGame, Visibility};
use crate::library::{self, ENTRANT, Storage};
use crate::live::{Incoming, Keys, Live};
use crate::message::Message;
use crate::rules::Side;
use crate::view::Connection;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Item {
    /// `None` until the player has asked to join.
    keys: Option<Keys>,
    name: String,
    /// Of the event that gives the name, in seconds since 1970.
    stamp: u32,
    bulletin: String,
    /// The bulletin's stamp.
    heard: u32,
}

pub struct Entrant<S> {
    storage: S,
    hall: Hall,
    item: Item,
}

impl<S: Storage> Entrant<S> {
    /// `None` if the link is damaged.
    pub fn new(storage: S, fragment: &str) -> Option<Entrant<S>> {
        let mut entrant = Entrant { storage, hall: Hall::read(fragment)?, item: Item::default() };
        entrant.refresh();
        Some(entrant)
    }

    fn item_name(&self) -> String {
        format!("{ENTRANT}{}", self.hall.channel.name())
    }

    /// Another tab may have joined.
    fn refresh(&mut self) {
        self.item = self.storage.read(&self.item_name()).found().unwrap_or_default();
    }

    fn store(&mut self) {
        self.storage.write(&self.item_name(), &self.item);
    }

    /// `None` until the player has asked to join.
    pub fn key(&self) -> Option<&str> {
        self.item.keys.as_ref().map(|keys| keys.public.as_str())
    }

    pub fn name(&self) -> &str {
        &self.item.name
    }

    pub fn bulletin(&self) -> Option<Bulletin> {
        Bulletin::read(&self.item.bulletin)
    }

    /// Whether the organiser's page has said something that this release cannot read.
    pub fn is_outdated(&self) -> bool {
        self.item.heard > 0 && self.bulletin().is_none()
    }

    /// A phone keeps its key, unless it has been turned away and asks again.
    pub fn join(&mut self, name: &str, fresh_keys: Keys, now: u32) -> Result<(), Message> {
        let name = read_name(name)?;
        self.refresh();
        let is_turned_away = self.key().zip(self.bulletin()).is_some_and(|(key, it)| it.turns_away(key));
        if self.item.keys.is_none() || is_turned_away {
            self.item.keys = Some(fresh_keys);
        }
        self.item.name = name;
        self.item.stamp = now.max(self.item.stamp.saturating_add(1));
        self.store();
        Ok(())
    }

    /// Nothing is asked of a relay until the player has chosen to join.
    pub fn connection(&self) -> Option<Connection> {
        let Item { keys, name, stamp, .. } = &self.item;
        let keys = keys.as_ref()?;
        let authors = vec![self.hall.channel.host.clone(), keys.public.clone()];
        Some(self.hall.connection(authors, &keys.signing, *stamp, name.clone()))
    }

    /// Only the organiser is believed.
    pub fn hear(&mut self, event: Incoming) {
        self.refresh();
        if event.author == self.hall.channel.host && event.stamp > self.item.heard {
            self.item.bulletin = event.text;
            self.item.heard = event.stamp;
            self.store();
        }
    }

    /// Stores the player's live match among the device's games, unless it is there already. Gives the fragment of the
    /// link that opens it in the game's page.
    pub fn play(&mut self, now: &Now) -> Result<String, Message> {
        let live = self.own_match(now).ok_or(Message::unavailable())?;
        let fragment = live.invitation().watching_fragment();
        let stored = library::live_games(&self.storage, 0);
        if stored.iter().any(|it| it.game.live().is_some_and(|known| known.shares_seat(&live))) {
            return Ok(fragment);
        }

        let key = live.game_name();
        let near = live.seat().unwrap_or_default();
        let game = SingleGame::of_live(live, Visibility::Full, now).with_near(near);
        // The game's page finds it in storage, so it cannot be played from memory.
        if self.storage.put(&key, &game.into(), now.time_of_day() as f64).is_lasting {
            Ok(fragment)
        } else {
            Err(Message::new("club.refusal.noStorage"))
        }
    }

    fn own_match(&self, now: &Now) -> Option<Live> {
        let keys = self.item.keys.as_ref()?;
        let bulletin = self.bulletin()?;
        let table = bulletin.table_of(&keys.public)?.live.as_ref()?;
        let seat = table.keys.iter().position(|key| *key == keys.public)?;

        let mut live = table.live(&self.hall, &bulletin.terms)?;
        live.sit(Side::BOTH[seat], keys.signing.clone(), now.true_time());
        Some(live)
    }
}
