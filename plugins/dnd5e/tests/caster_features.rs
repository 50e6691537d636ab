//! The features of the bard, cleric, druid, sorcerer, warlock and wizard, through the tools.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, column, gives, mentions, rolls};

const POST_HP: i64 = 500;

/// Ada has 16 in each mental score and 100 HP. Bea is a fighter of 100 HP. Post has AC 10 and no bonuses.
fn with(class: &str, level: i64, features: &[&str], spells: &[&str]) -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Ashford", "description": "A mill."}));
    table.call(
        "create_character",
        json!({"name": "Ada", "character_class": class, "class_level": level, "race": "Human", "hit_points_max": 100,
               "intelligence": 16, "wisdom": 16, "charisma": 16, "items": ["Mace"], "features": features, "spells": spells}),
    );
    table.call(
        "create_character",
        json!({"name": "Bea", "character_class": "Fighter", "race": "Human", "hit_points_max": 100, "items": ["Longsword"]}),
    );
    table.call(
        "save_monster",
        json!({"name": "Post", "armor_class": 10, "hit_points": POST_HP, "creature_type": "humanoid"}),
    );
    table
}

fn sheet(table: &mut Table, name: &str, key: &str) -> Value {
    table.call("get_screen_data", json!({"view": "character", "name": name})).field(key).clone()
}

fn token(table: &mut Table, name: &str) -> Value {
    let order = table.call("get_screen_data", json!({"view": "combat"})).field("order").clone();
    order.as_array().unwrap().iter().find(|one| one["name"] == name).cloned().unwrap_or_default()
}

fn post_lost(table: &mut Table) -> i64 {
    POST_HP - token(table, "Post")["hp"].as_i64().unwrap()
}

#[track_caller]
fn uses_left(table: &mut Table, name: &str) -> Value {
    let resources = sheet(table, "Ada", "resources");
    resources.as_array().unwrap().iter().find(|one| one["name"] == name).expect(name)["left"].clone()
}

fn slots_left(table: &mut Table) -> Vec<i64> {
    sheet(table, "Ada", "slots").as_array().unwrap().iter().map(|slots| slots[1].as_i64().unwrap()).collect()
}

fn action(name: &str, mut rest: Value) -> Value {
    (rest["who"], rest["action"]) = ("Ada".into(), name.into());
    rest
}

fn spell(name: &str, mut rest: Value) -> Value {
    (rest["caster"], rest["spell"]) = ("Ada".into(), name.into());
    rest
}

#[track_caller]
fn act(table: &mut Table, name: &str, rest: Value) -> Answer {
    table.call("take_action", action(name, rest))
}

#[track_caller]
fn cast(table: &mut Table, name: &str, rest: Value) -> Answer {
    table.call("cast_spell", spell(name, rest))
}

#[track_caller]
fn take(table: &mut Table, option: &str) -> Answer {
    table.call("decide", json!({"take": option}))
}

#[track_caller]
fn rest(table: &mut Table, kind: &str) -> Answer {
    table.call("rest", json!({"kind": kind}))
}

fn offered(answer: &Answer) -> Vec<String> {
    let offers = answer.field("offers").as_array().cloned().unwrap_or_default();
    offers.iter().map(|offer| offer["option"].as_str().unwrap().to_owned()).collect()
}

/// What Ada loses to 10 damage of this type.
fn suffers(table: &mut Table, kind: &str) -> i64 {
    let before = sheet(table, "Ada", "hp").as_i64().unwrap();
    table.call("change_hit_points", json!({"names": ["Ada"], "amount": -10, "damage_type": kind}));
    before - sheet(table, "Ada", "hp").as_i64().unwrap()
}

fn pass_turns(table: &mut Table, count: usize) {
    (0..count).for_each(|_| drop(table.next_turn()));
}

