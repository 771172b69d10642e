//! Errors as messages for the catalogue.

use super::Message;
use crate::record::{
    DEEPEST_VARIATION, Fault, LARGEST_FILE, LONGEST_LINK, LinkError, MOST_POINTS, MOST_TURNS, PassedOver,
    RecordError,
};
use crate::rules::{MoveError, PositionError, Rules, RulesError, listed, split_last};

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
            RulesError::Value { option, found } => wrong_value(option, Rules::values(option), found),
        }
    }
}

fn wrong_value(option: &'static str, values: &'static [&'static str], found: String) -> Message {
    let (others, last) = split_last(values);
    Message::new("refusal.optionValue")
        .with("option", option)
        .with("found", found)
        .with("one", others)
        .with("other", last)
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
            PositionError::NoOpening(found) => Message::new("refusal.noOpening").with("found", found),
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
            LinkError::Series(found) => {
                Message::new("refusal.series").with("found", found).with("limit", usize::from(MOST_POINTS))
            }
            LinkError::Begins(found) => wrong_value("begins", &["loser", "winner"], found),
            LinkError::Seeds(found) => wrong_value("seeds", &["inner", "outer", "arranged"], found),
            LinkError::Seat(found) => Message::new("refusal.seat").with("found", found),
            LinkError::Result(found) => return Message::new("refusal.linkResult").with("found", found),
            LinkError::CutShort(turns) => return Message::new("refusal.linkCut").with("turn", turns),
            LinkError::Move { turn, cause } => {
                return Message::new("refusal.linkMove")
                    .with("turn", turn)
                    .with("cause", Message::from(cause));
            }
        };
        Message::new("refusal.link").with("cause", cause)
    }
}

impl PassedOver {
    /// A message for each of the first pieces that were passed over, and one that counts the rest.
    pub fn messages(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        for (line, found) in &self.first {
            let message = Message::new("import.passedOver").with("line", *line).with("found", found.as_str());
            messages.push(message);
        }
        if self.count > self.first.len() {
            messages.push(Message::new("import.morePassedOver").with("count", self.count - self.first.len()));
        }
        messages
    }
}

impl From<RecordError> for Message {
    fn from(RecordError { line, fault }: RecordError) -> Message {
        let cause = match fault {
            Fault::TooLarge => return Message::new("refusal.fileSize").with("limit", LARGEST_FILE >> 20),
            Fault::NoGame => return Message::new("refusal.noGame"),
            Fault::NotText => return Message::new("refusal.notText"),
            Fault::TooManyTurns => Message::new("refusal.turns").with("limit", MOST_TURNS),
            Fault::OpenTag(found) => Message::new("refusal.openTag").with("found", found),
            Fault::OpenComment => Message::new("refusal.openComment"),
            Fault::StrayTag(found) => Message::new("refusal.strayTag").with("found", found),
            Fault::RepeatedTag(found) => Message::new("refusal.repeatedTag").with("found", found),
            Fault::OpenVariation => Message::new("refusal.openVariation"),
            Fault::EarlyVariation => Message::new("refusal.earlyVariation"),
            Fault::DeepVariation => Message::new("refusal.deepVariation").with("limit", DEEPEST_VARIATION),
            Fault::LongVariations => Message::new("refusal.longVariations").with("limit", MOST_TURNS),
            Fault::Rules(cause) => cause.into(),
            Fault::Position(cause) => cause.into(),
            Fault::Move { turn, found, cause } => {
                return Message::new("refusal.recordMove")
                    .with("line", line)
                    .with("turn", turn)
                    .with("found", found)
                    .with("cause", Message::from(cause));
            }
            Fault::Result(found) => Message::new("refusal.result").with("found", found),
            Fault::Contradiction { given, reached } => {
                Message::new("refusal.contradiction").with("found", given).with("other", reached)
            }
            Fault::TwoResults([tag, last]) => {
                Message::new("refusal.twoResults").with("found", last).with("other", tag)
            }
            Fault::Termination { found, given } => {
                Message::new("refusal.termination").with("found", found).with("other", given)
            }
        };
        Message::new("refusal.record").with("line", line).with("cause", cause)
    }
}
