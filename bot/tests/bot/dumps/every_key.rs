//! Each foreign key to `players`, as the catalogue lists them, under download, forget and linking.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{folders, load, notes, whole};
use crate::support::{Club, assert_says};

/// For each key: its part of the download, and whether it outlasts `/forget` without a name.
const KEYS: [(&str, Option<&str>, bool); 28] = [
    ("accounts.player_id", Some("accounts"), false),
    ("analyses.player_id", Some("analyses"), false),
    ("analysis_trees.player_id", Some("analysis_trees"), false),
    ("bars.player_id", Some("barred_from_clubs"), false),
    // Who blocks a player is the blocker's secret.
    ("blocks.blocked_id", None, false),
    ("blocks.player_id", Some("blocked"), false),
    ("challenges.challenger_id", Some("challenges"), true),
    ("challenges.opponent_id", Some("challenges"), true),
    ("daily_channels.moderator_id", Some("daily_puzzles_turned_on"), false),
    ("daily_solvers.player_id", Some("daily_puzzles_solved"), false),
    ("engine_jobs.player_id", Some("waiting_for_the_computer"), false),
    ("entrants.player_id", Some("tournaments"), true),
    ("games.black_id", Some("games"), true),
    ("games.white_id", Some("games"), true),
    ("imports.player_id", Some("imports"), false),
    ("invitations.player_id", Some("invitations"), false),
    ("lessons_done.player_id", Some("lessons_done"), false),
    ("link_codes.player_id", Some("link_codes"), false),
    ("notes.player_id", Some("notes"), false),
    ("puzzle_training.player_id", Some("puzzle_training"), false),
    ("puzzle_tries.player_id", Some("puzzles"), false),
    ("ratings.player_id", Some("ratings"), true),
    ("searches.player_id", Some("searches"), false),
    ("seasons.founder_id", Some("seasons"), false),
    ("sign_ins.player_id", Some("web_sign_ins"), false),
    ("solvers.player_id", Some("puzzle_rating"), false),
    ("tournaments.creator_id", Some("tournaments_created"), true),
    ("votes.player_id", Some("votes"), false),
];

/// Gives alice the kinds of row that the story leaves her without, and keeps them from being used up.
const MORE_ROWS: &str = "
    INSERT INTO bars (club_id, player_id) SELECT max(id), ALICE FROM clubs;
    INSERT INTO blocks (player_id, blocked_id) SELECT ALICE, id FROM players WHERE name = 'dave'
        UNION SELECT id, ALICE FROM players WHERE name = 'dave';
    UPDATE players SET settings = settings || '{\"language\": \"en\"}' WHERE id = ALICE;
    UPDATE sign_ins SET expires_at = 'infinity';
    UPDATE searches SET expires_at = '3000-01-01';
    UPDATE invitations SET expires_at = '3000-01-01';
    UPDATE link_codes SET player_id = ALICE;
    UPDATE daily_channels SET moderator_id = ALICE;
    UPDATE tournaments SET creator_id = ALICE;
    UPDATE seasons SET founder_id = ALICE;
    UPDATE challenges SET opponent_id = ALICE WHERE number = (SELECT min(number) FROM challenges WHERE challenger_id <> ALICE);
    UPDATE engine_jobs SET player_id = ALICE, busy_until = 'infinity';
    UPDATE places SET busy_until = 'infinity'";

/// The newest dump, in which alice has rows under every key. Returns her id too.
async fn club() -> (Club, i64) {
    let folder = folders().pop().unwrap();
    let database = load(&folder).await;
    let alice = sqlx::query_scalar("SELECT id FROM players WHERE name = 'alice'");
    let alice: i64 = alice.fetch_one(&database.pool).await.unwrap();
    sqlx::migrate!("../migrations").run(&database.pool).await.unwrap();
    database.execute(&MORE_ROWS.replace("ALICE", &alice.to_string())).await;
    let club = whole::resume(database, &notes(&folder)).await;
    let rows = rows_of(&club, alice).await;
    assert!(rows.keys().eq(KEYS.iter().map(|(key, ..)| key)), "list each new key: {rows:?}");
    assert!(rows.values().all(|&count| count > 0), "{rows:?}");
    (club, alice)
}

