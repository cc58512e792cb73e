//! Checks request bodies against the OpenAPI file that `DISCORD_OPENAPI` names.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::{env, fs};

use jsonschema::Validator;
use serde_json::{Map, Value, json};

use super::plain;
use crate::error::{ApiError, ApiResult};

/// A method and a path, as the file spells them.
pub(crate) type Operation = (&'static str, &'static str);

pub(crate) const CALLBACK: Operation =
    ("post", "/interactions/{interaction_id}/{interaction_token}/callback");

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty())?;
    let bytes = fs::read(&path).unwrap_or_else(|why| {
        panic!("cannot read {path:?}: {why}; correct or unset DISCORD_OPENAPI")
    });
    Some(serde_json::from_slice(&bytes).expect("DISCORD_OPENAPI must name a JSON file"))
});

// A cell for each operation, so that compiling one holds up no other.
static VALIDATORS: LazyLock<Mutex<HashMap<Operation, Arc<OnceLock<Validator>>>>> =
    LazyLock::new(Mutex::default);

/// Does the slow part for interaction responses before any 3 seconds are running.
pub(crate) async fn prepare() {
    let _ = check(CALLBACK, &Value::Null).await;
}

pub(crate) async fn check(operation: Operation, body: &Value) -> ApiResult<()> {
    let body = body.clone();
    let work = tokio::task::spawn_blocking(move || validate(operation, body));
    work.await.unwrap_or_else(|why| panic!("checking against DISCORD_OPENAPI failed: {why}"))
}

fn validate(operation: Operation, mut body: Value) -> ApiResult<()> {
    let Some(spec) = &*SPEC else { return Ok(()) };
    let cell =
        VALIDATORS.lock().expect("no panic under this lock").entry(operation).or_default().clone();
    coerce(&mut body);
    cell.get_or_init(|| compile(spec, operation)).validate(&body).map_err(|error| {
        ApiError::invalid(format_args!(
            "OpenAPI at \"{}\": {:.600}",
            error.instance_path(),
            error.to_string()
        ))
    })
}

fn compile(spec: &Value, (method, path): Operation) -> Validator {
    let mut schema =
        spec["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"].clone();
    assert!(schema.is_object(), "DISCORD_OPENAPI has no body for {method} {path}");
    let mut used = Map::new();
    collect_references(&schema, &spec["components"]["schemas"], &mut used);
    schema["components"] = json!({"schemas": used});
    jsonschema::draft202012::new(&schema).expect("DISCORD_OPENAPI must hold valid schemas")
}

/// One route needs few of the file's schemas, and compiles much sooner without the rest.
fn collect_references(schema: &Value, all: &Value, used: &mut Map<String, Value>) {
    match schema {
        Value::Array(list) => list.iter().for_each(|item| collect_references(item, all, used)),
        Value::Object(map) => map.values().for_each(|item| collect_references(item, all, used)),
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/components/schemas/")
                && used.insert(name.to_owned(), all[name].clone()).is_none()
            {
                collect_references(&all[name], all, used);
            }
        }
        _ => {}
    }
}

/// Discord takes these fields as strings or numbers, but the file lists one form of each.
fn coerce(body: &mut Value) {
    for pointer in ["/attachments", "/data/attachments"] {
        let attachments =
            body.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten();
        for id in attachments.filter_map(|attachment| attachment.get_mut("id")) {
            *id = plain(id).into();
        }
    }
    let commands = body.as_array_mut().into_iter().flatten();
    for bits in commands.filter_map(|command| command.get_mut("default_member_permissions")) {
        if let Ok(number) = plain(bits).parse::<u64>() {
            *bits = number.into();
        }
    }
}
