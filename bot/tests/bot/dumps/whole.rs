//! Opening an old database with the real binary, and asking in chat for all that it holds.

use std::time::Duration;

use chaughts_rules::pgn;
use loopback_discord::{Discord, Message};
use serde_json::{Value, json};

use super::Notes;
use crate::support::{
    Bot, Club, DAY, Database, Game, OnDiscord, assert_has, assert_says, chaughts, eventually, http,
    labels, run,
};

pub async fn check(database: Database, notes: &Notes) {
    let club = resume(database, notes).await;
    unfinished_work_is_done(&club, notes).await;
    games_replay(&club).await;
    people_and_tournaments_are_known(&club).await;
    answers_and_buttons_last(&club, notes).await;
    if notes.users.contains_key("frank") {
        assert_says(&ask(&club, "frank", "settings", json!({})).await, "Français");
        assert_eq!(club.database.count("clubs WHERE language = 'ru'").await, 1);
        let posts = club.discord.messages(club.channel);
        assert!(posts.iter().any(|post| labels(post).contains(&"Принять")), "{posts:?}");
    }
    assert!(club.database.count("explorer_moves WHERE white_wins > 0").await > 0);
    games_go_on(&club, notes).await;
    assert!(!club.bot.log().contains("ERROR"), "{}", club.bot.log());
    club.close().await;
}

/// The names of a message's files and buttons.
pub fn outline(message: &Message) -> Vec<String> {
    let files = message.files.iter().map(|file| file.name.as_str());
    files.chain(labels(message)).map(String::from).collect()
}

/// Starts the bot minutes after the dump, with its people and channel on a new stand-in.
pub async fn resume(database: Database, notes: &Notes) -> Club {
    database.advance_clock(Duration::ZERO, &[]).await;
    database
        .execute(
            "UPDATE test_clock SET ahead = (SELECT max(seen_at) FROM platforms) + '3 minutes' - now()",
        )
        .await;
    let discord = Discord::start().await;
    // Discord's clock cannot be set back, so it is always years later than the dump.
    discord.advance_clock(3650 * DAY);
    let guild = discord.guild();
    let channel = discord.channel(guild);
    let users = notes.users.iter().map(|(name, old)| (*old, discord.user(name)));
    for (old, new) in users.chain([(notes.guild, guild), (notes.channel, channel)]) {
        for table in ["accounts", "clubs", "places"] {
            let moved =
                format!("UPDATE {table} SET external_id = '{new}' WHERE external_id = '{old}'");
            database.execute(&moved).await;
        }
    }
    // The homeserver is gone, so nothing must wait for its posts.
    database.execute("UPDATE places SET closed = true WHERE platform = 'matrix'").await;
    let bot = Bot::serve(&Club::settings(&discord, &database));
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| discord.user(name));
    let club =
        Club { host: OnDiscord { bot, discord }, database, guild, channel, alice, bob, carol };
    club.discord.wait_until_ready().await;
    club
}

async fn ask(club: &Club, name: &str, command: &str, options: Value) -> Message {
    club.ask(club.discord.user(name), club.channel, command, options).await
}

/// The old threads are gone, so their posts come to the channel.
async fn unfinished_work_is_done(club: &Club, notes: &Notes) {
    eventually("the engine rests", async || club.database.count("engine_jobs").await == 0).await;
    club.tick().await;
    let posts = club.discord.messages(club.channel);
    let has_file = |post: &&Message| post.files.iter().any(|file| file.name == "review.png");
    assert_eq!(posts.iter().filter(has_file).count(), usize::from(!notes.has_no_waiting_review));
    for part in ["Summer cup", "Chess vs orthogonal"] {
        assert!(posts.iter().any(|post| post.content.contains(part)), "{part}");
    }
    assert_eq!(club.discord.threads(club.channel).len(), 2);
    assert_eq!(club.database.moves(notes.games["computer"]).await.len(), 1);
    let direct = club.discord.messages(club.discord.dm_channel(club.alice));
    assert!(direct.iter().any(|post| post.content.contains("**Computer (level 1)** played")));
}

async fn games_replay(club: &Club) {
    let query = sqlx::query_as(
        "SELECT number, fen, club_id IS NULL FROM games
         WHERE club_id IS NULL OR club_id = (SELECT club_id FROM places WHERE external_id = $1)",
    )
    .bind(club.channel.to_string());
    let games: Vec<(i64, String, bool)> = query.fetch_all(&club.database.pool).await.unwrap();
    assert!(games.len() > 20);
    for (number, fen, is_direct) in games {
        let place = if is_direct { club.discord.dm_channel(club.alice) } else { club.channel };
        let export = club.ask(club.alice, place, "export", json!({"game": number})).await;
        let file = export.files.first().unwrap_or_else(|| panic!("{export:?}"));
        let record = pgn::read(std::str::from_utf8(&file.bytes).unwrap()).unwrap().remove(0);
        let end = record.moves.iter().fold(record.start, |at, route| at.after(route.to_move()));
        assert_eq!(end.to_string(), fen, "game {number}");
    }
}

