//! Old servers answer a player's token write with the DM's whole map. This takes out what is the DM's alone.

use cozyvtt::prelude::*;

pub fn trim(reply: &mut Value, user_id: &Value) {
    let layer = reply["token"]["layer"].clone();
    if let Some(token) = reply.get_mut("token") {
        trim_token(token, user_id);
    }
    let Some(Value::Object(map)) = reply.get_mut("map") else { return };
    // Only the server can say what a player sees of a lit map.
    let is_lit = map.get("lightingEnabled") == Some(&Value::Bool(true));
    if let Some(Value::Array(tokens)) = map.get_mut("tokens") {
        let may_be_in_sight = |token: &Value| !is_lit || token["controlledBy"] == *user_id;
        tokens.retain(|token| token["visible"] == true && token["layer"] == layer && may_be_in_sight(token));
        tokens.iter_mut().for_each(|token| trim_token(token, user_id));
    }
    map.insert("fogData".to_owned(), Value::Null);
    if layer != "spirit" {
        map.insert("spiritLayerUrl".to_owned(), Value::Null);
    }
}

fn trim_token(token: &mut Value, user_id: &Value) {
    let shows_hit_points = token["controlledBy"] == *user_id || token["showHpBar"] == true;
    let Value::Object(fields) = token else { return };
    fields.shift_remove("notes");
    fields.insert("statBlock".to_owned(), Value::Null);
    if !shows_hit_points {
        fields.insert("hp".to_owned(), Value::Null);
    }
}
