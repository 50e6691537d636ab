//! Items that roll on a table: what the wand's rows do to an area, and what the cards do to a sheet.

use serde_json::json;

use super::{act, row, total, with};
use crate::table::{Table, mentions};

const WAND: &str = "Wand of Wonder";
const DECK: &str = "Deck of Many Things";

fn with_wand() -> Table {
    let mut table = with("Wizard", &[WAND], &["Ogre"]);
    table.lay_out(&[], &[("Ada", "A1"), ("Ogre", "D1"), ("Post", "G1")]);
    table
}

/// What the wand does to Post, which is then undone.
fn wave(table: &mut Table, faces: &[u32]) -> String {
    table.host.next_faces(faces.iter().copied());
    let text = act(table, WAND, &["Post"]).text().to_owned();
    table.call("undo", json!({}));
    text
}

#[test]
fn a_wand_s_area_catches_everyone_in_it() {
    let mut table = with_wand();
    for face in [5, 46, 79] {
        let text = wave(&mut table, &[face]);
        mentions(&text, &["Post, ", "Ogre, "]);
        assert!(!text.contains("CON save"), "{text}");
    }
}

#[test]
fn a_wand_s_gems_are_shared_along_their_line() {
    mentions(&wave(&mut with_wand(), &[90, 3]), &["Post: 485/500", "Ogre: 44/59"]);
    mentions(&wave(&mut with("Wizard", &[WAND], &[]), &[90, 3]), &["Post: 470/500"]);
}

#[test]
fn a_wand_s_butterflies_hide_its_target() {
    let mut table = with_wand();
    table.host.next_faces([49]);
    act(&mut table, WAND, &["Post"]);
    table.says("get_map", json!({}), &[WAND, "10 minutes"]);
    table.says("cast_spell", json!({"caster": "Ada", "spell": "Fire Bolt", "targets": ["Post"]}), &["see"]);
}

#[test]
fn a_wand_s_animal_is_no_ally() {
    let mut table = with_wand();
    table.host.next_faces([36, 1]);
    let text = act(&mut table, WAND, &["Post"]).text().to_owned();
    assert!(text.contains("Rhinoceros appears") && !text.contains("ally"), "{text}");
    assert_eq!(row(&mut table, "Rhinoceros")["hp"], 45);
}

#[test]
fn the_throne_gives_expertise() {
    let mut table = with("Fighter", &[DECK], &[]);
    table.host.next_faces([4]);
    act(&mut table, DECK, &[]);
    assert_eq!(total(&mut table, "Persuasion", false), 16);
}

#[test]
fn the_skull_calls_an_avatar_with_half_of_the_drawer_s_hit_points() {
    let mut table = with("Fighter", &[DECK], &[]);
    table.host.next_faces([9]);
    act(&mut table, DECK, &[]);
    assert_eq!(row(&mut table, "Avatar of Death")["hp"], 17);
    let reap =
        json!({"who": "Avatar of Death", "action": "Reaping Scythe", "targets": ["Ada"], "damage_rolls": [2, 4]});
    table.says("take_action", reap, &["25/34"]);
}

#[test]
fn cards_give_experience_and_take_it_down_to_the_level_s_own() {
    let mut table = with("Fighter", &[DECK], &[]);
    table.host.next_faces([13]);
    act(&mut table, DECK, &[]);
    table.says("decide", json!({"take": DECK}), &["10000 XP"]);
    table.host.next_faces([22]);
    table.says("take_action", json!({"who": "Ada", "action": DECK, "choice": "22"}), &["has 6500 XP"]);
    table.host.next_faces([1]);
    mentions(act(&mut table, DECK, &[]).text(), &["56500 XP", "enough for level 9"]);
}
