//! A player's say over who challenges them and what is kept about them.

use super::{Answer, Caller, club, offers, tournaments};
use crate::command::Who;
use crate::store::Tx;
use crate::view::{Reach, privacy};

pub async fn block(tx: &mut Tx, caller: &Caller, who: &Who, is_blocked: bool) -> Answer {
    let other = club::find_player(tx, caller, who).await?;
    if other == caller.player.id {
        return Err(privacy::yourself().into());
    }
    tx.set_blocked(caller.player.id, other, is_blocked).await?;
    Ok(privacy::blocked(other, is_blocked).reply(Reach::Secret))
}

pub async fn download(tx: &mut Tx, caller: &Caller) -> Answer {
    Ok(privacy::download(tx.data_of(caller.player.id).await?).reply(Reach::Secret))
}

/// `asked_by` is the player who was asked to confirm, since others may see the question.
pub async fn forget(tx: &mut Tx, caller: &Caller, asked_by: i64) -> Answer {
    let player = caller.player.id;
    if asked_by != player.0 {
        return Ok(privacy::confirm_forget(player).into());
    }
    tx.lock_players_fully(player, player).await?;
    tournaments::withdraw_everywhere(tx, player, None).await?;
    offers::resign_all(tx, player, None).await?;
    tx.forget(player, privacy::ANONYMOUS).await?;
    Ok(privacy::forgotten().into())
}
