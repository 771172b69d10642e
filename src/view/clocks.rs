//! The clocks, for the page to count down by itself.

use crate::modes::{Device, Mode};
use serde::Serialize;

/// All times are in milliseconds from now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClocksView {
    /// The near player's time and the far one's.
    pub left: Vec<f64>,
    /// Which of the two runs, and after how long.
    pub running: Option<(usize, f64)>,
    /// When the page must tick, since a time has run out or the game can be claimed.
    pub alarm: Option<f64>,
}

pub fn clocks(mode: &Mode, device: &Device) -> Option<ClocksView> {
    let (game, now) = (mode.game()?, device.clock.millis);
    let (clocks, sides) = (game.clocks()?, [game.near(), game.near().opponent()]);
    let left = sides.map(|side| clocks.left(game.play().game(), side, now));
    let running =
        clocks.running().map(|(side, since)| (usize::from(side != game.near()), (since - now).max(0.0)));
    let alarm = running
        .map(|(index, delay)| delay + game.until_claim(now).unwrap_or(left[index]))
        .filter(|&it| it > 0.0);
    Some(ClocksView { left: left.to_vec(), running, alarm })
}