#[test]
fn an_inspiration_die_grows_and_is_spent_on_a_near_miss() {
    // The die is offered only while its highest face would save a roll of 1.
    for (level, sides) in [(1, 6), (5, 8), (10, 10), (15, 12)] {
        let mut table = with("Bard", level, &[], &[]);
        act(&mut table, "Bardic Inspiration", json!({"targets": ["Bea"]}));
        for (dc, count) in [(sides + 2, 0), (sides + 1, 1)] {
            let save = json!({"targets": ["Bea"], "ability": "wisdom", "dc": dc, "rolls": rolls(&[("Bea", 1)])});
            assert_eq!(offered(&table.call("force_save", save)).len(), count, "level {level}, DC {dc}");
        }
    }
    let mut table = with("Bard", 1, &[], &[]);
    table.fight(&["Ada", "Bea", "Post"]);
    table.refuses("take_action", action("Bardic Inspiration", json!({"targets": ["Ada"]})), &["Ada"]);
    act(&mut table, "Bardic Inspiration", json!({"targets": ["Bea"]}));
    let swing = json!({"attacker": "Bea", "target": "Post", "roll": 7, "damage_rolls": [6]});
    table.call("attack", swing.clone());
    take(&mut table, "Bardic Inspiration");
    assert_eq!((post_lost(&mut table), uses_left(&mut table, "Bardic Inspiration")), (6, json!(2)));
    assert!(offered(&table.call("attack", swing)).is_empty());
}

#[test]
fn cutting_words_spoil_a_hit_or_its_damage() {
    let swing =
        |roll| json!({"attacker": "Orc", "target": "Bea", "weapon": "Greataxe", "roll": roll, "damage_rolls": [9]});
    for (roll, option, hp) in [(5, "Cutting Words", 100..=100), (19, "Cutting Words (damage)", 89..=94)] {
        let mut table = with("Lore Bard", 3, &[], &[]);
        table.fight(&["Orc", "Ada", "Bea"]);
        let answer = table.call("attack", swing(roll));
        assert_eq!(offered(&answer).contains(&"Cutting Words".to_owned()), roll == 5, "{}", answer.text());
        take(&mut table, option);
        assert!(hp.contains(&sheet(&mut table, "Bea", "hp").as_i64().unwrap()), "{option}");
        assert_eq!(uses_left(&mut table, "Bardic Inspiration"), 2);
    }
}

#[test]
fn a_great_bard_inspires_itself_and_never_starts_a_fight_empty() {
    let mut table = with("Lore Bard", 20, &[], &[]);
    for left in [2, 1, 0] {
        table.call("roll_check", json!({"check": "History", "who": ["Ada"], "dc": 12, "rolls": rolls(&[("Ada", 5)])}));
        take(&mut table, "Peerless Skill");
        assert_eq!(uses_left(&mut table, "Bardic Inspiration"), left);
    }
    for _ in 0..2 {
        table.fight(&["Ada", "Post"]);
        assert_eq!(uses_left(&mut table, "Bardic Inspiration"), 1);
        table.call("end_combat", json!({}));
    }
}

#[test]
fn countercharm_lasts_until_the_end_of_the_next_turn() {
    let mut table = with("Bard", 6, &[], &[]);
    table.fight(&["Ada", "Bea", "Post"]);
    table.lay_out(&[], &[("Ada", "A1"), ("Bea", "C1"), ("Post", "B2")]);
    act(&mut table, "Countercharm", json!({}));
    let scare = json!({"targets": ["Ada", "Bea", "Post"], "ability": "wisdom", "dc": 1, "condition": "frightened"});
    for (turns, mode) in [(3, "advantage"), (1, "normal")] {
        pass_turns(&mut table, turns);
        let modes = column(table.call("force_save", scare.clone()).field("results"), "mode");
        assert_eq!(modes, json!([mode, mode, "normal"]));
    }
}

