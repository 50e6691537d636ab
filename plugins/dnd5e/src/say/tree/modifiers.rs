//! Modifiers, and the kinds of roll that they change.

use dnd5e_rules::content::{Deed, Defense, Modifier, Predicate, Proviso, Roll};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Movement;

use super::phrases::{each, labelled, list, nested, sequence, words};
use super::players::Reader;
use super::predicates::with_article;
use super::{Describer, count};

impl Describer {
    pub(super) fn modifiers(self, modifiers: &[Modifier]) -> String {
        sequence(&each(modifiers, &|modifier| self.modifier(modifier)))
    }

    fn modifier(self, modifier: &Modifier) -> String {
        let on = |before: &str, kinds: &[Roll]| labelled(before, &rolls(kinds, true), "");
        let of = |before: &str, formula, after: &str| labelled(before, &self.formula(formula), after);
        match modifier {
            Modifier::If(conditional) => {
                let asker = Self { other: opponent(&conditional.then).unwrap_or(self.other), ..self };
                let (test, then) = (asker.predicate(&conditional.test), nested(self.modifiers(&conditional.then)));
                match &conditional.then[..] {
                    _ if then.is_empty() => then,
                    [Modifier::Advantage(kinds)]
                        if kinds[..] == [Roll::Save(None)] && matches!(conditional.test, Predicate::Inflicts(_)) =>
                    {
                        then + test.trim_start_matches("the save is")
                    }
                    [only] if !matches!(only, Modifier::If(_)) => format!("{then} if {test}"),
                    _ => format!("if {test}: {then}"),
                }
            }

            Modifier::Advantage(kinds) => on("advantage on ", kinds),
            Modifier::Disadvantage(kinds) => on("disadvantage on ", kinds),
            Modifier::NoAdvantage(kinds) => on("no advantage on ", kinds),
            Modifier::Bonus(kinds, bonus) => self.signed(bonus, "") + &on(" to ", kinds),
            Modifier::Fails(kinds) => on("fails ", kinds),
            Modifier::LeastFace(kinds, face) => on(&format!("a d20 counts as at least {face} on "), kinds),
            Modifier::RerollsOnes(kinds) => on("rolls a 1 again on ", kinds),
            Modifier::LeastTotalIsScore(kinds) => on("the total is at least its ability score on ", kinds),
            Modifier::Left(kinds, rule) => {
                let whom = if self.reader == Reader::GameMaster { "you" } else { "the game master" };
                labelled(&format!("left to {whom}{}: ", on(" on ", kinds)), &self.remark(rule), "")
            }

            Modifier::Armor(bonus) => labelled("AC ", &self.signed(bonus, ""), ""),
            Modifier::ArmorBase(base) => of("base AC ", base, ""),
            Modifier::ArmorAtLeast(least) => of("AC at least ", least, ""),
            Modifier::MaxHp(change) => labelled("max HP ", &self.signed(change, ""), ""),
            Modifier::MaxHpHalved => "max HP halved".into(),
            Modifier::Score(ability, change) => format!("{} {}", ability.short(), self.signed(change, "")),
            Modifier::ScoreIs(ability, score) => format!("{} becomes {score}", ability.short()),
            Modifier::Size(steps) => {
                count(steps.unsigned_abs(), "size") + if *steps < 0 { " smaller" } else { " larger" }
            }
            Modifier::Sense(sense, feet) => format!("{sense} {feet} ft"),
            Modifier::SenseFarther(sense, feet) => format!("{sense} {feet} ft farther"),
            Modifier::Light(0, dim) => format!("dim light for {dim} ft"),
            Modifier::Light(bright, dim) => format!("bright light for {bright} ft and dim to {dim}"),

            Modifier::Speed(change) => labelled("speed ", &self.signed(change, "ft"), ""),
            Modifier::SpeedAtLeast(feet) => format!("speed at least {feet} ft"),
            Modifier::SpeedDoubled => "speed doubled".into(),
            Modifier::SpeedHalved => "speed halved".into(),
            Modifier::SpeedZero => "speed 0".into(),
            Modifier::Moves(movement, feet) => match &*feet.to_string() {
                "0" => format!("cannot {movement}"),
                "speed" if *movement != Movement::Walk => format!("can {movement} at its speed"),
                _ => format!("{movement} speed {}", self.measured(feet, "ft")),
            },
            Modifier::KeepsSpeed => "no magic lowers its speed".into(),
            Modifier::DragsFreely => "drags a grappled creature at no cost".into(),
            Modifier::IgnoresTerrain => "ignores difficult terrain".into(),
            Modifier::IgnoresPlainTerrain => "ignores nonmagical difficult terrain".into(),
            Modifier::PassesLarger => "can pass through the space of a larger creature".into(),
            Modifier::ProvokesNothing => "provokes no opportunity attacks".into(),
            Modifier::Carried => labelled("moves with ", self.source, ""),
            Modifier::SharesSpace => "can stop in another creature's space".into(),

            Modifier::Resists(kinds) => labelled("resists ", &defenses(kinds), ""),
            Modifier::Immune(kinds) => labelled("immune to ", &defenses(kinds), ""),
            Modifier::Vulnerable(kinds) => labelled("vulnerable to ", &defenses(kinds), ""),
            Modifier::Absorbs(kinds) => labelled("", &words(kinds, " or "), " damage heals it instead"),
            Modifier::ImmuneTo(conditions) => labelled("immune to being ", &words(conditions, " or "), ""),
            Modifier::Wards(kinds) => labelled("immune to any ", &words(kinds, " or "), ""),
            Modifier::Suspends(conditions) => labelled("being ", &words(conditions, " or "), " does nothing to it"),
            Modifier::Dormant(kinds) => labelled("any ", &words(kinds, " or "), " that it has does nothing to it"),
            Modifier::Unaffected => "unaffected".into(),
            Modifier::Evades(ability) => {
                labelled("a ", &ability.short(), " save for half damage gives none on a success and half on a failure")
            }
            Modifier::InvitesCritical => "a hit on it is critical".into(),
            Modifier::FightsBlind => "no disadvantage for not seeing its target".into(),
            Modifier::IgnoresLongRange => "no disadvantage at long range".into(),
            Modifier::IgnoresCover(most) => format!("ignores cover of up to +{most} AC"),
            Modifier::HardToSee => "Perception checks against it have disadvantage".into(),
            Modifier::SeenBySource => labelled("cannot hide from ", self.source, ", even if invisible"),
            Modifier::OnlyOneOf(parts) => {
                labelled("in its turn it uses only one of ", &words(parts, " and ").replace('_', " "), "")
            }
            Modifier::NoCritical => "a critical hit on it is an ordinary one".into(),
            Modifier::Lingers => "at 0 HP it is unconscious until killed or healed".into(),
            Modifier::Absent => "on another plane and out of all reach".into(),
            Modifier::Controlled => labelled("fights on ", self.source, "'s side"),
            Modifier::Cannot(deeds) => labelled("cannot ", &list(&each(deeds, &|deed| self.deed(*deed)), " or "), ""),

            Modifier::Damage(bonus) => self.signed(bonus, "") + " to the damage that it deals",
            Modifier::DamageHalved => "deals half damage".into(),
            Modifier::DamageType(kind) => format!("its weapon deals {kind} damage"),
            Modifier::DamageMaximized => "its damage dice roll their highest".into(),
            Modifier::LeastDamage(least) => format!("deals at least {least} damage"),
            Modifier::IgnoresResistance(kinds) => labelled("ignores resistance to ", &words(kinds, " and "), ""),
            Modifier::RerollsDamage(face) => format!("rolls damage dice of {face} or less again"),
            Modifier::CriticalDice(count) => {
                self.counted(count, "more damage die").replace("dies", "dice") + " on a critical hit"
            }
            Modifier::HalfOnSave => "a save against it still takes half damage".into(),
            Modifier::HalfOnMiss => "a miss still deals half damage".into(),
            Modifier::LeastDamageFace(face) => format!("a damage die counts as at least {face}"),
            Modifier::MoreSpellRange(feet) => labelled("range ", &self.signed(feet, "ft"), ""),
            Modifier::HidesBehindLarger => "it can hide behind a larger creature".into(),
            Modifier::FreeOffHand => "its off-hand attack takes no bonus action".into(),
            Modifier::MasteryIs(name) => labelled("a weapon that it has mastered has ", name, ""),
            Modifier::OneAttack => "makes only one attack with the Attack action".into(),
            Modifier::SpellDc(bonus) => format!("spell save DC {bonus:+}"),
            Modifier::SpellRange(feet) => format!("range {feet} ft"),
            Modifier::WeaponDice(dice) => of("its weapon can deal ", dice, ""),
            Modifier::WeaponModifier(modifier) => of("its weapon can use ", modifier, ""),
            Modifier::MagicalWeapons => "its weapon attacks are magical".into(),
            Modifier::OffHandModifier => "adds its ability modifier to off-hand damage".into(),
            Modifier::CriticalOn(face) => format!("scores a critical hit on {face} or more"),
            Modifier::Quick(maneuvers) => labelled("can ", &words(maneuvers, " or "), " as a bonus action"),
            Modifier::ExtraAction => "one more action each turn, of one attack at most".into(),
            Modifier::Attacks(attacks) => self.counted(attacks, "attack") + " with the Attack action",
            Modifier::Heals(bonus) => self.signed(bonus, "") + " to the HP that it restores",
            Modifier::HealsMost => "its healing dice roll their highest".into(),
            Modifier::RestHealing(amount) => {
                of("whoever spends Hit Dice in a short rest with it regains ", amount, " more")
            }
            Modifier::HitDiceMaximized => "its Hit Dice roll their highest".into(),
            Modifier::HitDiceDoubled => "its Hit Dice heal twice as much".into(),
            Modifier::HealingMaximized => "dice that heal it roll their highest".into(),
        }
    }

