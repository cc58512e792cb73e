//! A white page of any size, for tables and graphs.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::RgbImage;

use crate::canvas::write_png;
use crate::geometry::Point;
use crate::palette::mix;
use crate::shape::Shape;
use crate::theme::{Rgb, WHITE};

const TEXT_HEIGHT: f32 = 28.0;
/// The width of every character.
pub(crate) const LETTER: f32 = 14.0;

pub(crate) static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_mono::bold()).expect("the font is valid")
});

/// Where text lies from the point that it is drawn at.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) struct Sheet(RgbImage);

impl Sheet {
    pub fn new(width: f32, height: f32) -> Sheet {
        Sheet(RgbImage::from_pixel(width as u32, height as u32, image::Rgb(WHITE)))
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, color: Rgb) {
        let end = corner + size;
        for y in corner.1 as u32..end.1 as u32 {
            (corner.0 as u32..end.0 as u32).for_each(|x| self.blend(x, y, color, 1.0));
        }
    }

    /// Fills a shape, grown by `border` pixels.
    pub fn fill(&mut self, shape: &Shape, border: f32, color: Rgb) {
        for (y, row) in shape.rows.clone().zip(shape.depths.chunks(shape.columns.len().max(1))) {
            for (x, &depth) in shape.columns.clone().zip(row) {
                self.blend(x as u32, y as u32, color, Shape::coverage(depth, border));
            }
        }
    }

    /// Draws a line with round ends, which is a disc if they coincide.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Rgb) {
        self.fill(&Shape::around(&[from, to], width / 2.0).line(from, to, width), 0.0, color);
    }

    /// Writes one line, with its middle at the height of `at`. Users' text must be [`fitted`].
    pub fn text(&mut self, text: &str, at: Point, align: Align, color: Rgb) {
        let font = FONT.as_scaled(TEXT_HEIGHT);
        let left = match align {
            Align::Left => at.0,
            Align::Centre => at.0 - width(text) / 2.0,
            Align::Right => at.0 - width(text),
        };
        let baseline = (at.1 + (font.ascent() + font.descent()) / 2.0).round();
        for (place, c) in text.chars().enumerate() {
            let mut glyph = font.scaled_glyph(c);
            glyph.position = point(left.round() + LETTER * place as f32, baseline);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, ink| {
                self.blend(corner.x as u32 + x, corner.y as u32 + y, color, ink);
            });
        }
    }

    pub fn blend(&mut self, x: u32, y: u32, color: Rgb, opacity: f32) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x, y) {
            pixel.0 = mix(pixel.0, color, (opacity * 255.0) as u8);
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        write_png(encoder, self.0.as_raw());
        file
    }
}

pub(crate) fn width(text: &str) -> f32 {
    LETTER * text.chars().count() as f32
}

/// What can be drawn of a text, on one line of at most `most` characters.
pub(crate) fn fitted(text: &str, most: usize) -> String {
    let drawable = text.replace(|c: char| !c.is_whitespace() && !can_draw(c), "");
    let line = drawable.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= most {
        return line;
    }
    line.chars().take(most - 1).chain(['…']).collect()
}

/// A name as [`fitted`], unless too little of it can be drawn for anyone to know it.
pub(crate) fn name(name: &str, most: usize) -> Option<String> {
    let letters = || name.chars().filter(|c| c.is_alphanumeric());
    let drawn = letters().filter(|&c| can_draw(c)).count();
    (2 * drawn > letters().count()).then(|| fitted(name, most))
}

fn can_draw(c: char) -> bool {
    // Loose accents and scripts that run from right to left would need shaping.
    let needs_shaping =
        matches!(c, '\u{300}'..='\u{36f}' | '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{ffff}');
    !needs_shaping && !c.is_control() && FONT.glyph_id(c).0 != 0
}

/// 1, 2, 5, 10, 20 and so on: the steps between an axis's numbers.
pub(crate) fn round_numbers() -> impl Iterator<Item = usize> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)))
}
