//! The starts of several games in one picture, each with its name.

use chaughts_language::{Language, words};
use chaughts_rules::Layout;

use crate::geometry::{Point, SIZE};
use crate::palette::Palette;
use crate::sheet::{self, Align, LETTER, Sheet};
use crate::theme::BLACK;
use crate::{Diagram, Theme, picture};

/// A board is drawn at half its size.
const BOARD: usize = SIZE / 2;
const GAP: usize = 12;
const LINE: usize = 32;
/// Room for a name of two lines.
const CAPTION: usize = 2 * LINE + GAP;

/// A PNG file, with up to three boards in a row, or four in a square.
pub fn gallery(language: Language, layouts: &[Layout]) -> Vec<u8> {
    let columns = if layouts.len() == 4 { 2 } else { layouts.len().clamp(1, 3) };
    let rows = layouts.len().div_ceil(columns).max(1);
    let mut sheet =
        Sheet::new((GAP + columns * (BOARD + GAP)) as f32, (GAP + rows * (BOARD + CAPTION)) as f32);
    for (index, &layout) in layouts.iter().enumerate() {
        let left = GAP + index % columns * (BOARD + GAP);
        let top = GAP + index / columns * (BOARD + CAPTION);
        draw_board(&mut sheet, layout, left, top);
        let name = words!(language, "name-of-game", layout = layout);
        for (row, line) in two_lines(&name).iter().enumerate() {
            let middle = Point(
                (left + BOARD / 2) as f32,
                (top + BOARD + GAP / 2 + row * LINE + LINE / 2) as f32,
            );
            sheet.text(line, middle, Align::Centre, BLACK);
        }
    }
    sheet.png()
}

fn draw_board(sheet: &mut Sheet, layout: Layout, left: usize, top: usize) {
    let colors = &Palette::of(Theme::default()).colors;
    let pixels = picture::draw(&Diagram::new(layout.start())).into_pixels();
    for (x, y) in (0..BOARD).flat_map(|y| (0..BOARD).map(move |x| (x, y))) {
        let corner = 2 * (y * SIZE + x);
        let four = [0, 1, SIZE, SIZE + 1].map(|step| colors[usize::from(pixels[corner + step])]);
        let mean = [0, 1, 2].map(|channel| {
            (four.iter().map(|color| u16::from(color[channel])).sum::<u16>() / 4) as u8
        });
        sheet.blend((left + x) as u32, (top + y) as u32, mean, 1.0);
    }
}

fn two_lines(name: &str) -> [String; 2] {
    let most = BOARD / LETTER as usize;
    let mut lines = [String::new(), String::new()];
    for word in name.split(' ') {
        let fits = lines[1].is_empty() && lines[0].chars().count() + word.chars().count() <= most;
        lines[usize::from(!fits)] += &format!("{word} ");
    }
    lines.map(|line| sheet::fitted(&line, most))
}
