//! A stranger's pages beside the 5e ones.

use std::sync::OnceLock;

use serde_json::{Value, json};

use super::client::{Web, home, link, path_of, serve};
use crate::hosting::support::link_in;
use crate::install::said;
use crate::support::{Home, Server, build_plugin};

const BOARD: &str = "/plugins/noticeboard";

fn noticeboard() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| build_plugin("noticeboard"))
}

fn serve_both(home: &Home) -> (Server, Web) {
    serve(home, &["--plugin", noticeboard()], &[])
}

/// The feed of one of the game master's views, on the pages under `site`.
fn backstage(home: &Home, site: &str, view: &str) -> String {
    let printed = said(home.run(&["links", "--plugin", noticeboard()]), 0);
    format!("{}feed?views={view}", link_in(&printed, &format!("{site}/gm/")))
}

#[test]
fn each_plugin_has_its_own_path_views_links_and_activity() {
    let home = home();
    let (mut server, web) = serve_both(&home);
    let mut board = web.get(&format!("{BOARD}/table/feed?views=notice"));
    server.ok("post_notice", json!({"text": "Lost cat"}));
    assert_eq!(board.until("Lost cat"), json!({"text": "Lost cat"}));
    assert_eq!(web.view("/table/feed?views=party")["round"], 1);
    assert_eq!(web.get(&backstage(&home, BOARD, "world")).status, 400);
    assert!(web.get(&format!("{BOARD}/table/")).head.contains(&format!(", connect-src *:*{BOARD}/table/feed ")));

    // The same seat's name gives another token in another plugin, and the game master's cannot be had at all.
    let save = home.export();
    let pip = save["characters"].as_object().unwrap().values().find(|sheet| sheet["name"] == "Pip Thistle").unwrap();
    let seat = format!("{}/{}", save["id"].as_str().unwrap(), pip["id"].as_str().unwrap());
    let forged = path_of(&server.ok("link_of", json!({"seat": seat}))["url"]);
    assert_eq!(web.get(forged.strip_prefix(BOARD).unwrap()).status, 404);
    assert_eq!(web.get(&format!("{BOARD}{}", link(&mut server, "Pip Thistle"))).status, 404);
    assert_eq!(server.ok("link_of", json!({"seat": "backstage"}))["url"], Value::Null);

    server.ok("roll_dice", json!({"notation": "1d4+500", "secret": true}));
    let (theirs, ours) = (web.view(&backstage(&home, BOARD, "activity")), web.view(&backstage(&home, "", "activity")));
    assert!(theirs.to_string().contains("Lost cat") && !theirs.to_string().contains("1d4+500"));
    assert!(ours.to_string().contains("Lost cat") && ours.to_string().contains("1d4+500"));
}

#[test]
fn the_host_keeps_from_a_view_what_its_audience_may_not_have() {
    let home = home();
    let (mut server, web) = serve_both(&home);
    server.ok("post_notice", json!({"text": "Lost cat"}));
    let on_screen = |view: &str| web.view(&format!("{BOARD}/table/feed?views={view}"));
    assert_eq!(on_screen("rolls"), json!([]));
    assert_eq!(web.view(&backstage(&home, BOARD, "rolls"))[0]["notation"], "1d4+700");
    assert_eq!(on_screen("links"), json!([false, false]));
    let bob = path_of(&server.ok("link_of", json!({"seat": "bob"}))["url"]);
    assert_eq!(web.view(&format!("{bob}feed?views=own_links")), json!([false, true]));
    assert_eq!(on_screen("write"), false);
    for view in ["crash", "refuse", "activity"] {
        assert_eq!(on_screen(view), json!({"error": "failed"}), "{view}");
    }
    assert_eq!(on_screen("notice"), json!({"text": "Lost cat"}));
    assert!(server.close().contains("the butler did it"));
}
