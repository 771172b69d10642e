//! The opening explorer, and the balanced openings that come from it.

use crate::support::{Tab, opened, started};
use igisoro::engine::explorer::{Explorer, SET_UPS, SetUp};
use igisoro::engine::solver::Solver;
use igisoro::engine::{FORCED, Level, Request, Value, best};
use igisoro::library::Sharing;
use igisoro::record::{BALANCED, balanced_opening};
use igisoro::view::View;
use igisoro::{Pit, Position, Rules, Side};
use std::collections::HashSet;

fn value(position: &Position) -> Value {
    Explorer::covering(position).and_then(|it| it.value(position)).unwrap_or_else(|| panic!("{position}"))
}

/// A row of the explorer's table in `docs/solution.md`.
#[derive(Debug, PartialEq)]
struct Coverage {
    name: &'static str,
    positions: usize,
    proved: usize,
    winning_first_moves: String,
}

/// Panics if the explorer lacks a position.
fn coverage(set_up: SetUp) -> Coverage {
    let all: Vec<_> = (0..=set_up.turns).flat_map(|turns| set_up.lines(turns)).collect();
    let proved = all.iter().filter(|(_, position)| value(position).proof().is_some()).count();

    let mut winning = Vec::new();
    for (played, after) in set_up.lines(1) {
        if value(&after).proof().is_some_and(|proof| !proof.won) {
            winning.push(played);
        }
    }
    winning.sort();

    Coverage { name: set_up.name, positions: all.len(), proved, winning_first_moves: winning.join(" ") }
}

#[test]
fn it_has_every_position_of_the_first_turns_and_proves_as_many_as_the_docs_say() {
    let row = |name, positions, proved, moves: &str| Coverage {
        name,
        positions,
        proved,
        winning_first_moves: moves.to_owned(),
    };
    let documented = [
        row("shared", 3_193, 3_168, "a2 b2 c2 d2 f2 g2"),
        row("south", 73, 73, "a2 b2 c2 d2 e2 f2 g2 h2"),
        row("north", 73, 73, ""),
        row("kubuguza", 73, 70, "c2 d2"),
        row("forced", 3_193, 2_941, "a2 c2 d2 g2"),
        row("omweso", 3_267, 3_141, "d1"),
    ];
    assert_eq!(SET_UPS.map(coverage), documented);
}

#[test]
fn whoever_begins_wins_unless_the_other_player_holds_the_initiative() {
    for set_up in SET_UPS {
        let proof = value(&set_up.start()).proof().unwrap();
        assert_eq!(proof.won, set_up.name != "north", "{}", set_up.name);
    }
    assert_eq!(value(&Position::start(Rules::IGISORO, Side::North)), value(&SET_UPS[0].start()));
}

#[test]
fn the_solver_finds_its_small_proofs_again() {
    let mut solver = Solver::new(1 << 22);
    let mut wins = 0;
    let mut losses = 0;
    for (line, position) in SET_UPS[0].lines(4).into_iter().step_by(5) {
        let Some(proof) = value(&position).proof() else { continue };
        let small = if proof.won { 256.0 } else { 4_096.0 };
        if proof.size >= small {
            continue;
        }

        let again = solver.find_proof(&position, 5_000_000, &|| false);
        assert_eq!(again.map(|it| it.won), Some(proof.won), "{line}");
        if proof.won {
            wins += 1;
        } else {
            losses += 1;
        }
    }
    assert!(wins >= 3 && losses >= 3, "{wins} wins and {losses} losses");
}

#[test]
fn strong_levels_open_from_it_and_vary_while_a_fixed_depth_and_other_rules_do_not() {
    let think = |position: &Position, request| best(position, &request, &|| 0.0).unwrap();
    let level_seven = |seed| Request { level: Level::new(7), seed, ..Request::default() };

    let mut reached = HashSet::new();
    for seed in 0..20 {
        let mut position = SET_UPS[0].start();
        for _ in 0..4 {
            let verdict = think(&position, level_seven(seed));
            assert_eq!(verdict.nodes, 0, "{position}");
            assert!(verdict.score.abs() > FORCED, "{position}");
            assert_eq!(verdict.score > 0, position.mover() == Side::South, "{position}");
            position = verdict.after;
        }
        reached.insert(position);
    }
    assert!(reached.len() > 4, "{}", reached.len());

    let start = |rules: &str| Position::start(rules.parse().unwrap(), Side::South);
    assert!(think(&start("igisoro"), Request { depth: Some(2), ..level_seven(0) }).nodes > 0);
    assert!(think(&start("igisoro,reverse=off"), level_seven(0)).nodes > 0);
}

#[test]
fn the_balanced_openings_are_all_different_and_none_is_proved() {
    let all: HashSet<_> = (0..BALANCED.len()).map(balanced_opening).collect();
    assert_eq!(all.len(), BALANCED.len());
    for opening in all {
        assert!(opening.to_string().ends_with("s 4 4"), "{opening}");
        assert_eq!(value(&opening).proof(), None, "{opening}");
    }
}

/// Resigns a game by link and begins the next, which the friend must reach too. Gives the next game's start.
fn play_again(tab: &mut Tab) -> Position {
    tab.play("game/resign/s");
    let mut friend = opened(&tab.link(Sharing::Friend));

    let seeds = |view: View| -> Vec<_> { view.pits.iter().map(|pit| pit.seeds).collect() };
    assert_eq!(seeds(friend.play("again")), seeds(tab.play("again")));
    tab.mode().position().unwrap()
}

fn half(position: &Position, side: Side) -> Vec<u8> {
    Pit::all().filter(|pit| pit.side() == side).map(|pit| position.seeds(pit)).collect()
}

#[test]
fn a_balanced_opening_is_played_once_from_each_seat_and_then_another_is() {
    let mut tab = started("link balanced series");
    let first = tab.mode().position().unwrap();
    let second = play_again(&mut tab);
    let third = play_again(&mut tab);
    play_again(&mut tab);

    assert_eq!([first, second, third].map(|it| it.mover()), [Side::South, Side::North, Side::South]);
    assert_eq!(half(&first, Side::South), half(&second, Side::North));
    assert_eq!(half(&first, Side::North), half(&second, Side::South));
    assert_ne!(third, first);
    assert!((0..BALANCED.len()).any(|index| balanced_opening(index) == third));
}
