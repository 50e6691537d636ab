//! What `/metrics` shows. No label names a table or a tool, so their number is fixed.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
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
    registry: Registry,
    requests: Family<[(&'static str, u16); 1], Counter>,
    calls: Family<[(&'static str, &'static str); 1], Counter>,
    seconds: Histogram,
    pub forwarded: Counter,
    connections: Gauge,
    tables: Gauge,
    leases: Gauge,
    pages: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("tablehost"),
            requests: Family::default(),
            calls: Family::default(),
            seconds: Histogram::new(exponential_buckets(0.000_25, 4.0, 10)),
            forwarded: Counter::default(),
            connections: Gauge::default(),
            tables: Gauge::default(),
            leases: Gauge::default(),
            pages: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("requests", "HTTP requests, by status", metrics.requests.clone());
        registry.register("calls", "Tool calls, by outcome", metrics.calls.clone());
        registry.register("call_seconds", "The time of a tool call", metrics.seconds.clone());
        registry.register(
            "forwarded",
            "Requests passed to the replica that has their table",
            metrics.forwarded.clone(),
        );
        registry.register("connections", "Open connections", metrics.connections.clone());
        registry.register("tables_loaded", "Tables in memory", metrics.tables.clone());
        registry.register("tables_leased", "Tables whose services this replica listens to", metrics.leases.clone());
        registry.register("pages_open", "Open live pages", metrics.pages.clone());
        metrics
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
        self.connections.set(connections as i64);
        self.tables.set(tenants.len() as i64);
        self.leases.set(tenants.iter().filter(|tenant| tenant.is_held()).count() as i64);
        self.pages.set(tenants.iter().map(|tenant| tenant.table.setup.quota.open_pages() as i64).sum());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes all that is written");
        ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text).into_response()
    }
}
