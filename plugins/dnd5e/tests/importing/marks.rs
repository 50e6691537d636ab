//! Which imported entries are marked as partly read: those that lose something, and no others.

use serde_json::{Value, json};

use crate::table::{Table, mentions};

const MARK: &str = "Only partly read";

/// What lookup says of a record that is imported alone.
fn imported(record: &Value) -> String {
    let mut table = Table::heroes();
    table.host.import_named("bog.json", record.to_string().as_bytes()).unwrap();
    table.call("lookup", json!({"name": record["name"]})).text().to_owned()
}

fn with_trait(name: &str, text: &str) -> String {
    let traits = json!([{"name": name, "desc": text}]);
    imported(&json!({"name": "Bog Thing", "armor_class": 12, "hit_points": 27, "special_abilities": traits}))
}

fn spell(level: i64, text: &str) -> String {
    imported(&json!({"name": "Mud Dart", "level": level, "school": "evocation", "range": "60 feet", "desc": text}))
}

#[test]
fn a_casting_trait_is_marked_unless_all_of_it_is_used() {
    let opening = "The thing casts these spells, using Wisdom (spell save DC 12):";
    for (text, is_whole) in [
        (format!("{opening}\nAt will: light, blur (self only)\n1/day each: sleep (as a 3rd-level spell)"), true),
        (format!("{opening}\nAt will: light, blur (at night only)"), false),
        (format!("{opening}\nAt will: light\n1/day while it swims: blur"), false),
        (format!("{opening}\nAt will: light\nEach spell costs it a tooth."), false),
        (format!("{opening}\n1st level (2 slots): sleep, bless (self only)"), false),
        ("The thing can cast blur, using Wisdom.".to_owned(), true),
        ("The thing can cast blur once per short rest.".to_owned(), false),
        ("The thing can cast blur or sleep once per day.".to_owned(), false),
        ("The thing can cast blur, using Wisdom. It must be in mud.".to_owned(), false),
    ] {
        let entry = with_trait("Mud Magic", &text);
        assert_eq!(!entry.contains(MARK), is_whole, "{entry}");
    }
}

#[test]
fn spells_in_a_sentence_keep_their_limit() {
    let text = "The thing can innately cast blur (self only) and invisibility (self only) once per long rest.";
    let mut table = Table::heroes();
    let traits = json!([{"name": "Mud Magic", "desc": text}]);
    let thing = json!({"name": "Bog Thing", "armor_class": 12, "hit_points": 27, "special_abilities": traits});
    let report = table.host.import_named("bog.json", thing.to_string().as_bytes()).unwrap();
    assert!(!report.contains(MARK), "{report}");
    table.fight(&["Bog Thing"]);
    let cast = json!({"caster": "Bog Thing", "spell": "Invisibility", "targets": ["Bog Thing"]});
    table.says("cast_spell", cast.clone(), &["Invisibility"]);
    table.next_turn();
    table.refuses("cast_spell", cast, &["Invisibility"]);
}

#[test]
fn a_list_may_have_a_line_for_each_spell() {
    let entry = with_trait("Spellcasting", "It casts these spells (DC 12):\n At will: light\n blur\n 1/day: sleep");
    mentions(&entry, &["Blur"]);
    assert!(!entry.contains(MARK), "{entry}");
}

#[test]
fn a_common_trait_takes_the_built_in_rules_only_if_it_says_no_more_and_no_less() {
    for (name, text, is_ours) in [
        ("Magic Resistance", "The thing has advantage on saves against magic.", true),
        ("Magic Resistance", "The thing has advantage on saves against magic while it is wet.", false),
        ("Magic Resistance", "The thing has advantage on saves against the magic of druids.", false),
        ("Magic Resistance", "The thing has advantage on saves against spells.", false),
        ("Keen Smell", "It has advantage on Perception checks made by smell.", true),
        ("Keen Smell", "It has advantage on Perception checks made to smell blood.", false),
    ] {
        let entry = with_trait(name, text);
        assert_eq!(entry.contains("poor grip") || entry.contains("good nose"), is_ours, "{entry}");
        assert_eq!(!entry.contains(MARK), is_ours, "{entry}");
    }
}

