//! What this process counts, for Prometheus.

use std::sync::LazyLock;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::Platform;

type ByOutcome = Family<[(&'static str, &'static str); 2], Counter>;

static COMMANDS: LazyLock<ByOutcome> = LazyLock::new(ByOutcome::default);
static POSTS: LazyLock<ByOutcome> = LazyLock::new(ByOutcome::default);
static UNACKNOWLEDGED: LazyLock<Counter> = LazyLock::new(Counter::default);
static COMMAND_SECONDS: LazyLock<Histogram> =
    LazyLock::new(|| Histogram::new(exponential_buckets(0.002, 2.0, 13)));

/// What became of a command or a post.
#[derive(Clone, Copy)]
pub enum Outcome {
    Done,
    Refused,
    Failed,
    Ignored,
    Repeated,
}

impl Outcome {
    pub fn id(self) -> &'static str {
        match self {
            Outcome::Done => "done",
            Outcome::Refused => "refused",
            Outcome::Failed => "failed",
            Outcome::Ignored => "ignored",
            Outcome::Repeated => "repeated",
        }
    }
}

pub fn count_command(platform: Platform, outcome: Outcome, took: Duration) {
    count(&COMMANDS, platform, outcome);
    COMMAND_SECONDS.observe(took.as_secs_f64());
}

pub fn count_post(platform: Platform, outcome: Outcome) {
    count(&POSTS, platform, outcome);
}

pub fn count_unacknowledged() {
    UNACKNOWLEDGED.inc();
}

fn count(family: &ByOutcome, platform: Platform, outcome: Outcome) {
    family.get_or_create(&[("platform", platform.id()), ("outcome", outcome.id())]).inc();
}

pub fn registry() -> Registry {
    let mut registry = Registry::with_prefix("chaughts");
    registry.register("commands", "Commands and button presses", COMMANDS.clone());
    registry.register(
        "command_seconds",
        "The time to carry a command out",
        COMMAND_SECONDS.clone(),
    );
    registry.register("posts", "Tries to send a post", POSTS.clone());
    registry.register(
        "unacknowledged",
        "Discord interactions whose first response failed",
        UNACKNOWLEDGED.clone(),
    );
    registry
}
