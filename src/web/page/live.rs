//! The page's handle on live matches.

use super::{Table, from_js};
use crate::live::KIND;
use crate::matches::{Entry, OnBoard};
use crate::modes::{OpponentKind, Plan};
use crate::view;
use crate::web::to_js;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Matches;

#[wasm_bindgen]
impl Matches {
    /// The Nostr kind of new games.
    pub fn kind() -> u16 {
        KIND
    }

    /// For `#live=new`: no clock, the home rules, and the maker to move.
    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(table: &Table) -> JsValue {
        to_js(&Plan { players: OpponentKind::Live, ..Plan::usual(table.page().device()) })
    }

    /// Nothing if the link is damaged.
    #[wasm_bindgen(unchecked_return_type = "Invited | undefined")]
    pub fn invitation(table: &Table, fragment: &str) -> JsValue {
        let home = table.page().device().home_rules();
        to_js(&Entry::read(fragment, table.page().storage()).map(|entry| view::invited(&entry, home)))
    }

    pub fn join(
        table: &mut Table,
        fragment: &str,
        #[wasm_bindgen(unchecked_param_type = "Guest | undefined")] guest: JsValue,
    ) -> Result<(), JsValue> {
        table.page_mut().join(fragment, from_js(guest)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Connection[]")]
    pub fn connections(table: &mut Table) -> JsValue {
        let page = table.page_now();
        let now = &page.device().now;
        let connections: Vec<_> = page.matches().followed(now).map(|it| view::connection(it, now)).collect();
        to_js(&connections)
    }

    #[wasm_bindgen(unchecked_return_type = "ShownMatch | undefined")]
    pub fn shown(table: &Table) -> JsValue {
        match table.page().matches().on_board() {
            OnBoard::Match(shown) => to_js(&view::shown_match(shown)),
            OnBoard::Nothing | OnBoard::Ended => JsValue::UNDEFINED,
        }
    }

    #[wasm_bindgen(js_name = awaitsPerson)]
    pub fn awaits_person(table: &Table) -> bool {
        view::awaits_person(table.page().matches())
    }

    pub fn hear(
        table: &mut Table,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "Report")] report: JsValue,
    ) -> Result<(), JsValue> {
        table.page_mut().hear(id, from_js(report)?);
        Ok(())
    }

    /// The true time, in milliseconds since 1970.
    pub fn now(table: &mut Table) -> f64 {
        table.page_now().device().now.true_time() as f64
    }

    #[wasm_bindgen(js_name = timeCheck, unchecked_return_type = "TimeCheck")]
    pub fn time_check(table: &mut Table) -> JsValue {
        to_js(&table.page_now().device().now.time_check())
    }

    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(table: &mut Table, host_time: Option<f64>, round_trip: f64) {
        table.page_mut().check_time(host_time.map(|millis| millis as i64), round_trip as i64);
    }
}
