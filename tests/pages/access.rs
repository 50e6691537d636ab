//! Who may open what.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::client::{home, link, path_of, printed_link, serve};
use crate::install::said;
use crate::support::{SAMPLE, Server, text};

const LOCAL: &str = "localhost";
const FOREIGN: &str = "elsewhere.test";

#[test]
fn each_page_opens_only_for_its_audience_and_gives_only_its_views() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let pip = link(&mut server, "Pip Thistle");
    let backstage = printed_link(&home, "/gm/");
    for (path, host, status) in [
        ("/table/", LOCAL, 200),
        ("/table/", "192.168.1.20:8420", 200),
        ("/table/", FOREIGN, 403),
        ("/table/feed?views=party", FOREIGN, 403),
        ("/gm/", LOCAL, 403),
        ("/gm/feed?views=world", LOCAL, 403),
        (&backstage, LOCAL, 200),
        (&backstage, FOREIGN, 200),
        (&pip.replace("/p/", "/gm/"), LOCAL, 403),
        (&pip.replace("/p/", "/table/"), LOCAL, 403),
        (&pip, FOREIGN, 200),
        ("/p/aaaaaaaaaaaaaaaa/", LOCAL, 404),
        (&format!("{}/", &pip[..11]), LOCAL, 404),
        ("/table/../gm/", LOCAL, 404),
        ("/table/feed", LOCAL, 400),
        ("/table/feed?views=", LOCAL, 400),
        ("/table/feed?views=party,sheets", LOCAL, 400),
        ("/table/feed?views=activity", LOCAL, 400),
        ("/table/feed?views=party%2Cdice&x=1", LOCAL, 200),
        (&format!("{pip}feed?views=join"), LOCAL, 400),
        (&format!("{pip}feed?views=me,combat"), LOCAL, 200),
    ] {
        assert_eq!(web.request("GET", path, &[("Host", host)], "").status, status, "{path} {host}");
    }
    assert!(web.get("/gm/").finish().text().contains("tablehost links"));
    assert_eq!(web.request("POST", "/table/", &[], "").status, 405);
    for (path, location) in [("/", "./table/"), ("/table?lang=fr", "./table/?lang=fr"), ("/p/abc", "./abc/")] {
        assert_eq!(web.get(path).header("location"), location, "{path}");
    }
    let page = web.get("/table/");
    for header in ["no-store", "no-referrer", "nosniff", "default-src 'none'", "frame-ancestors 'none'", "'sha256-"] {
        assert!(page.head.contains(header), "{header}");
    }
    assert!(page.finish().text().contains("EventSource"));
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
    assert_eq!(web.get(&format!("/gm/{token}/feed?views=world")).status, 200);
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
    assert_eq!(web.get("/gm/xy6tzwtzxx5qvecb/").status, 200);
}

