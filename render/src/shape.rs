//! Marks as distances to their outlines, which gives smooth edges and borders of any width.

use std::ops::Range;

use crate::geometry::{Point, SIZE};

/// How far outside a shape its border may reach, in pixels.
const REACH: f32 = 4.0;
/// Steps of depth in one pixel.
const STEPS: f32 = 32.0;

/// A union of simple figures.
pub(crate) struct Shape {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Row by row, how deep each pixel lies within the shape and its reach; 0 is beyond both.
    pub depths: Vec<u8>,
}

impl Shape {
    /// An empty shape with room for figures that stay within `margin` of these points.
    pub fn around(points: &[Point], margin: f32) -> Shape {
        let (columns, rows) = bounds(points, margin);
        Shape { depths: vec![0; columns.len() * rows.len()], columns, rows }
    }

    pub fn disc(centre: Point, radius: f32) -> Shape {
        Shape::around(&[centre], radius).add(&[centre], radius, |p| (p - centre).length() - radius)
    }

    pub fn ring(centre: Point, radius: f32, width: f32) -> Shape {
        let distance = |p: Point| ((p - centre).length() - radius).abs() - width / 2.0;
        Shape::around(&[centre], radius + width).add(&[centre], radius + width, distance)
    }

    /// Adds a line with round ends.
    pub fn line(self, from: Point, to: Point, width: f32) -> Shape {
        let along = to - from;
        let scale = 1.0 / along.dot(along).max(f32::EPSILON);
        self.add(&[from, to], width / 2.0, |p| {
            let share = ((p - from).dot(along) * scale).clamp(0.0, 1.0);
            (p - from - along * share).length() - width / 2.0
        })
    }

    /// Adds a triangle whose corners are given clockwise.
    pub fn triangle(self, corners: [Point; 3]) -> Shape {
        let outwards = [0, 1, 2].map(|i| (corners[(i + 1) % 3] - corners[i]).unit().left());
        self.add(&corners, 0.0, |p| {
            (0..3).map(|i| (p - corners[i]).dot(outwards[i])).fold(f32::MIN, f32::max)
        })
    }

    fn add(mut self, points: &[Point], margin: f32, distance: impl Fn(Point) -> f32) -> Shape {
        let (columns, rows) = bounds(points, margin);
        let left = columns.start.max(self.columns.start);
        let width = columns.end.min(self.columns.end).saturating_sub(left);
        if width == 0 {
            return self;
        }
        for y in rows.start.max(self.rows.start)..rows.end.min(self.rows.end) {
            let start = (y - self.rows.start) * self.columns.len() + left - self.columns.start;
            for (step, known) in self.depths[start..start + width].iter_mut().enumerate() {
                let x = (left + step) as i32 as f32;
                *known =
                    (*known).max(byte((REACH - distance(Point(x + 0.5, y as f32 + 0.5))) * STEPS));
            }
        }
        self
    }

    /// How much of a pixel at this depth is covered once the shape has grown by `border`, 0 to 1.
    pub fn coverage(depth: u8, border: f32) -> f32 {
        (f32::from(depth) / STEPS - REACH + border + 0.5).clamp(0.0, 1.0)
    }
}

/// The nearest byte. Unlike a cast, this lets the compiler work on several pixels at once.
fn byte(value: f32) -> u8 {
    /// From here up, a float's lowest bits are its units.
    const WHOLE: f32 = 8_388_608.0;
    (value.clamp(0.0, 255.0) + WHOLE).to_bits() as u8
}

/// The columns and rows of the picture that lie near these points.
fn bounds(points: &[Point], margin: f32) -> (Range<usize>, Range<usize>) {
    let span = |axis: fn(&Point) -> f32| {
        let low = points.iter().map(axis).fold(f32::MAX, f32::min) - margin - REACH;
        let high = points.iter().map(axis).fold(f32::MIN, f32::max) + margin + REACH;
        (low as usize).min(SIZE)..(high.ceil() as usize).min(SIZE)
    };
    (span(|point| point.0), span(|point| point.1))
}
