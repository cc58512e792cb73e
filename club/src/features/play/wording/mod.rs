//! Answers to actions in a game: finding it, and why an action does not apply.

pub mod board;
pub(crate) mod history;
pub(crate) mod movement;
pub(crate) mod offers;
pub(crate) mod picker;
pub mod refusal;
pub mod results;
pub mod voting;

use chaughts_language::Argument;
use chaughts_rules::{Color, Position, Route};

use self::board::{board_choice, move_choice, play_choice, result_line};
use self::picker::PickerStep;
use crate::button::{Action, Button, Change, Exercise, OfferKind, Opened, Replay};
use crate::core::{Desk, GameId};
use crate::game::words::{heading, name, note, numbered, pairing, ping};
use crate::game::{Game, GameResult};
use crate::message::text::{code, lines, sentences, text};
use crate::message::words::{mode, pace, quoted, side, versus};
use crate::message::{Choice, Kind, Marks, Message, Picture, PlayedMove, Span, Text};

/// The most games offered when it is not clear which is meant.
pub const GAMES_OFFERED: usize = 10;

pub fn no_such_game(number: GameId) -> Message {
    Message::new(say!("play-no-such-game", number))
}

pub fn no_game() -> Message {
    Message::new(say!("play-no-game"))
}

pub fn which_game(games: &[Game], action: &Action) -> Message {
    let shown = &games[..games.len().min(GAMES_OFFERED)];
    let listed = shown.iter().map(|game| text![heading(game), " · ", pairing(game)]);
    let question = match action {
        Action::Move(typed) | Action::Consider(typed) => {
            say!("play-which-game-for-move", typed = quoted(typed))
        }
        _ => say!("play-which-game"),
    };
    // A long note does not fit on a button.
    let hint = match action {
        Action::Note(Some(_)) => say!("notes-which-game-hint"),
        _ => say!("play-which-game-hint"),
    };
    let choices =
        shown.iter().map(|game| Choice::new(numbered(game.number), action.clone().in_game(game)));
    Message::new(lines![question, Text::join(listed, "\n"), hint]).with_choices(choices)
}

pub fn spectator(game: &Game) -> Message {
    let body = say!("play-spectator", players = pairing(game));
    note(game, body)
        .with_choices([Choice::new(say!("button-analyse"), Action::Analyse(None).in_game(game))])
}

pub fn finished(game: &Game) -> Message {
    let result = game.result.map(|result| result_line(game, result));
    note(game, sentences![say!("play-over"), result])
        .with_choices([board_choice(game), Choice::new(say!("button-my-games"), Button::Games(0))])
}

pub fn outdated(game: &Game) -> Message {
    note(game, say!("play-outdated")).with_choices([board_choice(game)])
}

pub fn not_your_turn(game: &Game) -> Message {
    let body = say!("play-not-your-turn", player = name(game, game.turn()));
    note(game, body).with_choices([
        board_choice(game),
        Choice::new(say!("button-analyse"), Action::Analyse(None).in_game(game)),
    ])
}

/// Shows a move's result and asks whether to play it.
pub fn confirm(game: &Game, route: &Route, lead: impl Into<Text>, back: Action) -> Message {
    let written = game.position.write_move(route);
    let risk = risk(&game.position, route).map(|chain| say!("play-risk", chain = code(chain)));
    let question = say!("play-confirm", played = code(&written));
    let message = note(game, sentences![lead.into(), question, risk])
        .with_board(Picture::new(&game.position, Marks::Considered(written)))
        .between(game.sides())
        .with_choices([
            play_choice(game, route),
            Choice::new(say!("button-back"), back.in_game(game)),
        ]);
    message.of_kind(Kind::LastLook)
}

/// The chain that could take the mover's king after a move. Against draughtsmen there is no
/// check, so a chess player is warned instead.
pub fn risk(position: &Position, route: &Route) -> Option<Route> {
    position.after(route.to_move()).king_threat(position.turn())
}

