//! All that the phones are told. The organiser signs it, and each one makes the last needless.

use super::LiveTable;
use crate::club::pairing;
use crate::club::round::{PlayerId, TableId};
use crate::club::score::{Points, Score};
use crate::club::standings::standings;
use crate::club::state::State;
use crate::club::terms::Terms;
use crate::club::tournament::Tournament;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Below this place, only players with phones are listed.
const TOP: usize = 50;
/// So many digits of a key tell the phones apart.
const DIGITS: usize = 16;
/// Of the phones that were turned away, only the latest are told.
const MOST_TURNED_AWAY: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub place: usize,
    pub name: String,
    pub points: Points,
    /// The first digits of the player's key.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    phone: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableNotice {
    pub number: usize,
    /// The one who begins comes first.
    pub names: [String; 2],
    pub score: Option<Score>,
    /// Whether a deciding game is to be played.
    pub decides: bool,
    /// While there is a game to play, and both have phones.
    pub live: Option<LiveTable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Bulletin {
    version: u32,
    pub terms: Terms,
    /// How many have been paired.
    pub round: usize,
    pub is_over: bool,
    pub rows: Vec<Row>,
    /// Those of the last round that have a phone at them.
    pub tables: Vec<TableNotice>,
    pub byes: Vec<String>,
    turned_away: Vec<String>,
}

fn digits(key: &str) -> String {
    key.chars().take(DIGITS).collect()
}

impl Bulletin {
    pub fn of(tournament: &Tournament) -> Bulletin {
        let state = tournament.state();
        let mut rows = Vec::new();
        for (index, standing) in standings(state).into_iter().enumerate() {
            let player = &state.players()[standing.player];
            let phone = digits(player.phone.as_deref().unwrap_or(""));
            if index < TOP || !phone.is_empty() {
                rows.push(Row {
                    place: standing.place,
                    name: player.name.clone(),
                    points: standing.points,
                    phone,
                });
            }
        }

        let byes = state.rounds().last().into_iter().flat_map(|round| round.byes());
        Bulletin {
            version: VERSION,
            terms: tournament.terms().clone(),
            round: state.rounds().len(),
            is_over: pairing::is_over(state),
            rows,
            tables: tables(state),
            byes: byes.filter(|&it| has_phone(state, it)).map(|it| state.name(it).to_owned()).collect(),
            turned_away: state
                .turned_away()
                .iter()
                .rev()
                .take(MOST_TURNED_AWAY)
                .map(|key| digits(key))
                .collect(),
        }
    }

    /// `None` if it is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Bulletin> {
        serde_json::from_str(text).ok().filter(|bulletin: &Bulletin| bulletin.version == VERSION)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a bulletin has no maps")
    }

    pub fn row_of(&self, key: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.phone == digits(key))
    }

    pub fn table_of(&self, key: &str) -> Option<&TableNotice> {
        let name = &self.row_of(key)?.name;
        self.tables.iter().find(|table| table.names.contains(name))
    }

    pub fn turns_away(&self, key: &str) -> bool {
        self.turned_away.contains(&digits(key))
    }
}

fn has_phone(state: &State, player: PlayerId) -> bool {
    state.players()[player].phone.is_some()
}

fn tables(state: &State) -> Vec<TableNotice> {
    let Some(last) = state.rounds().last() else { return Vec::new() };
    let mut notices = Vec::new();
    for (slot, table) in last.slotted_tables() {
        if !table.players.iter().any(|&player| has_phone(state, player)) {
            continue;
        }

        let is_open = !state.is_settled(table);
        let decides = is_open && state.needs_decider(table);
        let mut names = table.players.map(|player| state.name(player).to_owned());
        names.rotate_left(if decides { table.lot } else { 0 });
        let id = TableId { round: state.rounds().len() - 1, slot };
        let live = LiveTable::of(state, id, table).filter(|_| is_open);
        notices.push(TableNotice { number: table.number, names, score: table.score, decides, live });
    }
    notices
}