#[test]
fn turn_undead_destroys_by_level_and_routs_the_rest() {
    for (level, monster, is_destroyed) in
        [(4, "Skeleton", false), (5, "Skeleton", true), (7, "Ghoul", false), (8, "Ghoul", true), (14, "Wight", true)]
    {
        let mut table = with("Cleric", level, &[], &[]);
        table.fight(&["Ada", monster, "Post"]);
        act(&mut table, "Turn Undead", json!({"targets": [monster], "rolls": rolls(&[(monster, 2)])}));
        assert_eq!(token(&mut table, monster)["hp"].as_i64().unwrap_or(0) == 0, is_destroyed, "{level} {monster}");
        if !is_destroyed {
            let swing = json!({"attacker": monster, "target": "Ada", "roll": 1});
            table.refuses("attack", swing.clone(), &["Turn Undead"]);
            table.hit(monster, -1);
            table.call("attack", swing);
        }
    }
}

#[test]
fn a_life_cleric_heals_more_and_is_healed_in_turn() {
    // Each die shows 2, but at level 17.
    for (level, bea, ada) in [(1, 18, 10), (6, 18, 13), (17, 20, 13)] {
        let mut table = with("Life Cleric", level, &[], &["Healing Word"]);
        table.call("change_hit_points", json!({"names": ["Ada", "Bea"], "amount": -90}));
        cast(&mut table, "Healing Word", json!({"targets": ["Bea"], "damage_rolls": [2]}));
        assert_eq!([sheet(&mut table, "Bea", "hp"), sheet(&mut table, "Ada", "hp")], [bea, ada], "level {level}");
    }
}

#[test]
fn preserve_life_shares_a_pool_up_to_half() {
    let mut table = with("Life Cleric", 4, &[], &[]);
    table.hit("Bea", -55);
    table.hit("Ada", -90);
    act(&mut table, "Preserve Life", json!({"targets": ["Bea", "Ada"]}));
    assert_eq!([sheet(&mut table, "Bea", "hp"), sheet(&mut table, "Ada", "hp")], [50, 25]);
    table.refuses("take_action", action("Turn Undead", json!({"targets": ["Bea"]})), &["Channel Divinity"]);
}

#[test]
fn divine_strike_comes_once_a_turn() {
    let mut table = with("Life Cleric", 8, &[], &[]);
    table.fight(&["Ada", "Post"]);
    for lost in [4 + 7, 4 + 7 + 4] {
        table.call("attack", json!({"attacker": "Ada", "target": "Post", "roll": 15, "damage_rolls": [4, 7]}));
        assert_eq!(post_lost(&mut table), lost);
    }
}

#[test]
fn a_god_that_has_answered_is_silent_for_a_week() {
    let (mut table, plea) = (with("Cleric", 20, &[], &[]), action("Divine Intervention", json!({})));
    table.says("take_action", plea.clone(), &["The god answers"]);
    rest(&mut table, "long");
    table.refuses("take_action", plea.clone(), &["answered"]);
    table.call("pass_time", json!({"days": 7}));
    table.call("take_action", plea);
    table = with("Cleric", 10, &[], &[]);
    mentions(act(&mut table, "Divine Intervention", json!({})).text(), &["1d100 [", "]-10 = "]);
}

#[test]
fn wild_shape_has_limits_by_level() {
    for (level, allowed, refused) in [
        (2, "Wolf", &["Black Bear", "Constrictor Snake", "Owl", "Goblin"][..]),
        (4, "Crocodile", &["Brown Bear", "Owl"]),
        (8, "Giant Eagle", &["Polar Bear"]),
    ] {
        let mut table = with("Druid", level, &[], &[]);
        for form in refused {
            table.refuses("take_action", action("Wild Shape", json!({"form": form})), &[form]);
        }
        mentions(act(&mut table, "Wild Shape", json!({"form": allowed})).text(), &[allowed]);
        assert_eq!(uses_left(&mut table, "Wild Shape"), 1);
    }
}

