//! Takes a call to the engine: names become ids, the host rolls the dice, and events become the answer.

pub mod arguments;
mod catch_up;
mod dice;
mod edits;
pub mod map;
pub mod menu;
pub mod offers;
mod results;
pub mod sheets;
pub mod trial;

use dnd5e_rules::Resolution;
use dnd5e_rules::amount::Amount;
use dnd5e_rules::derive::View;
use dnd5e_rules::event::{Event, What};
use dnd5e_rules::intent::{Intent, Request, RollOptions, Taken};
use dnd5e_rules::refusal::Refusal;
use dnd5e_rules::world::Id;
use serde_json::{Value, json};
use tablehost_sdk::{Answer, Error, Result, refuse};

use crate::game::{Game, log};
use crate::model::Character;
use crate::text::{self, Lines};
use crate::util::merged;
use crate::{say, views};
pub use catch_up::catch_up;

/// One call's dealings with the engine.
pub struct Scene<'g> {
    pub game: &'g mut Game,
    pub lines: Lines,
    /// The real dice, advantage and bonus that the call brings.
    pub roll_options: RollOptions,
    /// The turn passes after what is played.
    pub ends_turn: bool,
    /// The call comes from a player's phone.
    pub is_by_player: bool,
    pub events: Vec<Event>,
    /// Whose turn it was as the call began.
    acting: Option<Id>,
    /// Whoever does what is played. While the players do not know of it, all that a tool adds is secret.
    actor: Option<Id>,
    /// The lines whose secrets are marked already.
    marked: Vec<String>,
    /// What has happened since the last turn began, which is told with its opening.
    new_turn: Vec<String>,
    /// What the answer ends with if a turn has begun, and its fields.
    opening: Option<(String, Value)>,
    offers: Vec<Value>,
    /// The sheets that what was played has edited, as they were before.
    unedited: Vec<Character>,
}

impl<'g> Scene<'g> {
    pub fn open(game: &'g mut Game) -> Result<Self> {
        let lines = Lines(catch_up(game)?);
        let acting = game.world.get()?.fight.acting().cloned();
        Ok(Self {
            game,
            lines,
            roll_options: RollOptions::default(),
            ends_turn: false,
            is_by_player: false,
            events: Vec::new(),
            acting,
            actor: None,
            marked: Vec::new(),
            new_turn: Vec::new(),
            opening: None,
            offers: Vec::new(),
            unedited: Vec::new(),
        })
    }

    /// For a call that is a step even if it changes nothing, so that `undo` after a miss takes back the miss.
    pub fn for_action(game: &'g mut Game) -> Result<Self> {
        game.is_step = true;
        Self::open(game)
    }

    pub fn name(&self, id: &Id) -> Result<String> {
        Ok(self.game.world.get()?.creature(id).name.clone())
    }

    /// For bookkeeping, where nothing is offered.
    pub fn resolve(&mut self, intent: Intent) -> Result<()> {
        self.carry_out(&self.request(intent)).map(drop)
    }

    /// For the one intent of a call that has not changed the world by itself. Its offers stay open for `decide`.
    pub fn play(&mut self, intent: Intent) -> Result<()> {
        self.play_taking(intent, Vec::new())
    }

    /// The same, with options that are chosen ahead.
    pub fn play_taking(&mut self, intent: Intent, taken: Vec<Taken>) -> Result<()> {
        let told = self.events.len();
        let request = Request { taken, ends_turn: self.ends_turn, ..self.request(intent) };
        let resolution = self.carry_out(&request)?;
        if let Some(unused) = resolution.unused.first() {
            refuse!("{} does not come up in this call. Leave it out.", unused.option);
        }
        self.edit_sheets(told)?;
        self.keep_offers(request, resolution, Vec::new())
    }

    /// Passes the turn and does nothing else.
    pub fn pass_turn(mut self) -> Result<Answer> {
        let ending = self.game.world.get()?.fight.acting().cloned().unwrap_or_default();
        let mut ended = self.game.view()?.conditions(&ending);
        self.play(Intent::NextTurn)?;
        let view = self.game.view()?;
        ended.retain(|condition| !view.has(&ending, *condition));
        let acting = view.world.fight.acting().map(|id| views::vitals(view, id));
        let fields = merged(turn_fields(self.game)?, json!({"acting": acting, "ended": ended}));
        Ok(self.finish().with_all(fields))
    }

