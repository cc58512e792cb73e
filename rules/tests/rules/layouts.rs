use chaughts_rules::{Layout, Position, Variant, pgn};

#[test]
fn the_six_games_are_layouts_under_their_own_names() {
    for variant in Variant::ALL {
        let layout = Layout::from(variant);
        assert_eq!((layout.name(), layout.start()), (variant.name(), Position::start(variant)));
        assert_eq!(serde_json::to_value(layout).unwrap(), serde_json::to_value(variant).unwrap());
        assert!(layout.is_original());
    }
}

#[test]
fn each_layout_is_known_by_its_id_its_name_and_its_start() {
    for layout in Layout::all() {
        for text in [layout.id().replace('-', "_"), layout.name().to_uppercase()] {
            assert_eq!(text.parse(), Ok(layout));
        }
        assert_eq!(Layout::of(&layout.start()), Some(layout));
        let read = pgn::read(&format!("[Variant \"{layout}\"] *")).unwrap();
        assert_eq!(pgn::read(&read[0].to_string()).unwrap()[0].start, layout.start());
    }
    let start = Layout::FAIR.start();
    assert_eq!(Layout::of(&start.after(start.legal_moves()[0])), None);
}

/// A stored game's layout and rating follow from its start.
#[test]
fn no_layout_changes_its_start() {
    let ours = Layout::all().filter(|layout| !layout.is_original());
    let starts: Vec<_> = ours.map(|layout| format!("{layout} {}", layout.start())).collect();
    assert_eq!(
        starts,
        [
            "vs-checkers-fair rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/1DD1D1D1 w kq - 0 1",
            "chaughts-queen-odds rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/RNB1KBNR w KQkq - 0 1",
            "chaughts-knights-odds rnbqkbnr/p1p1p1p1/1p1p1p1p/8/8/1P1P1P1P/P1P1P1P1/R1BQKB1R w KQkq - 0 1",
            "orthogonal-queen-odds rnb1kbnr/pppppppp/8/8/8/DDDDDDDD/DDDDDDDD/8 w kq - 0 1",
            "orthogonal-men-odds rnbqkbnr/pppppppp/8/8/8/DDDDDDDD/2DDDD2/8 w kq - 0 1",
        ]
    );
}
