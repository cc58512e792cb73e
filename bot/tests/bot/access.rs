//! Who may see a private channel's games, and how far a moderator's rights go.

use loopback_discord::permissions::{MANAGE_CHANNELS, VIEW_CHANNEL};
use loopback_discord::{Fault, Route};
use serde_json::json;

use crate::support::{Club, assert_says};
use crate::web::site::Site;

/// Hides the club's channel from all but a role that alice and bob have. Returns an open channel.
fn make_private(club: &Club) -> u64 {
    let players = club.discord.role(club.guild, 0, &[club.alice, club.bob]);
    club.discord.override_rights(club.channel, club.guild, 0, VIEW_CHANNEL);
    club.discord.override_rights(club.channel, players, VIEW_CHANNEL, 0);
    club.discord.channel(club.guild)
}

async fn sees_game(club: &Club, user: u64, from: u64) -> bool {
    !club.ask(user, from, "board", json!({"game": 1})).await.files.is_empty()
}

#[tokio::test]
async fn a_private_channels_game_shows_to_players_moderators_and_those_who_can_view_it() {
    let club = Club::open().await;
    let lobby = make_private(&club);
    club.game(json!({})).await;
    for command in ["board", "history", "export", "replay", "analyse", "review", "resign"] {
        let answer = club.ask(club.carol, lobby, command, json!({"game": 1})).await;
        assert_says(&answer, "no game 1 here");
    }
    let [by_role, by_name, shut_out, moderator] =
        ["dave", "erin", "fred", "gina"].map(|name| club.discord.user(name));
    let members = club.discord.role(club.guild, 0, &[by_role, shut_out]);
    club.discord.override_rights(club.channel, members, VIEW_CHANNEL, 0);
    club.discord.override_rights(club.channel, by_name, VIEW_CHANNEL, 0);
    club.discord.override_rights(club.channel, shut_out, 0, VIEW_CHANNEL);
    club.discord.role(club.guild, MANAGE_CHANNELS, &[moderator]);
    for user in [club.alice, by_role, by_name, moderator] {
        assert!(sees_game(&club, user, lobby).await);
    }
    assert!(!sees_game(&club, shut_out, lobby).await);

    club.discord.fail(Route::Lookup, Fault::Status(503), usize::MAX);
    assert!(!sees_game(&club, by_role, lobby).await);
    assert!(
        sees_game(&club, by_role, club.channel).await && sees_game(&club, club.bob, lobby).await
    );
    club.close().await;
}

#[tokio::test]
async fn a_private_threads_game_shows_to_its_members_only() {
    let mut club = Club::open().await;
    let lobby = club.channel;
    let dave = club.discord.user("dave");
    let members = [club.alice, club.bob, dave, club.discord.bot_user()];
    club.channel = club.discord.private_thread(lobby, &members);
    club.game(json!({})).await;
    assert!(sees_game(&club, dave, lobby).await && !sees_game(&club, club.carol, lobby).await);
    club.close().await;
}

#[tokio::test]
async fn a_private_channels_challenges_and_tournaments_are_hidden_too() {
    let club = Club::open().await;
    let lobby = make_private(&club);
    let dave = club.discord.user("dave");
    for opponent in [club.carol, club.bob] {
        club.ask(club.alice, club.channel, "challenge", json!({"opponent": opponent})).await;
    }
    let accept =
        async |user, number| club.ask(user, lobby, "accept", json!({"challenge": number})).await;
    assert_says(&accept(dave, 1).await, "no challenge 1 here");
    assert_says(&accept(club.carol, 1).await, "you cannot see");
    assert_says(&accept(club.bob, 2).await, "has begun");

    club.ask(club.alice, club.channel, "tournament create", json!({"title": "Staff cup"})).await;
    for (user, is_shown) in [(dave, false), (club.bob, true)] {
        let standings = club.ask(user, lobby, "tournament standings", json!({})).await;
        assert_eq!(standings.content.contains("Staff cup"), is_shown, "{standings:?}");
    }
    club.close().await;
}

