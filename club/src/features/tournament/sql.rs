use chrono_tz::Tz;
use sqlx::{query, query_as, query_scalar};

use super::{Entrant, Fixture, Format, Play, Stage, Tournament};
use crate::button::Period;
use crate::core::store::{Result, Tx, columns};
use crate::core::{ClubId, GameId, PlaceId, PlayerId, SeasonId, Time, TournamentId};
use crate::game::{Ending, Game, GameResult, fetch_games};
use crate::tournament::System;

struct TournamentRow {
    number: TournamentId,
    place_id: PlaceId,
    creator_id: PlayerId,
    name: Option<String>,
    system: System,
    variant: String,
    days_per_move: i16,
    rated: bool,
    state: Stage,
    rounds: i32,
    wanted_rounds: Option<i16>,
    posted_rounds: i32,
    starts_at: Option<Time>,
    season: Option<SeasonId>,
    period: Option<Period>,
    has_fair_tie_breaks: bool,
    counts_early_leavers: bool,
}

impl TournamentRow {
    /// Without its entrants and fixtures.
    fn read(self) -> Result<Tournament> {
        Ok(Tournament {
            number: self.number,
            place: self.place_id,
            creator: self.creator_id,
            format: Format {
                name: self.name,
                system: self.system,
                layout: columns::layout(&self.variant)?,
                days: self.days_per_move,
                rated: self.rated,
                rounds: self.wanted_rounds,
            },
            stage: self.state,
            starts_at: self.starts_at,
            season: self.season,
            period: self.period,
            has_fair_tie_breaks: self.has_fair_tie_breaks,
            counts_early_leavers: self.counts_early_leavers,
            rounds: self.rounds as usize,
            posted_rounds: self.posted_rounds as usize,
            entrants: Vec::new(),
            fixtures: Vec::new(),
        })
    }
}

macro_rules! select_tournaments {
    ($rest:literal, $($argument:tt)*) => {
        query_as!(
            TournamentRow,
            "SELECT number, place_id, creator_id, name, system, variant, days_per_move, rated, state, rounds, posted_rounds,
                    starts_at, season, has_fair_tie_breaks, counts_early_leavers, wanted_rounds,
                    (SELECT period FROM seasons WHERE seasons.number = season) AS \"period: Period\"
             FROM tournaments " + $rest,
            $($argument)*
        )
        .try_map(TournamentRow::read)
    };
}

pub async fn add(
    tx: &mut Tx,
    place: PlaceId,
    creator: PlayerId,
    format: &Format,
    starts_at: Option<Time>,
    season: Option<SeasonId>,
) -> Result<Tournament> {
    let query = query_scalar!(
        "INSERT INTO tournaments (place_id, creator_id, name, system, variant, days_per_move, rated, starts_at, season, wanted_rounds)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING number",
        place.0, creator.0, format.name, format.system as _, format.layout.id(), format.days, format.rated,
        starts_at, season as _, format.rounds, );
    let number = query.fetch_one(tx.db()).await?;
    lock(tx, number).await
}

/// The tournaments that can be seen from a channel, newest first, without their entrants.
pub async fn seen_from(tx: &mut Tx, channel: PlaceId) -> Result<Vec<Tournament>> {
    // Linked channels share a club, so only that club's channels need a look.
    let query = select_tournaments!(
        "WHERE number = ANY(ARRAY(
             SELECT number FROM tournaments WHERE shows_in(place_id, $1, true) AND place_id = ANY(ARRAY(
                 SELECT id FROM places WHERE parent_id IS NULL AND club_id = (SELECT club_id FROM places WHERE id = $1)))
             UNION ALL
             SELECT tournament_number FROM entrants WHERE place_id = $1))
         ORDER BY number DESC",
        channel.0,
    );
    query.fetch_all(tx.db()).await
}

