//! The panel of a puzzle, and the place where one is chosen.

use super::data::{ModeView, State, Verdict};
use super::panel::Panel;
use super::{Moment, exercise};
use crate::engine::teaching::Theme;
use crate::message::Message;
use crate::modes::{Collection, Device, PuzzleAttempt, Selection};
use crate::record::Goal;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleList {
    /// The line of the puzzle that suits the player, for its picture.
    pub next: String,
    /// The player's rating.
    pub standing: Vec<Message>,
    pub daily: PuzzleGroup,
    /// Each theme, and then the missed puzzles if there are any.
    pub groups: Vec<PuzzleGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleGroup {
    /// What opens it.
    pub bookmark: String,
    pub title: Message,
    pub standing: Vec<Message>,
    /// The line of the puzzle that it opens.
    pub next: String,
    pub is_done: bool,
}

pub fn puzzle_list(file: &str, device: &Device) -> PuzzleList {
    let all = Collection::read(file, device.home_rules().rules);
    let selections = Theme::ALL.into_iter().map(Selection::Theme).chain([Selection::Missed]);
    PuzzleList {
        next: line(&all, all.next(Selection::All, None, &device.progress)),
        standing: vec![rating(device)],
        daily: daily(&all, device),
        groups: selections.filter_map(|selection| group(&all, selection, device)).collect(),
    }
}

fn line(all: &Collection, index: Option<usize>) -> String {
    index.map_or(String::new(), |index| all.entries()[index].line.clone())
}

fn daily(all: &Collection, device: &Device) -> PuzzleGroup {
    let Device { progress, now, .. } = device;
    let is_solved = progress.daily().is_solved(now.day());
    let key = if is_solved {
        "puzzles.tomorrow"
    } else if progress.is_daily_forfeit(now.day()) {
        "puzzles.seen"
    } else {
        "puzzles.everyDay"
    };
    PuzzleGroup {
        bookmark: "daily".to_owned(),
        title: Message::new("puzzles.daily"),
        standing: [Message::new(key)].into_iter().chain(days_in_a_row(device)).collect(),
        next: line(all, all.daily(progress, now.day())),
        is_done: is_solved,
    }
}

/// `None` if it has no puzzle.
fn group(all: &Collection, selection: Selection, device: &Device) -> Option<PuzzleGroup> {
    let progress = &device.progress;
    let next = all.next(selection, None, progress)?;
    let members: Vec<_> = all.entries().iter().filter(|entry| selection.has(entry, progress)).collect();
    let solved = members.iter().filter(|entry| progress.has_puzzle(&entry.name)).count();
    let standing = match selection {
        Selection::Missed => Message::new("puzzles.left").with("count", members.len()),
        _ => Message::new("puzzles.solved").with("count", solved).with("all", members.len()),
    };
    Some(PuzzleGroup {
        bookmark: selection.to_string(),
        title: title(selection),
        standing: vec![standing],
        next: line(all, Some(next)),
        is_done: selection != Selection::Missed && solved == members.len(),
    })
}

fn title(selection: Selection) -> Message {
    Message::new(match selection {
        Selection::All => "puzzles.one",
        Selection::Missed => "puzzles.missed",
        Selection::Theme(Theme::Count) => "theme.count",
        Selection::Theme(Theme::Chain) => "theme.chain",
        Selection::Theme(Theme::Reversal) => "theme.reversal",
        Selection::Theme(Theme::Pass) => "theme.pass",
        Selection::Theme(Theme::Defend) => "theme.defend",
        Selection::Theme(Theme::Bait) => "theme.bait",
        Selection::Theme(Theme::Starve) => "theme.starve",
    })
}

fn rating(device: &Device) -> Message {
    Message::new("puzzles.rating").with("rating", usize::from(device.progress.rating()))
}

fn days_in_a_row(device: &Device) -> Option<Message> {
    let days = device.progress.days_in_a_row(device.now.day());
    (days > 0).then(|| Message::new("puzzles.days").with("count", days as usize))
}

pub fn panel(puzzles: &PuzzleAttempt, moment: &Moment, device: &Device) -> Panel {
    let exercise = puzzles.exercise();
    let state = exercise::state(exercise, moment);
    let status = if state == State::Move {
        task(exercise.puzzle().goal, moment).0
    } else {
        exercise::status(exercise, moment)
    };

    let is_daily = device.progress.daily().name_on(device.now.day()) == Some(puzzles.name());
    // The theme would give the answer away, unless the player has chosen it.
    let selection =
        if state == State::Over { Selection::Theme(puzzles.entry().theme) } else { puzzles.selection() };
    let is_run_at_stake =
        is_daily && days_in_a_row(device).is_some() && !device.progress.daily().is_solved(device.now.day());
    let mode = ModeView::Puzzle {
        name: puzzles.name().to_owned(),
        place: if is_daily { Message::new("puzzles.daily") } else { title(selection) },
        finished: state == State::Over,
        warning: is_run_at_stake.then(|| Message::new("puzzles.endsRun")),
    };

    let verdict = Verdict { is_win: true, reason: None, score: days_in_a_row(device).filter(|_| is_daily) };
    Panel {
        verdict: (state == State::Over && puzzles.counts()).then_some(verdict),
        notes: notes(puzzles, state, moment, device),
        bookmark: Some(puzzles.bookmark()),
        ..exercise::base_panel(exercise, moment, status, mode)
    }
}

/// The goal as a headline, and in full.
fn task(goal: Goal, moment: &Moment) -> (Message, Message) {
    let with_count = |key, count: usize| Message::new(key).with("count", count);
    match goal {
        Goal::Win(turns) => (
            with_count("puzzles.win", usize::from(turns) - moment.turns / 2),
            Message::new(if moment.rules().ends_win() { "puzzles.win.ends" } else { "puzzles.win.more" }),
        ),
        Goal::Gain(seeds @ 1..) => {
            (with_count("puzzles.gain", seeds as usize), with_count("puzzles.gain.more", seeds as usize))
        }
        Goal::Gain(0) => (Message::new("theme.defend"), Message::new("puzzles.saveAll")),
        Goal::Gain(seeds) => {
            (Message::new("theme.defend"), with_count("puzzles.saveMost", seeds.unsigned_abs().into()))
        }
        _ => (Message::new("puzzles.survive"), Message::new("puzzles.survive.more")),
    }
}

fn notes(puzzles: &PuzzleAttempt, state: State, moment: &Moment, device: &Device) -> Vec<Message> {
    let exercise = puzzles.exercise();
    let is_solved_in_vain = state == State::Over
        && !puzzles.counts()
        && !exercise.is_revealed()
        && !device.progress.has_puzzle(puzzles.name());
    if is_solved_in_vain {
        return vec![Message::new("puzzles.seen")];
    }

    let mut notes = exercise::notes(exercise, moment);
    if state == State::Move {
        if notes.is_empty() {
            notes.push(task(exercise.puzzle().goal, moment).1);
        } else if exercise.fault().is_some() && moment.hint.is_empty() {
            notes.push(Message::new("puzzles.again"));
        }
    }
    notes
}
