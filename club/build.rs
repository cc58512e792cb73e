//! Tells cargo what sqlx's macros read, and keeps them from reading the operator's `.env`.
//!
//! They fail on any line of the workspace's `.env` that they cannot parse, such as one that Notepad
//! has saved, and no setting turns that off. They find the workspace with `$CARGO metadata`, so this
//! program answers in cargo's place, with the crate's own folder.

use std::env;

fn main() -> std::io::Result<()> {
    if env::args().nth(1).as_deref() == Some("metadata") {
        println!("{}", serde_json::json!({"workspace_root": env::current_dir()?}));
        return Ok(());
    }
    println!("cargo::rustc-env=CARGO={}", env::current_exe()?.display());
    for input in ["migrations", ".sqlx", "sqlx.toml"] {
        println!("cargo::rerun-if-changed={input}");
    }
    Ok(())
}
