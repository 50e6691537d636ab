//! Calls that are worded as people speak: each does what was meant, or says what to give.

use serde_json::{Value, json};

use crate::table::{Table, gives, mentions, rolls};

fn action(name: &str, mut more: Value) -> Value {
    (more["who"], more["action"]) = ("Ada".into(), name.into());
    more
}

fn update(mut fields: Value) -> Value {
    fields["name_or_id"] = "Ada".into();
    fields
}

#[track_caller]
fn sheet_text(table: &mut Table) -> String {
    table.call("get_character", json!({"name_or_id": "Ada", "explain": true})).text().to_owned()
}

#[test]
fn a_pool_with_a_choice_is_the_feature_that_spends_it() {
    for (name, choice) in [
        ("Channel Divinity", Some("Preserve Life")),
        ("Channel Divinity: Preserve Life", None),
        ("Channel Divinity (preserve)", None),
        ("Conduit divin", Some("Preserve Life")),
    ] {
        let mut table = Table::with_ada("Life Cleric", 8, json!({}));
        table.ada_takes(90, "fire");
        table.ada_uses(name, json!({"choice": choice, "targets": ["Ada"]}));
        assert_eq!(
            (table.ada()["hp"].clone(), table.ada_has_left("Channel Divinity")),
            (json!(50), json!(1)),
            "{name}"
        );
    }
    let mut table = Table::with_ada("Monk", 5, json!({}));
    table.refuses("take_action", action("Ki", json!({})), &["Patient Defense", "Flurry of Blows", "use_resource"]);
    table.refuses("take_action", action("Ki", json!({"choice": "Nap"})), &["Patient Defense"]);
    table.says("take_action", action("Ki", json!({"choice": "Patient Defense"})), &["Patient Defense", "4 of 5"]);

    let mut table = Table::with_ada("Sorcerer", 5, json!({}));
    let level = json!({"choice": "level 2"});
    table.refuses("take_action", action("Font of Magic", level.clone()), &["Create Spell Slot", "Convert Spell Slot"]);
    table.ada_uses("Font of Magic: Create Spell Slot", level);
    assert_eq!(table.ada_has_left("Sorcery Points"), 2);
}

#[test]
fn a_weapon_that_is_used_on_nobody_names_its_powers() {
    let mut table = Table::with_ada("Fighter", 5, json!({"items": ["Flame Tongue"]}));
    table.refuses("take_action", action("Flame Tongue", json!({})), &["Flame Tongue: Ignite", "attack"]);
    table.says("take_action", action("Flame Tongue", json!({"choice": "ignite"})), &["Blade Alight"]);
}

#[test]
fn an_amount_is_refused_where_nothing_reads_it() {
    for (class, name, remedy) in [
        ("Life Cleric", "Preserve Life", "Leave it out"),
        ("Wizard", "Arcane Recovery", "as choice"),
        ("Sorcerer", "Create Spell Slot", "level 3"),
        ("Fighter", "Dodge", "Leave it out"),
    ] {
        let mut table = Table::with_ada(class, 8, json!({}));
        table.refuses("take_action", action(name, json!({"amount": 2})), &["takes no amount", remedy]);
    }
    let mut table = Table::with_ada("Paladin", 2, json!({}));
    table.ada_takes(20, "fire");
    table.ada_uses("Imposition des mains", json!({"amount": 7, "targets": ["Ada"]}));
    assert_eq!((table.ada()["hp"].clone(), table.ada_has_left("Lay on Hands")), (json!(87), json!(3)));
}

#[test]
fn a_subrace_whose_rules_are_missing_is_named_as_not_applied() {
    let mut table = Table::with_ada("Fighter", 1, json!({}));
    let sheet = json!({"name": "Lia", "character_class": "Wizard", "race": "Wood Elf", "items": ["Longbow"]});
    table.says("create_character", sheet, &["not applied", "know it: Wood Elf", "Longbow +2"]);
    table.says("check_campaign", json!({}), &["do not know Wood Elf"]);
}

