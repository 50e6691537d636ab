//! Runs a plugin for what it shows: its resources, its seats and its views.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::desk::{Begun, Desk, Terms};
use super::{MAX_WAIT, Table};
use crate::excerpt;
use crate::pages::Audience;
use crate::sandbox::{Limits, Program};
use crate::services::Sent;
use crate::store::StoreError;

/// Of a resource, a page or a view. The largest in use is a view of a world with thousands of names.
const MAX_SHOWN_BYTES: usize = 8 << 20;
const MAX_SEATS: usize = 10_000;
const IN_A_VIEW: &str = "A view may not change anything.";

impl Table {
    pub async fn resource(self: &Arc<Self>, plugin: &str, uri: &str) -> Result<Vec<u8>, String> {
        let (table, desk, uri) = (Arc::clone(self), self.desk(plugin)?, uri.to_owned());
        let reading = async move {
            let program = desk.plugin.program().await?;
            let (limits, _running) = table.admit_guest(Limits::TOOL).await?;
            let (bytes, _) = desk.returned(&uri, program.resource(&limits, &uri).await, &Sent::default()).await?;
            bytes.filter(|bytes| bytes.len() <= MAX_SHOWN_BYTES).ok_or_else(|| {
                format!("The plugin {} gives no {uri}, or over {MAX_SHOWN_BYTES} bytes.", desk.plugin.manifest.name)
            })
        };
        self.fairly(Box::pin(reading)).await
    }

    pub async fn seats(self: &Arc<Self>, plugin: &str) -> Result<Vec<String>, String> {
        let (table, desk) = (Arc::clone(self), self.desk(plugin)?);
        let listing = async move {
            let (program, sent) = (table.prepared(&desk).await?, &Sent::default());
            let (limits, _running) = table.admit_guest(Limits::VIEW).await?;
            let Begun { access, context } = table.begin_view(&desk, &Audience::GameMaster, &limits, sent).await?;
            desk.returned("seats", program.seats(access, &limits, &context).await, sent).await?.0
        };
        let mut seats = self.fairly(Box::pin(listing)).await?;
        seats.truncate(MAX_SEATS);
        Ok(seats)
    }

    /// JSON on one line.
    pub async fn view(self: &Arc<Self>, plugin: &str, name: &str, audience: &Audience) -> Result<String, String> {
        let (table, desk, name, audience) = (Arc::clone(self), self.desk(plugin)?, name.to_owned(), audience.clone());
        let making = async move {
            let (program, sent) = (table.prepared(&desk).await?, &Sent::default());
            let (limits, _running) = table.admit_guest(Limits::VIEW).await?;
            let Begun { access, context } = table.begin_view(&desk, &audience, &limits, sent).await?;
            let json = desk.returned(&name, program.view(access, &limits, &name, &context).await, sent).await?.0;
            let json = json.map_err(|refusal| excerpt(&refusal, 500))?;
            if json.len() > MAX_SHOWN_BYTES || serde_json::from_str::<serde::de::IgnoredAny>(&json).is_err() {
                return Err(format!("It is not JSON, or is over {MAX_SHOWN_BYTES} bytes."));
            }
            // In JSON a line can end only between values.
            Ok(if json.contains(['\r', '\n']) { json.replace(['\r', '\n'], " ") } else { json })
        };
        self.fairly(Box::pin(making)).await
    }

    fn desk(&self, plugin: &str) -> Result<Arc<Desk>, String> {
        self.lineup().desk(plugin).cloned().ok_or_else(|| format!("The plugin {plugin} is no longer loaded."))
    }

    /// A view reads what is committed, and joins the lane only to prepare a plugin that no call has yet.
    async fn prepared(&self, desk: &Desk) -> Result<Arc<Program>, String> {
        if desk.plugin.manifest.prepare.is_none() || desk.prepared.load(Ordering::Relaxed) {
            return desk.plugin.program().await;
        }
        let prepared = tokio::time::timeout(MAX_WAIT, async { self.take_turn(desk, &mut desk.join()).await });
        prepared.await.map_err(|_| StoreError::Busy.to_string())?
    }

    async fn begin_view(
        &self,
        desk: &Desk,
        audience: &Audience,
        limits: &Limits,
        sent: &Sent,
    ) -> Result<Begun, String> {
        let terms = Terms { audience: Some(audience), ..Terms::new(Some(IN_A_VIEW), limits, sent) };
        desk.begin(self, None, terms).await.map_err(|error| error.to_string())
    }
}
