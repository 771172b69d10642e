//! The clocks, for the page to count down by itself. All times are in milliseconds from now.

use super::{Names, waiting};
use crate::game::Now;
use crate::matches::{Match, Matches};
use crate::message::Message;
use crate::modes::Mode;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct ClocksView {
    pub near: f64,
    pub far: f64,
    pub running: Option<RunningClock>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunningClock {
    pub is_near: bool,
    /// It waits this long for the seeds.
    pub delay: f64,
}

/// A running clock in one of the player's live games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LiveClock {
    /// The stored game's.
    pub key: String,
    pub label: Message,
    pub left: f64,
    pub delay: f64,
    pub is_on_board: bool,
}

pub fn clocks(mode: &Mode, now: &Now) -> Option<ClocksView> {
    let game = mode.game()?;
    let times = game.times(now)?;
    let near = game.near();
    Some(ClocksView {
        near: times.left[near].max(0) as f64,
        far: times.left[near.opponent()].max(0) as f64,
        running: times.running.map(|it| RunningClock { is_near: it.side == near, delay: it.delay as f64 }),
    })
}

/// The player's own come first, and among those the one with the least time. `shown` is the key of the game on the board.
pub fn live_clocks(matches: &Matches, shown: Option<&str>, now: &Now) -> Vec<LiveClock> {
    let mut own: Vec<LiveClock> = Vec::new();
    let mut friends = Vec::new();
    for each in matches.played() {
        let Some(clock) = live_clock(each, shown, now) else { continue };
        if each.game().awaits_person() {
            own.insert(own.partition_point(|other| other.left <= clock.left), clock);
        } else {
            friends.push(clock);
        }
    }
    own.extend(friends);
    own
}

fn live_clock(of: &Match, shown: Option<&str>, now: &Now) -> Option<LiveClock> {
    let times = of.game().times(now)?;
    let running = times.running?;
    let person = of.live().seat()?;
    let key = if running.side == person { "live.ownClock" } else { "live.friendsClock" };
    let whose_turn = Names::of_game(of.game()).naming(Message::new(key).with("player", person.opponent()));
    Some(LiveClock {
        key: of.key().to_owned(),
        label: waiting::request(of.game()).unwrap_or(whose_turn),
        left: times.left[running.side].max(0) as f64,
        delay: running.delay as f64,
        is_on_board: shown == Some(of.key()),
    })
}
