//! Errors as messages for the catalogue.

use super::message::Message;
use crate::record::{LONGEST_LINK, LinkError, MOST_TURNS};
use crate::rules::{MoveError, PositionError, RulesError, listed};

impl From<MoveError> for Message {
    fn from(error: MoveError) -> Message {
        match error {
            MoveError::Unreadable(found) => Message::new("refusal.unreadable").with("found", found),
            MoveError::GameOver => Message::new("refusal.gameOver"),
            MoveError::OpponentsPit(pit) => Message::new("refusal.opponentsPit")
                .with("pit", pit)
                .with("opponent", pit.side())
                .with("player", pit.side().opponent()),
            MoveError::TooFewSeeds { pit, seeds: 0 } => Message::new("refusal.emptyPit").with("pit", pit),
            MoveError::TooFewSeeds { pit, .. } => Message::new("refusal.singleSeed").with("pit", pit),
            MoveError::Illegal { found, candidates } => {
                Message::new("refusal.illegal").with("found", found).with("moves", listed(&candidates))
            }
            MoveError::Ambiguous { found, candidates } => {
                Message::new("refusal.ambiguous").with("found", found).with("moves", listed(&candidates))
            }
        }
    }
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Message {
        match error {
            RulesError::Preset(found) => Message::new("refusal.preset").with("found", found),
            RulesError::Option(found) => Message::new("refusal.option").with("found", found),
            RulesError::Value { option, found, allowed: [one, other] } => Message::new("refusal.optionValue")
                .with("option", option)
                .with("found", found)
                .with("one", one)
                .with("other", other),
        }
    }
}

impl From<PositionError> for Message {
    fn from(error: PositionError) -> Message {
        match error {
            PositionError::Fields(found) => Message::new("refusal.fields").with("found", found),
            PositionError::Rows(found) => Message::new("refusal.rows").with("found", found),
            PositionError::Pits { row, found } => {
                Message::new("refusal.pits").with("row", row).with("found", found)
            }
            PositionError::Seeds { pit, found } => {
                Message::new("refusal.seeds").with("pit", pit).with("found", found)
            }
            PositionError::Total(found) => Message::new("refusal.total").with("found", found),
            PositionError::Mover(found) => Message::new("refusal.mover").with("found", found),
            PositionError::Opening(found) => Message::new("refusal.opening").with("found", found),
            PositionError::ShortOpening(found) => Message::new("refusal.shortOpening").with("found", found),
            PositionError::Counter(found) => Message::new("refusal.counter").with("found", found),
        }
    }
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Message {
        let cause = match error {
            LinkError::TooLong => Message::new("refusal.linkLength").with("limit", LONGEST_LINK),
            LinkError::TooManyTurns => Message::new("refusal.linkTurns").with("limit", MOST_TURNS),
            LinkError::Rules(cause) => cause.into(),
            LinkError::Position(cause) => cause.into(),
            LinkError::Level(found) => Message::new("refusal.level").with("found", found),
            LinkError::Seat(found) => Message::new("refusal.seat").with("found", found),
            LinkError::Move { turn, cause } => {
                return Message::new("refusal.linkMove")
                    .with("turn", turn)
                    .with("cause", Message::from(cause));
            }
        };
        Message::new("refusal.link").with("cause", cause)
    }
}
