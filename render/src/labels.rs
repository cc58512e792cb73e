//! Tiles for coordinates, for the numbers of landings, and for the letters of names.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_text_mut, text_size};

use crate::geometry::MARGIN;
use crate::sheet::FONT;

const COORDINATE_HEIGHT: f32 = 33.0;
/// The width of a [`letter`].
pub(crate) const LETTER: f32 = 17.0;

pub(crate) static FILES: LazyLock<Vec<GrayImage>> =
    LazyLock::new(|| ('a'..='h').map(|file| label(&file.to_string(), COORDINATE_HEIGHT)).collect());

pub(crate) static RANKS: LazyLock<Vec<GrayImage>> =
    LazyLock::new(|| (1..=8).map(|rank| label(&rank.to_string(), COORDINATE_HEIGHT)).collect());

/// 1 to 16, the length of the longest chain.
pub(crate) static NUMBERS: LazyLock<Vec<GrayImage>> = LazyLock::new(|| {
    let height = |number| if number < 10 { 31.0 } else { 26.0 };
    (1..=16).map(|number| label(&number.to_string(), height(number))).collect()
});

pub(crate) fn letter(letter: char) -> Cow<'static, GrayImage> {
    // The Latin, Greek and Cyrillic letters all come before U+0500.
    static KEPT: [OnceLock<GrayImage>; 0x500] = [const { OnceLock::new() }; _];
    let draw = || label(&letter.to_string(), COORDINATE_HEIGHT);
    match KEPT.get(letter as usize) {
        Some(kept) => Cow::Borrowed(kept.get_or_init(draw)),
        None => Cow::Owned(draw()),
    }
}

pub(crate) fn label(text: &str, height: f32) -> GrayImage {
    let mut tile = GrayImage::new(MARGIN as u32, MARGIN as u32);
    let centred = |extent: f32| ((MARGIN as f32 - extent) / 2.0).round() as i32;
    let width = text_size(height, &*FONT, text).0 as f32;
    draw_text_mut(&mut tile, Luma([255]), centred(width), centred(height), height, &*FONT, text);
    tile
}
