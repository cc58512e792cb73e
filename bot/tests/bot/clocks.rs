use std::time::Duration;

use loopback_discord::permissions;
use serde_json::json;

use crate::support::{Club, DAY, Database, Game, Host, assert_says, eventually, labels};

const HOUR: Duration = Duration::from_secs(3600);

async fn hours_left(club: &Club<impl Host>, game: Game) -> i32 {
    club.database.hours_left(game.number).await
}

#[tokio::test]
async fn a_reminder_comes_then_the_opponent_may_claim_or_give_time() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    assert_eq!(hours_left(&club, game).await, 72);
    assert_says(&club.last_post(game.place).await, "due <t:");
    assert_says(&club.ask(club.bob, game.place, "clock claim", json!({})).await, "not out of time");

    club.pass(60 * HOUR).await;
    let reminder = club.last_post(game.place).await;
    assert_says(&reminder, "Your time runs out");
    assert_eq!(reminder.notified, [club.alice]);

    club.pass(12 * HOUR).await;
    let time_up = club.last_post(game.place).await;
    assert_eq!(labels(&time_up), ["Move", "Claim the win", "Give more time"]);
    assert_says(&club.press(club.alice, &time_up, "Claim the win").await, "your own clock");
    club.press(club.bob, &time_up, "Give more time").await;
    assert_eq!(hours_left(&club, game).await, 72);
    assert_says(&club.press(club.bob, &time_up, "Claim the win").await, "not out of time");

    club.pass(3 * DAY).await;
    club.press(club.bob, &time_up, "Claim the win").await;
    let result = club.last_post(game.place).await;
    assert_says(&result, "**0–1**");
    assert_says(&result, "on time");
    club.close().await;
}

#[tokio::test]
async fn a_late_move_counts_until_a_week_has_passed() {
    let club = Club::in_process().await;
    let game = club.game(json!({"days": 1})).await;
    club.pass(7 * DAY).await;
    club.play(club.alice, game, "e2-e4").await;
    assert_eq!(hours_left(&club, game).await, 24);
    club.pass(8 * DAY).await;
    let result = club.last_post(game.place).await;
    assert_says(&result, "**1–0**");
    assert!(result.notified.contains(&club.bob));
    club.close().await;
}

#[tokio::test]
async fn a_move_and_a_claim_that_race_have_one_winner() {
    let club = Club::open().await;
    let mut games = Vec::new();
    for _ in 0..2 {
        games.push(club.game(json!({"days": 1})).await);
    }
    club.pass(DAY).await;
    for game in games {
        let late = club.discord.slash(club.alice, game.place, "move", json!({"move": "e2-e4"}));
        let claim = club.discord.slash(club.bob, game.place, "clock claim", json!({}));
        let is_claim_first = game.number % 2 == 0;
        club.race("games", if is_claim_first { [claim, late] } else { [late, claim] }).await;
        let claimed = club
            .database
            .count(&format!("games WHERE number = {} AND ending = 'timeout'", game.number))
            .await;
        let moved = club.database.moves(game.number).await.len();
        assert_eq!((claimed, moved), if is_claim_first { (1, 0) } else { (0, 1) });
    }
    club.close().await;
}

#[tokio::test]
async fn time_that_the_bot_was_down_or_cut_off_is_given_back() {
    let mut club = Club::open().await;
    let game = club.game(json!({})).await;
    club.pass(DAY).await;
    club.restart_after(20 * DAY).await;
    club.tick().await;
    assert_eq!(hours_left(&club, game).await, 48);

    club.discord.refuse_gateway(true);
    club.discord.drop_gateway();
    let unseen = "platforms WHERE seen_at < app_now() - interval '5 s'";
    eventually("the bot notices", async || club.database.count(unseen).await == 1).await;
    club.miss(20 * DAY).await;
    club.discord.refuse_gateway(false);
    club.tick().await;
    assert_eq!(hours_left(&club, game).await, 48);
    club.close().await;
}

