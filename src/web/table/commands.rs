//! What the page can ask a table to do.

use super::Table;
use crate::rules::{Choice, Pit, Side};
use crate::session::{Act, Activity, Command, Edit, Plan, Saved, Streak};
use crate::web::to_js;
use wasm_bindgen::prelude::*;

/// Each command returns the `Message` that refuses it, or `undefined`.
#[wasm_bindgen]
impl Table {
    pub fn lift(&mut self, pit: &str) -> JsValue {
        Pit::from_name(pit).map_or(JsValue::UNDEFINED, |pit| self.send(Command::Lift(pit)))
    }

    pub fn answer(&mut self, letter: char) -> JsValue {
        Choice::from_letter(letter).map_or(JsValue::UNDEFINED, |choice| self.send(Command::Answer(choice)))
    }

    #[wasm_bindgen(js_name = type)]
    pub fn typed(&mut self, text: String) -> JsValue {
        self.send(Command::Type(text))
    }

    /// The commands that need no argument, by the names of their buttons.
    pub fn act(&mut self, action: &str) -> JsValue {
        Command::named(action).map_or(JsValue::UNDEFINED, |command| self.send(command))
    }

    pub fn visit(&mut self, board: usize) -> JsValue {
        self.send(Command::Visit(board))
    }

    pub fn better(&mut self, turn: usize, sown: bool) -> JsValue {
        self.send(Command::Better { turn, sown })
    }

    /// `detail` is a bookmark, or the exercise's line of text.
    pub fn practise(&mut self, kind: &str, detail: String) -> JsValue {
        self.send(Command::Practise(match kind {
            "drill" => Activity::Drill(detail),
            "analysis" => Activity::Analysis,
            "editor" => Activity::Editor(detail),
            _ => Activity::Exercise(detail),
        }))
    }

    pub fn fill(&mut self, counts: String) -> JsValue {
        self.send(Command::InPractice(Act::Edit(Edit::Counts(counts))))
    }

    pub fn resign(&mut self, side: &str) -> JsValue {
        self.send(Command::Resign(Side::from_letter(side).unwrap_or_default()))
    }

    pub fn look(&mut self, turns: usize) -> JsValue {
        self.send(Command::Look(turns))
    }

    pub fn watch(&mut self, turns: usize) -> JsValue {
        self.send(Command::Watch(turns))
    }

    pub fn reply(&mut self, ticket: u32, choice: String) -> JsValue {
        self.send(Command::Reply { ticket, choice })
    }

    /// `form` is as for `Plan::read`.
    pub fn start(&mut self, form: &str) -> JsValue {
        Plan::read(form).map_or_else(|why| to_js(&why), |plan| self.send(Command::start(plan)))
    }

    /// `known` has the key and then the text of each stored game that the link may belong to.
    pub fn open(&mut self, fragment: String, known: Option<Vec<String>>, salvage: Option<bool>) -> JsValue {
        let known = known.unwrap_or_default();
        let known =
            known.chunks_exact(2).map(|it| Saved { key: it[0].clone(), text: it[1].clone() }).collect();
        self.send(Command::Open { fragment, known, salvage: salvage == Some(true) })
    }

    pub fn restore(&mut self, key: String, text: String) -> JsValue {
        self.send(Command::Restore(Saved { key, text }))
    }

    #[wasm_bindgen(js_name = setToday)]
    pub fn set_today(&mut self, today: String) {
        self.stage.device().today = today;
    }

    #[wasm_bindgen(js_name = restoreStreak)]
    pub fn restore_streak(&mut self, level: u8, run: i8) {
        self.stage.device().streak = Streak { level, run };
    }

    fn send(&mut self, command: Command) -> JsValue {
        to_js(&self.stage.send(command).err())
    }
}
