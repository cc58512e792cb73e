//! A whole game as an animation.

use std::iter;
use std::ops::Range;

use chaughts_rules::{Bitboard, ByColor, Color, Plan, Position, Role, Route};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::geometry::SIZE;
use crate::lzw::Lzw;
use crate::palette::Palette;
use crate::{Diagram, Language, NameBar, Theme, picture};

/// How long each kind of frame stays, in hundredths of a second.
const MOVE_DELAY: u16 = 120;
const JUMP_DELAY: u16 = 60;
const END_DELAY: u16 = 500;

/// A looping GIF of a game: a frame for each move and each jump of a chain, and a pause at the end.
///
/// Drawing takes under a millisecond a frame, so an async caller should do it on a blocking thread.
pub fn replay_gif(start: &Position, moves: &[Route], bottom: Color, theme: Theme) -> Vec<u8> {
    replay_gif_between(None, start, moves, bottom, theme)
}

/// As [`replay_gif`], with any name bars. They gather the pieces that are taken, and show their
/// scores at the end.
pub fn replay_gif_between(
    players: Option<ByColor<NameBar>>,
    start: &Position,
    moves: &[Route],
    bottom: Color,
    theme: Theme,
) -> Vec<u8> {
    replay_gif_in(Language::ENGLISH, players, start, moves, bottom, theme)
}

/// As [`replay_gif_between`], with any words in a language.
pub fn replay_gif_in(
    language: Language,
    players: Option<ByColor<NameBar>>,
    start: &Position,
    moves: &[Route],
    bottom: Color,
    theme: Theme,
) -> Vec<u8> {
    let scenes = scenes(*start, moves);
    let last = scenes.len() - 1;
    let mut so_far = players
        .clone()
        .map(|bars| ByColor(bars.0.map(|bar| NameBar { name: bar.name, ..NameBar::default() })));
    let scenes = scenes.into_iter().enumerate().map(|(index, (mut diagram, delay))| {
        if let (Some(bars), Some(players)) = (&mut so_far, &players) {
            if let Some(trail) = &diagram.last_move {
                let uncrowned = |role| if role == Role::Crowned { Role::Man } else { role };
                bars[trail.piece.color]
                    .taken
                    .extend(trail.taken.iter().map(|(_, piece)| uncrowned(piece.role)));
            }
            if index == last {
                Color::ALL
                    .into_iter()
                    .for_each(|color| bars[color].score.clone_from(&players[color].score));
            }
            diagram = diagram.name_bars(bars.clone());
        }
        (diagram.from_side(bottom).theme(theme).language(language), delay)
    });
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
        let diagram = Diagram::new(after).last_move(&position, route);
        let is_over = !after.has_move(Bitboard::ALL);
        scenes.push((if is_over { diagram.warnings() } else { diagram }, MOVE_DELAY));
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
    let mut pictures = scenes.map(|(diagram, delay)| (picture::draw(&diagram), delay)).peekable();
    let height = pictures.peek().map_or(SIZE, |(canvas, _)| canvas.height());
    let mut encoder = Encoder::new(Vec::new(), SIZE as u16, height as u16, &colors)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![clear; SIZE * height];
    let mut lzw = Lzw::new(clear);
    for (canvas, delay) in pictures {
        let pixels = canvas.into_pixels();
        let frame = difference(&shown, &pixels, clear);
        let buffer = lzw.compress(&frame.buffer).into();
        encoder.write_lzw_pre_encoded_frame(&Frame { delay, buffer, ..frame })?;
        shown = pixels;
    }
    encoder.into_inner()
}

/// The smallest frame that turns one picture into the next, `clear` wherever they agree.
fn difference(old: &[u8], new: &[u8], clear: u8) -> Frame<'static> {
    let old = old.as_chunks::<SIZE>().0;
    let new = new.as_chunks::<SIZE>().0;
    let rows = span(new.len(), |y| old[y] != new[y]);
    let mut changes = [0; SIZE];
    for y in rows.clone() {
        (0..SIZE).for_each(|x| changes[x] |= old[y][x] ^ new[y][x]);
    }
    let columns = span(SIZE, |x| changes[x] != 0);
    let mut buffer = Vec::with_capacity(rows.len() * columns.len());
    for y in rows.clone() {
        let pairs = iter::zip(&old[y][columns.clone()], &new[y][columns.clone()]);
        buffer.extend(pairs.map(|(&old, &new)| if old == new { clear } else { new }));
    }
    Frame {
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(clear),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// From the first line that changed to the last. A frame cannot be empty.
fn span(lines: usize, changed: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..lines).find(|&line| changed(line)).unwrap_or(0);
    first..(first..lines).rfind(|&line| changed(line)).unwrap_or(first) + 1
}
