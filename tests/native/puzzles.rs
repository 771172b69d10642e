//! Proves every puzzle by exhaustive search, with nothing but the list of legal moves.

use crate::lessons::solve;
use crate::support::{PUZZLES, Tab, notes, opened, spell};
use igisoro::modes::{Activity, Command};
use igisoro::record::{Goal, Puzzle};
use igisoro::view::{ModeView, View};
use igisoro::{Choice, Outcome, Pit, Position};

fn lines() -> Vec<String> {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_igisoro")).arg("puzzles").output().unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn puzzles() -> Vec<Puzzle> {
    lines().iter().map(|line| Puzzle::parse(line).unwrap()).collect()
}

/// The positions that the mover can reach and then be sure to win from, within this many turns in all.
fn winning(position: &Position, turns: u8) -> impl Iterator<Item = Position> {
    let is_won = move |after: &Position| match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(position.mover()),
        None => turns > 1 && after.moves().iter().all(|(_, next)| winning(next, turns - 1).next().is_some()),
    };
    position.moves().into_iter().map(|(_, after)| after).filter(is_won)
}

#[test]
fn each_has_exactly_one_solution_at_every_step() {
    for puzzle in puzzles() {
        let line = &puzzle.line;
        let only = |turn: usize, found: Vec<Position>| {
            assert!(!found.is_empty() && found.iter().all(|after| after == line.after(turn + 1)), "{puzzle}");
        };
        match puzzle.goal {
            Goal::Win(turns) => {
                assert_eq!(
                    (line.turns_played(), line.result()),
                    (2 * usize::from(turns) - 1, "1-0"),
                    "{puzzle}"
                );
                for (step, left) in (1..=turns).rev().enumerate() {
                    only(2 * step, winning(line.after(2 * step), left).collect());
                    assert!(
                        left == 1 || winning(line.after(2 * step), left - 1).next().is_none(),
                        "{puzzle}"
                    );
                }
            }
            Goal::Survive(turns) => {
                let reached = line.start().moves().into_iter().map(|(_, after)| after);
                only(0, reached.filter(|after| winning(after, turns).next().is_none()).collect());
            }
            goal => panic!("{goal:?} is for lessons"),
        }
    }
}

#[test]
fn there_are_enough_of_every_kind_and_no_two_alike() {
    let all = puzzles();
    assert!(all.len() >= 300);
    for goal in [Goal::Win(1), Goal::Win(2), Goal::Win(3), Goal::Survive(1)] {
        assert!(all.iter().filter(|it| it.goal == goal).count() >= 20, "{goal:?}");
    }
    for choice in [Choice::Pass, Choice::Reverse] {
        assert!(
            all.iter().filter(|it| it.line.moves().next().unwrap().choices().contains(&choice)).count() >= 20
        );
    }
    for (index, one) in all.iter().enumerate() {
        for other in &all[..index] {
            let apart =
                Pit::all().map(|pit| one.line.start().seeds(pit).abs_diff(other.line.start().seeds(pit)));
            assert!(apart.sum::<u8>() >= 20, "{one}\n{other}");
        }
    }
}

#[test]
fn the_first_twenty_are_won_by_a_plain_capture() {
    for puzzle in &puzzles()[..20] {
        let choices = puzzle.line.moves().next().unwrap().choices();
        assert!(puzzle.goal == Goal::Win(1) && choices.iter().all(|&it| it == Choice::Capture), "{puzzle}");
    }
}

fn puzzle(index: &str) -> Tab {
    let mut tab = opened("");
    tab.send(Command::Practise(Activity::Puzzles(PUZZLES.to_owned(), index.to_owned()))).unwrap();
    tab
}

/// The puzzle's index, and how many are solved.
fn standing(view: View) -> (usize, usize) {
    let ModeView::Puzzle { index, solved, .. } = view.mode else { panic!("{view:?}") };
    (index, solved.iter().filter(|&&it| it).count())
}

#[test]
fn the_page_accepts_each_solution_and_goes_on_to_the_next() {
    let mut tab = puzzle("");
    for (index, line) in lines().iter().enumerate() {
        assert_eq!(standing(solve(&mut tab, line)), (index, index + 1), "{line}");
        tab.play("next");
    }
}

#[test]
fn one_whose_solution_was_shown_counts_only_on_another_day() {
    let (mut tab, line) = (puzzle("0"), &lines()[0]);
    assert_eq!(spell(&tab.play("exercise/reveal advance").status), "exercise.shown");
    tab.play("exercise/choose/0");
    tab.reload();
    let view = solve(&mut tab, line);
    assert_eq!((notes(&view), standing(view)), (vec!["puzzles.seen".to_owned()], (0, 0)));
    tab.day += 1;
    tab.play("exercise/choose/0");
    assert_eq!(standing(solve(&mut tab, line)), (0, 1));
}

#[test]
fn the_daily_one_comes_again_only_after_all_the_others() {
    let mut tab = puzzle("");
    let mut on_day = |day| {
        tab.day = day;
        standing(tab.play("exercise/daily")).0
    };
    assert_eq!((0..330).map(&mut on_day).collect::<std::collections::HashSet<_>>().len(), 330);
}
