//! Each thing that the game master knows and the players' screens must not give away.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::sheet_view::{named, on_phone};
use crate::table::{DNDKIT_SAVE, Table, column, holds, mentions};

fn shown(table: &mut Table, view: &str) -> Value {
    table.host.view(view, &Audience::Table).unwrap()
}

fn backstage(table: &mut Table, view: &str) -> Value {
    table.host.view(view, &Audience::GameMaster).unwrap()
}

fn widget(table: &mut Table, arguments: Value) -> Value {
    serde_json::from_str(table.call("get_screen_data", arguments).text()).unwrap()
}

/// The first character, in every view that gives its vitals to players. It must be first in the order too.
fn first_character_as_shown(table: &mut Table) -> Vec<Value> {
    let seat = Audience::Player(table.host.seats().unwrap().remove(0));
    let own = table.host.view("me", &seat).unwrap();
    vec![
        shown(table, "party")["characters"][0].take(),
        shown(table, "combat")["order"][0].take(),
        widget(table, json!({"view": "party"}))["characters"][0].take(),
        widget(table, json!({"view": "fight"}))["order"][0].take(),
        widget(table, json!({"view": "character", "name": own["name"]})),
        own,
    ]
}

#[track_caller]
fn nowhere_shown(table: &mut Table, secret: &str) {
    let mut views = ["party", "seating", "journal", "dice", "combat"].map(|view| shown(table, view)).to_vec();
    views.extend(["party", "seating", "dice", "fight", "story"].map(|view| widget(table, json!({"view": view}))));
    for view in views {
        assert!(!view.to_string().contains(secret), "{secret} is in {view}");
    }
}

/// A fight in this order, of the heroes of `Table::heroes`. A name that starts with `?` is hidden.
fn ambush(names: &[&str]) -> Table {
    let entry = |(name, roll): (&&str, i64)| json!({"name": name.trim_start_matches('?'), "initiative": roll, "hidden": name.starts_with('?')});
    let mut table = Table::heroes();
    table.call("start_combat", json!({"participants": names.iter().zip((0..20).rev()).map(entry).collect::<Value>()}));
    table
}

fn set_hidden(table: &mut Table, name: &str, hidden: bool) {
    table.call("place_tokens", json!({"tokens": [{"who": name, "hidden": hidden}]}));
}

fn cast_freely(table: &mut Table, caster: &str, spell: &str, targets: &[&str]) {
    table.call("cast_spell", json!({"caster": caster, "spell": spell, "targets": targets, "free": true}));
}

#[test]
fn a_source_that_fits_two_hidden_foes_is_refused_and_not_shown() {
    let mut table = ambush(&["Brenna", "?Giant Spider", "?Giant Spider"]);
    let save = json!({"source": "Giant Spider", "targets": ["Brenna"], "ability": "con", "dc": 11, "damage": "2d8"});
    table.refuses("force_save", save, &["Giant Spider 1", "Giant Spider 2"]);
    nowhere_shown(&mut table, "Spider");
}

#[test]
fn numbers_do_not_count_hidden_namesakes() {
    let mut table =
        ambush(&["Brenna", "?Goblin", "Goblin", "?Goblin", "?Goblin", "?Goblin", "Goblin", "?Ogre", "Ogre"]);
    table.call("set_battlefield", json!({"width": 12, "height": 12}));
    let names = |table: &mut Table| {
        let fight = shown(table, "combat");
        assert_eq!(column(&fight["map"]["tokens"], "name"), column(&fight["order"], "name"));
        column(&fight["order"], "name")
    };
    assert_eq!(names(&mut table), json!(["Brenna", "Goblin 1", "Goblin 2", "Ogre"]));

    set_hidden(&mut table, "Goblin 6", false);
    assert_eq!(names(&mut table), json!(["Brenna", "Goblin 1", "Goblin 3", "Goblin 2", "Ogre"]));
    mentions(&backstage(&mut table, "combat").to_string(), &["Goblin 6"]);
    for _ in 0..5 {
        table.next_turn();
    }
    assert_eq!(shown(&mut table, "party")["current"], "Goblin 3");
    table.call("attack", json!({"attacker": "Goblin 6", "target": "Brenna", "weapon": "Shortbow"}));
    table.hit("Goblin 6", -100);
    assert_eq!(shown(&mut table, "combat")["defeated"], json!(["Goblin 3"]));
    nowhere_shown(&mut table, "Goblin 6");
    table.call("end_combat", json!({}));
    nowhere_shown(&mut table, "Goblin 6");
}

