//! The search, against plain minimax and its own limits. Time is a clock of the test's own.

use crate::data::{LEVEL_POSITION, LEVEL_VERDICTS};
use crate::support::{CROWDED, all_rules, position, samples};
use igisoro::engine::{Evaluation, FORCED, Level, Request, Verdict, WIN, best};
use igisoro::{Outcome, Position};
use std::cell::Cell;
use std::collections::HashSet;

fn search(position: &Position, request: Request) -> Verdict {
    best(position, &request, &|| 0.0).unwrap()
}

fn to_depth(depth: u8) -> Request<'static> {
    Request { depth: Some(depth), ..Request::default() }
}

fn at_level(level: u8, seed: u64) -> Request<'static> {
    Request { level: Level::new(level), seed, ..Request::default() }
}

struct Timed {
    verdict: Verdict,
    /// How often the clock was read.
    readings: f64,
}

/// Searches on a clock that moves on a millisecond each time that it is read.
fn ticking(position: &Position, request: Request) -> Timed {
    let now = Cell::new(0.0);
    let verdict = best(position, &request, &|| now.replace(now.get() + 1.0)).unwrap();
    Timed { verdict, readings: now.get() }
}

fn minimax(position: &Position, depth: u8, ply: i32) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => ply - WIN,
        Some(Outcome::Draw) => 0,
        None if depth == 0 => Evaluation::default().of(position),
        None => position.moves().iter().map(|(_, after)| -minimax(after, depth - 1, ply + 1)).max().unwrap(),
    }
}

/// Sample positions that are unfinished, and small enough for minimax.
fn playable(seed: u64, count: usize, depth: u8) -> impl Iterator<Item = Position> {
    let small = move |it: &Position| (1..=depth).all(|depth| igisoro::perft(it, depth) < 12_000);
    samples(seed, count).into_iter().map(|(_, it)| it).filter(|it| it.outcome().is_none()).filter(small)
}

#[test]
fn with_the_selective_parts_off_the_search_is_minimax() {
    let mut compared = 0;
    for (position, depth) in playable(11, 60, 4).zip([4, 3, 4, 2, 1].into_iter().cycle()) {
        let verdict = search(&position, Request { exhaustive: true, ..to_depth(depth) });
        assert_eq!(verdict.score, minimax(&position, depth, 0), "{} | {position}", position.rules());
        assert_eq!(
            verdict.score,
            -minimax(&verdict.after, depth - 1, 1),
            "{} | {position}",
            position.rules()
        );
        compared += 1;
    }
    assert!(compared > 300, "{compared}");
}

#[test]
fn it_takes_the_quickest_win_and_resists_longest_when_lost() {
    let mut distances = [0; 6];
    for position in playable(12, 160, 5) {
        let exact = minimax(&position, 5, 0);
        if exact.abs() > FORCED {
            let verdict = search(&position, to_depth(20));
            assert_eq!(
                (verdict.score, -minimax(&verdict.after, 4, 1)),
                (exact, exact),
                "{} | {position}",
                position.rules()
            );
            distances[(WIN - exact.abs()) as usize] += 1;
        }
    }
    assert!(distances[1..].iter().all(|&count| count >= 5), "{distances:?}");
}