#[test]
fn a_beast_casts_only_from_level_eighteen() {
    let (mut table, guidance) = (with("Druid", 4, &[], &["Guidance"]), spell("Guidance", json!({"targets": ["Bea"]})));
    for (tool, way_out) in [("take_action", action("Leave Wild Shape", json!({}))), ("pass_time", json!({"hours": 2}))]
    {
        act(&mut table, "Wild Shape", json!({"form": "Wolf"}));
        table.refuses("cast_spell", guidance.clone(), &["Wild Shape"]);
        table.call(tool, way_out);
        table.call("cast_spell", guidance.clone());
    }
    table = with("Druid", 18, &[], &["Guidance"]);
    act(&mut table, "Wild Shape", json!({"form": "Wolf"}));
    table.says("cast_spell", guidance, &["Bea is under Guidance"]);
}

#[test]
fn a_land_brings_its_spells_and_wards() {
    let mut table = with("Land Druid", 14, &["Land (Mountain)"], &[]);
    table.fight(&["Wolf", "Ada", "Post"]);
    cast(&mut table, "Lightning Bolt", json!({"targets": ["Post"]}));
    assert_eq!(suffers(&mut table, "poison"), 0);
    let bite = |save| json!({"attacker": "Wolf", "target": "Ada", "roll": 2, "rolls": rolls(&[("Wolf", save)])});
    table.says("attack", bite(1), &["WIS save", "someone else"]);
    table.says("attack", bite(20), &["WIS save"]);
    let again = table.call("attack", json!({"attacker": "Wolf", "target": "Ada", "roll": 2}));
    assert!(!again.text().contains("WIS save"), "{}", again.text());
}

#[test]
fn a_short_rest_offers_to_recover_slots_once_a_day() {
    for (class, feature) in [("Wizard", "Arcane Recovery"), ("Land Druid", "Natural Recovery")] {
        let mut table = with(class, 5, &[], &["Longstrider"]);
        assert!(offered(&rest(&mut table, "short")).is_empty());
        for level in [1, 2, 2] {
            cast(&mut table, "Longstrider", json!({"level": level}));
        }
        rest(&mut table, "short");
        take(&mut table, feature);
        assert_eq!(slots_left(&mut table), [4, 2, 2]);
        assert!(offered(&rest(&mut table, "short")).is_empty());
    }
}

#[test]
fn font_of_magic_trades_points_and_slots() {
    let mut table = with("Sorcerer", 5, &[], &[]);
    act(&mut table, "Create Spell Slot", json!({"choice": "3"}));
    assert_eq!((slots_left(&mut table), uses_left(&mut table, "Sorcery Points")), (vec![4, 3, 3], json!(0)));
    table.refuses("take_action", action("Create Spell Slot", json!({})), &["Sorcery Points"]);
    act(&mut table, "Convert Spell Slot", json!({"choice": "2"}));
    assert_eq!((slots_left(&mut table), uses_left(&mut table, "Sorcery Points")), (vec![4, 2, 3], json!(2)));

    table = with("Sorcerer", 20, &[], &[]);
    act(&mut table, "Create Spell Slot", json!({"choice": "5"}));
    rest(&mut table, "short");
    assert_eq!(uses_left(&mut table, "Sorcery Points"), 17);
}

const METAMAGIC: [&str; 8] = [
    "Careful Spell",
    "Distant Spell",
    "Empowered Spell",
    "Extended Spell",
    "Heightened Spell",
    "Quickened Spell",
    "Subtle Spell",
    "Twinned Spell",
];

fn sorcerer() -> Table {
    let spells = ["Fire Bolt", "Fireball", "Hold Person", "Magic Missile", "Mage Armor"];
    let mut table = with("Sorcerer", 10, &METAMAGIC, &spells);
    table.fight(&["Ada", "Bea", "Post"]);
    table
}

