//! What there is to say about a position, a question or a turn.

use crate::message::Message;
use crate::modes::Visibility;
use crate::play::Lap;
use crate::record::{Ending, Reason};
use crate::rules::{
    Captures, Choice, Direction, Event, LAP_LIMIT, Outcome, Phase, Pit, Position, Question, Rules, Side,
    Stop, Turn,
};

/// A draw is announced when it is this many turns away.
const DRAW_WARNING: u8 = 20;

pub fn result(outcome: Outcome) -> Message {
    about(outcome, if outcome == Outcome::Draw { "result.drawn" } else { "result.won" })
}

/// Why the game ended, if that is known.
pub fn reason(Ending { outcome, reason }: Ending) -> Option<Message> {
    let key = match reason {
        Reason::NoMove => "result.noMove",
        Reason::BothEnds => "result.bothEnds",
        Reason::NoCapture => "result.noCapture",
        Reason::Resignation => "result.resigned",
        Reason::Agreement => "result.agreed",
        Reason::Time => "result.onTime",
        Reason::Disputed => "result.disputed",
        Reason::Other => return None,
    };
    Some(about(outcome, key))
}

/// With the winner as its player.
pub fn about(outcome: Outcome, key: &'static str) -> Message {
    match outcome {
        Outcome::Win(winner) => Message::new(key).with("player", winner).with("opponent", winner.opponent()),
        Outcome::Draw => Message::new(key),
    }
}

pub fn asking(question: Question) -> Message {
    let key =
        if question.answers[0] == Choice::Reverse { "status.reverseOrNot" } else { "status.captureOrPass" };
    Message::new(key).with("player", question.source.side())
}

/// Who may capture, unless both may and no draw is near.
pub fn limits(position: &Position) -> Vec<Message> {
    let Phase::Opening { played, initiative } = position.phase() else {
        let left = Some(position.turns_to_draw()).filter(|it| (1..=DRAW_WARNING).contains(it));
        return left.map(|left| Message::new("rights.drawNear").with("count", left)).into_iter().collect();
    };
    let rights = match (Side::BOTH.map(|side| position.may_capture(side)), initiative) {
        ([true, true], _) => return Vec::new(),
        ([false, false], Some(side)) => Message::new("rights.oneSoon").with("player", side),
        (_, Some(side)) => Message::new("rights.one").with("player", side),
        (_, None) => Message::new("rights.nobody").with("turn", position.rules().quiet_turns() + 1),
    };
    vec![Message::new("phase.opening").with("turn", played + 1), rights]
}

pub fn lap(lap: Lap) -> Message {
    Message::new(if lap.direction == Direction::Clockwise { "note.lapReversed" } else { "note.lap" })
        .with("number", lap.number)
        .with("from", lap.source)
        .with("to", lap.landing())
}

/// What the answer that is less plain from its button would do.
pub fn question(question: Question, visibility: Visibility) -> Message {
    let [inner, outer] = question.landing.facing();
    match question.answers[0] {
        Choice::Reverse if visibility != Visibility::Full => {
            Message::new("note.reversalUncounted").with("pit", question.landing)
        }
        Choice::Reverse => {
            Message::new("note.reversal").with("pit", question.landing).with("count", question.seeds)
        }
        _ => Message::new("note.pass").with("opponent", inner.side()).with("from", inner).with("to", outer),
    }
}

pub fn answer(choice: Choice, question: Question, visibility: Visibility) -> Message {
    match choice {
        Choice::Capture if visibility != Visibility::Full => Message::new("choice.captureUncounted"),
        Choice::Capture => Message::new("choice.capture").with("count", question.seeds),
        Choice::Pass => Message::new("choice.pass"),
        Choice::Reverse => Message::new("choice.reverse"),
        Choice::Decline => Message::new("choice.decline"),
    }
}

