//! The servers that plugins reach through the host. Addresses and credentials live here and reach no plugin, log or
//! error. Plugins reach the network only through this module.

pub mod address;
pub mod buffer;
mod cozyvtt;
pub mod grant;
mod http;
mod link;
pub mod pace;
pub mod policy;
pub mod socketio;

use std::sync::Arc;

use serde_json::{Value, json};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::Instant;

pub use cozyvtt::NAME as COZYVTT;
pub use grant::Grant;
pub use link::{Link, Sent, Wake};
pub use policy::Policy;

use crate::sandbox::{Failure, Response};
use crate::settings::Settings;
use crate::store::Lane;
use address::Address;
use cozyvtt::CozyVtt;
use http::{Http, Prepared};

/// Reading calls that may wait on one service at once, so that a silent one cannot take every instance.
const MAX_READS: usize = 6;

type Result<T> = std::result::Result<T, Failure>;

/// One service at one table, shared by every plugin that asks for it.
pub struct Service {
    pub name: String,
    /// The start of its variables' names.
    pub prefix: String,
    pub lane: Arc<Lane>,
    reads: Semaphore,
    /// Or what is wrong with its settings, which fails each use and nothing else.
    backend: std::result::Result<Backend, String>,
}

enum Backend {
    Plain { http: Box<Http>, token: Option<http::Credential> },
    CozyVtt(Arc<CozyVtt>),
}

/// One step of `tablehost doctor`: what was checked, and what was found or what to fix.
pub struct Finding {
    pub step: &'static str,
    pub outcome: std::result::Result<String, String>,
}

impl Service {
    /// Touches neither the network nor the disk. A default address or path is used only if the plugin is trusted.
    pub fn new(grant: &Grant, prefix: String, is_trusted: bool, settings: &Settings) -> Self {
        let variables = settings.variables.starting_with(&prefix);
        let backend = if grant.name == COZYVTT {
            CozyVtt::new(&variables, settings).map(Backend::CozyVtt)
        } else {
            let [default, default_path] =
                [&grant.default_url, &grant.default_path].map(|text| text.as_deref().filter(|_| is_trusted));
            let title = grant.title.as_ref().unwrap_or(&grant.name);
            Address::new(title, &prefix, variables.get("URL"), default, default_path).and_then(|mut address| {
                address.is_withheld = !is_trusted;
                let token = variables.get("TOKEN").map(|token| http::Credential::bearer(token));
                let token = token.map(|token| token.ok_or(format!("{prefix}TOKEN cannot be sent in a header.")));
                let mut http = Box::new(Http::new(address, settings));
                http.follows = true;
                Ok(Backend::Plain { http, token: token.transpose()? })
            })
        };
        Self { name: grant.name.clone(), prefix, lane: Lane::in_process(), reads: Semaphore::new(MAX_READS), backend }
    }

    /// Starts listening in the background, so that nothing which happens at the table from now on is missed.
    pub fn listen(&self) {
        if let Ok(Backend::CozyVtt(server)) = &self.backend {
            server.listen();
        }
    }

    /// Closes its socket, until it is resumed.
    pub fn rest(&self) {
        if let Ok(Backend::CozyVtt(server)) = &self.backend {
            server.rest();
        }
    }

    /// `term` counts the times that it was served before, here or by another replica.
    pub fn resume(&self, term: u64) {
        if let Ok(Backend::CozyVtt(server)) = &self.backend {
            server.wake(term);
        }
    }

    /// Waits until one more reading call may run.
    pub async fn admit_read(&self) -> SemaphorePermit<'_> {
        self.reads.acquire().await.expect("the semaphore is never closed")
    }

    /// The checks that the host can make itself. A plain service is checked by its plugin.
    pub async fn examine(&self) -> Vec<Finding> {
        match &self.backend {
            Err(fault) => vec![Finding { step: "settings", outcome: Err(fault.clone()) }],
            Ok(Backend::CozyVtt(server)) => server.examine().await,
            Ok(Backend::Plain { .. }) => Vec::new(),
        }
    }

    fn backend(&self) -> Result<&Backend> {
        self.backend.as_ref().map_err(|fault| Failure::Denied(fault.clone()))
    }

    fn campaign(&self) -> Result<Option<&str>> {
        Ok(match self.backend()? {
            Backend::CozyVtt(server) => Some(&server.campaign_id),
            Backend::Plain { .. } => None,
        })
    }

    fn live(&self) -> Result<&Arc<CozyVtt>> {
        match self.backend()? {
            Backend::CozyVtt(server) => Ok(server),
            Backend::Plain { .. } => Err(Failure::Denied("A plain HTTP service has no events.".to_owned())),
        }
    }

    async fn send(&self, request: &Prepared, deadline: Instant) -> Result<Response> {
        match self.backend()? {
            Backend::CozyVtt(server) => server.send(request, deadline).await,
            Backend::Plain { http, token } => http.send(request, token.as_ref(), deadline).await,
        }
    }

    async fn status(&self, deadline: Instant) -> Result<Value> {
        let known = |address: &Address| json!({"origin": address.shown(), "is_default": address.is_default});
        match self.backend()? {
            Backend::Plain { http, .. } => Ok(known(&http.address)),
            Backend::CozyVtt(server) => {
                let mut status = known(&server.http.address);
                status["campaign_id"] = server.campaign_id.as_str().into();
                status["user"] = server.session(deadline).await?.user.clone();
                Ok(status)
            }
        }
    }
}
