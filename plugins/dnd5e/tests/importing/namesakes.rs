//! An entry with a built-in name keeps the built-in rules only where its own text says them all.

use serde_json::{Value, json};

use crate::table::Table;

const MARK: &str = "Only partly read";

/// What lookup says of a record that is imported alone.
fn imported(record: &Value) -> String {
    let mut table = Table::heroes();
    table.host.import_named("bog.json", record.to_string().as_bytes()).unwrap();
    table.call("lookup", json!({"name": record["name"]})).text().to_owned()
}

fn spell(name: &str, level: i64, range: &str, text: &str) -> String {
    imported(&json!({"name": name, "level": level, "school": "evocation", "range": range, "desc": text}))
}

fn monster(name: &str, list: &str, feature: &str, text: &str) -> String {
    imported(&json!({"name": name, "armor_class": 12, "hit_points": 27, list: [{"name": feature, "desc": text}]}))
}

/// Each change is a piece of the text and what takes its place. Any one of them costs the entry its `rule`.
fn is_kept_only_unchanged(entry: impl Fn(&str) -> String, text: &str, rule: &str, changes: &[(&str, &str)]) {
    let kept = entry(text);
    assert!(kept.contains(rule), "{kept}");
    for (piece, other) in changes {
        assert!(text.contains(piece), "{piece}");
        let changed = entry(&text.replace(piece, other));
        assert!(!changed.contains(rule), "{changed}");
    }
}

#[test]
fn a_spell_takes_no_number_from_its_namesake() {
    let text = "A friend in no armor has a base AC of 13 + its Dexterity modifier.";
    let changes = [("13", "14"), (" + its Dexterity modifier", "")];
    is_kept_only_unchanged(|it| spell("Mage Armor", 1, "Touch", it), text, "base AC 13", &changes);

    let text = "Up to three creatures add a d4 to each attack roll and saving throw.";
    let changes = [("three", "five"), ("three", "2"), (" and saving throw", "")];
    is_kept_only_unchanged(|it| spell("Bless", 1, "30 feet", it), text, "+1d4 to attacks and saves", &changes);

    let text = "A creature regains hit points equal to 1d4 + your ability modifier, unless it is undead or a construct. \
                It heals 1d4 more for each slot level above 1st.";
    let changes = [(" + your ability modifier", ""), ("above 1st", "above 2nd"), (" or a construct", "")];
    is_kept_only_unchanged(|it| spell("Healing Word", 1, "60 feet", it), text, "A quick word", &changes);
}

#[test]
fn a_spell_takes_no_clause_from_its_namesake() {
    let slows = ", and its speed drops by 10 feet until the start of your next turn";
    let text = format!(
        "Make a ranged spell attack. On a hit, it takes 1d8 cold damage{slows}. It gains a die at levels 5, 11 and 17."
    );
    let changes = [(slows, ""), ("10 feet", "15 feet"), ("11", "9")];
    is_kept_only_unchanged(|it| spell("Ray of Frost", 0, "60 feet", it), &text, "speed -10 ft", &changes);

    let repeats = " It repeats the save at the end of each of its turns.";
    let text =
        format!("A humanoid must succeed on a Wisdom saving throw or be paralyzed.{repeats} All stand within 30 feet.");
    let changes = [(repeats, ""), ("humanoid", "creature")];
    is_kept_only_unchanged(|it| spell("Hold Person", 2, "60 feet", it), &text, "Locks a humanoid's limbs", &changes);
}

#[test]
fn a_monster_takes_no_exception_from_its_namesake() {
    let unless = ", unless it took acid or fire damage. It dies only if it starts its turn with 0 hit points";
    let text = format!("It regains 10 hit points at the start of its turn{unless}.");
    let troll = |it: &str| monster("Troll", "special_abilities", "Regeneration", it);
    is_kept_only_unchanged(troll, &text, "the damage is acid or fire", &[(unless, ""), ("acid or ", "")]);

    let text = "At 0 hit points it makes a Constitution saving throw against 5 + the damage, unless that is radiant or \
                critical. On a success it has 1 hit point.";
    let zombie = |it: &str| monster("Zombie", "special_abilities", "Undead Fortitude", it);
    let changes = [("radiant or critical", "fire"), (" or critical", ""), ("5 +", "8 +")];
    is_kept_only_unchanged(zombie, text, "it stays at 1 HP", &changes);

    let text = "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) slashing damage. Unless it is an elf or \
                undead, it must succeed on a DC 10 Constitution saving throw or be paralyzed for 1 minute. It repeats \
                the save at the end of each of its turns.";
    let changes = [("Unless it is an elf or undead", "If the target is a creature"), ("an elf or ", "")];
    is_kept_only_unchanged(|it| monster("Ghoul", "actions", "Claws", it), text, "not an elf or undead", &changes);
}

#[test]
fn an_entry_that_differs_has_the_rules_of_its_own_text() {
    let entry = spell("Healing Word", 1, "60 feet", "A creature regains hit points equal to 1d4.");
    assert!(entry.contains("heals 1d4\n") && !entry.contains(MARK), "{entry}");
    let entry = spell("Bless", 1, "30 feet", "Up to five creatures add a d4 to each attack roll.");
    assert!(entry.contains(MARK) && !entry.contains("3 targets"), "{entry}");
}

#[test]
fn a_save_in_brackets_and_a_french_bonus_to_hit_are_read_whole() {
    let text = "Each creature within 10 feet takes 14 (4d6) fire damage (DC 13 Dexterity save for half).";
    let entry = monster("Bog Thing", "actions", "Flare", text);
    assert!(entry.contains("DC 13 DEX save") && entry.contains("4d6 fire") && !entry.contains(MARK), "{entry}");
    let text = "Attaque d'arme au corps à corps : +4 au toucher, allonge 1,50 m, une cible. Touché : 6 (1d8 + 2) dégâts perforants.";
    let entry = monster("Bog Thing", "actions", "Morsure", text);
    assert!(entry.contains("+4 to hit") && !entry.contains(MARK), "{entry}");
}
