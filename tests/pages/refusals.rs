//! What a person sees whose page is refused.

use serde_json::json;
use tablehost_harness::http::Response;

use super::client::{Web, home, link, serve};
use crate::hosting::support::{Club, link_in};

fn browse(web: Web, path: &str) -> Response {
    web.request("GET", path, &[("Accept", "text/html,application/xhtml+xml,*/*;q=0.8")], "").finish()
}

/// All of a response but its date.
fn told(response: &Response) -> (Vec<&str>, &str) {
    (response.head.lines().filter(|line| !line.starts_with("date:")).collect(), response.text())
}

#[test]
fn a_browser_gets_a_page_that_is_the_same_for_a_wrong_link_as_for_one_that_must_wait() {
    let home = home();
    let (mut server, web) = serve(&home, &[], &[]);
    let pip = link(&mut server, "Pip Thistle");
    server.ok("create_campaign", json!({"name": "Another", "description": "x"}));
    let waiting = browse(web, &pip);
    assert_eq!((waiting.status, waiting.header("content-type")), (404, "text/html; charset=utf-8"));
    for words in ["<h1>This link is not in play</h1>", "<h1>Ce lien n’est pas en jeu</h1>"] {
        assert!(waiting.text().contains(words), "{waiting:?}");
    }
    assert!(waiting.header("content-security-policy").contains("'sha256-"));
    assert_eq!(told(&waiting), told(&browse(web, "/p/aaaaaaaaaaaaaaaa/")));

    assert_eq!(web.get(&pip).header("content-type"), "text/plain; charset=utf-8");
    let forbidden = browse(web, "/gm/");
    assert!(forbidden.status == 403 && forbidden.text().contains("<code>tablehost links</code>"), "{forbidden:?}");
}

#[test]
fn on_a_shared_host_it_does_not_tell_which_tables_there_are() {
    let club = Club::sqlite();
    let (server, token) = (club.serve_one(&[]), club.with_sample("red"));
    let seat = link_in(&club.run(&["table", "links", "red"]), "/t/red/p/");
    server.client(&token).ok("create_campaign", json!({"name": "Another", "description": "x"}));
    let waiting = browse(server.web(), &seat);
    assert!(waiting.status == 404 && waiting.text().contains("<h1>"), "{waiting:?}");
    for path in ["/t/red/p/aaaaaaaaaaaaaaaa/", "/t/red/gm/", &seat.replace("/red/", "/blue/")] {
        assert_eq!(told(&waiting), told(&browse(server.web(), path)), "{path}");
    }
}
