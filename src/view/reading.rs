//! What can be read out to a player who does not see the board.

use super::{Moment, Motion, Names, narration};
use crate::message::Message;
use crate::modes::{Mode, SingleGame, Visibility};
use crate::rules::{Columns, Pit, Position};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// From 1 to 4.
    Row(u8),
    Threats,
    LastMove,
}

pub fn read_out(mode: &Mode, motion: Option<Motion>, topic: Topic) -> Vec<Message> {
    let (moment, names) = (Moment::of(mode, motion), Names::of(mode));
    let told = match (topic, moment.position) {
        (Topic::Row(row), _) if moment.visibility == Visibility::Full => {
            let count = |column| moment.seeds.at(Pit::at(column, row.clamp(1, 4) - 1)).to_string();
            let counts: Vec<_> = (0..8).map(count).collect();
            vec![Message::new("read.row").with("row", row).with("counts", counts.join(", "))]
        }
        (Topic::Threats, Some(position)) if !moment.is_blindfold() => {
            let allows_engine =
                mode.game().is_none_or(SingleGame::allows_engine) && moment.visibility == Visibility::Full;
            threats(&moment, &position, allows_engine)
        }
        (Topic::LastMove, _) => {
            let turns = mode.play().map_or(Vec::new(), |play| play.turns_before(moment.turns));
            let told: Vec<_> = turns.iter().flat_map(narration::telling).collect();
            if told.is_empty() { vec![Message::new("moves.none")] } else { told }
        }
        (_, Some(_)) => vec![Message::new("read.hidden")],
        (_, None) => vec![Message::unavailable()],
    };
    told.into_iter().map(|message| names.naming(message)).collect()
}

/// Each player's exposed columns, which anyone can see, and those that a move would capture.
fn threats(moment: &Moment, position: &Position, allows_engine: bool) -> Vec<Message> {
    let mut told = Vec::new();
    for side in [moment.near, moment.near.opponent()] {
        let (exposed, threatened) = (Columns::exposed(position, side), Columns::threats_to(position, side));
        let key = if exposed.count() > 0 { "read.exposed" } else { "read.safe" };
        told.push(Message::new(key).with("player", side).with("columns", exposed));
        if threatened.count() > 0 && allows_engine {
            told.push(
                Message::new("note.threat").with("player", side.opponent()).with("columns", threatened),
            );
        }
    }
    told
}
