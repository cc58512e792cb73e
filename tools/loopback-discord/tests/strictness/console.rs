//! The binary, with a person's lines on its standard input.

use std::fs;
use std::process::Stdio;

use serenity::all::{CreateAutocompleteResponse, CreateButton, CreateInteractionResponse};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::Command;

use crate::rig::{Bot, picture, reply, say};

const SCRIPT: &str = "alice: /dance
alice: /challenge opponent:bob
bob: press Accept
bob: in dm
bob: suggest /move game:3 move:c3:e5 g7
";

#[tokio::test]
async fn a_person_can_play_by_hand() {
    let pictures = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_loopback-discord"));
    command.arg(pictures.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut setting =
        async || lines.next_line().await.unwrap().unwrap().split_once('=').unwrap().1.to_owned();
    let token = setting().await;
    let base = setting().await;
    let mut bot = Bot::start(&base, &token).await;
    let mut input = child.stdin.take().unwrap();
    input.write_all(SCRIPT.as_bytes()).await.unwrap();
    answer_script(&mut bot).await;
    drop(input);

    let mut output = String::new();
    lines.into_inner().read_to_string(&mut output).await.unwrap();
    let saved = fs::read_dir(pictures.path()).unwrap().next().unwrap().unwrap().path();
    assert_eq!(fs::read(&saved).unwrap(), b"\x89PNG");
    for expected in [
        "/dance is not registered",
        "#general | public | notifies bob\n@bob, play?",
        saved.to_str().unwrap(),
        "[Accept]",
        "Typed -> c3:e5 g7",
    ] {
        assert!(output.contains(expected), "no {expected:?} in {output}");
    }
}

async fn answer_script(bot: &mut Bot) {
    let challenge = bot.command().await;
    challenge.create_response(&bot.http, reply("Sent")).await.unwrap();
    let bob = challenge.data.options[0].value.as_user_id().unwrap();
    let post = say(&format!("<@{bob}>, play?"))
        .add_file(picture())
        .button(CreateButton::new("yes").label("Accept"));
    challenge.channel_id.send_message(&bot.http, post).await.unwrap();

    let press = bot.next().await.message_component().unwrap();
    assert_eq!(press.user.id, bob);
    press.create_response(&bot.http, reply("Started")).await.unwrap();

    let typing = bot.next().await.autocomplete().unwrap();
    assert_eq!(typing.guild_id, None);
    let echo = CreateAutocompleteResponse::new()
        .add_string_choice("Typed", typing.data.autocomplete().unwrap().value);
    typing.create_response(&bot.http, CreateInteractionResponse::Autocomplete(echo)).await.unwrap();
}
