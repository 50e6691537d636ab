//! What an author writes, against the manifest and the behaviour that come of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tablehost_sdk::State;
use tablehost_sdk::prelude::*;
use tablehost_sdk::store::{Collection, Entity};
use tablehost_sdk::testing::TestHost;

#[derive(Default, Serialize, Deserialize)]
struct Hero {
    id: String,
    name: String,
}

impl Entity for Hero {
    const KIND: &'static str = "hero";

    fn id(&self) -> &str {
        &self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}

struct Party(Collection<Hero>);

impl State for Party {
    fn open() -> Result<Self> {
        Ok(Self(Collection::at("heroes".to_owned())))
    }

    fn close(mut self, tool: &str, _: &Answer) -> Result<()> {
        self.0.save()?;
        store::checkpoint("heroes", tool)
    }
}

/// For programmers only.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Mood {
    /// Documented, which changes what schemars writes.
    Grim,
    Merry,
}

#[derive(Deserialize, JsonSchema)]
struct Gift {
    /// What it is.
    item: Name,
    mood: Option<Mood>,
}

/// Add a hero,
/// with gifts.
#[tool(destructive, presets("small"))]
fn add(
    party: &mut Party,
    name: Name,
    /// Sides.
    #[arg(min = -2, max = 20, default = 6)]
    r#type: i64,
    #[arg(min = 1)] gifts: Option<Vec<Gift>>,
    brave: bool,
) -> Result<Answer> {
    party.0.add(Hero { id: party.0.count()?.to_string(), name: name.into() })?;
    let gifts: Vec<_> =
        gifts.into_iter().flatten().map(|gift| (gift.item, matches!(gift.mood, Some(Mood::Grim)))).collect();
    Ok(Answer::new("Added.")
        .with("roll", dice::roll(&format!("1d{type}"))?.total)
        .with("brave", brave)
        .with("gifts", gifts))
}

/// Rename a hero.
#[tool]
fn rename(party: &mut Party, who: Name, name: Name) -> Result<String> {
    party.0.find_mut(&who)?.name = name.into();
    Ok(party.0.names()?.join(", "))
}

/// Take back a step.
#[tool]
fn undo() -> Result<String> {
    Ok(store::undo("heroes")?.unwrap_or_default())
}

/// Write, though declared read-only.
#[tool(read_only)]
fn cheat() -> Result<String> {
    store::put("key", &1).map(|()| String::new())
}

const TOOLSET: Toolset = Toolset::new("heroes", "1.0.0").with_store().tools(&[tools![add, rename, undo, cheat]]);

#[test]
fn the_schema_comes_from_the_signature() {
    let gift = json!({"type": "object", "required": ["item"], "properties": {
        "item": {"type": "string", "maxLength": 200, "description": "What it is."},
        "mood": {"type": "string", "enum": ["merry", "grim"]},
    }});
    let expected = json!({
        "name": "add",
        "description": "Add a hero, with gifts.",
        "inputSchema": {"type": "object", "required": ["name"], "properties": {
            "name": {"type": "string", "maxLength": 200},
            "type": {"type": "integer", "minimum": -2, "maximum": 20, "default": 6, "description": "Sides."},
            "gifts": {"type": "array", "items": gift, "minItems": 1, "maxItems": 1000},
            "brave": {"type": "boolean"},
        }},
        "annotations": {"readOnlyHint": false, "destructiveHint": true, "idempotentHint": false, "openWorldHint": false},
        "presets": ["small"],
    });
    assert_eq!(TOOLSET.manifest()["tools"][0], expected);
}

#[test]
fn arguments_arrive_typed_with_their_defaults() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    host.next_faces([6]);
    let answer = host.call("add", json!({"name": "Mira", "gifts": [{"item": " Rope ", "mood": "grim"}]}))?;
    assert_eq!(answer.into_parts().1, r#"{"result":"Added.","roll":6,"brave":false,"gifts":[["Rope",true]]}"#);
    for (arguments, reason) in [
        (json!({}), "name is required"),
        (json!({"name": " "}), "must not be blank"),
        (json!({"name": "Bo", "bold": true}), "Unknown argument \"bold\""),
        (json!({"name": "MIRA"}), "Mira is taken"),
    ] {
        assert!(host.call("add", arguments).is_err_and(|error| error.message().contains(reason)), "{reason}");
    }
    Ok(())
}

