//! Items with a rule of their own: on scores, on damage, on being seen, and on the spells that they cast.

use serde_json::json;

use super::{act, edit, harm, held, hit, joined, loss, row, total, with, with_sheet};
use crate::table::{Table, gives, holds, mentions, rolls};

#[test]
fn a_manual_or_a_tome_raises_a_score_for_good() {
    for (book, ability) in [
        ("Manual of Bodily Health", "constitution"),
        ("Manual of Gainful Exercise", "strength"),
        ("Manual of Quickness of Action", "dexterity"),
        ("Tome of Clear Thought", "intelligence"),
        ("Tome of Leadership and Influence", "charisma"),
        ("Tome of Understanding", "wisdom"),
    ] {
        let mut table =
            with_sheet(json!({"character_class": "Fighter", "race": "Human", ability: 20, "items": [book]}), &[]);
        mentions(act(&mut table, book, &[]).text(), &["is now 22 (was 20)"]);
        assert_eq!((total(&mut table, ability, false), held(&mut table, book)), (json!(16), 0), "{book}");
    }
    let mut table = with("Fighter", &["Manual of Bodily Health"], &[]);
    mentions(act(&mut table, "Manual of Bodily Health", &[]).text(), &["max HP 39 (was 34)"]);
}

#[test]
fn cards_raise_a_score_and_grant_a_wish() {
    let deck = "Deck of Many Things";
    let mut table = with("Fighter", &[deck], &[]);
    table.host.next_faces([3]);
    act(&mut table, deck, &[]);
    let gift = json!({"who": "Ada", "action": "Star's Gift", "choice": "wisdom"});
    table.says("take_action", gift.clone(), &["WIS is now 12"]);
    table.refuses("take_action", gift, &["Star's Gift"]);
    table.host.next_faces([2, 1]);
    act(&mut table, deck, &[]);
    mentions(act(&mut table, "Moon's Wish", &[]).text(), &["casts Wish"]);
    table.host.next_faces([19, 3]);
    table.says("take_action", json!({"who": "Ada", "action": deck, "choice": "22"}), &["INT is now 6"]);
}

#[test]
fn a_hammer_of_thunderbolts_adds_strength_up_to_30() {
    let hammer = "Hammer of Thunderbolts";
    let gauntlets = "Gauntlets of Ogre Power";
    let check = |items: &[&str]| total(&mut with("Fighter", items, &[]), "strength", false);
    assert_eq!(check(&[hammer, gauntlets]), 14);
    assert_eq!(check(&[hammer, gauntlets, "Belt of Hill Giant Strength"]), 17);
    assert_eq!(check(&[hammer, gauntlets, "Belt of Storm Giant Strength"]), 20);
}

#[test]
fn a_hammer_of_thunderbolts_names_its_provisos_when_it_is_given() {
    let gift = json!({"character_name_or_id": "Ada", "item_name": "Hammer of Thunderbolts"});
    with("Fighter", &[], &[]).says("add_item_to_character", gift, &["gauntlets of ogre power", "while it is held"]);
}

#[test]
fn weapons_change_the_type_and_the_dice_of_their_damage() {
    // A skeleton is vulnerable to bludgeoning.
    let mut table = with("Fighter", &["Demon Armor", "Rod of Lordly Might"], &["Minotaur Skeleton"]);
    assert_eq!(hit(&mut table, "unarmed", "Minotaur Skeleton", 15, &[4]), 5);
    assert_eq!(hit(&mut table, "Rod of Lordly Might", "Minotaur Skeleton", 15, &[4]), 14);
    table.call("take_action", json!({"who": "Ada", "action": "Rod of Lordly Might: Button", "choice": "spear"}));
    assert_eq!(hit(&mut table, "Rod of Lordly Might", "Minotaur Skeleton", 15, &[4]), 7);
    assert_eq!(hit(&mut table, "Thrown Rod", "Post", 4, &[4]), 7);

    let mut table = with("Fighter", &["Vorpal Sword", "Longsword +3", "Sword of Sharpness"], &["Swarm of Rats"]);
    assert_eq!(["Vorpal Sword", "Longsword +3"].map(|it| hit(&mut table, it, "Swarm of Rats", 15, &[5])), [8, 4]);
    table.call("save_monster", json!({"name": "Door", "armor_class": 5, "hit_points": 50, "creature_type": "object"}));
    table.call("end_combat", json!({}));
    table.fight(&["Ada", "Door"]);
    assert_eq!(hit(&mut table, "Sword of Sharpness", "Door", 15, &[]), 8);

    let mut table = with("Fighter", &["Dagger", "Potion of Diminution"], &[]);
    act(&mut table, "Potion of Diminution", &[]);
    table.host.next_faces([1, 4]);
    assert_eq!(hit(&mut table, "Dagger", "Post", 15, &[]), 1);
}

