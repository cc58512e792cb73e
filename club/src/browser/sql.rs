use std::collections::HashMap;

use sqlx::{query, query_as, query_scalar};

use crate::command::Person;
use crate::core::sign_in::{COOKIE_DAYS, hash, new_secret};
use crate::core::store::{Result, Store, Tx};
use crate::core::{
    ClubId, GameId, Language, Origin, PlaceId, Platform, PlayerId, TournamentId, Venue,
};
use crate::game::Seat;

/// Spends a link, and returns the new cookie's secret. The browser keeps its other clubs if it
/// stays the same player's, each until its own time is up.
pub async fn redeem(store: &Store, link: &str, old_cookie: Option<&str>) -> Result<Option<String>> {
    let cookie = new_secret()?;
    let query = query_scalar!(
        "WITH spent AS (
             UPDATE sign_ins SET hash = $2, is_link = false, expires_at = app_now() + make_interval(days => $4)
             WHERE hash = $1 AND is_link AND expires_at > app_now() RETURNING player_id),
         kept AS (UPDATE sign_ins SET hash = $2 WHERE hash = $3 AND NOT is_link AND player_id IN (TABLE spent)),
         dropped AS (DELETE FROM sign_ins WHERE hash = $3 AND NOT is_link AND player_id <> (TABLE spent))
         SELECT player_id FROM spent",
        hash(link),
        hash(&cookie),
        old_cookie.map(hash),
        COOKIE_DAYS,
    );
    Ok(query.fetch_optional(&store.pool).await?.map(|_| cookie))
}

type Places = Vec<(Option<ClubId>, PlaceId)>;

pub(super) async fn signed_in(store: &Store, cookie: &str) -> Result<Option<(PlayerId, Places)>> {
    let query = query!(
        "SELECT player_id, club_id, place_id FROM sign_ins JOIN places ON places.id = place_id
         WHERE hash = $1 AND NOT is_link AND expires_at > app_now() ORDER BY sign_ins.id DESC",
        hash(cookie),
    );
    let (rows, mut places) = (query.fetch_all(&store.pool).await?, Places::new());
    for row in &rows {
        if places.iter().all(|(club, _)| *club != row.club_id) {
            places.push((row.club_id, row.place_id));
        }
    }
    Ok(rows.first().map(|row| (row.player_id, places)))
}

pub(super) struct Speaker {
    pub origin: Origin,
    /// The platform's id for the place's own server or room, whatever that is linked with.
    pub home: Option<String>,
}

/// As if the player spoke in that place, or in its channel if it is a thread that is not open.
pub(super) async fn speaker(
    store: &Store,
    player: PlayerId,
    place: PlaceId,
    language: Option<Language>,
) -> Result<Option<Speaker>> {
    let query = query!(
        r#"SELECT places.platform AS "platform: Platform", places.external_id AS "place!", closed,
                  (SELECT external_id FROM clubs WHERE id = club_id) AS club, accounts.external_id AS account, name,
                  (SELECT clubs.external_id FROM places channel JOIN clubs ON clubs.id = coalesce(own_club_id, club_id)
                   WHERE channel.id = coalesce(places.parent_id, places.id)) AS home
           FROM places JOIN accounts USING (platform) JOIN players ON players.id = player_id
           WHERE player_id = $1 AND places.external_id IS NOT NULL
               AND (places.id = $2 AND NOT closed OR places.id = channel_of($2))
           ORDER BY places.id = $2 DESC LIMIT 1"#,
        player.0,
        place.0,
    );
    let Some(row) = query.fetch_optional(&store.pool).await? else { return Ok(None) };
    let origin = Origin {
        platform: row.platform,
        sender: Person { account: row.account, name: row.name, is_this_bot: false },
        language,
        venue: row.club.map(|club| Venue {
            club,
            place: row.place,
            thread: None,
            can_post: !row.closed,
            is_moderator: false,
        }),
    };
    Ok(Some(Speaker { origin, home: row.home }))
}

/// Whether two places are in one server or room. A link does not make them so.
pub(super) async fn share_a_home(store: &Store, one: PlaceId, other: PlaceId) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT coalesce(coalesce(one.own_club_id, one.club_id) = coalesce(other.own_club_id, other.club_id), false) AS "is_shared!"
           FROM places one, places other WHERE one.id = channel_of($1) AND other.id = channel_of($2)"#,
        one.0,
        other.0,
    );
    query.fetch_one(&store.pool).await
}

/// The game or the tournament that a command is about.
#[derive(Default)]
pub(super) struct Subject {
    pub club: Option<ClubId>,
    /// The side to move comes first.
    pub seats: Vec<Seat>,
}

