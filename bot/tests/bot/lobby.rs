//! The welcome, and the way from `/play` to a first board.

use loopback_discord::{Message, permissions};
use serde_json::json;

use crate::support::{Club, DAY, Host, assert_says, eventually, labels};

/// Gives `/play`, and presses these buttons in turn.
pub async fn play(club: &Club<impl Host>, user: u64, place: u64, path: &[&str]) -> Message {
    let mut answer = club.ask(user, place, "play", json!({})).await;
    for label in path {
        answer = club.press(user, &answer, label).await;
    }
    answer
}

#[tokio::test]
async fn a_newcomer_sees_a_board_against_the_computer_within_three_taps() {
    let club = Club::in_process().await;
    let door = play(&club, club.alice, club.channel, &[]).await;
    assert_eq!(
        labels(&door),
        ["Find an opponent", "Play a friend", "Play the computer", "Learn", "A puzzle"]
    );
    let games = club.press(club.alice, &door, "Play the computer").await;
    assert_eq!(
        labels(&games),
        ["Chess vs fair checkers", "Chaughts", "Chess vs orthogonal", "More"]
    );
    assert_eq!(games.files[0].name, "games.png");
    let more = club.press(club.alice, &games, "More").await;
    assert_eq!(labels(&more).len(), 5);
    for (name, shown) in [("first", &games), ("more", &more)] {
        std::fs::write(
            format!("{}/games-{name}.png", env!("CARGO_TARGET_TMPDIR")),
            &shown.files[0].bytes,
        )
        .unwrap();
    }

    let begun = club.press(club.alice, &games, "Chess vs fair checkers").await;
    let board = club.press(club.alice, &begun, "Show the board").await;
    assert_eq!(board.files[0].name, "board.png");
    assert!(labels(&board).contains(&"Man b3"), "{board:?}");
    // From now on that game comes first.
    assert_eq!(
        labels(&play(&club, club.alice, club.channel, &[]).await)[..2],
        ["Game 1", "Find an opponent"]
    );
    club.close().await;
}

#[tokio::test]
async fn a_new_server_is_welcomed_once_where_the_bot_may_write() {
    let mut club = Club::open().await;
    let discord = club.discord.clone();
    let guild = discord.guild();
    let [rules, staff, general] = [(); 3].map(|()| discord.channel(guild));
    discord.set_bot_permissions(rules, permissions::VIEW_CHANNEL);
    discord.override_rights(staff, guild, 0, permissions::VIEW_CHANNEL);
    discord.override_rights(staff, discord.bot_user(), permissions::VIEW_CHANNEL, 0);
    discord.add_bot_to(guild);
    let welcome = club.post_with(general, "six crosses").await;
    assert_eq!((labels(&welcome), welcome.files.len()), (vec!["Play", "Learn"], 1));
    assert!(welcome.notified.is_empty());
    assert_says(&club.press(club.alice, &welcome, "Play").await, "What would you like");

    // This one has a game, and the other is added while the bot is away.
    club.game(json!({})).await;
    let posts = club.posts(club.channel).len();
    discord.add_bot_to(club.guild);
    discord.add_bot_to(guild);
    club.bot.kill();
    let late = discord.channel(discord.guild());
    discord.add_bot_to(discord.guild_of(late));
    club.restart_after(DAY / 24).await;
    club.post_with(late, "six crosses").await;
    eventually("all are seen", async || club.database.count("clubs WHERE is_welcomed").await == 3)
        .await;
    club.delivered().await;
    let counts = [rules, staff, general, late, club.channel].map(|place| club.posts(place).len());
    assert_eq!(counts, [0, 0, 1, 1, posts]);
    club.close().await;
}

#[tokio::test]
async fn mod_is_hidden_from_members_who_cannot_manage_channels() {
    let club = Club::open().await;
    let commands = club.discord.commands();
    let hidden =
        commands.iter().filter(|command| command["default_member_permissions"].is_string());
    let hidden: Vec<_> = hidden
        .map(|command| (command["name"].clone(), command["default_member_permissions"].clone()))
        .collect();
    assert_eq!(hidden, [(json!("mod"), json!(permissions::MANAGE_CHANNELS.to_string()))]);
    club.close().await;
}
