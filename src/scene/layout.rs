//! Fits the board to the canvas.
//!
//! The board is planned in its own terms: *along* the rows and *across* them, from its centre, with the near
//! player at positive *across*. On an upright canvas it is turned a quarter, so that the near half is on the
//! right. It is only ever turned and never mirrored, so sowing always looks anticlockwise.

use super::geometry::{Point, Rect};
use crate::rules::{Pit, Side};

// The plan, in pit radii.
const PITCH: f64 = 2.32;
const END_RIM: f64 = 0.72;
/// On a flat board narrower than this many pixels, the ends have hardly any rim and no margin, to keep the pits wide.
const NARROW: f64 = 480.0;
const NARROW_END_RIM: f64 = 0.16;
const SIDE_RIM: f64 = 0.72;
/// Half the width of the patterned band between the two halves.
const BAND: f64 = 0.25;
/// The room for a numeral above or below its pit, and beside it, where two digits need more.
const NUMERAL_HEIGHT: f64 = 0.82;
const NUMERAL_WIDTH: f64 = 1.0;
/// How far the plan may be stretched one way to fill the canvas.
const STRETCH: f64 = 1.2;
/// In pixels, for the board's thickness and shadow.
const MARGIN: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// A pit's radius.
    pub radius: f64,
    pub upright: bool,
    seat: Side,
    centre: Point,
    /// Pixels to a unit of the plan, along and across.
    scale: Point,
    numeral: f64,
    /// From the centre to a corner of the board, in the plan.
    reach: Point,
}

impl Layout {
    pub fn new(width: f64, height: f64, seat: Side) -> Layout {
        let upright = height > width;
        let numeral = if upright { NUMERAL_WIDTH } else { NUMERAL_HEIGHT };
        let (end_rim, end_margin) =
            if width < NARROW && !upright { (NARROW_END_RIM, 0.0) } else { (END_RIM, MARGIN) };
        let reach = Point::new(4.0 * PITCH + end_rim, BAND + 2.0 * numeral + 2.0 + PITCH + SIDE_RIM);
        let room = |pixels: f64, margin: f64| (pixels / 2.0 - margin).max(1.0);
        let fit = Point::new(
            room(width.max(height), end_margin) / reach.x,
            room(width.min(height), MARGIN) / reach.y,
        );
        let radius = fit.x.min(fit.y);
        let scale = Point::new(fit.x.min(radius * STRETCH), fit.y.min(radius * STRETCH));
        Layout {
            radius,
            upright,
            seat,
            centre: Point::new(width / 2.0, (height - MARGIN) / 2.0),
            scale,
            numeral,
            reach,
        }
    }

    fn on_screen(&self, along: f64, across: f64) -> Point {
        let (along, across) = (along * self.scale.x, across * self.scale.y);
        self.centre + if self.upright { Point::new(across, -along) } else { Point::new(along, across) }
    }

    fn rect(&self, along: [f64; 2], across: [f64; 2]) -> Rect {
        Rect::between(self.on_screen(along[0], across[0]), self.on_screen(along[1], across[1]))
    }

    /// 1 for the near player and -1 for the far one.
    fn sign(&self, side: Side) -> f64 {
        if side == self.seat { 1.0 } else { -1.0 }
    }

    fn along(&self, pit: Pit) -> f64 {
        (f64::from(pit.column()) - 3.5) * PITCH * self.sign(Side::South)
    }

    /// The line between the two rows of the pit's half, and the way from there to the pit.
    fn half_line(&self, pit: Pit) -> (f64, f64) {
        let sign = self.sign(pit.side());
        (
            sign * (BAND + self.numeral + 1.0 + PITCH / 2.0),
            if matches!(pit.row(), 1 | 2) { -sign } else { sign },
        )
    }

    /// A point level with the pit, `distance` from the line between its half's rows.
    fn beside(&self, pit: Pit, distance: f64) -> Point {
        let (line, way) = self.half_line(pit);
        self.on_screen(self.along(pit), line + way * distance)
    }

    pub fn pit(&self, pit: Pit) -> Point {
        self.beside(pit, PITCH / 2.0)
    }

    /// Numerals stand on the side of a pit that has no neighbour, so that none is between two pits.
    pub fn numeral(&self, pit: Pit) -> Point {
        let away = (self.pit(pit) - self.beside(pit, 0.0)).unit();
        self.pit(pit) + away * (self.radius * (1.01 + self.numeral / 2.0))
    }

    /// The pit's share of the board, numeral included: the area that takes its taps.
    pub fn cell(&self, pit: Pit) -> Rect {
        let (along, (line, way)) = (self.along(pit), self.half_line(pit));
        self.rect(
            [along - PITCH / 2.0, along + PITCH / 2.0],
            [line, line + way * (PITCH / 2.0 + 1.0 + self.numeral)],
        )
    }

    pub fn board(&self) -> Rect {
        let Point { x, y } = self.reach;
        self.rect([-x, x], [-y, y])
    }

    /// From the centre to where the rim begins, along the rows.
    fn end(&self) -> f64 {
        (4.0 * PITCH + 0.1).min(self.reach.x - 0.12)
    }

    /// A player's two rows, inside the rim.
    pub fn half(&self, side: Side) -> Rect {
        let (sign, end) = (self.sign(side), self.end());
        self.rect([-end, end], [sign * (BAND - 0.03), sign * (self.reach.y - SIDE_RIM + 0.06)])
    }

    /// A point on the band between the halves. Both shares run from -1 to 1.
    pub fn band(&self, along: f64, across: f64) -> Point {
        self.on_screen(along * self.end(), across * (BAND - 0.06))
    }

    /// The unit vector from the board towards where a player sits.
    pub fn towards(&self, side: Side) -> Point {
        (self.on_screen(0.0, self.sign(side)) - self.centre).unit()
    }

    /// The column letters and row numbers on the rim.
    pub fn coordinates(&self) -> impl Iterator<Item = (String, Point)> {
        let reach = self.reach;
        let columns = (0..8).map(move |column| {
            let at = self.on_screen(self.along(Pit::at(column, 0)), reach.y - SIDE_RIM / 2.0);
            (char::from(b'a' + column).to_string(), at)
        });
        let rows = (0..4).map(move |row| {
            let first = Pit::at(if self.seat == Side::South { 0 } else { 7 }, row);
            let (line, way) = self.half_line(first);
            if reach.x < 4.0 * PITCH + END_RIM {
                // With no rim it stands among the counts, so it is the whole name of the pit beside it.
                (first.to_string(), self.on_screen(0.46 - reach.x, line + way * (PITCH / 2.0 + 1.3)))
            } else {
                ((row + 1).to_string(), self.on_screen(END_RIM * 0.46 - reach.x, line + way * PITCH / 2.0))
            }
        });
        columns.chain(rows)
    }
}