#[test]
fn the_leader_captures_before_the_draw_and_the_other_plays_for_it() {
    // Only f2 can capture, and nothing wins soon.
    let leading = "2,2,2,1,2,0,2,2/0,0,0,1,0,0,0,0/0,0,0,1,0,2,0,0/9,7,8,5,6,0,9,0 s - 199";
    let verdict = search(&position("igisoro", leading), to_depth(6));
    assert!(verdict.score > 0 && verdict.after.outcome().is_none(), "{verdict:?}");
    let trailing = "9,7,8,1,6,5,9,2/3,2,0,1,0,2,2,2/0,0,0,1,0,2,0,0/2,0,0,0,0,0,0,0 s - 199";
    assert_eq!(search(&position("igisoro", trailing), to_depth(6)).after.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_won_game_is_won_and_not_shuffled_into_a_draw() {
    let mut played = 0;
    let is_far_ahead =
        |position: &Position| Evaluation::lead(position) >= 30 && position.to_string().ends_with("- 0");
    for mut position in playable(13, 400, 1).filter(is_far_ahead) {
        let leader = position.mover();
        let quick = || Request { nodes: Some(800), ..to_depth(20) };
        if search(&position, quick()).score > 200 {
            while position.outcome().is_none() {
                position = search(&position, quick()).after;
            }
            assert_eq!(position.outcome(), Some(Outcome::Win(leader)), "{position}");
            played += 1;
        }
    }
    assert!(played >= 5, "{played}");
}

#[test]
fn the_initiative_is_worth_having() {
    let score =
        |holder| search(&position("igisoro", &LEVEL_POSITION.replace("n 5 5", holder)), to_depth(6)).score;
    assert!(score("n 5n 5") > score("n 5s 5") + 50);
}

#[test]
fn it_looks_at_the_clock_often_and_stops_at_once_however_many_moves_there_are() {
    for time in [0.0, 3.0, 40.0] {
        let crowded = position("igisoro", CROWDED);
        let Timed { verdict, readings } =
            ticking(&crowded, Request { time: Some(time), ..Request::default() });
        assert!(
            readings <= time + 2.0 && (verdict.nodes as f64) < 6_000.0 * readings,
            "{readings} {verdict:?}"
        );
        assert!(crowded.read_move(&verdict.choice.to_string()).is_ok());
    }
}

#[test]
fn of_several_limits_the_first_reached_stops_it() {
    let level = position("igisoro", LEVEL_POSITION);
    assert_eq!(ticking(&level, Request { time: Some(1e6), ..to_depth(3) }).verdict.depth, 3);
    assert!(ticking(&level, Request { time: Some(5.0), ..to_depth(50) }).readings <= 7.0);
    assert!(ticking(&level, Request { time: Some(5.0), ..at_level(8, 0) }).readings <= 7.0);
}

#[test]
fn level_eight_does_level_sevens_work_even_on_the_slowest_device() {
    let level = position("igisoro", LEVEL_POSITION);
    let now = Cell::new(0.0);
    let slow = best(&level, &at_level(8, 0), &|| now.replace(now.get() + 1e4)).unwrap();
    // The two look at their budgets at slightly different counts.
    assert!(slow.nodes + 2_000 > search(&level, at_level(7, 0)).nodes);
}

#[test]
fn each_level_plays_its_recorded_move() {
    let verdicts = [1, 2, 3, 4, 5, 6, 7].map(|level| {
        let Verdict { choice, score, depth, nodes, .. } =
            ticking(&position("igisoro", LEVEL_POSITION), at_level(level, 7)).verdict;
        format!("{choice} {score} {depth} {nodes}")
    });
    assert_eq!(verdicts, LEVEL_VERDICTS);
}

#[test]
fn every_level_plays_a_legal_move_under_every_option() {
    let mut tried = HashSet::new();
    for (position, level) in playable(14, 40, 1).zip((1..=Level::STRONGEST.number()).cycle()) {
        // The limit keeps the two strongest brief. The others finish within it.
        let request = Request { time: Some(100.0), ..at_level(level, 1) };
        let Verdict { choice, after, .. } = ticking(&position, request).verdict;
        assert!(position.moves().contains(&(choice, after)), "level {level}: {position}");
        tried.insert((position.rules().to_string(), level));
    }
    assert_eq!(tried.len(), all_rules().len() * 8);
}

#[test]
fn weak_levels_overlook_a_reversal_that_stronger_ones_see() {
    // b2r wins at once.
    let winning =
        position("igisoro", "0,0,0,2,0,0,0,1/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,2,0,0,2,0,0,0 s - 0");
    let finds = |level| {
        (0..40).filter(|&seed| search(&winning, at_level(level, seed)).choice.to_string() == "b2r").count()
    };
    assert!(finds(2) < 20 && finds(4) == 40, "{} {}", finds(2), finds(4));
}
