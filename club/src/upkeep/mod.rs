//! What an operator's tools ask of the database: backups, the doctor's checks and the backlog.

mod backlog;
mod backup;
pub(crate) mod checkup;
mod unmigrated;

pub use self::backlog::Backlog;
pub use self::backup::{Contents, Loading};
pub use self::checkup::{Coverage, Server, Waiting};
pub use self::unmigrated::{Unmigrated, newest_migration};