    /// One object for each creature that something befell.
    pub fn results(&self) -> Result<Vec<Value>> {
        Ok(results::of(self.game.view()?, &self.events))
    }

    pub fn result_of(&self, id: &Id) -> Result<Value> {
        Ok(results::of_one(self.game.view()?, &self.events, id))
    }

    /// Says so if someone acts out of turn.
    pub fn note_turn(&mut self, actor: &Id) -> Result<()> {
        let world = self.game.world.get()?;
        let acting =
            self.acting.as_ref().filter(|acting| *acting != actor && !results::is_untimed(&self.events, actor));
        let note = |id| say::fight::about(world, id, format!("That was in {}'s turn.", world.name_in_fight(id)));
        self.lines.0.extend(acting.map(note));
        Ok(())
    }

    pub fn has_turn_passed(&self) -> bool {
        self.events.iter().any(|event| matches!(event.what, What::TurnBegan { .. }))
    }

    pub fn finish(mut self) -> Answer {
        let is_unseen = |id: &Id| self.game.world.get().is_ok_and(|world| !world.creature(id).is_seen());
        if self.actor.as_ref().is_some_and(is_unseen) {
            for line in self.lines.0.iter_mut().filter(|line| !self.marked.contains(line)) {
                *line = text::secret(line);
            }
        }
        let (opening, fields) = self.opening.unwrap_or_default();
        self.lines.0.append(&mut self.new_turn);
        self.lines.add(opening);
        let answer = Answer::new(self.lines.text()).with_all(fields);
        if self.offers.is_empty() { answer } else { answer.with("offers", self.offers) }
    }

    fn request(&self, intent: Intent) -> Request {
        Request { is_by_player: self.is_by_player, ..Request::new(intent, self.roll_options.clone()) }
    }

    fn carry_out(&mut self, request: &Request) -> Result<Resolution> {
        let mut resolution = run(self.game, request)?;
        let (earlier, new_turn) = say::events::narrate(self.game.view()?, &resolution.events);
        let earlier = [std::mem::replace(&mut self.new_turn, new_turn), earlier].concat();
        self.marked.extend(earlier.iter().cloned());
        self.lines.0.extend(earlier);
        self.actor = match &request.intent {
            Intent::Move(order) => Some(order.who.clone()),
            other => other.actor().cloned(),
        };
        self.events.append(&mut resolution.events);
        log::record(self.game, &self.events)?;
        let opens_turn = |event: &Event| matches!(event.what, What::TurnBegan { .. } | What::TurnStays);
        if request.ends_turn || self.events.iter().any(opens_turn) {
            self.opening = Some((say::turn::opening(self.game)?, turn_fields(self.game)?));
            for id in say::turn::legendary_now(self.game.view()?) {
                if let Some(combatant) = self.game.world.get_mut()?.fight.combatant_mut(&id) {
                    combatant.has_told_legendary = true;
                }
            }
        }
        Ok(resolution)
    }
}

pub fn turn_fields(game: &Game) -> Result<Value> {
    let world = game.world.get()?;
    let current = world.fight.acting().map(|id| world.name_in_fight(id));
    Ok(json!({"in_combat": world.fight.is_running, "round": world.fight.round, "current": current}))
}

/// For an intent whose events nobody needs to hear.
pub fn resolve_quietly(game: &mut Game, intent: Intent) -> Result<()> {
    run(game, &Request::new(intent, RollOptions::default())).map(drop)
}

fn run(game: &mut Game, request: &Request) -> Result<Resolution> {
    let (mut world, mut dice) = (std::mem::take(game.world.get_mut()?), dice::HostDice::new(game.tag()));
    let resolution = dnd5e_rules::resolve(&mut world, game, &mut dice, request);
    game.check_content()?;
    dice.finish()?;
    let resolution = resolution.map_err(|refusal| refused(View::new(&world, game), &refusal))?;
    *game.world.get_mut()? = world;
    game.chronicle_deaths(&resolution.events)?;
    Ok(resolution)
}

/// Its words are for the game master. Its data names real dice that cannot have come to the sum given.
fn refused(view: View<'_>, refusal: &Refusal) -> Error {
    let error = Error::new(say::refusal::words(view, refusal));
    match refusal {
        Refusal::ImpossibleDice(amount, _) => {
            error.with_data(json!({"dice": Amount { constant: 0, ..amount.clone() }.to_string()}))
        }
        _ => error,
    }
}