#[test]
fn metamagic_is_offered_only_where_it_applies() {
    for (name, wanted) in [
        ("Fire Bolt", "Distant Empowered Quickened Subtle"),
        ("Fireball", "Careful Distant Empowered Heightened Quickened Subtle"),
        ("Hold Person", "Distant Extended Heightened Quickened Subtle"),
        ("Magic Missile", "Distant Empowered Quickened Subtle"),
    ] {
        let mut options = offered(&cast(&mut sorcerer(), name, json!({"targets": ["Post"]})));
        options.sort();
        assert_eq!(options.join(" ").replace(" Spell", ""), wanted, "{name}");
    }
}

#[test]
fn each_metamagic_has_its_price() {
    for (option, price) in METAMAGIC.into_iter().zip([1, 1, 1, 1, 3, 2, 1, 2]) {
        let name = if ["Careful Spell", "Empowered Spell"].contains(&option) { "Fireball" } else { "Hold Person" };
        let mut table = sorcerer();
        let targets = if option == "Twinned Spell" { json!(["Bea", "Post"]) } else { json!(["Post"]) };
        cast(&mut table, name, json!({"targets": targets, "features": [option]}));
        assert_eq!(uses_left(&mut table, "Sorcery Points"), 10 - price, "{option}");
    }
}

#[test]
fn metamagic_changes_the_spell() {
    let mut table = sorcerer();
    let both = json!({"targets": ["Bea", "Post"]});
    let twinned = cast(&mut table, "Hold Person", both);
    assert_eq!(column(twinned.field("results"), "name"), json!(["Bea", "Post"]));
    let heightened = cast(&mut table, "Hold Person", json!({"targets": ["Post"], "features": ["Heightened Spell"]}));
    assert_eq!(column(heightened.field("results"), "mode"), json!(["disadvantage"]));

    table = sorcerer();
    let blast = json!({"targets": ["Bea", "Post"], "damage_rolls": [28], "rolls": rolls(&[("Bea", 1), ("Post", 1)])});
    cast(&mut table, "Fireball", blast);
    take(&mut table, "Careful Spell");
    assert_eq!((sheet(&mut table, "Bea", "hp"), post_lost(&mut table)), (json!(86), 28));
}

#[test]
fn only_empowered_spell_joins_another_metamagic() {
    let mut table = sorcerer();
    let bolt = |second| spell("Fire Bolt", json!({"targets": ["Post"], "features": ["Subtle Spell", second]}));
    table.refuses("cast_spell", bolt("Distant Spell"), &["Another Metamagic"]);
    for left in [8, 6] {
        table.call("cast_spell", bolt("Empowered Spell"));
        assert_eq!(uses_left(&mut table, "Sorcery Points"), left);
    }
}

#[test]
fn dragon_wings_last_until_they_are_dismissed() {
    let mut table = with("Draconic Sorcerer", 14, &[], &[]);
    mentions(act(&mut table, "Dragon Wings", json!({})).text(), &["fly"]);
    rest(&mut table, "long");
    act(&mut table, "Dismiss Wings", json!({}));
    table.refuses("take_action", action("Dismiss Wings", json!({})), &["Dismiss Wings"]);
}

#[test]
fn song_of_rest_adds_its_die_to_hit_dice() {
    let mut table = with("Bard", 9, &[], &[]);
    table.hit("Bea", -50);
    table.says(
        "rest",
        json!({"kind": "short", "names_or_ids": ["Ada", "Bea"], "hit_dice": 1}),
        &["Song of Rest", "1d8"],
    );
}

#[test]
fn an_ancestor_strengthens_its_own_element() {
    for (ancestor, bonus) in [("Dragon Ancestor (Gold)", 3), ("Dragon Ancestor (White)", 0)] {
        let mut table = with("Draconic Sorcerer", 6, &[ancestor], &["Fire Bolt"]);
        table.fight(&["Ada", "Post"]);
        let answer = cast(&mut table, "Fire Bolt", json!({"targets": ["Post"], "roll": 15, "damage_rolls": [10]}));
        assert_eq!((post_lost(&mut table), offered(&answer).len()), (10 + bonus, usize::from(bonus > 0)));
        if bonus > 0 {
            take(&mut table, "Elemental Affinity");
            assert_eq!((suffers(&mut table, "fire"), uses_left(&mut table, "Sorcery Points")), (5, json!(5)));
        }
    }
}

