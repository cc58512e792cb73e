//! The rules for answering.

use std::time::Duration;

use serde_json::json;
use serenity::all::{
    CreateAutocompleteResponse, CreateButton, CreateInteractionResponse as Response,
    CreateInteractionResponseFollowup as FollowUp, CreateInteractionResponseMessage as Data,
    EditInteractionResponse as Edit, MessageFlags,
};

use crate::rig::{Rig, picture, refusal, reply, say};

#[tokio::test]
async fn a_second_response_is_excused_only_for_a_repeated_event() {
    let mut rig = Rig::start().await;
    let (ping, command) = rig.ping().await;
    command.create_response(&rig.http, reply("pong")).await.unwrap();
    ping.send();
    assert_eq!(rig.bot.command().await.id, command.id);
    for violations in [0, 1] {
        assert_eq!(refusal(command.create_response(&rig.http, reply("again")).await), (400, 40060));
        assert_eq!(rig.discord.violations().len(), violations);
    }
    assert_eq!(ping.answer().await.content, "pong");
}

#[tokio::test]
async fn three_seconds_run_from_the_first_dispatch() {
    let mut rig = Rig::start().await;
    let held_back = rig.discord.slash(rig.bob, rig.channel, "ping", json!({}));
    let (_, late) = rig.ping().await;
    tokio::time::sleep(Duration::from_millis(3100)).await;
    assert_eq!(refusal(late.defer(&rig.http).await), (404, 10062));
    held_back.send();
    rig.bot.command().await.defer(&rig.http).await.unwrap();
    assert_eq!(rig.discord.violations().len(), 1);
}

#[tokio::test]
async fn the_clock_moves_ids_and_ends_tokens_but_spares_interactions_in_flight() {
    let mut rig = Rig::start().await;
    let (_, command) = rig.ping().await;
    rig.discord.advance_clock(Duration::from_secs(3600));
    command.defer(&rig.http).await.unwrap();
    let edit = || command.edit_response(&rig.http, Edit::new().content("done"));
    edit().await.unwrap();
    rig.discord.advance_clock(Duration::from_secs(15 * 60));
    assert_eq!(refusal(edit().await), (401, 50027));
    let post = rig.post(rig.channel, say("later")).await.unwrap();
    assert!(
        post.id.created_at().unix_timestamp() - command.id.created_at().unix_timestamp() >= 4500
    );
}

#[tokio::test]
async fn the_defer_fixes_who_sees_the_answer() {
    let mut rig = Rig::start().await;
    let (ping, command) = rig.ping().await;
    command.defer_ephemeral(&rig.http).await.unwrap();
    let edit = Edit::new().content(format!("<@{}>", rig.bob)).new_attachment(picture());
    command.edit_response(&rig.http, edit).await.unwrap();
    let answer = ping.answer().await;
    assert!(answer.ephemeral && answer.notified.is_empty());
    assert_eq!(answer.files[0].description, "A board");
    assert_eq!(rig.discord.messages(rig.channel), []);
    assert_eq!(rig.discord.violations(), []);

    let (ping, command) = rig.ping().await;
    command.defer(&rig.http).await.unwrap();
    let secret =
        || command.create_followup(&rig.http, FollowUp::new().content("secret").ephemeral(true));
    secret().await.unwrap();
    assert!(!ping.answer().await.ephemeral);
    assert_eq!(secret().await.unwrap().flags, Some(MessageFlags::EPHEMERAL));
    assert_eq!(rig.discord.violations().len(), 1);
}

#[tokio::test]
async fn the_response_must_come_first_and_fit() {
    let mut rig = Rig::start().await;
    let (_, command) = rig.ping().await;
    assert_eq!(
        refusal(command.edit_response(&rig.http, Edit::new().content("early")).await),
        (404, 10015)
    );
    for wrong in [Response::Acknowledge, Response::Autocomplete(CreateAutocompleteResponse::new())]
    {
        assert_eq!(refusal(command.create_response(&rig.http, wrong).await), (400, 50035));
    }
    assert_eq!(rig.discord.violations().len(), 3);
}

#[tokio::test]
async fn an_edit_keeps_files_only_without_a_list() {
    let mut rig = Rig::start().await;
    let (ping, command) = rig.ping().await;
    let data = Data::new()
        .content("board")
        .ephemeral(true)
        .add_file(picture())
        .button(CreateButton::new("next").label("Next"));
    command.create_response(&rig.http, Response::Message(data)).await.unwrap();
    let board = ping.answer().await;

    let press = rig.discord.press(rig.alice, &board, "Next");
    press.send();
    let button = rig.bot.next().await.message_component().unwrap();
    assert_eq!(button.data.custom_id, "next");
    assert_eq!(button.message.flags, Some(MessageFlags::EPHEMERAL));
    button.defer(&rig.http).await.unwrap();
    button.edit_response(&rig.http, Edit::new().content("kept")).await.unwrap();
    assert_eq!(press.answer().await.files, board.files);

    let press = rig.discord.press(rig.alice, &board, "Next");
    press.send();
    let button = rig.bot.next().await.message_component().unwrap();
    button
        .create_response(&rig.http, Response::UpdateMessage(Data::new().content("lost")))
        .await
        .unwrap();
    let edited = press.answer().await;
    assert_eq!((edited.id, edited.files.len(), edited.buttons), (board.id, 0, board.buttons));
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn autocomplete_takes_25_suggestions() {
    let mut rig = Rig::start().await;
    let typing =
        rig.discord.autocomplete(rig.alice, rig.channel, "move", json!({"move": "e2"}), "move");
    typing.send();
    let request = rig.bot.next().await.autocomplete().unwrap();
    assert_eq!(request.data.autocomplete().unwrap().value, "e2");
    let suggest = |count| {
        let choices = (0..count).fold(CreateAutocompleteResponse::new(), |all, n| {
            all.add_string_choice(format!("Move {n}"), format!("m{n}"))
        });
        request.create_response(&rig.http, Response::Autocomplete(choices))
    };
    assert_eq!(refusal(suggest(26).await), (400, 50035));
    suggest(25).await.unwrap();
    assert_eq!(typing.suggestions().await[24], ("Move 24".into(), "m24".into()));
}
