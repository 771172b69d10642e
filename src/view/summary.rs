//! A saved game in a few words.

use super::{Names, several_boards, waiting};
use crate::game::SingleGame;
use crate::message::Message;
use crate::modes::Mode;
use crate::rules::{Outcome, Side};
use serde::Serialize;

const MOVES_IN_TITLE: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The players, or what a study is called.
    pub title: Message,
    /// Who has won or is to move, or that it is a study.
    pub standing: Message,
    /// What the friend in a live game asks for.
    pub request: Option<Message>,
    /// The near player's points and the far one's, in a series.
    pub series: Option<(u16, u16)>,
    /// Whether it waits for someone at this device.
    pub awaits_person: bool,
    /// Whether it is an unfinished live game, of which this device holds a seat.
    pub is_live: bool,
    pub is_study: bool,
    pub over: bool,
    pub turns: usize,
    /// The year, month and day on which it began, if its record says.
    pub date: Option<(u16, u8, u8)>,
    /// The date and the players' names, as the record gives them.
    pub name_parts: Vec<String>,
}

/// `None` for practice.
pub fn summary(mode: &Mode) -> Option<Summary> {
    let game = mode.game()?;
    let record = game.record();
    let names = Names::of_game(game);
    let near = game.near();
    let outcome = game.played().outcome();
    let live = game.opponent().live();
    let request = waiting::request(game);
    let standing = match (mode, outcome) {
        (Mode::SeveralBoards(_), _) => several_boards::score(&several_boards::summaries(mode, None)),
        _ if record.title().is_some() => Message::new("standing.study"),
        _ if game.is_open_invitation() => Message::new("standing.invited"),
        (_, Some(Outcome::Win(winner))) => Message::new("standing.won").with("player", winner),
        (_, Some(Outcome::Draw)) => Message::new("standing.drawn"),
        (_, None) => {
            game.why_held().unwrap_or(Message::new("status.toMove").with("player", game.side_to_play()))
        }
    };
    let series = game.series().map(|series| series.after(outcome));
    let date = record.tag("Date").unwrap_or("");

    Some(Summary {
        title: title(game, &names),
        standing: names.naming(standing),
        series: series.map(|series| (series.of(near), series.of(near.opponent()))),
        awaits_person: request.is_some() || (game.awaits_person() && game.opponent().lone_person().is_some()),
        request,
        is_live: live.is_some_and(|live| live.seat().is_some()) && !game.is_over(),
        is_study: record.title().is_some(),
        over: mode.games().all(SingleGame::is_over),
        turns: game.played().turns_played(),
        date: read_date(date),
        name_parts: [date, record.name(Side::South), record.name(Side::North)].map(str::to_owned).to_vec(),
    })
}

/// A study with no title of its own goes by its first moves.
fn title(game: &SingleGame, names: &Names) -> Message {
    match game.record().title() {
        None => Message::new("savedGames.players")
            .with("near", names.of_side(game.near()))
            .with("far", names.of_side(game.near().opponent())),
        Some("") if game.played().turns_played() == 0 => Message::new("analysis.title"),
        Some("") => {
            let moves = game.played().dotted_moves(MOVES_IN_TITLE).replace('.', " ");
            Message::new("savedGames.untitled").with("moves", moves)
        }
        Some(title) => Message::new("savedGames.titled").with("title", title.to_owned()),
    }
}

/// From `2026.12.25`, or the same with dashes or slashes.
fn read_date(text: &str) -> Option<(u16, u8, u8)> {
    let mut parts = text.split(['.', '-', '/']).map(str::trim);
    let year = parts.next()?.parse().ok()?;
    let month = parts.next()?.parse().ok()?;
    let day = parts.next()?.parse().ok()?;
    let is_date = year >= 1000 && (1..=12).contains(&month) && (1..=31).contains(&day);
    is_date.then_some((year, month, day))
}
