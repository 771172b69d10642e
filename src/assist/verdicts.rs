//! What the engine has found out so far about each move of a position.

use super::Work;
use crate::engine::{Job, Survey, Value};
use crate::rules::{Choice, Move, Pit, Position};

/// After about half a minute's work the estimates are left as they are, so that an open page does not drain a battery.
const ROUNDS: usize = 36;

/// What a player can press next: a pit or, in mid-turn, an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Pit(Pit),
    Answer(Choice),
}

#[derive(Clone, Debug)]
pub struct Verdicts {
    position: Position,
    /// In the order of [`Position::moves`].
    moves: Vec<(Move, Option<Value>)>,
    round: usize,
}

impl Verdicts {
    pub(crate) fn new(position: Position) -> Verdicts {
        let moves = position.moves().into_iter().map(|(played, _)| (played, None)).collect();
        Verdicts { position, moves, round: 0 }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Each press that can follow the turn `so_far`, with the best of the moves that it begins.
    pub(crate) fn best(&self, so_far: Option<&Move>) -> Vec<(Press, &Move, Value)> {
        let mut best: Vec<(Press, &Move, Value)> = Vec::new();
        for (played, value) in &self.moves {
            let Some((press, value)) = next_press(played, so_far).zip(*value) else { continue };
            match best.iter_mut().find(|it| it.0 == press) {
                Some(known) if value.score() > known.2.score() => *known = (press, played, value),
                Some(_) => {}
                None => best.push((press, played, value)),
            }
        }
        best
    }

    /// On the moves that could still change a verdict.
    pub(crate) fn work(&self, so_far: Option<&Move>) -> Option<Work> {
        let mut winning = self.best(so_far);
        winning.retain(|(_, _, value)| value.proof().is_some_and(|it| it.won));
        let is_open = |&at: &usize| match &self.moves[at] {
            (_, None) => true,
            (_, Some(Value::Proved(_))) => false,
            (played, _) => {
                next_press(played, so_far).is_some_and(|press| winning.iter().all(|it| it.0 != press))
            }
        };
        let moves: Vec<usize> = (0..self.moves.len()).filter(is_open).collect();
        let is_wanted = !moves.is_empty() && self.round < ROUNDS;
        is_wanted.then_some(Work {
            job: Job::Analyse(Survey { round: self.round, moves }),
            position: self.position,
        })
    }

    pub(crate) fn take_answer(&mut self, answer: &str) {
        self.round += 1;
        for (at, value) in Survey::findings(answer) {
            self.moves.get_mut(at).into_iter().for_each(|it| it.1 = Some(value));
        }
    }
}

fn next_press(played: &Move, so_far: Option<&Move>) -> Option<Press> {
    let Some(so_far) = so_far else { return Some(Press::Pit(played.pit())) };
    played
        .choices()
        .get(so_far.choices().len())
        .filter(|_| played.begins_with(so_far))
        .map(|&it| Press::Answer(it))
}
