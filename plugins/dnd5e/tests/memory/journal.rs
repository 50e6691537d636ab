//! Fights, levels, deaths, loot and gifts enter the journal by themselves.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, mentions};

fn titles(table: &mut Table) -> Value {
    column(table.call("get_events", json!({"limit": 100})).field("events"), "title")
}

fn latest(table: &mut Table) -> String {
    table.call("get_events", json!({"limit": 1})).text().to_owned()
}

fn on_screen(table: &mut Table) -> String {
    table.host.view("journal", &Audience::Table).unwrap().to_string()
}

fn find(table: &mut Table, who: &str, item: &str, quantity: i64) {
    table.call("add_item_to_character", json!({"character_name_or_id": who, "item_name": item, "quantity": quantity}));
}

fn give(table: &mut Table, giver: &str, item: &str, receiver: &str) {
    table.call(
        "remove_item_from_character",
        json!({"character_name_or_id": giver, "item_name": item, "give_to": receiver}),
    );
}

#[test]
fn a_fight_says_who_fought_whom_where_and_how_it_ended() {
    let mut table = Table::new();
    table.call("update_game_state", json!({"current_location": "Reed Ford"}));
    table.fight(&["Mira", "Tor", "Goblin", "Goblin", "Goblin", "Ogre"]);
    table.hit("Goblin 1", -7);
    table.call("remove_combatant", json!({"name": "Goblin 2"}));
    table.call("remove_combatant", json!({"name": "Goblin 3", "reason": "fled"}));
    table.hit("Mira", -20);
    assert_eq!(titles(&mut table), json!([]));
    table.call("end_combat", json!({}));
    assert_eq!(
        latest(&mut table),
        "Fight with Ogre and Goblin x3 (combat, importance 3, session 1, at Reed Ford, with: Mira, Tor, tags: fight, \
         automatic): Mira and Tor fought Ogre and Goblin x3 at Reed Ford, for 1 round. Defeated: Goblin x2. Fled: Goblin. \
         Still standing: Ogre. Fallen: Mira. It was worth 150 XP."
    );
    table.says("recap", json!({}), &["Fight with Ogre"]);
    table.call("undo", json!({}));
    assert_eq!(titles(&mut table), json!([]));
    table.call("redo", json!({}));
    table.says("get_events", json!({"search": "reed ford", "event_type": "combat"}), &["150 XP"]);
}

#[test]
fn a_foe_that_was_never_seen_is_in_no_event_on_the_screens() {
    let mut table = Table::new();
    table.call("create_npc", json!({"name": "Vesna", "stat_block": "Ogre"}));
    let hidden = |name: &str| json!({"name": name, "hidden": true});
    table.call(
        "start_combat",
        json!({"participants": [{"name": "Goblin"}, hidden("Goblin"), hidden("Lich"), hidden("Vesna")]}),
    );
    for name in ["Goblin", "Goblin 2", "Vesna"] {
        table.hit(name, -100);
    }
    table.call("end_combat", json!({}));
    table.call("start_combat", json!({"participants": [hidden("Ogre")]}));
    table.call("end_combat", json!({}));

    assert_eq!(titles(&mut table), json!(["Fight with Ogre", "Fight with Goblin", "Vesna died"]));
    let shown = on_screen(&mut table);
    mentions(&shown, &["Defeated: Goblin. It was worth 50 XP"]);
    assert!(!["Lich", "Vesna", "Ogre", "x2", "Goblin 1"].iter().any(|secret| shown.contains(secret)), "{shown}");
}

#[test]
fn a_death_is_told_once_however_it_comes() {
    let mut table = Table::heroes();
    table.call("create_npc", json!({"name": "Ilse", "stat_block": "Guard"}));
    table.hit("Ilse", -50);
    table.hit("Pip", -80);
    table.hit("Pip", -80);
    table.call("update_character", json!({"name_or_id": "Pip", "exhaustion": 6}));
    table.call("update_character", json!({"name_or_id": "Odo", "exhaustion": 6}));
    table.hit("Issa", -40);
    for _ in 0..3 {
        table.call("roll_check", json!({"who": ["Issa"], "check": "death", "rolls": [{"who": "Issa", "roll": 5}]}));
    }
    assert_eq!(titles(&mut table), json!(["Issa died", "Odo died", "Pip died", "Ilse died"]));
    mentions(&latest(&mut table), &["importance 5"]);
}

#[test]
fn a_death_that_an_offer_takes_back_leaves_the_journal() {
    let mut table = Table::heroes_fighting(&["Ogre", "Issa"]);
    table.call("update_character", json!({"name_or_id": "Issa", "hit_points_max": 2, "hit_points_current": 2}));
    table.call("attack", json!({"attacker": "Ogre", "target": "Issa", "roll": 9}));
    assert_eq!(titles(&mut table), json!(["Issa died"]));
    table.call("decide", json!({"take": "Shield"}));
    assert_eq!(titles(&mut table), json!([]));
    assert!(!table.call("recap", json!({})).text().contains("died"));
    table.says("get_campaign_info", json!({}), &["0 events"]);
}

