//! The page's handle on a stage and its canvas. Internal: it may change in any release.

use super::engine::random_seed;
use super::paint::Painter;
use super::to_js;
use crate::record::Link;
use crate::rules::{Choice, Pit, Rules, Side};
use crate::scene::{Layout, Rect, Speed, Stage};
use crate::session::{Command, Plan, Saved, Sharing, Streak};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// @internal
#[wasm_bindgen]
pub struct Table {
    stage: Stage,
    painter: Painter,
}

#[derive(Serialize)]
struct Cell {
    pit: String,
    rect: Rect,
}

/// Each command returns the `Message` that refuses it, or `undefined`.
#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "unknown")] canvas: HtmlCanvasElement,
    ) -> Result<Table, JsValue> {
        let mut stage = Stage::default();
        stage.device().random.seed(random_seed());
        Ok(Table { stage, painter: Painter::new(canvas)? })
    }

    pub fn lift(&mut self, pit: &str) -> JsValue {
        Pit::from_name(pit).map_or(JsValue::UNDEFINED, |pit| self.send(Command::Lift(pit)))
    }

    pub fn answer(&mut self, letter: char) -> JsValue {
        Choice::from_letter(letter).map_or(JsValue::UNDEFINED, |choice| self.send(Command::Answer(choice)))
    }

    /// The commands that need no argument, by the names of their buttons.
    pub fn act(&mut self, action: &str) -> JsValue {
        self.send(match action {
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "again" => Command::Again,
            "suggestion" => Command::FollowSuggestion,
            "friend" => Command::PlayFriend,
            "turn" => Command::TurnBoard,
            "hint" => Command::AskHint,
            "pause" => Command::TogglePause,
            "draw" => Command::Draw,
            "latest" => Command::Look(usize::MAX),
            "playOn" => Command::PlayOn,
            "branch" => Command::Branch,
            _ => return JsValue::UNDEFINED,
        })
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

    /// `known` has the key and then the text of each stored game that bears the link's name.
    pub fn open(&mut self, fragment: String, known: Option<Vec<String>>, salvage: Option<bool>) -> JsValue {
        let known = known.unwrap_or_default();
        let known =
            known.chunks_exact(2).map(|it| Saved { key: it[0].clone(), text: it[1].clone() }).collect();
        self.send(Command::Open { fragment, known, salvage: salvage == Some(true) })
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

    pub fn save(&self) -> String {
        self.stage.session().save().text
    }

    pub fn restore(&mut self, key: String, text: String) -> JsValue {
        self.send(Command::Restore(Saved { key, text }))
    }

    /// Whether one saved game is the other, or a later state of it.
    pub fn includes(one: String, other: String) -> bool {
        let [one, other] = [one, other].map(|text| Saved { key: String::new(), text });
        one.includes(&other)
    }

    pub fn record(&self) -> String {
        self.stage.session().export().to_string()
    }

    /// A `Message` to show once, or `undefined`.
    pub fn notice(&mut self) -> JsValue {
        to_js(&self.stage.take_notice())
    }

    #[wasm_bindgen(js_name = setToday)]
    pub fn set_today(&mut self, today: String) {
        self.stage.device().today = today;
    }

    #[wasm_bindgen(js_name = restoreStreak)]
    pub fn restore_streak(&mut self, level: u8, run: i8) {
        self.stage.device().streak = Streak { level, run };
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    pub fn hurry(&mut self) {
        self.stage.hurry();
    }

    /// Shows where this pit's first lap lands.
    pub fn point(&mut self, pit: Option<String>) {
        self.stage.point(pit.as_deref().and_then(Pit::from_name));
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: &str) {
        self.stage.set_speed(match speed {
            "slow" => Speed::Slow,
            "fast" => Speed::Fast,
            "instant" => Speed::Instant,
            _ => Speed::Normal,
        });
    }

    pub fn view(&self) -> JsValue {
        to_js(&self.stage.view())
    }

    /// Each option's name, its value under these rules, and both its values.
    pub fn options(rules: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&rules.parse::<Rules>()?.options().collect::<Vec<_>>()))
    }

    /// Sizes the canvas, in CSS pixels, and carves the board anew.
    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) -> Result<(), JsValue> {
        self.painter.resize(width, height, pixel_ratio)
    }

    /// Where each pit's button belongs.
    pub fn cells(&self) -> JsValue {
        let layout = self.layout();
        to_js(
            &Pit::all().map(|pit| Cell { pit: pit.to_string(), rect: layout.cell(pit) }).collect::<Vec<_>>(),
        )
    }

    /// Paints the frame for the time `now`. Returns whether the view has changed.
    pub fn draw(&mut self, now: f64) -> bool {
        let changed = self.stage.advance(now);
        let layout = self.layout();
        self.painter.paint(layout, self.stage.picture(&layout));
        changed
    }

    fn layout(&self) -> Layout {
        self.painter.layout(self.stage.session().seat())
    }

    fn send(&mut self, command: Command) -> JsValue {
        to_js(&self.stage.send(command).err())
    }
}
