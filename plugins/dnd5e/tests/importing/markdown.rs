//! Stat blocks and spells in Markdown. The creatures are invented.

use serde_json::json;

use crate::table::{Table, gives, holds, mentions, rolls};

const WIKI: &str = "## Reed Stalker

*Large plant, unaligned*

**Armor Class** 14 (natural armor)

**Hit Points** 45 (6d10+12)

**Speed** 20 ft., swim 30 ft.

| STR | DEX | CON | INT | WIS | CHA |
|:-:|:-:|:-:|:-:|:-:|:-:|
| 17 (+3) | 8 (-1) | 14 (+2) | 5 (-3) | 10 (+0) | 6 (-2) |

**Saving Throws** Con +4

**Damage Resistances** cold; piercing from nonmagical attacks

**Condition Immunities** blinded

**Senses** blindsight 30 ft., passive Perception 10

**Challenge** 2 (450 XP)

***Speed of Growth***. It is taller each spring.

###### Actions

***Multiattack***. The stalker makes two lash attacks.

***Lash***. *Melee Weapon Attack:* +5 to hit, reach 10 ft., one target. *Hit:* 10 (2d6+3) slashing damage.

***Pollen (Recharge 5-6)***. Each creature in a 15-foot cone must make a DC 12 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.
";

const PASTED: &str = "Reed Stalker
Large plant, unaligned
Armor Class 14 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 20 ft., swim 30 ft.
STR
17 (+3)
DEX
8 (−1)
CON
14 (+2)
INT
5 (−3)
WIS
10 (+0)
CHA
6 (−2)
Saving Throws Con +4
Damage Resistances cold; piercing from
nonmagical attacks
Condition Immunities blinded
Senses blindsight 30 ft., passive Perception 10
Challenge 2 (450 XP) Proficiency Bonus +2
Speed of Growth. It is taller each spring.
ACTIONS
Multiattack. The stalker makes two lash attacks.
Lash. Melee Weapon Attack: +5 to hit, reach 10 ft., one target.
Hit: 10 (2d6+3) slashing damage.
Pollen (Recharge 5–6). Each creature in a 15-foot cone must make a DC 12
Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or
half as much damage on a successful one.";

const REVISED: &str = "### Bog Seer
*Medium or Small Humanoid (Druid), Neutral*

**AC** 13 **Initiative** +4 (14)
**HP** 1,040 (160d8 + 320)
**Speed** 30 ft., Fly 10 ft. (hover)

| | | MOD | SAVE | | | MOD | SAVE | | | MOD | SAVE |
|-|-|-|-|-|-|-|-|-|-|-|-|
| **Str** | 9 | −1 | −1 | **Dex** | 14 | +2 | +2 | **Con** | 14 | +2 | +2 |
| **Int** | 10 | +0 | +0 | **Wis** | 18 | +4 | +7 | **Cha** | 11 | +0 | +0 |

**Immunities** Poison; Poisoned
**CR** 5 (XP 1,800; PB +3)

#### Traits
***Legendary Resistance (2/Day).*** If it fails a save, it may succeed instead.

#### Actions
***Staff.*** *Melee Attack Roll:* +7, reach 5 ft. *Hit:* 8 (1d8 + 4) Force damage.

***Spellcasting.*** The seer casts one of these spells, using Wisdom (spell save DC 15):

**At Will:** *Light*

**1/Day Each:** *Fireball* (level 4 version), *Fly*

#### Bonus Actions
***Slip (3/Day).*** The seer casts *Misty Step*, using the same ability.

#### Legendary Actions
*Legendary Action Uses: 2.*

***Jab.*** The seer makes one Staff attack.
";

fn import(text: &str) -> (Table, String) {
    let mut table = Table::heroes();
    let report = table.host.import_named("reeds.md", text.as_bytes()).unwrap();
    (table, report)
}

fn entry(text: &str, name: &str) -> String {
    import(text).0.call("lookup", json!({"name": name})).text().to_owned()
}

#[test]
fn a_stat_block_plays_by_its_figures() {
    let (mut table, report) = import(WIKI);
    mentions(&report, &["the pack reeds, with 1 monster."]);
    table.fight(&["Reed Stalker", "Brenna"]);
    holds(&table.fighter("Reed Stalker"), json!({"hit_points": 45, "armor_class": 14, "xp": 450, "size": "large"}));
    let lash =
        json!({"attacker": "Reed Stalker", "target": "Brenna", "weapon": "Lash", "roll": 18, "damage_rolls": [4]});
    gives(&table.call("attack", lash), json!({"total": 23, "damage": 7}));
    let pollen = json!({"source": "Reed Stalker", "action": "Pollen", "targets": ["Brenna"], "rolls": rolls(&[("Brenna", 19)]), "damage_rolls": [8]});
    holds(&table.call("force_save", pollen.clone()).field("results")[0], json!({"damage": 4}));
    table.refuses("force_save", pollen, &["recharges"]);
    mentions(
        &entry(WIKI, "Reed Stalker"),
        &[
            "swim 30",
            "STR 17, DEX 8",
            "CON +4",
            "nonmagical piercing",
            "blinded",
            "blindsight 30",
            "Trait - Speed of Growth",
        ],
    );
}

