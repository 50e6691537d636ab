//! What goes on after it is made: effects, zones, and their triggers.

use dnd5e_rules::content::{
    Coating, Cost, EffectDef, Ending, Hook, Modifier, Obscurity, Party, Predicate, Shape, Side, Span, Trigger, ZoneDef,
};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::Numbers;

use super::modifiers::rolls;
use super::phrases::{commas, each, is_open, labelled, list, nested, only_if, sequence, with_terms, without_repeats};
use super::{Describer, count};

impl Describer {
    /// An effect as a step makes it, with its name and duration.
    pub(super) fn effect(self, def: &EffectDef) -> String {
        let rules = self.effect_rules(def);
        let terms = self.effect_terms(def);
        let is_list = is_open(&rules) || def.conditions.len().min(1) + def.modifiers.len() + def.actions.len() > 1;
        let text = match (&*def.name, &*rules) {
            ("", "") if def.quiet => "is marked".into(),
            ("", "") => return labelled("an effect (", &terms, ")"),
            ("", _) if is_list && !terms.is_empty() => labelled("[", &rules, "]"),
            ("", _) => rules,
            (name, _) => format!("gains {name}{}", labelled(" [", &rules, "]")),
        };
        with_terms(&text, &[terms])
    }

    /// What a running effect does, and how it ends.
    pub(super) fn running(self, def: &EffectDef) -> String {
        without_repeats(&sequence(&[self.effect_rules(def), commas(&self.effect_endings(def))]))
    }

    /// All but its name and rules.
    pub(super) fn effect_terms(self, def: &EffectDef) -> String {
        let endings = commas(&self.effect_endings(def));
        let says_nothing = def.lasts == Some(Span::Forever) && !endings.is_empty();
        let duration = if says_nothing { String::new() } else { self.duration(def.lasts.as_ref()) };
        let kind = def.kind.map(|kind| format!("a {kind}")).unwrap_or_default();
        self.told(&commas(&[duration, endings, kind, only_if(def.stacks, "stacks")]), &def.note, &def.left, "")
    }

    fn coating(self, coating: &Coating) -> String {
        if !coating.weapon.is_empty() {
            return labelled("on its ", &coating.weapon, "");
        }
        let shots = coating.shots.map(|shots| format!(" or {shots} pieces of ammunition")).unwrap_or_default();
        format!("on one weapon{shots}{}", self.proviso(" if ", coating.only.as_ref()))
    }

    pub(super) fn effect_rules(self, def: &EffectDef) -> String {
        let coating = def.on_weapon.as_ref().map(|coating| self.coating(coating)).unwrap_or_default();
        let mut parts = vec![coating, self.holds(&def.conditions, &def.modifiers, &def.triggers)];
        for action in &def.actions {
            let rules = self.told(&self.feature(action), &action.about, &action.left, &action.text);
            parts.push(with_terms(&labelled("can use ", &action.name, ""), &[rules]));
        }
        sequence(&parts)
    }

    /// The ways in which it ends, but for its time.
    pub(super) fn effect_endings(self, def: &EffectDef) -> Vec<String> {
        let mut until = def.until.clone();
        until.retain(|ending| *ending != Ending::LongRest || !def.until.contains(&Ending::ShortRest));
        let mut endings = vec![labelled("until ", &list(&each(&until, &|it| self.ending(*it)), " or "), "")];
        if let Some(ability) = def.repeat {
            endings.push(labelled("a ", &self.save_name(ability, None), " at the end of each of its turns ends it"));
        }
        if def.escape.as_ref().is_some_and(|escape| escape.contest.is_some()) {
            endings.push("escape by a contest".into());
        } else if let Some(escape) = &def.escape {
            let dc = escape.dc.or(self.dc).map_or_else(|| " against the save DC".into(), |dc| format!(" DC {dc}"));
            endings.push(format!("escape{dc}{}", labelled(" with ", &rolls(&escape.rolls, false), "")));
        }
        endings
    }

    /// What a feature, an effect or a zone does all the time.
    pub(super) fn holds(mut self, conditions: &[Condition], modifiers: &[Modifier], triggers: &[Trigger]) -> String {
        self.other = Self::PLAIN.other;
        let mut parts = vec![list(&each(conditions, &ToString::to_string), " and "), self.modifiers(modifiers)];
        parts.extend(each(triggers, &|trigger| self.trigger(trigger)));
        sequence(&parts)
    }

