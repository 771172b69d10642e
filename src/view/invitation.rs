//! What the page says of a link to a live game, before it is followed.

use super::{differences, home_rules};
use crate::live::Terms;
use crate::matches::{Entry, LinkKind};
use crate::message::Message;
use crate::modes::HomeRules;
use crate::play::{OpeningStyle, TimeControl};
use crate::record::Start;
use crate::rules::{Rules, Side};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Invited {
    pub kind: LinkKind,
    /// The key of this device's own game in the match, if that is to be opened instead.
    pub opens: Option<String>,
    pub host: String,
    pub terms: Vec<Message>,
}

pub fn invited(entry: &Entry, home: HomeRules) -> Invited {
    Invited {
        kind: entry.kind,
        opens: entry.opens().map(str::to_owned),
        host: entry.invitation.host_name.clone(),
        terms: terms(&entry.invitation.terms, home),
    }
}

/// A sentence for each of the terms.
fn terms(terms: &Terms, home: HomeRules) -> Vec<Message> {
    let mut sentences = rules(terms.start.rules(), home.rules);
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
            Start::Inner if home.seeds != Start::Inner => sentences.push(Message::new("home.seeds.inner")),
            _ => {}
        }
    }
    if let Some(series) = terms.series {
        let key = if series.target > 0 { "live.series" } else { "live.openSeries" };
        sentences.push(Message::new(key).with("count", usize::from(series.target)));
        if series.begins != home.begins {
            sentences.push(home_rules::who_begins(series.begins));
        }
    }
    sentences
}

/// A sentence for each way in which they differ from the player's own.
fn rules(rules: Rules, home: Rules) -> Vec<Message> {
    let key = match (rules == home, home == Rules::default()) {
        (true, true) => "live.usualRules",
        (true, false) => "live.ownRules",
        (false, true) => "live.rules",
        (false, false) => "live.otherRules",
    };
    [vec![Message::new(key)], differences(rules, home)].concat()
}
