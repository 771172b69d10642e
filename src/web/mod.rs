//! What JavaScript can call. Each of the features `api`, `page`, `worker` and `club` is built as a wasm file of its own.
#![cfg(any(feature = "api", feature = "page", feature = "worker", feature = "club"))]

#[cfg(feature = "api")]
mod api;
#[cfg(feature = "club")]
mod club;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "page")]
mod paint;
#[cfg(feature = "typed")]
mod storage;
#[cfg(feature = "worker")]
mod worker;

#[cfg(feature = "api")]
pub use api::{Game, perft};
#[cfg(feature = "page")]
pub use page::{Canvas, Table};

use wasm_bindgen::prelude::*;

/// The greatest whole number that JavaScript holds exactly.
const GREATEST_SEED: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds. Unlike the date, it never jumps. A page, a worker and Node all have it.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Plain objects and arrays, with `undefined` for `None`.
fn to_js(value: &impl serde::Serialize) -> JsValue {
    // Only maps with odd keys and 64-bit numbers can fail, and nothing here has either.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// A value that is not of its type throws.
#[cfg(feature = "typed")]
fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

fn random_seed() -> u64 {
    (js_sys::Math::random() * GREATEST_SEED as f64) as u64
}