#[test]
fn undoing_a_hidden_foes_attack_leaves_no_trace() {
    let mut table = ambush(&["?Assassin", "Brenna"]);
    table.call("attack", json!({"attacker": "Assassin", "target": "Brenna"}));
    mentions(&shown(&mut table, "dice").to_string(), &["Assassin"]);
    table.call("undo", json!({}));
    nowhere_shown(&mut table, "Assassin");
}

#[test]
fn an_undone_roll_that_hid_nothing_is_marked_as_taken_back() {
    let mut table = ambush(&["Brenna", "Ogre"]);
    table.call("attack", json!({"attacker": "Brenna", "target": "Ogre"}));
    assert_eq!(shown(&mut table, "dice")["rolls"][0]["taken_back"], Value::Null);
    table.call("undo", json!({}));
    assert_eq!(shown(&mut table, "dice")["rolls"][0]["taken_back"], true);
}

#[test]
fn an_invisible_foe_has_no_square_and_leaves_no_hole_in_the_moves() {
    let mut table = ambush(&["Brenna", "Mage"]);
    table.lay_out(&[], &[("Brenna", "A1"), ("Mage", "T12")]);
    let open_ground = shown(&mut table, "combat")["map"]["moves"].take();
    cast_freely(&mut table, "Mage", "Greater Invisibility", &["Mage"]);
    table.call("move_token", json!({"who": "Mage", "to": "C3", "forced": true}));

    let fight = shown(&mut table, "combat");
    holds(&fight["order"][1], json!({"name": "Mage", "position": null, "conditions": ["invisible"]}));
    assert_eq!(column(&fight["map"]["tokens"], "name"), json!(["Brenna"]));
    assert_eq!(fight["map"]["moves"], open_ground);
    nowhere_shown(&mut table, "C3");
    assert_eq!(backstage(&mut table, "combat")["order"][1]["position"], "C3");

    cast_freely(&mut table, "Brenna", "See Invisibility", &[]);
    assert_eq!(shown(&mut table, "combat")["order"][1]["position"], "C3");
}

#[test]
fn a_hidden_foes_aura_leaves_no_ring_in_the_moves() {
    let mut table = ambush(&["Brenna", "Priest"]);
    table.lay_out(&[], &[("Brenna", "A1"), ("Priest", "T12")]);
    let open_ground = shown(&mut table, "combat")["map"]["moves"].take();
    cast_freely(&mut table, "Priest", "Spirit Guardians", &[]);
    table.call("place_tokens", json!({"tokens": [{"who": "Priest", "at": "F6", "hidden": true}]}));
    assert_eq!(shown(&mut table, "combat")["map"]["moves"], open_ground);
    set_hidden(&mut table, "Priest", false);
    assert_ne!(shown(&mut table, "combat")["map"]["moves"], open_ground);
}