/// A caption for an event while it is being shown.
pub fn caption(event: Event, mover: Side, visibility: Visibility) -> Option<Message> {
    let by_mover = |key| Message::new(key).with("player", mover);
    match event {
        Event::Lift { pit, .. } => Some(by_mover("note.taking").with("pit", pit)),
        Event::Choice(Choice::Pass) => Some(by_mover("note.passing")),
        Event::Choice(Choice::Decline) => Some(by_mover("note.declining")),
        Event::Capture { .. } if visibility != Visibility::Full => Some(by_mover("note.capturingUncounted")),
        Event::Capture { seeds, .. } => Some(by_mover("note.capturing").with("count", seeds)),
        Event::Retreat { from, .. } => Some(Message::new("note.retreating").with("opponent", from.side())),
        Event::Reverse { .. } => Some(by_mover("note.reversing")),
        _ => None,
    }
}

/// A finished turn in one sentence, and one more if it made the opponent retreat. At the end of the game the status
/// says enough, unless the turn was cut short.
pub fn summary(turn: &Turn, captures: Captures, game_over: bool, visibility: Visibility) -> Vec<Message> {
    let Some(&Event::Stop { pit: landing, reason }) = turn.events().last() else { return Vec::new() };
    let message = match captures.seeds {
        _ if reason == Stop::LapLimit => Message::new("note.lapLimit").with("limit", LAP_LIMIT as usize),
        _ if game_over => return Vec::new(),
        1.. if visibility == Visibility::Full => Message::new("note.captured").with_captures(captures),
        1.. => Message::new("note.capturedUncounted").with("columns", captures.columns),
        0 => Message::new("note.played"),
    };
    let first = turn.so_far().pit();
    let retreat = telling(turn).into_iter().rfind(|it| it.key == "tell.passed");
    let message = message.with("player", first.side()).with("pit", first).with("landing", landing);
    [message].into_iter().chain(retreat).collect()
}

/// A turn choice by choice, and with no counts: all that a blindfold player needs to follow it.
pub fn telling(turn: &Turn) -> Vec<Message> {
    let first = turn.so_far().pit();
    let by_mover = |key| Message::new(key).with("player", first.side());
    let sentence = |event: &Event| match *event {
        Event::Choice(Choice::Decline) => Some(by_mover("tell.declined")),
        Event::Reverse { pit } => Some(by_mover("tell.reversed").with("pit", pit)),
        Event::Capture { pit, .. } => Some(by_mover("tell.captured").with("pit", pit)),
        Event::Retreat { from, to, .. } => Some(by_mover("tell.passed").with("from", from).with("to", to)),
        Event::Stop { pit, .. } => Some(Message::new("tell.ended").with("pit", pit)),
        _ => None,
    };
    let began = by_mover("tell.began").with("pit", first);
    [began].into_iter().chain(turn.events().iter().filter_map(sentence)).collect()
}

/// A pit's spoken label. The master's eye is told roughly what it would see.
pub fn pit(pit: Pit, rules: Rules, seeds: u8, playable: bool, visibility: Visibility) -> Message {
    let holds = match (visibility, seeds) {
        (Visibility::Full, _) if playable => Message::new("pit.lands")
            .with("count", seeds)
            .with("landing", pit.after(seeds, Direction::Anticlockwise)),
        (Visibility::Full, _) => Message::new("player.seeds").with("count", seeds),
        (Visibility::Blindfold, _) => Message::new("pit.hidden"),
        (Visibility::MastersEye, 0) => Message::new("pit.empty"),
        (Visibility::MastersEye, 1) => Message::new("pit.single"),
        (Visibility::MastersEye, 2..=4) => Message::new("pit.small"),
        (Visibility::MastersEye, 5..=9) => Message::new("pit.middling"),
        (Visibility::MastersEye, _) => Message::new("pit.large"),
    };
    let key = if pit.is_reverse(rules) { "pit.reverse" } else { "pit.plain" };
    Message::new(key).with("pit", pit).with("player", pit.side()).with("holds", holds)
}
