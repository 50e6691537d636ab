//! What a player has picked and aimed, checked against their menu and what they can see, as a request for the engine.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::Roll;
use dnd5e_rules::intent::{Aim, Anchor, Cast, Intent, Payment, Request, RollOptions, Swing, Taken};
use dnd5e_rules::map::Square;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::Id;
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::Result;

use super::{Phone, Refusal};
use crate::act::menu::{self, Kind, Pick};
use crate::game::Game;
use crate::screens::controls;
use crate::tools::scrolls::Scroll;
use crate::tools::using;

/// The pick that is on no menu.
const MOVE: &str = "move";
/// How many times its dice a blow can roll, with a critical hit and a second hand.
const MOST_TIMES: i64 = 4;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    /// The `key` of one of the `picks` in the view `controls`, or "move".
    pick: String,
    /// Names from that view's `targets`.
    #[schemars(length(max = 100))]
    targets: Vec<String>,
    /// A square.
    at: Option<String>,
    /// The square that a wall runs to.
    toward: Option<String>,
    #[schemars(range(min = 0, max = 9))]
    level: Option<i64>,
    choice: Option<String>,
    form: Option<String>,
    #[schemars(range(min = 1, max = 1_000))]
    amount: Option<i64>,
    /// Names from that view's `twists`.
    #[schemars(length(max = 10))]
    twists: Vec<String>,
    two_handed: bool,
    off_hand: bool,
    knock_out: bool,
}

/// A player's real dice. What is left out, or given as 0, is rolled for them.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RealDice {
    /// The face that counts of each of their d20s, in order.
    #[schemars(length(max = 100))]
    d20: Vec<i64>,
    /// The sum of each roll of damage or healing, without modifiers.
    #[schemars(length(max = 100))]
    sums: Vec<i64>,
}

impl RealDice {
    /// Refuses a first sum that these dice cannot give. It asks nothing of the game, so that it tells nothing of it.
    pub fn check_first(&self, dice: &Amount, may_be_more: bool) -> Result<()> {
        let (least, most) = dice.face_range();
        let possible = if may_be_more { 1..=most * MOST_TIMES } else { least..=most };
        match self.sums.first() {
            Some(sum) if *sum != 0 && !possible.contains(sum) => Err(Refusal::WrongDice(dice.to_string()).into()),
            _ => Ok(()),
        }
    }

    pub fn thrown_by(self, who: &Id) -> Result<RollOptions> {
        if self.d20.iter().any(|face| !(0..=20).contains(face)) {
            return Err(Refusal::WrongDice("1d20".to_owned()).into());
        }
        let rolls = self.d20.into_iter().map(|face| (who.clone(), face)).collect();
        Ok(RollOptions { rolls, sums: self.sums, ..RollOptions::default() })
    }
}

pub enum Deed {
    Move(Square),
    Use(Box<Use>),
}

pub struct Use {
    pub pick: Pick,
    pub level: Option<i64>,
    pub aim: Aim,
    pub request: Request,
}

impl Plan {
    pub fn check(self, phone: &Phone) -> Result<Deed> {
        if self.pick == MOVE {
            let square = self.at.as_deref().ok_or(Refusal::NeedsTarget)?;
            return Ok(Deed::Move(Square::parse(square).ok_or(Refusal::NoWay)?));
        }
        let pick = menu::of(&phone.game, &phone.id)?.into_iter().find(|pick| pick.key() == self.pick);
        let pick = pick.ok_or(Refusal::NotOnMenu)?;
        if pick.kind == Kind::Attack && pick.left(&phone.game, &phone.id)? == Some(0) {
            return Err(Refusal::NoUses.into());
        }
        self.check_options(phone, &pick)?;
        let aim = self.aim(phone, &pick)?;
        let take = |option: &String| Taken { who: phone.id.clone(), option: option.clone(), ..Taken::default() };
        let request = Request {
            taken: self.twists.iter().map(take).collect(),
            is_by_player: true,
            ..Request::new(self.intent(phone, &pick, aim.clone())?, RollOptions::default())
        };
        Ok(Deed::Use(Box::new(Use { pick, level: self.level, aim, request })))
    }

