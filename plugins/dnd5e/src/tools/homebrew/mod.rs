//! The campaign's own classes, races, features and magic items.

mod drafts;
mod links;
mod references;
mod sheets;

use tablehost_sdk::prelude::*;

use crate::act::sheets::{check_homebrew_count, put_homebrew};
use crate::compendium::{OptionEntry, srd};
use crate::game::Game;
use crate::model::{OptionKind, Unknown};
use crate::say;
use crate::text::Lines;
use drafts::Drafts;
use links::Links;
use sheets::SheetsBefore;

pub const TOOLS: &[Tool] = tools![save_homebrew];

/// Add or replace a character option or magic item. For a pattern, lookup a like one with tree. Story goes in about, a
/// rule it cannot say in left.
#[tool(idempotent)]
fn save_homebrew(
    game: &mut Game,
    kind: OptionKind,
    name: Name,
    /// A subclass or race: {of, grants: {features: {"3": [feature]}, spells, skills, picks: [{of, count, from}]}}. A
    /// feature or feat: {name, uses, per, shares, takes, target, steps, modifiers, triggers, casts, grants}. An item:
    /// {rarity, base, bonus, attunement, features}.
    tree: Option<Unknown>,
    /// An entry to copy, or itself. tree is merged over it; null drops a key.
    based_on: Option<Line>,
    /// Sheets keep its name, as not applied.
    remove: bool,
) -> Result<Answer> {
    let based_on = super::text(based_on);
    let has_rules = tree.is_some() || based_on.is_some();
    ensure!(!(remove && has_rules), "remove takes only kind and name. Nothing changed.");
    ensure!(remove || has_rules, "Give tree, based_on or remove. lookup with tree true shows any entry as a pattern.");

    let watch = SheetsBefore::begin(game)?;
    let (kind, name, mut lines) = if remove {
        remove_entry(game, kind, &name)?
    } else {
        let drafts = Drafts::read(game.catalog(), kind, &name, tree.unwrap_or_default(), based_on.as_deref())?;
        save_entry(game, drafts)?
    };
    let changed = watch.finish(game, kind, &name, &mut lines)?;
    Ok(Answer::new(lines.text()).with("kind", kind).with("name", name).with("characters", changed))
}

fn save_entry(game: &mut Game, mut drafts: Drafts) -> Result<(OptionKind, String, Lines)> {
    let (kind, name) = (drafts.main.kind, drafts.main.name().to_owned());
    let (old, before) = (game.homebrew.named(&kind.label(&name))?, Links::of(game.catalog())?);
    let its_features = old.as_deref().map(|id| before.named_by(id)).unwrap_or_default();
    let mut notes = Lines::default();
    let mut entries = drafts.settle(game.catalog(), &before.named_only_by(old.as_deref()), &mut notes)?;

    // They may name one another, so all are stored before any name is looked up.
    for (kind, entry) in &entries {
        put_homebrew(game, *kind, entry)?;
    }
    for (kind, entry) in &mut entries {
        references::resolve(game.catalog(), *kind, entry, &mut notes)?;
        put_homebrew(game, *kind, entry)?;
    }
    drop_unneeded(game, &its_features, &mut notes)?;
    Links::of(game.catalog())?.check_chains()?;
    check_homebrew_count(game)?;

    let mut lines = Lines::new(format!("{} the {kind} {name}.", if old.is_some() { "Replaced" } else { "Saved" }));
    match srd::option_entry(game.edition(), kind, &name) {
        Some(own) if kind == OptionKind::Feat && own.group() != entries[0].1.group() => {
            lines.add(format!(
                "In a sheet's features, {name} now means this feat. The built-in feature works as before."
            ));
        }
        Some(own) if names::same(own.name(), &name) => {
            lines.add("In this campaign it takes the place of the built-in one.".to_owned());
        }
        _ => {}
    }
    lines.add(say::options::in_full(game.catalog(), kind, &entries[0].1)?);
    lines.0.append(&mut notes.0);
    Ok((kind, name, lines))
}

fn remove_entry(game: &mut Game, kind: OptionKind, text: &str) -> Result<(OptionKind, String, Lines)> {
    let is_feat = kind == OptionKind::Feature && game.homebrew.named(&kind.label(text))?.is_none();
    let kind =
        if is_feat && game.homebrew.named(&OptionKind::Feat.label(text))?.is_some() { OptionKind::Feat } else { kind };
    let Some(id) = game.homebrew.named(&kind.label(text))? else {
        let own = names::list(&game.catalog().own_names(kind)?);
        refuse!(
            "No homebrew {kind} is called \"{text}\". The campaign has {}.",
            if own.is_empty() { "none" } else { &own }
        );
    };
    let name = OptionEntry::decode(kind, game.homebrew.get(&id)?.tree.get())?.name().to_owned();
    let its_features = Links::of(game.catalog())?.named_by(&id);
    game.homebrew.remove(&id)?;

    let mut lines = Lines::new(format!("Removed the {kind} {name}. undo brings it back."));
    drop_unneeded(game, &its_features, &mut lines)?;
    if game.catalog().option(kind, &name)?.is_some() {
        lines.add("The built-in one applies again.".to_owned());
    } else {
        lines.list("Still named by", &Links::of(game.catalog())?.naming(kind, &name));
    }
    Ok((kind, name, lines))
}

/// Removes those of an entry's former features that nothing needs any more.
fn drop_unneeded(game: &mut Game, ids: &[String], lines: &mut Lines) -> Result<()> {
    let mut dropped = Vec::new();
    for (id, name) in Links::of(game.catalog())?.unneeded(game.edition(), ids) {
        game.homebrew.remove(&id)?;
        dropped.push(name);
    }
    lines.list("Removed, as nothing brings them any more", &dropped);
    Ok(())
}
