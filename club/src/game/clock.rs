//! The time for one move, and the notices that it gives rise to.

use chrono::TimeDelta;

use crate::core::{Pace, Time};

pub const DEFAULT_DAYS: i16 = 3;
pub const MAX_DAYS: i16 = 14;

/// How long a game with no clock may stand still.
pub const STANDSTILL: TimeDelta = TimeDelta::days(90);
/// How long a late player has before losing without a claim.
const GRACE: TimeDelta = TimeDelta::days(7);
/// Under a week, so that a reminder comes before Discord archives the game's thread.
const LONGEST_SILENCE: TimeDelta = TimeDelta::days(6);

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub pace: Pace,
    /// The start of the turn, or the end of the player's vacation. No earlier time is given back.
    pub running_since: Time,
    /// With no clock, when the game is closed for standing still.
    pub deadline: Time,
    pub noticed_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Reminder,
    /// The last reminder before the deadline.
    Warning,
    TimeUp,
    /// A reminder after the deadline.
    Overdue,
    Lost,
    Closed,
}

impl Clock {
    /// The full time for a move.
    pub fn start(pace: Pace, at: Time) -> Clock {
        let allowance = pace.days().map_or(STANDSTILL, |days| TimeDelta::days(days.into()));
        Clock { pace, running_since: at, deadline: at + allowance, noticed_at: at }
    }

    pub fn is_late(&self, now: Time) -> bool {
        self.pace.has_clock() && self.deadline <= now
    }

    /// Whether it has been seen to pass its deadline, which an outage cannot have caused.
    pub fn has_run_out(&self) -> bool {
        self.is_late(self.noticed_at)
    }

    /// Whether the last reminder before the deadline is due.
    pub fn is_running_out(&self, now: Time) -> bool {
        self.milestones().iter().any(|&(at, notice)| notice == Notice::Warning && at <= now)
    }

    /// Adds time for this move. For a late player it counts from now.
    pub fn extend(&mut self, more: TimeDelta, now: Time) {
        self.deadline = self.deadline.max(now) + more;
    }

    pub fn forfeit_at(&self) -> Time {
        self.deadline + GRACE
    }

    /// Stops the clock from `now` until `back_at`, or moves the end of such a stop.
    /// A clock that has run out stays so.
    pub fn pause_until(&mut self, back_at: Time, now: Time) {
        let stopped_at = self.running_since.max(now);
        if self.deadline > stopped_at {
            self.deadline += back_at - stopped_at;
            self.noticed_at += back_at - stopped_at;
            self.running_since = back_at;
        }
    }

    /// Returns the part of an outage during which the clock was running.
    pub fn give_back(&mut self, from: Time, to: Time) {
        let lost = (to - from.max(self.running_since)).max(TimeDelta::zero());
        self.deadline += lost;
        self.noticed_at += lost;
    }

    /// Follows a clock that has gone back to `now`. This one runs from there, with the time that
    /// it had left at `seen_at`.
    pub fn put_back(&mut self, seen_at: Time, now: Time) {
        let step = self.running_since.max(seen_at).max(now) - now;
        self.deadline -= step;
        self.noticed_at -= step;
        self.running_since = self.running_since.min(now);
    }

    pub fn next_notice_at(&self) -> Time {
        let ahead =
            self.milestones().into_iter().map(|(at, _)| at).filter(|&at| at > self.noticed_at);
        ahead.fold(self.noticed_at + LONGEST_SILENCE, Time::min).max(self.running_since)
    }

    /// The gravest notice that has come due since the last.
    pub fn take_notice(&mut self, now: Time) -> Option<Notice> {
        if now < self.next_notice_at() {
            return None;
        }
        let passed =
            self.milestones().into_iter().rfind(|&(at, _)| self.noticed_at < at && at <= now);
        self.noticed_at = now;
        let routine = if self.is_late(now) { Notice::Overdue } else { Notice::Reminder };
        Some(passed.map_or(routine, |(_, notice)| notice))
    }

    /// Leaves out the next notice if it is due by then and only reminds. Says whether it was.
    pub fn skip_reminders_until(&mut self, time: Time) -> bool {
        let due = self.next_notice_at();
        let mut later = *self;
        let only_reminds = matches!(
            later.take_notice(due),
            Some(Notice::Reminder | Notice::Warning | Notice::Overdue)
        );
        let is_skipped = due <= time && only_reminds;
        if is_skipped {
            *self = later;
        }
        is_skipped
    }

    fn milestones(&self) -> Vec<(Time, Notice)> {
        match self.pace {
            Pace::NoClock => {
                vec![(self.deadline - GRACE, Notice::Warning), (self.deadline, Notice::Closed)]
            }
            Pace::Days(days) => vec![
                (self.deadline - TimeDelta::hours(6 * i64::from(days.min(4))), Notice::Warning),
                (self.deadline, Notice::TimeUp),
                (self.forfeit_at(), Notice::Lost),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Notice::{Closed, Lost, Overdue, Reminder, TimeUp, Warning};
    use super::*;

    fn hour(hours: i64) -> Time {
        Time::UNIX_EPOCH + TimeDelta::hours(hours)
    }

    fn schedule(mut clock: Clock) -> Vec<(i64, Notice)> {
        let mut notices = Vec::new();
        while !matches!(notices.last(), Some((_, Lost | Closed))) {
            let at = clock.next_notice_at();
            assert_eq!(clock.take_notice(at - TimeDelta::seconds(1)), None);
            notices.push(((at - hour(0)).num_hours(), clock.take_notice(at).unwrap()));
        }
        notices
    }

    #[test]
    fn notices_come_before_the_deadline_and_at_least_weekly() {
        let one_day = schedule(Clock::start(Pace::Days(1), hour(0)));
        assert_eq!(one_day, [(18, Warning), (24, TimeUp), (168, Overdue), (192, Lost)]);
        let fortnight = schedule(Clock::start(Pace::Days(14), hour(0)));
        assert_eq!(
            fortnight[..4],
            [(144, Reminder), (288, Reminder), (312, Warning), (336, TimeUp)]
        );
        let none = schedule(Clock::start(Pace::NoClock, hour(0)));
        assert!(none.ends_with(&[(83 * 24, Warning), (89 * 24, Reminder), (90 * 24, Closed)]));
        assert!(none.windows(2).all(|pair| pair[1].0 - pair[0].0 < 7 * 24));
    }

    #[test]
    fn a_pause_keeps_the_time_left_and_is_silent() {
        let mut clock = Clock::start(Pace::Days(1), hour(0));
        clock.pause_until(hour(500), hour(10));
        assert_eq!(schedule(clock)[..2], [(508, Warning), (514, TimeUp)]);
        clock.pause_until(hour(100), hour(100));
        assert_eq!(clock.deadline, hour(114));
    }

    #[test]
    fn a_pause_does_not_rescue_a_late_player() {
        let mut clock = Clock::start(Pace::Days(1), hour(0));
        clock.pause_until(hour(500), hour(30));
        assert!(clock.is_late(hour(30)));
    }

    #[test]
    fn an_outage_counts_only_while_the_clock_ran() {
        let mut clock = Clock::start(Pace::Days(1), hour(10));
        clock.give_back(hour(0), hour(5));
        clock.give_back(hour(5), hour(15));
        assert_eq!(clock.deadline, hour(39));
    }
}
