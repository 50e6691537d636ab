//! What a call's events come to for each creature, as the fields of an answer.

use dnd5e_rules::content::Roll;
use dnd5e_rules::derive::View;
use dnd5e_rules::event::{Event, Spared, What};
use dnd5e_rules::terms::Mode;
use dnd5e_rules::world::Id;
use serde_json::{Value, json};

use crate::util::merged;

pub fn of(view: View<'_>, events: &[Event]) -> Vec<Value> {
    let mut befallen: Vec<&Id> = Vec::new();
    for id in events.iter().filter_map(subject) {
        if !befallen.contains(&id) {
            befallen.push(id);
        }
    }
    befallen.into_iter().map(|id| of_one(view, events, id)).collect()
}

pub fn of_one(view: View<'_>, events: &[Event], id: &Id) -> Value {
    let (mut fields, mut damage, mut healing) = (json!({"name": view.creature(id).name}), 0, 0);
    for event in events.iter().filter(|event| subject(event) == Some(id)) {
        let more = match &event.what {
            // Of several attacks, the first that hits speaks for all.
            What::Attacked(attack) if fields["hit"].is_null() || (attack.is_hit && fields["hit"] == false) => json!({
                "mode": attack.roll.mode,
                "total": attack.roll.total,
                "armor_class": attack.armor.total,
                "hit": attack.is_hit,
                "critical": attack.is_critical,
            }),
            What::Tested(tested) if fields["success"].is_null() => {
                let total = tested.roll.as_ref().map(|roll| roll.total);
                if tested.is_main && fields["hit"].is_null() {
                    let mode = tested.roll.as_ref().map_or(Mode::Normal, |roll| roll.mode);
                    json!({"total": total, "success": tested.is_success, "mode": mode})
                } else {
                    json!({"save_total": total, "success": tested.is_success})
                }
            }
            What::Spared(Spared::Unfit(_) | Spared::Protected(_) | Spared::TooStrong(_)) => json!({"success": true}),
            What::Negated(_) => json!({"hit": false}),
            What::EffectBegan(began) if !began.def.conditions.is_empty() || fields["conditions"].is_null() => {
                json!({"conditions": began.def.conditions})
            }
            What::ConcentrationDue(_, dc, _) => json!({"concentration_dc": dc}),
            What::Damaged(damaged) => {
                damage += damaged.total;
                let is_unrolled = !damaged.is_told && fields["hit"].is_null() && fields["success"].is_null();
                if is_unrolled { json!({"hit": true}) } else { Value::Null }
            }
            What::Healed(amount, _) => {
                healing += amount;
                Value::Null
            }
            _ => Value::Null,
        };
        fields = merged(fields, more);
    }
    merged(fields, json!({"damage": damage, "healing": healing, "hp": view.creature(id).hit_points()}))
}

/// Whether it has paid for its action in a way that belongs in another's turn.
pub fn is_untimed(events: &[Event], actor: &Id) -> bool {
    let mut own = events.iter().filter(|event| event.who.as_ref() == Some(actor));
    own.any(|event| matches!(event.what, What::SpentReaction | What::SpentLegendary { .. }))
}

/// Whom an event befalls, if it is one that a result tells of.
fn subject(event: &Event) -> Option<&Id> {
    match &event.what {
        What::Attacked(attack) => Some(&attack.target),
        What::Tested(tested) if !tested.is_main && matches!(tested.kind, Roll::Concentration | Roll::Initiative) => {
            None
        }
        What::Tested(_)
        | What::Spared(_)
        | What::Negated(_)
        | What::Immune(_)
        | What::Damaged(_)
        | What::Healed(..)
        | What::GotTemporary(_)
        | What::Fell(_)
        | What::Stabilized
        | What::EffectBegan(_)
        | What::Transformed(..)
        | What::ConcentrationDue(..) => event.who.as_ref(),
        _ => None,
    }
}
