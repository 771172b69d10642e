//! What `club.html` calls. Internal: it may change in any release. Each `now` is in seconds since 1970.

use super::storage::Items;
use super::{from_js, random_seed, to_js};
use crate::club::phones::Hall;
use crate::club::{self, Desk, Entrant, Tournament, view};
use crate::game::{DeviceTime, Now, Sight};
use crate::live::KIND;
use wasm_bindgen::prelude::*;

/// The organiser's page.
#[wasm_bindgen]
pub struct Club(Desk<Items>);

#[wasm_bindgen]
impl Club {
    #[wasm_bindgen(constructor)]
    pub fn new(items: Items) -> Club {
        Club(Desk::new(items, random_seed()))
    }

    /// The Nostr kind of its events.
    pub fn kind() -> u16 {
        KIND
    }

    /// In bytes, of any file that it is given.
    pub fn limit() -> usize {
        club::LARGEST_FILE
    }

    #[wasm_bindgen(js_name = readList, unchecked_return_type = "Listing")]
    pub fn read_list(text: &str) -> JsValue {
        to_js(&club::read_list(text))
    }

    #[wasm_bindgen(js_name = readColumns, unchecked_return_type = "Names")]
    pub fn read_columns(text: &str, columns: &[usize]) -> JsValue {
        to_js(&club::read_columns(text, columns))
    }

    #[wasm_bindgen(unchecked_return_type = "Form")]
    pub fn form(&self) -> JsValue {
        to_js(&self.0.form())
    }

    /// Keeps the form, and says what it comes to.
    #[wasm_bindgen(unchecked_return_type = "FormView")]
    pub fn fill(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Form")] form: JsValue,
    ) -> Result<JsValue, JsValue> {
        let form = from_js(form)?;
        let view = view::form(&form, self.0.home_rules());
        if form.players.len() <= club::LARGEST_LIST {
            self.0.keep_form(form);
        }
        Ok(to_js(&view))
    }

    /// Gives any refusal.
    #[wasm_bindgen(unchecked_return_type = "Message | undefined")]
    pub fn create(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Form")] form: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Request")] first: JsValue,
        now: u32,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.create(&from_js(form)?, from_js(first)?, now).err()))
    }

    /// Gives any refusal.
    #[wasm_bindgen(unchecked_return_type = "Message | undefined")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
        now: u32,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.send(from_js(request)?, now).err()))
    }

    #[wasm_bindgen(unchecked_return_type = "{ Ok: Message | undefined } | { Err: Message }")]
    pub fn import(&mut self, text: &str) -> JsValue {
        to_js(&self.0.import(text))
    }

    pub fn open(&mut self, id: &str) {
        self.0.open(id);
    }

    pub fn delete(&mut self) {
        self.0.delete();
    }

    pub fn restore(&mut self) {
        self.0.restore();
    }

    pub fn refresh(&mut self) {
        self.0.refresh();
    }

    pub fn follow(&mut self) {
        self.0.follow();
    }

    #[wasm_bindgen(js_name = canRestore)]
    pub fn can_restore(&self) -> bool {
        self.0.can_restore()
    }

    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.0.warnings())
    }

    #[wasm_bindgen(unchecked_return_type = "ShelfView")]
    pub fn shelf(&mut self) -> JsValue {
        let (all, unreadable) = self.0.shelf();
        to_js(&view::shelf(&all, unreadable))
    }

    /// Nothing while the form is shown.
    #[wasm_bindgen(unchecked_return_type = "ClubView | undefined")]
    pub fn view(&self, round: usize) -> JsValue {
        to_js(&self.0.tournament().map(|open| view::club(open, self.0.referee(), round)))
    }

    #[wasm_bindgen(unchecked_return_type = "PlayerDetails | undefined")]
    pub fn player(&self, player: usize) -> JsValue {
        to_js(&self.0.tournament().and_then(|open| view::player(open.state(), player)))
    }

    #[wasm_bindgen(js_name = tableChoices, unchecked_return_type = "TableChoices | undefined")]
    pub fn table_choices(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableId")] id: JsValue,
    ) -> Result<JsValue, JsValue> {
        let id = from_js(id)?;
        Ok(to_js(&self.0.tournament().and_then(|open| view::table_choices(open.state(), id))))
    }

    /// The fragment of a link to the live game at a table.
    #[wasm_bindgen(js_name = followedGame)]
    pub fn followed_game(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableId")] id: JsValue,
    ) -> Result<Option<String>, JsValue> {
        Ok(view::followed_game(self.0.referee(), from_js(id)?))
    }

    pub fn file(&self) -> String {
        self.0.tournament().map(Tournament::text).unwrap_or_default()
    }

    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] headings: JsValue,
    ) -> Result<String, JsValue> {
        let headings = from_js(headings)?;
        Ok(self.0.tournament().map(|open| view::csv(open.state(), &headings)).unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "Connection[]")]
    pub fn connections(&self, now: u32) -> JsValue {
        to_js(&self.0.tournament().map(|open| self.0.referee().connections(open, now)).unwrap_or_default())
    }

    pub fn hear(
        &mut self,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "Incoming")] event: JsValue,
        now: u32,
    ) -> Result<(), JsValue> {
        self.0.hear(id, from_js(event)?, now);
        Ok(())
    }
}

/// A player's page.
#[wasm_bindgen]
pub struct Phone(Entrant<Items>);

#[wasm_bindgen]
impl Phone {
    #[wasm_bindgen(js_name = isLink)]
    pub fn is_link(fragment: &str) -> bool {
        Hall::is_link(fragment)
    }

    /// Nothing if the link is damaged.
    pub fn open(items: Items, fragment: &str) -> Option<Phone> {
        Entrant::new(items, fragment).map(Phone)
    }

    #[wasm_bindgen(unchecked_return_type = "EntrantView")]
    pub fn view(&self) -> JsValue {
        to_js(&view::entrant(&self.0))
    }

    /// Gives any refusal.
    #[wasm_bindgen(unchecked_return_type = "Message | undefined")]
    pub fn join(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "Keys")] keys: JsValue,
        now: u32,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.join(name, from_js(keys)?, now).err()))
    }

    #[wasm_bindgen(unchecked_return_type = "Connection[]")]
    pub fn connections(&self) -> JsValue {
        to_js(&Vec::from_iter(self.0.connection()))
    }

    pub fn hear(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Incoming")] event: JsValue,
    ) -> Result<(), JsValue> {
        self.0.hear(from_js(event)?);
        Ok(())
    }

    /// The fragment that opens the player's live games in the game's page. `date` is as in a record: `2026.12.25`.
    #[wasm_bindgen(unchecked_return_type = "{ Ok: string } | { Err: Message }")]
    pub fn play(&mut self, now: u32, date: String) -> JsValue {
        let mut time = Now::default();
        time.read(
            DeviceTime { time_of_day: 1000 * i64::from(now), date, ..DeviceTime::default() },
            Sight::Board,
        );
        to_js(&self.0.play(&time))
    }
}
