//! The board at a move of a game, and the review that leads to it.

use chaughts_engine::{Grade, Slip};
use chaughts_rules::{Color, Position, Route};

use super::{LINE, best_line, chances};
use crate::button::{Action, Attempt, Button, Exercise, Replay, ReplayPoint, Source, View, Which};
use crate::message::sides::promotion_letter;
use crate::message::text::{bold, code, lines, sentences, text};
use crate::message::words::{move_number, written_line};
use crate::message::{Attachment, Choice, Marks, Message, Picture, Sides, Text};
use crate::study::{Assessment, Line, Mistake, Review, Scoresheet, explorer};

/// Four rows of buttons.
const STOPS: usize = 20;

/// What the engine has to add to a board.
#[derive(Default)]
pub struct Remarks {
    pub may_consult: bool,
    pub review: Option<Review>,
    pub line: Option<Line>,
    /// Whether a mistake is shown with the better move, or with its punishment.
    pub shows_better: bool,
}

pub fn replay(scoresheet: &Scoresheet, point: ReplayPoint, remarks: &Remarks) -> Message {
    let (positions, routes) = scoresheet.replay().unwrap_or_default();
    let ply = point.ply;
    let last = routes.len();
    let Some(position) = positions.get(ply) else { return Message::new(scoresheet.title.clone()) };
    let mut caption = say!("replay-start");
    let mut picture = Picture::new(position, Marks::None);
    let mut shown = ply;
    let mut on_mistake = Vec::new();
    let mistakes = remarks.review.as_ref().map_or(&[][..], |review| &review.mistakes);
    let assessment = remarks.review.as_ref().and_then(|review| review.assess(scoresheet));
    if let Some(index) = ply.checked_sub(1) {
        let before = &positions[index];
        let played = &scoresheet.recording.moves[index];
        let moves = positions[last - 1].move_number();
        caption = say!(
            "replay-move",
            number = before.move_number(),
            moves,
            played = text![
                move_number(before),
                " ",
                code(format!("{played}{}", assessment.as_ref().map_or("", |it| it.mark(index))))
            ]
        );
        picture = Picture::new(before, Marks::Played(played.clone()));
        if let Some(mistake) =
            mistakes.iter().find(|mistake| mistake.ply == index && remarks.line.is_none())
        {
            let (remark, marks) = on(mistake, played, [before, position], remarks.shows_better);
            (caption, picture) = (text![caption, "\n", remark], Picture::new(before, marks));
            shown -= usize::from(remarks.shows_better);
            on_mistake = mistake_choices(point, remarks.shows_better);
        }
    }
    let mut playing = None;
    if let Some(line) = &remarks.line
        && let Some(first) = line.moves.first()
    {
        caption = lines![caption, best_line(position, line)];
        picture = Picture::new(position, Marks::Suggested(vec![first.clone()]));
        playing = Some(Choice::new(
            say!("button-play", played = first.clone()),
            Button::Browse(point, View::Try(first.clone())),
        ));
    }
    let next_mistake = mistakes.iter().find(|mistake| mistake.ply >= ply);
    on_mistake
        .extend(next_mistake.map(|next| go(say!("button-next-mistake"), point, next.ply + 1)));

    let look = |label, view| Choice::new(label, Button::Browse(point, view));
    let steps = [
        go(say!("button-replay-start"), point, 0).enabled_if(ply > 0),
        go(say!("button-replay-previous"), point, ply.saturating_sub(1)).enabled_if(ply > 0),
        go(say!("button-replay-next"), point, last.min(ply + 1)).main().enabled_if(ply < last),
        go(say!("button-replay-end"), point, last).enabled_if(ply < last),
        look(say!("button-jump"), View::Jump).enabled_if(last > 1),
    ];
    let is_open = position.outcome(&positions[..ply]).is_none();
    let finished = scoresheet.game.as_ref().filter(|game| !game.is_running() && last > 0);
    let flipped = ReplayPoint { is_flipped: !point.is_flipped, ..point };
    let tools = [
        Some(look(say!("button-try-a-move"), View::Try(String::new())).enabled_if(is_open)),
        playing.or(remarks.may_consult.then(|| look(LINE.into(), View::Line).enabled_if(is_open))),
        (is_open && explorer::is_in_reach(position))
            .then(|| look(say!("button-openings"), View::Openings)),
        Some(Choice::new(say!("button-flip"), Button::Browse(flipped, View::Board))),
        finished.map(|game| Choice::new(say!("button-review"), Action::Review.in_game(game))),
        Some(Choice::new(say!("button-gif"), gif(point.source))),
    ];
    let sides = sides_at(scoresheet, positions, routes, shown);
    Message { sides, ..Message::new(text![scoresheet.title.clone(), "\n", caption]) }
        .with_board(picture.seen_from(scoresheet.bottom).flipped_if(point.is_flipped))
        .with_choices(steps)
        .with_choices(tools.into_iter().flatten())
        .with_choices(on_mistake)
}

fn go(label: impl Into<Text>, from: ReplayPoint, ply: usize) -> Choice {
    Choice::new(label, Button::Browse(ReplayPoint { ply, ..from }, View::Board))
}

fn gif(source: Source) -> Button {
    match source {
        Source::Game(number) => Button::Game(
            Which { number: Some(number), revision: None },
            Action::Replay(Replay::Gif),
        ),
        Source::Import(id, index) => Button::Imported(id, index, Replay::Gif),
    }
}

