//! The JavaScript API, and the canvas painter behind the page.

mod api;
mod arguments;
mod engine;
mod events;
mod import;
mod paint;
mod table;

pub use api::{Game, perft};
pub use table::Table;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Plain objects and arrays, with `undefined` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps with odd keys and 64-bit numbers can fail, and nothing here has either.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}
