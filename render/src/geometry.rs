use std::ops::{Add, Mul, Sub};

use chaughts_rules::{Color, Square};

/// The side of the picture, in pixels.
pub(crate) const SIZE: usize = 720;
/// The side of a square.
pub(crate) const SQUARE: usize = 84;
/// The frame on the left and at the bottom, which holds the coordinates.
pub(crate) const MARGIN: usize = 38;
const TOP: usize = SIZE - MARGIN - 8 * SQUARE;

/// A place in the picture or a step across it, in pixels to the right and down.
#[derive(Clone, Copy)]
pub(crate) struct Point(pub f32, pub f32);

impl Point {
    /// The centre of a square, on a board with this side at the bottom.
    pub fn of(square: Square, bottom: Color) -> Point {
        let (column, row) = match bottom {
            Color::White => (square.file(), 7 - square.rank()),
            Color::Black => (7 - square.file(), square.rank()),
        };
        let middle = |edge, steps| (edge + steps as usize * SQUARE + SQUARE / 2) as f32;
        Point(middle(MARGIN, column), middle(TOP, row))
    }

    pub fn dot(self, other: Point) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Point {
        self * (1.0 / self.length())
    }

    /// This step after a quarter turn to its left.
    pub fn left(self) -> Point {
        Point(self.1, -self.0)
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        Point(self.0 * factor, self.1 * factor)
    }
}
