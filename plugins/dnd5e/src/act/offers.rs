//! Offers: options that a call resolved as if declined. Taking one plays that call again, with the same dice.

use dnd5e_rules::Resolution;
use dnd5e_rules::content::{Cost, Hook};
use dnd5e_rules::event::Offer;
use dnd5e_rules::intent::{Request, Taken};
use dnd5e_rules::world::{Id, Policy};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tablehost_sdk::{Result, ensure, store};

use super::{Scene, catch_up};
use crate::campaigns::history;
use crate::game::Game;
use crate::model::Character;
use crate::say;

const DECLINED: &str = "declined";

/// The last call that made offers. They are open while no other call has changed the campaign.
#[derive(Serialize, Deserialize)]
pub struct Pending {
    pub step: u32,
    request: Request,
    /// The sheets that the call has edited, as they were before.
    #[serde(default)]
    unedited: Vec<Character>,
    pub offers: Vec<Open>,
    /// Standing choices that were made along with the offers taken so far.
    pub policies: Vec<(Id, String, Policy)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Open {
    pub who: Id,
    /// It may have left the world, by the very thing that the offer would undo.
    pub name: String,
    pub option: String,
    pub hook: Option<Hook>,
    pub other: Option<Id>,
    pub cost: Vec<Cost>,
    /// It is allowed only if something holds that the engine cannot tell.
    #[serde(default)]
    pub is_conditional: bool,
}

impl Pending {
    pub fn of(game: &Game) -> Result<Option<Self>> {
        let step = game.updated.get()?.step;
        Ok(store::get(&key(game))?.filter(|pending: &Self| pending.step == step))
    }

    /// Those that wait for a player's answer. One that would tell of a secret roll or an unseen foe is not among them.
    pub fn for_players(&self, game: &Game) -> Result<Vec<&Open>> {
        if self.request.roll_options.secret {
            return Ok(Vec::new());
        }
        let (world, declined) = (game.world.get()?, self.declined(game)?);
        let waits = |offer: &&Open| {
            world.creature(&offer.who).is_character()
                && offer.other.as_ref().is_none_or(|other| world.creature(other).is_seen())
                && !declined.iter().any(|(who, option)| *who == offer.who && *option == offer.option)
        };
        Ok(self.offers.iter().filter(waits).collect())
    }

    /// Takes an offer off its player's phone. This is no step, so the other offers stay open.
    pub fn decline(&self, game: &Game, offer: &Open) -> Result<()> {
        let mut declined = self.declined(game)?;
        declined.push((offer.who.clone(), offer.option.clone()));
        store::put(&game.phones_key(DECLINED), &(self.step, declined))
    }

    fn declined(&self, game: &Game) -> Result<Vec<(Id, String)>> {
        let stored: Option<(u32, _)> = store::get(&game.phones_key(DECLINED))?;
        Ok(stored.filter(|(step, _)| *step == self.step).map(|(_, declined)| declined).unwrap_or_default())
    }
}

impl Scene<'_> {
    /// Plays the last call again with one more offer taken, in place of that call.
    pub fn take_offer(&mut self, pending: Pending, taken: Taken) -> Result<()> {
        let Pending { mut request, policies, unedited, .. } = pending;
        let (id, option) = (taken.who.clone(), taken.option.clone());
        history::rewind(self.game)?;
        for sheet in unedited {
            let id = sheet.id.clone();
            *self.game.sheet_mut(&id)? = sheet;
        }
        catch_up(self.game)?;
        request.taken.push(taken);
        let mut resolution = self.carry_out(&request)?;
        let replayed = if request.is_by_player { "a player's action" } else { "the last call" };
        let heading = format!("With {}'s {option}, {replayed} comes out so:", self.name(&id)?);
        self.lines.0.insert(0, say::fight::about(self.game.world.get()?, &id, heading));
        let unused = resolution.unused.iter().any(|unused| unused.option == option);
        ensure!(!unused, "{option} does not come up, after the offers that were taken before it.");
        for (who, option, policy) in &policies {
            self.game.world.get_mut()?.creature_mut(who).policies.insert(option.clone(), *policy);
        }
        resolution
            .offers
            .retain(|offer| policies.iter().all(|(who, own, _)| *who != offer.who || *own != offer.option));
        store::delete(&key(self.game))?;
        self.edit_sheets(0)?;
        self.keep_offers(request, resolution, policies)
    }

    pub(super) fn keep_offers(
        &mut self,
        request: Request,
        resolution: Resolution,
        policies: Vec<(Id, String, Policy)>,
    ) -> Result<()> {
        let Resolution { offers, mut thrown, .. } = resolution;
        // Dice that an offer made needless have fallen all the same, and a later offer may need them again.
        let unused = request.thrown.iter().filter(|earlier| thrown.iter().all(|own| own.purpose != earlier.purpose));
        thrown.extend(unused.cloned().collect::<Vec<_>>());
        if offers.is_empty() {
            return Ok(());
        }
        let view = self.game.view()?;
        let line = say::events::offers(view, &offers);
        self.marked.push(line.clone());
        self.lines.add(line);
        self.offers =
            offers.iter().map(|it| json!({"who": view.creature(&it.who).name, "option": it.option})).collect();
        let open = |Offer { who, option, hook, other, cost, proviso, .. }| Open {
            is_conditional: proviso.is_some(),
            name: view.creature(&who).name.clone(),
            who,
            option,
            hook,
            other,
            cost,
        };
        let (request, offers) = (Request { thrown, ..request }, offers.into_iter().map(open).collect());
        self.game.is_step = true;
        let (step, unedited) = (self.game.step(), std::mem::take(&mut self.unedited));
        store::put(&key(self.game), &Pending { step, request, unedited, offers, policies })
    }
}

fn key(game: &Game) -> String {
    Game::prefix(&game.key) + "offers"
}
