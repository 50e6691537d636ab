//! Resolves what a creature does: rolls, damage, conditions and what lasts. A [`Scene`] is one call's worth of that.
//!
//! Nobody leaves the fight before [`Scene::finish`], so an [`Actor`] keeps its place for the whole call.

pub mod aim;
pub mod dice;
mod harm;
mod lasting;
mod resolve;
pub mod saves;
mod strike;
mod turns;
mod uses;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Name, Result, names, refuse};

pub use harm::Blow;
pub use strike::Swing;

use crate::game::{Game, Target};
use crate::model::{Character, Combatant, Monster};
use crate::rules::creature::Creature;
use crate::rules::damage::Nature;
use crate::rules::effect::Effect;
use crate::rules::initiative::Exit;
use crate::rules::map::Footprint;
use crate::say::{Lines, fight};
use dice::Hand;

/// A character or a combatant.
#[derive(Clone)]
pub struct Actor {
    pub target: Target,
    /// In the order, if it is in the fight.
    pub place: Option<usize>,
    pub name: String,
    /// What a lasting effect knows it by.
    pub key: String,
}

/// An attack, a spell or a trap, with the numbers of whoever uses it.
#[derive(Clone, Default)]
pub struct Power {
    pub name: String,
    pub source: Option<Actor>,
    /// As written, for what lasts.
    pub clauses: String,
    pub effect: Effect,
    pub nature: Nature,
    pub concentration: bool,
    /// In rounds, if the effect has no time of its own.
    pub duration: Option<i64>,
    /// The middle of its area, on a map.
    pub origin: Option<Footprint>,
}

impl Power {
    pub fn new(name: &str, source: Option<&Actor>, clauses: &str) -> Self {
        let (name, source, effect) = (name.to_owned(), source.cloned(), Effect::parse(clauses));
        Self { name, source, effect, clauses: clauses.to_owned(), ..Self::default() }
    }
}

/// What became of one creature.
#[derive(Default)]
pub struct Outcome {
    pub damage: i64,
    pub healing: i64,
    /// Its roll, or the roll against it.
    pub fields: serde_json::Map<String, Value>,
}

impl Outcome {
    #[inline(never)]
    pub fn set(&mut self, key: &str, value: Value) {
        self.fields.insert(key.to_owned(), value);
    }
}

pub struct Scene<'g> {
    pub game: &'g mut Game,
    pub hand: Hand,
    pub lines: Lines,
    outcomes: Vec<(Actor, Outcome)>,
    /// The places of those who leave the fight when the call ends.
    fallen: Vec<usize>,
    /// By the name that combatants know them by.
    blocks: RefCell<Vec<(String, Rc<Monster>)>>,
    /// Stands in for the place in the order of a character who has none.
    bystander: Combatant,
}

impl<'g> Scene<'g> {
    pub fn new(game: &'g mut Game) -> Self {
        Self {
            game,
            hand: Hand::default(),
            lines: Lines::default(),
            outcomes: Vec::new(),
            fallen: Vec::new(),
            blocks: RefCell::default(),
            bystander: Combatant { character_id: Some(String::new()), ..Combatant::default() },
        }
    }

    /// For an action. It is a step of history even if it changes nothing, so that undoing a miss does not take back
    /// the hit before it.
    pub fn for_action(game: &'g mut Game) -> Result<Self> {
        game.updated_at.set(crate::model::now());
        let is_behind = |fighter: &Combatant| fighter.character_id.is_none() && fighter.hit_points.is_none();
        let caught_up = if game.state.get()?.fighters().iter().any(is_behind) { game.catch_up()? } else { Vec::new() };
        Ok(Self { lines: Lines(caught_up), ..Self::new(game) })
    }

    pub fn actor(&self, target: Target) -> Result<Actor> {
        let state = self.game.state.get()?;
        let (place, name, key) = match &target {
            Target::Character(id) => (state.place_of_character(id), &self.game.characters.get(id)?.name, id),
            Target::Combatant(place) => {
                let name = &state.initiative_order[*place].name;
                (Some(*place), name, name)
            }
        };
        Ok(Actor { place, name: name.clone(), key: key.clone(), target })
    }

    pub fn actor_at(&self, place: usize) -> Result<Actor> {
        self.actor(self.game.target_at(place)?)
    }

    pub fn find(&self, name: &Name) -> Result<Actor> {
        Ok(self.find_all(std::slice::from_ref(name))?.remove(0))
    }

    /// Each once.
    pub fn find_all(&self, names: &[Name]) -> Result<Vec<Actor>> {
        let targets = self.game.targets(names).or_else(|error| match self.game.state.get()?.turn() {
            Some(_) => Err(error),
            None => refuse!("{error} A monster must be in a fight: use start_combat."),
        });
        targets?.into_iter().map(|target| self.actor(target)).collect()
    }

    fn with_key(&self, key: &str) -> Result<Option<Actor>> {
        if self.game.characters.contains(key)? {
            return self.actor(Target::Character(key.to_owned())).map(Some);
        }
        let place = self.game.state.get()?.fighters().iter().position(|fighter| fighter.name == key);
        place.map(|place| self.actor_at(place)).transpose()
    }

