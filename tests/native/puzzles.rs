//! Proves every puzzle by exhaustive search, with nothing but the list of legal moves.

use crate::lessons::{attempt, solve};
use crate::support::{PUZZLES, Tab, notes, opened, spell};
use igisoro::assist::reasons::theme_of;
use igisoro::engine::solver::Solver;
use igisoro::engine::teaching::Prospect;
use igisoro::modes::{Activity, Command};
use igisoro::record::{Goal, Puzzle};
use igisoro::view::{ModeView, PuzzleList, State, View, puzzle_list};
use igisoro::{Choice, Outcome, Pit, Position, Rules, Side};

/// Those with puzzles of their own.
const TAUGHT: [Rules; 3] = [Rules::IGISORO, Rules::FORCED_FROM_LAP, Rules::OMWESO];

fn printed(arguments: &[&str]) -> Vec<String> {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_igisoro")).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn lines() -> Vec<String> {
    printed(&["puzzles"])
}

fn puzzles_under(rules: Rules) -> Vec<Puzzle> {
    let lines = printed(&["puzzles", "--rules", &rules.to_string()]);
    let puzzles: Vec<Puzzle> = lines.iter().map(|line| Puzzle::parse(line).unwrap()).collect();
    assert!(puzzles.iter().all(|puzzle| puzzle.line.start().rules() == rules));
    puzzles
}

fn puzzles() -> Vec<Puzzle> {
    puzzles_under(Rules::IGISORO)
}

/// One of each set of rules that differ after the opening.
fn rules_after_the_opening() -> impl Iterator<Item = Rules> {
    Rules::all().into_iter().filter(|&rules| format!("{rules},opening=full").parse() == Ok(rules))
}

/// The positions that the mover can reach and then be sure to win from, within this many turns in all.
fn winning(position: &Position, turns: u8) -> impl Iterator<Item = Position> {
    let is_won = move |after: &Position| match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(position.mover()),
        None => turns > 1 && after.moves().iter().all(|(_, next)| winning(next, turns - 1).next().is_some()),
    };
    position.moves().into_iter().map(|(_, after)| after).filter(is_won)
}

fn seeds(position: &Position, side: Side) -> i32 {
    Pit::all().filter(|pit| pit.side() == side).map(|pit| i32::from(position.seeds(pit))).sum()
}

#[test]
fn six_hundred_are_from_close_games_with_a_plain_answer_that_is_proved_to_win() {
    let is_gain = |puzzle: &Puzzle| matches!(puzzle.goal, Goal::Gain(_));
    assert!(puzzles().into_iter().filter(is_gain).count() >= 600);

    // The proofs take minutes in all, so the usual run samples them.
    let step = if std::env::var_os("IGISORO_FULL").is_some() { 1 } else { 41 };
    for (index, puzzle) in rules_after_the_opening().flat_map(puzzles_under).filter(is_gain).enumerate() {
        let start = puzzle.line.start();
        assert!(seeds(start, Side::South).max(seeds(start, Side::North)) <= 40, "{puzzle}");
        assert!(Prospect::of(start, puzzle.line.moves().next().unwrap()).unwrap().is_plain(), "{puzzle}");
        if index % step == 0 {
            let proof = Solver::new(1 << 20).find_proof(puzzle.line.position(), 200_000, &|| false);
            assert!(proof.is_some_and(|proof| !proof.won), "{puzzle}");
        }
    }
}

#[test]
fn the_fifth_field_is_the_theme_that_the_rule_finds() {
    for rules in TAUGHT {
        let with_theme = |puzzle: Puzzle| format!("{puzzle} | {}", theme_of(&puzzle).unwrap());
        let themed = printed(&["puzzles", "--themes", "--rules", &rules.to_string()]);
        assert!(themed.into_iter().eq(puzzles_under(rules).into_iter().map(with_theme)));
    }
}

