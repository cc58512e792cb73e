//! Finding an opponent in another club.

use loopback_discord::Message;
use serde_json::json;

use crate::lobby::play;
use crate::support::{Club, DAY, Game, Host, InProcess, assert_says, greedy_move, labels};

pub async fn look(club: &Club<impl Host>, user: u64, place: u64, game: &str) -> Message {
    play(club, user, place, &["Find an opponent", game]).await
}

pub fn another_club(club: &Club<InProcess>) -> u64 {
    club.chat.channel(club.chat.guild())
}

/// The newest game, in the newest thread of this channel.
pub async fn newest(club: &Club<impl Host>, channel: u64) -> Game {
    club.delivered().await;
    let number = sqlx::query_scalar("SELECT max(number) FROM games").fetch_one(&club.database.pool);
    Game { number: number.await.unwrap(), place: club.threads(channel).pop().unwrap().0 }
}

/// The names of a game's players, White first.
pub async fn players(club: &Club<impl Host>, game: Game) -> [String; 2] {
    let sql = "SELECT w.name, b.name FROM games, players w, players b WHERE number = $1 AND w.id = white_id AND b.id = black_id";
    let names: (String, String) =
        sqlx::query_as(sql).bind(game.number).fetch_one(&club.database.pool).await.unwrap();
    names.into()
}

/// alice, here, and bob, in another club, get a game and make a move each. Returns it as each has it.
async fn between_clubs(club: &Club<InProcess>, far: u64) -> [Game; 2] {
    look(club, club.alice, club.channel, "Chaughts").await;
    assert_says(&look(club, club.bob, far, "Chaughts").await, "has begun");
    let seats = [newest(club, club.channel).await, newest(club, far).await];
    for name in players(club, seats[0]).await {
        let game = seats[usize::from(name == "bob")];
        let route = greedy_move(&club.position(game).await, &mut fastrand::Rng::with_seed(1));
        club.play(club.user(&name), game, &route.to_string()).await;
    }
    seats
}

#[tokio::test]
async fn strangers_play_each_in_their_own_place_and_learn_only_a_name() {
    let club = Club::in_process().await;
    let far = another_club(&club);
    assert_says(
        &play(&club, club.alice, club.channel, &["Find an opponent"]).await,
        "display name and nothing else",
    );
    let waiting = look(&club, club.alice, club.channel, "Chaughts").await;
    assert_eq!(labels(&waiting)[..3], ["Play the computer", "A lesson", "Stop looking"]);
    assert!(club.posts(club.channel).is_empty());
    let offered = play(&club, club.bob, far, &["Find an opponent"]).await;
    assert_eq!(labels(&offered)[0], "Chaughts");
    assert_says(&offered, "Someone is waiting");

    let [here, there] = between_clubs(&club, far).await;
    let other_channel = club.chat.channel(club.guild);
    assert_says(&club.ask(club.alice, other_channel, "games", json!({})).await, "**bob**");
    club.resign(club.bob, there).await;
    assert_says(&club.last_post(here.place).await, "pool of all clubs: **alice** 1662? (+162).");
    assert_says(&club.last_post(there.place).await, "pool of all clubs: **bob** 1338? (-162).");
    club.press(club.alice, &club.last_post(here.place).await, "Rematch").await;
    let offer = club.last_post(there.place).await;
    assert_eq!(offer.notified, [club.bob]);
    assert_says(&club.press(club.bob, &offer, "Accept rematch").await, "has begun");
    assert_says(&club.press(club.bob, &offer, "Accept rematch").await, "The rematch is game 2");

    for (channel, stranger, theirs) in
        [(club.channel, club.bob, far), (far, club.alice, club.channel)]
    {
        let places = |channel| club.threads(channel).into_iter().map(|(id, _)| id).chain([channel]);
        let secrets: Vec<u64> = places(theirs).chain([stranger]).collect();
        for post in places(channel).flat_map(|place| club.posts(place)) {
            assert!(
                secrets.iter().all(|id| !format!("{post:?}").contains(&id.to_string())),
                "{}",
                post.content
            );
        }
    }
    assert_says(&club.ask(club.alice, club.channel, "leaderboard", json!({})).await, "rated game");
    assert_says(&club.ask(club.alice, club.channel, "profile", json!({})).await, "Chaughts 1662?");
    assert!(
        !club
            .ask(club.alice, club.channel, "profile", json!({"name": "bob"}))
            .await
            .content
            .contains("1338")
    );
    let third = another_club(&club);
    assert_says(&club.ask(club.carol, third, "board", json!({"game": 1})).await, "no game 1");
    assert_eq!(club.ask(club.carol, far, "board", json!({"game": 1})).await.files.len(), 1);
    club.close().await;
}

#[tokio::test]
async fn two_searches_at_once_make_one_game_and_a_second_tap_none() {
    let club = Club::in_process().await;
    let far = another_club(&club);
    let menus = [
        play(&club, club.alice, club.channel, &["Find an opponent"]).await,
        play(&club, club.bob, far, &["Find an opponent"]).await,
    ];
    club.race(
        "searches",
        [(club.alice, &menus[0]), (club.bob, &menus[1])]
            .map(|(user, menu)| club.press(user, menu, "Chaughts")),
    )
    .await;
    assert_says(&club.press(club.bob, &menus[1], "Chaughts").await, "**Game 1**");
    assert_eq!((club.database.count("games").await, club.database.count("searches").await), (1, 0));
    club.close().await;
}

