//! Skills, widgets and prompts, as an MCP client reads them.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::client::home;
use crate::support::{Home, Server};

fn read(server: &mut Server, uri: &Value) -> Value {
    server.request("resources/read", json!({"uri": uri}))["result"]["contents"][0].clone()
}

#[test]
fn skills_are_listed_with_the_digests_of_what_is_served() {
    let home = Home::new();
    let mut server = Server::start(home.command(&[]));
    let hello = server.initialize("2025-06-18");
    let extensions = json!({"io.modelcontextprotocol/skills": {}, "io.modelcontextprotocol/ui": {}});
    assert_eq!(hello["capabilities"]["extensions"], extensions);
    let listed = server.request("resources/list", json!({}))["result"]["resources"].clone();
    let skills = server.request("skills/list", json!({}))["result"]["skills"].as_array().unwrap().clone();
    assert_eq!(skills.len(), 3);
    for skill in &skills {
        assert!(hello["instructions"].as_str().unwrap().contains(skill["uri"].as_str().unwrap()));
        assert_eq!(&server.request("skills/get", json!({"uri": skill["uri"]}))["result"]["skill"], skill);
        let name = skill["frontmatter"]["name"].as_str().unwrap();
        assert!(
            read(&mut server, &skill["uri"])["text"].as_str().unwrap().starts_with(&format!("---\nname: {name}\n"))
        );
        for file in skill["resources"].as_array().unwrap() {
            assert!(
                listed
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|one| one["uri"] == file["uri"] && one["mimeType"] == "text/markdown")
            );
            let text = read(&mut server, &file["uri"])["text"].as_str().unwrap().to_owned();
            assert_eq!(
                (&file["size"], &file["digest"]),
                (&json!(text.len()), &json!(format!("sha256:{:x}", Sha256::digest(&text))))
            );
        }
    }
    for (method, uri, code) in [
        ("skills/get", "skill://chess/SKILL.md", -32602),
        ("skills/get", "skill://dnd-game-master/session-zero.md", -32602),
        ("resources/read", "page://gm", -32002),
    ] {
        assert_eq!(server.request(method, json!({"uri": uri}))["error"]["code"], code, "{uri}");
    }
}

#[test]
fn each_widget_is_a_listed_page_and_the_tool_that_it_polls_is_offered() {
    let home = Home::new();
    for (toolsets, at_least) in [("5e", 7), ("5e-play", 4)] {
        let mut server = home.serve(&["--toolsets", toolsets]);
        let tools = server.tools();
        let for_the_model = tools.iter().filter(|tool| tool["name"] != "dnd5e_act");
        let shown: Vec<_> = for_the_model.map(|tool| &tool["_meta"]).filter(|meta| meta.is_object()).collect();
        assert!(shown.len() >= at_least && tools.iter().any(|tool| tool["name"] == "get_screen_data"), "{toolsets}");
        for meta in shown {
            assert_eq!(meta["ui"]["resourceUri"], meta["ui/resourceUri"]);
            let page = read(&mut server, &meta["ui"]["resourceUri"]);
            assert!(
                page["mimeType"] == "text/html;profile=mcp-app"
                    && page["text"].as_str().unwrap().contains("ui/initialize")
            );
        }
    }
}

#[test]
fn the_chats_fight_is_the_players_unless_the_operator_says_otherwise() {
    let home = home();
    for (setting, shows_hidden) in [("", false), ("GM", true)] {
        let output = home
            .command(&["call", "get_screen_data", r#"{"view": "fight"}"#])
            .env("DND5E_WIDGET_VIEW", setting)
            .output();
        let fight = crate::support::text(&output.unwrap().stdout);
        assert!(fight.contains("Mère Vase") && fight.contains("Bog Lurker") == shows_hidden, "{setting}");
    }
}

#[test]
fn the_voice_prompt_is_served_and_a_toolset_without_any_declares_none() {
    let home = Home::new();
    let mut server = home.serve(&[]);
    assert_eq!(server.request("prompts/list", json!({}))["result"]["prompts"][0]["name"], "voice_game_master");
    let prompt = server.request("prompts/get", json!({"name": "voice_game_master"}));
    assert!(
        prompt["result"]["messages"][0]["content"]["text"].as_str().unwrap().starts_with("You are the game master")
    );
    assert_eq!(server.request("prompts/get", json!({"name": "chess"}))["error"]["code"], -32602);

    let hello = Server::start(home.command(&["--toolsets", "macros"])).initialize("2025-06-18");
    assert_eq!(hello["capabilities"], json!({"tools": {}}));
}
