//! A spell's record, and Open5e's records of its higher castings.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Formula, Part, Shape, Spell, UpcastDuration};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use tablehost_sdk::{Result, names as spelling};

use crate::compendium::spell::span_in;
use crate::compendium::{leading_number, prose, words};
use crate::formats::printed::{self, Growth, Stated};
use crate::formats::source::{self, Source};
use crate::rules::names;

/// The level at which a cantrip first grows.
const SECOND_TIER: i64 = 5;
/// The number by which Open5e's first files name the SRD.
const SRD_DOCUMENT: &str = "32";

pub fn read(source: Source<'_>, edition: Edition) -> Result<Spell> {
    let level = printed::spell_level(&source.text(&["spell_level", "level_int", "level"]))?;
    let letters = ["verbal", "somatic", "material"].into_iter().zip(["V", "S", "M"]);
    let letters = letters.filter(|(word, _)| source.is_set(&[&format!("requires_{word}_components"), word]));
    let letters = letters.map(|(_, letter)| letter).collect::<Vec<_>>().join(", ");
    let class = |it: &Source<'_>| if it.has_any(&["index"]) { it.text(&["index"]) } else { source::text(it.0, "") };
    let classes = source.list(&["classes", "dnd_class"]).iter().map(class).collect::<Vec<_>>().join(",");
    let spell = Spell {
        name: super::name(source),
        level,
        school: source.text(&["school.index", "school"]).to_lowercase(),
        time: casting_time(source),
        range: source.text(&["range_text", "range"]),
        components: if letters.is_empty() { source.joined(&["components"], ", ") } else { letters },
        duration: source.text(&["duration"]),
        concentration: source.is_set(&["requires_concentration", "concentration"]),
        ritual: source.is_set(&["can_be_cast_as_ritual", "ritual"]),
        classes: classes.split(',').map(|it| super::without_document(it.trim())).filter(|it| !it.is_empty()).collect(),
        text: [source.text(&["desc", "description"]), source.text(&["higher_level"])].join("\n").trim().to_owned(),
        ..Spell::default()
    };
    let stated =
        if source.has_any(&["damage_roll", "attack_roll"]) { guessed(source, &spell) } else { stated(source, level) };
    let material = source.get(&["material_specified", "material"]).as_str().map(printed::plain).unwrap_or_default();
    let mut spell = printed::spell(edition, spell, &stated, &material)?;
    add_options(&mut spell, &source.list(&["casting_options"]));
    if !spell.about.is_empty() && is_from_another_book(source) {
        prose::mark_as_borrowed(&mut spell.left);
    }
    Ok(spell)
}

/// Other books rewrite the SRD's spells under the same names, and often with the same figures.
fn is_from_another_book(source: Source<'_>) -> bool {
    let book = source.text(&["document__slug", "document.key", "document"]);
    !(book.is_empty() || book == SRD_DOCUMENT || book.contains("srd"))
}

