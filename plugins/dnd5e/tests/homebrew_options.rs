//! Subclasses, feats, races, classes and items that a game master adds, and how `lookup` explains any option.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, gives, mentions, pointers, rolls};

const DIE: &str = "1d(8+2*from(10)+2*from(18))";

/// With a target that is easy to hit and hard to fell.
fn table() -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Yard", "description": ""}));
    table.call("save_monster", json!({"name": "Post", "armor_class": 12, "hit_points": 500}));
    table
}

#[track_caller]
fn add(table: &mut Table, name: &str, class: &str, level: i64, more: Value) -> Answer {
    let mut sheet = json!({"name": name, "character_class": class, "race": "Human", "class_level": level});
    sheet.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    table.call("create_character", sheet)
}

#[track_caller]
fn save(table: &mut Table, kind: &str, name: &str, tree: Value) -> Answer {
    table.call("save_homebrew", json!({"kind": kind, "name": name, "tree": tree}))
}

#[track_caller]
fn read(table: &mut Table, name: &str) -> Answer {
    table.call("get_character", json!({"name_or_id": name}))
}

fn tactician() -> Value {
    json!({"of": "fighter", "grants": {
        "features": {"3": [{"name": "Tactic Dice", "uses": "4+from(7)+from(15)", "per": "short"}]},
        "picks": [{"of": "Maneuver", "count": "3+2*from(7)", "from": [
            {"name": "Leg Sweep", "shares": "tactic dice", "ability": "str", "triggers": [{
                "at": ["hit"], "when": "weapon", "optional": true, "cost": ["use"],
                "steps": [{"damage": DIE}, {"save": {"ability": "str", "fail": [{"apply": {"conditions": ["prone"]}}]}}]}]},
            {"name": "True Aim", "shares": "Tactic Dice", "triggers": [{
                "at": ["would_fail"], "when": {"roll": ["attack"]}, "optional": true, "cost": ["use"],
                "steps": [{"interrupt": {"add": DIE}}]}]},
            {"name": "Hearten", "shares": "Tactic Dice", "takes": "bonus action", "target": {"range": 30},
             "steps": [{"temporary": format!("{DIE}+cha")}]},
        ]}],
    }})
}

fn hardy() -> Value {
    json!({"modifiers": [{"max_hp": "2*level"}]})
}

#[test]
fn a_subclass_with_a_pool_and_maneuvers_takes_one_call() {
    let mut table = table();
    let more = json!({"strength": 16, "items": ["Longsword"], "features": ["Leg Sweep", "True Aim"]});
    mentions(add(&mut table, "Ada", "Tactician", 7, more).text(), &["not applied"]);
    add(&mut table, "Bo", "Wizard", 3, json!({}));

    let saved = save(&mut table, "subclass", "Tactician", tactician());
    mentions(
        saved.text(),
        &["subclass of Fighter", "Leg Sweep: (maneuver)", "1d10 from level 10", "max HP 46 (was 38)"],
    );
    gives(&saved, json!({"characters": ["Ada"]}));
    let sheet = read(&mut table, "Ada");
    mentions(sheet.text(), &["Tactic Dice 5/5", "Second Wind"]);
    assert!(!sheet.text().contains("not applied"), "{}", sheet.text());

    table.fight(&["Ada", "Post"]);
    let swing = |roll: i64| json!({"attacker": "Ada", "target": "Post", "roll": roll, "damage_rolls": [4]});
    table.says("attack", swing(15), &["Leg Sweep"]);
    table.says("decide", json!({"take": "Leg Sweep", "damage_rolls": [6]}), &["DC 14", "4 of 5"]);
    assert_eq!(table.fighter("Post")["hit_points"], 500 - 4 - 3 - 6);
    table.refuses("take_action", json!({"who": "Ada", "action": "Hearten"}), &["Hearten"]);
    table.call("end_combat", json!({}));
    table.call("rest", json!({"kind": "short"}));
    mentions(read(&mut table, "Ada").text(), &["Tactic Dice 5/5"]);
}

#[test]
fn the_manuals_example_gets_the_answer_that_it_shows() {
    let manual = include_str!("../../../docs/play/dnd5e-content.md").split_once("## Homebrew options").unwrap().1;
    let block = |language: &str| manual.split_once(language).unwrap().1.split_once("\n```").unwrap().0;
    let answer = table().call("save_homebrew", serde_json::from_str(block("```json\n")).unwrap());
    assert_eq!(answer.text(), block("```text\n"));
}

