//! A text command. A number in front stands for that name in the catalogue, so that each is tried.

#![no_main]

use chaughts_club::Command;
use chaughts_club::button::Action;
use chaughts_club::catalog::{catalog, parse, resembles_command};
use chaughts_club::core::Person;
use chaughts_club::record::commands::RecordCommand;
use chaughts_fuzz::check_command;

fn read(line: &str) -> Option<Command> {
    let person =
        |name: &str| Person { account: name.into(), name: name.into(), is_this_bot: false };
    parse(line, |name| name.starts_with('@').then(|| person(name))).ok()
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (first, rest) = input.split_once(' ').unwrap_or((input, ""));
    let name = first.parse().ok().and_then(|index| catalog().nth(index)).map(|spec| spec.name);
    assert!(resembles_command(name.unwrap_or(first)) || name.is_none());
    let line = format!("{} {rest}", name.unwrap_or(first));

    let Some(command) = read(&line) else { return };
    check_command(&command);
    let keeps_its_spacing = matches!(
        command,
        Command::Record(RecordCommand::Import { .. })
            | Command::InGame { action: Action::Note(_), .. }
    );
    if !keeps_its_spacing && line.len() < 500 {
        assert_eq!(read(&format!(" {} ", line.replace(' ', " \t"))), Some(command));
    }
});
