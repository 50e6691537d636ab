//! Who is asking for a page, and whether they may. Only a link proves anything: behind a proxy on this computer, every
//! request comes from here.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::{Path, Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tracing::Instrument;

use super::auth;
use super::feeds::Feeds;
use super::origin::{OriginCheck, host_of};
use super::refusals::{BROKEN, FORBIDDEN, FOREIGN_NAME, NOT_FOUND, Refusal, TOO_MANY_REQUESTS};
use super::tenants::{Tenant, Tenants};
use crate::contract::{Audience, Role};
use crate::table::{PluginSlot, Table};
use crate::util::lock;

/// How often an open page's link is checked again.
const RECHECK: Duration = Duration::from_secs(1);

/// Whose pages a router serves.
#[derive(Clone)]
pub enum PageSource {
    /// A laptop's, with the names under which its table screen opens without a link.
    Own(Arc<TablePages>, Arc<OriginCheck>),
    Hosted(Arc<Tenants>),
}

pub struct TablePages {
    pub table: Arc<Table>,
    /// Names the table in the log.
    span: tracing::Span,
    /// By plugin.
    feeds: Mutex<HashMap<String, Arc<Feeds>>>,
}

/// Someone who may see a page.
#[derive(Clone)]
pub struct Visitor {
    pub feeds: Arc<Feeds>,
    pub slot: Arc<PluginSlot>,
    pub audience: Audience,
    /// Only a laptop's table screen opens without one.
    token: Option<String>,
}

/// What a request knows of a hosted table.
#[derive(Clone)]
pub struct HostedTable {
    pub tenants: Arc<Tenants>,
    pub tenant: Arc<Tenant>,
    pub lease_holder: String,
}

/// The parts of a page's path.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PagePath {
    table: String,
    plugin: Option<String>,
    token: Option<String>,
    pub digest: String,
}

/// Stands before every route of a page, and gives its handler the [`Visitor`].
pub async fn admit(
    State((source, role)): State<(PageSource, Role)>,
    Path(path): Path<PagePath>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let is_blob = !path.digest.is_empty();
    let (pages, visitor) = match source {
        PageSource::Own(pages, names) => {
            let visitor = pages.identify(role, path, names.is_own_name(host_of(request.headers()))).await?;
            (pages, visitor)
        }
        PageSource::Hosted(tenants) => {
            let row = auth::table_named(&tenants.registry.database, &path.table).await.map_err(|_| BROKEN)?;
            // A stranger must not learn which tables there are, so every refusal from here on looks the same.
            let row = row.filter(|row| row.token.is_some()).ok_or(NOT_FOUND)?;
            let tenant = tenants.load(&row).await.map_err(|_| NOT_FOUND)?;
            let pages = Arc::clone(&tenant.pages);
            request.extensions_mut().insert(HostedTable { tenants, tenant, lease_holder: row.lease_holder });
            let visitor =
                pages.identify(role, path, false).instrument(pages.span.clone()).await.map_err(|_| NOT_FOUND)?;
            (pages, visitor)
        }
    };
    let (quota, is_read) = (&pages.table.setup.quota, is_blob || request.uri().path().ends_with("/feed"));
    let is_within_limit = if is_read { quota.count_read() } else { quota.count_page_request() };
    if !is_within_limit {
        return Err(TOO_MANY_REQUESTS);
    }
    request.extensions_mut().insert(visitor);
    Ok(next.run(request).instrument(pages.span.clone()).await.into_response())
}

impl TablePages {
    pub fn new(table: &Arc<Table>, span: tracing::Span) -> Arc<Self> {
        Arc::new(Self { table: Arc::clone(table), span, feeds: Mutex::default() })
    }

    async fn identify(&self, role: Role, path: PagePath, is_own_name: bool) -> Result<Visitor, Refusal> {
        let site = path.plugin.map(|name| format!("/plugins/{name}")).unwrap_or_default();
        let is_asked =
            |slot: &&Arc<PluginSlot>| slot.plugin.identity.site.path == site && slot.plugin.manifest.pages.is_some();
        let slot = self.table.plugins().slots.iter().find(is_asked).cloned().ok_or(NOT_FOUND)?;
        let name = &slot.plugin.manifest.name;
        let feeds = Arc::clone(lock(&self.feeds).entry(name.clone()).or_insert_with(|| Feeds::new(&self.table, name)));

        let links = &self.table.setup.links;
        let audience = match (role, &path.token) {
            (Role::Table, None) if links.address_file.address().is_none_or(|address| address.is_public) => {
                Err(FORBIDDEN)
            }
            (Role::Table, None) if is_own_name => Ok(Audience::Table),
            (Role::Table, None) => Err(FOREIGN_NAME),
            (_, None) => Err(FORBIDDEN),
            (_, Some(token)) => {
                let (candidates, refusal) = match role {
                    Role::Table => (vec![Audience::Table], FORBIDDEN),
                    Role::Gm => (vec![Audience::GameMaster], FORBIDDEN),
                    Role::Player => {
                        let seats = feeds.seats().await.map_err(|fault| broken(&self.table, &fault))?;
                        (seats.iter().map(|seat| Audience::Player { seat: seat.clone() }).collect(), NOT_FOUND)
                    }
                };
                let keys = links.current_keys().ok_or(BROKEN)?;
                candidates.into_iter().find(|one| keys.admits(&slot.plugin.identity.site, one, token)).ok_or(refusal)
            }
        }?;
        slot.plugin.manifest.views_of(role).ok_or(NOT_FOUND)?;
        Ok(Visitor { feeds, slot, audience, token: path.token })
    }
}

impl Visitor {
    /// Whether the link that was shown no longer opens the page.
    pub fn is_withdrawn(&self) -> bool {
        let Some(token) = &self.token else { return false };
        let (links, site) = (&self.feeds.table.setup.links, &self.slot.plugin.identity.site);
        !links.current_keys().is_some_and(|keys| keys.admits(site, &self.audience, token))
    }

    pub async fn until_withdrawn(self) {
        while !self.is_withdrawn() {
            tokio::time::sleep(RECHECK).await;
        }
    }

    /// Where browsers find the pages.
    pub fn base_url(&self) -> String {
        self.feeds.table.setup.links.address_file.address().map(|address| address.base).unwrap_or_default()
    }

    /// Whom a view of this page is made for. One that the table has too is made once, for the table.
    pub fn viewer_of(&self, view: &str) -> Option<Audience> {
        let has =
            |role| self.slot.plugin.manifest.views_of(role).is_some_and(|views| views.iter().any(|own| own == view));
        match self.audience.role() {
            role if !has(role) => None,
            Role::Player if has(Role::Table) => Some(Audience::Table),
            _ => Some(self.audience.clone()),
        }
    }
}

pub fn broken(table: &Table, fault: &str) -> Refusal {
    table.setup.quota.log_error(&format!("A page was not served. {fault}"));
    BROKEN
}
