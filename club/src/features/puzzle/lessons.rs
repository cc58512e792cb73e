//! A short course for each army. A lesson's id is stored, so none is changed or used again.

use chaughts_language::key;
use chaughts_rules::Variant;

use crate::button::Course;
use crate::core::Key;

pub struct Lesson {
    pub id: i32,
    pub course: Course,
    pub title: Key,
    pub fen: &'static str,
    pub goal: Key,
    pub hint: Key,
    /// The moves of both sides, with spaces between.
    pub solution: &'static str,
    /// What to take away from it.
    pub moral: Key,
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

impl Lesson {
    /// In its course, from 1.
    pub fn number(&self) -> usize {
        1 + self.course.lessons().take_while(|other| other.id != self.id).count()
    }

    pub fn next_in_course(&self) -> Option<&'static Lesson> {
        self.course.lessons().nth(self.number())
    }
}

pub fn with_id(id: i32) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id)
}

static LESSONS: &[Lesson] = &[
    Lesson {
        id: 1,
        course: Course::Diagonal,
        title: key!("lesson-1-title"),
        fen: "7k/8/8/8/1p1b4/2D5/8/8 w",
        goal: key!("lesson-1-goal"),
        hint: key!("lesson-1-hint"),
        solution: "c3xe5",
        moral: key!("lesson-1-moral"),
    },
    Lesson {
        id: 2,
        course: Course::Diagonal,
        title: key!("lesson-2-title"),
        fen: "7k/8/8/8/3D4/4r3/8/D7 w",
        goal: key!("lesson-2-goal"),
        hint: key!("lesson-2-hint"),
        solution: "d4xf2",
        moral: key!("lesson-2-moral"),
    },
    Lesson {
        id: 3,
        course: Course::Diagonal,
        title: key!("lesson-3-title"),
        fen: "k7/8/3p1n2/8/1p1p4/2D5/8/8 w",
        goal: key!("lesson-3-goal"),
        hint: key!("lesson-3-hint"),
        solution: "c3xe5xg7",
        moral: key!("lesson-3-moral"),
    },
    Lesson {
        id: 4,
        course: Course::Diagonal,
        title: key!("lesson-4-title"),
        fen: "7k/2r1p3/5D2/8/8/8/8/D7 w",
        goal: key!("lesson-4-goal"),
        hint: key!("lesson-4-hint"),
        solution: "f6xd8xa5",
        moral: key!("lesson-4-moral"),
    },
    Lesson {
        id: 5,
        course: Course::Diagonal,
        title: key!("lesson-5-title"),
        fen: "8/8/3k4/8/1p1r4/2D5/8/D7 w",
        goal: key!("lesson-5-goal"),
        hint: key!("lesson-5-hint"),
        solution: "c3xe5xc7",
        moral: key!("lesson-5-moral"),
    },
    Lesson {
        id: 6,
        course: Course::Diagonal,
        title: key!("lesson-6-title"),
        fen: "8/7p/2D1k3/8/2D1D3/8/8/8 w",
        goal: key!("lesson-6-goal"),
        hint: key!("lesson-6-hint"),
        solution: "e4-d5 Ke6xd5 c4xe6",
        moral: key!("lesson-6-moral"),
    },
    Lesson {
        id: 11,
        course: Course::Chess,
        title: key!("lesson-11-title"),
        fen: "3q3k/8/8/8/3D3D/2D5/8/8 b",
        goal: key!("lesson-11-goal"),
        hint: key!("lesson-11-hint"),
        solution: "Qd8xh4",
        moral: key!("lesson-11-moral"),
    },
    Lesson {
        id: 12,
        course: Course::Chess,
        title: key!("lesson-12-title"),
        fen: "3r4/8/8/4k3/3D4/2D5/8/8 b",
        goal: key!("lesson-12-goal"),
        hint: key!("lesson-12-hint"),
        solution: "Rd8xd4",
        moral: key!("lesson-12-moral"),
    },
    Lesson {
        id: 13,
        course: Course::Chess,
        title: key!("lesson-13-title"),
        fen: "8/5p2/8/4k3/8/8/1C6/8 b",
        goal: key!("lesson-13-goal"),
        hint: key!("lesson-13-hint"),
        solution: "f7-f6",
        moral: key!("lesson-13-moral"),
    },
    Lesson {
        id: 14,
        course: Course::Chess,
        title: key!("lesson-14-title"),
        fen: "7k/8/8/8/8/8/D2D4/1r6 b",
        goal: key!("lesson-14-goal"),
        hint: key!("lesson-14-hint"),
        solution: "Rb1-b2 d2-c3 Rb2xa2",
        moral: key!("lesson-14-moral"),
    },
    Lesson {
        id: 15,
        course: Course::Chess,
        title: key!("lesson-15-title"),
        fen: "7k/8/8/8/8/2p5/8/D1b5 b",
        goal: key!("lesson-15-goal"),
        hint: key!("lesson-15-hint"),
        solution: "Bc1-b2",
        moral: key!("lesson-15-moral"),
    },
    Lesson {
        id: 21,
        course: Course::Orthogonal,
        title: key!("lesson-21-title"),
        fen: "7k/8/8/8/3p4/3Db3/8/8 w",
        goal: key!("lesson-21-goal"),
        hint: key!("lesson-21-hint"),
        solution: "d3xf3",
        moral: key!("lesson-21-moral"),
    },
    Lesson {
        id: 22,
        course: Course::Orthogonal,
        title: key!("lesson-22-title"),
        fen: "7k/8/8/8/3D4/3r4/8/D7 w",
        goal: key!("lesson-22-goal"),
        hint: key!("lesson-22-hint"),
        solution: "d4xd2",
        moral: key!("lesson-22-moral"),
    },
    Lesson {
        id: 23,
        course: Course::Orthogonal,
        title: key!("lesson-23-title"),
        fen: "7k/8/5n2/4p3/3p4/2pD4/8/8 w",
        goal: key!("lesson-23-goal"),
        hint: key!("lesson-23-hint"),
        solution: "d3xd5xf5xf7",
        moral: key!("lesson-23-moral"),
    },
    Lesson {
        id: 24,
        course: Course::Orthogonal,
        title: key!("lesson-24-title"),
        fen: "1r5k/3p4/3D4/8/8/8/8/D7 w",
        goal: key!("lesson-24-goal"),
        hint: key!("lesson-24-hint"),
        solution: "d6xd8xa8",
        moral: key!("lesson-24-moral"),
    },
    Lesson {
        id: 25,
        course: Course::Orthogonal,
        title: key!("lesson-25-title"),
        fen: "7k/8/8/1p2C1r1/8/8/8/8 w",
        goal: key!("lesson-25-goal"),
        hint: key!("lesson-25-hint"),
        solution: "e5xh5xa5",
        moral: key!("lesson-25-moral"),
    },
    Lesson {
        id: 26,
        course: Course::Orthogonal,
        title: key!("lesson-26-title"),
        fen: "8/7p/4k3/1D1D4/8/8/8/8 w",
        goal: key!("lesson-26-goal"),
        hint: key!("lesson-26-hint"),
        solution: "b5-c5 Ke6xd5 c5xe5",
        moral: key!("lesson-26-moral"),
    },
    Lesson {
        id: 31,
        course: Course::Chaughts,
        title: key!("lesson-31-title"),
        fen: "7k/8/8/1p6/1Rb5/8/8/K7 w",
        goal: key!("lesson-31-goal"),
        hint: key!("lesson-31-hint"),
        solution: "Rb4xd4",
        moral: key!("lesson-31-moral"),
    },
    Lesson {
        id: 32,
        course: Course::Chaughts,
        title: key!("lesson-32-title"),
        fen: "7k/8/4r3/8/2pp4/3Q4/8/K7 w",
        goal: key!("lesson-32-goal"),
        hint: key!("lesson-32-hint"),
        solution: "Qd3xd5xf7",
        moral: key!("lesson-32-moral"),
    },
    Lesson {
        id: 33,
        course: Course::Chaughts,
        title: key!("lesson-33-title"),
        fen: "7k/3q4/8/3b4/8/4N3/8/K7 w",
        goal: key!("lesson-33-goal"),
        hint: key!("lesson-33-hint"),
        solution: "Ne3xd6(d5)xd8",
        moral: key!("lesson-33-moral"),
    },
    Lesson {
        id: 34,
        course: Course::Chaughts,
        title: key!("lesson-34-title"),
        fen: "7k/8/8/2p5/2r5/2K5/7R/8 w",
        goal: key!("lesson-34-goal"),
        hint: key!("lesson-34-hint"),
        solution: "Rh2-c2",
        moral: key!("lesson-34-moral"),
    },
    Lesson {
        id: 35,
        course: Course::Chaughts,
        title: key!("lesson-35-title"),
        fen: "7k/8/8/5q2/8/7P/8/K5N1 w",
        goal: key!("lesson-35-goal"),
        hint: key!("lesson-35-hint"),
        solution: "h3-g4 Qf5xh3 Ng1xh4(h3)",
        moral: key!("lesson-35-moral"),
    },
    Lesson {
        id: 36,
        course: Course::Chaughts,
        title: key!("lesson-36-title"),
        fen: "3R4/1k6/R7/2K5/8/8/8/8 w",
        goal: key!("lesson-36-goal"),
        hint: key!("lesson-36-hint"),
        solution: "Rd8-c8 Kb7-a8 Kc5-b6",
        moral: key!("lesson-36-moral"),
    },
];
