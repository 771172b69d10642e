//! A game in the fragment of an address: `rules=kubuguza&position=…&moves=d2.e3&seat=n`.

use super::game::Game;
use super::percent;
use crate::engine::Level;
use crate::rules::{MoveError, Position, PositionError, Rules, RulesError, Side, excerpt};
use std::fmt;

/// In characters.
pub(crate) const LONGEST_LINK: usize = 1_000_000;
pub(crate) const MOST_TURNS: usize = 20_000;

const KEYS: [&str; 5] = ["rules", "position", "moves", "seat", "level"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    /// The seat of whoever opens it.
    pub seat: Side,
    /// The computer's, if it takes the other seat.
    pub level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    TooManyTurns,
    Rules(RulesError),
    Position(PositionError),
    Seat(String),
    Level(String),
    /// `turn` counts from 1.
    Move {
        turn: usize,
        cause: MoveError,
    },
}

impl Link {
    /// Reads a fragment, with or without its `#`. `None` if it has no game in it.
    pub fn read(fragment: &str) -> Result<Option<Link>, LinkError> {
        if fragment.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let values = values(fragment);
        if values.iter().all(Option::is_none) {
            return Ok(None);
        }
        let [rules, position, moves, seat, level] = values;
        let rules = rules.map_or(Ok(Rules::default()), |text| text.parse()).map_err(LinkError::Rules)?;
        let start = match position {
            Some(text) => Position::parse(&text, rules).map_err(LinkError::Position)?,
            None => Position::start(rules, Side::South),
        };
        let seat = match seat {
            Some(text) => Side::from_letter(text.trim()).ok_or_else(|| LinkError::Seat(excerpt(&text)))?,
            None => Side::South,
        };
        let level = level.map(|text| {
            text.trim().parse().ok().and_then(Level::new).ok_or_else(|| LinkError::Level(excerpt(&text)))
        });
        Ok(Some(Link { level: level.transpose()?, game: replay(start, &moves.unwrap_or_default())?, seat }))
    }
}

/// The value of each of [`KEYS`]. An empty one counts as absent, and of a repeated key the last counts.
fn values(fragment: &str) -> [Option<String>; KEYS.len()] {
    let mut values = [const { None }; KEYS.len()];
    for (key, value) in fragment.trim_start_matches('#').split('&').filter_map(|pair| pair.split_once('=')) {
        let key = percent::decode(key);
        if let Some(index) = KEYS.iter().position(|known| key.trim().eq_ignore_ascii_case(known)) {
            values[index] = Some(percent::decode(value)).filter(|value| !value.trim().is_empty());
        }
    }
    values
}

fn replay(start: Position, moves: &str) -> Result<Game, LinkError> {
    let moves = moves.split('.').filter(|text| !text.trim().is_empty());
    if moves.clone().count() > MOST_TURNS {
        return Err(LinkError::TooManyTurns);
    }
    let mut game = Game::new(start);
    for (turn, text) in (1..).zip(moves) {
        game.play(text).map_err(|cause| LinkError::Move { turn, cause })?;
    }
    Ok(game)
}

/// The fragment without its `#`. Defaults are left out, so long as something is left to show that it is a game.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (start, rules) = (self.game.start(), self.game.start().rules());
        let mut values = [
            (rules != Rules::default()).then(|| rules.to_string()),
            (*start != Position::start(rules, Side::South)).then(|| start.to_string()),
            (self.game.turns_played() > 0).then(|| self.game.dotted_moves()),
            (self.seat != Side::South).then(|| self.seat.letter().to_owned()),
            self.level.map(|level| level.number().to_string()),
        ];
        if values.iter().all(Option::is_none) {
            values[0] = Some(rules.to_string());
        }
        let mut separator = "";
        for (key, value) in KEYS.iter().zip(values) {
            if let Some(value) = value {
                write!(f, "{separator}{key}={}", percent::encode(&value))?;
                separator = "&";
            }
        }
        Ok(())
    }
}
