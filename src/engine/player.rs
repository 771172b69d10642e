//! Choosing a move: from the book, by search or as a trap.

use super::budget::Budget;
use super::evaluation::Evaluation;
use super::levels::{Level, Style};
use super::{book, root, trap};
use crate::rules::{Move, Position};

/// In turns. It bounds the stack.
pub const DEEPEST: u8 = 60;

/// What to search and for how long. The first limit reached stops it; with none, it plays the strongest level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    /// In milliseconds.
    pub time: Option<f64>,
    /// In turns. Uses no book and sets no traps.
    pub depth: Option<u8>,
    /// Positions judged. Sets no traps.
    pub nodes: Option<u64>,
    pub level: Option<Level>,
    /// Chooses among equal moves, and decides a weak level's misjudgements.
    pub seed: u64,
    pub evaluation: Evaluation<'a>,
    /// Searches every move to the full depth, so that the score is that of plain minimax.
    pub exhaustive: bool,
    /// Considers only the moves that begin like this one.
    pub beginning: Option<&'a Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub choice: Move,
    pub after: Position,
    pub score: i32,
    /// The turns looked ahead.
    pub depth: u8,
    pub nodes: u64,
}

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
    let mut verdict = root::search(position, request, style, budget)?;
    if style.traps && request.beginning.is_none() && trap::is_wanted(verdict.score) {
        trap::set(position, request, &budget, &mut verdict);
    }
    Some(verdict)
}
