//! The list of tools: that it is the published one, and that each tool answers.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, mentions};

#[test]
fn the_published_manifest_is_the_toolsets() {
    let published: Value = serde_json::from_str(include_str!("../manifest.json")).unwrap();
    assert!(published == dnd5e::TOOLSET.manifest(), "manifest.json is stale: run `make manifests`");
}

/// Tool, arguments, and something that its answer or refusal says.
fn an_evening() -> Value {
    json!([
        ["create_campaign", {"name": "Ice Road", "description": "Cold."}, "Ice Road is created"],
        ["delete_campaign", {"name": "Ice Road"}, "Confirmation code"],
        ["restore_campaign", {}, "No deleted campaigns"],
        ["load_campaign", {"name": "Salt Marsh"}, "Salt Marsh is the active"],
        ["list_campaigns", {}, "Salt Marsh (active): 2 characters"],
        ["update_campaign", {"dm_name": "Odile"}, "updated dm_name"],
        ["get_campaign_info", {}, "Game master: Odile"],
        ["check_campaign", {}, "create_location, then update_game_state"],
        ["create_character", {"name": "Pip", "character_class": "Bard", "race": "Gnome", "charisma": 16}, "+5, save DC 13"],
        ["update_character", {"name_or_id": "Pip", "skills": ["Persuasion"], "expertise": ["Persuasion"]}, "Persuasion"],
        ["get_character", {"name_or_id": "Pip"}, "Persuasion +7"],
        ["list_characters", {}, "Pip, level 1 Gnome Bard: 8/8 HP"],
        ["add_item_to_character", {"character_name_or_id": "Pip", "item_name": "Dart", "quantity": 4}, "4 Dart"],
        ["remove_item_from_character", {"character_name_or_id": "Pip", "item_name": "Dart"}, "3 Dart"],
        ["update_item", {"character_name_or_id": "Pip", "item_name": "Dart", "worn": true}, "held"],
        ["save_homebrew", {"kind": "feat", "name": "Hardy", "tree": {"uses": 1}}, "Saved the feat"],
        ["set_known_spell", {"character_name_or_id": "Pip", "spell": "Sleep", "level": 1}, "Sleep: level 1, not prepared"],
        ["set_spell_slots", {"character_name_or_id": "Pip", "level": 2, "max_slots": 1}, "level 2: 1/1"],
        ["use_spell_slot", {"character_name_or_id": "Pip", "level": 1}, "1 of 2 left"],
        ["seat_players", {"players": [{"player": "Zoé", "character": "Pip"}]}, "Zoé plays Pip"],
        ["show_join_codes", {}, "web pages are off"],
        ["create_npc", {"name": "Ilse", "bio": "A spy."}, "NPC Ilse"],
        ["update_npc", {"name_or_id": "Ilse", "location": "Weir"}, "Weir"],
        ["get_npc", {"name_or_id": "Ilse"}, "A spy."],
        ["list_npcs", {}, "Ilse (Weir)"],
        ["create_location", {"name": "Weir", "location_type": "mill", "description": "Wet."}, "location Weir"],
        ["update_location", {"name_or_id": "Weir", "population": 12}, "population 12"],
        ["get_location", {"name_or_id": "Weir"}, "Population: 12"],
        ["list_locations", {}, "Weir (mill)"],
        ["create_quest", {"title": "Eels", "description": "", "objectives": ["Catch one"]}, "1 objective"],
        ["update_quest", {"title_or_id": "Eels", "complete_objective": "1"}, "Done: Catch one"],
        ["get_quest", {"title_or_id": "Eels"}, "1. Catch one (done)"],
        ["list_quests", {"status": "active"}, "Eels: active, 1/1"],
        ["remove_from_campaign", {"kind": "quest", "name_or_id": "Eels"}, "would remove the quest Eels"],
        ["update_game_state", {"current_location": "Weir"}, "location: Weir"],
        ["save_monster", {"name": "Eel", "challenge_rating": "0,5", "speed": "20 ft."}, "AC 13, 60 HP"],
        ["get_monsters", {}, "100 XP, initiative +0, speed 20 ft."],
        ["plan_encounter", {"name": "Pool", "monsters": [{"monster": "Eel"}]}, "Rated deadly"],
        ["list_encounters", {}, "1 Eel"],
        ["start_combat", {"participants": [{"name": "Pip", "initiative": 30}], "encounter": "Pool"}, "Pip is first"],
        ["add_combatant", {"participant": {"name": "Lich", "initiative": 0}}, "Lich joins"],
        ["set_battlefield", {"width": 8, "height": 3}, "Pip (party, small) at A2"],
        ["place_tokens", {"tokens": [{"who": "Eel", "at": "E2"}]}, "Eel (foe, medium) at E2"],
        ["move_token", {"who": "Pip", "toward": "Eel"}, "15 ft, from A2 to D2"],
        ["check_target", {"attacker": "Pip", "target": "Eel"}, "5 ft from Pip, in reach"],
        ["area_of_effect", {"shape": "cube", "feet": 5, "at": "Eel"}, "covers 1 square.\nFoes caught: Eel"],
        ["roll_dice", {"notation": "3d1+4"}, "7"],
        ["lookup_rule", {"topic": "à terre"}, "prone:"],
        ["attack", {"attacker": "Pip", "target": "Eel", "weapon": "unarmed", "roll": 2}, "a miss"],
        ["cast_spell", {"caster": "Pip", "spell": "Sleep", "targets": ["Eel"], "damage_rolls": [5]}, "Eel is unaffected"],
        ["undo", {}, "Pip casts Sleep"],
        ["redo", {}, "Pip casts Sleep"],
        ["undo", {}, "Pip casts Sleep"],
        ["decide", {"take": "Opportunity Attack", "who": "Eel", "policy": "never"}, "Eel's Opportunity Attack: never"],
        ["force_save", {"targets": ["Eel"], "ability": "wis", "dc": 30}, "a failure"],
        ["roll_check", {"check": "Persuasion", "rolls": [{"who": "Pip", "roll": 3}]}, "= 10"],
        ["use_resource", {"character_name_or_id": "Pip", "resource": "bardic"}, "2 of 3"],
        ["change_coins", {"amount": "3 gp"}, "The party has 3 gp"],
        ["lookup", {"name": "dart"}, "1d4 piercing"],
        ["set_concentration", {"name": "Pip", "spell": "Bane"}, "concentrates on Bane"],
        ["set_condition", {"names": ["Eel"], "condition": "charmed", "rounds": 2}, "charmed (2 turns left)"],
        ["use_legendary", {"name": "Lich"}, "2 legendary actions"],
        ["take_reaction", {"name": "Eel", "reaction": "Bite"}, "on Bite"],
        ["change_hit_points", {"names": ["Pip"], "amount": -8}, "Bane ends"],
        ["next_turn", {}, "Eel's turn"],
        ["get_game_state", {}, "From Eel: Pip 5 ft"],
        ["get_screen_data", {"view": "combat"}, "\"area\":[]"],
        ["record_death_save", {"character_name_or_id": "Pip", "outcome": "nat20"}, "Pip: 1/8 HP"],
        ["remove_combatant", {"name": "Eel", "reason": "fled"}, "It is Lich's turn"],
        ["end_combat", {}, "100 XP"],
        ["set_battlefield", {"map": "Mill", "rooms": [{"name": "Loft", "at": "A1:C3"}]}, "Mill is saved"],
        ["get_map", {}, "Loft (seen)"],
        ["update_map", {"put_away": true}, "put away"],
        ["remove_from_campaign", {"kind": "map", "name_or_id": "Mill"}, "would remove the map Mill"],
        ["award_experience", {"total_xp": 300}, "enough for level 2"],
        ["level_up", {"name_or_id": "Pip", "hit_die_roll": 8}, "gains 8 HP"],
        ["rest", {}, "Pip: 16/16 HP"],
        ["pass_time", {"hours": 2}, "2 hours"],
        ["take_action", {"who": "Tor", "action": "Second Wind"}, "Second Wind"],
        ["add_event", {"event_type": "combat", "title": "Bitten", "description": "Twice."}, "session 1"],
        ["get_events", {}, "Twice."],
        ["add_session_note", {"session_number": 1, "summary": "An eel."}, "session 1"],
        ["get_sessions", {}, "An eel."],
        ["update_event", {"title_or_id": "Bitten", "importance": 5}, "updated importance"],
        ["update_session_note", {"note": "1", "summary": "Two eels."}, "updated summary"],
        ["show", {"text": "Beware of eels."}, "on every phone"],
        ["wait_for_players", {"seconds": 0}, "Nothing new"],
        ["recap", {}, "Two eels."],
        ["search", {"text": "who was bitten"}, "Bitten (event"],
        ["import_content", {"file": "starter"}, "9 scenes"],
        ["get_scene", {"name": "Causeway"}, "Giant Crab"],
        ["manage_packs", {}, "1 monster"],
    ])
}

