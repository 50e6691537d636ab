//! Offers, policies, asked rolls, Hit Dice and prepared spells.

use super::*;
use crate::table::holds;

/// The ogre hits Issa by 1, and Brenna is next.
fn with_shield_on_offer() -> (Table, Value) {
    let mut table = Table::heroes_fighting(&["Ogre", "Brenna", "Issa"]);
    table.call(
        "attack",
        json!({"attacker": "Ogre", "target": "Issa", "roll": 9, "damage_rolls": [6], "end_turn": true}),
    );
    let offer = controls(&mut table, "Issa")["offers"][0].take();
    (table, offer)
}

fn answering(offer: &Value, take: bool) -> Value {
    json!({"step": offer["step"], "option": offer["option"], "take": take})
}

#[test]
fn an_offer_comes_to_its_owner_alone_who_takes_it_once() {
    let (mut table, offer) = with_shield_on_offer();
    holds(&offer, json!({"option": "Shield", "other": "Ogre", "cost": ["reaction", "slot"], "levels": [1, 2, 3]}));
    assert_eq!(controls(&mut table, "Brenna")["offers"], json!([]));
    assert_eq!(refusal(&mut table, "Brenna", "decide", answering(&offer, true)), NOT_NOW);
    act(&mut table, "Issa", "decide", answering(&offer, true)).unwrap();
    assert_eq!((line(&mut table, "Issa")["hp"].take(), acting(&mut table)), (json!(40), json!("Brenna")));
    assert_eq!(refusal(&mut table, "Issa", "decide", answering(&offer, true)), NOT_NOW);
    mentions(listen(&mut table).text(), &["Issa's player replayed the last call with Shield"]);
    table.says("undo", json!({}), &["a player's action"]);
    assert_eq!(acting(&mut table), "Ogre");
}

#[test]
fn the_next_player_waits_for_an_open_offer_unless_they_insist() {
    let (mut table, offer) = with_shield_on_offer();
    assert_eq!(refusal(&mut table, "Brenna", "end_turn", json!({})), "offer_open: Issa");
    act(&mut table, "Issa", "decide", answering(&offer, false)).unwrap();
    assert_eq!(controls(&mut table, "Issa")["offers"], json!([]));
    end_turn(&mut table, "Brenna");
    mentions(listen(&mut table).text(), &["Issa's player declined Shield."]);

    let (mut table, offer) = with_shield_on_offer();
    act(&mut table, "Brenna", "end_turn", json!({"anyway": true})).unwrap();
    assert_eq!(refusal(&mut table, "Issa", "decide", answering(&offer, true)), NOT_NOW);
}

#[test]
fn a_paladin_smites_after_a_hit_from_the_phone_with_real_dice() {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Oaths", "description": ""}));
    let sheet =
        json!({"name": "Brenna", "character_class": "Paladin", "race": "Human", "class_level": 5, "items": ["Mace"]});
    table.call("create_character", sheet);
    table.fight(&["Brenna", "Ogre"]);
    play(&mut table, "Brenna", aimed("attack/Mace", "Ogre"), json!({"d20": [15], "sums": [4]}));
    let offer = controls(&mut table, "Brenna")["offers"][0].take();
    let smite =
        json!({"step": offer["step"], "option": "Divine Smite", "take": true, "level": 2, "dice": {"sums": [20]}});
    act(&mut table, "Brenna", "decide", smite).unwrap();
    assert_eq!(line(&mut table, "Ogre")["hp"], 59 - 24);
    assert_eq!(controls(&mut table, "Brenna")["budget"]["attacks"], 1);
}

#[test]
fn a_player_sets_their_own_policies() {
    let mut table = Table::heroes_fighting(&["Ogre", "Issa"]);
    assert_eq!(
        column(&controls(&mut table, "Issa")["policies"], "option"),
        json!(["Arcane Recovery", "Opportunity Attack", "Shield"])
    );
    let set = |option: &str| json!({"option": option, "policy": "always"});
    assert_eq!(code(&refusal(&mut table, "Issa", "set_policy", set("Legendary Resistance"))), "not_on_menu");
    act(&mut table, "Issa", "set_policy", set("Shield")).unwrap();
    table.says("attack", json!({"attacker": "Ogre", "target": "Issa", "roll": 9}), &["set Shield to always"]);
    assert_eq!(line(&mut table, "Issa")["hp"], 40);
}

