//! The packs that imports have made: which there are, and which the campaign uses.

use tablehost_sdk::prelude::*;

use crate::campaigns::shelf;
use crate::compendium::packs::{self, Listed};
use crate::game::{Game, confirm};
use crate::text::{self, Page};

pub const TOOLS: &[Tool] = tools![manage_packs];

keywords!(Change { Use = "use", Drop = "drop", Delete = "delete" });

/// List imported packs. Or use one in this campaign, drop it, or delete it.
#[tool(destructive)]
fn manage_packs(
    game: &mut Game,
    name: Option<Line>,
    action: Option<Change>,
    confirmation_code: Option<Line>,
    #[arg(min = 0)] skip: Option<usize>,
) -> Result<Answer> {
    let all = labelled(game)?;
    let (name, action) = match (super::text(name), action) {
        (Some(name), Some(action)) => (name, action),
        (None, None) => return list(game, &all, skip),
        _ => refuse!("Give name and action together, or neither for the list."),
    };
    let labels: Vec<&str> = all.iter().map(|(label, _)| label.as_str()).collect();
    let (label, pack) = &all[names::find("pack", &name, &labels)?];
    let (campaign, is_used) = (game.campaign.get()?.name.clone(), game.packs.get()?.contains(&pack.key));
    ensure!(
        action == Change::Use || !is_used || !game.world.get()?.fight.is_open(),
        "A fight is open, which may need {label}. Close it with end_combat first."
    );
    let text = match action {
        Change::Use => {
            shelf::take_up(game, pack)?;
            format!("{campaign} uses {label}: {}.", pack.contents())
        }
        Change::Drop => {
            ensure!(is_used, "{campaign} does not use {label}.");
            game.packs.get_mut()?.retain(|key| *key != pack.key);
            format!("{campaign} no longer uses {label}. Sheets and plans keep its names, without its rules.")
        }
        Change::Delete => {
            let others: Vec<String> = shelf::users(&pack.key)?.into_iter().filter(|user| *user != campaign).collect();
            ensure!(others.is_empty(), "{label} is used by {}. Drop it there first.", names::list(&others));
            let consequence =
                format!("{label} and its {} would be gone, and undo cannot bring them back.", pack.contents());
            if let Some(question) = confirm::ask(&format!("pack/{}", pack.key), confirmation_code, &consequence)? {
                return Ok(question);
            }
            game.packs.get_mut()?.retain(|key| *key != pack.key);
            packs::delete(&pack.key)?;
            format!("{label} is deleted.")
        }
    };
    Ok(Answer::new(text).with("name", label))
}

/// The latest first. An earlier one of the same name gets a number.
fn labelled(game: &Game) -> Result<Vec<(String, Listed)>> {
    let mut all: Vec<(String, Listed)> = Vec::new();
    for pack in packs::list()? {
        let namesakes = all.iter().filter(|(_, other)| names::same(&other.name, &pack.name)).count();
        let label = if namesakes == 0 { pack.name.clone() } else { format!("{} ({})", pack.name, namesakes + 1) };
        all.push((label, pack));
    }
    let used = game.packs.get()?;
    all.sort_by_key(|(_, pack)| !used.contains(&pack.key));
    Ok(all)
}

fn list(game: &Game, all: &[(String, Listed)], skip: Option<usize>) -> Result<Answer> {
    Page::of("packs", all.len(), skip, &mut |index| {
        let (label, pack) = &all[index];
        let (is_used, [monsters, spells, items]) = (game.packs.get()?.contains(&pack.key), pack.counts);
        let state = if is_used { "used here" } else { "not used here" };
        let line = format!("{label}: {}, imported {}, {state}.", pack.contents(), text::day(&pack.at));
        Ok((line, json!({"name": label, "used": is_used, "monsters": monsters, "spells": spells, "items": items})))
    })
}
