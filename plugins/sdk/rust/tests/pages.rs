//! What a plugin with pages writes: actions, a tool that waits for them, blobs and views, all in the test host.

use std::time::Duration;

use serde_json::Value;
use tablehost_sdk::dice::Dice;
use tablehost_sdk::pages::{Audience, Pages};
use tablehost_sdk::prelude::*;
use tablehost_sdk::store::Record;
use tablehost_sdk::testing::TestHost;
use tablehost_sdk::{ErrorKind, State, action, actions, blobs, links, scratch};

struct Chat(Record<Vec<String>>);

impl State for Chat {
    fn open() -> Result<Self> {
        Ok(Self(Record::at("chat".to_owned())))
    }

    fn close(mut self, _: &str, _: &Answer) -> Result<()> {
        self.0.save().map(drop)
    }
}

/// Say a line.
#[action(player, gm)]
fn say(chat: &mut Chat, #[arg(max = 80)] text: String) -> Result<Answer> {
    let line = format!("{}: {text}", context().seat().unwrap_or("GM"));
    store::put("last", &line)?;
    ensure!(text != "Boo", "Be kind.");
    chat.0.get_mut()?.push(line);
    Ok(Answer::new("Said.").with("text", text))
}

/// Try for what only some audiences may have.
#[action(table, player, gm)]
fn peek() -> Result<Answer> {
    let links = ["ann", "bob"].map(|seat| links::link(seat).is_some());
    let waited = store::run_again(Duration::ZERO).is_ok();
    Ok(Answer::json().with("rolls", dice::recent(9, true)?.len()).with("links", links).with("waited", waited))
}

/// Wait for a line.
#[tool(read_only)]
fn listen(chat: &Chat, seconds: u64) -> Result<String> {
    if chat.0.get()?.is_empty() {
        store::run_again(Duration::from_secs(seconds))?;
    }
    Ok(chat.0.get()?.join("\n"))
}

fn view(_: &str, _: &Audience) -> Result<Value> {
    scratch::set("seen", &true, 60)?;
    dice::roll("1d6")?;
    Ok(json!([store::get::<String>("last")?, store::scan("map/").count()]))
}

const PAGES: Pages = Pages::new(view)
    .table("", &["all"])
    .player("", &["all"], || Ok(vec!["ann".to_owned(), "bob".to_owned()]))
    .game_master("", &["all"])
    .timeless();
const TOOLSET: Toolset =
    Toolset::new("chat", "1").with_store().tools(&[tools![listen]]).actions(&[actions![say, peek]]).pages(PAGES);

fn player(seat: &str) -> Audience {
    Audience::Player(seat.to_owned())
}

#[test]
fn the_manifest_lists_each_action_with_its_schema_and_audiences() {
    let manifest = TOOLSET.manifest();
    let schema =
        json!({"type": "object", "properties": {"text": {"type": "string", "maxLength": 80}}, "required": ["text"]});
    let say =
        json!({"name": "say", "description": "Say a line.", "inputSchema": schema, "audiences": ["player", "gm"]});
    assert_eq!(manifest["actions"][0], say);
    assert_eq!(manifest["pages"]["timeless"], true);

    let plain = Toolset::new("plain", "1").pages(Pages::new(view)).manifest();
    assert_eq!((plain.get("actions"), plain["pages"].get("timeless")), (None, None));
}

#[test]
fn an_action_knows_its_seat_and_saves_its_state() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    let answer = host.act("say", &player("ann"), json!({"text": "Hello"}))?;
    assert_eq!(answer.into_parts().1, r#"{"result":"Said.","text":"Hello"}"#);
    host.act("say", &Audience::GameMaster, json!({"text": "Welcome"}))?;
    assert_eq!(host.store()["chat"], r#"["ann: Hello","GM: Welcome"]"#);
    Ok(())
}

#[test]
fn a_refused_action_keeps_nothing_and_its_text_is_left_as_it_is() {
    let mut host = TestHost::new(&TOOLSET);
    assert_eq!(host.act("say", &player("ann"), json!({"text": "Boo"})).unwrap_err().message(), "Be kind.");
    let long = |bytes: usize| "a".repeat(bytes);
    for (action, audience, text, kind, reason) in [
        ("say", Audience::Table, long(1), ErrorKind::Denied, "no action called say"),
        ("listen", Audience::GameMaster, long(1), ErrorKind::Denied, "no action called listen"),
        ("say", player("eve"), long(1), ErrorKind::Denied, "eve has no link"),
        ("say", player("ann"), long(64 << 10), ErrorKind::Invalid, "The action would take"),
        ("say", player("ann"), long(16 << 10), ErrorKind::Invalid, "The action's result would take"),
    ] {
        let error = host.act(action, &audience, json!({"text": text})).unwrap_err();
        assert!(error.kind() == kind && error.message().contains(reason), "{reason}: {error:?}");
    }
    assert!(host.call("say", json!({"text": "Hello"})).unwrap_err().message().contains("no tool called say"));
    host.set_read_only(true);
    assert_eq!(host.act("say", &player("ann"), json!({"text": "Hello"})).unwrap_err().kind(), ErrorKind::Denied);
    assert!(host.store().is_empty());
}

#[test]
fn an_action_gets_only_the_rolls_and_links_that_its_audience_may_know() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    host.serve_pages();
    host.within(|| Dice::new("1d6").secret(true).roll())?;
    for (audience, rolls, links) in [
        (Audience::Table, 0, [false, false]),
        (player("bob"), 0, [false, true]),
        (Audience::GameMaster, 1, [true, true]),
    ] {
        let (_, seen) = host.act("peek", &audience, json!({}))?.into_parts();
        assert_eq!(seen, json!({"rolls": rolls, "links": links, "waited": false}).to_string(), "{audience:?}");
    }
    Ok(())
}

#[test]
fn a_test_sees_that_a_call_asked_to_wait() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    for (asked, granted) in [(20, 20), (90, 50)] {
        host.call("listen", json!({"seconds": asked}))?;
        assert_eq!(host.asked_to_wait(), Some(Duration::from_secs(granted)));
    }
    host.act("say", &player("ann"), json!({"text": "Hello"}))?;
    assert_eq!(host.call("listen", json!({"seconds": 20}))?.text(), "ann: Hello");
    assert_eq!(host.asked_to_wait(), None);
    Ok(())
}

#[test]
fn a_test_sees_a_blob() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    let digest = host.within(|| blobs::put(b"<svg/>", "image/svg+xml"))?;
    let blob = host.blob(&digest).unwrap();
    assert_eq!((blob.media_type.as_str(), blob.content.as_slice()), ("image/svg+xml", &b"<svg/>"[..]));
    Ok(())
}

#[test]
fn a_test_sees_what_a_view_read_and_the_view_keeps_nothing() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    host.view("all", &Audience::Table)?;
    assert_eq!(Vec::from_iter(&host.view_reads().keys), ["last"]);
    assert_eq!(Vec::from_iter(&host.view_reads().prefixes), ["map/"]);
    assert_eq!(host.within(|| Ok((scratch::get::<bool>("seen")?, dice::recent(9, true)?.len())))?, (None, 0));
    Ok(())
}
