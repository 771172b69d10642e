//! A file's games, one at a time, so that the page can breathe between them. Internal.

use super::to_js;
use crate::record::{LARGEST_FILE, Reader, RecordError};
use crate::rules::Rules;
use crate::session::{Message, Session};
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Import(Result<Reader, Option<RecordError>>);

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Import {
        Import(Reader::new(bytes, Rules::default()).map_err(Some))
    }

    /// In bytes.
    pub fn limit() -> usize {
        LARGEST_FILE
    }

    /// The next game as it would be saved, or the `Message` that refuses it, or `undefined` after the last.
    pub fn read(&mut self) -> JsValue {
        let next = match &mut self.0 {
            Ok(reader) => reader.next(),
            Err(error) => error.take().map(Err),
        };
        match next {
            Some(Ok(record)) => Session::import(record).save().text.into(),
            Some(Err(error)) => to_js(&Message::from(error)),
            None => JsValue::UNDEFINED,
        }
    }
}
