//! Tiles for the pieces, drawn large and scaled down to smooth their edges.

use std::sync::OnceLock;

use ab_glyph::{Font, FontRef};
use chaughts_rules::{Army, Color, Piece, Role};
use image::{Rgba, RgbaImage};
use imageproc::drawing::{draw_filled_ellipse_mut, draw_polygon_mut};
use imageproc::point::Point;

use crate::Theme;
use crate::canvas::write_png;
use crate::geometry::{self, SQUARE};
use crate::palette::GROUNDS;
use crate::sheet::Sheet;
use crate::theme::{BLACK, CHARCOAL, GOLD, Rgb, WHITE};

const LARGE: u32 = 4 * SQUARE as u32;
const MIDDLE: i32 = LARGE as i32 / 2;
const THICKNESS: i32 = 42;
const SYMBOLS: [[char; 6]; 2] = [['♔', '♕', '♖', '♗', '♘', '♙'], ['♚', '♛', '♜', '♝', '♞', '♟']];

/// One piece at the two sizes in use.
pub(crate) struct Tiles {
    pub full: RgbaImage,
    pub small: RgbaImage,
    /// The palette indices of a square with only this piece on it, for each theme and ground.
    pub on_ground: [[OnceLock<Vec<u8>>; GROUNDS]; Theme::ALL.len()],
}

pub(crate) fn tiles(piece: Piece, army: Army) -> &'static Tiles {
    static TILES: [[[OnceLock<Tiles>; Role::ALL.len()]; 2]; 2] =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
    let orthogonal = army == Army::Orthogonal;
    TILES[usize::from(orthogonal)][piece.color as usize][piece.role as usize].get_or_init(|| {
        let large = large(piece, army);
        Tiles {
            full: shrink(&large, LARGE / 4),
            small: shrink(&large, LARGE / 8),
            on_ground: Default::default(),
        }
    })
}

fn large(piece: Piece, army: Army) -> RgbaImage {
    match "KQRBNP".find(piece.role.letter()) {
        Some(index) => chessman(SYMBOLS[piece.color as usize][index]),
        None => draughtsman(piece, army == Army::Orthogonal),
    }
}

/// A piece of an army on no ground, as a PNG file of 168 by 168 pixels.
pub fn piece_png(piece: Piece, army: Army) -> Vec<u8> {
    let tile = shrink(&large(piece, army), LARGE / 2);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, tile.width(), tile.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    write_png(encoder, tile.as_raw());
    file
}

/// Averages each square of pixels, weighing colours by their opacity. `size` must divide the tile's.
fn shrink(large: &RgbaImage, size: u32) -> RgbaImage {
    let factor = (large.width() / size) as usize;
    let rows: Vec<&[[u8; 4]]> =
        large.as_raw().as_chunks().0.chunks(large.width() as usize).collect();
    RgbaImage::from_fn(size, size, |x, y| {
        let mut sums = [0_u32; 4];
        for row in &rows[y as usize * factor..][..factor] {
            // A pixel of the large tile is opaque, or else transparent black.
            for pixel in &row[x as usize * factor..][..factor] {
                sums = std::array::from_fn(|channel| sums[channel] + u32::from(pixel[channel]));
            }
        }
        let [red, green, blue, alpha] = sums;
        let [red, green, blue] = [red, green, blue].map(|sum| (sum * 255 / alpha.max(1)) as u8);
        let area = (factor * factor) as u32;
        Rgba([red, green, blue, ((alpha + area / 2) / area) as u8])
    })
}

fn opaque([red, green, blue]: Rgb) -> Rgba<u8> {
    Rgba([red, green, blue, 255])
}

/// A font's piece is ink alone, so whatever the ink encloses is painted white.
fn chessman(symbol: char) -> RgbaImage {
    let font = FontRef::try_from_slice(damascene_fonts_symbols::NOTO_SANS_SYMBOLS2_REGULAR)
        .expect("the font is valid");
    let glyph = font
        .outline_glyph(font.glyph_id(symbol).with_scale(640.0))
        .expect("the font has every chess piece");
    let bounds = glyph.px_bounds();
    let (left, top) = ((LARGE - bounds.width() as u32) / 2, LARGE - 28 - bounds.height() as u32);
    let mut tile = RgbaImage::from_pixel(LARGE, LARGE, opaque(WHITE));
    glyph.draw(|x, y, ink| {
        if ink >= 0.2 {
            tile.put_pixel(left + x, top + y, opaque(BLACK));
        }
    });
    clear_outside(tile.as_chunks_mut().0);
    tile
}

