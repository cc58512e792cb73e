//! Nobody is pinged for a board that they have in view on the web. The ping follows if they leave
//! without moving.

use std::time::Duration;

use sqlx::{query, query_scalar};

use super::table::Table;
use super::wording::board;
use crate::core::store::columns::color_name;
use crate::core::store::{Result, SWEEP, Store, Tx, wait_of};
use crate::core::{GameId, PlayerId};
use crate::game::{self, Game};

/// How often a page that is in view must be marked so.
pub const MARK_EVERY: Duration = Duration::from_secs(10);
/// Long enough for a page to load again, or for another process to mark it.
const MARK_LASTS: Duration = Duration::from_secs(30);

/// Spectators among them are left out.
pub async fn mark(store: &Store, viewers: &[(GameId, PlayerId)]) -> Result<()> {
    let (games, players): (Vec<GameId>, Vec<PlayerId>) = viewers.iter().copied().unzip();
    let query = query!(
        "INSERT INTO viewers (game_number, side, until)
         SELECT number, CASE WHEN white_id = player THEN 'white' ELSE 'black' END, app_now() + $3
         FROM unnest($1::bigint[], $2::bigint[]) viewer (number, player) JOIN games USING (number)
         WHERE player IN (white_id, black_id) AND ended_at IS NULL ORDER BY 1, 2
         ON CONFLICT (game_number, side) DO UPDATE SET until = excluded.until",
        games as _,
        players as _,
        MARK_LASTS as _,
    );
    query.execute(&store.pool).await.map(drop)
}

/// Notes that the player to move is owed a ping, and says whether it can wait.
pub(super) async fn hold_ping(tx: &mut Tx, game: &Game) -> Result<bool> {
    let query = query!(
        "UPDATE viewers SET unpinged_revision = $3 WHERE game_number = $1 AND side = $2",
        game.number.0,
        color_name(game.turn()),
        game.revision,
    );
    Ok(query.execute(tx.db()).await?.rows_affected() == 1)
}

/// A mark that lies over an hour ahead was made by a wrong clock.
pub async fn ping_due_in(store: &Store) -> Result<Option<Duration>> {
    let query = query_scalar!(
        "SELECT min(CASE WHEN until < app_now() + interval '1 hour' THEN date_part('epoch', until - app_now()) ELSE 0 END)
         FROM viewers WHERE unpinged_revision IS NOT NULL"
    );
    let wait = wait_of(query.fetch_one(&store.pool).await?);
    Ok(wait.filter(|&wait| wait < SWEEP))
}

/// Pings those who have left a board on which it is still their move.
pub async fn ping_leavers(store: &Store) -> Result<()> {
    let left = query!(
        "SELECT game_number, side FROM viewers WHERE unpinged_revision IS NOT NULL
             AND until NOT BETWEEN app_now() AND app_now() + interval '1 hour'"
    );
    for row in left.fetch_all(&store.pool).await? {
        let mut tx = store.begin().await?;
        // The game comes first, as in a move.
        let game = game::lock(&mut tx, row.game_number).await?;
        let taking = query_scalar!(
            "DELETE FROM viewers WHERE game_number = $1 AND side = $2
                 AND until NOT BETWEEN app_now() AND app_now() + interval '1 hour' RETURNING unpinged_revision",
            row.game_number.0,
            row.side,
        );
        let revision = taking.fetch_optional(tx.db()).await?.flatten();
        if let Some(game) = game.filter(|game| game.is_running() && Some(game.revision) == revision)
        {
            let table = Table::seat(&mut tx, game).await?;
            table.tell(&mut tx, table.game.turn(), board::your_move(&table.game)).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

pub(crate) async fn prune(store: &Store) -> Result<()> {
    let query = query!("DELETE FROM viewers WHERE until < app_now() AND unpinged_revision IS NULL");
    query.execute(&store.pool).await.map(drop)
}
