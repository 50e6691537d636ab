//! All that is particular to CozyVTT: its settings, its sign-in and its socket. It knows no tool.

mod doctor;
mod kept_cookie;
mod session;
mod socket;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;
use tokio::time::Instant;

use super::address::Address;
use super::buffer::Buffer;
use super::http::{Http, Prepared};
use super::{Grant, Result};
use crate::excerpt;
use crate::sandbox::{Content, Response};
use crate::settings::Settings;

pub const NAME: &str = "cozyvtt";
const PREFIX: &str = "COZYVTT_";
const DEFAULT_URL: &str = "http://localhost:8899";
/// A roll waits this long at most, with every other write behind it.
const MAX_ROLL_SPACING: Duration = Duration::from_secs(20);

/// Where the game is. The rest of the API signs in and out, changes the account and makes keys: through it a plugin
/// could lock the owner out, or get a credential of its own.
const GAME_ROUTES: [&str; 4] = ["campaigns", "characters", "character-templates", "assets"];
const HARMLESS_READS: [&str; 3] = ["/health", "/api/auth/ping", "/api/config"];

/// One account in one campaign.
pub struct CozyVtt {
    pub http: Http,
    pub campaign_id: String,
    pub buffer: Buffer,
    account: session::Account,
    socket: socket::Socket,
}

impl CozyVtt {
    /// `variables` are without their prefix.
    pub fn new(variables: &BTreeMap<String, String>, settings: &Settings) -> std::result::Result<Arc<Self>, String> {
        let required = ["EMAIL", "PASSWORD", "CAMPAIGN_ID"];
        let [Some(email), Some(password), Some(campaign_id)] = required.map(|name| variables.get(name)) else {
            let missing = required.iter().filter(|name| !variables.contains_key(**name));
            return Err(format!(
                "CozyVTT is not set up. Set {} in the client's configuration, then restart.",
                missing.map(|name| format!("{PREFIX}{name}")).collect::<Vec<_>>().join(", ")
            ));
        };
        let address = Address::new("CozyVTT", PREFIX, variables.get("URL"), Some(DEFAULT_URL), None)?;
        let spacing = variables.get("ROLL_SPACING").map_or(Some(Duration::ZERO), |seconds| {
            Duration::try_from_secs_f64(seconds.parse().ok()?).ok().filter(|spacing| *spacing <= MAX_ROLL_SPACING)
        });
        let Some(spacing) = spacing else {
            let limit = MAX_ROLL_SPACING.as_secs();
            return Err(format!(
                "{PREFIX}ROLL_SPACING must be 0 to {limit} seconds, such as 2.1. Mend it, then restart."
            ));
        };
        Ok(Arc::new(Self {
            account: session::Account::new(email, password, &address, settings),
            http: Http::new(address, settings),
            campaign_id: campaign_id.clone(),
            buffer: Buffer::default(),
            socket: socket::Socket::new(spacing),
        }))
    }

    /// A 401 had no effect, so after one new sign-in the request is repeated once, a write too.
    pub async fn send(self: &Arc<Self>, request: &Prepared, deadline: Instant) -> Result<Response> {
        let session = self.session(deadline).await?;
        let mut response = self.http.send(request, Some(&session.cookie), deadline).await?;
        if response.status != StatusCode::UNAUTHORIZED {
            return Ok(response);
        }
        match self.renew(&session, deadline).await {
            Ok(session) => self.http.send(request, Some(&session.cookie), deadline).await,
            Err(failure) => {
                response.note = Some(failure.into_message());
                Ok(response)
            }
        }
    }
}

pub fn check_grant(grant: &Grant) -> anyhow::Result<()> {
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
        Content::File(_) => Value::Null,
    }
}

/// The server's own words for a refusal.
fn message(body: &Value) -> Option<String> {
    let text = body["message"].as_str().or(body["error"].as_str()).or(body.as_str())?;
    Some(excerpt(text.trim_end_matches('.'), 300))
}
