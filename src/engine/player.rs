//! Choosing a move: the limits, the book, and iterative deepening at the root.

use super::book;
use super::evaluation::Evaluation;
use super::levels::{Level, Style};
use super::score::{WIN, is_forced};
use super::search::Search;
use super::sight::Watcher;
use super::table;
use crate::rules::{Move, Position};
use fastrand::Rng;

/// In turns. It bounds the stack.
pub const DEEPEST: u8 = 60;
/// A rough speed, by which the table is sized for a time limit.
const NODES_A_MILLISECOND: f64 = 8_000.0;

/// What to search and for how long. The first limit reached stops it; with none, it plays the strongest level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    /// In milliseconds.
    pub time: Option<f64>,
    /// In turns. Uses no book.
    pub depth: Option<u8>,
    /// Positions judged. Uses no book.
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

struct Candidate {
    choice: Move,
    after: Position,
    impression: i32,
    /// Added to its score: how much a weak level misjudges it.
    error: i32,
    /// Whether a weak level fails to see what it captures.
    overlooked: bool,
}

/// The best move found, or `None` if there is no move. `clock` gives milliseconds from any origin.
pub fn best(position: &Position, request: &Request, clock: &dyn Fn() -> f64) -> Option<Verdict> {
    let began = clock();
    let unlimited = request.time.is_none() && request.depth.is_none() && request.nodes.is_none();
    let style = request.level.or(unlimited.then_some(Level::STRONGEST)).map_or(Style::FULL, Level::style);
    // Mixing in the position keeps one seed from making the same slip at every turn.
    let mut random = Rng::with_seed(request.seed ^ table::key(position, 0));

    let uses_book =
        style.book && request.depth.is_none() && request.nodes.is_none() && request.beginning.is_none();
    if uses_book && let Some(verdict) = book::choose(position, &mut random) {
        return Some(verdict);
    }

    let (time, nodes) = (request.time.unwrap_or(f64::INFINITY), request.nodes.unwrap_or(u64::MAX));
    let spent = |so_far: u64| {
        let elapsed = clock() - began;
        so_far >= nodes || elapsed >= time || (so_far >= style.nodes && elapsed >= style.time)
    };
    let deepest = request.depth.unwrap_or(DEEPEST).min(style.depth).min(DEEPEST);
    let in_time = |millis: f64| (millis * NODES_A_MILLISECOND) as u64;
    let expected = nodes
        .min(in_time(time))
        .min(style.nodes.max(in_time(style.time)))
        .min(4_u64.saturating_pow(u32::from(deepest) + 2));
    let mut search = Search::new(request.evaluation, style.sight, expected, &spent);
    search.selective = !request.exhaustive && style.sight.is_none();

    let mut candidates = candidates(position, request, style, &mut search, &mut random);
    let (score, depth) = deepen(&mut search, &mut candidates, position, deepest, request.depth.is_some())?;
    let Candidate { choice, after, .. } = candidates.swap_remove(0);
    Some(Verdict { choice, after, score, depth, nodes: search.nodes })
}

/// The moves to consider, in an order that the seed decides.
fn candidates(
    position: &Position,
    request: &Request,
    style: Style,
    search: &mut Search,
    random: &mut Rng,
) -> Vec<Candidate> {
    let mut overlooked = Vec::new();
    if let Some(sight) = style.sight {
        position.for_each_turn(Watcher::new(sight), |_, seen| overlooked.push(seen.overlooked));
    }
    let mut candidates = Vec::new();
    for (index, (choice, after)) in position.moves().into_iter().enumerate() {
        if request.beginning.is_none_or(|so_far| choice.begins_with(so_far)) {
            // The sum of two draws is seldom far out, as a person's guess is.
            let error = random.i32(0..=style.blur) - random.i32(0..=style.blur);
            let (impression, overlooked) = (search.judge(&after, 1), overlooked.get(index) == Some(&true));
            candidates.push(Candidate { choice, after, impression, error, overlooked });
            // Not `Rng::shuffle`, whose draws depend on the size of `usize`.
            let last = candidates.len() - 1;
            candidates.swap(last, random.u32(..=last as u32) as usize);
        }
    }
    candidates
}

/// Searches ever deeper, and leaves the best candidate first. Gives its score and the depth reached.
/// `brief` bounds the work of measuring a forced result, for a search that nothing else would stop.
fn deepen(
    search: &mut Search,
    candidates: &mut [Candidate],
    position: &Position,
    deepest: u8,
    brief: bool,
) -> Option<(i32, u8)> {
    let (mut score, mut reached) = (round(search, candidates, position, 1)?, 1);
    while reached < deepest && !is_forced(score) && !search.stopped {
        // A round that is cut short still counts for the moves that it finished, since the old best comes first.
        score = round(search, candidates, position, reached + 1).unwrap_or(score);
        reached += u8::from(!search.stopped);
    }
    if is_forced(score) && search.selective {
        // A selective search proves the result but not its distance, so the quickest win or the longest
        // resistance is sought with every move in full.
        search.selective = false;
        search.table.forget_scores();
        let distance = WIN - score.abs();
        let enough = if brief { 4 * search.nodes + 1_000_000 } else { u64::MAX };
        for depth in 1..=distance.min(deepest.into()) as u8 {
            if search.stopped || search.nodes > enough {
                break;
            }
            let proved = candidates[0].choice.clone();
            match round(search, candidates, position, depth) {
                Some(exact) if is_forced(exact) && !search.stopped => {
                    return Some((exact, reached.max(depth)));
                }
                _ => promote(candidates, candidates.iter().position(|it| it.choice == proved).unwrap_or(0)),
            }
        }
    }
    Some((score, reached))
}

/// Searches each candidate to `depth`, moving each new best to the front. `None` if not even one was finished.
fn round(search: &mut Search, candidates: &mut [Candidate], position: &Position, depth: u8) -> Option<i32> {
    let mut best: Option<(i32, i32)> = None;
    for rank in 0..candidates.len() {
        let Candidate { ref after, impression, error, overlooked, .. } = candidates[rank];
        let alpha = best
            .map_or(-WIN, |(felt, _)| if is_forced(felt) { felt } else { felt - error })
            .clamp(-WIN, WIN - 1);
        let score = if overlooked {
            // It looks like a move that changes nothing.
            search.evaluation.of(position).min(impression)
        } else if depth == 1 {
            impression
        } else {
            let beyond = i32::from(depth) - 1;
            let reduced = beyond - search.reduction(beyond, rank, alpha - impression);
            search.try_move(after, rank == 0, [reduced, beyond], [alpha, WIN], 1)
        };
        if search.stopped {
            break;
        }
        let felt = if is_forced(score) { score } else { score + error };
        if best.is_none_or(|(best, _)| felt > best && score > alpha) {
            best = Some((felt, score));
            promote(candidates, rank);
        }
    }
    best.map(|(_, score)| score)
}

fn promote(candidates: &mut [Candidate], rank: usize) {
    for at in (0..rank).rev() {
        candidates.swap(at, at + 1);
    }
}
