//! What the players are called on the page.

use crate::engine::Level;
use crate::message::{Message, Value};
use crate::modes::{Mode, Player, SingleGame};
use crate::rules::{Side, excerpt};

const LEVEL_NAMES: [&str; 8] =
    ["level.1", "level.2", "level.3", "level.4", "level.5", "level.6", "level.7", "level.8"];

/// South's and North's.
pub struct Names([Value; 2]);

impl Names {
    pub fn of(mode: &Mode) -> Names {
        match (mode, mode.game()) {
            (_, Some(game)) => Names::of_game(game),
            (Mode::Lessons(_) | Mode::Puzzles(_), _) => {
                Names([Message::new("player.you").into(), Side::North.into()])
            }
            _ => Names(Side::BOTH.map(Value::from)),
        }
    }

    /// "You", a level's name or a player's own, unless that would not tell the two apart.
    pub fn of_game(game: &SingleGame) -> Names {
        let player = |side| (game.opponent().player(side), game.play().record().name(side));
        Names(Side::BOTH.map(|side| match player(side) {
            own if own == player(side.opponent()) => side.into(),
            (Player::Computer(level), _) => Names::of_level(level).into(),
            _ if game.opponent().lone_person() == Some(side) => Message::new("player.you").into(),
            (Player::Friend, "") if game.opponent().lone_person().is_some() => {
                Message::new("player.friend").into()
            }
            (_, "") => side.into(),
            (_, name) => excerpt(name).into(),
        }))
    }

    pub fn of_level(level: Level) -> Message {
        Message::new(LEVEL_NAMES[usize::from(level.number()) - 1])
    }

    pub fn of_side(&self, side: Side) -> Value {
        self.0[side as usize].clone()
    }

    /// Calls each side in the message by its player's name.
    pub fn put_into(&self, message: &mut Message) {
        for (_, value) in &mut message.values {
            if let Some(side) = Side::BOTH.into_iter().find(|&side| *value == side.into()) {
                *value = self.of_side(side);
            }
        }
    }

    pub fn naming(&self, mut message: Message) -> Message {
        self.put_into(&mut message);
        message
    }
}
