//! One live match: the game that it has come to, where that is stored, and what its relays have said.

use super::farewell;
use crate::game::{Now, Reach, Sight, SingleGame, TimeCheck};
use crate::library::{self, Item, Loaded, Notice, Storage, settings};
use crate::live::{Act, Incoming, Live, Parting};
use crate::modes::Device;
use crate::rules::Side;
use crate::saved::SavedGame;
use serde::Deserialize;

/// In milliseconds. Relays are asked to keep an event this long, and a finished game asks them nothing after that.
pub const LIFETIME: i64 = 30 * DAY;
/// A finished game listens this long for the friend to ask for another, and keeps its last word on the relays.
const DAY: i64 = 86_400_000;
/// Of this many authors the latest event is kept. Only an open invitation has more than two.
const MOST_AUTHORS: usize = 20;

/// What the page says of a match's relays.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Report {
    Event(Incoming),
    /// The player's event is about to be handed to a relay.
    Sending,
    /// A relay has taken the player's event with this stamp.
    Sent(u32),
    Reach(Reach),
}

/// Something to tell the player once.
pub enum News {
    /// With the game as it then stood.
    Of(Box<SingleGame>, Happening),
    Other(Notice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// Another guest has the seat.
    SeatTaken,
    /// The friend had moved in time.
    ClaimWithdrawn,
    Parted(Parting),
}

/// Where a match's game is kept.
#[derive(Clone, Debug)]
enum Home {
    /// Among the player's games, with this text when it was last read or written.
    Library(String),
    /// It is only watched, or has yet to be stored.
    Memory,
    /// Among the farewells.
    Farewell,
    /// The match has ended, and is about to be let go.
    None,
}

#[derive(Clone, Debug)]
pub struct Match {
    /// What the page calls it, for this visit.
    id: String,
    key: String,
    /// Always a live game.
    game: SingleGame,
    home: Home,
    /// Whether the game has changed since it was read or written.
    has_changed: bool,
    reach: Reach,
    /// Each author's latest event. One that makes no sense yet may do so after another, or in the next game.
    events: Vec<Incoming>,
    has_events_to_read: bool,
    /// Whether a guest has just lost the seat.
    has_lost_seat: bool,
    /// Whether the game was unfinished during this visit, and the player has not seen it finished.
    is_result_unseen: bool,
    /// Whether the match has gone on to a game that the player has not seen.
    is_game_unseen: bool,
}

impl Match {
    fn new(id: String, key: String, game: SingleGame, home: Home) -> Match {
        Match {
            id,
            key,
            game,
            home,
            has_changed: false,
            reach: Reach::Connecting,
            events: Vec::new(),
            has_events_to_read: false,
            has_lost_seat: false,
            is_result_unseen: false,
            is_game_unseen: false,
        }
    }

    pub(super) fn stored(id: String, stored: Loaded) -> Match {
        Match::new(id, stored.key, stored.game.shown_game().clone(), Home::Library(stored.item.text))
    }

    pub(super) fn opened(id: String, key: String, game: SingleGame) -> Match {
        Match::new(id, key, game, Home::Memory)
    }

    pub(super) fn farewell(id: String, key: String, game: SingleGame) -> Match {
        Match::new(id, key, game, Home::Farewell)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The key of the game that the match has come to.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn game(&self) -> &SingleGame {
        &self.game
    }

    pub fn live(&self) -> &Live {
        self.game.opponent().live().expect("a match is made only from a live game")
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    pub fn has_finished_unseen(&self) -> bool {
        self.game.is_over() && self.is_result_unseen
    }

    pub fn has_begun_unseen(&self) -> bool {
        self.is_game_unseen && !self.game.is_over()
    }

    /// Whether the game is gone, and at most the player's last word is left to send.
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.home, Home::Farewell | Home::None)
    }

    fn age(&self, now: &Now) -> i64 {
        now.true_time() - 1000 * i64::from(self.live().last_stamp())
    }

    pub(super) fn has_expired(&self, now: &Now) -> bool {
        (self.game.is_over() || self.has_ended()) && self.live().is_sent() && self.age(now) > LIFETIME
    }

    /// Whether it has anything left to say or hear.
    pub(super) fn has_business(&self, now: &Now) -> bool {
        let live = self.live();
        match self.home {
            Home::None => false,
            Home::Farewell => true,
            _ if live.own_side().is_none() => false,
            _ if !self.game.is_over() || !live.is_sent() => true,
            _ if live.awaits_answer() || live.is_asked_again() => self.age(now) < LIFETIME,
            _ => self.age(now) < DAY,
        }
    }

    pub(super) fn alarm(&self, now: &Now) -> Option<i64> {
        let live = self.live();
        let own_time = live.times(now.true_time())?.until_out(live.seat()?);
        own_time.or(live.until_claim(now.true_time())).filter(|&wait| wait > 0)
    }