pub(super) async fn subject(
    store: &Store,
    game: Option<GameId>,
    tournament: Option<TournamentId>,
) -> Result<Subject> {
    if let Some(number) = tournament {
        let query = query_scalar!(
            "SELECT club_id FROM tournaments JOIN places ON id = place_id WHERE number = $1",
            number.0
        );
        return Ok(Subject {
            club: query.fetch_optional(&store.pool).await?.flatten(),
            seats: Vec::new(),
        });
    }
    let Some(number) = game else { return Ok(Subject::default()) };
    let query = query!(
        r#"SELECT club_id, white_id, black_id, white_place_id, black_place_id, split_part(fen, ' ', 2) = 'b' AS "is_blacks_move!"
           FROM games WHERE number = $1"#,
        number.0,
    );
    let Some(row) = query.fetch_optional(&store.pool).await? else { return Ok(Subject::default()) };
    let mut seats = vec![
        Seat { player: row.white_id, place: row.white_place_id },
        Seat { player: row.black_id, place: row.black_place_id },
    ];
    seats.rotate_left(row.is_blacks_move.into());
    Ok(Subject { club: row.club_id, seats })
}

/// Whether a game is running, and has had no more than this many moves.
pub(super) async fn is_present(store: &Store, number: GameId, ply: usize) -> Result<bool> {
    let query = query_scalar!(
        r#"SELECT EXISTS (SELECT FROM games WHERE number = $1 AND ended_at IS NULL AND ply <= $2::bigint) AS "is_present!""#,
        number.0,
        ply as i64,
    );
    query.fetch_one(&store.pool).await
}

pub(super) async fn last_challenge(store: &Store, challenger: PlayerId) -> Result<Option<GameId>> {
    let query = query_scalar!(
        "SELECT number FROM challenges WHERE challenger_id = $1 ORDER BY number DESC LIMIT 1",
        challenger.0
    );
    query.fetch_optional(&store.pool).await
}

pub(super) struct Rematch {
    pub number: GameId,
    pub challenger: PlayerId,
    pub has_begun: bool,
}

pub(super) async fn rematch(tx: &mut Tx, of: GameId) -> Result<Option<Rematch>> {
    let query = query_as!(
        Rematch,
        r#"SELECT number, challenger_id AS challenger, state = 'accepted' AS "has_begun!" FROM challenges
           WHERE rematch_of = coalesce((SELECT number FROM challenges WHERE second_game = $1), $1)
               AND (state = 'accepted' OR state = 'open' AND expires_at > app_now())
           ORDER BY number DESC LIMIT 1"#,
        of.0,
    );
    query.fetch_optional(tx.db().await?).await
}

/// What an open page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Watched {
    Game(GameId),
    Tournament(TournamentId),
    /// Their running games, and the challenges to them.
    Player(PlayerId),
}

pub(super) async fn stamp(store: &Store, watched: Watched) -> Result<(Watched, i64)> {
    Ok((watched, stamps(store, &[watched]).await?.remove(&watched).unwrap_or_default()))
}

/// For each, a number that changes with whatever its page shows, and with nothing secret.
pub async fn stamps(store: &Store, watched: &[Watched]) -> Result<HashMap<Watched, i64>> {
    let (mut games, mut tournaments, mut players) = (Vec::new(), Vec::new(), Vec::new());
    for one in watched {
        match *one {
            Watched::Game(number) => games.push(number.0),
            Watched::Tournament(number) => tournaments.push(number.0),
            Watched::Player(id) => players.push(id.0),
        }
    }
    let query = query!(
        r#"SELECT 'game' AS "kind!", number AS "id!", hashtext(concat(
                      revision, offers, ending, winner, deadline, deadline < app_now(),
                      CASE WHEN ended_at IS NOT NULL THEN ARRAY(
                          SELECT state FROM challenges c WHERE rematch_of = coalesce(
                              (SELECT number FROM challenges WHERE second_game = games.number), games.number)
                          ORDER BY c.number) END)) AS "stamp!"
           FROM games WHERE number = ANY($1)
           UNION ALL
           SELECT 'tournament', number, hashtext(concat_ws(' ', state, progress,
                      (SELECT sum(id) FROM entrants WHERE tournament_number = t.number),
                      (SELECT sum(hashtext(concat(revision, ending, winner, deadline))) FROM games WHERE tournament_number = t.number)))
           FROM tournaments t WHERE number = ANY($2)
           UNION ALL
           SELECT 'player', id, hashtext(concat_ws(' ', challenged,
                      (SELECT sum(hashtext(concat(number, ' ', revision))) FROM games
                       WHERE (white_id = id OR black_id = id) AND ended_at IS NULL)))
           FROM unnest($3::bigint[]) id LEFT JOIN (
               SELECT opponent_id, sum(number) AS challenged FROM challenges
               WHERE state = 'open' AND expires_at > app_now() AND opponent_id = ANY($3) GROUP BY 1) open ON opponent_id = id"#,
        &games,
        &tournaments,
        &players,
    );
    let key = |kind: &str, id| match kind {
        "game" => Watched::Game(GameId(id)),
        "tournament" => Watched::Tournament(TournamentId(id)),
        _ => Watched::Player(PlayerId(id)),
    };
    let rows = query.fetch_all(&store.pool).await?.into_iter();
    Ok(rows.map(|row| (key(&row.kind, row.id), row.stamp.into())).collect())
}