    pub(super) fn zone(self, zone: &ZoneDef) -> String {
        let terms = [
            match zone.movement_cost {
                None => String::new(),
                Some(2) => "difficult terrain".into(),
                Some(cost) => format!("each foot costs {cost}"),
            },
            String::from(match zone.obscures {
                None => "",
                Some(Obscurity::Fog) => "heavily obscured",
                Some(Obscurity::Darkness) => "magical darkness",
            }),
            only_if(zone.clear_to_source, &labelled("clear to ", self.source, "")),
            only_if(zone.solid, "solid"),
            only_if(zone.at_once, "strikes all inside as it appears"),
            self.duration(zone.lasts.as_ref()),
        ];
        let name = match &zone.area {
            None => "a zone stays there".into(),
            Some(area) => self.area(area) + if area.shape == Shape::Aura { "" } else { " zone" },
        };
        let whom = match zone.side {
            None => "each creature",
            Some(Side::Foes) => "each foe",
            Some(Side::Allies) => "each ally",
        };
        let source = if zone.with_source { labelled(" and ", self.source, "") } else { String::new() };
        let rules = nested(self.holds(&zone.conditions, &zone.modifiers, &zone.triggers));
        with_terms(&name, &terms) + &labelled(&format!(", for {whom} in it{source}: "), &rules, "")
    }

    /// When a trigger fires.
    pub(super) fn moment(mut self, trigger: &Trigger) -> String {
        self.other = other_party(trigger, self.source);
        if let ([Hook::WouldFail], Some(Predicate::Roll(kinds))) = (&trigger.at[..], &trigger.when) {
            return labelled("when it would fail ", &rolls(kinds, false), "");
        }
        list(&each(&trigger.at, &|hook| self.hook(*hook)), " or ") + &self.proviso(", if ", trigger.when.as_ref())
    }

    fn trigger(mut self, trigger: &Trigger) -> String {
        // In a trigger, the damage is that of a blow which is yet to come.
        self.numbers = self.numbers.map(|numbers| Numbers { damage: 0, last_part: 0, ..numbers });
        let cost = |cost: &Cost| {
            String::from(match cost {
                Cost::Reaction => "its reaction",
                Cost::BonusAction => "its bonus action",
                Cost::Inspiration => "its inspiration",
                Cost::UseIfItWorks => return count(self.spends, self.use_noun) + " if it works",
                Cost::Slot => "a spell slot",
                Cost::Use => return count(self.spends, self.use_noun),
                Cost::LegendaryResistance => "a legendary resistance",
            })
        };
        let terms = [
            trigger.name.clone(),
            only_if(trigger.optional, "optional"),
            only_if(trigger.once_per_turn, "once a turn"),
            labelled("costs ", &list(&each(&trigger.cost, &cost), " and "), ""),
        ];
        let on_other = trigger.at.iter().any(|hook| matches!(hook, Hook::Hit | Hook::AfterHit | Hook::Miss));
        let outer = Self { other: other_party(trigger, self.source), ..self };
        let (whom, inner) = match trigger.to.unwrap_or(if on_other { Party::Other } else { Party::Bearer }) {
            Party::Bearer => (String::new(), outer),
            party => (labelled(", to ", outer.party(party), ""), Self { other: self.party(Party::Bearer), ..self }),
        };
        format!("{}{whom}: {}", with_terms(&self.moment(trigger), &terms), nested(inner.steps(&trigger.steps)))
    }

