//! A Universal VTT file as a saved map.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, holds, mentions};

fn path(points: &[(f64, f64)]) -> Value {
    points.iter().map(|(x, y)| json!({"x": x, "y": y})).collect()
}

fn png(width: u32, height: u32) -> String {
    let mut file = Vec::new();
    let encoder = png::Encoder::new(&mut file, width, height);
    encoder.write_header().unwrap().write_image_data(&vec![200; (width * height) as usize]).unwrap();
    BASE64_STANDARD.encode(file)
}

fn blank(width: f64, height: f64) -> Value {
    json!({"format": 0.3, "resolution": {"map_size": {"x": width, "y": height}, "pixels_per_grid": 10}})
}

/// 8 by 4, drawn from (10, 20). Walls after columns B, D and F run past its edges, and straight through their openings
/// in row 2: a closed door, an open one and a window.
fn stable() -> Value {
    let mut file = blank(8.0, 4.0);
    let opening = |x: f64| path(&[(x, 21.0), (x, 22.0)]);
    file["resolution"]["map_origin"] = json!({"x": 10, "y": 20});
    file["line_of_sight"] = [12.0, 14.0, 16.0, 30.0].iter().map(|x| path(&[(*x, 15.0), (*x, 40.0)])).collect();
    file["portals"] = json!([
        {"bounds": opening(12.0), "closed": true},
        {"bounds": opening(14.0), "closed": false},
        {"bounds": opening(16.0), "closed": false, "window": true},
    ]);
    file["image"] = png(80, 40).into();
    file
}

fn bring(table: &mut Table, file: &Value) -> String {
    table.host.import_named("maps/stable.dd2vtt", file.to_string().as_bytes()).unwrap()
}

/// Brenna is alone on it, in a fight.
fn on(file: &Value) -> (Table, String) {
    let mut table = Table::heroes();
    let report = bring(&mut table, file);
    table.fight(&["Brenna", "Goblin"]);
    table.call("set_battlefield", json!({"map": "stable"}));
    (table, report)
}

/// The feet that Brenna walks, or None if she does not get there.
fn walk(table: &mut Table, from: &str, to: &str) -> Option<i64> {
    table.call("place_tokens", json!({"tokens": [{"who": "Goblin", "at": "A4"}, {"who": "Brenna", "at": from}]}));
    let moved = table.host.call("move_token", json!({"who": "Brenna", "to": to})).ok()?;
    table.call("undo", json!({}));
    moved.field("feet").as_i64().filter(|_| moved.field("to") == to)
}

fn saved(table: &mut Table) -> Value {
    table.save()["tablehost"]["maps"]["all"][0]["map"].take()
}

fn tiles(table: &mut Table, audience: &Audience) -> usize {
    table.host.view("backdrop", audience).unwrap()["tiles"].as_array().unwrap().len()
}

#[test]
fn walls_doors_and_windows_stand_where_the_file_has_them() {
    let (mut table, report) = on(&stable());
    mentions(&report, &["the map stable, of 8 by 4 squares, with 6 walls, 2 doors, 1 window", "locked"]);
    let walks = [("B2", "C2"), ("D2", "E2"), ("F2", "G2"), ("B1", "C1")].map(|(from, to)| walk(&mut table, from, to));
    assert_eq!(walks, [None, Some(5), None, None]);
    table.call("update_map", json!({"doors": [{"at": "B2 east", "state": "open"}]}));
    assert_eq!(walk(&mut table, "B2", "C2"), Some(5));
}

#[test]
fn a_slanted_wall_and_an_objects_outline_stop_a_step() {
    let mut file = blank(8.0, 4.0);
    file["line_of_sight"] = json!([path(&[(1.2, -1.0), (3.7, 5.0)])]);
    file["objects_line_of_sight"] = json!([path(&[(6.0, 1.0), (7.0, 1.0), (7.0, 2.0), (6.0, 2.0), (6.0, 1.0)])]);
    let (mut table, _) = on(&file);
    let walks = [("B1", "C1"), ("B3", "C3"), ("F2", "G2"), ("F3", "G3")].map(|(from, to)| walk(&mut table, from, to));
    assert_eq!(walks, [None, Some(5), None, Some(5)]);
}

