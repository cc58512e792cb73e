//! Turning a post into the contents of Matrix events.

use chaughts_club::catalog;
use chaughts_club::message::{Drawn, Emphasis, Kind, Picture, Post, Span, Text, WEB_BOARD_SIGN};
use serde_json::{Value, json};

use super::event::{NOTE_FIELD, Note};
use super::html;

/// Each reaction is an event, and counts against the rate limit.
const MOST_REACTIONS: usize = 4;

/// Where in a room a post goes.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub thread: Option<&'a str>,
    /// The thread's last message, which clients without threads show as replied to.
    pub latest: Option<&'a str>,
    pub reply_to: Option<&'a str>,
    pub is_direct: bool,
}

/// The post's file with its text as the caption. `source` holds its `url` or, if it is encrypted, its `file`.
pub fn captioned(post: &Post, file: &Drawn, source: Value, placement: &Placement<'_>) -> Value {
    let pinged = post.directory.pinged(&post.message.text);
    // Element Classic shows a picture that is a reply as "sent an image".
    let placement = &Placement { reply_to: None, ..*placement };
    finish(with_words(with_file(source, file), post, placement), post, &pinged, placement)
}

/// The file alone, which its text follows.
pub fn uncaptioned(post: &Post, file: &Drawn, source: Value, placement: &Placement<'_>) -> Value {
    let mut content = with_file(source, file);
    content["body"] = json!(if file.dimensions().is_some() { &file.alt_text } else { &file.name });
    finish(content, post, &[], &Placement { reply_to: None, ..*placement })
}

/// Only a text message notifies, so everything that pings nobody is a notice.
pub fn text(post: &Post, placement: &Placement<'_>) -> Value {
    let pinged = post.directory.pinged(&post.message.text);
    let content = json!({"msgtype": if pinged.is_empty() { "m.notice" } else { "m.text" }});
    finish(with_words(content, post, placement), post, &pinged, placement)
}

/// Writes the post's text over an earlier message.
pub fn edit(post: &Post, original: &str, placement: &Placement<'_>) -> Value {
    let new = text(post, &Placement { thread: None, reply_to: None, ..*placement });
    let mut content = new.clone();
    content[NOTE_FIELD]["thread"] = json!(placement.thread);
    content["m.new_content"] = new;
    content["m.relates_to"] = json!({"rel_type": "m.replace", "event_id": original});
    content
}

/// Gives an earlier message the post's text. The edit has no note, so it is not taken for a new menu.
pub fn reworded(post: &Post, id: &str, original: Value) -> Value {
    let placement = Placement { thread: None, latest: None, reply_to: None, is_direct: false };
    let new = with_words(original, post, &placement);
    json!({
        "msgtype": "m.notice",
        "body": new["body"],
        "m.mentions": {},
        "m.new_content": new,
        "m.relates_to": {"rel_type": "m.replace", "event_id": id},
    })
}

/// The keycaps to offer under a short menu. The picker is edited, and a board stays one event,
/// except that one with no move on it, such as a game's first, has the way to the web board.
pub fn reactions(post: &Post) -> Vec<String> {
    let message = &post.message;
    let choices = || message.choices.iter().flatten();
    if message.kind == Kind::Board
        && !message.board.as_ref().is_some_and(Picture::shows_a_move)
        && choices().any(|choice| choice.button.asks_to_sign_in())
    {
        return vec![WEB_BOARD_SIGN.to_owned()];
    }
    if message.kind == Kind::Picker
        || message.kind == Kind::Board
        || choices().count() > MOST_REACTIONS
    {
        return Vec::new();
    }
    let enabled = (1..).zip(choices()).filter(|(_, choice)| choice.emphasis != Emphasis::Disabled);
    enabled.map(|(number, _)| format!("{number}\u{fe0f}\u{20e3}")).collect()
}

pub fn reaction(target: &str, key: &str) -> Value {
    json!({"m.relates_to": {"rel_type": "m.annotation", "event_id": target, "key": key}})
}

fn with_file(mut content: Value, file: &Drawn) -> Value {
    content["filename"] = json!(file.name);
    content["msgtype"] = json!("m.file");
    content["info"] = json!({"mimetype": file.mime.as_ref(), "size": file.bytes.len()});
    if let Some([width, height]) = file.dimensions() {
        content["msgtype"] = json!("m.image");
        (content["info"]["w"], content["info"]["h"]) = (json!(width), json!(height));
    }
    content
}

fn with_words(mut content: Value, post: &Post, placement: &Placement<'_>) -> Value {
    let words = |write_label: fn(&str) -> String| {
        let mut parts = vec![post.message.text.clone()];
        if let Some(board) = post.board.as_ref().filter(|board| board.with_text) {
            parts.extend([
                Span::Block(board.text_board.clone()).into(),
                board.alt_text.as_str().into(),
            ]);
        }
        parts.push(catalog::help::numbered(&post.message, write_label));
        if post.message.thread_title.is_some() && !placement.is_direct {
            parts
                .push(catalog::help::board_is_in_the_thread().in_language(post.directory.language));
        }
        Text::join(parts, "\n")
    };
    content["body"] = json!(html::plain(&words(str::to_owned), &post.directory));
    content["format"] = json!("org.matrix.custom.html");
    content["formatted_body"] = json!(html::html(&words(html::unbroken), &post.directory));
    content
}

fn finish(mut content: Value, post: &Post, pinged: &[&str], placement: &Placement<'_>) -> Value {
    let message = &post.message;
    // With this field, even empty, servers stop looking for names in the body.
    content["m.mentions"] = json!({"user_ids": pinged});
    content[NOTE_FIELD] = json!(Note {
        game: message.game,
        to: message
            .envelope
            .answered_player()
            .and_then(|player| post.directory.account(player))
            .map(String::from),
        choices: message.choices.iter().flatten().map(|choice| choice.button.clone()).collect(),
        labels: message.choices.iter().flatten().map(|choice| choice.label.to_string()).collect(),
        is_board: message.kind == Kind::Board,
        is_step: message.kind == Kind::Picker,
        thread: None,
    });
    if let Some(target) =
        placement.reply_to.or(placement.thread.map(|root| placement.latest.unwrap_or(root)))
    {
        let relation = &mut content["m.relates_to"];
        relation["m.in_reply_to"] = json!({"event_id": target});
        if let Some(root) = placement.thread {
            relation["rel_type"] = json!("m.thread");
            relation["event_id"] = json!(root);
            relation["is_falling_back"] = json!(placement.reply_to.is_none());
        }
    }
    content
}
