//! A template for each page, and the parts that they share.

pub mod analysis;
pub mod events;
pub mod exercise;
pub mod game;
pub mod home;
pub mod invitation;
mod ladder;
pub mod layout;
pub mod leaderboard;
pub mod learn;
pub mod panels;
pub mod parts;
pub mod play;
pub mod player;
pub mod refusal;
pub mod review;
pub mod rules;
pub mod settings;
pub mod setup;
mod stage;
pub mod themes;
pub mod tournament;
pub mod watch;
