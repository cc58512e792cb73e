use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};

use super::{Fixture, Format, Play, Tournament};
use crate::core::store::columns::{color, variant};
use crate::core::store::{Result, Store, Tx};
use crate::core::{ClubId, GameId, PlaceId, Platform, PlayerId, TournamentId};
use crate::game::{Ending, GameResult};

fn count(row: &PgRow, column: &str) -> Result<usize> {
    Ok(row.try_get::<i32, _>(column)? as usize)
}

/// Without its entrants and fixtures.
impl FromRow<'_, PgRow> for Tournament {
    fn from_row(row: &PgRow) -> Result<Tournament> {
        Ok(Tournament {
            number: row.try_get("number")?,
            place: row.try_get("place_id")?,
            creator: row.try_get("creator_id")?,
            format: Format {
                name: row.try_get("name")?,
                system: row.try_get("system")?,
                variant: variant(row)?,
                days: row.try_get("days_per_move")?,
                rated: row.try_get("rated")?,
            },
            stage: row.try_get("state")?,
            rounds: count(row, "rounds")?,
            posted_rounds: count(row, "posted_rounds")?,
            entrants: Vec::new(),
            fixtures: Vec::new(),
        })
    }
}

impl FromRow<'_, PgRow> for Fixture {
    fn from_row(row: &PgRow) -> Result<Fixture> {
        let game = |leg: &str| {
            let winner = color(row, &format!("{leg}_winner"))?;
            let ending: Option<Ending> = row.try_get(&*format!("{leg}_ending"))?;
            let number: Option<GameId> = row.try_get(&*format!("{leg}_game"))?;
            Result::Ok(
                number.map(|number| (number, ending.map(|ending| GameResult { winner, ending }))),
            )
        };
        let play =
            match (row.try_get::<Option<[i32; 2]>, _>("awarded")?, game("first")?, game("second")?)
            {
                (Some(halves), ..) => Play::Awarded(halves.map(|halves| halves as u32)),
                (None, Some(first), Some(second)) => Play::Games([first, second]),
                _ => Play::Waiting,
            };
        let second = row.try_get::<Option<i32>, _>("second_seed")?.map(|seed| seed as usize);
        Ok(Fixture { round: count(row, "round")?, first: count(row, "first_seed")?, second, play })
    }
}

impl Tx {
    pub async fn add_tournament(
        &mut self,
        place: PlaceId,
        creator: PlayerId,
        format: &Format,
    ) -> Result<Tournament> {
        let query = sqlx::query_as(
            "INSERT INTO tournaments (place_id, creator_id, name, system, variant, days_per_move, rated)
             VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *",
        );
        let query = query.bind(place).bind(creator).bind(&format.name).bind(format.system);
        query
            .bind(format.variant.id())
            .bind(format.days)
            .bind(format.rated)
            .fetch_one(self.db())
            .await
    }

    /// The tournaments that can be seen from a channel, newest first, without their entrants.
    pub async fn tournaments_seen_from(&mut self, channel: PlaceId) -> Result<Vec<Tournament>> {
        let query = sqlx::query_as(
            "SELECT * FROM tournaments WHERE shows_in(place_id, $1, true)
             OR number IN (SELECT tournament_number FROM entrants WHERE place_id = $1) ORDER BY number DESC",
        );
        query.bind(channel).fetch_all(self.db()).await
    }