#[test]
fn draconic_presence_frightens_until_it_is_broken() {
    let mut table = with("Draconic Sorcerer", 18, &[], &[]);
    table.fight(&["Ada", "Commoner", "Bea"]);
    table.call("update_character", json!({"name_or_id": "Ada", "charisma": 24}));
    table.lay_out(&[], &[("Ada", "A1"), ("Bea", "C1"), ("Commoner", "H2")]);
    act(&mut table, "Draconic Presence", json!({}));
    pass_turns(&mut table, 2);
    assert_eq!(token(&mut table, "Commoner")["conditions"], json!(["frightened"]));
    assert_eq!(
        (token(&mut table, "Bea")["conditions"].clone(), uses_left(&mut table, "Sorcery Points")),
        (json!([]), json!(13))
    );
    table.hit("Ada", -80);
    assert_eq!(token(&mut table, "Commoner")["conditions"], json!([]));
}

#[test]
fn invocations_shape_eldritch_blast() {
    let invocations = ["Agonizing Blast", "Repelling Blast", "Eldritch Spear"];
    let mut table = with("Warlock", 2, &invocations, &["Eldritch Blast"]);
    table.fight(&["Ada", "Post"]);
    table.call("set_battlefield", json!({"width": 26, "height": 5}));
    // Z1 is 125 ft away, and at the edge of the map.
    for (from, to, lost) in [("Z1", "Z1", 7), ("D1", "F1", 14)] {
        table.call("place_tokens", json!({"tokens": [{"who": "Ada", "at": "A1"}, {"who": "Post", "at": from}]}));
        cast(&mut table, "Eldritch Blast", json!({"targets": ["Post"], "roll": 15, "damage_rolls": [4]}));
        assert_eq!((post_lost(&mut table), token(&mut table, "Post")["position"].clone()), (lost, json!(to)));
    }
}

#[test]
fn invocations_cast_at_will_or_once() {
    let mut table = with("Warlock", 2, &["Armor of Shadows", "Thief of Five Fates"], &[]);
    cast(&mut table, "Mage Armor", json!({}));
    assert_eq!((sheet(&mut table, "Ada", "ac"), slots_left(&mut table)), (json!(13), vec![2]));
    table.refuses("cast_spell", spell("Mage Armor", json!({"targets": ["Bea"]})), &["only on its user"]);
    cast(&mut table, "Bane", json!({"targets": ["Bea"]}));
    assert_eq!(slots_left(&mut table), [1]);
    table.refuses("cast_spell", spell("Bane", json!({"targets": ["Bea"]})), &["Bane"]);
}

#[test]
fn chains_of_carceri_bind_each_outsider_once() {
    let mut table = with("Warlock", 15, &["Pact of the Chain", "Chains of Carceri"], &[]);
    table.fight(&["Ada", "Dretch", "Post"]);
    let bind = |name| action("Chains of Carceri", json!({"targets": [name], "rolls": rolls(&[(name, 1)])}));
    table.refuses("take_action", bind("Post"), &["fiend"]);
    table.says("take_action", bind("Dretch"), &["paralyzed"]);
    table.refuses("take_action", bind("Dretch"), &["Chains of Carceri"]);
}

