//! Feeds follow the game.

use std::net::TcpStream;

use serde_json::json;
use tablehost_harness::eventually;

use super::client::{home, link, printed_link, serve};
use crate::support::{Home, Server};

#[test]
fn a_view_is_sent_at_once_and_then_only_when_it_changes() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let mut feed = web.get("/table/feed?views=dice,journal,dice");
    assert!(feed.head.contains("text/event-stream"));
    assert_eq!(feed.line().unwrap(), "retry: 2000");
    assert_eq!([feed.event().unwrap().0, feed.event().unwrap().0], ["dice", "journal"]);

    let event =
        |title: &str, secret| json!({"event_type": "world", "title": title, "description": "a\nb", "secret": secret});
    server.ok("roll_dice", json!({"notation": "1d4+500", "secret": true}));
    server.ok("add_event", event("The hag wakes", true));
    server.ok("roll_dice", json!({"notation": "1d4+100"}));
    let (name, dice) = feed.event().unwrap();
    assert_eq!((&*name, dice["rolls"].as_array().unwrap().len(), &dice["rolls"][0]["n"]), ("dice", 1, &json!(1)));
    server.ok("add_event", event("The bell rings", false));
    let (name, journal) = feed.event().unwrap();
    assert_eq!((&*name, &journal["events"][0]["title"]), ("journal", &json!("The bell rings")));
    assert!(!journal.to_string().contains("hag wakes"));
    assert_eq!(web.view(&(printed_link(&home, "/gm/") + "feed?views=journal"))["events"][1]["secret"], true);
}

#[test]
fn a_heartbeat_that_a_script_can_see_comes_only_to_a_page_that_asks() {
    let home = home();
    let (_server, web) = serve(&home, &[], &[]);
    let mut feeds = ["", "&heartbeat=1"].map(|more| web.get(&format!("/table/feed?views=dice,party{more}")));
    let [plain, beating] = feeds.each_mut().map(|feed| {
        assert_eq!([feed.event().unwrap().0, feed.event().unwrap().0], ["dice", "party"]);
        std::iter::from_fn(|| feed.line()).filter(|line| !line.is_empty()).take(2).collect::<Vec<_>>()
    });
    assert_eq!(plain, [": still here"; 2]);
    assert_eq!(beating, ["data: {}"; 2]);
}

#[test]
fn another_process_is_seen_on_the_pages_and_in_the_activity() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let calls_feed = printed_link(&home, "/gm/") + "feed?views=activity";
    let (mut party, mut activity) = (web.get("/table/feed?views=party"), web.get(&calls_feed));
    assert!(home.run(&["call", "update_game_state", r#"{"current_location": "The belfry"}"#]).status.success());
    assert_eq!(party.until("The belfry")["location"], "The belfry");
    assert_eq!(activity.until("The belfry")["calls"][0]["name"], "update_game_state");

    server.ok("get_screen_data", json!({"view": "party"}));
    server.request("resources/read", json!({"uri": "skill://dnd-monsters/SKILL.md"}));
    server.refused("get_character", json!({"name_or_id": "Nobody"}));
    let calls = activity.until("Nobody")["calls"].clone();
    assert_eq!(
        calls.as_array().unwrap().iter().map(|call| &call["kind"]).collect::<Vec<_>>(),
        ["tool", "skill", "tool"]
    );
    assert!(calls[0]["error"].is_string() && calls[0]["ms"].is_number() && calls[2]["answer"].is_string());

    (0..70).for_each(|_| drop(server.ok("list_campaigns", json!({}))));
    assert_eq!(web.view(&calls_feed)["calls"].as_array().unwrap().len(), 60);
    server.close();
    let database = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
    assert_eq!(
        database.query_row("SELECT count(*) FROM scratch WHERE space = 'local/:activity'", [], |row| row.get(0)),
        Ok(60)
    );
}

#[test]
fn pages_follow_the_campaign_last_used_and_a_players_feed_ends_with_theirs() {
    let empty = Home::new();
    let (_server, web) = serve(&empty, &[], &[]);
    assert_eq!(web.view("/table/feed?views=party"), json!({"error": "noCampaign"}));

    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let pip = link(&mut server, "Pip Thistle");
    let mut phone = web.get(&format!("{pip}feed?views=me,party"));
    assert_eq!(phone.event().unwrap().1["name"], "Pip Thistle");
    assert!(home.run(&["call", "create_campaign", r#"{"name": "Another", "description": "x"}"#]).status.success());
    assert!(std::iter::from_fn(|| phone.event()).all(|(_, view)| view["campaign"] != "Another"));
    assert_eq!(web.get(&pip).status, 404);
    assert!(server.refused("show_join_codes", json!({})).contains("The pages show Another"));
    server.ok("load_campaign", json!({"name": "cloche"}));
    assert_eq!(web.get(&pip).status, 200);
}

#[test]
fn past_64_connections_there_is_a_503_until_one_closes() {
    let home = home();
    let (_server, web) = serve(&home, &[], &[]);
    let mut feeds: Vec<_> = (0..64).map(|_| web.get("/table/feed?views=party")).collect();
    assert!(feeds.iter_mut().all(|feed| feed.event().is_some()));
    let refused = web.get("/table/feed?views=party&since=");
    assert_eq!((refused.status, refused.header("tablehost-pages")), (503, "full"));
    let explained = web.request("GET", "/table/", &[("Accept", "text/html")], "").finish();
    assert!(explained.status == 503 && explained.text().contains("<h1>Too many pages are open</h1>"), "{explained:?}");
    feeds.pop();
    eventually("there is room", || web.get("/table/").status == 200);
}

#[test]
fn a_second_server_uses_the_firsts_pages_and_takes_over_when_it_ends() {
    let home = home();
    let (first, web) = serve(&home, &[], &[]);
    let mut command = home.command(&[]);
    command.env("DNDKIT_WEB_PORT", web.port.to_string());
    let mut second = Server::start(command).initialized();
    let pip = link(&mut second, "Pip Thistle");
    assert_eq!(web.get(&pip).status, 200);
    first.close();
    eventually("the second server listens", || TcpStream::connect(("127.0.0.1", web.port)).is_ok());
    assert_eq!(web.get(&pip).status, 200);
}
