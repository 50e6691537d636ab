//! When an `on_schedule` rule is due, and when Steward would fire it.
//!
//! Steward reads a missing month or day as 1, sees nothing in an advance that crosses a new year, and fires a rule
//! with no `datetime`, as its web app writes them, on every advance.

use serde_json::{Value, json};

use super::warnings;
use crate::clock::{Clock, DAY, Date, HOUR};
use crate::patterns;

/// How far a search for a schedule's moments goes. It covers the longest advance.
const MAX_DAYS_SEARCHED: i64 = 1_001;
/// Steward compares dates as numbers, in which each month counts for this much.
const MONTH_WORTH: i64 = 100_000;
/// A month that no calendar reaches.
const NEVER: i64 = 1_000_000;

/// A part that is None may be anything.
pub struct Schedule {
    month: Option<i64>,
    day: Option<i64>,
    hour: Option<i64>,
    minute: i64,
}

impl Schedule {
    /// Parts that are left out repeat if they are above the smallest one given, and are at their start if below it.
    pub fn of(rule: &Value) -> Option<Self> {
        if rule["trigger_type"] != "on_schedule" {
            return None;
        }
        let config = &rule["trigger_config"];
        match parts(if config["datetime"].is_null() { config } else { &config["datetime"] }) {
            [None, None, None, None] => None,
            [month, day, hour, Some(minute)] => Some(Self { month, day, hour, minute }),
            [month, day, hour @ Some(_), None] => Some(Self { month, day, hour, minute: 0 }),
            [month, day, None, None] => Some(Self { month, day: day.or(Some(1)), hour: Some(0), minute: 0 }),
        }
    }

    /// Whether it comes more than once a year.
    pub fn repeats(&self) -> bool {
        self.month.is_none() || self.day.is_none() || self.hour.is_none()
    }

    pub fn is_in_calendar(&self, clock: &Clock) -> bool {
        let year = clock.year_length();
        year > MAX_DAYS_SEARCHED * DAY || !self.moments(clock, clock.now + year).is_empty()
    }

    /// For an advance to `end`: the `trigger_config` that it needs in place of the rule's own, and the rest of a
    /// sentence about the rule where it cannot run as often as it is due.
    pub fn settled(&self, rule: &Value, clock: &Clock, end: i64) -> (Option<Value>, Option<String>) {
        let config = &rule["trigger_config"];
        let is_fired = |datetime: &Value| fires(datetime, clock.date(clock.now), clock.date(end));
        let with = |datetime: Value| Some(patterns::merged(config, json!({"datetime": datetime})));
        let due = self.moments(clock, end);
        let Some(&first) = due.first() else {
            return (if is_fired(&config["datetime"]) { with(json!({"month": NEVER})) } else { None }, None);
        };
        let remark = match due.len() {
            1 => None,
            times => Some(format!("came due {times} times, and Steward runs it once. steward_run_rule runs it again.")),
        };
        let Date { month, day, hour, minute } = clock.date(first);
        let datetime = json!({"month": month, "day": day, "hour": hour, "minute": minute});
        if is_fired(&config["datetime"]) {
            (None, remark)
        } else if is_fired(&datetime) {
            (with(datetime), remark)
        } else if warnings::advances_time(&rule["actions"]) {
            // With no datetime, its own advance would set it off without end.
            (None, Some("came due, but Steward misses it across a new year. Use steward_run_rule.".to_owned()))
        } else {
            (with(Value::Null), remark)
        }
    }

    /// The moments that are due after the present one, up to and with `end`.
    fn moments(&self, clock: &Clock, end: i64) -> Vec<i64> {
        let fits = |part: Option<i64>, actual: i64| part.is_none_or(|part| part == actual);
        let today = clock.now / DAY;
        let mut moments = Vec::new();
        for midnight in (today..=(end / DAY).min(today + MAX_DAYS_SEARCHED)).map(|day| day * DAY) {
            let date = clock.date(midnight);
            if fits(self.month, date.month) && fits(self.day, date.day) && (0..HOUR).contains(&self.minute) {
                let hours = (0..24).filter(|&hour| fits(self.hour, hour));
                moments.extend(hours.map(|hour| midnight + hour * HOUR + self.minute));
            }
        }
        moments.retain(|&moment| clock.now < moment && moment <= end);
        moments
    }
}

/// Whether Steward fires a rule with that `datetime` in an advance between the two dates.
fn fires(datetime: &Value, from: Date, to: Date) -> bool {
    let worth = |date: Date| date.month * MONTH_WORTH + date.minutes_into_month();
    let [month, day, hour, minute] = parts(datetime);
    let (hour, minute) = (hour.unwrap_or(0), minute.unwrap_or(0));
    let scheduled = worth(Date { month: month.unwrap_or(1), day: day.unwrap_or(1), hour, minute });
    datetime.is_null() || (worth(from) < scheduled && scheduled <= worth(to))
}

/// The month, day, hour and minute, from an object or from `3,1,6,0`. The web app stores a cleared month or day as 0.
fn parts(time: &Value) -> [Option<i64>; 4] {
    let mut texts = time.as_str().unwrap_or_default().split(',');
    let [month, day, hour, minute] = ["month", "day", "hour", "minute"].map(|key| {
        let number = time[key].as_f64().or_else(|| texts.next()?.trim().parse().ok());
        number.map(|number| i64::from(number as i32))
    });
    [month.filter(|month| *month != 0), day.filter(|day| *day != 0), hour, minute]
}