#[tokio::test]
async fn a_right_in_one_channel_covers_that_channels_games_only() {
    let mut club = Club::open().await;
    let general = club.channel;
    let own = club.discord.channel(club.guild);
    club.discord.override_rights(own, club.bob, MANAGE_CHANNELS, 0);
    let foreign = club.game(json!({})).await;
    club.ask(club.alice, general, "tournament create", json!({})).await;
    club.ask(club.bob, own, "game here", json!({"game": foreign.number})).await;
    for (command, options) in [
        ("mod annul", json!({"game": foreign.number})),
        ("mod adjudicate", json!({"game": foreign.number, "result": "black"})),
        ("mod bar", json!({"player": club.alice})),
        ("mod defaults", json!({"days": 1})),
        ("mod channel", json!({})),
        ("link", json!({"what": "channel"})),
    ] {
        assert_says(&club.ask(club.bob, own, command, options).await, "this channel only");
    }
    assert!(club.ask(club.bob, own, "tournament cancel", json!({})).await.buttons.is_empty());

    club.channel = own;
    let local = club.game(json!({})).await;
    assert_says(&club.ask(club.bob, local.place, "mod annul", json!({})).await, "annulled");
    club.discord.role(club.guild, MANAGE_CHANNELS, &[club.carol]);
    let options = json!({"game": foreign.number});
    assert_says(&club.ask(club.carol, own, "mod annul", options).await, "annulled");
    club.close().await;
}

#[tokio::test]
async fn a_barred_player_neither_starts_nor_cancels_their_tournament() {
    let club = Club::open().await;
    club.discord.make_moderator(club.carol);
    let ask = async |user, command| club.ask(user, club.channel, command, json!({})).await;
    ask(club.alice, "tournament create").await;
    for user in [club.bob, club.carol] {
        ask(user, "tournament join").await;
    }
    let question = ask(club.alice, "tournament cancel").await;
    club.ask(club.carol, club.channel, "mod bar", json!({"player": club.alice})).await;
    assert_says(&ask(club.alice, "tournament start").await, "has barred you");
    assert_says(&club.press(club.alice, &question, "Cancel it").await, "has barred you");
    assert_eq!(club.database.count("tournaments WHERE state = 'open'").await, 1);
    club.close().await;
}

#[tokio::test]
async fn no_name_or_title_makes_a_link_or_turns_the_text_round() {
    let club = Club::open().await;
    let spammer = club.discord.user("discord.gg/x");
    club.ask(spammer, club.channel, "challenge", json!({})).await;
    club.ask(spammer, club.channel, "tournament create", json!({"title": "Discord.com/invite/y"}))
        .await;
    club.delivered().await;
    for post in club.discord.messages(club.channel) {
        assert_says(&post, "discord.\u{200b}gg/x");
        assert!(!post.content.contains("Discord.com"), "{post:?}");
    }
    let pgn = "[Variant \"chaughts\"]\n[White \"a\u{202e}b\"]\n\n1. e3 *";
    assert_says(&club.ask(spammer, club.channel, "import", json!({"pgn": pgn})).await, "ab vs");
    let refusal =
        club.ask(spammer, club.channel, "settings", json!({"timezone": "c\u{202e}d"})).await;
    assert_says(&refusal, "`cd`");
    club.close().await;
}

#[tokio::test]
async fn a_practice_game_shows_to_its_player_alone() {
    let site = Site::new();
    let club = Club::open_with(&site.settings).await;
    club.ask(club.alice, club.channel, "practice", json!({"side": "white"})).await;
    let game = club.numbered(1).await;
    club.type_move(club.alice, game, "e2-e3").await;
    club.discord.make_moderator(club.bob);
    for user in [club.carol, club.bob] {
        for command in ["board", "history", "export", "replay", "analyse", "review"] {
            let answer = club.ask(user, club.channel, command, json!({"game": 1})).await;
            assert_says(&answer, "no game 1 here");
        }
    }
    let carols = site.tab(&club, club.carol, club.channel).await;
    assert!(!carols.sees_game(1).await);
    for file in ["pgn", "gif"] {
        carols.open(&format!("/game/1/{file}")).await.says("cannot see game 1");
    }
    assert!(!carols.open("/watch").await.links_to_game(1));
    assert!(sees_game(&club, club.alice, club.channel).await);
    assert!(site.tab(&club, club.alice, club.channel).await.sees_game(1).await);
    club.close().await;
}
