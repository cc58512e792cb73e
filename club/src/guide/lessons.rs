//! The pages of the rules guide.

use chaughts_rules::{Army, Color, Layout, Variant};

use crate::core::Marks;
use crate::core::message::words::armies;

pub struct Lesson {
    pub title: &'static str,
    pub body: String,
    pub rulings: &'static [&'static str],
    /// A FEN, or none for the start, and what is drawn on it.
    pub example: Option<(Option<&'static str>, Marks)>,
}

fn lesson(title: &'static str, body: &str, rulings: &'static [&'static str]) -> Lesson {
    Lesson { title, body: body.to_owned(), rulings, example: None }
}

impl Lesson {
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
        "Draws",
        "The players may agree a draw at any time. A game that repeats a position three times, or makes no progress \
         for 50 moves, is drawn by itself.",
        &[
            "A position that stands for the third time is a draw at once.",
            "So are 50 moves each with no capture, pawn move or forward step by an uncrowned man.",
        ],
    ));
    lessons
}

pub fn surprises(variant: Variant) -> [&'static str; 3] {
    match variant {
        Variant::Chaughts => [
            "Every capture is a jump onto an empty square, and jumps chain. Nothing takes from afar.",
            "You must capture if you can, and go on jumping while you can.",
            "Check means that a chain could jump your king, so a corner is safe. Stalemate loses.",
        ],
        Variant::DiagonalVsOrthogonal => [
            "Men take by jumping, backwards too: White along diagonals, Black along ranks and files.",
            "Nobody has to capture, and a chain may stop after any jump.",
            "A man on the far rank is crowned at once, and then flies along its lines.",
        ],
        _ => [
            "The chess side must capture if it can. The men never have to.",
            "There is no check: a king that can be jumped is simply taken, and that loses.",
            "Men jump backwards too, in chains, and fly once they are crowned.",
        ],
    }
}

fn chaughts() -> Vec<Lesson> {
    vec![
        lesson(
            "The game",
            "Chess pieces move as in chess, but capture as in draughts. You win when your opponent has no legal \
             move, by checkmate or by stalemate.",
            &["White moves first.", "A bare king draws against a king with at most one rook or bishop.", "A bare king cannot win on time: that is a draw."],
        )
        .at_start(),
        lesson(
            "Jumps",
            "A piece takes an adjacent enemy by jumping it, onto the empty square just behind. Rooks jump along \
             ranks and files, bishops diagonally, queens and kings either way. Nothing takes from afar.",
            &["The victim leaves the board at once."],
        )
        .showing("7k/8/8/1p4p1/1R3B2/8/8/K7 w - -", suggested(["Rb4xb6", "Bf4xh6"])),
        lesson(
            "Pawns",
            "A pawn steps one square forward, straight or diagonally, or two from its second rank.", &[ "The double step is straight only, over an empty square. There is no en passant.",
                "On the last rank a pawn becomes a queen, rook, bishop or knight, and the move ends.",
            ],
        )
        .showing("7k/8/8/8/8/8/3P4/K7 w - -", Marks::Planned("d2-".into())),
        lesson("Pawn jumps", "A pawn takes by jumping diagonally forward.", &["Pawns never jump backwards, even within a chain."])
        .showing("7k/8/8/4p3/8/2p5/1P6/K7 w - -", Marks::Played("b2xd4xf6".into())),
        lesson(
            "Chains",
            "Any piece may make several jumps in one move. You must capture and jump on if you can, unless that would leave \
             your king in check. The move shown is written Qd3xd5xf7.",
            &[
                "A chain must go on while it safely can, but you need not choose the longest.",
                "A queen or king may mix straight and diagonal jumps.",
                "A chain may cross its own start square, or end on it.",
            ],
        )
        .showing("7k/8/4p3/8/3p4/3Q4/8/K7 w - -", Marks::Played("Qd3xd5xf7".into())),
        lesson(
            "Knights",
            "A knight's first victim is a knight's move away. It lands one square past it, along the victim's file \
             or rank, and then jumps on as a rook. Here it takes d5 and lands on c5, or on d6 and then must take d7. \
             The victim is written in brackets: Ne3xc5(d5).",
            &["Pieces between a knight and its victim do not matter."],
        )
        .showing("7k/3n4/8/3b4/8/4N3/8/K7 w - -", Marks::Planned("Ne3x".into())),
        lesson(
            "Check",
            "Your king is in check when an enemy chain could jump it, and no move may leave it so. Move it, take \
             the attacker, or fill a landing square. In a corner it cannot be jumped. Castling is as in chess.",
            &[
                "Any jump of a chain gives check, even if playing it would expose its own king.",
                "Only the position at the end of your move has to be safe.",
                "The square that a castling king crosses is tested with the king on it and the rook at home.",
            ],
        )
        .showing("7k/8/5b2/4R3/8/2K5/7P/8 w - -", Marks::Threat("h2-h3".into())),
    ]
}