#[test]
fn the_tool_is_short_and_not_for_play() {
    let manifest = dnd5e::TOOLSET.manifest();
    let tool = |name: &str| manifest["tools"].as_array().unwrap().iter().find(|tool| tool["name"] == name).unwrap();
    let (saving, lookup) = (tool("save_homebrew").to_string(), tool("lookup").to_string());
    println!("save_homebrew has {} bytes, and lookup {}", saving.len(), lookup.len());
    assert!(saving.len() < 1_500 && !saving.contains("5e-play") && lookup.len() < 1_263, "{saving}\n{lookup}");
}

#[test]
fn a_feat_changes_its_sheets_at_once_and_can_be_edited_removed_and_undone() {
    let mut table = table();
    add(&mut table, "Ada", "Fighter", 4, json!({"features": ["Hardy"]}));
    add(&mut table, "Bo", "Fighter", 4, json!({"features": ["Hardy"], "hit_points_max": 50}));
    let saved = save(&mut table, "feat", "Hardy", hardy());
    mentions(saved.text(), &["max HP 36 (was 28)", "Bo keeps its overrides: hit_points_max"]);
    gives(&read(&mut table, "Ada"), json!({"hp": 36, "hp_max": 36}));

    let edit =
        json!({"kind": "feat", "name": "Hardy", "based_on": "Hardy", "tree": {"grants": {"skills": ["Survival"]}}});
    table.says("save_homebrew", edit, &["Replaced the feat Hardy", "max HP", "Survival"]);
    let remove = json!({"kind": "feat", "name": "hardy", "remove": true});
    table.says("save_homebrew", remove.clone(), &["max HP 28 (was 36)", "not applied"]);
    gives(&read(&mut table, "Ada"), json!({"hp": 28, "hp_max": 28}));
    table.refuses("save_homebrew", remove, &["No homebrew feat"]);
    table.call("undo", json!({}));
    gives(&read(&mut table, "Ada"), json!({"hp": 36, "hp_max": 36}));
    table.call("undo", json!({}));
    table.call("undo", json!({}));
    gives(&read(&mut table, "Ada"), json!({"hp_max": 28}));
    table.refuses("lookup", json!({"kind": "feat", "name": "Hardy"}), &["Nothing fits"]);
}

#[test]
fn a_feat_can_trade_aim_for_damage() {
    let mut table = table();
    let heavy = json!({"all": ["melee", {"property": "heavy"}]});
    let wild = json!({"if": {"test": heavy, "then": [{"bonus": [["attack"], -5]}, {"damage": 10}]}});
    let tree = json!({
        "steps": [{"apply": {"name": "Wild Swings", "until": ["this_turn_end"], "modifiers": [wild]}}],
        "triggers": [{"at": ["fells"], "when": "melee", "steps": [{"note": "It may attack again as a bonus action."}]}],
    });
    save(&mut table, "feat", "Heavy Hitter", tree);
    add(&mut table, "Ada", "Fighter", 4, json!({"strength": 16, "items": ["Greataxe"], "features": ["Heavy Hitter"]}));
    table.fight(&["Ada", "Post"]);
    let swing = json!({"attacker": "Ada", "target": "Post", "roll": 15, "damage_rolls": [6]});
    gives(&table.call("attack", swing.clone()), json!({"total": 20, "damage": 9}));
    table.call("take_action", json!({"who": "Ada", "action": "Heavy Hitter"}));
    gives(&table.call("attack", swing), json!({"total": 15, "damage": 19}));
}

#[test]
fn a_feat_may_have_the_name_of_a_racial_trait() {
    let mut table = table();
    let again = json!({"at": ["would_fail"], "optional": true, "cost": ["use"], "steps": [{"interrupt": "reroll"}]});
    add(&mut table, "Ada", "Rogue", 4, json!({"race": "Halfling", "features": ["Lucky"]}));
    add(&mut table, "Bo", "Rogue", 4, json!({"race": "Halfling"}));
    let saved = save(&mut table, "feat", "Lucky", json!({"uses": 3, "triggers": [again]}));
    gives(&saved, json!({"characters": ["Ada"]}));
    table.says("lookup", json!({"name": "Lucky"}), &["A halfling's luck", "3 uses"]);

    let check = |face| json!({"check": "Arcana", "dc": 40, "rolls": rolls(&[("Ada", face)])});
    table.says("roll_check", check(1), &["Lucky"]);
    table.call("roll_check", json!({"check": "Arcana", "dc": 15, "rolls": rolls(&[("Ada", 5)])}));
    table.says("decide", json!({"take": "Lucky", "roll": 18}), &["18", "2 of 3"]);
}

