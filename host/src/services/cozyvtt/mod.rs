//! All that is particular to CozyVTT: its settings, its sign-in and its socket. It knows no tool.

mod doctor;
mod kept_cookie;
mod session;
mod socket;

use std::sync::Arc;

use async_trait::async_trait;
use reqwest::StatusCode;
use serde_json::Value;
use tokio::time::Instant;

use super::address::Address;
use super::buffer::Buffer;
use super::connector::Connector;
use super::http::{Http, Prepared};
use super::rules::EventRules;
use super::{Finding, Grant, KnownService, LiveService, Result, ServiceSetup};
use crate::contract::{Content, Response};
use crate::util::excerpt;

pub const SERVICE: KnownService = KnownService { name: "cozyvtt", title: TITLE, check_grant, connector };
const TITLE: &str = "CozyVTT";
const DEFAULT_URL: &str = "http://localhost:8899";
/// Where the game is. The rest of the API signs in and out, changes the account and makes keys: through it a plugin
/// could lock the owner out, or get a credential of its own.
const GAME_ROUTES: [&str; 4] = ["campaigns", "characters", "character-templates", "assets"];
const HARMLESS_READS: [&str; 3] = ["/health", "/api/auth/ping", "/api/config"];

/// One account in one campaign.
struct CozyVtt {
    http: Http,
    campaign_id: String,
    buffer: Buffer,
    rules: EventRules,
    account: session::Account,
    socket: socket::Socket,
}

fn connector(setup: &ServiceSetup<'_>) -> Result<Arc<dyn Connector>, String> {
    let ServiceSetup { prefix, variables, network, .. } = setup;
    let required = ["EMAIL", "PASSWORD", "CAMPAIGN_ID"];
    let [Some(email), Some(password), Some(campaign_id)] = required.map(|name| variables.get(name)) else {
        let missing = required.iter().filter(|name| !variables.contains_key(**name));
        return Err(format!(
            "CozyVTT is not set up. Set {} in the client's configuration, then restart.",
            missing.map(|name| format!("{prefix}{name}")).collect::<Vec<_>>().join(", ")
        ));
    };
    let address = Address::new(TITLE, prefix, variables.get("URL"), Some(DEFAULT_URL), None)?;
    Ok(Arc::new(CozyVtt {
        rules: EventRules::new(TITLE, setup)?,
        account: session::Account::new(email, password, &address, network),
        http: Http::new(address, network),
        campaign_id: campaign_id.clone(),
        buffer: Buffer::default(),
        socket: socket::Socket::default(),
    }))
}

#[async_trait]
impl Connector for CozyVtt {
    async fn status(self: Arc<Self>, deadline: Instant) -> Result<Value> {
        let mut status = self.http.address.status();
        status["campaign_id"] = self.campaign_id.as_str().into();
        status["user"] = self.session(deadline).await?.user.clone();
        Ok(status)
    }

    async fn examine(self: Arc<Self>) -> Vec<Finding> {
        self.check_each_step().await
    }

    fn campaign(&self) -> Option<&str> {
        Some(&self.campaign_id)
    }

    fn live(self: Arc<Self>) -> Option<Arc<dyn LiveService>> {
        Some(self)
    }

    /// A 401 had no effect, so after one new sign-in the request is repeated once, a write too.
    async fn send(self: Arc<Self>, request: &Prepared, deadline: Instant) -> Result<Response> {
        let session = self.session(deadline).await?;
        let mut response = self.http.send(request, Some(&session.cookie), deadline).await?;
        if response.status != StatusCode::UNAUTHORIZED {
            return Ok(response);
        }
        match self.renew(&session, deadline).await {
            Ok(session) => self.http.send(request, Some(&session.cookie), deadline).await,
            Err(error) => {
                response.note = Some(error.into_message());
                Ok(response)
            }
        }
    }
}

fn check_grant(grant: &Grant) -> anyhow::Result<()> {
    for (method, path, _) in grant.routes() {
        let area = path.strip_prefix("/api/").and_then(|rest| rest.split('/').next());
        let is_fine = area.is_some_and(|area| GAME_ROUTES.contains(&area))
            || (method == "GET" && HARMLESS_READS.contains(&&*path));
        anyhow::ensure!(
            is_fine,
            "{:?} is not part of the game: routes are under /api/{}",
            excerpt(&path, 80),
            GAME_ROUTES.join(", /api/")
        );
    }
    anyhow::ensure!(grant.events().all(|(event, _)| event != "authenticate"), "joining a campaign is the host's to do");
    Ok(())
}

/// The reply's JSON, or null.
fn json(response: &Response) -> Value {
    match &response.content {
        Content::Bytes(bytes) => serde_json::from_slice(bytes).unwrap_or_default(),
        Content::File { .. } => Value::Null,
    }
}

/// The server's own words for a refusal.
fn message(body: &Value) -> Option<String> {
    let text = body["message"].as_str().or(body["error"].as_str()).or(body.as_str())?;
    Some(excerpt(text.trim_end_matches('.'), 300))
}
