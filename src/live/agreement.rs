//! The game that two statements come to. It depends on nothing else, so devices that hold the same two agree.

use super::Terms;
use super::statement::{End, Statement};
use super::timing::is_timed;
use crate::record::{Ending, Game, Reason};
use crate::rules::{BySide, Outcome, Side};

const DISPUTED: Ending = Ending { outcome: Outcome::Draw, reason: Reason::Disputed };

/// `seat` is the side of the player who asks. A claim on their time does not count until they have answered it.
pub fn agreed(terms: &Terms, statements: BySide<&Statement>, seat: Option<Side>) -> Game {
    let BySide { south, north } = statements;
    let ahead = if north.progress() > south.progress() { north } else { south };
    let endings = BySide::from_fn(|side| {
        let other = statements[side.opponent()];
        let is_unanswered = seat == Some(side.opponent()) && other.end.is_none();
        match statements[side].end? {
            End::Claimed if is_unanswered || is_claim_void(statements[side], other) => None,
            end => declared_ending(end, side),
        }
    });
    let Some(ending) = agreed_ending(endings) else {
        return with_pairs(ahead.game.clone(), terms, statements);
    };

    // An ending stands against a move that crossed it, but a claim takes no move away.
    let has_claim = south.end == Some(End::Claimed) || north.end == Some(End::Claimed);
    let has_own_ending = |statement: &Statement| statement.end != Some(End::Seen);
    let mut game = if has_claim && has_own_ending(south) && has_own_ending(north) {
        ahead.game.clone()
    } else if south.is_final() && north.is_final() {
        let mut shared = south.game.clone();
        shared.truncate(south.game.shared_turns(&north.game));
        shared
    } else if endings.south.is_some() {
        south.game.clone()
    } else {
        north.game.clone()
    };
    game.declare(ending);
    game
}

/// Whether `claimant` has claimed the game from a player who had moved, or gone on by link. A page allows those only
/// while its player has time.
pub fn is_claim_void(claimant: &Statement, other: &Statement) -> bool {
    let has_moved = other.end.is_none() && other.progress() > claimant.progress();
    claimant.end == Some(End::Claimed) && (has_moved || other.end == Some(End::ByLink))
}

/// A resignation stands against a claim, and an agreed draw against any other outcome. Two winners are a dispute.
fn agreed_ending(endings: BySide<Option<Ending>>) -> Option<Ending> {
    let (Some(south), Some(north)) = (endings.south, endings.north) else {
        return endings.south.or(endings.north);
    };

    if south.outcome == north.outcome {
        Some(if north.reason == Reason::Resignation { north } else { south })
    } else if south.reason == Reason::Agreement {
        Some(south)
    } else if north.reason == Reason::Agreement {
        Some(north)
    } else {
        Some(DISPUTED)
    }
}

fn declared_ending(end: End, side: Side) -> Option<Ending> {
    let friend = side.opponent();
    match end {
        End::Resigned => Some(Ending { outcome: Outcome::Win(friend), reason: Reason::Resignation }),
        End::Flagged => Some(Ending { outcome: Outcome::Win(friend), reason: Reason::Time }),
        End::Claimed => Some(Ending { outcome: Outcome::Win(side), reason: Reason::Time }),
        End::Agreed => Some(Ending { outcome: Outcome::Draw, reason: Reason::Agreement }),
        End::Disputed => Some(DISPUTED),
        End::Seen | End::CalledOff | End::ByLink => None,
    }
}

/// Adds to the game each pair of which both pits are revealed.
pub fn with_pairs(mut game: Game, terms: &Terms, statements: BySide<&Statement>) -> Game {
    let revealed_pairs = statements.south.reveals.len().min(statements.north.reveals.len());
    let revealed_turns = terms.paired_turns().min(2 * revealed_pairs);

    while game.turns_played() < revealed_turns && !game.is_arranging() {
        let pair = game.turns_played() / 2;
        let pit = statements[game.position().mover()].reveals[pair].pit;
        if game.play(&pit.to_string()).is_err() {
            break;
        }
    }
    game
}

