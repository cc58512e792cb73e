//! The pseudo-language accents every letter of the files, so any plain word was written in the code.

use chaughts_render::{
    CrosstableRow, Diagram, Language, NameBar, Theme, advantage_graph_in, crosstable_page_in,
    rating_graph_in, replay_gif_in,
};
use chaughts_rules::{Bitboard, ByColor, Color, Position, Square, Variant};

const MAZE: &str = "7k/2b3r1/1p2p3/n1pq1b1p/2C1r1p1/2p2n2/1p2p3/8 w - -";
const LONG_CHAIN: &str = "c4xc6xc8xc2xg2xg6xd6xd4xf4xf6xa6xa3xh3xh7xb7xb1";
const LONG_NAME: &str = "Диагональные против ортогональных 1";

fn played(variant: Variant, fen: &str, text: &str) -> Diagram {
    let before = Position::from_fen(variant, fen).unwrap();
    let route = before.read_move(text).unwrap();
    Diagram::new(before.after(route.to_move())).last_move(&before, &route).warnings()
}

/// Between them they need every sentence of a description.
fn diagrams() -> Vec<Diagram> {
    let maze = Position::from_fen(Variant::VsOrthogonal, MAZE).unwrap();
    let plan = maze.plan(Square::named("c4").unwrap()).unwrap();
    let jump = plan.options().into_iter().find(|next| next.hops()[0].victim.is_some()).unwrap();
    let trapped = Position::from_fen(Variant::Chaughts, "7k/8/3p4/3r4/3K4/8/8/8 w").unwrap();
    let mut diagrams = vec![
        played(Variant::VsOrthogonal, MAZE, LONG_CHAIN),
        played(Variant::Chaughts, "4k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O"),
        played(Variant::Chaughts, "7k/1P6/8/8/8/8/8/K7 w", "b8=Q"),
        played(Variant::Chaughts, "7k/8/3r4/8/3K4/8/8/8 b", "Rd5"),
        played(Variant::VsCheckers, "8/8/8/8/3k4/8/1D6/8 w", "c3"),
        played(Variant::VsCheckers, "8/8/8/8/3k4/2D5/8/8 b", "Kxc3"),
        Diagram::new(trapped).warnings(),
        Diagram::new(maze).plan(&plan).next_captures(&plan),
        Diagram::new(maze).plan(&jump),
    ];
    for start in Variant::ALL.map(Position::start) {
        let moves = start.find_moves(Bitboard::ALL, 40, |_| true);
        let diagram = Diagram::new(start).options(Bitboard::ALL);
        diagrams.push(moves.iter().fold(diagram, |it, &one| it.suggestion(&start.route(one))));
    }
    diagrams
}

fn has_english(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 1)
}

fn size(png: &[u8]) -> (u32, u32) {
    png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size()
}

#[test]
fn no_english_is_left_in_a_description_or_a_text_board() {
    for english in diagrams() {
        let pseudo = english.clone().language(Language::PSEUDO);
        assert!(!has_english(&pseudo.alt_text()), "{}", pseudo.alt_text());
        assert!(!has_english(&pseudo.text()), "{}", pseudo.text());
        // It has twice the bytes, and must not be cut any sooner.
        assert_eq!(pseudo.alt_text().chars().count(), english.alt_text().len());
    }
}

#[test]
fn every_language_keeps_the_limits_and_the_whole_position() {
    for language in Language::all() {
        for diagram in diagrams().into_iter().map(|diagram| diagram.language(language)) {
            let alt = diagram.alt_text();
            assert!(alt.chars().count() <= 1024 && alt.ends_with('.'), "{alt}");
            let occupied = diagram.position().board().occupied();
            assert!(occupied.into_iter().all(|square| alt.contains(&square.to_string())), "{alt}");
            assert!(diagram.text().lines().all(|line| line.chars().count() <= 22), "{language}");
        }
    }
}

fn pictures(language: Language) -> [Vec<u8>; 6] {
    let stalled = Position::from_fen(Variant::Chaughts, "7k/8/8/8/8/8/8/KQ6 w - - 80 80").unwrap();
    let diagram = Diagram::new(stalled).language(language);
    let bars = ByColor::<NameBar>::default();
    let cells = vec!["1*".to_owned(), "bye".to_owned()];
    let row =
        CrosstableRow { name: "象".into(), cells, points: "1".into(), tie_break: "2".into() };
    [
        diagram.clone().warnings().png(),
        diagram.name_bars(bars.clone()).png(),
        advantage_graph_in(language, &[0.0, 0.3, -0.5], &[1]),
        rating_graph_in(language, &[("Chaughts", &[1500.0, 1600.0])]),
        crosstable_page_in(language, "Кубок", 0, &[row], &["1".into(), "2".into()]),
        replay_gif_in(language, Some(bars), &stalled, &[], Color::White, Theme::default()),
    ]
}

#[test]
fn each_kind_of_picture_follows_the_language() {
    let pairs = pictures(Language::ENGLISH).into_iter().zip(pictures(Language::PSEUDO));
    for (index, (english, pseudo)) in pairs.enumerate() {
        assert!(english != pseudo, "picture {index}");
    }
}

#[test]
fn a_long_label_is_drawn_whole_on_a_row_of_its_own() {
    let graph = |label: &str| rating_graph_in(Language::PSEUDO, &[(label, &[1500.0][..]); 7]);
    assert!(graph(LONG_NAME) != graph(&LONG_NAME.replace('1', "2")));
    assert_eq!([size(&graph("Chaughts")), size(&graph(LONG_NAME))], [(720, 400), (720, 496)]);
}
