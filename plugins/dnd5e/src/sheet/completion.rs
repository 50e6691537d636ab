//! Makes the choices that a player leaves to us. It only adds: nothing that is on the sheet is taken off.

use std::cmp::Reverse;

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use tablehost_sdk::Result;

use super::choices::{Choice, Choices, Entry, SCORE, SpellAccess, Topic};
use super::growth::{Growth, deal_array};
use super::kits::{Kits, built_in};
use super::{Build, Catalog};
use crate::model::{self, Character, OptionKind, Spell};

/// One round makes one choice. The most elaborate built-in character has about twenty.
const MAX_ROUNDS: usize = 100;

/// What was chosen, for the player to look over.
#[derive(Default)]
pub struct Chosen {
    /// Each name, in the order that they were chosen.
    pub names: Vec<(Topic, String)>,
    pub background: Option<String>,
    /// Those whose scores were set or changed.
    pub scores: Vec<Ability>,
    /// A note for each raise that was applied.
    pub raises: Vec<String>,
    pub items: Vec<String>,
    pub coins: String,
}

/// For a new sheet. The scores of `given` are final. The caller stows the items and the coins.
pub fn complete_new(sheet: &mut Character, given: &[Ability], catalog: Catalog<'_>) -> Result<Chosen> {
    let mut made = Chosen::default();
    made.choose_packages(sheet, catalog)?;
    if sheet.background.is_none() {
        made.choose_background(sheet, catalog)?;
    }
    let build = Build::of(sheet, catalog)?;
    let kits = Kits::of(&build);
    deal_array(sheet, &build, &kits.priorities(&build, given));
    let build = made.choose_the_rest(sheet, &Build::default(), given, catalog)?;
    // Points that found no room are in the scores that were given.
    sheet.open_points = 0;
    made.scores = Ability::ALL.iter().copied().filter(|ability| !given.contains(ability)).collect();
    (made.items, made.coins) = (kits.items(sheet, &build, catalog)?, kits.coins(&build));
    Ok(made)
}

/// For a sheet that has grown from `before`.
pub fn complete_grown(sheet: &mut Character, before: &Character, catalog: Catalog<'_>) -> Result<Chosen> {
    let mut made = Chosen::default();
    made.choose_packages(sheet, catalog)?;
    // Its scores were final without a subrace, so one that is chosen now raises nothing.
    let earlier = Build::of(&Character { race: sheet.race.clone(), ..before.clone() }, catalog)?;
    made.choose_the_rest(sheet, &earlier, &[], catalog)?;
    made.scores = Ability::ALL.iter().copied().filter(|it| sheet.score(*it) != before.score(*it)).collect();
    Ok(made)
}

impl Chosen {
    fn choose_packages(&mut self, sheet: &mut Character, catalog: Catalog<'_>) -> Result<()> {
        for choice in Choices::of(sheet, &Build::of(sheet, catalog)?, catalog)?.open() {
            let Some(name) = choice.from.first().cloned() else { continue };
            match (choice.topic, choice.source.class) {
                (Topic::Subrace, _) => (sheet.race.name, sheet.race.subrace) = (name.clone(), None),
                (Topic::Subclass, Some(index)) => sheet.classes[index].subclass = Some(name.clone()),
                _ => continue,
            }
            self.names.push((choice.topic, name));
        }
        sheet.name_classes(catalog)
    }

    /// The one that can raise its most useful scores. It gets none if the skills that were given hold a background's already.
    fn choose_background(&mut self, sheet: &mut Character, catalog: Catalog<'_>) -> Result<()> {
        let build = Build::of(sheet, catalog)?;
        let wanted = Kits::of(&build).priorities(&build, &[]).order;
        let mut fitting = Vec::new();
        for name in built_in(catalog.edition, OptionKind::Background) {
            let grants = catalog.package(OptionKind::Background, &name)?.and_then(|it| it.grants).unwrap_or_default();
            let raised: Vec<_> = grants.picks.iter().filter(|it| it.of == SCORE).flat_map(|it| &it.from).collect();
            let lacks = |ability: &Ability| !raised.iter().any(|own| *own == ability.word());
            fitting.push((wanted.iter().map(lacks).collect::<Vec<_>>(), name));
        }
        sheet.background = fitting.into_iter().min().map(|(_, name)| name);
        if !sheet.skill_proficiencies.is_empty() {
            let choices = Choices::of(sheet, &Build::of(sheet, catalog)?, catalog)?;
            if choices.surplus.iter().any(|entry| entry.topic == Topic::Skill) {
                sheet.background = None;
            }
        }
        self.background.clone_from(&sheet.background);
        Ok(())
    }