fn men_against_chess(layout: Layout) -> Vec<Lesson> {
    let is_diagonal = layout.variant().army(Color::White) == Army::Diagonal;
    let either = |diagonal, orthogonal| if is_diagonal { diagonal } else { orthogonal };
    let goal = format!(
        "{}. White wins by taking the king, and Black by taking every man.",
        armies(layout)
    );
    vec![
        lesson("The game", &goal, &["A player with no legal move loses."]).at_start(),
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
            "The chess army",
            "Black moves and captures as in chess, but must capture if it can, even if that exposes its king.",
            &[
                "Black chooses freely among its captures.",
                "Pawns have the double step and promote as usual. There is no en passant.",
                "Black may castle when it has no capture, even out of or through attack.",
            ],
        )
        .showing("3q3k/8/1n6/8/2DD4/8/8/8 b - -", suggested(["Qd8xd4", "Nb6xc4"])),
        lesson(
            "The king",
            "White wins by jumping the king like any other piece, so Black must keep it safe unasked.",
            &[
                "There is no check. Black may leave its king in danger, and is only warned.",
                "Taking the king ends a chain.",
            ],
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
            "The game",
            "White has 16 diagonal men and Black 16 orthogonal men.",
            &[
                "They start as shown.",
                "Neither side has to capture.",
                "A player with no piece or no legal move loses.",
            ],
        )
        .at_start(),
        diagonal_men().showing("8/8/8/8/3D4/2d5/8/8 w - -", Marks::Planned("d4-".into())),
        orthogonal_men().showing("8/8/3D4/3d4/8/8/8/8 b - -", Marks::Planned("d5-".into())),
        chains().showing("8/8/3d1d2/8/3d4/2D5/8/8 w - -", Marks::Played("c3xe5xg7".into())),
        crowning().showing("8/d7/5d2/8/3C4/8/1d6/8 w - -", Marks::Played("d4xg7xa1".into())),
    ]
}

fn diagonal_men() -> Lesson {
    let body = "A diagonal man steps one square diagonally forward. It takes by jumping a diagonally adjacent enemy, \
                backwards too, onto the empty square just behind.";
    lesson("Diagonal men", body, &[])
}

fn orthogonal_men() -> Lesson {
    let body = "An orthogonal man steps one square forward, left or right. It takes by jumping an adjacent enemy \
                along a rank or file, backwards too, onto the empty square just behind.";
    lesson("Orthogonal men", body, &[])
}

fn chains() -> Lesson {
    lesson(
        "Chains",
        "A man may make several jumps in one move, changing direction as it likes. Men never have to capture. \
         Write the start square, then each landing square with x before it.",
        &[
            "A chain may stop after any jump.",
            "Each victim leaves the board at once, and the start square counts as empty.",
        ],
    )
}

fn crowning() -> Lesson {
    lesson(
        "Crowned pieces",
        "A man that reaches the far rank is crowned at once, and may jump on in the same move. A crowned piece \
         slides any distance along its four directions. It jumps the first piece on a line, at any distance, to \
         any empty square behind it, and may turn right round between jumps.",
        &[],
    )
}
