//! The web board, in browsers at a phone's size and by plain HTTP.

mod analysis;
mod browser;
mod clubs;
mod crowds;
mod games;
mod guards;
mod languages;
mod learning;
mod lobby;
mod local;
mod members;
mod moving;
mod operating;
mod pages;
mod puzzles;
pub mod site;
mod studying;
mod trouble;
mod votes;