    /// No text of a player's gets past this, to reach the model as the engine's.
    fn check_options(&self, phone: &Phone, pick: &Pick) -> Result<()> {
        let (view, feature) = (phone.game.view()?, &pick.feature);
        let (twists, switches) = (menu::standing::twists(view, &phone.id), pick.switches(view, &phone.id));
        let switched = [("two_handed", self.two_handed), ("off_hand", self.off_hand), ("knock_out", self.knock_out)];
        let is_listed = self.choice.as_deref().is_none_or(|choice| menu::choices_of(feature).contains(&choice))
            && self.form.as_ref().is_none_or(|form| pick.forms(phone.game.edition()).contains(form))
            && self.twists.iter().all(|twist| pick.spell.is_some() && twists.contains(twist))
            && (self.amount.is_none() || (pick.kind == Kind::Feature && menu::reads_amount(feature)?))
            && switched.iter().all(|(name, is_on)| !is_on || switches.contains(name));
        if is_listed { Ok(()) } else { Err(Refusal::NotOnMenu.into()) }
    }

    fn aim(&self, phone: &Phone, pick: &Pick) -> Result<Aim> {
        let (view, in_sight) = (phone.game.view()?, controls::targets(&phone.game)?);
        let find = |name: &String| {
            in_sight.iter().find(|id| view.world.public_name(id) == name).cloned().ok_or(Refusal::Unseen)
        };
        let mut targets = self.targets.iter().map(find).collect::<Result<Vec<Id>, _>>()?;
        let anchor = |text: &Option<String>| {
            text.as_deref().map(|text| seen_square(phone, text).map(Anchor::Square)).transpose()
        };
        let (at, toward) = (anchor(&self.at)?, anchor(&self.toward)?);
        // On a map an area catches whoever is in it.
        if pick.feature.target.as_ref().is_some_and(|target| target.area.is_some())
            && view.footprint(&phone.id).is_some()
        {
            if pick.has_aimed_area() && at.is_none() {
                return Err(Refusal::NeedsTarget.into());
            }
            if !pick.chooses_in_area() {
                targets.clear();
            }
        }
        let (choice, form, amount) = (self.choice.clone(), self.form.clone(), self.amount);
        Ok(Aim { targets, at, toward, choice, form, amount, ..Aim::default() })
    }

    fn intent(&self, Phone { game, id, .. }: &Phone, pick: &Pick, aim: Aim) -> Result<Intent> {
        let (who, name) = (id.clone(), pick.feature.name.clone());
        let cast = |payment, level, through| {
            Intent::Cast(Cast {
                caster: id.clone(),
                spell: name.clone(),
                level,
                payment,
                through,
                into: None,
                aim: aim.clone(),
            })
        };
        let through = pick.granted.as_ref().map(|granted| Rc::clone(&granted.feature));
        Ok(match pick.kind {
            Kind::Attack => {
                let [target] = &aim.targets[..] else { return Err(Refusal::NeedsTarget.into()) };
                Intent::Attack(Swing {
                    attacker: who,
                    target: target.clone(),
                    action: Some(name),
                    two_handed: self.two_handed,
                    off_hand: self.off_hand,
                    knocks_out: self.knock_out,
                    choice: aim.choice,
                    ammunition: pick.ammunition.clone(),
                    ..Swing::default()
                })
            }
            Kind::Ritual => cast(Payment::Ritual, None, None),
            Kind::Spell => cast(Payment::Slot, self.level, through),
            Kind::Again => cast(Payment::Again, None, None),
            Kind::Scroll => cast(Payment::Slot, None, Some(scroll_of(game, id, pick)?.feature())),
            Kind::Feature => using::intent_to_use(game.view()?, id, &name, aim),
            Kind::Item | Kind::Basic => Intent::Improvise(Some(who), Rc::clone(&pick.feature), aim),
            Kind::Escape => Intent::Escape(who),
            Kind::StandUp => Intent::Lift(vec![who], Condition::Prone),
            Kind::DropProne => Intent::Afflict(vec![who], Condition::Prone, None, false),
            Kind::EndConcentration => Intent::Concentrate(who, None),
            Kind::DeathSave => Intent::Test(vec![who], Roll::DeathSave, None),
        })
    }
}

pub fn scroll_of(game: &Game, reader: &Id, pick: &Pick) -> Result<Scroll> {
    Scroll::of(game, reader, pick.source().unwrap_or_default())?.ok_or_else(|| Refusal::NotOnMenu.into())
}

fn seen_square(phone: &Phone, text: &str) -> Result<Square> {
    let view = phone.game.view()?;
    let (map, square) = view.map().zip(Square::parse(text)).ok_or(Refusal::Unseen)?;
    let is_seen = map.contains(square) && (!map.plan.fog || view.world.ground.visit.seen.contains(square));
    if is_seen { Ok(square) } else { Err(Refusal::Unseen.into()) }
}
