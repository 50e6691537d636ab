//! Every wording that is understood, with what it means. [`super::pattern`] explains the notation.

use crate::compendium::clauses::Until;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// A word that is in no phrase.
    Unknown,
    /// It says what the rules do anyway.
    Nothing,
    Aim(Aim),
    Attack,
    SpellAttack,
    Save,
    /// A save that spares its maker what was said before.
    Unless,
    Or,
    OnHit,
    OnFailure,
    OnSuccess,
    /// What follows lasts as long as a condition that is imposed already.
    While,
    Limit(Limit),
    Effect(Effect),
    Detail(Detail),
    Growth(Growth),
}

/// Whom it is aimed at, and from how far.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    One,
    /// One that was named before.
    Target,
    Several,
    Everyone,
    Chosen,
    Reach,
    Touch,
    Range,
    /// A reach, and then a range.
    Both,
    Within,
    AroundPoint,
    Point,
    Shape,
    Line,
    Radius,
    Width,
    /// Around someone other than its user.
    Elsewhere,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Size,
    Only,
    Not,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Damage,
    /// Damage only if nothing else is said of them.
    BareDice,
    Condition,
    Push,
    Drain,
    Healing,
    Temporary,
    Regeneration,
}

/// It says more of an effect that came before.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Half,
    HalfOnSave,
    HalfOnMiss,
    Spared,
    TwoHanded,
    Thrown,
    Bloodied,
    Escape,
    Lasts,
    LastsWithSpell,
    Until(Until),
    Repeat,
    EndsOnSuccess,
    Proof,
    OfDrain,
    StoppedBy,
    Lingers,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    PerSlot,
    Targets,
    Cantrip,
    /// The same, by what it comes to at each level.
    CantripTotals,
}

use Meaning as M;

