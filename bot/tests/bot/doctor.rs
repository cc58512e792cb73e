use std::time::Duration;

use loopback_discord::{Discord, Fault, Route, permissions};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{
    Bot, Club, Database, Ran, Settings, assert_has, chaughts, eventually, run, subcommand,
};

pub async fn doctor(settings: &Settings, more: &[(&'static str, &str)]) -> Ran {
    let more = more.iter().map(|(name, value)| (*name, value.to_string()));
    let ran = subcommand(&settings.iter().cloned().chain(more).collect(), &["doctor"]).await;
    for line in ran.out.lines() {
        assert!(["ok    ", "note  ", "FAIL  "].iter().any(|mark| line.starts_with(mark)), "{line}");
    }
    ran
}

#[tokio::test]
async fn a_first_check_passes_and_changes_nothing() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    let settings = Club::settings(&discord, &database);
    let home = TempDir::new().unwrap();
    let report = doctor(&settings, &[]).await.succeeded();
    for line in [
        "ok    settings",
        "ok    durability",
        "ok    migrations: the first start will create the tables",
        "ok    Discord token",
        "ok    Discord application: loopback-bot",
        "ok    Discord gateway: it answers, and 1000 logins",
    ] {
        assert_has(&report, line);
    }
    assert!(!report.contains(&discord.token()));
    assert_eq!(database.count("pg_tables WHERE schemaname = 'public'").await, 0);

    let data = home.path().to_str().unwrap();
    let private = [("DATABASE_URL", ""), ("CHAUGHTS_DATA", data)];
    assert_has(&doctor(&settings, &private).await.succeeded(), "will create a private Postgres");
    let misnamed = [private[0], private[1], ("CHAUGHTS_POSTGRES_BIN", data)];
    assert_has(
        &doctor(&settings, &misnamed).await.failed(),
        "FAIL  database: CHAUGHTS_POSTGRES_BIN",
    );
    assert_eq!(std::fs::read_dir(data).unwrap().count(), 0);

    run(chaughts().arg("play").env("CHAUGHTS_DATA", data), "").succeeded();
    let report = doctor(&settings, &private).await.succeeded();
    assert_has(&report, "ok    migrations: all have run");
    assert_has(&report, "note  Discord service: no bot is connected");
    assert!(!home.path().join("postgres/cluster/postmaster.pid").exists());
    assert_eq!((discord.logins(), discord.commands(), discord.violations()), (0, vec![], vec![]));
    database.remove().await;
}

#[tokio::test]
async fn every_mistake_is_named_at_once_and_no_secret_is() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    let settings = Club::settings(&discord, &database);
    let file = tempfile::NamedTempFile::new().unwrap();
    let absent =
        database.url.replace("/test_", "/absent_").replace("postgres@", "postgres:hunter2@");
    let mistakes = [
        ("CHAUGHTS_LOG", "loud"),
        ("CHAUGHTS_LOG_FORMAT", "xml"),
        ("DISCORD_SHARDS", "8/8"),
        ("MATRIX_PASSWORD", "hunter2"),
        ("DATABASE_URL", &absent),
        ("DISCORD_TOKEN", "hunter2"),
    ];
    let report = doctor(&settings, &mistakes).await.failed();
    for line in [
        "FAIL  settings: CHAUGHTS_LOG must",
        "FAIL  settings: CHAUGHTS_LOG_FORMAT must",
        "FAIL  settings: DISCORD_SHARDS must",
        "FAIL  settings: Matrix needs all three",
        "FAIL  database: cannot use the database in DATABASE_URL",
        "FAIL  Discord token: Discord refused DISCORD_TOKEN",
        "6 to mend",
    ] {
        assert_has(&report, line);
    }
    assert!(!report.contains("hunter2"), "{report}");

    let mistakes = [
        ("DISCORD_TOKEN", ""),
        ("DATABASE_URL", ""),
        ("CHAUGHTS_DATA", file.path().to_str().unwrap()),
    ];
    let report = doctor(&settings, &mistakes).await.failed();
    assert_has(&report, "FAIL  settings: no platform is configured");
    assert_has(&report, "FAIL  data folder: cannot write");
    database.remove().await;
}

#[tokio::test]
async fn what_does_not_answer_is_given_up_on() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    let settings = Club::settings(&discord, &database);
    let data = TempDir::new().unwrap();
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    discord.fail(Route::Application, Fault::Hang, 1);
    let (url, homeserver) = (format!("postgres://bot@{address}/bot"), format!("http://{address}"));
    let more = [
        ("DATABASE_URL", url.as_str()),
        ("MATRIX_HOMESERVER", &homeserver),
        ("MATRIX_USER", "bot"),
        ("MATRIX_PASSWORD", "hunter2"),
        ("CHAUGHTS_DATA", data.path().to_str().unwrap()),
    ];
    let report = doctor(&settings, &more).await.failed();
    for line in ["it does not answer", "cannot reach Discord", "FAIL  Matrix homeserver"] {
        assert_has(&report, line);
    }

    discord.refuse_gateway(true);
    discord.set_interactions_endpoint();
    let report = doctor(&settings, &[]).await.failed();
    assert_has(&report, "FAIL  Discord gateway: cannot open ws://");
    assert_has(&report, "Clear Interactions Endpoint URL");
    database.remove().await;
}

