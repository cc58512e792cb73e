//! The web board, in Chromium at a phone's size and by plain HTTP.

mod chromium;
mod games;
mod guards;
mod languages;
mod learning;
mod operating;
pub mod site;
