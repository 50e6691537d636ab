//! An action that is sent twice runs once.

use serde_json::json;
use tablehost_harness::apply;
use tablehost_harness::http::Response;

use super::{Page, body, open, page, read, refusal, result, set};
use crate::pages::client::path_of;
use crate::venue::{Place, everywhere};

#[apply(everywhere)]
fn an_id_gets_its_first_answer_again_after_other_writes_and_after_a_restart(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    assert_eq!(["1", "1", "2", "1", "2"].map(|id| result(ann.knock(id))["knocks"].clone()), [1, 1, 2, 1, 2]);
    venue.restart();
    for web in venue.webs() {
        assert_eq!(["1", "2"].map(|id| result(ann.at(web).knock(id))["knocks"].clone()), [1, 2]);
    }
    assert_eq!(read(&mut venue)["knocks"], 2);
}

#[apply(everywhere)]
fn copies_that_are_sent_at_once_run_once_and_all_get_its_answer(place: Place) {
    let mut venue = open(place);
    let (ann, webs) = (page(&mut venue, "ann"), venue.webs());
    for round in 1..=5 {
        let knock = body(&round.to_string(), "knock", json!({}));
        let sent: Vec<_> = webs.iter().cycle().take(8).map(|web| ann.at(*web).request(&[], &knock).send()).collect();
        for stream in sent {
            assert_eq!(result(stream.and_then(Response::read).unwrap())["knocks"], round);
        }
    }
    assert_eq!(read(&mut venue)["knocks"], 5);
}

#[apply(everywhere)]
fn an_action_whose_sender_hung_up_runs_once_when_it_is_sent_again(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    for round in 1..=5 {
        let request = ann.request(&[], body(&round.to_string(), "knock", json!({})));
        drop(request.send().unwrap());
        assert_eq!(result(request.fetch())["knocks"], round);
    }
    assert_eq!(read(&mut venue)["knocks"], 5);
}

#[apply(everywhere)]
fn an_id_cannot_be_used_for_anything_else(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    result(ann.sign("1", "Hello"));
    refusal(ann.sign("1", "Goodbye"), 409);
    refusal(ann.knock("1"), 409);
    assert_eq!(result(ann.sign("1", "Hello"))["number"], 1);
    let book = read(&mut venue);
    assert_eq!((&book["lines"], &book["knocks"]), (&json!([{"who": "ann", "text": "Hello"}]), &json!(0)));
}

#[apply(everywhere)]
fn each_audience_and_seat_has_its_own_ids(place: Place) {
    let mut venue = open(place);
    // A seat may have the name of an audience.
    set(&mut venue, "guest", "gm");
    let namesake = Page { web: venue.web(), path: path_of(&read(&mut venue)["links"]["gm"]) };
    let pages = ["ann", "bob", "table", "gm"].map(|who| page(&mut venue, who));
    for (page, count) in pages.iter().chain([&namesake]).zip(1..) {
        assert_eq!(result(page.knock("1"))["knocks"], count);
    }
}
