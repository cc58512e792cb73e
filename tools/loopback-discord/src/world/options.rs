//! Fits the values that a user gives to a command's registered options.

use serde_json::{Value, json};

use super::World;
use crate::checks::option_type::{ATTACHMENT, BOOLEAN, INTEGER, NUMBER, STRING, USER};
use crate::checks::{items, plain, snowflake, text};

impl World {
    pub(super) fn fill_options(
        &self,
        defined: &[Value],
        given: &Value,
        focused: Option<&str>,
    ) -> Result<Vec<Value>, String> {
        let given = given.as_object().ok_or("options must be a JSON object")?;
        let mut names = given.keys().map(String::as_str).chain(focused);
        if let Some(name) = names.find(|name| !defined.iter().any(|option| option["name"] == *name))
        {
            return Err(format!("there is no option {name:?}"));
        }
        let mut filled = Vec::new();
        for option in defined {
            let name = text(&option["name"]);
            let mut entry = json!({"name": name, "type": option["type"]});
            if focused == Some(name) {
                if option["autocomplete"] != true {
                    return Err(format!("{name:?} has no autocomplete"));
                }
                // What is still being typed is text, whatever the option's type.
                entry["value"] = given.get(name).map(plain).unwrap_or_default().into();
                entry["focused"] = true.into();
            } else if let Some(value) = given.get(name) {
                entry["value"] = self
                    .fit(option, value)
                    .ok_or_else(|| format!("{value} does not fit the option {option}"))?;
            } else if option["required"] == true && focused.is_none() {
                return Err(format!("{name:?} is required"));
            } else {
                continue;
            }
            filled.push(entry);
        }
        Ok(filled)
    }

    fn fit(&self, option: &Value, value: &Value) -> Option<Value> {
        let within = |size: f64, min: &str, max: &str, default: (f64, f64)| {
            (option[min].as_f64().unwrap_or(default.0)..=option[max].as_f64().unwrap_or(default.1))
                .contains(&size)
        };
        let in_range =
            |number| within(number, "min_value", "max_value", (-2f64.powi(53), 2f64.powi(53)));
        let fits = match option["type"].as_u64()? {
            STRING => within(
                value.as_str()?.chars().count() as f64,
                "min_length",
                "max_length",
                (1.0, 6000.0),
            ),
            INTEGER => in_range(value.as_i64()? as f64),
            NUMBER => in_range(value.as_f64()?),
            BOOLEAN => value.is_boolean(),
            ATTACHMENT => {
                return snowflake(value)
                    .filter(|id| self.uploads.contains_key(id))
                    .map(|id| id.to_string().into());
            }
            USER => {
                return snowflake(value)
                    .filter(|id| self.users.contains_key(id))
                    .map(|id| id.to_string().into());
            }
            _ => false,
        };
        let choices = items(&option["choices"]);
        let is_offered =
            choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value);
        (fits && is_offered).then(|| value.clone())
    }

    pub(super) fn resolve(&self, options: &[Value], channel: u64) -> Option<Value> {
        let mut resolved = None;
        for option in options.iter().filter(|option| option["type"] == ATTACHMENT) {
            let id = snowflake(&option["value"])?;
            resolved.get_or_insert(Value::Null)["attachments"][id.to_string()] =
                self.attachment_json(id);
        }
        for option in options.iter().filter(|option| option["type"] == USER) {
            let id = snowflake(&option["value"])?;
            let resolved = resolved.get_or_insert(Value::Null);
            resolved["users"][id.to_string()] = self.user_json(id);
            if self.guild_of(channel).is_some() {
                resolved["members"][id.to_string()] = self.member_json(id, channel);
            }
        }
        resolved
    }
}
