//! A stranger's pages beside the 5e ones.

use std::sync::OnceLock;

use serde_json::{Value, json};

use super::client::{ELSEWHERE, Web, home, link, path_of, serve};
use crate::support::{Home, Server, build_plugin};

const BOARD: &str = "/plugins/noticeboard";

fn serve_both(home: &Home) -> (Server, Web) {
    static PATH: OnceLock<String> = OnceLock::new();
    serve(home, &["--plugin", PATH.get_or_init(|| build_plugin("noticeboard"))], &[])
}

#[test]
fn each_plugin_has_its_own_path_views_links_and_activity() {
    let home = home();
    let (mut server, web) = serve_both(&home);
    let mut board = web.get(&format!("{BOARD}/table/feed?views=notice"));
    server.ok("post_notice", json!({"text": "Lost cat"}));
    assert_eq!(board.until("Lost cat"), json!({"text": "Lost cat"}));
    assert_eq!(web.view("/table/feed?views=party")["round"], 1);
    assert_eq!(web.get(&format!("{BOARD}/gm/feed?views=world")).status, 400);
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
    let (theirs, ours) = (web.view(&format!("{BOARD}/gm/feed?views=activity")), web.view("/gm/feed?views=activity"));
    assert!(theirs.to_string().contains("Lost cat") && !theirs.to_string().contains("1d4+500"));
    assert!(ours.to_string().contains("Lost cat") && ours.to_string().contains("1d4+500"));
}

#[test]
fn the_host_keeps_from_a_view_what_its_audience_may_not_have() {
    let home = home();
    let (mut server, web) = serve_both(&home);
    server.ok("post_notice", json!({"text": "Lost cat"}));
    let afar =
        |view: &str| web.request("GET", &format!("{BOARD}/table/feed?views={view}"), ELSEWHERE).event().unwrap().1;
    assert_eq!(afar("rolls"), json!([]));
    assert_eq!(web.view(&format!("{BOARD}/gm/feed?views=rolls"))[0]["notation"], "1d4+700");
    assert_eq!(afar("links"), json!([false, false]));
    let bob = path_of(&server.ok("link_of", json!({"seat": "bob"}))["url"]);
    assert_eq!(web.view(&format!("{bob}feed?views=own_links")), json!([false, true]));
    assert_eq!(afar("write"), false);
    for view in ["crash", "refuse", "activity"] {
        assert_eq!(afar(view), json!({"error": "failed"}), "{view}");
    }
    assert_eq!(afar("notice"), json!({"text": "Lost cat"}));
    assert!(server.close().contains("the butler did it"));
}
