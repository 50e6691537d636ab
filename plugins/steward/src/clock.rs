//! A campaign's calendar. A moment is a count of minutes from the start of the campaign's present year.

use serde_json::Value;

use crate::say;

pub const HOUR: i64 = 60;
pub const DAY: i64 = 24 * HOUR;
/// What Steward takes for a month that gives no length, and for a calendar with no months.
const DEFAULT_MONTH_DAYS: i64 = 30;
/// Years further apart than this count as this far, so that no sum overflows.
const MAX_YEARS_APART: i64 = 1_000;

pub struct Clock {
    /// The length of each month, in minutes.
    months: Vec<i64>,
    year: i64,
    pub now: i64,
}

#[derive(Clone, Copy)]
pub struct Date {
    pub month: i64,
    pub day: i64,
    pub hour: i64,
    pub minute: i64,
}

impl Clock {
    /// None if the environment's date is not in its calendar.
    pub fn of(environment: &Value) -> Option<Self> {
        let length = |month: &Value| match month["days"].as_f64().unwrap_or_default() as u16 {
            0 => DEFAULT_MONTH_DAYS * DAY,
            days => i64::from(days) * DAY,
        };
        let mut months: Vec<i64> = say::each(&environment["calendar_config"]["months"]).iter().map(length).collect();
        if months.is_empty() {
            months.push(DEFAULT_MONTH_DAYS * DAY);
        }
        let clock = Self { months, year: environment["current_year"].as_i64()?, now: 0 };
        Some(Self { now: clock.moment_of(environment)?, ..clock })
    }

    pub fn moment_of(&self, environment: &Value) -> Option<i64> {
        let [year, month, day, hour, minute] =
            ["year", "month", "day", "hour", "minute"].map(|part| environment[format!("current_{part}")].as_i64());
        self.moment(year?, Date { month: month?, day: day?, hour: hour?, minute: minute? })
    }

    /// Reads a log entry's `game_time`, such as `0412-02-28T14:30`.
    pub fn moment_logged(&self, entry: &Value) -> Option<i64> {
        let parts = entry["game_time"].as_str()?.split(['-', 'T', ':']).map(|part| part.parse().ok());
        let [year, month, day, hour, minute] = parts.collect::<Option<Vec<i64>>>()?[..] else { return None };
        self.moment(year, Date { month, day, hour, minute })
    }

    pub fn date(&self, moment: i64) -> Date {
        let (mut month, mut minutes) = (1, moment.rem_euclid(self.year_length()));
        for &length in &self.months {
            if minutes < length {
                break;
            }
            minutes -= length;
            month += 1;
        }
        Date { month, day: minutes / DAY + 1, hour: minutes % DAY / HOUR, minute: minutes % HOUR }
    }

    pub fn month_start(&self, moment: i64) -> i64 {
        moment - self.date(moment).minutes_into_month()
    }

    pub fn year_length(&self) -> i64 {
        self.months.iter().sum()
    }

    fn moment(&self, year: i64, date: Date) -> Option<i64> {
        let index = usize::try_from(date.month).ok()?.checked_sub(1)?;
        let days = self.months.get(index)? / DAY;
        if !(1..=days).contains(&date.day) || !(0..24).contains(&date.hour) || !(0..HOUR).contains(&date.minute) {
            return None;
        }
        let years = year.saturating_sub(self.year).clamp(-MAX_YEARS_APART, MAX_YEARS_APART);
        Some(years * self.year_length() + self.months[..index].iter().sum::<i64>() + date.minutes_into_month())
    }
}

impl Date {
    /// All that Steward keeps of the last rest and the last random encounter.
    pub fn minutes_into_month(self) -> i64 {
        (self.day - 1) * DAY + self.hour * HOUR + self.minute
    }
}
