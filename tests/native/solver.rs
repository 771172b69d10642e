//! The solver against exhaustive search, and its proofs against the verifier and the naive model.

use crate::model;
use crate::support::{START, all_rules, position, random_position, samples};
use fastrand::Rng;
use igisoro::engine::solver::{Flaw, Solution, Solver, Strategy, Verified, prove};
use igisoro::engine::{FORCED, Job, Level, Request, best};
use igisoro::{Outcome, Position, Side};
use std::collections::{HashMap, HashSet};

fn solve(solver: &mut Solver, position: &Position, nodes: u64) -> Solution {
    solver.solve(position, nodes, &|| false)
}

/// For every position that can follow, whether its mover wins and in how many turns at best. Draws and endless games
/// are left out. `None` if there are too many.
fn exhaustive(start: &Position) -> Option<HashMap<Position, (bool, u32)>> {
    let (mut graph, mut pending) = (HashMap::new(), vec![*start]);
    while let Some(position) = pending.pop() {
        if graph.len() > 3_000 {
            return None;
        }
        graph.entry(position).or_insert_with(|| {
            let next: Vec<Position> = position.moves().into_iter().map(|(_, after)| after).collect();
            pending.extend(&next);
            next
        });
    }
    let lost = graph.keys().filter(|it| matches!(it.outcome(), Some(Outcome::Win(_))));
    let mut values: HashMap<_, _> = lost.map(|it| (*it, (false, 0))).collect();
    for turns in 1.. {
        let value = |next: &[Position]| match next.iter().map(|it| values.get(it).map(|it| it.0)) {
            all if all.clone().any(|it| it == Some(false)) => Some(true),
            mut all => (!next.is_empty() && all.all(|it| it == Some(true))).then_some(false),
        };
        let open = graph.iter().filter(|(it, _)| !values.contains_key(it));
        let found: Vec<_> = open.filter_map(|(it, next)| Some((*it, (value(next)?, turns)))).collect();
        if found.is_empty() {
            break;
        }
        values.extend(found);
    }
    Some(values)
}

/// A few seeds on each side, and a counter at any distance from the draw.
fn small_position(rules: &str, random: &mut Rng) -> Position {
    let mut counts = [0; 32];
    for half in [0, 16] {
        let pits: Vec<usize> = (0..random.usize(1..5)).map(|_| half + random.usize(..16)).collect();
        (0..random.usize(3..9)).for_each(|_| counts[pits[random.usize(..pits.len())]] += 1);
    }
    let rows: Vec<_> =
        counts.chunks(8).map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(",")).collect();
    let other = random_position(rules, random);
    let fields: Vec<_> = other.split(' ').collect();
    let idle = [0, 71, 73, 190, 195, 197, 198, 199][random.usize(..8)];
    position(rules, &format!("{} {} {} {idle}", rows.join("/"), fields[1], fields[2]))
}

