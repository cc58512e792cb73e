//! When a player's clocks have stood, and how much longer they may.

use chrono::{Datelike, TimeDelta, TimeZone, Utc};
use serde::{Deserialize, Serialize};

use crate::core::Time;

pub const VACATION_DAYS: i64 = 30;
/// A day that lacks no more than this is shown, and can be asked for, as a whole one.
const ROUNDING: TimeDelta = TimeDelta::minutes(5);
/// They are read with every move, so a player must not be able to pile them up.
const MOST_ABSENCES: usize = 30;

/// Each calendar year is charged the part of the absences that lies in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Vacation {
    /// In order, and apart from each other. Only the last can be under way.
    absences: Vec<Absence>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Absence {
    from: Time,
    until: Time,
    /// How far it was put back with the clock, in case that was the clock's mistake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seconds_put_back: Option<i64>,
}

impl Absence {
    fn shift(&mut self, by: TimeDelta) {
        self.from += by;
        self.until += by;
        let put_back = self.seconds_put_back.unwrap_or(0) - by.num_seconds();
        self.seconds_put_back = (put_back > 0).then_some(put_back);
    }
}

fn new_year(year: i32) -> Time {
    Utc.with_ymd_and_hms(year, 1, 1, 0, 0, 0).single().unwrap_or(Time::MAX_UTC)
}

fn whole_days(time: TimeDelta) -> i64 {
    (time + ROUNDING).num_days()
}

impl Vacation {
    /// When the vacation ends, if it is under way.
    pub fn until(&self, now: Time) -> Option<Time> {
        self.absences.last().map(|last| last.until).filter(|&until| until > now)
    }

    /// When the player's clocks next run.
    pub fn back_at(&self, now: Time) -> Time {
        self.until(now).unwrap_or(now)
    }

    /// This year's, if a vacation that is under way runs to its end.
    pub fn days_left(&self, now: Time) -> i64 {
        whole_days(self.left_in(now.year()))
    }

    /// The longest vacation that could start now. Near the year's end it draws on the next year too.
    pub fn most_days(&self, now: Time) -> i64 {
        whole_days(self.longest(now)).min(VACATION_DAYS)
    }

    /// Replaces any vacation that is under way, and lasts no longer than the allowance does.
    pub fn start(&mut self, days: i64, now: Time) {
        self.stay_away_until(now + TimeDelta::days(days), now);
    }

    /// Takes on the absences of the same person's other account. Time that both were away counts once.
    pub fn absorb(&mut self, other: &Vacation, now: Time) {
        let back_at = self.back_at(now).max(other.back_at(now));
        self.absences.extend(&other.absences);
        self.join_overlaps();
        self.stay_away_until(back_at, now);
    }

    /// Follows a clock that has gone back to `now`. An absence that began before then keeps its dates.
    pub fn put_back(&mut self, by: TimeDelta, now: Time) {
        for absence in self.absences.iter_mut().filter(|absence| absence.from > now) {
            absence.shift(-by);
        }
        self.join_overlaps();
    }

    /// Undoes [`Self::put_back`], as far as the clock has leapt forward again.
    pub fn put_forward(&mut self, leap: TimeDelta) {
        for absence in &mut self.absences {
            absence.shift(leap.min(TimeDelta::seconds(absence.seconds_put_back.unwrap_or(0))));
        }
        self.join_overlaps();
    }

    fn left_in(&self, year: i32) -> TimeDelta {
        let within = |absence: &Absence| {
            let length = absence.until.min(new_year(year + 1)) - absence.from.max(new_year(year));
            length.max(TimeDelta::zero())
        };
        let used: TimeDelta = self.absences.iter().map(within).sum();
        (TimeDelta::days(VACATION_DAYS) - used).max(TimeDelta::zero())
    }

