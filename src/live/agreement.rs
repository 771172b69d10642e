//! The game that two statements come to. It depends on nothing else, so devices that hold the same two agree.

use super::Terms;
use super::statement::{End, Statement};
use crate::record::{Ending, Game, Reason};
use crate::rules::{Outcome, Side};

const DISPUTED: Ending = Ending { outcome: Outcome::Draw, reason: Reason::Disputed };

/// The statements are South's and North's.
pub fn agreed(terms: &Terms, statements: [&Statement; 2]) -> Game {
    let [south, north] = statements;
    let endings = Side::BOTH.map(|side| statements[side as usize].end.and_then(|end| ending(end, side)));
    let ending = match endings {
        [None, None] => {
            let progress = |it: &Statement| (it.takebacks, it.game.progress());
            let ahead = if progress(north) > progress(south) { north } else { south };
            return with_pairs(ahead.game.clone(), terms, statements);
        }
        [Some(one), None] | [None, Some(one)] => one,
        [Some(one), Some(other)] if one.outcome == other.outcome || one.reason == Reason::Agreement => one,
        [_, Some(other)] if other.reason == Reason::Agreement => other,
        _ => DISPUTED,
    };
    // An ending stands against a move that crossed it.
    let mut game = if south.is_final() { &south.game } else { &north.game }.clone();
    if south.is_final() && north.is_final() {
        game.truncate(south.game.shared_turns(&north.game));
    }
    game.declare(ending);
    game
}

fn ending(end: End, side: Side) -> Option<Ending> {
    let (outcome, reason) = match end {
        End::Resigned => (Outcome::Win(side.opponent()), Reason::Resignation),
        End::Flagged => (Outcome::Win(side.opponent()), Reason::Time),
        End::Claimed => (Outcome::Win(side), Reason::Time),
        End::Agreed => (Outcome::Draw, Reason::Agreement),
        End::Disputed => return Some(DISPUTED),
        End::Seen => return None,
    };
    Some(Ending { outcome, reason })
}

/// Adds each pair of which both pits are revealed.
pub fn with_pairs(mut game: Game, terms: &Terms, statements: [&Statement; 2]) -> Game {
    while game.turns_played() < terms.paired_turns() && !game.is_arranging() {
        let pair = game.turns_played() / 2;
        let revealed = statements[game.position().mover() as usize].reveals.get(pair);
        let pit = revealed.filter(|_| statements.iter().all(|it| it.reveals.len() > pair));
        if pit.is_none_or(|(pit, _)| game.play(&pit.to_string()).is_err()) {
            break;
        }
    }
    game
}

/// The receiver's own statement with what `theirs` adds to its moves, or `None` if no honest player could have made
/// that one after `before`.
pub fn follow(
    terms: &Terms,
    side: Side,
    own: &Statement,
    before: &Statement,
    theirs: &Statement,
) -> Option<Statement> {
    let (friend, mut next) = (side.opponent(), own.clone());
    let keeps_its_word = theirs.seals.starts_with(&before.seals)
        && theirs.reveals.starts_with(&before.reveals)
        && (before.end.is_none() || (theirs.end == before.end && theirs.game == before.game))
        && (theirs.takebacks > before.takebacks
            || (theirs.takebacks == before.takebacks && before.game.leads_to(&theirs.game)));
    if theirs.takebacks > own.takebacks {
        let turns = own.turns_after_taking_back(own.leaves_open(own.back, side)?, side)?;
        next.game.truncate(turns);
        next.takebacks += 1;
        (next.takebacks == theirs.takebacks && next.game == theirs.game).then_some(())?;
    } else if theirs.takebacks == own.takebacks {
        next.game =
            with_pairs(next.game, terms, if side == Side::South { [own, theirs] } else { [theirs, own] });
        let turns = next.game.turns_played();
        let is_their_move = theirs.game.progress() == next.game.progress() + 1
            && next.game.position().mover() == friend
            && (turns >= terms.paired_turns() || next.game.is_arranging())
            && next.game.leads_to(&theirs.game);
        if is_their_move {
            next.game.clone_from(&theirs.game);
        }
        theirs.game.leads_to(&next.game).then_some(())?;
    }
    let may_end = match theirs.end.filter(|_| before.end.is_none()) {
        Some(End::Agreed) => {
            own.draw.is_some_and(|it| it.takebacks > theirs.takebacks)
                || theirs.leaves_open(own.draw, side).is_some()
        }
        Some(End::Claimed) => {
            terms.control.is_some() && theirs.game.position().mover() == side && is_timed(terms, &theirs.game)
        }
        Some(End::Seen) => own.end.is_some(),
        Some(End::Disputed) => own.end == Some(End::Claimed),
        _ => true,
    };
    (keeps_its_word && may_end).then_some(if own.end.is_some() { own.clone() } else { next })
}

/// The clocks wait until each player has moved, and through a simultaneous opening.
pub fn is_timed(terms: &Terms, game: &Game) -> bool {
    game.turns_played() >= terms.paired_turns().max(2)
}
