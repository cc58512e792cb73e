//! What migrations mend in the records of an earlier release.

use super::{load, root};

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
