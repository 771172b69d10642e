//! What there is to say about a position, a question or a turn.

use super::message::Message;
use crate::record::Game;
use crate::rules::{
    Choice, Direction, Event, LAP_LIMIT, Outcome, Phase, Pit, Position, Question, Side, Stop, Turn,
};

/// A draw is announced when it is this many turns away.
const DRAW_WARNING: u8 = 20;

/// `conceded` is a result by resignation or agreement.
pub fn status(position: &Position, question: Option<Question>, conceded: Option<Outcome>) -> Message {
    let key = match (conceded.or(position.outcome()), question.map(|it| it.answers[0])) {
        (Some(Outcome::Win(winner)), _) => {
            let key = if conceded.is_some() { "status.resigned" } else { "status.won" };
            return Message::new(key).with("player", winner).with("opponent", winner.opponent());
        }
        (Some(Outcome::Draw), _) => {
            return Message::new(if conceded.is_some() { "status.agreed" } else { "status.drawn" });
        }
        (None, Some(Choice::Reverse)) => "status.reverseOrNot",
        (None, Some(_)) => "status.captureOrPass",
        (None, None) => "status.toMove",
    };
    Message::new(key).with("player", position.mover())
}

pub fn standing(game: &Game) -> Message {
    match game.outcome() {
        Some(Outcome::Win(winner)) => Message::new("standing.won").with("player", winner),
        Some(Outcome::Draw) => Message::new("standing.drawn"),
        None => Message::new("status.toMove").with("player", game.position().mover()),
    }
}

pub fn phase(position: &Position) -> Message {
    match position.phase() {
        Phase::Opening { played, .. } => Message::new("phase.opening").with("turn", played + 1),
        Phase::Main => Message::new("phase.main"),
    }
}

/// Who may capture.
pub fn rights(position: &Position) -> Message {
    let only = |side: Side| Message::new("rights.one").with("player", side);
    match Side::BOTH.map(|side| position.may_capture(side)) {
        [true, true] if (1..=DRAW_WARNING).contains(&position.turns_to_draw()) => {
            Message::new("rights.drawNear").with("count", position.turns_to_draw())
        }
        [true, true] => Message::new("rights.both"),
        [true, false] => only(Side::South),
        [false, true] => only(Side::North),
        [false, false] => Message::new("rights.nobody").with("turn", position.rules().quiet_turns() + 1),
    }
}

/// What the answer that is less plain from its button would do.
pub fn question(question: Question) -> Message {
    let [inner, outer] = question.landing.facing();
    match question.answers[0] {
        Choice::Reverse => {
            Message::new("note.reversal").with("pit", question.landing).with("count", question.seeds)
        }
        _ => Message::new("note.pass").with("opponent", inner.side()).with("from", inner).with("to", outer),
    }
}

pub fn answer(choice: Choice, question: Question) -> Message {
    match choice {
        Choice::Capture => Message::new("choice.capture").with("count", question.seeds),
        Choice::Pass => Message::new("choice.pass"),
        Choice::Reverse => Message::new("choice.reverse"),
        Choice::Decline => Message::new("choice.decline"),
    }
}

/// A caption for an event while it is being shown.
pub fn caption(event: Event, mover: Side) -> Option<Message> {
    let by_mover = |key| Message::new(key).with("player", mover);
    match event {
        Event::Lift { pit, .. } => Some(by_mover("note.taking").with("pit", pit)),
        Event::Choice(Choice::Pass) => Some(by_mover("note.passing")),
        Event::Choice(Choice::Decline) => Some(by_mover("note.declining")),
        Event::Capture { seeds, .. } => Some(by_mover("note.capturing").with("count", seeds)),
        Event::Retreat { from, .. } => Some(Message::new("note.retreating").with("opponent", from.side())),
        Event::Reverse { .. } => Some(by_mover("note.reversing")),
        _ => None,
    }
}

/// A finished turn in one sentence. At the end of the game the status says enough, unless the turn was cut short.
pub fn summary(turn: &Turn, game_over: bool) -> Option<Message> {
    let played = turn.so_far();
    let captured: u8 = turn
        .events()
        .iter()
        .map(|event| if let Event::Capture { seeds, .. } = event { *seeds } else { 0 })
        .sum();
    let message = if matches!(turn.events().last(), Some(Event::Stop { reason: Stop::LapLimit, .. })) {
        Message::new("note.lapLimit").with("limit", LAP_LIMIT as usize)
    } else if game_over {
        return None;
    } else if captured > 0 {
        Message::new("note.captured").with("count", captured)
    } else if played.choices().contains(&Choice::Pass) {
        Message::new("note.passed")
    } else {
        Message::new("note.played")
    };
    Some(message.with("player", played.pit().side()).with("pit", played.pit()))
}

/// A pit's spoken label.
pub fn pit(pit: Pit, seeds: u8, playable: bool) -> Message {
    let key = match (playable, pit.is_reverse()) {
        (false, false) => "pit.plain",
        (false, true) => "pit.reverse",
        (true, false) => "pit.playable",
        (true, true) => "pit.playableReverse",
    };
    let label = Message::new(key).with("pit", pit).with("player", pit.side()).with("count", seeds);
    if playable { label.with("landing", pit.after(seeds, Direction::Anticlockwise)) } else { label }
}
