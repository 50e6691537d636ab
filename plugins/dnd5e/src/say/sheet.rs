//! A whole sheet in words, and where its numbers come from.

use dnd5e_rules::content::{Modifier, Roll};
use dnd5e_rules::derive::{Found, View};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Sense, Skill};
use dnd5e_rules::world::Id;

use super::party::{
    attacks, casting, effects, hit_dice, item_details, resources, running_spell, slots, spell_details, spells_in_order,
    summary, vitals, zones_around,
};
use super::tree;
use crate::model::{Character, Item, Spell};
use crate::rules::classes;
use crate::rules::names::has_skill;
use crate::sheet::{BaseStats, Build};
use crate::text::{Lines, cut};

/// A sheet gives its descriptions whole while they come to no more than this, and else the start of each.
const BRIEF_SHEET_BYTES: usize = 4_000;
const BRIEF_DESCRIPTION_CHARS: usize = 60;

/// The whole sheet. Unless `full`, very long descriptions are cut, and the answer says so.
pub fn whole(view: View<'_>, sheet: &Character, build: &Build, full: bool) -> String {
    let id = &Id::from(&*sheet.id);
    let mut lines = Lines::new(format!("{} (id {id}), {}", sheet.name, summary(sheet)));
    lines.optional("Subrace", &sheet.race.subrace);
    lines.optional("Subclass", &sheet.character_class.subclass);
    lines.optional("Player", &sheet.player_name);
    lines.add(vitals(view, id));
    lines.list("Under", &effects(view, id));
    lines.list("Inside", &zones_around(view, id));
    let castings = view.creature(id).effects.iter().filter(|effect| effect.is_casting());
    lines.list("Spells running", &castings.map(running_spell).collect::<Vec<_>>());
    scores_and_bonuses(view, sheet, build, &mut lines);
    lines.field("Casting", &casting(view, id));
    lines.field("Slots left", &slots(view, id));
    lines.field("Resources", &resources(view, id));
    body_and_defenses(view, sheet, &mut lines);
    lines.field("Purse", &sheet.purse);
    belongings_and_story(view, sheet, build, full, &mut lines);
    lines.list("Attacks", &attacks(view, id));
    let without_effects = BaseStats::new(build).armor_class();
    if view.armor_class(id) != Some(without_effects) {
        lines.add(format!("Without its effects, its AC is {without_effects}."));
    }
    lines.text()
}

fn scores_and_bonuses(view: View<'_>, sheet: &Character, build: &Build, lines: &mut Lines) {
    let id = &Id::from(&*sheet.id);
    let bonus = |roll: Roll| view.bonus(id, roll).unwrap_or(0);
    let modifier = |ability: Ability| view.modifier(id, ability).unwrap_or(0);
    let next = classes::xp_for_next_level(sheet.level()).map(|xp| format!(" (next level at {xp})"));
    lines.add(format!(
        "Speed {} ft, initiative {:+}, proficiency {:+}, passive Perception {}, Hit Dice {}, {} XP{}{}",
        view.walking_speed(id),
        bonus(Roll::Initiative),
        build.block.proficiency_bonus(),
        view.passive(id, Roll::Skill(Skill::Perception)),
        hit_dice(view, id),
        sheet.experience_points,
        next.unwrap_or_default(),
        if sheet.inspiration { ", has inspiration" } else { "" },
    ));
    let each_ability = |say: &dyn Fn(Ability) -> String| Ability::ALL.iter().map(|one| say(*one)).collect::<Vec<_>>();
    let score = |one: Ability| format!("{} {} ({:+})", one.short(), view.score(id, one).unwrap_or(0), modifier(one));
    lines.list("Scores", &each_ability(&score));
    lines.list("Saves", &each_ability(&|one| format!("{} {:+}", one.short(), bonus(Roll::Save(Some(one))))));
    let mut skills = Vec::new();
    for skill in build.skills(sheet) {
        let is_expert = has_skill(&sheet.skill_expertise, skill);
        skills.push(format!("{skill} {:+}{}", bonus(Roll::Skill(skill)), if is_expert { " (expertise)" } else { "" }));
    }
    let untrained = Ability::ALL.iter().map(|one| bonus(Roll::Check(Some(*one))) - modifier(*one)).min();
    if let Some(untrained @ 1..) = untrained {
        skills.push(format!("any other check {untrained:+} on its modifier"));
    }
    lines.list("Skills", &skills);
    let tool = |(name, times): (&String, &i64)| if *times > 1 { format!("{name} (expertise)") } else { name.clone() };
    lines.list("Tools", &build.block.tools.iter().map(tool).collect::<Vec<_>>());
}