#[test]
fn swords_strike_for_a_bonus_action_and_from_afar() {
    let mut table = with("Fighter", &["Dancing Sword Greatsword", "Scimitar of Speed"], &[]);
    let strike = |action: &str, dice: i64| json!({"who": "Ada", "action": action, "targets": ["Post"], "rolls": rolls(&[("Ada", 15)]), "damage_rolls": [dice]});
    assert_eq!(loss(&mut table, "Post", "take_action", strike("Quick Cut", 6)), 8);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "G1")]);
    table.says("take_action", strike("Dancing Sword: Dance", 12), &["480/500", "has used its bonus action"]);
}

#[test]
fn training_and_level_count_as_an_item_says() {
    let swing = json!({"attacker": "Ada", "target": "Post", "weapon": "Sun Blade", "roll": 10});
    gives(&with("Monk", &["Sun Blade"], &[]).call("attack", swing.clone()), json!({"total": 15}));
    gives(&with("Wizard", &["Sun Blade"], &[]).call("attack", swing), json!({"total": 12}));

    for (class, is_warded) in [("Paladin 17", true), ("Paladin 5 / Fighter 12", false)] {
        let mut table = with_sheet(json!({"character_class": class, "race": "Human", "items": ["Holy Avenger"]}), &[]);
        table.call("create_character", json!({"name": "Bo", "character_class": "Wizard", "race": "Human"}));
        table.call("end_combat", json!({}));
        table.fight(&["Ada", "Bo", "Post"]);
        table.lay_out(&[], &[("Ada", "A1"), ("Bo", "E1"), ("Post", "G1")]);
        let hold = table
            .call("cast_spell", json!({"caster": "Post", "spell": "Hold Person", "targets": ["Bo"], "free": true}));
        assert_eq!(hold.text().contains("Holy Avenger"), is_warded, "{}", hold.text());
    }
}

#[test]
fn a_curse_holds_while_its_item_is_attuned_or_carried() {
    let armor = "Armor of Vulnerability (Slashing)";
    let mut table = with("Fighter", &[armor], &[]);
    edit(&mut table, armor, json!({"worn": false}));
    assert_eq!((harm(&mut table, 4, "piercing"), harm(&mut table, 4, "slashing")), (8, 4));
    edit(&mut table, armor, json!({"attuned": false}));
    assert_eq!(harm(&mut table, 4, "piercing"), 4);

    let sheet = json!({"character_class": "Fighter", "race": "Human", "class_level": 5, "alignment": "lawful evil",
                       "items": ["Talisman of Pure Good"]});
    let mut table = with_sheet(sheet, &[]);
    table.host.next_faces([1; 8]);
    assert_eq!(loss(&mut table, "Ada", "next_turn", json!({})), 8);
}

