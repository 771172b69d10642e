//! The game that follows from another. It is built anew, so nothing of the old one is left in it by mistake.

use super::course::{CHALLENGER, GUIDED_GAME};
use super::device::random_name;
use super::{Device, HomeRules, Mode};
use crate::engine::Level;
use crate::game::{Coaching, Concealment, Counting, Opponent, SingleGame};
use crate::play::{OpeningStyle, Play};
use crate::record::{Game, Series};
use crate::rules::{Position, Rules, Side};
use crate::saved::SavedGame;
use fastrand::Rng;
use serde::Deserialize;

/// A game that follows from the one on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sequel {
    Again,
    /// Again, against the level that the streak suggests.
    Suggested,
    /// From the same start, with a friend in the computer's place.
    WithFriend,
    /// From the earlier turn that is shown.
    PlayOn,
}

/// `None` if this mode has no such sequel now.
pub(super) fn game_after(mode: &Mode, sequel: Sequel, device: &Device) -> Option<SavedGame> {
    if let (Mode::Review(review), Sequel::PlayOn) = (mode, sequel) {
        return Some(play_on(review.game(), review.card()?.turn - 1).into());
    }

    let game = mode.game()?;
    match sequel {
        Sequel::Again => again(mode, device),
        Sequel::Suggested => {
            let mut opponent = next_opponent(game, device);
            if let Opponent::Computer { level, .. } = &mut opponent {
                *level = device.suggestion(game)?;
            }
            Some(next_game(game, opponent, device).into())
        }
        Sequel::WithFriend => {
            let record =
                device.now.dated(Game::arranging(*game.played().start(), game.played().to_arrange()));
            let shared = SingleGame::new(Play::new(record, OpeningStyle::InTurn), Opponent::SameDevice);
            Some(shared.with_near(game.near()).into())
        }
        Sequel::PlayOn => {
            game.play().is_looking_back().then(|| play_on(game, game.play().turns_shown()).into())
        }
    }
}

/// The game that ends the rules, against the easiest computer and with the coach.
pub(super) fn guided_game(device: &Device) -> SingleGame {
    first_game(device.home_rules(), Coaching::Guides, device)
}

/// The game after the lesson on Omweso.
pub(super) fn first_omweso(device: &Device) -> SingleGame {
    first_game(HomeRules::usual(Rules::OMWESO), Coaching::Warns, device)
}

fn first_game(rules: HomeRules, coaching: Coaching, device: &Device) -> SingleGame {
    let coaching = Some(coaching);
    let opponent =
        Opponent::Computer { person: Side::South, level: Level::WEAKEST, coaching, counted: false };
    SingleGame::new(Play::new(device.now.dated(rules.game()), OpeningStyle::InTurn), opponent)
}

/// A short game from a lesson's position, with the coach.
pub(super) fn lesson_game(start: Position, device: &Device) -> SingleGame {
    let coaching = Some(Coaching::Practises);
    let opponent =
        Opponent::Computer { person: Side::South, level: Level::FOR_NEWCOMERS, coaching, counted: true };
    SingleGame::new(Play::new(device.now.dated(Game::new(start)), OpeningStyle::InTurn), opponent)
}

/// The game that ends the course.
pub(super) fn challenge(device: &Device) -> SingleGame {
    let record = device.now.dated(device.home_rules().game());
    SingleGame::new(Play::new(record, OpeningStyle::InTurn), Opponent::computer(Side::South, CHALLENGER))
}

/// Made from the last game's name, so that friends by link who both ask for another game have the same one.
pub(crate) fn next_name(name: &str) -> String {
    let seed = name.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(257).wrapping_add(byte.into()));
    random_name(&mut Rng::with_seed(seed))
}

fn again(mode: &Mode, device: &Device) -> Option<SavedGame> {
    let game = mode.game()?;
    // A live match goes on only by agreement.
    if !mode.games().all(SingleGame::is_over) || game.opponent().is_relayed() {
        return None;
    }
    if let Mode::Game(_) = mode {
        return Some(next_game(game, next_opponent(game, device), device).into());
    }

    let boards = mode.games().map(|game| next_game(game, unrated(same_players(game.opponent())), device));
    Some(SavedGame::new(boards.collect(), 0))
}

fn next_game(last: &SingleGame, opponent: Opponent, device: &Device) -> SingleGame {
    let (game, series) = Series::next_game(last.series(), last.played());
    let record = device.now.dated(game).with_names(&last.record().names());
    let near = opponent.lone_person().unwrap_or(last.near());
    SingleGame::new(Play::new(record, last.play().opening()), opponent)
        .with_near(near)
        .with_series(series)
        .with_concealment(Concealment::new(last.visibility()))
        .with_time_control(last.time_control())
}

/// A side line, which counts in no series, streak or ladder. A friend's moves cannot be taken back, so a side line
/// of a game with a friend far away is played at this device.
fn play_on(game: &SingleGame, turns: usize) -> SingleGame {
    let is_far_away = game.opponent().game_name().is_some();
    let opponent = if is_far_away { Opponent::SameDevice } else { unrated(same_players(game.opponent())) };
    let counting = if opponent.level().is_some() { Counting::SideLine } else { Counting::ByResult };
    SingleGame::new(game.play().cut(turns), opponent)
        .with_counting(counting)
        .with_near(game.near())
        .with_concealment(*game.concealment())
}

/// A lesson's coach leaves once that lesson is done.
fn next_opponent(game: &SingleGame, device: &Device) -> Opponent {
    let is_guide_done = game.opponent().is_guided() && device.progress.has_lesson(GUIDED_GAME);
    let was_practice = game.opponent().coaching() == Some(Coaching::Practises);
    match same_players(game.opponent()) {
        Opponent::Computer { person, level, .. } if is_guide_done || was_practice => {
            Opponent::computer(person, level)
        }
        opponent => opponent,
    }
}

/// The same players, at the start of another game.
fn same_players(opponent: &Opponent) -> Opponent {
    match *opponent {
        Opponent::SameDevice | Opponent::Live { .. } | Opponent::WasLive { .. } => Opponent::SameDevice,
        Opponent::Computer { person, level, coaching, .. } => {
            Opponent::Computer { person, level, coaching, counted: false }
        }
        Opponent::Correspondence { person, ref name, .. } => Opponent::by_link(person, next_name(name)),
        Opponent::TwoComputers { levels, .. } => Opponent::TwoComputers { levels, paused: false },
    }
}

/// Leaves the game out of the streak.
fn unrated(mut opponent: Opponent) -> Opponent {
    if let Opponent::Computer { counted, .. } = &mut opponent {
        *counted = true;
    }
    opponent
}