#[test]
fn the_table_screen_gets_the_links_only_after_they_are_asked_for() {
    let home = home();
    let (_server, web) = serve(&home, &[], &[]);
    let mut television = web.get("/table/feed?views=join");
    assert_eq!(
        television.event().unwrap().1,
        json!({"reachable": false, "shown": false, "asked": false, "players": []})
    );

    let asked = text(&home.run(&["call", "show_join_codes"]).stdout);
    assert!(asked.contains(&format!("Pip Thistle (Sam): http://127.0.0.1:{}/p/", web.port)), "{asked}");
    assert!(asked.contains("Phones cannot reach"));
    assert!(asked.contains("tablehost links --data-dir ") && !asked.contains("/gm/"), "{asked}");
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
fn under_an_address_that_the_user_gives_even_the_table_screen_needs_its_link() {
    let home = home();
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut command = home.command(&[]);
    command.env("DNDKIT_WEB_PORT", port.to_string()).env("DNDKIT_WEB_URL", "https://club.test/friday/");
    let (mut server, web) = (Server::start(command).initialized(), super::client::Web { port });
    let codes = server.ok("show_join_codes", json!({}));
    let screen = path_of(&codes["table"]).replace("/friday", "");
    assert_eq!(
        (&codes["reachable"], &codes["table"]),
        (&json!(true), &json!(format!("https://club.test/friday{screen}")))
    );
    assert_eq!(printed_link(&home, "/table/"), screen);
    assert_eq!([&screen, "/table/", "/table/feed?views=join"].map(|path| web.get(path).status), [200, 403, 403]);
    server.close();
    let log = std::fs::read_to_string(home.path("data/logs/tablehost.log")).unwrap_or_default();
    assert!(!log.contains(&screen), "{log}");
}

#[test]
fn links_are_printed_with_their_seats_whether_or_not_a_server_runs() {
    let home = home();
    let before = said(home.run(&["links"]), 0);
    assert!(before.contains("No tablehost is serving"), "{before}");
    let (mut server, web) = serve(&home, &[], &[]);
    let (pip, during) = (link(&mut server, "Pip Thistle"), said(home.run(&["links"]), 0));
    assert!(before.contains(&format!("Pip Thistle (Sam): {pip}")), "{before}");
    assert!(during.contains(&format!("Pip Thistle (Sam): http://127.0.0.1:{}{pip}", web.port)), "{during}");
}

#[test]
fn one_seats_link_is_withdrawn_on_its_open_page_too() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let (other, backstage) = (link(&mut server, "Élodie"), printed_link(&home, "/gm/"));
    let mut withdrawn = Vec::new();
    for name in ["Pip Thistle", "sam", "pip"] {
        let old = link(&mut server, "Pip Thistle");
        let mut phone = web.get(&format!("{old}feed?views=me"));
        phone.event().unwrap();
        server.ok("show_join_codes", json!({}));
        said(home.run(&["links", "--renew", name]), 0);
        phone.end();
        assert_eq!(web.view("/table/feed?views=join")["players"], json!([]), "the new link is not on show");
        withdrawn.push(old);
    }
    for (name, reason) in [("Nobody", "Pip Thistle (Sam)"), ("l", "fits"), (" ", "empty")] {
        assert!(said(home.run(&["links", "--renew", name]), 1).contains(reason), "{name}");
    }
    assert!(withdrawn.iter().all(|old| web.get(old).status == 404));
    assert_eq!([&link(&mut server, "Pip Thistle"), &other, &backstage].map(|path| web.get(path).status), [200; 3]);
}

#[test]
fn every_link_ends_when_they_are_renewed_or_their_key_is_replaced() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let ways: [&dyn Fn(); 3] = [
        &|| drop(said(home.run(&["links", "--renew"]), 0)),
        &|| drop(home.write("data/player-links.key", [9; 32])),
        &|| std::fs::remove_file(home.path("data/player-links.key")).unwrap(),
    ];
    for end_all in ways {
        let old = [link(&mut server, "Pip Thistle"), printed_link(&home, "/gm/")];
        let mut open = old.each_ref().map(|path| web.get(&format!("{path}feed?views=party")));
        assert!(open.iter_mut().all(|feed| feed.event().is_some()));
        end_all();
        open.into_iter().for_each(|feed| feed.end());
        assert_eq!(old.map(|path| web.get(&path).status), [404, 403]);
    }
}

#[test]
fn damaged_keys_open_nothing_until_the_links_are_renewed() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let pip = link(&mut server, "Pip Thistle");
    said(home.run(&["links", "--renew", "Pip"]), 0);
    home.write("data/renewed-links.json", "{");
    assert_eq!(web.get(&pip).status, 503);
    assert!(said(home.run(&["links"]), 1).contains("links --renew"));
    said(home.run(&["links", "--renew"]), 0);
    assert_eq!([&pip, &link(&mut server, "Pip Thistle")].map(|path| web.get(path).status), [404, 200]);
}

#[test]
fn a_seat_that_passes_to_another_player_gets_a_new_link() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let played_by = |player: &str| ("update_character", json!({"name_or_id": "Pip", "player_name": player}));
    let seated = ("seat_players", json!({"players": [{"player": "Kim", "character": "Pip"}]}));
    for ((tool, arguments), is_new) in [
        (played_by("SAM"), false),
        (seated, true),
        (played_by("Sam"), true),
        (played_by(""), true),
        (played_by("Jo"), false),
    ] {
        let old = link(&mut server, "Pip Thistle");
        server.ok(tool, arguments.clone());
        assert_eq!(web.get(&old).status, if is_new { 404 } else { 200 }, "{arguments}");
        assert_eq!(web.view(&format!("{}feed?views=me", link(&mut server, "Pip Thistle")))["name"], "Pip Thistle");
    }
}
