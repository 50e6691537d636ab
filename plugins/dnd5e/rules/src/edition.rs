//! The editions of the rules. Nearly all that sets them apart is content, and the rest is here.

use crate::keywords;

keywords! {
    /// Which rules a campaign is played by.
    Edition { Original = "2014", Revised = "2024" }
}

/// What the engine and the sheets themselves do by one edition's rules.
pub struct Rules {
    /// Otherwise the surprised roll initiative with disadvantage.
    pub surprise_costs_a_turn: bool,
    /// The DC of the check to hide. Without one, it must beat the passive Perception of each foe.
    pub hiding_dc: Option<i64>,
    pub hiding_helps_initiative: bool,
    /// A spell with a verbal component gives away a hiding place.
    pub speech_ends_hiding: bool,
    /// Otherwise a spell that is cast as a bonus action allows only a cantrip beside it.
    pub one_slot_a_turn: bool,
    pub highest_concentration_dc: i64,
    /// Otherwise one who is knocked out is stable at 0.
    pub knocked_out_keep_a_hit_point: bool,
    /// Taking damage counts as fighting. Otherwise forcing a foe to save does.
    pub damage_is_fighting: bool,
    /// The space of an ally or of a tiny creature is difficult terrain, and an incapacitated foe bars the way.
    pub everyone_is_in_the_way: bool,
    /// The score that a heavy weapon takes. Without one, it is too much for the small.
    pub heavy_weapon_score: Option<i64>,
    /// A light ranged weapon allows an attack with the other hand, as a melee one does.
    pub off_hand_follows_ranged: bool,
    /// A shield without training gives no armor class. Otherwise it hampers as armor does.
    pub untrained_shield_is_useless: bool,
    /// Otherwise a long rest gives back half of them.
    pub long_rest_returns_all_hit_dice: bool,
    pub least_hit_die_healing: i64,
    /// A long one always does.
    pub short_rest_needs_a_hit_point: bool,
}

const ORIGINAL: Rules = Rules {
    surprise_costs_a_turn: true,
    hiding_dc: None,
    hiding_helps_initiative: false,
    speech_ends_hiding: false,
    one_slot_a_turn: false,
    highest_concentration_dc: i64::MAX,
    knocked_out_keep_a_hit_point: false,
    damage_is_fighting: true,
    everyone_is_in_the_way: true,
    heavy_weapon_score: None,
    off_hand_follows_ranged: false,
    untrained_shield_is_useless: false,
    long_rest_returns_all_hit_dice: false,
    least_hit_die_healing: 0,
    short_rest_needs_a_hit_point: false,
};

const REVISED: Rules = Rules {
    surprise_costs_a_turn: false,
    hiding_dc: Some(15),
    hiding_helps_initiative: true,
    speech_ends_hiding: true,
    one_slot_a_turn: true,
    highest_concentration_dc: 30,
    knocked_out_keep_a_hit_point: true,
    damage_is_fighting: false,
    everyone_is_in_the_way: false,
    heavy_weapon_score: Some(13),
    off_hand_follows_ranged: true,
    untrained_shield_is_useless: true,
    long_rest_returns_all_hit_dice: true,
    least_hit_die_healing: 1,
    short_rest_needs_a_hit_point: true,
};

impl Edition {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Original => &ORIGINAL,
            Self::Revised => &REVISED,
        }
    }
}