pub fn sent_too_early(last: Option<&PlayedMove>) -> Text {
    let change = last.map(|played| say!("play-last-move-now", played = code(&played.text)));
    sentences![say!("play-sent-too-early"), change]
}

pub fn meant_for(ended: &Game) -> Text {
    say!("play-meant-for", number = ended.number)
}

/// Stands in for a post that the platform would not take.
pub fn could_not_post(refused: &Message) -> Option<Message> {
    let pings = Text::join(
        refused.text.0.iter().filter(|span| matches!(span, Span::Ping(_))).cloned(),
        " ",
    );
    let news = say!("play-could-not-post", number = refused.game?);
    (!pings.0.is_empty()).then(|| Message::new(sentences![pings, news]))
}

/// `next` is another game in which it is the player's move.
pub fn played(game: &Game, written: &str, next: Option<GameId>) -> Message {
    let is_waiting = game.is_running() && game.learner().is_none();
    let plan = is_waiting.then(|| {
        Choice::new(say!("button-add-a-conditional-move"), Action::Analyse(None).in_game(game))
    });
    note(game, say!("play-played", played = code(written)))
        .with_choices(next.map(next_game).into_iter().chain(plan))
}

pub fn next_game(number: GameId) -> Choice {
    Choice::new(say!("button-next-game", number), Button::board(number)).main()
}

/// For a board that the opponent reads too.
pub fn next_game_of(player: &str, number: GameId) -> Choice {
    Choice::new(say!("button-next-game-of", player, number), Button::board(number)).main()
}

pub fn with_automove_tip(played: Message) -> Message {
    let tip = say!("play-automove-tip");
    Message { text: sentences![played.text, tip], ..played }.with_choices([Choice::new(
        say!("button-turn-automove-on"),
        Button::Settings(vec![Change::Automove(true)]),
    )])
}

pub fn automatic_moves_paused() -> Text {
    say!("play-automatic-moves-paused")
}

/// For an action whose effect is posted in the game's own place.
pub fn done(game: &Game, action: &Action) -> Message {
    let what = match (game.result, action) {
        (Some(result), _) => result_line(game, result),
        (None, Action::Offer(kind) | Action::Agree(kind))
            if game.offers.iter().all(|offer| offer.kind != *kind) =>
        {
            say!("receipt-taken-back")
        }
        (None, Action::Offer(_)) => say!("receipt-offer-posted"),
        (None, Action::Refuse(_)) => say!("receipt-declined"),
        (None, Action::MoreTime) => say!("receipt-time-given"),
        _ => say!("receipt-done"),
    };
    note(game, what)
}

pub fn moved_here() -> Text {
    say!("play-moved-here")
}

pub fn goes_on(game: &Game) -> Message {
    let message = note(game, say!("play-goes-on", players = pairing(game)));
    Message { thread_title: Some(heading(game)), ..message }.with_choices([board_choice(game)])
}

pub fn place_lost(game: &Game) -> Message {
    note(game, say!("play-place-lost")).with_choices([board_choice(game)])
}

