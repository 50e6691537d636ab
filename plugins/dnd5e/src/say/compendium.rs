//! Stat blocks, spells and gear, in words.

use dnd5e_rules::content::{Armor, Casting, Feature, Item, Spell, StatBlock, Weapon};
use dnd5e_rules::terms::{Ability, ArmorKind, Property, Skill, modifier_of};
use serde_json::Value;

use super::tree;
use crate::model::Monster;
use crate::text::{Lines, count};

/// Each under the name of its field in a lookup's answer. An empty one is left out.
type Facts = Vec<(&'static str, String)>;

pub fn headline(monster: &Monster) -> String {
    let rating = monster.challenge_rating.as_ref().map(|rating| format!("CR {rating}, ")).unwrap_or_default();
    let speed = monster.speed.as_ref().filter(|speed| !speed.trim().is_empty());
    let speed = speed.map(|speed| format!(", speed {speed}")).unwrap_or_default();
    let Monster { name, size, armor_class, hit_points, xp, initiative_bonus, .. } = monster;
    format!(
        "{name}: {size}{}, AC {armor_class}, {hit_points} HP, {rating}{xp} XP, initiative {initiative_bonus:+}{speed}",
        if monster.boss { " boss" } else { "" }
    )
}

pub fn block(monster: &Monster) -> String {
    let mut lines = Lines::new(headline(monster));
    if monster.legendary_actions + monster.legendary_resistances > 0 {
        let actions = count(monster.legendary_actions, "action");
        lines
            .add(format!("Legendary: {actions} a round, {} a day", count(monster.legendary_resistances, "resistance")));
    }
    if let Some(block) = &monster.tree {
        add_figures(&mut lines, block);
        if let Some(casting) = &block.casting {
            add_casting(&mut lines, casting);
        }
        for (label, features) in [
            ("Trait", &block.traits),
            ("Action", &block.actions),
            ("Bonus action", &block.bonus_actions),
            ("Reaction", &block.reactions),
            ("Legendary action", &block.legendary),
        ] {
            for own in features {
                lines.add(format!("{label} - {}", feature(own)));
            }
        }
        lines.field("Text", &block.text);
    }
    lines.field("Actions", &monster.actions);
    lines.field("Notes", &monster.notes);
    lines.text()
}

pub fn feature(feature: &Feature) -> String {
    match tree::feature(feature) {
        told if told.is_empty() => feature.name.clone(),
        told => format!("{}: {told}", feature.name),
    }
}

pub fn spell(spell: &Spell) -> String {
    let mut lines = heading(&spell.name, &spell_facts(spell));
    lines.field("Effect", &tree::spell_rules(spell));
    for words in [spell.about.clone(), tree::left_to_you(&spell.left), spell.text.clone()] {
        lines.add(words);
    }
    lines.text()
}

pub fn spell_fields(spell: &Spell) -> Value {
    let mut facts = spell_facts(spell);
    facts.push(("effect", tree::spell(&Spell { text: String::new(), ..spell.clone() })));
    fields(&spell.name, facts)
}

pub fn item(item: &Item) -> String {
    let mut lines = heading(&item.name, &item_facts(item));
    lines.field("Effect", &used_up(item));
    lines.field("When shot", &when_shot(item));
    for own in &item.features {
        lines.field(if own.name.is_empty() { "Effect" } else { &own.name }, &tree::feature(own));
    }
    for words in [item.about.clone(), tree::left_to_you(&item.left), item.text.clone()] {
        lines.add(words);
    }
    lines.text()
}

pub fn item_fields(item: &Item) -> Value {
    let mut facts = item_facts(item);
    let mut effects = Lines::default();
    effects.add(used_up(item));
    effects.add(when_shot(item));
    for own in &item.features {
        effects.add(if own.name.is_empty() { tree::feature(own) } else { feature(own) });
    }
    facts.push(("effect", effects.text()));
    fields(&item.name, facts)
}

fn when_shot(item: &Item) -> String {
    item.shot.as_ref().map(|shot| tree::effect(shot, Default::default())).unwrap_or_default()
}

fn add_figures(lines: &mut Lines, block: &StatBlock) {
    lines.field("Type", &block.kind);
    lines.field("Alignment", &block.alignment);
    lines.field("Hit dice", &block.hit_dice);
    lines.field("Reach", &number(block.reach));
    lines.field("Scores", &listed(block.scores.iter().map(|(ability, score)| format!("{} {score}", ability.short()))));
    lines.field("Saves", &listed(block.saves.iter().map(|(ability, bonus)| format!("{} {bonus:+}", ability.short()))));
    lines.field("Skills", &listed(block.skills.iter().map(|(skill, bonus)| format!("{skill} {bonus:+}"))));
    lines.field("Vulnerable", &listed(&block.vulnerable));
    lines.field("Resists", &listed(&block.resists));
    lines.field("Immune", &listed([listed(&block.immune), listed(&block.immune_to)]));
    let wisdom = block.scores.get(&Ability::Wisdom).map(|score| modifier_of(*score));
    let perception = block.skills.get(&Skill::Perception).copied().or(wisdom);
    let passive = perception.map(|bonus| format!("passive Perception {}", 10 + bonus));
    lines.field(
        "Senses",
        &listed(block.senses.iter().map(|(sense, feet)| format!("{sense} {feet} ft.")).chain(passive)),
    );
    lines.field("Languages", &block.languages);
}

fn add_casting(lines: &mut Lines, casting: &Casting) {
    let figures = [
        casting.dc.map(|dc| format!("DC {dc}")),
        casting.attack.map(|attack| format!("attack {attack:+}")),
        (casting.level > 0).then(|| format!("level {}", casting.level)),
        casting.ability.map(Ability::short),
    ];
    lines.field("Casting", &listed(figures.into_iter().flatten()));
    let slots = casting.slots.iter().zip(1..).filter(|(slots, _)| **slots > 0);
    lines.field("Slots", &listed(slots.map(|(slots, level)| format!("level {level}: {slots}"))));
    let mut spells = casting.spells.clone();
    spells.extend(casting.at_will.iter().map(|name| format!("{name} (at will)")));
    spells.extend(casting.daily.iter().map(|(name, times)| format!("{name} ({times} a day)")));
    spells.extend(casting.unprepared.iter().map(|name| format!("{name} (not prepared)")));
    lines.field("Spells", &spells.join(", "));
}

fn spell_facts(spell: &Spell) -> Facts {
    let yes = |holds: bool| String::from(if holds { "yes" } else { "" });
    vec![
        ("level", spell.level.to_string()),
        ("school", spell.school.clone()),
        ("time", spell.time.clone()),
        ("range", spell.range.clone()),
        ("components", spell.components.clone()),
        ("duration", spell.duration.clone()),
        ("concentration", yes(spell.concentration)),
        ("ritual", yes(spell.ritual)),
        ("classes", spell.classes.join(", ")),
    ]
}

fn item_facts(item: &Item) -> Facts {
    let mut facts = vec![("type", item.kind.clone()), ("rarity", item.rarity.clone()), ("base", item.base.clone())];
    if item.bonus != 0 {
        facts.push(("bonus", format!("{:+}", item.bonus)));
    }
    facts.push(("attunement", attunement(&item.attunement)));
    facts.push(("ability", item.ability.map(Ability::short).unwrap_or_default()));
    if let Some(weapon) = &item.weapon {
        facts.extend(weapon_facts(weapon));
    }
    if item.armor.as_ref().is_some_and(|armor| armor.ac == 0) {
        facts.push(("properties", "needs no Strength, and does not hinder Stealth".into()));
    } else if let Some(armor) = &item.armor {
        let stealth = if armor.noisy { "disadvantage" } else { "" };
        facts.extend([("ac", armor_class(armor)), ("strength", number(armor.strength)), ("stealth", stealth.into())]);
    }
    facts.extend([("takes", listed(item.takes)), ("cost", item.cost.clone()), ("weight", item.weight.clone())]);
    facts
}

fn weapon_facts(weapon: &Weapon) -> Facts {
    let long = weapon.long.map(|long| format!("/{long}")).unwrap_or_default();
    vec![
        ("damage", listed(&weapon.damage)),
        ("two-handed", listed(&weapon.two_handed)),
        ("range", number(weapon.range) + &long),
        // The item's type says whether it is ranged.
        ("properties", listed(weapon.properties.iter().filter(|property| **property != Property::Ranged))),
        ("mastery", weapon.mastery.clone()),
        ("special", tree::special(weapon.disadvantage.as_ref(), &weapon.hit)),
    ]
}

fn armor_class(armor: &Armor) -> String {
    match (armor.adds_dex, armor.max_dex) {
        _ if armor.kind == Some(ArmorKind::Shield) => format!("{:+}", armor.ac),
        (false, _) => armor.ac.to_string(),
        (true, None) => format!("{} + DEX", armor.ac),
        (true, Some(most)) => format!("{} + DEX (max {most})", armor.ac),
    }
}

fn attunement(attuners: &[String]) -> String {
    match attuners {
        [] => String::new(),
        [only] if only == "anyone" => "yes".into(),
        _ => attuners.join(" or "),
    }
}

fn used_up(item: &Item) -> String {
    item.consumed.as_ref().map(tree::consumed).unwrap_or_default()
}

fn heading(name: &str, facts: &Facts) -> Lines {
    let mut told = Lines::default();
    for (key, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
        told.add(match *key {
            "school" | "type" | "properties" | "rarity" | "time" => value.clone(),
            "ac" => format!("AC {value}"),
            "attunement" if value == "yes" => "needs attunement".into(),
            "attunement" => format!("needs attunement ({value} only)"),
            "base" => format!("a kind of {value}"),
            "ability" => format!("checks use {value}"),
            _ if value == "yes" => (*key).into(),
            _ => format!("{key} {value}"),
        });
    }
    Lines::new(format!("{name}: {}.", told.0.join("; ")))
}

fn fields(name: &str, facts: Facts) -> Value {
    let mut fields = serde_json::Map::new();
    fields.insert("name".into(), name.into());
    for (key, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
        fields.insert(key.into(), text.parse::<i64>().map_or_else(|_| text.into(), Value::from));
    }
    fields.into()
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut parts = Lines::default();
    for item in items {
        parts.add(item.to_string());
    }
    parts.clauses()
}

fn number(number: Option<i64>) -> String {
    listed(number)
}
