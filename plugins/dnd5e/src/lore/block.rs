//! A stat block's numbers and actions, whether it is the campaign's own, imported or the SRD's.

use tablehost_sdk::names;

use super::{Entry, Fields, leading_number, typed};
use crate::model::{Monster, Size};
use crate::rules::abilities::{self, Ability, Skill};
use crate::rules::damage::Defenses;
use crate::rules::effect::Effect;

/// The fields that hold an [`Action`].
pub const ACTION_KEYS: [&str; 5] = ["trait", "action", "bonus action", "reaction", "legendary action"];
/// The fields of an entry that a [`Monster`] has in dndkit's form instead, or has no use for.
const OWN_KEYS: [&str; 10] = ["corrects", "name", "size", "ac", "hp", "cr", "xp", "speed", "initiative", "legendary"];

/// `name | clauses | text`.
#[derive(Clone, Default)]
pub struct Action {
    /// One of [`ACTION_KEYS`].
    pub key: &'static str,
    pub name: String,
    pub clauses: String,
    /// As its author wrote it. The SRD's have none.
    pub text: String,
}

impl Action {
    pub fn effect(&self) -> Effect {
        Effect::parse(&self.clauses)
    }

    pub fn to_field(&self) -> String {
        let line = format!("{} | {} | {}", self.name.replace('|', "/"), self.clauses, self.text);
        line.trim_end_matches([' ', '|']).to_owned()
    }

    /// `Bite: +4 to hit, reach 5, 2d4+2 piercing`.
    pub fn line(&self) -> String {
        match self.clauses.trim_start_matches([';', ' ']) {
            "" => self.name.clone(),
            clauses => format!("{}: {clauses}", self.name),
        }
    }
}

pub fn actions_in(fields: Fields<'_>) -> Vec<Action> {
    let action = |(key, value): (&str, &str)| {
        let key = ACTION_KEYS.into_iter().find(|known| *known == key)?;
        let mut parts = value.splitn(3, '|').map(|part| part.trim().to_owned());
        let [name, clauses, text] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Some(Action { key, name, clauses, text })
    };
    fields.iter().filter_map(action).collect()
}

/// How a stat block casts one spell.
pub enum Allowance {
    Slots,
    AtWill,
    Daily(i64),
}

impl Monster {
    /// It has no id: it is in no bestiary.
    pub fn of_entry(entry: &Entry) -> Self {
        let fields = entry.fields();
        let text = |key| Some(fields.get(key).to_owned()).filter(|text| !text.is_empty());
        let legendary = |word| fields.bonus("legendary", word).unwrap_or(0).clamp(0, 5);
        let lines = entry.0.split('\t').filter(|field| !OWN_KEYS.contains(&field.split(':').next().unwrap_or("")));
        let mut monster = Self {
            name: fields.get("name").to_owned(),
            armor_class: fields.number("ac").unwrap_or(0),
            hit_points: fields.number("hp").unwrap_or(1),
            challenge_rating: text("cr"),
            xp: fields.number("xp").unwrap_or(0),
            speed: text("speed"),
            size: Size::from_word(fields.get("size")).unwrap_or(Size::Medium),
            boss: legendary("actions") > 0,
            legendary_actions: legendary("actions"),
            legendary_resistances: legendary("resistances"),
            stat_lines: lines.collect::<Vec<_>>().join("\t"),
            ..Self::default()
        };
        monster.initiative_bonus = fields.number("initiative").or(monster.modifier(Ability::Dexterity)).unwrap_or(0);
        monster
    }

    pub fn fields(&self) -> Fields<'_> {
        Fields(&self.stat_lines)
    }

    pub fn modifier(&self, ability: Ability) -> Option<i64> {
        self.fields().bonus("scores", &ability.short()).map(abilities::modifier)
    }

    /// None if it has no scores.
    pub fn save_bonus(&self, ability: Ability) -> Option<i64> {
        self.fields().bonus("saves", &ability.short()).or_else(|| self.modifier(ability))
    }

    pub fn skill_bonus(&self, skill: &Skill) -> Option<i64> {
        self.fields().bonus("skills", skill.name).or_else(|| self.modifier(skill.ability))
    }

    pub fn defenses(&self) -> Defenses {
        let [immune, resists, vulnerable] =
            ["immune", "resists", "vulnerable"].map(|key| self.fields().get(key).into());
        Defenses { immune, resists, vulnerable }
    }

    pub fn has_trait(&self, name: &str) -> bool {
        self.stat_lines.match_indices(name).any(|(at, _)| self.stat_lines[..at].ends_with("trait: "))
    }

    /// Those that it holds as fields, then those typed in `actions`.
    pub fn all_actions(&self) -> Vec<Action> {
        let mut all = actions_in(self.fields());
        all.extend(typed::actions(&self.actions));
        all
    }

    /// Drops the fields of the actions that have these names, or that this text types anew.
    pub fn drop_actions(&mut self, given: &[Action], typed: &str) {
        let typed = typed::actions(typed);
        let taken: Vec<String> = given.iter().chain(&typed).map(|action| names::fold(&action.name)).collect();
        let mut lines = Entry(std::mem::take(&mut self.stat_lines).into());
        lines.retain(&|key, value| {
            !(ACTION_KEYS.contains(&key) && taken.contains(&names::fold(value.split('|').next().unwrap_or(""))))
        });
        self.stat_lines = lines.0.into();
    }

    /// The shortest and the longest reach of its melee attacks.
    pub fn reaches(&self) -> (i64, i64) {
        let own = self.fields().number("reach");
        let actions = self.all_actions();
        let attacks = actions.iter().map(Action::effect).filter(|effect| effect.is_attack() && effect.reach.is_some());
        let reaches: Vec<i64> = attacks.filter_map(|effect| effect.reach).chain(own).collect();
        (reaches.iter().copied().min().unwrap_or(5), reaches.iter().copied().max().unwrap_or(5))
    }

    pub fn spells(&self) -> Vec<(&str, Allowance)> {
        let listed = self.fields().get("spells").split(", ").filter(|spell| !spell.is_empty());
        listed
            .map(|spell| match spell.split_once(" (") {
                None => (spell, Allowance::Slots),
                Some((name, uses)) => (name, leading_number(uses).map_or(Allowance::AtWill, Allowance::Daily)),
            })
            .collect()
    }

    pub fn slots(&self, level: i64) -> i64 {
        self.fields().bonus("slots", &format!("level {level}:")).unwrap_or(0)
    }
}
