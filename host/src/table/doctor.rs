//! `tablehost doctor`: the host's checks of the store and of each service, then those that plugins bring.

use super::desk::{Begun, Desk, Terms};
use super::{READ_ONLY_TOOL, Table};
use crate::excerpt;
use crate::sandbox::Limits;
use crate::services::{Finding, Sent};

impl Table {
    /// Gives `show` each line as it is known. `left_out` says why plugins are not here. Answers whether all is well.
    pub async fn examine(&self, left_out: Vec<String>, mut show: impl FnMut(&str)) -> bool {
        let (lineup, mut is_well) = (self.lineup(), true);
        let mut report = |subject: &str, outcome: Result<String, String>| {
            is_well &= outcome.is_ok();
            let (mark, text) = outcome.map_or_else(|fault| ("FAIL", fault), |text| ("ok", text));
            show(&format!("{mark:<5} {subject}: {}", text.replace(char::is_control, " ")));
        };
        if lineup.desks.iter().any(|desk| desk.plugin.manifest.needs.store) {
            let opened = self.database.probe().await.map(|()| "The database opens.".to_owned());
            report("data folder", opened.map_err(|error| error.to_string()));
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
            let outcome = self.run_doctor(desk, tool).await;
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

    async fn run_doctor(&self, desk: &Desk, tool: &String) -> Result<String, String> {
        let program = desk.plugin.program().await?;
        let sent = Sent::default();
        let terms = Terms::new(Some(READ_ONLY_TOOL), &Limits::TRANSFER, &sent);
        let Begun { access, context } = desk.begin(self, None, terms).await.map_err(|error| error.to_string())?;
        let run = program.call(access, &Limits::TRANSFER, (tool, &"{}".to_owned(), &context)).await;
        let (outcome, _) = desk.returned(tool, run, &sent).await?;
        outcome.map(|answer| answer.text).map_err(|refusal| refusal.text)
    }
}
