//! Runs a plugin for what it shows: its resources, its seats and its views.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::desk::{Begun, Desk, Terms};
use super::{MAX_WAIT, Table};
use crate::excerpt;
use crate::pages::Audience;
use crate::sandbox::{Limits, Program};
use crate::services::Sent;
use crate::store::{StoreError, Watcher};

/// Of a resource, a page or a view. The largest in use is a view of a world with thousands of names.
const MAX_SHOWN_BYTES: usize = 8 << 20;
const MAX_SEATS: usize = 10_000;
const IN_A_VIEW: &str = "A view may not change anything.";

impl Table {
    pub fn watch_store(&self) -> Result<Watcher, StoreError> {
        Watcher::new(&self.database)
    }

    pub async fn resource(&self, plugin: &str, uri: &str) -> Result<Vec<u8>, String> {
        let (desk, sent) = (&self.desk(plugin)?, &Sent::default());
        let (bytes, _) = desk.returned(uri, desk.plugin.program().await?.resource(uri).await, sent).await?;
        bytes.filter(|bytes| bytes.len() <= MAX_SHOWN_BYTES).ok_or_else(|| {
            format!("The plugin {} gives no {uri}, or over {MAX_SHOWN_BYTES} bytes.", desk.plugin.manifest.name)
        })
    }

    pub async fn seats(&self, plugin: &str) -> Result<Vec<String>, String> {
        let (desk, sent) = (&self.desk(plugin)?, &Sent::default());
        let (program, Begun { access, context }) = self.begin_view(desk, &Audience::GameMaster, sent).await?;
        let mut seats = desk.returned("seats", program.seats(access, &context).await, sent).await?.0?;
        seats.truncate(MAX_SEATS);
        Ok(seats)
    }

    /// JSON on one line.
    pub async fn view(&self, plugin: &str, name: &str, audience: &Audience) -> Result<String, String> {
        let (desk, sent) = (&self.desk(plugin)?, &Sent::default());
        let (program, Begun { access, context }) = self.begin_view(desk, audience, sent).await?;
        let json = desk.returned(name, program.view(access, name, &context).await, sent).await?.0;
        let json = json.map_err(|refusal| excerpt(&refusal, 500))?;
        if json.len() > MAX_SHOWN_BYTES || serde_json::from_str::<serde::de::IgnoredAny>(&json).is_err() {
            return Err(format!("It is not JSON, or is over {MAX_SHOWN_BYTES} bytes."));
        }
        // In JSON a line can end only between values.
        Ok(if json.contains(['\r', '\n']) { json.replace(['\r', '\n'], " ") } else { json })
    }

    fn desk(&self, plugin: &str) -> Result<Arc<Desk>, String> {
        self.lineup().desk(plugin).cloned().ok_or_else(|| format!("The plugin {plugin} is no longer loaded."))
    }

    /// A view reads what is committed, and joins the lane only to prepare a plugin that no call has yet.
    async fn begin_view(&self, desk: &Desk, audience: &Audience, sent: &Sent) -> Result<(Arc<Program>, Begun), String> {
        let program = if desk.plugin.manifest.prepare.is_some() && !desk.prepared.load(Ordering::Relaxed) {
            let prepared = tokio::time::timeout(MAX_WAIT, async { self.take_turn(desk, &mut desk.join()).await });
            prepared.await.map_err(|_| StoreError::Busy.to_string())??
        } else {
            desk.plugin.program().await?
        };
        let terms = Terms { audience: Some(audience), ..Terms::new(Some(IN_A_VIEW), &Limits::VIEW, sent) };
        Ok((program, desk.begin(self, None, terms).await.map_err(|error| error.to_string())?))
    }
}