/// What else can be done with a game. `color` is the reader's side, if they play in it.
pub fn menu(game: &Game, color: Option<Color>, is_elsewhere: bool) -> Message {
    let choice = |label, action: Action| Choice::new(label, action.in_game(game));
    let looking = [
        choice(say!("button-analyse"), Action::Analyse(None)),
        choice(say!("button-history"), Action::History(None)),
        choice(say!("button-replay"), Action::Replay(Replay::Gif)),
        choice(say!("button-export"), Action::Export),
        choice(say!("button-notes"), Action::Note(None)),
        Choice::new(say!("button-rules"), Button::Rules(Some(game.layout()), 0)),
        Choice::new(say!("button-settings"), Button::Settings(Vec::new())),
    ];
    let may_block = color.is_some() && game.kind.is_between_clubs();
    let block = may_block.then(|| choice(say!("button-block"), Action::Block(true)));
    let message = note(game, pairing(game)).with_choices(looking.into_iter().chain(block));
    if game.voters().is_some() && game.is_running() {
        return message.with_choices([
            choice(say!("button-vote-for-a-draw"), Action::Offer(OfferKind::Draw)),
            choice(say!("button-vote-to-resign"), Action::ConfirmResign),
        ]);
    }
    let Some(color) = color.filter(|_| game.is_running()) else { return message };
    let playing = [
        Some(if game.turn() == color {
            move_choice(game)
        } else {
            choice(say!("button-conditional-moves"), Action::If(None))
        }),
        Some(choice(say!("button-offer-a-draw"), Action::Offer(OfferKind::Draw))),
        game.plies_to_take_back(color)
            .filter(|_| game.allows_takebacks())
            .map(|_| choice(say!("button-take-back"), Action::Offer(OfferKind::Takeback))),
        is_elsewhere.then(|| choice(say!("button-play-here"), Action::Here)),
        Some(choice(say!("button-resign"), Action::Resign).danger()),
    ];
    message.with_choices(playing.into_iter().flatten())
}

pub fn picking(game: &Game, mut step: PickerStep, last: Option<&PlayedMove>) -> Message {
    step.picture = step.picture.with_last_move(last);
    step.message(heading(game)).about(game.number).between(game.sides()).of_kind(Kind::Picker)
}

pub fn board_or_game(desk: &Desk, games: &[Game], typed: &str) -> Message {
    let board = Argument::Id(match desk.board {
        Opened::Exercise(Exercise::Lesson(_), _) => "lesson",
        Opened::Exercise(..) => "puzzle",
        Opened::Analysis(_) | Opened::Replay(_) => "analysis",
    });
    let in_game = |game: &Game| {
        let label = say!("button-play-in-game", number = game.number);
        Choice::new(label, Action::Move(typed.to_owned()).in_game(game))
    };
    let on_board = say!("button-for-board", board = board.clone());
    Message::new(say!("play-board-or-game", board, typed = quoted(typed)))
        .with_choices([Choice::new(on_board, desk.board.playing(typed))])
        .with_choices(games.iter().take(GAMES_OFFERED).map(in_game))
}

pub fn finished_position(start: &Position, result: GameResult) -> Message {
    let is_won = result.winner.is_some();
    let reason = board::reason(result, start);
    Message::new(say!("play-finished-position", is_won, reason))
}

pub fn rated_from_a_position() -> Message {
    Message::new(say!("play-rated-from-a-position"))
}

pub fn rated_handicap() -> Message {
    Message::new(say!("play-rated-handicap"))
}

pub fn started(game: &Game) -> Message {
    let seat = |color| text![ping(game, color), " (", side(game.variant(), color), ")"];
    let text = sentences![
        say!(
            "play-started",
            game = heading(game),
            players = versus(seat(Color::White), seat(Color::Black)),
            mode = mode(game.kind.is_rated()),
            pace = pace(game.clock.pace)
        ),
        game.kind.level().map(|_| say!("play-never-rated")),
        game.kind.tournament().map(|number| say!("play-counts-for", number)),
    ];
    let title = match game.learner() {
        Some(learner) => say!("thread-practice", player = name(game, learner)),
        None => say!("thread-game", number = game.number, players = pairing(game)),
    };
    Message {
        thread_title: Some(title),
        ..Message::new(text).about(game.number).on_topic(challenge_topic(game.number))
    }
}

/// A challenge loses its buttons with the news of its answer.
pub fn challenge_topic(number: GameId) -> String {
    format!("challenge {number}")
}

pub fn accepted(game: &Game, color: Color) -> Message {
    let opponent = name(game, !color);
    Message::new(say!("play-accepted", game = heading(game), color, opponent))
        .about(game.number)
        .with_choices([board_choice(game)])
}
