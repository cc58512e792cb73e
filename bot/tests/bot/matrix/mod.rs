//! The bot on a real Synapse, with matrix-nio as its players.

mod channel_news;
mod clients;
mod clocks;
mod club;
mod fairness;
mod faults;
mod federation;
pub mod games;
mod languages;
pub mod links;
mod login;
mod numbers;
mod paging;
mod phone;
mod puzzles;
pub mod rig;
mod rooms;
mod seasons;
mod talk;
mod trouble;
mod upkeep;