async fn people_and_tournaments_are_known(club: &Club) {
    let dave = club.discord.user("dave");
    for (name, command, options, said) in [
        ("dave", "settings", json!({}), "Europe/Berlin"),
        ("dave", "clock vacation", json!({}), "You are on vacation"),
        ("dave", "challenge", json!({}), "has barred you"),
        ("bob", "profile", json!({"player": club.alice}), "Anonymous"),
        ("bob", "leaderboard", json!({"variant": "vs-checkers-24"}), "**alice** 1662"),
        ("bob", "tournament standings", json!({"tournament": 1}), "Final standings"),
        ("bob", "tournament join", json!({"tournament": 2}), "was cancelled"),
        ("bob", "tournament join", json!({"tournament": 3}), "has joined"),
        ("bob", "tournament standings", json!({"tournament": 4}), "Summer cup"),
    ] {
        assert_says(&ask(club, name, command, options).await, said);
    }
    let data = async |name| {
        let file = ask(club, name, "privacy download", json!({})).await.files.remove(0);
        serde_json::from_slice::<Value>(&file.bytes).unwrap()
    };
    assert_eq!(data("bob").await["blocked"], json!(["dave"]));
    assert_eq!(data("alice").await["accounts"].as_array().unwrap().len(), 2);
    assert_eq!(data("dave").await["accounts"][0]["external_id"], dave.to_string());
}

async fn answers_and_buttons_last(club: &Club, notes: &Notes) {
    for (old, outlined) in &notes.replies {
        let repeat = club.discord.slash(club.alice, club.channel, "help", json!({}));
        let new = repeat.id();
        let renamed =
            format!("UPDATE events SET external_id = '{new}' WHERE external_id = '{old}'");
        club.database.execute(&renamed).await;
        assert_eq!(&outline(&repeat.answer().await), outlined);
    }
    let press = async |label| {
        let post = old_post(club, label, &notes.buttons[label]).await;
        club.press(club.alice, &post, label).await
    };
    assert!(labels(&press("Move").await).iter().any(|label| label.contains("a2")));
    assert_says(&press("Undo").await, "Analysis");
    assert_says(&press("Previous").await, "Move 1 of 1");
    if notes.buttons.contains_key("Solve it") {
        assert_says(&press("Solve it").await, "Daily puzzle");
        assert_says(&ask(club, "alice", "learn", json!({})).await, "1 of 6 done");
        assert_says(&ask(club, "alice", "profile", json!({})).await, "1 solved, streak 1");
        assert_says(&ask(club, "dave", "game hint", json!({})).await, "Move the");
    }
    press("Accept draw").await;
    assert_eq!(club.database.count("games WHERE ending = 'agreement'").await, 2);
}

/// Puts a button back in the channel, as the old release had posted it.
async fn old_post(club: &Club, label: &str, id: &str) -> Message {
    let button = json!({"type": 2, "style": 1, "label": label, "custom_id": id});
    let body = json!({
        "content": id, "components": [{"type": 1, "components": [button]}], "allowed_mentions": {"parse": []},
    });
    let address = format!("{}/api/v10/channels/{}/messages", club.discord.api_base(), club.channel);
    let request = http().post(address);
    let request = request.header("Authorization", format!("Bot {}", club.discord.token()));
    let request = request.header("Content-Type", "application/json").body(body.to_string());
    request.send().await.unwrap().error_for_status().unwrap();
    club.discord.wait_for(club.channel, |post| post.content == id).await
}

async fn games_go_on(club: &Club, notes: &Notes) {
    let game = Game { number: notes.games["conditional"], place: club.channel };
    club.play(club.bob, game, "e7-e6").await;
    assert_eq!(club.database.moves(game.number).await, ["e2-e3", "e7-e6", "a2-a3"]);
    club.resign(club.bob, game).await;
    let rated = format!(
        "games WHERE number = {} AND rating_order = (SELECT max(rating_order) FROM games)",
        game.number
    );
    assert_eq!(club.database.count(&rated).await, 1);
    let next = club.database.count("challenges").await;
    assert!(club.game(json!({})).await.number > next);

    let data = tempfile::tempdir().unwrap();
    let mut terminal = chaughts();
    terminal.arg("play").env("DATABASE_URL", &club.database.url).env("CHAUGHTS_DATA", data.path());
    assert_has(&run(&mut terminal, "ben: a7-a6\nhistory\n").succeeded(), "1. e2-e4 a7-a6");
}
