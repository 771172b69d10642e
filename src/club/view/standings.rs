//! The standings, for the page and for a spreadsheet.

use crate::club::change::Presence;
use crate::club::round::PlayerId;
use crate::club::standings::{Credits, standings};
use crate::club::state::State;
use crate::message::{Message, Value, listed};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StandingRow {
    pub id: PlayerId,
    pub place: usize,
    pub name: String,
    pub points: f64,
    /// The points, and the opponents', as they are written.
    pub written: String,
    pub opponents: String,
    pub presence: Presence,
    pub has_phone: bool,
}

pub(super) fn rows(state: &State) -> Vec<StandingRow> {
    let mut rows = Vec::new();
    for standing in standings(state) {
        let player = &state.players()[standing.player];
        rows.push(StandingRow {
            id: standing.player,
            place: standing.place,
            name: player.name.clone(),
            points: standing.points.number(),
            written: standing.points.to_string(),
            opponents: standing.opponents_points.to_string(),
            presence: player.presence,
            has_phone: player.phone.is_some(),
        });
    }
    rows
}

pub(super) fn credits(state: &State) -> Vec<Message> {
    let Credits { walkovers, byes } = Credits::of(state);
    let mut leavers: Vec<&str> = walkovers.iter().map(|&[_, leaver]| state.name(leaver)).collect();
    leavers.dedup();

    let mut notes = Vec::new();
    if !leavers.is_empty() {
        notes.push(
            Message::new("club.credit.left").with("names", listed(leavers.into_iter().map(Value::from))),
        );
    }
    if !byes.is_empty() {
        notes.push(Message::new("club.credit.bye"));
    }
    notes
}

/// The headings are those of the place, the name, the points, the opponents' points, and the points between equals.
pub fn csv(state: &State, headings: &[String; 5]) -> String {
    // The mark tells Excel that this is UTF-8.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let mut records = vec![headings.clone()];
    for standing in standings(state) {
        let [points, opponents, mutual] =
            [standing.points, standing.opponents_points, standing.mutual_points]
                .map(|it| it.number().to_string());
        records.push([
            standing.place.to_string(),
            as_text(state.name(standing.player)),
            points,
            opponents,
            mutual,
        ]);
    }
    for record in records {
        writer.write_record(record).expect("the records are all as long");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A spreadsheet would take `=1+1` for a formula, and `3-4` for a date. It may also part the line at a semicolon.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| {
        let needs_mark = part.trim_start().starts_with(|it: char| !it.is_alphabetic());
        if needs_mark { format!("'{part}") } else { part.to_owned() }
    };
    name.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
