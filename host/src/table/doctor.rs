//! `tablehost doctor`: the host's checks of the store and of each service, then those that plugins bring.

use std::sync::Arc;

use super::desk::{Begun, Desk, Terms};
use super::{Limit, READ_ONLY_TOOL, Table};
use crate::excerpt;
use crate::sandbox::Limits;
use crate::services::{Finding, Sent};
use crate::store::{Backups, QUOTA_BYTES, StoreError};

/// A store with less of its quota left than this counts as full. One call can store a setting of 200 kB.
const ROOM_NEEDED_BYTES: i64 = 256 << 10;

impl Table {
    /// Gives `show` each line as it is known. `left_out` says why plugins are not here. Answers whether all is well.
    pub async fn examine(&self, table: &str, left_out: Vec<String>, mut show: impl FnMut(&str)) -> bool {
        let (lineup, mut is_well) = (self.lineup(), true);
        let mut report = |subject: &str, outcome: Result<String, String>| {
            is_well &= outcome.is_ok();
            let (mark, text) = outcome.map_or_else(|fault| ("FAIL", fault), |text| ("ok", text));
            show(&format!("{mark:<5} {subject}: {}", text.replace(char::is_control, " ")));
        };
        if lineup.desks.iter().any(|desk| desk.plugin.manifest.needs.store) {
            report("data folder", self.examine_store(table).await);
            if let Some(backups) = self.database.backups() {
                report("backups", Ok(name_backups(&backups)));
            }
        }
        left_out.into_iter().for_each(|fault| report("plugins", Err(fault)));
        for plugin in lineup.desks.iter().map(|desk| &desk.plugin).filter(|plugin| !plugin.is_bundled()) {
            report(&plugin.manifest.name, plugin.program().await.map(|_| "It loads.".to_owned()));
        }
        let mut unusable = Vec::new();
        for service in &lineup.services {
            for Finding { step, outcome } in service.examine().await {
                unusable.extend(outcome.is_err().then_some(&service.prefix));
                report(&format!("{} {step}", service.name), outcome);
            }
        }
        for desk in lineup.desks.iter().filter(|desk| desk.services.iter().all(|one| !unusable.contains(&&one.prefix)))
        {
            let Some(tool) = &desk.plugin.manifest.doctor else { continue };
            let outcome = self.run_report(desk, tool).await;
            let text = excerpt(outcome.as_ref().unwrap_or_else(|fault| fault), super::MAX_REPORT_CHARS);
            let mut lines = text.lines().peekable();
            while let Some(line) = lines.next() {
                let has_passed = outcome.is_ok() || lines.peek().is_some();
                report(&desk.plugin.manifest.name, if has_passed { Ok(line.into()) } else { Err(line.into()) });
            }
        }
        if lineup.services.is_empty() {
            report("services", Ok("None is configured, and the selected toolsets need none.".to_owned()));
        }
        is_well
    }

    async fn examine_store(&self, table: &str) -> Result<String, String> {
        self.database.examine().await.map_err(|error| error.to_string())?;
        let sizes = self.database.sizes(table).await.map_err(|error| error.to_string())?;
        let all: i64 = sizes.values().sum();
        let mut quotas: Vec<_> = sizes.iter().map(|(plugin, bytes)| (plugin.as_str(), *bytes, QUOTA_BYTES)).collect();
        if let Some(share) = &self.share {
            quotas.push(("the table", all, i64::from(share.limit(Limit::StorageMib)) << 20));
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
    pub async fn contents(self: &Arc<Self>, table: &str) -> Result<Vec<String>, StoreError> {
        let (lineup, mut lines) = (self.lineup(), Vec::new());
        for (owner, bytes) in self.database.sizes(table).await? {
            lines.push(format!("{owner}, {} kB", bytes / 1000 + 1));
            let desk = lineup.desks.iter().find(|desk| desk.plugin.data_owner() == owner);
            if let Some(desk) = desk
                && let Some(tool) = &desk.plugin.manifest.contents
                && let Ok(text) = self.run_report(desk, tool).await
            {
                lines.extend(excerpt(&text, super::MAX_REPORT_CHARS).lines().map(|line| format!("  {line}")));
            }
        }
        Ok(lines)
    }

    async fn run_report(&self, desk: &Desk, tool: &String) -> Result<String, String> {
        let program = desk.plugin.program().await?;
        let sent = Sent::default();
        let terms = Terms::new(Some(READ_ONLY_TOOL), &Limits::TRANSFER, &sent);
        let Begun { access, context } = desk.begin(self, None, terms).await.map_err(|error| error.to_string())?;
        let run = program.call(access, &Limits::TRANSFER, (tool, &"{}".to_owned(), &context)).await;
        let (outcome, _) = desk.returned(tool, run, &sent).await?;
        outcome.map(|answer| answer.text).map_err(|refusal| refusal.text)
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
