//! Pictures and handouts: who is given which, and when they are freed.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::table::{Table, column, holds, mentions};

const GIF: &[u8] = b"GIF89a\x01\x00\x01\x00\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x00;";

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = (0..width * height).flat_map(|place| colour(place % width, place / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// The heroes, with a file of its own colour for each name.
fn with_files(names: &[&str]) -> Table {
    let mut table = Table::heroes();
    for (name, shade) in names.iter().zip(0..) {
        table.host.add_file("files", name, png(20, 12, |_, _| [shade; 3]));
    }
    table
}

fn view(table: &mut Table, name: &str) -> Value {
    table.host.view(name, &Audience::Table).unwrap()
}

fn phone(table: &mut Table, character: &str) -> Audience {
    let id = table.sheet(character)["id"].as_str().unwrap().to_owned();
    Audience::Player(table.host.seats().unwrap().into_iter().find(|seat| seat.ends_with(&id)).unwrap())
}

fn handouts(table: &mut Table, character: &str) -> Value {
    let phone = phone(table, character);
    table.host.view("handouts", &phone).unwrap()["handouts"].take()
}

fn gallery(table: &mut Table) -> Value {
    table.host.view("gallery", &Audience::GameMaster).unwrap()["pictures"].take()
}

fn digest(table: &mut Table, name: &str) -> String {
    let all = gallery(table);
    all.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()["picture"].as_str().unwrap().to_owned()
}

/// The text of every view of the table screen and of this character's phone.
fn all_sent_to(table: &mut Table, character: &str) -> String {
    let (pages, mut text) = (dnd5e::TOOLSET.manifest()["pages"].take(), String::new());
    for (page, audience) in [("table", Audience::Table), ("player", phone(table, character))] {
        for name in pages[page].as_array().unwrap() {
            text += &table.host.view(name.as_str().unwrap(), &audience).unwrap().to_string();
        }
    }
    text
}

fn upload(table: &mut Table, name: &str, content: &[u8]) -> Result<(), String> {
    let arguments = json!({"name": name, "content": BASE64_STANDARD.encode(content)});
    table.host.act("upload_picture", &Audience::GameMaster, arguments).map(drop).map_err(|why| why.to_string())
}

fn delete_campaign(table: &mut Table, name: &str) {
    let question = table.call("delete_campaign", json!({"name": name}));
    table.call("delete_campaign", json!({"name": name, "confirmation_code": question.field("confirmation_code")}));
}

/// Two rooms with a shut door between them, under a picture that is green in the first and red in the second.
fn painted_dungeon() -> Table {
    let mut table = Table::heroes();
    let rooms = json!([{"name": "Hall", "at": "A1:E4"}, {"name": "Vault", "at": "F1:J4"}]);
    let doors = json!([{"at": "Hall/Vault"}]);
    table.call(
        "set_battlefield",
        json!({"map": "Keep", "width": 10, "height": 4, "rooms": rooms, "doors": doors, "start": "Hall"}),
    );
    table.host.add_file("files", "keep.png", png(105, 42, |x, _| if x < 52 { [0, 200, 0] } else { [200, 0, 0] }));
    table.says("show", json!({"picture": "keep.png", "of": "map"}), &["only the squares that the party has seen"]);
    table
}

fn tiles(table: &mut Table) -> Vec<String> {
    serde_json::from_value(column(&view(table, "backdrop")["tiles"], "picture")).unwrap()
}

fn has_red(table: &Table, digest: &str) -> bool {
    let pixels = JpegDecoder::new(ZCursor::new(&table.host.blob(digest).unwrap().content)).decode().unwrap();
    pixels.chunks(3).any(|pixel| pixel[0] > 20)
}

#[test]
fn a_handout_is_shown_put_away_and_kept_in_the_journal() {
    let mut table = with_files(&["spoiler.png"]);
    let letter = json!({"picture": "spoiler.png", "title": "A letter", "text": "Come alone."});
    table.call("show", letter.clone());
    let picture = digest(&mut table, "spoiler.png");
    holds(
        &view(&mut table, "shown")["handout"],
        json!({"title": "A letter", "text": "Come alone.", "picture": picture}),
    );
    assert!(!all_sent_to(&mut table, "Pip").contains("spoiler"));

    table.call("show", json!({"put_away": true}));
    assert_eq!(view(&mut table, "shown")["handout"], Value::Null);
    holds(&handouts(&mut table, "Pip")[0], json!({"title": "A letter", "up": false}));
    table.call("show", letter);
    assert_eq!(column(&handouts(&mut table, "Pip"), "up"), json!([true]));
}

#[test]
fn a_handout_for_some_changes_nothing_for_the_others() {
    let mut table = with_files(&["key.png"]);
    table.call("show", json!({"text": "For all."}));
    let before = all_sent_to(&mut table, "Brenna");
    table.call("show", json!({"picture": "key.png", "text": "Odo lies.", "to": ["Pip", "Issa"]}));
    assert_eq!(all_sent_to(&mut table, "Brenna"), before);
    for reader in ["Pip", "Issa"] {
        holds(&handouts(&mut table, reader)[0], json!({"text": "Odo lies.", "private": true, "up": true}));
    }
    table.refuses("show", json!({"text": "Hm.", "to": ["Zed"]}), &["Zed"]);
}

#[test]
fn a_portrait_is_named_only_while_its_creature_is_known() {
    let mut table = with_files(&["pip.png", "goblin.png", "chief.png", "ogre.png"]);
    table.fight(&["Pip", "Goblin", "Goblin", "Ogre"]);
    table.call("place_tokens", json!({"tokens": [{"who": "Ogre", "hidden": true}]}));
    for (picture, of) in [("pip.png", "Pip"), ("goblin.png", "Goblin"), ("chief.png", "Goblin 2"), ("ogre.png", "Ogre")]
    {
        table.call("show", json!({"picture": picture, "of": of}));
    }
    let [pip, goblin, chief, ogre] =
        ["pip.png", "goblin.png", "chief.png", "ogre.png"].map(|it| digest(&mut table, it));
    assert_eq!(view(&mut table, "portraits")["by_name"], json!({"Pip": pip, "Goblin 1": goblin, "Goblin 2": chief}));
    assert!(!all_sent_to(&mut table, "Pip").contains(&ogre));
    assert_eq!(table.host.view("portraits", &Audience::GameMaster).unwrap()["by_name"]["Ogre"], ogre);

    table.call("place_tokens", json!({"tokens": [{"who": "Ogre", "hidden": false}]}));
    table.call("show", json!({"of": "Goblin 2", "put_away": true}));
    holds(&view(&mut table, "portraits")["by_name"], json!({"Ogre": ogre, "Goblin 2": goblin}));
}

#[test]
fn a_stat_blocks_portrait_does_not_unmask_an_npc() {
    let mut table = with_files(&["fangs.png"]);
    table.call("create_npc", json!({"name": "Ilse", "stat_block": "Vampire"}));
    table.call("show", json!({"picture": "fangs.png", "of": "Vampire"}));
    table.fight(&["Pip", "Ilse"]);
    assert_eq!(view(&mut table, "portraits")["by_name"], json!({}));
}

#[test]
fn the_players_get_no_pixel_of_what_the_fog_hides() {
    let mut table = painted_dungeon();
    let whole = digest(&mut table, "keep.png");
    assert_eq!(column(&view(&mut table, "backdrop")["tiles"], "box"), json!([[0, 0, 5, 4]]));
    assert!(tiles(&mut table).iter().all(|tile| !has_red(&table, tile)));
    assert!(!all_sent_to(&mut table, "Pip").contains(&whole));
    assert_eq!(table.host.view("backdrop", &Audience::GameMaster).unwrap()["tiles"][0]["picture"], whole);

    table.call("update_map", json!({"reveal": ["J4"]}));
    assert_eq!(column(&view(&mut table, "backdrop")["tiles"], "box"), json!([[0, 0, 5, 4], [9, 3, 1, 1]]));
    let corner = tiles(&mut table).remove(1);
    assert!(has_red(&table, &corner));
    table.call("undo", json!({}));
    assert!(!all_sent_to(&mut table, "Pip").contains(&corner));
}

#[test]
fn every_kind_of_pixel_is_cut_in_its_own_colour() {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let mut table = painted_dungeon();
    for (kind, pixel, wanted) in [
        (Grayscale, &[200][..], [200, 200, 200]),
        (GrayscaleAlpha, &[200, 128], [100, 100, 100]),
        (Rgb, &[10, 120, 240], [10, 120, 240]),
        (Rgba, &[240, 120, 20, 128], [120, 60, 10]),
    ] {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 7, 3);
        encoder.set_color(kind);
        encoder.write_header().unwrap().write_image_data(&pixel.repeat(21)).unwrap();
        // The second time round, the picture is the JPEG that the first made.
        for name in ["plain.png", "again.jpg"] {
            table.host.add_file("files", name, file);
            table.call("show", json!({"picture": name, "of": "map"}));
            let tile = tiles(&mut table).remove(0);
            file = table.host.blob(&tile).unwrap().content.clone();
            let pixels = JpegDecoder::new(ZCursor::new(&file)).decode().unwrap();
            assert!(pixels.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 4), "{name} {kind:?}");
        }
    }
}