#[test]
fn it_agrees_with_exhaustive_search_under_every_option_and_near_the_draw() {
    let (mut random, mut counts) = (Rng::with_seed(21), HashMap::new());
    // One table is so small that its entries keep giving way, and both are kept from one position to the next.
    let mut solvers = [Solver::new(1 << 20), Solver::new(2_048)];
    for rules in all_rules() {
        for _ in 0..2_400 / all_rules().len() {
            let start = small_position(&rules, &mut random);
            let Some(values) = exhaustive(&start) else { continue };
            for solver in &mut solvers {
                let (solution, exact) = (solve(solver, &start, 300_000), values.get(&start));
                let kind = match (&solution, exact) {
                    (Solution::Win { choice, turns }, Some((true, _))) => {
                        let after = values.get(&start.read_move(&choice.to_string()).unwrap().1);
                        assert!(
                            after.is_some_and(|it| !it.0 && it.1 < u32::from(*turns)),
                            "{rules} | {start}"
                        );
                        "win"
                    }
                    (Solution::Loss { turns }, Some((false, least))) if *least <= u32::from(*turns) => "loss",
                    (Solution::Unknown, None) => "draw",
                    _ => panic!("{rules} | {start}: {solution:?}, but {exact:?}"),
                };
                *counts.entry(kind).or_insert(0) += 1;
            }
        }
    }
    assert!(counts.len() == 3 && counts.values().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn a_proof_that_is_longer_than_the_draw_allows_is_not_carried_over() {
    // South needs five turns, and neither player can capture.
    let at = |idle: u8| {
        position(
            "igisoro",
            &format!("0,0,0,0,0,0,0,3/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/9,0,0,0,0,0,0,9 s - {idle}"),
        )
    };
    let mut solver = Solver::new(1 << 20);
    for idle in [0, 196, 197, 198, 199, 0] {
        let exact = exhaustive(&at(idle)).map(|values| values.contains_key(&at(idle)));
        assert_eq!(Some(solve(&mut solver, &at(idle), 100_000) != Solution::Unknown), exact, "{idle}");
    }
    assert_eq!(solve(&mut solver, &at(199), 100_000), Solution::Unknown);
}

#[test]
fn what_it_says_of_large_positions_has_a_strategy_that_the_verifier_accepts() {
    let mut checked = 0;
    for (rules, start) in samples(22, 10).into_iter().filter(|(_, it)| it.outcome().is_none()) {
        let mut solver = Solver::new(1 << 20);
        let winner = match solve(&mut solver, &start, 5_000) {
            Solution::Win { .. } => start.mover(),
            Solution::Loss { .. } => start.mover().opponent(),
            Solution::Unknown => continue,
        };
        let strategy = prove(&mut solver, &start).unwrap_or_else(|| panic!("{rules} | {start}"));
        assert_eq!(strategy.verify(&start).map(|it| it.winner), Ok(winner), "{rules} | {start}");
        checked += 1;
    }
    assert!(checked > 60, "{checked}");
}

/// Follows the strategy as text, with the real draw counter. Gives the longest game.
fn verify_naively(lines: &HashMap<String, String>, text: &str, seen: &mut HashMap<String, usize>) -> usize {
    let (bare, _) = text.rsplit_once(' ').unwrap();
    if let Some(&longest) = seen.get(text) {
        return longest;
    }
    let rules = "capture=optional,resow=turn,opening=full,reverse=on";
    assert!(!text.ends_with(" 200"), "drawn: {text}");
    let mut moves = model::moves(rules, text);
    if text.contains(" s ") {
        moves.retain(|(played, _)| *played == lines[bare]);
        assert_eq!(moves.len(), 1, "{text}");
    }
    let longest = moves.iter().map(|(_, after)| 1 + verify_naively(lines, after, seen)).max().unwrap_or(0);
    seen.insert(text.to_owned(), longest);
    longest
}

#[test]
fn whoever_begins_wins() {
    let start = position("igisoro", START);
    let strategy = prove(&mut Solver::new(256 << 20), &start).unwrap();
    let Verified { winner, size, longest } = strategy.verify(&start).unwrap();
    assert!(winner == Side::South && size < 150_000 && size == strategy.lines().count(), "{winner} {size}");
    if std::env::var_os("IGISORO_FULL").is_some() {
        let bare = |it: &Position| it.to_string().rsplit_once(' ').unwrap().0.to_owned();
        let lines = strategy.lines().map(|(position, played)| (bare(position), played.to_string())).collect();
        assert_eq!(verify_naively(&lines, START, &mut HashMap::new()), longest);
    }
}

/// South wins, with a proof of some hundreds of positions.
const WON: &str = "0,0,0,0,0,1,2,0/0,5,5,0,1,6,6,6/0,6,1,6,6,0,0,4/2,2,2,1,1,1,0,0 s 4 4";

#[test]
fn a_strategy_with_a_line_missing_or_a_wrong_move_is_refused() {
    let start = position("igisoro", WON);
    let whole = prove(&mut Solver::new(1 << 22), &start).unwrap();
    let size = whole.verify(&start).unwrap().size;
    assert!(size > 20, "{size}");
    let mut wrong_moves = 0;
    for (at, (changed, right)) in whole.lines().enumerate().step_by(size / 20) {
        let mut others = Strategy::default();
        whole
            .lines()
            .filter(|(it, _)| *it != changed)
            .for_each(|(it, played)| assert!(others.add(it, played.clone())));
        assert_eq!(others.verify(&start), Err(Flaw::Missing(*changed)), "line {at}");
        let loses = |(_, after): &(_, Position)| {
            matches!(solve(&mut Solver::new(1 << 16), after, 5_000), Solution::Win { .. })
        };
        if let Some((wrong, _)) = changed.moves().into_iter().find(loses) {
            assert!(others.add(changed, wrong) && !others.add(changed, right.clone()));
            assert!(others.verify(&start).is_err(), "line {at}");
            wrong_moves += 1;
        }
    }
    assert!(wrong_moves >= 3, "{wrong_moves}");
}

#[test]
fn a_strategy_that_goes_in_a_circle_or_into_the_draw_is_refused() {
    // Each side's only move takes its seeds one step round, and leaves no column to capture.
    let text = "0,0,0,0,0,1,2,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,2,1,0,0,0,0,0 s - 0";
    let (start, mut strategy) = (position("igisoro", text), Strategy::default());
    let (mut seen, mut pending) = (HashSet::new(), vec![start]);
    while let Some(at) = pending.pop() {
        let bare = at.to_string().rsplit_once(' ').unwrap().0.to_owned();
        let mut moves = at.moves();
        if at.mover() == Side::South {
            moves.truncate(1);
            strategy.add(&at, moves[0].0.clone());
        }
        pending.extend(moves.into_iter().map(|(_, after)| after).filter(|_| !seen.contains(&bare)));
        seen.insert(bare);
    }
    assert!(matches!(strategy.verify(&start), Err(Flaw::Circle(_))), "{:?}", strategy.verify(&start));

    let quiet = "0,0,0,0,0,0,0,3/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/9,0,0,0,0,0,0,9 s - ";
    let [early, late] = ["0", "199"].map(|idle| position("igisoro", &[quiet, idle].concat()));
    let strategy = prove(&mut Solver::new(1 << 20), &early).unwrap();
    assert_eq!(strategy.verify(&late), Err(Flaw::Drawn(late)));
}

#[test]
fn level_eight_and_the_hint_never_give_up_a_win_that_they_have_proved() {
    let (mut random, mut solver, mut games) = (Rng::with_seed(23), Solver::new(1 << 22), 0);
    for (_, start) in samples(24, 10).into_iter().filter(|(rules, _)| rules.contains("optional,resow=turn")) {
        let is_long = matches!(solve(&mut solver, &start, 20_000), Solution::Win { turns: 9.., .. });
        let (mut at, winner, by_hint) = (start, start.mover(), games % 2 == 0);
        while is_long && at.outcome().is_none() {
            at = if at.mover() != winner {
                random.choice(at.moves()).unwrap().1
            } else if by_hint {
                at.read_move(&Job::Hint(None).solve(&at, 1, None, &|| 0.0).unwrap()).unwrap().1
            } else {
                let request = Request { level: Level::new(8), nodes: Some(200_000), ..Request::default() };
                Some(best(&at, &request, &|| 0.0).unwrap()).filter(|it| it.score > FORCED).unwrap().after
            };
            let is_kept =
                at.mover() == winner || matches!(solve(&mut solver, &at, 2_000_000), Solution::Loss { .. });
            assert!(is_kept, "{} | {start}: {at}", start.rules());
        }
        games += usize::from(is_long);
    }
    assert!(games >= 8, "{games}");
}