#[test]
fn a_hidden_foes_turn_changes_nothing_on_the_screens() {
    let mut table = ambush(&["?Assassin", "Brenna", "?Spy", "Ogre", "?Scout"]);
    table.call("set_battlefield", json!({"width": 12, "height": 12}));
    let mut before = Value::Null;
    // Who acts, who seems to, in which round, and whether the players see anything change.
    for (acting, apparent, round, is_news) in [
        ("Assassin", "Brenna", 1, true),
        ("Brenna", "Brenna", 1, false),
        ("Spy", "Brenna", 1, false),
        ("Ogre", "Ogre", 1, true),
        ("Scout", "Ogre", 1, false),
        ("Assassin", "Ogre", 1, false),
        ("Brenna", "Brenna", 2, true),
    ] {
        let (party, fight) = (shown(&mut table, "party"), shown(&mut table, "combat"));
        holds(&party, json!({"current": apparent, "round": round}));
        assert_eq!(fight["round"], round, "as {acting} acts");
        assert_eq!(column(&fight["order"], "current"), json!([apparent == "Brenna", apparent == "Ogre"]));
        let now = json!([party, fight, widget(&mut table, json!({"view": "story"}))]);
        assert_eq!([&now[0], &now[1]] != [&before[0], &before[1]], is_news, "as {acting} acts");
        assert!(is_news || acting == apparent || now[2] == before[2], "as {acting} acts, the story is {}", now[2]);
        before = now;
        table.next_turn();
    }
}

#[test]
fn a_secret_death_save_keeps_its_tally_and_its_outcome_secret() {
    let mut table = ambush(&["Brenna", "Ogre"]);
    table.host.serve_pages();
    let save = |table: &mut Table, roll: i64, secret: bool| {
        let rolls = json!([{"who": "Brenna", "roll": roll}]);
        table.call("roll_check", json!({"check": "death save", "who": ["Brenna"], "rolls": rolls, "secret": secret}));
    };
    table.hit("Brenna", -40);
    save(&mut table, 12, false);
    for (roll, tally, stable) in [(5, [1, 1], false), (15, [2, 1], false), (15, [0, 0], true)] {
        save(&mut table, roll, true);
        for vitals in first_character_as_shown(&mut table) {
            holds(&vitals, json!({"death_saves": [1, 0], "stable": false}));
        }
        holds(&backstage(&mut table, "party")["characters"][0], json!({"death_saves": tally, "stable": stable}));
    }
    table.hit("Brenna", 1);
    holds(&shown(&mut table, "party")["characters"][0], json!({"hp": 1, "death_saves": [0, 0]}));
}

#[test]
fn each_campaign_shows_its_own_rolls() {
    let mut table = Table::new();
    let labels = |table: &mut Table| {
        let labels = column(&shown(table, "dice")["rolls"], "label");
        assert_eq!(column(&widget(table, json!({"view": "dice"}))["rolls"], "label"), labels);
        labels
    };
    table.call("roll_dice", json!({"notation": "1d6", "label": "Fog"}));
    table.call("create_campaign", json!({"name": "Dunes", "description": "Sand."}));
    assert_eq!(labels(&mut table), json!([]));
    table.call("roll_dice", json!({"notation": "1d6", "label": "Sand"}));
    assert_eq!(labels(&mut table), json!(["Sand"]));
    table.call("load_campaign", json!({"name": "Salt Marsh"}));
    assert_eq!(labels(&mut table), json!(["Fog"]));
}

#[test]
fn dice_are_shown_with_no_campaign() {
    let mut table = Table::bare();
    table.call("roll_dice", json!({"notation": "1d6", "label": "Luck"}));
    assert_eq!(column(&shown(&mut table, "dice")["rolls"], "label"), json!(["Luck"]));
}

#[test]
fn an_effect_is_not_named_while_its_source_is_hidden() {
    let mut table = ambush(&["Brenna", "Odo", "Priest"]);
    table.lay_out(&[], &[("Brenna", "A1"), ("Odo", "A2"), ("Priest", "B1")]);
    table.host.serve_pages();
    cast_freely(&mut table, "Odo", "Bless", &["Brenna"]);
    cast_freely(&mut table, "Priest", "Longstrider", &["Brenna"]);
    for (is_hidden, effects) in [(true, json!(["Bless"])), (false, json!(["Bless", "Longstrider"]))] {
        set_hidden(&mut table, "Priest", is_hidden);
        for vitals in first_character_as_shown(&mut table) {
            assert_eq!(vitals["effects"], effects);
        }
        assert_eq!(backstage(&mut table, "combat")["order"][0]["effects"], json!(["Bless", "Longstrider"]));
    }
    set_hidden(&mut table, "Priest", true);
    table.call("end_combat", json!({}));
    assert_eq!(shown(&mut table, "party")["characters"][0]["effects"], json!(["Bless"]));
}