#[test]
fn a_picture_is_saved_with_its_map_and_goes_with_an_unnamed_one() {
    let mut table = painted_dungeon();
    let before = tiles(&mut table);
    table.call("set_battlefield", json!({"width": 10, "height": 10}));
    assert!(tiles(&mut table).is_empty());
    table.says("show", json!({"picture": "keep.png", "of": "map"}), &["stretched"]);
    assert_eq!(tiles(&mut table), [digest(&mut table, "keep.png")]);
    table.call("set_battlefield", json!({"width": 10, "height": 10, "fog": true}));
    assert!(tiles(&mut table).is_empty());
    table.call("set_battlefield", json!({"map": "Keep"}));
    assert_eq!(tiles(&mut table), before);
    table.says("set_battlefield", json!({"map": "Keep", "width": 5, "height": 5}), &["no longer fits"]);
}

#[test]
fn undo_and_redo_find_their_pictures() {
    let mut table = painted_dungeon();
    let before = tiles(&mut table);
    table.call("undo", json!({}));
    assert!(tiles(&mut table).is_empty());
    table.call("redo", json!({}));
    table.call("show", json!({"of": "map", "put_away": true}));
    assert!(tiles(&mut table).is_empty());
    table.call("undo", json!({}));
    assert_eq!(tiles(&mut table), before);
    assert!(table.host.blob(&before[0]).is_some());
}

