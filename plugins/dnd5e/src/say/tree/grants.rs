//! What something adds to a sheet, and what it asks of one: training, choices, spells and requirements.

use std::collections::BTreeMap;

use dnd5e_rules::content::{
    Feature, Formula, Grants, Pick, Requirement, Slots, SpellGrant, Spellcasting, UNLIMITED_USES, Variable,
};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind};

use super::phrases::{commas, each, labelled, list, only_if, with_terms, words};
use super::{Describer, count};
use crate::compendium::is_group;
use crate::rules::classes::MAX_LEVEL;

/// All that is granted, but for the features and spells that come by level. With a `level`, choices are counted at it.
pub fn gifts(grants: &Grants, level: Option<i64>) -> String {
    let armor = |kind: &ArmorKind| if *kind == ArmorKind::Shield { "shields".into() } else { format!("{kind} armor") };
    let weapon = |name: &String| match &**name {
        "simple" | "martial" => format!("{name} weapons"),
        _ => name.clone(),
    };
    let trained = [
        match grants.saves.len() {
            all if all == Ability::ALL.len() => vec!["all saves".into()],
            _ => each(&grants.saves, &|ability| ability.short() + " saves"),
        },
        each(&grants.skills, &ToString::to_string),
        each(&grants.armor, &armor),
        each(&grants.weapons, &weapon),
        grants.tools.clone(),
    ];
    let mut parts = vec![
        scores(&grants.raises, &|points| format!("{points:+}")),
        scores(&grants.score_bonus, &|points| format!("{points:+} (up to 20)")),
        scores(&grants.least_scores, &|least| format!("at least {least}")),
        labelled("proficiency in ", &list(&trained.concat(), " and "), ""),
        labelled("speaks ", &list(&grants.languages, " and "), ""),
        only_if(grants.proficiency != 0, &format!("proficiency bonus {:+}", grants.proficiency)),
        grants.highest_score.map(|most| format!("that can raise a score to {most}")).unwrap_or_default(),
        labelled("has mastered the ", &list(&grants.masteries, " and "), ""),
        only_if(grants.attunements != 0, &format!("attunes to {} more", count(grants.attunements, "item"))),
        grants
            .more_in_book
            .as_ref()
            .map(|more| labelled("more spells in its book: ", &by_level(more, level), ""))
            .unwrap_or_default(),
        only_if(grants.bears_armor, "heavy armor does not slow it"),
        labelled("its spell list gains ", &list(&grants.more_spells, " and "), ""),
    ];
    let due = grants.picks.iter().filter(|pick| is_due(pick, level.unwrap_or(MAX_LEVEL)));
    parts.extend(due.map(|pick| choice(pick, level)));
    parts.retain(|part| !part.is_empty());
    parts.join("; ")
}

pub fn prepared(spells: &[String]) -> String {
    labelled("always has ", &list(spells, " and "), " prepared")
}