#[test]
fn no_list_of_a_sheet_names_what_a_hidden_foe_has_done() {
    let mut table = ambush(&["Brenna", "Priest"]);
    table.lay_out(&[], &[("Brenna", "A1"), ("Priest", "B1")]);
    // One is a term of armor class, one a defense, and one a zone.
    let spells = ["Warding Bond", "Protection from Poison", "Silence"];
    cast_freely(&mut table, "Priest", spells[0], &["Brenna"]);
    cast_freely(&mut table, "Priest", spells[1], &["Brenna"]);
    table.call("cast_spell", json!({"caster": "Priest", "spell": spells[2], "at": "A1", "free": true}));
    let sheet = on_phone(&mut table, "me");
    assert_eq!(column(&sheet["running"], "name"), json!(spells));
    mentions(&sheet["armor"].to_string(), &spells[..1]);
    mentions(&sheet["defenses"].to_string(), &spells);

    set_hidden(&mut table, "Priest", true);
    let mut views = first_character_as_shown(&mut table);
    views.push(on_phone(&mut table, "explanations"));
    for secret in spells.into_iter().chain(["Priest"]) {
        assert!(views.iter().all(|view| !view.to_string().contains(secret)), "{secret} is in {views:?}");
    }
    holds(&on_phone(&mut table, "me"), json!({"ac": 15, "defenses": [], "running": []}));
    assert_eq!(column(&backstage(&mut table, "sheets")["characters"][0]["running"], "name"), json!(spells));
}

#[test]
fn a_foes_effect_is_explained_without_its_numbers_and_remarks() {
    let mut table = Table::heroes();
    let curse = json!({
        "conditions": ["poisoned"], "repeat": "con", "note": "Xyzzy.", "left": "Xyzzy.",
        "modifiers": [{"left": [["save"], "Xyzzy."]}, "speed_halved"],
        "triggers": [{"at": ["daily"], "steps": [{"damage": "77 necrotic"}]}],
    });
    let save = json!({"ability": "con", "fail": [{"apply": curse}]});
    let action =
        json!({"name": "Rot", "about": "Xyzzy.", "dc": 29, "target": {"range": 30}, "steps": [{"save": save}]});
    table.call(
        "save_monster",
        json!({"name": "Hexer", "hit_points": 9, "armor_class": 9, "tree": {"actions": [action]}}),
    );
    table.fight(&["Hexer", "Brenna"]);
    table.call("force_save", json!({"source": "Hexer", "action": "Rot", "targets": ["Brenna"]}));
    let sheet = on_phone(&mut table, "me");
    let explanation = named(&sheet["running"], "Rot")["explanation"].to_string();
    mentions(&explanation, &["poisoned", "speed", "a CON save"]);
    assert!(["29", "77"].iter().all(|number| !explanation.contains(number)), "{explanation}");
    assert!(!sheet.to_string().contains("Xyzzy"), "{sheet}");
}

#[test]
fn notes_on_an_imported_sheet_its_items_and_its_spells_stay_off_the_phone() {
    let mut save: Value = serde_json::from_str(DNDKIT_SAVE).unwrap();
    for sheet in save["characters"].as_object_mut().unwrap().values_mut() {
        sheet["notes"] = "Xyzzy".into();
        for item in sheet["inventory"].as_array_mut().unwrap() {
            (item["notes"], item["properties"]) = ("Xyzzy".into(), json!({"notes": "Xyzzy, if it is drawn"}));
        }
        for spell in sheet["spells_known"].as_array_mut().unwrap() {
            spell["notes"] = "Xyzzy".into();
        }
    }
    let mut table = Table::importing(&save.to_string());
    for seat in table.host.seats().unwrap() {
        for name in ["me", "explanations"] {
            let view = table.host.view(name, &Audience::Player(seat.clone())).unwrap();
            assert!(view["error"].is_null() && !view.to_string().contains("Xyzzy"), "{view}");
        }
    }
}

