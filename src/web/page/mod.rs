//! What the project's own page calls. Internal: it may change in any release.
//!
//! Its type declarations are generated from the Rust types, and a value that is not of its type throws.

mod canvas;
mod import;
mod storage;
mod table;

pub use canvas::Canvas;
pub use table::Table;

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

#[wasm_bindgen(js_name = setLaterCodeMissing)]
pub fn set_later_code_missing(is_missing: bool) {
    crate::later::IS_MISSING.store(is_missing, std::sync::atomic::Ordering::Relaxed);
}
