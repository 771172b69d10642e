//! The page's items, as the library's storage.

use super::{from_js, to_js};
use crate::library::{Item, Storage};
use crate::saved::Unreadable;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** As `Storage` in src/library/storage.rs. `read` says why an item cannot be read. */
export interface Items {
    names(): string[];
    read(name: string): object | "damaged" | "newer" | undefined;
    write(name: string, fields: object): boolean;
    copy(name: string, from: this): boolean;
    erase(name: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Items")]
    pub type Items;

    #[wasm_bindgen(method, js_name = names)]
    fn js_names(this: &Items) -> Vec<String>;
    #[wasm_bindgen(method, js_name = read)]
    fn js_read(this: &Items, name: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = write)]
    fn js_write(this: &Items, name: &str, fields: JsValue) -> bool;
    #[wasm_bindgen(method, js_name = copy)]
    fn js_copy(this: &Items, name: &str, from: &Items) -> bool;
    #[wasm_bindgen(method, js_name = erase)]
    fn js_erase(this: &Items, name: &str);
}

impl Storage for Items {
    fn names(&self) -> Vec<String> {
        self.js_names()
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Item<T> {
        let value = self.js_read(name);
        if value.is_undefined() {
            Item::Missing
        } else if value == "newer" {
            Item::Unreadable(Unreadable::Newer)
        } else {
            from_js(value).map_or(Item::Unreadable(Unreadable::Damaged), Item::Found)
        }
    }

    fn write(&mut self, name: &str, fields: &impl Serialize) -> bool {
        self.js_write(name, to_js(fields))
    }

    fn copy(&mut self, name: &str, from: &Items) -> bool {
        self.js_copy(name, from)
    }

    fn erase(&mut self, name: &str) {
        self.js_erase(name);
    }
}
