use chaughts_rules::{ByColor, Color, Variant};
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::{Clock, Ending, Game, GameKind, GameResult, STANDSTILL, Seat};
use crate::core::store::columns::{color, color_name, position};
use crate::core::store::{Result, Tx};
use crate::core::{GameId, PlaceId, Platform, PlayerId, Scope, Time};

impl FromRow<'_, PgRow> for Game {
    fn from_row(row: &PgRow) -> Result<Game> {
        let seat = |player, place| {
            Result::Ok(Seat { player: row.try_get(player)?, place: row.try_get(place)? })
        };
        let (ending, winner) = (row.try_get::<Option<Ending>, _>("ending")?, color(row, "winner")?);
        let rated = row.try_get("rated")?;
        let kind = match (row.try_get("level")?, row.try_get("tournament_number")?) {
            (Some(level), _) => GameKind::Practice { level },
            (None, Some(number)) => GameKind::Tournament { number, rated },
            (None, None) => GameKind::Challenge { rated },
        };
        Ok(Game {
            number: row.try_get("number")?,
            club: row.try_get("club_id")?,
            start: position(row, "start_fen")?,
            position: position(row, "fen")?,
            ply: row.try_get("ply")?,
            revision: row.try_get("revision")?,
            changed_at: row.try_get("changed_at")?,
            seats: ByColor([
                seat("white_id", "white_place_id")?,
                seat("black_id", "black_place_id")?,
            ]),
            spare_place: row.try_get("spare_place_id")?,
            offers: row.try_get::<Json<_>, _>("offers")?.0,
            lines: row.try_get::<Json<_>, _>("conditional_lines")?.0,
            clock: Clock::from_row(row)?,
            kind,
            started_at: row.try_get("started_at")?,
            ended_at: row.try_get("ended_at")?,
            result: ending.map(|ending| GameResult { winner, ending }),
        })
    }
}

