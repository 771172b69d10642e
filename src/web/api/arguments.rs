//! The public API's arguments arrive as `JsValue`, so that one of the wrong type gets a message instead of
//! corrupting memory.

use js_sys::{Object, Reflect};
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

pub fn milliseconds(value: &JsValue) -> Result<f64, JsError> {
    let time = value.as_f64().filter(|time| (0.0..f64::INFINITY).contains(time));
    time.ok_or_else(|| JsError::new("the time must be a number of milliseconds"))
}

/// Calls `take` with the name and the value of each that is given.
pub fn for_each_limit(
    limits: &JsValue,
    take: &mut dyn FnMut(&str, &JsValue) -> Result<(), JsError>,
) -> Result<(), JsError> {
    if !given(limits) {
        return Ok(());
    }
    let limits: &Object =
        Object::try_from(limits).ok_or_else(|| JsError::new("the limits must be an object"))?;
    Object::keys(limits).into_iter().try_for_each(|key| {
        let value = Reflect::get(limits, &key).unwrap_or_default();
        if given(&value) { take(&key.as_string().unwrap_or_default(), &value) } else { Ok(()) }
    })
}