    pub fn creature(&self, actor: &Actor) -> Result<Creature<'_>> {
        let order = &self.game.state.get()?.initiative_order;
        let sheet = match &actor.target {
            Target::Character(id) => Some(self.game.characters.get(id)?),
            Target::Combatant(_) => None,
        };
        Ok(Creature { combatant: actor.place.map_or(&self.bystander, |place| &order[place]), sheet })
    }

    pub fn sheet_mut(&mut self, actor: &Actor) -> Result<Option<&mut Character>> {
        match &actor.target {
            Target::Character(id) => self.game.characters.get_mut(id).map(Some),
            Target::Combatant(_) => Ok(None),
        }
    }

    pub fn fighter_mut(&mut self, actor: &Actor) -> Result<&mut Combatant> {
        Ok(match actor.place {
            Some(place) => &mut self.game.state.get_mut()?.initiative_order[place],
            None => &mut self.bystander,
        })
    }

    /// An empty one for a character, and for a combatant that has none.
    pub fn block(&self, actor: &Actor) -> Result<Rc<Monster>> {
        let creature = self.creature(actor)?;
        let name = creature.combatant.monster.as_deref().filter(|_| creature.sheet.is_none()).unwrap_or_default();
        if let Some((_, block)) = self.blocks.borrow().iter().find(|(known, _)| known == name) {
            return Ok(Rc::clone(block));
        }
        let block = Rc::new(if name.is_empty() { None } else { self.game.stat_block(name)? }.unwrap_or_default());
        self.blocks.borrow_mut().push((name.to_owned(), Rc::clone(&block)));
        Ok(block)
    }

    /// Whether it is of one of these types, as `humanoid/beast`. None if its type is not known.
    pub fn is_of_type(&self, actor: &Actor, types: &str) -> Result<Option<bool>> {
        let own = match self.creature(actor)?.sheet {
            Some(sheet) => format!("humanoid {}", names::fold(&sheet.race.name).replace("elfe", "elf")),
            None => self.block(actor)?.fields().get("type").to_owned(),
        };
        let is_listed = |word: &str| types.split('/').any(|one| one == word.trim_end_matches('s') || one == word);
        Ok((!own.is_empty()).then(|| own.split([' ', ',', '(', ')']).any(is_listed)))
    }

    pub fn require_able(&self, actor: &Actor) -> Result<()> {
        match self.creature(actor)?.helpless() {
            Some("incapacitated") => refuse!("{} cannot act while incapacitated.", actor.name),
            Some(cause) => refuse!("{} cannot act while incapacitated ({cause}).", actor.name),
            None => Ok(()),
        }
    }

    /// Says whose turn it is, if not the actor's.
    pub fn note_turn(&mut self, actor: &Actor) -> Result<()> {
        let state = self.game.state.get()?;
        let acting = state.acting().filter(|_| state.turn() != actor.place);
        self.lines.0.extend(acting.map(|acting| format!("It is {}'s turn.", acting.name)));
        Ok(())
    }

    /// Passes on whatever of a power was not applied.
    pub fn leave_to_game_master(&mut self, power: &Power, text: &str) {
        let left = [&power.effect.unread[..], std::slice::from_ref(&power.effect.left)].concat().join(", ");
        self.lines.field("Left to you", left.trim_matches([',', ' ']));
        if power.effect.left.is_empty() && !crate::lore::prose::is_plain_hit(text) {
            self.lines.field("Its text, for whatever is not applied above", text);
        }
    }

    pub fn outcome(&mut self, actor: &Actor) -> &mut Outcome {
        let known = self.outcomes.iter().position(|(known, _)| known.key == actor.key);
        let index = known.unwrap_or(self.outcomes.len());
        if known.is_none() {
            self.outcomes.push((actor.clone(), Outcome::default()));
        }
        &mut self.outcomes[index].1
    }

    /// One object for each creature that something befell.
    pub fn results(&mut self) -> Result<Vec<Value>> {
        let mut results = Vec::new();
        for (actor, mut outcome) in std::mem::take(&mut self.outcomes) {
            outcome.fields.shift_insert(0, "name".to_owned(), actor.name.as_str().into());
            let combatant = self.creature(&actor)?.combatant;
            let is_unseen = combatant.hidden && !combatant.is_party();
            self.lines.0.extend(is_unseen.then(|| format!("{} is hidden: keep it from the players.", actor.name)));
            outcome.set("damage", outcome.damage.into());
            outcome.set("healing", outcome.healing.into());
            outcome.set("hp", json!(self.creature(&actor)?.hit_points()));
            results.push(Value::Object(outcome.fields));
        }
        Ok(results)
    }

    /// Takes a combatant out when the call ends.
    fn fall(&mut self, place: usize) {
        if !self.fallen.contains(&place) {
            self.fallen.push(place);
        }
    }

    /// Takes the slain out of the fight, ends what no longer holds, and gives all that was said.
    pub fn finish(mut self) -> Result<Answer> {
        let fallen = std::mem::take(&mut self.fallen);
        let turn_passes = self.game.state.get()?.turn().is_some_and(|turn| fallen.contains(&turn));
        // Each one that leaves moves the later ones up.
        for (gone, place) in fallen.iter().enumerate() {
            let moved_up = fallen[..gone].iter().filter(|earlier| *earlier < place).count();
            self.game.state.get_mut()?.leave_fight(place - moved_up, Exit::Defeated);
        }
        self.settle()?;
        if !fallen.is_empty() {
            let state = self.game.state.get()?;
            self.lines.add(fight::who_acts(state));
            if state.in_combat && state.fighters().iter().all(Combatant::is_party) {
                self.lines.add("No foe is left: call end_combat.".to_owned());
            }
        }
        if turn_passes {
            self.start_turn()?;
        }
        Ok(Answer::new(self.lines.text()))
    }
}

/// For a tool that may have broken a concentration or a grapple: ends what hung on it, and says so.
pub fn settled(game: &mut Game, answer: Answer) -> Result<Answer> {
    if game.state.get()?.lasting_effects.is_empty() {
        return Ok(answer);
    }
    let mut scene = Scene::new(game);
    scene.settle()?;
    Ok(scene.lines.0.iter().fold(answer, |answer, line| answer.and_say(line)))
}
