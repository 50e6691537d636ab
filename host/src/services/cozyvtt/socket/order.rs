//! Remembers an initiative order that the server has lost. It holds the order in memory only, so a restart ends it.

use serde_json::Value;

#[derive(Default)]
pub struct OrderWatch {
    /// The last state that was heard, and the generation of its connection.
    last: Option<(Value, u32)>,
    /// It is kept until a later fight has ended.
    pub lost: Option<Value>,
}

impl OrderWatch {
    pub fn hear(&mut self, state: Value, generation: u32) {
        let is_empty = |state: &Value| state["combatants"].as_array().is_none_or(Vec::is_empty);
        if let Some((last, heard_in)) = self.last.take().filter(|(last, _)| is_empty(&state) && !is_empty(last)) {
            if heard_in != generation {
                self.lost = Some(last);
            } else if last["active"] == true {
                self.lost = None;
            }
        }
        self.last = Some((state, generation));
    }
}
