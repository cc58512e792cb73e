use crate::geometry::Point;
use crate::shape::Shape;

/// The distance between the points of a curve, in pixels.
const STEP: f32 = 2.0;
/// The points in one straight bit of a shaft, or in a dash and its gap.
const STRIDE: usize = 12;
/// How far the middle of a jump lies from the straight line.
const BEND: f32 = 23.0;

/// How an arrow's shaft is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Shaft {
    Thin,
    Wide,
    Dashed,
    Dotted,
}

/// One leg of a route, as closely spaced points on a curve.
pub(crate) struct Arrow(Vec<Point>);

impl Arrow {
    pub fn straight(from: Point, to: Point) -> Arrow {
        Arrow::curve(from, (from + to) * 0.5, to)
    }

    /// A jump in line bends left, which clears the victim and parts it from the jump back.
    /// A knight's jump is not in line, and bends towards its victim.
    pub fn jump(from: Point, victim: Point, to: Point) -> Arrow {
        let middle = (from + to) * 0.5;
        let left = (to - from).unit().left();
        if (victim - from).dot(left).abs() < 1.0 {
            Arrow::curve(from, middle + left * (2.0 * BEND), to)
        } else {
            Arrow::curve(from, victim + (victim - middle) * 0.3, to)
        }
    }

    fn curve(from: Point, control: Point, to: Point) -> Arrow {
        let steps = (((control - from).length() + (to - control).length()) / STEP) as usize;
        let at = |step| {
            let t = step as f32 / steps as f32;
            from * (1.0 - t).powi(2) + control * (2.0 * t * (1.0 - t)) + to * t.powi(2)
        };
        Arrow((0..=steps).map(at).collect())
    }

    /// The arrow, kept this far from the centres of its first and last squares.
    pub fn shape(&self, shaft: Shaft, start_gap: f32, end_gap: f32) -> Shape {
        let (width, head) = match shaft {
            Shaft::Thin => (7.0, 22.0),
            Shaft::Wide => (12.0, 28.0),
            Shaft::Dashed => (9.0, 26.0),
            Shaft::Dotted => (6.0, 16.0),
        };
        let points = &self.0[self.0.iter().take_while(near(self.0[0], start_gap)).count()..];
        let points = cut_short(points, end_gap);
        let stem = cut_short(points, head);
        let base = stem[stem.len() - 1];
        let tip = points[points.len() - 1];
        let barb = (tip - base).unit().left() * (head * 0.56);
        let mut shape = Shape::around(points, head).triangle([base + barb, tip, base - barb]);
        let drawn =
            if matches!(shaft, Shaft::Dashed | Shaft::Dotted) { STRIDE / 4 } else { STRIDE };
        for end in (0..stem.len()).rev().step_by(STRIDE) {
            shape = shape.line(stem[end.saturating_sub(drawn)], stem[end], width);
        }
        shape
    }
}

fn near(centre: Point, gap: f32) -> impl Fn(&&Point) -> bool {
    move |&&point| (point - centre).length() < gap
}

/// The points without those near the last one, but never without the first.
fn cut_short(points: &[Point], gap: f32) -> &[Point] {
    let cut = points.iter().rev().take_while(near(points[points.len() - 1], gap)).count();
    &points[..(points.len() - cut).max(1)]
}