#[tokio::test]
async fn a_vacation_stops_the_clocks_for_thirty_days_a_year() {
    let club = Club::in_process().await;
    // The allowance renews on 1 January, so the test starts just after one.
    club.pass(club.database.time_until_new_year().await + 2 * DAY).await;
    let waiting = club.game(json!({})).await;
    let later = club.game(json!({"side": "black"})).await;
    let vacation = async |days| {
        club.ask(club.alice, club.channel, "clock vacation", json!({"days": days})).await
    };
    for _ in 0..2 {
        assert_says(&vacation(20).await, "10 of 30 days left");
    }
    assert_says(&club.play(club.bob, later, "e2-e4").await, "is on vacation");

    let posts = club.posts(waiting.place).len();
    club.pass(10 * DAY).await;
    assert_eq!(club.posts(waiting.place).len(), posts);
    assert_says(&vacation(21).await, "only 20 vacation days");
    assert_says(&vacation(0).await, "not on vacation");
    assert_eq!((hours_left(&club, waiting).await, hours_left(&club, later).await), (72, 72));
    club.close().await;
}

#[tokio::test]
async fn a_vacation_is_charged_for_its_time_across_renewals_and_to_each_year() {
    let club = Club::in_process().await;
    let vacation =
        async |options| club.ask(club.alice, club.channel, "clock vacation", options).await;
    club.tick().await;
    club.pass(club.database.time_until_new_year().await + DAY).await;
    for _ in 0..3 {
        vacation(json!({"days": 1})).await;
        club.pass(Duration::from_secs(280)).await;
    }
    assert_says(&vacation(json!({"days": 0})).await, "29 of 30 days left");

    club.pass(club.database.time_until_new_year().await - DAY).await;
    vacation(json!({"days": 21})).await;
    club.pass(25 * DAY).await;
    assert_says(&vacation(json!({"days": 11})).await, "only 10 vacation days");
    club.close().await;
}

#[tokio::test]
async fn vacations_that_an_earlier_release_stored_keep_their_end_and_their_cost() {
    let database = Database::create().await;
    sqlx::migrate!("../migrations").run_to(11, &database.pool).await.unwrap();
    database.advance_clock(Duration::ZERO, &[]).await;
    database.advance_clock(database.time_until_new_year().await + 100 * DAY, &[]).await;
    database
        .execute(
            "INSERT INTO players (name, vacation)
             SELECT name, jsonb_build_object('year', extract(year FROM app_now())::int - years_ago, 'days_used', days,
                                             'until', app_now() + ends_in::interval)
             FROM (VALUES ('away', 0, 12, '120 hours'), ('back', 0, 7, '-9 days'), ('early', 0, 4, NULL),
                          ('last year', 1, 30, NULL)) stored (name, years_ago, days, ends_in)",
        )
        .await;
    let club = Club::open_on(database, &[]).await;
    for (name, state, left) in [
        ("away", "are on", 18),
        ("back", "not on", 23),
        ("early", "not on", 26),
        ("last year", "not on", 30),
    ] {
        let user = club.discord.user(name);
        let account = format!(
            "INSERT INTO accounts SELECT 'discord', '{user}', id FROM players WHERE name = '{name}'"
        );
        club.database.execute(&account).await;
        let answer = club.ask(user, club.channel, "clock vacation", json!({})).await;
        assert_says(&answer, &format!("{state} vacation"));
        assert_says(&answer, &format!("{left} of 30 days left"));
    }
    club.close().await;
}

#[tokio::test]
async fn a_game_with_no_clock_is_closed_after_a_warning_and_kept() {
    let club = Club::in_process().await;
    let game = club.game(json!({"days": 0})).await;
    club.pass(6 * DAY).await;
    assert_says(&club.last_post(game.place).await, "it is your move");
    assert_says(&club.ask(club.bob, game.place, "clock claim", json!({})).await, "no clock");
    club.pass(77 * DAY).await;
    assert_says(&club.last_post(game.place).await, "will be closed");
    club.pass(7 * DAY).await;
    assert_says(&club.last_post(game.place).await, "closed after 90 days");
    assert_says(&club.ask(club.alice, club.channel, "games", json!({})).await, "Game 1");
    club.close().await;
}

#[tokio::test]
async fn nobody_runs_out_of_time_while_their_board_cannot_be_posted() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.set_bot_permissions(club.channel, permissions::ALL & !permissions::ATTACH_FILES);
    club.try_move(club.alice, game, "e2-e4").await;
    club.pass(20 * DAY).await;
    club.pass(DAY).await;
    assert_says(
        &club.ask(club.alice, club.channel, "clock claim", json!({})).await,
        "not out of time",
    );

    club.discord.set_bot_permissions(club.channel, permissions::ALL);
    club.ask(club.carol, club.channel, "help", json!({})).await;
    assert_eq!(club.last_post(club.channel).await.notified, [club.bob]);
    assert_eq!(hours_left(&club, game).await, 72);
    club.close().await;
}
