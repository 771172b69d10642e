//! Searches that explain instead of playing: how good a move was, and the best lines.

use super::player::best;
use super::request::{DEEPEST, Request, Verdict};
use super::score::{WIN, is_forced};
use crate::rules::{Captures, Move, Position};

/// For each search that judges a move. The curve below is fitted to scores of this much work.
const JUDGING_NODES: u64 = 120_000;
/// The score that is worth one unit of log-odds between middling players. `igisoro calibrate` finds it.
pub const CURVE: f32 = 450.0;
/// Such players let about one forced win in ten slip.
const FORCED_CHANCE: f32 = 0.9;

const LINES: usize = 3;
const LINE_LENGTH: usize = 6;
/// All the moves share this much in a first look, and the most promising few get it each.
const LINE_NODES: u64 = 400_000;
const PROMISING: usize = 5;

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
    /// The best move, and then the line of the one played.
    pub fn judge(&self, position: &Position, played: &Move) -> Option<Vec<Line>> {
        let top = self.search(position, None, JUDGING_NODES)?;
        let own = self.search(position, Some(played), JUDGING_NODES / 2)?;
        let is_best = own.after == top.after || own.score >= top.score;
        let better = if is_best { &own } else { &top };
        let better = Line { score: own.score.max(top.score), moves: vec![better.choice.clone()] };
        let score = if is_best { better.score } else { own.score };
        Some(vec![better, Line { score, ..self.extend(own, if is_best { 1 } else { 4 }) }])
    }

    /// The best few, best first. Moves that reach the same position count as one.
    pub fn lines(&self, position: &Position) -> Vec<Line> {
        let moves = position.moves();
        let mut found: Vec<Verdict> = Vec::new();
        let rank = |found: &mut Vec<Verdict>, verdict: Verdict| {
            found.insert(found.partition_point(|it| it.score >= verdict.score), verdict);
        };
        // Each search makes every move again, so with very many only the most promising at a glance are searched.
        let glance = |after: &Position| Captures::between(position, after).seeds;
        let least = (0..=64).find(|&it| moves.iter().filter(|(_, after)| glance(after) > it).count() < 60);
        for (played, after) in
            moves.iter().filter(|(_, after)| moves.len() < 60 || Some(glance(after)) >= least)
        {
            if found.len() < 120 && found.iter().all(|it| it.after != *after) {
                let nodes = LINE_NODES / moves.len().min(60) as u64;
                self.search(position, Some(played), nodes).into_iter().for_each(|it| rank(&mut found, it));
            }
        }
        let mut promising: Vec<Move> =
            self.search(position, None, LINE_NODES).map(|it| it.choice).into_iter().collect();
        promising.extend(found.drain(..).map(|it| it.choice).take(PROMISING));
        for played in &promising {
            let verdict = self.search(position, Some(played), LINE_NODES / 2);
            if let Some(verdict) = verdict.filter(|new| found.iter().all(|it| it.after != new.after)) {
                rank(&mut found, verdict);
            }
        }
        found.into_iter().take(LINES).map(|verdict| self.extend(verdict, LINE_LENGTH)).collect()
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

    /// Naming a depth keeps the book out, whose scores are of other work.
    fn search(&self, position: &Position, beginning: Option<&Move>, nodes: u64) -> Option<Verdict> {
        let limits =
            Request { nodes: Some(nodes), depth: Some(DEEPEST), time: self.time, ..Request::default() };
        best(position, &Request { beginning, ..limits }, self.clock)
    }
}
