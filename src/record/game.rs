//! A game is its start and its moves.

use crate::rules::{Move, MoveError, Outcome, Position, Rules, Side, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    /// Each move with the position after it.
    turns: Vec<(Move, Position)>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::start(Rules::default(), Side::South))
    }
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game { start, turns: Vec::new() }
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

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &'static str {
        match self.position().outcome() {
            Some(Outcome::Win(Side::South)) => "1-0",
            Some(Outcome::Win(Side::North)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    /// The moves, joined by dots.
    pub fn dotted_moves(&self) -> String {
        self.turns.iter().map(|(played, _)| played.to_string()).collect::<Vec<_>>().join(".")
    }

    /// Adds a turn that was played from [`Game::position`].
    pub(crate) fn push(&mut self, turn: (Move, Position)) {
        self.turns.push(turn);
    }

    pub(crate) fn pop(&mut self) -> Option<(Move, Position)> {
        self.turns.pop()
    }

    /// The last turn, played again for its events.
    pub(crate) fn last_turn(&self) -> Option<Turn> {
        let (played, _) = self.turns.last()?;
        let (_, _, turn) = self.after(self.turns.len() - 1).read_turn(&played.to_string()).ok()?;
        Some(turn)
    }

    fn after(&self, turns: usize) -> &Position {
        self.turns[..turns].last().map_or(&self.start, |(_, position)| position)
    }
}