#[test]
fn a_race_and_a_subrace_work_like_the_built_in_ones() {
    let mut table = table();
    let shrug = json!({"name": "Shrug It Off", "uses": 1, "per": "short", "triggers": [
        {"at": ["would_be_damaged"], "cost": ["reaction", "use"], "steps": [{"interrupt": {"reduce": "1d12+con"}}]}]});
    let grants = json!({"raises": {"str": 2}, "skills": ["athletics"], "languages": ["Giant"], "features": [shrug]});
    save(&mut table, "race", "Peakborn", json!({"speed": 35, "grants": grants}));
    let ada = add(&mut table, "Ada", "Fighter", 3, json!({"race": "peakborn", "constitution": 14}));
    gives(&ada, json!({"speed": 35, "skills": [{"name": "Athletics", "bonus": 2}]}));
    table.fight(&["Post", "Ada"]);
    mentions(table.hit("Ada", -20).text(), &["Shrug It Off"]);
    table.call("decide", json!({"take": "Shrug It Off"}));
    let sheet = read(&mut table, "Ada");
    assert!((28 - 20 + 3..=28 - 20 + 14).contains(&sheet.field("hp").as_i64().unwrap()), "{}", sheet.text());
    mentions(sheet.text(), &["Shrug It Off 0/1"]);

    add(&mut table, "Bo", "Wizard", 1, json!({"race": "Mountain Dwarf", "items": ["Scale Mail"]}));
    let tree = json!({"of": "dwarf", "grants": {"raises": {"str": 2}, "armor": ["light", "medium"]}});
    mentions(save(&mut table, "race", "Mountain Dwarf", tree).text(), &["Sheets changed: Bo", "include its raises"]);
    gives(&read(&mut table, "Bo"), json!({"speed": 25}));
    table.says(
        "lookup",
        json!({"name": "mountain dwarf"}),
        &["subrace of Dwarf", "medium armor", "Dwarven Resilience"],
    );
    table.says("lookup", json!({"name": "Dwarf"}), &["Subraces: Mountain Dwarf, Hill Dwarf"]);
}

#[test]
fn a_subclass_can_make_a_third_caster() {
    let mut table = table();
    add(&mut table, "Ada", "Spellblade Fighter", 7, json!({"intelligence": 16, "spells": ["Magic Missile"]}));
    let casting = json!({"ability": "int", "slots": "third", "list": "wizard", "cantrips": "2+from(10)", "known": 3});
    let gift = json!({"name": "Blink Step", "uses": 1, "casts": [{"name": "misty step"}, {"name": "Rime Walk"}]});
    let tree = json!({"of": "Fighter", "casting": casting, "grants": {"features": {"7": [gift]}}});
    let saved = save(&mut table, "subclass", "Spellblade", tree);
    mentions(saved.text(), &["the Wizard list", "casts Misty Step", "no known spell, so it is only kept: Rime Walk"]);
    let sheet = read(&mut table, "Ada");
    gives(
        &sheet,
        json!({"slots": [[1, 4, 4], [2, 2, 2]], "casting": {"ability": "intelligence", "attack": 6, "dc": 14}}),
    );
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Misty Step"}));
    mentions(read(&mut table, "Ada").text(), &["Blink Step 0/1"]);
}

#[test]
fn a_class_is_read_again_from_the_sheets_that_name_it() {
    let mut table = table();
    add(&mut table, "Ada", "Warden 3 / Wizard 1", 4, json!({}));
    add(&mut table, "Bo", "Shadow Monk", 2, json!({}));
    let tree =
        json!({"hit_die": 12, "first": {"saves": ["str", "wis"]}, "grants": {"features": {"2": ["second wind"]}}});
    gives(&save(&mut table, "class", "Warden", tree), json!({"characters": ["Ada"]}));
    gives(&read(&mut table, "Ada"), json!({"hp_max": 12 + 7 + 7 + 4}));
    let copy = json!({"kind": "class", "name": "Shadow Monk", "based_on": "monk", "tree": {"hit_die": 10}});
    table.says("save_homebrew", copy, &["hit die d10", "Sheets changed: Bo", "max HP 16 (was 13)"]);
}

