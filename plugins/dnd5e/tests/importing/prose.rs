//! How the text of an action or a spell is read, and how what is not read is marked.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::table::{Table, mentions, rolls};

const MARK: &str = "Only partly read";
const SWING: &str = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage";

/// What `save_monster` says it has read, without the text that it repeats.
fn read(table: &mut Table, actions: &str) -> String {
    let monster = json!({"name": "Bog Thing", "armor_class": 12, "hit_points": 40, "actions": actions});
    let answer = table.call("save_monster", monster);
    answer.text().split_once("Read from its actions: ").map_or("", |(_, read)| read).to_owned()
}

fn rules_of(table: &mut Table, text: &str) -> String {
    let read = read(table, &format!("Trick. {text}"));
    read.replace(text.trim_end_matches('.'), "")
}

/// The Bog Thing with these actions and traits, in a fight with the Post, whose turn it is.
fn imported(actions: Value, traits: Value) -> Table {
    let mut table = Table::empty(Edition::Original);
    let monster = json!([{
        "name": "Bog Thing", "size": "Large", "armor_class": 12, "hit_points": 40, "challenge_rating": "2",
        "strength": 10, "dexterity": 10, "constitution": 10, "intelligence": 10, "wisdom": 10, "charisma": 10,
        "actions": actions, "special_abilities": traits,
    }]);
    table.host.import_named("bog.json", monster.to_string().as_bytes()).unwrap();
    table.call("save_monster", json!({"name": "Post", "armor_class": 1, "hit_points": 100}));
    table.fight(&["Post", "Bog Thing"]);
    table
}

#[test]
fn half_damage_is_read_in_each_wording() {
    let mut table = Table::new();
    for text in [
        "It spits in a 15-foot cone. Each creature there takes 18 (4d8) acid damage, or half damage with a successful DC 12 Dexterity saving throw.",
        "It spits in a 15-foot cone. Each creature in the cone makes a DC 12 Dexterity saving throw  taking 18 (4d8) acid damage on a failure or half damage on a success.",
        "It spits in a 15-foot cone. Each creature in the area must make a DC 12 DEX save. On a failure, a creature takes 18 (4d8) acid damage. On a success, a creature takes half the damage.",
        "It spits in a 15-foot cone. Each creature there takes 18 (4d8) acid damage. A successful DC 12 Dexterity saving throw halves the damage.",
        "Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: 18 (4d8) Acid damage. Success: Half damage.",
        "Spits in a 15' cone. Each creature in that area: 18 (4d8) acid (DC 12 Dex half).",
        "Il crache dans un cône de 4,50 mètres. Chaque créature dans la zone doit faire un jet de sauvegarde de Dextérité DD 12, subissant 18 (4d8) dégâts d'acide en cas d'échec, ou la moitié en cas de réussite.",
    ] {
        let rules = rules_of(&mut table, text);
        mentions(&rules, &["15 ft cone", "DC 12 DEX save or 4d8 acid", "half damage"]);
        assert!(!rules.contains(MARK), "{rules}");
    }
}

#[test]
fn what_holds_only_sometimes_is_marked_and_not_applied() {
    let mut table = Table::new();
    for (rest, not_applied) in [
        (" plus 7 (2d6) fire damage if the target is wet.", "2d6"),
        (", or 10 (2d6 + 3) piercing damage while it is enlarged.", "2d6"),
        (". The target takes 7 (2d6) fire damage at the start of each of its turns.", "2d6"),
        (", and the thing takes 7 (2d6) fire damage.", "2d6"),
        (
            ". The target must succeed on a DC 12 Constitution saving throw or its Wisdom score is reduced by 2d6.",
            "2d6",
        ),
        (". If the target is Large or smaller and the thing has run, the target sinks and is knocked prone.", "prone"),
        (
            ". If two bites hit the same target, it must succeed on a DC 14 Strength saving throw or be stunned.",
            "DC 14",
        ),
    ] {
        let rules = rules_of(&mut table, &format!("{SWING}{rest}"));
        let (applied, mark) = rules.split_once(MARK).unwrap_or_else(|| panic!("no mark in {rules}"));
        assert!(applied.contains("1d8+3 piercing") && !applied.contains(not_applied), "{rules}");
        mentions(mark, &[not_applied]);
    }
}

#[test]
fn riders_are_read_whole() {
    let mut table = Table::new();
    for (rest, facts) in [
        (", and the target is pushed 10 feet away and knocked prone.", &["prone", "10 ft"][..]),
        (
            ", and the target is grappled (escape DC 13). Until this grapple ends, it is restrained.",
            &["restrained", "13"],
        ),
        (
            " plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 11 Constitution saving throw.",
            &["DC 11 CON save or 2d6 poison", "half"],
        ),
        (". The mud smells of eggs.", &["1d8+3 piercing"]),
    ] {
        let rules = rules_of(&mut table, &format!("{SWING}{rest}"));
        mentions(&rules, facts);
        assert!(!rules.contains(MARK), "{rules}");
    }
}

