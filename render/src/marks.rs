//! The small signs that go on squares.

use image::RgbaImage;

use crate::canvas::Canvas;
use crate::geometry::{Point, SQUARE};
use crate::labels::NUMBERS;
use crate::shape::Shape;
use crate::theme::{Rgb, WHITE};

const HALF: f32 = SQUARE as f32 / 2.0;
const CORNERS: [Point; 4] =
    [Point(-1.0, -1.0), Point(1.0, -1.0), Point(1.0, 1.0), Point(-1.0, 1.0)];

impl Canvas {
    pub fn cross(&mut self, centre: Point, arm: f32, color: Rgb) {
        let [a, b, c, d] = CORNERS.map(|corner| centre + corner * arm);
        let width = 2.5 + arm / 3.0;
        let shape = Shape::around(&[a, c], width).line(a, c, width).line(b, d, width);
        self.fill_bordered(&shape, color);
    }

    /// A taken piece whose square is in use again, on a disc in the top right corner.
    pub fn displaced_victim(&mut self, centre: Point, small: &RgbaImage, color: Rgb) {
        let centre = centre + Point(25.0, -27.0);
        self.fill(&Shape::disc(centre, 23.0), color, 1.0);
        self.fill(&Shape::disc(centre, 20.5), WHITE, 1.0);
        self.tile(small, centre - Point(0.0, 1.0), 0.75);
        self.cross(centre + Point(11.0, 13.0), 6.0, color);
    }

    /// The hops that land on one square, counted from 0. They make way for a piece standing there.
    pub fn landings(&mut self, centre: Point, hops: &[usize], occupied: bool, color: Rgb) {
        let first = match occupied {
            true => centre - Point(27.0, 27.0),
            false => centre - Point(16.0 * (hops.len() - 1) as f32, 0.0),
        };
        let step = if occupied { Point(0.0, 32.0) } else { Point(32.0, 0.0) };
        for (place, number) in hops.iter().filter_map(|&hop| NUMBERS.get(hop)).enumerate() {
            let centre = first + step * place as f32;
            self.fill_bordered(&Shape::disc(centre, 17.0), color);
            self.label(number, centre, WHITE);
        }
    }

    /// Fills the corners of a square that holds a piece.
    pub fn corners(&mut self, centre: Point, color: Rgb) {
        self.shade_square(centre, color, |offset| {
            ((offset.0.abs() + offset.1.abs() - 1.45 * HALF) * 0.7).clamp(0.0, 1.0)
        });
    }

    /// A "no entry" sign.
    pub fn barred(&mut self, centre: Point, color: Rgb) {
        self.fill_bordered(&Shape::disc(centre, 19.0), color);
        let ends = [centre - Point(10.0, 0.0), centre + Point(10.0, 0.0)];
        self.fill(
            &Shape::around(&ends, 4.0).line(ends[0], ends[1], 7.0),
            self.contrast(color),
            1.0,
        );
    }

    pub fn frame(&mut self, centre: Point, color: Rgb) {
        let is_edge = |offset: Point| offset.0.abs().max(offset.1.abs()) > HALF - 6.0;
        self.shade_square(centre, color, |offset| f32::from(is_edge(offset)));
    }

    pub fn glow(&mut self, centre: Point, color: Rgb) {
        self.shade_square(centre, color, |offset| (1.75 - offset.length() / 32.0).clamp(0.0, 1.0));
    }

    /// An exclamation mark in a triangle, in the top right corner.
    pub fn warning(&mut self, centre: Point, color: Rgb) {
        let at = |x: f32, y: f32| centre + Point(26.0 + x, y - 28.0);
        let corners = [at(0.0, -21.0), at(20.0, 15.0), at(-20.0, 15.0)];
        self.fill_bordered(&Shape::around(&corners, 0.0).triangle(corners), color);
        let stroke = Shape::around(&corners, 0.0).line(at(0.0, -7.5), at(0.0, 1.5), 5.0);
        self.fill(&stroke.line(at(0.0, 9.0), at(0.0, 9.0), 5.5), self.contrast(color), 1.0);
    }
}
