//! What the page needs to reach a match's relays, and to show the links of the one on the board.

use crate::game::{Now, Reach};
use crate::live::{Live, Outgoing};
use crate::matches::{LIFETIME, Match};
use crate::rules::Side;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Connection {
    /// What to call the match in a report.
    pub id: String,
    /// What relays know it by.
    pub name: String,
    pub read_key: String,
    pub kind: u16,
    pub relays: Vec<String>,
    /// The public keys to listen to. With none, anyone may be asking for the seat.
    pub authors: Vec<String>,
    /// Whether a clock may be running.
    pub is_timed: bool,
    /// A watcher has none.
    pub own: Option<OwnEvent>,
}

/// The event to publish. Its times are in seconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnEvent {
    pub signing_key: String,
    pub stamp: u32,
    pub expiry: u32,
    pub text: String,
}

pub fn connection(of: &Match, now: &Now) -> Connection {
    let live = of.live();
    let channel = &live.invitation().channel;
    let is_seat_free = live.seat().is_some() && !live.is_confirmed();
    let players = Side::BOTH.into_iter().filter_map(|side| live.players()[side]);
    Connection {
        id: of.id().to_owned(),
        name: channel.name(),
        read_key: channel.read_key.clone(),
        kind: channel.kind,
        relays: channel.relays.clone(),
        authors: if is_seat_free { Vec::new() } else { players.map(str::to_owned).collect() },
        is_timed: live.terms().control.is_some() && !of.game().is_over(),
        own: own_event(live, now),
    }
}

fn own_event(live: &Live, now: &Now) -> Option<OwnEvent> {
    let Outgoing { stamp, text } = live.outgoing()?;
    let expiry = now.true_time().max(1000 * i64::from(stamp)) + LIFETIME;
    Some(OwnEvent {
        signing_key: live.signing_key()?.to_owned(),
        stamp,
        expiry: (expiry / 1000) as u32,
        text,
    })
}

/// The match of the real game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShownMatch {
    pub id: String,
    /// For `<html data-live>`.
    pub state: &'static str,
    /// The fragments of the invitation while it is open, of the link for watching, and of the link that moves the seat.
    pub invitation: Option<String>,
    pub watch: String,
    pub seat: Option<String>,
    pub is_sent: bool,
    pub has_sealed_pit: bool,
    pub has_clock: bool,
}

pub fn shown_match(of: &Match) -> ShownMatch {
    let live = of.live();
    let is_open = of.game().is_open_invitation();
    ShownMatch {
        id: of.id().to_owned(),
        state: match of.reach() {
            Reach::Connected | Reach::Connecting if is_open => "waiting",
            Reach::Connected => "connected",
            _ => "offline",
        },
        invitation: is_open.then(|| live.invitation().fragment()),
        watch: live.invitation().watching_fragment(),
        seat: live.seat_link(),
        is_sent: live.is_sent(),
        has_sealed_pit: live.has_sealed_pit(),
        has_clock: live.terms().control.is_some(),
    }
}
