//! `tablehost doctor` for CozyVTT: each step that a call depends on, in order, up to the first that fails.

use std::sync::Arc;

use serde_json::Value;
use tokio::time::Instant;

use super::{CozyVtt, json, message};
use crate::services::address::Segment;
use crate::services::connector::Connector;
use crate::services::http::{Prepared, TIMEOUT};
use crate::services::{Finding, LiveService, ServiceError};
use crate::util::excerpt;

type Outcome<T = String> = Result<T, String>;

impl CozyVtt {
    pub async fn check_each_step(self: &Arc<Self>) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut passes = |step, outcome: Outcome| {
            findings.push(Finding { step, outcome: outcome.clone() });
            outcome.is_ok()
        };
        if passes("address", self.check_address().await) && passes("sign-in", self.check_sign_in().await) {
            let campaign = self.read_campaign().await;
            let found = campaign.as_ref().map(|campaign| format!("A member of {}.", shown(&campaign["name"])));
            if passes("membership", found.map_err(String::clone)) {
                passes("role", self.check_role(&campaign.unwrap_or_default()).await);
                passes("socket", self.check_socket().await);
            }
        }
        findings
    }

    /// Asks without a cookie, so that the password goes to nothing but CozyVTT. Old servers answer `/health` with a page.
    async fn check_address(&self) -> Outcome {
        let request = Prepared::get(Segment::of("api/auth/ping"));
        let response = self.http.send(&request, None, deadline()).await.map_err(ServiceError::into_message)?;
        let is_api = matches!(response.status, 200 | 401 | 429) && json(&response).is_object();
        if is_api {
            Ok(format!("CozyVTT answers at {}.", self.http.address.origin()))
        } else {
            Err(self.not_cozyvtt(&response))
        }
    }

    async fn check_sign_in(self: &Arc<Self>) -> Outcome {
        let session = self.session(deadline()).await.map_err(ServiceError::into_message)?;
        let how = if session.was_kept { ", with the cookie of an earlier run" } else { "" };
        Ok(format!("Signed in as {}{how}.", shown(&session.user["displayName"])))
    }

    async fn read_campaign(self: &Arc<Self>) -> Outcome<Value> {
        let fix = "Set COZYVTT_CAMPAIGN_ID to the id in the campaign's address in a browser";
        let id = Segment::parse(self.campaign_id.clone()).map_err(|_| format!("{fix}."))?;
        let request = Prepared::get(Segment::of("api/campaigns").into_iter().chain([id]).collect());
        let response = Arc::clone(self).send(&request, deadline()).await.map_err(ServiceError::into_message)?;
        let body = json(&response);
        if body["campaign"].is_object() {
            return Ok(body["campaign"].clone());
        }
        let said = message(&body).unwrap_or_else(|| format!("HTTP {}", response.status));
        Err(format!(
            "CozyVTT says: {said}. {fix}, and have this account invited to it.{}",
            self.other_campaigns().await
        ))
    }

    async fn other_campaigns(self: &Arc<Self>) -> String {
        let listed = Arc::clone(self).send(&Prepared::get(Segment::of("api/campaigns")), deadline()).await;
        let body = listed.map(|response| json(&response)).unwrap_or_default();
        let campaigns = body["campaigns"].as_array().into_iter().flatten().take(10);
        let names: Vec<_> = campaigns.map(|one| format!("{} ({})", shown(&one["name"]), shown(&one["id"]))).collect();
        if names.is_empty() { String::new() } else { format!(" It is in: {}.", names.join(", ")) }
    }

    async fn check_role(self: &Arc<Self>, campaign: &Value) -> Outcome {
        let session = self.session(deadline()).await.map_err(ServiceError::into_message)?;
        let mut members = campaign["memberships"].as_array().into_iter().flatten();
        let listed = members.find(|member| member["userId"] == session.user["id"]).map(|member| &member["role"]);
        let promote = "To run the game, have the DM's seat transferred to this account.";
        match campaign["userRole"].as_str().or(listed.and_then(Value::as_str)) {
            Some(role @ ("DM" | "GM")) => Ok(format!("{role}: it can run the game.")),
            Some("PLAYER") => Ok(format!("PLAYER: it can chat, roll and move its own tokens. {promote}")),
            Some("SPECTATOR") => Ok(format!("SPECTATOR: it can only watch and chat. {promote}")),
            _ => Err("The campaign gives this account no known role. Have it invited again.".to_owned()),
        }
    }

    async fn check_socket(self: &Arc<Self>) -> Outcome {
        match Arc::clone(self).connect(deadline()).await["connection_error"].as_str() {
            Some(fault) => Err(fault.to_owned()),
            None => Ok("Connected, and joined the campaign.".to_owned()),
        }
    }
}

fn deadline() -> Instant {
    Instant::now() + 2 * TIMEOUT
}

/// Quoted and escaped, since it goes to a terminal.
fn shown(text: &Value) -> String {
    format!("{:?}", excerpt(text.as_str().unwrap_or_default(), 80))
}
