//! The WIT's `rest` and `events`, which wait. The call's [`Link`] decides and does everything.

use super::bindings::tablehost::plugin::{events, rest};
use super::{Event, Failure, Page, Request, Response, State};
use crate::services::Link;

type Result<T> = std::result::Result<T, Failure>;

impl State {
    fn link(&mut self) -> Result<&mut Link> {
        Ok(&mut self.access()?.link)
    }
}

impl rest::Host for State {
    async fn send(&mut self, requests: Vec<Request>) -> Vec<Result<Response>> {
        let waits = self.budget.waits.clone();
        let responses = match self.link() {
            Ok(link) => waits.during(link.send(requests)).await,
            Err(failure) => requests.iter().map(|_| Err(failure.clone())).collect(),
        };
        responses.into_iter().map(|response| self.named(response)).collect()
    }

    async fn status(&mut self, service: String) -> Result<String> {
        let result = self.budget.waits.clone().during(self.link()?.status(&service)).await;
        self.named(result)
    }
}

impl events::Host for State {
    async fn connect(&mut self, service: String, wait_ms: u32) -> Result<String> {
        let result = self.budget.waits.clone().during(self.link()?.connect(&service, wait_ms)).await;
        self.named(result)
    }

    async fn emit(&mut self, service: String, name: String, payload: String, acknowledge: bool) -> Result<u64> {
        let result = self.budget.waits.clone().during(self.link()?.emit(&service, &name, &payload, acknowledge)).await;
        self.named(result)
    }

    async fn give_up(&mut self, service: String, answer: String) -> Result<()> {
        self.with_access(|access| access.link.give_up(&service, &answer))
    }

    async fn mark_redraw(&mut self, service: String, seq: u64) -> Result<()> {
        self.with_access(|access| access.link.mark_redraw(&service, seq))
    }

    async fn poll(&mut self, service: String, since: u64, limit: u32, wait_ms: u32) -> Result<Page> {
        let result = self.budget.waits.clone().during(self.link()?.poll(&service, since, limit, wait_ms)).await;
        self.named(result)
    }

    async fn latest(&mut self, service: String, name: String) -> Result<Option<Event>> {
        self.with_access(|access| access.link.latest(&service, &name))
    }

    async fn run_again(&mut self, service: String, since: u64, wait_ms: u32) -> Result<()> {
        self.with_access(|access| access.link.run_again(&service, since, wait_ms))
    }
}
