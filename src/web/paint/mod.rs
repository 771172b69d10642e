//! Paints a [`Picture`]. The board, the seeds and the hand are drawn once for each size and then stamped.

mod brush;
mod earth;
mod grain;
mod hand;
mod hollows;
mod marks;
mod seed;
mod stamps;
mod wood;

use crate::rules::{Pit, Places, Side};
use crate::scene::{Hand, Layout, Picture, Point, Rect, SEED_RADIUS, Seed};
use brush::Brush;
use stamps::Stamps;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

const CREAM: &str = "#fff3da";
const INK: &str = "#24130a";
const EARTH_RED: &str = "#a5301c";

/// Finer than this costs memory and time, and no eye sees it.
const FINEST_RATIO: f64 = 3.0;

/// On a board with smaller pits than this, in pixels, nobody could read the numerals.
const SMALLEST_WRITTEN: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wood,
    Earth,
}

pub struct Painter {
    pub ground: Ground,
    /// Whether the far player sits across the screen, and reads their numerals from there.
    pub facing: bool,
    canvas: HtmlCanvasElement,
    size: Point,
    reverse_pits: Places,
    /// `None` until the browser has had the memory for them.
    tools: Option<(Brush, Rc<Stamps>)>,
    /// What the canvas shows.
    shown: Option<(Layout, Picture)>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Painter {
        Painter {
            ground: Ground::Wood,
            facing: false,
            canvas,
            size: Point::default(),
            reverse_pits: Places::REVERSE,
            tools: None,
            shown: None,
        }
    }

    pub fn layout(&self, seat: Side) -> Layout {
        Layout::new(self.size.x, self.size.y, seat)
    }

    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) -> Result<(), JsValue> {
        let ratio = pixel_ratio.min(FINEST_RATIO);
        self.size = Point::new(width, height);
        // Letting go of the old stamps first means that they are drawn anew, even if the browser has wiped them.
        (self.tools, self.shown) = (None, None);
        let brush = Brush::on(self.canvas.clone(), self.size, ratio)?;
        self.tools = Some((brush, Stamps::for_size(self.size, ratio, self.ground, self.reverse_pits)?));
        Ok(())
    }

    pub fn paint(&mut self, layout: Layout, picture: Picture) {
        let wanted = picture.rules.reverse_pits();
        if let Some((_, stamps)) = self.tools.as_mut().filter(|_| wanted != self.reverse_pits)
            && let Ok(marked) = stamps.marking(wanted)
        {
            (*stamps, self.reverse_pits, self.shown) = (marked, wanted, None);
        }
        let damage = match &self.shown {
            // A clip shifts the smoothing of edges a little, so a board that comes to rest is painted whole.
            Some((same, before)) if *same == layout && (!picture.hands.is_empty() || picture == *before) => {
                picture.damage(before, &layout)
            }
            _ => Some(Rect::between(Point::default(), self.size)),
        };
        if let (Some((brush, stamps)), Some(damage)) = (&self.tools, damage) {
            brush.apart(|| {
                brush.clear_and_clip(damage, self.size);
                self.paint_area(brush, stamps, &layout, &picture, damage.grown(layout.radius));
            });
        }
        self.shown = Some((layout, picture));
    }

    /// Seeds and writing centred outside `area` are passed over, since each stroke costs a call into the browser.
    fn paint_area(&self, brush: &Brush, stamps: &Stamps, layout: &Layout, picture: &Picture, area: Rect) {
        brush.stamp(&stamps.board, Rect::between(Point::default(), self.size));
        marks::paint_turn(brush, layout, picture.active);
        picture.marks.iter().for_each(|mark| marks::paint_under_seeds(brush, layout, *mark));
        paint_seeds(brush, stamps, layout, &picture.lying, area);
        picture.marks.iter().for_each(|mark| marks::paint_over_seeds(brush, layout, *mark));
        if layout.radius >= SMALLEST_WRITTEN {
            self.paint_writing(brush, layout, picture, area);
        }
        for &hand in &picture.hands {
            hand::paint(brush, &stamps.hand, hand, layout.radius);
        }
        paint_seeds(brush, stamps, layout, &picture.lifted, area);
        for &hand in picture.hands.iter().filter(|hand| hand.seeds > 0) {
            paint_hand_count(brush, hand, layout.radius);
        }
    }

    fn paint_writing(&self, brush: &Brush, layout: &Layout, picture: &Picture, area: Rect) {
        let size = (layout.radius * 0.36).clamp(9.0, 14.0);
        brush.font(600, size);
        // Small, and on a dark ground, so that a row's number is not taken for a count.
        for (name, at) in layout.coordinates().filter(|(_, at)| area.contains(*at)) {
            let corner = Point::new(0.36 + 0.26 * name.len() as f64, 0.62) * size;
            brush.rounded(Rect::between(at - corner, at + corner), size * 0.25).fill("#24130ab8");
            brush.text(&name, at, "#e6c28c");
        }
        brush.font(700, numeral_size(layout.radius));
        let is_written = |pit: &Pit| picture.numerals[pit.index()] && picture.counts[pit.index()] > 0;
        for pit in Pit::all().filter(is_written).filter(|&pit| area.contains(layout.numeral(pit))) {
            let (count, at) = (picture.counts[pit.index()], layout.numeral(pit));
            if self.facing && layout.towards(pit.side()).y < 0.0 {
                brush.apart(|| {
                    brush.place(at, Point::new(-1.0, 0.0));
                    paint_numeral(brush, count, Point::default());
                });
            } else {
                paint_numeral(brush, count, at);
            }
        }
    }
}

fn paint_seeds(brush: &Brush, stamps: &Stamps, layout: &Layout, seeds: &[Seed], area: Rect) {
    for seed in seeds.iter().filter(|seed| area.contains(seed.at)) {
        let reach = layout.radius * SEED_RADIUS * seed::REACH * seed.size;
        brush.stamp(&stamps.seeds[seed.look], Rect::around(seed.at, reach));
    }
}

fn paint_numeral(brush: &Brush, count: u8, at: Point) {
    let numeral = count.to_string();
    brush.text(&numeral, at + Point::new(0.5, 1.0), "#24130ad0");
    brush.text(&numeral, at, CREAM);
}

fn paint_hand_count(brush: &Brush, hand: Hand, radius: f64) {
    let size = numeral_size(radius);
    let at = hand.at + Point::new(-1.0, 0.0).turned(hand.heading) * (radius * hand.size);
    brush.circle(at, size * 0.72).fill(CREAM).stroke(INK, 1.0);
    brush.font(700, size * 0.9);
    brush.text(&hand.seeds.to_string(), at, INK);
}

/// Numerals stay readable on a small board without shouting on a large one.
fn numeral_size(radius: f64) -> f64 {
    (radius * 0.7).min(radius * 0.25 + 9.5)
}