/// What every player's page and widget is given.
fn all_shown(table: &mut Table) -> Vec<Value> {
    let seat = Audience::Player(table.host.seats().unwrap().remove(0));
    let mut views = vec![shown(table, "combat"), shown(table, "party"), table.host.view("combat", &seat).unwrap()];
    views.extend(["fight", "story"].map(|view| widget(table, json!({"view": view}))));
    views
}

#[test]
fn two_dungeons_that_differ_only_where_nobody_has_looked_are_shown_alike() {
    let hall = json!({"name": "Hall", "at": "B2:G6"});
    let bare = json!({"rooms": [hall, {"name": "Shed", "at": "H4"}], "doors": [{"at": "G4 east"}]});
    let rich = json!({
        "rooms": [hall, {"name": "Lair", "at": "H2:P9", "light": "dim", "notes": "A mimic."}, {"name": "Vault", "at": "B7:G9"}],
        "doors": [{"at": "Vault/Lair", "state": "open"}, {"at": "D6 south", "state": "secret"}, {"at": "G4 east", "state": "locked"}],
        "walls": ["K4", "M2:M5 east"], "difficult": ["H3:I5"], "water": ["C7:D8"], "windows": ["P5 east"],
        "heights": [{"at": "N7:P9", "feet": 10}], "lamps": [{"at": "J8", "feet": 10}],
    });
    let [bare, rich] = [(bare, false), (rich, true)].map(|(mut map, has_foes)| {
        let mut table = Table::heroes();
        (map["map"], map["width"], map["height"]) = (format!("Map {has_foes}").into(), 20.into(), 12.into());
        table.call("set_battlefield", map);
        let mut steps = all_shown(&mut table);
        let mut start = json!({"participants": [{"name": "Brenna", "initiative": 99}]});
        if has_foes {
            let monsters = json!([{"monster": "Goblin", "count": 2, "at": ["H4", "D7"]}]);
            table.call("plan_encounter", json!({"name": "Guards", "map": "Map true", "monsters": monsters}));
            start["encounter"] = "Guards".into();
        }
        table.call("start_combat", start);
        if has_foes {
            table.call("move_token", json!({"who": "Goblin 1", "to": "J6"}));
            table.call("area_of_effect", json!({"shape": "sphere", "feet": 10, "at": "K8"}));
            table.call("roll_check", json!({"check": "Perception", "who": ["Goblin 1"]}));
        }
        steps.extend(all_shown(&mut table));
        for secret in ["Goblin", "Lair", "Vault", "Hall", "mimic", "secret\"}", "locked"] {
            nowhere_shown(&mut table, secret);
        }
        steps
    });
    assert_eq!(bare, rich);
}

#[test]
fn a_foe_in_fog_is_known_once_seen_and_has_a_square_only_while_in_sight() {
    let mut table = crate::dungeons::in_the_crypt();
    let monsters = json!([{"monster": "Goblin", "count": 2, "at": ["K4", "C9"]}]);
    table.call("plan_encounter", json!({"name": "Guards", "map": "Crypt", "monsters": monsters}));
    let started = table
        .call("start_combat", json!({"encounter": "Guards", "participants": [{"name": "Brenna", "initiative": 99}]}));
    let near =
        started.field("order").as_array().unwrap().iter().find(|one| one["position"] == "K4").unwrap()["name"].clone();
    nowhere_shown(&mut table, "Goblin");

    table.call("update_map", json!({"doors": [{"at": "Hall/Guardroom", "state": "open"}]}));
    let fight = shown(&mut table, "combat");
    assert_eq!(column(&fight["order"], "name"), json!(["Brenna", "Goblin"]));
    assert_eq!(fight["order"][1]["position"], "K4");

    table.call("move_token", json!({"who": near, "to": "H2"}));
    let fight = shown(&mut table, "combat");
    assert_eq!(
        [&fight["order"][1]["position"], &column(&fight["map"]["tokens"], "name")],
        [&Value::Null, &json!(["Brenna"])]
    );
    nowhere_shown(&mut table, "H2");
    table.call("undo", json!({"steps": 2}));
    nowhere_shown(&mut table, "Goblin");
}

