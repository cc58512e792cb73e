//! A strict stand-in for Discord's REST API and gateway on 127.0.0.1.
//!
//! Start a [`Discord`], give a bot its [`api_base`](Discord::api_base) and
//! [`token`](Discord::token), act as its users, and end each test with
//! `assert_eq!(discord.violations(), [])`. Every id is a snowflake in a `u64`.
//!
//! When `DISCORD_OPENAPI` names Discord's OpenAPI file, request bodies are also checked against it.

mod checks;
mod console;
mod controls;
mod discord;
mod error;
mod fault;
mod gateway;
mod interaction;
mod message;
pub mod permissions;
mod rest;
mod server;
mod uploads;
mod world;

pub use console::run_console;
pub use discord::Discord;
pub use error::Violation;
pub use fault::{Fault, Route};
pub use interaction::Interaction;
pub use message::{Button, File, Message};
