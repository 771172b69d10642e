//! The carved board, lit from the top left.

use super::brush::Brush;
use super::{CREAM, EARTH_RED, INK, grain, marks};
use crate::rules::Side;
use crate::scene::{Layout, Point, Rect};
use wasm_bindgen::JsValue;

pub fn paint(brush: &Brush, layout: &Layout) -> Result<(), JsValue> {
    slab(brush, layout)?;
    band(brush, layout);
    Ok(())
}

fn slab(brush: &Brush, layout: &Layout) -> Result<(), JsValue> {
    let (board, corner) = (layout.board(), layout.radius * 0.7);
    let (top_left, bottom_right) = (Point::new(board.x, board.y), board.far_corner());
    // Strokes of growing width make a soft shadow for far less than a blur costs.
    for width in [2.0, 4.0, 7.0] {
        brush.rounded(board.grown(-0.5).moved(0.0, 4.5), corner).stroke("#1a0c041c", width);
    }
    brush.rounded(board.moved(0.0, 4.0), corner).fill("#4b2611");
    let grain = grain::stamp()?;
    brush.apart(|| {
        brush.rounded(board, corner).clip();
        let (origin, heading, extent) = if layout.upright {
            (Point::new(bottom_right.x, board.y), Point::new(0.0, 1.0), Point::new(board.height, board.width))
        } else {
            (top_left, Point::new(1.0, 0.0), Point::new(board.width, board.height))
        };
        brush.place(origin, heading);
        brush.stamp(&grain, Rect::between(Point::default(), extent));
    });
    let edge = layout.radius * 0.07;
    brush.rounded(board.grown(-edge / 2.0), corner - edge / 2.0).stroke_linear(
        top_left,
        bottom_right,
        &[(0.0, "#ffdfa880"), (0.5, "#ffdfa830"), (1.0, "#24130a50")],
        edge,
    );
    for side in Side::BOTH {
        let half = layout.half(side);
        brush.rounded(half.moved(0.6, 1.0), marks::half_corner(layout)).stroke("#ffdfa848", 1.2);
        brush.rounded(half, marks::half_corner(layout)).stroke("#24130a90", 1.2);
    }
    Ok(())
}

/// An imigongo zigzag in black, white and earth red parts the two halves.
fn band(brush: &Brush, layout: &Layout) {
    const PEAKS: i32 = 24;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(along, across)| layout.band(along, across));
    let mut zigzag: Vec<Point> = (-PEAKS..=PEAKS)
        .map(|step| layout.band(f64::from(step) / f64::from(PEAKS), if step % 2 == 0 { 0.8 } else { -0.8 }))
        .collect();
    brush.apart(|| {
        brush.line(&corners).fill(INK).clip();
        let ridge = zigzag.len();
        zigzag.extend([corners[2], corners[3]]);
        brush.line(&zigzag).fill(EARTH_RED);
        brush.line(&zigzag[..ridge]).stroke(CREAM, layout.radius * 0.055);
    });
}
