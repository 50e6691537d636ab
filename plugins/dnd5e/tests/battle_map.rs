//! Moves, areas and cover, as the tools give them. The geometry's own properties are tested beside its code.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, gives, holds, mentions, rolls};

fn area(table: &mut Table, arguments: Value) -> Vec<String> {
    serde_json::from_value(table.call("area_of_effect", arguments).field("squares").clone()).unwrap()
}

#[test]
fn a_diagonal_step_does_not_cut_the_corner_of_a_wall() {
    for (walls, feet) in [(&[][..], 5), (&["C2"], 10), (&["B3"], 10)] {
        let mut table = Table::on_map(walls, &[("Mira", "B2")]);
        assert_eq!(table.call("move_token", json!({"who": "Mira", "to": "C3"})).field("feet"), feet, "{walls:?}");
    }
}

#[test]
fn standing_up_and_dashing_come_out_of_one_budget() {
    let mut table = Table::on_map(&[], &[("Mira", "A1")]);
    table.afflict("Mira", "prone");
    table.refuses("move_token", json!({"who": "Mira", "to": "E1"}), &["20 ft", "15 ft", "dash"]);
    table.says(
        "move_token",
        json!({"who": "Mira", "to": "E1", "dash": true}),
        &["stands up", "25 ft of movement left"],
    );
    holds(&table.fighter("Mira"), json!({"position": "E1", "movement_used": 35}));
}

#[test]
fn a_creature_at_zero_hit_points_is_dragged_and_does_not_walk() {
    let mut table = Table::on_map(&[], &[("Mira", "B2")]);
    // Killed outright, so that no condition holds her.
    table.hit("Mira", -40);
    table.refuses("move_token", json!({"who": "Mira", "to": "C2"}), &["0 HP"]);
    assert_eq!(table.call("move_token", json!({"who": "Mira", "to": "C2", "forced": true})).field("to"), "C2");
}

#[test]
fn a_push_stops_before_what_is_in_the_way() {
    let mut table = Table::on_map(&["F2"], &[("Mira", "B2"), ("Goblin", "C2")]);
    let pushed = table.call("move_token", json!({"who": "Goblin", "away_from": "Mira", "feet": 30, "forced": true}));
    assert_eq!([pushed.field("to"), pushed.field("opportunity_attacks")], [&json!("E2"), &json!([])]);
}

#[test]
fn only_a_foe_that_is_up_and_can_see_you_strikes_as_you_leave_or_spoils_your_aim() {
    for (who, condition, threats) in [
        ("Goblin", "poisoned", json!(["Goblin"])),
        ("Goblin", "invisible", json!(["Goblin"])),
        ("Goblin", "stunned", json!([])),
        ("Goblin", "blinded", json!([])),
        ("Mira", "invisible", json!([])),
    ] {
        let mut table = Table::on_map(&[], &[("Mira", "D2"), ("Goblin", "E2"), ("Ogre", "H8")]);
        table.afflict(who, condition);
        let aim = table.call("check_target", json!({"attacker": "Mira", "target": "Ogre"}));
        assert_eq!(aim.field("adjacent_foes"), &threats, "{who} {condition}");
        let moved = table.call("move_token", json!({"who": "Mira", "to": "B2"}));
        assert_eq!(moved.field("opportunity_attacks"), &threats, "{who} {condition}");
    }
}

#[test]
fn walls_and_creatures_give_cover() {
    // walls, the attacker's square, the target's, a bystander's, the cover
    for (walls, from, to, bystander, cover) in [
        (&[][..], "B4", "F4", "K9", "none"),
        (&[], "B4", "F4", "D4", "half"),
        (&["D4"], "B4", "F4", "K9", "half"),
        (&["D1:D8"], "B4", "F4", "K9", "total"),
        // No line runs between a wall and the border, nor between two walls that touch at a corner.
        (&["D1:D8"], "B1", "F1", "K9", "total"),
        (&["C2", "B3", "D1", "A4"], "B2", "C3", "K9", "total"),
        // The corner of a room is behind its occupant.
        (&["G3:G5", "E3:F3"], "C6", "F4", "K9", "none"),
    ] {
        let mut table = Table::on_map(walls, &[("Mira", from), ("Goblin", to), ("Tor", bystander)]);
        let aim = table.call("check_target", json!({"attacker": "Mira", "target": "Goblin"}));
        assert_eq!(aim.field("cover"), cover, "{from} to {to} past {walls:?}");
    }
}