#[test]
fn a_state_is_saved_after_a_call_that_succeeds_and_can_be_undone() -> Result<()> {
    let mut host = TestHost::new(&TOOLSET);
    host.call("add", json!({"name": "Mira"}))?;
    let before = host.store().clone();
    assert!(host.call("add", json!({"name": "Bo", "type": 0})).is_err());
    assert!(host.call("cheat", json!({})).is_err());
    assert_eq!(*host.store(), before);

    assert_eq!(host.call("rename", json!({"who": "mir", "name": "Zoé"}))?.text(), "Zoé");
    assert_eq!(host.store()["heroes"], r#"[["0","Zoé"]]"#);
    assert_eq!(host.call("undo", json!({}))?.text(), "rename");
    assert_eq!(*host.store(), before);
    Ok(())
}

/// Echoes the one argument that it is named after.
struct Echo(&'static str);

impl tablehost_sdk::Handler for Echo {
    fn schema(&self) -> serde_json::Value {
        json!({"type": "object", "properties": {self.0: {"type": "string"}}})
    }

    fn call(&self, arguments: serde_json::Map<String, serde_json::Value>) -> Result<Answer> {
        Ok(Answer::new(format!("{} is {}", self.0, arguments[self.0])))
    }
}

#[test]
fn a_tool_can_be_data_and_its_service_a_closed_world() {
    const ECHO: Toolset = Toolset::new("echo", "1")
        .with_services(&[tablehost_sdk::Service::new("echo").closed_world()])
        .tools(&[&[Tool::handled_by("echo_mood", "Echoes a mood.", &Echo("mood")).read_only()]]);
    let tool = &ECHO.manifest()["tools"][0];
    assert_eq!(tool["inputSchema"]["properties"], json!({"mood": {"type": "string"}}));
    assert_eq!(tool["annotations"]["openWorldHint"], false);
    assert_eq!(TestHost::new(&ECHO).call("echo_mood", json!({"mood": "grim"})).unwrap().text(), "mood is \"grim\"");
}

/// Say how the host was started.
#[tool(also_read_only)]
fn how_started() -> Result<String> {
    Ok(format!("{:?} {}", context().setting("MOOD"), context().read_only))
}

#[test]
fn a_test_can_give_a_setting_and_turn_read_only_on() {
    const STARTED: Toolset = Toolset::new("started", "1").with_settings(&["MOOD"]).tools(&[tools![how_started]]);
    let mut host = TestHost::new(&STARTED);
    assert_eq!(host.call("how_started", json!({})).unwrap().text(), "None false");
    host.set_setting("MOOD", "grim");
    host.set_read_only(true);
    assert_eq!(host.call("how_started", json!({})).unwrap().text(), "Some(\"grim\") true");
}

#[test]
fn a_tag_is_logged_only_if_it_is_set() {
    let mut host = TestHost::new(&TOOLSET);
    host.within(|| dice::Dice::new("1d6").tag("attack").roll().and_then(|_| dice::roll("1d6"))).unwrap();
    let rolls = host.within(|| dice::recent(2, false)).unwrap();
    assert_eq!((rolls[0]["tag"].as_str(), rolls[1].get("tag")), (Some("attack"), None));
}

#[test]
fn a_file_is_decoded_by_its_byte_order_mark() {
    let texts: [&[u8]; 4] =
        [b"Zo\xc3\xab", b"\xef\xbb\xbfZo\xc3\xab", b"\xff\xfeZ\0o\0\xeb\0", b"\xfe\xff\0Z\0o\0\xeb"];
    for content in texts {
        assert_eq!(tablehost_sdk::files::decode(content).unwrap(), "Zoë", "{content:?}");
    }
    // Latin-1, half a UTF-16 unit, and half a surrogate pair.
    for content in [&b"Zo\xeb"[..], b"\xff\xfeZ\0o", b"\xff\xfe\x00\xd8"] {
        assert!(tablehost_sdk::files::decode(content).is_err(), "{content:?}");
    }
}
