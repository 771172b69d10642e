//! Searches the first four turns for the opening book.
//!
//! Every position after four turns is searched a little. Then, pass by pass, those that good play could reach
//! are searched far more. Minimax over the four turns gives each earlier position its good moves.

use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use igisoro::engine::book::{self, Page, TURNS};
use igisoro::engine::{Request, WIN, is_forced};
use igisoro::{Move, Position, Side};
use std::collections::HashMap;
use std::io::Write;

/// How many positions each pass searches for each set-up, and its nodes as a multiple of the first pass's.
/// A pass is done in four parts, so that it can turn to new lines when the old best ones prove worse.
const PASSES: [(usize, u64); 4] = [(usize::MAX, 1), (400, 6), (80, 40), (16, 300)];
const PARTS: usize = 4;

/// Moves this close to the best count as equally good. The further a score is from level, the less a point changes
/// the chances, and the less exact it is.
fn tolerance(best: i32) -> i32 {
    6 + best.abs() / 10
}

#[derive(Clone, Copy, Default)]
struct Finding {
    score: i32,
    depth: u8,
    nodes: u64,
}

/// What is known about the positions after the book's last turn.
#[derive(Default)]
struct Study(HashMap<Position, Finding>);

impl Study {
    /// Each move with what it leads to for the mover, when `left` of the book's turns remain.
    fn moves(&self, position: &Position, left: u8) -> Vec<(Move, Position, Finding)> {
        let seen_from_here = |after: &Position| {
            let Finding { score, depth, nodes } = self.value(after, left - 1);
            Finding { score: -score + i32::from(is_forced(score)) * score.signum(), depth: depth + 1, nodes }
        };
        position.moves().into_iter().map(|(played, after)| (played, after, seen_from_here(&after))).collect()
    }

    fn value(&self, position: &Position, left: u8) -> Finding {
        if left == 0 {
            return self.0.get(position).copied().unwrap_or_default();
        }
        let best = self.moves(position, left).into_iter().map(|(_, _, it)| it).max_by_key(|it| it.score);
        best.unwrap_or(Finding { score: -WIN, ..Finding::default() })
    }

    /// Each position after the last turn, with how much the two players give away in all to reach it.
    fn regrets(&self, position: &Position, left: u8, so_far: i32, into: &mut Vec<(i32, Position)>) {
        if left == 0 {
            return into.push((so_far, *position));
        }
        let best = self.value(position, left).score;
        for (_, after, finding) in self.moves(position, left) {
            self.regrets(&after, left - 1, so_far + best - finding.score, into);
        }
    }

    /// Searches the `count` most relevant positions that have not yet had this many nodes.
    fn deepen(&mut self, start: &Position, count: usize, nodes: u64) {
        let mut ends = Vec::new();
        self.regrets(start, TURNS, 0, &mut ends);
        ends.sort_by_key(|(regret, _)| *regret);
        let mut chosen = Vec::new();
        for (_, end) in ends {
            let finding = self.0.entry(end).or_default();
            if finding.nodes < nodes && chosen.len() < count {
                finding.nodes = nodes;
                chosen.push(end);
            }
        }
        let request = Request { nodes: Some(nodes), ..Request::default() };
        for (end, verdict) in
            chosen.iter().zip(parallel::map(chosen.len(), |index| think(&chosen[index], &request)))
        {
            let (score, depth) = verdict.map_or((-WIN, 0), |it| (it.score, it.depth));
            self.0.insert(*end, Finding { score, depth, nodes });
        }
    }

    fn page(&self, position: &Position, left: u8) -> Page {
        let Finding { score, depth, .. } = self.value(position, left);
        let moves = self.moves(position, left);
        let good = (0..16).zip(moves).filter(|(_, (_, _, it))| it.score >= score - tolerance(score));
        // A proved result is left to the search, which knows its distance.
        let good = if is_forced(score) { 0 } else { good.map(|(index, _)| 1 << index).sum() };
        Page { good, score, depth }
    }

    /// The best line after each first move, best first, and how much is proved.
    fn report(&self, start: &Position, out: &mut impl Write) -> Result<()> {
        let proved = self.0.values().filter(|it| is_forced(it.score)).count();
        writeln!(
            out,
            "{} | {start}\n  {} positions after {TURNS} turns, {proved} of them proved",
            start.rules(),
            self.0.len()
        )?;
        let mut firsts = self.moves(start, TURNS);
        firsts.sort_by_key(|(_, _, it)| -it.score);
        for (played, mut position, Finding { score, depth, .. }) in firsts {
            let mut line = played.to_string();
            for left in (1..TURNS).rev() {
                if let Some((played, after, _)) =
                    self.moves(&position, left).into_iter().max_by_key(|it| it.2.score)
                {
                    (line, position) = (format!("{line} {played}"), after);
                }
            }
            writeln!(out, "  {line}: score {score}, depth {depth}")?;
        }
        Ok(out.flush()?)
    }
}

pub fn write(nodes: u64, out: &mut impl Write) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for start in book::starts(Side::South) {
        let mut study = Study::default();
        for (count, multiple) in PASSES {
            (0..PARTS).for_each(|_| study.deepen(&start, count / PARTS, nodes * multiple));
        }
        study.report(&start, out)?;
        bytes.extend(
            book::positions(start).iter().flat_map(|(position, left)| study.page(position, *left).to_bytes()),
        );
    }
    Ok(bytes)
}
