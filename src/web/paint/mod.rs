//! Paints a [`Picture`]. The board, the seeds and the hand are drawn once for each size and then stamped.

mod brush;
mod grain;
mod hand;
mod marks;
mod seed;
mod wood;

use crate::rules::{Pit, Side};
use crate::scene::{Hand, LOOKS, Layout, Picture, Point, Rect, SEED_RADIUS, Seed};
use brush::Brush;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

const CREAM: &str = "#fff3da";
const INK: &str = "#24130a";
const EARTH_RED: &str = "#a5301c";

/// Finer than this costs memory and time, and no eye sees it.
const FINEST_RATIO: f64 = 3.0;

/// What is drawn once for each size.
struct Stamps {
    board: Brush,
    seeds: Vec<Brush>,
    hand: Brush,
}

pub struct Painter {
    brush: Brush,
    size: Point,
    stamps: Option<Stamps>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Painter, JsValue> {
        Ok(Painter { brush: Brush::on(canvas)?, size: Point::default(), stamps: None })
    }

    pub fn layout(&self, seat: Side) -> Layout {
        Layout::new(self.size.x, self.size.y, seat)
    }

    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) -> Result<(), JsValue> {
        let ratio = pixel_ratio.min(FINEST_RATIO);
        self.size = Point::new(width, height);
        self.brush.resize(self.size, ratio);
        // The carving looks the same from both seats, so turning the board round needs no new one.
        let layout = self.layout(Side::South);
        let seeds = (0..LOOKS).map(|look| seed::stamp(look, layout.radius * SEED_RADIUS, ratio));
        self.stamps = Some(Stamps {
            board: wood::stamp(&layout, self.size, ratio)?,
            seeds: seeds.collect::<Result<_, _>>()?,
            hand: hand::stamp(layout.radius, ratio)?,
        });
        Ok(())
    }

    pub fn paint(&self, layout: &Layout, picture: &Picture) {
        let Some(stamps) = &self.stamps else { return };
        let brush = &self.brush;
        let whole = Rect::between(Point::default(), self.size);
        brush.clear(whole);
        brush.stamp(&stamps.board, whole);
        marks::paint_turn(brush, layout, picture.active);
        picture.marks.iter().for_each(|mark| marks::paint_under_seeds(brush, layout, *mark));
        self.paint_seeds(stamps, layout, &picture.lying);
        picture.marks.iter().for_each(|mark| marks::paint_over_seeds(brush, layout, *mark));
        self.paint_writing(layout, picture);
        if let Some(hand) = picture.hand {
            hand::paint(brush, &stamps.hand, hand, layout.radius);
        }
        self.paint_seeds(stamps, layout, &picture.lifted);
        if let Some(hand) = picture.hand.filter(|hand| hand.seeds > 0) {
            self.paint_hand_count(hand, layout.radius);
        }
    }

    fn paint_seeds(&self, stamps: &Stamps, layout: &Layout, seeds: &[Seed]) {
        for seed in seeds {
            let reach = layout.radius * SEED_RADIUS * seed::REACH * seed.size;
            self.brush.stamp(&stamps.seeds[seed.look], Rect::around(seed.at, reach));
        }
    }

    fn paint_writing(&self, layout: &Layout, picture: &Picture) {
        let brush = &self.brush;
        brush.font(600, (layout.radius * 0.3).max(9.0));
        for (letter, at) in layout.coordinates() {
            brush.text(letter.encode_utf8(&mut [0; 4]), at, "#ffe6bdb0");
        }
        brush.font(700, numeral_size(layout.radius));
        for pit in Pit::all() {
            let (count, at) = (picture.counts[pit.index()], layout.numeral(pit));
            let numeral = count.to_string();
            if count > 0 {
                brush.text(&numeral, at + Point::new(0.5, 1.0), "#24130ad0");
            }
            brush.text(&numeral, at, if count > 0 { CREAM } else { "#fff3da70" });
        }
    }

    fn paint_hand_count(&self, hand: Hand, radius: f64) {
        let size = numeral_size(radius);
        let at = hand.at + Point::new(-1.0, 0.0).turned(hand.heading) * (radius * hand.size);
        self.brush.circle(at, size * 0.72).fill(CREAM).stroke(INK, 1.0);
        self.brush.font(700, size * 0.9);
        self.brush.text(&hand.seeds.to_string(), at, INK);
    }
}

/// Numerals stay readable on a small board without shouting on a large one.
fn numeral_size(radius: f64) -> f64 {
    (radius * 0.62).min(radius * 0.25 + 9.5)
}
