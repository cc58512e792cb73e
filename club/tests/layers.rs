//! Features do not import each other in circles.

use std::fs;
use std::path::{Path, PathBuf};

/// A feature's `commands.rs` is the chat's way in, and may name any other feature's commands.
fn sources(folder: &Path) -> String {
    let mut text = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            text += &sources(&path);
        } else if !path.ends_with("commands.rs") {
            text += &fs::read_to_string(path).unwrap();
        }
    }
    text
}

/// The modules that a file declares, in the groups that its blank lines make, from the lowest up.
fn groups(file: &Path) -> Vec<Vec<PathBuf>> {
    let folder = file.parent().unwrap();
    let mut all = Vec::new();
    for group in fs::read_to_string(file).unwrap().split("\n\n") {
        let names = group.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
        let modules: Vec<PathBuf> =
            names.map(|name| folder.join(name)).filter(|path| path.is_dir()).collect();
        match &modules[..] {
            [] => {}
            [only] if only.ends_with("features") => all.extend(groups(&only.join("mod.rs"))),
            _ => all.push(modules),
        }
    }
    all
}

/// The top-level modules that a text names after `crate::`.
fn imports(source: &str) -> Vec<&str> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let modules = paths.filter_map(|path| {
        path.trim_start().split(|c: char| !c.is_alphabetic() && c != '_').next()
    });
    modules.filter(|module| !module.is_empty()).collect()
}

#[test]
fn a_module_imports_only_from_the_groups_above_its_own() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let groups = groups(&source.join("lib.rs"));
    let mut allowed = groups[0].clone();
    for group in groups {
        for module in &group {
            for import in imports(&sources(module)) {
                if !source.join(import).is_dir() && !source.join("features").join(import).is_dir() {
                    continue;
                }
                let is_allowed = allowed.iter().chain([module]).any(|path| path.ends_with(import));
                assert!(is_allowed, "{} imports {import}", module.display());
            }
        }
        allowed.extend(group);
    }
    assert!(allowed.iter().any(|path| path.ends_with("tournament")), "{allowed:?}");
}
