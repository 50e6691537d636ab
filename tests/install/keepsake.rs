//! A plugin that was built for API 1.0.0 and is never built again. Every release must run it as it is.

use std::fs;

use cozyvtt_test_server::{Options, Vtt, seed};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::web::{Site, reply};
use super::{add, fixture, said};
use crate::support::{Home, Server};

const TOKEN: &str = "a-token-that-no-plugin-may-see";

fn installed() -> Home {
    let home = Home::new();
    add(&home, fixture("keepsake.wasm"));
    home
}

fn serve(home: &Home, variables: &[(&str, &str)]) -> Server {
    let mut command = home.command(&["--toolsets", "keepsake"]);
    command.envs(variables.iter().copied());
    Server::start(command).initialized()
}

#[test]
fn it_is_the_file_that_was_released() {
    let digest = format!("{:x}", Sha256::digest(fs::read(fixture("keepsake.wasm")).unwrap()));
    assert_eq!(
        digest, "4cf2703d85abeb6bba8dc6d0f0a10103f1dc350d4c541d0eba24d9196c54028a",
        "mend the host, not the fixture"
    );
}

#[test]
fn its_store_notes_dice_files_and_transfers_work() {
    let home = installed();
    home.write("data/settings/world.md", "Basalt.");
    let mut server = serve(&home, &[("TABLEHOST_PLUGIN_KEEPSAKE_COLOUR", "teal"), ("KEEPSAKE_COLOUR", "red")]);
    assert_eq!(server.ok("keepsake_count", json!({})), json!({"result": "Counted 1.", "count": 1, "total": 7}));
    assert_eq!(server.ok("keepsake_count", json!({"by": "4"}))["count"], 5);
    let written = home.path("data/downloads/keepsake.txt");
    let seen = json!({"keys": 1, "notes": [5, 5], "rolls": 2, "texts": ["Basalt."], "written": written, "colour": "teal", "pages": false});
    assert_eq!(server.ok("keepsake_look", json!({})), seen);
    assert_eq!(server.ok("keepsake_undo", json!({}))["label"], "count");
    assert_eq!(said(home.run(&["export", "--format", "keepsake"]), 0), "keepsake 1");
    said(home.run(&["import", home.write("count.txt", "keepsake 40").to_str().unwrap()]), 0);
    assert_eq!(server.ok("keepsake_count", json!({}))["count"], 41);
    server.ok("keepsake_undo", json!({"forget": true}));
    assert_eq!(server.ok("keepsake_look", json!({}))["keys"], 0);
}

#[test]
fn its_pages_widget_skill_and_prompt_are_served() {
    let home = installed();
    let (mut server, web) = crate::pages::client::serve(&home, &["--toolsets", "keepsake"], &[]);
    server.ok("keepsake_count", json!({"by": 3}));
    assert_eq!(server.ok("keepsake_look", json!({}))["pages"], true);
    assert_eq!(web.view("/plugins/keepsake/table/feed?views=count"), json!({"count": 3, "is_gm": false}));
    assert_eq!(web.get("/plugins/keepsake/p/aaaaaaaaaaaaaaaa/").status, 404);
    for (uri, end) in [("ui://keepsake/count.html", "</title>"), ("skill://keepsake-counting/SKILL.md", "Count.")] {
        assert!(
            server.request("resources/read", json!({"uri": uri}))["result"]["contents"][0]["text"]
                .as_str()
                .unwrap()
                .ends_with(end)
        );
    }
    assert_eq!(
        server.request("prompts/get", json!({"name": "keepsake_greeting"}))["result"]["description"],
        "A greeting."
    );
}

#[test]
fn it_is_heard_on_cozyvtt() {
    let (home, vtt) = (installed(), Vtt::start(Options::default()).unwrap());
    let email = seed::email(seed::DM);
    let account =
        [("URL", vtt.url()), ("EMAIL", &email), ("PASSWORD", seed::PASSWORD), ("CAMPAIGN_ID", seed::CAMPAIGN)];
    let mut command = home.command(&["call", "keepsake_say", r#"{"content": "Still here."}"#]);
    command.envs(account.map(|(name, value)| (format!("COZYVTT_{name}"), value)));
    assert!(said(command.output().unwrap(), 0).contains(r#""content":"Still here.""#));
}

#[test]
fn its_own_service_gets_the_token_which_it_never_sees_and_no_redirect_leaves() {
    let elsewhere = Site::start(false, |_| reply(200, "", b"elsewhere"));
    let away = format!("location: {}/api/pages/home\r\n", elsewhere.url);
    let site = Site::start(false, move |path| match path {
        "/api/pages/moved" => reply(302, "location: /api/pages/home/\r\n", b""),
        "/api/pages/resend" => reply(307, "location: /api/pages/home/\r\n", b""),
        "/api/pages/away" => reply(307, &away, b""),
        "/api/pages/above" => reply(302, "location: /admin\r\n", b""),
        "/api/pages/echo" => reply(200, "", format!("You sent {TOKEN}.").as_bytes()),
        _ => reply(200, "", b"home"),
    });
    let home = installed();
    assert!(
        serve(&home, &[])
            .refused("keepsake_ask", json!({"page": "home"}))
            .contains("TABLEHOST_PLUGIN_KEEPSAKE_URL is not set")
    );

    let url = format!("{}/api", site.url);
    let mut server =
        serve(&home, &[("TABLEHOST_PLUGIN_KEEPSAKE_URL", &url), ("TABLEHOST_PLUGIN_KEEPSAKE_TOKEN", TOKEN)]);
    for (page, post, status, body) in [
        ("home", false, 200, "home"),
        ("moved", false, 200, "home"),
        ("moved", true, 302, ""),
        ("resend", true, 200, "home"),
        ("away", false, 307, ""),
        ("above", false, 302, ""),
        ("echo", false, 200, "You sent [withheld]."),
    ] {
        let answer = server.ok("keepsake_ask", json!({"page": page, "post": post}));
        assert_eq!((&answer["status"], &answer["body"]), (&json!(status), &json!(body)), "{page}");
        assert!(!answer.to_string().contains("127.0.0.1") && !answer.to_string().contains(TOKEN), "{answer}");
    }
    assert!(site.requests()[0].starts_with("get /api/pages/home?q=a+b "));
    assert!(site.requests().iter().all(|head| head.contains(&format!("authorization: bearer {TOKEN}"))));
    assert!(elsewhere.requests().is_empty());
    assert!(!server.close().contains(TOKEN));
}

#[test]
fn a_default_path_cannot_move_its_routes() {
    let (home, site) = (installed(), Site::start(false, |_| reply(200, "", b"home")));
    let mut record: serde_json::Value =
        serde_json::from_slice(&fs::read(home.path("data/plugins/keepsake.json")).unwrap()).unwrap();
    record["manifest"]["needs"]["services"][0]["defaultPath"] = "/admin".into();
    home.write("data/plugins/keepsake.json", record.to_string());
    serve(&home, &[("TABLEHOST_PLUGIN_KEEPSAKE_URL", &site.url)]).ok("keepsake_ask", json!({"page": "home"}));
    assert!(site.requests()[0].starts_with("get /pages/home"));
}