/// The statement of the player on `side`, with what the friend's new statement `heard` adds to its moves. `None` if no
/// honest friend could have said that after their statement `before`.
pub fn follow(
    terms: &Terms,
    side: Side,
    own: &Statement,
    before: &Statement,
    heard: &Statement,
) -> Option<Statement> {
    if before.end != heard.end && !may_end(terms, side, own, heard) {
        return None;
    }

    let mut next = own.clone();
    if heard.takebacks > own.takebacks {
        next = after_take_back(terms, side, own, heard)?;
    } else if heard.takebacks == own.takebacks {
        next.game = game_after_move(terms, side, own, heard)?;
    }

    // A player who has ended the game takes no more moves, though the friend's are still checked.
    Some(if own.end.is_some() { own.clone() } else { next })
}

/// Whether the later statement withdraws nothing that the earlier one said, other than a claim.
pub fn keeps_word(earlier: &Statement, later: &Statement) -> bool {
    let are_pairs_played = later.game.turns_played() >= 2 * earlier.seals.len();
    let keeps_seals = are_pairs_played
        || (later.seals.starts_with(&earlier.seals) && later.reveals.starts_with(&earlier.reveals));
    let keeps_ending = match earlier.end {
        None => true,
        Some(End::Claimed) if later.progress() > earlier.progress() => true,
        end => later.end == end && later.game == earlier.game,
    };
    let keeps_moves = later.takebacks > earlier.takebacks
        || (later.takebacks == earlier.takebacks && earlier.game.leads_to(&later.game));
    keeps_seals && keeps_ending && keeps_moves
}

/// Whether both tell of one game, and each may end it as it does. A watcher, who misses steps, can check no more.
pub fn fit_together(terms: &Terms, statements: BySide<&Statement>) -> bool {
    let BySide { south, north } = statements;
    let is_one_game = south.game.leads_to(&north.game) || north.game.leads_to(&south.game);
    let accepts = |side: Side| may_end(terms, side, statements[side], statements[side.opponent()]);
    // A take-back that is granted does not reach a player who has ended the game meanwhile.
    let is_up_to_date = |side: Side| {
        statements[side].end.is_some() || statements[side].takebacks >= statements[side.opponent()].takebacks
    };
    is_one_game && Side::BOTH.into_iter().all(|side| accepts(side) && is_up_to_date(side))
}

/// Whether the friend may end the game as `heard` does, after what the player has said.
fn may_end(terms: &Terms, side: Side, own: &Statement, heard: &Statement) -> bool {
    match heard.end {
        Some(End::Agreed) => {
            own.draw.is_some_and(|offer| offer.takebacks > heard.takebacks)
                || heard.leaves_open(own.draw, side)
        }
        Some(End::Claimed) => heard.game.position().mover() == side && is_timed(terms, &heard.game),
        Some(End::Seen) => own.end.is_some(),
        Some(End::Disputed) => own.end == Some(End::Claimed),
        Some(End::CalledOff) => heard.game.turns_played() < 2,
        Some(End::Resigned | End::Flagged | End::ByLink) | None => true,
    }
}

/// `None` unless the friend has granted exactly what the player asked for.
fn after_take_back(terms: &Terms, side: Side, own: &Statement, heard: &Statement) -> Option<Statement> {
    if heard.takebacks != own.takebacks + 1 || !own.leaves_open(own.back, side) {
        return None;
    }

    let mut next = own.clone();
    next.take_back(own.turns_after_taking_back(own.back?, side)?, side, terms);
    (next.game == heard.game).then_some(next)
}

/// `None` if the friend's game has more than revealed pairs and one move or arrangement of their own to add.
fn game_after_move(terms: &Terms, side: Side, own: &Statement, heard: &Statement) -> Option<Game> {
    let statements = BySide::from_fn(|speaker| if speaker == side { own } else { heard });
    let mut game = with_pairs(own.game.clone(), terms, statements);

    let is_friends_move = heard.game.progress() == game.progress() + 1
        && game.position().mover() == side.opponent()
        && (game.turns_played() >= terms.paired_turns() || game.is_arranging())
        && game.leads_to(&heard.game);
    if is_friends_move {
        game.clone_from(&heard.game);
    }
    heard.game.leads_to(&game).then_some(game)
}

/// Whether both players have asked for another game, and this one cannot go on.
pub fn is_rematch_agreed(statements: BySide<&Statement>) -> bool {
    Side::BOTH.into_iter().all(|side| {
        let own = statements[side];
        // A game that one player saw end on the board may yet go on, by a move that the other has given back.
        let other = statements[side.opponent()];
        let may_go_on = (own.end.is_none() && own.takebacks < other.takebacks) || is_claim_void(own, other);
        own.again && own.is_final() && !may_go_on
    })
}
