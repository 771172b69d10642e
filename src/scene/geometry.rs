//! Points and rectangles, in CSS pixels unless said otherwise. `y` grows downwards.

use std::f64::consts::PI;
use std::ops::{Add, Mul, Sub};

/// Right to about a thousandth, which is enough for drawing. The exact one would add 4 KB to the download.
pub fn sine(radians: f64) -> f64 {
    let half_turns = radians / PI - 2.0 * (radians / (2.0 * PI) + 0.5).floor();
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    /// The point at distance 1 from the origin, clockwise on screen from the x axis.
    pub fn at_angle(radians: f64) -> Point {
        Point::new(sine(radians + PI / 2.0), sine(radians))
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Point {
        self * self.length().recip()
    }

    /// Turned as far as `heading`, a unit vector, is from the x axis.
    pub fn turned(self, heading: Point) -> Point {
        Point::new(self.x * heading.x - self.y * heading.y, self.x * heading.y + self.y * heading.x)
    }

    pub fn towards(self, other: Point, share: f64) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// From any two opposite corners.
    pub fn between(a: Point, b: Point) -> Rect {
        Rect { x: a.x.min(b.x), y: a.y.min(b.y), width: (a.x - b.x).abs(), height: (a.y - b.y).abs() }
    }

    /// A square that reaches `reach` from its centre each way.
    pub fn around(centre: Point, reach: f64) -> Rect {
        Rect { x: centre.x - reach, y: centre.y - reach, width: reach * 2.0, height: reach * 2.0 }
    }

    pub fn grown(self, by: f64) -> Rect {
        Rect { x: self.x - by, y: self.y - by, width: self.width + by * 2.0, height: self.height + by * 2.0 }
    }

    pub fn far_corner(self) -> Point {
        Point::new(self.x + self.width, self.y + self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }

    pub fn union(self, other: Rect) -> Rect {
        let (a, b) = (self.far_corner(), other.far_corner());
        Rect::between(
            Point::new(self.x.min(other.x), self.y.min(other.y)),
            Point::new(a.x.max(b.x), a.y.max(b.y)),
        )
    }

    pub fn moved(self, x: f64, y: f64) -> Rect {
        Rect { x: self.x + x, y: self.y + y, ..self }
    }
}
