//! Getting from a message's text to the words that are meant for the bot.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri};
use serde_json::Value;

use super::html::WORD_JOINER;

#[derive(Debug, PartialEq, Eq)]
pub enum Words {
    /// After `!`, which other bots use too.
    Prefixed(String),
    /// After a mention of the bot.
    Mentioned(String),
    Bare(String),
}

/// `me` is the bot's user id, and `my_names` what else it is called.
pub fn words(content: &Value, me: &str, my_names: &[&str]) -> Option<Words> {
    // Notices come from other bots, and answering them can loop.
    if content["msgtype"] != "m.text" {
        return None;
    }
    let is_reply = content.pointer("/m.relates_to/m.in_reply_to").is_some();
    let lines =
        content["body"].as_str()?.lines().skip_while(|line| is_reply && line.starts_with('>'));
    let mut text = lines.collect::<Vec<_>>().join("\n").replace('\0', " ").replace(WORD_JOINER, "");
    let html = content["formatted_body"].as_str().unwrap_or_default();
    for (link, label, user) in pills(html.rsplit("</mx-reply>").next().unwrap_or_default()) {
        text = with_id(&text, link, &label, &user, user == me);
    }
    let text = chaughts_rules::without_invisible(&text);
    let text = text.trim();
    let is_tagged = content
        .pointer("/m.mentions/user_ids")
        .and_then(Value::as_array)
        .is_some_and(|users| users.iter().any(|user| user == me));
    let after_name = my_names.iter().find_map(|name| {
        // The bot's name is also the game's, so "Chaughts is fun" is not a command.
        after(text.trim_start_matches('@'), name)
            .filter(|rest| rest.starts_with(':') || text.starts_with('@') || is_tagged && !is_reply)
    });
    Some(match (after(text, me).or(after_name), text.strip_prefix(['!', '！'])) {
        (Some(rest), _) => {
            Words::Mentioned(rest.trim_start_matches([':', ',', ' ', '!']).to_owned())
        }
        (None, Some(rest)) => {
            match my_names.iter().chain(&["chaughts"]).find_map(|name| after(rest, name)) {
                Some(rest) => Words::Mentioned(rest.trim().to_owned()),
                None => Words::Prefixed(rest.trim().to_owned()),
            }
        }
        (None, None) => Words::Bare(text.to_owned()),
    })
}

/// What follows `name`, if the text starts with it as a whole word.
fn after<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(name.len())?;
    (start.eq_ignore_ascii_case(name) && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// Each link to a user: its address, its text, and the user's id.
fn pills(html: &str) -> impl Iterator<Item = (&str, String, String)> {
    html.split("<a ").skip(1).filter_map(|anchor| {
        let (tag, label) = anchor.split_once("</a>")?.0.split_once('>')?;
        let link = tag.split_once("href=")?.1.split(['"', '\'']).nth(1)?;
        let id = MatrixToUri::parse(link)
            .map(|uri| uri.id().clone())
            .or_else(|_| MatrixUri::parse(link).map(|uri| uri.id().clone()));
        let MatrixId::User(user) = id.ok()? else { return None };
        Some((link, html_escape::decode_html_entities(label).into_owned(), user.to_string()))
    })
}

/// Puts a user's id where the plain text has their name, which could be taken for options.
fn with_id(text: &str, link: &str, label: &str, user: &str, prefers_first: bool) -> String {
    let markdown = format!("[{label}]({link})");
    if text.contains(&markdown) {
        return text.replacen(&markdown, user, 1);
    }
    let is_word = |&(at, _): &(usize, &str)| {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '-';
        let is_in_id = text[at..].starts_with(user)
            || text[..at].ends_with('@') && text[at - 1..].starts_with(user);
        !is_in_id
            && !text[..at].ends_with(is_in_word)
            && !text[at + label.len()..].starts_with(is_in_word)
    };
    let mut places = text.match_indices(label).filter(is_word).map(|(at, _)| at);
    let Some(at) =
        (if prefers_first { places.next() } else { places.last() }).filter(|_| !label.is_empty())
    else {
        return text.to_owned();
    };
    format!("{}{user}{}", text[..at].trim_end_matches('@'), &text[at + label.len()..])
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Words::{Bare, Mentioned, Prefixed};
    use super::*;

    fn read(mut content: Value) -> Option<Words> {
        content["msgtype"] = content.get("msgtype").cloned().unwrap_or(json!("m.text"));
        words(&content, "@bot:hs", &["Chaughts", "bot"])
    }

    #[test]
    fn a_command_follows_a_bang_or_a_mention() {
        assert_eq!(read(json!({"body": " ! Move e4"})), Some(Prefixed("Move e4".into())));
        let pill = r#"<a href="https://matrix.to/#/%40bot%3Ahs">Chaughts</a> help"#;
        for content in [
            json!({"body": "@bot:hs help"}),
            json!({"body": "chaughts: !help"}),
            json!({"body": "@bot help"}),
            json!({"body": "!chaughts help"}),
            json!({"body": "Chaughts help", "formatted_body": pill}),
            json!({"body": "[Chaughts](https://matrix.to/#/%40bot%3Ahs) help", "formatted_body": pill}),
        ] {
            assert_eq!(read(content), Some(Mentioned("help".into())));
        }
        assert_eq!(read(json!({"body": "Chaughts is fun"})), Some(Bare("Chaughts is fun".into())));
        assert_eq!(read(json!({"body": "!help", "msgtype": "m.notice"})), None);
    }

    #[test]
    fn a_mention_becomes_an_id_whatever_the_name() {
        for name in ["White & Knight", "a", "challenge"] {
            let html = format!(
                "!challenge <a href='https://matrix.to/#/@w:hs'>{}</a> black",
                name.replace('&', "&amp;")
            );
            let content =
                json!({"body": format!("!challenge {name} black"), "formatted_body": html});
            assert_eq!(read(content), Some(Prefixed("challenge @w:hs black".into())));
        }
    }

    #[test]
    fn a_quotation_is_dropped() {
        let content = json!({"body": "> <@x:hs> !resign\n> e4\n\ne2-e4", "m.relates_to": {"m.in_reply_to": {"event_id": "$1"}}});
        assert_eq!(read(content), Some(Bare("e2-e4".into())));
    }
}
