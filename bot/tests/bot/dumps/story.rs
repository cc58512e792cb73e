//! A club's life, which leaves every kind of record. Add to it, but keep what `whole` relies on.

use loopback_discord::{Fault, Message, Route, permissions};
use serde_json::{Value, json};

use super::Notes;
use super::whole::outline;
use crate::invitations::invite;
use crate::matrix::links::code;
use crate::matrix::rig::{Hall, Kind, Table};
use crate::pool::{look, newest};
use crate::puzzles::daily_puzzle;
use crate::support::{Club, DAY, Game, assert_says, chaughts, eventually, run};
use crate::web::site::{Site, sign_in_link};

const PGN: &str = "[Variant \"vs-checkers\"]\n\n1. c3-d4 f7-f6 *";

/// Ends with the bot killed.
pub async fn play(hall: &mut Hall) -> Notes {
    let site = Site::new();
    let discord = Club::settings(&hall.club.discord, &hall.club.database);
    hall.restart(&[discord, site.settings.clone()].concat()).await;
    hall.logged("connected to Discord").await;
    let club = &hall.club;
    club.discord.make_moderator(club.carol);
    let mut notes = Notes { guild: club.guild, channel: club.channel, ..Notes::default() };
    for name in ["alice", "bob", "carol", "dave", "erin", "frank"] {
        notes.users.insert(name.to_owned(), club.discord.user(name));
    }
    endings_on_the_board(club).await;
    endings_by_people(club).await;
    closed_tournaments(club).await;
    endings_by_time(club).await;
    // The bot would prune within the hour, which keeps the dump small.
    club.database.execute("DELETE FROM events; DELETE FROM outbox WHERE state = 'sent'").await;

    across_platforms(hall).await;
    people(club).await;
    games_under_way(club, &mut notes).await;
    learning(club, &mut notes).await;
    private_answers(club, &mut notes).await;
    let tab = site.tab(club, club.alice, club.channel).await;
    sign_in_link(club, club.bob, club.channel).await;
    finding_opponents(club).await;
    the_clubs_game(club).await;
    let _in_view = tab.follow(&format!("/game/{}", notes.games["conditional"])).await;
    another_language(club).await;
    unfinished_work(hall, &mut notes).await;
    hall.club.bot.kill();
    notes
}

async fn ask(club: &Club, name: &str, command: &str, options: Value) -> Message {
    club.ask(club.discord.user(name), club.channel, command, options).await
}

async fn confirm(club: &Club, name: &str, command: &str, options: Value, label: &str) {
    club.press(club.discord.user(name), &ask(club, name, command, options).await, label).await;
}

async fn game_with(club: &Club, options: Value, moves: &str) -> Game {
    let game = club.game(options).await;
    for text in moves.split_whitespace() {
        let mover = [club.alice, club.bob][club.position(game).await.turn() as usize];
        club.play(mover, game, text).await;
    }
    game
}

async fn until(club: &Club, count: i64, rows: &str) {
    eventually(rows, async || club.database.count(rows).await == count).await;
}

async fn endings_on_the_board(club: &Club) {
    for (variant, fen, moves) in [
        ("chaughts", "4K1k1/8/8/8/8/8/8/7Q w - -", "Qh8"),
        ("chaughts", "5K1k/8/8/8/4N3/8/8/8 w - -", "Nf6"),
        ("chaughts", "7k/8/8/8/8/8/1n6/K7 w - -", "Kxc3"),
        ("chaughts", "7k/p7/8/8/8/8/8/KR6 w - - 99 80", "Rb2"),
        ("chaughts", "k7/p7/8/8/8/8/8/4K2R w - -", "Rh2 Kb8 Rh1 Ka8 Rh2 Kb8 Rh1 Ka8"),
        ("vs-checkers", "8/8/3p4/8/3k4/2D5/8/8 w - -", "c3xe5"),
        ("vs-checkers", "7k/8/8/8/8/8/1p6/D7 b - -", "bxa1=Q"),
    ] {
        game_with(club, json!({"variant": variant, "fen": fen}), moves).await;
    }
}

