//! Comparing what is stored with what the players saw.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use chaughts_rules::{Color, Outcome};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AssertSqlSafe, PgPool};

use super::scoresheet::{Scoresheet, acknowledged};
use super::{Finding, Trial};

const TORN_GAME: &str = "SELECT number FROM games
    WHERE ply <> (SELECT count(*) FROM moves WHERE game_number = number)
       OR fen <> coalesce((SELECT fen FROM moves WHERE game_number = number AND ply = games.ply), start_fen)";
const WORK_LEFT: &str = "SELECT format('post %s', id) AS what FROM outbox WHERE state <> 'sent'
    UNION ALL SELECT format('the engine in game %s', game_number) FROM engine_jobs
    UNION ALL SELECT format('place %s', id) FROM places WHERE external_id IS NULL OR closed";
const PLAY_LEFT: &str = "SELECT format('the search in place %s', place_id) AS what FROM searches
    UNION ALL SELECT format('game %s (%s) at ply %s', number, origin, ply) FROM games
              WHERE ended_at IS NULL AND number > 0";

/// Game 0 has had its three days extended by ten, and tournament 0 starts in ten days.
const LEFT_WAITING: &str = "
    WITH channel AS (INSERT INTO places (platform, kind, external_id, club_id)
                     SELECT 'discord', 'channel', '1', min(id) FROM clubs RETURNING id, club_id),
         idlers AS (INSERT INTO players (name) VALUES ('idle white'), ('idle black') RETURNING id),
         event AS (INSERT INTO tournaments (number, place_id, creator_id, system, variant, days_per_move, rated, starts_at)
                   OVERRIDING SYSTEM VALUE
                   SELECT 0, id, (SELECT min(id) FROM idlers), 'swiss', (SELECT min(variant) FROM games), 3, false,
                          app_now() + '10 days' FROM channel)
    INSERT INTO games (number, club_id, variant, start_fen, fen, ply, revision, changed_at, white_id, black_id,
                       white_place_id, black_place_id, offers, conditional_lines, days_per_move, running_since,
                       deadline, noticed_at, next_notice_at)
    SELECT 0, channel.club_id, variant, start_fen, start_fen, 0, 0, app_now(), (SELECT min(id) FROM idlers),
           (SELECT max(id) FROM idlers), id, id, offers, conditional_lines, 3, app_now(),
           app_now() + '312 hours', app_now(), app_now() + '6 days'
    FROM games, channel LIMIT 1";

/// Stores what nobody touches, and only a wrong clock could change.
pub async fn leave_waiting(trial: &Trial) {
    trial.hall.club.database.execute(LEFT_WAITING).await;
}

async fn check_left_waiting(pool: &PgPool) -> Result<(), Finding> {
    let query = sqlx::query_as(
        "SELECT round(extract(epoch FROM deadline - seen_at) / 86400)::int, state FROM games, platforms, tournaments
         WHERE games.number = 0 AND platform = 'discord' AND tournaments.number = 0",
    );
    let (days_left, state): (i32, String) = query.fetch_one(pool).await.unwrap();
    if days_left != 13 {
        return Err(format!("a game that was extended to 13 days has {days_left} left"));
    }
    if state != "open" {
        return Err(format!("a tournament is {state} before its date"));
    }
    Ok(())
}

