//! What the host needs of each kind of service. Another tabletop implements these in a folder of its own, and is added to
//! [`KNOWN`](super::KNOWN).

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::time::Instant;

use super::buffer::Buffer;
use super::http::Prepared;
use super::{Finding, Grant, Network, Result};
use crate::contract::Response;

/// A server that the host signs in to itself. Every plugin that names it shares the one account.
pub struct KnownService {
    /// As manifests name it. In capitals, it starts its variables' names.
    pub name: &'static str,
    pub title: &'static str,
    /// Refuses routes and events that no plugin may have.
    pub check_grant: fn(&Grant) -> anyhow::Result<()>,
    pub(super) connector: fn(&ServiceSetup<'_>) -> Result<Arc<dyn Connector>, String>,
}

/// What a service is made from.
pub struct ServiceSetup<'a> {
    /// That of the first plugin to need it.
    pub grant: &'a Grant,
    /// Whether that plugin may choose a default address, and learn the real one.
    pub is_trusted: bool,
    /// Every plugin's, selected or not. The rules for the service's events are in those that name it.
    pub all_grants: &'a [Arc<Grant>],
    pub prefix: &'a str,
    /// By their names without the prefix.
    pub variables: BTreeMap<String, String>,
    pub network: &'a Network,
}

#[async_trait]
pub(super) trait Connector: Send + Sync {
    async fn send(self: Arc<Self>, request: &Prepared, deadline: Instant) -> Result<Response>;

    /// What the WIT's `rest.status` gives.
    async fn status(self: Arc<Self>, deadline: Instant) -> Result<Value>;

    /// The steps of `tablehost doctor`. A service that has none is checked by its plugin.
    async fn examine(self: Arc<Self>) -> Vec<Finding> {
        Vec::new()
    }

    /// What `{campaign}` stands for in a granted route.
    fn campaign(&self) -> Option<&str> {
        None
    }

    fn live(self: Arc<Self>) -> Option<Arc<dyn LiveService>> {
        None
    }
}

/// A service's socket. It stays open between calls, and nothing is ever sent on it twice.
#[async_trait]
pub trait LiveService: Send + Sync {
    fn buffer(&self) -> &Buffer;

    /// Starts listening in the background, so that nothing which happens at the table from now on is missed.
    fn listen(self: Arc<Self>);

    /// Closes the socket, until it is resumed.
    fn pause(&self);

    /// `term` counts the times that the table was served before, here or by another replica.
    fn resume(&self, term: u64);

    /// Connects if need be, and gives what the WIT's `events.connect` does.
    async fn connect(self: Arc<Self>, until: Instant) -> Value;

    /// Gives the buffer's newest seq at the moment of sending.
    async fn emit(
        &self,
        name: &str,
        payload: &RawValue,
        acknowledgement: Option<u64>,
        deadline: Instant,
    ) -> Result<u64>;
}
