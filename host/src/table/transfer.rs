//! Moves whole campaigns in and out, through whichever plugin knows the format.

use std::sync::Arc;

use super::slot::Purpose;
use super::{PluginSlot, READ_ONLY_SERVER, Table};
use crate::services::SentWrites;

/// For the turn in the lane and the transfer together. A person at a terminal is waiting, not a client.
const DEADLINE: std::time::Duration = std::time::Duration::from_secs(180);

impl Table {
    pub async fn export(&self, format: &str) -> Result<Vec<u8>, String> {
        self.export_from(&self.plugins().slots, format).await
    }

    /// Stores a file's content in one transaction, and says what it was.
    pub async fn import(&self, file_name: &str, content: &[u8]) -> Result<String, String> {
        self.import_into(&self.plugins().slots, file_name, content).await
    }

    /// Through the first of these plugins that writes the format.
    pub async fn export_from(&self, slots: &[Arc<PluginSlot>], format: &str) -> Result<Vec<u8>, String> {
        let writes =
            |slot: &&Arc<PluginSlot>| slot.plugin.manifest.formats.iter().any(|one| one.export && one.name == format);
        let Some(slot) = slots.iter().find(writes) else {
            return Err(format!("No toolset exports \"{format}\". The formats: {}.", format_names(slots, true)));
        };
        let sent = &SentWrites::default();
        in_time(sent, async {
            let mut places = slot.join();
            let program = slot.take_turn(self, &mut places).await?;
            let (limits, _running) = self.setup.quota.admit_transfer().await.map_err(|over| over.reason)?;
            let begun = slot.begin(self, Purpose::Read, limits, None, sent).await;
            let access = begun.map_err(|error| error.to_string())?;
            drop(places);
            slot.finish(self, "export", program.export(access, format).await, sent).await?.0
        })
        .await
    }

    /// Through the first of these plugins that recognises it.
    pub async fn import_into(
        &self,
        slots: &[Arc<PluginSlot>],
        file_name: &str,
        content: &[u8],
    ) -> Result<String, String> {
        if self.setup.read_only {
            return Err(READ_ONLY_SERVER.to_owned());
        }
        if content.trim_ascii().is_empty() {
            return Err("It is empty.".to_owned());
        }
        let (sent, mut first_fault) = (&SentWrites::default(), None);
        for slot in slots.iter().filter(|slot| !slot.plugin.manifest.formats.is_empty()) {
            let detecting = async {
                let _running = self.setup.quota.admit_transfer().await.map_err(|over| over.reason)?;
                slot.finish(self, "import", slot.plugin.program().await?.detect(content).await, sent).await
            };
            match detecting.await {
                Ok((Some(format), _)) => {
                    return in_time(sent, self.load(slot, &format, file_name, content, sent)).await;
                }
                Ok((None, _)) => {}
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        let unknown = || format!("It is in none of the formats that can be read: {}.", format_names(slots, false));
        Err(first_fault.unwrap_or_else(|| sent.explain(unknown())))
    }

    async fn load(
        &self,
        slot: &PluginSlot,
        format: &str,
        file_name: &str,
        content: &[u8],
        sent: &SentWrites,
    ) -> Result<String, String> {
        let mut places = slot.join();
        let program = slot.take_turn(self, &mut places).await?;
        let (limits, _running) = self.setup.quota.admit_transfer().await.map_err(|over| sent.explain(over.reason))?;
        let begun = slot.begin(self, Purpose::Import(file_name.to_owned()), limits, Some(&mut places), sent).await;
        let run = program.import(begun.map_err(|error| sent.explain(error))?, format, content).await;
        let (outcome, access) = slot.finish(self, "import", run, sent).await?;
        slot.commit(self, access, outcome.is_ok(), sent).await?;
        outcome.map_err(|refusal| sent.explain(refusal))
    }
}

fn format_names(slots: &[Arc<PluginSlot>], exported_only: bool) -> String {
    let formats = slots.iter().flat_map(|slot| &slot.plugin.manifest.formats);
    let names: Vec<&str> = formats.filter(|one| one.export || !exported_only).map(|one| one.name.as_str()).collect();
    if names.is_empty() { "none in the selected toolsets".to_owned() } else { names.join(", ") }
}

async fn in_time<T>(sent: &SentWrites, transfer: impl Future<Output = Result<T, String>>) -> Result<T, String> {
    tokio::time::timeout(DEADLINE, transfer).await.map_err(|_| sent.explain(crate::store::StoreError::Busy))?
}
