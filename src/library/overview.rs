//! Questions about all the stored games: how the player stands against each level, and which are with friends.

use super::{GameItem, Loaded, Storage};
use crate::engine::Level;
use crate::game::Player;
use crate::rules::Outcome;
use crate::saved::{BoardOutline, Outline};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Rung {
    pub wins: usize,
    pub losses: usize,
}

/// From level 1 on. A game that was played from a start counts once, by its first ending.
pub fn ladder(storage: &impl Storage) -> Vec<Rung> {
    let mut rungs = vec![Rung::default(); Level::STRONGEST.number().into()];
    let index = |level: Level| usize::from(level.number()) - 1;
    // Several boards that went two ways, as in two tabs, are stored twice with the games that had ended by then.
    let mut seen = Vec::new();

    for (_, item) in storage.game_items() {
        for (place, board) in outlined_boards(&item).into_iter().enumerate() {
            let Some(Outcome::Win(winner)) = board.counted_outcome else { continue };
            if let Some(hash) = board.ending_hash {
                if seen.contains(&(place, hash)) {
                    continue;
                }
                seen.push((place, hash));
            }

            match (board.players[winner], board.players[winner.opponent()]) {
                _ if !board.is_from_start => {}
                (Player::Person, Player::Computer(level)) => rungs[index(level)].wins += 1,
                (Player::Computer(level), Player::Person) => rungs[index(level)].losses += 1,
                _ => {}
            }
        }
    }
    rungs
}

/// The games with a friend that both devices call by this name.
pub fn by_name(name: &str, storage: &impl Storage) -> Vec<Loaded> {
    load_where(storage, |item| item.id.as_deref() == Some(name))
}

/// The unfinished games with a friend far away that are not live.
pub fn games_by_link(storage: &impl Storage) -> Vec<Loaded> {
    load_where(storage, |item| item.id.is_some() && !item.over && !has_relays(item))
}

/// The games that can still hear from their relays, in no order. Those that ended before `since` are left out.
pub fn live_games(storage: &impl Storage, since: i64) -> Vec<Loaded> {
    let is_recent = |item: &GameItem| !item.over || item.changed >= since as f64;
    let mut games = load_where(storage, |item| item.id.is_some() && is_recent(item) && has_relays(item));
    games.retain(|stored| stored.game.live().is_some());
    games
}

fn has_relays(item: &GameItem) -> bool {
    matches!(outlined_boards(item).as_slice(), [board] if board.has_relays)
}

/// Plays through only the games whose items pass the test.
fn load_where(storage: &impl Storage, is_wanted: impl Fn(&GameItem) -> bool) -> Vec<Loaded> {
    let wanted = storage.game_items().filter(|(_, item)| is_wanted(item));
    wanted.filter_map(|(key, _)| storage.load(&key).found()).collect()
}

fn outlined_boards(item: &GameItem) -> Vec<BoardOutline> {
    Outline::read(&item.text).map_or(Vec::new(), |outline| outline.boards)
}
