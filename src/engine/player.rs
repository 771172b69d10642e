//! Choosing a move: from the book, by search or as a trap.

use super::budget::Budget;
use super::levels::{Level, Style};
use super::request::{Request, Verdict};
use super::{book, root, trap};
use crate::rules::Position;

/// The best move found, or `None` if there is no move. `clock` gives milliseconds from any origin.
pub fn best(position: &Position, request: &Request, clock: &dyn Fn() -> f64) -> Option<Verdict> {
    let began = clock();
    let by_work = request.depth.is_some() || request.nodes.is_some();
    let unlimited = request.time.is_none() && !by_work;
    let mut style = request.level.or(unlimited.then_some(Level::STRONGEST)).map_or(Style::FULL, Level::style);
    style.traps &= !by_work && !request.exhaustive;

    if style.book
        && request.depth.is_none()
        && request.beginning.is_none()
        && let Some(verdict) = book::choose(position, &mut root::randomness(position, request.seed))
    {
        return Some(verdict);
    }

    let budget = Budget {
        elapsed: &|| clock() - began,
        nodes: request.nodes.unwrap_or(u64::MAX),
        time: request.time.unwrap_or(f64::INFINITY),
        level: (style.nodes, style.time),
    };
    let share = if style.traps { trap::search_share } else { root::all_the_time };
    let mut verdict = root::search(position, request, style, budget, share)?;
    if style.traps && request.beginning.is_none() && trap::is_wanted(verdict.score) {
        trap::set(position, request, &budget, &mut verdict);
    }
    Some(verdict)
}
