//! The rules that request bodies must follow.

pub(crate) mod commands;
pub(crate) mod message;
pub(crate) mod openapi;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::error::{ApiResult, require};

pub(crate) mod option_type {
    pub const STRING: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const NUMBER: u64 = 10;
    pub const ATTACHMENT: u64 = 11;
}

/// An array's items. None for anything else.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string's text. Empty for anything else.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A value as a user would type it.
pub(crate) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Discord takes ids as strings or as numbers.
pub(crate) fn snowflake(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// Checks a string that counts as empty when absent, and gives its length.
pub(crate) fn sized_text(
    value: &Value,
    what: &str,
    allowed: RangeInclusive<usize>,
) -> ApiResult<usize> {
    require(value.is_string() || value.is_null(), format_args!("{what} must be a string"))?;
    let length = text(value).chars().count();
    require(
        allowed.contains(&length),
        format_args!("{what} has {length} characters, outside {allowed:?}"),
    )?;
    Ok(length)
}

/// Checks an array that counts as empty when absent, and gives its items.
fn sized_list<'a>(
    value: &'a Value,
    what: &str,
    allowed: RangeInclusive<usize>,
) -> ApiResult<&'a [Value]> {
    require(value.is_array() || value.is_null(), format_args!("{what} must be an array"))?;
    let count = items(value).len();
    require(
        allowed.contains(&count),
        format_args!("{what} has {count} items, outside {allowed:?}"),
    )?;
    Ok(items(value))
}

fn unique<'a>(list: impl IntoIterator<Item = &'a Value>, key: &str) -> ApiResult<()> {
    let mut seen = HashSet::new();
    let mut values = list.into_iter().filter_map(|item| item[key].as_str());
    values.try_for_each(|value| {
        require(seen.insert(value), format_args!("the {key} {value:?} is used twice"))
    })
}