/// Returns as soon as a game's row and its moves disagree.
pub async fn watch(trial: &Trial) -> Finding {
    loop {
        let torn =
            sqlx::query_scalar::<_, i64>(TORN_GAME).fetch_optional(&trial.hall.club.database.pool);
        if let Ok(Some(number)) = torn.await {
            return format!("the position of game {number} does not match its moves");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

pub async fn what_is_stuck(trial: &Trial) -> Finding {
    let all = format!(
        "SELECT concat(string_agg(what, ', ')) FROM ({PLAY_LEFT} UNION ALL {WORK_LEFT}) unfinished"
    );
    let left =
        sqlx::query_scalar(AssertSqlSafe(all)).fetch_one(&trial.hall.club.database.pool).await;
    format!("a game or a job is stuck: {}", left.unwrap_or_else(|error| error.to_string()))
}

/// Waits for the jobs to end, for which the caller sets a time limit, and checks everything.
pub async fn afterwards(trial: &Trial, sheets: &[Scoresheet]) -> Result<(), Finding> {
    let discord = &trial.hall.club.discord;
    let pool = &trial.hall.club.database.pool;
    while !matches!(sqlx::query(WORK_LEFT).fetch_optional(pool).await, Ok(None)) {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    for sheet in sheets {
        let in_game = |finding| format!("game {}: {finding}", sheet.number);
        check_acknowledgements(trial, sheet).map_err(in_game)?;
        check_stored(pool, sheet).await.map_err(in_game)?;
        trial.count("games", 1);
        trial.count("games that ended on the board", sheet.outcome().iter().len());
        trial.count("moves", sheet.moves.len());
        for &place in &sheet.places {
            let posts = discord.messages(place);
            let repeats = posts.windows(2).filter(|pair| pair[0].content == pair[1].content);
            trial.count("posts", posts.len());
            trial.count("posts shown twice", repeats.count());
        }
    }
    if trial.hall.club.database.count("events WHERE external_id LIKE 'web %'").await > 0 {
        return Err("loading a page counted as a command".to_owned());
    }
    let unplayed = "(SELECT FROM searches UNION ALL SELECT FROM games WHERE origin = 'pool' AND ended_at IS NULL) rest";
    if trial.hall.club.database.count(unplayed).await > 0 {
        return Err("two searches did not make exactly one game".to_owned());
    }
    check_left_waiting(pool).await?;
    check_ratings(pool).await
}

fn check_acknowledgements(trial: &Trial, sheet: &Scoresheet) -> Result<(), Finding> {
    let mut plies = HashSet::new();
    for (ply, attempt) in &sheet.attempts {
        let Some(text) = acknowledged(attempt) else { continue };
        if sheet.moves.get(*ply) != Some(&text) || !plies.insert(ply) {
            return Err(format!("{text} was acknowledged, but is not the one move of ply {ply}"));
        }
    }
    trial.count("moves acknowledged in private", plies.len());
    Ok(())
}

async fn check_stored(pool: &PgPool, sheet: &Scoresheet) -> Result<(), Finding> {
    let moves = sqlx::query_as("SELECT text, fen FROM moves WHERE game_number = $1 ORDER BY ply");
    let stored: Vec<(String, String)> = moves.bind(sheet.number).fetch_all(pool).await.unwrap();
    let replayed =
        sheet.moves.iter().cloned().zip(sheet.positions[1..].iter().map(ToString::to_string));
    if !replayed.eq(stored.iter().cloned()) {
        return Err(format!("{:?} was played, but {stored:?} is stored", sheet.moves));
    }

    let (ending, winner) = match (sheet.resigned, sheet.outcome()) {
        (Some(loser), _) => ("Resignation".to_owned(), Some(!loser)),
        (None, Some(Outcome::Won(winner, how))) => (format!("{how:?}"), Some(winner)),
        (None, Some(Outcome::Drawn(how))) => (format!("{how:?}"), None),
        (None, None) => return Err("it was not played to its end".to_owned()),
    };
    let side = winner.map(|winner: Color| winner.to_string().to_lowercase());
    let expected = (sheet.position().to_string(), Some(ending.to_lowercase()), side);
    let game =
        sqlx::query_as("SELECT fen, replace(ending, '_', ''), winner FROM games WHERE number = $1");
    let stored: (String, Option<String>, Option<String>) =
        game.bind(sheet.number).fetch_one(pool).await.unwrap();
    if stored == expected {
        Ok(())
    } else {
        Err(format!("it ended as {expected:?}, but {stored:?} is stored"))
    }
}

/// Works every rating out again from the results.
async fn check_ratings(pool: &PgPool) -> Result<(), Finding> {
    let games = sqlx::query_as(
        "SELECT coalesce(club_id, 0), variant, white_id, black_id, winner FROM games WHERE rated AND ply >= 2 AND ended_at IS NOT NULL ORDER BY rating_order",
    );
    let games: Vec<(i64, String, i64, i64, Option<String>)> = games.fetch_all(pool).await.unwrap();
    let mut expected: BTreeMap<_, Glicko2Rating> = BTreeMap::new();
    for (club, variant, white, black, winner) in games {
        let keys = [white, black].map(|player| (club, variant.clone(), player));
        let [white, black] =
            keys.each_ref().map(|key| expected.get(key).copied().unwrap_or_default());
        let outcome = match winner.as_deref() {
            Some("white") => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let after = glicko2(&white, &black, &outcome, &Glicko2Config::new());
        expected.extend(keys.into_iter().zip(<[_; 2]>::from(after)));
    }
    let stored =
        sqlx::query_as("SELECT coalesce(club_id, 0), variant, player_id, rating FROM ratings");
    let stored: Vec<(i64, String, i64, f64)> = stored.fetch_all(pool).await.unwrap();
    let fits = |(club, variant, player, rating): &(i64, String, i64, f64)| {
        expected
            .get(&(*club, variant.clone(), *player))
            .is_some_and(|expected| (expected.rating - rating).abs() < 1e-6)
    };
    if !stored.is_empty() && stored.len() == expected.len() && stored.iter().all(fits) {
        Ok(())
    } else {
        Err("the ratings do not match the results".to_owned())
    }
}
