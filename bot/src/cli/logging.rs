//! The log, on standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

#[derive(Clone, Copy)]
pub struct Logging {
    pub level: LevelFilter,
    pub is_json: bool,
}

impl Logging {
    pub fn start(self) {
        let lines = tracing_subscriber::fmt::layer().with_ansi(false).with_writer(std::io::stderr);
        let lines =
            if self.is_json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        // Other crates' logs can hold tokens.
        let ours = Targets::new().with_target("chaughts", self.level);
        tracing_subscriber::registry().with(lines).with(ours).init();
    }
}
