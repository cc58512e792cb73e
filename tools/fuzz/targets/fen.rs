//! A FEN, read for each game.

#![no_main]

use chaughts_fuzz::check_position;
use chaughts_rules::{Position, Variant};

libfuzzer_sys::fuzz_target!(|fen: &str| {
    for variant in Variant::ALL {
        match Position::from_fen(variant, fen) {
            Ok(position) => check_position(&position),
            Err(error) => assert!(error.to_string().len() < 200),
        }
    }
});
