//! How much one player may have under way. Nothing is locked, so commands at the same instant can
//! pass a limit by a few.

pub(crate) mod queues;
pub(crate) mod rate;
mod sql;
pub(crate) mod wording;

use crate::core::store::Tx;
use crate::core::{Answer, ClubId, PlayerId};

const MAX_OPEN_CHALLENGES: i64 = 30;
const MAX_GAMES: i64 = 200;
const MAX_PRACTICE_GAMES: i64 = 20;
const MAX_OPEN_TOURNAMENTS: i64 = 10;

pub async fn check_challenges(tx: &mut Tx, player: PlayerId) -> Answer<()> {
    if sql::count_open_challenges(tx, player).await? >= MAX_OPEN_CHALLENGES {
        return Err(wording::too_many_challenges(MAX_OPEN_CHALLENGES).into());
    }
    Ok(())
}

/// A tournament starts its games whatever this says, so it is asked on joining.
pub async fn check_games(tx: &mut Tx, player: PlayerId) -> Answer<()> {
    if sql::count_running_games(tx, player, false).await? >= MAX_GAMES {
        return Err(wording::too_many_games(player, MAX_GAMES).into());
    }
    Ok(())
}

pub async fn check_practice_games(tx: &mut Tx, player: PlayerId) -> Answer<()> {
    if sql::count_running_games(tx, player, true).await? >= MAX_PRACTICE_GAMES {
        return Err(wording::too_many_practice_games(MAX_PRACTICE_GAMES).into());
    }
    Ok(())
}

/// For each club, since one in a club that its creator has left never ends.
pub async fn check_tournaments(tx: &mut Tx, creator: PlayerId, club: ClubId) -> Answer<()> {
    if sql::count_open_tournaments(tx, creator, club).await? >= MAX_OPEN_TOURNAMENTS {
        return Err(wording::too_many_tournaments(MAX_OPEN_TOURNAMENTS).into());
    }
    Ok(())
}
