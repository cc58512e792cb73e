//! The checks that all actions in a game share: who may act, and on which position.

use chaughts_rules::Color;

use crate::core::command::{Action, Which};
use crate::core::store::Tx;
use crate::core::{Answer, Audience, Caller, Reply, Stop, Text};
use crate::game::Game;
use crate::play::table::Table;
use crate::play::wording::{self, board};
use crate::play::{self, find, offers, places};
use crate::{challenge, clock, conditional, practice, record, study};

pub async fn act(
    tx: &mut Tx,
    caller: &Caller,
    Which(number, revision): Which,
    action: &Action,
) -> Answer {
    let mut game = find::game(tx, caller, number, action).await?;
    let color = game.color_of(caller.player.id);
    if color.is_none() && caller.is_bare {
        return Err(Stop::Ignored);
    }
    if let Some(color) = color.filter(|_| game.is_running() && *action != Action::Here) {
        places::keep_reachable(tx, caller, &mut game, color).await?;
    }
    match action {
        Action::Board => return board(tx, &game, color).await,
        Action::History(page) => {
            let moves = tx.last_moves(&game, game.ply).await?;
            return Ok(wording::history::history(&game, &moves, *page).into());
        }
        Action::Menu => {
            let is_elsewhere = color
                .is_some_and(|color| caller.can_host && game.seats[color].place != caller.place.id);
            return Ok(wording::menu(&game, color, is_elsewhere).into());
        }
        Action::Review => return practice::ask_for_review(tx, caller, &game).await,
        Action::Replay(how) => return record::replay(tx, caller, &game, *how).await,
        Action::Export => return record::export_game(tx, caller, &game).await,
        Action::Analyse(moves) => {
            return study::of_game(tx, caller, &game, moves.as_deref()).await;
        }
        _ => {}
    }
    let color = color.ok_or_else(|| wording::spectator(&game))?;
    if *action == Action::Rematch {
        return challenge::rematch(tx, caller, &game, color).await;
    }
    if !game.is_running() {
        return Err(wording::finished(&game).into());
    }
    if revision.is_some_and(|revision| revision != game.revision) {
        return Err(wording::outdated(&game).into());
    }
    let mut table = Table::seat(tx, game).await?;
    let reply = as_player(tx, caller, &mut table, color, action).await?;
    Ok(reply.unwrap_or_else(|| wording::done(&table.game, action).reply(Audience::Receipt)))
}

/// Gives no reply of its own where the public post says it all.
async fn as_player(
    tx: &mut Tx,
    caller: &Caller,
    table: &mut Table,
    color: Color,
    action: &Action,
) -> Answer<Option<Reply>> {
    match action {
        Action::Move(_) | Action::Pick(..) | Action::Play(_) | Action::Hint
            if table.game.turn() != color =>
        {
            return Err(wording::not_your_turn(&table.game).into());
        }
        Action::Move(typed) => return play::typed(tx, caller, table, typed).await.map(Some),
        Action::Pick(text, page) => return play::pick(&table.game, text, *page).map(Some),
        Action::Play(text) => return play::confirmed(tx, caller, table, text).await.map(Some),
        Action::If(line) => {
            return conditional::add(tx, caller, &mut table.game, color, line.as_deref())
                .await
                .map(Some);
        }
        Action::ClearLines => {
            return conditional::clear(tx, &mut table.game, color).await.map(Some);
        }
        Action::Hint => return practice::ask_for_hint(tx, caller, &table.game).await.map(Some),
        Action::AskComputer => return practice::ask_computer(tx, table).await.map(Some),
        Action::Resign => {
            return Ok(Some(wording::offers::confirm_resign(&table.game, color).into()));
        }
        Action::ConfirmResign => offers::resign(tx, table, color).await?,
        Action::Abort => offers::abort(tx, table, color).await?,
        Action::Offer(kind) => offers::offer(tx, caller, table, color, *kind).await?,
        Action::Agree(kind) => offers::agree(tx, caller, table, color, *kind).await?,
        Action::Refuse(kind) => offers::refuse(tx, table, color, *kind).await?,
        Action::Claim => clock::claim(tx, table, color).await?,
        Action::MoreTime => clock::give_time(tx, table, color).await?,
        Action::Here => places::sit_here(tx, caller, table, color).await?,
        Action::Board
        | Action::History(_)
        | Action::Menu
        | Action::Analyse(_)
        | Action::Review
        | Action::Replay(_)
        | Action::Export
        | Action::Rematch => {}
    }
    Ok(None)
}

async fn board(tx: &mut Tx, game: &Game, color: Option<Color>) -> Answer {
    let last = tx.last_move(game).await?;
    let mut message = board::board(game, Text::default(), last.as_slice());
    message.board = message.board.map(|picture| picture.seen_from(color.unwrap_or(game.turn())));
    Ok(message.into())
}
