//! A tournament's standings as a picture.

use std::iter;

use chaughts_language::{Language, words};

use crate::geometry::Point;
use crate::sheet::{self, Align, Sheet, fitted};
use crate::theme::{BLACK, Rgb, WHITE};

const MAX_ROWS: usize = 64;
const MAX_CELLS: usize = 12;
const NAME_CHARS: usize = 16;
const CELL_CHARS: usize = 7;
/// Few languages have words as short as "bye".
const TRANSLATED_CELL_CHARS: usize = 10;
const ROW_HEIGHT: f32 = 42.0;
const PADDING: f32 = 10.0;
/// A phone shows this width at half size, in letters that can still be read.
const PHONE_WIDTH: f32 = 720.0;
const PHONE_PADDING: f32 = 4.0;
const FEWEST_NAME_CHARS: usize = 7;
const RUNNING_MARK: char = '*';

const HEADING: Rgb = [40, 46, 56];
const STRIPE: Rgb = [240, 242, 246];
const RULE: Rgb = [200, 205, 214];
const POINTS: Rgb = [255, 240, 190];
const RUNNING: Rgb = [196, 224, 255];
const RUNNING_INK: Rgb = [0, 84, 176];

/// One player's line in a [`crosstable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrosstableRow {
    /// Any text. It is cut if long, and "Player" with the row's number stands in if the font cannot draw it.
    pub name: String,
    /// A short text under each header, such as `1½`, `2 v7` or `bye`. `×` marks the diagonal.
    pub cells: Vec<String>,
    /// The player's total.
    pub points: String,
    /// The player's tie-break.
    pub tie_break: String,
}

struct Column {
    /// The heading, then one text for each row.
    texts: Vec<String>,
    align: Align,
    shade: Option<Rgb>,
    padding: f32,
}

/// A PNG table of up to 64 rows, numbered from 1, with a column for each of up to 12 headers.
pub fn crosstable(rows: &[CrosstableRow], headers: &[String]) -> Vec<u8> {
    let columns = columns(Language::ENGLISH, rows, headers, 0, NAME_CHARS, PADDING);
    let mut sheet = Sheet::new(width(&columns), height(&columns));
    draw(&mut sheet, &columns, 0.0);
    sheet.png()
}

/// As [`crosstable`], but under a title, and as narrow as a phone needs.
///
/// The rows are numbered from `skipped + 1`. A cell that ends in `*` is marked as still being played.
pub fn crosstable_page(
    title: &str,
    skipped: usize,
    rows: &[CrosstableRow],
    headers: &[String],
) -> Vec<u8> {
    crosstable_page_in(Language::ENGLISH, title, skipped, rows, headers)
}

/// As [`crosstable_page`], with its own headings and its legend in a language.
pub fn crosstable_page_in(
    language: Language,
    title: &str,
    skipped: usize,
    rows: &[CrosstableRow],
    headers: &[String],
) -> Vec<u8> {
    let layout =
        |name_chars, padding| columns(language, rows, headers, skipped, name_chars, padding);
    let narrower = (FEWEST_NAME_CHARS..=NAME_CHARS).rev().map(|chars| layout(chars, PHONE_PADDING));
    let mut layouts = iter::once(layout(NAME_CHARS, PADDING)).chain(narrower);
    let mut columns = layouts
        .find(|columns| width(columns) <= PHONE_WIDTH)
        .unwrap_or_else(|| layout(FEWEST_NAME_CHARS, PHONE_PADDING));
    let spare = (PHONE_WIDTH - width(&columns)).max(0.0) / (2 * columns.len()) as f32;
    for column in &mut columns {
        column.padding += spare.floor();
    }

    let has_running = rows.iter().flat_map(|row| &row.cells).any(|it| it.ends_with(RUNNING_MARK));
    let width = width(&columns);
    let bottom = ROW_HEIGHT + height(&columns);
    let mut sheet = Sheet::new(width, bottom + if has_running { ROW_HEIGHT } else { 0.0 });
    let title = fitted(title, ((width - 2.0 * PADDING) / sheet::LETTER) as usize);
    sheet.text(&title, Point(PADDING, ROW_HEIGHT / 2.0), Align::Left, BLACK);
    draw(&mut sheet, &columns, ROW_HEIGHT);
    if has_running {
        mark_running(&mut sheet, Point(PADDING, bottom + 6.0), Point(36.0, ROW_HEIGHT - 12.0));
        let legend = words!(language, "picture-table-running");
        sheet.text(&legend, Point(56.0, bottom + ROW_HEIGHT / 2.0), Align::Left, BLACK);
    }
    sheet.png()
}

