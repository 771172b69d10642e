//! A grey, glossy seed with its shadow.

use super::brush::Brush;
use crate::scene::{LOOKS, Point};
use wasm_bindgen::JsValue;

/// How far a seed's stamp reaches, in seed radii.
pub const REACH: f64 = 1.6;

/// The lit side, the body and the shaded side.
const TONES: [[&str; 3]; LOOKS] = [
    ["#e9ebe6", "#aeb3b0", "#565b5c"],
    ["#dde2e0", "#9aa3a4", "#495154"],
    ["#ecebe0", "#b5b4a6", "#5f5e54"],
    ["#d8dee0", "#929ba1", "#434a52"],
    ["#e3e6dc", "#a3aa9e", "#50574e"],
    ["#f0f0ea", "#bcbfba", "#636766"],
];

pub fn stamp(look: usize, radius: f64, ratio: f64) -> Result<Brush, JsValue> {
    let brush = Brush::centred(REACH, radius * ratio)?;
    let (centre, shadow, shine) = (Point::default(), Point::new(0.2, 0.28), Point::new(-0.34, -0.4));
    let [lit, body, shaded] = TONES[look];
    brush.circle(shadow, 1.3).fill_radial(
        (shadow, 0.65),
        (shadow, 1.3),
        &[(0.0, "#0c0400a0"), (1.0, "#0c040000")],
    );
    brush.oval(centre, Point::new(1.04, 0.94), look as f64 * 1.1).fill_radial(
        (shine, 0.05),
        (Point::new(-0.1, -0.12), 1.18),
        &[(0.0, lit), (0.48, body), (1.0, shaded)],
    );
    brush.oval(shine, Point::new(0.26, 0.16), -0.7).fill("#ffffffd8");
    Ok(brush)
}
