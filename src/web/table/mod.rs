//! The page's handle on a stage and its canvas. Internal: it may change in any release.

mod commands;
mod questions;

use super::paint::{Ground, Painter};
use super::{random_seed, to_js};
use crate::rules::Pit;
use crate::scene::{Layout, Rect, Sound, Speed, Stage};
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

    /// Takes effect at the next `resize`. With `facing`, the far half's numerals stand on their heads.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, earth: bool, facing: bool) {
        (self.painter.ground, self.painter.facing) =
            (if earth { Ground::Earth } else { Ground::Wood }, facing);
    }

    /// The latest sound since this was last asked.
    #[wasm_bindgen(unchecked_return_type = "'knock' | 'click' | 'rattle' | undefined")]
    pub fn sound(&mut self) -> JsValue {
        to_js(&self.stage.take_sound().map(|sound| match sound {
            Sound::Knock => "knock",
            Sound::Click => "click",
            Sound::Rattle => "rattle",
        }))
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
}
