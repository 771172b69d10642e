//! Playing a bad position for the opponent's mistakes.
//!
//! The game snowballs, so the move that loses least against best play seldom saves it. A better hope is a move
//! whose natural reply throws the advantage away. The natural reply is taken to be that of a strong player who
//! looks a few turns ahead and counts the seeds.

use super::budget::Budget;
use super::evaluation::{Evaluation, SEED_VALUE};
use super::levels::Style;
use super::request::{Request, Verdict};
use super::root;
use super::score::{WIN, is_forced};
use crate::rules::{Move, Position};

/// The share of the time that a bad position's own search may take. The rest goes to traps.
const SEARCH_SHARE: f64 = 0.4;
/// About one chance in six.
const BAD: i32 = -100;
/// The turns that the supposed opponent looks ahead.
const FORESIGHT: u8 = 5;
/// An opponent who sees a lead like this coming will not be put off it.
const PLAIN_LEAD: i32 = 30 * SEED_VALUE;
/// Each position after a reply is judged with this fraction of the nodes.
const PARTS: u64 = 40;
/// How many moves are followed to a second reply.
const FOLLOWED: usize = 3;
/// Beyond this, a trap is as good as any.
const SPRUNG: i32 = 120;

pub fn is_wanted(score: i32) -> bool {
    score < BAD && !is_forced(score)
}

/// The share of the time that the search for the soundest move may take while this is its score.
pub fn search_share(score: i32) -> f64 {
    if is_wanted(score) { SEARCH_SHARE } else { 1.0 }
}

/// A move, the natural reply to it, and what is then left for the mover.
struct Line {
    choice: Move,
    after: Position,
    replied: Position,
    score: i32,
}

struct Hunt<'a> {
    request: Request<'a>,
    budget: Budget<'a>,
    nodes: u64,
}

/// Puts a trap in the place of the soundest move, if there is one. The score stays that of best play.
pub fn set(position: &Position, request: &Request, budget: &Budget, verdict: &mut Verdict) {
    let budget = budget.part(budget.expected() / PARTS);
    let mut hunt = Hunt { request: *request, budget, nodes: 0 };
    if let Some(Line { choice, after, .. }) = hunt.trap(position, &verdict.choice) {
        (verdict.choice, verdict.after) = (choice, after);
    }
    verdict.nodes += hunt.nodes;
}

impl Hunt<'_> {
    fn trap(&mut self, position: &Position, soundest: &Move) -> Option<Line> {
        let mut lines = self.lines(position, Some(soundest));
        for _ in 0..FOLLOWED {
            let line = take_best(&mut lines)?;
            if line.score > 0
                || take_best(&mut self.lines(&line.replied, None)).is_some_and(|next| next.score > 0)
            {
                return Some(line);
            }
        }
        None
    }

    /// The moves that leave any hope, `first` first, as far as the time goes.
    fn lines(&mut self, position: &Position, first: Option<&Move>) -> Vec<Line> {
        let mut moves = position.moves();
        if let Some(at) = moves.iter().position(|(choice, _)| Some(choice) == first) {
            moves.swap(0, at);
        }
        let mut lines = Vec::new();
        for (choice, after) in moves {
            let found = self.natural_reply(&after).map(|replied| (replied, self.judge(&replied)));
            // A search that was cut short is no ground for a gamble.
            if self.budget.is_spent(0, 1.0) {
                break;
            }
            if let Some((replied, score)) = found {
                lines.push(Line { choice, after, replied, score });
                if score > SPRUNG {
                    break;
                }
            }
        }
        lines
    }

    /// `None` if the opponent cannot miss the way. A shallow look often shows that, and is far quicker.
    fn natural_reply(&mut self, position: &Position) -> Option<Position> {
        let mut reply = |depth| {
            let evaluation = Evaluation::SeedCount;
            let request = Request { depth: Some(depth), evaluation, exhaustive: true, ..self.request };
            let verdict = self.search(position, &request, self.budget.part(u64::MAX))?;
            (verdict.score <= PLAIN_LEAD).then_some(verdict.after)
        };
        reply(FORESIGHT - 2).and_then(|_| reply(FORESIGHT))
    }

    fn judge(&mut self, position: &Position) -> i32 {
        self.search(position, &{ self.request }, self.budget).map_or(-WIN, |verdict| verdict.score)
    }

    fn search(&mut self, position: &Position, request: &Request, budget: Budget) -> Option<Verdict> {
        let verdict = root::search(position, request, Style::FULL, budget, root::all_the_time)?;
        self.nodes += verdict.nodes;
        Some(verdict)
    }
}

/// Of equals, the earliest.
fn take_best(lines: &mut Vec<Line>) -> Option<Line> {
    let best = (0..lines.len()).min_by_key(|&at| -lines[at].score)?;
    Some(lines.remove(best))
}