#[test]
fn a_door_that_is_opened_out_of_sight_is_shown_as_it_was_last_seen() {
    let mut table = crate::dungeons::in_the_crypt();
    table.call("move_token", json!({"who": "party", "to": "Guardroom"}));
    table.call("move_token", json!({"who": "party", "to": "Hall"}));
    table.call("update_map", json!({"doors": [{"at": "G4 east", "state": "closed"}]}));
    let before = shown(&mut table, "combat");
    assert_eq!(column(&before["map"]["doors"], "state"), json!(["closed", "closed"]));
    table.call("update_map", json!({"doors": [{"at": "Guardroom/Tomb", "state": "open"}]}));
    assert_eq!(shown(&mut table, "combat"), before);
}

#[test]
fn a_zone_is_known_by_whether_its_casting_was_seen() {
    let map = |table: &mut Table| shown(table, "combat")["map"].take();
    let mut table = Table::heroes_fighting(&["Pip", "Druid", "Mage"]);
    table.lay_out(&[], &[("Pip", "B2"), ("Druid", "R10"), ("Mage", "R2")]);
    table.call("place_tokens", json!({"tokens": [{"who": "Druid", "hidden": true}]}));
    let moves = map(&mut table)["moves"].take();
    table.call("cast_spell", json!({"caster": "Druid", "spell": "Spike Growth", "at": "H4", "free": true}));
    table.call("place_tokens", json!({"tokens": [{"who": "Druid", "hidden": false}]}));
    let after = map(&mut table);
    assert_eq!(after["moves"], moves);
    assert!(!after["zones"].to_string().contains("Spike Growth"));

    table.call("cast_spell", json!({"caster": "Mage", "spell": "Grease", "at": "O9", "free": true}));
    table.hit("Mage", -200);
    assert_eq!(column(&map(&mut table)["zones"], "name"), json!(["Grease"]));
}

#[test]
fn what_a_seen_foe_has_left_on_a_character_is_still_shown_after_the_fight() {
    let mut table = Table::heroes_fighting(&["Mummy", "Brenna"]);
    let save = json!([{"who": "Brenna", "roll": 1}]);
    table.call("attack", json!({"attacker": "Mummy", "target": "Brenna", "roll": 19, "rolls": save}));
    table.call("end_combat", json!({}));
    named(&on_phone(&mut table, "me")["running"], "Mummy Rot");
}

#[test]
fn an_item_under_another_name_is_what_it_seems_until_it_is_used() {
    for name in ["Red vial", "Potion of Healing"] {
        let mut table = Table::heroes();
        table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Potion of Poison"}));
        let disguise = json!({"character_name_or_id": "Brenna", "item_name": "Potion of Poison", "name": name, "counts_as": "Potion of Poison"});
        table.call("update_item", disguise);
        for view in ["me", "explanations", "controls"] {
            let text = on_phone(&mut table, view).to_string();
            assert!(
                !text.contains("of Poison") && !text.contains("3d6") && !text.contains("passes for"),
                "{view}: {text}"
            );
        }
        let seat = Audience::Player(table.host.seats().unwrap().remove(0));
        table.host.act("play", &seat, json!({"plan": {"pick": format!("item/{name}")}})).unwrap();
        assert!(table.sheet("Brenna")["hit_points_current"].as_i64().unwrap() < 40);
    }
}