async fn endings_by_people(club: &Club) {
    let rated = async |variant, moves| {
        game_with(club, json!({"variant": variant, "mode": "rated"}), moves).await
    };
    club.resign(club.bob, rated("vs-checkers-24", "b3-a4 a7-a6").await).await;
    let game = rated("vs-checkers-16", "b3-a4 a7-a6").await;
    for name in ["alice", "bob"] {
        ask(club, name, "draw", json!({"game": game.number})).await;
    }
    let game = rated("vs-orthogonal", "a3-a4").await;
    ask(club, "carol", "mod adjudicate", json!({"game": game.number, "result": "black"})).await;
    let game = rated("diagonal-vs-orthogonal", "b3-a4").await;
    ask(club, "carol", "mod annul", json!({"game": game.number})).await;
    let game = club.game(json!({})).await;
    ask(club, "bob", "game abort", json!({"game": game.number})).await;
    ask(club, "bob", "game rematch", json!({"game": game.number})).await;
    ask(club, "alice", "decline", json!({})).await;
    ask(club, "carol", "challenge", json!({})).await;
    ask(club, "carol", "cancel", json!({})).await;
}

async fn tournament(club: &Club, options: Value, players: &[&str]) -> Value {
    ask(club, "carol", "tournament create", options).await;
    let which = json!({"tournament": club.database.count("tournaments").await});
    for name in players {
        ask(club, name, "tournament join", which.clone()).await;
    }
    which
}

async fn closed_tournaments(club: &Club) {
    let options = json!({"title": "Spring cup", "mode": "rated"});
    let which = tournament(club, options, &["alice", "bob", "erin"]).await;
    ask(club, "carol", "tournament start", which.clone()).await;
    confirm(club, "erin", "tournament withdraw", which.clone(), "Withdraw").await;
    confirm(club, "bob", "tournament withdraw", which, "Withdraw").await;
    until(club, 1, "tournaments WHERE state = 'finished'").await;
    let which = tournament(club, json!({"system": "swiss"}), &["bob"]).await;
    confirm(club, "carol", "tournament cancel", which, "Cancel it").await;
}

async fn endings_by_time(club: &Club) {
    game_with(club, json!({"days": 1}), "e2-e4").await;
    club.game(json!({"days": 0})).await;
    ask(club, "carol", "challenge", json!({"opponent": club.bob})).await;
    // bob's reminder by direct message is set aside.
    ask(club, "bob", "settings", json!({"dm": "on"})).await;
    club.discord.close_dms(club.bob);
    for days in [1, 83, 7] {
        club.pass(days * DAY).await;
    }
    until(club, 0, "games WHERE ended_at IS NULL").await;
}

async fn across_platforms(hall: &Hall) {
    let club = &hall.club;
    let room = &hall.room(Kind::Plain).await;
    hall.say(&hall.ann, room, &code(hall, "channel").await).await.says("has linked");
    let direct = &hall.direct_chat(&hall.cat).await;
    hall.say(&hall.cat, direct, &code(hall, "account").await).await.says("are linked");
    ask(club, "bob", "challenge", json!({"side": "black"})).await;
    hall.delivered().await;
    let table = Table::of(&hall.say(&hall.ben, room, "!accept").await);
    hall.say_at(&hall.ben, &table, "e2-e4").await;
    hall.say_at(&hall.ben, &table, "!resign").await;
    hall.say(&hall.ben, room, "!captions off").await;

    let data = tempfile::tempdir().unwrap();
    let mut terminal = chaughts();
    terminal.arg("play").env("DATABASE_URL", &club.database.url).env("CHAUGHTS_DATA", data.path());
    run(&mut terminal, "ann: challenge ben white\nben: accept\nann: e2-e4\n").succeeded();
}

async fn people(club: &Club) {
    let dave = json!({"player": club.discord.user("dave")});
    let settings = json!({
        "orientation": "black", "theme": "colour-blind", "confirm": "on", "automove": "on",
        "textboard": "on", "dm": "on", "timezone": "Europe/Berlin",
    });
    ask(club, "dave", "settings", settings).await;
    ask(club, "dave", "clock vacation", json!({"days": 10})).await;
    ask(club, "bob", "privacy block", dave.clone()).await;
    ask(club, "carol", "mod bar", dave).await;
    ask(club, "carol", "mod defaults", json!({"days": 5})).await;
    confirm(club, "erin", "forget", json!({}), "Forget me").await;
    ask(club, "bob", "link", json!({"what": "account"})).await;
    let unlinked = club.discord.channel(club.guild);
    club.ask(club.carol, unlinked, "link", json!({"what": "channel"})).await;
}