#[test]
fn a_condition_that_names_the_target_is_not_imposed() {
    let text = "Each creature grappled by the thing must make a DC 12 Strength saving throw, taking 7 (2d6) cold damage on a failure, or half as much on a success.";
    let rules = rules_of(&mut Table::new(), text);
    assert!(rules.split_once(MARK).is_some_and(|(applied, _)| !applied.contains("grappled")), "{rules}");
}

#[test]
fn a_namesake_of_a_built_in_attack_keeps_the_mark_of_what_it_adds() {
    let bite = "Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 1 piercing damage. The target's speed is halved.";
    let badger =
        json!([{"name": "Badger", "armor_class": 10, "hit_points": 3, "actions": [{"name": "Bite", "desc": bite}]}]);
    let mut table = Table::new();
    table.host.import_named("sett.json", badger.to_string().as_bytes()).unwrap();
    table.says("lookup", json!({"name": "Badger"}), &[MARK, "movement"]);
}

#[test]
fn an_area_in_a_chosen_direction_catches_friends_too() {
    let text = "It spits a 15-foot cone in a direction of its choice. Each creature in the cone must succeed on a DC 12 Dexterity saving throw or take 7 (2d6) acid damage.";
    let mut table = Table::new();
    assert!(!rules_of(&mut table, text).contains("foes"));
    mentions(&rules_of(&mut table, &text.replace("Each creature", "Each creature of its choice")), &["foes"]);
}

#[test]
fn terse_lines_are_read() {
    let mut table = Table::new();
    for (text, facts) in [
        (
            "Bite +5 (2d6+3 piercing), Claw +4 (1d8 - 1 tranchants + 1d6 feu), reach 10ft",
            ["Bite: +5 to hit", "reach 10, 1d8-1 slashing, 1d6 fire"],
        ),
        (
            "Multiattack: two bites; Bite +3, 2d6; Frost (Recharge 5-6): 15-ft cone, DC 12 CON, 4d6 cold, half on save",
            ["2 Bite", "recharge 5-6, 15 ft cone"],
        ),
        ("Sting +3, 1d4 piercing, DC 11 Con or poisoned", ["1d4 piercing", "DC 11 CON save or poisoned"]),
        (
            "Dart. Ranged Weapon Attack: +4 to hit, 60 ft., one target, 5 (1d6+2) piercing.",
            ["range 60", "1d6+2 piercing"],
        ),
        (
            "Morsure. Attaque d'arme au corps à corps : +4 pour toucher, allonge 3 m, une cible. Touché : 7 (2d4 + 2) dégâts perforants.",
            ["+4 to hit, reach 10", "2d4+2 piercing"],
        ),
    ] {
        let rules = read(&mut table, text);
        mentions(&rules, &facts);
        assert!(!rules.contains(MARK), "{rules}");
    }
}

#[test]
fn a_pasted_attack_keeps_its_whole_name() {
    let names = [
        "Great axe +2, flaming",
        "Will o' whip",
        "Bite (Wolf Form Only)",
        "Mk. 2 drill",
        "The long hook of the drowned ferryman",
    ];
    let lines = names.map(|name| format!("**{name}.** {SWING}."));
    for text in [lines.join("\n"), lines.join("\r\n").replace("one target", "one\r\ntarget")] {
        let expected = names.map(|name| format!("{name}: +5 to hit, reach 5, 1d8+3 piercing"));
        assert_eq!(read(&mut Table::new(), &text), expected.join(" / "));
    }
}

#[test]
fn a_multiattack_is_read_in_each_wording() {
    let mut table = Table::new();
    for (text, routine, is_whole) in [
        ("The thing makes three attacks: one with its bite and two with its claws.", "1 Bite + 2 Claw", true),
        ("The thing attacks with its bite and twice with its claws.", "1 Bite + 2 Claw", true),
        (
            "The thing makes two attacks, using Bite or Claw in any combination.",
            "2 Bite, or 1 Bite + 1 Claw, or 2 Claw",
            true,
        ),
        (
            "The thing makes two Claw attacks. It can replace one attack with a use of Bite.",
            "2 Claw, or 1 Claw + 1 Bite",
            true,
        ),
        ("The thing makes two Claw attacks. If both hit, the target sinks.", "2 Claw", false),
    ] {
        let rules = read(&mut table, &format!("Multiattack. {text}\nBite. {SWING}.\nClaw. {SWING}."));
        mentions(&rules, &[routine]);
        assert_eq!(!rules.contains(MARK), is_whole, "{rules}");
    }
}

