//! The carved board, lit from the top left.

use super::brush::Brush;
use super::{CREAM, EARTH_RED, INK, grain, marks};
use crate::rules::{Direction, Pit, Side};
use crate::scene::{Layout, Point, Rect};
use std::f64::consts::TAU;
use wasm_bindgen::JsValue;

const ORIGIN: Point = Point::new(0.0, 0.0);
/// How far a pit's stamp reaches, in pit radii.
const PIT_REACH: f64 = 1.3;

pub fn stamp(layout: &Layout, size: Point, ratio: f64) -> Result<Brush, JsValue> {
    let brush = Brush::blank(size, ratio)?;
    slab(&brush, layout)?;
    band(&brush, layout);
    let [plain, reverse] = [hollow(layout.radius * ratio, false)?, hollow(layout.radius * ratio, true)?];
    for pit in Pit::all() {
        let image = if pit.is_reverse() { &reverse } else { &plain };
        brush.stamp(image, Rect::around(layout.pit(pit), layout.radius * PIT_REACH));
        // Small cuts along each row show the way round.
        let next = pit.after(1, Direction::Anticlockwise);
        if pit.row() == next.row() && !pit.is_reverse() && !next.is_reverse() {
            marks::arrowhead(&brush, layout, pit, next, 0.1).stroke("#24130a80", layout.radius * 0.05);
        }
    }
    Ok(brush)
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
        brush.stamp(&grain, Rect::between(ORIGIN, extent));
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

/// Shade and light alone, so that the grain runs on through the pit.
fn hollow(pixels: f64, reverse: bool) -> Result<Brush, JsValue> {
    let brush = Brush::centred(PIT_REACH, pixels)?;
    let (lit, shaded) = (Point::new(0.7, 0.8), Point::new(-0.7, -0.8));
    let lip = [(0.0, "#24130a70"), (0.45, "#24130a10"), (0.55, "#ffe2b020"), (1.0, "#ffe2b0a0")];
    brush.circle(ORIGIN, 1.015).stroke_linear(shaded, lit, &lip, 0.06);
    brush.circle(ORIGIN, 1.0).fill("#2a120578");
    // The near wall casts a shadow, and the far wall catches the light.
    let shadow = [(0.0, "#14080200"), (0.55, "#14080230"), (0.8, "#14080290"), (1.0, "#140802c8")];
    brush.fill_radial((Point::new(0.25, 0.3), 0.3), (Point::new(0.2, 0.24), 1.3), &shadow);
    let glow = [(0.0, "#ffb86000"), (0.6, "#ffb86014"), (1.0, "#ffb86050")];
    brush.fill_radial((Point::new(-0.2, -0.25), 0.85), (Point::new(-0.2, -0.25), 1.32), &glow);
    if reverse {
        reverse_mark(&brush);
    }
    Ok(brush)
}

/// The mark of a reverse pit: a spiral in its floor that winds outwards clockwise, and a wreath of small
/// drillings that still shows when the pit is full.
fn reverse_mark(brush: &Brush) {
    const DRILLINGS: u32 = 20;
    let spiral: Vec<Point> = (0..=60)
        .map(|step| Point::at_angle(f64::from(step) * 0.24) * (0.04 + f64::from(step) * 0.0095))
        .collect();
    brush.line(&spiral).stroke("#ffd9a038", 0.075);
    for drilling in 0..DRILLINGS {
        let at = Point::at_angle((f64::from(drilling) + 0.5) * TAU / f64::from(DRILLINGS)) * 1.135;
        brush.circle(at + Point::new(0.018, 0.024), 0.06).fill("#ffe2b090");
        brush.circle(at, 0.058).fill(INK);
    }
}