#[test]
fn a_cloak_of_elvenkind_hinders_those_who_look_for_its_wearer() {
    let mut table = with("Fighter", &["Cloak of Elvenkind"], &[]);
    let sneak = json!({"who": ["Ada"], "check": "Stealth", "versus": "Post", "versus_check": "Perception"});
    table.says("roll_check", sneak.clone(), &["Perception with disadvantage"]);
    table.says("roll_check", joined(sneak, json!({"versus_check": "passive Perception"})), &["DC 6"]);
    mentions(act(&mut table, "Hide", &[]).text(), &["DC 6"]);
}

#[test]
fn an_insect_cloud_hides_its_maker_and_nothing_from_it() {
    let mut table = with("Druid", &["Staff of Swarming Insects"], &["Ogre"]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "B1"), ("Ogre", "A2")]);
    act(&mut table, "Staff of Swarming Insects: Cloud", &[]);
    for (attacker, target, mode) in [("Ada", "Post", "advantage"), ("Ogre", "Ada", "disadvantage")] {
        gives(&table.call("attack", json!({"attacker": attacker, "target": target, "roll": 1})), json!({"mode": mode}));
    }
}

#[test]
fn a_war_mage_s_wand_shoots_past_half_cover() {
    let mut table = with("Wizard", &["Wand of the War Mage +1", "Sling"], &["Guard"]);
    table.lay_out(&[], &[("Ada", "A1"), ("Guard", "D1"), ("Post", "G1")]);
    table.says("attack", json!({"attacker": "Ada", "target": "Post", "weapon": "Sling", "roll": 1}), &["half cover"]);
    let bolt = table.call("cast_spell", json!({"caster": "Ada", "spell": "Fire Bolt", "targets": ["Post"], "roll": 6}));
    mentions(bolt.text(), &["a hit"]);
}

#[test]
fn a_stone_of_awareness_is_never_surprised() {
    let mut table = with("Fighter", &["Ioun Stone of Awareness"], &[]);
    table.call("end_combat", json!({}));
    let ambush = json!([{"name": "Ada", "initiative": 20, "surprised": true}, {"name": "Post", "initiative": 1}]);
    table.says("start_combat", json!({"participants": ambush}), &["keeps it from being surprised"]);
    assert!(!act(&mut table, "Dodge", &[]).text().contains("surprised"));
}

#[test]
fn a_periapt_stills_a_disease_that_was_caught_before() {
    let periapt = "Periapt of Health";
    let mut table = with("Fighter", &[periapt], &["Otyugh"]);
    edit(&mut table, periapt, json!({"worn": false}));
    let bite =
        json!({"attacker": "Otyugh", "target": "Ada", "weapon": "Bite", "roll": 15, "rolls": rolls(&[("Ada", 1)])});
    table.call("attack", bite);
    holds(&row(&mut table, "Ada"), json!({"conditions": ["poisoned"]}));
    edit(&mut table, periapt, json!({"worn": true}));
    holds(&row(&mut table, "Ada"), json!({"conditions": []}));
}

#[test]
fn a_spell_from_an_item_keeps_to_the_item_s_terms() {
    let items = ["Wand of Fear", "Trident of Fish Command", "Necklace of Fireballs", "Ring of Air Elemental Command"];
    let mut table = with("Fighter", &items, &["Wolf", "Reef Shark", "Air Elemental"]);
    let cast = |spell: &str, target: &str| json!({"caster": "Ada", "spell": spell, "targets": [target]});
    table.refuses("cast_spell", joined(cast("Command", "Post"), json!({"choice": "halt"})), &["flee, grovel"]);
    table.refuses("cast_spell", cast("Dominate Beast", "Wolf"), &["swim speed"]);
    table.call("cast_spell", cast("Dominate Beast", "Reef Shark"));
    table.refuses("cast_spell", cast("Dominate Monster", "Wolf"), &["Air Elemental"]);
    table.call("cast_spell", cast("Dominate Monster", "Air Elemental"));
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "T1")]);
    table.refuses("cast_spell", json!({"caster": "Ada", "spell": "Fireball", "at": "Post"}), &["60"]);
}

