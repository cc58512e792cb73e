//! What migrations mend in the records of an earlier release.

use chaughts_club::message::{Editing, Kind, Message};
use chaughts_rules::{Position, Variant};
use sqlx::types::Json;

use super::{load, notes, root, whole};
use crate::web::site::Site;

#[tokio::test]
async fn an_upgrade_clears_forgotten_time_zones_and_unpaired_leavers_and_keeps_puzzle_steps() {
    let database = load(&root().join("0011")).await;
    let before = r#"
        CREATE VIEW gone AS SELECT min(id) AS id FROM players WHERE name = 'Anonymous';
        UPDATE tournaments SET creator_id = (TABLE gone) WHERE season IS NOT NULL;
        UPDATE seasons SET time_zone = 'Pacific/Fiji';
        INSERT INTO events (platform, external_id, player_id, reply)
        SELECT 'discord', 'last', id, '{"message": {"time_zone": "Pacific/Fiji"}}' FROM gone;

        UPDATE entrants SET seed = seed + 1
        WHERE seed > 0 AND tournament_number IN (SELECT number FROM tournaments WHERE state = 'running');
        UPDATE fixtures SET first_seed = first_seed + (first_seed > 0)::int, second_seed = second_seed + (second_seed > 0)::int
        WHERE tournament_number IN (SELECT number FROM tournaments WHERE state = 'running');
        INSERT INTO entrants (tournament_number, player_id, place_id, seed, withdrawn)
        SELECT number, id, place_id, 1, true FROM tournaments, gone WHERE state = 'running';

        UPDATE players SET desk = jsonb_build_object(
            'is_set_aside', false, 'board', format('{"exercise": [{"puzzle": %s}, 1]}', puzzle)::jsonb)
        FROM puzzle_tries WHERE player_id = id AND name = 'dave'"#;
    let pairings = "SELECT string_agg(concat_ws(' ', f.tournament_number, round, e.player_id, e.seed), ',' ORDER BY e.id, round)
                    FROM fixtures f JOIN entrants e
                    ON e.tournament_number = f.tournament_number AND seed IN (first_seed, second_seed)";
    let pairings = async || -> String {
        sqlx::query_scalar(pairings).fetch_one(&database.pool).await.unwrap()
    };
    let expected = pairings().await;
    database.execute(before).await;
    assert_ne!(pairings().await, expected);
    sqlx::migrate!("../migrations").run(&database.pool).await.unwrap();

    assert_eq!(pairings().await, expected);
    for table in ["seasons", "events"] {
        assert_eq!(database.count(&format!("{table} t WHERE t::text ~ 'Fiji'")).await, 0);
    }
    assert_eq!(database.count("puzzle_tries WHERE step = 1").await, 1);
    let mismatched = "tournaments WHERE counts_early_leavers = (state IN ('open', 'running'))";
    assert_eq!(database.count(mismatched).await, 0);
    database.remove().await;
}

#[tokio::test]
async fn stored_analysis_boards_become_trees_with_every_line() {
    let folder = root().join("0011");
    let database = load(&folder).await;
    let start = Position::start(Variant::Chaughts);
    let before = format!(
        r#"CREATE TABLE found AS SELECT number, white_id AS player, (SELECT fen FROM moves WHERE game_number = number AND ply = 2)
               FROM games JOIN players ON players.id = white_id
               WHERE name = 'alice' AND start_fen = '{start}' AND ply >= 2 AND club_id = (SELECT min(id) FROM clubs)
               ORDER BY number LIMIT 1;
           DELETE FROM analyses;
           INSERT INTO analyses (player_id, variant, start_fen, moves, bottom, game_number, game_revision, home)
           SELECT player, 'chaughts', start, line::text[], 'white', game, 0, home::jsonb FROM found, LATERAL (VALUES
               ('{start}', '{{}}', NULL, NULL), ('{start}', '{{g2-g3}}', NULL, NULL), ('{start}', '{{g2-g3,g7-g6}}', NULL, NULL),
               ('{start}', '{{g2-g3,e7-e6,c2-c3}}', NULL, NULL), ('{start}', '{{Nb1-c3}}', NULL, NULL),
               ('{start}', '{{Nb1-a3}}', number, NULL),
               (fen, '{{Rh1-h2}}', NULL, format('{{"replay": [{{"game": %s}}, 2, false]}}', number))
           ) board (start, line, game, home)"#
    );
    database.execute(&before).await;
    sqlx::migrate!("../migrations").run(&database.pool).await.unwrap();
    let game: i64 =
        sqlx::query_scalar("SELECT number FROM found").fetch_one(&database.pool).await.unwrap();
    let played = database.moves(game).await.len();

    let site = Site::new();
    let mut club = whole::resume(database, &notes(&folder)).await;
    club.bot.kill();
    club.start_bot_with(&site.settings).await;
    let tab = site.tab(&club, club.alice, club.channel).await;
    let moves = async |path: &str| -> Vec<String> {
        let frames = tab.open(path).await.setup()["frames"].as_array().unwrap().clone();
        frames[1..].iter().map(|frame| frame["move"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(moves("/analysis").await, ["g2-g3", "g7-g6", "e7-e6", "c2-c3", "Nb1-c3"]);
    assert_eq!(moves(&format!("/game/{game}/analysis")).await[played..], ["Rh1-h2", "Nb1-a3"]);
    assert_eq!(club.database.count("analysis_trees").await, 2);
    club.database.execute("DELETE FROM outbox").await;
    club.close().await;
}

#[tokio::test]
async fn a_queued_answer_keeps_its_asker_its_kind_and_its_topic() {
    let database = load(&root().join("0011")).await;
    let before = r#"
        DELETE FROM outbox;
        INSERT INTO outbox (place_id, message) SELECT min(id), '{
            "text": [{"name": 2}, {"sign_in": [3, 1, "/"]}], "choices": [], "answers": [7, "$command"], "topic": "cup",
            "is_step": true, "is_editable": true, "unannounced": "", "has_onlookers": true}' FROM places"#;
    database.execute(before).await;
    sqlx::migrate!("../migrations").run(&database.pool).await.unwrap();
    let columns = "outbox WHERE answered_player = 7 AND waiting_topic = 'cup' AND NOT is_edit AND NOT announces_turn
                   AND players @> '{2, 3, 7}' AND cardinality(players) = 3";
    assert_eq!(database.count(columns).await, 1);
    let stored = sqlx::query_scalar("SELECT message FROM outbox").fetch_one(&database.pool).await;
    let Json::<Message>(Message { kind, envelope, .. }) = stored.unwrap();
    assert_eq!((kind, envelope.editing), (Kind::Picker, Editing::Allowed));
    assert_eq!(envelope.answers.unwrap().command, "$command");
    assert_eq!(envelope.topic.unwrap(), "cup");
    assert!(envelope.quiet_thread.unwrap().has_onlookers);
    database.remove().await;
}
