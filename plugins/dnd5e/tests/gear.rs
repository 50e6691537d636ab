//! Items: stacks, armor, attunement, loot, charges, things that are used up, and tools.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{DNDKIT_SAVE, Table, column, gives, holds, mentions, rolls};

const WAND: &str = "Wand of Magic Missiles";

fn merged(mut first: Value, more: Value) -> Value {
    first.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    first
}

/// Mira and Tor, and Ada of this class.
fn with_ada(class: &str, more: Value) -> Table {
    let mut table = Table::new();
    table.call("create_character", merged(json!({"name": "Ada", "character_class": class, "race": "Human"}), more));
    table
}

fn item(who: &str, name: &str, more: Value) -> Value {
    merged(json!({"character_name_or_id": who, "item_name": name}), more)
}

impl Table {
    #[track_caller]
    fn finds(&mut self, who: &str, name: &str, facts: &[&str]) -> Answer {
        self.says("add_item_to_character", item(who, name, json!({})), facts)
    }

    #[track_caller]
    fn edits(&mut self, who: &str, name: &str, fields: Value) -> Answer {
        self.call("update_item", item(who, name, fields))
    }

    #[track_caller]
    fn hands(&mut self, who: &str, name: &str, to: &str) -> Answer {
        self.call("remove_item_from_character", item(who, name, json!({"give_to": to})))
    }

    #[track_caller]
    fn armor_class(&mut self, who: &str) -> i64 {
        self.call("get_character", json!({"name_or_id": who})).field("ac").as_i64().unwrap()
    }

    #[track_caller]
    fn charges(&mut self, who: &str, name: &str, spent: i64) -> Value {
        let answer = self.call("use_resource", json!({"character_name_or_id": who, "resource": name, "amount": spent}));
        json!([answer.field("left"), answer.field("max")])
    }

    #[track_caller]
    fn carried(&mut self, who: &str, key: &str) -> Value {
        column(&self.sheet(who)["inventory"], key)
    }
}

#[test]
fn a_found_potion_joins_its_stack_under_any_spelling() {
    let mut table = with_ada("Fighter", json!({"items": ["Potion of Healing"]}));
    for (name, count) in
        [("Potion of Healing", 2), ("Healing Potion", 3), ("potions of healing", 4), ("Potions de soins", 5)]
    {
        gives(&table.finds("Ada", name, &[]), json!({"item": "Potion of Healing", "quantity": count}));
    }
    table.call("add_item_to_character", item("Ada", "Healing Potion", json!({"item_type": "misc", "value": "50 gp"})));
    holds(&table.sheet("Ada")["inventory"][0], json!({"quantity": 6, "item_type": "consumable", "value": "50 gp"}));
    for name in ["ガル", "カル", "Arrow of Slaying", "Bolt of Slaying", "Potion of Greater Healing"] {
        gives(&table.finds("Ada", name, &[]), json!({"item": name, "quantity": 1}));
    }
}

#[test]
fn a_known_item_gets_its_type() {
    let mut table = Table::new();
    for (name, kind) in [
        ("Longsword", "weapon"),
        ("Scroll of Shield", "consumable"),
        ("Acid", "consumable"),
        ("Leather Boots", "misc"),
        ("Wolf Hide", "misc"),
        ("+1 Crossbow Bolt", "misc"),
    ] {
        gives(&table.finds("Tor", name, &[]), json!({"item_type": kind, "worn": false}));
    }
    gives(&table.finds("Tor", "Leather +1", &["AC 12"]), json!({"item_type": "armor", "worn": true}));
    assert_eq!(with_ada("Rogue", json!({"items": ["Leather Pouch"]})).armor_class("Ada"), 10);
    assert_eq!(with_ada("Rogue", json!({"items": ["Black Leather"]})).armor_class("Ada"), 11);
}

