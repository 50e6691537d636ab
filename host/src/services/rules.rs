//! Which of a live service's events are kept, and how fast each may be sent. Plugins' manifests say both.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use super::grant::KeepAfter;
use super::pace::Pace;
use super::{Result, ServiceError, ServiceSetup};
use crate::util::lock;

/// Every other write waits behind a paced one, so a longer wait is refused instead.
pub const MAX_PACED_WAIT: Duration = Duration::from_secs(5);
/// Of the spacing that a user can set between two events.
const MAX_SPACING: Duration = Duration::from_secs(20);

pub struct EventRules {
    title: &'static str,
    kept: HashSet<String>,
    kept_after: Vec<KeepAfter>,
    /// Until when each event of `kept_after` is kept.
    kept_until: Mutex<HashMap<String, Instant>>,
    /// By event, each with the words for its limit.
    paces: Mutex<HashMap<String, (Pace, String)>>,
}

impl EventRules {
    /// A plugin paces only events that it may send. Where two pace one, the first counts. The bundled plugins come first.
    pub fn new(title: &'static str, setup: &ServiceSetup<'_>) -> Result<Self, String> {
        let grants = || setup.all_grants.iter().filter(|grant| grant.name == setup.grant.name);
        let mut paces = HashMap::new();
        for rule in
            grants().flat_map(|grant| grant.paces.iter().filter(|rule| grant.event(&rule.event).is_some())).rev()
        {
            let spacing = rule.spacing_setting.as_ref().map_or(Ok(Duration::ZERO), |name| spacing(setup, name))?;
            let pace = Pace::new(rule.count.get().into(), Duration::from_millis(rule.window_ms.into()), spacing);
            paces.insert(rule.event.clone(), (pace, rule.limit.clone().unwrap_or_else(|| "fewer".to_owned())));
        }
        Ok(Self {
            title,
            kept: grants().flat_map(|grant| grant.keeps.clone()).collect(),
            kept_after: grants().flat_map(|grant| grant.keeps_after.clone()).collect(),
            kept_until: Mutex::default(),
            paces: Mutex::new(paces),
        })
    }

    pub fn keeps(&self, event: &str) -> bool {
        self.kept.contains(event) || lock(&self.kept_until).get(event).is_some_and(|until| Instant::now() < *until)
    }

    /// Waits until the event may be sent.
    pub async fn before_sending(&self, event: &str, deadline: Instant) -> Result<()> {
        if let Some(moment) = self.book(event, deadline)?.filter(|moment| *moment > Instant::now()) {
            tokio::time::sleep_until(moment).await;
        }
        for rule in self.kept_after.iter().filter(|rule| rule.event == event) {
            let until = Instant::now() + Duration::from_millis(rule.keep_ms.into());
            lock(&self.kept_until).insert(rule.answer.clone(), until);
        }
        Ok(())
    }

    fn book(&self, event: &str, deadline: Instant) -> Result<Option<Instant>> {
        let (mut paces, now) = (lock(&self.paces), Instant::now());
        let Some((pace, limit)) = paces.get_mut(event) else { return Ok(None) };
        let wait = match pace.book(now, now + MAX_PACED_WAIT) {
            Ok(moment) if moment <= deadline => return Ok(Some(moment)),
            Ok(moment) => moment - now,
            Err(wait) => wait,
        };
        Err(too_fast(self.title, limit, wait))
    }
}

pub fn too_fast(title: &str, limit: &str, wait: Duration) -> ServiceError {
    let seconds = wait.as_secs() + 1;
    ServiceError::Unavailable(format!("Too fast: {title} allows {limit}. Nothing was sent. Try again in {seconds} s."))
}

fn spacing(setup: &ServiceSetup<'_>, name: &str) -> Result<Duration, String> {
    let Some(seconds) = setup.variables.get(name) else { return Ok(Duration::ZERO) };
    let spacing = seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    spacing.filter(|spacing| *spacing <= MAX_SPACING).ok_or_else(|| {
        let (prefix, limit) = (setup.prefix, MAX_SPACING.as_secs());
        format!("{prefix}{name} must be 0 to {limit} seconds, such as 2.1. Mend it, then restart.")
    })
}