#[test]
fn a_magic_sword_adds_its_bonus_and_its_dice() {
    let mut table = table();
    add(&mut table, "Ada", "Rogue", 1, json!({"items": ["Frostbite"]}));
    let chill = json!({"triggers": [{"at": ["hit"], "when": "this_weapon", "steps": [{"damage": "1d6 cold"}]}]});
    let tree = json!({"rarity": "Rare", "bonus": 1, "features": [chill]});
    let sword = json!({"kind": "item", "name": "Frostbite", "based_on": "Longsword", "tree": tree});
    table.says("save_homebrew", sword, &["a kind of Longsword", "bonus +1", "1d6 cold", "Sheets changed: Ada"]);
    table.fight(&["Ada", "Post"]);
    let swing = json!({"attacker": "Ada", "target": "Post", "weapon": "Frostbite", "roll": 15, "damage_rolls": [4, 3]});
    gives(&table.call("attack", swing), json!({"total": 18, "damage": 8}));
    table.says("lookup", json!({"kind": "item", "type": "rare"}), &["Frostbite"]);
}

#[test]
fn a_feature_never_takes_the_place_of_another_in_silence() {
    let mut table = table();
    let domain = |uses: i64| {
        let spender = json!({"name": "Zeal", "shares": "Divine Strike", "steps": [{"temporary": 5}]});
        json!({"of": "Cleric", "grants": {"features": {"1": [{"name": "Divine Strike", "uses": uses}, spender]}}})
    };
    let saved = save(&mut table, "subclass", "Ash Domain", domain(2));
    mentions(saved.text(), &["this one is Divine Strike (Ash Domain)", "1 use of Divine Strike (Ash Domain)"]);
    table.says("lookup", json!({"name": "Divine Strike"}), &["radiant"]);
    let again = save(&mut table, "subclass", "Ash Domain", domain(3));
    mentions(again.text(), &["Replaced with it: Divine Strike (Ash Domain)", "3 uses"]);
    mentions(save(&mut table, "subclass", "Ice Domain", domain(1)).text(), &["this one is Zeal (Ice Domain)"]);

    save(&mut table, "background", "Zealot", json!({"grants": {"features": ["Zeal (Ice Domain)"]}}));
    let remove = |name| json!({"kind": "subclass", "name": name, "remove": true});
    table.says("save_homebrew", remove("Ash Domain"), &["any more: Divine Strike (Ash Domain), Zeal"]);
    table.call("save_homebrew", remove("Ice Domain"));
    table.says("lookup", json!({"name": "Zealot"}), &["1 use of Divine Strike (Ice Domain)"]);
    table.says("lookup", json!({"name": "Divine Strike (Ice Domain)"}), &["1 use"]);
}

