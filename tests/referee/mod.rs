//! The 5e engine referees a table on the server in `tests/servers/cozyvtt`.

mod linking;
mod outages;
mod people;
mod random;
mod showing;

use std::sync::OnceLock;

use cozyvtt_test_server::{Version, seed};
use serde_json::{Value, json};
use tablehost_harness::eventually;

use crate::cozyvtt::game::{Client, Game, column};
use crate::followers::scoreboard;

/// A troll under another name, which the players must not learn of.
const LURKER: &str = "token-lurker";
const GOBLINS: [&str; 2] = ["token-goblin-1", "token-goblin-2"];
const TOKENS: &str = "{C}/maps/map-mill/tokens";

/// The mill, 10 by 8: Mira at B7, goblins at C7 and H7, an ogre at F4, and the hidden Lurker at I1.
struct Table {
    game: Game,
    client: Client,
}

impl Table {
    fn unlinked(version: Version) -> Self {
        static COMPILED: OnceLock<()> = OnceLock::new();
        COMPILED.get_or_init(|| drop(Self::set_up(Version::V1_1).link()));
        Self::set_up(version)
    }

    fn linked(version: Version) -> Self {
        let mut table = Self::unlinked(version);
        table.link();
        table
    }

    /// Mira goes first, then the goblins and the ogre.
    fn fighting(version: Version) -> Self {
        let mut table = Self::linked(version);
        let order = [("Mira", 20), ("Goblin 1", 15), ("Goblin 2", 10), ("Ogre", 5)];
        let participants = order.map(|(name, initiative)| json!({"name": name, "initiative": initiative}));
        table.play("start_combat", json!({"participants": participants}));
        table
    }

    fn set_up(version: Version) -> Self {
        let game = Game::on(version);
        let points = |most: i64| json!({"current": most, "max": most, "temp": 0});
        let goblin = |id: &str, x: i64| json!({"id": id, "name": "Goblin", "position": {"x": x, "y": 1}, "hp": points(7), "showHpBar": true});
        let mut table = game.table();
        let mira = table.token(seed::MIRA_TOKEN).clone();
        let others = [
            goblin(GOBLINS[0], 2),
            goblin(GOBLINS[1], 7),
            json!({"id": seed::OGRE_TOKEN, "name": "Ogre", "position": {"x": 5, "y": 3}, "size": {"width": 2, "height": 2}, "hp": points(59)}),
            json!({
                "id": LURKER, "name": "Lurker", "position": {"x": 8, "y": 6}, "size": {"width": 2, "height": 2},
                "visible": false, "hp": points(84), "statBlock": seed::stat_block(), "notes": "It fears bells.",
            }),
        ];
        table.map(seed::MILL)["tokens"] = [mira].into_iter().chain(others.iter().map(seed::token)).collect();
        drop(table);
        let mut client = Self::join(&game);
        client.ok("create_campaign", json!({"name": "Flour", "description": ""}));
        Self { game, client }
    }

    fn join(game: &Game) -> Client {
        game.join_with(
            &["--toolsets", "5e,5e-cozyvtt,scoreboard", "--plugin", scoreboard()],
            &[("TABLEHOST_DICE_SEED", "7")],
        )
    }

    fn link(&mut self) -> String {
        self.say("link_map", json!({}))
    }

    /// The text of a call that must succeed.
    #[track_caller]
    fn say(&mut self, tool: &str, arguments: Value) -> String {
        let answer = self.client.request("tools/call", json!({"name": tool, "arguments": arguments}));
        assert_eq!(answer["result"]["isError"], false, "{answer}");
        answer["result"]["content"][0]["text"].as_str().unwrap().to_owned()
    }

    /// The same, once the tabletop has caught up with it. On a busy machine that can be after the answer.
    #[track_caller]
    fn play(&mut self, tool: &str, arguments: Value) -> String {
        let text = self.say(tool, arguments);
        if text.contains("is behind") {
            self.catch_up();
        }
        text
    }

    fn catch_up(&mut self) {
        eventually("the tabletop has caught up", || {
            // One of the follower's own tools is answered only after its run.
            let answer = self.client.request("tools/call", json!({"name": "link_map", "arguments": {}}));
            answer["result"]["isError"] == false && !answer.to_string().contains("is behind")
        });
    }

    /// What the model hears of people's doings, once there is something with these words.
    #[track_caller]
    fn hears(&mut self, words: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(words) {
            let news = self.say("wait_for_players", json!({"seconds": 50}));
            assert!(!news.starts_with("Nothing new"), "heard no {words:?} in {heard:?}");
            heard += &news;
        }
        heard
    }

    /// The view that 5e publishes, as another follower has it.
    fn view(&mut self) -> Value {
        self.client.ok("next_run", json!({"task": "nothing"}));
        self.client.ok("last_seen", json!({}))["view"].take()
    }

    fn creature(&mut self, token: &str) -> Value {
        let is_it =
            |it: &&Value| it["id"] == format!("@{token}") || (token == seed::MIRA_TOKEN && it["name"] == "Mira");
        self.view()["creatures"].as_array().unwrap().iter().find(is_it).cloned().unwrap_or_default()
    }

    fn token(&self, id: &str) -> Value {
        self.game.table().token(id).clone()
    }

    fn tokens(&self) -> Vec<Value> {
        self.game.table().map(seed::MILL)["tokens"].as_array().unwrap().clone()
    }

    fn sheet(&self) -> Value {
        self.game.table().character(seed::MIRA)["data"].clone()
    }

    /// The round, whose turn it is, and each name with its initiative.
    fn order(&self) -> Value {
        let state = self.game.table().initiative.clone();
        let entries = state["combatants"].as_array().unwrap().iter();
        let order: Value = entries
            .map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["initiative"].as_f64().unwrap_or(-99.0)))
            .collect();
        json!([state["round"], state["currentTokenId"], order])
    }

    fn chat(&self) -> Vec<Value> {
        column(&self.game.shown("chat.message").into(), "content")
    }

    /// As the game master's browser does it.
    fn edit_token(&self, method: &str, id: &str, fields: &Value) -> Value {
        let mut table = self.game.table();
        let reply =
            table.request_as(seed::DM, format!("{method} {TOKENS}/{id}").trim_end_matches('/'), fields).unwrap();
        table.emit_as(seed::DM, "map.change", &json!({"mapId": seed::MILL})).unwrap();
        reply
    }

    fn edit_sheet(&self, edit: impl FnOnce(&mut Value)) {
        let mut data = self.sheet();
        edit(&mut data);
        let target = format!("PUT /api/characters/{}", seed::MIRA);
        self.game.table().request_as(seed::PLAYER, &target, &json!({"data": data})).unwrap();
    }

    fn drag_mira(&self, to: (u32, u32)) {
        self.game.table().drag_as(seed::PLAYER, seed::MIRA_TOKEN, to).unwrap();
    }

    /// All that the player's socket was sent.
    fn sent_to_player(&self) -> String {
        json!(self.game.table().record.broadcasts).to_string()
    }
}

#[track_caller]
fn mentions(text: &str, all: &[&str]) {
    for words in all {
        assert!(text.contains(words), "expected {words:?} in {text:?}");
    }
}