/// The open and running tournaments that the player is in and has not withdrawn from.
pub async fn playing_in(
    tx: &mut Tx,
    player: PlayerId,
    club: Option<ClubId>,
) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        "SELECT number FROM tournaments JOIN entrants ON tournament_number = number
         JOIN places ON places.id = tournaments.place_id
         WHERE player_id = $1 AND NOT withdrawn AND state IN ('open', 'running')
             AND ($2::bigint IS NULL OR $2 IN (club_id, own_club_id))
         ORDER BY number",
        player.0,
        club as _,
    );
    query.fetch_all(tx.db()).await
}

pub async fn entered_by(tx: &mut Tx, player: PlayerId) -> Result<Vec<TournamentId>> {
    let query =
        query_scalar!("SELECT tournament_number FROM entrants WHERE player_id = $1", player.0);
    query.fetch_all(tx.db()).await
}

pub async fn is_shared_by(tx: &mut Tx, one: PlayerId, other: PlayerId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM tournaments JOIN entrants ON tournament_number = number
                          WHERE state IN ('open', 'running') AND player_id IN ($1, $2)
                              AND NOT (system = 'ladder' AND withdrawn)
                          GROUP BY number HAVING count(*) > 1) AS "is_shared!""#,
        one.0,
        other.0,
    );
    query.fetch_one(tx.db()).await
}

pub async fn get(tx: &mut Tx, number: TournamentId) -> Result<Tournament> {
    let query = select_tournaments!("WHERE number = $1", number.0);
    let tournament = query.fetch_one(tx.db()).await?;
    whole(tx, tournament).await
}

pub async fn lock(tx: &mut Tx, number: TournamentId) -> Result<Tournament> {
    let query = select_tournaments!("WHERE number = $1 FOR NO KEY UPDATE", number.0);
    let tournament = query.fetch_one(tx.db()).await?;
    whole(tx, tournament).await
}

/// Newest first, without their entrants.
pub async fn in_season(tx: &mut Tx, season: SeasonId) -> Result<Vec<Tournament>> {
    let query = select_tournaments!("WHERE season = $1 ORDER BY number DESC", season.0);
    query.fetch_all(tx.db()).await
}

/// The club's finished tournaments that the player entered, without their entrants.
pub async fn finished_by(tx: &mut Tx, club: ClubId, player: PlayerId) -> Result<Vec<Tournament>> {
    let query = select_tournaments!(
        "WHERE state = 'finished' AND (SELECT club_id FROM places WHERE id = place_id) = $1
             AND number IN (SELECT tournament_number FROM entrants WHERE player_id = $2)",
        club.0,
        player.0,
    );
    query.fetch_all(tx.db()).await
}

pub async fn games(tx: &mut Tx, number: TournamentId, only_running: bool) -> Result<Vec<Game>> {
    fetch_games!(
        tx,
        "WHERE tournament_number = $1 AND (ended_at IS NULL OR NOT $2) ORDER BY number",
        number.0,
        only_running,
    )
}

/// Adds its entrants and fixtures.
pub async fn whole(tx: &mut Tx, tournament: Tournament) -> Result<Tournament> {
    let number = tournament.number;
    let entrants = query_as!(
        Entrant,
        "SELECT player_id AS player, name, place_id AS channel, withdrawn, is_absent, rung
         FROM entrants JOIN players ON players.id = player_id WHERE tournament_number = $1 ORDER BY seed, entrants.id",
        number.0,
    );
    let entrants = entrants.fetch_all(tx.db()).await?;
    Ok(Tournament { entrants, fixtures: fixtures(tx, number).await?, ..tournament })
}

