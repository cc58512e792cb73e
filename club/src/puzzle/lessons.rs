//! A short course for each army. A lesson's id is stored, so none is changed or used again.

use chaughts_rules::Variant;

use crate::core::command::Course;

pub struct Lesson {
    pub id: i32,
    pub course: Course,
    pub title: &'static str,
    pub fen: &'static str,
    pub goal: &'static str,
    pub hint: &'static str,
    /// The moves of both sides, with spaces between.
    pub solution: &'static str,
    /// What to take away from it.
    pub moral: &'static str,
}

impl Course {
    /// In the order in which they are offered.
    pub const ALL: [Course; 4] =
        [Course::Diagonal, Course::Chess, Course::Orthogonal, Course::Chaughts];

    pub fn variant(self) -> Variant {
        match self {
            Course::Diagonal | Course::Chess => Variant::VsCheckers24,
            Course::Orthogonal => Variant::VsOrthogonal,
            Course::Chaughts => Variant::Chaughts,
        }
    }

    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        LESSONS.iter().filter(move |lesson| lesson.course == self)
    }
}

pub fn with_id(id: i32) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id)
}

static LESSONS: &[Lesson] = &[
    Lesson {
        id: 1,
        course: Course::Diagonal,
        title: "Jump the bishop",
        fen: "7k/8/8/8/1p1b4/2D5/8/8 w",
        goal: "Your man takes by jumping an enemy that is diagonally next to it. Take the bishop.",
        hint: "Land on the empty square just behind the bishop.",
        solution: "c3xe5",
        moral: "A man needs an empty square behind its victim.",
    },
    Lesson {
        id: 2,
        course: Course::Diagonal,
        title: "Jump backwards",
        fen: "7k/8/8/8/3D4/4r3/8/D7 w",
        goal: "Men step only forward, but they jump backwards too. Take the rook.",
        hint: "The rook is behind your man, and f2 is empty.",
        solution: "d4xf2",
        moral: "Getting behind a man is no shelter. Men never have to capture, but here it pays.",
    },
    Lesson {
        id: 3,
        course: Course::Diagonal,
        title: "Find the chain",
        fen: "k7/8/3p1n2/8/1p1p4/2D5/8/8 w",
        goal: "A man may jump on, and turn as it goes. Take a pawn and the knight in one move.",
        hint: "First jump to e5, and then turn right.",
        solution: "c3xe5xg7",
        moral: "A chain may stop after any jump, so look where each one leaves you.",
    },
    Lesson {
        id: 4,
        course: Course::Diagonal,
        title: "Be crowned on the way",
        fen: "7k/2r1p3/5D2/8/8/8/8/D7 w",
        goal: "A man on the far rank is crowned at once, and then flies. Take the pawn and the rook, and land on the edge of the board.",
        hint: "Jump to d8. A crowned piece may land on any empty square behind its victim.",
        solution: "f6xd8xa5",
        moral: "A crowned piece slides and jumps along a whole diagonal.",
    },
    Lesson {
        id: 5,
        course: Course::Diagonal,
        title: "Take the king",
        fen: "8/8/3k4/8/1p1r4/2D5/8/D7 w",
        goal: "There is no check: you win by jumping the king. Win now.",
        hint: "The king may be the last victim of a chain. Start with the rook.",
        solution: "c3xe5xc7",
        moral: "Taking the king ends the game, however many pieces are left.",
    },
    Lesson {
        id: 6,
        course: Course::Diagonal,
        title: "Force a capture",
        fen: "8/7p/2D1k3/8/2D1D3/8/8/8 w",
        goal: "The chess side must capture if it can, even with its king. Give a man away, and win the king in two moves.",
        hint: "Lure the king to d5, where a man can jump it onto an empty square.",
        solution: "e4-d5 Ke6xd5 c4xe6",
        moral: "Look for this whenever the king comes near your men.",
    },
    Lesson {
        id: 11,
        course: Course::Chess,
        title: "Take the safe man",
        fen: "3q3k/8/8/8/3D3D/2D5/8/8 b",
        goal: "You move as in chess, but you must capture if you can. Take the man that does not cost you your queen.",
        hint: "A man jumps a piece that is diagonally next to it, if the square behind is empty.",
        solution: "Qd8xh4",
        moral: "Before each capture, look for men next to the square where you will land.",
    },
    Lesson {
        id: 12,
        course: Course::Chess,
        title: "Take with the right piece",
        fen: "3r4/8/8/4k3/3D4/2D5/8/8 b",
        goal: "There is no check: a king that can be jumped is simply taken. The man on d4 threatens yours. Take it, and keep your king.",
        hint: "With the king still on e5, the man on c3 has nowhere to land.",
        solution: "Rd8xd4",
        moral: "A piece with a friend right behind it cannot be jumped.",
    },
    Lesson {
        id: 13,
        course: Course::Chess,
        title: "Fill the landing square",
        fen: "8/5p2/8/4k3/8/8/1C6/8 b",
        goal: "The crowned piece can jump your king from afar. Save the king without moving it.",
        hint: "It must pass the square just behind your king.",
        solution: "f7-f6",
        moral: "Two pieces in a row stop even a crowned piece.",
    },
    Lesson {
        id: 14,
        course: Course::Chess,
        title: "Attack two at once",
        fen: "7k/8/8/8/8/8/D2D4/1r6 b",
        goal: "A diagonal man cannot hurt a piece that stands beside it. Attack both men with the rook, and take one.",
        hint: "Go between them, on their own rank.",
        solution: "Rb1-b2 d2-c3 Rb2xa2",
        moral: "Diagonal men never leave their colour, so the other colour is safe from them.",
    },
    Lesson {
        id: 15,
        course: Course::Chess,
        title: "Leave no move",
        fen: "7k/8/8/8/8/2p5/8/D1b5 b",
        goal: "A side with no legal move loses. Win now.",
        hint: "Block the man, with a piece that it cannot jump.",
        solution: "Bc1-b2",
        moral: "You need not take the last man, if you can shut it in.",
    },
    Lesson {
        id: 21,
        course: Course::Orthogonal,
        title: "Jump the bishop",
        fen: "7k/8/8/8/3p4/3Db3/8/8 w",
        goal: "Your man takes by jumping an enemy next to it, along a rank or file. Take the bishop.",
        hint: "Jump sideways, onto the empty square just behind it.",
        solution: "d3xf3",
        moral: "Orthogonal men also step sideways, so they can reach any file.",
    },
    Lesson {
        id: 22,
        course: Course::Orthogonal,
        title: "Jump backwards",
        fen: "7k/8/8/8/3D4/3r4/8/D7 w",
        goal: "Men never step back, but they do jump backwards. Take the rook.",
        hint: "The rook is behind your man, and d2 is empty.",
        solution: "d4xd2",
        moral: "Men never have to capture, but here it pays.",
    },
    Lesson {
        id: 23,
        course: Course::Orthogonal,
        title: "Find the chain",
        fen: "7k/8/5n2/4p3/3p4/2pD4/8/8 w",
        goal: "A man may jump on, and turn as it goes. Take three pieces in one move.",
        hint: "Forward, then right, then forward again.",
        solution: "d3xd5xf5xf7",
        moral: "A chain may stop after any jump, so look where each one leaves you.",
    },
    Lesson {
        id: 24,
        course: Course::Orthogonal,
        title: "Be crowned on the way",
        fen: "1r5k/3p4/3D4/8/8/8/8/D7 w",
        goal: "A man on the far rank is crowned at once, and then flies. Take the pawn and the rook.",
        hint: "Jump to d8. From there a crowned piece reaches along the whole rank.",
        solution: "d6xd8xa8",
        moral: "A crowned piece jumps the first piece on a line, however far away.",
    },
    Lesson {
        id: 25,
        course: Course::Orthogonal,
        title: "Turn right round",
        fen: "7k/8/8/1p2C1r1/8/8/8/8 w",
        goal: "A crowned piece may turn right round between jumps. Take the rook first, and then the pawn.",
        hint: "Jump to h5, and come back along the same rank.",
        solution: "e5xh5xa5",
        moral: "Each victim leaves the board at once, which opens the way back.",
    },
    Lesson {
        id: 26,
        course: Course::Orthogonal,
        title: "Force a capture",
        fen: "8/7p/4k3/1D1D4/8/8/8/8 w",
        goal: "The chess side must capture if it can, even with its king. Get ready for that, and win the king in two moves.",
        hint: "The king must take d5. Put a man next to that square.",
        solution: "b5-c5 Ke6xd5 c5xe5",
        moral: "Look for this whenever the king comes near your men.",
    },
    Lesson {
        id: 31,
        course: Course::Chaughts,
        title: "Jump the bishop",
        fen: "7k/8/8/1p6/1Rb5/8/8/K7 w",
        goal: "In Chaughts a piece takes by jumping an enemy next to it. Take the bishop with your rook.",
        hint: "Land on the empty square just behind the bishop.",
        solution: "Rb4xd4",
        moral: "Rooks, bishops and queens never take from afar, and you must capture if you can.",
    },
    Lesson {
        id: 32,
        course: Course::Chaughts,
        title: "Find the chain",
        fen: "7k/8/4r3/8/2pp4/3Q4/8/K7 w",
        goal: "Any piece may jump several times in one move. Take a pawn and the rook.",
        hint: "First jump to d5. A queen may then turn onto a diagonal.",
        solution: "Qd3xd5xf7",
        moral: "A chain must go on while it can, but you choose its way.",
    },
    Lesson {
        id: 33,
        course: Course::Chaughts,
        title: "The knight",
        fen: "7k/3q4/8/3b4/8/4N3/8/K7 w",
        goal: "A knight takes a piece a knight's move away, lands just past it, and then jumps on as a rook. Take the bishop and the queen.",
        hint: "Of the two squares past the bishop, one is next to the queen.",
        solution: "Ne3xd6(d5)xd8",
        moral: "Only the knight strikes from a distance, which makes it a strong piece.",
    },
    Lesson {
        id: 34,
        course: Course::Chaughts,
        title: "Get out of check",
        fen: "7k/8/8/2p5/2r5/2K5/7R/8 w",
        goal: "You are in check, since the rook could jump your king. Get out of it without moving the king.",
        hint: "The rook needs an empty square to land on.",
        solution: "Rh2-c2",
        moral: "In check you may move the king, take the attacker, or fill its landing square.",
    },
    Lesson {
        id: 35,
        course: Course::Chaughts,
        title: "Force a capture",
        fen: "7k/8/8/5q2/8/7P/8/K5N1 w",
        goal: "Black must capture if it can. Give your pawn away, and win the queen.",
        hint: "Make the queen land a knight's move from your knight.",
        solution: "h3-g4 Qf5xh3 Ng1xh4(h3)",
        moral: "Before each move, ask what you could be forced to take.",
    },
    Lesson {
        id: 36,
        course: Course::Chaughts,
        title: "Mate with two rooks",
        fen: "3R4/1k6/R7/2K5/8/8/8/8 w",
        goal: "A side with no legal move loses, whether in check or not. Win in two moves.",
        hint: "Drive the king into the corner, and then take away its last step.",
        solution: "Rd8-c8 Kb7-a8 Kc5-b6",
        moral: "One piece cannot beat a lone king, but two rooks can.",
    },
];
