//! Features do not import each other in circles.

use std::fs;
use std::path::Path;

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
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
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let mut above = Vec::new();
    for group in root.split("\n\n") {
        let modules: Vec<&str> =
            group.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
        for module in &modules {
            for import in imports(&sources(&source.join(module))) {
                assert!(import == *module || above.contains(&import), "{module} imports {import}");
            }
        }
        above.extend(modules);
    }
    assert!(above.contains(&"tournament"), "{above:?}");
}
