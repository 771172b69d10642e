//! A patch of red earth, swept flat, with a line scratched between the halves.

use super::brush::Brush;
use super::grain::noise;
use crate::scene::{Layout, Point, scatter};
use wasm_bindgen::JsValue;

/// The soil is a small image, stretched. Grit drawn over it keeps it crisp.
const SIDE: u32 = 144;
const GRIT: u32 = 700;

pub fn paint(brush: &Brush, layout: &Layout) -> Result<(), JsValue> {
    let (board, corner) = (layout.board(), layout.radius * 0.9);
    let soil: Vec<u8> = (0..SIDE * SIDE).flat_map(soil).collect();
    let soil = Brush::from_pixels(&soil, SIDE, SIDE)?;
    brush.rounded(board.moved(0.0, 3.0), corner).fill("#5a2412");
    brush.apart(|| {
        brush.rounded(board, corner).clip();
        brush.stamp(&soil, board);
        brush.stroke("#f0b08838", 4.0);
    });

    let inside = board.grown(-layout.radius * 0.2);
    for grain in 0..GRIT {
        let at = Point::new(
            inside.x + scatter(grain, 1) * inside.width,
            inside.y + scatter(grain, 2) * inside.height,
        );
        let size = layout.radius * (0.012 + 0.04 * scatter(grain, 3).powi(4));
        brush.circle(at, size).fill(if grain % 2 == 0 { "#3a120660" } else { "#f0b08858" });
    }
    for (shift, colour) in [(0.45, "#f0b08860"), (0.0, "#3a1206b0")] {
        let point = |step: u32| {
            layout.band(f64::from(step) / 20.0 - 1.0, noise(f64::from(step) * 0.4, 3.0) - 0.5 + shift)
        };
        brush.line(&(0..=40).map(point).collect::<Vec<_>>()).stroke(colour, layout.radius * 0.09);
    }
    Ok(())
}

fn soil(index: u32) -> [u8; 4] {
    let [x, y] = [index % SIDE, index / SIDE].map(|at| (f64::from(at) + 0.5) / f64::from(SIDE));
    let shade = 0.45 * noise(x * 5.0, y * 5.0) + 0.3 * noise(x * 23.0, y * 23.0) + 0.25 * scatter(index, 0);
    let tint = |pale: f64, dark: f64| (pale + (dark - pale) * shade) as u8;
    [tint(172.0, 118.0), tint(82.0, 46.0), tint(48.0, 26.0), 255]
}
