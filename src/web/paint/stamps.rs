//! What is drawn once for each size of board.

use super::brush::Brush;
use super::{Ground, earth, hand, hollows, seed, wood};
use crate::rules::{Places, Side};
use crate::scene::{LOOKS, Layout, Point, SEED_RADIUS};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::JsValue;

pub struct Stamps {
    pub board: Brush,
    pub seeds: Vec<Brush>,
    pub hand: Brush,
    made_for: (Point, f64, Ground, Places),
}

thread_local! {
    /// The last ones made, so that a row of pictures of one size shares them.
    static LATEST: RefCell<Weak<Stamps>> = const { RefCell::new(Weak::new()) };
}

impl Stamps {
    pub fn for_size(
        size: Point,
        ratio: f64,
        ground: Ground,
        reverse_pits: Places,
    ) -> Result<Rc<Stamps>, JsValue> {
        if let Some(same) =
            LATEST.with_borrow(Weak::upgrade).filter(|it| it.made_for == (size, ratio, ground, reverse_pits))
        {
            return Ok(same);
        }
        // The carving looks the same from both seats, so turning the board round needs no new one.
        let layout = Layout::new(size.x, size.y, Side::South);
        let seeds = (0..LOOKS).map(|look| seed::stamp(look, layout.radius * SEED_RADIUS, ratio));
        let board = Brush::blank(size, ratio)?;
        match ground {
            Ground::Wood => wood::paint(&board, &layout)?,
            Ground::Earth => earth::paint(&board, &layout)?,
        }
        hollows::paint(&board, &layout, ratio, ground, reverse_pits)?;
        let stamps = Rc::new(Stamps {
            board,
            seeds: seeds.collect::<Result<_, _>>()?,
            hand: hand::stamp(layout.radius, ratio)?,
            made_for: (size, ratio, ground, reverse_pits),
        });
        LATEST.set(Rc::downgrade(&stamps));
        Ok(stamps)
    }

    /// The same, with these pits marked.
    pub fn marking(&self, reverse_pits: Places) -> Result<Rc<Stamps>, JsValue> {
        let (size, ratio, ground, _) = self.made_for;
        Stamps::for_size(size, ratio, ground, reverse_pits)
    }
}
