//! Embeds each folder of `locales`, and lists the English messages for `key!` to check against.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/source.rs"]
mod source;

fn sorted_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a folder of locales");
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("an entry").path()).collect();
    paths.sort();
    paths
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR").expect("set by cargo")).join("locales");
    let mut folders = sorted_entries(&root);
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut locales = Vec::new();
    let mut english = BTreeMap::new();
    for folder in &folders {
        let mut whole = String::new();
        let mut messages = BTreeMap::new();
        for file in sorted_entries(folder) {
            if file.extension().is_none_or(|extension| extension != "ftl") {
                continue;
            }
            let name = file.display();
            let text = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            for (key, entry) in
                source::entries(&text).unwrap_or_else(|junk| panic!("{name}: {junk}"))
            {
                let earlier = messages.insert(key.clone(), source::arguments(&entry));
                assert!(earlier.is_none(), "{name}: {key} is defined twice");
            }
            whole.extend([&text, "\n"]);
        }
        locales.push((folder.file_name().expect("a name").to_string_lossy(), whole));
        if folder.ends_with("en") {
            english = messages;
        }
    }
    let english = english.iter().map(|(key, arguments)| format!("({key:?}, &{arguments:?}),"));
    let code = format!(
        "pub const LOCALES: &[(&str, &str)] = &{locales:?};\npub const ENGLISH: &[(&str, &[&str])] = &[{}];",
        english.collect::<String>()
    );
    let out = Path::new(&env::var("OUT_DIR").expect("set by cargo")).join("locales.rs");
    fs::write(out, code).expect("the build folder can be written to");
}
