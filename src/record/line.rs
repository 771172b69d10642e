//! A line of play with what is written about it: a tree, since each variation is a line too.

use super::game::{Game, MOST_TURNS};

/// How deep variations may lie within one another.
pub(crate) const DEEPEST_VARIATION: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub(super) game: Game,
    /// In order, each with the number of turns before it.
    pub(super) comments: Vec<(usize, String)>,
    /// In the order of the turns that they replace.
    pub(super) variations: Vec<Variation>,
}

/// What might have been played instead of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// How many turns of the outer line come before the one that it replaces.
    pub after: usize,
    /// Begins at the position after those turns, and has a move at least.
    pub line: Line,
}

impl From<Game> for Line {
    fn from(game: Game) -> Line {
        Line { game, comments: Vec::new(), variations: Vec::new() }
    }
}

impl Line {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn comments(&self) -> &[(usize, String)] {
        &self.comments
    }

    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// Adds a comment after this many turns, behind any that are there.
    pub fn comment(&mut self, turns: usize, text: String) {
        let at = self.comments.partition_point(|(after, _)| *after <= turns);
        self.comments.insert(at, (turns, text));
    }

    /// Adds a variation behind any of the same turn. `false` if it replaces no turn here, or breaks a limit.
    pub fn add_variation(&mut self, variation: Variation) -> bool {
        let Variation { after, line } = &variation;
        let fits = *after < self.game.turns_played()
            && line.game.start() == self.game.after(*after)
            && line.game.turns_played() > 0
            && line.depth() < DEEPEST_VARIATION
            && self.turns_in_variations() + line.turns() <= MOST_TURNS;
        if fits {
            let at = self.variations.partition_point(|it| it.after <= *after);
            self.variations.insert(at, variation);
        }
        fits
    }

    /// Keeps the first `turns` and what is written about them, and no declared ending.
    pub fn truncate(&mut self, turns: usize) {
        self.game.truncate(turns);
        self.comments.retain(|(after, _)| *after <= turns);
        self.variations.retain(|it| it.after < turns);
    }

    /// Whether all that is written about the other's moves is here too. A variation may go further here.
    pub fn has_annotations_of(&self, other: &Line) -> bool {
        let covers = |own: &Variation, other: &Variation| {
            own.after == other.after
                && own.line.game.shared_turns(&other.line.game) == other.line.game.turns_played()
                && own.line.has_annotations_of(&other.line)
        };
        let (mut comments, mut variations) = (self.comments.iter(), self.variations.iter());
        other.comments.iter().all(|comment| comments.any(|it| it == comment))
            && other.variations.iter().all(|variation| variations.any(|it| covers(it, variation)))
    }

    fn depth(&self) -> usize {
        self.variations.iter().map(|it| it.line.depth() + 1).max().unwrap_or(0)
    }

    fn turns(&self) -> usize {
        self.game.turns_played() + self.turns_in_variations()
    }

    fn turns_in_variations(&self) -> usize {
        self.variations.iter().map(|it| it.line.turns()).sum()
    }
}