#[test]
fn a_built_in_spell_is_marked_if_its_text_or_its_book_is_another() {
    let text = "Hurl fire with a ranged spell attack. On a hit, the target takes 1d10 fire damage. \
                Its damage increases by 1d10 at levels 5, 11 and 17.";
    let bolt = |text: &str, book: &str| {
        imported(&json!({
            "name": "Fire Bolt", "level": 0, "school": "evocation", "range": "120 feet", "desc": text,
            "document__slug": book,
        }))
    };
    assert!(!bolt(text, "wotc-srd").contains(MARK));
    mentions(&bolt(text, "bog-lore"), &[MARK, "namesake"]);
    mentions(&bolt(&format!("{text} It fizzles against a construct."), "wotc-srd"), &[MARK, "construct"]);
    mentions(&bolt(&format!("{text} It works anywhere except in rain."), "wotc-srd"), &[MARK, "except"]);
}

#[test]
fn the_word_false_is_an_empty_field() {
    let entry = imported(&json!({
        "name": "Bog Thing", "armor_class": 12, "hit_points": 27, "desc": "False", "damage_resistances": "False",
        "damage_immunities": "fire", "condition_immunities": "False",
    }));
    assert!(entry.contains("fire") && !entry.contains("False"), "{entry}");
}

#[test]
fn a_plain_spell_has_no_mark() {
    let dart = "Make a ranged spell attack. If you hit, you deal 1d8 acid damage.";
    let grows = "The damage increases to 2d8 at 5th level, 3d8 at 11th level, and 4d8 at 17th level.";
    for (level, rest, is_whole) in [
        (0, grows.to_owned(), true),
        (0, grows.replace("4d8", "6d8"), false),
        (1, "The spell deals an extra 1d8 acid damage for each slot level above 1st.".to_owned(), true),
        (1, "The spell deals an extra 1d8 fire damage for each slot level above 1st.".to_owned(), false),
        (1, "Unattended flammable objects catch fire.".to_owned(), true),
        (1, "Flammable objects and creatures catch fire.".to_owned(), false),
    ] {
        let entry = spell(level, &format!("{dart} {rest}"));
        assert_eq!(!entry.contains(MARK), is_whole, "{entry}");
    }
}

#[test]
fn a_spell_that_speaks_of_the_target_has_one() {
    let text = "Make a ranged spell attack. On a hit, the target takes 1d8 acid damage.";
    let mut table = Table::heroes();
    let dart = json!({"character_name_or_id": "Issa", "spell": "Mud Dart", "level": 0, "description": text});
    table.call("set_known_spell", dart);
    for name in ["Post", "Pole"] {
        table.call("save_monster", json!({"name": name, "armor_class": 1, "hit_points": 100}));
    }
    table.fight(&["Issa", "Post", "Pole"]);
    let cast = |targets: &[&str]| json!({"caster": "Issa", "spell": "Mud Dart", "targets": targets});
    table.refuses("cast_spell", cast(&["Post", "Pole"]), &["target"]);
    table.says("cast_spell", cast(&["Post"]), &["Post"]);
}

#[test]
fn an_attack_is_of_the_kind_that_it_says_and_its_slot_is_marked() {
    let attack = |name: &str, kind: &str, distance: &str| {
        let text = format!("{kind} Spell Attack: +2 to hit, {distance} ft., one target. Hit: 3 (1d6) acid damage.");
        let actions = json!([{"name": name, "desc": text}]);
        imported(&json!({"name": "Bog Thing", "armor_class": 12, "hit_points": 27, "actions": actions}))
    };
    mentions(&attack("Lick", "Melee", "range 10"), &["reach 10"]);
    mentions(&attack("Spit", "Ranged", "reach 30"), &["range 30"]);
    mentions(&attack("Mud Dart (2nd-Level; V)", "Ranged", "range 30"), &[MARK, "slot"]);
}

#[test]
fn a_rule_without_a_roll_is_marked() {
    for (text, is_story) in [
        ("The thing smells of eggs.", true),
        ("The thing finds its way by smell, and is blind.", false),
        ("The thing can't be hushed.", false),
        ("The thing sheds a green glow.", false),
        ("The thing bites once with each mouth.", false),
        ("The thing is always under a blur spell.", false),
        ("Melee Weapon Attack: +2 to hit, reach 0 ft., one target. Hit: 1 acid damage.", false),
    ] {
        let entry = with_trait("Oddity", text);
        assert_eq!(!entry.contains(MARK), is_story, "{entry}");
    }
    mentions(&with_trait("Oddity (1/Day)", "The thing smells of eggs."), &[MARK]);
    mentions(&with_trait("At will", "light, blur"), &[MARK]);
    let actions = json!([{"name": "Gulp", "desc": "The thing drinks a potion."}]);
    mentions(
        &imported(&json!({"name": "Bog Thing", "armor_class": 12, "hit_points": 27, "actions": actions})),
        &[MARK],
    );
}
