//! Plays a draft's moves, and checks its result against them.

use super::annotated::{KNOWN_TAGS, Record};
use super::draft::{Draft, Sketch};
use super::ending::{AGREEMENT, Ending, RESIGNATION};
use super::error::{Fault, RecordError};
use super::game::Game;
use super::line::{Line, Variation};
use super::result::{self, DASHES};
use crate::rules::{Outcome, Position, Rules, Side, excerpt};

impl Sketch<'_> {
    /// `earlier` turns of the game lead to `start`.
    fn play(self, start: Position, earlier: usize) -> Result<Line, RecordError> {
        let (mut game, mut variations) = (Game::new(start), Vec::new());
        for (turn, (line, word)) in (earlier + 1..).zip(self.moves) {
            let fault =
                |cause| RecordError { line, fault: Fault::Move { turn, found: excerpt(word), cause } };
            game.play(word).map_err(fault)?;
        }
        for (after, sketch) in self.variations {
            variations.push(Variation { after, line: sketch.play(*game.after(after), earlier + after)? });
        }
        Ok(Line { game, comments: self.comments, variations })
    }
}

impl Draft<'_> {
    /// `rules` are for a game with no `Rules` tag.
    pub fn play(mut self, rules: Rules) -> Result<Record, RecordError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let mut line = std::mem::take(&mut self.sketch).play(self.start(rules)?, 0)?;
        self.conclude(&mut line.game)?;
        Ok(Record { tags: self.tags, line })
    }

    /// A known tag's line and value, unless it is blank or a question mark.
    fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let (line, at) = self.known[KNOWN_TAGS.iter().position(|&it| it == name)?]?;
        Some((line, self.tags[at].1.trim())).filter(|(_, it)| !matches!(*it, "" | "?"))
    }

    fn start(&self, mut rules: Rules) -> Result<Position, RecordError> {
        if let Some((line, text)) = self.tag("Rules") {
            rules = text.parse().map_err(|cause| RecordError { line, fault: Fault::Rules(cause) })?;
        }
        self.tag("Position").map_or(Ok(Position::start(rules, Side::South)), |(line, text)| {
            let text: String = text.chars().map(|it| if DASHES.contains(&it) { '-' } else { it }).collect();
            Position::parse(&text, rules).map_err(|cause| RecordError { line, fault: Fault::Position(cause) })
        })
    }

    /// The result that the record gives. A star claims nothing.
    fn given_result(&self) -> Result<Option<(usize, Outcome)>, RecordError> {
        let tag = match self.tag("Result") {
            Some((line, text)) => {
                let outcome = result::read(text)
                    .ok_or_else(|| RecordError { line, fault: Fault::Result(excerpt(text)) })?;
                outcome.map(|it| (line, it))
            }
            None => None,
        };
        match (tag, self.result) {
            (Some((_, one)), Some((line, Some(other)))) if one != other => Err(RecordError {
                line,
                fault: Fault::TwoResults([one, other].map(|it| result::write(Some(it)))),
            }),
            (_, Some((line, Some(outcome)))) => Ok(Some((line, outcome))),
            _ => Ok(tag),
        }
    }

    /// A result that the last position does not show is declared, for the reason in `Termination`.
    fn conclude(&self, game: &mut Game) -> Result<(), RecordError> {
        if let Some((line, outcome)) = self.given_result()?
            && !game.declare(Ending::declared(outcome, self.tag("Termination").map_or("", |(_, word)| word)))
        {
            let fault = Fault::Contradiction { given: result::write(Some(outcome)), reached: game.result() };
            return Err(RecordError { line, fault });
        }
        let Some((line, found)) = self.tag("Termination") else { return Ok(()) };
        let unfit = |word: &str, fits: bool| found.eq_ignore_ascii_case(word) && !fits;
        if unfit(RESIGNATION, matches!(game.outcome(), Some(Outcome::Win(_))))
            || unfit(AGREEMENT, game.outcome() == Some(Outcome::Draw))
        {
            return Err(RecordError {
                line,
                fault: Fault::Termination { found: excerpt(found), given: game.result() },
            });
        }
        Ok(())
    }
}
