//! No table reaches another's data, rolls, plugins or pages, or the host's own.

use serde_json::json;
use tablehost_harness::{apply, on_both_databases};

use super::support::{Club, LOOPBACK, Replica, holds, link_in};
use crate::cozyvtt::game::{Game, files_in};
use crate::install::web::{Site, reply};
use crate::install::{fixture, tiny};
use crate::support::{SAMPLE, unruly};

const SECRET: &str = "Crimson";

#[apply(on_both_databases)]
fn no_data_roll_or_call_shows_at_another_table(club: Club) {
    // The same campaign, with the same ids, at tables of which one's name begins the other's.
    let (host, tables) = (club.serve(&[]), ["red-2", "red"]);
    let [theirs, ours] = tables.map(|table| host.clients(&club.with_sample(table)));
    let view = |table, name| host.0[0].web().get(&format!("{}feed?views={name}", club.link(table, "gm")));
    let [mut their_calls, mut our_calls] = tables.map(|table| view(table, "activity"));
    their_calls.event().and(our_calls.event()).unwrap();
    theirs[0].ok("update_game_state", json!({"current_location": SECRET}));
    theirs[0].ok("add_event", json!({"event_type": "world", "title": SECRET, "description": "x"}));
    theirs[0].ok("roll_dice", json!({"notation": "1d4", "label": SECRET}));
    their_calls.until(SECRET);
    ours[0].ok("roll_dice", json!({"notation": "1d4", "label": "Our own"}));
    assert!(!our_calls.until("Our own").to_string().contains(SECRET));

    for (table, clients, shows) in [("red-2", &theirs, true), ("red", &ours, false)] {
        for (tool, arguments) in
            [("get_game_state", json!({})), ("get_events", json!({})), ("get_screen_data", json!({"view": "dice"}))]
        {
            let seen = clients.each_ref().map(|one| one.ok(tool, arguments.clone()).to_string().contains(SECRET));
            assert_eq!(seen, [shows; 2], "{table} {tool}");
        }
        for name in ["party", "journal", "dice"] {
            assert_eq!(view(table, name).event().unwrap().1.to_string().contains(SECRET), shows, "{table} {name}");
        }
        for command in [&["table", "export", table][..], &["export", "--format", "dndkit", "--table", table]] {
            assert_eq!(holds(&club.output(command), SECRET), shows, "{command:?}");
        }
    }
    ours[1].call("undo", json!({}));
    club.run(&["table", "remove", "red", "--yes"]);
    assert!(theirs[1].ok("get_events", json!({})).to_string().contains(SECRET));
}

#[apply(on_both_databases)]
fn one_seats_link_is_withdrawn_on_every_replica_and_stays_so_in_an_export(club: Club) {
    let (host, _) = (club.serve(&[]), club.with_sample("red"));
    let link_of = |name: &str| link_in(club.run(&["table", "links", "red"]).split_once(name).unwrap().1, "/t/red/p/");
    let (old, other, web) = (link_of("Pip"), link_of("Élodie"), host.0.last().unwrap().web());
    let mut phone = web.get(&format!("{old}feed?views=me"));
    phone.event().unwrap();
    club.run(&["links", "--table", "red", "--renew", "Pip"]);
    phone.end();

    let file = club.home.write("red.table", club.output(&["table", "export", "red"]));
    club.run(&["table", "remove", "red", "--yes"]);
    club.run(&["table", "import", "red", file.to_str().unwrap()]);
    assert_eq!([&old, &link_of("Pip"), &other].map(|path| web.get(path).status), [404, 200, 200]);
}

#[apply(on_both_databases)]
fn a_page_opens_only_with_its_own_link(club: Club) {
    let host = club.serve(&[]);
    let (web, token) = (host.0.last().unwrap().web(), club.with_sample("red"));
    let [client, _] = host.clients(&token);
    club.with_sample("blue");
    let links = || {
        let codes = client.ok("show_join_codes", json!({})).to_string();
        assert!(!codes.contains("/gm/"), "{codes}");
        [link_in(&codes, "/t/red/table/"), link_in(&codes, "/t/red/p/"), club.link("red", "gm")]
    };
    let statuses = |path: &str| [web.get(path).status, web.get(&format!("{path}feed?views=party")).status];
    let assert_shut = |path: &str| assert!(matches!(statuses(path), [403 | 404, 403 | 404]), "{path}");

    let old = links();
    for link in &old {
        assert_eq!(statuses(link), [200; 2], "{link}");
        assert_shut(&link.replace("/red/", "/blue/"));
        assert_shut(&link.replace("/t/red/", "/"));
        assert_shut(&link.replace("/red/", "/red/../blue/"));
    }
    let swapped = [old[0].replace("/table/", "/gm/"), old[1].replace("/p/", "/gm/"), format!("/t/red/gm/{token}/")];
    swapped.iter().for_each(|path| assert_shut(path));
    ["/t/red/table/", "/t/red/gm/", "/table/", "/gm/", "/t/local/gm/"].into_iter().for_each(assert_shut);
    assert_eq!(web.get(&format!("{}feed?views=sheets", old[0])).status, 400);

    let mut open = web.get(&format!("{}feed?views=party", old[2]));
    open.event().unwrap();
    club.run(&["table", "links", "red", "--renew"]);
    old.iter().for_each(|link| assert_shut(link));
    links().iter().for_each(|link| assert_eq!(statuses(link), [200; 2], "{link}"));
    client.ok("update_game_state", json!({"current_location": SECRET}));
    while let Some((_, view)) = open.event() {
        assert!(!view.to_string().contains(SECRET), "a page outlived its link");
    }
}

