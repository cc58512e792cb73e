use std::time::{Duration, Instant};

/// A generous guess, used only to size the transposition table.
const NODES_PER_MICROSECOND: u64 = 4;
const NODES_BETWEEN_CLOCK_READS: u64 = 32;
/// The share of the time that is spent searching. The rest is for unwinding and freeing memory.
const SEARCHING_SHARE: f64 = 0.97;

/// When a search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    nodes: u64,
    time: Option<Duration>,
}

impl Limits {
    /// Stop within this time.
    pub const fn time(time: Duration) -> Limits {
        Limits::nodes(u64::MAX).and_time(time)
    }

    /// Stop after this much work. The result is the same on every run and every machine.
    pub const fn nodes(nodes: u64) -> Limits {
        Limits { nodes, time: None }
    }

    /// Also stop within this time.
    #[must_use]
    pub const fn and_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    pub(crate) fn expected_nodes(self) -> u64 {
        let micros = self.time.and_then(|time| u64::try_from(time.as_micros()).ok());
        self.nodes.min(micros.unwrap_or(u64::MAX).saturating_mul(NODES_PER_MICROSECOND))
    }
}

/// Counts a search's work against its limits.
pub(crate) struct Budget {
    pub nodes: u64,
    pub is_spent: bool,
    most_nodes: u64,
    deadline: Option<Instant>,
}

impl Budget {
    pub fn start(limits: Limits) -> Budget {
        let deadline =
            limits.time.and_then(|time| Instant::now().checked_add(time.mul_f64(SEARCHING_SHARE)));
        Budget { nodes: 0, is_spent: false, most_nodes: limits.nodes, deadline }
    }

    /// Pays for one node, if the limits allow another.
    pub fn spend(&mut self) -> bool {
        self.is_spent = self.is_spent || self.nodes >= self.most_nodes || self.is_late();
        self.nodes += u64::from(!self.is_spent);
        !self.is_spent
    }

    fn is_late(&self) -> bool {
        self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READS)
            && self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
