//! A game's board, with whose move it is or how it ended.

use chaughts_rules::{Color, Position, Route};

use super::picker::{self, Step};
use crate::core::command::{Action, Command, OfferKind, Practice};
use crate::core::message::text::{bold, code, text};
use crate::core::message::words::{count, half_points, move_number, side};
use crate::core::{Choice, Message, Picture, PlayedMove, Span, Text, Time};
use crate::game::words::{name, note, ping};
use crate::game::{Ending, Game, GameResult};

/// The most moves that one post spells out.
const MOVES_SHOWN: usize = 6;
const TOP_LEVEL: i16 = 5;

/// The board after `moves`, the last of which is drawn. `lead` says what else has happened.
pub fn board(game: &Game, lead: impl Into<Text>, moves: &[PlayedMove]) -> Message {
    let mut message = bare_board(game, lead, moves);
    if game.is_running() {
        let Step { question, options, mut controls, .. } = first_step(game, 0);
        controls.extend(other_choices(game));
        message.text = Text::join([message.text, question.into()], "\n");
        message = message.with_choices(options).with_choices(controls);
    }
    message
}

/// As [`board`], but a running game has no choices.
pub(crate) fn bare_board(game: &Game, lead: impl Into<Text>, moves: &[PlayedMove]) -> Message {
    let hidden = moves.len().saturating_sub(MOVES_SHOWN);
    let skipped = (hidden > 0).then(|| format!("After {}:", count(hidden, "move")));
    let played = Text::join(moves[hidden..].iter().map(|played| played_line(game, played)), "\n");
    let (state, choices) = match game.result {
        Some(result) => (result_line(game, result), afterwards(game, result)),
        None => (turn_line(game), Vec::new()),
    };
    let warns = game
        .result
        .is_none_or(|result| matches!(result.ending, Ending::Checkmate | Ending::Stalemate));
    let message = note(game, Text::join([lead.into(), skipped.into(), played, state], "\n"))
        .with_board(Picture::after(&game.position, moves.last()).with_warnings(warns))
        .between(game.sides());
    Message { is_board: true, ..message }.with_choices(choices)
}

/// The picker's first step, in which an only move takes one tap.
pub(crate) fn first_step(game: &Game, page: usize) -> Step {
    let mut step =
        picker::first(&game.position, page, &|text, page| Action::Pick(text, page).in_game(game));
    if let Some([only]) = picker::few_moves(&game.position).as_deref() {
        step.options = vec![play_choice(game, only)];
    }
    step
}

pub(crate) fn play_choice(game: &Game, route: &Route) -> Choice {
    let label = format!("Play {}", game.position.write_move(route));
    Choice::new(label, Action::Play(route.to_string()).in_game(game)).main()
}

fn played_line(game: &Game, played: &PlayedMove) -> Text {
    let taken =
        played.before.read_move(&played.text).map_or(0, |route| route.to_move().victims().len());
    text![
        name(game, played.before.turn()),
        format!(" played {} ", move_number(&played.before)),
        code(&played.text),
        played.is_automatic.then_some(" automatically"),
        (taken > 0).then(|| format!(", taking {}", count(taken, "piece"))),
        ".",
    ]
}

fn turn_line(game: &Game) -> Text {
    let turn =
        text![ping(game, game.turn()), format!(" to move ({})", side(game.variant(), game.turn()))];
    let offer = game
        .has_open_offer(OfferKind::Draw, !game.turn())
        .then(|| text![name(game, !game.turn()), " offers a draw."]);
    Text::join([text![turn, due(game), "."], warning(&game.position), offer.into()], "\n")
}

pub(crate) fn due(game: &Game) -> Text {
    game.clock.pace.has_clock().then(|| text![", due ", Span::Time(game.clock.deadline)]).into()
}

/// What the side to move must not overlook.
pub(crate) fn warning(position: &Position) -> Text {
    let danger = position.king_threat(position.turn()).map(|chain| {
        let alarm = if position.is_check() { "Check!" } else { "King in danger!" };
        text![bold(alarm), " ", code(chain), " would take the king."]
    });
    let forced =
        position.must_capture().then(|| bold(format!("{} must capture.", position.turn())));
    let stalling = chaughts_render::moves_to_draw(position).map(|moves| {
        format!("With no capture and no advance, it is a draw in {}.", count(moves, "move"))
    });
    Text::join([Text::from(danger), forced.into(), stalling.into()], " ")
}

pub(crate) fn score(result: GameResult) -> &'static str {
    if result.counts() { points(result.winner) } else { "No result" }
}

