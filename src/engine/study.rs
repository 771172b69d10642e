//! Searches that explain instead of playing: how good a move was.

use super::player::best;
use super::request::{DEEPEST, Request, Verdict};
use super::score::{WIN, is_forced};
use super::solver::{Solution, Solver};
use crate::rules::{Move, Position};

/// For each search that judges a move. The curve below is fitted to scores of this much work.
const JUDGING_NODES: u64 = 120_000;
/// The score that is worth one unit of log-odds between middling players. `igisoro calibrate` finds it.
pub const CURVE: f32 = 450.0;
/// Such players let about one forced win in ten slip.
const FORCED_CHANCE: f32 = 0.9;

/// For each try at a proof, and for their table.
const PROVING_NODES: u64 = 120_000;
const PROVING_BYTES: usize = 1 << 19;

/// The mover's chance of winning, from 0 to 1.
pub fn chance(score: i32, curve: f32) -> f32 {
    match score {
        _ if score >= WIN - 1 => 1.0,
        1.. if is_forced(score) => FORCED_CHANCE,
        _ if is_forced(score) => 1.0 - FORCED_CHANCE,
        _ => 1.0 / (1.0 + (-score as f32 / curve).exp()),
    }
}

/// A move and the play expected after it, with its score for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: i32,
    pub moves: Vec<Move>,
}

impl Line {
    /// `120 d2.e3`, one a line.
    pub fn write(lines: &[Line]) -> String {
        lines
            .iter()
            .map(|line| format!("{} {}\n", line.score, Move::dotted(&mut line.moves.iter())))
            .collect()
    }

    /// Leaves out any that is not a line.
    pub fn read(text: &str) -> Vec<Line> {
        let line = |text: &str| {
            let (score, moves) = text.split_once(' ')?;
            Some(Line {
                score: score.parse().ok()?,
                moves: moves.split('.').map(Move::parse).collect::<Option<_>>()?,
            })
        };
        text.split('\n').filter_map(line).collect()
    }
}

/// Searches that are bounded by work, and so alike on every device.
pub struct Student<'a> {
    /// A further limit on each, in milliseconds.
    pub time: Option<f64>,
    pub clock: &'a dyn Fn() -> f64,
}

impl Student<'_> {
    /// The best move, the line of the one played and, if that gave a proved win away, a move that kept it.
    pub fn judge(&self, position: &Position, played: &Move) -> Option<Vec<Line>> {
        let top = self.search(position, None, JUDGING_NODES)?;
        let own = self.search(position, Some(played), JUDGING_NODES / 2)?;
        let kept = self.win_given_away(position, &own, &top);
        let is_best = own.after == top.after || own.score >= top.score;
        let better = if is_best { &own } else { &top };
        let better = Line { score: own.score.max(top.score), moves: vec![better.choice.clone()] };
        let score = if is_best { better.score } else { own.score };
        let own = Line { score, ..self.extend(own, if is_best { 1 } else { 4 }) };
        Some([better, own].into_iter().chain(kept).collect())
    }

    /// A winning move, if it is proved that the mover could win and that after their move the opponent can.
    fn win_given_away(&self, position: &Position, played: &Verdict, best: &Verdict) -> Option<Line> {
        let (mut solver, began) = (Solver::new(PROVING_BYTES), (self.clock)());
        let is_late = || self.time.is_some_and(|time| (self.clock)() - began >= time);
        solver.find_proof(&played.after, PROVING_NODES, &is_late).filter(|it| it.won)?;
        let Solution::Win { choice, turns } = solver.solve(position, PROVING_NODES, &is_late) else {
            return None;
        };
        let best_wins = solver.find_proof(&best.after, PROVING_NODES, &is_late).is_some_and(|it| !it.won);
        Some(Line {
            score: WIN - i32::from(turns),
            moves: vec![if best_wins { best.choice.clone() } else { choice }],
        })
    }

    pub fn score(&self, position: &Position) -> Option<i32> {
        self.search(position, None, JUDGING_NODES).map(|verdict| verdict.score)
    }

    fn extend(&self, first: Verdict, length: usize) -> Line {
        let (mut line, mut position) = (Line { score: first.score, moves: vec![first.choice] }, first.after);
        while line.moves.len() < length
            && let Some(next) = self.search(&position, None, JUDGING_NODES >> line.moves.len())
        {
            line.moves.push(next.choice);
            position = next.after;
        }
        line
    }

    /// Naming a depth keeps the explorer and the solver out, whose scores are of other work.
    fn search(&self, position: &Position, beginning: Option<&Move>, nodes: u64) -> Option<Verdict> {
        let limits =
            Request { nodes: Some(nodes), depth: Some(DEEPEST), time: self.time, ..Request::default() };
        best(position, &Request { beginning, ..limits }, self.clock)
    }
}
