//! Points and rectangles, in CSS pixels unless said otherwise. `y` grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ORIGIN: Point = Point::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    /// The point at distance 1 from the origin, clockwise on screen from the x axis.
    pub fn at_angle(radians: f64) -> Point {
        Point::new(radians.cos(), radians.sin())
    }

    pub fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    pub fn length_squared(self) -> f64 {
        self.x * self.x + self.y * self.y
    }

    pub fn unit(self) -> Point {
        self * self.length().recip()
    }

    /// Rotates it by the angle between the x axis and `heading`, a unit vector.
    pub fn turned(self, heading: Point) -> Point {
        Point::new(self.x * heading.x - self.y * heading.y, self.x * heading.y + self.y * heading.x)
    }

    /// The point that lies this share of the way to `other`.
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
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// The rectangle between any two opposite corners.
    pub fn between(a: Point, b: Point) -> Rect {
        Rect { x: a.x.min(b.x), y: a.y.min(b.y), width: (a.x - b.x).abs(), height: (a.y - b.y).abs() }
    }

    /// The rectangle from the origin to `size`.
    pub fn of_size(size: Point) -> Rect {
        Rect::between(Point::ORIGIN, size)
    }

    /// A square that reaches `reach` from its centre each way.
    pub fn around(centre: Point, reach: f64) -> Rect {
        Rect { x: centre.x - reach, y: centre.y - reach, width: reach * 2.0, height: reach * 2.0 }
    }

    pub fn grown(self, by: f64) -> Rect {
        Rect { x: self.x - by, y: self.y - by, width: self.width + by * 2.0, height: self.height + by * 2.0 }
    }

    pub fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn bottom_right(self) -> Point {
        Point::new(self.x + self.width, self.y + self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }

    pub fn union(self, other: Rect) -> Rect {
        let left = self.x.min(other.x);
        let top = self.y.min(other.y);
        let right = self.bottom_right().x.max(other.bottom_right().x);
        let bottom = self.bottom_right().y.max(other.bottom_right().y);
        Rect::between(Point::new(left, top), Point::new(right, bottom))
    }

    pub fn moved(self, x: f64, y: f64) -> Rect {
        Rect { x: self.x + x, y: self.y + y, ..self }
    }
}
