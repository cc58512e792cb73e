//! What simulated users can and cannot do.

use std::panic::{AssertUnwindSafe, catch_unwind};

use loopback_discord::{Interaction, permissions};
use serde_json::json;
use serenity::all::{
    CreateButton, CreateInteractionResponse, CreateInteractionResponseMessage, ResolvedValue,
};

use crate::rig::{Rig, refusal};

#[track_caller]
fn assert_impossible(reason: &str, act: impl FnOnce() -> Interaction) {
    let panic = catch_unwind(AssertUnwindSafe(act)).err().expect("a panic");
    let text = panic.downcast_ref::<String>().unwrap();
    assert!(text.contains(reason), "{text}");
}

#[tokio::test]
async fn commands_arrive_in_guild_and_dm_form() {
    let mut rig = Rig::start().await;
    let other = rig.discord.bot_account("otherbot");
    rig.discord.slash(rig.alice, rig.channel, "challenge", json!({"opponent": other})).send();
    let command = rig.bot.command().await;
    assert_eq!(command.member.unwrap().user.name, "alice");
    assert_eq!(command.app_permissions.unwrap().bits(), permissions::ALL);
    assert!(
        matches!(command.data.options()[0].value, ResolvedValue::User(user, Some(_)) if user.bot)
    );

    rig.discord
        .slash(rig.bob, rig.discord.dm_channel(rig.bob), "settings theme", json!({"name": "green"}))
        .send();
    let command = rig.bot.command().await;
    assert_eq!((command.guild_id, command.user.id.get()), (None, rig.bob));
    assert!(
        matches!(&command.data.options()[0].value, ResolvedValue::SubCommand(inner) if inner[0].name == "name")
    );
}

#[tokio::test]
async fn only_what_is_registered_can_be_invoked() {
    let rig = Rig::start().await;
    for (name, options, reason) in [
        ("dance", json!({}), "not registered"),
        ("settings", json!({}), "needs one of"),
        ("move", json!({}), "is required"),
        ("move", json!({"move": "e4", "x": 1}), "no option"),
        ("move", json!({"move": "e4", "game": "1"}), "does not fit"),
        ("move", json!({"move": "e4", "game": 0}), "does not fit"),
        ("settings theme", json!({"name": "red"}), "does not fit"),
        ("challenge", json!({"opponent": 7}), "does not fit"),
    ] {
        assert_impossible(reason, || rig.discord.slash(rig.alice, rig.channel, name, options));
    }
    let dm = rig.discord.dm_channel(rig.alice);
    assert_impossible("not offered", || rig.discord.slash(rig.alice, dm, "challenge", json!({})));
    assert_impossible("cannot see", || rig.discord.slash(rig.bob, dm, "ping", json!({})));
    assert_impossible("no autocomplete", || {
        rig.discord.autocomplete(rig.alice, dm, "move", json!({}), "game")
    });
}

#[tokio::test]
async fn only_visible_enabled_buttons_can_be_pressed() {
    let mut rig = Rig::start().await;
    let (ping, command) = rig.ping().await;
    let data = CreateInteractionResponseMessage::new()
        .ephemeral(true)
        .button(CreateButton::new("x").label("Go").disabled(true));
    command.create_response(&rig.http, CreateInteractionResponse::Message(data)).await.unwrap();
    let message = ping.answer().await;
    assert_impossible("ephemeral", || rig.discord.press(rig.bob, &message, "Go"));
    assert_impossible("no button", || rig.discord.press(rig.alice, &message, "Stop"));
    assert_impossible("disabled", || rig.discord.press(rig.alice, &message, "Go"));
}

#[tokio::test]
async fn a_member_has_roles_until_a_kick_and_is_unknown_after_it() {
    let rig = Rig::start().await;
    let guild = rig.discord.guild();
    let channel = rig.discord.channel(guild);
    let role = rig.discord.role(guild, 0, &[rig.alice]);
    rig.discord.make_owner(guild, rig.bob);
    let look_up = async |user: u64| rig.http.get_member(guild.into(), user.into()).await;
    let member = look_up(rig.alice).await.unwrap();
    assert!(member.roles == [role] && member.permissions.is_none());
    let server = rig.http.get_guild(guild.into()).await.unwrap();
    assert!(server.owner_id == rig.bob && server.roles.len() == 2);
    assert_eq!(rig.http.get_channels(guild.into()).await.unwrap()[0].id, channel);

    rig.discord.kick(guild, rig.alice);
    assert_eq!(refusal(look_up(rig.alice).await), (404, 10007));
    assert_eq!(refusal(look_up(7).await), (404, 10013));
    assert_impossible("cannot see", || rig.discord.slash(rig.alice, channel, "ping", json!({})));
    rig.discord.slash(rig.alice, rig.channel, "ping", json!({})).send();
}
