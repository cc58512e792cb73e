//! Reading a Fluent file as its writer sees it, for the build and for the tests of translations.

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

/// Each message and term by its name, with its comment. The error is the text that is not Fluent.
pub fn entries(text: &str) -> Result<Vec<(String, String)>, String> {
    let resource = parser::parse(text).unwrap_or_else(|(resource, _)| resource);
    let mut entries = Vec::new();
    for entry in resource.body {
        let name = match &entry {
            Entry::Message(message) => message.id.name.to_owned(),
            Entry::Term(term) => format!("-{}", term.id.name),
            Entry::Junk { content } => return Err(format!("this is not Fluent:\n{content}")),
            _ => continue,
        };
        entries.push((name, serializer::serialize(&Resource { body: vec![entry] })));
    }
    Ok(entries)
}

/// Those that an entry uses, or that its comment offers to translations.
pub fn arguments(entry: &str) -> Vec<String> {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names: Vec<String> = entry.split('$').skip(1).map(name).collect();
    names.sort();
    names.dedup();
    names
}