#[test]
fn a_phrase_may_have_an_ordinal_an_alignment_looks_and_options() {
    for (phrase, facts) in [
        ("a 5th level human fighter", &["level 5", "Human", "Champion"][..]),
        ("3rd-level rock gnome wizard", &["level 3", "Rock Gnome", "Evocation"]),
        ("lawful good human paladin 3", &["level 3", "Alignment: lawful good", "Devotion"]),
        ("an old true neutral human monk 3, acolyte", &["Alignment: true neutral", "Description: old", "Open Hand"]),
        ("human Circle of the Land (Swamp) druid 5", &["Land (Swamp)", "Natural Recovery"]),
        ("human draconic sorcerer (silver)", &["Dragon Ancestor (Silver)", "Draconic Resilience"]),
        ("a female half-elf warlock 3, pact of the blade", &["Pact of the Blade", "Description: female", "Acolyte"]),
        ("human archery fighter", &["Archery"]),
        ("human fighter 3 with the archery fighting style / rogue 2", &["Archery", "Champion", "level 5"]),
    ] {
        let mut table = Table::bare();
        table.call("create_campaign", json!({"name": "Yard", "description": "Straw."}));
        let answer =
            table.call("create_character", json!({"name": "Ada", "character_class": phrase, "complete": true}));
        assert!(!answer.text().contains("not applied") && !answer.text().contains("though"), "{}", answer.text());
        mentions(&sheet_text(&mut table), facts);
    }
    let mut table = Table::with_ada("Fighter", 1, json!({}));
    for (name, phrase, unknown) in [
        ("Bo", "forest gnome ranger", "forest Gnome"),
        ("Cy", "human great old one warlock", "great old one"),
        ("Di", "human paladin 3 (Oath of Protection)", "Oath of Protection"),
    ] {
        table.says(
            "create_character",
            json!({"name": name, "character_class": phrase}),
            &[&format!("know it: {unknown}")],
        );
    }
}

#[test]
fn features_and_spells_go_by_their_french_names() {
    let mut table = Table::with_ada("Fighter", 2, json!({}));
    table.says("take_action", action("Second souffle", json!({})), &["Second Wind"]);
    let mut table = Table::with_ada("Cleric", 2, json!({"spells": ["Soins", "Bless"]}));
    let spent = table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "Conduit divin"}));
    gives(&spent, json!({"resource": "Channel Divinity", "left": 0}));
    table.ada_takes(20, "fire");
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Cure Wounds", "targets": ["Ada"], "damage_rolls": [5]}));
    assert_eq!(table.ada()["hp"], 85);
    table.says("cast_spell", json!({"caster": "Ada", "spell": "Bénédiction", "targets": ["Ada"]}), &["Bless"]);
    let spell = json!({"character_name_or_id": "Ada", "spell": "Bénédiction", "forget": true});
    table.says("set_known_spell", spell, &["forgets Bless"]);
    let own =
        json!({"character_name_or_id": "Ada", "spell": "Éclair", "level": 0, "description": "DEX save, 1d4 fire"});
    table.call("set_known_spell", own);
    table.says("cast_spell", json!({"caster": "Ada", "spell": "Éclair", "targets": ["Ada"]}), &["1d4"]);
}

#[test]
fn a_reroll_of_a_one_names_its_roller() {
    let mut table = Table::with_ada("Fighter", 1, json!({}));
    table.enlist("Pip", "Rogue", 1, json!({"race": "Lightfoot Halfling"}));
    let check = json!({"check": "Stealth", "who": ["Ada", "Pip"], "rolls": rolls(&[("Ada", 9), ("Pip", 1)])});
    table.says("roll_check", check, &["Pip's Lucky"]);
}

#[test]
fn a_recovery_of_slots_uses_all_its_levels() {
    let mut table = Table::with_ada("Wizard", 13, json!({}));
    for (slot, amount) in [("slot 1", 2), ("slot 3", 3), ("slot 4", 1)] {
        table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": slot, "amount": amount}));
    }
    table.ada_uses("Arcane Recovery", json!({"choice": "level 3"}));
    mentions(&sheet_text(&mut table), &["level 1: 3/4", "level 3: 2/3", "level 4: 2/3"]);
}

#[test]
fn an_unknown_feat_takes_points_only_if_it_is_marked_as_one() {
    for line in ["Feat: War Caster", "War Caster (feat)"] {
        let mut table = Table::with_ada("Wizard", 3, json!({}));
        table.call("level_up", json!({"name_or_id": "Ada"}));
        let bare = update(json!({"features": ["War Caster"]}));
        table.says("update_character", bare, &["Not counted as a feat", "kind feat"]);
        table.says("update_character", update(json!({"features": [line]})), &["2 open points spent"]);
    }
}

