//! What "How to play" says under the rules in force.

use crate::message::Message;
use crate::rules::Rules;

/// Each topic's name, and its sentences.
pub fn help(rules: Rules) -> Vec<(&'static str, Vec<Message>)> {
    let capture = vec![
        Message::new(if rules.forces_capture() { "help.capture.forced" } else { "help.capture.optional" }),
        Message::new(if rules.resows_from_lap() { "help.resow.lap" } else { "help.resow.turn" }),
        Message::new("help.quiet").with("count", rules.quiet_turns()),
    ];
    let topics = [
        Some(("sow", vec![Message::new("help.sow.text")])),
        Some(("relay", vec![Message::new("help.relay.text")])),
        Some(("capture", capture)),
        (!rules.forces_capture()).then(|| ("pass", vec![Message::new("help.pass.text")])),
        rules.allows_reversal().then(|| ("reverse", vec![Message::new("help.reverse.text")])),
        Some(("win", vec![Message::new("help.win.text")])),
    ];
    topics.into_iter().flatten().collect()
}
