//! Ratings, game by game, as a picture.

use crate::geometry::Point;
use crate::shape::Shape;
use crate::sheet::{Align, Sheet, fitted, round_numbers};
use crate::theme::{BLACK, Rgb, WHITE};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 400.0;
const LEFT: f32 = 84.0;
const RIGHT: f32 = WIDTH - 36.0;
const BOTTOM: f32 = HEIGHT - 50.0;
const KEY_ROW: f32 = 32.0;
const LABEL_CHARS: usize = 22;
/// With more games, only some have a label.
const EACH_LABELLED: usize = 12;
const GRID: Rgb = [214, 218, 224];

/// Each line's colour. Its marker is what tells it from the others.
const COLORS: [Rgb; 7] = [
    [0, 94, 196],
    [204, 80, 0],
    [0, 128, 92],
    [150, 60, 160],
    [40, 40, 40],
    [160, 116, 0],
    [200, 30, 90],
];

/// A PNG of 720 by 400 pixels, with up to seven labelled lines of the rating after each game.
pub fn rating_graph(series: &[(&str, &[f32])]) -> Vec<u8> {
    let finite = |ratings: &[f32]| ratings.iter().copied().filter(|it| it.is_finite()).collect();
    let series = &series[..series.len().min(COLORS.len())];
    let lines: Vec<Vec<f32>> = series.iter().map(|(_, ratings)| finite(ratings)).collect();
    let axes = Axes::around(&lines, KEY_ROW * series.len().div_ceil(2) as f32 + 28.0);

    let mut sheet = Sheet::new(WIDTH, HEIGHT);
    axes.draw(&mut sheet);
    for (ratings, color) in lines.iter().zip(COLORS) {
        for ends in axes.points(ratings).windows(2) {
            sheet.line(ends[0], ends[1], 4.0, color);
        }
    }
    for (index, ((label, _), ratings)) in series.iter().zip(&lines).enumerate() {
        let points = axes.points(ratings);
        for game in axes.labelled().filter(|&game| game <= points.len()) {
            marker(&mut sheet, index, points[game - 1]);
        }
        let key =
            Point(22.0 + WIDTH / 2.0 * (index % 2) as f32, 22.0 + KEY_ROW * (index / 2) as f32);
        marker(&mut sheet, index, key);
        sheet.text(&fitted(label, LABEL_CHARS), key + Point(20.0, 0.0), Align::Left, BLACK);
    }
    sheet.png()
}

struct Axes {
    top: f32,
    games: usize,
    lowest: f32,
    highest: f32,
}

impl Axes {
    fn around(lines: &[Vec<f32>], top: f32) -> Axes {
        let extreme = |pick: fn(f32, f32) -> f32| {
            lines.iter().flatten().copied().reduce(pick).unwrap_or(1500.0)
        };
        let (lowest, highest) = (extreme(f32::min), extreme(f32::max));
        // A flat line still needs some height around it.
        let room = (50.0 - (highest - lowest) / 2.0).max(5.0);
        let games = lines.iter().map(Vec::len).fold(1, usize::max);
        Axes { top, games, lowest: lowest - room, highest: highest + room }
    }

    /// Games count from 1. A lone one is in the middle.
    fn x(&self, game: usize) -> f32 {
        let share = if self.games == 1 { 0.5 } else { (game - 1) as f32 / (self.games - 1) as f32 };
        LEFT + 16.0 + share * (RIGHT - LEFT - 16.0)
    }

    fn y(&self, rating: f32) -> f32 {
        BOTTOM - (rating - self.lowest) / (self.highest - self.lowest) * (BOTTOM - self.top)
    }

    fn points(&self, ratings: &[f32]) -> Vec<Point> {
        (1..).zip(ratings).map(|(game, &rating)| Point(self.x(game), self.y(rating))).collect()
    }

    /// The games that have a label and a marker: the first, the last, and round numbers clear of it.
    fn labelled(&self) -> impl Iterator<Item = usize> {
        let last = self.games;
        let step = if last <= EACH_LABELLED { 1 } else { round_step(last as f32) as usize };
        let is_round = move |game: usize| game.is_multiple_of(step) && 2 * (last - game) > step;
        (1..=last).filter(move |&game| game == 1 || game == last || is_round(game))
    }

    fn draw(&self, sheet: &mut Sheet) {
        let step = round_step(self.highest - self.lowest);
        let ticks = (0..=5_u8).map(|tick| ((self.lowest / step).ceil() + f32::from(tick)) * step);
        for rating in ticks.filter(|&rating| rating <= self.highest) {
            let y = self.y(rating).round();
            sheet.rectangle(Point(LEFT, y - 1.0), Point(RIGHT + 16.0 - LEFT, 2.0), GRID);
            sheet.text(&format!("{rating:.0}"), Point(LEFT - 10.0, y), Align::Right, BLACK);
        }
        let y = HEIGHT - 22.0;
        sheet.text("Game", Point(LEFT - 10.0, y), Align::Right, BLACK);
        for game in self.labelled() {
            sheet.text(&game.to_string(), Point(self.x(game), y), Align::Centre, BLACK);
        }
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that covers a span in five steps.
fn round_step(span: f32) -> f32 {
    round_numbers().map(|step| step as f32).find(|step| step * 5.0 >= span).unwrap_or(span)
}

/// A disc, a triangle, an X, a ring, a triangle on its point or a plus.
fn marker(sheet: &mut Sheet, line: usize, centre: Point) {
    let at = |x, y| centre + Point(x, y);
    let blank = Shape::around(&[centre], 16.0);
    let shape = match line {
        0 => Shape::disc(centre, 9.5),
        1 => blank.triangle([at(0.0, -13.0), at(12.0, 9.0), at(-12.0, 9.0)]),
        2 => blank.line(at(-8.0, -8.0), at(8.0, 8.0), 6.0).line(at(-8.0, 8.0), at(8.0, -8.0), 6.0),
        3 => Shape::ring(centre, 9.0, 4.5),
        4 => blank.triangle([at(0.0, 13.0), at(-12.0, -9.0), at(12.0, -9.0)]),
        5 => {
            blank.line(at(-10.0, 0.0), at(10.0, 0.0), 6.0).line(at(0.0, -10.0), at(0.0, 10.0), 6.0)
        }
        _ => blank.triangle([at(13.0, 0.0), at(-9.0, -12.0), at(-9.0, 12.0)]),
    };
    sheet.fill(&Shape::disc(centre, 9.0), 0.0, WHITE);
    sheet.fill(&shape, 2.0, WHITE);
    sheet.fill(&shape, 0.0, COLORS[line]);
}