/// The longest match wins, and of two as long the earlier.
#[rustfmt::skip]
pub const WORDINGS: &[(Meaning, &[&str])] = &[
    (M::Attack, &[
        "melee|ranged|melee_or_ranged ?weapon|spell ?attack ?roll + ?to_hit",
        "attack|weapon_attack|spell_attack ?roll ?weapon|spell ?melee|ranged|melee_or_ranged + ?to_hit",
        "+ to hit ?for",
    ]),
    (M::SpellAttack, &[
        "make|makes|making a melee|ranged|melee_or_ranged spell attack ?roll ?against|on",
        "melee|ranged|a spell attack ?roll ?against",
        "make a attack spell melee|ranged ?contre",
        "make a attack melee|ranged ?avec_a spell ?contre",
    ]),
    (M::Save, &[
        "make|makes|succeed|succeeds|making|attempt ?on|at ?a ?successful ?dc_# <ability> save ?dc_# ?against_poison|against_disease",
        "forcing it|each to make a ?dc_# <ability> save",
        "make|succeed a save <ability> ?dc_#",
        "dc # <ability> ?save",
        "<ability> save|dc_#|save_dc_#",
        "save <ability> ?dc_#",
    ]),
    (M::Unless, &[
        "dc # <ability> ?save negates|half|half_damage|for_half|for_half_damage",
        "a successful ?dc_# <ability> save",
        "unless it make|makes|succeed|succeeds ?on ?a ?successful ?dc_# <ability> save",
        "with|on|after ?a successful ?dc_# <ability> save",
        "if it|target|its_target make|makes|succeed|succeeds ?on ?a ?successful ?dc_# <ability> save",
        "that|who make|makes|succeed|succeeds ?on ?a successful ?dc_# <ability> save",
        "that|who succeed|succeeds on a ?dc_# <ability> save",
    ]),
    (M::Or, &["or"]),
    (M::OnHit, &["on a hit", "if attack|it hits", "if you hit"]),
    (M::OnFailure, &[
        "on a failed save", "on ?a failure|fail", "failure",
        "that|who|if_it|if_target|if_creature|if_a_creature fails|fail ?save|this_save|its_save|that_save",
        "if save|this_save fails",
    ]),
    (M::OnSuccess, &[
        "on|with a successful save|one", "on ?a success", "on a save", "success",
        "that|who|if_it|if_target|if_creature succeeds|succeed ?on_save|on_this_save|on_its_save",
        "if save is_successful|succeeds", "a successful save",
    ]),
    (M::While, &["until this|that|its grapple ends", "until grapple ends", "while ?it_is <condition> ?in_this_way|this_way"]),

    (M::Aim(Aim::One), &["a|one|another|one_other|a_single|one_willing|a_willing creature|target ?or_object|or_a_object", "one enemy", "only one creature hears|sees|can_hear|can_see"]),
    (M::Aim(Aim::Target), &["target|target's|targets|creature's|each_target|attacker|each_affected_creature|each_of_those_creatures", "target of your attack"]),
    (M::Aim(Aim::Several), &["up to <count> creatures|targets"]),
    (M::Aim(Aim::Everyone), &["each|every|all|any ?other creature|creatures", "creatures"]),
    (M::Aim(Aim::Chosen), &["of its|your|~ choice", "you choose", "each enemy|hostile_creature"]),
    (M::Aim(Aim::Reach), &["reach # ?ft", "# ft reach", "# ft one|a target|creature"]),
    (M::Aim(Aim::Both), &["# ft or range # ?ft ?# ?ft"]),
    (M::Aim(Aim::Touch), &["touch|touches|you_touch"]),
    (M::Aim(Aim::Range), &["range|ranged|or_range|or_ranged|and_range # ?ft ?# ?ft", "# # ft"]),
    (M::Aim(Aim::Within), &["within # ft ?of_it|of_you|of_itself|of_~"]),
    (M::Aim(Aim::AroundPoint), &["within # ft of ?a|that point|spot"]),
    (M::Aim(Aim::Elsewhere), &["within # ft of target|creature|each|one|a|that|another|any", "centered on target|a_creature|that_creature"]),
    (M::Aim(Aim::Point), &["centered|centred on|at ?a|that point ?you_choose", "centered there", "originating from a point", "at|on|from|choose|to a point ?you_choose|of_your_choice"]),
    (M::Aim(Aim::Shape), &["in|within ?a # ft ?long <shape>", "# ft ?long <shape>", "in ?a <shape> # ft", "<shape> # ft"]),
    (M::Aim(Aim::Line), &["in ?a # ft long # ft wide line", "# ft long # ft wide line", "line ?of_~ ?that_is # ft long"]),
    (M::Aim(Aim::Radius), &[
        "in|within ?a # ft radius ?#_ft_high|#_ft_tall ?sphere|cylinder", "# ft radius ?#_ft_high|#_ft_tall ?sphere|cylinder",
        "in a ?sphere radius # ft", "in a sphere # ft radius",
    ]),
    (M::Aim(Aim::Width), &["# ft wide"]),

    (M::Limit(Limit::Size), &["if target|it|creature ?is ?a <size> or smaller ?creature", "a|one <size> or smaller creature|target"]),
    (M::Limit(Limit::Only), &["if target|it ?is a <kind> ?or_<kind>|or_a_<kind>", "one humanoid|beast", "a humanoid"]),
    (M::Limit(Limit::Not), &[
        "if target|it ?is a creature other than ?a <kind> ?or_<kind>|or_a_<kind>",
        "that isn't|is_not ?a <kind> ?or_<kind>|or_a_<kind>",
        "this spell has no effect on <kind> ?or_<kind>|and_<kind>",
    ]),

    (M::Effect(Effect::Damage), &[
        "$ ?magical|points_of <type> ?damage", "$ damage ?<type>", "extra|additional $ <type> damage",
        "you_deal|that_deals|dealing $ <type> damage",
        "<type> damage equal to $ plus your spellcasting ?ability modifier",
        "$ plus your spellcasting ?ability modifier <type> damage",
    ]),
    (M::Effect(Effect::BareDice), &["<dice>"]),
    (M::Effect(Effect::Condition), &["<condition> ?condition|conditions ?by_it|by_you|by_~|of_you|of_it"]),
    (M::Effect(Effect::Push), &[
        "pushed ?back|away ?up_to # ft ?straight|directly ?away|back|backward ?from_it|from_you|from_~",
        "~ pushes target|it ?up_to # ft ?straight ?away ?from_it|from_itself",
        "push|pushes target|it ?up_to # ft ?straight ?away ?from_it|from_you|from_itself|from_~",
    ]),
    (M::Effect(Effect::Drain), &["hp maximum is_reduced|decreases by ?a_amount_equal_to|amount_of ?<type> damage ?taken|dealt|it_takes|it_took"]),
    (M::Effect(Effect::Healing), &[
        "regain|regains|heals|heal ?a_number_of ?hp_equal_to $ ?hp ?plus ?your_spellcasting_ability_modifier|your_spellcasting_modifier|mod ?hp",
    ]),
    (M::Effect(Effect::Temporary), &[
        "gain|gains|gagne|gagnez $ temporary_hp|hp_temporary",
        "gain|gains temporary hp equal to $ ?plus ?your_spellcasting_ability_modifier",
    ]),
    (M::Effect(Effect::Regeneration), &[
        "regains # hp at start|beginning of its_turn|each_of_its_turns ?if_it_has_at_least_1_hp",
        "regains # hp debut ?each its turn",
    ]),

    (M::Detail(Detail::HalfOnMiss), &["half ?as_much ?damage on a miss"]),
    (M::Detail(Detail::HalfOnSave), &["half on ?a save|success", "for half ?damage", "halves ?this|that ?damage"]),
    (M::Detail(Detail::Half), &[
        "half|only_half ?as_much|of|that|this|that_much|that_amount|ces ?<type> ?damage ?only|seulement",
        "damage is halved", "reduces ?this damage by|to half",
    ]),
    (M::Detail(Detail::Spared), &[
        "isn't|is_not|not|but_isn't|but_is_not|nor|neither|avoids_being|without_being ?knocked <condition>|pushed ?back|away ?or_<condition>|or_knocked_<condition>|or_pushed",
        "suffers no other effect|effects",
    ]),
    (M::Detail(Detail::TwoHanded), &[
        "or $ ?<type> ?damage if|when ?used|wielded with|in two|both hands ?to_make_a_melee_attack|in_melee",
        "two handed $",
    ]),
    (M::Detail(Detail::Thrown), &["in melee or $ <type> damage at range"]),
    (M::Detail(Detail::Bloodied), &["or $ <type> damage if ~ has_half_of_its_hp_or_fewer|has_half_its_hp_or_fewer|is_bloodied"]),
    (M::Detail(Detail::Escape), &["escape|evasion dc #", "dc # to escape"]),
    (M::Detail(Detail::LastsWithSpell), &["for ?spell's duration", "until spell ends"]),
    (M::Detail(Detail::Lasts), &["for <count>|# <unit>", "after # <unit> it succeeds automatically"]),
    (M::Detail(Detail::Until(Until::TargetStarts)), &["until start|beginning of its|target's|creature's next turn"]),
    (M::Detail(Detail::Until(Until::TargetEnds)), &["until end of its|target's|creature's|targets|creatures next turn"]),
    (M::Detail(Detail::Until(Until::SourceStarts)), &["until start|beginning of ~ next turn"]),
    (M::Detail(Detail::Until(Until::SourceEnds)), &["until end of ~ next turn"]),
    (M::Detail(Detail::Repeat), &[
        "can_repeat|repeats|repeat|may_repeat|can_re ?this|its save at end of ?each_of its turns|turn",
        "at end of each of its turns ?a ?<condition> target|it|creature can_make|makes|can_repeat|repeats ?a|another|a_new ?<ability> save",
    ]),
    (M::Detail(Detail::EndsOnSuccess), &[
        "ending effect|condition|spell|it ?on_itself ?early on|with a success|successful_save",
        "success ends effect on itself",
        "on a success|successful_save effect|condition|spell ends ?on_target|on_it|for_it",
    ]),
    (M::Detail(Detail::Proof), &[
        "if|when ?a creature's|target's|creatures|targets|its save is successful ?or_effect_ends_for_it|or_if_effect_ends_for_it ?creature|it|target is immune to ?this ~ for ?next 24 hours",
        "if|when it succeeds on a save or_effect_ends_for_it it is immune to ?this ~ for 24 hours",
        "success target is immune to this ~ for 24 hours",
    ]),
    (M::Detail(Detail::OfDrain), &[
        "this|reduction ?reduction lasts until target|creature|it finishes a long rest",
        "dies if its hp maximum is reduced to 0",
        "dies if this ?effect|attack reduces its hp maximum to 0",
    ]),
    (M::Detail(Detail::StoppedBy), &["if ~|it takes <type> ?<type> ?or_<type> damage this trait doesn't function at start of its|~ next turn"]),
    (M::Detail(Detail::Lingers), &["dies only if it starts its turn with 0 hp and doesn't regenerate"]),

    (M::Growth(Growth::PerSlot), &[
        "damage|healing|its_damage|spell's_damage|<type>_damage|hp_regained|temporary_hp ?dealt increases|increase by $ for each|every ?two ?spell slot level|levels above <nth> ?level",
        "spell|this_spell|target|it deals|takes a extra|additional $ ?of ?<type> damage for each|every ?spell slot level above <nth>",
        "increase damage by $ for each|every ?spell slot level above <nth>",
        "damage|soins augmentent $ par|pour_each niveau ?emplacement dela|dessus|superieur ?niveau <nth>",
    ]),
    (M::Growth(Growth::Targets), &["you can target|affect one|a additional creature|target|humanoid for each ?spell slot level above <nth>"]),
    (M::Growth(Growth::Cantrip), &[
        "damage|spell's_damage|this_spell's_damage increases by <dice> when you reach 5th level ?<dice> ?and 11th level ?<dice> ?and 17th level ?<dice>",
        "damage increases by <dice> when you reach levels ?5 ?<dice> ?11 ?<dice> and 17|<dice>",
    ]),
    (M::Growth(Growth::CantripTotals), &[
        "damage|spell's_damage|this_spell's_damage increases to <dice> when_you_reach|at 5th level <dice> when_you_reach|at 11th level and <dice> when_you_reach|at 17th level",
        "damage|spell's_damage|this_spell's_damage increases when you reach higher levels <dice> at 5th level <dice> at 11th level and <dice> at 17th level",
    ]),

    (M::Nothing, &[
        "when|if you cast this|that spell using|with a ?spell slot of <nth> level or higher",
        "lorsque you lancez ce spell en_utilisant|avec a emplacement ?spell ?niveau <nth> ?niveau or superieur|plus",
        "at higher levels", "within ?your reach", "using a higher level spell slot", "cantrip upgrade", "when you cast this spell",
        "if target|it ?is a creature", "in addition",
        "in|within|caught_in|inside ?that|this|cette area|<shape>|it|range", "there",
        "it|you|that_it|that_you can see|sense|see_or_sense", "~|that_~ can see", "that can see|hear|see_or_hear|see_and_hear it|you|~", "and aware of it", "and can see|hear it",
        "originating from it|you|~", "centered on it|you|itself",
        "recharge|recharges # ?+", "# day", "costs # actions",
    ]),
];
