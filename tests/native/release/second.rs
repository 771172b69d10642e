//! Release 2: clocks, arrangements, Omweso, notes and live games.
//!
//! That release's own code played each sample, opened it again, and recorded what it then showed, linked to and sent.

use super::changes::{self, Stored};
use super::device::{self, Event, Links, Progress, texts};
use crate::support::live::{self, GUEST};
use crate::support::{Memory, Tab, offers, opened, playable};
use igisoro::library::Storage;
use igisoro::live::Incoming;
use igisoro::matches::Report;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// In milliseconds.
const DAY: f64 = 86_400_000.0;

/// One device.
#[derive(Deserialize)]
struct Sample {
    /// Each item by its name. `current` goes without its text where that is the same as the stored game's.
    storage: Map<String, Value>,
    /// When the page was opened again, in milliseconds since 1970.
    now: f64,
    shown: Map<String, Value>,
    record: String,
    /// The records of the stored games that were not on the board, by their keys.
    #[serde(default)]
    others: BTreeMap<String, String>,
    links: Links,
    channel: Option<String>,
    event: Option<Event>,
}

/// A game at one device.
#[derive(Deserialize)]
struct Game {
    name: String,
    #[serde(flatten)]
    sample: Sample,
    then: Option<GameSequel>,
}

#[derive(Deserialize)]
struct GameSequel {
    steps: String,
    shown: Map<String, Value>,
}

/// The two devices of a live game or a game by link.
#[derive(Deserialize)]
struct Pair {
    name: String,
    host: Sample,
    /// `None` while nobody has followed the invitation.
    guest: Option<Sample>,
    /// The record of a watcher who has heard both players' events.
    watched: Option<String>,
    then: PairSequel,
}

#[derive(Deserialize)]
struct PairSequel {
    steps: Vec<String>,
    record: String,
    /// The host's last event and the guest's.
    events: [Option<Event>; 2],
}

impl Sample {
    fn storage(&self) -> Memory {
        let mut items = self.storage.clone();
        let name = format!("game.{}", items["current"]["key"].as_str().unwrap());
        if let Some(game) = self.storage.get(&name) {
            items["current"]["text"] = game["text"].clone();
        }
        let raw: Map<_, _> = items.into_iter().map(|(name, item)| (name, json!(item.to_string()))).collect();
        Memory::of(&raw.into())
    }

    /// The game on the board, as the release stored it.
    fn game(&self) -> Stored {
        Stored::read(self.storage().json("current")["text"].as_str().unwrap())
    }

    /// The page at the time of the sample.
    fn open(&self, fragment: &str) -> Tab {
        let opened_at = changes::must_be_open_since(&self.game()).unwrap_or(self.now);
        let mut tab = device::open_at(&self.storage(), fragment, opened_at);
        tab.wait(self.now - opened_at);
        tab.awake().tick();
        tab
    }

    /// The page, opened only after a night.
    fn open_next_day(&self) -> Tab {
        device::open_at(&self.storage(), "", self.now + DAY)
    }

    fn assert_publishes(&self, tab: &mut Tab, released: Option<&Event>, name: &str) {
        let today = Event::latest(tab);
        let Some((today, released)) = today.as_ref().zip(released) else {
            return assert_eq!(today.as_ref(), released, "{name}");
        };
        if !self.game().is_timed_and_live() {
            return assert_eq!(today, released, "{name}");
        }

        assert_eq!(today.author, released.author, "{name}");
        assert_eq!(
            today.text_without(&changes::TIMING_FIELDS),
            changes::event_text(&released.text),
            "{name}"
        );
        let latest = released.stamp.max((self.now / 1000.0) as u32) + 1;
        assert!((released.stamp..=latest).contains(&today.stamp), "{name}: {today:?}");
    }
}

impl Pair {
    fn named(name: &str) -> Pair {
        pairs().into_iter().find(|pair| pair.name == name).unwrap()
    }

    /// The host's page and the guest's. If nobody had joined, a new device does.
    fn open(&self, open: fn(&Sample) -> Tab) -> (Tab, Tab) {
        let host = open(&self.host);
        let guest = match &self.guest {
            Some(guest) => open(guest),
            None => device::follow(self.host.links.invitation.as_ref().unwrap(), host.now),
        };
        (host, guest)
    }
}

fn read<T: DeserializeOwned>(text: &str, count: usize) -> Vec<T> {
    let all: Vec<T> = serde_json::from_str(text).unwrap();
    assert_eq!(all.len(), count);
    all
}

fn games() -> Vec<Game> {
    read(include_str!("../../data/release-2/games.json"), 22)
}

fn pairs() -> Vec<Pair> {
    read(include_str!("../../data/release-2/pairs.json"), 24)
}

