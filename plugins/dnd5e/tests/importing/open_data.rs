//! 5e-bits and Open5e. The records are invented, in the shapes that those projects use.

use serde_json::{Value, json};

use crate::table::{Table, gives, holds, mentions, pointers, rolls};

const NIP: &str = "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) piercing damage.";
const SPRAY: &str = "The eel sprays brine in a 15-foot cone. Each creature there must make a DC 13 Dexterity saving \
    throw, taking 14 (4d6) cold damage on a failed save, or half as much damage on a successful one. The ground stays wet.";
const HAIL: &str = "Hail fills a 10-foot-radius sphere. Each creature in it must make a Dexterity saving throw, and \
    takes 3d8 cold damage on a failed save, or half as much on a successful one.";
const MORE_HAIL: &str = "The damage increases by 1d8 for each slot level above 2nd.";

fn bits() -> Value {
    json!([
        {
            "index": "weir-eel", "name": "Weir Eel", "size": "Large", "type": "beast", "hit_points": 30, "dexterity": 14,
            "armor_class": [{"type": "natural", "value": 13}], "challenge_rating": 0.5, "speed": {"swim": "40 ft."},
            "proficiencies": [{"value": 5, "proficiency": {"name": "Saving Throw: DEX"}}], "damage_resistances": ["cold"],
            "actions": [
                {"name": "Nip", "desc": NIP},
                {"name": "Spray", "desc": SPRAY, "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5}},
            ],
        },
        {
            "index": "hail", "name": "Hail", "level": 2, "school": {"name": "Evocation"}, "range": "60 feet",
            "desc": [HAIL], "higher_level": [MORE_HAIL],
        },
        {
            "index": "eel-spear", "name": "Gaff", "equipment_category": {"name": "Weapon"}, "category_range": "Martial Melee",
            "damage": {"damage_dice": "1d12", "damage_type": {"name": "Piercing"}}, "properties": [{"name": "Reach"}],
        },
    ])
}

fn open5e_api() -> Value {
    json!({"count": 3, "results": [
        {
            "slug": "weir-eel", "name": "Weir Eel", "size": "Large", "armor_class": 13, "hit_points": 30, "dexterity": 14,
            "dexterity_save": 5, "challenge_rating": "1/2", "damage_resistances": "cold", "reactions": null,
            "actions": [{"name": "Nip", "desc": NIP}, {"name": "Spray (Recharge 5-6)", "desc": SPRAY}],
        },
        {"slug": "hail", "name": "Hail", "level": "2nd-level", "spell_level": 2, "range": "60 feet", "desc": HAIL, "higher_level": MORE_HAIL},
        {"slug": "gaff", "name": "Gaff", "category": "Martial Melee Weapons", "damage_dice": "1d12", "damage_type": "piercing", "properties": ["reach"]},
    ]})
}

/// A creature, its actions, a spell and a weapon: a file each.
fn open5e_files() -> [Value; 4] {
    let action = |name: &str, desc: &str, uses: Value| {
        let fields = json!({"name": name, "desc": desc, "parent": "own_eel", "action_type": "ACTION", "uses_type": uses, "uses_param": 5});
        json!({"model": "api_v2.creatureaction", "pk": name, "fields": fields})
    };
    [
        json!([{"model": "api_v2.creature", "pk": "own_eel", "fields": {
            "name": "Weir Eel", "size": "large", "armor_class": 13, "hit_points": 30, "ability_score_dexterity": 14,
            "saving_throw_dexterity": 5, "challenge_rating": "0.500", "damage_resistances": ["cold"],
        }}]),
        json!([action("Nip", NIP, Value::Null), action("Spray", SPRAY, "RECHARGE_ON_ROLL".into())]),
        json!([{"model": "api_v2.spell", "pk": "own_hail", "fields": {
            "name": "Hail", "level": 2, "range": 60.0, "range_text": "60 feet", "desc": HAIL, "higher_level": MORE_HAIL,
        }}]),
        json!([{"model": "api.weapon", "pk": "gaff", "fields": {
            "name": "Gaff", "category": "Martial Melee Weapons", "damage_dice": "1d12", "damage_type": "piercing",
            "properties_json": "[\"reach\"]",
        }}]),
    ]
}

fn import(table: &mut Table, file: &Value) -> Result<String, String> {
    import_as(table, "weir.json", file)
}

fn import_as(table: &mut Table, name: &str, file: &Value) -> Result<String, String> {
    table.host.import_named(name, file.to_string().as_bytes()).map_err(|error| error.to_string())
}

fn row(model: &str, key: &str, fields: Value) -> Value {
    json!({"model": format!("api_v2.{model}"), "pk": key, "fields": fields})
}

fn entry(table: &mut Table, name: &str) -> String {
    table.call("lookup", json!({"name": name})).text().to_owned()
}

/// What lookup says of a record that is imported alone.
fn imported(record: &Value) -> String {
    let mut table = Table::heroes();
    import(&mut table, record).unwrap();
    entry(&mut table, record["name"].as_str().unwrap())
}

fn beast(name: &str, list: &str, feature: Value) -> Value {
    json!({"name": name, "armor_class": 12, "hit_points": 27, list: [feature]})
}

#[test]
fn each_format_gives_content_that_plays_with_its_text() {
    for files in [vec![bits()], vec![open5e_api()], open5e_files().into()] {
        let mut table = Table::heroes();
        for (number, file) in files.iter().enumerate() {
            import_as(&mut table, &format!("{number}.json"), file).unwrap();
        }
        table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Hail"}));
        table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Gaff"}));
        table.fight(&["Weir Eel", "Issa", "Brenna"]);
        holds(
            &table.fighter("Weir Eel"),
            json!({"hit_points": 30, "armor_class": 13, "xp": 100, "size": "large", "reach": 10}),
        );

        gives(
            &table.call("attack", json!({"attacker": "Eel", "target": "Issa", "roll": 15, "damage_rolls": [4]})),
            json!({"total": 20, "damage": 7}),
        );
        let spray = json!({"source": "Eel", "action": "Spray", "targets": ["Brenna"], "rolls": rolls(&[("Brenna", 13)]), "damage_rolls": [9]});
        table.says("force_save", spray.clone(), &["36/40", "The ground stays wet."]);
        table.refuses("force_save", spray, &["recharges"]);
        let hail = json!({"caster": "Issa", "spell": "Hail", "level": 3, "targets": ["Eel"], "roll": 10, "damage_rolls": [32]});
        holds(&table.call("cast_spell", hail).field("results")[0], json!({"total": 15, "damage": 8}));
        gives(
            &table.call(
                "attack",
                json!({"attacker": "Brenna", "target": "Eel", "weapon": "Gaff", "roll": 15, "damage_rolls": [12]}),
            ),
            json!({"damage": 15}),
        );
        table.says("lookup", json!({"name": "hail"}), &["Hail fills"]);
        table.says("lookup", json!({"kind": "monster", "challenge_rating": "1/2"}), &["Weir Eel"]);
    }
}

#[test]
fn any_kind_of_space_reads_the_same() {
    let read = |space: &str| {
        let mut table = Table::heroes();
        table.host.import(bits().to_string().replace(' ', space).as_bytes()).unwrap();
        ["Weir Eel", "Hail", "Gaff"].map(|name| entry(&mut table, name))
    };
    for space in ["\u{a0}", "\u{202f}", "\u{2009}"] {
        assert_eq!(read(space), read(" "), "{space:?}");
    }
}

#[test]
fn a_bad_entry_is_named_and_the_rest_come_in() {
    for (pointer, value, facts) in [
        ("/0/hit_points", json!("2d6"), ["Weir Eel: its hit points", "with 1 spell, 1 item"]),
        ("/0/hit_points", json!(0), ["Weir Eel: its hit points", "with 1 spell, 1 item"]),
        ("/0/armor_class", json!(null), ["Weir Eel: it has no armor class", "with 1 spell, 1 item"]),
        ("/0/dexterity", json!(-3), ["Weir Eel: its dexterity", "with 1 spell, 1 item"]),
        ("/0/actions/0", json!({}), ["One of the actions of Weir Eel", "with 1 monster, 1 spell, 1 item"]),
        ("/1/level", json!(12), ["Hail: its level", "with 1 monster, 1 item"]),
        ("/1/name", json!(""), ["hail: it has no name", "with 1 monster, 1 item"]),
        ("/2/damage/damage_dice", json!("big"), ["not dice", "with 1 monster, 1 spell"]),
        ("/2", json!({"name": "Elf"}), ["Elf: it is not a monster", "with 1 monster, 1 spell"]),
    ] {
        let mut file = bits();
        *file.pointer_mut(pointer).unwrap() = value;
        mentions(&import(&mut Table::heroes(), &file).unwrap(), &facts);
    }
    mentions(&import(&mut Table::heroes(), &open5e_files()[1]).unwrap_err(), &["Nip", "Creature.json"]);
    mentions(Table::bare().host.import(&bits().to_string().as_bytes()[..300]).unwrap_err().message(), &["not whole"]);
}

#[test]
fn any_value_anywhere_is_imported_or_refused() {
    let (mut table, mut refused) = (Table::heroes(), 0);
    for file in [bits(), open5e_api(), open5e_files()[0].clone(), open5e_files()[1].clone()] {
        for pointer in pointers(&file) {
            for value in [json!(null), json!(-7), json!(1e300), json!("é+\t9d|;"), json!([[]]), json!({"fields": 1})] {
                let mut changed = file.clone();
                *changed.pointer_mut(&pointer).unwrap() = value;
                match import(&mut table, &changed) {
                    Ok(_) => drop(table.host.call("lookup", json!({"name": "Weir Eel"}))),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 10);
}

#[test]
fn files_of_one_name_from_two_documents_make_two_packs_and_each_takes_its_own_parts() {
    let mut table = Table::heroes();
    for (document, name) in [("fen", "Weir Eel"), ("moor", "Peat Hound")] {
        let fields = json!({"name": name, "document": document, "armor_class": 13, "hit_points": 30});
        let report = import_as(&mut table, "Creature.json", &json!([row("creature", document, fields)])).unwrap();
        mentions(&report, &[&format!("Open5e {document}"), "CreatureAction.json"]);
    }
    let parts = [
        row("creatureaction", "fen_nip", json!({"name": "Nip", "desc": "It snaps.", "parent": "fen"})),
        row("creaturetrait", "fen_slick", json!({"name": "Slick", "desc": "It gleams.", "parent": "fen"})),
        row(
            "creatureactionattack",
            "fen_nip_attack",
            json!({
                "parent": "fen_nip", "to_hit_mod": 7, "reach": 10,
                "damage_die_count": 2, "damage_die_type": "D4", "damage_bonus": 1, "damage_type": "acid",
            }),
        ),
    ];
    for part in parts {
        mentions(&import(&mut table, &json!([part])).unwrap(), &["Open5e fen, with 1 monster"]);
    }
    mentions(&entry(&mut table, "Weir Eel"), &["+7 to hit, reach 10, 2d4+1 acid", "It gleams."]);
    assert!(!entry(&mut table, "Peat Hound").contains("Nip"));
}

#[test]
fn a_weapon_is_put_together_from_its_files_in_any_order() {
    let files = [
        row(
            "weapon",
            "fen_gaff",
            json!({"name": "Gaff", "document": "fen", "damage_dice": "1d8", "damage_type": "piercing", "is_simple": true}),
        ),
        row(
            "item",
            "fen_gaff",
            json!({"name": "Gaff", "document": "fen", "desc": "A hooked pole.", "cost": "3.00", "weapon": "fen_gaff"}),
        ),
        row("weaponproperty", "fen_7", json!({"name": "Versatile", "document": "fen"})),
        row(
            "weaponpropertyassignment",
            "a",
            json!({"document": "fen", "weapon": "fen_gaff", "property": "fen_7", "detail": "1d10"}),
        ),
    ];
    for order in [[0, 1, 2, 3], [1, 0, 2, 3], [0, 2, 3, 1]] {
        let mut table = Table::heroes();
        for place in order {
            import(&mut table, &json!([files[place]])).unwrap();
        }
        mentions(
            &entry(&mut table, "Gaff"),
            &["simple melee weapon", "1d8 piercing", "1d10", "3 gp", "A hooked pole."],
        );
    }
}

#[test]
fn a_casting_option_gives_the_growth_that_the_text_lacks() {
    let mut table = Table::heroes();
    let hail = json!({"name": "Hail", "level": 2, "range_text": "60 feet", "desc": HAIL});
    let option = json!({"parent": "fen_hail", "type": "slot_level_3", "damage_roll": "5d8"});
    import(&mut table, &json!([row("spell", "fen_hail", hail)])).unwrap();
    import_as(&mut table, "options.json", &json!([row("spellcastingoption", "1", option)])).unwrap();
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Hail"}));
    table.fight(&["Issa", "Ogre"]);
    let hail =
        json!({"caster": "Issa", "spell": "Hail", "level": 3, "targets": ["Ogre"], "roll": 1, "damage_rolls": [40]});
    holds(&table.call("cast_spell", hail).field("results")[0], json!({"damage": 40}));
}

#[test]
fn fields_give_the_rules_of_a_text_in_any_language() {
    let dart = json!({
        "name": "Eisdorn", "level": 0, "range": "18 m", "casting_time": "1 action", "desc": ["Ein Dorn, 1d10 Kälte."],
        "attack_type": "à distance",
        "damage": {"damage_type": {"index": "cold", "name": "Kälte"}, "damage_at_character_level": {"1": "1d10", "5": "2d10"}},
    });
    let mut table = Table::heroes();
    import(&mut table, &dart).unwrap();
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Eisdorn"}));
    table.fight(&["Issa", "Ogre"]);
    for (face, hit_points) in [(2, 59), (19, 53)] {
        table.call(
            "cast_spell",
            json!({"caster": "Issa", "spell": "Eisdorn", "targets": ["Ogre"], "roll": face, "damage_rolls": [6]}),
        );
        holds(&table.fighter("Ogre"), json!({"hit_points": hit_points}));
    }

    let damage = json!([{"damage_dice": "3d4", "damage_type": {"index": "acid"}}]);
    let save = json!({"dc_type": {"index": "con"}, "dc_value": 14, "success_type": "half"});
    let spit = json!({"name": "Spucke", "desc": "Es spuckt.", "dc": save, "damage": damage});
    mentions(&imported(&beast("Molch", "actions", spit)), &["DC 14 CON", "3d4 acid", "half"]);
    let nip = json!({"name": "Nip", "desc": NIP, "attack_bonus": 8, "damage": damage});
    mentions(&imported(&beast("Molch", "actions", nip)), &["+8 to hit, reach 10, 3d4", "fields differ"]);
}

#[test]
fn a_spell_with_the_built_in_figures_keeps_the_built_in_rules() {
    let missile = |text: &str| json!({"name": "Magic Missile", "level": 1, "school": "evocation", "desc": text});
    let text = "Three darts, each for 1d4 + 1 force damage.";
    mentions(&imported(&missile(text)), &["3 missiles, 1d4+1 force", "Three darts"]);
    mentions(&imported(&missile(&format!("{text} Each higher slot adds a dart."))), &["3 missiles (+1"]);
    for text in ["Five darts, each for 1d4 + 1 force damage.", "Three darts, each for 1d4 + 1 fire damage."] {
        assert!(!imported(&missile(text)).contains("3 missiles"), "{text}");
    }
    mentions(&imported(&missile("Make a ranged spell attack for 2d10 force damage.")), &["spell attack", "2d10 force"]);
}

#[test]
fn a_monster_takes_nothing_from_its_namesake_that_its_file_does_not_say() {
    let bite = |rest: &str| {
        let text = format!("Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 7 (2d4 + 2) piercing damage{rest}.");
        imported(&beast("Wolf", "actions", json!({"name": "Bite", "desc": text})))
    };
    let plain = bite("");
    mentions(&plain, &["AC 12, 27 HP", "+6 to hit"]);
    assert!(!plain.contains("prone") && !plain.contains("Pack Tactics"), "{plain}");
    mentions(&bite(" plus 3 (1d6) poison damage"), &["2d4+2 piercing", "1d6 poison"]);
    mentions(&bite(", and the target must succeed on a DC 17 Strength saving throw or fall prone"), &["DC 17 STR"]);

    for (text, is_ours) in [("It has advantage on saves against magic.", true), ("Wands fizzle near it.", false)] {
        let mut table = Table::heroes();
        import(&mut table, &beast("Fen Imp", "special_abilities", json!({"name": "Magic Resistance", "desc": text})))
            .unwrap();
        assert_eq!(entry(&mut table, "Fen Imp").contains("poor grip"), is_ours, "{text}");
    }
}

#[test]
fn a_magic_item_that_differs_from_its_namesake_is_its_own_and_is_marked() {
    for (bonus, is_ours) in [(1, true), (2, false)] {
        let text = format!("Its wearer gains a +{bonus} bonus to AC and to saving throws.");
        let mut table = Table::heroes();
        let report =
            import(&mut table, &json!({"name": "Ring of Protection", "rarity": "rare", "desc": text})).unwrap();
        assert_eq!(report.contains("partly read"), !is_ours, "{report}");
        assert_eq!(entry(&mut table, "Ring of Protection").contains("A ward against"), is_ours);
    }
}
