//! A game is its start and its moves.

use super::ending::Ending;
use super::result;
use crate::rules::{Move, MoveError, Outcome, Position, Rules, Side, Turn};

/// In a link or a record.
pub(crate) const MOST_TURNS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    /// Each move with the position after it.
    turns: Vec<(Move, Position)>,
    /// An ending that the last position does not show, such as a resignation.
    declared: Option<Ending>,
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
        Game { start, turns: Vec::new(), declared: None }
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
        self.ending().map(|ending| ending.outcome)
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::on_board(self.position()).or(self.declared)
    }

    /// The ending, unless the last position shows it.
    pub fn declared(&self) -> Option<Ending> {
        self.declared
    }

    /// Ends the game where it stands. `false` if it already has another result.
    pub(crate) fn declare(&mut self, ending: Ending) -> bool {
        if self.ending().is_none() {
            self.declared = Some(ending);
        }
        self.outcome() == Some(ending.outcome)
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &'static str {
        result::write(self.outcome())
    }

    /// Each move with the position after it.
    pub(crate) fn turns(&self) -> &[(Move, Position)] {
        &self.turns
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.turns.iter().map(|(played, _)| played)
    }

    /// The first `turns` moves, joined by dots.
    pub fn dotted_moves(&self, turns: usize) -> String {
        Move::dotted(&mut self.moves().take(turns))
    }

    /// How many turns the two have in common before they part.
    pub(crate) fn shared_turns(&self, other: &Game) -> usize {
        self.turns.iter().zip(&other.turns).take_while(|(one, other)| one == other).count()
    }

    /// Whether the other is this game, or this game played further.
    pub(crate) fn leads_to(&self, other: &Game) -> bool {
        self.start == other.start && self.shared_turns(other) == self.turns.len()
    }

    pub(crate) fn kinship(&self, other: &Game) -> Kinship {
        let shared = self.shared_turns(other);
        let leads_on = |game: &Game| game.turns.len() == shared && game.declared.is_none();
        match () {
            _ if self.start != other.start => Kinship::Apart(1),
            _ if self.turns == other.turns && self.outcome() == other.outcome() => Kinship::Same,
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

    /// Keeps the first `turns`, and no declared ending.
    pub(crate) fn truncate(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.declared = None;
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
