//! Discord's limits, payloads and gateway, as its own docs describe them.

use std::time::Duration;

use chaughts_rules::Color;
use loopback_discord::{Discord, Fault, Route};
use serde_json::json;

use crate::doctor::doctor;
use crate::matrix::games::whole_game;
use crate::support::{Bot, Club, DAY, Database, assert_has, assert_says, eventually};

const HOUR: Duration = Duration::from_secs(3600);

#[tokio::test]
async fn whole_games_stay_within_the_rate_of_each_route_and_the_global_one() {
    let club = Club::open_with(&[("DISCORD_REQUESTS_PER_SECOND", "4".to_owned())]).await;
    club.discord.limit_globally(4);
    club.discord.limit_routes(5, Duration::from_secs(5));
    let mut games = Vec::new();
    for _ in 0..5 {
        games.push(club.game(json!({"variant": "vs-checkers"})).await);
    }
    let moves = whole_game();
    for (color, written) in &moves {
        let user = if *color == Color::White { club.alice } else { club.bob };
        for &game in &games {
            assert_says(&club.try_move(user, game, written).await, "You played");
        }
    }
    for game in games {
        assert_says(&club.last_post(game.place).await, "wins against");
        let posts = club.discord.messages(game.place);
        assert_eq!(posts.iter().filter(|post| !post.files.is_empty()).count(), moves.len() + 1);
    }
    assert_eq!(club.discord.times_limited(), 0);
    club.close().await;
}

#[tokio::test]
async fn processes_divide_the_global_rate_by_their_shards() {
    let mut club = Club::open().await;
    club.bot.kill();
    let _bots = ["0/2", "1/2"].map(|shard| {
        let own =
            vec![("DISCORD_SHARDS", shard.into()), ("DISCORD_REQUESTS_PER_SECOND", "10".into())];
        Bot::serve(&[Club::settings(&club.discord, &club.database), own].concat())
    });
    eventually("both connect", async || club.database.count("shards WHERE total = 2").await == 2)
        .await;
    club.discord.limit_globally(10);
    for index in 0..40 {
        let channel = club.discord.channel(club.discord.guild_on_shard(index % 2, 2));
        club.ask([club.alice, club.bob][index as usize % 2], channel, "challenge", json!({})).await;
    }
    club.delivered().await;
    assert_eq!((club.discord.requests(Route::Post), club.discord.times_limited()), (40, 0));
    club.close().await;
}

#[tokio::test]
async fn a_long_retry_after_is_kept_by_its_channel_alone() {
    let club = Club::open().await;
    let limited = club.game(json!({})).await;
    let free = club.game(json!({})).await;
    club.discord.fail(Route::PostIn(limited.place), Fault::RateLimit(HOUR / 2), 1);
    club.try_move(club.alice, limited, "e2-e4").await;
    let held = "places WHERE busy_until > app_now() + interval '25 minutes'";
    eventually("the place waits", async || club.database.count(held).await == 1).await;
    club.try_move(club.alice, free, "a2-a3").await;
    club.discord.wait_for(free.place, |post| post.content.contains("a2-a3")).await;
    club.database.execute("UPDATE outbox SET state = 'set_aside' WHERE state = 'pending'").await;
    club.close().await;
}

#[tokio::test]
async fn a_start_that_is_told_to_wait_says_so_and_stops_on_sigterm() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    discord.fail(Route::Commands, Fault::RateLimit(HOUR), 1);
    let mut bot = Bot::serve(&Club::settings(&discord, &database));
    eventually("it waits", async || bot.log().contains("asks the bot to wait")).await;
    bot.terminate();
    assert!(bot.exit().await.success());
    assert_eq!(discord.requests(Route::Commands), 1);
    database.remove().await;
}

#[tokio::test]
async fn a_player_whom_serenity_cannot_parse_plays_like_any_other() {
    let club = Club::open().await;
    club.discord.give_odd_decoration(club.bob);
    let game = club.game(json!({})).await;
    let posts = club.discord.requests(Route::Post);
    assert_eq!(club.play(club.alice, game, "e2-e4").await.notified, [club.bob]);
    assert_eq!(club.discord.requests(Route::Post), posts + 1);
    let typing =
        club.discord.autocomplete(club.bob, game.place, "move", json!({"move": "a7"}), "move");
    assert!(typing.suggestions().await.iter().any(|(label, _)| label == "a7-a6"));
    club.play(club.bob, game, "a7-a6").await;
    club.close().await;
}

#[tokio::test]
async fn a_private_thread_without_the_bot_takes_no_challenge() {
    let club = Club::open().await;
    let without = club.discord.private_thread(club.channel, &[club.alice]);
    let refusal = club.ask(club.alice, without, "challenge", json!({})).await;
    assert_says(&refusal, "Mention me");
    assert_eq!(club.database.count("challenges").await, 0);

    let with = club.discord.private_thread(club.channel, &[club.alice, club.discord.bot_user()]);
    assert_says(&club.ask(club.alice, with, "challenge", json!({})).await, "is posted");
    assert_says(&club.last_post(with).await, "Challenge 1");
    club.close().await;
}

