//! A PGN file. Its games are legal, and are the same after being written and read again.

#![no_main]

use chaughts_fuzz::check_route;
use chaughts_rules::pgn;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let records = match pgn::read(text) {
        Ok(records) => records,
        Err(error) => return assert!(error.to_string().len() < 1000),
    };
    for record in records {
        record.moves.iter().fold(record.start, |position, route| {
            check_route(&position, route);
            position.after(route.to_move())
        });
        let written = record.to_string();
        let [again] = &pgn::read(&written).unwrap()[..] else { panic!("{written}") };
        assert_eq!((again.start, again.result), (record.start, record.result));
        assert_eq!(again.moves, record.moves);
        assert_eq!(again.to_string(), written);
    }
});
