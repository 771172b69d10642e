//! How the computer lays out its seeds: it makes up some arrangements, and takes the one that searches like best.

use super::levels::Level;
use super::player::best;
use super::request::{DEEPEST, Request};
use crate::rules::{Arrangement, Position};
use fastrand::Rng;

/// For each level, how many it compares, and the nodes for each search.
const EFFORTS: [(usize, u64); 8] =
    [(1, 0), (2, 50), (3, 100), (5, 200), (8, 400), (14, 800), (30, 2_000), (60, 4_000)];
/// The first player cannot see the other's seeds, so each of theirs is tried against this many guesses.
const GUESSES: usize = 3;

/// For the mover, who arranges first or second. With a `time` in milliseconds it compares fewer if it must.
pub fn arrange(
    position: &Position,
    level: Level,
    is_first: bool,
    request: &Request,
    clock: &dyn Fn() -> f64,
) -> Arrangement {
    let (mut random, began) = (Rng::with_seed(request.seed), clock());
    let (count, nodes) = EFFORTS[usize::from(level.number()) - 1];
    let guesses = [(); GUESSES].map(|()| make_up(&mut random));
    let limits = Request { nodes: Some(nodes), depth: Some(DEEPEST), ..Request::default() };
    let score = |start: Position| best(&start, &limits, clock).map_or(0, |it| it.score);
    let worth = |own| {
        let after = position.arranged(own);
        if is_first { guesses.iter().map(|&it| score(after.arranged(it))).sum() } else { -score(after) }
    };
    let is_in_time = |tried: &usize| *tried == 0 || request.time.is_none_or(|time| clock() - began < time);
    let candidates = (0..count).take_while(is_in_time).map(|_| make_up(&mut random));
    candidates.max_by_key(|&it| worth(it)).unwrap_or(Arrangement::OUTER_ROW)
}

/// A few heaps or many, of uneven sizes. Half the time no column has both its pits filled.
fn make_up(random: &mut Rng) -> Arrangement {
    let (mut counts, is_guarded) = ([0; 16], random.bool());
    let rows = random.u8(..);
    let pit = |random: &mut Rng| {
        let column = usize::from(random.u8(..8));
        let is_inner = if is_guarded { rows >> column & 1 == 1 } else { random.bool() };
        if is_inner { 15 - column } else { column }
    };
    let pits: Vec<usize> = (0..random.u8(5..16)).map(|_| pit(random)).collect();
    for _ in 0..Arrangement::SEEDS {
        counts[pits[usize::from(random.u8(..pits.len() as u8))]] += 1;
    }
    Arrangement::new(&counts).unwrap_or(Arrangement::OUTER_ROW)
}
