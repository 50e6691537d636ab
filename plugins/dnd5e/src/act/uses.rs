//! What an action costs a combatant: its reaction, a daily use, a recharge, legendary actions.

use tablehost_sdk::{Result, ensure, names};

use super::{Actor, Power, Scene};
use crate::lore::block::Action;
use crate::rules::conditions::Condition;
use crate::rules::effect::Flag;
use crate::say;

impl Scene<'_> {
    /// A stat block's action by its name, or a part that fits only one. `wanted` are the sort that the tool is for:
    /// they win a doubtful name, and a refusal lists them.
    pub fn find_action(
        &self,
        actor: &Actor,
        text: &str,
        kind: &str,
        wanted: &dyn Fn(&Action) -> bool,
    ) -> Result<Action> {
        let all = self.block(actor)?.all_actions();
        let mut fitting: Vec<&Action> = Vec::new();
        for action in all.iter().filter(|action| wanted(action)) {
            if fitting.iter().all(|known| known.name != action.name) {
                fitting.push(action);
            }
        }
        let [every, listed] = [all.iter().collect(), fitting.clone()]
            .map(|some: Vec<&Action>| some.into_iter().map(|it| it.name.as_str()).collect::<Vec<_>>());
        if let Some(index) = names::whole(text, &every) {
            return Ok(all[index].clone());
        }
        let kind = format!("{kind} of {}", actor.name);
        let found = names::find(&kind, text, &listed)
            .or_else(|error| names::find(&kind, text.trim_end_matches('s'), &listed).or(Err(error)));
        Ok(fitting[found?].clone())
    }

    /// Pays for an action, and gives its power and what it cost, in words.
    pub fn use_action(&mut self, actor: &Actor, action: &Action) -> Result<(Power, String)> {
        let mut power = Power::new(&action.name, Some(actor), &action.clauses);
        let own = power.effect.clone();
        let block = self.block(actor)?;
        if !own.same_as.is_empty() {
            let made =
                block.all_actions().into_iter().find(|other| other.name == own.same_as && other.effect().is_attack());
            power = made.map_or(power, |made| Power::new(&action.name, Some(actor), &made.clauses));
            power.effect.left = [power.effect.left.as_str(), &own.left].join(". ").trim_matches(['.', ' ']).to_owned();
        }
        let has_magic =
            ["Magic Weapons", "Angelic Weapons", "Hellish Weapons"].iter().any(|name| block.has_trait(name));
        power.nature.magical = has_magic || power.effect.has(Flag::Magical);

        let counted = if own.shares.is_empty() { &action.name } else { &own.shares };
        let mut cost = String::new();
        if let Some(least) = own.recharge {
            let is_ready = self.spend(actor, counted, 1)?.is_some();
            ensure!(
                is_ready,
                "{}'s {counted} is spent until it recharges: next_turn rolls for it, and needs {least} or more.",
                actor.name
            );
            cost = format!("{counted} is spent until it recharges.");
        } else if let Some(uses) = own.uses {
            let left = self.spend(actor, counted, uses)?;
            ensure!(left.is_some(), "{} has spent all {} of {counted}.", actor.name, say::count(uses, "use"));
            cost = format!("{counted}: {} left.", say::count(left.unwrap_or(0), "use"));
        }
        if let Some(price) = own.legendary_cost {
            cost += &self.pay_legendary(actor, price)?;
        }
        if action.key == "reaction" {
            cost += &self.spend_reaction(actor)?;
        }
        Ok((power, cost.trim().to_owned()))
    }

    /// Takes one of so many uses, and gives how many are left. None if there was none.
    pub fn spend(&mut self, actor: &Actor, what: &str, uses: i64) -> Result<Option<i64>> {
        let spent = &mut self.fighter_mut(actor)?.uses_spent;
        let used = spent.get(what).copied().unwrap_or(0).max(0);
        Ok((i64::from(used) < uses).then(|| {
            spent.set(what, used + 1);
            uses - i64::from(used) - 1
        }))
    }

    pub fn spend_reaction(&mut self, actor: &Actor) -> Result<String> {
        let was_spent = std::mem::replace(&mut self.fighter_mut(actor)?.reaction_used, true);
        ensure!(!was_spent, "{} has spent its reaction. It returns at the start of its turn.", actor.name);
        Ok(if actor.place.is_some() { " Its reaction is spent." } else { "" }.to_owned())
    }

    fn pay_legendary(&mut self, actor: &Actor, price: i64) -> Result<String> {
        let is_own_turn = self.game.state.get()?.turn() == actor.place;
        let fighter = self.fighter_mut(actor)?;
        let left = |left: i64| say::count(left, "legendary action");
        if std::mem::take(&mut fighter.legendary_action_paid) {
            return Ok(format!(" It was paid for with use_legendary: {} left.", left(fighter.legendary_actions_left)));
        }
        let has = fighter.legendary_actions_left;
        ensure!(
            price <= has,
            "That costs {price}, and {} has only {} left until its next turn.",
            actor.name,
            left(has)
        );
        let is_untimely = std::mem::replace(&mut fighter.legendary_action_taken, true) || is_own_turn;
        fighter.legendary_actions_left -= price;
        let rule =
            if is_untimely { " By the rules it takes just one, at the end of another creature's turn." } else { "" };
        Ok(format!(" It has {} left.{rule}", left(has - price)))
    }

    /// Takes back what the combatant's last failed save did, for a legendary resistance.
    pub fn reverse_failed_save(&mut self, actor: &Actor) -> Result<()> {
        let Some(failed) = self.fighter_mut(actor)?.last_failed_save.take() else { return Ok(()) };
        let ended = self.end_where(&|lasting| {
            lasting.target == actor.key && lasting.name == failed.name && !lasting.terms.is_empty()
        })?;
        self.lines.0.extend(ended);
        for condition in failed.conditions.iter().filter_map(|word| Condition::from_word(word)) {
            if self.creature(actor)?.has(condition) {
                self.game.status(&actor.target)?.1.remove(condition);
                self.lines.add(format!("{} is no longer {condition}.", actor.name));
            }
        }
        if failed.hit_points > 0 {
            let text = self.heal(actor, failed.hit_points)?;
            self.lines.add(format!("It takes {} less from {}. {text}", failed.hit_points, failed.name));
        }
        Ok(())
    }
}
