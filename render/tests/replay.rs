//! Animations, decoded as a viewer would.

use chaughts_render::{Diagram, Theme, replay_gif};
use chaughts_rules::{Color, Move, Position, Route, Variant};
use image::{Rgb, RgbImage};

/// The delay and share of painted pixels of each frame, and the picture left after the last.
fn watch(file: &[u8]) -> (Vec<(u16, f32)>, RgbImage) {
    let mut decoder = gif::Decoder::new(file).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let mut painted = 0.0;
        for (y, row) in (frame.top..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (frame.left..).zip(row) {
                if Some(index) != frame.transparent {
                    screen.put_pixel(x.into(), y.into(), Rgb(palette[usize::from(index)]));
                    painted += 1.0;
                }
            }
        }
        frames.push((frame.delay, painted / (screen.width() * screen.height()) as f32));
    }
    (frames, screen)
}

fn still(diagram: &Diagram) -> Vec<u8> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(diagram.png()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

fn random_game(variant: Variant, plies: usize) -> Vec<Route> {
    let attempt = |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut position = Position::start(variant);
        let next = |_| {
            let mut moves = position.legal_moves();
            rng.shuffle(&mut moves);
            // Against draughtsmen a game lasts only if captures are seldom offered.
            let lasts = |played: &Move| {
                let after = position.after(*played);
                !after.must_capture() && after.count_moves() > 0
            };
            let careful = moves.iter().copied().find(lasts).filter(|_| rng.u8(..20) > 0);
            let route = position.route(careful.or(moves.pop())?);
            position = position.after(route.to_move());
            Some(route)
        };
        (0..plies).map(next).collect()
    };
    (0..1000).find_map(attempt).unwrap()
}

#[test]
fn two_hundred_plies_of_any_game_stay_under_two_megabytes() {
    for variant in Variant::ALL {
        let moves = random_game(variant, 200);
        let size = replay_gif(&Position::start(variant), &moves, Color::White, Theme::Brown).len();
        assert!(size < 2_000_000, "{variant}: {size}");
    }
}

#[test]
fn frames_hold_only_changes_and_add_up_to_the_final_board() {
    for (variant, theme) in Variant::ALL.into_iter().step_by(2).zip(Theme::ALL) {
        let start = Position::start(variant);
        let moves = random_game(variant, 24);
        let (frames, screen) = watch(&replay_gif(&start, &moves, Color::Black, theme));
        assert_eq!(frames.len(), 1 + moves.iter().map(|route| route.hops().len()).sum::<usize>());
        assert!(frames[1..].iter().all(|&(_, painted)| painted > 0.0 && painted < 0.25));

        let (last, others) = moves.split_last().unwrap();
        let before = others.iter().fold(start, |position, route| position.after(route.to_move()));
        let end = Diagram::new(before.after(last.to_move())).last_move(&before, last);
        assert!(*screen.as_raw() == still(&end.from_side(Color::Black).theme(theme)), "{variant}");
    }
}

#[test]
fn a_chain_goes_jump_by_jump_and_the_end_is_held() {
    let start = Position::from_fen(Variant::Chaughts, "7k/3n4/8/3b4/8/4N3/8/K7 w - -").unwrap();
    let moves = start.read_line("Ne3xd6(d5)xd8").unwrap();
    let (frames, _) = watch(&replay_gif(&start, &moves, Color::White, Theme::Brown));
    let [(opening, _), (jump, _), (end, _)] = frames[..] else { panic!("{frames:?}") };
    assert!(jump < opening && end > 3 * opening);

    let (frames, screen) = watch(&replay_gif(&start, &[], Color::White, Theme::Brown));
    assert!(frames.len() == 1 && *screen.as_raw() == still(&Diagram::new(start)));
}
