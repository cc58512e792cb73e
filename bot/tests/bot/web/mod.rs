//! The web board, in Chromium at a phone's size and by plain HTTP.

mod chromium;
mod crowds;
mod games;
mod guards;
mod languages;
mod learning;
mod local;
mod members;
mod operating;
mod puzzles;
pub mod site;
