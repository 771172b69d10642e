//! Iterative deepening at the root, where a weak level's misjudgements come in.

use super::blind_spots::Watcher;
use super::budget::Budget;
use super::levels::Style;
use super::request::{DEEPEST, Request, Verdict};
use super::score::{WIN, is_forced};
use super::search::Search;
use super::transposition_table;
use crate::rules::{Move, Position};
use fastrand::Rng;

struct Candidate {
    choice: Move,
    after: Position,
    impression: i32,
    /// Added to its score: how much a weak level misjudges it.
    error: i32,
    /// Whether a weak level fails to see what it captures.
    overlooked: bool,
}

/// Mixing in the position keeps one seed from making the same slip at every turn.
pub fn randomness(position: &Position, seed: u64) -> Rng {
    Rng::with_seed(seed ^ transposition_table::key(position, 0))
}

/// The soundest move that leads to none of the `avoided` positions, or `None` if there is no move.
pub fn search(
    position: &Position,
    request: &Request,
    style: Style,
    budget: Budget,
    avoided: &[Position],
) -> Option<Verdict> {
    let deepest = request.depth.unwrap_or(DEEPEST).min(style.depth).min(DEEPEST);
    let expected = budget.expected().min(4_u64.saturating_pow(u32::from(deepest) + 2));
    let mut search = Search::new(request.evaluation, style.blind_spots, expected, budget);
    search.selective = !request.exhaustive && style.blind_spots.is_none();

    let mut candidates = candidates(position, request, style, &mut search);
    candidates.retain(|it| !avoided.contains(&it.after));
    let (score, depth) = deepen(&mut search, &mut candidates, position, deepest)?;
    let brief = request.depth.is_some();
    let (score, depth) = measure(&mut search, &mut candidates, position, score, deepest, brief)
        .map_or((score, depth), |(exact, at)| (exact, at.max(depth)));
    let Candidate { choice, after, .. } = candidates.swap_remove(0);
    Some(Verdict { choice, after, score, depth, nodes: search.nodes })
}

/// The moves to consider, in an order that the seed decides.
fn candidates(position: &Position, request: &Request, style: Style, search: &mut Search) -> Vec<Candidate> {
    let mut random = randomness(position, request.seed);
    let mut overlooked = Vec::new();
    if let Some(blind_spots) = style.blind_spots.filter(|it| it.clear == 0) {
        position.for_each_turn(Watcher::new(blind_spots), |_, seen| overlooked.push(seen.overlooked));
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
fn deepen(
    search: &mut Search,
    candidates: &mut [Candidate],
    position: &Position,
    deepest: u8,
) -> Option<(i32, u8)> {
    let (mut score, mut reached) = (round(search, candidates, position, 1)?, 1);
    while reached < deepest && !is_forced(score) && !search.stopped {
        // A round that is cut short still counts for the moves that it finished, since the old best comes first.
        score = round(search, candidates, position, reached + 1).unwrap_or(score);
        reached += u8::from(!search.stopped);
    }
    Some((score, reached))
}

/// A selective search proves a result but not its distance, so the quickest win or the longest resistance is sought
/// with every move in full. Gives its score and depth. `brief` bounds the work, where nothing else would.
fn measure(
    search: &mut Search,
    candidates: &mut [Candidate],
    position: &Position,
    score: i32,
    deepest: u8,
    brief: bool,
) -> Option<(i32, u8)> {
    if !is_forced(score) || !search.selective {
        return None;
    }
    search.selective = false;
    search.table.forget_scores();
    let enough = if brief { 4 * search.nodes + 1_000_000 } else { u64::MAX };
    for depth in 1..=(WIN - score.abs()).min(deepest.into()) as u8 {
        if search.stopped || search.nodes > enough {
            break;
        }
        let proved = candidates[0].choice.clone();
        match round(search, candidates, position, depth) {
            Some(exact) if is_forced(exact) && !search.stopped => return Some((exact, depth)),
            _ => promote(candidates, candidates.iter().position(|it| it.choice == proved).unwrap_or(0)),
        }
    }
    None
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
