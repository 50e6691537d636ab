//! Which table a request's bearer token or connector address opens.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};

use super::tenants::Tenant;
use super::{Tenancy, oauth};
use crate::hosting::{TOKEN_PREFIX, is_table_name, token_hash};
use crate::mcp::http as mcp;
use crate::store::{Database, StoreError, TableRow};
use crate::util::now_ms;

/// For the list of tables, which every request reads, and for the probe behind `/health`.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(6);

/// Why a request reaches no table.
pub enum Refusal {
    NoToken,
    BadToken(&'static str),
    /// A 401 would send its client looking for an issuer.
    BadConnector,
    /// A good token of the issuer's, but not for this.
    Forbidden(&'static str),
    Unavailable(String),
}

impl Tenancy {
    /// Gives the table, and the address of the replica that last had its lease.
    pub(super) async fn authenticate(&self, headers: &HeaderMap) -> Result<(Arc<Tenant>, String), Refusal> {
        let token = &bearer(headers).ok_or(Refusal::NoToken)?;
        match self {
            Self::One { tenant, token_hash: wanted } if token_hash(token) == *wanted => {
                Ok((Arc::clone(tenant), String::new()))
            }
            Self::One { .. } => Err(Refusal::BadToken("The token is wrong.")),
            Self::Many { tenants, oauth } => {
                let database = &tenants.registry.database;
                let table = match oauth {
                    Some(issuer) if !token.starts_with(TOKEN_PREFIX) => {
                        Box::pin(by_issuer(database, issuer, token)).await?
                    }
                    _ => by_own_token(database, token).await?,
                };
                let tenant = tenants.load(&table).await?;
                tenant.note_use();
                Ok((tenant, table.lease_holder))
            }
        }
    }

    /// The same, by the two parts of a connector address.
    pub(super) async fn admit_connector(&self, name: &str, secret: &str) -> Result<(Arc<Tenant>, String), Refusal> {
        let Self::Many { tenants, .. } = self else { return Err(Refusal::BadConnector) };
        let table = table_named(&tenants.registry.database, name).await?.ok_or(Refusal::BadConnector)?;
        if !in_time(tenants.registry.admits_connector(&table, secret)).await? {
            return Err(Refusal::BadConnector);
        }
        let tenant = tenants.load(&table).await?;
        tenant.note_use();
        Ok((tenant, table.lease_holder))
    }

    pub(super) fn refuse(&self, refusal: Refusal) -> Response {
        let (status, error, reason) = match refusal {
            Refusal::Unavailable(reason) => return unavailable(&reason, &[]),
            Refusal::BadConnector => {
                let reason =
                    "This address is wrong, has expired or was revoked. Ask the host's operator for a new one.";
                return mcp::refusal(StatusCode::FORBIDDEN, reason, &[]);
            }
            Refusal::NoToken => {
                (StatusCode::UNAUTHORIZED, "", "Send the table's token, as `Authorization: Bearer <token>`.")
            }
            Refusal::BadToken(reason) => (StatusCode::UNAUTHORIZED, ", error=\"invalid_token\"", reason),
            Refusal::Forbidden(reason) => (StatusCode::FORBIDDEN, ", error=\"insufficient_scope\"", reason),
        };
        let challenge =
            format!("Bearer {}{error}", self.issuer().map_or("realm=\"tablehost\"", oauth::Issuer::challenge));
        ([(header::WWW_AUTHENTICATE, challenge)], mcp::refusal(status, reason, &[])).into_response()
    }
}

async fn by_own_token(database: &Database, token: &str) -> Result<TableRow, Refusal> {
    let table = in_time(database.table_with_token(&token_hash(token))).await?;
    let table = table.ok_or(Refusal::BadToken("The token is wrong, or was revoked. Ask the host's operator."))?;
    if table.token.as_ref().is_none_or(|token| token.expires_ms <= now_ms()) {
        return Err(Refusal::BadToken("The token has expired. Ask the host's operator for a new one."));
    }
    Ok(table)
}

async fn by_issuer(database: &Database, issuer: &oauth::Issuer, token: &str) -> Result<TableRow, Refusal> {
    let grant = issuer.grant_of(token).await?;
    let table = table_named(database, &grant.table).await?;
    let table = table.ok_or(Refusal::Forbidden("The token names no table of this host. Ask its operator for one."))?;
    grant.check(&table).map(|()| table)
}

pub async fn table_named(database: &Database, name: &str) -> Result<Option<TableRow>, Refusal> {
    if is_table_name(name) { in_time(database.table_named(name)).await } else { Ok(None) }
}

pub fn bearer(headers: &HeaderMap) -> Option<String> {
    headers.typed_get::<Authorization<Bearer>>().map(|header| header.token().to_owned())
}

pub fn unavailable(reason: &str, body: &[u8]) -> Response {
    ([(header::RETRY_AFTER, "1")], mcp::refusal(StatusCode::SERVICE_UNAVAILABLE, reason, body)).into_response()
}

pub async fn in_time<T>(lookup: impl Future<Output = Result<T, StoreError>>) -> Result<T, Refusal> {
    match tokio::time::timeout(LOOKUP_TIMEOUT, lookup).await {
        Ok(found) => found.map_err(|error| Refusal::Unavailable(error.to_string())),
        Err(_) => Err(Refusal::Unavailable("The host's database is not answering. Try again in a moment.".to_owned())),
    }
}
