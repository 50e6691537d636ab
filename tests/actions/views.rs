//! A view is made again only when what it read has changed. Each of the guestbook's views differs whenever it is made,
//! so a feed has an event for every making.

use std::time::Instant;

use serde_json::{Value, json};
use tablehost_harness::apply;
use tablehost_harness::http::OpenResponse;

use super::{Page, courier, guestbook, open, page, set};
use crate::venue::{Place, Venue, everywhere};

/// Opens a feed of the table's page, and reads past each view's first event.
fn watch(venue: &mut Venue, views: &[&str]) -> OpenResponse {
    let mut feed = page(venue, "table").get(&format!("feed?views={}", views.join(",")));
    for _ in views {
        feed.event().unwrap();
    }
    feed
}

#[track_caller]
fn assert_next(feed: &mut OpenResponse, view: &str, shows: Value) {
    let (name, data) = feed.event().unwrap();
    assert_eq!((name.as_str(), &data["shows"]), (view, &shows));
}

/// Changes the view `beat` twice, and expects those two events next. Any other view that an earlier commit caused to be
/// made would come before the second.
#[track_caller]
fn assert_quiet(venue: &mut Venue, feed: &mut OpenResponse) {
    for beat in ["tick", "tock"] {
        set(venue, "beat", beat);
        assert_next(feed, "beat", json!(beat));
    }
}

fn check_what_remakes_views(place: Place, write: fn(&mut Venue, Value)) {
    let mut venue = open(place);
    let mut feed = watch(&mut venue, &["notice", "lines", "beat"]);
    // These lie just beside the key `notice` and the range `line/`.
    for key in ["notices", "line", "line0"] {
        write(&mut venue, json!({"key": key, "text": "Unrelated"}));
    }
    assert_quiet(&mut venue, &mut feed);
    for (change, view, shows) in [
        (json!({"key": "notice", "text": "Lost cat"}), "notice", json!("Lost cat")),
        (json!({"key": "line/2", "text": "Last"}), "lines", json!(["Last"])),
        (json!({"key": "line/1", "text": "First"}), "lines", json!(["First", "Last"])),
        (json!({"key": "line/2", "text": "Changed"}), "lines", json!(["First", "Changed"])),
        (json!({"key": "line/1"}), "lines", json!(["Changed"])),
        (json!({"key": "notice"}), "notice", Value::Null),
    ] {
        write(&mut venue, change);
        assert_next(&mut feed, view, shows);
    }
    assert_quiet(&mut venue, &mut feed);
}

#[apply(everywhere)]
fn a_view_is_made_again_only_for_a_key_or_a_range_that_it_read(place: Place) {
    check_what_remakes_views(place, |venue, change| drop(venue.ok("guestbook_set", change)));
}

#[apply(everywhere)]
fn the_same_holds_when_another_process_writes(place: Place) {
    check_what_remakes_views(place, |venue, change| venue.call_elsewhere("guestbook_set", change));
}

#[apply(everywhere)]
fn a_view_that_read_the_rolls_is_made_again_after_any_commit(place: Place) {
    let mut venue = open(place);
    let mut feed = watch(&mut venue, &["rolls"]);
    // The clock alone would take a minute to make it this often.
    let (started, commits) = (Instant::now(), 12);
    for count in 0..commits {
        set(&mut venue, "unrelated", &count.to_string());
        assert_next(&mut feed, "rolls", json!(0));
    }
    assert!(started.elapsed().as_secs() < 45, "{:?}", started.elapsed());
}

#[apply(everywhere)]
fn time_alone_remakes_every_view_but_a_timeless_one_that_read_only_keys(place: Place) {
    let mut venue = Venue::new(place, &[guestbook(), courier()]);
    let mut timeless = watch(&mut venue, &["notice", "beat"]);
    let mut rolls = watch(&mut venue, &["rolls"]);
    let mut clock = Page { web: venue.web(), path: venue.page("courier", "table") }.get("feed?views=clock");
    let times = [clock.event(), clock.event()].map(|event| event.unwrap().1.as_u64().unwrap());
    assert!(times[1] > times[0], "{times:?}");
    assert_next(&mut rolls, "rolls", json!(0));
    assert_quiet(&mut venue, &mut timeless);
}
