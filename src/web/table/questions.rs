//! What the page can learn from a table.

use super::Table;
use crate::record::Link;
use crate::rules::Rules;
use crate::session::{Saved, Sharing};
use crate::web::to_js;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Table {
    pub fn view(&self) -> JsValue {
        to_js(&self.stage.view())
    }

    /// Each option's name, its value under these rules, and both its values.
    pub fn options(rules: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&rules.parse::<Rules>()?.options().collect::<Vec<_>>()))
    }

    /// The link's name for its game and how many of its turns can be played, or `undefined` if it has no game.
    #[wasm_bindgen(unchecked_return_type = "[string, number] | undefined")]
    pub fn inspect(fragment: &str) -> JsValue {
        to_js(&Link::salvage(fragment).ok().flatten().map(|(link, _)| (link.id, link.game.turns_played())))
    }

    pub fn link(
        &self,
        #[wasm_bindgen(unchecked_param_type = "'friend' | 'game' | 'position'")] to: &str,
    ) -> String {
        let sharing = match to {
            "friend" => Sharing::Friend,
            "position" => Sharing::Position,
            _ => Sharing::Game,
        };
        self.stage.session().link(sharing).to_string()
    }

    /// The one that is shown.
    pub fn position(&self) -> String {
        self.stage.session().position().to_string()
    }

    pub fn save(&self) -> String {
        self.stage.room().save().text
    }

    /// Whether one saved game is the other, or a later state of it.
    pub fn includes(one: String, other: String) -> bool {
        let [one, other] = [one, other].map(|text| Saved { key: String::new(), text });
        one.includes(&other)
    }

    pub fn record(&self) -> String {
        self.stage.room().export()
    }

    /// A `Message` to show once, or `undefined`.
    pub fn notice(&mut self) -> JsValue {
        to_js(&self.stage.take_notice())
    }

    /// The record, with a comment after each number of turns that has one in the list.
    pub fn annotated(&self, comments: Vec<String>) -> String {
        let mut record = self.stage.session().export();
        for (turns, text) in comments.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            record.comment(turns, text);
        }
        record.to_string()
    }

    pub fn review(&self) -> JsValue {
        to_js(&self.stage.session().review())
    }

    /// Sentences about a row, given by its number, or about `threats`, or else about the last move.
    #[wasm_bindgen(js_name = readOut)]
    pub fn read_out(&self, topic: &str) -> JsValue {
        let session = self.stage.session();
        to_js(&match topic.parse() {
            Ok(row) => session.read_row(row),
            Err(_) if topic == "threats" => session.read_threats(),
            Err(_) => session.read_last_move(),
        })
    }
}