impl Tx {
    pub async fn add_game(&mut self, game: &Game) -> Result<()> {
        let insert = "INSERT INTO games (
                 number, club_id, variant, start_fen, white_id, black_id,
                 fen, ply, revision, changed_at, white_place_id, black_place_id, spare_place_id, offers,
                 conditional_lines, days_per_move, running_since, deadline, noticed_at, next_notice_at,
                 ending, winner, ended_at, rated, level, tournament_number)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19,
                     $20, $21, $22, $23, $24, $25, $26)";
        self.write_game(insert, game).await
    }

    /// Stores the changes to a game that this transaction has added or locked.
    pub async fn save_game(&mut self, game: &Game) -> Result<()> {
        let update = "UPDATE games SET
                 fen = $7, ply = $8, revision = $9, changed_at = $10, white_place_id = $11,
                 black_place_id = $12, spare_place_id = $13, offers = $14, conditional_lines = $15,
                 running_since = $17, deadline = $18, noticed_at = $19, next_notice_at = $20,
                 ending = $21, winner = $22, ended_at = coalesce(ended_at, $23)
             WHERE number = $1";
        self.write_game(update, game).await
    }

    async fn write_game(&mut self, statement: &'static str, game: &Game) -> Result<()> {
        let (white, black) = (game.seats[Color::White], game.seats[Color::Black]);
        sqlx::query(statement)
            .bind(game.number)
            .bind(game.club)
            .bind(game.variant().id())
            .bind(game.start.to_string())
            .bind(white.player)
            .bind(black.player)
            .bind(game.position.to_string())
            .bind(game.ply)
            .bind(game.revision)
            .bind(game.changed_at)
            .bind(white.place)
            .bind(black.place)
            .bind(game.spare_place)
            .bind(Json(&game.offers))
            .bind(Json(&game.lines))
            .bind(game.clock.days)
            .bind(game.clock.running_since)
            .bind(game.clock.deadline)
            .bind(game.clock.noticed_at)
            .bind(game.clock.next_notice_at())
            .bind(game.result.map(|result| result.ending))
            .bind(game.result.and_then(|result| result.winner).map(color_name))
            .bind(game.result.map(|_| self.now))
            .bind(game.kind.is_rated())
            .bind(game.kind.level())
            .bind(game.kind.tournament())
            .execute(self.db())
            .await
            .map(drop)
    }

    pub async fn next_game_number(&mut self) -> Result<GameId> {
        sqlx::query_scalar("SELECT nextval('game_numbers')").fetch_one(self.db()).await
    }

    pub async fn game(&mut self, number: GameId) -> Result<Option<Game>> {
        sqlx::query_as("SELECT * FROM games WHERE number = $1")
            .bind(number)
            .fetch_optional(self.db())
            .await
    }

    pub async fn lock_game(&mut self, number: GameId) -> Result<Option<Game>> {
        let query = sqlx::query_as("SELECT * FROM games WHERE number = $1 FOR NO KEY UPDATE");
        query.bind(number).fetch_optional(self.db()).await
    }

    /// The player's running games, or only those that are told to them here; oldest first.
    pub async fn running_games(&mut self, scope: Scope, only_here: bool) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL
             AND (NOT $4 AND ($2 IS NULL OR club_id = $2)
                  OR $3 = channel_of(CASE WHEN white_id = $1 THEN white_place_id ELSE black_place_id END))
             ORDER BY number",
        );
        query
            .bind(scope.player)
            .bind(scope.club)
            .bind(scope.channel)
            .bind(only_here)
            .fetch_all(self.db())
            .await
    }

    /// The player's last finished games, newest first.
    pub async fn finished_games(&mut self, scope: Scope, most: i64) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "(SELECT * FROM games WHERE white_id = $1 AND ended_at IS NOT NULL
              AND ($2 IS NULL OR club_id = $2 OR channel_of(white_place_id) = $3) ORDER BY ended_at DESC LIMIT $4)
             UNION
             (SELECT * FROM games WHERE black_id = $1 AND ended_at IS NOT NULL
              AND ($2 IS NULL OR club_id = $2 OR channel_of(black_place_id) = $3) ORDER BY ended_at DESC LIMIT $4)
             ORDER BY ended_at DESC LIMIT $4",
        );
        query
            .bind(scope.player)
            .bind(scope.club)
            .bind(scope.channel)
            .bind(most)
            .fetch_all(self.db())
            .await
    }

    /// Anyone's running games in a channel or its threads, newest first.
    pub async fn games_in_channel(&mut self, channel: PlaceId, most: i64) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE ended_at IS NULL AND EXISTS (
                 SELECT FROM places WHERE id IN (white_place_id, black_place_id) AND $1 IN (id, parent_id))
             ORDER BY number DESC LIMIT $2",
        );
        query.bind(channel).bind(most).fetch_all(self.db()).await
    }

    pub async fn running_games_between_people(
        &mut self,
        players: &[PlayerId],
    ) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE (white_id = ANY($1) OR black_id = ANY($1)) AND ended_at IS NULL AND level IS NULL",
        );
        query.bind(players).fetch_all(self.db()).await
    }

    /// Those against the computer, or those against people.
    pub async fn count_running_games(
        &mut self,
        player: PlayerId,
        is_practice: bool,
    ) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM games WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL AND (level IS NOT NULL) = $2",
        );
        query.bind(player).bind(is_practice).fetch_one(self.db()).await
    }

    pub async fn has_played(&mut self, player: PlayerId, variant: Variant) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM games WHERE (white_id = $1 OR black_id = $1) AND variant = $2)",
        );
        query.bind(player).bind(variant.id()).fetch_one(self.db()).await
    }

    pub async fn lock_running_games_of(&mut self, player: PlayerId) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE (white_id = $1 OR black_id = $1) AND ended_at IS NULL
             ORDER BY number FOR NO KEY UPDATE",
        );
        query.bind(player).fetch_all(self.db()).await
    }

    /// The games that may still post to a place.
    pub async fn lock_games_seated_at(&mut self, place: PlaceId) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE (white_place_id = $1 OR black_place_id = $1) AND (ended_at IS NULL
                 OR number IN (SELECT game_number FROM outbox WHERE place_id = $1 AND state = 'pending'))
             ORDER BY number FOR NO KEY UPDATE",
        );
        query.bind(place).fetch_all(self.db()).await
    }

    /// The running games whose player to move is on this platform.
    pub async fn lock_games_waiting_on(&mut self, platform: Platform) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT games.* FROM games JOIN places ON id = turn_place_id
             WHERE ended_at IS NULL AND platform = $1 ORDER BY number FOR NO KEY UPDATE OF games",
        );
        query.bind(platform).fetch_all(self.db()).await
    }

    /// The running games that have more than their full time left, or a move from the future.
    pub async fn lock_games_ahead_of_time(&mut self) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE ended_at IS NULL
             AND greatest(changed_at, deadline - coalesce(days_per_move * interval '24 hours', $1)) > app_now()
             ORDER BY number FOR NO KEY UPDATE",
        );
        query.bind(STANDSTILL).fetch_all(self.db()).await
    }

    /// The running games whose next move may be waiting, unread, in this place.
    pub async fn lock_games_unread_at(&mut self, place: PlaceId) -> Result<Vec<Game>> {
        let query = sqlx::query_as(
            "SELECT * FROM games WHERE number IN (SELECT number FROM unread_games WHERE place_id = $1)
             ORDER BY number FOR NO KEY UPDATE",
        );
        query.bind(place).fetch_all(self.db()).await
    }

    pub async fn may_have_unread_move(&mut self, game: GameId) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT EXISTS (SELECT FROM unread_games WHERE number = $1)");
        query.bind(game).fetch_one(self.db()).await
    }

    /// A game whose player to move is on this platform, with a notice that was due when the
    /// platform was last seen, and that time.
    pub async fn lock_game_with_notice_due(
        &mut self,
        platform: Platform,
    ) -> Result<Option<(Game, Time)>> {
        let query = sqlx::query(
            "WITH seen AS (SELECT least(seen_at, app_now()) AS seen_at FROM platforms WHERE platform = $1)
             SELECT games.*, (TABLE seen) FROM games JOIN places ON id = turn_place_id
             WHERE ended_at IS NULL AND platform = $1 AND next_notice_at <= (TABLE seen)
             AND number NOT IN (SELECT number FROM unread_games)
             ORDER BY next_notice_at LIMIT 1 FOR NO KEY UPDATE OF games SKIP LOCKED",
        );
        let row = query.bind(platform).fetch_optional(self.db()).await?;
        row.map(|row| Ok((Game::from_row(&row)?, row.try_get("seen_at")?))).transpose()
    }
}
