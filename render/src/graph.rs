//! The course of a game as a graph: White's share of the picture rises from the bottom.

use chaughts_language::{Language, words};
use chaughts_rules::Color;

use crate::geometry::Point;
use crate::shape::Shape;
use crate::sheet::{Align, Sheet, round_numbers};
use crate::theme::{CHARCOAL, Rgb, WHITE};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 360.0;
/// The plot leaves room at the top and bottom for each side's name, and under it for move numbers.
const PLOT_HEIGHT: f32 = 320.0;
const AMPLITUDE: f32 = 124.0;
const SIDE_MARGIN: f32 = 26.0;
const MARK_RADIUS: f32 = 19.0;
const LINE_WIDTH: f32 = 4.0;
const MOST_TICKS: usize = 7;

const IVORY: Rgb = [240, 238, 232];
const GREY: Rgb = [140, 140, 140];
const FRAME: Rgb = [30, 30, 30];
const LINE: Rgb = [232, 120, 20];
const MARK: Rgb = [200, 30, 30];

/// A 720x360 PNG of White's advantage, from -1 to 1, at the start and after each half-move.
///
/// `marked_plies` are indices of moves. Each gets a disc, numbered from 1, on the position after it.
pub fn advantage_graph(advantage: &[f32], marked_plies: &[usize]) -> Vec<u8> {
    advantage_graph_in(Language::ENGLISH, advantage, marked_plies)
}

/// As [`advantage_graph`], with the sides named in a language.
pub fn advantage_graph_in(
    language: Language,
    advantage: &[f32],
    marked_plies: &[usize],
) -> Vec<u8> {
    let plies = advantage.len().saturating_sub(1);
    let x =
        |ply: usize| SIDE_MARGIN + (WIDTH - 2.0 * SIDE_MARGIN) * ply as f32 / plies.max(1) as f32;
    let points: Vec<_> = (0..).zip(advantage).map(|(ply, &lead)| Point(x(ply), y(lead))).collect();

    let mut sheet = Sheet::new(WIDTH, HEIGHT);
    areas(&mut sheet, &points);
    for pair in points.windows(2) {
        sheet.line(pair[0], pair[1], LINE_WIDTH, LINE);
    }
    let side = |color: Color| words!(language, "picture-side", color = color);
    sheet.text(&side(Color::Black), Point(15.0, 18.0), Align::Left, IVORY);
    sheet.text(&side(Color::White), Point(15.0, PLOT_HEIGHT - 16.0), Align::Left, CHARCOAL);
    for number in ticks(plies.div_ceil(2)) {
        let at = x(2 * number - 1);
        sheet.line(Point(at, PLOT_HEIGHT), Point(at, PLOT_HEIGHT + 6.0), 2.0, IVORY);
        sheet.text(&number.to_string(), Point(at, PLOT_HEIGHT + 23.0), Align::Centre, IVORY);
    }
    marks(&mut sheet, &points, marked_plies);
    sheet.png()
}

fn y(lead: f32) -> f32 {
    PLOT_HEIGHT / 2.0 - AMPLITUDE * if lead.is_nan() { 0.0 } else { lead.clamp(-1.0, 1.0) }
}

/// Round move numbers, few enough to read on a phone.
fn ticks(moves: usize) -> impl Iterator<Item = usize> {
    let step = round_numbers().find(|step| moves / step <= MOST_TICKS).unwrap_or(1);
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

fn areas(sheet: &mut Sheet, points: &[Point]) {
    sheet.rectangle(Point(0.0, 0.0), Point(WIDTH, PLOT_HEIGHT), IVORY);
    sheet.rectangle(Point(0.0, PLOT_HEIGHT), Point(WIDTH, HEIGHT - PLOT_HEIGHT), FRAME);
    for x in (0..WIDTH as u16).map(f32::from) {
        sheet.rectangle(Point(x, 0.0), Point(1.0, height_at(points, x + 0.5).ceil()), CHARCOAL);
    }
    sheet.line(Point(0.0, y(0.0)), Point(WIDTH, y(0.0)), 2.0, GREY);
}

/// A disc that would cover an earlier one moves towards the middle, and a line leads to it.
fn marks(sheet: &mut Sheet, points: &[Point], plies: &[usize]) {
    let mut discs: Vec<(usize, Point)> = Vec::new();
    for (number, &ply) in (1..).zip(plies) {
        let Some(&point) = points.get(ply.saturating_add(1)) else { continue };
        let shift = Point(0.0, (2.0 * MARK_RADIUS + 6.0).copysign(y(0.0) - point.1));
        let is_free = |spot: &Point| {
            discs.iter().all(|&(_, other)| (*spot - other).length() > 2.0 * MARK_RADIUS + 4.0)
        };
        let centre = (0..5).map(|n| point + shift * n as f32).find(is_free).unwrap_or(point);
        sheet.line(point, centre, 4.0, MARK);
        discs.push((number, centre));
    }
    for (number, centre) in discs {
        let disc = Shape::disc(centre, MARK_RADIUS);
        sheet.fill(&disc, 2.5, WHITE);
        sheet.fill(&disc, 0.0, MARK);
        sheet.text(&number.to_string(), centre, Align::Centre, WHITE);
    }
}
