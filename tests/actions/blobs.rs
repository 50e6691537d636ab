//! Blobs: who is served one, and where they go with the store. The contract suite has what a call can do with them.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tablehost_harness::{apply, eventually, on_both_databases};

use super::{PLUGIN, Page, guestbook, open, page, set};
use crate::backups::go_back;
use crate::cozyvtt::game::assert_says;
use crate::hosting::support::Club;
use crate::venue::{Place, Venue, everywhere};

/// Text that is more than ASCII, with a NUL, which PostgreSQL's own text cannot hold.
const PICTURE: &str = "<svg>\0é\r\n</svg>";

fn digest(content: &str) -> String {
    format!("{:x}", Sha256::digest(content))
}

fn pin(venue: &mut Venue, content: &str, shown_to: &str) {
    let pinned = venue.ok("guestbook_pin", json!({"content": content, "shown_to": shown_to}));
    assert_eq!(pinned["digest"], digest(content));
}

fn status(page: &Page, content: &str) -> u16 {
    page.get(&format!("blob/{}", digest(content))).status
}

/// Whether the store has it, whichever views name it.
fn is_stored(venue: &mut Venue, content: &str) -> bool {
    venue.ok("guestbook_wait", json!({"wait_ms": 0, "digest": digest(content)}))["has_blob"] == true
}

#[track_caller]
fn assert_is_served(page: &Page, content: &str) {
    let response = page.get(&format!("blob/{}", digest(content))).finish();
    assert_eq!((response.status, response.header("content-type")), (200, "image/svg+xml"));
    assert!(response.text() == content, "another content was served");
}

#[apply(everywhere)]
fn a_blob_is_served_only_while_a_view_of_that_page_names_it(place: Place) {
    let mut venue = open(place);
    let pages = ["table", "ann", "bob", "gm"].map(|who| page(&mut venue, who));
    let statuses = |content: &str| pages.each_ref().map(|page| status(page, content));
    for (content, shown_to) in [("for all", "all"), ("for ann", "ann"), ("for gm", "gm"), ("for nobody", "nobody")] {
        pin(&mut venue, content, shown_to);
    }
    // Another replica hears of a commit a moment later. The game master's page does not have the view `wall`.
    eventually("the last picture is served", || status(&pages[3], "for gm") == 200);
    assert_eq!(statuses("for all"), [200, 200, 200, 404]);
    assert_eq!(statuses("for ann"), [404, 200, 404, 404]);
    assert_eq!(statuses("for gm"), [404, 404, 404, 200]);
    assert_eq!(statuses("for nobody"), [404; 4]);
    assert_eq!(statuses("never stored"), [404; 4]);
    for malformed in ["", "shows", &digest("for ann")[..32], &digest("for ann").to_uppercase()] {
        assert_eq!(pages[1].get(&format!("blob/{malformed}")).status, 404, "{malformed}");
    }

    set(&mut venue, "picture/bob", &digest("for ann"));
    venue.ok("guestbook_set", json!({"key": "picture/ann"}));
    eventually("the picture has passed to Bob", || statuses("for ann") == [404, 404, 200, 404]);
    venue.ok("guestbook_burn", json!({"digest": digest("for all")}));
    assert_eq!(statuses("for all"), [404; 4]);
    venue.run(&["links", "--renew", "bob"]);
    eventually("Bob's old link has ended", || status(&pages[2], "for ann") == 404);
}

#[apply(everywhere)]
fn a_blob_comes_whole_with_its_type_and_cannot_act_as_a_page(place: Place) {
    let mut venue = open(place);
    pin(&mut venue, PICTURE, "ann");
    let ann = page(&mut venue, "ann");
    assert_is_served(&ann, PICTURE);
    // An SVG can hold a script, which would otherwise run with the page's link if it were opened by itself.
    let response = ann.get(&format!("blob/{}", digest(PICTURE)));
    assert_says(response.header("content-security-policy"), "sandbox");
    assert_eq!(response.header("x-content-type-options"), "nosniff");

    venue.ok("guestbook_pin", json!({"content": "big", "times": 4 << 20, "shown_to": "bob"}));
    let (bob, largest) = (page(&mut venue, "bob"), "big".repeat(4 << 20));
    eventually("the largest blob is served", || status(&bob, &largest) == 200);
    assert_is_served(&bob, &largest);
}

