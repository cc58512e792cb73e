//! Ratings, game by game, as a picture.

use chaughts_language::{Language, words};

use crate::geometry::Point;
use crate::shape::Shape;
use crate::sheet::{self, Align, Sheet, fitted, round_numbers};
use crate::theme::{BLACK, Rgb, WHITE};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 400.0;
const LEFT: f32 = 84.0;
const RIGHT: f32 = WIDTH - 36.0;
/// Under the plot, for the numbers of the games.
const FOOT: f32 = 50.0;
const KEY_ROW: f32 = 32.0;
/// With two labels to a row, and with one.
const LABEL_CHARS: usize = 22;
const WIDE_LABEL_CHARS: usize = 47;
const CAPTION_CHARS: usize = 12;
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
    rating_graph_in(Language::ENGLISH, series)
}

/// As [`rating_graph`], in a language. If a translated label is long, each gets a row of its own,
/// and the picture is that much higher.
pub fn rating_graph_in(language: Language, series: &[(&str, &[f32])]) -> Vec<u8> {
    let finite = |ratings: &[f32]| ratings.iter().copied().filter(|it| it.is_finite()).collect();
    let series = &series[..series.len().min(COLORS.len())];
    let lines: Vec<Vec<f32>> = series.iter().map(|(_, ratings)| finite(ratings)).collect();
    let has_long_label = series.iter().any(|(label, _)| label.chars().count() > LABEL_CHARS);
    let is_wide = has_long_label && language != Language::ENGLISH;
    let (per_row, label_chars) = if is_wide { (1, WIDE_LABEL_CHARS) } else { (2, LABEL_CHARS) };
    let key_height = |per_row| KEY_ROW * series.len().div_ceil(per_row) as f32;
    let height = HEIGHT + key_height(per_row) - key_height(2);
    let caption = fitted(&words!(language, "picture-game-axis"), CAPTION_CHARS);
    let axes = Axes::around(&lines, caption, key_height(per_row) + 28.0, height - FOOT);

    let mut sheet = Sheet::new(WIDTH, height);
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
        let (column, row) = ((index % per_row) as f32, (index / per_row) as f32);
        let key = Point(22.0 + WIDTH / 2.0 * column, 22.0 + KEY_ROW * row);
        marker(&mut sheet, index, key);
        sheet.text(&fitted(label, label_chars), key + Point(20.0, 0.0), Align::Left, BLACK);
    }
    sheet.png()
}

struct Axes {
    /// The word before the numbers of the games.
    caption: String,
    left: f32,
    top: f32,
    bottom: f32,
    games: usize,
    lowest: f32,
    highest: f32,
}

impl Axes {
    fn around(lines: &[Vec<f32>], caption: String, top: f32, bottom: f32) -> Axes {
        let extreme = |pick: fn(f32, f32) -> f32| {
            lines.iter().flatten().copied().reduce(pick).unwrap_or(1500.0)
        };
        let lowest = extreme(f32::min);
        let highest = extreme(f32::max);
        // A flat line still needs some height around it.
        let room = (50.0 - (highest - lowest) / 2.0).max(5.0);
        let games = lines.iter().map(Vec::len).fold(1, usize::max);
        let left = LEFT.max(sheet::width(&caption) + 18.0);
        Axes { caption, left, top, bottom, games, lowest: lowest - room, highest: highest + room }
    }

    /// Games count from 1. A lone one is in the middle.
    fn x(&self, game: usize) -> f32 {
        let share = if self.games == 1 { 0.5 } else { (game - 1) as f32 / (self.games - 1) as f32 };
        self.left + 16.0 + share * (RIGHT - self.left - 16.0)
    }

    fn y(&self, rating: f32) -> f32 {
        let share = (rating - self.lowest) / (self.highest - self.lowest);
        self.bottom - share * (self.bottom - self.top)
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
            sheet.rectangle(Point(self.left, y - 1.0), Point(RIGHT + 16.0 - self.left, 2.0), GRID);
            sheet.text(&format!("{rating:.0}"), Point(self.left - 10.0, y), Align::Right, BLACK);
        }
        let y = self.bottom + 28.0;
        sheet.text(&self.caption, Point(self.left - 10.0, y), Align::Right, BLACK);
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