#[test]
fn items_with_other_details_stay_apart() {
    let mut table = with_ada("Fighter", json!({"items": ["Longsword"]}));
    let hot = item("Ada", "Longsword", json!({"description": "1d8 slashing plus 1d6 fire"}));
    table.says("add_item_to_character", hot.clone(), &["1 Longsword #2", "kept apart"]);
    table.says("add_item_to_character", hot, &["2 Longsword #2"]);
    table.finds("Ada", "Longsword", &["2 Longsword."]);
    for value in ["10 gp", "500 gp"] {
        table.call("add_item_to_character", item("Ada", "Gem", json!({"value": value})));
    }
    assert_eq!(table.carried("Ada", "value"), json!([null, null, "10 gp", "500 gp"]));
    table.fight(&["Ada", "Ogre"]);
    let blow =
        json!({"attacker": "Ada", "target": "Ogre", "weapon": "Longsword #2", "roll": 15, "damage_rolls": [4, 5]});
    gives(&table.call("attack", blow), json!({"damage": 9}));
    mentions(table.hands("Ada", "Longsword #2", "Tor").text(), &["Tor now has 1 Longsword."]);
}

#[test]
fn found_armor_is_put_on_only_where_that_helps() {
    let mut table = with_ada("Fighter", json!({"strength": 16}));
    table.finds("Ada", "Chain Mail", &["puts it on", "AC 16"]);
    table.finds("Ada", "Shield", &["AC 18"]);
    table.finds("Ada", "Plate Armor", &["only carried", "has Chain Mail on"]);
    mentions(table.edits("Ada", "Plate", json!({"worn": true})).text(), &["Chain Mail is taken off", "AC 20"]);
    table.edits("Ada", "Plate", json!({"worn": false}));
    table.finds("Ada", "Rope", &[]);
    table.finds("Ada", "Plate Armor", &["2 Plate Armor"]);
    assert_eq!(table.armor_class("Ada"), 12);
    table.says(
        "remove_item_from_character",
        item("Ada", "Shield", json!({"give_to": "Tor"})),
        &["AC 10", "Tor puts it on"],
    );

    table.finds("Mira", "Leather Armor", &["only carried", "trains Mira"]);
    mentions(table.edits("Mira", "Leather Armor", json!({"worn": true})).text(), &["no spell can be cast", "AC 11"]);
    with_ada("Barbarian", json!({"constitution": 16})).finds("Ada", "Leather Armor", &["fall from 13 to 11"]);
    assert_eq!(with_ada("Monk", json!({"wisdom": 16, "items": ["Leather Armor"]})).armor_class("Ada"), 11);
}

#[test]
fn an_override_of_armor_class_is_named() {
    let mut table = Table::heroes();
    table.finds("Brenna", "Plate Armor", &["keeps Brenna's AC at 14", "rules give 18", "derive"]);
    table.call("update_character", json!({"name_or_id": "Brenna", "derive": ["armor_class"]}));
    assert_eq!(table.armor_class("Brenna"), 18);
}

#[test]
fn attunement_has_its_limits_and_each_can_be_overruled() {
    let mut table = Table::new();
    let attune = |name: &str| item("Tor", name, json!({"attuned": true}));
    table.finds("Tor", "Ring of Protection", &["attuned to it at once (1 of 3)", "AC 11"]);
    table.call("add_item_to_character", item("Tor", "Ring of Protection", json!({"description": "Dented."})));
    table.refuses("update_item", attune("Ring of Protection #2"), &["two of one item", "force"]);
    for (name, need) in [
        ("Holy Avenger", "paladin"),
        ("Dwarven Thrower", "dwarf"),
        ("Talisman of Pure Good", "good"),
        ("Wand of Fireballs", "spellcaster"),
    ] {
        gives(&table.finds("Tor", name, &["not attuned", need, "force"]), json!({"attuned": false}));
        table.refuses("update_item", attune(name), &[need, "force"]);
    }
    let fireball = json!({"caster": "Tor", "spell": "Fireball", "targets": ["Mira"], "damage_rolls": [8]});
    table.refuses("cast_spell", fireball.clone(), &["Wand of Fireballs", "not attuned"]);
    table.edits("Tor", "Wand of Fireballs", json!({"attuned": true, "force": true}));
    gives(&table.call("cast_spell", fireball), json!({"dc": 15}));
    table.call("update_character", json!({"name_or_id": "Tor", "alignment": "Loyal bon"}));
    table.call("update_item", attune("Talisman of Pure Good"));
    table.finds("Tor", "Cloak of Protection", &["3 is the limit"]);

    table.edits("Tor", "Ring of Protection", json!({"attuned": false}));
    table.finds("Tor", "Rope", &[]);
    assert_eq!(table.armor_class("Tor"), 10);
    table.call("update_item", attune("Cloak of Protection"));
    assert_eq!(table.armor_class("Tor"), 11);
    mentions(table.edits("Tor", "Cloak", json!({"worn": false})).text(), &["put away", "AC 10"]);
    mentions(table.edits("Tor", "Cloak", json!({"worn": true})).text(), &["AC 11"]);
    gives(&table.hands("Tor", "Wand of Fireballs", "Mira"), json!({"given_to": "Mira"}));
    assert_eq!(table.carried("Mira", "attuned"), json!([true]));
}

