//! The value of each move of a position, for analysis. It comes in rounds, so that results can be shown early.

use super::explorer::Explorer;
use super::player::best;
use super::request::{DEEPEST, Request};
use super::solver::{Proof, Solver};
use super::value::Value;
use crate::rules::Position;

/// All the moves share these nodes: for their estimates, and in the first and the largest rounds of proving.
const ESTIMATE_NODES: u64 = 600_000;
const FIRST_NODES: u64 = 100_000;
const MOST_NODES: u64 = 3_200_000;
/// In milliseconds: a slow device ends a round early, or its worker would seem to hang.
const LONGEST_ROUND: f64 = 2_000.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The first gives every move a value, and the later ones only proofs.
    pub round: usize,
    /// Their places in [`Position::moves`].
    pub moves: Vec<usize>,
}

impl Survey {
    pub fn write(&self) -> String {
        self.moves.iter().fold(self.round.to_string(), |text, at| format!("{text} {at}"))
    }

    pub fn read(text: &str) -> Option<Survey> {
        let mut numbers = text.split(' ').map(|it| it.parse().ok());
        Some(Survey { round: numbers.next()??, moves: numbers.collect::<Option<_>>()? })
    }

    /// A line for each move: its place, and `win TURNS`, `loss TURNS`, `estimate SCORE` or `open`.
    pub fn run(&self, position: &Position, time: Option<f64>, clock: &dyn Fn() -> f64) -> String {
        let (all, count) = (position.moves(), self.moves.len().max(1));
        let (nodes, time) =
            ((FIRST_NODES << self.round.min(8)).min(MOST_NODES), time.unwrap_or(LONGEST_ROUND));
        let value = |after: &Position| {
            let known = Explorer::covering(after).and_then(|it| it.value(after));
            let (began, time) = (clock(), time / count as f64);
            let prove =
                |it: &mut Solver| it.find_proof(after, nodes / count as u64, &|| clock() - began >= time);
            let proof = known.and_then(Value::proof).or_else(|| Solver::kept(prove));
            let estimate = || {
                let (nodes, depth) = (Some(ESTIMATE_NODES / count as u64), Some(DEEPEST));
                let verdict =
                    best(after, &Request { nodes, depth, time: Some(time), ..Request::default() }, clock);
                Value::estimate(verdict.map_or(0, |it| it.score))
            };
            proof.map(Value::Proved).or(known).or_else(|| (self.round == 0).then(estimate))
        };
        let line =
            |&at: &usize| match all.get(at).and_then(|(_, after)| value(after)).map(Value::a_turn_earlier) {
                Some(Value::Proved(Proof { won, turns, .. })) => {
                    format!("{at} {} {turns}\n", if won { "win" } else { "loss" })
                }
                Some(Value::Estimate(score)) => format!("{at} estimate {score}\n"),
                None => format!("{at} open\n"),
            };
        self.moves.iter().map(line).collect()
    }

    /// The values in what [`Survey::run`] gave, for the mover.
    pub fn findings(answer: &str) -> impl Iterator<Item = (usize, Value)> {
        answer.split('\n').filter_map(|line| {
            let mut words = line.split(' ');
            Some((words.next()?.parse().ok()?, Value::read(words.next()?, words.next()?, 0.0)?))
        })
    }
}
