//! The public API's arguments arrive as `JsValue`, so that one of the wrong type gets a message instead of
//! corrupting memory.

use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;

pub fn given(value: &JsValue) -> bool {
    !value.is_undefined() && !value.is_null()
}

pub fn string(value: &JsValue, name: &str) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("the {name} must be a string")))
}

pub fn whole_number(value: &JsValue, name: &str, range: RangeInclusive<u64>) -> Result<u64, JsError> {
    let whole = value.as_f64().filter(|&number| number == number as u64 as f64).map(|number| number as u64);
    whole.filter(|number| range.contains(number)).ok_or_else(|| {
        JsError::new(&format!("the {name} must be a whole number from {} to {}", range.start(), range.end()))
    })
}
