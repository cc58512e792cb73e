//! A button's id, and the move in it if it is one of the picker's.

#![no_main]

use chaughts_club::command::Command;
use chaughts_fuzz::check_command;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Ok(command) = Command::from_button_id(id) {
        check_command(&command);
    }
});
