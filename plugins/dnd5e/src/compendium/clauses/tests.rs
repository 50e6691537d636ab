use dnd5e_rules::content::{Span, Spell};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Condition;
use serde_json::{Value, json};

use super::{Clauses, Flag, effect_from_terms};

fn feature(line: &str) -> Value {
    serde_json::to_value(Clauses::parse(line).feature("It")).unwrap()
}

fn spell(line: &str) -> Value {
    let mut spell = Spell { range: "60 feet".into(), lasts: Span::parse("1 minute"), ..Spell::default() };
    Clauses::parse(line).complete(&mut spell);
    serde_json::to_value(spell).unwrap()
}

#[test]
fn an_attack_has_its_riders_under_its_limits() {
    let line = "+4 to hit, reach 5, 2d4+2 slashing, DC 10 CON, paralyzed, 10 rounds, repeats the save, not elf, fizz; it stinks";
    let effect = json!({"conditions": ["paralyzed"], "lasts": "10 turns", "repeat": "con"});
    let save = json!({"save": {"ability": "con", "dc": "10", "fail": [{"apply": effect}]}});
    let hit = json!([{"damage": "2d4+2 slashing"}, {"if": {"test": {"not": {"type": ["elf"]}}, "then": [save]}}]);
    let steps = json!([{"attack": {"bonus": "4", "hit": hit}}]);
    assert_eq!(feature(line), json!({"name": "It", "left": "fizz; it stinks", "target": {"reach": 5}, "steps": steps}));
}

#[test]
fn growth_becomes_a_formula() {
    for (line, place, formula) in [
        ("DEX save, 8d6 fire, +1d6 per slot", "/steps/0/save/fail/0/damage", "(8+up)d6 fire"),
        ("2d8 cold, 4d6 cold, +1d8 per slot", "/steps/1/damage", "4d6 cold"),
        ("melee spell attack, 1d8+mod force, +1d8 per 2 slots", "/steps/0/attack/hit/0/damage", "(1+up/2)d8+mod force"),
        ("1d10 fire, grows with level", "/steps/0/damage", "(tier)d10 fire"),
        ("heals 2d4, +2d6 per slot", "/steps/0/heal", "2d4+(up*2)d6"),
        ("1d4+4 temporary HP, +5 per slot", "/steps/0/temporary", "1d4+4+up*5"),
        ("5d8 HP of creatures, blinded, +2d8 per slot", "/target/pool", "(5+up*2)d8"),
        ("3 darts, 1d4 force, +1 dart per slot", "/target/missiles", "3+up"),
        ("1 ray, 1d10 force, grows with level", "/target/missiles", "1*tier"),
        ("1 ray, 1d10 force, grows with level", "/steps/0/damage", "1d10 force"),
        ("3 targets, AC +1, +1 target per slot", "/target/count", "3+up"),
    ] {
        assert_eq!(spell(line).pointer(place), Some(&json!(formula)), "{line}");
    }
}

#[test]
fn every_clause_changes_the_tree() {
    let others = "+1 to hit|reach 10|range 30/90|10 ft wide|escape DC 9|stunned if failed by 5|two-handed 1d8|thrown 1d4|\
        bloodied 1|heals 1|2 temporary HP|9 HP of creatures|3 rounds|600 rounds|until its next turn ends|only beast|not fey|\
        up to 9 HP|up to large|2 targets|2 rays|+1d6 per slot|AC -1|AC at least 13+DEX|-1d4 to attacks and saves|recharge 5|\
        2 a day|1 a rest|legendary 2|shares Breath|as Tail|prone";
    let bases = [
        "+3 to hit, 1d6 fire, 20 ft line, DC 12 CON, 1d6 cold, blinded",
        "heals 1d6",
        "regenerates 5, stopped by fire",
        "DC 12 CON, restrained, repeats the save",
    ];
    for clause in Flag::WORDS.iter().copied().chain(others.split('|')) {
        assert!(Clauses::parse(clause).unread.is_empty(), "{clause}");
        let changes = |base: &&str| {
            let line = format!("{base}, {clause}");
            (feature(&line), spell(&line)) != (feature(base), spell(base))
        };
        assert!(bases.iter().any(changes), "{clause}");
    }
}

#[test]
fn a_stored_effect_keeps_its_marks_and_endings() {
    let effect = effect_from_terms(
        "Glow",
        "WIS save, easier to hit, for one attack, repeats the save, 9 rounds",
        vec![Condition::Blinded],
    );
    let modifiers = json!([{"advantage": ["attacked"]}]);
    let tree =
        json!({"name": "Glow", "conditions": ["blinded"], "modifiers": modifiers, "until": ["used"], "repeat": "wis"});
    assert_eq!(serde_json::to_value(effect).unwrap(), tree);
}
