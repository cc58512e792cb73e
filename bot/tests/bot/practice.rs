use chaughts_rules::{Position, Variant};
use loopback_discord::{Message, permissions};
use serde_json::{Value, json};

use crate::support::{Club, Game, Host, assert_says, eventually, greedy_move, labels};

pub async fn practise(club: &Club<impl Host>, options: Value) -> Game {
    assert_says(&club.ask(club.alice, club.channel, "practice", options).await, "has begun");
    eventually("the engine rests", async || club.database.count("engine_jobs").await == 0).await;
    club.numbered(club.database.count("games").await).await
}

/// The newest post, once the computer has nothing left to do.
pub async fn thought(club: &Club<impl Host>, place: u64) -> Message {
    eventually("the engine rests", async || club.database.count("engine_jobs").await == 0).await;
    club.last_post(place).await
}

#[tokio::test]
async fn a_whole_practice_game_is_played_and_reviewed() {
    let club = Club::in_process().await;
    let game =
        practise(&club, json!({"variant": "vs-checkers", "side": "black", "level": 3})).await;
    let mut rng = fastrand::Rng::with_seed(5);
    let mut post = thought(&club, game.place).await;
    assert_says(&club.ask(club.alice, game.place, "review", json!({})).await, "once it is over");
    while labels(&post).contains(&"Hint") {
        assert_says(&post, "**Computer (level 3)** played");
        assert_eq!(post.notified, [club.alice]);
        let route = greedy_move(&club.position(game).await, &mut rng);
        club.type_move(club.alice, game, &route.to_string()).await;
        post = thought(&club, game.place).await;
    }
    let review = club.press(club.alice, &post, "Review").await;
    assert_eq!(review.files[0].name, "review.png");
    assert_eq!(club.database.count("ratings").await + club.database.count("results").await, 0);
    club.close().await;
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_with_hints_and_takebacks() {
    let club = Club::in_process().await;
    let options = json!({"opponent": club.chat.bot_user(), "side": "white"});
    assert_says(
        &club.ask(club.alice, club.channel, "challenge", options).await,
        "Computer (level 1)",
    );
    let game = club.numbered(1).await;
    let board = club.last_post(game.place).await;
    let hint = club.press(club.alice, &board, "Hint").await;
    assert!(hint.ephemeral && club.last_post(game.place).await == board);
    let review = club.press(club.alice, &hint, labels(&hint)[0]).await;
    club.press(club.alice, &review, labels(&review)[0]).await;
    thought(&club, game.place).await;
    assert_eq!(club.database.moves(game.number).await.len(), 2);
    assert_says(&club.ask(club.alice, game.place, "game takeback", json!({})).await, "Taken back");
    assert!(club.database.moves(game.number).await.is_empty());

    let dm = club.chat.dm_channel(club.bob);
    club.ask(club.bob, dm, "practice", json!({"side": "black"})).await;
    assert_says(&thought(&club, dm).await, "played 1.");
    club.close().await;
}

#[tokio::test]
async fn thinking_resumes_after_a_kill() {
    let mut club = Club::open().await;
    let game = practise(&club, json!({"side": "white", "level": 5})).await;
    // This keeps the engine from finishing its job, and holds up nothing else.
    club.database.execute("CREATE RULE held AS ON DELETE TO engine_jobs DO INSTEAD NOTHING").await;
    assert_says(&club.try_move(club.alice, game, "e2-e3").await, "You played");
    eventually("the job is taken", async || {
        club.database.count("engine_jobs WHERE busy_until > app_now()").await == 1
    })
    .await;
    let other = club.game(json!({})).await;
    club.play(club.alice, other, "a2-a3").await;
    club.bot.kill();
    assert_eq!(club.database.moves(game.number).await.len(), 1);
    assert_eq!(
        club.database.count("engine_jobs WHERE busy_until > app_now() + interval '5 s'").await,
        0
    );

    club.database.execute("DROP RULE held ON engine_jobs").await;
    club.start_bot().await;
    assert_says(&thought(&club, game.place).await, "played 1…");
    assert_eq!(club.database.moves(game.number).await.len(), 2);
    club.close().await;
}

#[tokio::test]
async fn the_engine_gives_no_help_on_games_between_people() {
    let club = Club::in_process().await;
    let live = club.game(json!({})).await;
    assert_says(
        &club.ask(club.alice, live.place, "game hint", json!({})).await,
        "Hints are for practice games",
    );

    club.play(club.alice, live, "e2-e4").await;
    let fen = club.position(live).await.to_string();
    let options = json!({"opponent": club.chat.bot_user(), "fen": fen});
    assert_says(&club.ask(club.bob, club.channel, "challenge", options).await, "against a person");
    club.close().await;
}

/// Plays in a game between people the moves that a practice game has had since.
async fn copy_moves(club: &Club<impl Host>, from: Game, to: Game) {
    let known = club.database.moves(to.number).await.len();
    for (ply, text) in club.database.moves(from.number).await.iter().enumerate().skip(known) {
        club.play([club.alice, club.bob][ply % 2], to, text).await;
    }
}

#[tokio::test]
async fn the_computer_declines_a_live_games_position_but_not_its_first_moves() {
    let club = Club::in_process().await;
    let live = club.game(json!({})).await;
    let relay = practise(&club, json!({"side": "white"})).await;
    let mut post = thought(&club, relay.place).await;
    for turn in 0..4 {
        copy_moves(&club, relay, live).await;
        let text = first_move(&club, relay).await;
        club.play(club.alice, live, &text).await;
        assert_says(&club.try_move(club.alice, relay, &text).await, "You played");
        post = thought(&club, relay.place).await;
        assert_eq!(post.content.contains("does not answer"), turn == 3, "{post:?}");
    }
    assert_eq!(
        (labels(&post), &post.notified),
        (vec!["Take back", "Ask again"], &vec![club.alice])
    );
    club.press(club.alice, &post, "Ask again").await;
    post = thought(&club, relay.place).await;
    assert_says(&post, "does not answer");

    club.play(club.bob, live, &first_move(&club, live).await).await;
    club.press(club.alice, &post, "Ask again").await;
    assert_says(&thought(&club, relay.place).await, "played 4…");

    let mirror = club.game(json!({})).await;
    copy_moves(&club, relay, mirror).await;
    assert_says(
        &club.ask(club.alice, relay.place, "game hint", json!({})).await,
        "against a person",
    );
    club.close().await;
}

async fn first_move(club: &Club<impl Host>, game: Game) -> String {
    let position = club.position(game).await;
    position.route(position.legal_moves()[0]).to_string()
}

#[tokio::test]
async fn challenges_and_rules_say_which_side_is_favoured() {
    let club = Club::in_process().await;
    let variant = json!({"variant": "vs-checkers-24"});
    club.ask(club.alice, club.channel, "challenge", variant.clone()).await;
    assert_says(&club.last_post(club.channel).await, "White has a big advantage");
    assert_says(
        &club.ask(club.alice, club.channel, "rules", variant).await,
        "White has a big advantage",
    );
    club.close().await;
}

#[tokio::test]
async fn practice_is_private_unless_private_threads_are_forbidden() {
    let club = Club::open().await;
    let game = practise(&club, json!({})).await;
    assert!(club.discord.messages(club.channel).is_empty());
    assert_says(&club.ask(club.alice, game.place, "board", json!({})).await, "Game 1");

    club.discord
        .set_bot_permissions(club.channel, permissions::ALL & !permissions::CREATE_PRIVATE_THREADS);
    let game = practise(&club, json!({})).await;
    assert_eq!(club.last_post(club.channel).await.id, game.place);
    club.close().await;
}

#[tokio::test]
async fn side_and_level_are_chosen_by_button_until_the_first_move() {
    let club = Club::in_process().await;
    let game = practise(&club, json!({"side": "black"})).await;
    let menu = club.press(club.alice, &club.last_post(game.place).await, "Side and level").await;
    assert_says(
        &club.press(club.alice, &menu, "White 3").await,
        "You play White against **Computer (level 3)**",
    );
    assert!(club.database.moves(game.number).await.is_empty());
    club.type_move(club.alice, game, "a2-a3").await;
    let board = thought(&club, game.place).await;
    assert_says(&board, "**Computer (level 3)** played");
    assert!(!labels(&board).contains(&"Side and level"));
    club.close().await;
}

#[tokio::test]
async fn a_loss_can_be_taken_back_and_a_win_leads_to_the_next_level() {
    let club = Club::in_process().await;
    let game =
        practise(&club, json!({"variant": "vs-checkers", "side": "white", "level": 4})).await;
    let set_up = async |fen: &str| {
        club.database.execute(&format!("UPDATE games SET fen = '{fen}', start_fen = '{fen}'")).await
    };
    set_up("k7/8/8/8/7q/2D5/8/8 w - - 0 1").await;
    club.type_move(club.alice, game, "c3-d4").await;
    let lost = thought(&club, game.place).await;
    assert_says(&lost, "0–1");
    assert_says(&club.press(club.alice, &lost, "Take back").await, "Taken back");
    assert_eq!(club.database.count("games WHERE ended_at IS NULL AND ply = 0").await, 1);

    set_up("8/8/8/8/3k4/2D5/8/8 w - - 0 1").await;
    let usual = Position::start(Variant::VsCheckers);
    club.database.execute(&format!("UPDATE games SET start_fen = '{usual}'")).await;
    let won = club.play(club.alice, game, "c3xe5").await;
    assert!(!labels(&won).contains(&"Take back"));
    assert_says(
        &club.press(club.alice, &won, "Play level 5").await,
        "White against **Computer (level 5)**",
    );
    assert_says(&thought(&club, game.place).await, "**Game 2**");
    assert_says(
        &club.ask(club.alice, game.place, "move", json!({"move": "c3-d4"})).await,
        "**Game 2**",
    );
    club.close().await;
}
