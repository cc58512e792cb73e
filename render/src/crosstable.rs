//! A tournament's standings as a picture.

use std::iter;

use crate::geometry::Point;
use crate::sheet::{self, Align, Sheet, fitted};
use crate::theme::{BLACK, Rgb, WHITE};

const MAX_ROWS: usize = 64;
const MAX_CELLS: usize = 12;
const NAME_CHARS: usize = 16;
const CELL_CHARS: usize = 7;
const ROW_HEIGHT: f32 = 42.0;
const PADDING: f32 = 10.0;

const HEADING: Rgb = [40, 46, 56];
const STRIPE: Rgb = [240, 242, 246];
const RULE: Rgb = [200, 205, 214];
const POINTS: Rgb = [255, 240, 190];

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
}

/// A PNG table of up to 64 rows, numbered from 1, with a column for each of up to 12 headers.
pub fn crosstable(rows: &[CrosstableRow], headers: &[String]) -> Vec<u8> {
    let rows = &rows[..rows.len().min(MAX_ROWS)];
    let columns = columns(rows, headers);
    let height = ROW_HEIGHT * (rows.len() + 1) as f32;
    let mut sheet = Sheet::new(columns.iter().map(Column::width).sum(), height);
    let mut left = 0.0;
    for column in &columns {
        column.draw(&mut sheet, left);
        left += column.width();
        sheet.rectangle(Point(left - 1.0, ROW_HEIGHT), Point(1.0, height), RULE);
    }
    sheet.png()
}

fn columns(rows: &[CrosstableRow], headers: &[String]) -> Vec<Column> {
    let column = |heading: &str, most, align, text: &dyn Fn(usize) -> String| {
        let texts = iter::once(heading.to_owned()).chain((0..rows.len()).map(text));
        Column { texts: texts.map(|text| fitted(&text, most)).collect(), align, shade: None }
    };
    let mut columns = vec![
        column("#", CELL_CHARS, Align::Right, &|row| (row + 1).to_string()),
        column("Player", NAME_CHARS, Align::Left, &|row| {
            sheet::name(&rows[row].name, NAME_CHARS)
                .unwrap_or_else(|| format!("Player {}", row + 1))
        }),
    ];
    for (place, header) in headers.iter().enumerate().take(MAX_CELLS) {
        let cell = |row: usize| rows[row].cells.get(place).cloned().unwrap_or_default();
        columns.push(column(header, CELL_CHARS, Align::Centre, &cell));
    }
    let points = column("Pts", CELL_CHARS, Align::Centre, &|row| rows[row].points.clone());
    columns.push(Column { shade: Some(POINTS), ..points });
    columns.push(column("TB", CELL_CHARS, Align::Right, &|row| rows[row].tie_break.clone()));
    columns
}

impl Column {
    fn width(&self) -> f32 {
        let widest = self.texts.iter().map(|text| sheet::width(text));
        widest.fold(2.0 * sheet::LETTER, f32::max) + 2.0 * PADDING
    }

    fn draw(&self, sheet: &mut Sheet, left: f32) {
        let width = self.width();
        let inset = match self.align {
            Align::Left => PADDING,
            Align::Centre => width / 2.0,
            Align::Right => width - PADDING,
        };
        for (line, text) in self.texts.iter().enumerate() {
            let (paper, ink) = match line {
                0 => (HEADING, WHITE),
                _ if text == "×" => (RULE, HEADING),
                _ => (self.shade.unwrap_or([STRIPE, WHITE][line % 2]), BLACK),
            };
            let corner = Point(left, ROW_HEIGHT * line as f32);
            sheet.rectangle(corner, Point(width, ROW_HEIGHT), paper);
            sheet.text(text, corner + Point(inset, ROW_HEIGHT / 2.0), self.align, ink);
        }
    }
}
