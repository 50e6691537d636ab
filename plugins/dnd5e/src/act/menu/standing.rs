//! The options that are no picks: those that change a spell as it is cast, and those that come as offers.

use dnd5e_rules::content::{Cost, Feature, Hook, Step, Trigger, Twist, all_steps};
use dnd5e_rules::derive::View;
use dnd5e_rules::world::Id;

pub fn twists(view: View<'_>, id: &Id) -> Vec<String> {
    triggers(view, id, &|trigger| trigger.at.contains(&Hook::Casts) && (trigger.optional || adds_a_target(trigger)))
}

/// The twist that gives a spell a second target.
pub fn twin(view: View<'_>, id: &Id) -> Option<String> {
    triggers(view, id, &adds_a_target).pop()
}

/// Those for which a player may set a standing policy.
pub fn offered(view: View<'_>, id: &Id) -> Vec<String> {
    let is_reaction = |trigger: &Trigger| trigger.cost.contains(&Cost::Reaction);
    let is_offered = |trigger: &Trigger| {
        trigger.optional
            || is_reaction(trigger)
            || trigger.cost.iter().any(|cost| matches!(cost, Cost::BonusAction | Cost::Slot))
    };
    let mut all = triggers(view, id, &|trigger| is_offered(trigger) && !adds_a_target(trigger));
    all.extend(view.content.common().iter().flat_map(|feature| names_in(feature, &is_reaction)));
    all.extend(
        view.spell_names(id).iter().filter_map(|name| Some(view.content.reaction_spell(id, name)?.name.clone())),
    );
    all.extend(view.creature(id).policies.keys().cloned());
    all.sort();
    all.dedup();
    all
}

fn triggers(view: View<'_>, id: &Id, fits: &dyn Fn(&Trigger) -> bool) -> Vec<String> {
    let features = view.features(id, &|feature| feature.triggers.iter().any(fits));
    features.iter().flat_map(|feature| names_in(feature, fits)).collect()
}

fn names_in(feature: &Feature, fits: &dyn Fn(&Trigger) -> bool) -> Vec<String> {
    let name = |trigger: &Trigger| if trigger.name.is_empty() { &feature.name } else { &trigger.name }.clone();
    feature.triggers.iter().filter(|trigger| fits(trigger)).map(name).collect()
}

fn adds_a_target(trigger: &Trigger) -> bool {
    all_steps(&trigger.steps).iter().any(|step| matches!(step, Step::Twist(Twist::SecondTarget)))
}
