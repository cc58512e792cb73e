//! The real binary, on real Postgres, driven as its users drive it.

mod challenges;
mod cli;
mod clocks;
mod correspondence;
mod faults;
mod games;
mod picker;
mod places;
mod settings;
mod startup;
mod support;
mod teaching;
mod terminal;
