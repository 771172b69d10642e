//! What can be read out to a player who does not see the board.

use super::{Moment, Motion, Names, narration};
use crate::assist::allows_engine;
use crate::game::{SingleGame, Visibility};
use crate::message::Message;
use crate::modes::Mode;
use crate::rules::{Columns, Pit, Position};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// From 1 to 4.
    Row(u8),
    Threats,
    LastMove,
}

pub fn read_out(mode: &Mode, motion: Option<Motion>, topic: Topic) -> Vec<Message> {
    let moment = Moment::of(mode, motion);
    let told = match (topic, moment.position) {
        _ if mode.game().is_some_and(SingleGame::is_paused) => vec![Message::new("read.hidden")],
        (Topic::Row(number), _) if moment.visibility == Visibility::Full => vec![row(&moment, number)],
        (Topic::Threats, Some(position)) if !moment.is_blindfold() => threats(mode, &moment, &position),
        (Topic::LastMove, _) => last_move(mode, &moment),
        (_, Some(_)) => vec![Message::new("read.hidden")],
        (_, None) => vec![Message::unavailable()],
    };
    let names = Names::of(mode);
    told.into_iter().map(|message| names.naming(message)).collect()
}

fn row(moment: &Moment, number: u8) -> Message {
    let pits = (0..8).map(|column| Pit::at(column, number.clamp(1, 4) - 1));
    let counts: Vec<_> = pits.map(|pit| moment.seeds.at(pit).to_string()).collect();
    Message::new("read.row").with("row", number).with("counts", counts.join(", "))
}

fn last_move(mode: &Mode, moment: &Moment) -> Vec<Message> {
    let turns = mode.play().map_or(Vec::new(), |play| play.turns_before(moment.turns));
    if turns.is_empty() {
        return vec![Message::new("moves.none")];
    }
    turns.iter().flat_map(narration::telling).collect()
}

/// Each player's exposed columns, which anyone can see. Where hints are allowed, also those that a move would capture.
fn threats(mode: &Mode, moment: &Moment, position: &Position) -> Vec<Message> {
    let may_help = mode.game().is_none_or(allows_engine) && moment.visibility == Visibility::Full;
    let mut told = Vec::new();
    for side in [moment.near, moment.near.opponent()] {
        let exposed = Columns::exposed(position, side);
        let key = if exposed.count() > 0 { "read.exposed" } else { "read.safe" };
        told.push(Message::new(key).with("player", side).with("columns", exposed));

        let threatened = Columns::threats_to(position, side);
        if may_help && threatened.count() > 0 {
            told.push(
                Message::new("note.threat").with("player", side.opponent()).with("columns", threatened),
            );
        }
    }
    told
}
