//! A file's games, one at a time, so that the page can breathe between them.

use super::Table;
use crate::library::{Contents, Import};
use crate::message::Message;
use crate::record::{LARGEST_FILE, Reader};
use crate::web::to_js;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Opened {
    refusal: Option<Message>,
    link: Option<String>,
    other_links: usize,
}

#[wasm_bindgen]
pub struct Importer {
    import: Import,
    reader: Option<Reader>,
}

#[wasm_bindgen]
impl Importer {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &Table) -> Importer {
        Importer { import: Import::new(table.page().storage()), reader: None }
    }

    /// In bytes.
    pub fn limit() -> usize {
        LARGEST_FILE
    }

    /// Gives a link that the text holds, if it holds no records. Otherwise `next` reads those.
    #[wasm_bindgen(unchecked_return_type = "Opened")]
    pub fn open(&mut self, text: &str, is_file: bool) -> JsValue {
        let mut opened = Opened::default();
        self.reader = None;
        match Contents::of(text, is_file) {
            Ok(Contents::Records(reader)) => self.reader = Some(*reader),
            Ok(Contents::Link { fragment, others }) => {
                (opened.link, opened.other_links) = (Some(fragment), others)
            }
            Err(refusal) => opened.refusal = Some(refusal),
        }
        to_js(&opened)
    }

    /// Stores the file's next game, or gives why not. `false` after the last.
    #[wasm_bindgen(unchecked_return_type = "boolean | Message")]
    pub fn next(&mut self, table: &mut Table) -> JsValue {
        let next = self.reader.as_mut().and_then(Reader::next);
        match next.map(|read| read.map(|record| table.page_mut().import(&mut self.import, record))) {
            None => false.into(),
            Some(Ok(Ok(()))) => true.into(),
            Some(Err(error)) => to_js(&Message::from(error)),
            Some(Ok(Err(full))) => {
                self.reader = None;
                to_js(&full)
            }
        }
    }

    #[wasm_bindgen(js_name = passedOver, unchecked_return_type = "Message[]")]
    pub fn passed_over(&self) -> JsValue {
        to_js(&self.reader.as_ref().map_or(Vec::new(), |reader| reader.passed_over().messages()))
    }

    #[wasm_bindgen(unchecked_return_type = "Imported")]
    pub fn done(&self) -> JsValue {
        to_js(self.import.done())
    }
}