/// Gives a spell the growth and the longer durations that its text did not.
pub fn add_options(spell: &mut Spell, options: &[Source<'_>]) {
    let roll = |kind: String| {
        let option = options.iter().find(|option| option.text(&["type"]) == kind)?;
        Amount::parse(&option.text(&["damage_roll"]))
    };
    let growth = Growth::least_of(spell).and_then(|least| match roll(format!("player_level_{SECOND_TIER}")) {
        Some(grown) => (grown.dice != least.dice).then_some(Growth::WithLevel),
        None => Growth::between(&least, [1, 2].map(|up| roll(format!("slot_level_{}", spell.level + up)))),
    });
    if let Some(growth) = growth {
        growth.apply(spell);
    }
    if spell.longer.is_empty() {
        for option in options {
            let slot = option.text(&["type"]).strip_prefix("slot_level_").and_then(leading_number);
            let concentration = spell.concentration && option.0["concentration"] != false;
            if let Some((slot, lasts)) = slot.zip(span_in(&option.text(&["duration"]), false)) {
                spell.longer.push(UpcastDuration { slot, lasts, concentration });
            }
        }
    }
}

/// Open5e's second files have `bonus-action` and `10minutes`.
fn casting_time(source: Source<'_>) -> String {
    let time = source.text(&["casting_time"]).replace(['_', '-'], " ");
    let (count, unit) = time.split_at(time.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
    let time = format!("{count} {}", unit.trim()).trim().to_owned();
    let trigger = source.text(&["reaction_condition"]);
    if trigger.is_empty() { time } else { format!("{time}, {trigger}") }
}

/// The fields of 5e-bits.
fn stated(source: Source<'_>, level: i64) -> Stated {
    let at =
        |table: &str, level: i64| source.text(&[&format!("{table}.{level}")]).replace(' ', "").replace("MOD", "mod");
    let (by_slot, by_level) = ("damage.damage_at_slot_level", "damage.damage_at_character_level");
    let amount = |table, level| Some(Formula::parse(&at(table, level))?.evaluate(&|_| 0));
    let by_slots = [by_slot, "heal_at_slot_level"]
        .into_iter()
        .find_map(|table| Growth::between(&amount(table, level)?, [1, 2].map(|up| amount(table, level + up))));
    let is_cantrip = amount(by_level, SECOND_TIER).is_some() && at(by_level, SECOND_TIER) != at(by_level, 1);
    let kind = names::damage_type(&spelling::fold(&source.text(&["damage.damage_type.index", "damage.damage_type"])));
    let damage = Formula::parse(&at(by_slot, level)).or_else(|| Formula::parse(&at(by_level, 1)));
    let attack = spelling::fold(&source.text(&["attack_type"]));
    let success = spelling::fold(&source.text(&["dc.dc_success"]));
    Stated {
        is_melee: (!attack.is_empty())
            .then(|| ["melee", "corp", "cuerpo", "mischia", "nah", "ближн"].iter().any(|word| attack.contains(word))),
        save: names::ability(&source.text(&["dc.dc_type.index", "dc.dc_type"])),
        half: ["half", "moitie", "metade", "mitad", "meta", "halfte"].contains(&&*success),
        negates: success == "none",
        // Dice with no type are a pool of hit points, or the like.
        damage: damage.filter(|_| kind.is_some()).map(|amount| Part { amount, kind }).into_iter().collect(),
        healing: Formula::parse(&at("heal_at_slot_level", level)),
        growth: if is_cantrip { Some(Growth::WithLevel) } else { by_slots },
        area: area(source),
        ..Stated::default()
    }
}

/// Open5e's fields were drawn from its texts by a program, which calls any mention of an attack roll an attack. They count
/// for a spell that harms another at once, and for one whose text has no dice.
fn guessed(source: Source<'_>, spell: &Spell) -> Stated {
    let kinds = source.list(&["damage_types"]);
    let kind = kinds.first().and_then(|it| names::damage_type(&source::text(it.0, "").to_lowercase()));
    let has_dice = words::split(&spell.text).iter().any(|word| words::is_dice(word));
    let is_at_once = kinds.len() == 1 && span_in(&spell.duration, spell.concentration).is_none();
    let amount = Amount::parse(&source.text(&["damage_roll"])).filter(|_| is_at_once || !has_dice);
    let Some(amount) = amount else { return Stated::default() };
    let save = names::ability(&source.text(&["saving_throw_ability"]));
    let is_attack =
        source.is_set(&["attack_roll"]) && !spell.range.starts_with("Self") && (save.is_none() || !has_dice);
    Stated {
        is_melee: is_attack.then(|| spell.range.eq_ignore_ascii_case("touch")),
        save,
        damage: vec![Part { amount: Formula::from(&amount), kind }],
        area: area(source),
        is_guessed: true,
        ..Stated::default()
    }
}

fn area(source: Source<'_>) -> Option<(Shape, i64)> {
    let shape = spelling::fold(&source.text(&["area_of_effect.type", "shape_type"]));
    let shape = shape.replace("cylinder", "sphere").replace("cylindre", "sphere").replace("ligne", "line");
    Shape::from_word(&shape).zip(source.positive(&["area_of_effect.size", "shape_size"]))
}
