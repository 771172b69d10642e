//! A game is its start and its moves.

use super::result;
use crate::rules::{Move, MoveError, Outcome, Position, Rules, Side, Turn};

/// In a link or a record.
pub(crate) const MOST_TURNS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    /// Each move with the position after it.
    turns: Vec<(Move, Position)>,
    /// A result by resignation or agreement, which the last position does not show.
    conceded: Option<Outcome>,
}

/// How one game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    /// It is the other, played further.
    Later,
    Earlier,
    /// They part at this turn, counted from 1.
    Apart(usize),
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::start(Rules::default(), Side::South))
    }
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game { start, turns: Vec::new(), conceded: None }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        self.after(self.turns.len())
    }

    pub fn turns_played(&self) -> usize {
        self.turns.len()
    }

    /// Plays a move given as text. An error changes nothing.
    pub fn play(&mut self, text: &str) -> Result<Turn, MoveError> {
        let (played, after, turn) = self.position().read_turn(text)?;
        self.turns.push((played, after));
        Ok(turn)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or(self.conceded)
    }

    pub fn conceded(&self) -> Option<Outcome> {
        self.conceded
    }

    /// Ends the game by resignation or agreement. `false` if it already has another result.
    pub(crate) fn concede(&mut self, outcome: Outcome) -> bool {
        if self.outcome().is_none() {
            self.conceded = Some(outcome);
        }
        self.outcome() == Some(outcome)
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &'static str {
        result::write(self.outcome())
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.turns.iter().map(|(played, _)| played)
    }

    /// The first `turns` moves, joined by dots.
    pub fn dotted_moves(&self, turns: usize) -> String {
        Move::dotted(&mut self.moves().take(turns))
    }

    pub(crate) fn kinship(&self, other: &Game) -> Kinship {
        let shared = self.turns.iter().zip(&other.turns).take_while(|(one, other)| one == other).count();
        let leads_on = |game: &Game| game.turns.len() == shared && game.conceded.is_none();
        match () {
            _ if self == other => Kinship::Same,
            _ if self.start != other.start => Kinship::Apart(1),
            _ if leads_on(other) => Kinship::Later,
            _ if leads_on(self) => Kinship::Earlier,
            _ => Kinship::Apart(shared + 1),
        }
    }

    /// Adds a turn that was played from [`Game::position`].
    pub(crate) fn push(&mut self, turn: (Move, Position)) {
        self.turns.push(turn);
    }

    pub(crate) fn pop(&mut self) -> Option<(Move, Position)> {
        self.turns.pop()
    }

    /// Keeps the first `turns`, and no resignation or agreement.
    pub(crate) fn truncate(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.conceded = None;
    }

    /// The move made after this many turns.
    pub(crate) fn next_move(&self, turns: usize) -> Option<&Move> {
        self.turns.get(turns).map(|(played, _)| played)
    }

    /// The turn with this number, counted from 1, played again for its events.
    pub fn turn(&self, number: usize) -> Option<Turn> {
        let played = self.next_move(number.checked_sub(1)?)?;
        self.after(number - 1).follow(played).ok()
    }

    /// The position after this many turns.
    pub fn after(&self, turns: usize) -> &Position {
        self.turns[..turns].last().map_or(&self.start, |(_, position)| position)
    }
}
