//! Choosing a move: from the explorer, by proof or by search.

use super::budget::Budget;
use super::explorer::Explorer;
use super::levels::{Level, Style};
use super::request::{Request, Verdict};
use super::value::Value;
use super::{proving, root};
use crate::rules::Position;
use fastrand::Rng;

/// A proof of this size is found again within a move's time, so any such opening will do.
const EASY_PROOF: f32 = 30_000.0;
/// Estimates this close to the best count as equally good.
const AS_GOOD: i32 = 20;

/// The best move found, or `None` if there is no move. `clock` gives milliseconds from any origin.
pub fn best(position: &Position, request: &Request, clock: &dyn Fn() -> f64) -> Option<Verdict> {
    let began = clock();
    let unlimited = request.time.is_none() && request.depth.is_none() && request.nodes.is_none();
    let level = request.level.or(unlimited.then_some(Level::STRONGEST));
    let style = level.map_or(Style::FULL, |it| it.style(position.rules()));
    let only_searches = request.depth.is_some() || request.exhaustive;

    if style.explores
        && !only_searches
        && request.beginning.is_none()
        && let Some(verdict) = opening(position, &mut root::randomness(position, request.seed))
    {
        return Some(verdict);
    }
    let budget = Budget {
        elapsed: &|| clock() - began,
        nodes: request.nodes.unwrap_or(u64::MAX),
        time: request.time.unwrap_or(f64::INFINITY),
        level: (style.nodes, style.time),
    };
    if style.proves && !only_searches {
        proving::best(position, request, style, budget)
    } else {
        root::search(position, request, style, budget, &[])
    }
}

/// One of the explorer's best moves: a win with a small proof, or else a good estimate, or a loss with a large proof.
fn opening(position: &Position, random: &mut Rng) -> Option<Verdict> {
    let mut moves = Explorer::covering(position)?.moves(position)?;
    let best = Value::of_choice(moves.iter().map(|(_, _, value)| *value))?;
    let largest =
        moves.iter().filter_map(|(_, _, value)| value.proof()).fold(0.0, |most, it| it.size.max(most));
    moves.retain(|(_, _, value)| match (best, *value) {
        (Value::Proved(best), Value::Proved(it)) if best.won => {
            it.won && it.size <= EASY_PROOF.max(4.0 * best.size)
        }
        (Value::Proved(_), Value::Proved(it)) => 2.0 * it.size >= largest,
        (Value::Estimate(best), Value::Estimate(it)) => it >= best - AS_GOOD,
        _ => false,
    });
    let (choice, after, value) = moves.swap_remove(random.u32(..moves.len() as u32) as usize);
    Some(Verdict {
        choice,
        after,
        score: value.score(),
        depth: value.proof().map_or(1, |it| it.turns),
        nodes: 0,
    })
}
