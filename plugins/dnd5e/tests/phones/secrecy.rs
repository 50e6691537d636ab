//! No answer, preview or refusal on a phone depends on what the players may not know.

use super::*;

fn with_ambusher(square: Option<&str>) -> Table {
    let mut table = on_map(&[("Issa", "C3"), ("Ogre", "H3"), ("Brenna", "A1")]);
    if let Some(square) = square {
        let assassin = json!({"name": "Assassin", "hidden": true, "initiative": 1});
        table.call("add_combatant", json!({"participant": assassin}));
        table.call("place_tokens", json!({"tokens": [{"who": "Assassin", "at": square, "hidden": true}]}));
    }
    table
}

#[test]
fn a_hidden_foe_changes_no_menu_and_no_preview() {
    let mut alone = with_ambusher(None);
    let view = controls(&mut alone, "Issa");
    let mut plans = Vec::new();
    for square in ["D3", "E3", "F3", "I4", "Z99"] {
        plans.push(step_to(square));
        plans.extend(view["picks"].as_array().unwrap().iter().map(|pick| json!({"pick": pick["key"], "at": square})));
    }
    for target in ["Ogre", "Assassin", "Nobody"] {
        plans.extend(
            view["picks"].as_array().unwrap().iter().map(|pick| json!({"pick": pick["key"], "targets": [target]})),
        );
    }
    for square in ["D3", "F3"] {
        let mut stalked = with_ambusher(Some(square));
        assert_eq!(controls(&mut stalked, "Issa"), view);
        for plan in &plans {
            let [one, other] =
                [&mut alone, &mut stalked].map(|table| act(table, "Issa", "preview", json!({"plan": plan})));
            assert_eq!(one, other, "{plan} with a foe at {square}");
        }
    }
    assert_eq!(refused_play(&mut with_ambusher(Some("D3")), "Issa", aimed("spell/Fire Bolt", "Assassin")), "unseen");
}

#[test]
fn a_move_onto_a_hidden_foe_stops_short_of_it() {
    let mut table = with_ambusher(Some("F3"));
    assert_eq!(play(&mut table, "Issa", step_to("F3"), json!({})), "stopped");
    assert!(line(&mut table, "Issa")["position"].as_str().unwrap().starts_with('E'));
    assert_eq!(play(&mut table, "Issa", step_to("F3"), json!({})), "stopped");
    mentions(listen(&mut table).text(), &["{It set out for F3", "bars the first step"]);
}

#[test]
fn a_lock_is_found_only_at_its_door() {
    let mut table = Table::heroes_fighting(&["Pip"]);
    let rooms = json!([{"name": "Hall", "at": "B2:E2"}, {"name": "Vault", "at": "F2:H2"}]);
    let doors = json!([{"at": "Hall/Vault", "state": "locked"}]);
    table.call("set_battlefield", json!({"rooms": rooms, "doors": doors, "fog": false}));

    table.call("place_tokens", json!({"tokens": [{"who": "Pip", "at": "B2"}]}));
    assert_eq!(act(&mut table, "Pip", "preview", json!({"plan": step_to("G2")})).unwrap().field("feet"), 25);
    assert_eq!(play(&mut table, "Pip", step_to("G2"), json!({})), "stopped");
    assert_eq!(line(&mut table, "Pip")["position"], "E2");
}

#[test]
fn a_square_in_the_fog_cannot_be_aimed_at() {
    let mut table = crate::dungeons::in_the_crypt();
    table.fight(&["Issa"]);
    for square in ["J4", "C8", "A12"] {
        assert_eq!(refused_play(&mut table, "Issa", json!({"pick": "spell/Fireball", "at": square})), "unseen");
    }
}

#[test]
fn what_a_foe_is_proof_against_costs_the_slot_to_learn() {
    let mut table = Table::heroes_fighting(&["Issa", "Doppelganger", "Bandit"]);
    let previews = ["Doppelganger", "Bandit"]
        .map(|foe| act(&mut table, "Issa", "preview", json!({"plan": aimed("spell/Hold Person", foe)})).unwrap());
    assert_eq!(previews[0], previews[1]);
    assert_eq!(play(&mut table, "Issa", aimed("spell/Hold Person", "Doppelganger"), json!({})), "done");
    assert_eq!(line(&mut table, "Issa")["slots"][1], json!([2, 2, 3]));
    assert_eq!(line(&mut table, "Doppelganger")["conditions"], json!([]));
}

#[test]
fn what_only_a_secret_prevents_goes_to_the_game_master() {
    let mut table = with_ambusher(Some("F3"));
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Misty Step"}));
    assert_eq!(play(&mut table, "Issa", json!({"pick": "spell/Misty Step", "at": "F3"}), json!({})), "referred");
    assert_eq!(line(&mut table, "Issa")["slots"][1], json!([2, 3, 3]));
    mentions(listen(&mut table).text(), &["would have cast Misty Step", "Assassin"]);
}

#[test]
fn an_area_that_catches_only_the_hidden_looks_like_one_that_catches_nobody() {
    let seen = [None, Some("R10")].map(|square| {
        let mut table = with_ambusher(square);
        let wrong = playing(&mut table, "Issa", json!({"pick": "spell/Fireball", "at": "R10"}), json!({"sums": [1]}));
        assert_eq!(refusal(&mut table, "Issa", "play", wrong), "wrong_dice: 8d6");
        play(&mut table, "Issa", json!({"pick": "spell/Fireball", "at": "R10"}), json!({}));
        let rolls = table.host.view("dice", &Audience::Table).unwrap()["rolls"].as_array().unwrap().len();
        (table.host.view("story", &Audience::Table).unwrap(), rolls)
    });
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn wrong_dice_are_refused_alike_on_a_hit_and_a_miss() {
    let mut table = Table::heroes_fighting(&["Brenna", "Knight"]);
    for face in [2, 19] {
        let typo =
            playing(&mut table, "Brenna", aimed("attack/Longsword", "Knight"), json!({"d20": [face], "sums": [99]}));
        assert_eq!(refusal(&mut table, "Brenna", "play", typo), "wrong_dice: 1d8");
    }
    for face in [2, 19] {
        assert_eq!(
            play(&mut table, "Brenna", aimed("attack/Longsword", "Knight"), json!({"d20": [face], "sums": [12]})),
            "done"
        );
    }
}

#[test]
fn a_preview_does_not_tell_a_foes_rating() {
    let mut table = Table::heroes_fighting(&["Issa", "Ogre"]);
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Polymorph"}));
    table.call("set_spell_slots", json!({"character_name_or_id": "Issa", "level": 4, "max_slots": 1}));
    let plan = |form: &str| json!({"pick": "spell/Polymorph", "targets": ["Ogre"], "form": form});
    let previews = ["Frog", "Mammoth"].map(|form| act(&mut table, "Issa", "preview", json!({"plan": plan(form)})));
    assert_eq!(previews[0], previews[1]);
    table.host.next_faces([1]);
    assert_eq!(play(&mut table, "Issa", plan("Mammoth"), json!({})), "done");
    assert_eq!(line(&mut table, "Ogre")["hp"], 59);
}

#[test]
fn a_door_in_the_fog_is_opened_by_stepping_through_it() {
    let mut table = crate::dungeons::in_the_crypt();
    table.fight(&["Pip"]);
    for behind_a_wall in ["H3", "I4", "C7"] {
        assert_eq!(refused_play(&mut table, "Pip", step_to(behind_a_wall)), "no_way");
    }
    assert_eq!(play(&mut table, "Pip", step_to("H4"), json!({})), "done");
    assert_eq!(line(&mut table, "Pip")["position"], "H4");
}
