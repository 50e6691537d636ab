//! Moves whole campaigns in and out, through whichever plugin knows the format.

use std::sync::Arc;

use super::desk::{Begun, Desk, Terms, ended};
use super::{READ_ONLY_SERVER, READ_ONLY_TOOL, Table};
use crate::sandbox::Limits;
use crate::services::Sent;

/// For the turn in the lane and the transfer together. A person at a terminal is waiting, not a client.
const DEADLINE: std::time::Duration = std::time::Duration::from_secs(180);

impl Table {
    pub async fn export(&self, format: &str) -> Result<Vec<u8>, String> {
        let lineup = self.lineup();
        let writes =
            |desk: &&Arc<Desk>| desk.plugin.manifest.formats.iter().any(|one| one.export && one.name == format);
        let Some(desk) = lineup.desks.iter().find(writes) else {
            return Err(format!("No toolset exports \"{format}\". The formats: {}.", self.format_names(true)));
        };
        let sent = &Sent::default();
        in_time(sent, async {
            let mut places = desk.join();
            let program = self.take_turn(desk, &mut places).await?;
            let begun = desk.begin(self, None, Terms::new(Some(READ_ONLY_TOOL), &Limits::TRANSFER, sent));
            let Begun { access, context } = begun.await.map_err(|error| error.to_string())?;
            drop(places);
            desk.returned("export", program.export(access, format, &context).await, sent).await?.0
        })
        .await
    }

    /// Stores a file's content in one transaction, and says what it was.
    pub async fn import(&self, content: &[u8]) -> Result<String, String> {
        if self.read_only {
            return Err(READ_ONLY_SERVER.to_owned());
        }
        let (lineup, sent) = (self.lineup(), &Sent::default());
        let mut first_fault = None;
        for desk in lineup.desks.iter().filter(|desk| !desk.plugin.manifest.formats.is_empty()) {
            let detecting =
                async { desk.returned("import", desk.plugin.program().await?.detect(content).await, sent).await };
            match detecting.await {
                Ok((Some(format), _)) => return in_time(sent, self.load(desk, &format, content, sent)).await,
                Ok((None, _)) => {}
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        let unknown = || format!("It is in none of the formats that can be read: {}.", self.format_names(false));
        Err(first_fault.unwrap_or_else(|| ended(unknown(), sent)))
    }

    async fn load(&self, desk: &Desk, format: &str, content: &[u8], sent: &Sent) -> Result<String, String> {
        let mut places = desk.join();
        let program = self.take_turn(desk, &mut places).await?;
        let begun = desk.begin(self, Some(&mut places), Terms::new(None, &Limits::TRANSFER, sent));
        let Begun { access, context } = begun.await.map_err(|error| ended(error, sent))?;
        let run = program.import(access, format, content, &context).await;
        let (outcome, access) = desk.returned("import", run, sent).await?;
        desk.settle(access, outcome.is_ok()).await.map_err(|error| desk.not_stored(&error, sent))?;
        outcome.map_err(|refusal| ended(refusal, sent))
    }

    fn format_names(&self, exported_only: bool) -> String {
        let lineup = self.lineup();
        let formats = lineup.desks.iter().flat_map(|desk| &desk.plugin.manifest.formats);
        let names: Vec<&str> =
            formats.filter(|one| one.export || !exported_only).map(|one| one.name.as_str()).collect();
        if names.is_empty() { "none in the selected toolsets".to_owned() } else { names.join(", ") }
    }
}

async fn in_time<T>(sent: &Sent, transfer: impl Future<Output = Result<T, String>>) -> Result<T, String> {
    tokio::time::timeout(DEADLINE, transfer).await.map_err(|_| ended(crate::store::StoreError::Busy, sent))?
}
