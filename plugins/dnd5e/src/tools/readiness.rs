//! Whether a campaign is ready to be played.

use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use crate::game::Game;
use crate::model::{EncounterStatus, QuestStatus};
use crate::rules::challenge::Grade;
use crate::say::readiness::{self, Finding};
use crate::text::Page;
use crate::util::sorted_by;

pub const TOOLS: &[Tool] = tools![check_campaign];

/// Find broken rules (!), open choices, overrides and omissions, each with the call that mends it.
#[tool(read_only, idempotent)]
fn check_campaign(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let name = &game.campaign.get()?.name;
    let mut findings = world(game, name)?;
    for sheet in game.characters.all()? {
        findings.extend(readiness::review(sheet, &*game.build(&Id::from(&*sheet.id))?, game.catalog())?);
    }
    findings.extend(fights(game)?);
    if findings.is_empty() {
        let answer = Answer::new(format!("{name} is ready to play. Begin with seat_players."));
        return Ok(answer.with_all(json!({"findings": [], "count": 0})));
    }
    let findings = sorted_by(findings, |finding| (!finding.breaks_rule).to_string());
    Page::of("findings", findings.len(), skip, &mut |index| {
        let Finding { breaks_rule, subject, problem, fix } = &findings[index];
        let line = format!("{} {subject}: {problem}. Use {fix}.", if *breaks_rule { '!' } else { '-' });
        Ok((line, json!({"subject": subject, "breaks_rule": breaks_rule, "problem": problem, "fix": fix})))
    })
}

fn world(game: &Game, name: &str) -> Result<Vec<Finding>> {
    let (mut findings, quests) = (Vec::new(), game.quests.all()?);
    if game.characters.count()? == 0 {
        findings.push(Finding::broken(name, "it has no characters", "create_character"));
    }
    if !quests.iter().any(|quest| quest.status == QuestStatus::Active) {
        findings.push(Finding::likely(name, "it has no active quest", "create_quest"));
    }
    if game.npcs.count()? == 0 {
        findings.push(Finding::likely(name, "it has no NPC", "create_npc"));
    }
    for quest in quests {
        if let Some(giver) = quest.giver.as_ref().filter(|giver| !giver.is_empty())
            && game.npcs.named(giver)?.is_none()
        {
            findings.push(Finding::likely(&quest.title, &format!("its giver, {giver}, is not an NPC"), "create_npc"));
        }
    }
    findings.extend(match game.state.get()?.current_location.as_deref().filter(|here| !here.is_empty()) {
        Some(here) if game.locations.named(here)?.is_some() => None,
        Some(here) => {
            Some(Finding::likely(name, &format!("the party is at {here}, which is not a location"), "create_location"))
        }
        None if game.locations.count()? == 0 => {
            Some(Finding::likely(name, "it has no location", "create_location, then update_game_state"))
        }
        None => {
            Some(Finding::likely(name, "the party's location is not set", "update_game_state with current_location"))
        }
    });
    Ok(findings)
}

fn fights(game: &Game) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for monster in game.monsters.all()? {
        if monster.actions.trim().is_empty() && monster.block().features().next().is_none() {
            findings.push(Finding::likely(&monster.name, "it has no actions", "save_monster with actions"));
        }
    }
    let world = game.world.get()?;
    let living = game.characters.all()?.into_iter().filter(|sheet| !world.creature(&Id::from(&*sheet.id)).is_dead());
    let levels: Vec<i64> = living.map(|sheet| sheet.level()).collect();
    for encounter in game.encounters.all()?.into_iter().filter(|one| one.status == EncounterStatus::Planned) {
        for group in &encounter.monsters {
            if game.stat_block(&group.monster)?.is_none() {
                findings.push(Finding::broken(
                    &encounter.name,
                    &format!("{} is not in the bestiary", group.monster),
                    "save_monster",
                ));
            }
        }
        if let Some(rated) = game
            .difficulty(encounter, &levels)?
            .filter(|it| matches!(it.grade, Grade::Trivial | Grade::Deadly | Grade::OverBudget))
        {
            let problem = format!("it is {} for the whole party, at {} adjusted XP", rated.grade, rated.adjusted_xp);
            findings.push(Finding::likely(
                &encounter.name,
                &problem,
                "plan_encounter with other monsters, unless that is meant",
            ));
        }
    }
    Ok(findings)
}