#[test]
fn a_hit_does_not_remake_the_backdrop() {
    let mut table = painted_dungeon();
    table.fight(&["Pip", "Ogre"]);
    view(&mut table, "backdrop");
    let (keys, before) = (table.host.view_reads().keys.clone(), table.host.store().clone());
    table.hit("Pip", -3);
    assert!(keys.iter().all(|key| table.host.store().get(key) == before.get(key)));
}

#[test]
fn a_deleted_campaign_comes_back_with_its_pictures_and_a_removed_one_frees_what_no_other_has() {
    let mut table = painted_dungeon();
    upload(&mut table, "Shared", GIF).unwrap();
    let (mut own, shared) = (tiles(&mut table), digest(&mut table, "Shared"));
    own.push(digest(&mut table, "keep.png"));
    mentions(&table.save()["not_in_dndkit"].to_string(), &["no pictures"]);
    table.call("create_campaign", json!({"name": "Elsewhere", "description": "Far."}));
    upload(&mut table, "Shared", GIF).unwrap();

    delete_campaign(&mut table, "Ashford");
    table.call("restore_campaign", json!({"name": "Ashford"}));
    assert_eq!(tiles(&mut table), own[..own.len() - 1]);
    assert!(own.iter().all(|digest| table.host.blob(digest).is_some()));

    for name in ["keep.png", "Shared"] {
        let removal = json!({"name": name, "picture": digest(&mut table, name)});
        table.host.act("remove_picture", &Audience::GameMaster, removal).unwrap();
    }
    assert!(own.iter().all(|digest| table.host.blob(digest).is_none()) && table.host.blob(&shared).is_some());
    assert!(!table.host.store().keys().any(|key| key.starts_with("tiles/")));
}

