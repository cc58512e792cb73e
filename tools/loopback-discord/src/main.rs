//! Runs the stand-in so that a person can play a bot by hand.

use std::path::PathBuf;
use std::{env, io};

#[tokio::main]
async fn main() -> io::Result<()> {
    let argument = env::args_os().nth(1);
    if argument.as_ref().is_some_and(|word| word.as_encoded_bytes().starts_with(b"-")) {
        println!("Usage: loopback-discord [FOLDER FOR PICTURES]");
        return Ok(());
    }
    let pictures = argument.map_or_else(|| env::temp_dir().join("loopback-discord"), PathBuf::from);
    loopback_discord::run_console(&pictures).await
}