#[apply(everywhere)]
fn a_call_that_fails_leaves_no_blob_to_serve(place: Place) {
    let mut venue = open(place);
    set(&mut venue, "picture/ann", &digest(PICTURE));
    assert_says(
        &venue.call("guestbook_pin", json!({"content": PICTURE, "fails": true})).unwrap_err(),
        "The pin broke.",
    );
    assert_eq!(status(&page(&mut venue, "ann"), PICTURE), 404);
    assert!(!is_stored(&mut venue, PICTURE));
}

#[apply(on_both_databases)]
fn blobs_count_in_a_tables_quota_once_each(club: Club) {
    let token = club.create("red", &[]);
    club.add_plugin("red", guestbook());
    let host = club.serve(&["--limit", "storage-mib=1"]);
    let [first, second] = host.clients(&token);
    let picture = |letter: &str| -> Value { json!({"content": letter, "times": 600_000}) };
    let stored = first.ok("guestbook_pin", picture("a"));
    second.ok("guestbook_pin", picture("a"));
    assert_says(&first.refused("guestbook_pin", picture("b")), "store is full");
    second.ok("guestbook_burn", json!({"digest": stored["digest"]}));
    first.ok("guestbook_pin", picture("b"));
}

#[apply(everywhere)]
fn blobs_go_with_a_tables_export(place: Place) {
    let mut source = open(place);
    pin(&mut source, PICTURE, "ann");
    let exported = source.club.output(&["table", "export", source.table()]);

    let mut target = open(place);
    pin(&mut target, "replaced", "bob");
    target.stop();
    let file = target.club.home.write("export.table", exported);
    target.club.run(&["table", "import", target.table(), file.to_str().unwrap(), "--replace", "--yes"]);
    target.restart();
    assert_is_served(&page(&mut target, "ann"), PICTURE);
    assert!(!is_stored(&mut target, "replaced"));
}

#[apply(everywhere)]
fn blobs_go_with_the_copy_before_an_update_and_with_a_removed_plugins_data(place: Place) {
    let mut venue = open(place);
    pin(&mut venue, PICTURE, "ann");
    venue.stop();
    // A custom section at its end makes it another component.
    let next = [std::fs::read(guestbook()).unwrap(), b"\x00\x05\x04next".to_vec()].concat();
    let next = venue.club.home.write("next.wasm", next);
    let message = venue.run(&["plugin", "add", next.to_str().unwrap(), "--yes"]);
    venue.call_elsewhere("guestbook_burn", json!({"digest": digest(PICTURE)}));
    go_back(&venue.club, &message, &["--yes"]);
    venue.restart();
    assert!(is_stored(&mut venue, PICTURE));

    for (flags, is_kept) in [(&[][..], true), (&["--delete-data"], false)] {
        venue.stop();
        venue.run(&[&["plugin", "remove", PLUGIN], flags].concat());
        venue.run(&["plugin", "add", guestbook(), "--yes"]);
        venue.restart();
        assert_eq!(is_stored(&mut venue, PICTURE), is_kept, "{flags:?}");
    }
}

#[test]
fn blobs_go_with_a_backup() {
    let mut venue = open(Place::Laptop);
    pin(&mut venue, PICTURE, "ann");
    let backup = venue.run(&["backup"]);
    venue.ok("guestbook_burn", json!({"digest": digest(PICTURE)}));
    venue.stop();
    venue.run(&["restore", &backup]);
    venue.restart();
    assert_is_served(&page(&mut venue, "ann"), PICTURE);
}
