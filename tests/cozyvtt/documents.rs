//! Files that go up from granted folders, and come down whole or not at all.

use std::fs;
use std::os::unix::fs::symlink;

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::json;

use super::game::{Game, assert_has, files_in};

const UPLOAD: &str = "POST /api/assets/upload";

/// Bytes that are no text, and in which a lost or repeated chunk would show.
fn noise(length: u32) -> Vec<u8> {
    (0..length).map(|index| index.wrapping_mul(2_654_435_761).to_be_bytes()[0]).collect()
}

#[test]
fn a_large_file_goes_up_and_comes_down_unchanged() {
    let game = Game::new();
    let content = noise(3 << 20);
    game.home.write("data/files/Règles de l'été.PDF", &content);
    let mut client = game.join();
    let upload = json!({"file_path": "Règles de l'été.PDF", "scope": "CAMPAIGN", "tags": ["rules", "summer"]});
    let id = client.data("document_upload", upload)["asset"]["id"].take();
    let file = json!({"name": "Règles de l'été.PDF", "type": "application/pdf"});
    let form = json!({"type": "DOCUMENT", "campaignId": seed::CAMPAIGN, "tags": "rules,summer", "file": file});
    assert_has(&game.bodies(UPLOAD)[0], form);

    let saved = client.data("document_read", json!({"document_id": id}));
    let path = game.home.path(&format!("data/downloads/{}.pdf", id.as_str().unwrap()));
    assert_has(&saved, json!({"mime_type": "application/pdf", "file_path": path, "file_size": content.len()}));
    assert!(fs::read(&path).unwrap() == content);
    assert_eq!(files_in(&game.home.path("data/downloads")), [path]);
}

#[test]
fn an_upload_is_sent_whole_again_after_a_401_and_a_429() {
    let game = Game::new();
    let content = noise(1 << 20);
    game.home.write("data/files/rules.pdf", &content);
    let mut client = game.seated();
    game.table().sign_ins.clear();
    game.inject(UPLOAD, Fault::Throttle(0));
    client.data("document_upload", json!({"file_path": "rules.pdf"}));
    assert_eq!(game.count(UPLOAD), 3);
    assert!(matches!(&game.table().assets[..], [only] if only.content == content));
}

#[test]
fn nothing_outside_the_granted_folders_is_uploaded() {
    let game = Game::new();
    let home = &game.home;
    home.write("data/files/handout.md", "For all.");
    let mut client = game.join();
    for (tool, extension) in [("document_upload", "md"), ("image_upload", "png")] {
        let private = home.write(&format!("private/diary.{extension}"), "For nobody.");
        home.write(&format!("data/files-old/diary.{extension}"), "For nobody.");
        symlink(&private, home.path(&format!("data/files/link.{extension}"))).unwrap();
        symlink(home.path("private"), home.path(&format!("data/files/{extension}"))).unwrap();
        let root = home.path("data/files").display().to_string();
        for stem in [
            home.path("private/diary").display().to_string(),
            "~/private/diary".to_owned(),
            "../../private/diary".to_owned(),
            format!("{root}/../../private/diary"),
            format!("{root}-old/diary"),
            "link".to_owned(),
            format!("{root}/link"),
            format!("{extension}/diary"),
        ] {
            let mut arguments = json!({"file_path": format!("{stem}.{extension}")});
            if tool == "image_upload" {
                arguments["type"] = "MAP".into();
            }
            client.fails(tool, arguments, "--files");
        }
    }
    assert_eq!(game.count(UPLOAD), 0);
    client.data("document_upload", json!({"file_path": home.path("data/files/handout.md")}));
}

#[test]
fn a_folder_is_granted_by_flag_or_by_variable() {
    let game = Game::new();
    game.home.write("My Handouts/act one/letter.txt", "Come at dusk.");
    let folder = game.home.path("My Handouts");
    let by_flag = game.join_with(&["--files", folder.to_str().unwrap()], &[]);
    let by_variable = game.join_with(&[], &[("TABLEHOST_FILES", "~/My Handouts")]);
    for mut client in [by_flag, by_variable] {
        for path in ["~/My Handouts/act one/letter.txt", "act one/letter.txt"] {
            client.data("document_upload", json!({"file_path": path}));
        }
    }
    let uploaded: Vec<_> = game.table().assets.iter().map(|asset| asset.content.clone()).collect();
    assert_eq!(uploaded, ["Come at dusk."; 4]);
}

