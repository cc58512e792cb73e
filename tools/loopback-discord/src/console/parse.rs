//! Reads `group sub name:value name:value with spaces`.

use serde_json::{Map, Value};

use crate::checks::option_type::{STRING, USER};
use crate::checks::{items, text};
use crate::world::World;

pub(super) struct Command {
    pub name: String,
    pub options: Value,
    pub last_option: Option<String>,
}

pub(super) fn command(world: &mut World, typed: &str) -> Result<Command, String> {
    let words: Vec<_> = typed.split_whitespace().collect();
    let (name, rest) =
        words.split_at(words.iter().position(|word| word.contains(':')).unwrap_or(words.len()));
    let name = name.join(" ");
    let path = world.command_path(&name)?;
    let defined = items(&path[path.len() - 1]["options"]).to_vec();
    let given = split_options(&defined, rest)?;
    let mut options = Map::new();
    for (option, typed) in &given {
        options.insert(text(&option["name"]).to_owned(), value_of(world, option, typed.trim()));
    }
    let last_option = given.last().map(|(option, _)| text(&option["name"]).to_owned());
    Ok(Command { name, options: options.into(), last_option })
}

/// A value runs on until a word that starts with another option's name.
fn split_options<'a>(
    defined: &'a [Value],
    words: &[&str],
) -> Result<Vec<(&'a Value, String)>, String> {
    let mut given: Vec<(&Value, String)> = Vec::new();
    for word in words {
        let start = word.split_once(':').and_then(|(name, value)| {
            Some((defined.iter().find(|option| option["name"] == name)?, value))
        });
        match (start, given.last_mut()) {
            (Some((option, value)), _) => given.push((option, value.to_owned())),
            (None, Some((_, value))) => *value = format!("{value} {word}"),
            (None, None) => {
                let names: Vec<_> = defined.iter().map(|option| text(&option["name"])).collect();
                return Err(format!("{word:?} starts with none of the options {names:?}"));
            }
        }
    }
    Ok(given)
}

fn value_of(world: &mut World, option: &Value, typed: &str) -> Value {
    if let Some(choice) = items(&option["choices"])
        .iter()
        .find(|choice| text(&choice["name"]).eq_ignore_ascii_case(typed))
    {
        return choice["value"].clone();
    }
    match option["type"].as_u64() {
        Some(STRING) => typed.into(),
        Some(USER) => {
            let name = typed.trim_start_matches('@');
            let is_bot = name == world.users[&world.bot].name;
            world.user_named(name, is_bot).into()
        }
        _ => serde_json::from_str(typed).unwrap_or_else(|_| typed.into()),
    }
}