#[tokio::test]
async fn a_near_rating_and_a_new_opponent_come_first_but_nobody_is_left_waiting() {
    let club = Club::in_process().await;
    let at_pace = async |user, pace| {
        let waiting = look(&club, user, club.channel, "Chaughts").await;
        club.press(user, &waiting, pace).await
    };
    // One day and seven do not go together, so both wait. Three goes with either.
    let both_wait = async || {
        at_pace(club.bob, "7 days a move").await;
        club.database.execute("UPDATE searches SET is_called_off = true").await;
        at_pace(club.carol, "1 day a move").await;
        club.database.execute("UPDATE searches SET is_called_off = false").await;
        club.database.execute("UPDATE searches SET rating = 1900 WHERE days_per_move = 7").await;
        chaughts_club::pool::pair_waiting(club.store()).await.unwrap();
        assert_eq!(club.database.count("searches").await, 2);
    };
    let opponent_of_alice = async || {
        club.pass(DAY / 24).await;
        look(&club, club.alice, club.channel, "Chaughts").await;
        let names = players(&club, newest(&club, club.channel).await).await;
        names.into_iter().find(|name| name != "alice").unwrap()
    };
    both_wait().await;
    assert_eq!(opponent_of_alice().await, "carol");
    club.database.execute("DELETE FROM searches").await;
    club.pass(DAY / 24).await;
    both_wait().await;
    assert_eq!(opponent_of_alice().await, "bob");
    assert_eq!(opponent_of_alice().await, "carol");
    // Each game has the slower of the two paces.
    assert_eq!(
        club.database
            .count("games WHERE days_per_move = CASE number WHEN 2 THEN 7 ELSE 3 END")
            .await,
        3
    );
    club.close().await;
}

#[tokio::test]
async fn a_block_holds_across_clubs_and_lifting_it_pairs_those_who_wait() {
    let club = Club::in_process().await;
    let far = another_club(&club);
    let [here, _] = between_clubs(&club, far).await;
    let menu = club.press(club.alice, &club.last_post(here.place).await, "More").await;
    assert_says(&club.press(club.alice, &menu, "Block this player").await, "can no longer");
    club.resign(club.alice, here).await;
    assert_says(
        &club.ask(club.bob, far, "game rematch", json!({"game": 1})).await,
        "cannot start a game",
    );
    look(&club, club.alice, club.channel, "Chaughts").await;
    assert_says(&look(&club, club.bob, far, "Chaughts").await, "go on looking");
    club.ask(club.alice, club.channel, "privacy unblock", json!({"name": "BOB"})).await;
    assert_eq!((club.database.count("games").await, club.database.count("searches").await), (2, 0));
    club.close().await;
}

#[tokio::test]
async fn whoever_loses_a_game_unplayed_waits_and_their_other_searches_with_them() {
    let club = Club::in_process().await;
    look(&club, club.alice, club.channel, "Chess vs orthogonal").await;
    look(&club, club.alice, club.channel, "Chaughts").await;
    look(&club, club.bob, club.channel, "Chaughts").await;
    let game = newest(&club, club.channel).await;
    assert_says(
        &club.ask(club.alice, game.place, "game abort", json!({})).await,
        "cannot be aborted",
    );
    club.resign(club.alice, game).await;
    assert_says(&look(&club, club.alice, club.channel, "Chaughts").await, "without making a move");
    assert_says(&look(&club, club.bob, club.channel, "Chess vs orthogonal").await, "go on looking");
    club.pass(DAY).await;
    chaughts_club::pool::pair_waiting(club.store()).await.unwrap();
    assert_eq!((club.database.count("games").await, club.database.count("searches").await), (2, 0));
    club.close().await;
}

#[tokio::test]
async fn searches_end_after_a_week_with_one_post_or_when_they_are_stopped() {
    let club = Club::in_process().await;
    let waiting = look(&club, club.bob, club.channel, "Chaughts").await;
    assert_says(&club.press(club.bob, &waiting, "Stop looking").await, "have stopped");
    look(&club, club.alice, club.channel, "Chaughts").await;
    let both = look(&club, club.alice, club.channel, "Chess vs orthogonal").await;
    assert_says(&both, "Chaughts (3 days a move) and Chess vs orthogonal (3 days a move)");
    club.pass(6 * DAY).await;
    assert!(club.posts(club.channel).is_empty());
    club.pass(DAY).await;
    let [told] = &club.posts(club.channel)[..] else { panic!("{:?}", club.posts(club.channel)) };
    assert_says(told, "has ended with no opponent");
    assert_eq!((&told.notified, club.database.count("searches").await), (&vec![club.alice], 0));
    club.close().await;
}

