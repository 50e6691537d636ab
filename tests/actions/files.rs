//! Files through the game master's page, and moving one campaign between a laptop and a shared host.

use serde_json::json;
use tablehost_harness::apply;
use tablehost_harness::http::{Request, Response};

use super::{PLUGIN, guestbook, open, read, refusal, result, set};
use crate::cozyvtt::game::assert_says;
use crate::hosting::support::link_in;
use crate::support::Home;
use crate::venue::{Place, Venue, everywhere};

const EEL: &str = r#"[{"name": "Weir Eel", "armor_class": 13, "hit_points": 30, "challenge_rating": "1"}]"#;

/// The path of a 5e page, and its server's port.
fn page(venue: &Venue, audience: &str) -> (String, u16) {
    let start =
        if venue.table() == "local" { format!("/{audience}/") } else { format!("/t/{}/{audience}/", venue.table()) };
    (link_in(&venue.run(&["links"]), &start), venue.web().port)
}

fn upload((path, port): &(String, u16), name: &str, content: &[u8], headers: &[(&str, &str)]) -> Response {
    let origin = format!("http://127.0.0.1:{port}");
    let headers = [&[("Origin", &*origin), ("Content-Type", "application/octet-stream")], headers].concat();
    Request::new(*port, &format!("POST {path}import?name={name}"), &headers, content).fetch()
}

fn with_campaign(place: Place, name: &str) -> Venue {
    let mut venue = Venue::new(place, &[]);
    venue.ok("create_campaign", json!({"name": name, "description": ""}));
    venue
}

#[apply(everywhere)]
fn the_game_masters_page_takes_a_file_and_no_other_page_does(place: Place) {
    let mut venue = with_campaign(place, "Fen");
    venue.ok("create_character", json!({"name": "Ada", "character_class": "human fighter", "player_name": "Al"}));
    let backstage = page(&venue, "gm");
    refusal(upload(&backstage, "eels.json", EEL.as_bytes(), &[("Origin", "http://elsewhere.example")]), 403);
    refusal(upload(&backstage, "eels.json", EEL.as_bytes(), &[("Content-Type", "text/plain")]), 415);
    refusal(upload(&backstage, "eels.json", b"", &[("Content-Length", "300000000")]), 413);
    assert_says(&refusal(upload(&backstage, "eels.json", &EEL.as_bytes()[..70], &[]), 422), "not whole");
    assert_eq!(upload(&page(&venue, "p"), "eels.json", EEL.as_bytes(), &[]).status, 404);
    assert_eq!(venue.ok("manage_packs", json!({}))["count"], 0);

    let report = result(upload(&backstage, "%C3%A9els.json", EEL.as_bytes(), &[]));
    assert_says(report.as_str().unwrap(), "the pack éels, with 1 monster");
    assert_eq!(venue.ok("lookup", json!({"name": "Weir Eel"}))["hit_points"], 30);
    venue.ok("undo", json!({}));
    assert!(venue.call("lookup", json!({"name": "Weir Eel"})).is_err());
}

#[test]
fn one_campaign_moves_from_a_shared_host_to_a_laptop_and_back() {
    let (mut hosted, mut laptop) = (with_campaign(Place::HostOnSqlite, "Fen"), with_campaign(Place::Laptop, "Moor"));
    hosted.ok("import_content", json!({"text": EEL}));
    let download = |venue: &Venue| {
        let (path, port) = page(venue, "gm");
        let response = Request::new(port, &format!("GET {path}export?format=5e-campaign"), &[], "").fetch();
        assert_says(response.header("content-disposition"), "attachment");
        response.text().to_owned()
    };
    result(upload(&page(&laptop, "gm"), "fen.json", download(&hosted).as_bytes(), &[]));
    laptop.ok("create_npc", json!({"name": "Ilse Weir"}));
    result(upload(&page(&hosted, "gm"), "fen.json", download(&laptop).as_bytes(), &[]));
    for venue in [&mut hosted, &mut laptop] {
        assert_eq!(venue.ok("list_campaigns", json!({}))["count"], 2);
        assert_eq!(venue.ok("lookup", json!({"name": "Weir Eel"}))["hit_points"], 30);
        venue.ok("get_npc", json!({"name_or_id": "Ilse Weir"}));
    }
}

#[test]
fn one_plugins_game_moves_to_a_shared_host_and_leaves_the_others() {
    let (mut laptop, mut hosted) = (open(Place::Laptop), Venue::new(Place::HostOnSqlite, &[guestbook()]));
    hosted.ok("create_campaign", json!({"name": "Fen", "description": ""}));
    set(&mut laptop, "motto", "Mind the weir");
    let folder = Home::new();
    let file = folder.write("book.table", laptop.run(&["plugin", "export", PLUGIN]));
    hosted.run(&["plugin", "restore", file.to_str().unwrap(), "--yes"]);
    assert_eq!(hosted.run(&["plugin", "export", PLUGIN]).matches("Mind the weir").count(), 1);
    assert_eq!(read(&mut hosted)["lines"], read(&mut laptop)["lines"]);
    assert_eq!(hosted.ok("list_campaigns", json!({}))["count"], 1);
}
