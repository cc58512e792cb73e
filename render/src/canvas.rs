use image::{GrayImage, RgbaImage};
use png::Compression;

use crate::Theme;
use crate::geometry::{MARGIN, Point, SIZE, SQUARE};
use crate::palette::{Palette, mix};
use crate::pieces::Tiles;
use crate::shape::Shape;
use crate::theme::{Colors, Rgb, WHITE};

const MAX_BYTES: usize = 100_000;
const BLOCK: usize = 16;

/// A picture in the making, as indices into its theme's palette.
pub(crate) struct Canvas {
    theme: Theme,
    pixels: Vec<u8>,
    palette: &'static Palette,
    colors: Colors,
}

impl Canvas {
    pub fn new(theme: Theme) -> Canvas {
        Canvas::strip(theme, SIZE, theme.colors().frame)
    }

    /// As wide as a board.
    pub fn strip(theme: Theme, height: usize, paper: Rgb) -> Canvas {
        let palette = Palette::of(theme);
        let colors = theme.colors();
        Canvas { theme, pixels: vec![palette.index(paper); SIZE * height], palette, colors }
    }

    /// A copy that can grow by this many rows without moving.
    pub fn with_room(&self, rows: usize) -> Canvas {
        let mut pixels = Vec::with_capacity(self.pixels.len() + SIZE * rows);
        pixels.extend_from_slice(&self.pixels);
        Canvas { pixels, colors: self.colors.clone(), ..*self }
    }

    pub fn add_above(&mut self, strip: Canvas) {
        let length = self.pixels.len();
        let added = strip.pixels.len();
        self.pixels.resize(length + added, 0);
        self.pixels.copy_within(..length, added);
        self.pixels[..added].copy_from_slice(&strip.pixels);
    }

    pub fn add_below(&mut self, strip: Canvas) {
        self.pixels.extend(strip.pixels);
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / SIZE
    }

    fn square_rows(&mut self, centre: Point) -> impl Iterator<Item = &mut [u8]> {
        let (left, top) = corner(centre, (SQUARE as u32, SQUARE as u32));
        let rows = self.pixels.as_chunks_mut::<SIZE>().0[top..][..SQUARE].iter_mut();
        rows.map(move |row| &mut row[left..][..SQUARE])
    }

    pub fn fill_square(&mut self, centre: Point, color: Rgb) {
        let index = self.palette.index(color);
        self.square_rows(centre).for_each(|row| row.fill(index));
    }

    /// Puts a piece on a square. On a bare one it is blended only once, and copied from then on.
    pub fn piece(&mut self, tiles: &Tiles, centre: Point) {
        let ground = self.pixels[centre.1 as usize * SIZE + centre.0 as usize];
        let is_bare = self.square_rows(centre).all(|row| *row == [ground; SQUARE]);
        let kept = tiles.on_ground[self.theme as usize].get(usize::from(ground));
        let Some(kept) = kept.filter(|_| is_bare) else {
            return self.tile(&tiles.full, centre, 1.0);
        };
        let kept = kept.get_or_init(|| {
            self.tile(&tiles.full, centre, 1.0);
            self.square_rows(centre).flat_map(|row| row.iter().copied()).collect()
        });
        for (row, kept) in self.square_rows(centre).zip(kept.as_chunks::<SQUARE>().0) {
            row.copy_from_slice(kept);
        }
    }

    /// Paints one colour over a square, as strongly as `opacity` says for each offset from `centre`.
    pub fn shade_square(&mut self, centre: Point, color: Rgb, opacity: impl Fn(Point) -> f32) {
        let (left, top) = corner(centre, (SQUARE as u32, SQUARE as u32));
        let palette = self.palette;
        for (y, row) in (top..).zip(self.square_rows(centre)) {
            for (x, pixel) in (left..).zip(row) {
                let offset = Point(x as f32 + 0.5, y as f32 + 0.5) - centre;
                *pixel = palette.blend(*pixel, color, (opacity(offset) * 255.0) as u8);
            }
        }
    }

