//! A read-only tool that waits for its plugin's next commit.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tablehost_harness::{apply, eventually};

use super::{open, page, read, result, set};
use crate::cozyvtt::game::assert_says;
use crate::venue::{Place, Venue, everywhere};

const LONGEST_WAIT: Duration = Duration::from_secs(50);

fn runs(venue: &mut Venue) -> u64 {
    read(venue)["runs"].as_u64().unwrap()
}

/// Starts a call that waits, does `wake` once it is waiting, and gives its answer.
fn woken(venue: &mut Venue, digest: &str, wake: impl FnOnce(&mut Venue)) -> Value {
    let (started, earlier_runs) = (Instant::now(), runs(venue));
    let waiting = venue.send_call("guestbook_wait", json!({"wait_ms": LONGEST_WAIT.as_millis(), "digest": digest}));
    eventually("the call waits", || runs(venue) > earlier_runs);
    wake(venue);
    let answer = venue.success(waiting);
    assert!(started.elapsed() < LONGEST_WAIT, "the call was not woken, but waited to its end");
    answer
}

#[apply(everywhere)]
fn a_waiting_call_holds_up_no_write_and_is_woken_by_an_action(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    let answer = woken(&mut venue, "", |venue| {
        // This wakes it too, but it finds no line and waits again.
        set(venue, "notice", "Quiet, please");
        eventually("the call is run again", || runs(venue) == 2);
        result(ann.sign("1", "Hello"));
    });
    assert_eq!((&answer["lines"], &answer["runs"]), (&json!([{"who": "ann", "text": "Hello"}]), &json!(3)));
}

#[apply(everywhere)]
fn a_waiting_call_is_woken_by_a_blob_and_by_another_process(place: Place) {
    let mut venue = open(place);
    let digest = format!("{:x}", Sha256::digest("cat"));
    let answer = woken(&mut venue, &digest, |venue| drop(venue.ok("guestbook_pin", json!({"content": "cat"}))));
    assert_eq!(answer["has_blob"], true);

    let line = json!({"key": "line/0001", "text": "From afar"});
    let answer = woken(&mut venue, "", |venue| venue.call_elsewhere("guestbook_set", line));
    assert_eq!(answer["lines"], json!(["From afar"]));
}

#[apply(everywhere)]
fn a_call_that_nothing_wakes_is_run_a_last_time_when_its_wait_is_over(place: Place) {
    let mut venue = open(place);
    // The first call loads the plugin, which would use up the wait.
    assert_eq!(runs(&mut venue), 0);
    let (started, wait) = (Instant::now(), Duration::from_secs(2));
    let answer = venue.ok("guestbook_wait", json!({"wait_ms": wait.as_millis()}));
    assert!((wait..LONGEST_WAIT).contains(&started.elapsed()), "{:?}", started.elapsed());
    assert_eq!((&answer["lines"], &answer["runs"]), (&json!([]), &json!(2)));
}

#[test]
fn a_view_cannot_wait() {
    let mut venue = open(Place::Laptop);
    let (_, view) = page(&mut venue, "table").get("feed?views=wait").event().unwrap();
    assert_says(view["shows"].as_str().unwrap(), "Only a read-only tool can be run again.");
}