#[apply(on_both_databases)]
fn a_table_made_under_a_removed_ones_name_inherits_nothing(club: Club) {
    let host = club.serve(&[]);
    let (old, link) = (host.clients(&club.with_sample("red")), club.link("red", "gm"));
    club.add_plugin("red", unruly());
    for client in &old {
        client.ok("roll_dice", json!({"notation": "1d4", "label": SECRET}));
        client.ok("raise", json!({}));
    }
    club.run(&["table", "remove", "red", "--yes"]);
    let new = host.clients(&club.create("red", &[]));
    assert_eq!(old.map(|client| client.status()), [401; 2]);
    assert!(matches!(host.0[0].web().get(&link).status, 403 | 404));
    for client in &new {
        assert_eq!(client.ok("list_campaigns", json!({}))["count"], 0);
        assert!(!client.ok("get_screen_data", json!({"view": "dice"})).to_string().contains(SECRET));
        assert!(!client.has_tool("counter"));
    }
    club.add_plugin("red", unruly());
    assert_eq!(new[1].ok("take_back", json!({}))["count"], 0);
}

#[apply(on_both_databases)]
fn a_plugin_belongs_to_the_table_that_it_was_added_to(club: Club) {
    let host = club.serve(&[]);
    let [red, blue] = ["red", "blue"].map(|table| host.clients(&club.create(table, &[])));
    let widget = json!({"uri": "ui://keepsake/count.html"});
    assert!(red.iter().all(|client| !client.has_tool("keepsake_count")));
    club.add_plugin("red", &fixture("keepsake.wasm"));
    assert_eq!(red.each_ref().map(|client| client.ok("keepsake_count", json!({}))["count"].clone()), [1, 2]);
    assert!(red[1].request("resources/read", widget.clone()).json()["result"].is_object());
    assert_eq!(blue[1].call("keepsake_count", json!({})).json()["error"]["code"], -32602);
    assert_eq!(blue[1].request("resources/read", widget).json()["error"]["code"], -32602);
    for (table, has) in [("red", true), ("blue", false)] {
        assert_eq!(club.run(&["plugin", "list", "--table", table]).contains("keepsake"), has);
    }

    club.add_plugin("blue", &fixture("keepsake.wasm"));
    assert_eq!(blue[0].ok("keepsake_count", json!({}))["count"], 1);
    club.run(&["plugin", "remove", "keepsake", "--delete-data", "--table", "red"]);
    assert!(red.iter().all(|client| !client.has_tool("keepsake_count")));
    assert_eq!(blue[1].ok("keepsake_count", json!({}))["count"], 2);

    for table in ["red", "blue"] {
        club.add_plugin(table, club.home.write("tiny.wasm", tiny::plain(table)).to_str().unwrap());
    }
    let answers = [&red[1], &blue[1]].map(|client| client.call("tiny_ping", json!({})).json());
    assert_eq!(answers.map(|answer| answer["result"]["content"][0]["text"].clone()), ["red", "blue"]);
}

#[test]
fn a_table_has_its_own_variables_and_none_of_the_hosts() {
    const URL: &str = "TABLEHOST_PLUGIN_KEEPSAKE_URL";
    const TOKEN: &str = "TABLEHOST_PLUGIN_KEEPSAKE_TOKEN";
    let (club, site) = (Club::sqlite(), Site::start(false, |_| reply(200, "", b"home")));
    let url = format!("{URL}={}", site.url);
    let tokens = [
        club.create("red", &["--var", &url, "--var", &format!("{TOKEN}=the-token-of-red")]),
        club.create("blue", &["--var", &url]),
    ];
    ["red", "blue"].iter().for_each(|table| club.add_plugin(table, &fixture("keepsake.wasm")));
    let mut command = club.serving(LOOPBACK);
    command.env(URL, &site.url).env(TOKEN, "the-token-of-the-host");
    let server = Replica::start(command);
    tokens.iter().for_each(|token| drop(server.client(token).ok("keepsake_ask", json!({"page": "home"}))));
    club.run(&["table", "set", "red", "--unset", URL]);
    assert!(server.client(&tokens[0]).refused("keepsake_ask", json!({"page": "home"})).contains(URL));

    let [red, blue] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
    assert!(red.contains("bearer the-token-of-red") && !blue.contains("authorization"), "{red}\n{blue}");
}

#[test]
fn local_files_are_off() {
    let (club, game) = (Club::sqlite(), Game::new());
    let token = club.with_cozyvtt("red", &game);
    club.add_plugin("red", unruly());
    club.run(&["table", "set", "red", "--toolsets", "5e,cozyvtt,unruly"]);
    club.home.write("data/campaigns/sample.json", SAMPLE);
    club.home.write("data/settings/marsh.md", SECRET);
    let handout = club.home.write("data/files/handout.md", SECRET);
    let document = game.table().add_asset("DOCUMENT", "application/pdf", &b"%PDF-\xff"[..]);
    let server = club.serve_one(LOOPBACK);
    let client = server.client(&token);

    assert_eq!(client.ok("list_campaigns", json!({}))["count"], 0);
    client.refused("create_campaign", json!({"name": "Test", "description": "", "setting_file": "marsh.md"}));
    client.refused("read_file", json!({"folder": "settings", "name": "marsh.md"}));
    client.refused("write_file", json!({"folder": "downloads", "name": "mine.txt"}));
    for path in [json!("handout.md"), json!(handout)] {
        assert_eq!(client.ok("document_upload", json!({"file_path": path}))["ok"], false);
    }
    assert_eq!(client.ok("document_read", json!({"document_id": document}))["ok"], false);
    assert!(game.writes().is_empty() && files_in(&club.home.path("data/downloads")).is_empty());
}
