//! Nobody loses by a wrong clock, and nobody can stop their own.

use loopback_discord::{Fault, Route};
use serde_json::json;

use crate::dates::let_jobs_run;
use crate::doctor::doctor;
use crate::support::{Club, DAY, Game, Host, assert_has, assert_says, eventually};

const RECOVERED: &str = "clock has gone back";

pub async fn set_clock_off(club: &Club, days: i32) {
    club.database.set_clock_off(days).await.unwrap();
    let noticed = "platforms WHERE seen_at BETWEEN app_now() - interval '1 minute' AND app_now()";
    eventually("the bot follows", async || club.database.count(noticed).await == 1).await;
    club.tick().await;
}

#[tokio::test]
async fn a_clock_that_jumps_ahead_and_back_forfeits_nothing() {
    let club = Club::open().await;
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(club.game(json!({"mode": "rated"})).await);
    }
    let [idle, during, after] = games[..] else { unreachable!() };
    club.pass(DAY).await;
    set_clock_off(&club, 20).await;
    club.play(club.alice, during, "e2-e4").await;
    club.database.set_clock_off(0).await.unwrap();
    club.play(club.alice, after, "e2-e4").await;
    club.logged(RECOVERED).await;
    // That line is logged before the clocks are saved.
    set_clock_off(&club, 0).await;

    assert_eq!(club.database.count("games WHERE ended_at IS NOT NULL").await, 0);
    for (game, hours) in [(idle, 48), (during, 72), (after, 72)] {
        assert_eq!(club.database.hours_left(game.number).await, hours, "game {}", game.number);
    }
    assert_says(&club.play(club.bob, during, "a7-a6").await, "`a7-a6`");
    club.pass(9 * DAY).await;
    assert_says(&club.last_post(idle.place).await, "on time");
    club.close().await;
}

#[tokio::test]
async fn a_clock_that_falls_behind_for_a_while_forfeits_nothing() {
    let club = Club::open().await;
    let unseen = club.game(json!({})).await;
    let seen = club.game(json!({})).await;
    // The clocks' job is held, so that it never sees this jump.
    let barrier = club.database.barrier("platforms").await;
    club.database.wait_for_blocked(1).await;
    club.database.set_clock_off(-20).await.unwrap();
    club.try_move(club.alice, unseen, "e2-e4").await;
    club.database.set_clock_off(0).await.unwrap();
    barrier.commit().await.unwrap();
    club.tick().await;
    assert_eq!(club.database.hours_left(unseen.number).await, 72);

    set_clock_off(&club, -20).await;
    club.play(club.alice, seen, "e2-e4").await;
    set_clock_off(&club, 0).await;
    for game in [unseen, seen] {
        assert_eq!(club.database.hours_left(game.number).await, 72);
    }
    assert_eq!(club.database.count("games WHERE ended_at IS NOT NULL").await, 0);
    club.close().await;
}

async fn extend(club: &Club<impl Host>, game: Game, days: i64) {
    club.make_moderator(club.carol);
    let options = json!({"game": game.number, "days": days});
    club.ask(club.carol, club.channel, "clock extend", options).await;
}

#[tokio::test]
async fn a_correction_of_the_clock_leaves_extensions_and_given_time() {
    let club = Club::open().await;
    let extended = club.game(json!({})).await;
    let given = club.game(json!({"days": 1})).await;
    club.pass(DAY).await;
    extend(&club, extended, 10).await;
    club.ask(club.bob, given.place, "clock extend", json!({})).await;
    let hours_left = async || {
        let_jobs_run(&club).await;
        [
            club.database.hours_left(extended.number).await,
            club.database.hours_left(given.number).await,
        ]
    };
    club.database.set_clock_off_by_seconds(-60).await.unwrap();
    club.logged(RECOVERED).await;
    assert_eq!(hours_left().await, [12 * 24, 24]);

    set_clock_off(&club, 400).await;
    extend(&club, extended, 2).await;
    set_clock_off(&club, 0).await;
    assert_eq!(hours_left().await, [14 * 24, 24]);
    club.close().await;
}

#[tokio::test]
async fn a_vacation_outlasts_a_wrong_clock_and_gains_nothing_by_it() {
    let club = Club::open().await;
    let before = club.game(json!({})).await;
    let during = club.game(json!({"side": "black"})).await;
    let vacation =
        async |user, options| club.ask(user, club.channel, "clock vacation", options).await;
    club.pass(DAY).await;
    vacation(club.alice, json!({"days": 10})).await;
    set_clock_off(&club, 400).await;
    vacation(club.bob, json!({"days": 5})).await;
    for wrong_by in [400, -20, 3] {
        set_clock_off(&club, wrong_by).await;
        set_clock_off(&club, 0).await;
        assert_eq!(club.database.hours_left(before.number).await, (2 + 10) * 24, "{wrong_by}");
        assert_eq!(club.database.hours_left(during.number).await, (2 + 5) * 24, "{wrong_by}");
    }
    club.pass(6 * DAY).await;
    assert_says(&vacation(club.alice, json!({})).await, "You are on vacation");
    assert_says(&vacation(club.bob, json!({})).await, "not on vacation");
    club.close().await;
}

#[tokio::test]
async fn a_board_that_arrives_late_takes_no_extension_away() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.fail(Route::Post, Fault::Status(503), usize::MAX);
    club.try_move(club.alice, game, "e2-e4").await;
    extend(&club, game, 10).await;
    club.database.advance_clock(DAY, &["discord"]).await;
    club.discord.clear_faults();
    club.delivered().await;
    assert_eq!(club.database.hours_left(game.number).await, 12 * 24);
    club.close().await;
}

