use chaughts_rules::Color::{Black, White};
use chaughts_rules::Square;
use chaughts_rules::Variant::VsCheckers;

use super::*;
use crate::button::Focus;
use crate::button::{Attempt, Exercise, ReplayPoint};
use crate::core::AnalysisId;
use crate::puzzle::set::Puzzle;
use crate::puzzle::training::{self, ThemeScore, Training};
use crate::puzzle::{self, Judgement, Origin, Problem};
use crate::rating::puzzles::{Score, Solver};
use crate::study::explorer::{ClubMove, Openings};
use crate::study::wording::{self as study, Offers, Remarks};
use crate::study::{Analysis, Home, Line, Mistake, Review};
use crate::{moderation, rating};
use chaughts_engine::endings::Verdict;

static PUZZLE: Puzzle = Puzzle {
    number: 3,
    layout: Layout::FAIR,
    fen: "8/7p/2D1k3/8/2D1D3/8/8/8 w",
    solution: "e4-d5 Ke6xd5 c4xe6",
    themes: "king-taken forcing-sacrifice",
    difficulty: 900.0,
};

fn mistake() -> Mistake {
    let punishment = vec!["d2-d4".into()];
    Mistake {
        ply: 1,
        better: "Nb8-c6".into(),
        punishment,
        advantage: [0.1, -0.6],
        lost_the_game: true,
    }
}

#[test]
fn the_study_board() {
    let mut said = Transcript::default();
    let game = resigned();
    let scoresheet = Scoresheet::of(game.clone(), vec!["e2-e4".into(), "e7-e5".into()], Black);
    let review = Review { advantage: vec![0.0, -0.1, 0.6], mistakes: vec![mistake()] };
    let line = || Line {
        moves: vec!["Nb1-c3".into(), "Nb8-c6".into(), "a2-a3".into()],
        advantage: 0.5,
        ending: None,
    };
    let reviewed =
        || Remarks { may_consult: true, review: Some(review.clone()), ..Remarks::default() };
    said.add([
        study::replay(&scoresheet, scoresheet.at(0), &Remarks::default()),
        study::replay(
            &scoresheet,
            ReplayPoint { is_flipped: true, ..scoresheet.at(1) },
            &reviewed(),
        ),
        study::replay(&scoresheet, scoresheet.at(2), &reviewed()),
        study::replay(&scoresheet, scoresheet.at(2), &Remarks { shows_better: true, ..reviewed() }),
        study::replay(
            &scoresheet,
            scoresheet.at(2),
            &Remarks { line: Some(line()), ..Remarks::default() },
        ),
        study::jump(&scoresheet, scoresheet.at(1)),
        study::review(&scoresheet, &review),
        study::review(&scoresheet, &Review { mistakes: Vec::new(), ..review.clone() }),
    ]);

    let branch = Analysis {
        moves: vec!["h2-h3".into(), "a7-a6".into()],
        ..Analysis::of(game.position, Black, Some(Home::Replay(scoresheet.at(2))))
    };
    let plan = branch.position().plan(Square::named("b1").unwrap()).unwrap();
    let home = Some(Home::Rules(VsCheckers.into(), 5));
    let over = Analysis {
        moves: vec!["c3xe5".into()],
        ..Analysis::of(position(VsCheckers, "8/8/8/8/3k4/2D5/8/8 w"), White, home)
    };
    let id = AnalysisId(9);
    let offers = |save, line| Offers { save, line };
    said.add([
        study::analysis(id, &branch, None, 0, offers(true, false), None),
        study::analysis(id, &branch, None, 0, offers(false, true), Some(&line())),
        study::analysis(id, &branch, Some(&plan), 0, offers(false, true), None),
        study::analysis(id, &over, None, 0, offers(false, false), None),
        study::gone(),
        study::too_long(200),
        study::no_line(),
    ]);
    said.add(
        [study::review_must_wait, study::review_after_the_game, study::nothing_to_review]
            .map(|say| say(&game)),
    );
    said.pin("the_study_board");
}

