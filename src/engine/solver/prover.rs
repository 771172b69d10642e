//! Turns the solver's proof into a strategy, and works at making that small.

use super::numbers::NEVER;
use super::table::Key;
use super::{Child, Solver, Strategy};
use crate::rules::Position;

/// Before a move is written down, the others are searched for this many nodes for each position of its proof.
const EFFORT: f32 = 12.0;
const MOST_NODES: f32 = 3e6;

/// `None` if neither side can be proved to win. The solver's table should have room for all its work.
pub fn prove(solver: &mut Solver, start: &Position) -> Option<Strategy> {
    let (numbers, _) = solver.settle(start, solver.limit(u64::MAX, &|| false));
    if !numbers.is_proved() {
        return None;
    }
    solver.claimant = if numbers.win == 0 { start.mover() } else { start.mover().opponent() };
    // Sharing positions could lead in a circle, which always taking the smallest proof cannot.
    [true, false].into_iter().find_map(|shares| {
        let mut prover = Prover { solver, strategy: Strategy::default(), shares };
        prover.cover(start)?;
        Some(prover.strategy).filter(|it| it.verify(start).is_ok())
    })
}

struct Prover<'a> {
    solver: &'a mut Solver,
    strategy: Strategy,
    /// Whether it prefers moves that lead into positions that the strategy has already.
    shares: bool,
}

impl Prover<'_> {
    fn cover(&mut self, position: &Position) -> Option<()> {
        if position.mover() != self.solver.claimant {
            // The largest first, since the others then find more to share.
            let mut replies = self.children(position);
            replies.sort_by(|a, b| b.numbers.size.total_cmp(&a.numbers.size));
            return replies.iter().try_for_each(|it| self.cover(&it.position));
        } else if self.strategy.get(position).is_some() {
            return Some(());
        }
        let after = self.choose(position)?;
        let (played, _) = position.moves().into_iter().find(|(_, it)| *it == after)?;
        self.strategy.add(position, played);
        self.solver.line.push(Key::of(position));
        let covered = self.cover(&after);
        self.solver.line.pop();
        covered
    }

    /// The position after the winning move that seems to add least to the strategy.
    fn choose(&mut self, position: &Position) -> Option<Position> {
        let is_won = |it: &Child| it.numbers.is_proved() && it.numbers.lose == 0;
        let mut children = self.children(position);
        if !children.iter().any(is_won) {
            // The table has let its proof go.
            self.solver.stopped = false;
            self.solver.search(
                position,
                Key::of(position),
                [NEVER; 2],
                self.solver.limit(u64::MAX, &|| false),
            );
            children = self.children(position);
        }
        let (mut best, mut open, nodes) = (None, Vec::new(), self.solver.nodes);
        loop {
            for child in children.drain(..) {
                if !child.numbers.is_settled() {
                    open.push(child);
                } else if is_won(&child) {
                    let cost = self.cost(&child);
                    best = best.filter(|&(least, _)| least <= cost).or(Some((cost, child.position)));
                }
            }
            let (cost, after) = best?;
            let allowed = ((cost * EFFORT).min(MOST_NODES) as u64).saturating_sub(self.solver.nodes - nodes);
            open.sort_by_key(|it| std::cmp::Reverse(it.numbers.lose));
            let Some(mut child) = open.pop().filter(|_| allowed > 0) else { return Some(after) };
            let bounds = [NEVER, open.last().map_or(NEVER, |it| 2 * it.numbers.lose)];
            (self.solver.stopped, self.solver.next_check) = (false, 0);
            child.numbers = self
                .solver
                .search(&child.position, child.key, bounds, self.solver.limit(allowed, &|| false))
                .0;
            children.push(child);
        }
    }

    /// How many positions a winning move would add.
    fn cost(&mut self, child: &Child) -> f32 {
        if !self.shares {
            return child.numbers.size;
        }
        let replies = self.children(&child.position);
        let cost = |it: &Child| match self.strategy.get(&it.position) {
            Some(_) if self.solver.line.contains(&it.key) => f32::MAX / 1e6,
            Some(_) => 0.0,
            None if it.numbers.is_proved() => it.numbers.size,
            None => child.numbers.size,
        };
        replies.iter().map(cost).sum()
    }

    fn children(&mut self, position: &Position) -> Vec<Child> {
        self.solver.add_children(position);
        self.solver.guess_children(0);
        std::mem::take(&mut self.solver.children)
    }
}