#[test]
fn under_any_rules_each_has_exactly_one_solution_at_every_step() {
    for puzzle in rules_after_the_opening().flat_map(puzzles_under) {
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
            Goal::Gain(wanted) => {
                let enough = i32::from(wanted) + seeds(line.start(), Side::South);
                let keeps = |after: &Position| {
                    after.moves().iter().all(|(_, next)| seeds(next, Side::South) >= enough)
                };
                only(0, line.start().moves().into_iter().map(|(_, after)| after).filter(keeps).collect());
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
fn the_first_twenty_are_solved_by_a_plain_capture() {
    for puzzle in &puzzles()[..20] {
        let choices = puzzle.line.moves().next().unwrap().choices();
        assert!(!choices.is_empty() && choices.iter().all(|&it| it == Choice::Capture), "{puzzle}");
    }
}

fn puzzle(index: &str) -> Tab {
    let mut tab = opened("");
    tab.send(Command::Practise(Activity::Puzzles(PUZZLES.to_owned(), index.to_owned()))).unwrap();
    tab
}

/// The puzzle's theme, or that it is today's.
fn place(view: &View) -> String {
    let ModeView::Puzzle { place, .. } = &view.mode else { panic!("{view:?}") };
    spell(place)
}

fn list(tab: &mut Tab) -> PuzzleList {
    puzzle_list(PUZZLES, tab.awake().device())
}

fn solved(tab: &mut Tab) -> usize {
    tab.storage().json("progress")["puzzles"].as_array().map_or(0, Vec::len)
}

fn rating(tab: &mut Tab) -> u64 {
    tab.storage().json("progress")["rating"].as_u64().unwrap()
}

/// The file's line for the puzzle on the board.
fn shown_line(tab: &Tab) -> &'static str {
    let position = tab.mode().play().unwrap().game().start().to_string();
    PUZZLES.lines().find(|line| line.contains(&position)).unwrap()
}

fn solve_shown(tab: &mut Tab) -> View {
    let line = shown_line(tab);
    solve(tab, line)
}

/// A move from another pit than the answer's.
fn wrong_move(tab: &Tab) -> String {
    let line = Puzzle::parse(shown_line(tab)).unwrap().line;
    let answer = line.moves().next().unwrap().pit();
    line.start().moves().into_iter().find(|(played, _)| played.pit() != answer).unwrap().0.to_string()
}

/// Opens today's, and gives its index.
fn daily(tab: &mut Tab) -> usize {
    tab.send(Command::Practise(Activity::Puzzles(PUZZLES.to_owned(), "daily".to_owned()))).unwrap();
    puzzles().iter().position(|it| *it.line.start() == tab.mode().position().unwrap()).unwrap()
}

#[test]
fn the_page_accepts_each_solution_and_goes_on_to_the_next() {
    let mut tab = puzzle("");
    for _ in lines() {
        let view = solve_shown(&mut tab);
        assert!(view.verdict.is_some_and(|it| it.is_win) && view.notes.len() == 2, "{}", shown_line(&tab));
        tab.play("exercise/next");
    }
    assert!(list(&mut tab).groups.iter().all(|group| group.is_done));
}

#[test]
fn the_rating_follows_first_tries_and_missed_puzzles_wait() {
    let mut tab = puzzle("");
    solve_shown(&mut tab);
    let after_success = rating(&mut tab);
    tab.play("next");
    let missed = shown_line(&tab);
    let wrong = wrong_move(&tab);
    attempt(&mut tab, &wrong);
    let after_miss = rating(&mut tab);
    attempt(&mut tab, &wrong);
    solve_shown(&mut tab);
    assert!(after_success > 550 && after_miss < after_success && rating(&mut tab) == after_miss);

    tab.play("next");
    let skipped = shown_line(&tab);
    tab.play("exercise/next");
    assert_eq!(spell(&list(&mut tab).groups.last().unwrap().standing[0]), "puzzles.left(count=2)");

    tab.send(Command::Practise(Activity::Puzzles(PUZZLES.to_owned(), "missed".to_owned()))).unwrap();
    for _ in 0..2 {
        assert!([missed, skipped].contains(&shown_line(&tab)));
        solve_shown(&mut tab);
        tab.play("next");
    }
    assert_eq!((place(&tab.view()).as_str(), rating(&mut tab)), ("puzzles.one", after_miss));
}

#[test]
fn a_theme_lasts_through_skips_and_a_reload() {
    let mut tab = puzzle("reversal");
    for _ in 0..3 {
        assert!(shown_line(&tab).contains("| reversal |") && place(&tab.reload()) == "theme.reversal");
        tab.play("exercise/next");
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board() {
    for theme in ["defend", "starve"] {
        let mut tab = puzzle(theme);
        let wrong = wrong_move(&tab);
        assert_eq!(tab.play(&format!(":{wrong} advance")).turn, 2, "{theme}");
        assert_eq!(tab.play("advance").state, State::Move);
    }
}

#[test]
fn one_whose_solution_was_shown_counts_only_on_another_day() {
    let mut tab = puzzle("");
    let line = shown_line(&tab);
    assert_eq!(spell(&tab.play("exercise/reveal advance").status), "exercise.shown");
    tab.play("exercise/again");
    tab.reload();
    assert_eq!((notes(&solve(&mut tab, line)), solved(&mut tab)), (vec!["puzzles.seen".to_owned()], 0));
    tab.day += 1;
    tab.play("exercise/again");
    solve(&mut tab, line);
    assert_eq!(solved(&mut tab), 1);
}

#[test]
fn the_goal_is_the_headline_and_a_name_opens_one() {
    let view = puzzle("count").view();
    assert_eq!(view.status.key, "puzzles.gain");
    assert_eq!(puzzle(view.bookmark.as_ref().unwrap()).view(), view);
    let unknown = Activity::Puzzles(PUZZLES.to_owned(), "nothing".to_owned());
    assert_eq!(opened("").send(Command::Practise(unknown)).unwrap_err(), "puzzles.unknown");
}

#[test]
fn a_move_that_loses_with_no_capture_is_not_said_to_lose_columns() {
    assert!(notes(&attempt(&mut puzzle("n4odyu"), "b2"))[0].starts_with("wrong.starved("));
}

#[test]
fn the_daily_one_suits_the_player_stays_for_the_day_and_counts_days_in_a_row() {
    let mut tab = opened("");
    let mut seen = Vec::new();
    for _ in 0..12 {
        let index = daily(&mut tab);
        assert!(!seen.contains(&index) && index < 110 + 30 * seen.len(), "{index} after {seen:?}");
        solve(&mut tab, &lines()[index]);
        assert_eq!((daily(&mut tab), list(&mut tab).daily.is_done), (index, true));
        // Solving it twice adds no day.
        solve(&mut tab, &lines()[index]);
        seen.push(index);
        tab.day += 1;
    }
    let days = |tab: &mut Tab| list(tab).daily.standing.iter().map(spell).collect::<Vec<_>>();
    assert_eq!(days(&mut tab), ["puzzles.everyDay", "puzzles.days(count=12)"]);
    tab.day += 1;
    assert_eq!(days(&mut tab), ["puzzles.everyDay"]);
    let index = daily(&mut tab);
    solve(&mut tab, &lines()[index]);
    assert_eq!(days(&mut tab), ["puzzles.tomorrow", "puzzles.days(count=1)"]);
}

/// A device with a run of one day, on the day after it.
fn with_a_run() -> Tab {
    let mut tab = opened("");
    let index = daily(&mut tab);
    solve(&mut tab, &lines()[index]);
    tab.day += 1;
    tab
}

fn standing(tab: &mut Tab) -> Vec<String> {
    list(tab).daily.standing.iter().map(spell).collect()
}

fn is_warned(tab: &Tab) -> bool {
    matches!(tab.view().mode, ModeView::Puzzle { warning: Some(_), .. })
}

#[test]
fn the_solution_has_a_warning_only_where_it_ends_a_run() {
    let mut newcomer = opened("");
    daily(&mut newcomer);
    assert!(!is_warned(&newcomer));

    let mut tab = with_a_run();
    daily(&mut tab);
    assert!(is_warned(&tab));
    tab.play("exercise/reveal");
    assert!(!is_warned(&tab));
    assert_eq!(standing(&mut tab), ["puzzles.seen"]);
    tab.play("leave");
    assert_eq!(tab.awake().waiting(), None);
}

#[test]
fn yesterdays_puzzle_does_not_make_up_for_a_missed_day() {
    let mut tab = with_a_run();
    let index = daily(&mut tab);
    tab.day += 1;
    solve(&mut tab, &lines()[index]);
    assert_eq!(standing(&mut tab), ["puzzles.everyDay"]);
}

#[test]
fn one_whose_solution_was_shown_today_is_not_chosen_for_today() {
    let mut tab = opened("");
    let index = daily(&mut tab);
    let mut other = puzzle(&tab.view().bookmark.unwrap());
    other.play("exercise/reveal");
    assert_ne!(daily(&mut other), index);
}