#[test]
fn lessons_and_puzzles() {
    let mut said = Transcript::default();
    let start = running().1[1].before;
    let solver = Solver { solved: 9, streak: 2, best_streak: 5, ..Solver::default() };
    let score = || Some(Score { solver: solver.clone(), before: 580.0 });
    let played = Origin::Mistake(mistake(), start.read_move("e7-e5").unwrap());
    let puzzle = Problem::of_puzzle(Exercise::Puzzle(3), &PUZZLE).unwrap();
    let lesson = Problem::of_lesson(puzzle::lesson(6).unwrap()).unwrap();
    for (problem, score) in [(&puzzle, &score as &dyn Fn() -> Option<Score>), (&lesson, &|| None)] {
        let wrong = problem.position(0).read_move("c4-b5").unwrap();
        let Judgement::Wrong(answer) = problem.judge(0, &wrong) else { panic!() };
        said.add([
            puzzle::wording::board(problem, 0, Text::default(), None, 0),
            puzzle::wording::hint(problem, 0),
            puzzle::wording::shown(problem, 0, score()),
            puzzle::wording::wrong(problem, 0, &wrong, answer.as_ref(), score()),
            puzzle::wording::board(problem, 1, puzzle::wording::right(problem, 0), None, 0),
            puzzle::wording::solved(problem, 1, &problem.solution[2], score()),
        ]);
    }
    let again = Problem::new(Exercise::Mistake(GameId(7), 1), played, start, "Nb8-c6").unwrap();
    let daily = Problem::of_puzzle(Exercise::Daily(4), &PUZZLE).unwrap();
    let solvers = [(ANN, 5, true), (BEN, 2, false), (CY, 1, true)]
        .map(|(player, streak, is_named)| puzzle::daily::DailySolver { player, streak, is_named });
    said.add([
        puzzle::wording::solved(&again, 0, &start.read_move("a7-a6").unwrap(), None),
        puzzle::wording::daily(&daily, None, &[]),
        puzzle::wording::daily(&daily, Some(&daily), &solvers),
        moderation::wording::daily(ANN, true, None),
        moderation::wording::daily(ANN, false, None),
        puzzle::wording::courses(&puzzle::view::Progress(vec![1, 2])),
        puzzle::wording::games(),
        puzzle::wording::gone(),
        puzzle::wording::resumed(&puzzle, 1, &Attempt::Hint),
    ]);
    said.add_parts([puzzle::wording::all_seen(), rating::wording::puzzle_record(&solver)]);
    said.pin("lessons_and_puzzles");
}

#[test]
fn openings_notes_and_themes() {
    let mut said = Transcript::default();
    let game = running().0;
    let start = game.start;
    let played = start.read_move("e2-e4").unwrap().to_move();
    let book = chaughts_engine::book::moves(&start);
    let club = vec![ClubMove { played, results: [2, 1, 0], games: vec![GameId(7)] }];
    for openings in [
        Openings { position: start, book: &book[..2], club },
        Openings { position: start, book: &[], club: Vec::new() },
    ] {
        said.add([study::openings::openings(
            AnalysisId(3),
            &openings,
            Text::default(),
            Message::default(),
        )]);
    }
    let solved =
        |verdict| Line { moves: vec!["e2-e4".into()], advantage: 1.0, ending: Some(verdict) };
    said.add_parts(
        [Verdict::Wins(5), Verdict::Loses(2), Verdict::Drawn]
            .map(|verdict| study::best_line(&start, &solved(verdict))),
    );
    let themes = Focus::THEMES.map(|theme| ThemeScore { theme, solved: 2, tried: 5 });
    said.add([
        training::menu(&Training { focus: Focus::All, themes, failures: 3 }),
        crate::play::notes::shown(&game, "it is gone"),
        crate::play::notes::shown(&game, ""),
    ]);
    said.pin("openings_notes_and_themes");
}