    fn deed(self, deed: Deed) -> String {
        String::from(match deed {
            Deed::Act => "take actions",
            Deed::React => "take reactions",
            Deed::Cast => "cast spells",
            Deed::RegainHp => "regain HP",
            Deed::BonusAction => "take bonus actions",
            Deed::OpportunityAttack => "make opportunity attacks",
            Deed::UseMagic => "use magic as an action",
            Deed::ShortRest => "gain by a short rest",
            Deed::LongRest => "gain by a long rest",
            Deed::LoseMaximum => "lose max HP",
            Deed::GainTemporary => "gain temporary HP",
            Deed::Stand => "stand up",
            Deed::ChangeForm => "change form",
            Deed::HarmSource => return labelled("harm ", self.source, ""),
            Deed::ApproachSource => return labelled("move closer to ", self.source, ""),
            Deed::Attack | Deed::Speak | Deed::See | Deed::Concentrate | Deed::Teleport => deed.word(),
        })
    }
}

/// Who the other party is, if all of these modifiers are for its own attacks, or all for those against it.
fn opponent(modifiers: &[Modifier]) -> Option<&'static str> {
    let name = |modifier: &Modifier| match modifier {
        Modifier::Advantage(kinds)
        | Modifier::Disadvantage(kinds)
        | Modifier::Bonus(kinds, _)
        | Modifier::Left(kinds, _) => match kinds[..] {
            [Roll::Attack] => Some("the target"),
            [Roll::Attacked] => Some("the attacker"),
            _ => None,
        },
        Modifier::Damage(_) => Some("the target"),
        Modifier::Armor(_) | Modifier::InvitesCritical => Some("the attacker"),
        _ => None,
    };
    let first = name(modifiers.first()?);
    if modifiers.iter().all(|modifier| name(modifier) == first) { first } else { None }
}

/// "attacks and saves", or one of them: "an attack or a save".
pub fn rolls(kinds: &[Roll], is_plural: bool) -> String {
    let name = |roll: &Roll| {
        let (noun, after) = match roll {
            Roll::Attacked => ("attack".into(), " against it"),
            Roll::Skill(skill) => (format!("{skill} check"), ""),
            Roll::Initiative => return roll.to_string(),
            Roll::Concentration => ("concentration save".into(), ""),
            Roll::Attack | Roll::Save(_) | Roll::Check(_) | Roll::DeathSave => (roll.to_string(), ""),
        };
        if is_plural { noun + "s" + after } else { with_article(&noun) + after }
    };
    list(&each(kinds, &name), if is_plural { " and " } else { " or " })
}

fn defenses(kinds: &[Defense]) -> String {
    let name = |defense: &Defense| match (&defense.provisos[..], defense.kind) {
        ([], None) => "all damage".into(),
        ([Proviso::Spells], None) => "damage from spells".into(),
        (_, None) => format!("{defense} damage"),
        _ => defense.to_string(),
    };
    list(&each(kinds, &name), " and ")
}