fn lose_concentration(table: &mut Table) -> String {
    let save = json!({"who": ["Ada"], "check": "concentration", "rolls": rolls(&[("Ada", 1)])});
    table.call("roll_check", save).text().to_owned()
}

#[test]
fn what_an_item_summons_is_held_by_concentration() {
    for item in ["Bowl of Commanding Water Elementals", "Water Elemental Gem"] {
        let mut table = with("Fighter", &[item], &[]);
        mentions(act(&mut table, item, &[]).text(), &["Conjure Elemental", "Water Elemental"]);
        mentions(&lose_concentration(&mut table), &["Water Elemental"]);
        assert_eq!(row(&mut table, "Water Elemental")["hp"], 114);
    }
    let ring = "Ring of Djinni Summoning";
    let mut table = with("Fighter", &[ring], &[]);
    act(&mut table, ring, &[]);
    mentions(&lose_concentration(&mut table), &["Djinni vanishes"]);
    table.refuses("take_action", json!({"who": "Ada", "action": ring}), &["Djinni Called"]);
}

#[test]
fn a_cube_of_force_offers_to_stop_a_spell() {
    let mut table = with("Fighter", &["Cube of Force"], &[]);
    table.says("take_action", json!({"who": "Ada", "action": "Cube of Force", "choice": "spells"}), &["32 of 36"]);
    let whole = row(&mut table, "Ada")["hp"].clone();
    table.call("cast_spell", json!({"caster": "Post", "spell": "Magic Missile", "targets": ["Ada"], "free": true}));
    table.says("decide", json!({"take": "Force Barrier"}), &["unaffected"]);
    assert_eq!(row(&mut table, "Ada")["hp"], whole);
}

#[test]
fn a_candle_offers_a_cleric_its_slot_back() {
    let sheet =
        json!({"character_class": "Cleric", "race": "Human", "items": ["Candle of Invocation"], "spells": ["Bless"]});
    let mut table = with_sheet(sheet, &[]);
    act(&mut table, "Candle of Invocation", &[]);
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Bless", "targets": ["Ada"]}));
    table.call("decide", json!({"take": "Candle's Gift"}));
    holds(&table.sheet("Ada"), json!({"spell_slots_used": {}}));
}

#[test]
fn a_goat_of_terror_lends_its_horns() {
    let mut table = with("Fighter", &["Figurine of Wondrous Power (Ivory Goats)"], &[]);
    act(&mut table, "Goat of Terror", &[]);
    table.call("take_action", json!({"who": "Ada", "action": "Take a Horn", "choice": "longsword"}));
    assert_eq!(hit(&mut table, "Horn Sword", "Post", 5, &[8]), 10);
}

#[test]
fn a_robe_of_eyes_is_dazzled_by_daylight_and_a_horn_shatters_glass() {
    let mut table = with("Fighter", &["Robe of Eyes", "Horn of Blasting"], &["Stone Golem"]);
    // The golem's two d20s, the damage, and the horn's own risk.
    table.host.next_faces([1, 1, 1, 1, 1, 1, 1, 100]);
    act(&mut table, "Horn of Blasting", &["Stone Golem"]);
    table.says("decide", json!({"take": "Horn of Blasting"}), &["cancelling out: Magic Resistance", "10d6"]);
    table.call("cast_spell", json!({"caster": "Post", "spell": "Daylight", "targets": ["Ada"], "free": true}));
    holds(&row(&mut table, "Ada"), json!({"conditions": ["blinded"]}));
}

#[test]
fn an_egg_can_be_eaten_once_a_bean_has_grown_a_nest() {
    let mut table = with("Fighter", &["Bag of Beans"], &[]);
    let egg = json!({"who": "Ada", "action": "Eat an Egg", "choice": "wisdom", "rolls": rolls(&[("Ada", 20)])});
    table.refuses("take_action", egg.clone(), &["Eat an Egg"]);
    table.host.next_faces([90]);
    act(&mut table, "Bag of Beans", &[]);
    table.says("take_action", egg, &["WIS is now 11"]);
}