fn belongings_and_story(view: View<'_>, sheet: &Character, build: &Build, full: bool, lines: &mut Lines) {
    let equipped = || sheet.equipment.iter().filter_map(|(slot, item)| Some((slot, item.as_ref()?)));
    let items =
        sheet.inventory.iter().chain(equipped().map(|(_, item)| item)).filter_map(|item| item.description.as_ref());
    let described: usize =
        items.chain(sheet.spells_known.iter().map(|spell| &spell.description)).map(String::len).sum();
    let is_brief = !full && described > BRIEF_SHEET_BYTES;
    let entry = |name: String, mut details: Vec<String>, description: &str| {
        let description = if is_brief { cut(description, BRIEF_DESCRIPTION_CHARS).0 } else { description.to_owned() };
        details.extend(Some(description).filter(|text| !text.is_empty()));
        if details.is_empty() { name } else { format!("{name} ({})", details.join(", ")) }
    };
    let item = |item: &Item| {
        let name = if item.quantity == 1 { item.name.clone() } else { format!("{} x{}", item.name, item.quantity) };
        let properties = item.properties.iter().map(|(key, value)| match value.as_str() {
            Some(text) => format!("{key}: {text}"),
            None => format!("{key}: {value}"),
        });
        entry(
            name,
            item_details(item).into_iter().chain(properties).collect(),
            item.description.as_deref().unwrap_or_default(),
        )
    };
    let spell = |spell: &Spell| {
        let mut details = vec![if spell.level == 0 { "cantrip".to_owned() } else { format!("level {}", spell.level) }];
        if spell.prepared {
            details.push("prepared".to_owned());
        }
        details.extend(spell_details(spell));
        entry(spell.name.clone(), details, &spell.description)
    };
    lines.list("Spells", &spells_in_order(sheet).into_iter().map(spell).collect::<Vec<_>>());
    lines.list("Always prepared", &build.granted_spells().map(|(name, _)| name.clone()).collect::<Vec<_>>());
    let granted = view.granted_spells(&Id::from(&*sheet.id)).into_iter().filter(|it| !it.terms.name.is_empty());
    lines.list(
        "Can also cast",
        &granted.map(|it| format!("{} ({})", it.terms.name, it.feature.name)).collect::<Vec<_>>(),
    );
    lines.list("Items", &sheet.inventory.iter().map(item).collect::<Vec<_>>());
    lines.list("Equipped", &equipped().map(|(slot, held)| format!("{slot}: {}", item(held))).collect::<Vec<_>>());
    lines.list("Features", &features(sheet, build));
    let mut languages = sheet.languages.clone();
    languages.extend(build.grants().flat_map(|it| &it.languages).filter(|it| !sheet.languages.contains(it)).cloned());
    lines.list("Languages", &languages);
    lines.optional("Background", &sheet.background);
    lines.optional("Alignment", &sheet.alignment);
    lines.optional("Description", &sheet.description);
    lines.optional("Bio", &sheet.bio);
    lines.field("Notes", &sheet.notes);
    if is_brief {
        lines.add("Item and spell descriptions are cut. Call again with full for all of them.".to_owned());
    }
}

/// A line for each number that has parts.
pub fn explained(view: View<'_>, sheet: &Character, build: &Build) -> Vec<String> {
    let (id, mut lines) = (&Id::from(&*sheet.id), Lines::default());
    if view.creature(id).form().is_some() {
        let form = &view.block(id).name;
        lines.add(format!(
            "Its AC, HP, speed and changed scores are those of its form, {form}. lookup shows that stat block."
        ));
    } else {
        lines.0 = own_numbers_explained(view, sheet, build);
    }
    let saves = Ability::ALL.iter().map(|ability| Roll::Save(Some(*ability)));
    let skills = build.skills(sheet).into_iter().map(Roll::Skill);
    let rolls: Vec<String> =
        [Roll::Initiative].into_iter().chain(saves).chain(skills).map(|roll| roll_terms(view, id, roll)).collect();
    lines.list("Rolls are made of", &rolls);
    lines.0
}

