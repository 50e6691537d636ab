//! A large campaign is searched by its index, which must say what reading it whole would.

use serde_json::{Value, json};
use tablehost_sdk::store;

use super::{event, first, names, nothing, npc, remove, results};
use crate::table::Table;

const FRUITS: [&str; 7] = ["quince", "medlars", "damson", "pêches", "mulberries", "greengage", "sloes"];

/// Event 7 and NPC 7 each have a word of their own.
fn grown(events: usize, npcs: usize) -> Table {
    let mut save = Table::new().save();
    let prose = |number: usize, own: &str| {
        let rare = if number == 7 { own } else { "" };
        let again = format!("{} ", FRUITS[number % 5]).repeat(number % 4);
        format!("Carts brought {} to the weir, and {again}{rare}. {}", FRUITS[number % 7], "It rained on. ".repeat(20))
    };
    let event = |number: usize| {
        json!({"id": format!("e{number}"), "event_type": "world", "title": format!("Market {number}"),
            "description": prose(number, "zither"), "timestamp": "2026-01-01T00:00:00"})
    };
    save["events"] = (0..events).map(event).collect();
    for number in 0..npcs {
        let id = format!("n{number}");
        save["npcs"][&id] = json!({"id": id, "name": format!("Carter {number}"), "description": prose(number, "oboe")});
    }
    Table::importing(&save.to_string())
}

fn drop_index(table: &mut Table) {
    let keys: Vec<String> = table.host.store().keys().filter(|key| key.starts_with("index/")).cloned().collect();
    table.host.within(|| keys.iter().try_for_each(|key| store::delete(key))).unwrap();
}

#[test]
fn the_index_gives_what_reading_everything_gives() {
    let mut table = grown(1_100, 0);
    let questions = ["zither", "market 12", "a medlar and a mulberry", "peche", "bring quinces to the weir"];
    let indexed: Vec<Vec<Value>> = questions.iter().map(|question| results(&mut table, question)).collect();
    assert_eq!((&indexed[0][0]["name"], &indexed[1][0]["name"]), (&json!("Market 7"), &json!("Market 12")));
    drop_index(&mut table);
    table.host.set_read_only(true);
    for (question, indexed) in questions.iter().zip(indexed) {
        assert_eq!(results(&mut table, question), indexed, "{question}");
    }
}

#[test]
fn an_old_event_is_found_as_it_is_now() {
    let mut table = grown(999, 0);
    table.call("update_event", json!({"title_or_id": "e7", "description": "A bassoon."}));
    nothing(&mut table, "zither");
    first(&mut table, "bassoon", "Market 7");
    table.call("undo", json!({}));
    nothing(&mut table, "bassoon");
    remove(&mut table, "event", "e7");
    nothing(&mut table, "zither");

    // This one fills a block.
    event(&mut table, "Regatta", "We sank.");
    first(&mut table, "regatta", "Regatta");
    table.call("undo", json!({}));
    nothing(&mut table, "regatta");
    table.call("redo", json!({}));
    first(&mut table, "regatta", "Regatta");
}

#[test]
fn a_listed_npc_is_found_as_it_is_now() {
    let mut table = grown(0, 200);
    first(&mut table, "oboe", "Carter 7");
    table.call("update_npc", json!({"name_or_id": "n7", "description": "A bassoon."}));
    remove(&mut table, "npc", "n8");
    // The long ones make a new block, with the two changes in it.
    for long_ones in [0, 6] {
        for number in 0..long_ones {
            npc(&mut table, &format!("Bore {number}"), &"He talks. ".repeat(4_900));
        }
        nothing(&mut table, "oboe");
        assert_eq!(names(&mut table, "bassoon"), ["Carter 7"]);
        assert!(!names(&mut table, "carter 8").contains(&"Carter 8".to_owned()));
    }
    table.call("undo", json!({"steps": 8}));
    nothing(&mut table, "bassoon");
    first(&mut table, "carter 8", "Carter 8");
    assert_eq!(names(&mut table, "oboe"), ["Carter 7"]);

    drop_index(&mut table);
    assert_eq!(names(&mut table, "oboe"), ["Carter 7"]);
    npc(&mut table, "Odile", "A chandler.");
    assert_eq!(names(&mut table, "oboe chandler").len(), 2);
}

#[test]
fn a_search_reads_little_of_a_large_campaign_and_a_write_no_more_than_in_a_small_one() {
    let mut table = grown(3_000, 1_000);
    let stored: usize =
        table.host.store().iter().filter(|(key, _)| key.starts_with("c/")).map(|(_, it)| it.len()).sum();
    assert_eq!(names(&mut table, "zither oboe").len(), 2);
    assert!(table.host.bytes_read() < stored / 20, "{} of {stored}", table.host.bytes_read());
    event(&mut table, "Regatta", "We sank.");
    assert!(table.host.bytes_read() < 40_000, "{}", table.host.bytes_read());
}
