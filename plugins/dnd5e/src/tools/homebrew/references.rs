//! Looks up every name in a homebrew entry, and spells it as its owner does, since the rules compare names exactly.
//!
//! A name that could come later is kept, with a note. One without which the entry would be played wrong is refused.

use dnd5e_rules::content::{Class, Cost, Feature, Grants, Item, Package, Pick, Spellcasting, Step, all_steps};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Skill;
use tablehost_sdk::prelude::*;

use crate::compendium::gear::plain_within;
use crate::compendium::{self, Kind, OptionEntry, srd};
use crate::model::OptionKind;
use crate::rules::names::{require_ability, skill, skill_names};
use crate::sheet::Catalog;
use crate::text::Lines;

const WEAPON_GROUPS: [&str; 2] = ["simple", "martial"];

struct Resolver<'a> {
    catalog: Catalog<'a>,
    /// Of the entry.
    name: String,
    /// What each name that nothing has should be of, and those names.
    unknown: Vec<(&'static str, Vec<String>)>,
    notes: &'a mut Lines,
}

pub fn resolve(catalog: Catalog<'_>, kind: OptionKind, entry: &mut OptionEntry, notes: &mut Lines) -> Result<()> {
    let mut resolver = Resolver { catalog, name: entry.name().to_owned(), unknown: Vec::new(), notes };
    let has_own_list = entry.grants().iter().any(|grants| !grants.more_spells.is_empty());
    match entry {
        OptionEntry::Package(package) => resolver.package(kind, package, has_own_list)?,
        OptionEntry::Class(class) => resolver.class(class, has_own_list)?,
        OptionEntry::Item(item) => resolver.item(item)?,
        OptionEntry::Feature(_) => {}
    }
    let pool_of = |feature: &Feature| if feature.pool().is_empty() { entry.name() } else { feature.pool() }.to_owned();
    let own_pools: Vec<String> = entry.features().iter().filter(|it| is_counted(it)).map(pool_of).collect();
    for feature in entry.features_mut() {
        resolver.feature(feature, &own_pools)?;
    }
    for grants in entry.grants_mut() {
        resolver.grants(grants)?;
    }
    for (what, unknown) in &resolver.unknown {
        let cure = match *what {
            "spell" => " set_known_spell can give a character such a spell.",
            "feature" => " Write a feature out in place of its name, or save it on its own.",
            _ => "",
        };
        let (name, unknown) = (&resolver.name, names::list(unknown));
        resolver.notes.add(format!("{name} names what is no known {what}, so it is only kept: {unknown}.{cure}"));
    }
    Ok(())
}

fn is_counted(feature: &Feature) -> bool {
    feature.uses.is_some() || feature.recharge.is_some()
}

