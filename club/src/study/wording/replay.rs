//! The board at a move of a game, and the review that leads to it.

use chaughts_rules::{Position, Route};

use super::{LINE, best_line, chances};
use crate::core::command::{Action, Attempt, Command, Exercise, Replay, Source, Spot, View, Which};
use crate::core::message::sides::promotion_letter;
use crate::core::message::text::{bold, code, lines, sentences, text};
use crate::core::message::words::{move_number, written_line};
use crate::core::{Attachment, Choice, Marks, Message, Picture, Sides, Text};
use crate::study::{Line, Mistake, Review, Script};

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

pub fn replay(script: &Script, spot: Spot, remarks: &Remarks) -> Message {
    let (positions, routes) = script.replay().unwrap_or_default();
    let (ply, last) = (spot.ply, routes.len());
    let Some(position) = positions.get(ply) else { return Message::new(script.title.clone()) };
    let (mut caption, mut picture) = (say!("replay-start"), Picture::new(position, Marks::None));
    let (mut shown, mut on_mistake) = (ply, Vec::new());
    let mistakes = remarks.review.as_ref().map_or(&[][..], |review| &review.mistakes);
    if let Some(index) = ply.checked_sub(1) {
        let (before, played) = (&positions[index], &script.recording.moves[index]);
        let moves = positions[last - 1].move_number();
        caption = say!(
            "replay-move",
            number = before.move_number(),
            moves,
            played = text![move_number(before), " ", code(played)]
        );
        picture = Picture::new(before, Marks::Played(played.clone()));
        if let Some(mistake) =
            mistakes.iter().find(|mistake| mistake.ply == index && remarks.line.is_none())
        {
            let (remark, marks) = on(mistake, played, [before, position], remarks.shows_better);
            (caption, picture) = (text![caption, "\n", remark], Picture::new(before, marks));
            shown -= usize::from(remarks.shows_better);
            on_mistake = mistake_choices(spot, remarks.shows_better);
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
            Command::Browse(spot, View::Try(first.clone())),
        ));
    }
    let next_mistake = mistakes.iter().find(|mistake| mistake.ply >= ply);
    on_mistake.extend(next_mistake.map(|next| go(say!("button-next-mistake"), spot, next.ply + 1)));

    let look = |label, view| Choice::new(label, Command::Browse(spot, view));
    let steps = [
        go(say!("button-replay-start"), spot, 0).enabled_if(ply > 0),
        go(say!("button-replay-previous"), spot, ply.saturating_sub(1)).enabled_if(ply > 0),
        go(say!("button-replay-next"), spot, last.min(ply + 1)).main().enabled_if(ply < last),
        go(say!("button-replay-end"), spot, last).enabled_if(ply < last),
        look(say!("button-jump"), View::Jump).enabled_if(last > 1),
    ];
    let is_open = position.outcome(&positions[..ply]).is_none();
    let finished = script.game.as_ref().filter(|game| !game.is_running() && last > 0);
    let flipped = Spot { is_flipped: !spot.is_flipped, ..spot };
    let tools = [
        Some(look(say!("button-try-a-move"), View::Try(String::new())).enabled_if(is_open)),
        playing.or(remarks.may_consult.then(|| look(LINE.into(), View::Line).enabled_if(is_open))),
        Some(Choice::new(say!("button-flip"), Command::Browse(flipped, View::Board))),
        finished.map(|game| Choice::new(say!("button-review"), Action::Review.in_game(game))),
        Some(Choice::new(say!("button-gif"), gif(spot.source))),
    ];
    let sides = sides_at(script, positions, routes, shown);
    Message { sides, ..Message::new(text![script.title.clone(), "\n", caption]) }
        .with_board(picture.seen_from(script.bottom).flipped_if(spot.is_flipped))
        .with_choices(steps)
        .with_choices(tools.into_iter().flatten())
        .with_choices(on_mistake)
}

fn go(label: impl Into<Text>, from: Spot, ply: usize) -> Choice {
    Choice::new(label, Command::Browse(Spot { ply, ..from }, View::Board))
}

fn gif(source: Source) -> Command {
    match source {
        Source::Game(number) => Command::Game(
            Which { number: Some(number), revision: None },
            Action::Replay(Replay::Gif),
        ),
        Source::Import(id, index) => Command::Imported(id, index, Replay::Gif),
    }
}

fn sides_at(
    script: &Script,
    positions: &[Position],
    routes: &[Route],
    ply: usize,
) -> Option<Sides> {
    let (sides, moves) = (script.sides.clone()?, positions.iter().zip(routes).take(ply));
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

fn mistake_choices(spot: Spot, shows_better: bool) -> Vec<Choice> {
    let Source::Game(number) = spot.source else { return Vec::new() };
    let again = Command::Solve(Exercise::Mistake(number, spot.ply - 1), 0, Attempt::first());
    let (label, view) = if shows_better {
        (say!("button-show-played"), View::Board)
    } else {
        (say!("button-show-better"), View::Better)
    };
    vec![
        Choice::new(say!("button-try-again"), again).main(),
        Choice::new(label, Command::Browse(spot, view)),
    ]
}

/// Moves spread evenly over the game.
pub fn jump(script: &Script, spot: Spot) -> Message {
    let (positions, routes) = script.replay().unwrap_or_default();
    let stops = positions.iter().zip(&script.recording.moves).zip(1..);
    let stop = |((before, played), ply)| go(format!("{} {played}", move_number(before)), spot, ply);
    Message::new(lines![script.title.clone(), say!("replay-jump")])
        .with_choices(stops.step_by(routes.len().div_ceil(STOPS).max(1)).map(stop))
        .with_choices([go(say!("button-back"), spot, spot.ply)])
}

/// The graph, with a way to each mistake.
pub fn review(script: &Script, review: &Review) -> Message {
    let (positions, _) = script.replay().unwrap_or_default();
    let (mut lines, mut choices) = (Vec::new(), Vec::new());
    for (number, mistake) in (1..).zip(&review.mistakes) {
        let (before, played) = (&positions[mistake.ply], &script.recording.moves[mistake.ply]);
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
        let choice = go(name, script.at(0), mistake.ply + 1);
        choices.push(if mistake.lost_the_game { choice.main() } else { choice });
    }
    choices.push(go(say!("button-step-through"), script.at(0), 0));
    let found = if lines.is_empty() { say!("review-no-mistake") } else { Text::join(lines, "\n") };
    let marks = review.mistakes.iter().map(|mistake| mistake.ply).collect();
    Message::new(lines![say!("review", game = script.title.clone()), found])
        .with_attachment(Attachment::Advantage(review.advantage.clone(), marks))
        .with_choices(choices)
}
