//! The rules for registering slash commands and for suggesting values.

use serde_json::Value;

use super::option_type::{INTEGER, NUMBER, STRING};
use super::{items, plain, sized_list, sized_text, text, unique};
use crate::error::{ApiError, ApiResult, require};
use crate::world::invoke::{GROUP, SUBCOMMAND, is_branch};

const LOCALES: &str = "ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it ja ko lt nl no pl pt-BR ro ru \
    sv-SE th tr uk vi zh-CN zh-TW";

pub(crate) fn check(commands: &Value) -> ApiResult<()> {
    let commands = sized_list(commands, "commands", 0..=100)?;
    for command in commands {
        require(
            command["type"].is_null() || command["type"] == 1,
            "only slash commands are modelled",
        )?;
        check_naming(command)?;
        if !command["contexts"].is_null() {
            let contexts = sized_list(&command["contexts"], "contexts", 1..=3)?;
            require(
                contexts.iter().all(|context| matches!(context.as_u64(), Some(0..=2))),
                "contexts run from 0 to 2",
            )?;
        }
        check_options(command)?;
        require(
            total_text(command) <= 8000,
            format_args!("{} has over 8000 characters", command["name"]),
        )?;
    }
    unique(commands, "name")
}

fn check_naming(item: &Value) -> ApiResult<()> {
    let name = text(&item["name"]);
    sized_text(&item["name"], &format!("the name {name:?}"), 1..=32)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(
        name.chars().all(allowed),
        format_args!("the name {name:?} must be one lower-case word"),
    )?;
    sized_text(&item["description"], &format!("the description of {name:?}"), 1..=100)?;
    check_translations(&item["description_localizations"])
}

fn check_translations(texts: &Value) -> ApiResult<()> {
    for (locale, text) in texts.as_object().into_iter().flatten() {
        require(
            LOCALES.split_whitespace().any(|known| known == locale),
            format_args!("{locale} is no locale"),
        )?;
        sized_text(text, &format!("the translation {text}"), 1..=100)?;
    }
    Ok(())
}

fn check_options(parent: &Value) -> ApiResult<()> {
    let name = &parent["name"];
    let options = sized_list(&parent["options"], &format!("the options of {name}"), 0..=25)?;
    require(
        options.iter().all(is_branch) || !options.iter().any(is_branch),
        format_args!("{name} mixes subcommands with other options"),
    )?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        format_args!("the required options of {name} must come first"),
    )?;
    for option in options {
        check_naming(option)?;
        check_option(option)?;
    }
    unique(options, "name")
}

fn check_option(option: &Value) -> ApiResult<()> {
    let name = &option["name"];
    let children = items(&option["options"]);
    let nests_well = match option["type"].as_u64() {
        Some(SUBCOMMAND) => !children.iter().any(is_branch),
        Some(GROUP) => children.iter().all(|child| child["type"] == SUBCOMMAND),
        Some(3..=11) => children.is_empty(),
        _ => {
            return Err(ApiError::invalid(format_args!("{name} has an unknown type")));
        }
    };
    require(nests_well, format_args!("{name} cannot hold those options"))?;
    require(
        !is_branch(option) || option["required"] != true,
        format_args!("the subcommand {name} cannot be required"),
    )?;
    if option["autocomplete"] == true {
        require(
            matches!(option["type"].as_u64(), Some(STRING | INTEGER | NUMBER)),
            format_args!("the type of {name} has no autocomplete"),
        )?;
        require(
            items(&option["choices"]).is_empty(),
            format_args!("{name} has both choices and autocomplete"),
        )?;
    }
    check_choices(&option["choices"], &option["type"])?;
    check_options(option)
}

/// Checks fixed choices or suggestions for an option of the given type.
pub(crate) fn check_choices(choices: &Value, option_type: &Value) -> ApiResult<()> {
    for choice in sized_list(choices, "choices", 0..=25)? {
        sized_text(&choice["name"], "a choice's name", 1..=100)?;
        check_translations(&choice["name_localizations"])?;
        let value = &choice["value"];
        let fits = match option_type.as_u64() {
            Some(STRING) => value.is_string() && text(value).chars().count() <= 100,
            Some(INTEGER) => value.is_i64(),
            Some(NUMBER) => value.is_number(),
            _ => false,
        };
        require(fits, format_args!("the choice {value} is too long or not of its option's type"))?;
    }
    Ok(())
}

/// Of a field's translations, only the longest counts.
fn total_text(item: &Value) -> usize {
    let longest = |key: &str| {
        let translations = item[format!("{key}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|texts| texts.values());
        translations
            .chain(item.get(key))
            .map(|field| plain(field).chars().count())
            .max()
            .unwrap_or(0)
    };
    let children = items(&item["options"]).iter().chain(items(&item["choices"]));
    ["name", "description", "value"].map(longest).into_iter().chain(children.map(total_text)).sum()
}