#[test]
fn any_item_can_be_edited_and_keeps_its_rules_under_a_new_name() {
    let mut table = with_ada("Fighter", json!({"items": ["Longsword +1", "Potion of Healing", "Red Vial"]}));
    let fields = json!({"name": "Oathkeeper", "quantity": 2, "description": "Old.", "weight": 3.5, "value": "9 gp"});
    mentions(table.edits("Ada", "Longsword", fields.clone()).text(), &["counts as Longsword +1"]);
    holds(&table.sheet("Ada")["inventory"][0], fields);
    gives(&table.edits("Ada", "Red Vial", json!({"name": "Healing Potion"})), json!({"quantity": 2}));
    table.fight(&["Ada", "Ogre"]);
    let blow = json!({"attacker": "Ada", "target": "Ogre", "weapon": "Oathkeeper", "roll": 15, "damage_rolls": [4]});
    gives(&table.call("attack", blow.clone()), json!({"total": 18, "damage": 5}));
    table.edits("Ada", "Oathkeeper", json!({"counts_as": "nothing", "description": ""}));
    table.refuses("attack", blow, &["Nothing says what damage"]);
    for (fields, fact) in
        [(json!({}), "at least one"), (json!({"counts_as": "Zzz"}), "lookup"), (json!({"charges": 1}), "no charges")]
    {
        table.refuses("update_item", item("Ada", "Oathkeeper", fields), &[fact]);
    }
}

#[test]
fn what_is_in_equipment_can_be_edited_taken_off_and_removed() {
    let mut save: Value = serde_json::from_str(DNDKIT_SAVE).unwrap();
    let mut sheets = save["characters"].as_object_mut().unwrap().values_mut();
    let sheet = sheets.find(|sheet| sheet["name"] == "Pip Thistle").unwrap();
    sheet["equipment"] = json!({
        "armor": {"name": "Studded Leather", "item_type": "armor"},
        "weapon_main": {"name": "Rapier", "item_type": "weapon"},
    });
    let mut table = Table::importing(&save.to_string());
    table.edits("Pip", "Rapier", json!({"value": "25 gp"}));
    holds(&table.sheet("Pip Thistle")["equipment"]["weapon_main"], json!({"name": "Rapier", "value": "25 gp"}));
    mentions(table.edits("Pip", "Leather armor", json!({"worn": true})).text(), &["Studded Leather is taken off"]);
    table.hands("Pip", "Rapier", "party");
    holds(&table.sheet("Pip Thistle"), json!({"equipment": {"armor": null, "weapon_main": null}}));
    mentions(&table.carried("Pip Thistle", "name").to_string(), &["Studded Leather"]);
}

