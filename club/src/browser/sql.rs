use sqlx::{query, query_scalar};

use super::reads::Numbered;
use super::roster::Member;
use super::{Outcome, SignIn};
use crate::core::sign_in::{COOKIE_DAYS, hash, new_secret};
use crate::core::store::{Result, Store, Tx};
use crate::core::{ClubId, Language, Origin, Person, PlaceId, Platform, PlayerId, Venue};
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

/// Signs one browser out.
pub async fn sign_out(store: &Store, cookie: &str) -> Result<()> {
    let query = query!("DELETE FROM sign_ins WHERE hash = $1 AND NOT is_link", hash(cookie));
    query.execute(&store.pool).await.map(drop)
}

pub(super) async fn signed_in(
    tx: &mut Tx,
    cookie: &str,
) -> Result<Option<(PlayerId, Vec<SignIn>)>> {
    let query = query!(
        r#"SELECT sign_ins.player_id, club_id, place_id, places.platform AS "platform: Platform",
                  accounts.external_id AS account, home.external_id AS "home?", home.name AS "name?"
           FROM sign_ins JOIN places ON places.id = place_id
           JOIN accounts ON (accounts.player_id, accounts.platform) = (sign_ins.player_id, places.platform)
           LEFT JOIN clubs home ON home.id = coalesce(own_club_id, club_id)
           WHERE hash = $1 AND NOT is_link AND expires_at > app_now() ORDER BY sign_ins.id DESC"#,
        hash(cookie),
    );
    let rows = query.fetch_all(tx.db()).await?;
    let Some(player) = rows.first().map(|row| row.player_id) else { return Ok(None) };
    let mut sign_ins: Vec<SignIn> = Vec::new();
    for row in rows {
        if sign_ins.iter().all(|known| known.club != row.club_id) {
            sign_ins.push(SignIn {
                club: row.club_id,
                name: row.name,
                platform: row.platform,
                member: row.home.map(|club| Member { club, account: row.account }),
                place: row.place_id,
            });
        }
    }
    Ok(Some((player, sign_ins)))
}

pub(super) struct Speaker {
    pub origin: Origin,
    /// In the place's own server or room, whatever that is linked with.
    pub member: Option<Member>,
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
    let member = row.home.map(|club| Member { club, account: row.account.clone() });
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
    Ok(Some(Speaker { origin, member }))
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

#[derive(Default)]
pub(super) struct Whereabouts {
    /// Its club or, for a game between clubs, those in which it began.
    pub clubs: Vec<ClubId>,
    pub is_between_clubs: bool,
    /// A game's.
    pub seats: Vec<Seat>,
    /// The channel in which a tournament was announced, and any that is linked with it.
    pub channels: Vec<PlaceId>,
}

pub(super) async fn whereabouts(store: &Store, numbered: &Numbered) -> Result<Whereabouts> {
    let found = match numbered {
        Numbered::Game(number) => {
            let query = query!(
                r#"SELECT club_id, white_id, black_id, white_place_id, black_place_id, origin IS NOT NULL AND level IS NULL AS "is_between_clubs!",
                          ARRAY(SELECT places.club_id FROM places WHERE game_number = $1 AND origin IS NOT NULL)
                              AS "hosts!: Vec<ClubId>"
                   FROM games WHERE number = $1"#,
                number.0,
            );
            query.fetch_optional(&store.pool).await?.map(|row| Whereabouts {
                clubs: row.club_id.into_iter().chain(row.hosts).collect(),
                is_between_clubs: row.is_between_clubs,
                seats: vec![
                    Seat { player: row.white_id, place: row.white_place_id },
                    Seat { player: row.black_id, place: row.black_place_id },
                ],
                channels: Vec::new(),
            })
        }
        Numbered::Challenge(number) => {
            let query = query_scalar!("SELECT club_id FROM challenges WHERE number = $1", number.0);
            let club = query.fetch_optional(&store.pool).await?;
            club.map(|club| Whereabouts { clubs: vec![club], ..Whereabouts::default() })
        }
        Numbered::Tournament(number) => {
            let query = query!(
                "SELECT club_id, places.id, linked_id FROM tournaments JOIN places ON places.id = place_id WHERE number = $1",
                number.0
            );
            query.fetch_optional(&store.pool).await?.map(|row| Whereabouts {
                clubs: row.club_id.into_iter().collect(),
                is_between_clubs: false,
                seats: Vec::new(),
                channels: [row.id].into_iter().chain(row.linked_id).collect(),
            })
        }
    };
    Ok(found.unwrap_or_default())
}

pub(super) async fn outcome(store: &Store, event: &str) -> Result<Option<Outcome>> {
    let query = query_scalar!(
        r#"SELECT reply AS "reply!" FROM events
           WHERE platform IN ('discord', 'matrix', 'terminal') AND external_id = $1"#,
        event,
    );
    let stored = query.fetch_optional(&store.pool).await?;
    Ok(stored.and_then(|stored| serde_json::from_value(stored).ok()))
}
