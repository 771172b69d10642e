//! A position with something to do in it, as a line of text: `RULES | POSITION | GOAL | MOVES`.

use super::game::Game;
use crate::rules::Position;
use std::fmt;

/// What South is to do. The first two are for puzzles, and the rest for lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// In this many of South's own turns.
    Win(u8),
    /// Find the only move after which North cannot win in this many turns.
    Survive(u8),
    /// Play the moves given, which are shown.
    Play,
    /// Find the move given, or one that comes to the same.
    Find,
    /// Make any move.
    Any,
    Capture,
    /// Leave North nothing to capture.
    Safe,
}

const PLAIN_GOALS: [(&str, Goal); 5] = [
    ("play", Goal::Play),
    ("find", Goal::Find),
    ("any", Goal::Any),
    ("capture", Goal::Capture),
    ("safe", Goal::Safe),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub goal: Goal,
    /// The position, and the main line from it.
    pub line: Game,
}

impl Puzzle {
    pub fn parse(text: &str) -> Option<Puzzle> {
        let mut parts = text.split('|').map(str::trim);
        let rules = parts.next()?.parse().ok()?;
        let mut line = Game::new(Position::parse(parts.next()?, rules).ok()?);
        let goal = parts.next()?;
        let goal = match goal.split_once(' ') {
            Some(("win", turns)) => Goal::Win(turns.parse().ok()?),
            Some(("survive", turns)) => Goal::Survive(turns.parse().ok()?),
            _ => PLAIN_GOALS.iter().find(|(word, _)| *word == goal)?.1,
        };
        for played in parts.next()?.split(' ').filter(|it| !it.is_empty()) {
            line.play(played).ok()?;
        }
        Some(Puzzle { goal, line })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} | {} | ", self.line.start().rules(), self.line.start())?;
        match self.goal {
            Goal::Win(turns) => write!(f, "win {turns}")?,
            Goal::Survive(turns) => write!(f, "survive {turns}")?,
            goal => f.write_str(PLAIN_GOALS.iter().find(|it| it.1 == goal).map_or("", |it| it.0))?,
        }
        f.write_str(" |")?;
        self.line.moves().try_for_each(|played| write!(f, " {played}"))
    }
}