#[test]
fn the_partys_loot_is_shown_saved_and_undone() {
    let mut table = Table::new();
    table.says("add_item_to_character", item("party", "Ruby", json!({"quantity": 3})), &["The party now has 3 Ruby"]);
    table.edits("the party", "Ruby", json!({"value": "50 gp"}));
    table.refuses("update_item", item("party", "Ruby", json!({"worn": true})), &["Give it to a character"]);
    table.refuses("remove_item_from_character", item("party", "Ruby", json!({"give_to": "party"})), &["already"]);
    table.hands("party", "Ruby", "Tor");
    table.says("recap", json!({}), &["Loot: Ruby x2 (50 gp)"]);
    table.call("undo", json!({}));
    let mut save = table.save();
    mentions(&save["not_in_dndkit"].to_string(), &["loot: Ruby"]);
    Table::importing(&save.to_string()).says("get_game_state", json!({}), &["Loot: Ruby x3 (50 gp)"]);
    save["game_state"]["party_loot"] = json!(["a sack"]);
    assert_eq!(Table::importing(&save.to_string()).save()["game_state"]["party_loot_as_imported"], json!(["a sack"]));

    table.call("create_character", json!({"name": "Party", "character_class": "Bard", "race": "Elf"}));
    table.finds("party", "Lute", &[]);
    assert_eq!(table.carried("Party", "name"), json!(["Lute"]));
}

#[test]
fn charges_travel_with_their_item() {
    let mut table = Table::new();
    table.finds("Mira", WAND, &[]);
    assert_eq!(table.charges("Mira", WAND, 5), json!([2, 7]));
    assert_eq!(table.charges("Mira", WAND, -1), json!([3, 7]));
    table.hands("Mira", WAND, "party");
    table.call("rest", json!({"kind": "short"}));
    let mut table = Table::importing(&table.save().to_string());
    table.hands("party", WAND, "Tor");
    assert_eq!(table.charges("Tor", WAND, 0), json!([3, 7]));
    table.finds("Tor", WAND, &["1 Wand of Magic Missiles #2"]);
    gives(&table.edits("Tor", WAND, json!({"name": "Sparky"})), json!({"charges": 3}));
    let darts = json!({"caster": "Tor", "spell": "Magic Missile", "targets": ["Mira"], "features": ["Sparky"]});
    table.call("cast_spell", darts);
    assert_eq!((table.charges("Tor", "Sparky", 0), table.charges("Tor", WAND, 0)), (json!([2, 7]), json!([7, 7])));
    table.refuses("update_item", item("Tor", "Sparky", json!({"charges": 8})), &["at most 7"]);
    table.edits("Tor", "Sparky", json!({"charges": 0}));
    table.refuses("use_resource", json!({"character_name_or_id": "Tor", "resource": "Sparky"}), &["1d6+1 at dawn"]);
    table.finds("Mira", WAND, &[]);
    assert_eq!(table.charges("Mira", WAND, 0), json!([7, 7]));
}

#[test]
fn neither_splitting_a_stack_nor_ending_attunement_refills_anything() {
    let mut table =
        with_ada("Wizard", json!({"items": ["Wand of Magic Missiles x2", "Ring of Three Wishes", "Staff of Fire"]}));
    assert_eq!(table.charges("Ada", WAND, 9), json!([5, 14]));
    table.hands("Ada", WAND, "Tor");
    assert_eq!((table.charges("Ada", WAND, 0), table.charges("Tor", WAND, 0)), (json!([0, 7]), json!([5, 7])));

    table.charges("Ada", "Staff of Fire", 6);
    table.edits("Ada", "Staff of Fire", json!({"attuned": false}));
    table.call("rest", json!({"kind": "short"}));
    assert_eq!(table.charges("Ada", "Staff of Fire", 1), json!([3, 10]));
    table.edits("Ada", "Staff of Fire", json!({"attuned": true}));
    assert_eq!(table.charges("Ada", "Staff of Fire", 0), json!([3, 10]));
}

#[test]
fn an_item_keeps_its_rules_under_a_longer_name_and_under_a_resource_of_its_name() {
    let mut table = with_ada("Fighter", json!({"items": ["Old Wand of Magic Missiles"]}));
    table.finds("Tor", WAND, &[]);
    table.call("use_resource", json!({"character_name_or_id": "Tor", "resource": WAND, "max": 3}));
    for (caster, left) in [("Ada", json!([6, 7])), ("Tor", json!([2, 3]))] {
        table.call(
            "cast_spell",
            json!({"caster": caster, "spell": "Magic Missile", "targets": ["Mira"], "damage_rolls": [1, 1, 1]}),
        );
        assert_eq!(table.charges(caster, WAND, 0), left);
    }
}

