//! A game's board, with whose move it is or how it ended.

use chaughts_rules::{Color, Position, Route};

use super::picker::{self, PickerStep};
use crate::button::{Action, Button, Lobby, OfferKind, Partner, Practice};
use crate::core::Time;
use crate::game::words::{name, note, ping};
use crate::game::{Ending, Game, GameResult};
use crate::message::text::{bold, code, lines, sentences, text};
use crate::message::words::{half_points, move_number, side};
use crate::message::{Choice, Kind, Message, Picture, PlayedMove, Span, Text};

/// The most moves that one post spells out.
const MOVES_SHOWN: usize = 6;

/// The board after `moves`, the last of which is drawn. `lead` says what else has happened.
pub fn board(game: &Game, lead: impl Into<Text>, moves: &[PlayedMove]) -> Message {
    let mut message = bare_board(game, lead, moves);
    if game.is_running() {
        let PickerStep { question, options, mut controls, .. } = first_step(game, 0);
        controls.extend(other_choices(game));
        message.text = Text::join([message.text, question.into()], "\n");
        message = message.with_choices(options).with_choices(controls);
    }
    message
}

/// As [`board`], but a running game has no choices.
pub(super) fn bare_board(game: &Game, lead: impl Into<Text>, moves: &[PlayedMove]) -> Message {
    let hidden = moves.len().saturating_sub(MOVES_SHOWN);
    let skipped = (hidden > 0).then(|| say!("board-after"));
    let played = Text::join(moves[hidden..].iter().map(|played| played_line(game, played)), "\n");
    let (state, choices) = match game.result {
        Some(result) => (result_line(game, result), afterwards(game)),
        None => (turn_line(game), Vec::new()),
    };
    let warns = game
        .result
        .is_none_or(|result| matches!(result.ending, Ending::Checkmate | Ending::Stalemate));
    let message = note(game, Text::join([lead.into(), skipped.into(), played, state], "\n"))
        .with_board(
            Picture::after(&game.position, moves.last())
                .with_warnings(warns)
                .naming_turn(game.is_running()),
        )
        .between(game.sides());
    message.of_kind(Kind::Board).with_choices(choices)
}

/// The picker's first step, in which an only move takes one tap.
pub(crate) fn first_step(game: &Game, page: usize) -> PickerStep {
    let mut step =
        picker::first(&game.position, page, &|text, page| Action::Pick(text, page).in_game(game));
    if let Some([only]) = picker::few_moves(&game.position).as_deref() {
        step.options = vec![play_choice(game, only)];
    }
    step
}

pub(crate) fn play_choice(game: &Game, route: &Route) -> Choice {
    let played = game.position.write_move(route);
    let label = if game.voters().is_some() {
        say!("button-vote-for", played)
    } else {
        say!("button-play", played)
    };
    Choice::new(label, Action::Play(route.to_string()).in_game(game)).main()
}

pub fn played_line(game: &Game, played: &PlayedMove) -> Text {
    let taken =
        played.before.read_move(&played.text).map_or(0, |route| route.to_move().victims().len());
    let player = name(game, played.before.turn());
    let written = text![move_number(&played.before), " ", code(&played.text)];
    if played.is_automatic {
        say!("board-played-automatically", player, written, taken)
    } else {
        say!("board-played", player, written, taken)
    }
}

fn turn_line(game: &Game) -> Text {
    let player = ping(game, game.turn());
    let side = side(game.variant(), game.turn());
    let turn = match due(game) {
        _ if game.voters() == Some(game.turn()) => super::voting::turn(game),
        Some(time) => say!("board-turn-due", player, side, time),
        None => say!("board-turn", player, side),
    };
    let offer = game
        .open_draw_offers()
        .first()
        .map(|offer| say!("board-draw-offered", player = name(game, offer.by)));
    lines![turn, warning(&game.position), offer]
}

pub(crate) fn due(game: &Game) -> Option<Span> {
    game.clock.pace.has_clock().then_some(Span::Time(game.clock.deadline))
}

/// The ping that a board went without.
pub fn your_move(game: &Game) -> Message {
    let player = ping(game, game.turn());
    let opponent = name(game, !game.turn());
    let body = match due(game) {
        Some(time) => say!("clock-reminder-due", player, opponent, time),
        None => say!("clock-reminder", player, opponent),
    };
    note(game, body).with_choices([move_choice(game), board_choice(game)])
}

/// After a change to the clock.
pub(crate) fn new_deadline(game: &Game) -> Text {
    let player = ping(game, game.turn());
    let time = Span::Time(game.clock.deadline);
    say!("clock-new-deadline", player, time)
}

