//! Malformed bodies, sent as raw JSON to get past serenity's own checks.

use std::env;

use serde_json::{Value, json};

use crate::rig::{Rig, picture, refusal};

type BodyOfSize = fn(usize) -> Value;

fn rows(count: usize, width: usize) -> Value {
    let button =
        |n: usize| json!({"type": 2, "style": 1, "label": "Go", "custom_id": n.to_string()});
    let row = |r| json!({"type": 1, "components": (0..width).map(|n| button(r * width + n)).collect::<Value>()});
    json!({"components": (0..count).map(row).collect::<Value>()})
}

fn one_button(label: usize, custom_id: usize) -> Value {
    let button = json!({"type": 2, "style": 1, "label": "x".repeat(label), "custom_id": "x".repeat(custom_id)});
    json!({"components": [{"type": 1, "components": [button]}]})
}

fn select(options: usize) -> Value {
    let options: Value =
        (0..options).map(|n| json!({"label": "x", "value": n.to_string()})).collect();
    json!({"components": [{"type": 1, "components": [{"type": 3, "custom_id": "s", "options": options}]}]})
}

#[tokio::test]
async fn each_size_passes_at_its_limit_and_fails_one_over() {
    let rig = Rig::start().await;
    let limits: [(usize, BodyOfSize); 9] = [
        (2000, |n| json!({"content": "é".repeat(n)})),
        (25, |n| json!({"nonce": "1".repeat(n)})),
        (1024, |n| json!({"attachments": [{"id": 0, "description": "x".repeat(n)}]})),
        (
            3000,
            |n| json!({"embeds": [{"description": "x".repeat(3000)}, {"description": "x".repeat(n)}]}),
        ),
        (5, |n| rows(n, 5)),
        (5, |n| rows(1, n)),
        (80, |n| one_button(n, 1)),
        (100, |n| one_button(1, n)),
        (25, select),
    ];
    let send =
        async |body: Value| rig.http.send_message(rig.channel.into(), vec![picture()], &body).await;
    for (limit, body) in limits {
        send(body(limit)).await.unwrap();
        assert_eq!(refusal(send(body(limit + 1)).await), (400, 50035));
    }
    assert_eq!(rig.discord.violations().len(), limits.len());
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let rig = Rig::start().await;
    let row = &rows(1, 1)["components"][0];
    for (body, code) in [
        (json!({"content": " "}), 50006),
        (json!({"components": [row, row]}), 50035),
        (json!({"content": "x", "attachments": [{"id": 0}]}), 50035),
        (json!({"content": "x", "allowed_mentions": {"parse": ["users"], "users": ["1"]}}), 50035),
    ] {
        assert_eq!(
            refusal(rig.http.send_message(rig.channel.into(), vec![], &body).await),
            (400, code)
        );
    }
    assert_eq!(rig.discord.messages(rig.channel), []);
}

#[tokio::test]
async fn the_schema_applies_exactly_when_it_is_named() {
    let rig = Rig::start().await;
    let body = json!({"content": "x", "tts": "loud"});
    let result = rig.http.send_message(rig.channel.into(), vec![], &body).await;
    let is_named = env::var_os("DISCORD_OPENAPI").is_some_and(|path| !path.is_empty());
    assert_eq!(result.is_err(), is_named);
    assert_eq!(rig.discord.violations().len(), usize::from(is_named));
}

#[tokio::test]
async fn bad_commands_leave_the_registered_ones_alone() {
    let rig = Rig::start().await;
    let before = rig.discord.commands();
    let named = |name: &str| json!({"name": name, "description": "d"});
    let with = |options: Value| json!([{"name": "a", "description": "d", "options": options}]);
    let option = |name, kind, required| json!({"name": name, "description": "d", "type": kind, "required": required});
    for commands in [
        json!([{"name": "a", "description": "a", "description_localizations": {"es": "a"}}]),
        json!([{"name": "a", "description": "a", "description_localizations": {"ru": "я".repeat(101)}}]),
        json!([named("Move")]),
        json!([named("two words")]),
        json!([named(&"x".repeat(33))]),
        json!([named("a"), named("a")]),
        json!([{"name": "a", "description": "x".repeat(101)}]),
        with(json!([option("a", 3, false), option("b", 3, true)])),
        with(json!([option("a", 1, false), option("b", 3, false)])),
        with(
            json!([{"name": "a", "description": "d", "type": 3, "autocomplete": true, "choices": [{"name": "a", "value": "a"}]}]),
        ),
    ] {
        assert_eq!(
            refusal(rig.http.create_global_commands(&commands).await),
            (400, 50035),
            "{commands}"
        );
    }
    assert_eq!(rig.discord.commands(), before);
}