    // What happens to it.

    pub(super) fn note_seen(&mut self) {
        self.is_game_unseen = false;
        self.is_result_unseen = !self.game.is_over();
    }

    pub(super) fn hear(&mut self, report: Report, now: &Now) {
        match report {
            Report::Event(event) => {
                let is_latest = |known: &Incoming| known.author == event.author && known.stamp > event.stamp;
                if self.events.iter().any(is_latest) {
                    return;
                }
                self.events.retain(|known| known.author != event.author);
                if self.events.len() < MOST_AUTHORS || self.is_player(&event.author) {
                    self.events.push(event);
                    self.has_events_to_read = true;
                }
            }
            Report::Sending => self.change(|live| live.prepare_to_send(now.true_time())),
            Report::Sent(stamp) => self.change(|live| live.note_sent(stamp, now.true_time())),
            Report::Reach(reach) => self.reach = reach,
        }
    }

    fn is_player(&self, author: &str) -> bool {
        Side::BOTH.into_iter().any(|side| self.live().players()[side] == Some(author))
    }

    /// Reads the events, does what time has made due, and goes on to the next game if there is one.
    pub(super) fn advance(&mut self, storage: &mut impl Storage, device: &Device, news: &mut Vec<News>) {
        if self.has_ended() {
            return self.advance_farewell(storage, &device.now);
        }

        loop {
            self.is_result_unseen |= !self.game.is_over();
            let had_claimed = self.has_claimed();
            self.read_events(&device.now);
            self.do_what_is_due(device);
            if had_claimed && !self.has_claimed() && self.live().seat().is_some() {
                news.push(self.news(Happening::ClaimWithdrawn));
            }
            // The news names the other guest, so it waits for their event.
            if self.has_lost_seat && self.has_heard_guest() {
                self.has_lost_seat = false;
                news.push(self.news(Happening::SeatTaken));
            }

            if let Some(parting) = self.live().parting() {
                news.push(self.news(Happening::Parted(parting)));
                return self.part(parting, storage, &device.now);
            }
            news.extend(self.store(storage, &device.now).map(News::Other));

            let Some(next) = self.live().next_round(device.now.true_time()) else { return };
            self.go_on_to(next, storage, &device.now);
            if self.has_ended() {
                return;
            }
        }
    }

    fn has_claimed(&self) -> bool {
        self.live().seat().is_some_and(|side| self.live().has_claimed(side))
    }

    fn has_heard_guest(&self) -> bool {
        self.live().statement(Side::North).stamp > 0
    }

    fn news(&self, happening: Happening) -> News {
        News::Of(Box::new(self.game.clone()), happening)
    }

    fn read_events(&mut self, now: &Now) {
        // A host who comes back hears all the guests before choosing the first.
        let awaits_all = self.live().awaits_guest() && self.reach != Reach::Connected;
        if !self.has_events_to_read || awaits_all {
            return;
        }

        let had_seat = self.live().own_side().is_some();
        let mut events = std::mem::take(&mut self.events);
        self.change(|live| live.receive(&events, now.true_time()));
        for event in &mut events {
            event.is_fresh = false;
        }
        self.events = events;
        self.has_events_to_read = false;
        self.has_lost_seat |= had_seat && self.live().own_side().is_none();
    }

    /// A page that is out of touch may not know the game or the time, so it neither starts its clock nor gives up.
    fn do_what_is_due(&mut self, device: &Device) {
        let now = &device.now;
        let is_in_touch = self.reach == Reach::Connected && now.time_check() != TimeCheck::Due;
        if !is_in_touch || self.game.time_control().is_none() {
            return;
        }

        // The device's own time may have been set, so it is believed only if the friend's says the same.
        let is_claimed = self.live().seat().is_some_and(|side| self.live().has_claimed(side.opponent()));
        if now.time_check() == TimeCheck::Passed || is_claimed {
            self.act_if_due(Act::Flag, now);
        }
        if device.sight != Sight::Hidden {
            self.act_if_due(Act::Ready, now);
        }
    }

    fn act_if_due(&mut self, act: Act, now: &Now) {
        if self.game.allows(act.clone(), now) {
            self.change(|live| _ = live.act(act, now.true_time()));
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Live)) {
        let before = self.live().clone();
        self.game.change_live(change);
        self.has_changed |= before != *self.live();
    }

