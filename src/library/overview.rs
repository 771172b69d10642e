//! What the stored games say together: how the player stands against each level, and where a move is awaited.

use super::{Storage, format};
use crate::modes::Mode;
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
