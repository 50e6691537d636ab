//! What every test sits down at: a host with the toolset, and short ways to call it and look at the save.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};
use tablehost_sdk::Answer;
use tablehost_sdk::testing::TestHost;

pub const DNDKIT_SAVE: &str = include_str!("../../../tests/fixtures/dnd5e-dndkit-save.json");
pub const GAMEMASTER_SAVE: &str = include_str!("../../../tests/fixtures/dnd5e-gamemaster-save.json");
pub const ADVENTURE_LOG: &str = include_str!("../../../tests/fixtures/dnd5e-gamemaster-adventure-log.json");

/// Makes two tests of each of these functions: one for each edition.
macro_rules! in_both_editions {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use dnd5e_rules::edition::Edition;

            #[test]
            fn in_2014() {
                super::$test(Edition::Original);
            }

            #[test]
            fn in_2024() {
                super::$test(Edition::Revised);
            }
        }
    )+};
}
pub(crate) use in_both_editions;

pub struct Table {
    pub host: TestHost,
}

impl Table {
    /// With no campaign.
    pub fn bare() -> Self {
        Self { host: TestHost::new(&dnd5e::TOOLSET) }
    }

    pub fn empty(edition: Edition) -> Self {
        let mut table = Self::bare();
        table.call("create_campaign", json!({"name": "Ashford", "description": "A mill.", "rules": edition}));
        table
    }

    /// An empty campaign by the 2024 rules.
    pub fn revised() -> Self {
        Self::empty(Edition::Revised)
    }

    /// Mira, a level 3 wizard of 20 HP, and Tor, a level 3 fighter of 30, with a bestiary.
    pub fn new() -> Self {
        let mut table = Self::bare();
        table.call("create_campaign", json!({"name": "Salt Marsh", "description": "Fog."}));
        for (name, class, hit_points) in [("Mira", "Wizard", 20), ("Tor", "Fighter", 30)] {
            table.call(
                "create_character",
                json!({"name": name, "character_class": class, "race": "Human", "class_level": 3, "hit_points_max": hit_points}),
            );
        }
        for monster in [
            json!({"name": "Goblin", "armor_class": 15, "hit_points": 7, "challenge_rating": "1/4"}),
            json!({"name": "Ogre", "armor_class": 11, "hit_points": 59, "challenge_rating": "2", "size": "large"}),
            json!({"name": "Lich", "challenge_rating": "21", "boss": true}),
        ] {
            table.call("save_monster", monster);
        }
        table
    }

    /// Four of level 5, with no bestiary: Brenna (fighter, STR +3), Issa (wizard, DC 15), Odo (cleric, DC 14) and
    /// Pip (rogue, DEX +4). Each has 40 HP and AC 14.
    pub fn heroes() -> Self {
        Self::heroes_of(Edition::Original)
    }

    pub fn heroes_of(edition: Edition) -> Self {
        let mut table = Self::empty(edition);
        for mut sheet in [
            json!({"name": "Brenna", "character_class": "Fighter", "strength": 16,
                   "items": ["Longsword", "Glaive", "Javelin x3", "Mace +1", "Silvered Dagger"]}),
            json!({"name": "Issa", "character_class": "Wizard", "intelligence": 18, "spells": [
                "Fire Bolt", "Magic Missile", "Shield", "Sleep", "Scorching Ray", "Hold Person", "Web", "Fireball",
                "Burning Hands", "Detect Magic"]}),
            json!({"name": "Odo", "character_class": "Cleric", "wisdom": 16, "spells": [
                "Sacred Flame", "Bless", "Healing Word", "Guiding Bolt", "Spiritual Weapon", "Revivify"]}),
            json!({"name": "Pip", "character_class": "Rogue", "dexterity": 18, "items": ["Rapier", "Shortbow"]}),
        ] {
            for (key, value) in [("race", json!("Human")), ("class_level", json!(5)), ("hit_points_max", json!(40))] {
                sheet[key] = value;
            }
            sheet["armor_class"] = 14.into();
            table.call("create_character", sheet);
        }
        table
    }

    /// The heroes, in a fight in this order.
    pub fn heroes_fighting(names: &[&str]) -> Self {
        let mut table = Self::heroes();
        table.fight(names);
        table
    }

    /// Lays out a map of 20 by 12, with each name on its square.
    pub fn lay_out(&mut self, walls: &[&str], tokens: &[(&str, &str)]) {
        self.call("set_battlefield", json!({"width": 20, "height": 12, "walls": walls}));
        let tokens: Vec<Value> = tokens.iter().map(|(name, square)| json!({"who": name, "at": square})).collect();
        self.call("place_tokens", json!({"tokens": tokens}));
    }