/// Every device, with a name for it.
fn samples() -> Vec<(String, Sample)> {
    let mut all: Vec<_> = games().into_iter().map(|game| (game.name, game.sample)).collect();
    for pair in pairs() {
        all.push((format!("{}: the host", pair.name), pair.host));
        if let Some(guest) = pair.guest {
            all.push((format!("{}: the guest", pair.name), guest));
        }
    }
    all
}

#[test]
fn each_device_opens_as_it_was_left_with_or_without_its_address() {
    for (name, sample) in samples() {
        for fragment in ["", &sample.links.address] {
            let mut tab = sample.open(fragment);
            assert_eq!(
                device::shown(&mut tab),
                changes::shown(&name, &sample.game(), &sample.shown),
                "{name}"
            );
            assert_eq!(changes::older_tags(&tab.record()), sample.record, "{name}");

            let mut others = BTreeMap::from_iter(
                tab.storage().records().into_iter().map(|(key, record)| (key, changes::older_tags(&record))),
            );
            others.remove(&tab.key());
            assert_eq!(others, sample.others, "{name}");
        }
    }
}

#[test]
fn each_stored_game_is_written_back_whole() {
    for (name, sample) in samples() {
        for text in texts(&sample.storage()).values() {
            assert_eq!(Stored::read(&device::rewritten(text)), changes::stored(text), "{name}");
        }
    }
}

#[test]
fn each_device_makes_the_same_links_and_publishes_the_same_event_in_the_same_place() {
    for (name, mut sample) in samples() {
        let mut tab = sample.open("");
        sample.links.address = changes::address(&sample.links, &tab.key(), &sample.shown["result"]);
        assert_eq!(Links::of(&mut tab), sample.links, "{name}");
        sample.assert_publishes(&mut tab, sample.event.as_ref(), &name);
        assert_eq!(device::channel(&mut tab), sample.channel, "{name}");
    }
}

#[test]
fn each_link_opens_its_game_on_another_device() {
    for (name, sample) in samples() {
        let own = sample.open("");
        let Links { address, game, friend, invitation, .. } = &sample.links;
        let mut fragments = vec![game];
        fragments.extend(friend);
        // While the seat is free, the address is the invitation.
        if let Some(invitation) = invitation {
            let mut by_address = device::follow(address, sample.now);
            let mut invited = device::follow(invitation, sample.now);
            assert_eq!(Event::latest(&mut by_address), Event::latest(&mut invited), "{name}");
            assert_eq!(device::channel(&mut by_address), sample.channel, "{name}");
        } else {
            fragments.push(address);
        }

        for fragment in fragments {
            let mut tab = opened("");
            assert_eq!(tab.open(fragment), "", "{name}: {fragment}");
            assert_eq!(tab.mode().position(), own.mode().position(), "{name}: {fragment}");
            assert_eq!(tab.view().moves, sample.shown["moves"], "{name}: {fragment}");
            assert_eq!(tab.view().result, sample.shown["result"], "{name}: {fragment}");
        }
    }
}

#[test]
fn a_watcher_follows_the_released_link_and_events() {
    for Pair { name, host, guest, watched, .. } in pairs() {
        let Some(watched) = watched else { continue };
        let mut watcher = device::follow(host.links.watch.as_ref().unwrap(), host.now);
        assert_eq!(device::channel(&mut watcher), host.channel, "{name}");

        host.event.unwrap().deliver(&mut watcher);
        if let Some(guest) = guest {
            guest.event.unwrap().deliver(&mut watcher);
        }
        assert_eq!(changes::older_tags(&watcher.record()), watched, "{name}");
    }
}

#[test]
fn each_game_at_one_device_goes_on() {
    for Game { name, sample, then } in games() {
        let Some(then) = then else { continue };
        let mut tab = sample.open("");
        device::play(&mut tab, &then.steps);
        assert_eq!(device::shown(&mut tab), changes::shown(&name, &sample.game(), &then.shown), "{name}");
    }
}

#[test]
fn each_pair_of_devices_goes_on_playing_each_other() {
    for pair in pairs() {
        let (mut host, mut guest) = pair.open(|sample| sample.open(""));
        device::play_together(&mut host, &mut guest, &pair.then.steps);

        assert_eq!(changes::older_tags(&host.record()), pair.then.record, "{}", pair.name);
        assert_eq!(changes::older_tags(&guest.record()), pair.then.record, "{}", pair.name);
        for (tab, released) in [&mut host, &mut guest].into_iter().zip(&pair.then.events) {
            pair.host.assert_publishes(tab, released.as_ref(), &pair.name);
        }
    }
}