fn keep_button(notes: &mut Notes, message: &Message, label: &str) {
    let button = message.buttons.iter().find(|button| button.label == label).expect(label);
    notes.buttons.insert(label.to_owned(), button.custom_id.clone());
}

async fn games_under_way(club: &Club, notes: &mut Notes) {
    let game = game_with(club, json!({"mode": "rated"}), "e2-e3").await;
    ask(club, "alice", "if", json!({"game": game.number, "moves": "e7-e6, a2-a3"})).await;
    notes.games.insert("conditional".to_owned(), game.number);
    ask(club, "alice", "game note", json!({"game": game.number, "text": "Watch f5"})).await;

    let game = game_with(club, json!({}), "e2-e3 e7-e6").await;
    let board = club.last_post(game.place).await;
    keep_button(notes, &club.press(club.alice, &board, "More").await, "Move");
    ask(club, "bob", "game takeback", json!({"game": game.number})).await;
    club.press(club.alice, &club.last_post(game.place).await, "Decline").await;
    ask(club, "bob", "draw", json!({"game": game.number})).await;
    keep_button(notes, &club.last_post(game.place).await, "Accept draw");
    let season = json!({"title": "Winter cup", "start": "in 30 days", "repeat": "monthly"});
    tournament(club, season, &["alice"]).await;
    club.game(json!({"format": "match"})).await;
}

async fn learning(club: &Club, notes: &mut Notes) {
    ask(club, "alice", "puzzle", json!({"theme": "fork"})).await;
    ask(club, "alice", "learn", json!({"army": "diagonal"})).await;
    assert_says(&ask(club, "alice", "move", json!({"move": "c3xe5"})).await, "right");
    ask(club, "carol", "mod daily", json!({"variant": "vs-checkers"})).await;
    until(club, 1, "daily_puzzles").await;
    let post = club.last_post(club.channel).await;
    keep_button(notes, &post, "Solve it");
    club.press(club.alice, &post, "Solve it").await;
    for route in daily_puzzle(club).await.solution.iter().step_by(2) {
        let answer = ask(club, "alice", "move", json!({"move": route.to_string()})).await;
        if answer.content.contains("Nothing was played") {
            club.press(club.alice, &answer, "For the puzzle").await;
        }
    }
    until(club, 1, "daily_solvers").await;
    ask(club, "dave", "puzzle", json!({})).await;
}

async fn private_answers(club: &Club, notes: &mut Notes) {
    let game = notes.games["conditional"];
    for (command, options, label) in [
        ("analyse", json!({"game": game, "moves": "a7-a6"}), Some("Undo")),
        ("import", json!({"pgn": PGN}), Some("Previous")),
        ("replay", json!({"game": game}), None),
        ("export", json!({"game": game}), None),
        ("profile", json!({}), None),
        ("privacy download", json!({}), None),
        ("rules", json!({}), None),
    ] {
        let user = if command == "privacy download" { club.carol } else { club.alice };
        let interaction = club.discord.slash(user, club.channel, command, options);
        let answer = interaction.answer().await;
        notes.replies.insert(interaction.id(), outline(&answer));
        if let Some(label) = label {
            keep_button(notes, &answer, label);
        }
    }
}

/// alice has had a game from the pool with gus, who is on another server, and is looking again.
async fn finding_opponents(club: &Club) {
    let far = club.discord.channel(club.discord.guild());
    let gus = club.discord.user("gus");
    for user in [club.alice, gus] {
        look(club, user, far, "Chaughts").await;
    }
    let game = newest(club, far).await;
    club.move_both(game).await;
    club.resign(gus, game).await;
    club.ask(gus, game.place, "game rematch", json!({})).await;
    look(club, club.alice, club.channel, "Chess vs orthogonal").await;
    invite(club).await;
}