fn columns(
    language: Language,
    rows: &[CrosstableRow],
    headers: &[String],
    skipped: usize,
    name_chars: usize,
    padding: f32,
) -> Vec<Column> {
    let cell_chars = if language == Language::ENGLISH { CELL_CHARS } else { TRANSLATED_CELL_CHARS };
    let column = |heading: String, most, align, text: &dyn Fn(usize) -> String| {
        let texts = (0..rows.len().min(MAX_ROWS)).map(|row| fitted(&text(row), most));
        let texts = iter::once(fitted(&heading, NAME_CHARS)).chain(texts).collect();
        Column { texts, align, shade: None, padding }
    };
    let place = |row: usize| skipped + row + 1;
    let name = |row: usize| {
        sheet::name(&rows[row].name, name_chars)
            .unwrap_or_else(|| words!(language, "picture-table-unnamed", place = place(row)))
    };
    let heading = words!(language, "picture-table-place");
    let mut columns = vec![
        column(heading, cell_chars, Align::Right, &|row| place(row).to_string()),
        column(words!(language, "picture-table-player"), name_chars, Align::Left, &name),
    ];
    for (index, header) in headers.iter().enumerate().take(MAX_CELLS) {
        let cell = |row: usize| rows[row].cells.get(index).cloned().unwrap_or_default();
        columns.push(column(fitted(header, cell_chars), cell_chars, Align::Centre, &cell));
    }
    let heading = words!(language, "picture-table-points");
    let points = column(heading, cell_chars, Align::Centre, &|row| rows[row].points.clone());
    columns.push(Column { shade: Some(POINTS), ..points });
    let heading = words!(language, "picture-table-tie-break");
    columns.push(column(heading, cell_chars, Align::Right, &|row| rows[row].tie_break.clone()));
    columns
}

fn width(columns: &[Column]) -> f32 {
    columns.iter().map(Column::width).sum()
}

fn height(columns: &[Column]) -> f32 {
    ROW_HEIGHT * columns[0].texts.len() as f32
}

fn draw(sheet: &mut Sheet, columns: &[Column], top: f32) {
    let mut left = 0.0;
    for column in columns {
        column.draw(sheet, Point(left, top));
        left += column.width();
        let rule = Point(1.0, height(columns) - ROW_HEIGHT);
        sheet.rectangle(Point(left - 1.0, top + ROW_HEIGHT), rule, RULE);
    }
}

/// A shade, and a bar for those who cannot tell it from the others.
fn mark_running(sheet: &mut Sheet, corner: Point, size: Point) {
    sheet.rectangle(corner, size, RUNNING);
    sheet.rectangle(corner + Point(4.0, size.1 - 6.0), Point(size.0 - 9.0, 4.0), RUNNING_INK);
}

impl Column {
    fn width(&self) -> f32 {
        let widest = self.texts.iter().map(|text| sheet::width(self.shown(text)));
        widest.fold(2.0 * sheet::LETTER, f32::max) + 2.0 * self.padding
    }

    /// A cell without its mark. A name may end in that character too.
    fn shown<'a>(&self, text: &'a str) -> &'a str {
        match self.align {
            Align::Centre => text.trim_end_matches(RUNNING_MARK),
            _ => text,
        }
    }

    fn draw(&self, sheet: &mut Sheet, top_left: Point) {
        let size = Point(self.width(), ROW_HEIGHT);
        let inset = match self.align {
            Align::Left => self.padding,
            Align::Centre => size.0 / 2.0,
            Align::Right => size.0 - self.padding,
        };
        for (line, text) in self.texts.iter().enumerate() {
            let (paper, ink) = match line {
                0 => (HEADING, WHITE),
                _ if text == "×" => (RULE, HEADING),
                _ => (self.shade.unwrap_or([STRIPE, WHITE][line % 2]), BLACK),
            };
            let corner = top_left + Point(0.0, ROW_HEIGHT * line as f32);
            let shown = self.shown(text);
            sheet.rectangle(corner, size, paper);
            if shown != text {
                mark_running(sheet, corner, size);
            }
            sheet.text(shown, corner + Point(inset, ROW_HEIGHT / 2.0), self.align, ink);
        }
    }
}
