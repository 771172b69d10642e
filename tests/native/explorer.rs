//! The opening explorer, and the balanced openings that come from it.

use crate::support::{opened, started};
use igisoro::engine::explorer::{Explorer, SET_UPS};
use igisoro::engine::solver::Solver;
use igisoro::engine::{FORCED, Level, Request, Value, best};
use igisoro::library::Sharing;
use igisoro::record::{BALANCED, balanced_opening};
use igisoro::{Pit, Position, Rules, Side};
use std::collections::HashSet;

fn value(position: &Position) -> Value {
    Explorer::covering(position).and_then(|it| it.value(position)).unwrap_or_else(|| panic!("{position}"))
}

#[test]
fn it_has_every_position_of_the_first_turns_and_proves_most() {
    for set_up in SET_UPS {
        let all: Vec<_> = (0..=set_up.turns).flat_map(|turns| set_up.lines(turns)).collect();
        let proved = all.iter().filter(|(_, it)| value(it).proof().is_some()).count();
        assert!(set_up.turns < 4 || (all.len() == 3_193 && proved * 5 >= all.len() * 4), "{proved}");
        assert_eq!(
            value(&set_up.start()).proof().map(|it| it.won),
            Some(set_up.name != "north"),
            "{}",
            set_up.name
        );
    }
    assert_eq!(value(&Position::start(Rules::IGISORO, Side::North)), value(&SET_UPS[0].start()));
}

#[test]
fn the_solver_finds_its_small_proofs_again() {
    let (mut solver, mut checked) = (Solver::new(1 << 22), [0; 2]);
    for (line, position) in SET_UPS[0].lines(4).into_iter().step_by(5) {
        if let Some(proof) =
            value(&position).proof().filter(|it| it.size < if it.won { 256.0 } else { 4_096.0 })
        {
            let again = solver.find_proof(&position, 5_000_000, &|| false);
            assert_eq!(again.map(|it| it.won), Some(proof.won), "{line}");
            checked[usize::from(proof.won)] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count >= 3), "{checked:?}");
}

#[test]
fn strong_levels_open_from_it_and_vary_while_a_fixed_depth_and_other_rules_do_not() {
    let think = |position: &Position, request| best(position, &request, &|| 0.0).unwrap();
    let level = |seed| Request { level: Level::new(7), seed, ..Request::default() };
    let mut lines = HashSet::new();
    for seed in 0..20 {
        let mut position = SET_UPS[0].start();
        for turn in 0..4 {
            let verdict = think(&position, level(seed));
            assert_eq!(
                (verdict.nodes, verdict.score.abs() > FORCED, verdict.score > 0),
                (0, true, turn % 2 == 0)
            );
            position = verdict.after;
        }
        lines.insert(position);
    }
    assert!(lines.len() > 4, "{}", lines.len());
    let start = |rules: &str| Position::start(rules.parse().unwrap(), Side::South);
    assert!(think(&start("igisoro"), Request { depth: Some(2), ..level(0) }).nodes > 0);
    assert!(think(&start("igisoro,reverse=off"), level(0)).nodes > 0);
}

#[test]
fn the_balanced_openings_are_all_different_and_none_is_proved() {
    let all: HashSet<_> = (0..BALANCED.len()).map(balanced_opening).collect();
    assert_eq!(all.len(), BALANCED.len());
    assert!(all.iter().all(|it| it.to_string().ends_with("s 4 4") && value(it).proof().is_none()));
}

#[test]
fn a_balanced_opening_is_played_once_from_each_seat_and_then_another_is() {
    let mut tab = started("link balanced series");
    let [first, second, third] = [(); 3].map(|()| {
        let start = tab.mode().position().unwrap();
        tab.play("game/resign/s");
        let mut friend = opened(&tab.link(Sharing::Friend));
        assert_eq!(
            friend.play("again").pits.iter().map(|it| it.seeds).collect::<Vec<_>>(),
            tab.play("again").pits.iter().map(|it| it.seeds).collect::<Vec<_>>()
        );
        start
    });
    let half = |position: &Position, side| -> Vec<u8> {
        Pit::all().filter(|it| it.side() == side).map(|it| position.seeds(it)).collect()
    };
    assert_eq!([first, second, third].map(|it| it.mover()), [Side::South, Side::North, Side::South]);
    assert_eq!(
        [half(&first, Side::South), half(&first, Side::North)],
        [half(&second, Side::North), half(&second, Side::South)]
    );
    assert!(third != first && (0..BALANCED.len()).any(|it| balanced_opening(it) == third));
}
