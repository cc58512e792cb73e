//! Memory and processor time, from `/proc`.

use std::fs;

use anyhow::{Context, Result};

/// Linux counts processor time in hundredths of a second.
const MS_PER_TICK: f64 = 10.0;

/// The most that the process has had resident.
pub fn peak_megabytes(pid: u32) -> Result<f64> {
    megabytes(pid, "VmHWM:")
}

pub fn resident_megabytes(pid: u32) -> Result<f64> {
    megabytes(pid, "VmRSS:")
}

fn megabytes(pid: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let size = status.lines().find_map(|line| line.strip_prefix(field)).context("no such field")?;
    Ok(size.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}

pub fn reset_peak(pid: u32) -> Result<()> {
    Ok(fs::write(format!("/proc/{pid}/clear_refs"), "5")?)
}

pub fn processor_ms(pid: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat"))?;
    let fields = stat.rsplit_once(')').context("no process name")?.1.split_whitespace();
    let user_and_system = fields.skip(11).take(2).map(str::parse::<f64>);
    Ok(user_and_system.sum::<Result<f64, _>>()? * MS_PER_TICK)
}

/// That of the server's processes for this database, which last as long as their connections.
pub async fn postgres_ms(pool: &sqlx::PgPool) -> Result<f64> {
    let pids = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND backend_type = 'client backend'";
    let pids: Vec<i32> = sqlx::query_scalar(pids).fetch_all(pool).await?;
    pids.into_iter().map(|pid| processor_ms(pid as u32)).sum()
}

/// The time that all processors together have been busy.
pub fn machine_ms() -> Result<f64> {
    const IDLE_AND_WAITING: [usize; 2] = [3, 4];
    let stat = fs::read_to_string("/proc/stat")?;
    let fields = stat.split_whitespace().skip(1).take(7).enumerate();
    let busy = fields.filter(|(index, _)| !IDLE_AND_WAITING.contains(index));
    Ok(busy.map(|(_, ticks)| ticks.parse::<f64>()).sum::<Result<f64, _>>()? * MS_PER_TICK)
}
