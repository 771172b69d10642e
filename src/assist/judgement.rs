//! How bad a turn was, and why, in terms of the position.

use crate::engine::study::{CURVE, Line, chance};
use crate::engine::{FORCED, WIN};
use crate::message::Message;
use crate::record::Game;
use crate::rules::{Captures, Choice, Move, Position};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of a move that loses this much of the mover's winning chance.
    fn for_loss(loss: f32) -> Option<Grade> {
        match loss {
            0.25.. => Some(Grade::Blunder),
            0.15.. => Some(Grade::Mistake),
            0.08.. => Some(Grade::Inaccuracy),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Judgement {
    /// The mover's winning chance after the best move.
    pub chance_before: f32,
    /// The mover's winning chance after the move that was played.
    pub chance_after: f32,
    pub grade: Option<Grade>,
    /// Whether the mover had a forced win, and has it no more.
    pub missed_win: bool,
    pub better: Move,
    pub reason: Message,
}

impl Judgement {
    /// Judges the turn with this number. The engine's lines are for the best move and the move played.
    pub fn of(game: &Game, turn: usize, lines: &[Line]) -> Option<Judgement> {
        let [best, played] = lines else { return None };
        let chance_before = chance(best.score, CURVE);
        let chance_after = chance(played.score, CURVE);

        let missed_win = best.score > FORCED && played.score <= FORCED;
        let missed_win_at_once = best.score >= WIN - 1 && played.score < best.score;
        let least_grade = match (missed_win, missed_win_at_once) {
            (true, true) => Some(Grade::Blunder),
            (true, false) | (false, true) => Some(Grade::Mistake),
            (false, false) => None,
        };
        let grade = Grade::for_loss(chance_before - chance_after).max(least_grade);

        let position = game.after(turn - 1);
        let better = best.moves.first()?.clone();
        let reason = reason(position, best, played)?.with("opponent", position.mover().opponent());
        Some(Judgement { chance_before, chance_after, grade, missed_win, better, reason })
    }
}

/// What one move of a line comes to.
#[derive(Clone, Copy)]
struct Effect {
    captures: Captures,
    after: Position,
}

/// The effect of each move of a line. `None` if one is illegal.
fn follow(mut position: Position, line: &Line) -> Option<Vec<Effect>> {
    let mut effects = Vec::new();
    for played in &line.moves {
        let (_, after) = position.follow(played).ok()?.finished()?;
        effects.push(Effect { captures: Captures::between(&position, &after), after });
        position = after;
    }
    Some(effects)
}

/// A message that names the pit of the opponent's reply in this line, if it has one.
fn with_reply(key: &'static str, line: &Line) -> Message {
    match line.moves.get(1) {
        Some(reply) => Message::new(key).with("reply", reply.pit()),
        None => Message::new(key),
    }
}

/// The plainest thing that sets the move played apart from the best.
fn reason(position: &Position, best: &Line, played: &Line) -> Option<Message> {
    let of_best = *follow(*position, best)?.first()?;
    let of_played = follow(*position, played)?;
    let after = &of_played.first()?.after;
    if let Some(reason) = reason_in_captures(best, played, of_best, &of_played) {
        return Some(reason);
    }
    if played.score < -FORCED {
        return Some(with_reply("reason.forcedLoss", played));
    }

    let playable = after.playable_pits(position.mover());
    let playable_after_best = of_best.after.playable_pits(position.mover());
    if playable < playable_after_best {
        return Some(
            Message::new("reason.fewerPits").with("count", playable).with("other", playable_after_best),
        );
    }

    Some(if played.moves.len() > 1 {
        with_reply("reason.deeper", played)
    } else {
        Message::new("reason.ends")
    })
}

/// A capture that the move played misses or allows, if there is one.
fn reason_in_captures(best: &Line, played: &Line, of_best: Effect, of_played: &[Effect]) -> Option<Message> {
    let captures_at = |index: usize| of_played.get(index).map(|effect| effect.captures).unwrap_or_default();
    let by_best = of_best.captures;
    let by_played = captures_at(0);
    let by_reply = captures_at(1);
    let by_next_reply = captures_at(3);
    let allowed_anyway = Captures::greatest(&of_best.after).map_or(0, |(_, captures)| captures.seeds);

    if by_best.takes_ends {
        Some(Message::new("reason.missedEnds"))
    } else if by_best.wins {
        Some(Message::new("reason.missedWin"))
    } else if by_reply.takes_ends {
        Some(with_reply("reason.losesEnds", played))
    } else if by_reply.wins {
        Some(Message::new("reason.losesAtOnce"))
    } else if by_reply.seeds > allowed_anyway {
        Some(Message::new("reason.leftOpen").with_captures(by_reply))
    } else if by_best.seeds > by_played.seeds {
        Some(Message::new("reason.missedCapture").with_captures(by_best))
    } else if best.moves[0].choices().contains(&Choice::Pass) && by_played.seeds > by_best.seeds {
        Some(Message::new("reason.passInstead"))
    } else if by_reply.seeds > 0 {
        Some(Message::new("reason.leftOpen").with_captures(by_reply))
    } else if by_next_reply.seeds > 0 {
        Some(with_reply("reason.prepared", played).with_captures(by_next_reply))
    } else {
        None
    }
}
