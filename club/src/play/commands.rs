//! This feature's commands: their options, and what carries each out.

use chaughts_language::key;

use super::view::GameView;
use super::{find, offers, places, wording};
use crate::command::Command;
use crate::command::Feature;
use crate::command::spec::{GAME, command, option};
use crate::command::{Kind, Spec};
use crate::core::Audience;
use crate::core::command::{Action, OfferKind};
use crate::core::store::Tx;
use crate::core::{Answer, Caller, Stop};

pub static FEATURE: Feature = Feature {
    specs: SPECS,
    carry_out: |tx, caller, command| Box::pin(carry_out(tx, caller, command)),
};

const SPECS: &[Spec] = &[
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

pub async fn carry_out(tx: &mut Tx, caller: &Caller, command: &Command) -> Answer {
    let Command::Game(which, action) = command else { return Err(Stop::NotMine) };
    match action {
        Action::Board => {
            let (game, color) = find::open(tx, caller, *which, action).await?;
            super::show_board(tx, &game, color).await
        }
        Action::History(page) => {
            let (game, _) = find::open(tx, caller, *which, action).await?;
            let view = GameView::of(tx, game).await?;
            Ok(wording::history::history(&view.game, &view.moves, *page).into())
        }
        Action::Menu => {
            let (game, color) = find::open(tx, caller, *which, action).await?;
            let is_elsewhere = color
                .is_some_and(|color| caller.can_host && game.seats[color].place != caller.place.id);
            Ok(wording::menu(&game, color, is_elsewhere).into())
        }
        Action::Move(typed) => {
            let mut table = find::table_on_turn(tx, caller, *which, action).await?;
            super::typed(tx, caller, &mut table, typed).await
        }
        Action::Pick(text, page) => {
            let mut table = find::table_on_turn(tx, caller, *which, action).await?;
            super::pick(tx, caller, &mut table, text, *page).await
        }
        Action::Consider(text) => {
            let table = find::table_on_turn(tx, caller, *which, action).await?;
            super::look(tx, caller, &table.game, text, 0).await
        }
        Action::Play(text) => {
            let mut table = find::table_on_turn(tx, caller, *which, action).await?;
            super::confirmed(tx, caller, &mut table, text).await
        }
        Action::Resign => {
            let (table, color) = find::table(tx, caller, *which, action).await?;
            Ok(wording::offers::confirm_resign(&table.game, color).into())
        }
        Action::ConfirmResign
        | Action::Abort
        | Action::Offer(_)
        | Action::Agree(_)
        | Action::Refuse(_)
        | Action::Here => {
            let (mut table, color) = find::table(tx, caller, *which, action).await?;
            match *action {
                Action::ConfirmResign => offers::resign(tx, &mut table, color).await?,
                Action::Abort => offers::abort(tx, &mut table, color).await?,
                Action::Offer(kind) => offers::offer(tx, caller, &mut table, color, kind).await?,
                Action::Agree(kind) => offers::agree(tx, caller, &mut table, color, kind).await?,
                Action::Refuse(kind) => offers::refuse(tx, &mut table, color, kind).await?,
                _ => places::sit_here(tx, caller, &mut table, color).await?,
            }
            Ok(wording::done(&table.game, action).reply(Audience::Receipt))
        }
        _ => Err(Stop::NotMine),
    }
}