#[tokio::test]
async fn the_doctor_names_a_clock_that_went_back_and_a_restart_mends_it() {
    let mut club = Club::open().await;
    let game = club.game(json!({"days": 1})).await;
    let settings = Club::settings(&club.discord, &club.database);
    set_clock_off(&club, 20).await;
    assert_has(&doctor(&settings, &[]).await.succeeded(), "note  clock");
    club.bot.kill();
    club.database.set_clock_off(0).await.unwrap();
    assert_has(&doctor(&settings, &[]).await.failed(), "FAIL  clock");

    club.start_bot().await;
    club.logged(RECOVERED).await;
    club.play(club.alice, game, "e2-e4").await;
    club.tick().await;
    assert_eq!(club.database.hours_left(game.number).await, 24);
    assert_has(&doctor(&settings, &[]).await.succeeded(), "ok    clock");
    club.close().await;
}

/// alice moves, and bob, whose seat is elsewhere, must get the board in the thread and lose on time.
async fn assert_comes_home(club: &Club, game: Game) {
    club.try_move(club.alice, game, "e2-e4").await;
    club.discord
        .wait_for(game.place, |post| post.notified == [club.bob] && !post.files.is_empty())
        .await;
    club.pass(3 * DAY).await;
    assert_says(&club.ask(club.alice, game.place, "clock claim", json!({})).await, "on time");
}

#[tokio::test]
async fn a_game_comes_home_from_any_place_that_its_player_shuts() {
    let club = Club::open().await;
    let direct = club.discord.dm_channel(club.bob);
    let own = club.discord.channel(club.guild);
    let shutters: [(u64, &dyn Fn()); 2] = [
        (direct, &|| club.discord.close_dms(club.bob)),
        (own, &|| club.discord.set_bot_permissions(own, 0)),
    ];
    for (place, shut) in shutters {
        let game = club.game(json!({})).await;
        club.ask(club.bob, place, "game here", json!({"game": game.number})).await;
        club.delivered().await;
        shut();
        assert_comes_home(&club, game).await;
    }
    club.close().await;
}

#[tokio::test]
async fn a_game_comes_home_from_a_chosen_place_that_keeps_failing() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let own = club.discord.channel(club.guild);
    club.ask(club.bob, own, "game here", json!({})).await;
    club.delivered().await;
    club.discord.fail(Route::PostIn(own), Fault::Status(503), usize::MAX);
    club.database
        .execute(&format!("UPDATE places SET failures = 8 WHERE external_id = '{own}'"))
        .await;
    assert_comes_home(&club, game).await;
    club.close().await;
}

#[tokio::test]
async fn a_claim_works_where_an_earlier_release_left_a_seat_in_closed_direct_messages() {
    let club = Club::in_process().await;
    let game = club.game(json!({})).await;
    club.ask(club.alice, club.chat.dm_channel(club.alice), "game here", json!({})).await;
    club.pass(3 * DAY).await;
    club.database.execute("UPDATE places SET closed = true WHERE kind = 'direct'").await;
    assert_says(&club.ask(club.bob, game.place, "clock claim", json!({})).await, "on time");
    club.close().await;
}

#[tokio::test]
async fn a_board_that_a_player_asks_for_gives_no_time_however_late_it_is() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.pass(DAY).await;
    club.discord.fail(Route::Post, Fault::Status(503), usize::MAX);
    club.ask(club.alice, game.place, "game here", json!({})).await;
    club.database.advance_clock(DAY, &["discord"]).await;
    club.discord.clear_faults();
    club.delivered().await;
    assert_eq!(club.database.hours_left(game.number).await, 24);
    club.close().await;
}

#[tokio::test]
async fn a_move_that_was_held_up_is_not_played_blind_when_the_clock_is_behind() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.ask(club.alice, club.channel, "practice", json!({"side": "white"})).await;
    let practice = club.numbered(2).await;
    let typing = |game: Game, text| {
        club.discord.slash(club.alice, game.place, "move", json!({"move": text}))
    };
    let held_up = typing(game, "h3-h4");
    club.move_both(game).await;
    club.database.set_clock_off_by_seconds(-90).await.unwrap();
    club.logged(RECOVERED).await;
    club.tick().await;
    assert_says(&held_up.answer().await, "before the position changed");

    let first = typing(practice, "a2-a3");
    tokio::time::sleep(std::time::Duration::from_millis(5)).await;
    let second = typing(practice, "h3-h4");
    first.answer().await;
    eventually("the computer replies", async || club.database.moves(2).await.len() == 2).await;
    assert_says(&second.answer().await, "before the position changed");
    club.close().await;
}

#[tokio::test]
async fn a_challenge_made_just_as_the_clock_goes_back_keeps_its_week() {
    let club = Club::open().await;
    set_clock_off(&club, 20).await;
    let mut correction = club.database.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM platforms FOR UPDATE").execute(&mut *correction).await.unwrap();
    club.database.set_clock_off(0).await.unwrap();
    club.ask(club.alice, club.channel, "challenge", json!({})).await;
    correction.commit().await.unwrap();
    set_clock_off(&club, 0).await;
    let has_a_week = "challenges WHERE expires_at - app_now() BETWEEN '167 hours' AND '168 hours'";
    assert_eq!(club.database.count(has_a_week).await, 1);
    assert_says(&club.ask(club.bob, club.channel, "accept", json!({})).await, "has begun");
    club.close().await;
}