impl Resolver<'_> {
    fn package(&mut self, kind: OptionKind, package: &mut Package, has_own_list: bool) -> Result<()> {
        if kind == OptionKind::Subclass {
            let Some(class) = self.catalog.class(&package.of)? else {
                refuse!("tree.of must be the class of this subclass: {}.", self.all(OptionKind::Class)?);
            };
            ensure!(
                class.casting.is_none() || package.casting.is_none(),
                "A {} casts already, so its subclass takes no casting. Use grants.spells or grants.more_spells.",
                class.name
            );
            package.of = class.name;
        } else if !package.of.is_empty() {
            let parent = self.catalog.package(OptionKind::Race, &package.of)?;
            let Some(parent) = parent.filter(|parent| parent.of.is_empty()) else {
                let all = self.catalog.listed(OptionKind::Race)?;
                let races: Vec<&str> =
                    all.iter().filter(|it| it.get("of").is_empty()).map(|it| it.get("name")).collect();
                refuse!(
                    "tree.of must be a race that is no subrace: {}. Leave it out for a new race.",
                    names::list(&races)
                );
            };
            let subraces = self.catalog.children(OptionKind::Race, &package.name)?;
            ensure!(
                subraces.is_empty(),
                "{} has subraces, so it cannot be one: {}.",
                package.name,
                names::list(&subraces)
            );
            package.of = parent.name;
        }
        package.casting.iter_mut().try_for_each(|casting| self.casting(casting, &package.of, has_own_list))
    }

    fn class(&mut self, class: &mut Class, has_own_list: bool) -> Result<()> {
        for (mut name, uses) in std::mem::take(&mut class.uses) {
            self.feature_name(&mut name)?;
            class.uses.insert(name, uses);
        }
        if class.first.as_ref().is_none_or(|first| first.saves.is_empty()) {
            self.notes.add(format!("{} has no saving throws of its own. They go in first.saves.", class.name));
        }
        class.casting.iter_mut().try_for_each(|casting| self.casting(casting, &class.name, has_own_list))
    }

    fn casting(&mut self, casting: &mut Spellcasting, class: &str, has_own_list: bool) -> Result<()> {
        if !casting.list.is_empty() {
            let Some(class) = self.catalog.class(&casting.list)? else {
                refuse!("tree.casting.list must be a class: {}.", self.all(OptionKind::Class)?);
            };
            casting.list = class.name;
        }
        let list = if casting.list.is_empty() { class } else { &casting.list }.to_lowercase();
        let has_spells = self
            .catalog
            .compendium()
            .all(Kind::Spell)?
            .iter()
            .any(|it| it.get("classes").split(", ").any(|own| own == list));
        if !has_spells && !has_own_list {
            self.notes.add(format!("No spell is on the {list} list. Give casting.list, or grants.more_spells."));
        }
        Ok(())
    }

    fn item(&mut self, item: &mut Item) -> Result<()> {
        // A name such as "Dagger of Dusk" says what it is a kind of. With a plus in it, a sheet reads it so anyway.
        let is_meant_as_gear = item.bonus != 0 || ["weapon", "armor"].iter().any(|word| item.kind.contains(word));
        let has_figures = item.weapon.is_some() || item.armor.is_some() || item.name.contains('+');
        if item.base.is_empty() && is_meant_as_gear && !has_figures {
            item.base = plain_within(self.catalog.edition, &item.name).map(|base| base.name).unwrap_or_default();
        }
        if !item.base.is_empty() {
            let Some(base) = plain_within(self.catalog.edition, &item.base) else {
                refuse!(
                    "tree.base must be a plain weapon or armor, which lookup lists. Or give weapon or armor instead."
                );
            };
            item.base = base.name;
        }
        ensure!(
            item.bonus == 0 || has_figures || !item.base.is_empty(),
            "tree.bonus is for a weapon or armor, so give base too. Any other bonus is a modifier in features."
        );
        for text in item.attunement.iter_mut().chain([&mut item.rarity, &mut item.kind]) {
            *text = text.to_lowercase();
        }
        Ok(())
    }

    fn feature(&mut self, feature: &mut Feature, own_pools: &[String]) -> Result<()> {
        let name = if feature.name.is_empty() { self.name.clone() } else { feature.name.clone() };
        if !feature.shares.is_empty() {
            match self.pool(&feature.shares, own_pools)? {
                Some(pool) => feature.shares = pool,
                None => ensure!(
                    is_counted(feature),
                    "{name} shares \"{:.200}\", but no feature of that name has uses. Add that feature, or give {name} uses.",
                    feature.shares
                ),
            }
        }
        for grant in feature.casts.iter_mut().filter(|grant| !grant.name.is_empty()) {
            self.spell_name(&mut grant.name)?;
        }
        for needed in feature.requires.iter_mut().flat_map(|requires| &mut requires.has) {
            let found = self.catalog.feature(needed)?.map(|it| it.name).or(self
                .catalog
                .compendium()
                .spell(needed)?
                .map(|it| it.name));
            self.respell(needed, found, "feature or spell");
        }
        let triggered = feature.triggers.iter().flat_map(|trigger| all_steps(&trigger.steps));
        let steps: Vec<&Step> = all_steps(&feature.steps).into_iter().chain(triggered).collect();
        for step in &steps {
            match step {
                Step::Cast(spell) => self.spell_name(&mut spell.clone())?,
                Step::CastWith(terms) => self.spell_name(&mut terms.name.clone())?,
                _ => {}
            }
        }

        let has_uses = is_counted(feature) || !feature.shares.is_empty();
        let costs_a_use = feature.triggers.iter().any(|trigger| trigger.cost.contains(&Cost::Use));
        let moves_uses = steps.iter().any(|step| matches!(step, Step::Spend(_) | Step::Regain(_)));
        let is_only_triggered = !feature.triggers.is_empty() && feature.steps.is_empty() && feature.casts.is_empty();
        if !has_uses && (costs_a_use || feature.per.is_some() || feature.regains.is_some()) {
            self.notes.add(format!("{name} has neither uses nor shares, so nothing limits it."));
        } else if has_uses && is_only_triggered && !costs_a_use && !moves_uses {
            self.notes.add(format!("No trigger of {name} spends a use. One that should needs \"cost\": [\"use\"]."));
        }
        ensure!(
            !all_steps(&feature.steps).iter().any(|step| matches!(step, Step::Interrupt(_) | Step::Twist(_))),
            "{name} has an interrupt or a twist in steps. Those belong in the steps of one of its triggers."
        );
        Ok(())
    }

    /// The name under which the uses that this text means are counted.
    fn pool(&self, text: &str, own_pools: &[String]) -> Result<Option<String>> {
        if let Some(owner) = self.catalog.feature(text)?.filter(|feature| feature.uses.is_some()) {
            return Ok(Some(owner.pool().to_owned()));
        }
        let mut pools = own_pools.to_vec();
        let built_in = srd::option_spellings(self.catalog.edition, OptionKind::Feature)
            .filter_map(|it| srd::option_entry(self.catalog.edition, OptionKind::Feature, it));
        for entry in self.catalog.all_own()?.into_iter().map(|(_, _, entry)| entry).chain(built_in) {
            pools.extend(entry.features().iter().filter(|it| it.uses.is_some()).map(|it| it.pool().to_owned()));
            if let OptionEntry::Class(class) = entry {
                pools.extend(class.uses.into_keys());
            }
        }
        Ok(pools.into_iter().find(|pool| names::same(pool, text)))
    }

    fn grants(&mut self, grants: &mut Grants) -> Result<()> {
        for name in grants.features.values_mut().flatten() {
            self.feature_name(name)?;
        }
        for name in grants.spells.values_mut().flatten().chain(&mut grants.more_spells) {
            self.spell_name(name)?;
        }
        for name in &mut grants.weapons {
            let folded = names::fold(name);
            let group = WEAPON_GROUPS.into_iter().find(|group| *group == folded.trim_end_matches(" weapons"));
            let weapon =
                self.catalog.item(name)?.or_else(|| srd::item(self.catalog.edition, folded.strip_suffix('s')?));
            self.respell(name, group.map(str::to_owned).or(weapon.map(|weapon| weapon.name)), "weapon");
        }
        grants.tools.iter_mut().try_for_each(|name| self.tool_name(name))?;
        grants.picks.iter_mut().try_for_each(|pick| self.pick(pick))
    }

    fn pick(&mut self, pick: &mut Pick) -> Result<()> {
        for name in &mut pick.from {
            match &*pick.of {
                "language" => {}
                "skill" => *name = skill_names(std::slice::from_ref(name))?.concat(),
                "score" => *name = require_ability(name)?.to_string(),
                "tool" | "expertise" => match skill(name).map(Skill::word) {
                    Some(skill) => skill.clone_into(name),
                    None => self.tool_name(name)?,
                },
                "cantrip" | "spell" => match self.catalog.class(name)? {
                    Some(class) => *name = class.name,
                    None => self.spell_name(name)?,
                },
                _ => self.feature_name(name)?,
            }
        }
        if compendium::is_group(&pick.of) && pick.from.is_empty() && self.catalog.members(&pick.of)?.is_empty() {
            self.notes.add(format!(
                "{} picks a \"{}\", and no feature has that group. A pick is of a group, or of skill, expertise, tool, \
                 language, cantrip, spell or score.",
                self.name, pick.of
            ));
        }
        Ok(())
    }

    fn feature_name(&mut self, name: &mut String) -> Result<()> {
        let found = self.catalog.feature(name)?.map(|feature| feature.name);
        self.respell(name, found, "feature");
        Ok(())
    }

    fn spell_name(&mut self, name: &mut String) -> Result<()> {
        let found = self.catalog.compendium().spell(name)?.map(|spell| spell.name);
        self.respell(name, found, "spell");
        Ok(())
    }

    /// A sheet can be trained in a tool that nothing is known of.
    fn tool_name(&self, name: &mut String) -> Result<()> {
        if let Some(tool) = self.catalog.item(name)? {
            *name = tool.name;
        }
        Ok(())
    }

    fn respell(&mut self, name: &mut String, found: Option<String>, what: &'static str) {
        match (found, self.unknown.iter_mut().find(|(known, _)| *known == what)) {
            (Some(found), _) => *name = found,
            (None, Some((_, names))) => names.push(name.clone()),
            (None, None) => self.unknown.push((what, vec![name.clone()])),
        }
    }

    fn all(&self, kind: OptionKind) -> Result<String> {
        Ok(names::list(&self.catalog.listed(kind)?.iter().map(|entry| entry.get("name")).collect::<Vec<_>>()))
    }
}
