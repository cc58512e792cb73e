use chaughts_rules::ByColor;

use crate::core::player::sql::PlayerRow;
use crate::core::store::{self, Result, Tx};
use crate::core::{Player, Time};
use crate::game::Game;

/// What must be read once a game is locked, so that it is no older than the lock.
pub struct Surroundings {
    pub players: ByColor<Player>,
    /// Never before a platform was last seen, even if the clock is.
    pub now: Time,
    /// The positions after the moves since the last capture or advance, and the one before them.
    pub quiet_fens: Vec<String>,
}

pub async fn surroundings(tx: &mut Tx, game: &Game) -> Result<Surroundings> {
    let ids = game.seats.0.map(|seat| seat.player);
    let query = sqlx::query!(
        r#"SELECT players.id, name, level, settings, vacation,
                  greatest(app_now(), (SELECT max(seen_at) FROM platforms)) AS "now!",
                  ARRAY(SELECT fen FROM moves WHERE ordinality = 1 AND game_number = $2 AND ply >= $3 ORDER BY ply) AS "fens!"
           FROM unnest($1::bigint[]) WITH ORDINALITY seat (id) JOIN players USING (id) ORDER BY ordinality"#,
        ids as _,
        game.number.0,
        game.ply - game.position.halfmoves() as i32,
    );
    let mut rows = query.fetch_all(tx.db().await?).await?;
    let first = rows.first_mut().ok_or(store::MISSING)?;
    let (now, quiet_fens) = (first.now, std::mem::take(&mut first.fens));
    let players = rows.into_iter().map(|row| {
        PlayerRow {
            id: row.id,
            name: row.name,
            level: row.level,
            settings: row.settings,
            vacation: row.vacation,
        }
        .into()
    });
    let players: Vec<Player> = players.collect();
    Ok(Surroundings {
        players: ByColor(players.try_into().map_err(|_| store::MISSING)?),
        now,
        quiet_fens,
    })
}
