//! The score of a series.

use super::balanced::next_balanced;
use super::beginner::Beginner;
use super::error::LinkError;
use super::fields::Fields;
use super::game::Game;
use super::start::Start;
use crate::rules::{BySide, Outcome, Position, Side, excerpt};

pub(crate) const MOST_POINTS: u16 = 9_999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// Each player's points (*igitego*), from the games before this one.
    pub points: BySide<u16>,
    /// The points that win it, or 0 if it has no end.
    pub target: u16,
    /// Whether the players lay out their seeds for every game, even after both have kept a usual row.
    pub arranges: bool,
    pub begins: Beginner,
}

impl Series {
    /// A series that begins with this game.
    pub(crate) fn new(target: u16, begins: Beginner, first: &Game) -> Series {
        Series {
            target: target.min(MOST_POINTS),
            arranges: first.is_arranging(),
            begins,
            ..Series::default()
        }
    }

    pub(crate) fn has_points(self) -> bool {
        self.points != BySide::default()
    }

    /// Reads `series=2-1&to=5`.
    pub(crate) fn read(fields: &Fields) -> Result<Option<Series>, LinkError> {
        let Some(score) = fields.get("series") else { return Ok(None) };
        let points = read_score(score).ok_or_else(|| LinkError::Series(excerpt(score)))?;
        let target = match fields.get("to") {
            Some(text) => read_points(text).ok_or_else(|| LinkError::Series(excerpt(text)))?,
            None => 0,
        };

        let begins = Beginner::read(fields)?;

        let mut series = Series { points, target, arranges: fields.has("arranging"), begins };
        // A game after the deciding one makes the series open-ended.
        if series.winner().is_some() {
            series.target = 0;
        }
        Ok(Some(series))
    }

    pub(crate) fn write(self, fields: &mut Fields) {
        fields.put("series", &format!("{}-{}", self.points.south, self.points.north));
        fields.put_number("to", self.target.into());
        fields.put_number("arranging", self.arranges.into());
        self.begins.write(fields);
    }

    /// The series with this game counted too.
    pub(crate) fn after(mut self, outcome: Option<Outcome>) -> Series {
        if let Some(Outcome::Win(winner)) = outcome {
            self.points[winner] = MOST_POINTS.min(self.of(winner) + 1);
        }
        self
    }

    /// The game that follows `last`, and the series as it stands before that game.
    ///
    /// Players take turns to begin and share the initiative, except after a win in a series. A balanced
    /// opening is followed by another. A series that has been won begins again.
    pub(crate) fn next_game(series: Option<Series>, last: &Game) -> (Game, Option<Series>) {
        let rules = last.start().rules();
        let mut start = Position::start(rules, last.beginner().opponent());

        let mut series = series.map(|series| series.after(last.outcome()));
        if let Some(series) = &mut series {
            if series.winner().is_some() {
                series.points = BySide::default();
            } else if let Some(Outcome::Win(winner)) = last.outcome() {
                start = match series.begins {
                    Beginner::Loser => {
                        Position::start(rules, winner.opponent()).with_initiative(Some(winner))
                    }
                    Beginner::Winner => Position::start(rules, winner),
                    Beginner::Other => start,
                };
            }
        }

        let game = match next_balanced(last.start()) {
            Some(balanced) => Game::new(balanced),
            None => Start::for_next_game(series, last).game(start),
        };
        (game, series)
    }

    pub(crate) fn of(self, side: Side) -> u16 {
        self.points[side]
    }

    pub(crate) fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.target > 0 && self.of(side) >= self.target)
    }
}

fn read_score(text: &str) -> Option<BySide<u16>> {
    let (south, north) = text.split_once('-')?;
    Some(BySide { south: read_points(south)?, north: read_points(north)? })
}

fn read_points(text: &str) -> Option<u16> {
    text.trim().parse().ok().filter(|&points| points <= MOST_POINTS)
}