/// What the side to move must not overlook.
pub fn warning(position: &Position) -> Text {
    let danger = position
        .king_threat(position.turn())
        .map(|chain| say!("board-danger", is_check = position.is_check(), chain = code(chain)));
    let forced =
        position.must_capture().then(|| say!("board-must-capture", color = position.turn()));
    let stalling =
        chaughts_render::moves_to_draw(position).map(|moves| say!("board-stalling", moves));
    sentences![danger, forced, stalling]
}

pub fn score(result: GameResult) -> Text {
    if result.counts() { points(result.winner).into() } else { say!("result-none") }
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
    let player = name(game, leader);
    let number = other.number;
    let state = match (other.is_running(), total(leader) == total(!leader)) {
        (true, true) => say!("match-level", score, number),
        (true, false) => say!("match-led", player, score, number),
        (false, true) => say!("match-drawn", score),
        (false, false) => say!("match-won", player, score),
    };
    text!["\n", state]
}

pub fn reason(result: GameResult, last: &Position) -> Text {
    match result.ending {
        Ending::Checkmate => say!("reason-checkmate"),
        Ending::Stalemate => say!("reason-stalemate"),
        Ending::KingTaken => say!("reason-king-taken"),
        Ending::AllTaken => say!("reason-all-taken"),
        Ending::Resignation => say!("reason-resignation"),
        Ending::Timeout if result.winner.is_none() => say!("reason-time-drawn"),
        Ending::Timeout => say!("reason-time"),
        Ending::Repetition => say!("reason-repetition"),
        Ending::NoProgress => say!("reason-no-progress"),
        Ending::BareKings if last.board().occupied().len() > 2 => say!("reason-too-little"),
        Ending::BareKings => say!("reason-bare-kings"),
        Ending::Agreement => say!("reason-agreement"),
        Ending::Adjudicated => say!("reason-adjudicated"),
        Ending::Annulled => say!("reason-annulled"),
        Ending::Aborted => say!("reason-aborted"),
        Ending::Abandoned => say!("reason-abandoned"),
    }
}

pub(crate) fn result_line(game: &Game, result: GameResult) -> Text {
    text![bold(score(result)), " · ", how_it_ended(game, result)]
}

pub fn how_it_ended(game: &Game, result: GameResult) -> Text {
    let (white, black) = (ping(game, Color::White), ping(game, Color::Black));
    let reason = reason(result, &game.position);
    match result.winner {
        Some(color) if result.ending == Ending::Resignation => {
            say!("result-resigned", loser = ping(game, !color), winner = ping(game, color))
        }
        Some(color) => {
            let winner = ping(game, color);
            let loser = ping(game, !color);
            say!("result-won", winner, color, loser, reason)
        }
        None if !result.counts() && game.voters().is_some() => say!("vote-closed"),
        None if !result.counts() => say!("result-void", white, black, reason),
        None => say!("result-drawn", white, black, reason),
    }
}

pub(crate) fn move_choice(game: &Game) -> Choice {
    Choice::new(say!("button-move"), Action::Pick(String::new(), 0).in_game(game)).main()
}

pub(crate) fn board_choice(game: &Game) -> Choice {
    Choice::new(say!("button-show-the-board"), Action::Board.in_game(game))
}

fn other_choices(game: &Game) -> impl Iterator<Item = Choice> {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let is_offered = game.has_open_offer(OfferKind::Draw, !game.turn());
    let choices = [
        is_offered.then(|| choice(say!("button-accept-draw"), Action::Agree(OfferKind::Draw))),
        game.learner().map(|_| choice(say!("button-hint"), Action::Hint)),
        game.can_restart().then(|| choice(say!("button-side-and-level"), Action::SideAndLevel)),
        Some(choice(say!("button-more"), Action::Menu)),
    ];
    choices.into_iter().flatten()
}

fn afterwards(game: &Game) -> Vec<Choice> {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let next_level = game.next_level().map(|level| {
        let practice = Practice { layout: Some(game.layout()), side: game.learner(), level };
        Choice::new(say!("button-play-level", level = practice.level), Button::Practice(practice))
    });
    let can_review = game.ply > 1;
    let choices = [
        next_level,
        game.can_reopen()
            .then(|| choice(say!("button-take-back"), Action::Offer(OfferKind::Takeback))),
        game.voters().is_none().then(|| choice(say!("button-rematch"), Action::Rematch)),
        game.kind.is_pool().then(|| {
            Choice::new(
                say!("button-new-opponent"),
                Button::Lobby(Lobby::Games(Partner::Anyone, 0)),
            )
        }),
        can_review.then(|| choice(say!("button-review"), Action::Review)),
        Some(choice(say!("button-more"), Action::Menu)),
    ];
    let mut choices = choices.into_iter().flatten();
    choices.next().map(Choice::main).into_iter().chain(choices).collect()
}

pub fn away(game: &Game, until: Time) -> Text {
    say!("board-away", player = name(game, game.turn()), time = Span::Time(until))
}
