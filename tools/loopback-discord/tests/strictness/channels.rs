//! Posts, mentions, nonces, permissions, threads and DMs.

use std::time::Duration;

use loopback_discord::permissions::{
    ALL, ATTACH_FILES, CREATE_PUBLIC_THREADS, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS, VIEW_CHANNEL,
};
use serenity::all::{CreateAllowedMentions, EditMessage, Nonce, UserId};

use crate::rig::{Rig, picture, refusal, reply, say};

#[tokio::test]
async fn allowed_mentions_decide_who_is_notified() {
    let rig = Rig::start().await;
    let text = say(&format!("<@{}> <@!{}> @everyone", rig.alice, rig.bob));
    let only_bob = text.clone().allowed_mentions(CreateAllowedMentions::new().users([rig.bob]));
    let nobody = text.clone().allowed_mentions(CreateAllowedMentions::new());
    for message in [text, only_bob, nobody] {
        rig.post(rig.channel, message).await.unwrap();
    }
    let pings: Vec<_> = rig
        .discord
        .messages(rig.channel)
        .into_iter()
        .map(|m| (m.notified, m.notified_everyone))
        .collect();
    assert_eq!(pings, [(vec![rig.alice, rig.bob], true), (vec![rig.bob], false), (vec![], false)]);
}

#[tokio::test]
async fn an_enforced_nonce_drops_repeats_for_a_few_minutes() {
    let rig = Rig::start().await;
    let post = async |enforce| {
        let message = say("board")
            .add_file(picture())
            .nonce(Nonce::String("1".into()))
            .enforce_nonce(enforce);
        rig.post(rig.channel, message).await.unwrap().id
    };
    let first = post(true).await;
    assert_eq!(post(true).await, first);
    assert_ne!(post(false).await, first);
    rig.discord.advance_clock(Duration::from_secs(300));
    post(true).await;
    let messages = rig.discord.messages(rig.channel);
    assert_eq!(messages.len(), 3);
    assert_eq!(messages[0].files[0].bytes, b"\x89PNG");
}

#[tokio::test]
async fn each_missing_permission_has_its_error() {
    let rig = Rig::start().await;
    let root = rig.post(rig.channel, say("root")).await.unwrap();
    rig.discord.set_bot_permissions(rig.channel, ALL & !CREATE_PUBLIC_THREADS);
    assert_eq!(refusal(rig.thread_from(&root).await), (403, 50013));
    rig.discord.set_bot_permissions(rig.channel, ALL);
    let thread = rig.thread_from(&root).await.unwrap();
    for (missing, place, code) in [
        (VIEW_CHANNEL, rig.channel, 50001),
        (SEND_MESSAGES, rig.channel, 50013),
        (ATTACH_FILES, rig.channel, 50013),
        (SEND_MESSAGES_IN_THREADS, thread, 50013),
    ] {
        rig.discord.set_bot_permissions(rig.channel, ALL & !missing);
        assert_eq!(refusal(rig.post(place, say("x").add_file(picture())).await), (403, code));
    }
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn threads_archive_reopen_lock_and_vanish() {
    let mut rig = Rig::start().await;
    let root = rig.post(rig.channel, say("root")).await.unwrap();
    let thread = rig.thread_from(&root).await.unwrap();
    assert_eq!(rig.discord.threads(rig.channel), [(root.id.get(), "Game".into())]);
    assert_eq!(refusal(rig.thread_from(&root).await), (400, 160004));
    let mut inner = rig.post(thread, say("inner")).await.unwrap();
    assert_eq!(refusal(rig.thread_from(&inner).await), (400, 50024));

    rig.discord.advance_clock(Duration::from_secs(7 * 24 * 3600));
    assert_eq!(refusal(inner.edit(&rig.http, EditMessage::new().content("x")).await), (400, 50083));
    rig.post(thread, say("reopened")).await.unwrap();
    inner.edit(&rig.http, EditMessage::new().content("x")).await.unwrap();

    rig.discord.archive(thread);
    let (_, command) = rig.ping_in(thread).await;
    assert_eq!(refusal(command.create_response(&rig.http, reply("x")).await), (400, 50083));
    rig.discord.lock(thread);
    assert_eq!(refusal(rig.post(thread, say("x")).await), (403, 160005));
    rig.discord.delete_channel(rig.channel);
    assert_eq!(refusal(rig.post(thread, say("x")).await), (404, 10003));
    assert_eq!(rig.discord.violations(), []);
}

#[tokio::test]
async fn closed_dms_refuse_the_message() {
    let rig = Rig::start().await;
    let dm = UserId::new(rig.bob).create_dm_channel(&rig.http).await.unwrap().id.get();
    assert_eq!(dm, rig.discord.dm_channel(rig.bob));
    let (posted, seen) =
        tokio::join!(rig.post(dm, say("hi")), rig.discord.wait_for(dm, |m| m.content == "hi"));
    assert_eq!(posted.unwrap().id.get(), seen.id);
    rig.discord.close_dms(rig.bob);
    assert_eq!(refusal(rig.post(dm, say("hi")).await), (403, 50007));
}
