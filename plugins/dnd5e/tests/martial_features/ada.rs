//! A hero to try features with, and posts to try them on.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, rolls};

/// What features are tried on. These three have AC 10, 500 hit points and no bonuses.
pub const POSTS: [(&str, &str, &str); 3] =
    [("Post", "humanoid", "medium"), ("Stake", "undead", "medium"), ("Tower", "giant", "huge")];

/// Short ways to try one hero, Ada, who has 100 hit points. Each of her scores is 10 unless it is given.
impl Table {
    #[track_caller]
    pub fn with_ada(class: &str, level: i64, more: Value) -> Self {
        let mut table = Self::bare();
        table.call("create_campaign", json!({"name": "Yard", "description": "Straw."}));
        for (name, kind, size) in POSTS {
            let post = json!({"name": name, "armor_class": 10, "hit_points": 500, "creature_type": kind, "size": size});
            table.call("save_monster", post);
        }
        table.enlist("Ada", class, level, more);
        table
    }

    #[track_caller]
    pub fn enlist(&mut self, name: &str, class: &str, level: i64, more: Value) {
        let sheet = json!({"name": name, "character_class": class, "class_level": level, "race": "Human", "hit_points_max": 100});
        self.call("create_character", joined(sheet, more));
    }

    #[track_caller]
    pub fn ada(&mut self) -> Value {
        let view = self.call("get_screen_data", json!({"view": "character", "name": "Ada"}));
        ["hp", "hp_max", "ac", "speed", "resources", "slots"]
            .map(|key| (key, view.field(key).clone()))
            .into_iter()
            .collect()
    }

    #[track_caller]
    pub fn ada_has_left(&mut self, resource: &str) -> Value {
        let all = self.ada()["resources"].clone();
        let found = all.as_array().unwrap().iter().find(|one| one["name"] == resource);
        found.unwrap_or_else(|| panic!("no {resource} in {all}"))["left"].clone()
    }

    #[track_caller]
    pub fn ada_uses(&mut self, action: &str, more: Value) -> Answer {
        self.call("take_action", joined(json!({"who": "Ada", "action": action}), more))
    }

    /// She attacks the post, with an 18 unless another roll is given.
    #[track_caller]
    pub fn ada_attacks(&mut self, more: Value) -> Answer {
        self.call("attack", joined(json!({"attacker": "Ada", "target": "Post", "roll": 18}), more))
    }

    #[track_caller]
    pub fn ada_is_attacked(&mut self, attacker: &str, more: Value) -> Answer {
        self.call("attack", joined(json!({"attacker": attacker, "target": "Ada", "roll": 18}), more))
    }

    #[track_caller]
    pub fn ada_takes(&mut self, amount: i64, kind: &str) -> Answer {
        self.call("change_hit_points", json!({"names": ["Ada"], "amount": -amount, "damage_type": kind}))
    }

    /// A check such as `Stealth`, or a save such as `wisdom save`.
    #[track_caller]
    pub fn ada_rolls(&mut self, roll: &str, face: i64, dc: Option<i64>) -> Answer {
        let (check, save) = roll.strip_suffix(" save").map_or((roll, false), |ability| (ability, true));
        let rolls = rolls(&[("Ada", face)]);
        self.call("roll_check", json!({"check": check, "save": save, "who": ["Ada"], "dc": dc, "rolls": rolls}))
    }

    #[track_caller]
    pub fn accept(&mut self, option: &str, more: Value) -> Answer {
        self.call("decide", joined(json!({"take": option}), more))
    }

    #[track_caller]
    pub fn conditions_of(&mut self, name: &str) -> Value {
        self.token_of(name)["conditions"].clone()
    }

    #[track_caller]
    pub fn token_of(&mut self, name: &str) -> Value {
        let view = self.call("get_screen_data", json!({"view": "combat"}));
        view.field("order").as_array().unwrap().iter().find(|one| one["name"] == name).unwrap().clone()
    }

    pub fn pass_turns(&mut self, count: usize) {
        for _ in 0..count {
            self.next_turn();
        }
    }
}

fn joined(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

pub fn first_result(answer: &Answer) -> &Value {
    &answer.field("results")[0]
}

pub fn is_offered(answer: &Answer, option: &str) -> bool {
    answer.field("offers").as_array().is_some_and(|offers| offers.iter().any(|offer| offer["option"] == option))
}
