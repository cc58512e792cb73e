//! Discord's rate limits: one for each route, and a global one.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

pub(crate) struct Limits {
    pub per_second: usize,
    /// So many requests to one route within so long.
    pub per_route: (usize, Duration),
    pub times_passed: usize,
    last_second: VecDeque<Instant>,
    /// For each route, when its window ends and how many requests it has had.
    windows: HashMap<String, (Instant, usize)>,
}

/// What a route's headers say.
pub(crate) struct Allowance {
    pub limit: usize,
    pub remaining: usize,
    pub reset_after: Duration,
}

pub(crate) enum Verdict {
    Within(Allowance),
    OverRoute(Allowance),
    OverGlobal(Duration),
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            per_second: 50,
            per_route: (50, SECOND),
            times_passed: 0,
            last_second: VecDeque::new(),
            windows: HashMap::new(),
        }
    }
}

impl Limits {
    pub fn count(&mut self, route: String) -> Verdict {
        let (now, (limit, span)) = (Instant::now(), self.per_route);
        while self.last_second.pop_front_if(|at| now - *at >= SECOND).is_some() {}
        if self.last_second.len() >= self.per_second {
            self.times_passed += 1;
            return Verdict::OverGlobal(self.last_second[0] + SECOND - now);
        }
        self.last_second.push_back(now);
        let (ends_at, used) = self.windows.entry(route).or_insert((now, 0));
        if *ends_at <= now {
            (*ends_at, *used) = (now + span, 0);
        }
        *used += 1;
        let allowance = Allowance {
            limit,
            remaining: limit.saturating_sub(*used),
            reset_after: *ends_at - now,
        };
        if *used > limit {
            self.times_passed += 1;
            return Verdict::OverRoute(allowance);
        }
        Verdict::Within(allowance)
    }
}