/// Another channel plays by vote, and has a result that waits to be posted.
async fn the_clubs_game(club: &Club) {
    let far = club.discord.channel(club.discord.guild());
    club.ask(club.carol, far, "mod vote", json!({})).await;
    assert_says(&club.ask(club.alice, far, "move", json!({"move": "e2-e4"})).await, "Your vote");
    let [gus, hal] = ["gus", "hal"].map(|name| club.discord.user(name));
    for _ in 0..2 {
        club.ask(gus, far, "challenge", json!({})).await;
        club.ask(hal, far, "accept", json!({})).await;
        let game = newest(club, far).await;
        club.move_both(game).await;
        club.resign(gus, game).await;
    }
}

async fn a_ladder(club: &Club) {
    let far = club.discord.channel(club.discord.guild());
    let [gus, hal] = ["gus", "hal"].map(|name| club.discord.user(name));
    club.ask(gus, far, "tournament create", json!({"system": "ladder"})).await;
    club.ask(gus, far, "tournament join", json!({})).await;
    club.press(hal, &club.ask(hal, far, "tournament join", json!({})).await, "1. gus").await;
}

/// Another server speaks Russian, and frank has chosen French over his app's Spanish.
async fn another_language(club: &Club) {
    let channel = club.discord.channel(club.discord.guild());
    let frank = club.discord.user("frank");
    club.discord.set_locale(frank, "es-ES");
    club.ask(club.carol, channel, "mod language", json!({"language": "ru"})).await;
    club.ask(frank, channel, "settings", json!({"language": "fr"})).await;
    club.delivered().await;
}

/// Discord stops taking posts, and the engine stops thinking.
async fn unfinished_work(hall: &Hall, notes: &mut Notes) {
    let club = &hall.club;
    let closed = club.discord.channel(club.guild);
    let direct = club.discord.dm_channel(club.alice);
    club.discord.fail(Route::PostIn(closed), Fault::Status(503), 1);
    club.ask(club.carol, closed, "challenge", json!({"opponent": club.alice})).await;
    club.discord.set_bot_permissions(closed, permissions::VIEW_CHANNEL);
    until(club, 1, "places WHERE closed AND kind = 'channel'").await;
    let practise = async |side| {
        assert_says(
            &club.ask(club.alice, direct, "practice", json!({"side": side})).await,
            "begun",
        );
        let newest = sqlx::query_scalar::<_, i64>("SELECT max(number) FROM games");
        newest.fetch_one(&club.database.pool).await.unwrap()
    };
    practise("white").await;
    hall.delivered().await;

    club.discord.fail(Route::Post, Fault::Status(503), usize::MAX);
    notes.has_no_waiting_review = true;
    let lost = "SELECT min(number) FROM games WHERE variant = 'vs-checkers-24'";
    let lost: i64 = sqlx::query_scalar(lost).fetch_one(&club.database.pool).await.unwrap();
    club.ask(club.alice, club.channel, "review", json!({"game": lost})).await;
    let options = json!({"system": "swiss", "title": "Summer cup"});
    let which = tournament(club, options, &["alice", "bob", "carol"]).await;
    ask(club, "carol", "tournament start", which).await;
    let games =
        "games JOIN tournaments t ON t.number = tournament_number WHERE name = 'Summer cup'";
    until(club, 2, games).await;
    a_ladder(club).await;
    ask(club, "carol", "challenge", json!({"variant": "vs-orthogonal"})).await;
    // A post keeps the language that it was queued in.
    ask(club, "carol", "mod language", json!({"language": "ru"})).await;
    ask(club, "bob", "challenge", json!({"variant": "vs-checkers-24"})).await;
    ask(club, "carol", "mod language", json!({"language": "en"})).await;

    let hold = |until| format!("ALTER TABLE engine_jobs ALTER busy_until SET DEFAULT '{until}'");
    club.database.execute(&hold("infinity")).await;
    notes.games.insert("computer".to_owned(), practise("black").await);
    until(club, 1, "engine_jobs").await;
    club.database.execute(&hold("-infinity")).await;
    club.database.execute("UPDATE engine_jobs SET busy_until = app_now() + '1 minute'").await;
}
