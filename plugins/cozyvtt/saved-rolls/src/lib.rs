//! CozyVTT: the account's saved rolls in this campaign, which the server calls macros.

use cozyvtt::prelude::*;
use tablehost_sdk::Service;

const MAX_NAME_CHARS: usize = 60;
const MAX_EXPRESSION_CHARS: usize = 200;

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&["GET,POST /api/campaigns/{campaign}/macros", "PUT,DELETE /api/campaigns/{campaign}/macros/*"])
    .events(&[cozyvtt::dice::EVENT]);

pub const TOOLSET: Toolset = cozyvtt::toolset("saved-rolls", &[SERVICE]).tools(&[tools![
    saved_roll_list,
    saved_roll_create,
    saved_roll_update,
    saved_roll_delete,
    saved_roll_roll
]]);

tablehost_sdk::export!(TOOLSET);

/// List this account's saved rolls in the campaign, with their ids and expressions. Each member has their own, and
/// nobody else's can be seen.
#[tool(read_only, idempotent, presets("macros", "saved-rolls"))]
fn saved_roll_list(api: &Api) -> Result<Data> {
    api.get(&["macros"]).map(Data)
}

/// Save a dice expression under a name, for this account alone; up to 50. It rolls nothing: dice_roll does. Any member
/// may. A repeat saves a second one, so change one with saved_roll_update.
#[tool(presets("macros", "saved-rolls"))]
fn saved_roll_create(
    api: &Api,
    /// Up to 60 characters: Fireball.
    name: String,
    /// Like 8d6 or 1d20+5.
    expression: String,
) -> Result<Data> {
    api.write("POST", &["macros"], &fields(Some(name), Some(expression))?).map(Data)
}

/// Rename one of your saved rolls, or change its expression; what you leave out stays. Safe to repeat.
#[tool(destructive, idempotent, presets("macros", "saved-rolls"))]
fn saved_roll_update(
    api: &Api,
    /// From saved_roll_list.
    macro_id: String,
    name: Option<String>,
    expression: Option<String>,
) -> Result<Data> {
    ensure!(name.is_some() || expression.is_some(), "Give a name, an expression or both.");
    api.write("PUT", &["macros", &macro_id], &fields(name, expression)?).map(Data)
}

/// Delete one of your saved rolls for good. Rolls already made stay. A repeat answers 404.
#[tool(destructive, idempotent, presets("macros", "saved-rolls"))]
fn saved_roll_delete(
    api: &Api,
    /// From saved_roll_list.
    macro_id: String,
) -> Result<Data> {
    api.delete(&["macros", &macro_id]).map(Data)
}

/// Roll one of your saved rolls by its name, in front of the table, and get the total in data.result.result. DM or
/// player. A repeat is a new roll: never resend a pending one. For any other dice use dice_roll.
#[tool]
fn saved_roll_roll(
    api: &Api,
    /// Its name, a part that fits only one, or its id.
    name: Name,
    /// Hide it from players.
    is_secret: bool,
    /// Who rolls, shown with the roll.
    character_name: Option<String>,
) -> Result<Data> {
    let reply = api.get(&["macros"])?;
    let saved = reply["macros"].as_array().map(Vec::as_slice).unwrap_or_default();
    let all: Vec<&str> = saved.iter().map(|one| one["name"].as_str().unwrap_or_default()).collect();
    let index = match saved.iter().position(|one| one["id"] == *name) {
        Some(index) => index,
        None => {
            let index = names::find("saved roll", &name, &all)?;
            let differs = |one: &&Value| one["name"] == all[index] && one["expression"] != saved[index]["expression"];
            if saved.iter().any(|one| differs(&one)) {
                refuse!("Several saved rolls are called {}. Give the id of one from saved_roll_list.", all[index]);
            }
            index
        }
    };
    let expression = saved[index]["expression"].as_str().unwrap_or_default();
    let rolled = cozyvtt::dice::roll(api, expression, is_secret, all[index], check::filled(character_name))?;
    Ok(rolled.and(json!({"macro": saved[index]})))
}

fn fields(name: Option<String>, expression: Option<String>) -> Result<Value> {
    let name = name.as_deref().map(|text| check::trimmed("name", text, 1, MAX_NAME_CHARS)).transpose()?;
    cozyvtt::dice::check_expression(expression.as_deref().unwrap_or_default())?;
    let expression = expression.as_deref().map(|text| check::trimmed("expression", text, 1, MAX_EXPRESSION_CHARS));
    Ok(check::given(json!({"name": name, "expression": expression.transpose()?})))
}