/// Makes transparent the white that can be reached from the first corner, a run of pixels at a time.
fn clear_outside(pixels: &mut [[u8; 4]]) {
    let is_white = |pixel: &[u8; 4]| *pixel == opaque(WHITE).0;
    let rows = pixels.as_chunks_mut::<{ LARGE as usize }>().0;
    let mut seeds = vec![(0, 0_usize)];
    while let Some((x, y)) = seeds.pop() {
        if !is_white(&rows[y][x]) {
            continue;
        }
        let start = x - rows[y][..x].iter().rev().take_while(|it| is_white(it)).count();
        let end = x + rows[y][x..].iter().take_while(|it| is_white(it)).count();
        rows[y][start..end].fill([0; 4]);
        for next in [y.wrapping_sub(1), y + 1] {
            let Some(row) = rows.get(next) else { continue };
            let begins_run =
                |&x: &usize| is_white(&row[x]) && (x == start || !is_white(&row[x - 1]));
            seeds.extend((start..end).filter(begins_run).map(|x| (x, next)));
        }
    }
}

/// A disc seen from a little above, with a ridge that is round on a diagonal man and square on an
/// orthogonal one. A crowned piece is two discs, with a star.
fn draughtsman(piece: Piece, orthogonal: bool) -> RgbaImage {
    let mut tile = RgbaImage::new(LARGE, LARGE);
    let (body, ridge) = match piece.color {
        Color::White => (WHITE, BLACK),
        Color::Black => (CHARCOAL, WHITE),
    };
    let is_crowned = piece.role == Role::Crowned;
    let faces: &[i32] = if is_crowned { &[MIDDLE + 6, MIDDLE - 40] } else { &[MIDDLE - 20] };
    for &face in faces {
        for y in face..face + THICKNESS {
            oval(&mut tile, y, 140, BLACK);
        }
        for y in face..face + THICKNESS {
            oval(&mut tile, y, 129, body);
        }
        oval(&mut tile, face, 140, BLACK);
        oval(&mut tile, face, 134, ridge);
        oval(&mut tile, face, 127, body);
    }
    let face = faces[faces.len() - 1];
    if orthogonal {
        square(&mut tile, face, 76, ridge);
        square(&mut tile, face, 64, body);
    } else {
        oval(&mut tile, face, 94, ridge);
        oval(&mut tile, face, 82, body);
    }
    if is_crowned {
        star(&mut tile, face, 104.0, BLACK);
        star(&mut tile, face, 78.0, GOLD);
    } else if orthogonal {
        square(&mut tile, face, 34, ridge);
        square(&mut tile, face, 23, body);
    } else {
        oval(&mut tile, face, 48, ridge);
        oval(&mut tile, face, 36, body);
    }
    tile
}

/// A length on a draughtsman's face, as it looks from top to bottom.
fn foreshortened(length: i32) -> i32 {
    length * 4 / 5
}

fn oval(tile: &mut RgbaImage, y: i32, radius: i32, color: Rgb) {
    draw_filled_ellipse_mut(tile, (MIDDLE, y), radius, foreshortened(radius), opaque(color));
}

fn square(tile: &mut RgbaImage, y: i32, half: i32, color: Rgb) {
    let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
    polygon(tile, y, &corners, color);
}

fn star(tile: &mut RgbaImage, y: i32, radius: f32, color: Rgb) {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::PI / 5.0).sin_cos();
        let length = if index.is_multiple_of(2) { radius } else { radius * 0.48 };
        ((length * sin) as i32, (-length * cos) as i32)
    };
    polygon(tile, y + 4, &(0..10).map(corner).collect::<Vec<_>>(), color);
}

/// The corners are offsets from the centre of a face at this height.
fn polygon(tile: &mut RgbaImage, face: i32, corners: &[(i32, i32)], color: Rgb) {
    let place = |&(x, y): &(i32, i32)| Point::new(MIDDLE + x, face + foreshortened(y));
    draw_polygon_mut(tile, &corners.iter().map(place).collect::<Vec<_>>(), opaque(color));
}

/// A crowned draughtsman on a light square, as a PNG file.
pub fn avatar() -> Vec<u8> {
    let piece = draughtsman(Piece { color: Color::White, role: Role::Crowned }, false);
    let margin = 40.0;
    let side = LARGE as f32 + 80.0;
    let mut sheet = Sheet::new(side, side);
    sheet.rectangle(
        geometry::Point(0.0, 0.0),
        geometry::Point(side, side),
        Theme::Brown.colors().squares[1],
    );
    for (x, y, &Rgba([red, green, blue, alpha])) in piece.enumerate_pixels() {
        sheet.blend(
            x + margin as u32,
            y + margin as u32,
            [red, green, blue],
            f32::from(alpha) / 255.0,
        );
    }
    sheet.png()
}