#[test]
fn every_tool_answers_in_one_evening() {
    let (mut table, evening, manifest) = (Table::new(), an_evening(), dnd5e::TOOLSET.manifest());
    let mut uncalled: BTreeSet<&str> =
        manifest["tools"].as_array().unwrap().iter().map(|tool| tool["name"].as_str().unwrap()).collect();
    for step in evening.as_array().unwrap() {
        let (tool, fact) = (step[0].as_str().unwrap(), step[2].as_str().unwrap());
        match table.host.call(tool, step[1].clone()) {
            Ok(answer) => mentions(answer.text(), &[fact]),
            Err(refusal) => assert!(tool == "show_join_codes" && refusal.message().contains(fact), "{tool}: {refusal}"),
        }
        uncalled.remove(tool);
    }
    assert_eq!(uncalled, BTreeSet::new());
}

#[test]
fn every_answer_that_the_model_reads_starts_with_what_a_player_said() {
    let (mut table, mut without_news) = (Table::new(), BTreeSet::new());
    for (number, step) in an_evening().as_array().unwrap().iter().enumerate() {
        let (tool, words) = (step[0].as_str().unwrap(), format!("Line {number}."));
        let Some(seat) = table.host.seats().unwrap().pop().filter(|_| tool != "show_join_codes") else {
            table.host.call(tool, step[1].clone()).ok();
            continue;
        };
        table.host.act("say", &Audience::Player(seat), json!({"text": words})).unwrap();
        let answer = table.call(tool, step[1].clone());
        if answer.text().starts_with("From the players' phones") {
            mentions(answer.text(), &[&words]);
        } else {
            without_news.insert(tool.to_owned());
        }
    }
    // A new campaign has no news, and the line said before it is heard when the old one is loaded again.
    assert_eq!(Vec::from_iter(without_news), ["create_campaign", "get_screen_data", "list_campaigns"]);
}

#[test]
fn every_text_list_and_number_that_a_tool_takes_has_a_limit() {
    let manifest = dnd5e::TOOLSET.manifest();
    let mut checked = 0;
    for at in crate::table::pointers(&manifest) {
        let node = manifest.pointer(&at).unwrap();
        let limits: &[&str] = match node["type"].as_str() {
            Some("string") => &["maxLength", "enum"],
            Some("array") => &["maxItems"],
            Some("integer" | "number") => &["maximum"],
            _ => continue,
        };
        assert!(limits.iter().any(|limit| node.get(limit).is_some()), "{at} has no limit");
        checked += 1;
    }
    assert!(checked > 200);
}
