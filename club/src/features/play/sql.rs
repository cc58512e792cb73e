use chaughts_rules::ByColor;

use crate::core::player::sql::PlayerRow;
use crate::core::store::{self, Result, Tx};
use crate::core::{GameId, Player, Time};
use crate::game::{self, Game, GameKind};

/// What must be read once a game is locked, so that it is no older than the lock.
pub struct Surroundings {
    pub players: ByColor<Player>,
    /// Never before a platform was last seen, even if the clock is.
    pub now: Time,
    /// The positions after the moves since the last capture or advance, and the one before them.
    pub quiet_fens: Vec<String>,
    /// The most urgent other game between people in this club that waits for the player to move.
    pub next_game: Option<GameId>,
    /// Whether each player has the board in view on the web.
    pub are_viewing: ByColor<bool>,
}

pub async fn surroundings(tx: &mut Tx, game: &Game) -> Result<Surroundings> {
    let ids = game.seats.0.map(|seat| seat.player);
    let query = sqlx::query!(
        r#"SELECT players.id, name, level, settings, vacation,
                  greatest(app_now(), (SELECT max(seen_at) FROM platforms)) AS "now!",
                  ARRAY(SELECT fen FROM moves WHERE ordinality = 1 AND game_number = $2 AND ply >= $3 ORDER BY ply) AS "fens!",
               (SELECT number FROM games WHERE (white_id = $4 OR black_id = $4) AND ended_at IS NULL AND number <> $2
                    AND games.level IS NULL AND club_id IS NOT DISTINCT FROM $5 AND (white_id = $4) = (split_part(fen, ' ', 2) = 'w')
                ORDER BY deadline LIMIT 1) AS "next_game: GameId",
                  EXISTS (SELECT FROM viewers WHERE game_number = $2 AND side = (ARRAY['white', 'black'])[ordinality]
                              AND until BETWEEN app_now() AND app_now() + interval '1 hour') AS "is_viewing!"
           FROM unnest($1::bigint[]) WITH ORDINALITY seat (id) JOIN players USING (id) ORDER BY ordinality"#,
        ids as _,
        game.number.0,
        game.ply - game.position.halfmoves() as i32,
        game.player(game.turn()).0,
        game.club as _,
    );
    let mut rows = query.fetch_all(tx.db()).await?;
    let are_viewing = ByColor([0, 1].map(|seat| rows.get(seat).is_some_and(|row| row.is_viewing)));
    let first = rows.first_mut().ok_or(store::MISSING)?;
    let now = first.now;
    let next_game = first.next_game;
    let quiet_fens = std::mem::take(&mut first.fens);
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
        next_game,
        are_viewing,
    })
}

/// The other game of a challenge's match. The match is locked, so that whichever game ends last
/// sees the other's result.
pub async fn other_leg(tx: &mut Tx, game: &Game) -> Result<Option<Game>> {
    if !matches!(game.kind, GameKind::Challenge { .. }) {
        return Ok(None);
    }
    let query = sqlx::query_scalar!(
        r#"SELECT CASE WHEN number = $1 THEN second_game ELSE number END AS "other!: GameId" FROM challenges
           WHERE number = $1 AND second_game IS NOT NULL OR second_game = $1 FOR NO KEY UPDATE"#,
        game.number.0,
    );
    match query.fetch_optional(tx.db()).await? {
        Some(other) => game::get(tx, other).await,
        None => Ok(None),
    }
}