#[test]
fn take_action_uses_one_up_and_an_offer_uses_no_second() {
    let mut table = Table::heroes_fighting(&["Pip", "Issa", "Ogre"]);
    for name in ["Acid", "Potion of Healing"] {
        table.call("add_item_to_character", item("Pip", name, json!({"quantity": 3})));
    }
    table.hit("Pip", -20);
    let sip = table.call("take_action", json!({"who": "Pip", "action": "healing potion", "damage_rolls": [5]}));
    holds(&sip.field("results")[0], json!({"name": "Pip", "healing": 7}));
    gives(&sip, json!({"left": 2}));
    let throw = json!({"who": "Pip", "action": "vial of acid", "targets": ["Issa"], "rolls": rolls(&[("Pip", 11)]), "damage_rolls": [7]});
    table.says("take_action", throw, &["Issa: 33/40", "Shield", "2 left"]);
    table.call("decide", json!({"take": "Shield"}));
    holds(&table.sheet("Issa"), json!({"hit_points_current": 40}));
    assert_eq!(table.carried("Pip", "quantity"), json!([1, 1, 2, 2]));
    table.call("undo", json!({}));
    table.says("use_resource", json!({"character_name_or_id": "Pip", "resource": "potion of heal"}), &["1 left"]);
    table.refuses("take_action", json!({"who": "Pip", "action": "Acid"}), &["target"]);
    assert_eq!(table.carried("Pip", "quantity"), json!([1, 1, 3, 1]));
    table.says(
        "use_resource",
        json!({"character_name_or_id": "Pip", "resource": "Acid", "target": "Ogre"}),
        &["2 left"],
    );
}

#[test]
fn take_action_says_what_it_knows_of_any_other_item() {
    let items = ["Crowbar", "Scroll of Web", "Wand of Paralysis", "Dagger of Venom"];
    let mut table = with_ada("Fighter", json!({"items": items}));
    let action = |name: &str| json!({"who": "Ada", "action": name});
    let known = table.call("lookup", json!({"name": "Crowbar"}));
    table.says("take_action", action("Crowbar"), &["Nothing is applied", known.text()]);
    table.finds("Ada", "Silver Bell", &[]);
    table.says("take_action", action("bell"), &["uses"]);
    table.refuses("take_action", action("Silv"), &["No action", "Second Wind"]);
    table.refuses("take_action", action("Scroll of Web"), &["cast_spell"]);
    table.refuses("take_action", action("Wand of Paralysis"), &["not attuned"]);
    table.refuses("take_action", action("Potion of Speed"), &["No item of Ada", "Crowbar"]);
    table.call("take_action", action("Dagger of Venom: Coat"));
    assert_eq!(table.charges("Ada", "Dagger of Venom", 0), json!([0, 1]));
}

#[test]
fn a_scroll_casts_its_spell_at_its_own_dc_and_is_used_up() {
    let items = [
        "Spell Scroll (Fireball)",
        "Scroll of Fireball",
        "Parchemin de sort (Fireball)",
        "Scroll of Bless",
        "Web Scroll",
    ];
    let mut table = with_ada("Wizard", json!({"class_level": 5, "items": items, "spells": ["Web"]}));
    assert_eq!(table.carried("Ada", "quantity"), json!([3, 1, 1]));
    table.fight(&["Ada", "Ogre"]);
    let cast = |spell: &str, more| merged(json!({"caster": "Ada", "spell": spell, "targets": ["Ogre"]}), more);
    for (spell, left) in [("Fireball", "2 left"), ("Scroll of Fireball", "1 left")] {
        gives(
            &table.says("cast_spell", cast(spell, json!({"damage_rolls": [8]})), &[left]),
            json!({"dc": 15, "level": 3}),
        );
    }
    table.refuses("cast_spell", cast("Fireball", json!({"level": 4})), &["3"]);
    table.says("cast_spell", cast("Fireball", json!({"free": true, "damage_rolls": [8]})), &["No scroll was used up"]);
    holds(&table.sheet("Ada"), json!({"spell_slots_used": {}}));

    gives(&table.call("cast_spell", cast("Web", json!({}))), json!({"dc": 11}));
    gives(&table.call("cast_spell", cast("Web", json!({"features": ["scroll"]}))), json!({"dc": 13}));
    table.refuses("cast_spell", cast("Web", json!({"features": ["Web Scroll"]})), &["holds no scroll"]);
    table.refuses("cast_spell", cast("Bless", json!({})), &["none of its classes' lists", "free"]);
    table.says("cast_spell", cast("Bless", json!({"free": true, "features": ["Scroll of Bless"]})), &["0 left"]);
    assert_eq!(table.carried("Ada", "quantity"), json!([1]));
}

