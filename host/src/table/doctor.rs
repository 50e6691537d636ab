//! `tablehost doctor`: the host's checks of the store and of each service, then those that plugins bring.

use super::slot::Purpose;
use super::{PluginSlot, Table};
use crate::sandbox::Limits;
use crate::services::{Finding, SentWrites};
use crate::store::{Backups, QUOTA_BYTES, StoreError};
use crate::util::excerpt;

/// A store with less of its quota left than this counts as full. One call can store a setting of 200 kB.
const ROOM_NEEDED_BYTES: i64 = 256 << 10;

impl Table {
    /// Gives `show` each line as it is known. `left_out` says why plugins are not here. Answers whether all is well.
    pub async fn examine(&self, left_out: Vec<String>, mut show: impl FnMut(&str)) -> bool {
        let (loaded, mut is_well) = (self.plugins(), true);
        let mut report = |subject: &str, outcome: Result<String, String>| {
            is_well &= outcome.is_ok();
            let (mark, text) = outcome.map_or_else(|fault| ("FAIL", fault), |text| ("ok", text));
            show(&format!("{mark:<5} {subject}: {}", text.replace(char::is_control, " ")));
        };
        if loaded.slots.iter().any(|slot| slot.plugin.manifest.needs.store) {
            report("data folder", self.examine_store().await);
            if let Some(file) = self.setup.database.file() {
                report("backups", Ok(name_backups(&file.backups())));
            }
        }
        left_out.into_iter().for_each(|fault| report("plugins", Err(fault)));
        for plugin in loaded.slots.iter().map(|slot| &slot.plugin).filter(|plugin| !plugin.identity.is_trusted) {
            report(&plugin.manifest.name, plugin.program().await.map(|_| "It loads.".to_owned()));
        }
        let mut unusable = Vec::new();
        for service in &loaded.services {
            for Finding { step, outcome } in service.examine().await {
                if outcome.is_err() {
                    unusable.push(&service.prefix);
                }
                report(&format!("{} {step}", service.name), outcome);
            }
        }
        for slot in
            loaded.slots.iter().filter(|slot| slot.services.iter().all(|one| !unusable.contains(&&one.service.prefix)))
        {
            let Some(tool) = &slot.plugin.manifest.doctor else { continue };
            let outcome = self.run_report(slot, tool).await;
            let text = excerpt(outcome.as_ref().unwrap_or_else(|fault| fault), super::MAX_REPORT_CHARS);
            let mut lines = text.lines().peekable();
            while let Some(line) = lines.next() {
                let has_passed = outcome.is_ok() || lines.peek().is_some();
                report(&slot.plugin.manifest.name, if has_passed { Ok(line.into()) } else { Err(line.into()) });
            }
        }
        if loaded.services.is_empty() {
            report("services", Ok("None is configured, and the selected toolsets need none.".to_owned()));
        }
        is_well
    }

    async fn examine_store(&self) -> Result<String, String> {
        self.setup.database.file().map(|file| file.examine()).transpose().map_err(|error| error.to_string())?;
        let sizes = self.setup.database.sizes(&self.setup.id).await.map_err(|error| error.to_string())?;
        let all: i64 = sizes.values().sum();
        let mut quotas: Vec<_> = sizes.iter().map(|(plugin, bytes)| (plugin.as_str(), *bytes, QUOTA_BYTES)).collect();
        if let Some(quota) = self.setup.quota.storage_bytes() {
            quotas.push(("the table", all, quota));
        }
        match quotas.into_iter().find(|(_, bytes, quota)| quota - bytes < ROOM_NEEDED_BYTES) {
            Some((whose, bytes, quota)) => Err(format!(
                "The store of {whose} is full: it holds {} kB of {} MiB. Remove something, or raise a table's limit \
                 storage-mib.",
                bytes / 1000,
                quota >> 20
            )),
            None => Ok(format!("The database is sound, holds {} kB, and has room.", all / 1000)),
        }
    }

    /// What each plugin has stored, in its own words where it can say.
    pub async fn contents(&self) -> Result<Vec<String>, StoreError> {
        let (loaded, mut lines) = (self.plugins(), Vec::new());
        for (owner, bytes) in self.setup.database.sizes(&self.setup.id).await? {
            lines.push(format!("{owner}, {} kB", bytes / 1000 + 1));
            let slot = loaded.slots.iter().find(|slot| slot.plugin.identity.data_owner == owner);
            if let Some(slot) = slot
                && let Some(tool) = &slot.plugin.manifest.contents
                && let Ok(text) = self.run_report(slot, tool).await
            {
                lines.extend(excerpt(&text, super::MAX_REPORT_CHARS).lines().map(|line| format!("  {line}")));
            }
        }
        Ok(lines)
    }

    async fn run_report(&self, slot: &PluginSlot, tool: &str) -> Result<String, String> {
        let (program, sent) = (slot.plugin.program().await?, &SentWrites::default());
        let begun = slot.begin(self, Purpose::Read, Limits::TRANSFER, None, sent).await;
        let run = program.call(begun.map_err(|error| error.to_string())?, tool, &"{}".to_owned()).await;
        let (outcome, _) = slot.finish(self, tool, run, sent).await?;
        if outcome.is_error { Err(outcome.text) } else { Ok(outcome.text) }
    }
}

fn name_backups(backups: &Backups) -> String {
    let (choice, folder) = (backups.choose(), backups.folder().display());
    let mut sentences = choice.passed_over;
    sentences.push(match choice.best {
        Some(best) => format!(
            "`tablehost restore` would bring back {}. `tablehost restore --list` shows all {}.",
            best.path.display(),
            backups.list().len()
        ),
        None if sentences.is_empty() => format!("There is none in {folder} yet. One is made when something changes."),
        None => format!("There is no sound one in {folder}. If the database is sound, run `tablehost backup`."),
    });
    sentences.join(" ")
}
