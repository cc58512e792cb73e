//! The course of a game as a graph: White's share of the picture rises from the bottom.

use ab_glyph::FontRef;
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_text_mut, text_size};

use crate::geometry::Point;
use crate::palette::mix;
use crate::theme::{self, CHARCOAL, WHITE};

const WIDTH: u32 = 720;
const HEIGHT: u32 = 360;
/// The plot leaves room at the top and bottom for each side's name, and under it for move numbers.
const PLOT_HEIGHT: f32 = 320.0;
const AMPLITUDE: f32 = 124.0;
const SIDE_MARGIN: f32 = 26.0;
const TEXT_HEIGHT: f32 = 28.0;
const MARK_RADIUS: f32 = 19.0;
const LINE_WIDTH: f32 = 4.0;
const MOST_TICKS: usize = 7;

const IVORY: theme::Rgb = [240, 238, 232];
const GREY: theme::Rgb = [140, 140, 140];
const FRAME: theme::Rgb = [30, 30, 30];
const LINE: theme::Rgb = [232, 120, 20];
const MARK: theme::Rgb = [200, 30, 30];

/// A 720x360 PNG of White's advantage, from -1 to 1, at the start and after each half-move.
///
/// `marked_plies` are indices of moves. Each gets a disc, numbered from 1, on the position after it.
pub fn advantage_graph(advantage: &[f32], marked_plies: &[usize]) -> Vec<u8> {
    let font = FontRef::try_from_slice(dejavu::sans_mono::bold()).expect("the font is valid");
    let mut graph = Graph { image: RgbImage::from_pixel(WIDTH, HEIGHT, Rgb(FRAME)), font };
    let plies = advantage.len().saturating_sub(1);
    let x = |ply: usize| {
        SIDE_MARGIN + (WIDTH as f32 - 2.0 * SIDE_MARGIN) * ply as f32 / plies.max(1) as f32
    };
    let points: Vec<_> = (0..).zip(advantage).map(|(ply, &lead)| Point(x(ply), y(lead))).collect();

    graph.areas(&points);
    for pair in points.windows(2) {
        graph.stroke(pair[0], pair[1], LINE_WIDTH / 2.0, LINE);
    }
    graph.text("Black", Point(50.0, 18.0), IVORY);
    graph.text("White", Point(50.0, PLOT_HEIGHT - 16.0), CHARCOAL);
    for number in ticks(plies.div_ceil(2)) {
        let at = x(2 * number - 1);
        graph.stroke(Point(at, PLOT_HEIGHT), Point(at, PLOT_HEIGHT + 6.0), 1.0, IVORY);
        graph.text(&number.to_string(), Point(at, PLOT_HEIGHT + 23.0), IVORY);
    }
    graph.marks(&points, marked_plies);
    graph.png()
}

fn y(lead: f32) -> f32 {
    PLOT_HEIGHT / 2.0 - AMPLITUDE * if lead.is_nan() { 0.0 } else { lead.clamp(-1.0, 1.0) }
}

/// Round move numbers, few enough to read on a phone.
fn ticks(moves: usize) -> impl Iterator<Item = usize> {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = steps.find(|step| moves / step <= MOST_TICKS).unwrap_or(1);
    (step..=moves).step_by(step)
}

/// The curve's height in a column. It runs level beyond its ends.
fn height_at(points: &[Point], x: f32) -> f32 {
    let (before, after) = points.split_at(points.partition_point(|point| point.0 < x));
    match (before.last(), after.first()) {
        (Some(a), Some(b)) => a.1 + (b.1 - a.1) * (x - a.0) / (b.0 - a.0),
        (Some(end), None) | (None, Some(end)) => end.1,
        (None, None) => y(0.0),
    }
}

struct Graph {
    image: RgbImage,
    font: FontRef<'static>,
}

impl Graph {
    fn areas(&mut self, points: &[Point]) {
        for column in 0..WIDTH {
            let edge = height_at(points, column as f32 + 0.5);
            for row in 0..PLOT_HEIGHT as u32 {
                let color = if (row as f32) < edge { CHARCOAL } else { IVORY };
                self.image.put_pixel(column, row, Rgb(color));
            }
        }
        self.stroke(Point(0.0, y(0.0)), Point(WIDTH as f32, y(0.0)), 1.0, GREY);
    }

    /// A disc that would cover an earlier one moves towards the middle, and a line leads to it.
    fn marks(&mut self, points: &[Point], plies: &[usize]) {
        let mut discs: Vec<(usize, Point)> = Vec::new();
        for (number, &ply) in (1..).zip(plies) {
            let Some(&point) = points.get(ply.saturating_add(1)) else { continue };
            let shift = Point(0.0, (2.0 * MARK_RADIUS + 6.0).copysign(y(0.0) - point.1));
            let is_free = |spot: &Point| {
                discs.iter().all(|&(_, other)| (*spot - other).length() > 2.0 * MARK_RADIUS + 4.0)
            };
            let centre = (0..5).map(|n| point + shift * n as f32).find(is_free).unwrap_or(point);
            self.stroke(point, centre, 2.0, MARK);
            discs.push((number, centre));
        }
        for (number, centre) in discs {
            self.stroke(centre, centre, MARK_RADIUS + 2.5, WHITE);
            self.stroke(centre, centre, MARK_RADIUS, MARK);
            self.text(&number.to_string(), centre, WHITE);
        }
    }

    /// Paints everything within `radius` of a segment, with a smooth edge.
    fn stroke(&mut self, from: Point, to: Point, radius: f32, color: theme::Rgb) {
        let span = |a: f32, b: f32, size: u32| {
            (a.min(b) - radius - 1.0) as u32..((a.max(b) + radius + 2.0) as u32).min(size)
        };
        let along = to - from;
        for row in span(from.1, to.1, HEIGHT) {
            for column in span(from.0, to.0, WIDTH) {
                let offset = Point(column as f32 + 0.5, row as f32 + 0.5) - from;
                let share = offset.dot(along) / along.dot(along).max(f32::EPSILON);
                let distance = (offset - along * share.clamp(0.0, 1.0)).length();
                let pixel = self.image.get_pixel_mut(column, row);
                pixel.0 = mix(pixel.0, color, ((radius + 0.5 - distance) * 255.0) as u8);
            }
        }
    }

    fn text(&mut self, text: &str, centre: Point, color: theme::Rgb) {
        let width = text_size(TEXT_HEIGHT, &self.font, text).0 as f32;
        let (left, top) = ((centre.0 - width / 2.0) as i32, (centre.1 - TEXT_HEIGHT / 2.0) as i32);
        draw_text_mut(&mut self.image, Rgb(color), left, top, TEXT_HEIGHT, &self.font, text);
    }

    fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, WIDTH, HEIGHT);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.image)?;
            writer.finish()
        });
        written.expect("a picture of the declared size can be written to memory");
        file
    }
}