fn own_numbers_explained(view: View<'_>, sheet: &Character, build: &Build) -> Vec<String> {
    let (id, given, mut lines) = (&Id::from(&*sheet.id), &sheet.overrides, Lines::default());
    let base = |given: Option<i64>, terms: &[(String, i64)]| match given {
        Some(given) => vec![format!("{given} (override)")],
        None => terms.iter().map(|(name, term)| format!("{term} ({name})")).collect(),
    };
    let change = |found: &Found| {
        format!(
            "{} ({})",
            tree::modifier(&found.modifier, view.scope_of(&found.holding, id, None, &Default::default()).numbers),
            found.holding.name()
        )
    };
    let mut armor = base(given.armor_class, &build.armor_terms);
    for (name, bonus) in view.armor_class_against(id, None, &Default::default()).unwrap_or_default().causes {
        armor.push(bonus.map_or_else(|| format!("{name} in place of that"), |bonus| format!("{bonus:+} ({name})")));
    }
    lines.list("AC is made of", &armor);
    let mut hit_points = base(given.hit_points_max, &build.hit_point_terms);
    hit_points.extend(view.hit_point_changes(id).iter().map(change));
    lines.list("Max HP is made of", &hit_points);
    let mut speed = base(given.speed, &[(sheet.whole_race(), build.block.speed[&Movement::Walk])]);
    speed.extend(view.speed_changes(id, Movement::Walk).iter().map(change));
    lines.list("Speed is made of", &speed);
    for &ability in Ability::ALL.iter().filter(|it| view.score(id, **it) != Some(sheet.score(**it))) {
        let touches = |part: &&crate::sheet::Part| {
            part.grants.score_bonus.contains_key(&ability) || part.grants.least_scores.contains_key(&ability)
        };
        let mut causes: Vec<&str> = build.parts.iter().filter(touches).map(|part| part.name.as_str()).collect();
        if causes.is_empty() {
            causes.push("an effect");
        }
        lines.add(format!("{} is {} without {}.", ability.short(), sheet.score(ability), causes.join(" and ")));
    }
    lines.0
}

/// "Stealth = +3 DEX, +4 training, +1 Amber Ring".
fn roll_terms(view: View<'_>, id: &Id, roll: Roll) -> String {
    let ability = roll.ability().unwrap_or_default();
    let modifier = view.modifier(id, ability).unwrap_or(0);
    let training = view.base_bonus(id, roll).amount.unwrap_or(0) - modifier;
    let mut terms = vec![(ability.short(), modifier)];
    terms.extend(
        [("training".to_owned(), training)]
            .into_iter()
            .chain(view.bonus_causes(id, roll))
            .filter(|(_, term)| *term != 0),
    );
    format!("{roll} = {}", terms.iter().map(|(name, term)| format!("{term:+} {name}")).collect::<Vec<_>>().join(", "))
}

/// Its other speeds, its senses, and what its features defend it against.
fn body_and_defenses(view: View<'_>, sheet: &Character, lines: &mut Lines) {
    let id = &Id::from(&*sheet.id);
    let feet = |name: &dyn ToString, feet: i64| (feet > 0).then(|| format!("{} {feet} ft", name.to_string()));
    lines.list(
        "Other speeds",
        &Movement::ALL[1..].iter().filter_map(|way| feet(way, view.speed_of(id, *way))).collect::<Vec<_>>(),
    );
    lines
        .list("Senses", &Sense::ALL.iter().filter_map(|sense| feet(sense, view.sense(id, *sense))).collect::<Vec<_>>());
    let (mut resists, mut immune) = (sheet.resists.clone(), sheet.immune_to.clone());
    let is_defense = |it: &Modifier| matches!(it, Modifier::Resists(_) | Modifier::Immune(_) | Modifier::ImmuneTo(_));
    for found in view.standing(id, &is_defense).into_iter().filter(Found::is_from_feature) {
        match found.modifier {
            Modifier::Resists(kinds) => resists.extend(kinds.iter().map(ToString::to_string)),
            Modifier::Immune(kinds) => immune.extend(kinds.iter().map(ToString::to_string)),
            Modifier::ImmuneTo(conditions) => immune.extend(conditions.iter().map(ToString::to_string)),
            _ => {}
        }
    }
    lines.list("Resists", &resists);
    lines.list("Immune to", &immune);
}

/// Those that it has from the rules, and then any line on the sheet that says more than their names.
fn features(sheet: &Character, build: &Build) -> Vec<String> {
    let mut names: Vec<String> = build.block.features().filter(|it| !it.is_gear).map(|it| it.name.clone()).collect();
    for line in sheet.race.traits.iter().chain(&sheet.features_and_traits) {
        if build.unknown.contains(line) {
            names.push(format!("{line} (not applied)"));
        } else if names.iter().all(|name| !name.eq_ignore_ascii_case(line)) {
            names.push(line.clone());
        }
    }
    names
}

/// Names what a sheet has that no rule here knows. Empty if there is none.
pub fn not_applied(unknown: &[&String]) -> String {
    if unknown.is_empty() {
        return String::new();
    }
    let listed: Vec<String> = unknown.iter().map(|line| cut(line, BRIEF_DESCRIPTION_CHARS).0).collect();
    format!(
        "Kept, and not applied, as the rules here do not know it: {}. save_homebrew can teach them.",
        listed.join("; ")
    )
}
