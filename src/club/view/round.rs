//! A round's tables, and what can be done at one.

use super::bracket::misplaced_note;
use crate::club::pairing::History;
use crate::club::phones::Referee;
use crate::club::round::{PlayerId, Table, TableId};
use crate::club::score::Score;
use crate::club::state::State;
use crate::club::terms::Format;
use crate::message::{Message, Value, listed};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Named {
    pub id: PlayerId,
    pub name: String,
}

fn named(state: &State, id: PlayerId) -> Named {
    Named { id, name: state.name(id).to_owned() }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub id: TableId,
    pub number: usize,
    pub players: [Named; 2],
    pub score: Option<Score>,
    /// As it is written, or empty.
    pub written: String,
    pub is_settled: bool,
    pub has_decider: bool,
    pub winner: Option<PlayerId>,
    /// Whether a live game has begun at it, which the projector can follow.
    pub can_follow: bool,
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RoundView {
    /// From 1.
    pub number: usize,
    /// By their numbers.
    pub tables: Vec<TableView>,
    /// About those who have no table.
    pub notes: Vec<Message>,
}

pub(super) fn round(state: &State, referee: &Referee, index: usize) -> RoundView {
    let round = &state.rounds()[index];
    let history = History::of(state);
    let mut tables = Vec::new();
    for (slot, table) in round.slotted_tables() {
        let id = TableId { round: index, slot };
        let mut notes = notes(state, &history, table);
        notes.extend(misplaced_note(state, index, table));
        notes.extend(on_phones(state, referee, id));
        tables.push(TableView {
            id,
            number: table.number,
            players: table.players.map(|player| named(state, player)),
            score: table.score,
            written: table.score.map_or(String::new(), |score| score.to_string()),
            is_settled: state.is_settled(table),
            has_decider: state.needs_decider(table),
            winner: table.winner(),
            can_follow: referee.last_match_at(id).is_some(),
            notes,
        });
    }
    tables.sort_by_key(|table| table.number);

    let is_last = index + 1 == state.rounds().len();
    let is_idle = |&player: &PlayerId| {
        round.slot_of(player).is_none()
            && (round.resting.contains(&player) || is_last && state.format() != Format::Knockout)
    };
    let about = |key, players: Vec<PlayerId>| {
        let names = listed(players.iter().map(|&player| Value::from(state.name(player))));
        (!players.is_empty()).then(|| Message::new(key).with("count", players.len()).with("names", names))
    };
    let byes_key = if state.format() == Format::Knockout { "club.round.through" } else { "club.round.byes" };
    let byes = about(byes_key, round.byes().collect());
    let idle = about("club.round.idle", state.remaining().filter(is_idle).collect());
    RoundView { number: index + 1, tables, notes: byes.into_iter().chain(idle).collect() }
}

fn forfeit(state: &State, table: &Table, score: Score) -> Option<Message> {
    let absent =
        |seat: usize| Message::new("club.table.absent").with("name", state.name(table.players[seat]));
    match score {
        Score::FirstAbsent => Some(absent(0)),
        Score::SecondAbsent => Some(absent(1)),
        Score::BothAbsent => Some(Message::new("club.table.bothAbsent")),
        _ => None,
    }
}

fn notes(state: &State, history: &History, table: &Table) -> Vec<Message> {
    let mut notes: Vec<Message> =
        table.score.and_then(|score| forfeit(state, table, score)).into_iter().collect();
    if let Some(winner) = table.decided_for {
        notes.push(Message::new("club.table.decided").with("name", state.name(winner)));
    } else if state.needs_decider(table) {
        notes.push(Message::new("club.table.decider").with("name", state.name(table.players[table.lot])));
    }

    if table.score.is_none() {
        for &player in table.players.iter().filter(|&&player| state.has_left(player)) {
            notes.push(Message::new("club.table.left").with("name", state.name(player)));
        }
        if history.meetings(table.players[0], table.players[1]) > 1 {
            notes.push(Message::new("club.table.again"));
        }
    }
    notes
}

fn on_phones(state: &State, referee: &Referee, id: TableId) -> Vec<Message> {
    let Some(watched) = referee.match_at(state, id) else { return Vec::new() };
    if !watched.has_begun() {
        return vec![Message::new("club.table.phones")];
    }

    let game = watched.live().game();
    let key = if game.ending().is_some() { "club.table.over" } else { "club.table.live" };
    let progress = Message::new(key).with("game", watched.live().round() + 1);
    let mut notes = vec![progress.with("turn", game.turns_played())];
    if let Some([first, second]) = watched.points_so_far() {
        notes.push(Message::new("club.table.soFar").with("score", format!("{first}–{second}")));
    }
    notes
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableChoices {
    /// Each result, as it is written and with any words.
    pub scores: Vec<(Score, String, Option<Message>)>,
    /// Those with whom one of its players can change places.
    pub players: Vec<Named>,
    /// The slots and numbers of the tables with which it can change places.
    pub tables: Vec<(usize, usize)>,
}

/// Only the last round's seats can be changed.
pub fn table_choices(state: &State, id: TableId) -> Option<TableChoices> {
    let table = state.table(id)?;
    let all_scores = Score::PLAYED.into_iter().chain(Score::FORFEITS);
    let scores = all_scores.map(|score| (score, score.to_string(), forfeit(state, table, score))).collect();
    let Some(round) = state.rounds().last().filter(|_| id.round + 1 == state.rounds().len()) else {
        return Some(TableChoices { scores, players: Vec::new(), tables: Vec::new() });
    };

    let is_other = |player: &PlayerId| round.is_free(*player) && !table.players.contains(player);
    let others = state.remaining().filter(|_| table.score.is_none()).filter(is_other);
    let mut players: Vec<Named> = others.map(|player| named(state, player)).collect();
    players.sort_by_cached_key(|player| player.name.to_lowercase());

    let numbered = round.slotted_tables().map(|(slot, table)| (slot, table.number));
    let mut tables: Vec<(usize, usize)> = numbered.filter(|&(slot, _)| slot != id.slot).collect();
    tables.sort_by_key(|&(_, number)| number);
    Some(TableChoices { scores, players, tables })
}
