//! The real binary, on real Postgres, driven as its users drive it.

mod backup;
mod challenges;
mod cli;
mod clocks;
mod correspondence;
mod doctor;
mod dumps;
mod faults;
mod games;
mod limits;
mod matrix;
mod moderation;
mod operating;
mod picker;
mod places;
mod practice;
mod privacy;
mod ratings;
mod records;
mod settings;
mod startup;
mod support;
mod teaching;
mod terminal;
mod tournaments;
mod trial;