#[test]
fn a_picture_is_uploaded_for_the_campaign_and_makes_a_map() {
    let game = Game::new();
    game.home.write("data/files/loft.png", noise(2000));
    game.home.write("data/files/miller.JPG", noise(500));
    game.home.write("data/files/notes.md", "Not a picture.");
    let mut client = game.join();
    let picture = client.data("image_upload", json!({"file_path": "loft.png", "type": "MAP", "name": "Loft"}));
    client.data("image_upload", json!({"file_path": "miller.JPG", "type": "TOKEN", "scope": "USER"}));
    client.fails("image_upload", json!({"file_path": "notes.md", "type": "MAP"}), "png");
    let forms = json!([
        {"type": "MAP", "scope": "CAMPAIGN", "campaignId": seed::CAMPAIGN, "name": "Loft", "file": {"type": "image/png"}},
        {"type": "TOKEN", "scope": "USER", "file": {"type": "image/jpeg"}},
    ]);
    assert_has(&game.bodies(UPLOAD).into(), forms);
    assert!(game.table().assets[0].content == noise(2000));

    let loft = json!({"name": "Loft", "image_url": picture["asset"]["id"], "width": 6, "height": 6});
    assert_eq!(client.data("map_create", loft)["map"]["imageUrl"], game.table().assets[0].row["id"]);
}

#[test]
fn an_etag_spares_a_document_that_has_not_changed() {
    let game = Game::new();
    let mut client = game.join();
    let created = client.data("document_create", json!({"name": "Rumours", "format": "md", "content": "Rats."}));
    let id = &created["asset"]["id"];
    let first = client.data("document_read", json!({"document_id": id}));
    assert_has(&first, json!({"mime_type": "text/plain", "content": "Rats."}));

    let again = json!({"document_id": id, "etag": first["etag"]});
    assert_has(&client.data("document_read", again.clone()), json!({"not_modified": true}));
    client.data("document_update", json!({"document_id": id, "content": "Big rats."}));
    let second = client.data("document_read", again);
    assert_eq!(second["content"], "Big rats.");
    assert_ne!(second["etag"], first["etag"]);
}

#[test]
fn a_download_that_is_cut_off_leaves_no_file_and_spares_the_earlier_copy() {
    let game = Game::new();
    let id = game.table().add_asset("DOCUMENT", "application/pdf", noise(1 << 20));
    let (target, read) = (format!("GET /api/assets/documents/{id}"), json!({"document_id": id}));
    let downloads = game.home.path("data/downloads");
    let mut client = game.join();
    game.inject(&target, Fault::CutOff);
    assert_has(&client.call("document_read", read.clone()), json!({"ok": false, "data": {"status": 0}}));
    assert_eq!(files_in(&downloads).len(), 0);

    client.data("document_read", read.clone());
    game.table().assets[0].content = noise(2 << 20).into();
    game.inject(&target, Fault::CutOff);
    assert_eq!(client.call("document_read", read)["ok"], false);
    assert!(matches!(&files_in(&downloads)[..], [only] if fs::read(only).unwrap() == noise(1 << 20)));
}

#[test]
fn a_text_too_long_for_a_result_is_saved_as_a_file() {
    let game = Game::new();
    let content = "All work and no play. ".repeat(200_000);
    let id = game.table().add_asset("DOCUMENT", "text/plain", content.clone());
    let saved = game.join().data("document_read", json!({"document_id": id}));
    assert!(fs::read_to_string(saved["file_path"].as_str().unwrap()).unwrap() == content);
}

#[test]
fn only_documents_are_deleted() {
    let game = Game::new();
    let [picture, document] = ["MAP", "DOCUMENT"].map(|kind| game.table().add_asset(kind, "text/plain", "Ink."));
    let mut client = game.join();
    client.fails("document_delete", json!({"document_id": picture}), "document");
    game.inject(&format!("GET /api/assets/{picture}"), Fault::Refuse(500, "Database is down"));
    client.fails("document_delete", json!({"document_id": picture}), "Database is down");

    client.data("document_delete", json!({"document_id": document}));
    client.fails("document_delete", json!({"document_id": document}), "Asset not found");
    assert_eq!(game.writes(), [(); 2].map(|()| format!("DELETE /api/assets/{document}")));
}

#[test]
fn a_server_without_documents_is_called_too_old_and_an_empty_library_is_not() {
    let old = Game::on(Version::V1_1);
    old.home.write("data/files/notes.txt", "Low tide at nine.");
    let mut client = old.join();
    client.fails("document_list", json!({}), "too old");
    client.fails("document_upload", json!({"file_path": "notes.txt"}), "too old");
    assert_eq!(Game::new().join().data("document_list", json!({}))["assets"], json!([]));
}
