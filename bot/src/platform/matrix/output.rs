//! Turning a post into the contents of Matrix events.

use chaughts_club::catalog;
use chaughts_club::core::{Drawn, Post, Span, Text};
use serde_json::{Value, json};

use super::event::{NOTE_FIELD, Note};
use super::html;

/// Where in a room a post goes.
pub struct Spot<'a> {
    pub thread: Option<&'a str>,
    pub reply_to: Option<&'a str>,
    pub is_direct: bool,
}

/// The board. `source` holds its `url` or, if it is encrypted, its `file`.
pub fn image(post: &Post, board: &Drawn, mut source: Value, spot: &Spot<'_>) -> Value {
    source["info"] = json!({"mimetype": board.mime.as_ref(), "size": board.bytes.len()});
    if let Some([width, height]) = board.dimensions() {
        (source["msgtype"], source["body"]) = (json!("m.image"), json!(board.alt_text));
        (source["info"]["w"], source["info"]["h"]) = (json!(width), json!(height));
    } else {
        (source["msgtype"], source["body"]) = (json!("m.file"), json!(board.name));
    }

    finish(source, post, &[], &Spot { reply_to: None, ..*spot })
}

/// Only a text message notifies, so everything that pings nobody is a notice.
pub fn text(post: &Post, spot: &Spot<'_>) -> Value {
    let mut parts = vec![post.message.text.clone()];
    if let Some(board) = post.board.as_ref().filter(|board| board.with_text) {
        parts
            .extend([Span::Block(board.text_board.clone()).into(), board.alt_text.as_str().into()]);
    }
    parts.push(catalog::help::numbered(&post.message));
    if post.message.thread_title.is_some() && !spot.is_direct {
        parts.push(catalog::help::board_is_in_the_thread());
    }
    let text = Text::join(parts, "\n");
    let pinged = post.directory.pinged(&post.message.text);
    let content = json!({
        "msgtype": if pinged.is_empty() { "m.notice" } else { "m.text" },
        "body": html::plain(&text, &post.directory),
        "format": "org.matrix.custom.html",
        "formatted_body": html::html(&text, &post.directory),
    });
    finish(content, post, &pinged, spot)
}

fn finish(mut content: Value, post: &Post, pinged: &[&str], spot: &Spot<'_>) -> Value {
    let message = &post.message;
    // With this field, even empty, servers stop looking for names in the body.
    content["m.mentions"] = json!({"user_ids": pinged});
    content[NOTE_FIELD] = json!(Note {
        game: message.game,
        to: message
            .answers
            .as_ref()
            .and_then(|(player, _)| post.directory.account(*player))
            .map(String::from),
        choices: message.choices.iter().flatten().map(|choice| choice.command.clone()).collect(),
    });
    if let Some(target) = spot.reply_to.or(spot.thread) {
        let relation = &mut content["m.relates_to"];
        relation["m.in_reply_to"] = json!({"event_id": target});
        if let Some(root) = spot.thread {
            relation["rel_type"] = json!("m.thread");
            relation["event_id"] = json!(root);
            relation["is_falling_back"] = json!(spot.reply_to.is_none());
        }
    }
    content
}
