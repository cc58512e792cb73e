//! A button's id, and the move in it if it is one of the picker's.

#![no_main]

use chaughts_club::command::ButtonId;
use chaughts_fuzz::check_command;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Ok(command) = ButtonId(id.to_owned()).command() {
        check_command(&command);
    }
});
