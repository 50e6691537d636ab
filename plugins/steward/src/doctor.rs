//! The steps of `tablehost doctor`: the API answers, the default campaign is there, and its rules can work.

use tablehost_sdk::prelude::*;

use crate::api::{self, Campaign};
use crate::kinds::RULE;
use crate::{rules, say};

/// Checks the connection to Steward.
#[tool(read_only)]
pub fn doctor() -> Result<String> {
    let mut lines = Vec::new();
    match examine(&mut lines) {
        Ok(()) => Ok(lines.join("\n")),
        Err(fault) => Err(Error::new(say::joined(lines.into_iter().chain([fault.to_string()]), "\n"))),
    }
}

fn examine(lines: &mut Vec<String>) -> Result<()> {
    let all = api::send(api::campaigns("GET", &[]))?;
    let titles: Vec<String> = api::rows(&all)?.iter().map(say::title).collect();
    let found = say::joined([say::count(titles.len() as u64, "campaign"), names::list(&titles)], ": ");
    lines.push(format!("The API at {} answers, with {found}.", api::origin()));
    if context().setting(api::CAMPAIGN_SETTING).is_none() {
        lines.push("STEWARD_CAMPAIGN_ID is not set, so each call must name its campaign.".to_owned());
        return Ok(());
    }
    let mut campaign = Campaign::by_default()?;
    let row = campaign.row().map_err(|error| error.and_say("Set STEWARD_CAMPAIGN_ID to one of those above."))?;
    lines.push(format!("The default campaign is {}.", say::title(&row)));
    let rules = campaign.get(RULE.all)?;
    let broken: Vec<String> =
        api::rows(&rules)?.iter().filter(|rule| rules::check(rule).is_err()).map(say::title).collect();
    if !broken.is_empty() {
        let broken = names::list(&broken);
        lines.push(format!("Steward ignores parts of these rules, and steward_get_rule says which: {broken}."));
    }
    Ok(())
}
