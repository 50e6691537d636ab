//! Campaigns to files and back, by the tools and by the command line.

use serde_json::{Value, json};
use steward_test_server::Fault;

use super::{SAMPLE, Table, named, sample, says};
use crate::support::{self, text};

fn exported(table: &Table, campaign: &Value) -> Value {
    table.steward.ask("GET", &format!("/campaigns/{campaign}/export"), json!(null))
}

#[test]
fn a_campaign_goes_through_a_file_and_not_through_the_model() {
    let mut table = Table::new();
    let answer = table.ok("export_campaign", json!({"to_file": true}));
    assert!(answer.to_string().len() < 1_000, "{answer}");
    let path = answer["path"].as_str().unwrap();
    let saved: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert_eq!(saved, exported(&table, &json!(table.campaign)));
    assert_eq!(table.ok("export_campaign", json!({})), saved);
    assert_ne!(table.ok("export_campaign", json!({"to_file": true}))["path"], path);

    let copy = table.ok("import_campaign", json!({"file": path}))["id"].clone();
    assert_eq!(named(&exported(&table, &copy)["characters"], "Issa Vane")["campaign_id"], copy);
    table.home.write("data/files/salt.json", SAMPLE);
    says(table.text("import_campaign", json!({"file": "salt.json"})), &["4 characters", "dropped 6 entries"]);
    let outside = table.home.write("private.json", SAMPLE);
    says(table.refused("import_campaign", json!({"file": outside})), &["--files"]);
    says(table.refused("import_campaign", json!({})), &["exactly one of file and data"]);
}

#[test]
fn an_export_too_large_for_an_answer_goes_to_a_file_whole() {
    let mut table = Table::new();
    table.ask("POST", "journal", json!({"title": "Saga", "content": "word ".repeat(1_000_000)}));
    let answer = table.ok("export_campaign", json!({}));
    says(answer["result"].as_str().unwrap(), &["too large for an answer"]);
    let copy = table.ok("import_campaign", json!({"file": answer["path"]}))["id"].clone();
    assert_eq!(named(&exported(&table, &copy)["journal_notes"], "Saga")["content"].as_str().unwrap().len(), 5_000_000);
}

#[test]
fn an_import_is_what_was_exported() {
    let mut table = Table::new();
    let mut data = sample();
    data["environment"]["current_hour"] = 0.into();
    data["environment"]["combat_state"] = r#"{"active":true}"#.into();
    data["edges"][1]["encounter_modifier"] = 0.into();
    // The first edge's id is the second's position.
    (data["edges"][0]["id"], data["encounters"][0]["conditions"]["edge_ids"]) = (2.into(), json!([2]));
    data["rules"][0]["target_config"] = json!({"character_ids": [102, 555]});
    data["rules"][2]["conditions"] = json!({"not": {"any": [{"type": "location_in", "location_ids": [702, 701]}]}});
    let answer = table.ok("import_campaign", json!({"data": data}));
    says(answer["result"].as_str().unwrap(), &["dropped the running combat", "Camp Supper", "that the export lacks"]);

    let copy = exported(&table, &answer["id"]);
    let [town, chapel, crypt] = ["Gullwick", "Sunken Chapel", "Bell Crypt"].map(|name| named(&copy["locations"], name));
    assert_eq!(crypt["parent_id"], chapel["id"]);
    assert_eq!(
        copy["rules"][0]["target_config"]["character_ids"],
        json!([named(&copy["characters"], "Issa Vane")["id"], 555])
    );
    assert_eq!(copy["rules"][1]["conditions"]["all"][0]["location_id"], crypt["id"]);
    assert_eq!(copy["rules"][2]["conditions"]["not"]["any"][0]["location_ids"], json!([chapel["id"], town["id"]]));
    assert_eq!(copy["encounters"][0]["conditions"], json!({"edge_ids": [copy["edges"][0]["id"]], "weight": 2}));
    assert_eq!((&copy["environment"]["current_hour"], &copy["edges"][1]["encounter_modifier"]), (&json!(0), &json!(0)));
}

#[test]
fn an_import_that_cannot_be_corrected_says_that_the_campaign_exists() {
    let mut table = Table::new();
    table.steward.spoil("GET", "/rules", 0, Fault::Page(500));
    says(
        table.failed("import_campaign", json!({"data": sample()})),
        &["now exists as The Salt Marches", "Do not import it again"],
    );
}

#[test]
fn a_name_that_steward_cannot_export_is_explained() {
    let mut table = Table::new();
    table.ask("PUT", "", json!({"name": "Salt — Marches"}));
    says(table.refused("export_campaign", json!({})), &["Latin-1", "steward_update_campaign"]);
}

#[test]
fn the_command_line_exports_and_imports() {
    let table = Table::new();
    let export = table.run(&["export", "--format", "steward"]);
    assert_eq!(serde_json::from_slice::<Value>(&export.stdout).unwrap(), exported(&table, &json!(table.campaign)));
    let import = |content: &[u8]| {
        let output = table.run(&["import", table.home.write("campaign.json", content).to_str().unwrap()]);
        (output.status.success(), text(&[output.stdout, output.stderr].concat()), table.writes().len())
    };

    let wide: Vec<u8> = "\u{feff}".encode_utf16().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let like_5e = SAMPLE.replace("\"damage\"", "\"dm_name\"");
    for content in [&export.stdout, &wide, like_5e.as_bytes()] {
        let (is_done, said, _) = import(content);
        assert!(is_done && said.contains("Imported The Salt Marches"), "{said}");
    }
    let (is_done, said, writes) = import(&SAMPLE.as_bytes()[..2_000]);
    assert!(!is_done && writes == 0 && said.contains("not whole, valid JSON"), "{said}");
    let (is_done, said, writes) = import(support::SAMPLE);
    assert!(is_done && writes == 0, "{said}");
}