#[tokio::test]
async fn migrations_and_the_servers_settings_are_judged() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    let settings = Club::settings(&discord, &database);
    sqlx::migrate!("../migrations").run_to(2, &database.pool).await.unwrap();
    assert_has(&doctor(&settings, &[]).await.succeeded(), "to run at the next start");
    assert_eq!(database.count("_sqlx_migrations").await, 2);

    let options = [("PGOPTIONS", "-c synchronous_commit=off -c default_transaction_read_only=on")];
    database.execute("UPDATE _sqlx_migrations SET checksum = '' WHERE version = 2").await;
    let report = doctor(&settings, &options).await.failed();
    for said in ["Turn synchronous_commit on", "It is read-only", "number 2 differs"] {
        assert_has(&report, said);
    }
    database.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2").await;
    assert_has(&doctor(&settings, &[]).await.failed(), "FAIL  migrations: a newer release");
    database.remove().await;
}

#[tokio::test]
async fn stuck_work_and_unserved_shards_are_found() {
    let mut club = Club::open().await;
    let settings = Club::settings(&club.discord, &club.database);
    let game = club.game(json!({})).await;
    let report = doctor(&settings, &[]).await.succeeded();
    assert!(!report.contains("note"), "{report}");
    assert_has(&report, "ok    Discord service: a bot is connected");

    let closed = club.discord.channel(club.guild);
    club.discord.fail(Route::PostIn(closed), Fault::Status(503), 1);
    club.ask(club.carol, closed, "challenge", json!({})).await;
    club.discord.set_bot_permissions(closed, permissions::VIEW_CHANNEL);
    eventually("it closes", async || club.database.count("places WHERE closed").await == 1).await;
    club.discord.fail(Route::PostIn(game.place), Fault::Status(503), usize::MAX);
    club.try_move(club.alice, game, "e2-e4").await;
    // A job that stays leased is never finished.
    club.database
        .execute(
            "INSERT INTO engine_jobs (game_number, revision, player_id, place_id, busy_until)
             SELECT number, 0, white_id, white_place_id, 'infinity' FROM games",
        )
        .await;
    club.database.advance_clock(Duration::from_mins(11), &["discord"]).await;
    let seen = "shards WHERE seen_at > app_now() - interval '10 s'";
    eventually("it is seen", async || club.database.count(seen).await == 1).await;
    let report = doctor(&settings, &[]).await.failed();
    assert_has(&report, "FAIL  Discord posts: 1 waiting for over 10 minutes");
    assert_has(&report, "FAIL  Discord engine jobs: 1 waiting");
    assert_has(&report, &format!("note  Discord places: the bot may not post in {closed}"));

    club.bot.kill();
    club.miss(Duration::from_mins(5)).await;
    assert_has(&doctor(&settings, &[]).await.succeeded(), "10 minutes. Start the bot");
    club.discord.clear_faults();
    club.bot = Bot::serve(&[settings.clone(), vec![("DISCORD_SHARDS", "1/3".to_owned())]].concat());
    eventually("it is seen", async || club.database.count(seen).await == 1).await;
    assert_has(&doctor(&settings, &[]).await.failed(), "nobody serves shard 0, 2 of 3");
    club.close().await;
}

#[tokio::test]
async fn the_doctor_knows_neon_and_fits_beside_a_bot_in_fifteen_connections() {
    let data = TempDir::new().unwrap();
    let club = Club::open_on(Database::create_in(data.path()).await, &[]).await;
    let settings = Club::settings(&club.discord, &club.database);
    let run = async |sql| club.database.execute(sql).await;
    // Our own Postgres cannot be made to turn it off.
    run("CREATE VIEW pg_settings AS SELECT 'fsync' AS name, 'off' AS setting").await;
    run("ALTER ROLE postgres SET search_path = public, pg_catalog").await;
    assert_has(&doctor(&settings, &[]).await.failed(), "Turn fsync on");
    run("ALTER ROLE postgres SET neon.timeline_id = 'abc'").await;
    assert_has(&doctor(&settings, &[]).await.succeeded(), "ok    durability");

    let barrier = club.database.barrier("accounts").await;
    for index in 0..20 {
        let user = club.discord.user(&format!("player{index}"));
        club.discord.slash(user, club.discord.channel(club.guild), "games", json!({})).send();
    }
    club.database.wait_for_blocked(9).await;
    assert!(
        club.database.count("pg_stat_activity WHERE application_name = 'chaughts'").await <= 10
    );
    barrier.rollback().await.unwrap();

    run("CREATE ROLE hobbyist LOGIN CONNECTION LIMIT 0").await;
    let url = club.database.url.replacen("postgres@", "hobbyist@", 1);
    assert_has(
        &doctor(&settings, &[("DATABASE_URL", &url)]).await.failed(),
        "Pool Size on Supabase",
    );
    club.close().await;
}