async fn fixtures(tx: &mut Tx, number: TournamentId) -> Result<Vec<Fixture>> {
    let query = query!(
        r#"SELECT round AS "round!", first_seed AS "first_seed!", second_seed, awarded,
                  is_attendance_taken AS "is_attendance_taken!",
                  coalesce(first.ply, 0) AS "first_plies!", coalesce(second.ply, 0) AS "second_plies!",
                  first_game, first.ending AS first_ending, first.winner AS first_winner,
                  second_game, second.ending AS second_ending, second.winner AS second_winner
           FROM fixtures LEFT JOIN games first ON first.number = first_game
           LEFT JOIN games second ON second.number = second_game
           WHERE fixtures.tournament_number = $1 ORDER BY round, first_seed"#,
        number.0,
    );
    let leg = |number: Option<GameId>, ending: Option<Ending>, winner: Option<String>| {
        let winner = columns::color(winner.as_deref());
        Some((number?, ending.map(|ending| GameResult { winner, ending })))
    };
    let fixtures = query.map(|row| {
        let first = leg(row.first_game, row.first_ending, row.first_winner);
        let second = leg(row.second_game, row.second_ending, row.second_winner);
        let play = match (row.awarded.as_deref(), first, second) {
            (Some(&[first, second]), ..) => Play::Awarded([first as u32, second as u32]),
            (_, Some(first), Some(second)) => Play::Games([first, second]),
            _ => Play::Waiting,
        };
        let second = row.second_seed.map(|seed| seed as usize);
        Fixture {
            plies: [row.first_plies, row.second_plies],
            is_attendance_taken: row.is_attendance_taken,
            ..Fixture::new(row.round as usize, row.first_seed as usize, second, play)
        }
    });
    fixtures.fetch_all(tx.db()).await
}

pub async fn save(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let query = query!(
        "UPDATE tournaments SET state = $2, rounds = $3, posted_rounds = $4, progress = $5,
             starts_at = $6, has_fair_tie_breaks = $7 WHERE number = $1",
        tournament.number.0,
        tournament.stage as _,
        tournament.rounds as i32,
        tournament.posted_rounds as i32,
        tournament.progress() as i64,
        tournament.starts_at,
        tournament.has_fair_tie_breaks,
    );
    query.execute(tx.db()).await.map(drop)
}

/// A late entrant is seeded last.
pub async fn add_entrant(
    tx: &mut Tx,
    tournament: &Tournament,
    player: PlayerId,
    channel: PlaceId,
) -> Result<()> {
    let query = query!(
        "INSERT INTO entrants (tournament_number, player_id, place_id, seed) VALUES ($1, $2, $3, $4)",
        tournament.number.0,
        player.0,
        channel.0,
        (tournament.stage == Stage::Running).then_some(tournament.entrants.len() as i32),
    );
    query.execute(tx.db()).await.map(drop)
}

/// An entrant who has not been paired is removed, unless from a ladder, and any other is marked as withdrawn.
pub async fn drop_entrant(tx: &mut Tx, tournament: &Tournament, player: PlayerId) -> Result<()> {
    let number = tournament.number;
    let query = if tournament.has_paired(player) || tournament.is_ladder() {
        query!(
            "UPDATE entrants SET withdrawn = true, is_news = true WHERE tournament_number = $1 AND player_id = $2",
            number.0,
            player.0,
        )
    } else {
        // Those with later seeds entered later, so no fixture names them either.
        query!(
            "WITH removed AS (DELETE FROM entrants WHERE tournament_number = $1 AND player_id = $2 RETURNING seed)
             UPDATE entrants SET seed = entrants.seed - 1 FROM removed
             WHERE tournament_number = $1 AND entrants.seed > removed.seed",
            number.0,
            player.0,
        )
    };
    query.execute(tx.db()).await.map(drop)
}

pub async fn save_entrant(tx: &mut Tx, tournament: TournamentId, entrant: &Entrant) -> Result<()> {
    let query = query!(
        "UPDATE entrants SET place_id = $3, withdrawn = $4, is_absent = $5, is_news = is_news OR withdrawn <> $4
         WHERE tournament_number = $1 AND player_id = $2",
        tournament.0,
        entrant.player.0,
        entrant.channel.0,
        entrant.withdrawn,
        entrant.is_absent,
    );
    query.execute(tx.db()).await.map(drop)
}

