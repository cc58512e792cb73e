//! Turning the bytes of a file or a line into text.

use chaughts_club::command::Misuse;
use chaughts_club::say;
use chaughts_rules::pgn;

/// Says what is wrong as the end of a sentence.
#[derive(Debug, thiserror::Error)]
#[error("it is not in UTF-8. Save it as UTF-8 and try again")]
pub struct Undecodable;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
pub fn text(bytes: &[u8]) -> Result<String, Undecodable> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors { Err(Undecodable) } else { Ok(text.into_owned()) }
}

/// The text of a file that a player has given.
pub fn pgn_file(bytes: &[u8]) -> Result<String, Misuse> {
    if bytes.len() > pgn::MAX_BYTES {
        return Err(Misuse::FileTooBig);
    }
    text(bytes).map_err(|Undecodable| Misuse::UnreadableFile(say!("unreadable-encoding")))
}
