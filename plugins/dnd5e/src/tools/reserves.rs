//! What a party spends: coins, and the uses of its features.

use tablehost_sdk::prelude::*;

use crate::act::{Power, Scene};
use crate::game::{Game, Target};
use crate::lore::leading_number;
use crate::model::{Character, Resource, Rest};
use crate::rules::amount::Amount;
use crate::rules::coins::Purse;
use crate::say::{Lines, party};

pub const TOOLS: &[Tool] = tools![change_coins, use_resource];

/// Several times what the most elaborate build has.
const MAX_RESOURCES: usize = 100;
/// The stronger potions of healing: a word of the name, the d4s, and what is added.
const POTIONS: [(&str, i64, i64); 4] = [("greater", 4, 4), ("majeur", 4, 4), ("superi", 8, 8), ("supreme", 10, 20)];
const RAGE: &str = "raging, 10 rounds";

/// Gain, spend or hand over coins; it makes change. The party has shared funds, and each character a purse.
#[tool(presets("5e-play"))]
fn change_coins(
    game: &mut Game,
    /// "25 gp" is gained, "-3 gp 5 sp" is spent.
    amount: Name,
    /// A character. Default: the party's funds.
    who: Option<Line>,
    /// Hand the amount over instead: to a character, to "party", or to "everyone" at the table in equal shares.
    to: Option<Line>,
) -> Result<Answer> {
    let is_spent = amount.starts_with(['-', '−']);
    let unsigned = amount.trim_start_matches(['-', '−', '+']);
    let coins = Purse::read(&if is_spent { unsigned.replace(" -", " ") } else { unsigned.to_owned() });
    ensure!(
        coins.rest.is_empty() && coins.copper() > 0,
        "\"{amount}\" is not an amount of coins. Write it like 25 gp, or -3 gp 5 sp."
    );
    let holder = |game: &Game, text: Option<&str>| match text {
        Some(text)
            if game.characters.named(text)?.is_some() || names::fold(text).trim_start_matches("the ") != "party" =>
        {
            game.characters.find_id(text).map(Some)
        }
        _ => Ok(None),
    };
    let from = holder(game, who.and_then(Line::non_empty).as_deref())?;
    let mut moves = vec![(from.clone(), coins.clone(), is_spent)];
    let opening = match to.and_then(Line::non_empty) {
        Some(to) if names::fold(&to) == "everyone" => {
            let sharers = game.at_the_table()?;
            let share = coins.copper().checked_div(sharers.len() as i64).filter(|share| *share > 0);
            let Some(share) = share else { refuse!("{coins} cannot be shared among {} characters.", sharers.len()) };
            moves[0] = (from, Purse::worth(share * sharers.len() as i64), true);
            moves.extend(sharers.iter().map(|sheet| (Some(sheet.id.clone()), Purse::worth(share), false)));
            format!("Each gets {}.", Purse::worth(share))
        }
        Some(to) => {
            let to = holder(game, Some(&to))?;
            ensure!(to != from, "who and to are the same. To gain coins, leave to out.");
            moves[0].2 = true;
            moves.push((to, coins.clone(), false));
            format!("{coins} changes hands.")
        }
        None => format!("{coins} {}.", if is_spent { "spent" } else { "gained" }),
    };
    let (mut lines, mut purses) = (Lines::new(opening), Vec::new());
    for (holder, coins, pays) in moves {
        let (name, text) = match holder {
            Some(id) => game.characters.get_mut(&id).map(|sheet| (sheet.name.as_str(), &mut sheet.purse))?,
            None => ("The party", &mut game.state.get_mut()?.party_funds),
        };
        let mut purse = Purse::read(text);
        ensure!(!pays || purse.pay(&coins).is_some(), "{name} has only {purse}, not {coins}.");
        ensure!(pays || purse.add(&coins).is_some(), "{name} would have more coins than can be counted.");
        *text = purse.to_string();
        lines.add(format!("{name} has {purse}."));
        purses.push(json!({"name": name, "coins": text, "copper": purse.copper()}));
    }
    Ok(Answer::new(lines.0.join(" ")).with("purses", purses))
}