async fn rows_of(club: &Club, player: i64) -> BTreeMap<String, i64> {
    let keys = sqlx::query_as(
        "SELECT conrelid::regclass::text, attname::text FROM pg_constraint
         JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey) WHERE confrelid = 'players'::regclass",
    );
    let keys: Vec<(String, String)> = keys.fetch_all(&club.database.pool).await.unwrap();
    let mut rows = BTreeMap::new();
    for (table, column) in keys {
        let count = club.database.count(&format!("{table} WHERE {column} = {player}")).await;
        rows.insert(format!("{table}.{column}"), count);
    }
    rows
}

#[tokio::test]
async fn a_download_holds_the_rows_of_every_key() {
    let (club, alice) = club().await;
    let file =
        club.ask(club.alice, club.channel, "privacy download", json!({})).await.files.remove(0);
    let data: Value = serde_json::from_slice(&file.bytes).unwrap();
    let rows = rows_of(&club, alice).await;
    for part in KEYS.iter().filter_map(|(_, part, _)| *part) {
        let keys = KEYS.iter().filter(|(_, own, _)| *own == Some(part));
        let expected: i64 = keys.map(|(key, ..)| rows[*key]).sum();
        assert_eq!(data[part].as_array().unwrap().len() as i64, expected, "{part}");
    }
    close(club).await;
}

#[tokio::test]
async fn forgetting_deletes_the_rows_of_every_key_or_leaves_them_nameless() {
    let (club, alice) = club().await;
    let question = club.ask(club.alice, club.channel, "forget", json!({})).await;
    assert_says(&club.press(club.alice, &question, "Forget me").await, "is deleted");
    let rows = rows_of(&club, alice).await;
    for (key, _, is_kept) in KEYS {
        assert_eq!(rows[key] > 0, is_kept, "{key}");
    }
    assert_eq!(
        club.database.count(&format!("players WHERE id = {alice} AND name = 'Anonymous'")).await,
        1
    );
    close(club).await;
}

#[tokio::test]
async fn linking_moves_the_rows_of_every_key_and_the_names_in_waiting_posts() {
    let (club, alice) = club().await;
    let mut expected = rows_of(&club, alice).await;
    // Of two players, the older is kept.
    let older = "
        INSERT INTO players (id, name) OVERRIDING SYSTEM VALUE VALUES (0, 'alice');
        INSERT INTO accounts (platform, external_id, player_id) VALUES ('terminal', 'older', 0);
        INSERT INTO link_codes (code, platform, player_id, expires_at) VALUES ('AB', 'terminal', 0, app_now() + '1 day')";
    club.database.execute(older).await;
    let posts_naming = async |player: i64| {
        let names = format!(r#"message::text ~ '("name": |"ping": |"answers": \[){player}\M'"#);
        club.database.count(&format!("outbox WHERE state = 'pending' AND {names}")).await
    };
    let waiting = posts_naming(alice).await;

    assert_says(
        &club.ask(club.alice, club.channel, "link", json!({"code": "AB"})).await,
        "are linked",
    );
    expected.entry("accounts.player_id".into()).and_modify(|count| *count += 1);
    // A code was for the account as it stood, and is void.
    expected.insert("link_codes.player_id".into(), 0);
    assert_eq!(rows_of(&club, 0).await, expected);
    assert_eq!(
        club.database.count("players WHERE id = 0 AND settings ->> 'language' = 'en'").await,
        1
    );
    assert!(waiting > 0);
    assert_eq!((posts_naming(alice).await, posts_naming(0).await), (0, waiting));
    close(club).await;
}

async fn close(club: Club) {
    club.database.execute("DELETE FROM outbox").await;
    club.close().await;
}
