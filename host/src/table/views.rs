//! Runs a plugin for what it shows: its resources, its seats and its views.

use std::sync::Arc;

use super::call::MAX_WAIT;
use super::slot::Purpose;
use super::{PluginSlot, Table};
use crate::contract::Audience;
use crate::sandbox::Limits;
use crate::services::SentWrites;
use crate::store::{ReadSet, StoreError};
use crate::util::excerpt;

/// Of a resource, a page or a view. The largest in use is a view of a world with thousands of names.
const MAX_SHOWN_BYTES: usize = 8 << 20;
const MAX_SEATS: usize = 10_000;

impl Table {
    pub async fn resource(self: &Arc<Self>, slot: &Arc<PluginSlot>, uri: &str) -> Result<Vec<u8>, String> {
        let (table, slot, uri) = (Arc::clone(self), Arc::clone(slot), uri.to_owned());
        let reading = async move {
            let program = slot.plugin.program().await?;
            let (limits, _running) = table.setup.quota.admit_guest(Limits::TOOL).await.map_err(|over| over.reason)?;
            let run = program.resource(limits, &uri).await;
            let (bytes, _) = slot.finish(&table, &uri, run, &SentWrites::default()).await?;
            bytes.filter(|bytes| bytes.len() <= MAX_SHOWN_BYTES).ok_or_else(|| {
                format!("The plugin {} gives no {uri}, or over {MAX_SHOWN_BYTES} bytes.", slot.plugin.manifest.name)
            })
        };
        self.setup.quota.meter(Box::pin(reading)).await
    }

    /// The seats, and what was read to list them.
    pub async fn seats(self: &Arc<Self>, slot: &Arc<PluginSlot>) -> Result<(Vec<String>, ReadSet), String> {
        let (mut seats, reads) = self.show(slot, None, Audience::GameMaster).await?;
        seats.truncate(MAX_SEATS);
        Ok((seats, reads))
    }

    /// A view as JSON on one line, and what was read to make it.
    pub async fn view(
        self: &Arc<Self>,
        slot: &Arc<PluginSlot>,
        name: &str,
        audience: &Audience,
    ) -> Result<(String, ReadSet), String> {
        let (mut shown, reads) = self.show(slot, Some(name.to_owned()), audience.clone()).await?;
        let json = shown.pop().unwrap_or_default();
        if json.len() > MAX_SHOWN_BYTES || serde_json::from_str::<serde::de::IgnoredAny>(&json).is_err() {
            return Err(format!("It is not JSON, or is over {MAX_SHOWN_BYTES} bytes."));
        }
        // In JSON a line can end only between values.
        Ok((json.replace(['\r', '\n'], " "), reads))
    }

    /// Gives the one text of a view or, without its name, the seats.
    async fn show(
        self: &Arc<Self>,
        slot: &Arc<PluginSlot>,
        view: Option<String>,
        audience: Audience,
    ) -> Result<(Vec<String>, ReadSet), String> {
        let (name, audience_name) = (view.as_deref().unwrap_or("seats"), audience.role().name());
        let span = tracing::debug_span!("view", table = self.setup.name, view = name, audience = audience_name);
        let (table, slot) = (Arc::clone(self), Arc::clone(slot));
        let making = async move {
            // A view reads what is committed, and joins the lane only to prepare a plugin that no call has yet.
            if !slot.is_prepared() {
                let turn = tokio::time::timeout(MAX_WAIT, async { slot.take_turn(&table, &mut slot.join()).await });
                turn.await.map_err(|_| StoreError::Busy.to_string())??;
            }
            let (program, sent) = (slot.plugin.program().await?, &SentWrites::default());
            let (limits, _running) = table.setup.quota.admit_guest(Limits::VIEW).await.map_err(|over| over.reason)?;
            let begun = slot.begin(&table, Purpose::View(audience), limits, None, sent).await;
            let access = begun.map_err(|error| error.to_string())?;
            let (shown, access) = match &view {
                Some(name) => {
                    let (json, access) = slot.finish(&table, name, program.view(access, name).await, sent).await?;
                    (json.map(|json| vec![json]), access)
                }
                None => slot.finish(&table, "seats", program.seats(access).await, sent).await?,
            };
            let reads = access.map(|access| access.into_reads()).unwrap_or_default();
            Ok((shown.map_err(|refusal| excerpt(&refusal, 500))?, reads))
        };
        self.setup.quota.meter(Box::pin(tracing::Instrument::instrument(making, span))).await
    }
}