/// Spend uses of a class feature (Rage, Ki, Second Wind, Channel Divinity, Lay on Hands), a bare spell slot
/// ("slot 2"), or a potion of healing. A class's own are known, and rest restores them. Give max to add or change one.
#[tool(presets("5e-play"))]
fn use_resource(
    game: &mut Game,
    character_name_or_id: Name,
    resource: Name,
    /// Negative gives uses back. Default: 1, or 0 with max.
    #[arg(min = -1_000, max = 1_000)]
    amount: Option<i64>,
    /// How many uses it has. 0 removes it.
    #[arg(min = 0, max = 1_000)]
    max: Option<i64>,
    /// The rest that restores it. Default: long.
    rest: Option<Rest>,
    /// Who is healed by Lay on Hands or a potion.
    target: Option<Line>,
    /// Real dice: the sum of the faces for Second Wind or a potion.
    #[arg(min = 1)]
    roll: Option<i64>,
) -> Result<Answer> {
    let id = game.characters.find_id(&character_name_or_id)?;
    let (sheet, is_defined) = (game.characters.get_mut(&id)?, max.is_some() || rest.is_some());
    let amount = amount.unwrap_or(i64::from(!is_defined));
    let folded = names::fold(&resource);
    if let Some(level) = folded.split(' ').find_map(leading_number).filter(|_| folded.contains("slot")) {
        ensure!(!is_defined, "A character's slots are set with set_spell_slots.");
        return spend_slots(sheet, level, amount);
    }
    if folded.contains("potion") && !is_defined {
        ensure!(
            amount == 1,
            "Potions are drunk one at a time. To change how many are held, use add_item_to_character."
        );
        return drink(game, id, &resource, target, roll);
    }
    let resource = if is_defined { define(sheet, &resource, max, rest)? } else { find(sheet, &resource)? };
    let (Resource { name, uses, rest, .. }, had) = (&resource, sheet.uses_left(&resource));
    ensure!(amount <= had, "{} has only {had} of {uses} {name} left. A {rest} rest restores it.", sheet.name);
    let left = (had - amount).min(*uses);
    sheet.set_uses_left(&resource, left);
    let (level, fields) =
        (sheet.level(), json!({"name": sheet.name, "resource": name, "left": left, "max": uses, "rest": rest}));
    let text = format!("{} has {left} of {uses} {name} left, until a {rest} rest.", sheet.name);

    let mut scene = Scene::new(game);
    scene.lines.add(text);
    let user = scene.actor(Target::Character(id))?;
    let patient = super::name(target)?.map(|name| scene.find(&name)).transpose()?;
    if amount > 0 && ["Second Wind", "Rage", "Lay on Hands"].contains(&&**name) {
        scene.require_able(&user)?;
        let text = match (&**name, patient) {
            ("Rage", _) => scene.afflict(&Power::new(name, Some(&user), RAGE), &user, &[])?,
            ("Second Wind", _) => {
                scene.take_dice(None, None, roll.map(|face| vec![face]))?;
                let (healing, rolled) =
                    scene.roll_amount(Some(&user), name, &Amount { constant: level, ..Amount::of(1, 10) })?;
                format!("It heals {rolled}. {}", scene.heal(&user, healing)?)
            }
            (_, Some(patient)) => scene.heal(&patient, amount)?,
            (_, None) => "Nobody is healed, as no target was given.".to_owned(),
        };
        scene.lines.add(text);
    }
    Ok(scene.finish()?.with_all(fields))
}

fn drink(game: &mut Game, id: String, text: &str, target: Option<Line>, roll: Option<i64>) -> Result<Answer> {
    let mut scene = Scene::new(game);
    let owner = scene.actor(Target::Character(id.clone()))?;
    scene.require_able(&owner)?;
    let drinker = super::name(target)?.map_or_else(|| Ok(owner.clone()), |name| scene.find(&name))?;
    let items = &mut scene.game.characters.get_mut(&id)?.inventory;
    let held: Vec<&str> = items.iter().map(|item| item.name.as_str()).collect();
    let index = names::find(&format!("item of {}", owner.name), text, &held)?;
    items[index].quantity -= 1;
    let (name, left, folded) = (items[index].name.clone(), items[index].quantity, names::fold(&items[index].name));
    items.retain(|item| item.quantity > 0);
    ensure!(
        folded.contains("healing") || folded.contains("soin"),
        "{name} is no potion of healing: use remove_item_from_character."
    );
    let (dice, constant) = POTIONS
        .iter()
        .find(|(grade, ..)| folded.contains(grade))
        .map_or((2, 2), |(_, dice, constant)| (*dice, *constant));
    scene.take_dice(None, None, roll.map(|sum| vec![sum]))?;
    let (healing, rolled) = scene.roll_amount(Some(&drinker), &name, &Amount { constant, ..Amount::of(dice, 4) })?;
    let healed = scene.heal(&drinker, healing)?;
    scene.lines.add(format!("{name} heals {rolled}. {healed} {} has {left} left.", owner.name));
    Ok(scene.finish()?.with_all(json!({"name": owner.name, "resource": name, "left": left, "healing": healing})))
}

fn find(sheet: &Character, text: &str) -> Result<Resource> {
    let mut all = sheet.resources();
    let listed: Vec<&str> = all.iter().map(|one| one.name.as_str()).collect();
    let found = names::find(&format!("resource of {}", sheet.name), text, &listed)
        .or_else(|error| names::whole(names::fold(text).trim_end_matches(" points"), &listed).ok_or(error));
    Ok(all.swap_remove(found.map_err(|error| Error::new(format!("{error} Give max to add one.")))?))
}

fn define(sheet: &mut Character, name: &str, uses: Option<i64>, rest: Option<Rest>) -> Result<Resource> {
    let old = sheet.resources().into_iter().find(|one| names::fold(&one.name) == names::fold(name));
    ensure!(old.is_some() || uses.is_some(), "{name} is new to {}: give max too.", sheet.name);
    let old = old.unwrap_or_else(|| Resource { name: name.to_owned(), ..Resource::default() });
    let new = Resource { uses: uses.unwrap_or(old.uses), rest: rest.unwrap_or(old.rest), ..old };
    sheet.own_resources.retain(|one| names::fold(&one.name) != names::fold(name));
    ensure!(sheet.own_resources.len() < MAX_RESOURCES, "{} has {MAX_RESOURCES} resources, the limit.", sheet.name);
    // At 0 uses it is kept only to hide the class's own.
    if new.uses > 0 || sheet.resources().iter().any(|one| one.name == new.name) {
        sheet.own_resources.push(new.clone());
    }
    Ok(new)
}

fn spend_slots(sheet: &mut Character, level: i64, amount: i64) -> Result<Answer> {
    let Some(slots) = sheet.slots_of(level).filter(|slots| slots.left >= amount) else {
        refuse!("{} has too few level {level} slots. {}", sheet.name, party::slots_left(sheet))
    };
    let left = (slots.left - amount).min(slots.max);
    sheet.spell_slots_used.set(&level.to_string(), (slots.max - left) as i32);
    Ok(Answer::new(party::slots_left(sheet))
        .with_all(json!({"name": sheet.name, "level": level, "left": left, "max": slots.max})))
}
