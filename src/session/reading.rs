//! What can be read out to a player who does not see the board.

use super::{Message, Session, Sight, narration};
use crate::engine::Columns;
use crate::rules::Pit;

impl Session {
    /// `row` counts from 1.
    pub fn read_row(&self, row: u8) -> Vec<Message> {
        let (seeds, pits) = (self.seeds(), (0..8).map(|column| Pit::at(column, row.clamp(1, 4) - 1)));
        if self.sight() != Sight::Plain {
            return vec![Message::new("read.hidden")];
        }
        let counts: Vec<_> = pits.map(|pit| seeds.at(pit).to_string()).collect();
        vec![Message::new("read.row").with("row", row).with("counts", counts.join(", "))]
    }

    /// Each player's exposed columns, which anyone can see, and those that a move would capture.
    pub fn read_threats(&self) -> Vec<Message> {
        if self.sight() == Sight::Blind {
            return vec![Message::new("read.hidden")];
        }
        let mut told = Vec::new();
        for side in [self.seat, self.seat.opponent()] {
            let (exposed, threatened) = (Columns::exposed(self.position(), side), self.threats_to(side));
            let key = if exposed.count() > 0 { "read.exposed" } else { "read.safe" };
            told.push(Message::new(key).with("player", side).with("columns", exposed));
            if threatened.count() > 0 && self.allows_engine() {
                told.push(
                    Message::new("note.threat").with("player", side.opponent()).with("columns", threatened),
                );
            }
        }
        told.into_iter().map(|message| self.naming(message)).collect()
    }

    pub fn read_last_move(&self) -> Vec<Message> {
        let told: Vec<_> =
            self.last_turns().iter().flat_map(narration::telling).map(|it| self.naming(it)).collect();
        if told.is_empty() { vec![Message::new("moves.none")] } else { told }
    }
}
