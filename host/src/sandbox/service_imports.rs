//! The WIT's `rest` and `events`. The run's [`ServiceAccess`](crate::services::ServiceAccess) decides and does everything.

use super::imports::Result;
use super::wit::{events, rest};
use super::{Rerun, State};

impl rest::Host for State {
    async fn send(&mut self, requests: Vec<rest::Request>) -> Vec<Result<rest::Response>> {
        let count = requests.len();
        let sent = self.import("rest.send", async |run| {
            let outcomes = run.services.send(requests.into_iter().map(Into::into).collect()).await;
            Ok(outcomes
                .into_iter()
                .map(|one| one.map(Into::into).map_err(|error| run.worded("rest.send", error.into())))
                .collect())
        });
        sent.await.unwrap_or_else(|failure| vec![Err(failure); count])
    }

    async fn status(&mut self, service: String) -> Result<String> {
        self.import("rest.status", async |run| Ok(run.services.status(&service).await?)).await
    }
}

impl events::Host for State {
    async fn connect(&mut self, service: String, wait_ms: u32) -> Result<String> {
        self.import("events.connect", async |run| Ok(run.services.connect(&service, wait_ms).await?)).await
    }

    async fn emit(&mut self, service: String, name: String, payload: String, acknowledge: bool) -> Result<u64> {
        self.import("events.emit", async |run| Ok(run.services.emit(&service, &name, &payload, acknowledge).await?))
            .await
    }

    async fn give_up(&mut self, service: String, answer: String) -> Result<()> {
        self.import("events.give-up", async |run| Ok(run.services.give_up(&service, &answer)?)).await
    }

    async fn mark_redraw(&mut self, service: String, seq: u64) -> Result<()> {
        self.import("events.mark-redraw", async |run| Ok(run.services.mark_redraw(&service, seq)?)).await
    }

    async fn poll(&mut self, service: String, since: u64, limit: u32, wait_ms: u32) -> Result<events::Page> {
        self.import("events.poll", async |run| Ok(run.services.poll(&service, since, limit, wait_ms).await?.into()))
            .await
    }

    async fn latest(&mut self, service: String, name: String) -> Result<Option<events::Event>> {
        self.import("events.latest", async |run| Ok(run.services.latest(&service, &name)?.map(Into::into))).await
    }

    async fn run_again(&mut self, service: String, since: u64, wait_ms: u32) -> Result<()> {
        self.import("events.run-again", async |run| {
            run.run_again(Rerun::AfterEvent(run.services.event_after(&service, since)?), wait_ms)
        })
        .await
    }
}