#[test]
fn a_mistake_is_refused_with_its_place_and_nothing_is_saved() {
    let mut table = table();
    let before = table.host.store().clone();
    let bringing = |features: Value| json!({"grants": {"features": features}});
    let many: Value = (0..101).map(|index| json!({"name": format!("Knack {index}"), "uses": 1})).collect();
    for (kind, tree, facts) in [
        ("feat", json!({"usess": 1}), &["tree.usess", "`uses`", "`triggers`"][..]),
        ("feat", json!({"modifiers": [{"hit_points": 2}]}), &["`max_hp`", "`hit_dice_doubled`"]),
        ("race", bringing(json!({"1": [{"name": "Tusks", "step": []}]})), &["tree.grants.features.1[0].step"]),
        ("race", bringing(json!([{"about": "Nameless.", "uses": 1}])), &["features.1[0] needs a name"]),
        ("race", bringing(json!({"21": ["Brave"]})), &["from 1 to 20, and not 21"]),
        ("race", bringing(json!({"first": ["Brave"]})), &["by level"]),
        ("race", bringing(json!([{"name": "Tusks", "level": 3}])), &["takes no level"]),
        ("race", bringing(json!([{"name": "Tusks", "uses": 1}, {"name": "tusks", "uses": 2}])), &["both called"]),
        ("race", bringing(many), &["at most 100 features"]),
        ("race", json!({"of": "Hill Dwarf"}), &["no subrace", "Elf"]),
        ("race", json!({"of": "Thing"}), &["no subrace"]),
        ("race", json!({"casting": {"ability": "int", "slots": "full"}}), &["does nothing in a race"]),
        ("race", json!({"grants": {"picks": [{"of": "skill", "from": ["Juggling"]}]}}), &["Juggling", "Acrobatics"]),
        ("race", json!({"grants": {"picks": [{"of": "skill", "count": "1000*level"}]}}), &["0 to 100"]),
        ("subclass", json!({"of": "Gunner"}), &["tree.of", "Fighter"]),
        ("subclass", json!({}), &["tree.of"]),
        ("subclass", json!({"of": "Rogue", "casting": {"list": "Wizard"}}), &["needs ability, and slots"]),
        ("class", json!({"hit_die": 7}), &["hit_die must be"]),
        ("class", json!({"hit_die": 8, "improvements": [0]}), &["improvements"]),
        ("feature", json!({"shares": "Grit", "steps": [{"heal": 1}]}), &["no feature of that name has uses"]),
        ("feature", json!({"steps": [{"interrupt": "reroll"}]}), &["triggers"]),
        ("feature", bringing(json!([{"name": "Echo", "grants": {"features": ["Thing"]}}])), &["circle", "Echo"]),
        ("feature", json!({"modifiers": [{"max_hp": "1000000*1000000"}]}), &["more than 1000000"]),
        ("item", json!({"bonus": 1}), &["give base"]),
        ("item", json!({"base": "Spoon"}), &["plain weapon or armor"]),
    ] {
        table.refuses("save_homebrew", json!({"kind": kind, "name": "Thing", "tree": tree}), facts);
    }
    table.refuses("save_homebrew", json!({"kind": "feat", "name": "Thing"}), &["Give tree"]);
    table.refuses("save_homebrew", json!({"kind": "race", "name": "Thing", "based_on": "Dwarff"}), &["Dwarf"]);
    assert!(*table.host.store() == before);

    let free =
        json!({"uses": 1, "triggers": [{"at": ["hit"], "steps": [{"damage": 1}]}], "grants": {"features": ["Grit"]}});
    mentions(save(&mut table, "feat", "Thing", free).text(), &["No trigger of Thing spends a use", "only kept: Grit"]);
}

#[test]
fn any_value_anywhere_in_a_tree_is_saved_or_refused() {
    let (mut table, mut saved) = (table(), 0);
    add(&mut table, "Ada", "Tactician Fighter", 7, json!({"features": ["Leg Sweep", "Hearten"]}));
    for pointer in pointers(&tactician()).into_iter().skip(1) {
        for value in [json!(null), json!(-7), json!(999_999), json!("é(+"), json!([{"name": "Tactician", "uses": 1}])]
        {
            let mut tree = tactician();
            *tree.pointer_mut(&pointer).unwrap() = value;
            if table.host.call("save_homebrew", json!({"kind": "subclass", "name": "Tactician", "tree": tree})).is_ok()
            {
                read(&mut table, "Ada");
                saved += 1;
            }
        }
    }
    assert!(saved > 10, "{saved}");
}

#[test]
fn a_campaign_holds_a_limited_number_of_entries() {
    let mut table = table();
    save(&mut table, "feat", "Hardy", hardy());
    let mut full = table.save();
    for index in 1..1_000 {
        let (id, name) = (format!("k{index}"), format!("Knack {index}"));
        full["homebrew"][&id] = json!({"id": id, "name": format!("feat: {name}"), "tree": {"name": name}});
    }
    let mut table = Table::importing(&full.to_string());
    table.refuses("save_homebrew", json!({"kind": "feat", "name": "Spry", "tree": hardy()}), &["at most 1000"]);
    mentions(save(&mut table, "feat", "Hardy", json!({"uses": 1})).text(), &["Replaced"]);
}

#[test]
fn homebrew_survives_export_and_import() {
    let mut table = table();
    save(&mut table, "subclass", "Tactician", tactician());
    save(&mut table, "feat", "Hardy", hardy());
    add(&mut table, "Ada", "Tactician Fighter", 7, json!({"features": ["Hearten", "Hardy"]}));
    table.call("take_action", json!({"who": "Ada", "action": "Hearten", "targets": ["Ada"]}));
    let mut copy = Table::importing(&table.save().to_string());
    mentions(read(&mut copy, "Ada").text(), &["Tactic Dice 4/5", "60/60 HP"]);
    for table in [&mut table, &mut copy] {
        table.says("lookup", json!({"kind": "feature", "type": "maneuver"}), &["3 found", "True Aim"]);
    }
}

/// Every name that a list of this kind has.
fn all_names(table: &mut Table, kind: &str) -> Vec<Value> {
    let mut all = Vec::new();
    loop {
        let page = table.call("lookup", json!({"kind": kind, "skip": all.len()}));
        all.extend(page.field("names").as_array().unwrap().clone());
        if page.field("next_skip").is_null() {
            return all;
        }
    }
}

