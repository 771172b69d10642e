//! What "How to play" says under the rules in force.

use crate::message::Message;
use crate::rules::Rules;

/// Each topic's name, and its sentences.
pub fn help(rules: Rules) -> Vec<(&'static str, Vec<Message>)> {
    let mut topics = vec![
        ("sow", vec![Message::new("help.sow.text")]),
        ("relay", vec![Message::new("help.relay.text")]),
        ("capture", capturing(rules)),
    ];
    if !rules.forces_capture() {
        topics.push(("pass", vec![Message::new("help.pass.text")]));
    }
    if rules.has_reversals() {
        topics.push(("reverse", vec![Message::new("help.reverse.text")]));
    }
    topics.push(("win", vec![Message::new("help.win.text")]));
    if rules.ends_win() {
        topics.push(("ends", vec![Message::new("help.ends.text")]));
    }
    topics
}

fn capturing(rules: Rules) -> Vec<Message> {
    let mut sentences = vec![
        Message::new(if rules.forces_capture() { "help.capture.forced" } else { "help.capture.optional" }),
        Message::new(if rules.resows_from_lap() { "help.resow.lap" } else { "help.resow.turn" }),
    ];
    if rules.has_opening() {
        sentences.push(Message::new("help.quiet").with("count", rules.quiet_turns()));
    }
    sentences
}
