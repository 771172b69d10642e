//! What the organiser asks for, and the change that it comes to.

use super::change::{Change, Presence, Timer};
use super::pairing::{self, WayIn};
use super::round::{PlayerId, TableId};
use super::score::Score;
use super::state::State;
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
    /// Someone who has come late. In a knockout they cannot wait for the next round.
    Add {
        name: String,
        plays_now: bool,
    },
    Rename(PlayerId, String),
    Presence(PlayerId, Presence),

    Pair,
    PairAgain,
    /// Brings a player who has no place in the last round into it.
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

    /// Each after the one before it, as one change.
    Together(Vec<Request>),

    Undo,
    Redo,
}

impl Request {
    /// None if it asks for what is so already.
    pub fn change(self, state: &State, now: u32, random: &mut Rng) -> Result<Option<Change>, Message> {
        let change = match self {
            Request::Add { name, plays_now: false } if pairing::may_wait(state) => Change::Add(name),
            Request::Add { name, plays_now } => match pairing::way_in(state, None) {
                // A round is paired again only if that is asked for.
                Some(way) if plays_now || way != WayIn::PairAgain => latecomer(state, name, way, random)?,
                _ if pairing::may_wait(state) => Change::Add(name),
                _ => return Err(Message::new("club.refusal.noPlace")),
            },
            Request::Rename(player, name) => Change::Rename(player, name),
            Request::Presence(player, presence) => Change::Presence(player, presence),
            Request::Pair => pair(state, random)?,
            Request::PairAgain => Change::PairAgain(pairing::next_round(&state.before_last_round(), random)?),
            Request::Seat(player) => {
                let way = pairing::way_in(state, Some(player)).ok_or(Message::unavailable())?;
                seat(state, player, way, random)?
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
                return Ok(None);
            }
            Request::Score(id, score) => Change::Score(id, Some(score)),
            Request::ClearScore(id) => Change::Score(id, None),
            Request::Decide(id, winner)
                if state.table(id).is_some_and(|it| it.decided_for == Some(winner)) =>
            {
                return Ok(None);
            }
            Request::Decide(id, winner) => Change::Decide(id, winner),
            Request::Host(hosting) => host(hosting)?,
            Request::StopHosting => Change::Hosting(None),
            Request::Admit { key, player: Some(player), .. } => Change::Admit(player, key),
            Request::Admit { key, name, player: None } => {
                let admit = Request::Admit { key, name: name.clone(), player: Some(state.players().len()) };
                return together(vec![Request::Add { name, plays_now: false }, admit], state, now, random);
            }
            Request::TurnAway(key) => Change::TurnAway(key),
            Request::Together(requests) => return together(requests, state, now, random),
            Request::Undo => Change::Undo,
            Request::Redo => Change::Redo,
        };
        Ok(Some(change))
    }
}

fn together(
    requests: Vec<Request>,
    state: &State,
    now: u32,
    random: &mut Rng,
) -> Result<Option<Change>, Message> {
    let mut state = state.clone();
    let mut changes = Vec::new();
    for request in requests {
        let Some(change) = request.change(&state, now, random)? else { continue };
        state.apply(&change)?;
        match change {
            Change::Together(parts) => changes.extend(parts),
            change => changes.push(change),
        }
    }
    Ok(if changes.len() > 1 { Some(Change::Together(changes)) } else { changes.pop() })
}

fn latecomer(state: &State, name: String, way: WayIn, random: &mut Rng) -> Result<Change, Message> {
    let added = Change::Add(name);
    let mut later = state.clone();
    later.apply(&added)?;
    Ok(Change::Together(vec![added, seat(&later, state.players().len(), way, random)?]))
}

fn seat(state: &State, player: PlayerId, way: WayIn, random: &mut Rng) -> Result<Change, Message> {
    match way {
        WayIn::Against(opponent) => Ok(Change::Seat([opponent, player], random.u8(..2).into())),
        WayIn::PairAgain => {
            let mut earlier = state.before_last_round();
            earlier.apply(&Change::Presence(player, Presence::Playing))?;
            Ok(Change::PairAgain(pairing::next_round(&earlier, random)?))
        }
    }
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
    if pairing::rounds_left(state) == 0 {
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
