//! Looking after a bot: backups, the doctor, and health and metrics.

pub mod backup;
pub mod doctor;
pub mod monitor;
