//! The bot on a real Synapse, with matrix-nio as its players.

mod club;
mod faults;
mod games;
mod links;
mod login;
pub mod rig;
mod rooms;
mod talk;
