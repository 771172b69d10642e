//! The JavaScript API, and the canvas painter behind the page.

#[cfg(not(feature = "site"))]
mod api;
mod import;
mod paint;
mod table;
mod worker;

#[cfg(not(feature = "site"))]
pub use api::{Game, perft};
pub use table::Table;

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The greatest whole number that JavaScript holds exactly.
const GREATEST_SEED: u64 = (1 << 53) - 1;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Plain objects and arrays, with `undefined` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps with odd keys and 64-bit numbers can fail, and nothing here has either.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

fn random_seed() -> u64 {
    (js_sys::Math::random() * GREATEST_SEED as f64) as u64
}