    pub(super) fn party(self, party: Party) -> &'static str {
        match party {
            Party::Bearer => "the bearer",
            Party::Other => self.other,
            Party::Source => self.source,
        }
    }

    fn hook(self, hook: Hook) -> String {
        String::from(match hook {
            Hook::TurnStart => "when its turn starts",
            Hook::TurnEnd => "when its turn ends",
            Hook::SourceTurnStart => return labelled("when ", self.source, "'s turn starts"),
            Hook::SourceTurnEnd => return labelled("when ", self.source, "'s turn ends"),
            Hook::Enter => "when it enters",
            Hook::Overrun => "when the area moves onto it",
            Hook::AllyWouldFail => "when an ally would fail a roll",
            Hook::Step => "for each 5 ft that it moves there",
            Hook::Targeted => "when it is targeted",
            Hook::OtherShotAt => "when a ranged attack is made on another",
            Hook::DecoyHit => "when an attack hits its decoy",
            Hook::Saved => "when it has rolled a save",
            Hook::WouldBeHit => "when it would be hit",
            Hook::Hit => "when it hits",
            Hook::HitBy => "when it is hit",
            Hook::AfterHit => "after it hits",
            Hook::AfterHitBy => "after it is hit",
            Hook::WouldFail => "when it would fail a roll",
            Hook::Miss => "when it misses",
            Hook::MissedBy => "when an attack misses it",
            Hook::FoeWouldSucceed => "when a foe would hit or pass a check",
            Hook::FoeWouldDamage => "when a foe would deal damage",
            Hook::Heals => "when it heals another",
            Hook::Healed => "when it is healed",
            Hook::Casts => "when it casts a spell",
            Hook::FightStart => "when it rolls initiative",
            Hook::ShortRest => "after a short rest",
            Hook::WouldBeDamaged => "when it would take damage",
            Hook::Damaged => "when it takes damage",
            Hook::WouldDrop => "when damage would take it to 0 HP",
            Hook::WouldDie => "when it would be killed without damage",
            Hook::Drops => "when it drops to 0 HP",
            Hook::Fells => "when it takes another to 0 HP",
            Hook::SpellCast => "when another casts a spell",
            Hook::AllyWouldBeHit => "when an ally would be hit",
            Hook::ReachLeft => "when a foe that it sees leaves its reach",
            Hook::Ends => "when this ends",
            Hook::LongRest => "after a long rest",
            Hook::Daily => "every 24 hours",
        })
    }

    fn ending(self, ending: Ending) -> String {
        let source = |after| [self.source, after].concat();
        String::from(match ending {
            Ending::TurnStart => "its next turn starts",
            Ending::TurnEnd => "its next turn ends",
            Ending::SourceTurnStart => return source("'s next turn starts"),
            Ending::SourceTurnEnd => return source("'s next turn ends"),
            Ending::ThisTurnEnd => "this turn ends",
            Ending::ShortRest => "a short or long rest",
            Ending::LongRest => "a long rest",
            Ending::FightEnd => "the fight ends",
            Ending::Damaged => "it takes damage",
            Ending::Healed => "it is healed",
            Ending::Attacks => "it attacks",
            Ending::Casts => "it casts a spell",
            Ending::DealsDamage => "it deals damage",
            Ending::Acts => "it moves or acts",
            Ending::Used => "used once",
            Ending::Unconscious => "it falls unconscious",
            Ending::Incapacitated => "it is incapacitated",
            Ending::SourceIncapacitated => return source(" is incapacitated"),
            Ending::SourceDies => return source(" dies"),
            Ending::LeavesZone => "it leaves the area",
            Ending::NoTemporaryHp => "its temporary HP are gone",
        })
    }
}

/// Who else has a part in the moments of a trigger.
fn other_party(trigger: &Trigger, source: &'static str) -> &'static str {
    let name = |hook: &Hook| match hook {
        Hook::Hit | Hook::AfterHit | Hook::Miss | Hook::Fells | Hook::Heals => "the target",
        Hook::Targeted | Hook::WouldBeHit | Hook::HitBy | Hook::AfterHitBy | Hook::MissedBy => "the attacker",
        Hook::WouldBeDamaged | Hook::Damaged | Hook::WouldDrop => "the attacker",
        Hook::FoeWouldSucceed | Hook::FoeWouldDamage | Hook::ReachLeft => "that foe",
        Hook::TurnStart | Hook::TurnEnd | Hook::SourceTurnStart | Hook::SourceTurnEnd | Hook::Ends => source,
        Hook::SpellCast => "that caster",
        Hook::AllyWouldBeHit | Hook::AllyWouldFail => "that ally",
        _ => Describer::PLAIN.other,
    };
    let first = trigger.at.first().map_or(Describer::PLAIN.other, name);
    if trigger.at.iter().all(|hook| name(hook) == first) { first } else { Describer::PLAIN.other }
}
