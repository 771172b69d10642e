//! Under which rules a puzzle keeps its goal, its one solution and its theme.

use super::{gains, proof};
use igisoro::Rules;
use igisoro::assist::reasons::theme_of;
use igisoro::record::{Goal, Puzzle, RulesSet};

pub fn rules_for(puzzle: &Puzzle) -> RulesSet {
    let mut tried = RulesSet::default();
    let mut sound = RulesSet::default();
    for rules in Rules::all() {
        if !tried.has(rules) && is_sound(puzzle, rules) {
            sound.add(rules);
        }
        tried.add(rules);
    }
    sound
}

fn is_sound(original: &Puzzle, rules: Rules) -> bool {
    let text = original.to_string();
    let Some((_, task)) = text.split_once('|') else { return false };
    let Some(puzzle) = Puzzle::parse(&format!("{rules} |{task}")) else { return false };
    // The letters of a move may be cut short, so it can be read as a longer one.
    if !puzzle.line.moves().eq(original.line.moves()) || theme_of(&puzzle) != theme_of(original) {
        return false;
    }

    let start = puzzle.line.start();
    let solution = match puzzle.goal {
        Goal::Win(turns) => proof::winning_line(start, turns),
        Goal::Survive(_) => proof::saving_move(start).map(|played| vec![played]),
        _ => return gains::at(start).is_some_and(|found| found == puzzle && gains::is_proved(&found)),
    };
    solution.is_some_and(|moves| moves.iter().eq(puzzle.line.moves()))
}