#[test]
fn the_tree_of_a_built_in_entry_is_a_pattern_that_saves_as_it_is() {
    let mut table = table();
    for kind in ["class", "subclass", "race", "background", "feature", "item"] {
        for name in all_names(&mut table, kind) {
            let found = table.call("lookup", json!({"kind": kind, "name": name, "tree": true}));
            let saved = table.call("save_homebrew", json!({"kind": kind, "name": name, "tree": found.field("tree")}));
            assert!(
                ["only kept", "A different feature"].iter().all(|it| !saved.text().contains(it)),
                "{}",
                saved.text()
            );
            table.call("undo", json!({}));
        }
    }
    let pattern = table.call("lookup", json!({"name": "Champion", "tree": true}));
    assert_eq!(pattern.field("tree")["grants"]["features"]["3"][0]["name"], "Improved Critical");
    table.says("lookup", json!({"name": "Fireball", "tree": true}), &["\"(8+up)d6 fire\""]);
    table.says("lookup", json!({"name": "Goblin", "tree": true}), &["\"hp\":7"]);
}

#[test]
fn every_option_and_magic_item_is_explained() {
    let (mut table, mut faults) = (Table::bare(), Vec::new());
    for (kind, least) in
        [("class", 12), ("subclass", 12), ("race", 9), ("background", 1), ("feature", 300), ("item", 500)]
    {
        let names = all_names(&mut table, kind);
        assert!(names.len() >= least, "{kind}: {}", names.len());
        for name in names {
            let answer = table.call("lookup", json!({"kind": kind, "name": name}));
            let (text, name) = (answer.text(), name.as_str().unwrap());
            println!("{kind}| {text}");
            let is_plain_gear = kind == "item" && answer.field("rarity").is_null();
            assert!(text.starts_with(&format!("{name}: ")) && text.len() > name.len() + 6, "{text}");
            assert!(is_plain_gear || kind == "feature" || text.lines().count() > 1, "{text}");
            let count = |letter| text.matches(letter).count();
            assert!(count('(') == count(')') && count('[') == count(']'), "{text}");
            for raw in ["from(", "max(", "min(", "*", "  ", ", ,", "()", "[]", ": ;", ": ,", " ,", "not known here"] {
                if text.contains(raw) {
                    faults.push(format!("{raw:?} in {text}"));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn lookup_finds_options_by_name_part_level_and_filter() {
    let mut table = Table::bare();
    for (arguments, facts) in [
        (
            json!({"name": "Fighter"}),
            &["hit die d10", "STR saves", "Level 20: ", "Archery", "Subclasses: Champion"][..],
        ),
        (json!({"name": "Wizard", "level": 4}), &["cantrips: 4", "INT modifier", "or a feat: 4"]),
        (json!({"name": "life dom"}), &["always has Bless and Cure Wounds prepared", "Disciple of Life: "]),
        (json!({"name": "cunnin"}), &["Cunning Action", "Gnome Cunning"]),
        (json!({"name": "stunning str"}), &["Stunning Strike: draws on Ki", "to the target"]),
        (json!({"name": "Second Wind"}), &["bonus action, 1 use, back after a short or long rest, heals 1d10 + level"]),
        (
            json!({"name": "Infernal Legacy"}),
            &["Hellish Rebuke (from level 3, as a level 2 spell, once between long rests)"],
        ),
        (json!({"name": "Lifedrinker"}), &["requires level 12 and Pact of the Blade"]),
        (
            json!({"name": "Wand of Fireballs"}),
            &["attunement (spellcaster only)", "7 charges, 1d6+1 back each dawn", "DC 15"],
        ),
        (json!({"kind": "feature", "type": "fighting style"}), &["6 found", "Archery (fighting style)"]),
        (json!({"kind": "subclass", "class": "Rogue"}), &["1 found: Thief"]),
        (json!({"kind": "feat"}), &["1 found: Grappler"]),
        (json!({"kind": "item", "type": "legendary"}), &["Defender"]),
    ] {
        table.says("lookup", arguments, facts);
    }
    assert!(!table.call("lookup", json!({"name": "Fighter", "level": 4})).text().contains("Extra Attack"));
    assert!(!table.call("lookup", json!({"kind": "item", "type": "rare"})).text().contains("very rare"));
}
