//! A plugin's own HTTP service: an address, and perhaps a bearer token.

use std::sync::Arc;

use async_trait::async_trait;
use serde_json::Value;
use tokio::time::Instant;

use super::address::Address;
use super::connector::Connector;
use super::http::{Credential, Http, Prepared};
use super::{Result, ServiceSetup};
use crate::contract::Response;

struct Plain {
    http: Http,
    token: Option<Credential>,
}

pub(super) fn connector(setup: &ServiceSetup<'_>) -> Result<Arc<dyn Connector>, String> {
    let ServiceSetup { grant, prefix, variables, .. } = setup;
    let (default, default_path) =
        if setup.is_trusted { (grant.default_url.as_deref(), grant.default_path.as_deref()) } else { (None, None) };
    let title = grant.title.as_ref().unwrap_or(&grant.name);
    let mut address = Address::new(title, prefix, variables.get("URL"), default, default_path)?;
    address.is_withheld = !setup.is_trusted;
    let bearer = |token: &String| Credential::bearer(token).ok_or(format!("{prefix}TOKEN cannot be sent in a header."));
    let mut http = Http::new(address, setup.network);
    http.follows = true;
    Ok(Arc::new(Plain { http, token: variables.get("TOKEN").map(bearer).transpose()? }))
}

#[async_trait]
impl Connector for Plain {
    async fn send(self: Arc<Self>, request: &Prepared, deadline: Instant) -> Result<Response> {
        self.http.send(request, self.token.as_ref(), deadline).await
    }

    async fn status(self: Arc<Self>, _: Instant) -> Result<Value> {
        Ok(self.http.address.status())
    }
}
