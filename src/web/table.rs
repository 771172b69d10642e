//! The page's handle on a stage and its canvas. Internal: it may change in any release.

use super::paint::Painter;
use super::to_js;
use crate::engine::Level;
use crate::rules::{Choice, Pit, Position, Rules, Side};
use crate::scene::{Layout, Rect, Speed, Stage};
use crate::session::{Command, Message, Seating, Streak};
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
        Ok(Table { stage: Stage::default(), painter: Painter::new(canvas)? })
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
            _ => return JsValue::UNDEFINED,
        })
    }

    pub fn reply(&mut self, ticket: u32, choice: String) -> JsValue {
        self.send(Command::Reply { ticket, choice })
    }

    /// `south` and `north` are levels, with 0 for a person.
    pub fn start(&mut self, rules: &str, first: &str, south: u8, north: u8) -> JsValue {
        let (first, seating) =
            (Side::from_letter(first).unwrap_or(Side::South), Seating([south, north].map(Level::new)));
        match rules.parse() {
            Ok(rules) => self.send(Command::Start(Position::start(rules, first), seating)),
            Err(error) => to_js(&Message::from(error)),
        }
    }

    pub fn open(&mut self, fragment: String) -> JsValue {
        self.send(Command::Open(fragment))
    }

    #[wasm_bindgen(js_name = restoreStreak)]
    pub fn restore_streak(&mut self, level: u8, run: i8) {
        self.stage.restore_streak(Streak { level, run });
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
