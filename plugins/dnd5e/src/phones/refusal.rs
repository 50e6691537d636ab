//! Why a player's action is refused, in words that hold no secret.

use dnd5e_rules::event::Overrun;
use dnd5e_rules::refusal::Refusal as Rule;
use tablehost_sdk::Error;

use crate::game::inbox::MAX_UNHEARD_LINES;
use crate::screens::controls::MAX_SAID_CHARS;

/// Its text starts with a code and a colon, by which the page words it in the player's language.
pub enum Refusal {
    NoSeat,
    Empty,
    TooLong,
    Unheard,
    ActingOff,
    /// One refusal for every reason, so that it does not tell a hidden foe's turn from anything else.
    NotNow,
    /// With the name of the character whose player is deciding.
    OfferOpen(String),
    /// With the dice that cannot have come to what was given.
    WrongDice(String),
    NotOnMenu,
    /// The same for a name that is nobody's, and for a hidden foe's.
    Unseen,
    Overrun(Overrun),
    DeathSaveDue,
    Hindered,
    Unmet,
    NoUses,
    NoSlot,
    TooFar,
    NoWay,
    NeedsTarget,
    WrongTarget,
    WrongForm,
    InPlainSight,
    InAFight,
    Unhurt,
    TooManySpells(usize),
}

impl Refusal {
    /// What a player is told of one of the engine's refusals. None for one that may rest on a foe's numbers.
    pub fn of_rule(rule: &Rule) -> Option<Self> {
        Some(match rule {
            Rule::Cannot(..) | Rule::Held(..) | Rule::CannotStand(..) | Rule::Absent(_) => Self::Hindered,
            Rule::Unmet(..) | Rule::NotThrown(_) | Rule::NothingToEscape(_) | Rule::CannotRecover(..) => Self::Unmet,
            Rule::OncePerTurn(..) | Rule::NoUses(..) | Rule::NoCastings(..) | Rule::NotRecharged(..) => Self::NoUses,
            Rule::OncePerRound(..) | Rule::NoInspiration(_) => Self::NoUses,
            Rule::BonusActionSpent(_) => Self::Overrun(Overrun::BonusAction),
            Rule::SlotSpentThisTurn(_) => Self::Overrun(Overrun::SecondSlot),
            Rule::NoSlot(..) | Rule::SlotTooLow(..) | Rule::SlotTooHigh(..) => Self::NoSlot,
            Rule::OutOfReach(..) | Rule::OutOfRange(..) | Rule::SquareOutOfRange(..) | Rule::BeyondZoneMove(..) => {
                Self::TooFar
            }
            Rule::TotalCover(..) | Rule::Unseen(..) | Rule::SquareOutOfSight(..) | Rule::OffMap(_) => Self::Unseen,
            Rule::NoRoom(..) | Rule::NoWay(..) | Rule::TooFar(..) | Rule::NoMovement(_) | Rule::DoorInTheWay(..) => {
                Self::NoWay
            }
            Rule::NeedsTargets(..) | Rule::NeedsSquare(_) | Rule::NotAimedAtSquare(_) | Rule::PointsNowhere => {
                Self::NeedsTarget
            }
            Rule::UnfitTarget(..) | Rule::AttacksItself(_) | Rule::OnlyOnSelf(_) | Rule::TooManyTargets(..) => {
                Self::WrongTarget
            }
            Rule::HealsTheDead(_) | Rule::NotDead(..) | Rule::NotDying(_) => Self::WrongTarget,
            Rule::UnfitForm(..) | Rule::FormTooStrong(..) | Rule::TooManySummoned(..) => Self::WrongForm,

            Rule::NotAmongChoices(..) => Self::NotOnMenu,
            Rule::InPlainSight(..) => Self::InPlainSight,
            _ => return None,
        })
    }

    /// In place of an error that was worded for the game master.
    pub fn hiding(error: Error) -> Error {
        let dice = error.data().and_then(|data| data["dice"].as_str());
        dice.map_or(Self::NotNow, |dice| Self::WrongDice(dice.to_owned())).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let text = match refusal {
            Refusal::TooLong => &format!("too_long: A message has at most {MAX_SAID_CHARS} characters."),
            Refusal::Unheard => &format!(
                "unheard: Too much is waiting for the game master, who keeps up to {MAX_UNHEARD_LINES} messages from each \
                 player. Try again once they have been heard."
            ),
            Refusal::OfferOpen(name) => &format!("offer_open: {name}"),
            Refusal::WrongDice(dice) => &format!("wrong_dice: {dice}"),
            Refusal::TooManySpells(count) => &format!("too_many_spells: You can prepare {count}."),
            Refusal::NoSeat => "no_seat: This link is not in play.",
            Refusal::Empty => "empty: Write something first.",
            Refusal::ActingOff => "acting_off: The game master has turned off acting from phones.",
            Refusal::NotNow => "not_now: You cannot do that now.",
            Refusal::NotOnMenu => "not_on_menu: That is not among your options.",
            Refusal::Unseen => "unseen: You cannot see that.",
            Refusal::Overrun(Overrun::Action | Overrun::Loading) => "no_action: You have used your action.",
            Refusal::Overrun(Overrun::BonusAction) => "no_bonus_action: You have used your bonus action.",
            Refusal::Overrun(Overrun::SecondSpell) => {
                "second_spell: Beside a bonus action spell you can cast only a cantrip."
            }
            Refusal::Overrun(Overrun::SecondSlot) => "second_slot: You can spend only one spell slot in a turn.",
            Refusal::Overrun(_) | Refusal::Unmet => "unmet: What that needs does not hold now.",
            Refusal::DeathSaveDue => "death_save_due: Make your death save first.",
            Refusal::Hindered => "hindered: Something prevents that.",
            Refusal::NoUses => "no_uses: You have none left.",
            Refusal::NoSlot => "no_slot: You have no such spell slot.",
            Refusal::TooFar => "too_far: That is out of range.",
            Refusal::NoWay => "no_way: You cannot get there.",
            Refusal::NeedsTarget => "needs_target: Choose a target.",
            Refusal::WrongTarget => "wrong_target: It does not work on that target.",
            Refusal::WrongForm => "wrong_form: That form is beyond it.",
            Refusal::InPlainSight => "in_plain_sight: A foe can see you.",
            Refusal::InAFight => "in_a_fight: That must wait until the fight is over.",
            Refusal::Unhurt => "unhurt: You are not hurt.",
        };
        Self::new(text)
    }
}