#[test]
fn those_who_reach_a_level_together_share_an_event() {
    let mut table = Table::new();
    table.call("level_up", json!({"name_or_id": "everyone"}));
    table.call("level_up", json!({"name_or_id": "Tor", "to_level": 4, "complete": true}));
    table.call("level_up", json!({"name_or_id": "Tor"}));
    table.call("update_character", json!({"name_or_id": "Mira", "class_level": 5}));
    table.call("update_character", json!({"name_or_id": "Mira", "class_level": 2}));
    assert_eq!(titles(&mut table), json!(["Tor and Mira reached level 5", "Mira and Tor reached level 4"]));
    table.call("undo", json!({"steps": 2}));
    mentions(&latest(&mut table), &["Tor reached level 5", "): Tor is now a level 5 Fighter (Champion)."]);
}

#[test]
fn a_hoard_is_one_event_and_a_starting_kit_is_none() {
    let mut table = Table::heroes();
    table.call("create_character", json!({"name": "Una", "character_class": "Bard", "race": "Elf", "complete": true}));
    assert_eq!(titles(&mut table), json!([]));
    find(&mut table, "party", "Ruby", 2);
    find(&mut table, "party", "Ruby", 1);
    table.call("change_coins", json!({"amount": "25 gp"}));
    table.call("change_coins", json!({"amount": "-3 gp"}));
    find(&mut table, "Pip", "Silver Key", 1);
    assert_eq!(titles(&mut table), json!(["Loot: Ruby x3, 25 gp and Silver Key"]));
    mentions(&latest(&mut table), &["The party gained Ruby x3, 25 gp. Pip gained Silver Key."]);
    table.call("undo", json!({}));
    assert_eq!(titles(&mut table), json!(["Loot: Ruby x3 and 25 gp"]));

    table.call("update_game_state", json!({"current_location": "Vault"}));
    (0..45).for_each(|number| find(&mut table, "Odo", &format!("Idol no{number}"), 1));
    assert_eq!(titles(&mut table).as_array().unwrap().len(), 3);
    table.says("get_events", json!({"search": "idol no29"}), &["at Vault"]);
}

#[test]
fn a_gift_says_who_gave_what_to_whom() {
    let mut table = Table::heroes();
    table.call("update_game_state", json!({"party_funds": "9 gp"}));
    give(&mut table, "Pip", "Rapier", "Odo");
    give(&mut table, "Brenna", "Glaive", "party");
    table.call("change_coins", json!({"amount": "4 gp", "to": "Issa"}));
    table.call("remove_item_from_character", json!({"character_name_or_id": "Pip", "item_name": "Shortbow"}));
    assert_eq!(titles(&mut table), json!(["Handed over: Rapier, Glaive and 4 gp"]));
    let told = "Pip gave Rapier to Odo. Brenna gave Glaive to the party. The party gave 4 gp to Issa.";
    mentions(&on_screen(&mut table), &[told]);
}

#[test]
fn an_item_that_is_disguised_loses_its_true_name_in_the_journal() {
    let mut table = Table::heroes();
    find(&mut table, "Pip", "Berserker Axe", 1);
    table.call("add_event", json!({"event_type": "world", "title": "Dusk", "description": ""}));
    give(&mut table, "Pip", "Berserker Axe", "Brenna");
    table.call("update_item", json!({"character_name_or_id": "Brenna", "item_name": "Berserker", "name": "Fine Axe"}));
    give(&mut table, "Brenna", "Fine Axe", "Odo");
    let shown = on_screen(&mut table);
    mentions(&shown, &["Pip gained Fine Axe", "Brenna gave Fine Axe to Odo"]);
    assert!(!shown.contains("Berserker"), "{shown}");
}

#[test]
fn an_event_that_is_edited_is_the_game_masters() {
    let mut table = Table::heroes();
    find(&mut table, "Pip", "Lantern", 1);
    table.call("update_event", json!({"title_or_id": "Loot: Lantern", "description": "Taken from the hermit."}));
    find(&mut table, "Pip", "Chalk", 1);
    assert_eq!(column(table.call("get_events", json!({})).field("events"), "automatic"), json!([true, null]));
    assert_eq!(column(&table.save()["events"], "description"), json!(["Taken from the hermit."]));
}

#[test]
fn a_dndkit_save_keeps_them_apart_and_an_import_puts_them_back_in_order() {
    let mut table = Table::new();
    for title in ["Dawn", "Noon"] {
        find(&mut table, "Tor", &format!("{title} Stone"), 1);
        table.call("add_event", json!({"event_type": "world", "title": title, "description": "\"automatic\":true"}));
    }
    table.call("level_up", json!({"name_or_id": "Mira"}));
    let save = table.save();
    assert_eq!(column(&save["events"], "title"), json!(["Dawn", "Noon"]));
    mentions(&save["not_in_dndkit"].to_string(), &["wrote by itself"]);
    let mut copy = Table::importing(&save.to_string());
    assert_eq!(titles(&mut copy), titles(&mut table));
    assert_eq!(copy.save(), save);
}
