//! The file of lessons, and the one path through it.

use super::{HomeRules, Progress};
use crate::engine::Level;
use crate::engine::teaching::Theme;
use crate::game::{Counting, SingleGame};
use crate::record::{Start, is_start};
use crate::rules::Rules;

/// The rules end with a game with a guide, and strategy with a game against this level.
pub const GUIDED_GAME: &str = "game";
pub const CHALLENGE: &str = "challenge";
pub const CHALLENGER: Level = Level::new(3).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Rules,
    Strategy,
    /// It stands apart from the path.
    Omweso,
}

/// A line of the file, `KEY | WHEN | POSITION | GOAL | MOVES`, under the rules in force.
#[derive(Clone, Debug)]
pub struct Step {
    pub part: Part,
    /// `LESSON.NUMBER`, and then the name of any other wording.
    pub key: String,
    /// As a puzzle is written.
    pub exercise: String,
}

impl Step {
    pub fn lesson(&self) -> &str {
        self.key.split('.').next().unwrap_or(&self.key)
    }

    /// `LESSON.NUMBER`, which is the same under any rules.
    pub fn name(&self) -> &str {
        self.key.match_indices('.').nth(1).map_or(&self.key, |(end, _)| &self.key[..end])
    }
}

/// For each step, the first of its lines that holds under these rules. A step with none is left out.
pub fn steps(file: &str, home: HomeRules) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut part = Part::Rules;
    for line in file.split('\n') {
        let fields: Vec<&str> = line.splitn(3, '|').map(str::trim).collect();
        match fields[..] {
            ["[strategy]"] => part = Part::Strategy,
            ["[omweso]"] => part = Part::Omweso,
            [key, when, task] if holds(when, home) => {
                let rules = if part == Part::Omweso { Rules::OMWESO } else { home.rules };
                steps.push(Step { part, key: key.to_owned(), exercise: format!("{rules} | {task}") });
            }
            _ => {}
        }
    }
    steps.dedup_by(|later, first| later.name() == first.name());
    steps
}

/// `when` is `always`, or conditions such as `capture=forced reverse=on/left or heads=win`.
fn holds(when: &str, home: HomeRules) -> bool {
    let is_met = |condition: &str| match condition.split_once('=') {
        Some((name, values)) => values.split('/').any(|value| home.value(name) == Some(value)),
        None => condition == "always",
    };
    when.split(" or ").any(|conditions| conditions.split(' ').all(is_met))
}

/// A lesson or a game on the path.
pub struct Stop<'a> {
    pub part: Part,
    pub name: &'a str,
    /// A game has none.
    pub first_step: Option<&'a Step>,
}

pub fn path(steps: &[Step]) -> Vec<Stop<'_>> {
    let mut path: Vec<Stop> = Vec::new();
    for (part, game) in [(Part::Rules, GUIDED_GAME), (Part::Strategy, CHALLENGE)] {
        for step in steps.iter().filter(|step| step.part == part) {
            path.push(Stop { part, name: step.lesson(), first_step: Some(step) });
        }
        path.push(Stop { part, name: game, first_step: None });
    }
    path.dedup_by_key(|stop| stop.name);
    path
}

/// The first stop that is not done. Someone who has played the guided game, or needs none, is past the rules.
pub fn next_stop<'a>(path: &[Stop<'a>], progress: &Progress) -> Option<&'a str> {
    let is_wanted = |stop: &&Stop| stop.part == Part::Strategy || !progress.knows_rules();
    path.iter().filter(is_wanted).map(|stop| stop.name).find(|name| !progress.has_lesson(name))
}

/// Whether a win in this game would end the course: it counts on the ladder, against the challenger or better.
pub fn is_challenge(game: &SingleGame) -> bool {
    let counts = is_start(game.played().start()) && *game.counting() == Counting::ByResult;
    counts && game.opponent().level() >= Some(CHALLENGER)
}

/// The lesson that teaches an idea, if the course has one under these rules.
pub fn lesson_on(theme: Theme, rules: Rules) -> Option<&'static str> {
    match theme {
        Theme::Count => Some("laps"),
        Theme::Chain => Some("herd"),
        Theme::Reversal => rules.has_reversals().then_some("reverse"),
        Theme::Pass => (!rules.forces_capture()).then_some("passing"),
        Theme::Defend | Theme::Bait => Some("threats"),
        Theme::Starve if rules.ends_win() => Some("ends"),
        Theme::Starve => Some(if rules.forces_capture() { "starve" } else { "starving" }),
    }
}

/// The lesson before the game that ends the course.
pub fn last_lesson(home: HomeRules) -> &'static str {
    match home.rules {
        Rules::IGISORO | Rules::FORCED_FROM_LAP if home.seeds == Start::Inner => "openings",
        rules if rules.forces_capture() && rules.ends_win() => "attack",
        rules if rules.forces_capture() => "pits",
        rules if rules.ends_win() => "passing",
        _ => "starving",
    }
}
