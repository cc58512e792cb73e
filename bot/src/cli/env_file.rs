//! Adding the settings of `.env` to the environment.

use std::io::ErrorKind;

use anyhow::{Context, anyhow, ensure};

use crate::decode;

const OUR_PREFIXES: [&str; 4] = ["CHAUGHTS_", "DISCORD_", "MATRIX_", "DATABASE_"];

/// Call this before any thread starts. Returns what the operator should know.
pub fn load() -> anyhow::Result<Vec<String>> {
    let bytes = match std::fs::read(".env") {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        read => read.context("cannot read .env")?,
    };
    let text = decode::text(&bytes).context("cannot read .env")?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    ensure!(!text.contains('\0'), "cannot read .env: it has a NUL character. Save it as UTF-8");

    let mut pairs = parse(&text).map_err(|error| unreadable(&text, &error))?;
    // A name that is written in capitals wins over one that is not.
    pairs.sort_by_key(|(name, _)| our_name(name).is_some_and(|ours| ours != *name));
    let mut settings = Vec::<(String, String)>::new();
    let mut notes = Vec::new();
    for (name, value) in pairs {
        let name = our_name(&name).unwrap_or(name);
        match settings.iter_mut().find(|(known, _)| *known == name) {
            None => settings.push((name, value)),
            Some((_, earlier)) if earlier.is_empty() => *earlier = value,
            Some((_, earlier)) if value.is_empty() || *earlier == value => {}
            Some(_) => notes.push(format!(
                "{name} is set twice in .env, and the first value is used. Remove one of them"
            )),
        }
    }
    // dotenvy sets the variables, which we could not without `unsafe`.
    let lines: String = settings.iter().map(|(name, value)| line(name, value)).collect();
    dotenvy::from_read(lines.as_bytes()).map_err(|_| anyhow!("cannot read .env"))?;
    Ok(notes)
}

fn parse(text: &str) -> dotenvy::Result<Vec<(String, String)>> {
    dotenvy::from_read_iter(text.as_bytes()).collect()
}

fn line(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    format!("{name}=\"{}\"\n", escaped.replace('\n', "\\n"))
}

/// One of the bot's own names, in capitals.
fn our_name(name: &str) -> Option<String> {
    let name = name.to_ascii_uppercase();
    OUR_PREFIXES.iter().any(|prefix| name.starts_with(prefix)).then_some(name)
}

/// dotenvy's error has no line number, and quotes text that may be a secret.
fn unreadable(text: &str, error: &dotenvy::Error) -> anyhow::Error {
    let quoted = match error {
        dotenvy::Error::LineParse(quoted, _) => quoted.lines().next().unwrap_or_default(),
        _ => "",
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let found = (1..).zip(&lines).find(|&(number, line)| {
        line.contains(quoted.trim())
            && parse(line).is_err()
            && parse(&lines[..number - 1].concat()).is_ok()
    });
    let place = found.map_or("a line".to_owned(), |(number, line)| {
        let name = line.trim_start().split(|c: char| !c.is_ascii_uppercase() && c != '_').next();
        match name.and_then(our_name) {
            Some(name) => format!("line {number} ({name})"),
            None => format!("line {number}"),
        }
    });
    anyhow!(
        "{place} of .env cannot be read. Write each setting as NAME=value, with single quotes around a value \
         that has spaces, quotes or $ in it"
    )
}
