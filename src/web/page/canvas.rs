//! A canvas that boards are painted on.

use crate::library;
use crate::rules::{Pit, Side};
use crate::scene::{Frame, Rect, Stage};
use crate::view::{self, Moment};
use crate::web::paint::{Ground, Painter};
use crate::web::to_js;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Canvas(Painter);

#[wasm_bindgen]
impl Canvas {
    #[wasm_bindgen(constructor)]
    pub fn new(element: HtmlCanvasElement) -> Canvas {
        Canvas(Painter::new(element))
    }

    /// Takes effect at the next `resize`. With `facing`, the far half's numerals stand on their heads.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, earth: bool, facing: bool) {
        (self.0.ground, self.0.facing) = (if earth { Ground::Earth } else { Ground::Wood }, facing);
    }

    /// Sizes it, in CSS pixels, and carves the board anew. Returns whether the browser had the memory for it.
    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) -> bool {
        self.0.resize(width, height, pixel_ratio).is_ok()
    }

    /// Where each pit's button belongs.
    #[wasm_bindgen(unchecked_return_type = "[Pit, Rect][]")]
    pub fn cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Side")] near: JsValue,
    ) -> Result<JsValue, JsValue> {
        let layout = self.0.layout(super::from_js::<Side>(near)?);
        Ok(to_js(&Pit::all().map(|pit| (pit, layout.cell(pit))).collect::<Vec<(Pit, Rect)>>()))
    }

    /// Paints a saved game as its player would see it.
    #[wasm_bindgen(js_name = paintSaved)]
    pub fn paint_saved(&mut self, text: &str) {
        library::read(text).iter().for_each(|games| self.paint_still(&Moment::of(games, None)));
    }
}

impl Canvas {
    pub(super) fn paint_still(&mut self, moment: &Moment) {
        let board = view::board(moment, None);
        let layout = self.0.layout(board.near);
        self.0.paint(layout, Frame::still(&layout, board));
    }

    pub(super) fn paint(&mut self, stage: &Stage) {
        let layout = self.0.layout(stage.session().near());
        self.0.paint(layout, stage.picture(&layout));
    }
}
