//! What "How to play" says under the rules in force.

use crate::message::Message;
use crate::rules::{Places, Rules};

/// Each topic's name, and its sentences.
pub fn help(rules: Rules) -> Vec<(&'static str, Vec<Message>)> {
    let mut capture = vec![
        Message::new(if rules.forces_capture() { "help.capture.forced" } else { "help.capture.optional" }),
        Message::new(if rules.resows_from_lap() { "help.resow.lap" } else { "help.resow.turn" }),
    ];
    capture
        .extend(rules.has_opening().then(|| Message::new("help.quiet").with("count", rules.quiet_turns())));
    let topics = [
        Some(("sow", vec![Message::new("help.sow.text")])),
        Some(("relay", vec![Message::new("help.relay.text")])),
        Some(("capture", capture)),
        (!rules.forces_capture()).then(|| ("pass", vec![Message::new("help.pass.text")])),
        (rules.reverse_pits() != Places::NONE).then(|| ("reverse", vec![Message::new("help.reverse.text")])),
        Some(("win", vec![Message::new("help.win.text")])),
        rules.ends_win().then(|| ("ends", vec![Message::new("help.ends.text")])),
    ];
    topics.into_iter().flatten().collect()
}
