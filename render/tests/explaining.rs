//! Name bars and warnings.

use chaughts_render::{Diagram, NameBar, Theme, moves_to_draw, replay_gif_between};
use chaughts_rules::{ByColor, Color, Position, Role, Variant};

fn position(fen: &str) -> Position {
    Position::from_fen(Variant::Chaughts, fen).unwrap()
}

fn height(diagram: &Diagram) -> u32 {
    png::Decoder::new(std::io::Cursor::new(diagram.png())).read_info().unwrap().info().height
}

fn bars(white: &str, taken: &[Role], score: &str) -> ByColor<NameBar> {
    let white = NameBar { name: white.into(), taken: taken.into(), score: score.into() };
    ByColor([white, NameBar { name: "ben".into(), ..NameBar::default() }])
}

#[test]
fn name_bars_show_names_pieces_and_scores_with_a_stand_in_for_other_scripts() {
    let start = Diagram::new(Position::start(Variant::Chaughts));
    let png = |name, taken, score| start.clone().name_bars(bars(name, taken, score)).png();
    assert_eq!(height(&start.clone().name_bars(bars("ann", &[], ""))), 832);
    for name in ["山田太郎", "محمد", "🙂"] {
        assert!(png(name, &[], "") == png("White", &[], ""), "{name}");
    }
    let pictures = [
        png("ann", &[], ""),
        png("Аня", &[], ""),
        png("White", &[], ""),
        png("ann", &[Role::Pawn], ""),
        png("ann", &[Role::Pawn, Role::Pawn], ""),
        png("ann", &[], "½"),
        png("a name that is far too long to be shown whole", &Role::ALL, "1"),
    ];
    for (index, picture) in pictures.iter().enumerate() {
        assert!(picture.len() < 100_000 && !pictures[..index].contains(picture));
    }
}

#[test]
fn warnings_draw_check_forced_captures_and_a_trapped_king() {
    for (fen, said) in [
        ("7k/8/5b2/4R3/8/2K5/7P/8 w", "Threat: bishop from f6"),
        ("7k/8/8/4p3/8/2p5/1P6/K7 w", "Can be taken: c3."),
        ("5K1k/8/5N2/8/8/8/8/8 b", "h7 is guarded from f6."),
    ] {
        let plain = Diagram::new(position(fen));
        let warning = plain.clone().warnings();
        assert!(warning.alt_text().contains(said), "{}", warning.alt_text());
        assert!(warning.png() != plain.png());
    }
    let quiet = Diagram::new(Position::start(Variant::Chaughts));
    assert!(quiet.png() == quiet.warnings().png());
}

#[test]
fn the_last_fifteen_moves_before_a_draw_are_counted() {
    for (halfmoves, moves) in [(69, None), (70, Some(15)), (99, Some(1)), (100, None)] {
        let stalled = position(&format!("7k/8/8/8/8/8/8/KR6 w - - {halfmoves} 80"));
        assert_eq!(moves_to_draw(&stalled), moves);
        assert_eq!(height(&Diagram::new(stalled).warnings()) > 720, moves.is_some());
    }
}

#[test]
fn a_gif_has_the_name_bars_too() {
    let start = position("7k/8/8/4p3/8/2p5/1P6/K7 w");
    let moves = start.read_line("b2xd4xf6").unwrap();
    let gif = |score| {
        replay_gif_between(
            Some(bars("ann", &[], score)),
            &start,
            &moves,
            Color::White,
            Theme::Brown,
        )
    };
    assert_eq!(gif::Decoder::new(&gif("1")[..]).unwrap().height(), 832);
    assert!(gif("1") != gif("0"));
}
