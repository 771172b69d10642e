//! What the page says of a link to a live game, before it is followed.

use super::differences;
use crate::live::Terms;
use crate::matches::{Entry, LinkKind};
use crate::message::Message;
use crate::play::{OpeningStyle, TimeControl};
use crate::record::{Beginner, Start};
use crate::rules::{Rules, Side};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Invited {
    pub kind: LinkKind,
    /// The key of this device's own game in the match, if that is to be opened instead.
    pub opens: Option<String>,
    pub host: String,
    pub terms: Vec<Message>,
}

pub fn invited(entry: &Entry) -> Invited {
    Invited {
        kind: entry.kind,
        opens: entry.opens().map(str::to_owned),
        host: entry.invitation.host_name.clone(),
        terms: terms(&entry.invitation.terms),
    }
}

/// A sentence for each of the terms.
fn terms(terms: &Terms) -> Vec<Message> {
    let mut sentences = rules(terms.start.rules());
    sentences.push(Message::new(match (terms.opening(), terms.start.mover()) {
        (OpeningStyle::Simultaneous, _) => "live.together",
        (OpeningStyle::InTurn, Side::South) => "live.hostBegins",
        (OpeningStyle::InTurn, Side::North) => "live.guestBegins",
    }));
    sentences.push(match terms.control {
        Some(TimeControl(base, increment)) => Message::new("live.clock")
            .with("count", base.div_ceil(60) as usize)
            .with("increment", increment as usize),
        None => Message::new("live.noClock"),
    });

    if terms.start.is_before_play() {
        match Start::like(&terms.game()) {
            Start::Arranged if terms.arranges => sentences.push(Message::new("home.seeds.arranged")),
            Start::Outer => sentences.push(Message::new("home.seeds.outer")),
            _ => {}
        }
    }
    if let Some(series) = terms.series {
        let key = if series.target > 0 { "live.series" } else { "live.openSeries" };
        sentences.push(Message::new(key).with("count", usize::from(series.target)));
        if series.begins == Beginner::Winner {
            sentences.push(Message::new("new.begins.winner"));
        }
    }
    sentences
}

/// A sentence for each way in which they differ from the usual rules.
fn rules(rules: Rules) -> Vec<Message> {
    if rules == Rules::IGISORO {
        return vec![Message::new("live.usualRules")];
    }

    [vec![Message::new("live.rules")], differences(rules, Rules::IGISORO)].concat()
}