    fn longest(&self, now: Time) -> TimeDelta {
        let mut so_far = self.clone();
        so_far.end(now);
        let left = so_far.left_in(now.year());
        let rest_of_year = new_year(now.year() + 1) - now;
        if left < rest_of_year { left } else { rest_of_year + TimeDelta::days(VACATION_DAYS) }
    }

    fn end(&mut self, now: Time) {
        self.absences.retain(|absence| absence.from < now);
        if let Some(last) = self.absences.last_mut() {
            last.until = last.until.min(now);
        }
    }

    fn stay_away_until(&mut self, wanted: Time, now: Time) {
        let until = wanted.min(now + self.longest(now));
        self.end(now);
        if until > now {
            self.absences.push(Absence { from: now, until, seconds_put_back: None });
        }
        self.join_overlaps();
        self.absences.retain(|absence| absence.until.year() >= now.year() - 1);
        self.fold_oldest();
    }

    fn join_overlaps(&mut self) {
        self.absences.sort_by_key(|absence| absence.from);
        self.absences.dedup_by(|later, earlier| {
            let overlaps = later.from <= earlier.until;
            if overlaps {
                earlier.until = earlier.until.max(later.until);
            }
            overlaps
        });
    }

    /// Gives up the dates of the oldest absences, and keeps what they cost.
    fn fold_oldest(&mut self) {
        let is_in_one_year = |pair: &[Absence]| pair[0].until.year() == pair[1].until.year();
        while self.absences.len() > MOST_ABSENCES
            && let Some(first) = self.absences.windows(2).position(is_in_one_year)
        {
            let second = self.absences.remove(first + 1);
            self.absences[first].until += second.until - second.from;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Time {
        format!("{text}:00:00Z").parse().unwrap()
    }

    fn taken(days: i64, from: &str) -> Vacation {
        let mut vacation = Vacation::default();
        vacation.start(days, at(from));
        vacation
    }

    #[test]
    fn unused_time_comes_back_and_the_allowance_renews_each_year() {
        let mut vacation = taken(10, "2030-12-01T12");
        let early = at("2030-12-04T00");
        vacation.start(0, early);
        assert_eq!((vacation.until(early), vacation.days_left(early)), (None, 27));
        assert_eq!(vacation.days_left(at("2031-01-01T12")), 30);
    }

    #[test]
    fn short_vacations_add_up_to_thirty_days_however_many_they_are() {
        for pause in [0, 1].map(TimeDelta::seconds) {
            let mut vacation = Vacation::default();
            let mut now = at("2030-02-01T00");
            let mut stood = TimeDelta::zero();
            while vacation.most_days(now) >= 1 {
                vacation.start(1, now);
                now += TimeDelta::seconds(280);
                stood += TimeDelta::seconds(280);
                vacation.start(0, now);
                now += pause;
                assert!(stood.num_days() < 30 && vacation.absences.len() <= MOST_ABSENCES);
            }
            assert_eq!(stood.num_days(), 29);
        }
    }

    #[test]
    fn each_year_pays_for_its_own_part() {
        let mut vacation = taken(29, "2030-06-01T00");
        assert_eq!(vacation.most_days(at("2030-12-30T00")), 1);
        assert_eq!(vacation.most_days(at("2030-12-31T00")), 30);
        vacation.start(21, at("2030-12-31T00"));
        assert_eq!(vacation.until(at("2030-12-31T00")), Some(at("2031-01-21T00")));
        assert_eq!(vacation.days_left(at("2031-02-01T00")), 10);
    }

    #[test]
    fn linked_accounts_share_one_allowance_and_pay_for_no_day_twice() {
        let now = at("2030-06-03T00");
        let mut linked = taken(25, "2030-02-01T00");
        linked.absorb(&taken(30, "2030-06-01T00"), now);
        assert_eq!(linked.until(now), Some(at("2030-06-06T00")));

        let mut relinked = taken(10, "2030-02-01T00");
        relinked.absorb(&relinked.clone(), now);
        assert_eq!(relinked.days_left(now), 20);
    }
}