    /// Every tab of the device comes to the same key, so another may have stored the next game already.
    fn go_on_to(&mut self, next: Live, storage: &mut impl Storage, now: &Now) {
        let key = next.game_name() + next.own_side().map_or("", Side::letter);
        let game = SingleGame::of_live(next, self.game.visibility(), now);
        let mut later = Match::opened(String::new(), key, game);
        if !later.reread(storage) {
            // The next game is stored, and is no longer live.
            self.retire(storage, now);
            self.home = Home::None;
            return;
        }
        later.store(storage, now);
        self.is_game_unseen = true;
        self.replace_game(later, storage, now);
    }

    /// Of two games from this seat, the match keeps the later. The other stays among the player's games.
    pub(super) fn keep_later(&mut self, mut other: Match, storage: &mut impl Storage, now: &Now) {
        let progress = |it: &Match| (it.live().round(), it.live().last_stamp());
        if progress(&other) > progress(self) {
            self.replace_game(other, storage, now);
        } else {
            other.retire(storage, now);
        }
    }

    fn replace_game(&mut self, later: Match, storage: &mut impl Storage, now: &Now) {
        self.retire(storage, now);
        self.key = later.key;
        self.game = later.game;
        self.home = later.home;
        self.has_events_to_read = true;
    }

    fn retire(&mut self, storage: &mut impl Storage, now: &Now) {
        if let Item::Found(item) = storage.game_item(&self.key) {
            let mut game = self.game.clone();
            game.retire(now);
            storage.put(&self.key, &game.into(), item.changed);
        }
    }

    /// The game leaves the player's live games. If the player chose that, the match stays to tell the friend.
    fn part(&mut self, parting: Parting, storage: &mut impl Storage, now: &Now) {
        self.home = Home::None;
        if self.live().has_parted() {
            self.home = Home::Farewell;
            farewell::write(&self.key, &self.game.clone().into(), storage);
        }

        if parting == Parting::CalledOff {
            storage.remove(&self.key);
        } else if self.live().seat().is_some() {
            let mut game = self.game.clone();
            game.go_on_by_link();
            storage.put(&self.key, &game.into(), now.time_of_day() as f64);
        } else {
            self.retire(storage, now);
        }
    }

    fn advance_farewell(&mut self, storage: &mut impl Storage, now: &Now) {
        self.read_events(now);
        let has_seat_moved = self.live().seat().is_none();
        let lifetime = if self.live().is_sent() { DAY } else { LIFETIME };
        if has_seat_moved || self.age(now) > lifetime {
            farewell::erase(&self.key, storage);
            self.home = Home::None;
        }
    }

    // Storage.

    /// Gives the reminder to back up, if the game has just ended and that is due.
    fn store(&mut self, storage: &mut impl Storage, now: &Now) -> Option<Notice> {
        let is_stored = matches!(self.home, Home::Library(_));
        if self.live().own_side().is_none() {
            if is_stored {
                storage.remove(&self.key);
                self.home = Home::Memory;
            }
            return None;
        }
        if is_stored && !self.has_changed {
            return None;
        }

        let saved = SavedGame::from(self.game.clone());
        let before = storage.load(&self.key).found();
        let changed = match &before {
            Some(before) if before.game.text_of_play() == saved.text_of_play() => before.item.changed,
            _ => now.time_of_day() as f64,
        };
        storage.put(&self.key, &saved, changed);
        self.home = Home::Library(saved.text());
        self.has_changed = false;

        let has_just_ended = saved.is_over() && before.is_some_and(|before| !before.item.over);
        if has_just_ended { settings::note_finished_game(storage) } else { None }
    }

    /// Takes what the board or another tab has stored. Returns whether the match is still to be followed.
    pub(super) fn reread(&mut self, storage: &impl Storage) -> bool {
        if self.has_ended() || self.live().own_side().is_none() {
            return true;
        }

        match (storage.game_item(&self.key), &self.home) {
            (Item::Found(item), Home::Library(text)) if item.text == *text => return true,
            (Item::Missing, Home::Memory) => return true,
            (Item::Missing, _) if storage.is_wiped() => {
                self.home = Home::Memory;
                return true;
            }
            _ => {}
        }

        let Some(stored) = self.latest_stored(storage) else { return false };
        self.key = stored.key;
        self.game = stored.game.shown_game().clone();
        self.home = Home::Library(stored.item.text);
        // An event that was heard here may be news to the tab that wrote this.
        self.has_events_to_read = true;
        true
    }

    /// The game under the match's key or, if another tab has gone on from that, the next.
    fn latest_stored(&self, storage: &impl Storage) -> Option<Loaded> {
        let stored = storage.load(&self.key).found()?;
        if stored.game.live().is_some() {
            return Some(stored);
        }

        let is_later = |stored: &Loaded| {
            stored
                .game
                .live()
                .is_some_and(|live| live.shares_seat(self.live()) && live.round() > self.live().round())
        };
        library::live_games(storage, 0).into_iter().find(is_later)
    }
}