#[test]
fn an_asked_roll_is_made_on_the_phone_against_a_dc_that_it_never_sees() {
    let mut table = Table::heroes();
    table.says("roll_check", json!({"check": "Stealth", "dc": 17, "ask": true}), &["Asked for Stealth"]);
    table.call("seat_players", json!({"phones_act": false}));
    let [pips, odos] = ["Pip", "Odo"].map(|name| controls(&mut table, name)["asked"][0].take());
    assert_eq!(pips, json!({"id": pips["id"], "test": "Stealth", "secret": false}));
    assert_eq!(refusal(&mut table, "Pip", "roll", json!({"id": odos["id"]})), NOT_NOW);
    let roll = json!({"id": pips["id"], "dice": {"d20": [13]}});
    assert_eq!(act(&mut table, "Pip", "roll", roll.clone()).unwrap(), Answer::new("Rolled."));
    assert_eq!(refusal(&mut table, "Pip", "roll", roll), NOT_NOW);
    act(&mut table, "Odo", "roll", json!({"id": odos["id"], "decline": true})).unwrap();

    let heard =
        table.says("wait_for_players", json!({}), &["Still to roll: Brenna, Issa, Odo", "declined to roll Stealth"]);
    holds(&heard.field("from_players")[0]["results"][0], json!({"total": 17, "success": true}));
    table.call("roll_check", json!({"check": "stealth", "who": ["Issa"]}));
    assert_eq!(HEROES.map(|name| controls(&mut table, name)["asked"].as_array().unwrap().len()), [1, 0, 0, 0]);
    table.refuses("roll_check", json!({"check": "Stealth", "ask": true, "passive": true}), &["leave out passive"]);
}

#[test]
fn a_secret_asked_roll_shows_on_no_page_and_takes_no_real_dice() {
    let mut table = Table::heroes();
    table.call("roll_check", json!({"check": "Insight", "who": ["Pip"], "secret": true, "ask": true}));
    let id = controls(&mut table, "Pip")["asked"][0]["id"].take();
    table.host.next_faces([3]);
    act(&mut table, "Pip", "roll", json!({"id": id, "dice": {"d20": [20]}})).unwrap();
    assert_eq!(listen(&mut table).field("from_players")[0]["results"][0]["total"], 3);
    assert_eq!(table.host.view("dice", &Audience::Table).unwrap()["rolls"], json!([]));
    assert_eq!(table.host.view("story", &Audience::Table).unwrap()["calls"], json!([]));
}

#[test]
fn hit_dice_are_spent_one_at_a_time_and_a_song_of_rest_counts_once() {
    let mut table = Table::heroes();
    let die = |face: i64| json!({"dice": {"sums": [face]}});
    assert_eq!(code(&refusal(&mut table, "Brenna", "spend_hit_die", json!({}))), "unhurt");
    table
        .call("create_character", json!({"name": "Zed", "character_class": "Bard", "race": "Human", "class_level": 2}));
    table.hit("Brenna", -35);
    table.call("rest", json!({"kind": "short"}));
    assert_eq!(refusal(&mut table, "Brenna", "spend_hit_die", die(11)), "wrong_dice: 1d10");
    table.host.next_faces([5, 5]);
    for _ in 0..5 {
        act(&mut table, "Brenna", "spend_hit_die", die(2)).unwrap();
    }
    assert_eq!(table.sheet("Brenna")["hit_points_current"], 5 + 5 * 2 + 5);
    assert_eq!(code(&refusal(&mut table, "Brenna", "spend_hit_die", json!({}))), "no_uses");
    table.hit("Pip", -5);
    table.fight(&["Pip", "Ogre"]);
    assert_eq!(code(&refusal(&mut table, "Pip", "spend_hit_die", json!({}))), "in_a_fight");
}

#[test]
fn a_cleric_prepares_from_the_whole_list_and_a_wizard_from_the_book() {
    let mut table = Table::heroes();
    let lists = |table: &mut Table, name: &str| {
        let phone = phone(table, name);
        table.host.view("preparation", &phone).unwrap()["classes"].take()
    };
    assert_eq!(lists(&mut table, "Brenna"), json!([]));
    let (cleric, wizard) = (lists(&mut table, "Odo")[0].take(), lists(&mut table, "Issa")[0].take());
    assert_eq!((&cleric["count"], wizard["spells"].as_array().unwrap().len()), (&json!(8), 9));

    let preparing = |list: &Value, spells: Value| json!({"class": list["class"], "spells": spells});
    let all = column(&cleric["spells"], "name");
    assert_eq!(code(&refusal(&mut table, "Odo", "prepare_spells", preparing(&cleric, all))), "too_many_spells");
    for spell in ["Fireball", "Flame Strike"] {
        assert_eq!(
            code(&refusal(&mut table, "Odo", "prepare_spells", preparing(&cleric, json!([spell])))),
            "not_on_menu"
        );
    }
    act(&mut table, "Odo", "prepare_spells", preparing(&cleric, json!(["Cure Wounds", "Bless"]))).unwrap();
    act(&mut table, "Issa", "prepare_spells", preparing(&wizard, json!(["Web"]))).unwrap();
    let cast = |caster: &str, spell: &str| json!({"caster": caster, "spell": spell, "targets": ["Pip"]});
    table.says("cast_spell", cast("Odo", "Cure Wounds"), &["Now prepared: Cure Wounds", "No longer: Guiding Bolt"]);
    table.refuses("cast_spell", cast("Odo", "Guiding Bolt"), &["not prepared"]);
    table.refuses("cast_spell", cast("Issa", "Fireball"), &["not prepared"]);
    assert_eq!(column(&lists(&mut table, "Odo")[0]["spells"], "name"), column(&cleric["spells"], "name"));
}