    pub fn tile(&mut self, tile: &RgbaImage, centre: Point, opacity: f32) {
        let (left, top) = corner(centre, tile.dimensions());
        let opacity = (opacity * 256.0) as u32;
        let palette = self.palette;
        let rows = self.pixels.as_chunks_mut::<SIZE>().0.iter_mut().skip(top);
        for (row, colors) in rows.zip(tile.as_raw().as_chunks().0.chunks(tile.width() as usize)) {
            for (pixel, &[red, green, blue, alpha]) in row.iter_mut().skip(left).zip(colors) {
                if alpha > 0 {
                    let alpha = ((u32::from(alpha) * opacity) >> 8) as u8;
                    *pixel = palette.blend(*pixel, [red, green, blue], alpha);
                }
            }
        }
    }

    pub fn label(&mut self, label: &GrayImage, centre: Point, color: Rgb) {
        let (left, top) = corner(centre, label.dimensions());
        let palette = self.palette;
        let rows = self.pixels.as_chunks_mut::<SIZE>().0.iter_mut().skip(top);
        for (row, alphas) in rows.zip(label.as_raw().as_chunks::<MARGIN>().0) {
            if *alphas == [0; MARGIN] {
                continue;
            }
            for (pixel, &alpha) in row.iter_mut().skip(left).zip(alphas) {
                *pixel = palette.blend(*pixel, color, alpha);
            }
        }
    }

    pub fn fill(&mut self, shape: &Shape, color: Rgb, opacity: f32) {
        self.paint(shape, |depth| (color, Shape::coverage(depth, 0.0) * opacity));
    }

    /// The colour that stands out against a mark's own.
    pub fn contrast(&self, color: Rgb) -> Rgb {
        if color == self.colors.danger { self.colors.danger_border } else { WHITE }
    }

    /// Fills a shape and gives it a border, so that it shows on any square or piece.
    pub fn fill_bordered(&mut self, shape: &Shape, color: Rgb) {
        let border = self.contrast(color);
        self.paint(shape, |depth| {
            let inside = (Shape::coverage(depth, 0.0) * 255.0) as u8;
            (mix(border, color, inside), Shape::coverage(depth, 1.75))
        });
    }

    /// Paints a shape with a colour and an opacity for each depth.
    fn paint(&mut self, shape: &Shape, ink: impl Fn(u8) -> (Rgb, f32)) {
        let palette = self.palette;
        let inks: [(Rgb, u8, u8); 256] = std::array::from_fn(|depth| {
            let (color, opacity) = ink(depth as u8);
            (color, (opacity * 255.0) as u8, palette.index(color))
        });
        let rows = self.pixels.as_chunks_mut::<SIZE>().0.iter_mut().skip(shape.rows.start);
        for (row, depths) in rows.zip(shape.depths.chunks(shape.columns.len())) {
            // Most of the box around an arrow is empty.
            let blocks = row[shape.columns.clone()].chunks_mut(BLOCK).zip(depths.chunks(BLOCK));
            for (pixels, depths) in blocks.filter(|(_, depths)| **depths != [0; BLOCK]) {
                for (pixel, &depth) in pixels.iter_mut().zip(depths) {
                    match inks[usize::from(depth)] {
                        (_, 0, _) => {}
                        (_, u8::MAX, index) => *pixel = index,
                        (color, alpha, _) => *pixel = palette.blend(*pixel, color, alpha),
                    }
                }
            }
        }
    }

    /// The palette index of each pixel, row by row.
    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }

    /// Compresses quickly, and harder only if a crowded picture comes out too large.
    pub fn png(&self) -> Vec<u8> {
        let quick = self.encode(Compression::Fast);
        if quick.len() <= MAX_BYTES { quick } else { self.encode(Compression::Balanced) }
    }

    fn encode(&self, compression: Compression) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIZE as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.colors.as_flattened());
        encoder.set_compression(compression);
        encoder.set_filter(png::Filter::Up);
        write_png(encoder, &self.pixels);
        file
    }
}

/// Writes a whole file. `pixels` must have the size and colour type that `encoder` was given.
pub(crate) fn write_png(encoder: png::Encoder<&mut Vec<u8>>, pixels: &[u8]) {
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(pixels)?;
        writer.finish()
    });
    written.expect("a picture of the declared size can be written to memory");
}

/// The top left pixel of something of this size around `centre`.
fn corner(centre: Point, (width, height): (u32, u32)) -> (usize, usize) {
    ((centre.0 - width as f32 / 2.0) as usize, (centre.1 - height as f32 / 2.0) as usize)
}
