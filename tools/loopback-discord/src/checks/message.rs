//! The limits on a message's text, embeds, components and mentions.

use serde_json::Value;

use super::{items, sized_list, sized_text, snowflake, unique};
use crate::error::{ApiError, ApiResult, require};

pub(crate) const BUTTON: u64 = 2;
const LINK_STYLE: u64 = 5;

pub(crate) fn check(body: &Value) -> ApiResult<()> {
    require(body.is_object() || body.is_null(), "a message must be an object")?;
    sized_text(&body["content"], "content", 0..=2000)?;
    if !body["nonce"].is_i64() {
        sized_text(&body["nonce"], "nonce", 0..=25)?;
    }
    for attachment in sized_list(&body["attachments"], "attachments", 0..=10)? {
        sized_text(&attachment["description"], "a file's description", 0..=1024)?;
    }
    check_embeds(&body["embeds"])?;
    check_rows(&body["components"])?;
    check_allowed_mentions(&body["allowed_mentions"])
}

fn check_embeds(embeds: &Value) -> ApiResult<()> {
    let mut total = 0;
    for embed in sized_list(embeds, "embeds", 0..=10)? {
        total += sized_text(&embed["title"], "an embed's title", 0..=256)?;
        total += sized_text(&embed["description"], "an embed's description", 0..=4096)?;
        total += sized_text(&embed["footer"]["text"], "an embed's footer", 0..=2048)?;
        total += sized_text(&embed["author"]["name"], "an embed's author", 0..=256)?;
        for field in sized_list(&embed["fields"], "an embed's fields", 0..=25)? {
            total += sized_text(&field["name"], "a field's name", 0..=256)?;
            total += sized_text(&field["value"], "a field's value", 0..=1024)?;
        }
    }
    require(total <= 6000, format_args!("the embeds have {total} characters, over 6000"))
}

fn check_rows(rows: &Value) -> ApiResult<()> {
    let rows = sized_list(rows, "components", 0..=5)?;
    for row in rows {
        require(row["type"] == 1, "components must be action rows")?;
        let components = sized_list(&row["components"], "a row", 1..=5)?;
        for component in components {
            match component["type"].as_u64() {
                Some(BUTTON) => check_button(component)?,
                Some(3 | 5..=8) if components.len() == 1 => check_select(component)?,
                _ => return Err(ApiError::invalid("a row holds buttons or one select")),
            }
        }
    }
    unique(rows.iter().flat_map(|row| items(&row["components"])), "custom_id")
}

fn check_button(button: &Value) -> ApiResult<()> {
    let shortest_label = usize::from(button["emoji"].is_null());
    sized_text(&button["label"], "a button's label", shortest_label..=80)?;
    let (needed, longest, forbidden) = match button["style"].as_u64() {
        Some(1..LINK_STYLE) => ("custom_id", 100, "url"),
        Some(LINK_STYLE) => ("url", 512, "custom_id"),
        _ => return Err(ApiError::invalid("a button needs a style from 1 to 5")),
    };
    sized_text(&button[needed], needed, 1..=longest)?;
    require(button[forbidden].is_null(), "a button has a custom_id or a url, never both")
}

fn check_select(select: &Value) -> ApiResult<()> {
    sized_text(&select["custom_id"], "custom_id", 1..=100)?;
    sized_text(&select["placeholder"], "a placeholder", 0..=150)?;
    let fewest = usize::from(select["type"] == 3);
    let options = sized_list(&select["options"], "a select", fewest..=25)?;
    for option in options {
        sized_text(&option["label"], "a select option's label", 1..=100)?;
        sized_text(&option["value"], "a select option's value", 1..=100)?;
        sized_text(&option["description"], "a select option's description", 0..=100)?;
    }
    unique(options, "value")
}

fn check_allowed_mentions(allowed: &Value) -> ApiResult<()> {
    for kind in ["users", "roles"] {
        let listed = sized_list(&allowed[kind], kind, 0..=100)?;
        require(listed.iter().all(|id| snowflake(id).is_some()), "allowed_mentions must list ids")?;
        let parsed = items(&allowed["parse"]).contains(&kind.into());
        require(
            listed.is_empty() || !parsed,
            format_args!("allowed_mentions both parses and lists {kind}"),
        )?;
    }
    Ok(())
}
