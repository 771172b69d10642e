//! What a player's phone shows.

use super::desk::{terms, title, winners};
use super::phones::code;
use crate::club::phones::{Bulletin, Entrant, TableNotice};
use crate::library::Storage;
use crate::message::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EntrantRow {
    pub place: usize,
    pub name: String,
    pub points: String,
    pub is_own: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EntrantView {
    pub title: Message,
    /// Whether the player is to give their name, and the one that they last gave.
    pub asks_name: bool,
    pub name: String,
    pub headline: Message,
    pub notes: Vec<Message>,
    /// The words of the button that opens their live games, if they have any to play.
    pub play: Option<Message>,
    pub standings: Vec<EntrantRow>,
}

pub fn entrant<S: Storage>(entrant: &Entrant<S>) -> EntrantView {
    let bulletin = entrant.bulletin();
    let bare = |key| EntrantView {
        title: bulletin.as_ref().map_or(Message::new("club.title"), |it| title(&it.terms)),
        asks_name: false,
        name: entrant.name().to_owned(),
        headline: Message::new(key),
        notes: Vec::new(),
        play: None,
        standings: Vec::new(),
    };
    let Some(key) = entrant.key() else { return EntrantView { asks_name: true, ..bare("club.phone.join") } };
    if entrant.is_outdated() {
        return bare("club.phone.outdated");
    }
    if bulletin.as_ref().is_some_and(|it| it.turns_away(key)) {
        return EntrantView { asks_name: true, ..bare("club.phone.turnedAway") };
    }
    let Some((bulletin, own)) = bulletin.as_ref().and_then(|it| Some((it, it.row_of(key)?))) else {
        let note = Message::new("club.phone.code").with("name", entrant.name()).with("code", code(key));
        return EntrantView { notes: vec![note], ..bare("club.phone.waiting") };
    };

    let table = bulletin.table_of(key).filter(|_| !bulletin.is_over);
    let (headline, notes) = match table {
        Some(table) => at_table(bulletin, table, &own.name),
        None => (with_no_table(bulletin, &own.name), Vec::new()),
    };
    let live = table.and_then(|table| table.live.as_ref());
    let mut standings = Vec::new();
    for row in &bulletin.rows {
        let points = row.points.to_string();
        standings.push(EntrantRow { place: row.place, name: row.name.clone(), points, is_own: row == own });
    }
    EntrantView {
        headline,
        notes,
        play: live
            .map(|it| Message::new(if it.is_decider { "club.phone.decide" } else { "club.phone.play" })),
        standings,
        ..bare("club.title")
    }
}

fn with_no_table(bulletin: &Bulletin, name: &str) -> Message {
    if bulletin.is_over {
        return winners(
            bulletin.rows.iter().filter(|row| row.place == 1).map(|row| row.name.as_str()).collect(),
        );
    }
    let key = if bulletin.round == 0 {
        "club.phone.admitted"
    } else if bulletin.byes.iter().any(|it| it == name) {
        "club.phone.bye"
    } else {
        "club.phone.idle"
    };
    Message::new(key).with("round", bulletin.round)
}

fn at_table(bulletin: &Bulletin, table: &TableNotice, name: &str) -> (Message, Vec<Message>) {
    let seat = usize::from(table.names[0] != name);
    let opponent = table.names[1 - seat].as_str();
    if let Some(score) = table.score.filter(|_| !table.decides) {
        let points = score.points();
        let written = format!("{}–{}", points[seat], points[1 - seat]);
        let result = Message::new("club.player.played").with("round", bulletin.round).with("score", written);
        return (result.with("name", opponent), vec![Message::new("club.phone.next")]);
    }

    let headline =
        Message::new("club.player.plays").with("round", bulletin.round).with("table", table.number);
    let mut notes = if table.decides {
        vec![Message::new("club.table.decider").with("name", table.names[0].as_str())]
    } else {
        [
            terms(&bulletin.terms),
            vec![Message::new("club.phone.begins").with("name", table.names[0].as_str())],
        ]
        .concat()
    };
    if table.live.is_none() {
        notes.push(Message::new("club.phone.wood"));
    }
    (headline.with("name", opponent), notes)
}
