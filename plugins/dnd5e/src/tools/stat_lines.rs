//! The structured arguments of `save_monster`, checked and written as a stat block's lines.

use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::prelude::*;

use super::texts;
use crate::lore::block::{Action, actions_in};
use crate::lore::{Entry, leading_number};
use crate::model::Monster;
use crate::rules::abilities::{Ability, Skill};
use crate::rules::conditions::Condition;
use crate::rules::damage::{self, DamageType, Part};
use crate::rules::effect::{Flag, Shape};

/// Several times what the most elaborate dragon has.
const MAX_ACTIONS: usize = 200;

/// With a bonus it is an attack, whose save is a rider. Without one it is an action for `force_save`.
#[derive(Deserialize, JsonSchema)]
pub struct Attack {
    name: Name,
    /// To hit. Leave it out for a breath or a gaze.
    #[schemars(range(min = -100, max = 100))]
    bonus: Option<i64>,
    /// "2d6+3 piercing, 1d6 fire".
    damage: Option<Line>,
    damage_type: Option<Line>,
    #[schemars(range(min = 5, max = 1_000))]
    reach: Option<i64>,
    /// "80/320".
    range: Option<Line>,
    shape: Option<Shape>,
    #[schemars(range(min = 5, max = 1_000))]
    feet: Option<i64>,
    ability: Option<Line>,
    #[schemars(range(min = 1, max = 100))]
    dc: Option<i64>,
    /// An attack's further damage on a failed save.
    save_damage: Option<Line>,
    half_on_save: Option<bool>,
    condition: Option<Line>,
    #[schemars(range(min = 1, max = 100))]
    rounds: Option<i64>,
    /// The least face of the d6.
    #[schemars(range(min = 2, max = 6))]
    recharge: Option<i64>,
}

pub struct StatLines {
    pub attacks: Option<Vec<Attack>>,
    pub scores: Option<Vec<Line>>,
    pub saves: Option<Vec<Line>>,
    pub skills: Option<Vec<Line>>,
    pub resistances: Option<Vec<Line>>,
    pub immunities: Option<Vec<Line>>,
    pub vulnerabilities: Option<Vec<Line>>,
    pub creature_type: Option<Line>,
    pub reach: Option<i64>,
    pub spells: Option<Vec<Line>>,
    pub spell_dc: Option<i64>,
}

impl StatLines {
    pub fn apply(self, monster: &mut Monster) -> Result<()> {
        let attacks = self.attacks.into_iter().flatten().map(Attack::action).collect::<Result<Vec<_>>>()?;
        monster.drop_actions(&attacks, "");
        let mut lines = Entry(std::mem::take(&mut monster.stat_lines).into());
        attacks.iter().for_each(|attack| lines.push(attack.key, &attack.to_field()));
        ensure!(actions_in(lines.fields()).len() <= MAX_ACTIONS, "A stat block holds at most {MAX_ACTIONS} actions.");
        for (key, given) in [("scores", self.scores), ("saves", self.saves), ("skills", self.skills)] {
            for text in texts(given) {
                let (name, number) = numbered(key, &text)?;
                let others = lines.get(key).split(", ").filter(|old| !old.is_empty() && !old.starts_with(&name));
                let entry = if key == "scores" { format!("{name} {number}") } else { format!("{name} {number:+}") };
                lines.set(key, &others.chain([entry.as_str()]).collect::<Vec<_>>().join(", "));
            }
        }
        for (key, given) in
            [("resists", self.resistances), ("immune", self.immunities), ("vulnerable", self.vulnerabilities)]
        {
            if given.is_some() {
                lines.set(key, &damage::defense_argument(&texts(given))?.join(", "));
            }
        }
        self.creature_type.iter().for_each(|kind| lines.set("type", &names::fold(kind)));
        self.reach.iter().for_each(|feet| lines.set("reach", &feet.to_string()));
        if self.spells.is_some() {
            lines
                .set("spells", &texts(self.spells).iter().map(|spell| allowance(spell)).collect::<Vec<_>>().join(", "));
        }
        if let Some(dc) = self.spell_dc {
            let rest =
                lines.get("casting").split(", ").filter(|old| !["DC", "attack"].iter().any(|it| old.starts_with(it)));
            let casting = rest.fold(format!("DC {dc}, attack {:+}", dc - 8), |line, old| line + ", " + old);
            lines.set("casting", casting.trim_end_matches([',', ' ']));
        }
        monster.stat_lines = lines.0.into();
        Ok(())
    }
}

