use dnd5e_rules::content::{Activity, EffectDef, Feature, Formula, Predicate, Spell};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::world::Numbers;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::compendium::{Kind, srd};

fn tree<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

#[test]
fn a_formula_gives_its_base_and_then_its_growth() {
    for (level, formula, words) in [
        (3, "(8+up)d6", "8d6 (+1d6 for each slot level above 3)"),
        (9, "(8+up)d6", "8d6"),
        (1, "1d8+mod", "1d8 + your casting modifier"),
        (2, "(1+up/2)d8+mod", "1d8 + your casting modifier (+1d8 for every 2 slot levels above 2)"),
        (0, "(tier)d10", "1d10 (1d10 more at levels 5, 11 and 17)"),
        (0, "((level+1)/2)d6", "1d6 (+1d6 for every 2 levels above 1)"),
        (0, "1d(4+2*from(5)+2*from(11))", "1d4 (1d6 from level 5, 1d8 from level 11)"),
        (1, "(1+min(slot,4))d8", "2d8 (1d8 more at slot levels 2, 3 and 4)"),
        (1, "max(10,damage/2)", "half the damage, at least 10"),
        (1, "5*level-dex", "5 x your level - DEX modifier"),
        (1, "(mod)d6", "(your casting modifier)d6"),
        (1, "2d(amount)", "2d(the amount given)"),
    ] {
        let describer = Describer::of_spell(&Spell { level, ..Spell::default() });
        assert_eq!(describer.formula(&Formula::parse(formula).unwrap()), words);
    }
}

#[test]
fn a_predicate_is_a_clause() {
    for (test, words) in [
        (json!({"type": ["undead", "fiend"]}), "it is undead or a fiend"),
        (json!({"any": [{"property": "finesse"}, {"property": "ranged"}]}), "the weapon is finesse or ranged"),
        (json!({"not": {"any": ["dead", "sees"]}}), "it is not dead and it cannot see the other creature"),
        (json!({"not": {"any": ["dead", "hurt"]}}), "it is neither dead nor hurt"),
        (json!({"not": {"all": ["dead", "hurt"]}}), "it is not dead or it is not hurt"),
        (json!({"at_most": [2, "spent"]}), "it has spent at least 2 uses"),
        (json!({"other": {"within": 5}}), "the other creature is within 5 ft of it"),
        (
            json!({"all": ["hurt", {"any": ["melee", "spell"]}]}),
            "it is hurt and (the attack is melee or the action is a spell)",
        ),
    ] {
        assert_eq!(predicate(&tree::<Predicate>(test)), words);
    }
}

#[test]
fn what_is_running_has_its_numbers_worked_out() {
    let numbers = Numbers { dc: 14, modifier: 3, slot: 4, up: 1, level: 7, is_spell: true, ..Numbers::default() };
    for (def, words) in [
        (json!({"name": "Quiet", "lasts": "1 minute"}), ""),
        (json!({"modifiers": [{"bonus": [["attack", "save"], "1d4"]}]}), "+1d4 to attacks and saves"),
        (
            json!({"conditions": ["paralyzed"], "repeat": "wis"}),
            "paralyzed, a DC 14 WIS save at the end of each of its turns ends it",
        ),
        (
            json!({"conditions": ["grappled"], "escape": {}, "left": "It sinks."}),
            "grappled, escape DC 14. Left to you: It sinks.",
        ),
    ] {
        assert_eq!(effect(&tree::<EffectDef>(def), numbers), words);
    }
    let blast: Activity = tree(json!({"steps": [{"damage": "(tier+up)d6+mod fire"}]}));
    assert_eq!(activity(&blast, numbers), "3d6+3 fire");
}

#[test]
fn a_feature_gives_its_rules_and_then_its_words() {
    let prone = json!({"save": {"ability": "str", "dc": 11, "fail": [{"apply": {"conditions": ["prone"]}}]}});
    let bite: Feature = tree(json!({
        "name": "Bite", "about": "It snaps.", "left": "It hangs on.", "text": "Its author's words.", "target": {"reach": 5},
        "steps": [{"attack": {"bonus": 4, "hit": [{"damage": "2d4+2 piercing"}, prone]}}],
    }));
    assert_eq!(
        feature(&bite),
        "+4 to hit, reach 5, 2d4+2 piercing, DC 11 STR save or prone. It snaps. Left to you: It hangs on. Its author's words."
    );
    assert_eq!(brief(&bite), "Bite (+4 to hit, reach 5, 2d4+2 piercing, DC 11 STR save)");
    let routine: Feature = tree(json!({"name": "Multiattack", "routines": [["Bite", "Claw", "Claw"], ["Rock"]]}));
    assert_eq!(brief(&routine), "Multiattack (1 Bite + 2 Claw, or 1 Rock)");
}

#[test]
fn time_is_told_in_its_two_largest_units() {
    for (time, words) in [(600, "10 minutes"), (5_406, "1 hour 30 minutes"), (1, "1 round"), (0, "0 rounds")] {
        assert_eq!(seconds(time), words);
    }
}

#[test]
fn every_srd_entry_is_explained() {
    all_are_explained(Edition::Original, 319, 334);
    all_are_explained(Edition::Revised, 339, 330);
}

fn all_are_explained(edition: Edition, spell_count: usize, monster_count: usize) {
    let names = |kind| srd::all(edition, kind).map(|(name, _)| name).collect::<Vec<_>>();
    let check = |name: &str, words: String| {
        assert!(!words.is_empty(), "{name} is not explained");
        let count = |letter| words.matches(letter).count();
        assert!(count('(') == count(')') && count('[') == count(']'), "{name}: {words}");
        assert!(["  ", ", ,", "()", "[]", ": ;", " ,"].iter().all(|gap| !words.contains(gap)), "{name}: {words}");
    };
    let spells = names(Kind::Spell);
    assert_eq!(spells.len(), spell_count);
    for name in spells {
        check(name, spell(&srd::spell(edition, name).unwrap()));
    }
    let monsters = names(Kind::Monster);
    assert_eq!(monsters.len(), monster_count);
    for name in monsters {
        for own in srd::monster(edition, name).unwrap().features() {
            check(&format!("{name}'s {}", own.name), feature(own));
        }
    }
}