#[tokio::test]
async fn a_moderator_can_keep_the_club_out_but_not_rule_and_the_operator_can_turn_it_off() {
    let mut club = Club::in_process().await;
    let far = another_club(&club);
    club.make_moderator(club.carol);
    let [here, _] = between_clubs(&club, far).await;
    for (command, options) in [
        ("mod annul", json!({})),
        ("mod adjudicate", json!({"result": "draw"})),
        ("clock extend", json!({"days": 2})),
    ] {
        assert_says(
            &club.ask(club.carol, here.place, command, options).await,
            "no moderator can rule",
        );
    }
    let menu = play(&club, club.alice, club.channel, &["Find an opponent"]).await;
    club.press(club.alice, &menu, "Chess vs orthogonal").await;
    assert_says(
        &club.ask(club.alice, club.channel, "mod pool", json!({"pool": "off"})).await,
        "Only a moderator",
    );
    club.ask(club.carol, club.channel, "mod pool", json!({"pool": "off"})).await;
    club.post_with(club.channel, "has ended with no opponent").await;
    assert_says(&club.press(club.alice, &menu, "Chess vs orthogonal").await, "turned off here");
    assert_says(&look(&club, club.bob, far, "Chess vs orthogonal").await, "go on looking");

    club.policy.is_pool_off = true;
    assert_eq!(labels(&play(&club, club.carol, far, &[]).await)[0], "Play a friend");
    club.close().await;
}

#[tokio::test]
async fn a_lost_place_never_sends_a_player_to_the_strangers() {
    let club = Club::open().await;
    let far = club.discord.channel(club.discord.guild());
    look(&club, club.alice, club.channel, "Chaughts").await;
    look(&club, club.bob, far, "Chaughts").await;
    let [here, there] = [newest(&club, club.channel).await, newest(&club, far).await];
    let direct = club.discord.dm_channel(club.bob);
    club.ask(club.bob, direct, "game here", json!({})).await;
    club.ask(club.alice, club.discord.channel(club.guild), "board", json!({})).await;
    club.delivered().await;
    club.discord.close_dms(club.bob);
    club.ask(club.alice, here.place, "draw", json!({})).await;
    club.delivered().await;
    assert_eq!(
        club.database
            .count("games WHERE white_place_id <> black_place_id AND spare_place_id IS NULL")
            .await,
        1
    );
    assert_eq!(club.database.count("places WHERE kind = 'direct' AND closed").await, 1);
    // He can take the game up again himself.
    club.ask(club.bob, there.place, "board", json!({})).await;
    assert_eq!(
        club.database
            .count("games JOIN places ON id IN (white_place_id, black_place_id) WHERE closed")
            .await,
        0
    );
    club.close().await;
}

#[tokio::test]
async fn losing_ones_channel_and_closing_ones_direct_chat_stops_no_clock() {
    let club = Club::open().await;
    let far = club.discord.channel(club.discord.guild());
    look(&club, club.alice, club.channel, "Chaughts").await;
    look(&club, club.bob, far, "Chaughts").await;
    let [here, there] = [newest(&club, club.channel).await, newest(&club, far).await];
    let is_bob_white = players(&club, here).await[0] == "bob";
    if is_bob_white {
        club.play(club.bob, there, "e2-e3").await;
    }
    club.discord.delete_channel(there.place);
    club.discord.delete_channel(far);
    club.play(club.alice, here, if is_bob_white { "e7-e6" } else { "e2-e3" }).await;
    club.post_with(club.discord.dm_channel(club.bob), "**Game 1**").await;

    club.discord.close_dms(club.bob);
    club.pass(3 * DAY - DAY / 2).await;
    club.pass(DAY).await;
    assert_says(
        &club.ask(club.alice, here.place, "clock claim", json!({})).await,
        "wins against **bob** on time",
    );
    club.close().await;
}

#[tokio::test]
async fn nobody_drains_the_pool_or_writes_to_a_stranger_or_brings_one_into_a_club_that_is_out() {
    let club = Club::in_process().await;
    for name in ["dave", "erin", "frank"] {
        look(&club, club.user(name), club.channel, "Chaughts").await;
        look(&club, club.alice, club.channel, "Chaughts").await;
        let game = newest(&club, club.channel).await;
        if players(&club, game).await[0] == name {
            club.play(club.user(name), game, "e2-e3").await;
        }
        club.pass(DAY / 24).await;
    }
    assert_says(
        &look(&club, club.alice, club.channel, "Chaughts").await,
        "waiting for your first move",
    );

    // Her next command would give her the name that her platform has.
    for (stored, afterwards) in [("first", "alice"), ("second", "second")] {
        club.database
            .execute(&format!("UPDATE players SET name = '{stored}' WHERE name = 'alice'"))
            .await;
        club.ask(club.alice, club.channel, "games", json!({})).await;
        assert_eq!(club.database.count(&format!("players WHERE name = '{afterwards}'")).await, 1);
    }

    let far = another_club(&club);
    club.make_moderator(club.carol);
    club.ask(club.carol, far, "mod pool", json!({"pool": "off"})).await;
    assert_says(&club.ask(club.alice, far, "game here", json!({"game": 1})).await, "do not allow");
    club.close().await;
}
