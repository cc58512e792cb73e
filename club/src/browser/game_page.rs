//! A game as its page shows it: the chat's board, with its moves and all that can be done in it.

use chaughts_rules::Color;
use chrono::TimeDelta;

use super::sql::{self, Rematch};
use crate::core::command::{Action, Command, Entry, OfferKind, Source, Spot};
use crate::core::message::text::{bold, lines};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Choice, GameId, Message, Span, Text, TournamentId, Workbench};
use crate::game::words::{name, numbered};
use crate::game::{self, Game};
use crate::play::find;
use crate::play::wording::{self, board, offers};
use crate::study;

/// The computer takes longer than this only if it has declined to answer.
const LONGEST_THOUGHT: TimeDelta = TimeDelta::seconds(15);

/// `is_shared` if both of its players sit at this screen.
pub(super) async fn show(
    tx: &mut Tx,
    caller: &Caller,
    number: GameId,
    is_shared: bool,
) -> Answer<Message> {
    let game = find::game(tx, caller, Some(number), &Action::Board).await?;
    let moves = game::last_moves(tx, &game, game.ply).await?;
    let color = game.color_of(caller.player.id);
    // Their own last move may have been automatic, and then they have not seen the one before it.
    let told = if color == Some(!game.turn()) { 2 } else { 1 };
    let mut message =
        board::bare_board(&game, Text::default(), &moves[moves.len().saturating_sub(told)..]);
    let bottom = color.filter(|_| !is_shared).unwrap_or(Color::White);
    message.board = message.board.map(|picture| picture.seen_from(bottom));
    message.apply(&caller.player.settings);

    let afterwards = std::mem::take(&mut message.choices).concat();
    if color.is_some() && !game.waits_for(caller.player.id) {
        let mut others = game::running(tx, caller.scope(), false).await?;
        others.retain(|other| other.waits_for(caller.player.id) && other.learner().is_none());
        let next = others.iter().min_by_key(|other| other.clock.deadline);
        message = message.with_choices(next.map(|next| wording::next_game(next.number)));
    }
    message = match color {
        Some(color) if game.is_running() => {
            // At one screen, the mover's own offer is for the other to answer.
            let is_offering = is_shared && game.has_open_offer(OfferKind::Draw, color);
            with_offers(message, &game, if is_offering { !color } else { color })
                .with_choices(playing(&game, color, tx.now))
        }
        Some(_) => {
            with_rematch(message, &game, afterwards, sql::rematch(tx, number).await?, caller)
        }
        None if game.is_running() || game.ply < 2 => message,
        None => message
            .with_choices([Choice::new(say!("button-review"), Action::Review.in_game(&game))]),
    };

    let play =
        game.waits_for(caller.player.id).then(|| Action::Pick(String::new(), 0).in_game(&game));
    let spot = Spot { source: Source::Game(number), ply: moves.len(), is_flipped: false };
    let written: Vec<String> = moves.into_iter().map(|played| played.text).collect();
    message.workbench = Some(Workbench {
        moves: study::replay::listed(&game.start, &written, spot),
        ..Workbench::new(&game.position, play)
    });
    Ok(message.with_choices(looking(&game)).in_language(caller.language()))
}

fn with_offers(mut message: Message, game: &Game, color: Color) -> Message {
    for kind in [OfferKind::Draw, OfferKind::Takeback] {
        if game.has_open_offer(kind, !color) {
            let offer = without_heading(offers::offered(game, kind, !color));
            // The board tells the side to move of a draw.
            if kind == OfferKind::Takeback || color != game.turn() {
                message.text = Text::join([message.text, offer.text], "\n");
            }
            message.choices.extend(offer.choices);
        }
    }
    if game.offers.iter().any(|offer| offer.by == color && !offer.declined) {
        message.text = lines![message.text, say!("web-offer-waits", player = name(game, !color))];
    }
    message
}

fn playing(game: &Game, color: Color, now: crate::core::Time) -> Vec<Choice> {
    let (is_practice, is_on_turn) = (game.learner().is_some(), game.turn() == color);
    let may_take_back = game.allows_takebacks() && game.ply > 0;
    let is_theirs_late = !is_on_turn && game.clock.is_late(now) && game.kind.tournament().is_none();
    let offered = [
        (is_theirs_late, say!("button-claim-the-game"), Action::Claim),
        (is_theirs_late, say!("button-give-more-time"), Action::MoreTime),
        (is_practice && is_on_turn, say!("button-hint"), Action::Hint),
        (
            is_practice && !is_on_turn && now - game.changed_at > LONGEST_THOUGHT,
            say!("button-ask-again"),
            Action::AskComputer,
        ),
        (game.can_restart(), say!("button-side-and-level"), Action::SideAndLevel),
        (!is_practice && !is_on_turn, say!("button-conditional-moves"), Action::If(None)),
        (may_take_back, say!("button-take-back"), Action::Offer(OfferKind::Takeback)),
        (true, say!("button-offer-a-draw"), Action::Offer(OfferKind::Draw)),
        (true, say!("button-resign"), Action::Resign),
    ];
    let offered = offered.into_iter().filter(|(is_offered, ..)| *is_offered);
    offered.map(|(_, label, action)| Choice::new(label, action.in_game(game))).collect()
}

fn with_rematch(
    mut message: Message,
    game: &Game,
    mut choices: Vec<Choice>,
    rematch: Option<Rematch>,
    caller: &Caller,
) -> Message {
    let asking = Action::Rematch.in_game(game);
    let (Some(rematch), Some(choice)) =
        (rematch, choices.iter_mut().find(|choice| choice.command == asking))
    else {
        return message.with_choices(choices);
    };
    if rematch.has_begun {
        *choice = Choice::new(
            say!("button-rematch-game", number = rematch.number),
            Command::board(rematch.number),
        )
        .main();
    } else if rematch.challenger == caller.player.id {
        *choice = Choice::new(say!("button-rematch-offered"), asking).enabled_if(false);
    } else {
        message.text = lines![
            message.text,
            say!("web-rematch-offered", player = Span::Name(rematch.challenger))
        ];
        *choice = Choice::new(say!("button-accept-rematch"), asking).main();
    }
    message.with_choices(choices)
}

fn looking(game: &Game) -> impl Iterator<Item = Choice> {
    let event = |number: TournamentId| {
        Choice::new(
            say!("tournament-number", number),
            Command::Tournament(Some(number), Entry::Standings(0)),
        )
    };
    let always = [
        Choice::new(say!("button-analyse"), Action::Analyse(None).in_game(game)),
        Choice::new(say!("button-rules"), Command::Rules(Some(game.layout()), 0)),
        Choice::new(say!("button-pgn"), Action::Export.in_game(game)),
    ];
    always.into_iter().chain(game.kind.tournament().map(event))
}

/// For a message that is shown on its game's own page.
pub(super) fn without_heading(mut message: Message) -> Message {
    let Some(number) = message.game else { return message };
    let (language, spans) = (message.language.unwrap_or_default(), &mut message.text.0);
    let start = bold(numbered(number));
    let has_heading =
        spans.starts_with(&start.0) || spans.starts_with(&start.in_language(language).0);
    if let Some(end) =
        spans.iter().position(|span| *span == Span::Plain("\n".into())).filter(|_| has_heading)
    {
        spans.drain(..=end);
    }
    message
}