#[test]
fn a_chained_familiar_strikes_only_out_of_its_turn() {
    let mut table = with("Warlock", 3, &["Pact of the Chain"], &[]);
    table.fight(&["Ada", "Post"]);
    act(&mut table, "Pact of the Chain", json!({"form": "Quasit"}));
    let claws = json!({"attacker": "Quasit", "target": "Post", "roll": 15});
    gives(&table.call("attack", claws.clone()), json!({"hit": true}));
    while table.next_turn().field("current") != "Quasit" {}
    table.refuses("attack", claws, &["Pact of the Chain"]);
}

#[test]
fn a_pact_weapon_is_magic_and_drinks_life() {
    let mut table = with("Warlock", 12, &["Pact of the Blade", "Lifedrinker", "Thirsting Blade"], &[]);
    table.fight(&["Ada", "Werewolf", "Post"]);
    act(&mut table, "Pact of the Blade", json!({"choice": "greatsword"}));
    let swing = |target, weapon| json!({"attacker": "Ada", "target": target, "weapon": weapon, "roll": 15, "damage_rolls": [6]});
    gives(&table.call("attack", swing("Werewolf", "Pact Weapon")), json!({"total": 19, "damage": 9}));
    gives(&table.call("attack", swing("Post", "Mace")), json!({"damage": 6}));
    let both =
        table.call("attack", json!({"attacker": "Ada", "target": "Post", "weapon": "Pact Weapon", "routine": true}));
    assert_eq!(both.text().matches("AC 10").count(), 2, "{}", both.text());
}

#[test]
fn each_arcanum_is_cast_once_a_day() {
    let mut table = with("Warlock", 13, &[], &["Circle of Death", "Finger of Death"]);
    table.fight(&["Ada", "Post"]);
    for name in ["Circle of Death", "Finger of Death"] {
        cast(&mut table, name, json!({"targets": ["Post"]}));
        table.refuses("cast_spell", spell(name, json!({"targets": ["Post"]})), &["Ada"]);
    }
    assert_eq!((slots_left(&mut table), uses_left(&mut table, "Mystic Arcanum")), (vec![3], json!(0)));
}

#[test]
fn eldritch_master_restores_every_slot() {
    let mut table = with("Warlock", 20, &[], &["Expeditious Retreat"]);
    (0..4).for_each(|_| drop(cast(&mut table, "Expeditious Retreat", json!({}))));
    act(&mut table, "Eldritch Master", json!({}));
    assert_eq!(slots_left(&mut table), [4]);
}

#[test]
fn the_fiend_gives_vigor_luck_and_one_resistance() {
    let mut table = with("Fiend Warlock", 10, &[], &[]);
    act(&mut table, "Fiendish Resilience", json!({"choice": "cold"}));
    assert_eq!([suffers(&mut table, "cold"), suffers(&mut table, "fire")], [5, 10]);
    mentions(rest(&mut table, "short").text(), &["Fiendish Resilience"]);
    act(&mut table, "Fiendish Resilience", json!({"choice": "fire"}));
    assert_eq!([suffers(&mut table, "cold"), suffers(&mut table, "fire")], [10, 5]);
    table.call(
        "force_save",
        json!({"targets": ["Ada"], "ability": "strength", "dc": 10, "rolls": rolls(&[("Ada", 9)])}),
    );
    take(&mut table, "Dark One's Own Luck");
    assert_eq!(uses_left(&mut table, "Dark One's Own Luck"), 0);
    table.fight(&["Ada", "Rat", "Post"]);
    table.call("attack", json!({"attacker": "Ada", "target": "Rat", "roll": 15}));
    assert_eq!(sheet(&mut table, "Ada", "temp"), 13);
}

#[test]
fn one_hurled_through_hell_comes_back_hurt() {
    let mut table = with("Fiend Warlock", 14, &[], &[]);
    table.fight(&["Ada", "Bea", "Post"]);
    table.call("attack", json!({"attacker": "Ada", "target": "Post", "roll": 15, "damage_rolls": [1]}));
    take(&mut table, "Hurl Through Hell");
    pass_turns(&mut table, 3);
    table.refuses("attack", json!({"attacker": "Bea", "target": "Post"}), &["Post"]);
    assert_eq!(post_lost(&mut table), 1);
    table.says("next_turn", json!({}), &["psychic"]);
    assert!(post_lost(&mut table) > 10);
}