fn sides_at(
    scoresheet: &Scoresheet,
    positions: &[Position],
    routes: &[Route],
    ply: usize,
) -> Option<Sides> {
    let sides = scoresheet.sides.clone()?;
    let moves = positions.iter().zip(routes).take(ply);
    let promotions = moves.filter_map(|(before, route)| promotion_letter(before, route.to_move()));
    Some(Sides {
        promotions: promotions.collect(),
        halves: sides.halves.filter(|_| ply == routes.len()),
        ..sides
    })
}

/// What a mistake cost.
pub fn harm(mistake: &Mistake, before: &Position) -> Text {
    let ([from, to], was_decisive) = (mistake.advantage.map(chances), mistake.lost_the_game);
    if to == 0 {
        say!("review-forced-loss", was_decisive, color = !before.turn())
    } else {
        say!("review-chances-fell", was_decisive, color = before.turn(), from, to)
    }
}

fn on(
    mistake: &Mistake,
    played: &str,
    [before, after]: [&Position; 2],
    shows_better: bool,
) -> (Text, Marks) {
    let harm = bold(harm(mistake, before));
    match mistake.punishment.first() {
        Some(answer) if !shows_better => (
            sentences![
                harm,
                say!("review-answer", moves = written_line(after, &mistake.punishment))
            ],
            Marks::Punished(played.to_owned(), answer.clone()),
        ),
        None if !shows_better => (harm, Marks::Played(played.to_owned())),
        _ => (
            sentences![harm, say!("review-better", better = code(&mistake.better))],
            Marks::Suggested(vec![mistake.better.clone()]),
        ),
    }
}

fn mistake_choices(point: ReplayPoint, shows_better: bool) -> Vec<Choice> {
    let Source::Game(number) = point.source else { return Vec::new() };
    let again = Button::Solve(Exercise::Mistake(number, point.ply - 1), 0, Attempt::first());
    let (label, view) = if shows_better {
        (say!("button-show-played"), View::Board)
    } else {
        (say!("button-show-better"), View::Better)
    };
    vec![
        Choice::new(say!("button-try-again"), again).main(),
        Choice::new(label, Button::Browse(point, view)),
    ]
}

/// Moves spread evenly over the game.
pub fn jump(scoresheet: &Scoresheet, point: ReplayPoint) -> Message {
    let (positions, routes) = scoresheet.replay().unwrap_or_default();
    let stops = positions.iter().zip(&scoresheet.recording.moves).zip(1..);
    let stop =
        |((before, played), ply)| go(format!("{} {played}", move_number(before)), point, ply);
    Message::new(lines![scoresheet.title.clone(), say!("replay-jump")])
        .with_choices(stops.step_by(routes.len().div_ceil(STOPS).max(1)).map(stop))
        .with_choices([go(say!("button-back"), point, point.ply)])
}

/// Nothing for a side that never had a choice.
pub fn grade(color: Color, grade: &Grade) -> Text {
    let [inaccuracies, mistakes, blunders] = Slip::ALL.map(|kind| grade.count(kind));
    grade
        .accuracy
        .map(|percent| say!("review-grade", color, percent, inaccuracies, mistakes, blunders))
        .into()
}

/// The move with which a game left the opening book.
pub fn departure(before: &Position, played: &str) -> Text {
    say!("review-left-the-book", played = text![move_number(before), " ", code(played)])
}

/// Every inaccuracy, mistake and blunder of both sides.
fn marked_moves(scoresheet: &Scoresheet, assessment: &Assessment) -> Text {
    let (positions, _) = scoresheet.replay().unwrap_or_default();
    let mut marked = Vec::new();
    for (ply, (before, played)) in positions.iter().zip(&scoresheet.recording.moves).enumerate() {
        let mark = assessment.mark(ply);
        if !mark.is_empty() {
            marked.push(text![move_number(before), " ", code(format!("{played}{mark}"))]);
        }
    }
    (!marked.is_empty()).then(|| say!("review-marked", moves = Text::join(marked, ", "))).into()
}

/// The graph, with a way to each mistake.
pub fn review(scoresheet: &Scoresheet, review: &Review) -> Message {
    let (positions, _) = scoresheet.replay().unwrap_or_default();
    let mut lines = Vec::new();
    let mut choices = Vec::new();
    for (number, mistake) in (1..).zip(&review.mistakes) {
        let before = &positions[mistake.ply];
        let played = &scoresheet.recording.moves[mistake.ply];
        let name = say!("review-mistake", number);
        lines.push(text![
            bold(name.clone()),
            " · ",
            move_number(before),
            " ",
            code(played),
            ". ",
            harm(mistake, before)
        ]);
        let choice = go(name, scoresheet.at(0), mistake.ply + 1);
        choices.push(if mistake.lost_the_game { choice.main() } else { choice });
    }
    choices.push(go(say!("button-step-through"), scoresheet.at(0), 0));
    let found = if lines.is_empty() { say!("review-no-mistake") } else { Text::join(lines, "\n") };
    let marks = review.mistakes.iter().map(|mistake| mistake.ply).collect();
    let assessment = review.assess(scoresheet);
    let overall = assessment.as_ref().map(|assessment| {
        let grades = Color::ALL.map(|color| grade(color, &assessment.grades[color]));
        let left = assessment
            .left_the_book
            .map(|ply| departure(&positions[ply], &scoresheet.recording.moves[ply]));
        lines![Text::join(grades, "\n"), left]
    });
    let marked = assessment.map(|assessment| marked_moves(scoresheet, &assessment));
    Message::new(lines![say!("review", game = scoresheet.title.clone()), overall, found, marked])
        .with_attachment(Attachment::Advantage(review.advantage.clone(), marks))
        .with_choices(choices)
}
