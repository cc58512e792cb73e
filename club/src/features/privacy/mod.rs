//! A player's say over who challenges them and what is kept about them.

pub mod commands;
mod sql;
pub(crate) mod wording;

use crate::button::{Action, Which};
use crate::core::store::{self, Store, Tx};
use crate::core::{ANONYMOUS, Answer, Caller, Platform, PlayerId, Stop, Who};
use crate::message::{Audience, Message};
use crate::{game, membership, play, pool, puzzle, tournament};

pub async fn block(tx: &mut Tx, caller: &Caller, who: &Who, is_blocked: bool) -> Answer {
    let other = match (membership::find_player(tx, caller, who).await, who) {
        (Err(Stop::Refused(why)), Who::Named(name)) => {
            sql::stranger_named(tx, caller.player.id, name).await?.ok_or(Stop::Refused(why))?
        }
        (found, _) => found?,
    };
    Ok(set_blocked(tx, caller, other, is_blocked).await?.reply(Audience::Secret))
}

pub(crate) async fn block_opponent(
    tx: &mut Tx,
    caller: &Caller,
    which: Which,
    is_blocked: bool,
) -> Answer {
    let (game, color) = play::find::own_game(tx, caller, which, &Action::Block(is_blocked)).await?;
    let done = set_blocked(tx, caller, game.player(!color), is_blocked).await?;
    let undo = is_blocked.then(|| wording::unblock_choice(&game));
    Ok(done.with_choices(undo).reply(Audience::Secret))
}

async fn set_blocked(
    tx: &mut Tx,
    caller: &Caller,
    other: PlayerId,
    is_blocked: bool,
) -> Answer<Message> {
    if other == caller.player.id {
        return Err(wording::yourself().into());
    }
    membership::set_blocked(tx, caller.player.id, other, is_blocked).await?;
    if !is_blocked {
        pool::pair_again_for(tx, caller.player.id).await?;
    }
    Ok(wording::blocked(other, is_blocked))
}

pub async fn download(tx: &mut Tx, caller: &Caller) -> Answer {
    Ok(wording::download(sql::data_of(tx, caller.player.id).await?).reply(Audience::Secret))
}

/// `asked_by` is the player who was asked to confirm, since others may see the question.
pub async fn forget(tx: &mut Tx, caller: &Caller, asked_by: PlayerId) -> Answer {
    let player = caller.player.id;
    if asked_by != player {
        return Ok(wording::confirm_forget(player).into());
    }
    erase(tx, player).await?;
    Ok(wording::forgotten().into())
}

/// For the operator. Returns the account's name and how many running games it has, or nothing if
/// it is unknown. Unless `is_confirmed`, that is all that it does.
pub async fn forget_account(
    store: &Store,
    platform: Platform,
    account: &str,
    is_confirmed: bool,
) -> store::Result<Option<(String, usize)>> {
    match try_forgetting(store, platform, account, is_confirmed).await {
        // Postgres may have chosen it as the loser of a deadlock with a player's command.
        Err(error) if !store::is_lasting(&error) => {
            try_forgetting(store, platform, account, is_confirmed).await
        }
        outcome => outcome,
    }
}

async fn try_forgetting(
    store: &Store,
    platform: Platform,
    account: &str,
    is_confirmed: bool,
) -> store::Result<Option<(String, usize)>> {
    let mut tx = store.begin().await?;
    let Some(player) = tx.find_player(platform, account).await? else { return Ok(None) };
    tx.lock_players_fully(player.id, player.id).await?;
    let games = game::lock_running_of(&mut tx, player.id).await?.len();
    if is_confirmed {
        erase(&mut tx, player.id).await?;
        tx.commit().await?;
    }
    Ok(Some((player.name, games)))
}

async fn erase(tx: &mut Tx, player: PlayerId) -> store::Result<()> {
    tx.lock_players_fully(player, player).await?;
    // First, so that the posts about their resignations carry none of them.
    sql::forget_settings(tx, player).await?;
    puzzle::daily::forget_solver(tx, player).await?;
    tournament::withdraw_everywhere(tx, player, None).await?;
    play::offers::resign_all(tx, player, None).await?;
    tx.sign_out(player).await?;
    sql::forget(tx, player, ANONYMOUS).await
}
