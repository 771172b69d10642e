//! The grain of the wood, as a small image to be stretched along the board.

use super::brush::Brush;
use crate::scene::scatter;
use std::sync::OnceLock;
use wasm_bindgen::JsValue;

/// Grain changes slowly along a plank, so few pixels are needed that way.
const ALONG: u32 = 128;
const ACROSS: u32 = 640;

const PALE: [f64; 3] = [176.0, 112.0, 58.0];
const DARK: [f64; 3] = [108.0, 57.0, 27.0];

pub fn stamp() -> Result<Brush, JsValue> {
    static PIXELS: OnceLock<Vec<u8>> = OnceLock::new();
    Brush::from_pixels(PIXELS.get_or_init(pixels), ALONG, ACROSS)
}

fn pixels() -> Vec<u8> {
    let mut bytes = Vec::with_capacity((ALONG * ACROSS * 4) as usize);
    for index in 0..ALONG * ACROSS {
        let (x, y) =
            (f64::from(index % ALONG) / f64::from(ALONG), f64::from(index / ALONG) / f64::from(ACROSS));
        let figure = noise(x * 2.3, y * 4.0 + 7.0);
        // Fibres and growth rings follow the same slow wave.
        let y = y + figure * 0.085;
        let year = y * 34.0 + noise(x * 5.0 + 20.0, y * 17.0) * 1.1;
        // A ring darkens slowly through the year and ends sharply.
        let season = year.fract();
        let ring = (season * season).min((1.0 - season) * 6.0);
        let fibre = noise(x * 22.0, y * 420.0);
        let shade = 0.06 + 0.26 * ring + 0.3 * fibre + 0.26 * figure;
        bytes
            .extend([0, 1, 2].map(|channel| (PALE[channel] + (DARK[channel] - PALE[channel]) * shade) as u8));
        bytes.push(255);
    }
    bytes
}

/// Smooth noise from 0 to 1, which changes about once a unit.
pub fn noise(x: f64, y: f64) -> f64 {
    let blend = |a: f64, b: f64, share: f64| a + (b - a) * share * share * (3.0 - 2.0 * share);
    let row = |y: u32| blend(scatter(x as u32, y), scatter(x as u32 + 1, y), x.fract());
    blend(row(y as u32), row(y as u32 + 1), y.fract())
}
