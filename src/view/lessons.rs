//! The panel of a lesson, and the list of lessons.

use super::data::{ModeView, State};
use super::offers::Offer;
use super::panel::Panel;
use super::{Moment, exercise};
use crate::engine::teaching::Prospect;
use crate::message::{Message, Value};
use crate::modes::course::{self, Part, Stop};
use crate::modes::{Command, Device, ExerciseCommand, LessonPlace, Lessons};
use crate::record::Game;
use crate::rules::{Captures, Direction, Event, Side};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonEntry {
    pub name: String,
    pub is_strategy: bool,
    /// The line of its first step, for its picture. A game has none.
    pub line: Option<String>,
    pub done: bool,
    /// Whether it is the one to take now.
    pub next: bool,
}

pub fn lesson_list(file: &str, device: &Device) -> Vec<LessonEntry> {
    let steps = course::steps(file, device.home_rules());
    let path = course::path(&steps);
    let next = course::next_stop(&path, &device.progress);
    let entry = |stop: &Stop| LessonEntry {
        name: stop.name.to_owned(),
        is_strategy: stop.part == Part::Strategy,
        line: stop.first_step.map(|step| step.exercise.clone()),
        done: device.progress.has_lesson(stop.name),
        next: next == Some(stop.name),
    };
    path.iter().map(entry).collect()
}

pub fn panel(lessons: &Lessons, moment: &Moment) -> Panel {
    let exercise = lessons.exercise();
    let LessonPlace { step, count } = lessons.place();
    let mode = ModeView::Lesson {
        name: lessons.name().to_owned(),
        key: lessons.key().to_owned(),
        place: Message::new("lessons.place").with("step", step).with("count", count),
        finished: exercise::state(exercise, moment) == State::Over,
        facts: facts(&exercise.puzzle().line),
    };
    let base = exercise::base_panel(exercise, moment, exercise::status(exercise, moment), mode);
    let is_over = base.state == State::Over;
    Panel {
        notes: exercise::notes(exercise, moment),
        bookmark: Some(lessons.bookmark().to_owned()),
        offers: if is_over && lessons.offers_game() { game_or_next_lesson() } else { base.offers.clone() },
        ..base
    }
}

fn game_or_next_lesson() -> Vec<Offer> {
    vec![
        Offer::new("playOut", "lessons.playOut", Command::Exercise(ExerciseCommand::PlayOut)).primary(),
        Offer::new("next", "lessons.goOn", Command::Exercise(ExerciseCommand::Next)).quiet(),
    ]
}

/// About the line's first turn. A lesson's text takes its pits and numbers from here, so it cannot disagree.
fn facts(line: &Game) -> Vec<(&'static str, Value)> {
    let Some(turn) = line.turn(1) else { return Vec::new() };
    let pit = turn.so_far().pit();
    let seeds = line.start().seeds(pit);
    let landing = pit.after(seeds, Direction::Anticlockwise);

    let mut facts = Message::new("").with("pit", pit).with("seeds", seeds).with("landing", landing);
    for event in turn.events() {
        facts = match *event {
            Event::Capture { pit, source, .. } => facts.with("at", pit).with("source", source),
            Event::Retreat { from, to, .. } => facts.with("from", from).with("to", to),
            Event::Stop { pit, .. } => facts.with("end", pit),
            _ => facts,
        };
    }
    let after = line.after(1);
    facts = facts
        .with("quiet", line.start().rules().quiet_turns())
        .with("inner", after.filled_inner_pits(Side::South))
        .with("pits", after.playable_pits(Side::South))
        .with("left", after.playable_pits(Side::North))
        .with("threat", Prospect::of(line.start(), &turn.so_far()).map_or(0, |it| it.first_lap_threat()));
    facts.with_captures(Captures::between(line.start(), after)).values
}