#[test]
fn an_opening_with_no_clock_is_not_dated_anew_for_each_relay() {
    let (mut host, mut guest) = Pair::named("one pit sealed").open(|sample| sample.open(""));
    live::tell(&mut host, &mut guest);
    guest.play("e3");
    let revealed = Event::latest(&mut guest);
    for _ in 0..3 {
        live::report(&mut guest, &Report::Sending);
        assert_eq!(Event::latest(&mut guest), revealed);
    }
}

#[test]
fn a_guest_asks_for_the_seat_in_the_words_that_a_released_host_knows() {
    let Pair { host, guest, .. } = Pair::named("guest joined, unconfirmed, and moved");
    let mut tab = device::follow(host.links.invitation.as_ref().unwrap(), host.now);
    let released = guest.unwrap().event.unwrap();
    tab.play(released.text.split('&').find_map(|field| field.strip_prefix("nmoves=")).unwrap());
    live::publish(&mut tab);

    let event = Event::latest(&mut tab).unwrap();
    assert_ne!(event.text, released.text);
    assert_eq!(event.text_without(&[changes::JOINED]), released.text);
}

/// The person makes any whole turn.
fn play_a_turn(tab: &mut Tab) {
    let turn = tab.view().turn;
    while tab.view().turn == turn {
        let view = tab.view();
        let answer = view.answers.first().map(|answer| answer.choice.letter().to_string());
        tab.play(&answer.unwrap_or_else(|| playable(&view)[0].clone()));
    }
}

#[test]
fn clocks_at_one_device_have_stood_overnight_and_then_run_out() {
    let mut overnight = Vec::new();
    for Game { name, sample, .. } in games() {
        let mut tab = sample.open_next_day();
        if !sample.shown.contains_key("clocks") || tab.view().result != "*" {
            continue;
        }
        overnight.push(tab.clocks());

        play_a_turn(&mut tab);
        play_a_turn(&mut tab);
        let left = tab.page.alarm().unwrap() as f64;
        tab.wait(left - 1.0);
        tab.awake().tick();
        assert_eq!(tab.view().result, "*", "{name}");
        tab.wait(1.0);
        tab.awake().tick();
        assert!(live::standing(&tab).ends_with("Some(Time)"), "{name}");
    }
    assert_eq!(overnight, [[303.0, 300.0], [54.0, 57.0], [57.0, 54.0], [50.0, 60.0], [60.0, 60.0]]);
}

/// Each unfinished live game with a clock, after a night and two more turns: its name, the mover and the other player.
fn timed_games_played_on() -> Vec<(&'static str, Tab, Tab)> {
    let play_on = |name| {
        let (mut mover, mut waiter) = Pair::named(name).open(Sample::open_next_day);
        live::exchange(&mut mover, &mut waiter);
        if playable(&mover.view()).is_empty() {
            std::mem::swap(&mut mover, &mut waiter);
        }
        play_a_turn(&mut mover);
        live::exchange(&mut mover, &mut waiter);
        play_a_turn(&mut waiter);
        live::exchange(&mut mover, &mut waiter);
        (name, mover, waiter)
    };
    ["invitation open", "under way, host to move", "unsent move", "claim possible", "second game of a series"]
        .map(play_on)
        .into()
}

#[test]
fn each_timed_live_game_goes_on_after_a_night_and_can_be_lost_on_time() {
    for (name, mut mover, mut waiter) in timed_games_played_on() {
        let left = mover.page.alarm().unwrap() as f64;
        assert!(left > 48_000.0, "{name}");
        mover.wait(left - 1_000.0);
        waiter.wait(left - 1_000.0);
        assert_eq!([mover.clocks()[0], waiter.clocks()[1]], [1.0, 1.0], "{name}");

        mover.wait(1_000.0);
        waiter.wait(1_000.0);
        live::exchange(&mut mover, &mut waiter);
        assert!(live::standing(&mover).ends_with("Some(Time)"), "{name}");
        assert_eq!(mover.record(), waiter.record(), "{name}");
        assert!(waiter.view().verdict.unwrap().is_win, "{name}");
    }
}

