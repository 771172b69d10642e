//! The part of the view that follows from the moment alone. Each mode then adds its own.

use super::data::{AnswerView, Figure, ModeView, PitView, PlayerView, State, Verdict, View};
use super::{Moment, Motion, Names, narration};
use crate::message::Message;
use crate::modes::{Glance, Visibility};
use crate::play::{Play, Seeds};
use crate::rules::{Captures, Outcome, Pit, Side};

pub fn view(moment: &Moment, play: Option<&Play>, names: &Names) -> View {
    let about = |key| Message::new(key).with("player", moment.active.unwrap_or_default());
    let (state, status) = match (moment.motion, moment.question, moment.ending) {
        (Some(Motion { together: true, .. }), ..) => (State::Busy, Message::new("status.bothSowing")),
        (Some(Motion { is_traced: true, .. }), ..) => (State::Busy, about("status.replay")),
        (Some(_), ..) => (State::Busy, about("status.sowing")),
        (_, Some(question), _) => (State::Choice, narration::asking(question)),
        (.., Some(ending)) => (State::Over, narration::result(ending.outcome)),
        _ if moment.active.is_none() => (State::Move, Message::new("status.bothChoose")),
        _ => (State::Move, about("status.toMove")),
    };
    let looking = Message::new("phase.looking").with("turn", moment.turns).with("count", moment.known_turns);
    let answers = moment.question.iter().flat_map(|&question| {
        question.answers.map(|choice| AnswerView {
            choice,
            label: narration::answer(choice, question, moment.visibility),
            hinted: moment.hinted_answer == Some(choice),
        })
    });
    let verdict = |ending| Verdict { is_win: false, reason: narration::reason(ending), score: None };
    let turn = play.map_or(0, Play::turns_shown);
    View {
        state,
        status,
        verdict: moment.ending.map(verdict),
        earlier: Vec::new(),
        connection: None,
        live: false,
        notes: notes(moment, play),
        situation: match moment.position {
            _ if moment.turns < moment.known_turns && moment.motion.is_none() => vec![looking],
            Some(position) if moment.ending.is_none() => narration::limits(&position),
            _ => Vec::new(),
        },
        players: [moment.near, moment.near.opponent()]
            .iter()
            .map(|&side| player(moment, side, names))
            .collect(),
        pits: Pit::all().map(|it| pit(moment, it)).collect(),
        answers: answers.collect(),
        offers: Vec::new(),
        can_undo: false,
        can_redo: false,
        can_hint: false,
        can_replay: false,
        can_look: false,
        mid_turn: play.is_some()
            && (moment.question.is_some() || moment.motion.is_some_and(|it| !it.announced)),
        visibility: moment.visibility,
        secret: false,
        spoken: Vec::new(),
        task: None,
        pause: None,
        moves: play.map_or(String::new(), |play| play.game().dotted_moves(turn)),
        turn,
        result: play.filter(|play| !play.is_looking_back()).map_or("*", |play| play.game().result()),
        bookmark: None,
        mode: ModeView::Game { by_link: false, same_device: false, timed: false },
    }
}

/// About what is being sown, what is asked, or else the last turn.
fn notes(moment: &Moment, play: Option<&Play>) -> Vec<Message> {
    let visibility = moment.visibility;
    if let Some(Motion { highlight, position, lap, .. }) = moment.motion {
        let caption = highlight.and_then(|event| narration::caption(event, position.mover(), visibility));
        vec![lap.map(narration::lap).or(caption).unwrap_or(Message::new("note.hurry"))]
    } else if let Some(question) = moment.question {
        let hint = |choice| {
            Message::new("note.hintAnswer").with("answer", narration::answer(choice, question, visibility))
        };
        [narration::question(question, visibility)]
            .into_iter()
            .chain(moment.hinted_answer.map(hint))
            .collect()
    } else if let Some(pit) = moment.hinted_pit {
        vec![Message::new("note.hintPit").with("pit", pit)]
    } else {
        play.map_or(Vec::new(), |play| last_turn_notes(moment, play))
    }
}

pub fn last_turn_notes(moment: &Moment, play: &Play) -> Vec<Message> {
    match &moment.last_turns[..] {
        [turn] => {
            let captures =
                Captures::between(play.game().after(moment.turns - 1), play.game().after(moment.turns));
            narration::summary(turn, captures, moment.ending.is_some(), moment.visibility)
        }
        turns => turns.iter().map(|turn| narration::telling(turn).swap_remove(0)).collect(),
    }
}

fn player(moment: &Moment, side: Side, names: &Names) -> PlayerView {
    let in_hand = if moment.active == Some(side) { moment.seeds.hand.into() } else { 0 };
    // Of a pair, each turn stays in its own half.
    let seeds = match moment.motion {
        Some(Motion { together: true, position, .. }) => Seeds::of(&position).in_half(side),
        _ => moment.seeds.in_half(side) + in_hand,
    };
    let total =
        Figure { words: Message::new("player.seeds").with("count", seeds), brief: Some(seeds.to_string()) };
    PlayerView {
        side,
        name: names.of_side(side),
        level: None,
        tally: (moment.visibility == Visibility::Full).then_some(total),
        points: None,
        active: match moment.ending {
            Some(ending) => ending.outcome == Outcome::Win(side),
            None => moment.active.is_none_or(|active| active == side),
        },
    }
}

fn pit(moment: &Moment, pit: Pit) -> PitView {
    let (seeds, counted) = (moment.seeds.at(pit), moment.shows_count(pit));
    let playable = match moment.visibility {
        _ if moment.glance == Some(Glance::Choosing) && moment.question.is_none() => true,
        // Which pits can be played would tell which hold two seeds.
        Visibility::Blindfold => moment.awaited[pit.side() as usize],
        _ => moment.is_playable(pit),
    };
    let visibility = if counted { Visibility::Full } else { moment.visibility };
    let label = narration::pit(
        pit,
        moment.rules,
        seeds,
        playable && moment.visibility == Visibility::Full,
        visibility,
    );
    PitView { pit, seeds: counted.then_some(seeds), playable, label }
}
