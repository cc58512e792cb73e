//! Reading the options of the commands that run a club.

use chaughts_rules::Color;

use super::{Action, Args, Command, Entry, Misuse, Moderation, NewTournament, Preferences, Who};
use crate::core::command::System;
use crate::game::MAX_DAYS;

impl Args {
    pub(super) fn who(&self) -> Option<Who> {
        self.person.clone().map(Who::Person).or_else(|| self.text("name").map(Who::Named))
    }

    pub(super) fn someone(&self) -> Result<Who, Misuse> {
        self.who().ok_or(Misuse::Missing("a player"))
    }

    pub(super) fn preferences(&self) -> Result<Preferences, Misuse> {
        Ok(Preferences {
            variant: self.variant()?,
            days: self.days(MAX_DAYS.into())?.map(|days| days as i16),
            rated: self.choice("mode", &[("rated", true), ("casual", false)])?,
        })
    }

    pub(super) fn new_tournament(&self) -> Result<Command, Misuse> {
        let system = self
            .choice("system", &[("round-robin", System::RoundRobin), ("swiss", System::Swiss)])?;
        let system = system.unwrap_or(System::RoundRobin);
        Ok(Command::NewTournament(NewTournament {
            system,
            name: self.text("title"),
            terms: self.preferences()?,
        }))
    }

    pub(super) fn entry(&self, entry: Entry) -> Result<Command, Misuse> {
        Ok(Command::Tournament(self.number("tournament")?, entry))
    }

    pub(super) fn adjudicate(&self) -> Result<Command, Misuse> {
        let results =
            [("white", Some(Color::White)), ("black", Some(Color::Black)), ("draw", None)];
        let winner = self
            .choice("result", &results)?
            .ok_or(Misuse::Missing("a result: white, black or draw"))?;
        Ok(Command::Moderate(Moderation::Adjudicate(self.number("game")?, winner)))
    }

    pub(super) fn export(&self) -> Result<Command, Misuse> {
        match self.choice("which", &[("all", ())])? {
            Some(()) => Ok(Command::ExportAll(0)),
            None => self.in_game(Action::Export),
        }
    }
}