pub(crate) fn points(winner: Option<Color>) -> &'static str {
    match winner {
        Some(Color::White) => "1–0",
        Some(Color::Black) => "0–1",
        None => "½–½",
    }
}

/// Where a two-game match stands, now that `game` is over.
pub(crate) fn match_score(game: &Game, other: &Game) -> Text {
    let halves_in = |leg: &Game, color| leg.result.map_or(0, |result| result.halves(color));
    let total = |color: Color| halves_in(game, color) + halves_in(other, !color);
    let leader =
        if total(Color::Black) > total(Color::White) { Color::Black } else { Color::White };
    let score = format!("{}–{}", half_points(total(leader)), half_points(total(!leader)));
    let to_come = format!("{score}, with game {} to finish.", other.number);
    match (other.is_running(), total(leader) == total(!leader)) {
        (true, true) => format!("\nThe match stands at {to_come}").into(),
        (true, false) => text!["\n", name(game, leader), format!(" leads the match {to_come}")],
        (false, true) => format!("\nThe match is drawn {score}.").into(),
        (false, false) => text!["\n", name(game, leader), format!(" wins the match {score}.")],
    }
}

pub(crate) fn reason(result: GameResult, last: &Position) -> &'static str {
    match result.ending {
        Ending::Checkmate => "by checkmate",
        Ending::Stalemate => "as the other side has no legal move",
        Ending::KingTaken => "by taking the king",
        Ending::AllTaken => "by taking every piece",
        Ending::Resignation => "by resignation",
        Ending::Timeout if result.winner.is_none() => {
            "as time ran out against too little to win with"
        }
        Ending::Timeout => "on time",
        Ending::Repetition => "as the same position stood three times",
        Ending::NoProgress => "after 50 moves each with no capture and no advance",
        Ending::BareKings if last.board().occupied().len() > 2 => {
            "as one rook or bishop cannot beat a king"
        }
        Ending::BareKings => "as only the kings are left",
        Ending::Agreement => "by agreement",
        Ending::Adjudicated => "by a moderator's decision",
        Ending::Annulled => "annulled by a moderator",
        Ending::Aborted => "aborted before both had moved",
        Ending::Abandoned => "closed after 90 days without a move",
    }
}

pub(crate) fn result_line(game: &Game, result: GameResult) -> Text {
    let (white, black) = (ping(game, Color::White), ping(game, Color::Black));
    let what = match result.winner {
        Some(winner) => {
            text![ping(game, winner), format!(" ({winner}) wins against "), ping(game, !winner)]
        }
        None if !result.counts() => {
            text!["The game between ", white, " and ", black, " was"]
        }
        None => text![white, " and ", black, " draw"],
    };
    text![bold(score(result)), " · ", what, format!(" {}.", reason(result, &game.position))]
}

pub(crate) fn move_choice(game: &Game) -> Choice {
    Choice::new("Move", Action::Pick(String::new(), 0).in_game(game)).main().in_picker()
}

pub(crate) fn board_choice(game: &Game) -> Choice {
    Choice::new("Show the board", Action::Board.in_game(game))
}

fn other_choices(game: &Game) -> impl Iterator<Item = Choice> {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let is_offered = game.has_open_offer(OfferKind::Draw, !game.turn());
    let choices = [
        is_offered.then(|| choice("Accept draw", Action::Agree(OfferKind::Draw))),
        game.learner().map(|_| choice("Hint", Action::Hint)),
        game.can_restart().then(|| choice("Side and level", Action::SideAndLevel)),
        Some(choice("More", Action::Menu)),
    ];
    choices.into_iter().flatten()
}

fn afterwards(game: &Game, result: GameResult) -> Vec<Choice> {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let beaten =
        game.kind.level().filter(|&level| level < TOP_LEVEL && result.winner == game.learner());
    let next_level = beaten.filter(|_| !game.is_custom()).map(|level| {
        let practice =
            Practice { layout: Some(game.layout()), side: game.learner(), level: level + 1 };
        Choice::new(format!("Play level {}", practice.level), Command::Practice(practice))
    });
    let can_review = game.ply > 1;
    let choices = [
        next_level,
        game.can_reopen().then(|| choice("Take back", Action::Offer(OfferKind::Takeback))),
        Some(choice("Rematch", Action::Rematch)),
        can_review.then(|| choice("Review", Action::Review)),
        Some(choice("More", Action::Menu)),
    ];
    let mut choices = choices.into_iter().flatten();
    choices.next().map(Choice::main).into_iter().chain(choices).collect()
}

pub fn away(game: &Game, until: Time) -> Text {
    text![
        name(game, game.turn()),
        " is on vacation, with their clock stopped. It ends ",
        Span::Time(until),
        "."
    ]
}
