//! The pages of the rules guide.

use chaughts_language::key;
use chaughts_rules::{Army, Color, Layout, Position, Variant};

use crate::core::Key;
use crate::message::words::armies;
use crate::message::{Marks, Picture, Text};

pub struct Lesson {
    pub title: Key,
    pub body: Text,
    pub rulings: Option<Key>,
    /// A FEN, or none for the start, and what is drawn on it.
    pub example: Option<(Option<&'static str>, Marks)>,
}

fn lesson(title: Key, body: impl Into<Text>, rulings: Option<Key>) -> Lesson {
    Lesson { title, body: body.into(), rulings, example: None }
}

impl Lesson {
    pub fn position(&self, layout: Layout) -> Option<Position> {
        match self.example.as_ref()? {
            (Some(fen), _) => Position::from_fen(layout.variant(), fen).ok(),
            (None, _) => Some(layout.start()),
        }
    }

    pub fn picture(&self, layout: Layout) -> Option<Picture> {
        let (_, marks) = self.example.clone()?;
        Some(Picture::new(&self.position(layout)?, marks).seen_from(Color::White))
    }

    fn at_start(self) -> Lesson {
        Lesson { example: Some((None, Marks::None)), ..self }
    }

    fn showing(self, fen: &'static str, marks: Marks) -> Lesson {
        Lesson { example: Some((Some(fen), marks)), ..self }
    }
}

fn suggested<const N: usize>(moves: [&str; N]) -> Marks {
    Marks::Suggested(moves.map(String::from).into())
}

pub fn lessons(layout: Layout) -> Vec<Lesson> {
    let mut lessons = match layout.variant() {
        Variant::Chaughts => chaughts(),
        Variant::DiagonalVsOrthogonal => men_against_men(),
        _ => men_against_chess(layout),
    };
    lessons.push(lesson(
        key!("rules-title-draws"),
        key!("rules-draws"),
        Some(key!("rules-draws-rulings")),
    ));
    lessons
}

pub fn surprises(variant: Variant) -> [Key; 3] {
    match variant {
        Variant::Chaughts => [
            key!("surprise-chaughts-jumps"),
            key!("surprise-chaughts-forced"),
            key!("surprise-chaughts-check"),
        ],
        Variant::DiagonalVsOrthogonal => {
            [key!("surprise-men-jumps"), key!("surprise-men-free"), key!("surprise-men-crowning")]
        }
        _ => {
            [key!("surprise-chess-forced"), key!("surprise-chess-king"), key!("surprise-chess-men")]
        }
    }
}

fn chaughts() -> Vec<Lesson> {
    vec![
        lesson(
            key!("rules-title-the-game"),
            key!("rules-chaughts-game"),
            Some(key!("rules-chaughts-game-rulings")),
        )
        .at_start(),
        lesson(
            key!("rules-title-jumps"),
            key!("rules-chaughts-jumps"),
            Some(key!("rules-chaughts-jumps-rulings")),
        )
        .showing("7k/8/8/1p4p1/1R3B2/8/8/K7 w - -", suggested(["Rb4xb6", "Bf4xh6"])),
        lesson(
            key!("rules-title-pawns"),
            key!("rules-chaughts-pawns"),
            Some(key!("rules-chaughts-pawns-rulings")),
        )
        .showing("7k/8/8/8/8/8/3P4/K7 w - -", Marks::Planned("d2-".into())),
        lesson(
            key!("rules-title-pawn-jumps"),
            key!("rules-chaughts-pawn-jumps"),
            Some(key!("rules-chaughts-pawn-jumps-rulings")),
        )
        .showing("7k/8/8/4p3/8/2p5/1P6/K7 w - -", Marks::Played("b2xd4xf6".into())),
        lesson(
            key!("rules-title-chains"),
            key!("rules-chaughts-chains"),
            Some(key!("rules-chaughts-chains-rulings")),
        )
        .showing("7k/8/4p3/8/3p4/3Q4/8/K7 w - -", Marks::Played("Qd3xd5xf7".into())),
        lesson(
            key!("rules-title-knights"),
            key!("rules-chaughts-knights"),
            Some(key!("rules-chaughts-knights-rulings")),
        )
        .showing("7k/3n4/8/3b4/8/4N3/8/K7 w - -", Marks::Planned("Ne3x".into())),
        lesson(
            key!("rules-title-check"),
            key!("rules-chaughts-check"),
            Some(key!("rules-chaughts-check-rulings")),
        )
        .showing("7k/8/5b2/4R3/8/2K5/7P/8 w - -", Marks::Threat("h2-h3".into())),
    ]
}

fn men_against_chess(layout: Layout) -> Vec<Lesson> {
    let is_diagonal = layout.variant().army(Color::White) == Army::Diagonal;
    let either = |diagonal, orthogonal| if is_diagonal { diagonal } else { orthogonal };
    let goal = say!("rules-men-game", armies = armies(layout));
    vec![
        lesson(key!("rules-title-the-game"), goal, Some(key!("rules-men-game-rulings"))).at_start(),
        if is_diagonal {
            diagonal_men().showing("7k/8/8/8/3D4/2p5/8/8 w - -", Marks::Planned("d4-".into()))
        } else {
            orthogonal_men().showing("7k/8/8/8/3D4/3p4/8/8 w - -", Marks::Planned("d4-".into()))
        },
        chains().showing(
            either("7k/8/3p1p2/8/3p4/2D5/8/8 w - -", "7k/8/8/4p3/3p4/3D4/8/8 w - -"),
            Marks::Played(either("c3xe5xg7", "d3xd5xf5").into()),
        ),
        crowning().showing(
            either("7k/8/5p2/8/3C4/8/1p6/8 w - -", "7k/5p2/3p4/6p1/3C4/8/8/8 w - -"),
            Marks::Played(either("d4xg7xa1", "d4xd7xg7xg4").into()),
        ),
        lesson(
            key!("rules-title-the-chess-army"),
            key!("rules-chess-army"),
            Some(key!("rules-chess-army-rulings")),
        )
        .showing("3q3k/8/1n6/8/2DD4/8/8/8 b - -", suggested(["Qd8xd4", "Nb6xc4"])),
        lesson(
            key!("rules-title-the-king"),
            key!("rules-chess-king"),
            Some(key!("rules-chess-king-rulings")),
        )
        .showing(
            either("8/8/8/8/3k4/2D5/8/8 w - -", "8/8/8/8/3k4/3D4/8/8 w - -"),
            suggested([either("c3xe5", "d3xd5")]),
        ),
    ]
}

fn men_against_men() -> Vec<Lesson> {
    vec![
        lesson(
            key!("rules-title-the-game"),
            key!("rules-men-only-game"),
            Some(key!("rules-men-only-game-rulings")),
        )
        .at_start(),
        diagonal_men().showing("8/8/8/8/3D4/2d5/8/8 w - -", Marks::Planned("d4-".into())),
        orthogonal_men().showing("8/8/3D4/3d4/8/8/8/8 b - -", Marks::Planned("d5-".into())),
        chains().showing("8/8/3d1d2/8/3d4/2D5/8/8 w - -", Marks::Played("c3xe5xg7".into())),
        crowning().showing("8/d7/5d2/8/3C4/8/1d6/8 w - -", Marks::Played("d4xg7xa1".into())),
    ]
}

fn diagonal_men() -> Lesson {
    lesson(key!("rules-title-diagonal-men"), key!("rules-diagonal-men"), None)
}

fn orthogonal_men() -> Lesson {
    lesson(key!("rules-title-orthogonal-men"), key!("rules-orthogonal-men"), None)
}

fn chains() -> Lesson {
    lesson(
        key!("rules-title-chains"),
        key!("rules-men-chains"),
        Some(key!("rules-men-chains-rulings")),
    )
}

fn crowning() -> Lesson {
    lesson(key!("rules-title-crowned-pieces"), key!("rules-crowning"), None)
}