/// The running tournaments that withdrew the player for not turning up.
pub async fn absent_from(tx: &mut Tx, player: PlayerId) -> Result<Vec<TournamentId>> {
    let query = query_scalar!(
        "SELECT number FROM tournaments JOIN entrants ON tournament_number = number
         WHERE player_id = $1 AND is_absent AND state = 'running'",
        player.0,
    );
    query.fetch_all(tx.db()).await
}

/// By rating, and then in the order of joining.
pub async fn seed_entrants(
    tx: &mut Tx,
    tournament: &Tournament,
    club: Option<ClubId>,
    unrated: f64,
) -> Result<()> {
    let query = query!(
        "UPDATE entrants SET seed = ranked.seed FROM (
             SELECT id, row_number() OVER (ORDER BY coalesce(rating, $4) DESC, id) - 1 AS seed
             FROM entrants LEFT JOIN ratings ON ratings.player_id = entrants.player_id AND club_id = $2 AND variant = $3
             WHERE tournament_number = $1) ranked
         WHERE entrants.id = ranked.id",
        tournament.number.0, club as _, tournament.format.layout.id(), unrated,
    );
    query.execute(tx.db()).await.map(drop)
}

pub async fn save_fixture(tx: &mut Tx, tournament: TournamentId, fixture: &Fixture) -> Result<()> {
    let (games, awarded) = match fixture.play {
        Play::Waiting => ([None; 2], None),
        Play::Awarded(halves) => ([None; 2], Some(halves.map(|halves| halves as i32))),
        Play::Games(games) => (games.map(|(number, _)| Some(number.0)), None),
    };
    let query = query!(
        "INSERT INTO fixtures (tournament_number, round, first_seed, second_seed, first_game, second_game, awarded,
                               is_attendance_taken)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (tournament_number, round, first_seed)
         DO UPDATE SET first_game = $5, second_game = $6, awarded = $7, is_attendance_taken = $8",
        tournament.0, fixture.round as i32, fixture.first as i32, fixture.second.map(|seed| seed as i32),
        games[0], games[1], awarded as _, fixture.is_attendance_taken,
    );
    query.execute(tx.db()).await.map(drop)
}

/// Unlike [`save`], this does not count the latest results as dealt with.
pub async fn save_schedule(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let query = query!(
        "UPDATE tournaments SET starts_at = $2, season = $3 WHERE number = $1",
        tournament.number.0,
        tournament.starts_at,
        tournament.season as _,
    );
    query.execute(tx.db()).await.map(drop)
}

/// `zone` is the founder's.
pub async fn add_season(
    tx: &mut Tx,
    period: Period,
    founder: PlayerId,
    zone: Tz,
) -> Result<SeasonId> {
    let query = query_scalar!(
        "INSERT INTO seasons (period, founder_id, time_zone) VALUES ($1, $2, $3) RETURNING number",
        period as _,
        founder.0,
        zone.name(),
    );
    query.fetch_one(tx.db()).await
}

/// Its period and time zone, if it still repeats. It is locked after its tournament.
pub async fn lock_season(tx: &mut Tx, season: SeasonId) -> Result<Option<(Period, Tz)>> {
    let query = query!(
        "SELECT period, time_zone FROM seasons WHERE number = $1 FOR NO KEY UPDATE",
        season.0
    );
    let row = query.fetch_one(tx.db()).await?;
    Ok(row.period.map(|period| (period, row.time_zone.parse().unwrap_or(Tz::UTC))))
}

pub async fn set_period(tx: &mut Tx, season: SeasonId, period: Option<Period>) -> Result<()> {
    let query = query!("UPDATE seasons SET period = $2 WHERE number = $1", season.0, period as _);
    query.execute(tx.db()).await.map(drop)
}