#[test]
fn a_curve_of_many_points_is_straightened_and_stays_closed() {
    let mut file = blank(40.0, 40.0);
    let ring = (0..=30_000).map(|step| {
        let (angle, radius) = (f64::from(step) / 30_000.0 * std::f64::consts::TAU, 15.0 + 0.015 * f64::from(step % 2));
        (20.0 + radius * angle.cos(), 20.0 + radius * angle.sin())
    });
    file["line_of_sight"] = json!([path(&ring.collect::<Vec<_>>())]);
    let (mut table, report) = on(&file);
    mentions(&report, &["straightened, by at most 0.1 ft"]);
    assert_eq!([walk(&mut table, "F20", "G20"), walk(&mut table, "F20", "E20")], [Some(5), None]);
}

#[test]
fn lights_shine_in_a_dark_map() {
    let mut file = stable();
    file["environment"] = json!({"ambient_light": "ff101018"});
    file["lights"] = json!([
        {"position": {"x": "12.5", "y": 21.5}, "range": 4.2},
        {"position": {"x": 50, "y": 21}, "range": 4},
        {"range": 4},
    ]);
    let (mut table, report) = on(&file);
    mentions(&report, &["in the dark", "1 light", "Lamp 3: it needs a position"]);
    holds(&saved(&mut table), json!({"dark": "A1:H4", "lamps": [{"at": "C2", "bright": 10, "dim": 20}], "fog": true}));
}

#[test]
fn the_players_get_only_the_part_of_the_picture_that_they_have_seen() {
    let (mut table, _) = on(&stable());
    assert_eq!([Audience::GameMaster, Audience::Table].map(|audience| tiles(&mut table, &audience)), [1, 8]);
}

#[test]
fn a_picture_is_fitted_to_a_fractional_size_and_to_the_limits() {
    for (size, image, facts) in [
        ((7.5, 4.0), png(75, 40), ["8 by 4 squares", "at 80 by 40 pixels"]),
        ((100.0, 1.0), png(10_000, 100), ["100 by 1 squares", "at 8192 by 82 pixels"]),
        ((8.0, 4.0), "bm90IGEgcGljdHVyZQ==".to_owned(), ["8 by 4 squares", "The picture: it is not a PNG"]),
        ((8.0, 4.0), "*".to_owned(), ["8 by 4 squares", "The picture: it is not in base64"]),
    ] {
        let mut file = blank(size.0, size.1);
        file["image"] = image.into();
        mentions(&bring(&mut Table::heroes(), &file), &facts);
    }
}

#[test]
fn importing_again_redraws_the_map_under_a_fight() {
    let (mut table, _) = on(&stable());
    table.call("place_tokens", json!({"tokens": [{"who": "Goblin", "at": "A4"}, {"who": "Brenna", "at": "B1"}]}));
    table.hit("Goblin", -3);
    let mut wider = stable();
    wider["resolution"]["map_size"]["x"] = 12.into();
    wider["line_of_sight"] = json!([]);
    mentions(&bring(&mut table, &wider), &["12 by 4", "in place of the map of that name", "It is laid out"]);
    assert_eq!(table.fighter("Goblin")["position"], "A4");
    table.says("get_game_state", json!({}), &["4/7"]);
    table.says("move_token", json!({"who": "Brenna", "to": "C1"}), &["5 ft"]);
    assert_eq!(table.call("get_map", json!({})).field("maps").as_array().unwrap().len(), 1);
    table.call("undo", json!({"steps": 2}));
    assert_eq!(walk(&mut table, "B1", "C1"), None);
}

#[test]
fn a_file_that_cannot_be_a_map_is_refused_with_its_cause() {
    let whole = stable().to_string();
    for (text, cause) in [
        (whole[..whole.len() / 2].to_owned(), "not whole, valid JSON"),
        (blank(201.0, 4.0).to_string(), "the limit is 200"),
        (blank(0.0, 4.0).to_string(), "no size"),
        (blank(1e300, 4.0).to_string(), "no size"),
    ] {
        mentions(Table::heroes().host.import_named("a.uvtt", text.as_bytes()).unwrap_err().message(), &[cause]);
    }
}
