//! Classes, subclasses, races and backgrounds in words, with the features that they bring.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Class, Grants, Package};
use dnd5e_rules::terms::Ability;
use tablehost_sdk::{Result, names};

use super::{compendium, tree};
use crate::compendium::OptionEntry;
use crate::model::OptionKind;
use crate::rules::classes::MAX_LEVEL;
use crate::sheet::Catalog;
use crate::text::{Lines, PAGE_BYTES};

/// With a `level`, only what it gives up to that one. A class has too many features to explain each.
pub fn entry(catalog: Catalog<'_>, kind: OptionKind, entry: &OptionEntry, level: Option<i64>) -> Result<String> {
    let mut lines = outline(catalog, kind, entry, level)?;
    if kind != OptionKind::Class {
        add_features(&mut lines, catalog, entry, level.unwrap_or(MAX_LEVEL))?;
    }
    if kind == OptionKind::Race
        && let Some(parent) = catalog.option(kind, entry.parent())?
    {
        lines.0.extend(outline(catalog, kind, &parent, level)?.0);
        add_features(&mut lines, catalog, &parent, level.unwrap_or(MAX_LEVEL))?;
    }
    Ok(lines.text())
}

/// With each feature explained, so that its author can see a mistake.
pub fn in_full(catalog: Catalog<'_>, kind: OptionKind, entry: &OptionEntry) -> Result<String> {
    let mut lines = outline(catalog, kind, entry, None)?;
    add_features(&mut lines, catalog, entry, MAX_LEVEL)?;
    Ok(lines.text())
}

fn outline(catalog: Catalog<'_>, kind: OptionKind, entry: &OptionEntry, level: Option<i64>) -> Result<Lines> {
    let mut lines = match entry {
        OptionEntry::Feature(feature) => Lines::new(compendium::feature(feature)),
        OptionEntry::Item(item) => Lines::new(compendium::item(item)),
        OptionEntry::Package(own) => package(kind, own, level),
        OptionEntry::Class(own) => class(own, level),
    };
    add_options(&mut lines, catalog, entry, level.unwrap_or(MAX_LEVEL))?;
    match kind {
        OptionKind::Class => lines.list("Subclasses", &catalog.children(OptionKind::Subclass, entry.name())?),
        OptionKind::Race => lines.list("Subraces", &catalog.children(OptionKind::Race, entry.name())?),
        _ => {}
    }
    Ok(lines)
}

fn class(class: &Class, level: Option<i64>) -> Lines {
    let mut lines = heading(&class.name, &format!("class, hit die d{}", class.hit_die), &class.about);
    for (label, grants) in
        [("Gives", &class.grants), ("As a first class, also", &class.first), ("As a later class, also", &class.later)]
    {
        lines.field(label, &grants.as_ref().map(|grants| tree::gifts(grants, level)).unwrap_or_default());
    }
    let either = |abilities: &Vec<Ability>| abilities.iter().map(|it| it.short()).collect::<Vec<_>>().join(" or ");
    lines.field("Multiclassing needs 13 in", &class.needs.iter().map(either).collect::<Vec<_>>().join(", and in "));
    lines.field("Casting", &class.casting.as_ref().map(|casting| tree::casting(casting, level)).unwrap_or_default());

    let mut gains = gains_by_level(&[&class.grants, &class.first]);
    if class.subclass_at > 0 {
        gains.entry(class.subclass_at).or_default().push("its subclass".to_owned());
    }
    add_levels(&mut lines, &gains, level);
    let improved = class.improvements.iter().filter(|improved| **improved <= level.unwrap_or(MAX_LEVEL));
    lines.list("Levels that bring 2 ability score points or a feat", &improved.map(i64::to_string).collect::<Vec<_>>());
    for (feature, uses) in &class.uses {
        lines.field(&format!("Uses of {feature}"), &tree::by_level(uses, level));
    }
    lines
}

fn package(kind: OptionKind, package: &Package, level: Option<i64>) -> Lines {
    let mut facts = Lines::new(match (kind, &*package.of) {
        (_, "") => kind.to_string(),
        (OptionKind::Race, of) => format!("subrace of {of}"),
        (_, of) => format!("{kind} of {of}"),
    });
    facts.0.extend(package.size.map(|size| size.to_string()));
    facts.0.extend(package.speed.map(|feet| format!("speed {feet} ft")));
    let mut lines = heading(&package.name, &facts.clauses(), &package.about);
    lines.field("Gives", &package.grants.as_ref().map(|grants| tree::gifts(grants, level)).unwrap_or_default());
    lines.field("Casting", &package.casting.as_ref().map(|casting| tree::casting(casting, level)).unwrap_or_default());
    add_levels(&mut lines, &gains_by_level(&[&package.grants]), level);
    lines
}

fn heading(name: &str, facts: &str, about: &str) -> Lines {
    Lines::new(format!("{name}: {facts}. {about}").trim_end().to_owned())
}

fn gains_by_level(all: &[&Option<Grants>]) -> BTreeMap<i64, Vec<String>> {
    let mut gains: BTreeMap<i64, Vec<String>> = BTreeMap::new();
    for grants in all.iter().copied().flatten() {
        for (level, features) in &grants.features {
            gains.entry(*level).or_default().extend_from_slice(features);
        }
        for (level, spells) in &grants.spells {
            gains.entry(*level).or_default().push(tree::prepared(spells));
        }
    }
    gains
}

fn add_levels(lines: &mut Lines, gains: &BTreeMap<i64, Vec<String>>, up_to: Option<i64>) {
    for (level, gains) in gains.range(..=up_to.unwrap_or(MAX_LEVEL)) {
        lines.list(&format!("Level {level}"), gains);
    }
}

/// What there is to choose from, where a pick does not say.
fn add_options(lines: &mut Lines, catalog: Catalog<'_>, entry: &OptionEntry, level: i64) -> Result<()> {
    for pick in entry.group_picks().into_iter().filter(|pick| pick.from.is_empty() && tree::is_due(pick, level)) {
        lines.field(&format!("Options for {}", pick.of), &names::list(&catalog.members(&pick.of)?));
    }
    Ok(())
}

/// The features that an entry brings or offers, and those that they do, each once.
fn add_features(lines: &mut Lines, catalog: Catalog<'_>, entry: &OptionEntry, level: i64) -> Result<()> {
    let mut all: Vec<String> = Vec::new();
    let add_named = |all: &mut Vec<String>, entry: &OptionEntry| {
        let due = entry.group_picks().into_iter().filter(|pick| tree::is_due(pick, level));
        for name in entry.brings(level).into_iter().chain(due.flat_map(|pick| &pick.from)) {
            if !all.contains(name) {
                all.push(name.clone());
            }
        }
    };
    add_named(&mut all, entry);
    let mut next = 0;
    while let Some(name) = all.get(next) {
        if lines.0.iter().map(String::len).sum::<usize>() > PAGE_BYTES {
            lines.field("Look these up one by one", &names::list(&all[next..]));
            break;
        }
        match catalog.feature(name)? {
            Some(feature) => {
                lines.add(compendium::feature(&feature));
                let feature = OptionEntry::Feature(Box::new(feature));
                add_options(lines, catalog, &feature, level)?;
                add_named(&mut all, &feature);
            }
            None => lines.add(format!("{name}: not known here, so not applied.")),
        }
        next += 1;
    }
    Ok(())
}