#[test]
fn a_class_that_stays_keeps_its_subclass() {
    let mut table = Table::with_ada("Champion", 5, json!({}));
    for classes in ["Fighter", "Fighter 4 / Rogue 1"] {
        table.call("update_character", update(json!({"character_class": classes})));
        mentions(&sheet_text(&mut table), &["Champion", "Improved Critical"]);
    }
    table.call("update_character", update(json!({"character_class": "Fighter (Samurai)"})));
    assert!(!sheet_text(&mut table).contains("Improved Critical"));
}

#[test]
fn the_casting_line_has_gear_in_it_and_is_only_a_casters() {
    let mut table = Table::with_ada("Wizard", 1, json!({"items": ["Wand of the War Mage +2"]}));
    mentions(&sheet_text(&mut table), &["spell attack +4, save DC 10"]);
    assert!(!sheet_text(&mut Table::with_ada("Ranger", 1, json!({}))).contains("Casting"));
    mentions(&sheet_text(&mut Table::with_ada("Ranger", 2, json!({}))), &["Casting"]);
}

#[test]
fn a_count_in_a_known_items_name_is_its_quantity() {
    let mut table = Table::with_ada("Fighter", 1, json!({}));
    for (written, item, quantity) in [
        ("2 potions of healing", "Potion of Healing", 2),
        ("Potion of Healing x3", "Potion of Healing", 5),
        ("20 arrows", "Arrow", 20),
        ("Arrows (20)", "Arrow", 40),
        ("10-foot pole", "10-foot pole", 1),
        ("50 feet of rope", "50 feet of rope", 1),
        ("7 Sorrows", "7 Sorrows", 1),
    ] {
        let answer = table.call("add_item_to_character", json!({"character_name_or_id": "Ada", "item_name": written}));
        gives(&answer, json!({"item": item, "quantity": quantity}));
    }
}

#[test]
fn in_another_form_the_numbers_and_refusals_are_the_forms() {
    let mut table = Table::with_ada("Druid", 2, json!({"spells": ["Longstrider"]}));
    table.ada_uses("Forme sauvage", json!({"form": "Wolf"}));
    let text = sheet_text(&mut table);
    assert!(text.contains("those of its form, Wolf") && !text.contains("AC is made of"), "{text}");
    let cast = json!({"caster": "Ada", "spell": "Longstrider", "targets": ["Ada"]});
    table.refuses("cast_spell", cast.clone(), &["End it with set_condition. To"]);
    let mut table = Table::with_ada("Wizard", 1, json!({"spells": ["Longstrider"], "items": ["Plate"]}));
    table.call("update_item", json!({"character_name_or_id": "Ada", "item_name": "Plate", "worn": true}));
    table.refuses("cast_spell", cast, &["Take it off with update_item"]);
}

#[test]
fn an_illegal_choice_is_kept_with_a_warning() {
    let mut table = Table::with_ada("Champion", 4, json!({"strength": 8}));
    table.says("update_character", update(json!({"features": ["Grappler"]})), &["though Grappler requires STR 13"]);
    assert!(!table.call("update_character", update(json!({"notes": "Tired."}))).text().contains("though"));
    let sheet =
        json!({"name": "Bo", "character_class": "Fighter", "race": "Human", "features": ["Archery", "Defense"]});
    table.says("create_character", sheet, &["more features than it may choose"]);
}

#[test]
fn uses_without_a_limit_are_never_shown_as_a_count() {
    let mut table = Table::with_ada("Barbarian", 20, json!({}));
    let mut texts = vec![sheet_text(&mut table), table.ada_uses("Rage", json!({})).text().to_owned()];
    let tries = json!({"character_name_or_id": "Ada", "resource": "Relentless Rage"});
    texts.push(table.says("use_resource", tries, &["unlimited"]).text().to_owned());
    for text in texts {
        assert!(!text.contains("/99") && !text.contains("of 99"), "{text}");
    }
    for name in ["Wild Shape", "Rage", "Overchannel"] {
        let answer = table.says("lookup", json!({"name": name}), &["unlimited"]);
        assert!(["93", "97", "99"].iter().all(|count| !answer.text().contains(count)), "{}", answer.text());
    }
    table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "Pebbles", "max": 99}));
    mentions(&sheet_text(&mut table), &["Pebbles 99/99"]);
}
