//! Who may open what.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::client::{ELSEWHERE, home, link, serve};
use crate::support::{SAMPLE, Server, text};

#[test]
fn each_page_opens_only_for_its_audience_and_gives_only_its_views() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let pip = link(&mut server, "Pip Thistle");
    for (path, headers, status) in [
        ("/table/", ELSEWHERE, 200),
        ("/gm/", "", 200),
        ("/gm/", ELSEWHERE, 403),
        ("/gm/", "Via: 1.1 proxy\r\n", 403),
        ("/gm/", "Host: evil.test\r\n", 403),
        ("/gm/feed?views=world", ELSEWHERE, 403),
        (&pip.replace("/p/", "/gm/"), "", 403),
        (&pip, ELSEWHERE, 200),
        ("/p/aaaaaaaaaaaaaaaa/", "", 404),
        (&format!("{}/", &pip[..11]), "", 404),
        ("/table/../gm/", ELSEWHERE, 404),
        ("/table/feed", "", 400),
        ("/table/feed?views=", "", 400),
        ("/table/feed?views=party,sheets", "", 400),
        ("/table/feed?views=activity", "", 400),
        ("/table/feed?views=party%2Cdice&x=1", "", 200),
        (&format!("{pip}feed?views=join"), "", 400),
        (&format!("{pip}feed?views=me,combat"), "", 200),
    ] {
        assert_eq!(web.request("GET", path, headers).status, status, "{path} {headers}");
    }
    assert_eq!(web.request("POST", "/table/", "").status, 405);
    for (path, location) in [("/", "./table/"), ("/table?lang=fr", "./table/?lang=fr"), ("/p/abc", "./abc/")] {
        assert!(web.get(path).head.contains(&format!("location: {location}\r\n")), "{path}");
    }
    let page = web.get("/table/");
    for header in ["no-store", "no-referrer", "nosniff", "default-src 'none'", "frame-ancestors 'none'", "'sha256-"] {
        assert!(page.head.contains(header), "{header}");
    }
    assert!(page.body().contains("EventSource"));
}

#[test]
fn the_game_masters_link_is_printed_but_never_written_to_the_log_file() {
    let home = home();
    let (first, web) = serve(&home, &[], &[]);
    assert_eq!(web.get("/table/").status, 200);
    let printed = first.close();
    let token = &printed.split("/gm/").nth(1).unwrap()[..16];
    assert!(!std::fs::read_to_string(home.path("data/logs/tablehost.log")).unwrap().contains(token));
    assert_eq!(home.path("data/player-links.key").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let (_second, web) = serve(&home, &[], &[]);
    assert_eq!(web.request("GET", &format!("/gm/{token}/feed?views=world"), ELSEWHERE).status, 200);
    assert_eq!(web.get(&format!("/p/{token}/")).status, 404);
}

#[test]
fn a_link_made_with_dndkits_key_goes_on_working() {
    let home = crate::support::Home::new();
    home.write("old/campaigns/sample.json", SAMPLE);
    home.write("old/player-links.key", [7; 32]);
    let (_server, web) = serve(&home, &[], &[("DNDKIT_STORAGE_DIR", "~/old")]);
    // Worked out with Python's hmac and base64, for the sample's ids.
    assert_eq!(web.view("/p/bx3pyq7dhll55scg/feed?views=me")["name"], "Pip Thistle");
    assert_eq!(web.request("GET", "/gm/xy6tzwtzxx5qvecb/", ELSEWHERE).status, 200);
}

#[test]
fn another_computer_gets_the_links_only_after_they_are_asked_for() {
    let home = home();
    let (_server, web) = serve(&home, &[], &[]);
    assert_eq!(web.view("/table/feed?views=join")["players"].as_array().unwrap().len(), 4);
    let mut television = web.request("GET", "/table/feed?views=join", ELSEWHERE);
    assert_eq!(
        television.event().unwrap().1,
        json!({"reachable": false, "shown": false, "asked": false, "players": []})
    );

    let asked = text(&home.run(&["call", "show_join_codes"]).stdout);
    assert!(asked.contains(&format!("Pip Thistle (Sam): http://127.0.0.1:{}/p/", web.port)), "{asked}");
    assert!(asked.contains("Phones cannot reach"));
    let join = television.until("/p/");
    assert!(join["asked"] == true && join["players"][0]["qr"].as_str().unwrap().starts_with("data:image/svg+xml"));

    let database = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
    let expiry = "SELECT expires_ms / 1000 - unixepoch() FROM scratch WHERE space = 'local/:links'";
    assert!((200..=301).contains(&database.query_row(expiry, [], |row| row.get::<_, i64>(0)).unwrap()));
    database.execute("UPDATE scratch SET expires_ms = 0 WHERE space = 'local/:links'", []).unwrap();
    assert_eq!(television.until(r#""shown":false"#)["players"], json!([]));
}

#[test]
fn a_wrong_or_taken_port_only_warns() {
    let (home, other) = (home(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    for (port, warning) in
        [("http".to_owned(), "not a port"), (other.local_addr().unwrap().port().to_string(), "are off until")]
    {
        let mut command = home.command(&[]);
        command.env("DNDKIT_WEB_PORT", port);
        let mut server = Server::start(command).initialized();
        assert!(server.refused("show_join_codes", json!({})).contains("TABLEHOST_WEB_PORT"));
        assert_eq!(server.ok("get_screen_data", json!({"view": "join"}))["off"], true);
        assert!(server.close().contains(warning), "{warning}");
    }
}

#[test]
fn links_use_the_address_that_the_user_gives() {
    let home = home();
    let mut command = home.command(&[]);
    command.env("DNDKIT_WEB_PORT", "0").env("DNDKIT_WEB_URL", "https://club.test/friday/");
    let codes = Server::start(command).initialized().ok("show_join_codes", json!({}));
    assert_eq!((&codes["reachable"], &codes["table"]), (&json!(true), &json!("https://club.test/friday/table/")));
}