    #[track_caller]
    pub fn importing(save: &str) -> Self {
        let mut table = Self::bare();
        table.host.import(save.as_bytes()).unwrap();
        table
    }

    /// A fight, in this order.
    pub fn fighting(names: &[&str]) -> Self {
        let mut table = Self::new();
        table.fight(names);
        table
    }

    /// A fight on a map of 12 by 12, with each name on its square.
    pub fn on_map(walls: &[&str], tokens: &[(&str, &str)]) -> Self {
        let mut table = Self::fighting(&tokens.iter().map(|(name, _)| *name).collect::<Vec<_>>());
        table.call("set_battlefield", json!({"width": 12, "height": 12, "walls": walls}));
        let tokens: Vec<Value> = tokens.iter().map(|(name, square)| json!({"who": name, "at": square})).collect();
        table.call("place_tokens", json!({"tokens": tokens}));
        table
    }

    #[track_caller]
    pub fn fight(&mut self, names: &[&str]) -> Answer {
        let participants =
            names.iter().zip((0..20).rev()).map(|(name, roll)| json!({"name": name, "initiative": roll}));
        self.call("start_combat", json!({"participants": participants.collect::<Value>()}))
    }

    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> Answer {
        match self.host.call(tool, arguments.clone()) {
            Ok(answer) => answer,
            Err(error) => panic!("{tool} {arguments} was refused: {error}"),
        }
    }

    /// The answer must mention each of these.
    #[track_caller]
    pub fn says(&mut self, tool: &str, arguments: Value, facts: &[&str]) -> Answer {
        let answer = self.call(tool, arguments);
        mentions(answer.text(), facts);
        answer
    }

    /// The call must be refused, with a mention of each of these.
    #[track_caller]
    pub fn refuses(&mut self, tool: &str, arguments: Value, facts: &[&str]) {
        match self.host.call(tool, arguments) {
            Ok(answer) => panic!("{tool} was not refused: {}", answer.text()),
            Err(error) => mentions(error.message(), facts),
        }
    }

    #[track_caller]
    pub fn hit(&mut self, name: &str, amount: i64) -> Answer {
        self.call("change_hit_points", json!({"names": [name], "amount": amount}))
    }

    #[track_caller]
    pub fn afflict(&mut self, name: &str, condition: &str) -> Answer {
        self.call("set_condition", json!({"names": [name], "condition": condition}))
    }

    #[track_caller]
    pub fn next_turn(&mut self) -> Answer {
        self.call("next_turn", json!({}))
    }

    /// The active campaign, exported.
    #[track_caller]
    pub fn save(&mut self) -> Value {
        serde_json::from_slice(&self.host.export("dndkit").unwrap()).unwrap()
    }

    #[track_caller]
    pub fn sheet(&mut self, name: &str) -> Value {
        self.save()["characters"].as_object().unwrap().values().find(|sheet| sheet["name"] == name).unwrap().clone()
    }

    #[track_caller]
    pub fn fighter(&mut self, name: &str) -> Value {
        let save = self.save();
        save["game_state"]["initiative_order"]
            .as_array()
            .unwrap()
            .iter()
            .find(|one| one["name"] == name)
            .unwrap()
            .clone()
    }

    /// As `list_campaigns` orders them.
    pub fn campaigns(&mut self) -> Value {
        column(self.call("list_campaigns", json!({})).field("campaigns"), "name")
    }
}

#[track_caller]
pub fn mentions(text: &str, facts: &[&str]) {
    for fact in facts {
        assert!(text.contains(fact), "no {fact:?} in: {text:.2000}");
    }
}

/// Each key of `wanted` has that value in `record`.
#[track_caller]
pub fn holds(record: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&record[key], value, "{key} of {}", record["name"]);
    }
}

/// Real d20s, as `rolls` takes them.
pub fn rolls(faces: &[(&str, i64)]) -> Value {
    faces.iter().map(|(who, roll)| json!({"who": who, "roll": roll})).collect()
}

/// Each key of `wanted` has that value in the answer.
#[track_caller]
pub fn gives(answer: &Answer, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(answer.field(key), value, "{key} of: {}", answer.text());
    }
}

/// One field of each entry of a list.
#[track_caller]
pub fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

/// The JSON pointer of every value in a document, parents first.
pub fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect(),
        _ => Vec::new(),
    };
    let below = children
        .into_iter()
        .flat_map(|(key, child)| pointers(child).into_iter().map(move |rest| format!("/{key}{rest}")));
    std::iter::once(String::new()).chain(below).collect()
}
