use std::array;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::Theme;
use crate::theme::{BLACK, CHARCOAL, GOLD, Rgb, WHITE};

/// The first entries are the squares' colours: light and dark, plain and tinted.
pub(crate) const GROUNDS: usize = 4;
const UNKNOWN: u8 = u8::MAX;

/// A theme's colours, and blends of those that meet at an edge.
pub(crate) struct Palette {
    pub colors: Vec<Rgb>,
    /// The nearest entry to each colour, at five bits a channel, found when first needed.
    nearest: Vec<AtomicU8>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Palette {
        static PALETTES: [OnceLock<Palette>; Theme::ALL.len()] = [const { OnceLock::new() }; _];
        PALETTES[theme as usize].get_or_init(|| Palette::new(entries(theme)))
    }

    fn new(colors: Vec<Rgb>) -> Palette {
        let mut nearest: Vec<AtomicU8> = (0..1 << 15).map(|_| UNKNOWN.into()).collect();
        // The pure colours come first, and must win their cells to be drawn exactly.
        for (index, &color) in colors.iter().enumerate().rev() {
            nearest[cell(color)] = (index as u8).into();
        }
        Palette { colors, nearest }
    }

    #[inline]
    pub fn index(&self, color: Rgb) -> u8 {
        match self.nearest[cell(color)].load(Ordering::Relaxed) {
            UNKNOWN => self.find_nearest(cell(color)),
            index => index,
        }
    }

    /// The entry that is seen where a colour covers another entry by `alpha` in 255.
    #[inline]
    pub fn blend(&self, under: u8, over: Rgb, alpha: u8) -> u8 {
        match alpha {
            0 => under,
            u8::MAX => self.index(over),
            _ => self.index(mix(self.colors[usize::from(under)], over, alpha)),
        }
    }

    #[cold]
    fn find_nearest(&self, cell: usize) -> u8 {
        let centre = [10, 5, 0].map(|shift| ((cell >> shift & 31) * 8 + 4) as i32);
        let error = |&(_, color): &(u8, &Rgb)| -> i32 {
            (0..3).map(|i| (centre[i] - i32::from(color[i])).pow(2)).sum()
        };
        let index = (0..UNKNOWN).zip(&self.colors).min_by_key(error).map_or(0, |(index, _)| index);
        self.nearest[cell].store(index, Ordering::Relaxed);
        index
    }
}

fn cell([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

fn entries(theme: Theme) -> Vec<Rgb> {
    let colors = theme.colors();
    let grounds = [colors.squares, colors.tinted].concat();
    let marks = [colors.last_move, colors.choice, colors.danger];
    let mut entries =
        [&grounds[..], &marks, &[colors.frame, WHITE, BLACK, CHARCOAL, GOLD]].concat();
    entries.extend(blends(WHITE, BLACK, 16));
    entries.extend(blends(GOLD, BLACK, 6));
    entries.extend(blends(colors.frame, colors.squares[0], 8));
    for &ground in &grounds {
        entries.extend(blends(ground, BLACK, 10).chain(blends(ground, WHITE, 4)));
        entries.extend(blends(ground, colors.danger, 16));
        entries.extend(blends(ground, colors.choice, 6).chain(blends(ground, colors.last_move, 6)));
    }
    for mark in marks {
        entries.extend(blends(mark, WHITE, 8).chain(blends(mark, BLACK, 4)));
    }
    assert!(entries.len() <= UNKNOWN.into(), "a palette index is one byte, with one value free");
    entries
}

/// The colours that divide the way between two others into equal steps.
fn blends(from: Rgb, to: Rgb, steps: u32) -> impl Iterator<Item = Rgb> {
    (1..steps).map(move |step| mix(from, to, (255 * step / steps) as u8))
}

/// The colour seen where `over` covers `under` by `alpha` in 255.
pub(crate) fn mix(under: Rgb, over: Rgb, alpha: u8) -> Rgb {
    let alpha = u32::from(alpha);
    array::from_fn(|i| {
        ((u32::from(under[i]) * (255 - alpha) + u32::from(over[i]) * alpha + 127) / 255) as u8
    })
}
