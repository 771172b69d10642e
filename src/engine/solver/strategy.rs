//! A winner's whole strategy, and the check that it wins. The check does no search, and uses nothing of the solver's.

use crate::rules::{Move, MoveError, Outcome, Position, Side};
use std::collections::HashMap;
use std::fmt;

/// A move for each position, whatever its draw counter.
#[derive(Clone, Debug, Default)]
pub struct Strategy {
    order: Vec<Position>,
    moves: HashMap<Position, Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verified {
    pub winner: Side,
    /// The positions that it can meet with the winner to move.
    pub size: usize,
    /// In turns, counting both players'.
    pub longest: usize,
}

/// Where a strategy fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing(Position),
    Illegal(Position, Move),
    Lost(Position),
    Circle(Position),
    /// The other player can hold out until the draw, from here.
    Drawn(Position),
}

/// Of the games from one position.
#[derive(Clone, Copy, Default)]
struct Lengths {
    longest: usize,
    /// The most turns to a position that is still unfinished, with no capture on the way.
    quiet: usize,
}

impl Strategy {
    /// `false` if the position has another move already.
    pub fn add(&mut self, position: &Position, played: Move) -> bool {
        let position = position.without_counter();
        if !self.moves.contains_key(&position) {
            self.order.push(position);
        }
        *self.moves.entry(position).or_insert_with(|| played.clone()) == played
    }

    /// Reads a line's move, whatever the draw counter of its position.
    pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
        Ok(position.without_counter().read_move(text)?.0)
    }

    pub fn get(&self, position: &Position) -> Option<&Move> {
        self.moves.get(&position.without_counter())
    }

    /// In the order in which they were added.
    pub fn lines(&self) -> impl Iterator<Item = (&Position, &Move)> {
        self.order.iter().map(|position| (position, &self.moves[position]))
    }

    /// Follows every reply from `start`. The winner is taken to be its mover if it has a move there.
    pub fn verify(&self, start: &Position) -> Result<Verified, Flaw> {
        let has_lines = |side| self.order.first().is_some_and(|it| it.mover() == side);
        let is_movers = start.outcome().is_none() && (self.get(start).is_some() || has_lines(start.mover()));
        let winner = if is_movers { start.mover() } else { start.mover().opponent() };
        if start.outcome() == Some(Outcome::Draw) {
            return Err(Flaw::Drawn(*start));
        }
        // A position is entered with no lengths, and gets them once all that follow it have theirs. There is no
        // recursion, since a file may hold a line of any length.
        let mut seen: HashMap<Position, Option<Lengths>> = HashMap::new();
        let mut pending = vec![(start.without_counter(), false)];
        while let Some((position, is_entered)) = pending.pop() {
            match seen.get(&position) {
                None => {
                    seen.insert(position, None);
                    pending.push((position, true));
                    pending
                        .extend(self.next(&position, winner)?.iter().map(|it| (it.without_counter(), false)));
                }
                Some(None) if !is_entered => return Err(Flaw::Circle(position)),
                Some(None) => {
                    let mut own = Lengths::default();
                    for after in self.next(&position, winner)? {
                        let Lengths { longest, quiet } = seen[&after.without_counter()].unwrap_or_default();
                        own.longest = own.longest.max(longest + 1);
                        if after.turns_since_capture() > 0 && after.outcome().is_none() {
                            own.quiet = own.quiet.max(quiet + 1);
                        }
                    }
                    let counted = if position == start.without_counter() { *start } else { position };
                    if own.longest > 0 && own.quiet >= counted.turns_to_draw().into() {
                        return Err(Flaw::Drawn(counted));
                    }
                    seen.insert(position, Some(own));
                }
                Some(Some(_)) => {}
            }
        }
        let longest = seen[&start.without_counter()].unwrap_or_default().longest;
        Ok(Verified { winner, size: seen.keys().filter(|it| it.mover() == winner).count(), longest })
    }

    /// The positions that can follow this one.
    fn next(&self, position: &Position, winner: Side) -> Result<Vec<Position>, Flaw> {
        if position.mover() != winner {
            return Ok(position.moves().into_iter().map(|(_, after)| after).collect());
        } else if position.outcome().is_some() {
            return Err(Flaw::Lost(*position));
        }
        let played = self.get(position).ok_or(Flaw::Missing(*position))?;
        let (_, after) =
            position.read_move(&played.to_string()).map_err(|_| Flaw::Illegal(*position, played.clone()))?;
        Ok(vec![after])
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Flaw::Missing(position) => write!(f, "the strategy has no move for {position}"),
            Flaw::Illegal(position, played) => {
                write!(f, "the strategy's {played} is not legal in {position}")
            }
            Flaw::Lost(position) => write!(f, "the strategy loses, in {position}"),
            Flaw::Circle(position) => write!(f, "the strategy goes in a circle, through {position}"),
            Flaw::Drawn(position) => write!(f, "the strategy lets the game be drawn, from {position}"),
        }
    }
}

impl std::error::Error for Flaw {}