impl Attack {
    fn action(self) -> Result<Action> {
        let (name, given) = (&self.name, |text: &Option<Line>| text.clone().and_then(Line::non_empty));
        let kind = given(&self.damage_type).map(|text| DamageType::recognise(&text)).transpose()?;
        let parts = |text: &Option<Line>| {
            let parts = Part::parse_all(name, &given(text).unwrap_or_default())?.into_iter();
            Ok::<_, Error>(parts.map(|part| Part { kind: part.kind.or(kind), ..part }.to_string()).collect::<Vec<_>>())
        };
        let save = self.dc.zip(given(&self.ability).as_deref().and_then(Ability::recognise));
        let is_whole =
            save.is_some() || (self.bonus.is_some() && self.dc.is_none() && given(&self.save_damage).is_none());
        ensure!(is_whole, "{name} needs a bonus to hit, or for a save both dc and ability.");

        let mut clauses: Vec<String> = self.bonus.map(|bonus| format!("{bonus:+} to hit")).into_iter().collect();
        clauses.extend(self.reach.map(|feet| format!("reach {feet}")));
        clauses.extend(
            given(&self.range)
                .map(|range| format!("range {}", range.replace(' ', "").trim_end_matches(['f', 't', '.']))),
        );
        clauses.extend(self.feet.map(|feet| format!("{feet} ft {}", self.shape.unwrap_or_default())));
        let at = clauses.len();
        clauses.extend(parts(&self.damage)?);
        if let Some((dc, ability)) = save {
            clauses
                .insert(if self.bonus.is_some() { clauses.len() } else { at }, format!("DC {dc} {}", ability.short()));
        }
        clauses.extend(parts(&self.save_damage)?);
        clauses.extend((self.half_on_save == Some(true)).then(|| Flag::Half.to_string()));
        clauses.extend(
            given(&self.condition).map(|text| Condition::recognise(&text)).transpose()?.map(|it| it.to_string()),
        );
        clauses.extend(self.rounds.map(|rounds| format!("{rounds} rounds")));
        clauses.extend(self.recharge.map(|face| format!("recharge {face}")));
        let action = Action { key: "action", name: name.to_string(), clauses: clauses.join(", "), text: String::new() };
        let effect = action.effect();
        ensure!(
            effect.unread.is_empty() && effect.left.is_empty(),
            "The range of {name} must be feet, like 60 or 80/320."
        );
        Ok(action)
    }
}

/// `Dexterity +5` as `DEX` and 5.
fn numbered(key: &str, text: &str) -> Result<(String, i64)> {
    let (name, number) =
        text.split_at(text.find(|letter: char| letter.is_ascii_digit() || "+-".contains(letter)).unwrap_or(0));
    let name = name.trim_end_matches([' ', ':']);
    let (name, example) = match key {
        "skills" => (Skill::recognise(name).map(|skill| skill.name.to_owned()), "Stealth +6"),
        _ => (Ability::recognise(name).map(Ability::short), if key == "scores" { "STR 18" } else { "DEX +5" }),
    };
    let found = name.zip(leading_number(number).filter(|number| number.abs() <= 100));
    found.ok_or_else(|| Error::new(format!("\"{text}\" cannot be read in {key}. Write each like \"{example}\".")))
}

/// `Fireball 2/day` as `Fireball (2 a day)`.
fn allowance(spell: &str) -> String {
    let (name, uses) =
        spell.split_at(spell.find(|letter: char| letter.is_ascii_digit() || letter == '(').unwrap_or(spell.len()));
    let uses =
        leading_number(uses.trim_start_matches('(')).map_or("at will".to_owned(), |uses| format!("{uses} a day"));
    format!("{} ({uses})", name.trim().replace(',', ""))
}