#[test]
fn a_scroll_above_the_readers_level_takes_a_check() {
    let mut table = with_ada("Wizard", json!({"items": ["Scroll of Fly x41"]}));
    let cast = json!({"caster": "Ada", "spell": "Fly", "targets": ["Ada"]});
    table.says("cast_spell", merged(cast.clone(), json!({"roll": 5})), &["DC 13 INT check", "taken as passed"]);
    let mut lost = 0;
    for _ in 0..40 {
        let answer = table.says("cast_spell", cast.clone(), &["DC 13 INT check", "used up"]);
        assert_ne!(answer.text().contains("is lost"), answer.text().contains("casts Fly"), "{}", answer.text());
        lost += usize::from(answer.text().contains("is lost"));
    }
    assert!((1..40).contains(&lost), "{lost} of 40 were lost");
    assert_eq!(table.carried("Ada", "name"), json!([]));
}

#[test]
fn a_check_with_a_tool_counts_training_in_it() {
    let ada =
        json!({"dexterity": 16, "intelligence": 12, "items": ["Outils de voleur"], "expertise": ["Thieves' Tools"]});
    let mut table = with_ada("Rogue", ada);
    table.call("create_character", json!({"name": "Fern", "character_class": "Druid", "race": "Human"}));
    // the check, who, the total on a 10, whether it carries the tool
    for (check, who, total, carries) in [
        ("Thieves' Tools", "Ada", 17, true),
        ("thieves tools check", "Ada", 17, true),
        ("Intelligence (thieves’ tools)", "Ada", 15, true),
        ("Dexterity (thieves' tools)", "Tor", 10, false),
        ("intelligence (herbalism kit)", "Fern", 12, false),
    ] {
        let answer = table.call("roll_check", json!({"check": check, "who": [who], "rolls": rolls(&[(who, 10)])}));
        assert_eq!(answer.field("results")[0]["total"], total, "{}", answer.text());
        assert_eq!(answer.text().contains("does not carry"), !carries, "{}", answer.text());
    }
    table.refuses("roll_check", json!({"check": "Longsword"}), &["a tool", "Stealth"]);
}

#[test]
fn an_attack_names_a_shield_in_the_way_and_magic_ammunition() {
    let items = ["Greatsword", "Longsword", "Longbow", "Shield", "+1 Arrow x3", "Arrow x20", "Wand of Lightning Bolts"];
    let mut table = with_ada("Fighter", json!({"items": items}));
    table.fight(&["Ada", "Ogre"]);
    let blow =
        |weapon: &str| json!({"attacker": "Ada", "target": "Ogre", "weapon": weapon, "roll": 15, "damage_rolls": [4]});
    table.says("attack", blow("Greatsword"), &["two hands", "shield"]);
    let plain = table.call("attack", blow("Longsword"));
    assert!(!plain.text().contains("shield") && !plain.text().contains("Arrow"), "{}", plain.text());
    table.edits("Ada", "Shield", json!({"worn": false}));
    let shot = table.says("attack", blow("Longbow"), &["give it as choice: +1 Arrow"]);
    assert!(!shot.text().contains("shield") && !shot.text().contains("Wand"), "{}", shot.text());
    gives(&table.call("attack", blow("+1 Arrow")), json!({"total": 18, "damage": 5}));
}