#[test]
fn the_mark_is_told_at_each_use_and_in_a_lookup() {
    let mut table = imported(
        json!([
            {"name": "Bite", "desc": format!("{SWING}, and the target's speed is halved.")},
            {"name": "Moan", "desc": "Each creature within 10 feet must succeed on a DC 12 Wisdom saving throw or age 1d4 years."},
            {"name": "Sink", "desc": "The thing teleports 30 feet."},
        ]),
        json!([{"name": "Hot Mud", "desc": "A creature that touches the thing takes 3 (1d6) fire damage."}]),
    );
    mentions(table.next_turn().text(), &["Hot Mud", MARK, "touches the thing"]);
    for _ in 0..2 {
        table.says("attack", json!({"attacker": "Bog Thing", "target": "Post", "weapon": "Bite"}), &[MARK, "movement"]);
        table.says("force_save", json!({"source": "Bog Thing", "action": "Moan", "targets": ["Post"]}), &[MARK, "1d4"]);
        table.says("take_action", json!({"who": "Bog Thing", "action": "Sink"}), &[MARK]);
        table.next_turn();
        table.next_turn();
    }
    table.says("lookup", json!({"name": "Bog Thing"}), &[MARK, "1d6 fire"]);
}

#[test]
fn a_drain_lowers_the_maximum() {
    let drain = "The target's hit point maximum is reduced by an amount equal to the cold damage taken.";
    let mut table =
        imported(json!([{"name": "Bite", "desc": format!("{SWING} plus 6 cold damage. {drain}")}]), json!([]));
    table.next_turn();
    let answer = table.says(
        "attack",
        json!({"attacker": "Bog Thing", "target": "Post", "weapon": "Bite", "roll": 15}),
        &["max HP -6"],
    );
    assert!(!answer.text().contains(MARK), "{}", answer.text());
}

#[test]
fn regeneration_heals_unless_it_is_stopped() {
    let text = "The thing regains 5 hp at the start of its turn. If the thing takes fire damage, this trait doesn't function at the start of its next turn.";
    let mut table = imported(json!([]), json!([{"name": "Mending Mud", "desc": text}]));
    table.hit("Bog Thing", -20);
    mentions(table.next_turn().text(), &["25/40"]);
    table.next_turn();
    table.call("change_hit_points", json!({"names": ["Bog Thing"], "amount": -5, "damage_type": "fire"}));
    mentions(table.next_turn().text(), &["20/40"]);
}

#[test]
fn a_save_can_give_immunity() {
    let text = "Each creature within 10 feet must succeed on a DC 12 Wisdom saving throw or be frightened for 1 minute. If a creature's saving throw is successful, it is immune to the Moan for 24 hours.";
    let mut table = imported(json!([{"name": "Moan", "desc": text}]), json!([]));
    table.next_turn();
    for face in [20, 1] {
        let moan =
            json!({"source": "Bog Thing", "action": "Moan", "targets": ["Post"], "rolls": rolls(&[("Post", face)])});
        let answer = table.call("force_save", moan);
        assert!(!table.fighter("Post").to_string().contains("frightened"), "{}", answer.text());
    }
}

#[test]
fn a_described_spell_is_marked_when_it_is_learned_and_cast() {
    let mut table = Table::heroes();
    let caster = "Issa";
    table.call("save_monster", json!({"name": "Post", "armor_class": 1, "hit_points": 100}));
    table.fight(&[caster, "Post"]);
    for (name, text, is_whole) in [
        ("Mud Dart", "Make a ranged spell attack. On a hit, the target takes 1d8 acid damage.", true),
        ("Dard de boue", "Faites une attaque de sort à distance. Touchée, la cible subit 1d8 dégâts d'acide.", true),
        (
            "Mud Hook",
            "Make a ranged spell attack. On a hit, the target takes 1d8 acid damage and 1d4 acid damage at the end of its next turn.",
            false,
        ),
    ] {
        let spell = json!({"character_name_or_id": caster, "spell": name, "level": 0, "description": text});
        let learned = table.call("set_known_spell", spell);
        let cast = table.says(
            "cast_spell",
            json!({"caster": caster, "spell": name, "targets": ["Post"], "roll": 15}),
            &["acid"],
        );
        for answer in [learned, cast] {
            assert_eq!(!answer.text().contains(MARK), is_whole, "{}", answer.text());
        }
    }
}

#[test]
fn odd_texts_never_fail() {
    let mut table = Table::new();
    let long = format!("Bite. {SWING}{}.", " plus 1d6 fire damage".repeat(150));
    for text in [
        "é. É:!",
        "+",
        "(((. A",
        ". Melee Weapon",
        "X. Each creature within 0 feet: DC 32767 Con or stunned for 32767 days.",
        &long,
    ] {
        table.says(
            "save_monster",
            json!({"name": "Odd", "armor_class": 1, "hit_points": 1, "actions": text}),
            &["Saved"],
        );
    }
}
