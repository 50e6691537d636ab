//! The game's closed lists of words.

use crate::keywords;
use crate::serial::Keyword;

keywords! {
    Ability { Strength = "str", Dexterity = "dex", Constitution = "con", Intelligence = "int", Wisdom = "wis", Charisma = "cha" }
}

impl Ability {
    pub const NAMES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

    /// `strength`.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// `STR`.
    pub fn short(self) -> String {
        self.word().to_ascii_uppercase()
    }

    pub fn is_mental(self) -> bool {
        self >= Self::Intelligence
    }
}

pub fn modifier_of(score: i64) -> i64 {
    (score - 10).div_euclid(2)
}

keywords! {
    Skill {
        Acrobatics = "Acrobatics", AnimalHandling = "Animal Handling", Arcana = "Arcana", Athletics = "Athletics",
        Deception = "Deception", History = "History", Insight = "Insight", Intimidation = "Intimidation",
        Investigation = "Investigation", Medicine = "Medicine", Nature = "Nature", Perception = "Perception",
        Performance = "Performance", Persuasion = "Persuasion", Religion = "Religion",
        SleightOfHand = "Sleight of Hand", Stealth = "Stealth", Survival = "Survival",
    }
}

impl Skill {
    pub fn ability(self) -> Ability {
        match self {
            Self::Athletics => Ability::Strength,
            Self::Acrobatics | Self::SleightOfHand | Self::Stealth => Ability::Dexterity,
            Self::Arcana | Self::History | Self::Investigation | Self::Nature | Self::Religion => Ability::Intelligence,
            Self::AnimalHandling | Self::Insight | Self::Medicine | Self::Perception | Self::Survival => {
                Ability::Wisdom
            }
            Self::Deception | Self::Intimidation | Self::Performance | Self::Persuasion => Ability::Charisma,
        }
    }
}

keywords! {
    /// What each does is content. Exhaustion is among them only so that a creature can be immune to it.
    Condition {
        Blinded = "blinded", Charmed = "charmed", Deafened = "deafened", Frightened = "frightened",
        Grappled = "grappled", Incapacitated = "incapacitated", Invisible = "invisible", Paralyzed = "paralyzed",
        Petrified = "petrified", Poisoned = "poisoned", Prone = "prone", Restrained = "restrained", Stunned = "stunned",
        Unconscious = "unconscious", Exhaustion = "exhaustion",
    }
}

keywords! {
    DamageType {
        Bludgeoning = "bludgeoning", Piercing = "piercing", Slashing = "slashing", Acid = "acid", Cold = "cold",
        Fire = "fire", Force = "force", Lightning = "lightning", Necrotic = "necrotic", Poison = "poison",
        Psychic = "psychic", Radiant = "radiant", Thunder = "thunder",
    }
}

impl DamageType {
    pub fn is_physical(self) -> bool {
        self <= Self::Slashing
    }
}

keywords! {
    /// In order, so that two sizes can be compared.
    Size { Tiny = "tiny", Small = "small", Medium = "medium", Large = "large", Huge = "huge", Gargantuan = "gargantuan" }
}

impl Size {
    /// In squares.
    pub fn side(self) -> i64 {
        (self as i64 - Self::Medium as i64).max(0) + 1
    }

    pub fn grown(self, steps: i64) -> Self {
        Self::ALL[(self as i64 + steps).clamp(0, Self::Gargantuan as i64) as usize]
    }
}

keywords! {
    /// In order: a long rest gives all that a short one does.
    Rest { Short = "short", Long = "long" }
}

keywords!(Movement { Walk = "walk", Burrow = "burrow", Climb = "climb", Fly = "fly", Swim = "swim" });

keywords! {
    Sense {
        Blindsight = "blindsight", Darkvision = "darkvision", Tremorsense = "tremorsense", Truesight = "truesight",
        /// It sees through magical darkness.
        MagicalDarkvision = "magical darkvision",
        SeesInvisible = "sight of the invisible",
    }
}

keywords! {
    Property {
        Ammunition = "ammunition", Finesse = "finesse", Heavy = "heavy", Light = "light", Loading = "loading",
        Monk = "monk", Reach = "reach", Thrown = "thrown", TwoHanded = "two-handed", Versatile = "versatile",
        /// A bow or a dart, unlike a melee weapon that can be thrown.
        Ranged = "ranged",
        /// It is equipped, and not merely carried.
        InHand = "in hand",
        Unarmed = "unarmed", Magical = "magical", Silvered = "silvered", Adamantine = "adamantine",
    }
}

keywords!(ArmorKind { Light = "light", Medium = "medium", Heavy = "heavy", Shield = "shield" });

keywords! {
    /// Whether a d20 is rolled twice.
    Mode { Normal = "normal", Advantage = "advantage", Disadvantage = "disadvantage" }
}