#[tokio::test]
async fn a_reconnection_that_hangs_stops_the_clocks_and_is_given_up() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.hang_gateway(true);
    let unseen = "platforms WHERE seen_at < app_now() - interval '5 s'";
    eventually("the bot notices", async || club.database.count(unseen).await == 1).await;
    club.miss(2 * DAY).await;
    club.discord.hang_gateway(false);
    club.tick().await;
    assert_eq!(club.database.hours_left(game.number).await, 72);
    club.play(club.alice, game, "e2-e4").await;
    club.close().await;
}

async fn failed_start(prepare: impl Fn(&Discord)) -> (String, usize) {
    let discord = Discord::start().await;
    let database = Database::create().await;
    prepare(&discord);
    let mut bot = Bot::serve(&Club::settings(&discord, &database));
    assert_eq!(bot.exit().await.code(), Some(1));
    database.remove().await;
    (bot.log(), discord.logins())
}

#[tokio::test]
async fn close_codes_that_last_end_the_bot_with_advice() {
    let closed_with = async |code, advice| {
        let (log, logins) = failed_start(|discord| discord.close_logins_with(code)).await;
        assert_has(&log, &format!("code {code}"));
        assert_has(&log, advice);
        assert!(logins < 10, "{logins} logins");
    };
    tokio::join!(
        closed_with(4010, "DISCORD_SHARDS"),
        closed_with(4011, "more shards"),
        closed_with(4012, "Upgrade")
    );
}

#[tokio::test]
async fn a_refused_registration_is_not_called_a_network_fault() {
    let refuse = |discord: &Discord| discord.fail(Route::Commands, Fault::Error(400, 50035), 1);
    let (log, _) = failed_start(refuse).await;
    assert_has(&log, "refused to register the bot's commands (400, code 50035");
    assert!(!log.contains("network"), "{log}");
}

#[tokio::test]
async fn the_doctor_checks_that_add_app_adds_the_bot() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    let settings = Club::settings(&discord, &database);
    assert_has(&doctor(&settings, &[]).await.succeeded(), "ok    Discord's Add App");
    discord.forget_bot_scope();
    assert_has(&doctor(&settings, &[]).await.failed(), "add the `bot` scope");
    database.remove().await;
}

#[tokio::test]
async fn a_direct_channel_is_opened_once_even_if_that_is_too_fast_at_first() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    let direct = club.discord.dm_channel(club.bob);
    club.discord.fail(Route::OpenDm, Fault::Error(400, 40003), 1);
    club.ask(club.bob, direct, "game here", json!({})).await;
    club.play(club.alice, game, "e2-e4").await;
    club.play(club.bob, game, "a7-a6").await;
    assert_eq!((club.discord.messages(direct).len(), club.discord.requests(Route::OpenDm)), (3, 2));
    club.close().await;
}

#[tokio::test]
async fn a_board_whose_picture_is_refused_goes_as_text() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    club.discord.fail(Route::Post, Fault::Page(413), 1);
    club.try_move(club.alice, game, "e2-e4").await;
    let behind_proxy = club.last_post(game.place).await;
    club.discord.limit_uploads();
    let limited = club.play(club.bob, game, "a7-a6").await;
    let private = club.ask(club.carol, game.place, "board", json!({})).await;
    for post in [&behind_proxy, &limited, &private] {
        assert_says(post, "```");
        assert!(post.files.is_empty() && !post.buttons.is_empty());
    }
    assert_eq!((behind_proxy.notified, limited.notified), (vec![club.bob], vec![club.alice]));
    assert_says(&club.ask(club.bob, game.place, "export", json!({})).await, "file was refused");
    club.close().await;
}

#[tokio::test]
async fn a_post_that_is_refused_for_good_gives_way_to_a_ping() {
    let club = Club::open().await;
    let game = club.game(json!({})).await;
    // As AutoMod does.
    club.discord.fail(Route::Post, Fault::Error(400, 200000), 1);
    let stand_in = club.play(club.alice, game, "e2-e4").await;
    assert_says(&stand_in, "that I could not post");
    assert_eq!(stand_in.notified, [club.bob]);
    assert_eq!(club.database.count("outbox WHERE state = 'set_aside'").await, 1);
    assert_says(&club.play(club.bob, game, "a7-a6").await, "`a7-a6`");
    club.close().await;
}

#[tokio::test]
async fn the_commands_are_registered_beside_an_activity() {
    let mut club = Club::open().await;
    club.bot.kill();
    club.discord.enable_activities();
    club.start_bot().await;
    assert_eq!(club.discord.requests(Route::Commands), 4);
    club.game(json!({})).await;
    club.close().await;
}

#[tokio::test]
async fn a_bot_that_has_logged_in_often_waits_before_it_does_so_again() {
    let discord = Discord::start().await;
    let database = Database::create().await;
    discord.set_logins_today(200);
    let mut bot = Bot::serve(&Club::settings(&discord, &database));
    eventually("it waits", async || bot.log().contains("waits before the next time")).await;
    bot.terminate();
    assert!(bot.exit().await.success());
    // The 300 that it may still use last the day, at two for each start.
    assert!(bot.log().contains("wait=576s"), "{}", bot.log());
    assert_eq!(discord.logins(), 0);
    database.remove().await;
}