#[test]
fn an_evoker_spares_friends_and_hits_foes_harder() {
    let mut table = with("Evocation Wizard", 10, &[], &["Fireball", "Acid Splash", "Magic Missile"]);
    table.fight(&["Ada", "Bea", "Post"]);
    let blast = json!({"targets": ["Bea", "Post"], "damage_rolls": [28], "rolls": rolls(&[("Bea", 1), ("Post", 1)])});
    cast(&mut table, "Fireball", blast);
    assert_eq!((sheet(&mut table, "Bea", "hp"), post_lost(&mut table)), (json!(100), 31));
    cast(&mut table, "Acid Splash", json!({"targets": ["Post"], "damage_rolls": [8], "rolls": rolls(&[("Post", 20)])}));
    assert_eq!(post_lost(&mut table), 31 + 4);
    cast(&mut table, "Magic Missile", json!({"targets": ["Post"], "damage_rolls": [1, 1, 1]}));
    assert_eq!(post_lost(&mut table), 35 + 6 + 3);
}

#[test]
fn overchannel_burns_from_its_second_use() {
    let mut table = with("Evocation Wizard", 14, &[], &["Fireball"]);
    table.fight(&["Ada", "Post"]);
    let blast = json!({"targets": ["Post"], "rolls": rolls(&[("Post", 1)]), "features": ["Overchannel"]});
    cast(&mut table, "Fireball", blast.clone());
    assert_eq!((post_lost(&mut table), sheet(&mut table, "Ada", "hp")), (48 + 3, json!(100)));
    table.says("cast_spell", spell("Fireball", blast.clone()), &["6d12"]);
    table.hit("Ada", 100);
    table.says("cast_spell", spell("Fireball", blast), &["9d12"]);
}

#[test]
fn only_mastered_and_signature_spells_are_free() {
    let chosen = ["Spell Mastery (Magic Missile)", "Signature Spell (Fireball)"];
    let mut table = with("Wizard", 20, &chosen, &["Magic Missile", "Burning Hands", "Fireball"]);
    for (name, left) in [("Magic Missile", [4, 3, 3]), ("Burning Hands", [3, 3, 3])] {
        cast(&mut table, name, json!({"targets": ["Bea"]}));
        assert_eq!(slots_left(&mut table)[..3], left, "{name}");
    }
    let signature = spell("Fireball", json!({"targets": ["Bea"], "damage_rolls": [8], "features": [chosen[1]]}));
    table.call("cast_spell", signature.clone());
    table.refuses("cast_spell", signature.clone(), &[chosen[1]]);
    rest(&mut table, "short");
    table.call("cast_spell", signature);
    assert_eq!(slots_left(&mut table)[..3], [3, 3, 3]);
}

#[test]
fn arcane_recovery_can_be_spent_by_name_with_every_slot_left() {
    let mut table = with("Wizard", 3, &[], &[]);
    table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "Arcane Recovery"}));
    assert_eq!((slots_left(&mut table), uses_left(&mut table, "Arcane Recovery")), (vec![4, 2], json!(0)));
}

#[test]
fn borrowed_senses_leave_the_warlock_blind() {
    let mut table = with("Warlock", 2, &["Gaze of Two Minds"], &[]);
    table.fight(&["Ada", "Bea"]);
    act(&mut table, "Gaze of Two Minds", json!({"targets": ["Bea"]}));
    assert_eq!(token(&mut table, "Bea")["conditions"], json!([]));
    for (turns, conditions) in [(2, json!(["blinded", "deafened"])), (1, json!([]))] {
        pass_turns(&mut table, turns);
        assert_eq!(token(&mut table, "Ada")["conditions"], conditions);
    }
}