#[test]
fn a_point_on_the_edge_of_a_cone_is_inside_it() {
    let cone = json!({"shape": "cone", "feet": 15, "source": "B2", "toward": "C3"});
    assert_eq!(area(&mut Table::on_map(&[], &[("Mira", "B2")]), cone), ["C3", "D3", "C4", "D4", "E4", "D5"]);
}

#[test]
fn a_cube_aimed_off_the_axis_covers_the_square_ahead() {
    let mut table = Table::on_map(&[], &[("Mira", "C5"), ("Ogre", "H8")]);
    for (source, toward, wanted) in [
        ("Mira", "G6", ["D5", "E5", "D6", "E6"]),
        ("Mira", "D6", ["D6", "E6", "D7", "E7"]),
        ("Ogre", "G8", ["F8", "G8", "F9", "G9"]),
    ] {
        let cube = json!({"shape": "cube", "feet": 10, "source": source, "toward": toward});
        assert_eq!(area(&mut table, cube), wanted, "{source} toward {toward}");
    }
}

#[test]
fn a_sphere_is_a_block_unless_it_is_asked_to_be_round() {
    let sphere = |at: &str, round: bool| json!({"shape": "sphere", "feet": 20, "at": at, "round": round});
    let mut open = Table::on_map(&[], &[("Ogre", "F6")]);
    for (at, round, count) in [("F6", false, 81), ("F6", true, 49), ("Ogre", false, 100), ("Ogre", true, 52)] {
        assert_eq!(area(&mut open, sphere(at, round)).len(), count, "at {at}, round {round}");
    }
    let mut pillar = Table::on_map(&["G6"], &[("Goblin", "H6")]);
    for (round, caught) in [(false, json!([])), (true, json!(["Goblin"]))] {
        assert_eq!(pillar.call("area_of_effect", sphere("F6", round)).field("caught"), &caught);
    }
}

#[test]
fn an_area_does_not_leak_between_walls_that_touch_at_a_corner() {
    let mut table = Table::on_map(&["B1", "A2"], &[("Mira", "A1")]);
    for round in [false, true] {
        assert_eq!(area(&mut table, json!({"shape": "sphere", "feet": 20, "at": "Mira", "round": round})), ["A1"]);
    }
}

#[test]
fn the_largest_sizes_that_a_call_may_give_stay_on_the_map() {
    let (mut table, huge) = (Table::on_map(&[], &[("Mira", "A1"), ("Goblin", "B2")]), 1_000_000_000);
    for shape in ["sphere", "cube", "cone", "line"] {
        let arguments =
            json!({"shape": shape, "feet": huge, "width": huge, "at": "B2", "source": "Mira", "toward": "B2"});
        assert!(area(&mut table, arguments).contains(&"L12".to_owned()), "{shape}");
    }
    let pushed = table.call("move_token", json!({"who": "Goblin", "away_from": "Mira", "feet": huge, "forced": true}));
    assert_eq!(pushed.field("to"), "L12");
}

