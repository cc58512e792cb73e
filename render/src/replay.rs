//! A whole game as an animation.

use std::iter;
use std::ops::Range;

use chaughts_rules::{Color, Plan, Position, Route};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::geometry::SIZE;
use crate::palette::Palette;
use crate::{Diagram, Theme, picture};

/// How long each kind of frame stays, in hundredths of a second.
const MOVE_DELAY: u16 = 120;
const JUMP_DELAY: u16 = 60;
const END_DELAY: u16 = 500;

/// A looping GIF of a game: a frame for each move and each jump of a chain, and a pause at the end.
///
/// Drawing takes a few milliseconds a frame, so an async caller should do it on a blocking thread.
pub fn replay_gif(start: &Position, moves: &[Route], bottom: Color, theme: Theme) -> Vec<u8> {
    let scenes = scenes(*start, moves).into_iter();
    let scenes = scenes.map(|(diagram, delay)| (diagram.from_side(bottom).theme(theme), delay));
    encode(scenes, Palette::of(theme)).expect("frames within the picture can be written to memory")
}

fn scenes(mut position: Position, moves: &[Route]) -> Vec<(Diagram, u16)> {
    let mut scenes = vec![(Diagram::new(position), MOVE_DELAY)];
    for route in moves {
        let shorter = iter::successors(position.plan_of(route).back(), Plan::back);
        let begun: Vec<Plan> = shorter.filter(|plan| !plan.hops().is_empty()).collect();
        scenes
            .extend(begun.iter().rev().map(|plan| (Diagram::new(position).plan(plan), JUMP_DELAY)));
        let after = position.after(route.to_move());
        scenes.push((Diagram::new(after).last_move(&position, route), MOVE_DELAY));
        position = after;
    }
    if let Some((_, delay)) = scenes.last_mut() {
        *delay = END_DELAY;
    }
    scenes
}

fn encode(
    scenes: impl Iterator<Item = (Diagram, u16)>,
    palette: &Palette,
) -> Result<Vec<u8>, EncodingError> {
    let clear = u8::try_from(palette.colors.len()).expect("a palette leaves one index free");
    let colors = [palette.colors.as_flattened(), &[0; 3]].concat();
    let mut encoder = Encoder::new(Vec::new(), SIZE as u16, SIZE as u16, &colors)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![clear; SIZE * SIZE];
    for (diagram, delay) in scenes {
        let pixels = picture::draw(&diagram).into_pixels();
        encoder.write_frame(&Frame { delay, ..difference(&shown, &pixels, clear) })?;
        shown = pixels;
    }
    encoder.into_inner()
}

/// The smallest frame that turns one picture into the next, `clear` wherever they agree.
fn difference(old: &[u8], new: &[u8], clear: u8) -> Frame<'static> {
    let differs = |x: usize, y: usize| old[y * SIZE + x] != new[y * SIZE + x];
    let rows = span(|y| old[y * SIZE..][..SIZE] != new[y * SIZE..][..SIZE]);
    let columns = span(|x| rows.clone().any(|y| differs(x, y)));
    let pixel = |x, y| if differs(x, y) { new[y * SIZE + x] } else { clear };
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(clear),
        buffer: rows.flat_map(|y| columns.clone().map(move |x| pixel(x, y))).collect(),
        ..Frame::default()
    }
}

/// From the first line that changed to the last. A frame cannot be empty.
fn span(changed: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..SIZE).find(|&line| changed(line)).unwrap_or(0);
    first..(first..SIZE).rfind(|&line| changed(line)).unwrap_or(first) + 1
}
