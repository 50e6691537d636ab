//! What `/metrics` shows. No label names a table or a tool, so their number is fixed.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::tenants::Tenant;

#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    Done,
    Failed,
    /// It got the answer that an earlier call had missed.
    Repeated,
}

pub struct Metrics {
    requests: Family<[(&'static str, u16); 1], Counter>,
    calls: Family<[(&'static str, &'static str); 1], Counter>,
    seconds: Histogram,
    forwarded: Counter,
}

impl Metrics {
    pub fn new(forwarded: Counter) -> Self {
        let seconds = Histogram::new(exponential_buckets(0.000_25, 4.0, 10));
        Self { requests: Family::default(), calls: Family::default(), seconds, forwarded }
    }

    pub fn count_request(&self, status: StatusCode) {
        self.requests.get_or_create(&[("status", status.as_u16())]).inc();
    }

    pub fn count_call(&self, outcome: Outcome, took: Duration) {
        let name = match outcome {
            Outcome::Done => "done",
            Outcome::Failed => "failed",
            Outcome::Repeated => "repeated",
        };
        self.calls.get_or_create(&[("outcome", name)]).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn render(&self, tenants: &[Arc<Tenant>], connections: usize) -> Response {
        let mut registry = Registry::with_prefix("tablehost");
        registry.register("requests", "HTTP requests, by status", self.requests.clone());
        registry.register("calls", "Tool calls, by outcome", self.calls.clone());
        registry.register("call_seconds", "The time of a tool call", self.seconds.clone());
        registry.register("forwarded", "Requests passed to the replica that has their table", self.forwarded.clone());
        let leases = tenants.iter().filter(|tenant| tenant.is_held()).count();
        let pages: usize = tenants.iter().map(|tenant| tenant.table.setup.quota.open_pages()).sum();
        let mut gauge =
            |name: &str, help: &str, value: usize| registry.register(name, help, ConstGauge::new(value as i64));
        gauge("connections", "Open connections", connections);
        gauge("tables_loaded", "Tables in memory", tenants.len());
        gauge("tables_leased", "Tables whose services this replica listens to", leases);
        gauge("pages_open", "Open live pages", pages);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("a string takes all that is written");
        ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text).into_response()
    }
}
