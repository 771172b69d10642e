//! The strongest play: a proved win if there is one, and in a lost position the move that is hardest to beat.

use super::budget::Budget;
use super::levels::Style;
use super::request::{Request, Verdict};
use super::root;
use super::score::FORCED;
use super::solver::{Proof, Solver};
use super::value::Value;
use crate::rules::{Move, Position};

/// The shares of the budget by which the first search and the solver are done.
const GLANCE: f64 = 0.1;
const SOLVING: f64 = 0.6;

pub fn best(position: &Position, request: &Request, style: Style, budget: Budget) -> Option<Verdict> {
    // The solver's wins may be long ones. The search finds the quickest, if one is near.
    let glance = root::search(position, request, style, budget.share(GLANCE), &[])?;
    if glance.score > FORCED {
        return Some(glance);
    }
    let mut moves = position.moves();
    moves.retain(|(played, _)| request.beginning.is_none_or(|so_far| played.begins_with(so_far)));
    let (found, nodes) = Solver::kept(|solver| {
        let before = solver.nodes;
        let found = judge(solver, position, &moves, request.beginning.is_some(), budget);
        (found, glance.nodes + solver.nodes - before)
    });
    match found {
        Ok((at, proof)) => {
            let ((choice, after), value) = (moves.swap_remove(at), Value::Proved(proof).a_turn_earlier());
            Some(Verdict { choice, after, score: value.score(), depth: proof.turns.saturating_add(1), nodes })
        }
        Err(losing) => {
            let verdict = root::search(position, request, style, budget, &losing)?;
            Some(Verdict { nodes: nodes + verdict.nodes, ..verdict })
        }
    }
}

/// Which move to play, with the proof of the position after it; or else the positions after those that lose.
fn judge(
    solver: &mut Solver,
    position: &Position,
    moves: &[(Move, Position)],
    are_some: bool,
    budget: Budget,
) -> Result<(usize, Proof), Vec<Position>> {
    let solving = budget.share(SOLVING);
    let (nodes, is_late) = (solving.nodes, || solving.is_late());
    if are_some {
        let each = nodes / moves.len() as u64;
        moves.iter().any(|(_, after)| solver.find_proof(after, each, &is_late).is_some_and(|it| !it.won));
    } else {
        solver.solve(position, nodes, &is_late);
    }
    let proved = |(at, (_, after)): (usize, &(Move, Position))| Some((at, solver.proof(after)?));
    let (lose, win): (Vec<_>, Vec<_>) =
        moves.iter().enumerate().filter_map(proved).partition(|(_, it)| it.won);
    // Always taking the smallest proof is what brings the game to its end.
    if let Some(smallest) = win.into_iter().min_by(|(_, a), (_, b)| a.size.total_cmp(&b.size)) {
        Ok(smallest)
    } else if lose.len() == moves.len() {
        // The larger the proof, the more the opponent has to find.
        lose.into_iter().max_by(|(_, a), (_, b)| a.size.total_cmp(&b.size)).ok_or_else(Vec::new)
    } else {
        Err(lose.into_iter().map(|(at, _)| moves[at].1).collect())
    }
}
