//! What `check_campaign` finds on a sheet.

use serde_json::{Value, json};

use crate::creation::{empty, findings, make};
use crate::table::{Table, mentions};

/// Ada, made whole and then changed.
fn changed(class: &str, mut change: Value) -> Table {
    let mut table = empty();
    make(&mut table, class, json!({"complete": true}));
    change["name_or_id"] = "Ada".into();
    table.call("update_character", change);
    table
}

fn found_in(class: &str, given: Value) -> String {
    let mut table = empty();
    make(&mut table, class, given);
    findings(&mut table)
}

#[test]
fn each_override_is_named_with_both_numbers_and_the_call_that_drops_it() {
    for (key, value, numbers) in [
        ("armor_class", json!(15), "AC to 15, where the rules give 19"),
        ("hit_points_max", json!(30), "max HP to 30, where the rules give 28"),
        ("speed", json!(35), "speed to 35, where the rules give 30"),
        ("saving_throws", json!(["wisdom"]), "saving throws to WIS, where the rules give STR, CON"),
    ] {
        let mut table = changed("Fighter 3", json!({key: value}));
        let call = format!(r#"update_character {{name_or_id: "Ada", derive: ["{key}"]}}"#);
        assert_eq!(
            findings(&mut table),
            format!("- Ada: an override sets its {numbers}. Use {call} to drop it, unless it is meant.")
        );
        table.call("update_character", json!({"name_or_id": "Ada", "derive": [key]}));
        assert_eq!(findings(&mut table), "");
    }
    let mut table = changed("Wizard", json!({"notes": ""}));
    table.call("set_spell_slots", json!({"character_name_or_id": "Ada", "level": 1, "max_slots": 3}));
    mentions(&findings(&mut table), &["3 of level 1, where the rules give 2 of level 1", "spell_slots"]);
}

#[test]
fn a_stored_sheet_has_its_overrides_named_but_not_an_empty_casting_ability() {
    let mut save = changed("Wizard", json!({"notes": ""})).save();
    for sheet in save["characters"].as_object_mut().unwrap().values_mut() {
        (sheet["spellcasting_ability"], sheet["proficiency_bonus"]) = (Value::Null, 3.into());
    }
    let found = findings(&mut Table::importing(&save.to_string()));
    assert!(found.lines().count() == 1 && found.contains("proficiency bonus to 3, where the rules give 2"), "{found}");
}

#[test]
fn a_maximum_that_no_rolls_give_breaks_a_rule() {
    for (maximum, breaks_rule) in [(17, true), (18, false), (45, false), (46, true)] {
        let found = findings(&mut changed("Fighter 3", json!({"hit_points_max": maximum})));
        assert_eq!(
            (found.starts_with('!'), found.contains("less than 18 or more than 45")),
            (breaks_rule, breaks_rule),
            "{found}"
        );
    }
}

#[test]
fn an_open_choice_has_its_options_and_its_call() {
    let found = found_in("Rogue 6", json!({"skills": ["Stealth", "Deception"], "expertise": ["Stealth"]}));
    mentions(
        &found,
        &[
            "2 skills for Rogue (it has 2 of 4), from Acrobatics, Athletics, Insight,",
            r#"skills: ["Stealth", "Deception", <2 more>]"#,
            "expertise in 3 skills for Rogue (it has 1 of 4), from Deception.",
            "1 language for Human, any",
        ],
    );
    let found = found_in("Fiend Warlock", json!({}));
    mentions(
        &found,
        &["2 cantrips for Warlock, from the Warlock list. Use", "from the Warlock list, Burning Hands, Command. Use"],
    );
    // Neither is offered without what it requires.
    let found = found_in("Warlock 2", json!({}));
    mentions(&found, &["2 invocation options", "Armor of Shadows", "3 spells for Warlock, up to level 1"]);
    assert!(!found.contains("Agonizing Blast") && !found.contains("Ascendant Step"), "{found}");
    mentions(&found_in("Warlock 2", json!({"spells": ["Eldritch Blast"]})), &["Agonizing Blast", " more. Use"]);
}

#[test]
fn nothing_fills_two_choices_and_what_is_granted_fills_none() {
    let given = json!({"race": "High Elf", "skills": ["Perception", "Athletics"], "languages": ["Elvish"]});
    mentions(&found_in("Fighter", given), &["1 skill for Fighter", "1 language for High Elf"]);
    mentions(&found_in("Life Cleric", json!({"spells": ["Bless"]})), &["1 prepared spell for Cleric,"]);
    mentions(
        &found_in("Fighter 1 / Paladin 2", json!({"features": ["Defense"]})),
        &["1 fighting style option for Fighter"],
    );
    mentions(&found_in("Rogue 7 / Hunter 13", json!({"features": ["Volley"]})), &["1 hunter's prey option"]);

    // Light is on both lists, and only it can be the elf's.
    let given = json!({"race": "High Elf", "spells": ["Light", "Guidance", "Resistance", "Thaumaturgy"]});
    assert!(!found_in("Cleric", given).contains("cantrip"));
    let given = json!({"race": "High Elf", "spells": ["Light", "Guidance", "Resistance"]});
    assert_eq!(found_in("Cleric", given).matches("1 cantrip").count(), 1);
}

#[test]
fn more_than_is_allowed_is_found() {
    let found = findings(&mut changed("Fighter", json!({"skills": ["Athletics", "Survival", "Arcana"]})));
    mentions(&found, &["! Ada: it has more skills than it may choose, with no place for Arcana"]);
    mentions(
        &findings(&mut changed("Fighter", json!({"features": ["Defense", "Dueling", "Grappler"]}))),
        &["Dueling, Grappler"],
    );
    // Something unknown may allow it.
    let found = findings(&mut changed("Fighter", json!({"features": ["Defense", "Dueling", "Fighting Initiate"]})));
    mentions(&found, &["- Ada: it has more features", "do not know Fighting Initiate", "save_homebrew"]);

    let learn = |class: &str, spell: &str, prepared: bool| {
        let mut table = changed(class, json!({"notes": ""}));
        table.call("set_known_spell", json!({"character_name_or_id": "Ada", "spell": spell, "prepared": prepared}));
        findings(&mut table)
    };
    mentions(&learn("Sorcerer", "Jump", true), &["more spells", "Jump"]);
    mentions(&learn("Wizard", "Jump", true), &["5 Wizard spells ready, and may prepare 4"]);
    assert_eq!([learn("Wizard", "Jump", false), learn("Cleric", "Bane", false)], ["", ""]);
}

#[test]
fn unmet_requirements_break_rules() {
    let found = findings(&mut changed("Warlock 2", json!({"features": ["Thirsting Blade", "Grappler"]})));
    mentions(
        &found,
        &["! Ada: Thirsting Blade requires level 5 and Pact of the Blade", "! Ada: Grappler requires STR 13"],
    );
    let found = found_in("Fighter 1 / Wizard 1", json!({"intelligence": 13}));
    mentions(&found, &["! Ada: to have several classes, Fighter needs STR 13 (it has 10) or DEX 13 (it has 10)."]);
    mentions(&found_in("Gunslinger", json!({})), &["! Ada: the class Gunslinger is unknown", "it has no skills"]);
}

#[test]
fn gear_that_does_not_work_is_found() {
    let found = found_in("Wizard", json!({"complete": true, "items": ["Dagger", "Chain Mail"]}));
    assert_eq!(found, "! Ada: it is not trained in the heavy armor that it wears. Use update_item to take it off.");
    mentions(&found_in("Fighter", json!({"items": ["Dagger"]})), &["AC 10 counts no armor"]);

    let mut table = empty();
    make(&mut table, "Wizard", json!({"complete": true, "items": ["Dagger", "Ring of Protection", "Holy Avenger"]}));
    assert_eq!(findings(&mut table), "");
    let mut save = table.save();
    for sheet in save["characters"].as_object_mut().unwrap().values_mut() {
        sheet["inventory"].as_array_mut().unwrap().iter_mut().for_each(|item| item["attuned"] = false.into());
    }
    mentions(&findings(&mut Table::importing(&save.to_string())), &["- Ada: Ring of Protection would work if attuned"]);
}