pub fn casting(casting: &Spellcasting, level: Option<i64>) -> String {
    let slots = match casting.slots {
        Slots::Full => "a full caster's slots",
        Slots::Half => "a half caster's slots from level 2",
        Slots::HalfFromStart => "a half caster's slots from level 1",
        Slots::Third => "a third caster's slots from level 3",
        Slots::Pact => "pact slots, back after a short rest",
    };
    let describer = Describer::of_bearer(Some(casting.ability));
    let told = |label, formula: &Option<Formula>| {
        labelled(label, &formula.as_ref().map(|formula| describer.by_level(formula, level)).unwrap_or_default(), "")
    };
    let mut parts = vec![
        commas(&[casting.ability.short(), slots.into(), labelled("the ", &casting.list, " list")]),
        told("cantrips: ", &casting.cantrips),
        told("spells known: ", &casting.known),
        told("spells prepared: ", &casting.prepared),
        only_if(casting.rituals, "casts rituals"),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join("; ")
}

/// A count that grows with the level: at this `level`, or else all the way up.
pub fn by_level(formula: &Formula, level: Option<i64>) -> String {
    Describer::of_bearer(None).by_level(formula, level)
}

/// Whether there is anything to choose by this level.
pub fn is_due(pick: &Pick, level: i64) -> bool {
    pick.count.as_ref().is_none_or(|count| count.evaluate(&|_| level).constant > 0)
}

impl Describer {
    fn by_level(self, formula: &Formula, level: Option<i64>) -> String {
        if Variable::ALL.iter().any(|variable| *variable != Variable::Level && formula.uses(*variable)) {
            return self.formula(formula);
        }
        let at = |level: i64| formula.evaluate(&|_| level).constant;
        let shown =
            |level: i64| if at(level) == UNLIMITED_USES { "unlimited".to_owned() } else { at(level).to_string() };
        if let Some(level) = level {
            return shown(level);
        }
        let mut steps = Vec::new();
        for level in (2..=MAX_LEVEL).filter(|level| at(*level) != at(level - 1)) {
            steps.push(format!("{} {} {level}", shown(level), if steps.is_empty() { "from level" } else { "from" }));
        }
        if steps.is_empty() {
            return shown(1);
        }
        commas(&[only_if(at(1) != 0, &format!("{} at first", at(1))), commas(&steps)])
    }

    /// The spells of a feature. Those with the same terms share them.
    pub(super) fn casts(self, feature: &Feature) -> String {
        let is_counted = feature.uses.is_some() || !feature.shares.is_empty();
        let terms = |grant: &SpellGrant| {
            let cost = match grant.spends.unwrap_or(1) {
                _ if grant.stored.is_some() => "once".into(),
                uses if is_counted && uses > 0 => count(uses, self.use_noun),
                _ => only_if(!grant.once && grant.daily.is_none() && !grant.with_slot, "at will"),
            };
            let raised =
                grant.up_to.map(|most| format!("a level higher for each further {}, up to {most}", self.use_noun));
            commas(&[
                only_if(grant.from > 1, &format!("from level {}", grant.from)),
                grant
                    .slot
                    .filter(|_| !grant.name.is_empty())
                    .map(|slot| format!("as a level {slot} spell"))
                    .unwrap_or_default(),
                cost,
                raised.unwrap_or_default(),
                only_if(grant.once, "once between long rests"),
                grant.daily.map(|times| format!("{times} times between long rests")).unwrap_or_default(),
                only_if(grant.with_slot, "with a spell slot"),
                self.casting_rules(grant),
            ])
        };
        let name = |grant: &SpellGrant| match (&*grant.name, grant.slot) {
            ("", Some(slot)) if !grant.list.is_empty() => format!("any {} spell up to level {slot}", grant.list),
            ("", Some(slot)) => format!("any level {slot} spell that it knows"),
            ("", None) => "any spell that it knows".into(),
            (name, _) => name.into(),
        };
        let runs = feature.casts.chunk_by(|first, second| terms(first) == terms(second));
        let runs: Vec<String> =
            runs.map(|run| with_terms(&list(&each(run, &name), " or "), &[terms(&run[0])])).collect();
        let stores = format!("keeps up to {} of spells that are cast into it", count(feature.stores, "level"));
        commas(&[only_if(feature.stores > 0, &stores), labelled("casts ", &commas(&runs), "")])
    }

    /// What a grant changes about its spell.
    pub(super) fn casting_rules(self, grant: &SpellGrant) -> String {
        commas(&[
            only_if(grant.on_self, "only on itself"),
            self.duration(grant.lasts.as_ref()),
            grant.range.map(|feet| format!("range {feet}")).unwrap_or_default(),
            grant.area.as_ref().map(|area| self.area(area)).unwrap_or_default(),
            self.proviso("only if ", grant.only.as_ref()),
            labelled("only for ", &list(&grant.choices, " or "), ""),
            labelled("only for ", grant.form.as_deref().unwrap_or_default(), ""),
        ])
    }
}

/// What a feature grants.
pub(super) fn granted(grants: &Grants) -> String {
    let from = |level: &i64| only_if(*level > 1, &format!("from level {level} "));
    let mut parts = vec![gifts(grants, None)];
    parts.extend(grants.features.iter().map(|(level, names)| from(level) + "brings " + &list(names, " and ")));
    parts.extend(grants.spells.iter().map(|(level, names)| from(level) + &prepared(names)));
    parts.retain(|part| !part.is_empty());
    parts.join("; ")
}

pub(super) fn requirement(requires: &Requirement) -> String {
    let mut parts = requires.has.clone();
    if requires.level > 1 {
        parts.insert(0, format!("level {}", requires.level));
    }
    parts.extend(requires.scores.iter().map(|(ability, least)| format!("{} {least}", ability.short())));
    let any: Vec<String> =
        requires.any_score.iter().map(|(ability, least)| format!("{} {least}", ability.short())).collect();
    parts.extend((!any.is_empty()).then(|| any.join(" or ")));
    labelled("requires ", &list(&parts, " and "), "")
}

fn scores(scores: &BTreeMap<Ability, i64>, tell: &dyn Fn(i64) -> String) -> String {
    commas(&scores.iter().map(|(ability, score)| format!("{} {}", ability.short(), tell(*score))).collect::<Vec<_>>())
}

/// "chooses 2 skills from Arcana, History or Nature".
fn choice(pick: &Pick, level: Option<i64>) -> String {
    let total = pick.count.as_ref().map_or_else(|| "1".into(), |count| by_level(count, level));
    let (noun, after) = match &*pick.of {
        "score" if pick.most > Some(1) => ("point".into(), " of ability scores"),
        "score" => ("ability score".into(), " to raise by 1"),
        "skill" if pick.or_tool => ("skill".into(), " or tools"),
        "expertise" => ("skill".into(), " for expertise"),
        group if is_group(group) => (format!("{group} option"), ""),
        plain => (plain.to_owned(), ""),
    };
    let what = match total.split_once(" from level ") {
        Some((number, level)) if !total.contains(',') => format!("{}{after} at level {level}", count(number, &noun)),
        _ if total.contains(' ') => format!("{noun}s{after} ({total})"),
        _ => count(&total, &noun) + after,
    };
    let from = if pick.of == "score" { each(&pick.from, &|it| it.to_uppercase()) } else { pick.from.clone() };
    format!("chooses {what}{}", labelled(" from ", &words(&from, " or "), ""))
}
