//! Checking the data folder.

use std::path::{self, Path};

use super::Finding;

pub const SUBJECT: &str = "data folder";

pub fn check(folder: &Path) -> Finding {
    let folder = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    let nearest = folder.ancestors().find(|above| above.exists()).unwrap_or(&folder);
    // The file has no name, so it leaves no trace.
    match tempfile::tempfile_in(nearest) {
        Ok(_) if nearest == folder => Finding::fine(SUBJECT, folder.display()),
        Ok(_) => Finding::fine(SUBJECT, format!("{} will be created", folder.display())),
        Err(error) => Finding::failure(
            SUBJECT,
            format!(
                "cannot write to {}: {}. Run this as the bot's user, or set CHAUGHTS_DATA to a folder that it owns",
                nearest.display(),
                error.kind()
            ),
        ),
    }
}
