//! Tiles for the pieces, drawn large and scaled down to smooth their edges.

use std::sync::OnceLock;

use ab_glyph::{Font, FontRef};
use chaughts_rules::{Army, Color, Piece, Role};
use image::{GrayImage, Luma, Rgba, RgbaImage, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::Theme;
use crate::geometry::SQUARE;
use crate::palette::GROUNDS;
use crate::theme::{BLACK, CHARCOAL, GOLD, Rgb, WHITE};

const LARGE: u32 = 4 * SQUARE as u32;
const MIDDLE: i32 = LARGE as i32 / 2;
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
        let large = match "KQRBNP".find(piece.role.letter()) {
            Some(index) => chessman(SYMBOLS[piece.color as usize][index]),
            None => draughtsman(piece, orthogonal),
        };
        Tiles {
            full: shrink(&large, LARGE / 4),
            small: shrink(&large, LARGE / 8),
            on_ground: Default::default(),
        }
    })
}

fn shrink(large: &RgbaImage, size: u32) -> RgbaImage {
    let mut tile = imageops::thumbnail(large, size, size);
    // Averaging with the transparent black around a piece has darkened its edge.
    for Rgba([color @ .., alpha]) in tile.pixels_mut().filter(|pixel| pixel[3] > 0) {
        *color = color.map(|value| (u32::from(value) * 255 / u32::from(*alpha)).min(255) as u8);
    }
    tile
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
    let mut paper = GrayImage::from_pixel(LARGE, LARGE, Luma([1]));
    glyph.draw(|x, y, ink| paper.put_pixel(left + x, top + y, Luma([u8::from(ink < 0.2)])));
    let regions = connected_components(&paper, Connectivity::Four, Luma([0]));
    RgbaImage::from_fn(LARGE, LARGE, |x, y| match regions[(x, y)] {
        Luma([0]) => opaque(BLACK),
        outside if outside == regions[(0, 0)] => Rgba([0; 4]),
        _ => opaque(WHITE),
    })
}

/// A diagonal man is round and bears an X; an orthogonal man is square and bears a plus.
fn draughtsman(piece: Piece, orthogonal: bool) -> RgbaImage {
    let mut tile = RgbaImage::new(LARGE, LARGE);
    let (body, emblem) = match piece.color {
        Color::White => (WHITE, CHARCOAL),
        Color::Black => (CHARCOAL, WHITE),
    };
    let (half, rounding) = if orthogonal { (122, 40) } else { (132, 132) };
    rounded_square(&mut tile, 10, half, rounding, BLACK);
    rounded_square(&mut tile, -6, half, rounding, BLACK);
    rounded_square(&mut tile, -6, half - 11, rounding - 11, body);
    if piece.role == Role::Crowned {
        crown(&mut tile, if piece.color == Color::White { BLACK } else { GOLD });
    } else {
        let arms = if orthogonal { [(56, 0), (0, 56)] } else { [(42, 42), (42, -42)] };
        for (x, y) in arms {
            bar(&mut tile, x, y, emblem);
        }
    }
    tile
}

/// The point at this offset from the centre of a draughtsman's face.
fn on_face(x: i32, y: i32) -> (i32, i32) {
    (MIDDLE + x, MIDDLE - 6 + y)
}

fn polygon(tile: &mut RgbaImage, corners: &[(i32, i32)], color: Rgb) {
    let corners: Vec<Point<i32>> = corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
    draw_polygon_mut(tile, &corners, opaque(color));
}

/// A square centred `drop` below the tile's centre. It is a disc if `rounding` equals `half`.
fn rounded_square(tile: &mut RgbaImage, drop: i32, half: i32, rounding: i32, color: Rgb) {
    let corner = |x, y| (MIDDLE + x, MIDDLE + drop + y);
    let corners = |x: i32, y: i32| [corner(-x, -y), corner(x, -y), corner(x, y), corner(-x, y)];
    let inner = half - rounding;
    for centre in corners(inner, inner) {
        draw_filled_circle_mut(tile, centre, rounding, opaque(color));
    }
    if inner > 0 {
        polygon(tile, &corners(half, inner), color);
        polygon(tile, &corners(inner, half), color);
    }
}

/// A line with round ends through the centre of the face, out to this offset on both sides.
fn bar(tile: &mut RgbaImage, x: i32, y: i32, color: Rgb) {
    let longest = x.abs().max(y.abs());
    for step in -longest..=longest {
        let centre = on_face(x * step / longest, y * step / longest);
        draw_filled_circle_mut(tile, centre, 10, opaque(color));
    }
}

fn crown(tile: &mut RgbaImage, color: Rgb) {
    let points = [(-62, 34), (-80, -44), (-34, -6), (0, -70), (34, -6), (80, -44), (62, 34)];
    polygon(tile, &points.map(|(x, y)| on_face(x, y)), color);
    polygon(tile, &[(-62, 46), (62, 46), (62, 66), (-62, 66)].map(|(x, y)| on_face(x, y)), color);
    for (x, y) in [(-78, -44), (0, -70), (78, -44)] {
        draw_filled_circle_mut(tile, on_face(x, y), 14, opaque(color));
    }
}
