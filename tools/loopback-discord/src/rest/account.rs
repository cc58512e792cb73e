//! The bot's own account: its login allowance and its commands.

use serde_json::{Value, json};

use crate::checks::{self, items};
use crate::error::{ApiError, ApiResult};
use crate::world::World;

const DAILY_LOGINS: usize = 1000;

pub(super) fn gateway_bot(world: &World) -> Value {
    json!({
        "url": world.gateway_url(), "shards": 1,
        "session_start_limit": {
            "total": DAILY_LOGINS, "remaining": DAILY_LOGINS.saturating_sub(world.sessions.logins_today),
            "reset_after": 86_400_000, "max_concurrency": 1,
        },
    })
}

pub(super) fn register(world: &mut World, application: u64, commands: &Value) -> ApiResult<Value> {
    if application != world.bot {
        return Err(ApiError::violation(404, 10002, "Unknown Application"));
    }
    let mut commands = items(commands).to_vec();
    if let Some(entry_point) = &world.entry_point {
        let kept = commands.iter().position(|command| command["id"] == entry_point["id"]);
        let refusal =
            "You cannot remove this app's Entry Point command in a bulk update operation.";
        commands.remove(kept.ok_or(ApiError::state(400, 50240, refusal))?);
    }
    checks::commands::check(&commands.clone().into())?;
    for command in &mut commands {
        let version = Value::from(world.clock.snowflake().to_string());
        // A command keeps its id for as long as it keeps its name.
        let earlier = world.commands.iter().find(|earlier| earlier["name"] == command["name"]);
        command["id"] = earlier.map_or(&version, |earlier| &earlier["id"]).clone();
        command["version"] = version;
        command["application_id"] = application.to_string().into();
        command["type"] = 1.into();
    }
    world.commands.clone_from(&commands);
    Ok(commands.into())
}