#[test]
fn an_upload_is_shown_by_its_name_until_it_is_removed() {
    let mut table = with_files(&["inn.png"]);
    upload(&mut table, "Café", GIF).unwrap();
    upload(&mut table, "Café", GIF).unwrap();
    mentions(&upload(&mut table, "Café", &png(1, 1, |_, _| [0; 3])).unwrap_err(), &["name_taken:"]);
    mentions(&upload(&mut table, "Page", b"<svg onload='alert(1)'></svg>").unwrap_err(), &["not_a_picture:"]);
    table.says("show", json!({}), &["Café, inn.png"]);
    table.call("show", json!({"picture": "cafe"}));
    let picture = digest(&mut table, "Café");
    assert_eq!(table.host.blob(&picture).unwrap().media_type, "image/gif");

    table.host.act("remove_picture", &Audience::GameMaster, json!({"name": "Café", "picture": picture})).unwrap();
    assert!(table.host.blob(&picture).is_none());
    assert_eq!(view(&mut table, "shown")["handout"], Value::Null);
}

#[test]
fn a_full_gallery_drops_the_oldest_copy_that_nothing_shows() {
    let mut table = with_files(&["kept.png", "spare.png"]);
    table.call("show", json!({"picture": "kept.png", "of": "Pip"}));
    table.call("show", json!({"picture": "spare.png", "of": "Odo"}));
    table.call("show", json!({"of": "Odo", "put_away": true}));
    let spare = digest(&mut table, "spare.png");
    for number in 0..499 {
        upload(&mut table, &format!("Upload {number}"), GIF).unwrap();
    }
    let names: BTreeSet<String> = serde_json::from_value(column(&gallery(&mut table), "name")).unwrap();
    assert!(names.contains("kept.png") && !names.contains("spare.png") && table.host.blob(&spare).is_none());
    mentions(&upload(&mut table, "One more", GIF).unwrap_err(), &["full:", "500 pictures"]);
}

#[test]
fn what_cannot_be_shown_is_refused_with_the_reason() {
    let mut table = painted_dungeon();
    let whole = png(40, 40, |x, y| [(x * y) as u8; 3]);
    for (name, content, reason) in [
        ("notes.png", b"Only some words, in a file.".to_vec(), "not a PNG, JPEG, WebP or GIF"),
        ("wide.png", png(8_193, 1, |_, _| [0; 3]), "8192 a side"),
        ("heavy.gif", [GIF, &vec![0; 10 << 20]].concat(), "10 MiB"),
        ("cut.png", whole[..whole.len() / 2].to_vec(), "damaged"),
        ("moving.gif", GIF.to_vec(), "needs a PNG or a JPEG"),
    ] {
        table.host.add_file("files", name, content);
        table.refuses("show", json!({"picture": name, "of": "map"}), &[name, reason]);
    }
    table.refuses("show", json!({"picture": "lost.png"}), &["lost.png", "keep.png"]);
    table.refuses("show", json!({"of": "Pip"}), &["picture or put_away"]);
    table.refuses("show", json!({"picture": "keep.png", "of": "Pip", "to": ["Odo"]}), &["no title, text or to"]);
    assert_eq!(column(&gallery(&mut table), "name"), json!(["keep.png"]));
}
