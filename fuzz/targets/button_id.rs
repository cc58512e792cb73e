//! A button's id, and the move in it if it is one of the picker's.

#![no_main]

use chaughts_fuzz::check_command;
use chaughts_fuzz::command::Command;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Ok(command) = Command::from_button_id(id) {
        check_command(&command);
    }
});
