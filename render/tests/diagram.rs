//! Decodes the pictures and reads the text.

use std::io::Cursor;

use chaughts_render::{Diagram, Theme};
use chaughts_rules::{Bitboard, Color, Position, Route, Square, Variant};

const MAZE: &str = "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - -";
const LONG_CHAIN: &str = "c4xc6xc8xc2xg2xg6xd6xd4xf4xf6xa6xa3xh3xh7xb7xb1";
const KNIGHT: &str = "7k/3n4/8/3b4/8/4N3/8/K7 w - -";

/// A decoded picture in greyscale, so that no test passes on colour alone.
struct Grey(Vec<u8>);

impl Grey {
    fn of(diagram: &Diagram) -> Grey {
        let mut decoder = png::Decoder::new(Cursor::new(diagram.png()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut rgb = vec![0; 720 * 720 * 3];
        let frame = decoder.read_info().unwrap().next_frame(&mut rgb).unwrap();
        assert_eq!((frame.width, frame.height), (720, 720));
        let luma =
            |p: &[u8]| 0.3 * f32::from(p[0]) + 0.59 * f32::from(p[1]) + 0.11 * f32::from(p[2]);
        Grey(rgb.chunks(3).map(|pixel| luma(pixel) as u8).collect())
    }

    fn area(&self, left: usize, top: usize, width: usize, height: usize) -> Vec<u8> {
        (top..top + height).flat_map(|y| &self.0[y * 720 + left..][..width]).copied().collect()
    }

    /// The pixels where this square is when White is at the bottom.
    fn square(&self, square: Square) -> Vec<u8> {
        self.area(38 + 84 * square.file() as usize, 10 + 84 * (7 - square.rank()) as usize, 84, 84)
    }
}

fn clearly_differ(a: &[u8], b: &[u8]) -> bool {
    a.iter().zip(b).filter(|&(a, b)| a.abs_diff(*b) > 40).count() > 200
}

fn changed(a: &Diagram, b: &Diagram) -> Bitboard {
    let a = Grey::of(a);
    let b = Grey::of(b);
    Bitboard::ALL.into_iter().filter(|&at| clearly_differ(&a.square(at), &b.square(at))).collect()
}

fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}

fn squares(names: &str) -> Bitboard {
    names.split(' ').map(square).collect()
}

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

/// The position after a move, without and with the move's marks.
fn played(before: Position, text: &str) -> (Diagram, Diagram) {
    let route = before.read_move(text).unwrap();
    let plain = Diagram::new(before.after(route.to_move()));
    (plain.clone(), plain.last_move(&before, &route))
}

#[test]
fn all_pieces_differ_in_greyscale() {
    let games = [
        (Variant::Chaughts, "1k1q1r1b/n1p5/8/8/8/8/1N1P4/K1Q1R1B1 w - -"),
        (Variant::DiagonalVsOrthogonal, "8/c1d5/8/8/8/8/1C1D4/8 w - -"),
        (Variant::VsOrthogonal, "1k6/8/8/8/8/8/1C1D4/8 w - -"),
    ];
    for theme in Theme::ALL {
        let mut tiles = Vec::new();
        for (variant, fen) in games {
            let position = position(variant, fen);
            let grey = Grey::of(&Diagram::new(position).theme(theme));
            tiles.extend(position.board().occupied().into_iter().map(|at| grey.square(at)));
        }
        // The last is a second black king. No game has black diagonal draughtsmen.
        tiles.pop();
        assert_eq!(tiles.len(), 18);
        for (index, tile) in tiles.iter().enumerate() {
            assert!(tiles[..index].iter().all(|other| clearly_differ(tile, other)), "{index}");
        }
    }
}

#[test]
fn blacks_side_turns_pieces_and_coordinates() {
    let diagram = Diagram::new(Position::start(Variant::VsCheckers));
    let (white, black) = (Grey::of(&diagram), Grey::of(&diagram.from_side(Color::Black)));
    for at in Bitboard::ALL {
        let opposite = Square::at(7 - at.file(), 7 - at.rank()).unwrap();
        assert!(white.square(at) == black.square(opposite), "{at}");
    }
    let file = |grey: &Grey, column: usize| grey.area(38 + 84 * column, 682, 84, 38);
    let rank = |grey: &Grey, row: usize| grey.area(0, 10 + 84 * row, 38, 84);
    assert!(file(&white, 0) == file(&black, 7) && file(&white, 0) != file(&black, 0));
    assert!(rank(&white, 0) == rank(&black, 7) && rank(&white, 0) != rank(&black, 0));
}

#[test]
fn marks_land_on_their_squares_and_differ_in_every_theme() {
    let before = position(Variant::Chaughts, "7k/8/8/2p5/8/2p5/2R5/K7 w - -");
    let route = before.read_move("c2 c4 c6").unwrap();
    let plan = before.plan(square("c2")).unwrap();
    for theme in Theme::ALL {
        let plain = Diagram::new(before).theme(theme);
        let marked = |diagram: Diagram| changed(&plain, &diagram);
        assert_eq!(marked(plain.clone().options(squares("c2 f5"))), squares("c2 f5"));
        assert_eq!(marked(plain.clone().plan(&plan)), squares("c2"));
        assert_eq!(marked(plain.clone().plan(&plan.options()[0])), squares("c2 c3 c4"));
        let suggestion = plain.clone().suggestion(&route);
        let threat = plain.clone().threat(&route);
        for shown in [changed(&suggestion, &threat), marked(suggestion), marked(threat)] {
            assert_eq!(shown - square("c2") - square("c6"), squares("c3 c4 c5"), "{theme:?}");
        }
    }
}

#[test]
fn a_long_chain_shows_every_landing_and_victim() {
    let before = position(Variant::VsOrthogonal, MAZE);
    let (plain, marked) = played(before, LONG_CHAIN);
    let shown = changed(&plain, &marked);
    for hop in before.read_move(LONG_CHAIN).unwrap().hops() {
        assert!(shown.contains(hop.landing) && shown.contains(hop.victim.unwrap()), "{hop:?}");
    }
    assert!((shown & squares("a1 h1 e8 h8")).is_empty());
}

#[test]
fn a_victim_shows_under_the_piece_that_took_it() {
    let taking = |fen| played(position(Variant::VsCheckers, fen), "Nxd4").1;
    let man = "4k3/8/2n5/8/3D4/8/8/D7 b - -";
    let nothing = "4k3/8/2n5/8/8/8/8/D7 b - -";
    let step = played(position(Variant::VsCheckers, nothing), "Nd4").1;
    assert_eq!(changed(&taking(man), &step), squares("d4"));
}

#[test]
fn castling_marks_king_and_rook() {
    let before = position(Variant::Chaughts, "4k3/8/8/8/8/8/8/R3K3 w Q -");
    let (plain, marked) = played(before, "O-O-O");
    assert_eq!(changed(&plain, &marked), squares("a1 b1 c1 d1 e1"));
    assert!(marked.alt_text().contains("White castles queenside"));
}

#[test]
fn a_king_that_can_be_taken_is_marked() {
    let cases = [
        (Variant::Chaughts, "7k/8/8/3r4/3K4/8/8/8 w - -", "7k/8/3r4/8/3K4/8/8/8 w - -", "in check"),
        (
            Variant::VsCheckers,
            "8/8/8/8/3k4/2D5/8/8 w - -",
            "8/8/8/8/3k4/8/1D6/8 w - -",
            "in danger",
        ),
    ];
    for (variant, attacked, safe, words) in cases {
        for theme in Theme::ALL {
            let diagram = |fen| Diagram::new(position(variant, fen)).theme(theme);
            assert!(changed(&diagram(attacked), &diagram(safe)).contains(square("d4")));
            assert!(diagram(attacked).alt_text().contains(words));
            assert!(!diagram(safe).alt_text().contains(words));
        }
    }
}

#[test]
fn crowded_diagrams_keep_their_limits() {
    let maze = position(Variant::VsOrthogonal, MAZE);
    for before in Variant::ALL.map(Position::start).into_iter().chain([maze]) {
        let plans = before.movable().into_iter().map(|from| before.plan(from).unwrap());
        let routes: Vec<Route> = plans.flat_map(|plan| plan.completions(30)).collect();
        let diagram = Diagram::new(before).options(Bitboard::ALL);
        let diagram = routes.iter().fold(diagram, Diagram::suggestion);
        assert!(diagram.png().len() <= 100_000, "{before}");
        let alt = diagram.alt_text();
        assert!(alt.len() <= 1024 && alt.ends_with('.'), "{alt}");
        let pieces = alt.split("Choose").next().unwrap();
        assert!(before.board().occupied().into_iter().all(|at| pieces.contains(&at.to_string())));
    }
    let chain = played(maze, LONG_CHAIN).1;
    assert!(chain.png().len() <= 100_000);
    assert!(chain.alt_text().ends_with("Black: king h8."));
}

#[test]
fn alt_text_tells_the_move_and_the_pieces() {
    assert_eq!(
        played(position(Variant::Chaughts, KNIGHT), "e3 d6 d8").1.alt_text(),
        "Chaughts, from White's side. Black to move. Last move: White knight from e3 to d6, d8, \
         taking bishop d5, knight d7. White: king a1; knight d8. Black: king h8."
    );
}

#[test]
fn the_text_board_follows_the_side_and_names_the_draughtsmen() {
    let position = position(Variant::DiagonalVsOrthogonal, "8/c1d5/8/8/8/8/1C1D4/8 w - -");
    let text = Diagram::new(position).from_side(Color::Black).text();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!([lines[1], lines[6]], ["2  . . . . D . C .", "7  . . . . . o . w"]);
    assert_eq!(
        lines[8..],
        ["   h g f e d c b a", "D=diagonal C=crowned", "o=orthogonal w=crowned"]
    );
    assert!(text.is_ascii() && lines.iter().all(|line| line.len() <= 22));
}
