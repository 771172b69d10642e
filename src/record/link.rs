//! A game in the fragment of an address: `rules=kubuguza&position=…&moves=d2.e3&seat=n`.

use super::ending::Ending;
use super::error::LinkError;
use super::fields::Fields;
use super::game::{Game, MOST_TURNS};
use super::result;
use super::series::Series;
use crate::rules::{BySide, Position, Rules, Side, excerpt};
use std::fmt;

/// The longest link, in characters.
pub(crate) const LONGEST_LINK: usize = 1_000_000;
/// The longest name of a player or a game, in characters. The rest is cut off.
pub(crate) const LONGEST_NAME: usize = 100;

const LEVELS: std::ops::RangeInclusive<u8> = 1..=8;

/// Any of these keys makes a fragment a game.
const KEYS: [&str; 11] =
    ["rules", "arrange", "position", "moves", "seat", "level", "game", "result", "series", "live", "watch"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    /// The seat of whoever opens it.
    pub seat: Side,
    /// The computer's level, if it takes the other seat.
    pub level: Option<u8>,
    /// The name of a game by link. Empty for any other.
    pub id: String,
    /// The players' names, which may be empty.
    pub names: BySide<String>,
    /// The player who offers a draw.
    pub offer: Option<Side>,
    /// How often an offer has been made, withdrawn or declined. Of two links, the one with more has the later word.
    pub offer_changes: usize,
    pub series: Option<Series>,
    /// Whether it says how many turns it has, so that it shows if it is cut short.
    pub counted: bool,
}

impl Link {
    /// Reads a fragment, with or without its `#`. `None` if it has no game in it.
    pub fn read(fragment: &str) -> Result<Option<Link>, LinkError> {
        match Link::salvage(fragment)? {
            Some((_, Some(damage))) => Err(damage),
            Some((link, None)) => Ok(Some(link)),
            None => Ok(None),
        }
    }

    /// As much of the game as can be read, and where it breaks if it does.
    pub fn salvage(fragment: &str) -> Result<Option<(Link, Option<LinkError>)>, LinkError> {
        if fragment.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let fields = Fields::read(fragment);
        if !KEYS.iter().any(|key| fields.has(key)) {
            return Ok(None);
        }

        let mut link = Link {
            game: Game::new(read_start(&fields)?),
            seat: read_seat(&fields)?,
            level: read_level(&fields)?,
            id: read_name(&fields, "game"),
            names: BySide { south: read_name(&fields, "south"), north: read_name(&fields, "north") },
            offer: fields.get("offer").and_then(Side::from_letter),
            offer_changes: fields.number("offers").unwrap_or(0),
            series: Series::read(&fields)?,
            counted: fields.has("turns"),
        };

        let damage = replay(&mut link.game, &fields).err();
        if damage == Some(LinkError::TooManyTurns) {
            return Err(LinkError::TooManyTurns);
        }
        link.game.set_to_arrange(fields.number("arrange").unwrap_or(0));
        Ok(Some((link, damage)))
    }

    /// Whether it is for a friend and gives them nothing to play or to see, as when it ends before its `turns`.
    /// Invitations of version 1 could be so too.
    pub(crate) fn seems_cut_short(&self) -> bool {
        let is_empty = self.game.turns_played() == 0 && self.game.ending().is_none() && self.offer.is_none();
        let may_lack_more = self.game.start().mover() != self.seat || self.game.is_arranging();
        !self.id.is_empty() && !self.counted && is_empty && may_lack_more
    }
}

/// Only the screen that joins a live game can open such a link.
pub(crate) fn is_live_link(fragment: &str) -> bool {
    let fields = Fields::read(fragment);
    fields.has("live") || fields.has("watch")
}

fn read_start(fields: &Fields) -> Result<Position, LinkError> {
    let rules = match fields.get("rules") {
        Some(text) => text.parse().map_err(LinkError::Rules)?,
        None => Rules::default(),
    };
    match fields.get("position") {
        Some(text) => Position::parse(text, rules).map_err(LinkError::Position),
        None => Ok(Position::start(rules, Side::South)),
    }
}

fn read_seat(fields: &Fields) -> Result<Side, LinkError> {
    let Some(text) = fields.get("seat") else { return Ok(Side::South) };
    Side::from_letter(text).ok_or_else(|| LinkError::Seat(excerpt(text)))
}

fn read_level(fields: &Fields) -> Result<Option<u8>, LinkError> {
    let Some(text) = fields.get("level") else { return Ok(None) };
    match text.parse() {
        Ok(level) if LEVELS.contains(&level) => Ok(Some(level)),
        _ => Err(LinkError::Level(excerpt(text))),
    }
}

fn read_name(fields: &Fields, key: &str) -> String {
    fields.get(key).unwrap_or("").chars().take(LONGEST_NAME).collect()
}

/// Plays the link's moves and declares its result. On an error the game keeps the moves that came before.
fn replay(game: &mut Game, fields: &Fields) -> Result<(), LinkError> {
    let moves = fields.get("moves").unwrap_or("").split('.').filter(|text| !text.trim().is_empty());
    if moves.clone().count() > MOST_TURNS {
        return Err(LinkError::TooManyTurns);
    }
    for (turn, text) in (1..).zip(moves) {
        game.play(text).map_err(|cause| LinkError::Move { turn, cause })?;
    }
    if fields.number("turns").is_some_and(|turns| turns > game.turns_played()) {
        return Err(LinkError::CutShort(game.turns_played()));
    }

    let Some(text) = fields.get("result") else { return Ok(()) };
    let fits = match result::read(text) {
        Some(Some(outcome)) => {
            game.declare(Ending::declared(outcome, fields.get("termination").unwrap_or("")))
        }
        // A star claims nothing.
        Some(None) => true,
        None => false,
    };
    if fits { Ok(()) } else { Err(LinkError::Result(excerpt(text))) }
}

/// The fragment without its `#`. Defaults are left out, so long as something is left to show that it is a game.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = &self.game;
        let start = game.start();
        let is_by_link = !self.id.is_empty();
        let mut fields = Fields::default();

        // In a game by link the moves come last, so that one that is cut short loses nothing else.
        if is_by_link {
            fields.put("game", &self.id);
            fields.put("seat", self.seat.letter());
        }
        fields.put("south", &self.names.south);
        fields.put("north", &self.names.north);

        let is_bare =
            *game == Game::default() && !is_by_link && self.seat == Side::South && self.level.is_none();
        if start.rules() != Rules::default() || is_bare {
            fields.put("rules", &start.rules().to_string());
        }
        fields.put_number("arrange", game.to_arrange());
        if *start != Position::start(start.rules(), Side::South) {
            fields.put("position", &start.to_string());
        }

        if let Some(series) = self.series {
            series.write(&mut fields);
        }
        if let Some(side) = self.offer {
            fields.put("offer", side.letter());
        }
        fields.put_number("offers", self.offer_changes);
        if let Some(ending) = game.declared() {
            fields.put("result", game.result());
            let assumed = Ending::declared(ending.outcome, "");
            if ending != assumed {
                fields.put("termination", ending.termination());
            }
        }

        if self.counted {
            fields.put("turns", &game.turns_played().to_string());
        }
        fields.put("moves", &game.dotted_moves(game.turns_played()));

        if !is_by_link && self.seat != Side::South {
            fields.put("seat", self.seat.letter());
        }
        if let Some(level) = self.level {
            fields.put_number("level", level.into());
        }
        fields.fmt(f)
    }
}