    /// Gives the build that the sheet ends with.
    fn choose_the_rest(
        &mut self,
        sheet: &mut Character,
        before: &Build,
        given: &[Ability],
        catalog: Catalog<'_>,
    ) -> Result<Build> {
        let grown = Build::of(sheet, catalog)?;
        let kits = Kits::of(&grown);
        let priorities = kits.priorities(&grown, given);
        self.raises = Growth::between(before, &grown).place(sheet, &grown, &priorities);
        let mut build = Build::of(sheet, catalog)?;
        for _ in 0..MAX_ROUNDS {
            let Some((choice, entries)) = next_choice(sheet, &build, &kits, catalog)? else { break };
            for entry in entries {
                write(sheet, &choice, &entry);
                self.names.push((choice.topic, entry.name));
            }
            // Only a feature brings more with it.
            if choice.topic == Topic::Feature {
                let with_them = Build::of(sheet, catalog)?;
                self.raises.extend(Growth::between(&build, &with_them).place(sheet, &with_them, &priorities));
                build = Build::of(sheet, catalog)?;
            }
        }
        Ok(build)
    }
}

/// The first open choice that has any option, and what to take for it.
fn next_choice(
    sheet: &Character,
    build: &Build,
    kits: &Kits,
    catalog: Catalog<'_>,
) -> Result<Option<(Choice, Vec<Entry>)>> {
    let choices = Choices::of(sheet, build, catalog)?;
    for choice in choices.open().filter(|choice| choice.topic > Topic::Points) {
        let mut options = choices.options(choice, sheet, build, catalog)?;
        if choice.topic == Topic::Language && choice.from.is_empty() {
            for language in kits.languages() {
                if !choices.has(&language) && options.iter().all(|other| other.key != language.key) {
                    options.push(language);
                }
            }
        }
        let liked = kits.liked(choice);
        let rank = |entry: &Entry| liked.iter().position(|key| *key == entry.key).unwrap_or(usize::MAX);
        options.sort_by_cached_key(rank);
        let taken = match choice.topic {
            Topic::Spell => spells_by_level(choice, options, &|spell| liked.contains(&spell.key)),
            Topic::Prepared => spread_over_levels(choice, options, sheet),
            _ => options.into_iter().take(choice.left()).collect(),
        };
        if !taken.is_empty() {
            return Ok(Some((choice.clone(), taken)));
        }
    }
    Ok(None)
}

/// Each is of the highest level that the character could have taken when it gained that spell.
fn spells_by_level(choice: &Choice, mut options: Vec<Entry>, is_liked: &dyn Fn(&Entry) -> bool) -> Vec<Entry> {
    let mut ceilings = choice.ceilings.clone();
    for spell in &choice.chosen {
        match ceilings.iter().position(|ceiling| *ceiling >= spell.level) {
            Some(index) => drop(ceilings.remove(index)),
            None => drop(ceilings.pop()),
        }
    }
    let mut taken = Vec::new();
    for ceiling in ceilings {
        let allowed = (0..options.len()).filter(|index| options[*index].level <= ceiling);
        if let Some(best) = allowed.min_by_key(|index| Reverse((is_liked(&options[*index]), options[*index].level))) {
            taken.push(options.remove(best));
        }
    }
    taken
}

/// Each is the best of the level that has the fewest prepared, the higher level first.
fn spread_over_levels(choice: &Choice, mut options: Vec<Entry>, sheet: &Character) -> Vec<Entry> {
    for option in &mut options {
        option.level = sheet.spells_known.iter().find(|spell| spell.name == option.name).map_or(0, |it| it.level);
    }
    let mut taken: Vec<Entry> = Vec::new();
    for _ in 0..choice.left() {
        let prepared = |level: i64| choice.chosen.iter().chain(&taken).filter(|spell| spell.level == level).count();
        let order = |index: &usize| (prepared(options[*index].level), Reverse(options[*index].level));
        let Some(best) = (0..options.len()).min_by_key(order) else { break };
        taken.push(options.remove(best));
    }
    taken
}

fn write(sheet: &mut Character, choice: &Choice, entry: &Entry) {
    let name = entry.name.clone();
    match choice.topic {
        Topic::Skill => sheet.skill_proficiencies.push(name),
        Topic::Expertise => sheet.skill_expertise.push(name),
        Topic::Tool => sheet.tool_proficiencies.push(name),
        Topic::Language => sheet.languages.push(name),
        Topic::Feature => sheet.features_and_traits.push(name),
        Topic::Cantrip | Topic::Spell => {
            let (id, level, unprepared) = (model::new_id(), entry.level, choice.access == SpellAccess::Book);
            sheet.spells_known.push(Spell { id, name, level, prepared: !unprepared, unprepared, ..Spell::default() });
        }
        Topic::Prepared => {
            for spell in sheet.spells_known.iter_mut().filter(|spell| spell.name == name) {
                (spell.prepared, spell.unprepared) = (true, false);
            }
        }
        Topic::Subrace | Topic::Subclass | Topic::Points => {}
    }
}
