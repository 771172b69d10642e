//! What the organiser asks for, and the changes that it comes to.

use super::change::{Change, Presence, Timer};
use super::pairing;
use super::round::{PlayerId, TableId};
use super::score::Score;
use super::state::State;
use super::terms::Format;
use crate::game::Hosting;
use crate::live::Channel;
use crate::message::{Message, Value, listed};
use fastrand::Rng;
use serde::Deserialize;

/// Of the round's clock: ten hours.
const MOST_MINUTES: u32 = 600;
/// How many tables a refusal names.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Someone who has come late. In a knockout they always play at once.
    Add {
        name: String,
        plays_now: bool,
    },
    Rename(PlayerId, String),
    Presence(PlayerId, Presence),

    Pair,
    PairAgain,
    /// Gives a table to a player who has none.
    Seat(PlayerId),
    SwapPlayers(PlayerId, PlayerId),
    SwapTables(usize, usize),
    Rounds(usize),
    /// Starts the round's clock with so many minutes.
    StartTimer(u32),
    /// Or lets it go on.
    PauseTimer,
    StopTimer,

    Score(TableId, Score),
    ClearScore(TableId),
    Decide(TableId, PlayerId),

    Host(Hosting),
    StopHosting,
    /// A phone, as a player on the list or else as a new one with this name.
    Admit {
        key: String,
        name: String,
        player: Option<PlayerId>,
    },
    TurnAway(String),

    Undo,
    Redo,
}

impl Request {
    /// None if it asks for what is so already.
    pub fn changes(self, state: &State, now: u32, random: &mut Rng) -> Result<Vec<Change>, Message> {
        let change = match self {
            Request::Add { name, plays_now: true } => return latecomer(state, name, random),
            Request::Add { name, .. } if state.format() == Format::Knockout => {
                return latecomer(state, name, random);
            }
            Request::Add { name, .. } => Change::Add(name),
            Request::Rename(player, name) => Change::Rename(player, name),
            Request::Presence(player, presence) => Change::Presence(player, presence),
            Request::Pair => pair(state, random)?,
            Request::PairAgain => Change::PairAgain(pairing::next_round(&state.before_last_round(), random)?),
            Request::Seat(player) => {
                let known = Some(player).filter(|&it| it < state.players().len());
                let opponent = pairing::spare_opponent(state, known).ok_or(Message::unavailable())?;
                Change::Seat([opponent, player], random.u8(..2).into())
            }
            Request::SwapPlayers(one, other) => Change::SwapPlayers([one, other]),
            Request::SwapTables(one, other) => Change::SwapTables([one, other]),
            Request::Rounds(count) => Change::Rounds(count),
            Request::StartTimer(minutes @ 1..=MOST_MINUTES) => {
                Change::Timer(Timer::Until(now + 60 * minutes))
            }
            Request::StartTimer(_) => {
                return Err(Message::new("club.refusal.minutes").with("limit", MOST_MINUTES as usize));
            }
            Request::PauseTimer => Change::Timer(match state.timer() {
                Timer::Until(end) => Timer::Paused(end.saturating_sub(now)),
                Timer::Paused(left) => Timer::Until(now.saturating_add(left)),
                Timer::Off => Timer::Off,
            }),
            Request::StopTimer => Change::Timer(Timer::Off),
            Request::Score(id, score) if state.table(id).is_some_and(|it| it.score == Some(score)) => {
                return Ok(Vec::new());
            }
            Request::Score(id, score) => Change::Score(id, Some(score)),
            Request::ClearScore(id) => Change::Score(id, None),
            Request::Decide(id, winner)
                if state.table(id).is_some_and(|it| it.decided_for == Some(winner)) =>
            {
                return Ok(Vec::new());
            }
            Request::Decide(id, winner) => Change::Decide(id, winner),
            Request::Host(hosting) => host(hosting)?,
            Request::StopHosting => Change::Hosting(None),
            Request::Admit { key, player: Some(player), .. } => Change::Admit(player, key),
            Request::Admit { key, name, player: None } => {
                let added = Request::Add { name, plays_now: false }.changes(state, now, random)?;
                return Ok([added, vec![Change::Admit(state.players().len(), key)]].concat());
            }
            Request::TurnAway(key) => Change::TurnAway(key),
            Request::Undo => Change::Undo,
            Request::Redo => Change::Redo,
        };
        Ok(vec![change])
    }
}

fn latecomer(state: &State, name: String, random: &mut Rng) -> Result<Vec<Change>, Message> {
    let mut changes = vec![Change::Add(name)];
    if let Some(opponent) = pairing::spare_opponent(state, None) {
        changes.push(Change::Seat([opponent, state.players().len()], random.u8(..2).into()));
    } else if state.format() == Format::Knockout && !state.rounds().is_empty() {
        return Err(Message::new("club.refusal.noPlace"));
    }
    Ok(changes)
}

fn pair(state: &State, random: &mut Rng) -> Result<Change, Message> {
    let mut open: Vec<usize> = state.open_tables().map(|(_, table)| table.number).collect();
    open.sort_unstable();
    if open.len() > MOST_NAMED {
        return Err(Message::new("club.round.open").with("count", open.len()));
    }
    if !open.is_empty() {
        let tables = listed(open.iter().copied().map(Value::from));
        return Err(Message::new("club.refusal.open").with("count", open.len()).with("tables", tables));
    }
    if pairing::is_over(state) {
        return Err(Message::unavailable());
    }
    Ok(Change::Pair(pairing::next_round(state, random)?))
}

fn host(hosting: Hosting) -> Result<Change, Message> {
    let relays = Channel::usable_relays(hosting.relays.iter().map(String::as_str));
    if relays.is_empty() {
        return Err(Message::new("live.noRelays"));
    }
    Ok(Change::Hosting(Some(Hosting { relays, ..hosting })))
}