/// The heroes and others in a fight, on a map of 20 by 12 unless `map` says otherwise.
fn fight_on(mut map: Value, tokens: &[(&str, &str)]) -> Table {
    let mut table = Table::heroes_fighting(&tokens.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    if map["width"].is_null() {
        (map["width"], map["height"]) = (20.into(), 12.into());
    }
    table.call("set_battlefield", map);
    table.call(
        "place_tokens",
        json!({"tokens": tokens.iter().map(|(who, at)| json!({"who": who, "at": at})).collect::<Value>()}),
    );
    table
}

fn token(table: &mut Table, name: &str) -> Value {
    let view = table.host.view("combat", &Audience::GameMaster).unwrap();
    view["order"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap().clone()
}

fn walk(table: &mut Table, who: &str, to: &str) -> Value {
    table.call("move_token", json!({"who": who, "to": to})).field("feet").clone()
}

#[test]
fn a_large_map_is_told_briefly_and_a_move_does_not_rewrite_it() {
    let walls: Vec<String> = (1..=199).step_by(2).map(|row| format!("CA{row}:GR{row}")).collect();
    let mut table =
        fight_on(json!({"width": 200, "height": 200, "walls": walls}), &[("Brenna", "Y130"), ("Orc", "GR200")]);
    assert!(table.call("get_game_state", json!({})).text().len() < 1_500);
    let maps = |table: &Table| {
        table.host.store().iter().filter(|(key, _)| key.contains("/maps/")).map(|(_, json)| json.len()).sum::<usize>()
    };
    assert!((1_000..2_000).contains(&maps(&table)), "{} bytes", maps(&table));
    assert_eq!(walk(&mut table, "Brenna", "AB130"), 15);
    let prefix = table.host.store().keys().find_map(|key| key.strip_suffix("maps/0")).unwrap().to_owned();
    let written = table.host.within(|| tablehost_sdk::store::last_step(&prefix)).unwrap();
    assert!(
        written.iter().any(|key| key.ends_with("/fight")) && written.iter().all(|key| !key.contains("/map")),
        "{written:?}"
    );
    table.refuses("move_token", json!({"who": "Brenna", "to": "GS1"}), &["A1 to GR200"]);
    table.refuses("set_battlefield", json!({"width": 201, "height": 5}), &["200"]);
}

#[test]
fn toward_takes_the_direct_way() {
    for (target, end) in [("T6", "H6"), ("T12", "H8"), ("B12", "B11")] {
        let mut table = fight_on(json!({}), &[("Brenna", "B6"), ("Orc", target)]);
        gives(&table.call("move_token", json!({"who": "Brenna", "toward": "Orc"})), json!({"to": end}));
    }
}

#[test]
fn a_thin_wall_parts_neighbours() {
    let mut table = fight_on(json!({"walls": ["D1:D4 east"]}), &[("Brenna", "D3"), ("Orc", "E3"), ("Ogre", "A10")]);
    let aim = table.call("check_target", json!({"attacker": "Brenna", "target": "Orc"}));
    gives(&aim, json!({"cover": "total", "adjacent_foes": []}));
    gives(&table.call("move_token", json!({"who": "Brenna", "to": "B3"})), json!({"opportunity_attacks": []}));
    assert_eq!(
        area(&mut table, json!({"shape": "sphere", "feet": 5, "at": "D2"})),
        ["C1", "D1", "C2", "D2", "C3", "D3"]
    );
    gives(&table.call("move_token", json!({"who": "Orc", "away_from": "Ogre", "forced": true})), json!({"to": "F2"}));
    table.refuses("place_tokens", json!({"tokens": [{"who": "Ogre", "at": "D1"}]}), &["a wall is in the way"]);
}

#[test]
fn an_approach_ends_with_a_clear_line() {
    let mut table = fight_on(json!({"walls": ["D1:D4 east"]}), &[("Brenna", "D3"), ("Orc", "E3"), ("Pip", "B1")]);
    table.call(
        "attack",
        json!({"attacker": "Brenna", "target": "Orc", "weapon": "Longsword", "approach": true, "roll": 1}),
    );
    assert_eq!(token(&mut table, "Brenna")["position"].as_str().unwrap().chars().last(), Some('4'));
    table
        .call("attack", json!({"attacker": "Pip", "target": "Orc", "weapon": "Shortbow", "approach": true, "roll": 1}));
    assert_ne!(table.call("check_target", json!({"attacker": "Pip", "target": "Orc"})).field("cover"), "total");

    let mut shut = fight_on(json!({"walls": ["D1:D12 east"]}), &[("Brenna", "B3"), ("Orc", "E3")]);
    assert!(shut.host.call("attack", json!({"attacker": "Brenna", "target": "Orc", "approach": true})).is_err());
    shut.says("move_token", json!({"who": "Brenna", "toward": "Orc"}), &["A wall or a door is still between"]);
}

#[test]
fn a_window_lets_a_shot_through_and_no_walker() {
    let mut table =
        fight_on(json!({"walls": ["D1:D12 east"], "windows": ["D3 east"]}), &[("Pip", "D3"), ("Orc", "H3")]);
    gives(&table.call("check_target", json!({"attacker": "Pip", "target": "Orc"})), json!({"cover": "half"}));
    table.refuses("move_token", json!({"who": "Pip", "to": "E3"}), &["no way"]);
}

#[test]
fn one_door_a_turn_is_free_and_a_beast_opens_none() {
    let map = json!({"walls": ["C1:C12 east", "E1:E12 east"], "doors": [{"at": "C3 east"}, {"at": "E3 east"}]});
    let mut table = fight_on(map, &[("Brenna", "B3"), ("Wolf", "H3")]);
    table.refuses("move_token", json!({"who": "Brenna", "to": "F3"}), &["E3 east", "one a turn"]);
    table.refuses("move_token", json!({"who": "Wolf", "to": "E3"}), &["E3 east", "beast"]);
    let moved = table.says("move_token", json!({"who": "Brenna", "toward": "Wolf"}), &["opens the door at C3 east"]);
    gives(&moved, json!({"to": "E3"}));
    table.refuses("move_token", json!({"who": "Brenna", "to": "F3"}), &["one a turn"]);
    table.next_turn();
    table.next_turn();
    assert_eq!(walk(&mut table, "Brenna", "F3"), 5);
}

#[test]
fn a_large_creature_ends_where_it_is_sent_and_squeezes_through_a_door() {
    let map = json!({"walls": ["F1:F12 east"], "doors": [{"at": "F3 east", "state": "open"}]});
    let mut table = fight_on(map, &[("Ogre", "B3"), ("Brenna", "A12")]);
    gives(&table.call("move_token", json!({"who": "Ogre", "to": "E3"})), json!({"to": "E3", "feet": 15}));
    gives(&table.call("move_token", json!({"who": "Ogre", "to": "G3"})), json!({"to": "G3", "feet": 15}));
}

#[test]
fn the_frightened_come_no_nearer_on_the_way() {
    let mut table = fight_on(json!({"walls": ["A6:H6"]}), &[("Adult Red Dragon", "P4"), ("Brenna", "F5")]);
    let fright = json!({"source": "Adult Red Dragon", "action": "Frightful Presence", "targets": ["Brenna"], "rolls": rolls(&[("Brenna", 1)])});
    table.call("force_save", fright);
    // F7 is no nearer, but the way round the wall is.
    for order in [json!({"who": "Brenna", "to": "F7", "dash": true}), json!({"who": "Brenna", "toward": "Dragon"})] {
        table.refuses("move_token", order, &["nearer to what it fears"]);
    }
    assert_eq!(walk(&mut table, "Brenna", "F2"), 15);
}

#[test]
fn one_felled_in_passing_lies_where_it_happened() {
    let mut table =
        fight_on(json!({"walls": ["A2:C2", "E2:T2", "A4:T4"]}), &[("Issa", "B3"), ("Orc", "D2"), ("Odo", "E3")]);
    table.hit("Issa", -39);
    gives(&table.call("move_token", json!({"who": "Issa", "to": "G3"})), json!({"opportunity_attacks": ["Orc"]}));
    table.call("attack", json!({"attacker": "Orc", "target": "Issa", "reaction": true, "roll": 19}));
    holds(&token(&mut table, "Issa"), json!({"position": "E3", "hp": 0}));
    table.call("add_combatant", json!({"participant": {"name": "Wolf"}}));
    assert_eq!(
        [token(&mut table, "Issa")["position"].take(), token(&mut table, "Odo")["position"].take()],
        ["E3", "E3"]
    );
}

#[test]
fn a_grappler_drags_its_catch_at_half_speed() {
    let mut table = fight_on(json!({}), &[("Brenna", "H3"), ("Orc", "I3")]);
    let grapple = json!({"who": "Brenna", "action": "Grapple", "targets": ["Orc"], "rolls": rolls(&[("Brenna", 20), ("Orc", 1)])});
    table.call("take_action", grapple);
    table.refuses("move_token", json!({"who": "Brenna", "to": "D3"}), &["40 ft"]);
    let moved = table.says("move_token", json!({"who": "Brenna", "to": "E3"}), &["Orc is dragged"]);
    gives(&moved, json!({"feet": 30, "opportunity_attacks": []}));
    holds(&token(&mut table, "Orc"), json!({"position": "F3", "conditions": ["grappled"]}));
}

#[test]
fn each_way_of_moving_has_its_own_cost() {
    let ground = json!({"water": ["C1:D12"], "difficult": ["G1:H12"], "heights": [{"at": "L1:T12", "feet": 10}]});
    // who, from, to, feet
    for (who, from, to, feet) in [
        ("Brenna", "B3", "E3", 25),
        ("Lizardfolk", "B3", "E3", 15),
        ("Brenna", "F3", "I3", 25),
        ("Hawk", "B3", "I3", 35),
        ("Brenna", "K3", "L3", 20),
        ("Ape", "K3", "L3", 10),
    ] {
        assert_eq!(walk(&mut fight_on(ground.clone(), &[(who, from), ("Pip", "T12")]), who, to), feet, "{who} to {to}");
    }
    // A merfolk walks 10 ft and swims 40.
    let mut table = fight_on(ground.clone(), &[("Merfolk", "C1"), ("Reef Shark", "D12"), ("Pip", "T12")]);
    assert_eq!(walk(&mut table, "Merfolk", "C7"), 30);
    table.refuses("move_token", json!({"who": "Merfolk", "to": "B7"}), &["has 0 ft"]);
    table.refuses("move_token", json!({"who": "Reef Shark", "to": "E12"}), &["no way"]);
}

#[test]
fn height_counts_for_reach_and_areas_and_a_flyer_can_fall() {
    let mut table = fight_on(json!({}), &[("Giant Eagle", "H3"), ("Brenna", "G3"), ("Issa", "A12")]);
    table.refuses("move_token", json!({"who": "Brenna", "height": 10}), &["no fly or climb speed"]);
    let rose = table.says("move_token", json!({"who": "Eagle", "height": 40}), &["40 ft up"]);
    gives(&rose, json!({"feet": 40, "opportunity_attacks": ["Brenna"]}));
    table.refuses("attack", json!({"attacker": "Brenna", "target": "Eagle", "weapon": "Longsword"}), &["40 ft"]);
    gives(
        &table.call("area_of_effect", json!({"shape": "sphere", "feet": 20, "at": "G3"})),
        json!({"caught": ["Brenna"]}),
    );
    table.says(
        "attack",
        json!({"attacker": "Eagle", "target": "Brenna", "approach": true, "roll": 1}),
        &["moves 35 ft", "5 ft up"],
    );

    table.call("place_tokens", json!({"tokens": [{"who": "Eagle", "height": 30}]}));
    table.host.next_faces([1, 2, 3]);
    mentions(table.afflict("Eagle", "restrained").text(), &["falls 30 ft"]);
    holds(&token(&mut table, "Giant Eagle"), json!({"hp": 20, "conditions": ["restrained", "prone"]}));
}

#[test]
fn a_push_off_a_ledge_is_a_fall() {
    let mut table = fight_on(json!({"heights": [{"at": "A1:D12", "feet": 20}]}), &[("Brenna", "C3"), ("Orc", "D3")]);
    table.says("move_token", json!({"who": "Orc", "away_from": "Brenna", "forced": true}), &["falls 20 ft", "prone"]);
    gives(&table.call("check_target", json!({"attacker": "Brenna", "target": "Orc"})), json!({"feet": 20}));
}

#[test]
fn the_dark_blinds_those_without_darkvision_until_there_is_light() {
    let mut table = fight_on(json!({"light": "dark"}), &[("Brenna", "C3"), ("Orc", "D3"), ("Odo", "L3")]);
    let modes = |table: &mut Table| {
        [("Brenna", "Orc"), ("Orc", "Brenna")].map(|(attacker, target)| {
            table.call("attack", json!({"attacker": attacker, "target": target, "roll": 1})).field("mode").clone()
        })
    };
    assert_eq!(modes(&mut table), ["disadvantage", "advantage"]);
    // Its dim light reaches 40 ft, which is the orc's square.
    table.call("place_tokens", json!({"tokens": [{"who": "Odo", "light": 20}, {"who": "Brenna", "at": "E3"}]}));
    assert_eq!(modes(&mut table), ["normal", "normal"]);
}

#[test]
fn five_hundred_are_numbered_and_placed_apart() {
    let mut table = Table::heroes();
    table.call("set_battlefield", json!({"width": 60, "height": 40}));
    let mut participants = vec![json!({"name": "Goblin", "count": 50}); 9];
    participants.extend([json!({"name": "Ogre", "count": 49}), json!({"name": "Brenna"})]);
    let started = table.call("start_combat", json!({"participants": participants}));
    for key in ["name", "position"] {
        let all: BTreeSet<String> = serde_json::from_value(column(started.field("order"), key)).unwrap();
        assert_eq!(all.len(), 500, "{key}");
    }
    table.refuses(
        "place_tokens",
        json!({"tokens": [{"who": "Goblin 450", "at": "C1"}, {"who": "Ogre 49", "at": "B1"}]}),
        &["Goblin 450 is in the way"],
    );
}
