//! A button's id, and the move in it if it is one of the picker's.

#![no_main]

use chaughts_club::button::ButtonId;
use chaughts_fuzz::check_command;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Some(button) = ButtonId(id.to_owned()).read() {
        if let Some(written) = button.id() {
            assert_eq!(written.read().as_ref(), Some(&button));
        }
        check_command(&button.into());
    }
});
