//! A table with a service is served by the one replica that has its lease. The others pass its requests on whole.
//! When a client goes, so does the connection that carries its request on.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use tokio::time::Instant;

use super::auth::unavailable;
use super::tenants::{Tenant, Tenants};
use crate::mcp::http as mcp;

/// Marks a request that has been passed on, which is never done twice.
pub const FORWARDED: HeaderName = HeaderName::from_static("tablehost-forwarded");
/// While a lease is moving. A replica that has vanished keeps it for about 16 s.
const MAX_WAIT_FOR_LEASE: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_millis(50);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const TIMEOUT: Duration = crate::table::CALL_DEADLINE.saturating_add(Duration::from_secs(2));

pub fn client() -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder().no_proxy().tls_certs_only([]).redirect(reqwest::redirect::Policy::none());
    builder
        .retry(reqwest::retry::never())
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(TIMEOUT)
        .pool_idle_timeout(TIMEOUT)
        .build()
}

impl Tenants {
    /// None if the table has no services, or is or now becomes this replica's.
    pub(super) async fn forward(
        &self,

        tenant: &Arc<Tenant>,
        mut holder: String,
        path: &str,
        headers: &HeaderMap,
        body: &Bytes,
    ) -> Option<Response> {
        if !tenant.table.has_services() {
            return None;
        }
        let deadline = Instant::now() + MAX_WAIT_FOR_LEASE;
        loop {
            match self.hold(tenant).await {
                Ok(true) => return None,
                Ok(false) if headers.contains_key(FORWARDED) => {
                    return Some(StatusCode::MISDIRECTED_REQUEST.into_response());
                }
                Ok(false) => {}
                Err(error) => return Some(unavailable(&error.to_string(), body)),
            }
            match self.send_on(&format!("http://{holder}{path}"), headers, body).await {
                Ok(Some(answered)) => return Some(answered),
                Err(error) if !error.is_connect() && !error.is_builder() => {
                    let reason =
                        "The replica that had this table stopped answering. Read the state before repeating the call.";
                    return Some(mcp::refusal(StatusCode::BAD_GATEWAY, reason, body));
                }
                _ if Instant::now() >= deadline => {
                    tracing::error!(
                        "The replica at {holder} has the table, and cannot be reached. Check its --advertise."
                    );
                    return Some(unavailable(
                        "The replica that has this table cannot be reached. Nothing changed.",
                        body,
                    ));
                }
                _ => tokio::time::sleep(RETRY).await,
            }
            if let Ok(Some(table)) = self.registry.database.table_named(&tenant.table.setup.name).await {
                holder = table.lease_holder;
            }
        }
    }

    /// None if that replica does not have the table after all.
    async fn send_on(&self, url: &str, headers: &HeaderMap, body: &Bytes) -> reqwest::Result<Option<Response>> {
        let mut headers = headers.clone();
        for of_the_connection in [header::CONNECTION, header::TRANSFER_ENCODING, header::CONTENT_LENGTH, header::EXPECT]
        {
            headers.remove(of_the_connection);
        }
        let request = self.client.post(url).headers(headers).header(FORWARDED, "1");
        let mut reply = request.body(body.clone()).send().await?;
        let (status, mut headers) = (reply.status(), std::mem::take(reply.headers_mut()));
        if status == StatusCode::MISDIRECTED_REQUEST {
            return Ok(None);
        }
        let answer = reply.bytes().await?;
        self.forwarded.inc();
        headers.remove(header::CONNECTION);
        headers.remove(header::TRANSFER_ENCODING);
        Ok(Some((status, headers, answer).into_response()))
    }
}