#[test]
fn every_layout_reads_the_same() {
    let quoted = |line: &str| {
        format!("> {}{line}\n", if line.starts_with("**") && !line.starts_with("***") { "- " } else { "" })
    };
    let legacy = format!("___\n{}", WIKI.replace("*Hit:*", "*Hit*").lines().map(quoted).collect::<String>());
    let boxed =
        format!("{{{{monster,frame\n{}\n}}}}\n\\page", WIKI.replace("** ", "** :: ").replace("\n\n***", "\n:\n***"));
    let saved = format!("\u{feff}{}", WIKI.replace('\n', "\r\n").replace(' ', "\u{a0}"));
    let wanted = entry(WIKI, "Reed Stalker");
    for text in [&legacy, &boxed, &saved, &WIKI.replace("***. ", ".*** ").replace('*', "_"), PASTED] {
        assert_eq!(entry(text, "Reed Stalker"), wanted, "{text}");
    }
}

#[test]
fn the_2024_layout_gives_its_saves_spells_and_legendary_actions() {
    let read = entry(REVISED, "Bog Seer");
    mentions(
        &read,
        &["1040 HP", "initiative +4", "WIS 18", "Saves: WIS +7\n", "DC 15", "Fireball", "Misty Step", "poisoned"],
    );
    let (mut table, _) = import(REVISED);
    table.fight(&["Bog Seer", "Brenna"]);
    holds(&table.fighter("Bog Seer"), json!({"legendary_actions": 2}));
    let fireball =
        json!({"caster": "Bog Seer", "spell": "Fireball", "targets": ["Brenna"], "roll": 19, "damage_rolls": [54]});
    gives(&table.call("cast_spell", fireball), json!({"dc": 15}));
}

#[test]
fn a_bad_block_is_named_and_the_others_come_in() {
    for (old, new, fault) in [
        ("**Armor Class** 14 (natural armor)", "", "no armor class"),
        ("45 (6d10+12)", "as many as its summoner", "hit points"),
        ("| 8 (-1)", "| -8 (-9)", "dexterity"),
        ("| 8 (-1)", "", "missing"),
    ] {
        let (_, report) = import(&format!("{}\n{REVISED}", WIKI.replace(old, new)));
        mentions(&report, &["with 1 monster", "Reed Stalker: ", fault]);
    }
}

#[test]
fn lore_goes_with_its_monster_and_scenes_make_an_adventure() {
    let bestiary = format!("# Fen Beasts\n\n## Reed Stalkers\n\nHerons nest in them.\n\n{WIKI}\n{REVISED}");
    assert!(!import(&bestiary).1.contains("scene"));
    mentions(&entry(&bestiary, "Reed Stalker"), &["Herons nest"]);

    let door = "## The Door\n\n**Armor Class** 15\n\n**Hit Points** 20\n";
    let adventure = format!("# The Fen\n\n## The Ford\n\nIt is deep.\n\n{door}\n{WIKI}\nA key lies in the mud.");
    mentions(&import(&adventure).1, &["scenes", "with 1 monster"]);
    assert!(!entry(&adventure, "Reed Stalker").contains("key"));
}

#[test]
fn a_defense_that_holds_only_sometimes_is_kept_in_words_and_not_applied() {
    let (mut table, _) = import(&WIKI.replace("cold;", "fire while in water;"));
    table.says("lookup", json!({"name": "Reed Stalker"}), &["fire while in water"]);
    table.fight(&["Reed Stalker"]);
    table.call("change_hit_points", json!({"names": ["Reed Stalker"], "amount": -10, "damage_type": "fire"}));
    holds(&table.fighter("Reed Stalker"), json!({"hit_points": 35}));
}

#[test]
fn a_spell_is_read_in_either_edition() {
    for rank in ["*2nd-level evocation*", "*Level 2 Evocation (Wizard)*"] {
        let text = format!(
            "#### Sleet\n{rank}\n___\n- **Casting Time:** 1 action\n- **Range:** 60 feet\n- **Components:** V\n\
             - **Duration:** Instantaneous\n\nOne creature must make a Dexterity saving throw, taking 3d8 cold damage on a \
             failed save, or half as much on a successful one.\n\n***At Higher Levels.*** The damage increases by 1d8 for \
             each slot level above 2nd."
        );
        mentions(&entry(&text, "Sleet"), &["evocation", "DEX save", "3d8", "half", "60 feet"]);
    }
}

#[test]
fn a_text_that_is_cut_anywhere_is_imported_or_refused() {
    let mut table = Table::heroes();
    for text in [PASTED, REVISED] {
        let ends = text.char_indices().map(|(at, _)| at).step_by(7);
        let imported = ends.filter(|end| table.host.import_named("cut.md", &text.as_bytes()[..*end]).is_ok()).count();
        assert!(imported > 50, "{imported}");
    }
}
