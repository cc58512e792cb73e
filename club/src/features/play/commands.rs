//! This feature's commands: their options, and what carries out each.

use chaughts_language::key;

use super::view::GameView;
use super::{find, notes, offers, places, voting, wording};
use crate::button::{Action, OfferKind, Which};
use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::store::Tx;
use crate::core::{Answer, Caller};
use crate::game::votes::Ballot;
use crate::message::Audience;
use crate::message::Text;

pub const SPECS: &[Spec] = &[
    command(
        "move",
        key!("about-move"),
        &[option("move", Kind::Move, key!("about-option-move")), GAME],
        |args| args.in_game(args.text("move").map_or(Action::Pick(String::new(), 0), Action::Move)),
    ),
    command("board", key!("about-board"), &[GAME], |args| args.in_game(Action::Board)),
    command("history", key!("about-history"), &[GAME], |args| args.in_game(Action::History(None))),
    command("resign", key!("about-resign"), &[GAME], |args| args.in_game(Action::Resign)),
    command("draw", key!("about-draw"), &[GAME], |args| {
        args.in_game(Action::Offer(OfferKind::Draw))
    }),
    command("abort", key!("about-abort"), &[GAME], |args| args.in_game(Action::Abort))
        .under("game"),
    command("takeback", key!("about-takeback"), &[GAME], |args| {
        args.in_game(Action::Offer(OfferKind::Takeback))
    })
    .under("game"),
    command("rematch", key!("about-rematch"), &[GAME], |args| args.in_game(Action::Rematch))
        .under("game"),
    command("here", key!("about-here"), &[GAME], |args| args.in_game(Action::Here)).under("game"),
];

pub(crate) async fn board(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Board;
    let (game, color) = find::open(tx, caller, which, &action).await?;
    if caller.is_overheard && game.waits_for_votes() {
        return voting::overheard_board(tx, &game).await;
    }
    let mut reply = super::show_board(tx, &game, color).await?;
    if !caller.is_overheard {
        let own = notes::of(tx, caller.player.id, game.number).await?;
        reply.message.text = Text::join([reply.message.text, notes::quoted(&own)], "\n");
    }
    Ok(reply)
}

pub(crate) async fn history(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    page: Option<usize>,
) -> Answer {
    let action = Action::History(page);
    let (game, _) = find::open(tx, caller, which, &action).await?;
    let view = GameView::of(tx, game).await?;
    Ok(wording::history::history(&view.game, &view.moves, page).into())
}

pub(crate) async fn menu(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Menu;
    let (game, color) = find::open(tx, caller, which, &action).await?;
    let is_elsewhere =
        color.is_some_and(|color| caller.can_host && game.seats[color].place != caller.place.id);
    Ok(wording::menu(&game, color, is_elsewhere).into())
}

pub(crate) async fn typed_move(tx: &mut Tx, caller: &Caller, which: Which, typed: &str) -> Answer {
    let action = Action::Move(typed.to_owned());
    let mut table = find::table_on_turn(tx, caller, which, &action).await?;
    super::typed(tx, caller, &mut table, typed).await
}

pub(crate) async fn pick(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    text: &str,
    page: usize,
) -> Answer {
    let action = Action::Pick(text.to_owned(), page);
    let mut table = find::table_on_turn(tx, caller, which, &action).await?;
    super::pick(tx, caller, &mut table, text, page).await
}

pub(crate) async fn consider(tx: &mut Tx, caller: &Caller, which: Which, text: &str) -> Answer {
    let action = Action::Consider(text.to_owned());
    let table = find::table_on_turn(tx, caller, which, &action).await?;
    super::look(tx, caller, &table.game, text, 0).await
}

pub(crate) async fn confirmed_move(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    text: &str,
) -> Answer {
    let action = Action::Play(text.to_owned());
    let mut table = find::table_on_turn(tx, caller, which, &action).await?;
    super::confirmed(tx, caller, &mut table, text).await
}

pub(crate) async fn ask_to_resign(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Resign;
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    if table.game.voters().is_some() {
        return voting::cast(tx, caller, &mut table, Ballot::Resign).await;
    }
    Ok(wording::offers::confirm_resign(&table.game, color).into())
}

pub(crate) async fn resign(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::ConfirmResign;
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    if table.game.voters().is_some() {
        return voting::cast(tx, caller, &mut table, Ballot::Resign).await;
    }
    offers::resign(tx, &mut table, color).await?;
    Ok(wording::done(&table.game, &action).reply(Audience::Receipt))
}

pub(crate) async fn abort(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Abort;
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    offers::abort(tx, &mut table, color).await?;
    Ok(wording::done(&table.game, &action).reply(Audience::Receipt))
}

pub(crate) async fn offer(tx: &mut Tx, caller: &Caller, which: Which, kind: OfferKind) -> Answer {
    let action = Action::Offer(kind);
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    if table.game.voters().is_some() {
        return voting::cast(tx, caller, &mut table, Ballot::Draw).await;
    }
    offers::offer(tx, caller, &mut table, color, kind).await?;
    Ok(wording::done(&table.game, &action).reply(Audience::Receipt))
}

pub(crate) async fn agree(tx: &mut Tx, caller: &Caller, which: Which, kind: OfferKind) -> Answer {
    let action = Action::Agree(kind);
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    if table.game.voters().is_some() {
        return voting::cast(tx, caller, &mut table, Ballot::Draw).await;
    }
    offers::agree(tx, caller, &mut table, color, kind).await?;
    Ok(wording::done(&table.game, &action).reply(Audience::Receipt))
}

pub(crate) async fn refuse(tx: &mut Tx, caller: &Caller, which: Which, kind: OfferKind) -> Answer {
    let action = Action::Refuse(kind);
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    offers::refuse(tx, &mut table, color, kind).await?;
    Ok(wording::done(&table.game, &action).reply(Audience::Receipt))
}

pub(crate) async fn sit_here(tx: &mut Tx, caller: &Caller, which: Which) -> Answer {
    let action = Action::Here;
    let (mut table, color) = find::table(tx, caller, which, &action).await?;
    places::sit_here(tx, caller, &mut table, color).await?;
    Ok(wording::done(&table.game, &action).reply(Audience::Receipt))
}
