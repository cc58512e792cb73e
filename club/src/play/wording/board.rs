//! A game's board, with whose move it is or how it ended.

use chaughts_rules::{Color, Position};

use crate::core::command::Action;
use crate::core::message::text::{bold, code, text};
use crate::core::message::words::{count, move_number, side};
use crate::core::{Choice, Message, Picture, PlayedMove, Span, Text, Time};
use crate::game::words::{name, note, ping};
use crate::game::{Ending, Game, GameResult};

/// The most moves that one post spells out.
const MOVES_SHOWN: usize = 6;

/// The board after `moves`, the last of which is drawn. `lead` says what else has happened.
pub fn board(game: &Game, lead: impl Into<Text>, moves: &[PlayedMove]) -> Message {
    let hidden = moves.len().saturating_sub(MOVES_SHOWN);
    let skipped = (hidden > 0).then(|| format!("After {}:", count(hidden, "move")));
    let played = Text::join(moves[hidden..].iter().map(|played| played_line(game, played)), "\n");
    let state = match game.result {
        Some(result) => result_line(game, result),
        None => turn_line(game),
    };
    note(game, Text::join([lead.into(), skipped.into(), played, state], "\n"))
        .with_board(Picture::after(&game.position, moves.last()))
        .with_choices(board_choices(game))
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
    Text::join([text![turn, due(game), "."], warning(&game.position)], "\n")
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
    Text::join([Text::from(danger), forced.into()], " ")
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

pub(crate) fn reason(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate => "by checkmate",
        Ending::Stalemate => "as the other side has no legal move",
        Ending::KingTaken => "by taking the king",
        Ending::AllTaken => "by taking every piece",
        Ending::Resignation => "by resignation",
        Ending::Timeout => "on time",
        Ending::Repetition => "as the same position stood three times",
        Ending::NoProgress => "after 50 moves each with no capture and no advance",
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
    text![bold(score(result)), " · ", what, format!(" {}.", reason(result.ending))]
}

pub(crate) fn move_choice(game: &Game) -> Choice {
    Choice::new("Move", Action::Pick(String::new(), 0).in_game(game)).main()
}

pub(crate) fn board_choice(game: &Game) -> Choice {
    Choice::new("Show the board", Action::Board.in_game(game))
}

fn board_choices(game: &Game) -> impl Iterator<Item = Choice> {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let can_review = game.ply > 1 && game.start == Position::start(game.variant());
    let (first, second) = match game.result {
        None => (move_choice(game), game.kind.level().map(|_| choice("Hint", Action::Hint))),
        Some(_) => (
            choice("Rematch", Action::Rematch).main(),
            can_review.then(|| choice("Review", Action::Review)),
        ),
    };
    [Some(first), second, Some(choice("More", Action::Menu))].into_iter().flatten()
}

pub fn away(game: &Game, until: Time) -> Text {
    text![
        name(game, game.turn()),
        " is on vacation, with their clock stopped. It ends ",
        Span::Time(until),
        "."
    ]
}