    /// The open and running tournaments that the player is in and has not withdrawn from.
    pub async fn tournaments_of(
        &mut self,
        player: PlayerId,
        club: Option<ClubId>,
    ) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT number FROM tournaments JOIN entrants ON tournament_number = number
             JOIN places ON places.id = tournaments.place_id
             WHERE player_id = $1 AND NOT withdrawn AND state IN ('open', 'running')
             AND ($2 IS NULL OR $2 IN (club_id, own_club_id)) ORDER BY number",
        );
        query.bind(player).bind(club).fetch_all(self.db()).await
    }

    pub async fn tournaments_entered(&mut self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let query =
            sqlx::query_scalar("SELECT tournament_number FROM entrants WHERE player_id = $1");
        query.bind(player).fetch_all(self.db()).await
    }

    pub async fn count_open_tournaments(&mut self, creator: PlayerId, club: ClubId) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM tournaments JOIN places ON id = place_id
             WHERE creator_id = $1 AND club_id = $2 AND state = 'open'",
        );
        query.bind(creator).bind(club).fetch_one(self.db()).await
    }

    pub async fn share_a_tournament(&mut self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM tournaments JOIN entrants ON tournament_number = number
                 WHERE state IN ('open', 'running') AND player_id IN ($1, $2) GROUP BY number HAVING count(*) > 1)",
        );
        query.bind(one).bind(other).fetch_one(self.db()).await
    }

    pub async fn lock_tournament(&mut self, number: TournamentId) -> Result<Tournament> {
        let query = sqlx::query_as("SELECT * FROM tournaments WHERE number = $1 FOR NO KEY UPDATE");
        let tournament: Tournament = query.bind(number).fetch_one(self.db()).await?;
        let entrants = sqlx::query_as(
            "SELECT entrants.*, name FROM entrants JOIN players ON players.id = player_id
             WHERE tournament_number = $1 ORDER BY seed, entrants.id",
        );
        let entrants = entrants.bind(number).fetch_all(self.db()).await?;
        let fixtures = sqlx::query_as(
            "SELECT fixtures.*, first.ending AS first_ending, first.winner AS first_winner,
                    second.ending AS second_ending, second.winner AS second_winner
             FROM fixtures LEFT JOIN games first ON first.number = first_game
             LEFT JOIN games second ON second.number = second_game
             WHERE fixtures.tournament_number = $1 ORDER BY round, first_seed",
        );
        let fixtures = fixtures.bind(number).fetch_all(self.db()).await?;
        Ok(Tournament { entrants, fixtures, ..tournament })
    }

    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        sqlx::query("UPDATE tournaments SET state = $2, rounds = $3, posted_rounds = $4, progress = $5 WHERE number = $1")
            .bind(tournament.number)
            .bind(tournament.stage)
            .bind(tournament.rounds as i32)
            .bind(tournament.posted_rounds as i32)
            .bind(tournament.progress() as i64)
            .execute(self.db())
            .await
            .map(drop)
    }

    pub async fn add_entrant(
        &mut self,
        tournament: TournamentId,
        player: PlayerId,
        channel: PlaceId,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO entrants (tournament_number, player_id, place_id) VALUES ($1, $2, $3)",
        );
        query.bind(tournament).bind(player).bind(channel).execute(self.db()).await.map(drop)
    }

    /// Before the start an entrant is removed, and after it marked as withdrawn.
    pub async fn drop_entrant(&mut self, tournament: TournamentId, player: PlayerId) -> Result<()> {
        let query = sqlx::query(
            "WITH removed AS (DELETE FROM entrants WHERE tournament_number = $1 AND player_id = $2 AND seed IS NULL)
             UPDATE entrants SET withdrawn = true WHERE tournament_number = $1 AND player_id = $2 AND seed IS NOT NULL",
        );
        query.bind(tournament).bind(player).execute(self.db()).await.map(drop)
    }

    /// By rating, and then in the order of joining.
    pub async fn seed_entrants(
        &mut self,
        tournament: &Tournament,
        club: Option<ClubId>,
        unrated: f64,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE entrants SET seed = ranked.seed FROM (
                 SELECT id, row_number() OVER (ORDER BY coalesce(rating, $4) DESC, id) - 1 AS seed FROM entrants
                 LEFT JOIN ratings ON ratings.player_id = entrants.player_id AND club_id = $2 AND variant = $3
                 WHERE tournament_number = $1) ranked
             WHERE entrants.id = ranked.id",
        );
        query
            .bind(tournament.number)
            .bind(club)
            .bind(tournament.format.variant.id())
            .bind(unrated)
            .execute(self.db())
            .await
            .map(drop)
    }

    pub async fn save_fixture(
        &mut self,
        tournament: TournamentId,
        fixture: &Fixture,
    ) -> Result<()> {
        let (games, awarded) = match fixture.play {
            Play::Waiting => ([None; 2], None),
            Play::Awarded(halves) => ([None; 2], Some(halves.map(|halves| halves as i32))),
            Play::Games(games) => (games.map(|(number, _)| Some(number)), None),
        };
        sqlx::query(
            "INSERT INTO fixtures (tournament_number, round, first_seed, second_seed, first_game, second_game, awarded)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (tournament_number, round, first_seed)
             DO UPDATE SET first_game = $5, second_game = $6, awarded = $7",
        )
        .bind(tournament)
        .bind(fixture.round as i32)
        .bind(fixture.first as i32)
        .bind(fixture.second.map(|seed| seed as i32))
        .bind(games[0])
        .bind(games[1])
        .bind(awarded)
        .execute(self.db())
        .await
        .map(drop)
    }
}

impl Store {
    /// The running tournaments on a platform in which a game has ended or a player has withdrawn.
    pub async fn tournaments_with_news(&self, platform: Platform) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT number FROM tournaments t JOIN places ON id = place_id WHERE state = 'running' AND platform = $1
             AND progress <> (SELECT count(*) FROM games WHERE tournament_number = t.number AND ended_at IS NOT NULL)
                           + (SELECT count(*) FROM entrants WHERE tournament_number = t.number AND withdrawn)",
        );
        query.bind(platform).fetch_all(&self.pool).await
    }
}