#[test]
fn each_timed_live_game_can_be_claimed_from_a_player_who_then_leaves() {
    for (name, mut mover, mut waiter) in timed_games_played_on() {
        let until_claim = mover.page.alarm().unwrap() as f64 + 30_000.0;
        waiter.wait(until_claim - 1.0);
        assert_eq!(waiter.refusal("live/claim"), "refusal.unavailable", "{name}");
        waiter.wait(1.0);
        waiter.awake().tick();
        assert_eq!(offers(&waiter.view())[0], "claim", "{name}");
        assert!(waiter.play("live/claim").verdict.unwrap().is_win, "{name}");

        mover.wait(until_claim);
        live::exchange(&mut waiter, &mut mover);
        assert!(live::standing(&mover).ends_with("Some(Time)"), "{name}");
        assert_eq!(mover.record(), waiter.record(), "{name}");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Heard {
    AtOnce,
    /// Among what a relay holds.
    OnConnecting,
}

/// The host has upgraded and moves, with 300 s left. The guest has not, and replies after 40 s with an event that is
/// dated this many seconds wrong. Gives the host's seconds once the reply has come, and 10 s later.
fn time_left_after_released_reply(misdated: i32, heard: Heard) -> [f64; 2] {
    let mut host = Pair::named("under way, host to move").host.open_next_day();
    host.play("c2");
    live::publish(&mut host);
    host.wait(40_000.0);

    let reply = Incoming {
        author: live::keys(GUEST).public,
        stamp: ((host.now / 1000.0) as u32).saturating_add_signed(misdated),
        text: "round=0&clock=300-3&nused=44000&nmoves=d2.e3.a2.h3.c2.a3&north=Keza".to_owned(),
        is_fresh: heard == Heard::AtOnce,
    };
    live::deliver(&mut host, &reply);
    assert_eq!(host.view().moves, "d2.e3.a2.h3.c2.a3");
    let at_once = host.clocks()[0];
    host.wait(10_000.0);
    [at_once, host.clocks()[0]]
}

#[test]
fn a_friend_who_has_not_upgraded_costs_the_player_no_time() {
    for (misdated, heard) in [
        (0, Heard::AtOnce),
        (0, Heard::OnConnecting),
        (-30, Heard::AtOnce),
        (-3_600, Heard::AtOnce),
        (3_600, Heard::AtOnce),
        (3_600, Heard::OnConnecting),
    ] {
        let [at_once, later] = time_left_after_released_reply(misdated, heard);
        assert_eq!(at_once, 300.0, "{misdated} {heard:?}");
        assert!(later >= 290.0 && (later < 300.0 || misdated > 0), "{misdated} {heard:?}: {later}");
    }
}

/// The release dated its events by the phone's own clock, and kept the date of one that had waited to be sent.
#[test]
fn nor_does_their_event_that_is_dated_too_early_and_found_on_a_relay() {
    for misdated in [-30, -3_600] {
        assert_eq!(time_left_after_released_reply(misdated, Heard::OnConnecting)[0], 300.0, "{misdated}");
    }
}

/// No sample has one, so it is made from a claim by changing what the release stored differently.
#[test]
fn a_disputed_claim_stays_a_draw() {
    let dispute = |text: &str| {
        text.replace("send=flagged", "send=disputed")
            .replace("time forfeit", "disputed")
            .replace("0-1", "1/2-1/2")
    };
    let Pair { host, guest, .. } = Pair::named("claimed");
    let mut samples = [host, guest.unwrap()];
    for sample in &mut samples {
        sample.storage = serde_json::from_str(&dispute(&json!(sample.storage).to_string())).unwrap();
    }

    let [mut host, mut guest] = samples.each_ref().map(Sample::open_next_day);
    live::exchange(&mut host, &mut guest);
    for (mut tab, sample) in [host, guest].into_iter().zip(samples) {
        assert_eq!(live::standing(&tab), "d2.e3 1/2-1/2 Some(Disputed)");
        assert_eq!(changes::older_tags(&tab.record()), dispute(&sample.record));

        let released = sample.event.unwrap();
        assert_eq!(Event::latest(&mut tab), Some(Event { text: dispute(&released.text), ..released }));
    }
}

fn assert_restored(tab: &Tab, backup: &Memory, name: &str) {
    let restored = texts(tab.storage());
    assert_eq!(tab.storage().keys(), backup.keys(), "{name}");
    for (key, text) in texts(backup) {
        assert_eq!(Stored::read(&restored[&key]).sorted(), changes::restored(&text, tab.now), "{name}");
    }
}

#[test]
fn each_devices_games_are_restored_whole_on_another() {
    for (name, sample) in samples() {
        let backup = sample.storage();
        let mut tab = device::open_at(&Memory::default(), "", sample.now);
        assert_eq!(tab.awake().restore(&backup).games, backup.keys().len(), "{name}");
        assert_restored(&tab, &backup, &name);
    }
}

#[test]
fn the_backup_is_restored_whole_and_only_once() {
    let backup = device::backup(include_str!("../../data/release-2/backup.json"));
    let mut tab = live::device();
    assert_eq!(tab.awake().restore(&backup).games, 21);
    assert_eq!(tab.awake().restore(&backup).games, 0);
    assert_restored(&tab, &backup, "the backup");

    for name in ["level", "streak"] {
        assert_eq!(tab.storage().json("settings")[name], backup.json("settings")[name], "{name}");
    }
    let progress: Progress =
        serde_json::from_str(include_str!("../../data/release-2/progress.json")).unwrap();
    assert_eq!(device::progress(&mut tab), progress);
    assert_eq!(device::progress(&mut Tab::on(&backup, "")), progress);
}
