//! What the stored games say together: how the player stands against each level, where a move is awaited, and which are live.

use super::{Storage, StoredGame, format};
use crate::modes::{Device, Mode, Report};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Rung {
    pub wins: usize,
    pub losses: usize,
}

/// From level 1 on.
pub fn ladder(storage: &impl Storage) -> Vec<Rung> {
    let mut rungs = vec![Rung::default(); 8];
    for item in storage.keys().iter().filter_map(|key| storage.game(key).found()) {
        for (level, is_win) in format::decided_against_computer(&item.text) {
            let rung = &mut rungs[usize::from(level.number()) - 1];
            *if is_win { &mut rung.wins } else { &mut rung.losses } += 1;
        }
    }
    rungs
}

/// The game with a friend that has last come to the player's move, other than the one under this key.
pub fn awaiting_move(storage: &impl Storage, except: &str) -> Option<(String, Mode)> {
    let open = |key: String| {
        storage.game(&key).found().filter(|it| it.id.is_some() && !it.over && key != except)?;
        let (item, games) = storage.load(&key)?;
        games.game()?.awaits_person().then_some((item.changed as u64, key, games))
    };
    storage.keys().into_iter().filter_map(open).max_by_key(|it| it.0).map(|(_, key, games)| (key, games))
}

/// The stored games that can still hear from their relays, in no order.
pub fn live_games(storage: &impl Storage) -> Vec<(String, StoredGame, Mode)> {
    let live = |key: String| {
        storage.game(&key).found().filter(|it| it.id.is_some() && it.text.contains("&host="))?;
        let (item, games) = storage.load(&key)?;
        games.live().is_some().then_some((key, item, games))
    };
    storage.keys().into_iter().filter_map(live).collect()
}

/// Tells a stored live game, which is not on the board, what its relays say.
pub fn hear(key: &str, report: &Report, storage: &mut impl Storage, device: &Device) {
    let Some((item, mut games)) = storage.load(key) else { return };
    let before = format::substance(&games);
    games.single_mut().map(|game| game.hear(report, device));
    if games.live().is_some_and(|it| it.seat().is_none()) {
        storage.remove(key);
    } else if format::write(&games) != item.text {
        storage.put(
            key,
            &games,
            if format::substance(&games) == before { item.changed } else { device.clock.millis },
        );
    }
}
