//! A line with a digit for the game and perhaps a FEN, then a typed move on each line.

#![no_main]

use chaughts_fuzz::{check_route, check_typed};
use chaughts_language::Language;
use chaughts_rules::{Position, Variant};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((head, moves)) = input.split_once('\n') else { return };
    let Some((game, fen)) = head.split_at_checked(1) else { return };
    let variant = Variant::ALL[usize::from(game.as_bytes()[0]) % Variant::ALL.len()];
    let start = Position::from_fen(variant, fen).unwrap_or(Position::start(variant));

    moves.lines().take(8).fold(start, |position, text| {
        check_typed(&position, text).map_or(position, |route| position.after(route.to_move()))
    });
    for letters in Language::all().skip(1).map(Language::letters) {
        let text = moves.lines().next().unwrap_or_default();
        start.read_move_in(text, letters).iter().for_each(|route| check_route(&start, route));
        assert!(start.suggest_in(text, 25, letters).len() <= 25);
    }
    start.read_line(moves).unwrap_or_default().iter().fold(start, |position, route| {
        check_route(&position, route);
        position.after(route.to_move())
    });
});
