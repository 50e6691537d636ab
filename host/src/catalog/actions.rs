//! The actions that a manifest lists: what each audience's page, or a widget, may send back.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::json;

use super::manifest::check_callable;
use super::schema::InputSchema;
use super::{Manifest, Tool};
use crate::contract::Role;
use crate::util::excerpt;

const MAX_ACTIONS: usize = 64;
/// Room for a UUID, several times over.
pub const MAX_ACTION_ID_BYTES: usize = 128;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Action {
    pub name: String,
    description: String,
    pub input_schema: InputSchema,
    audiences: Vec<Role>,
}

impl Manifest {
    pub fn actions_of(&self, role: Role) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(move |action| action.audiences.contains(&role))
    }

    /// A widget runs in the game master's client, and reaches the host only by calling tools. This one is hidden from
    /// the model.
    pub(super) fn add_widget_tool(&mut self) -> Result<()> {
        let names: Vec<&str> = self.actions_of(Role::Gm).map(|action| action.name.as_str()).collect();
        if names.is_empty() || !self.has_widgets() {
            return Ok(());
        }
        let mut tool: Tool = serde_json::from_value(json!({
            "name": format!("{}_act", self.name.replace('-', "_")),
            "description": "Sends an action from a widget. It is not for the model to call.",
            "inputSchema": {"type": "object", "required": ["id", "action"], "properties": {
                "id": {"type": "string"},
                "action": {"type": "string", "enum": names},
                "arguments": {"type": "object", "description": "As the action takes them."},
            }},
            "_meta": {"ui": {"visibility": ["app"]}},
            "presets": self.presets().collect::<BTreeSet<_>>(),
        }))?;
        tool.runs_actions = true;
        self.tools.push(tool);
        Ok(())
    }

    pub(super) fn check_actions(&self) -> Result<()> {
        ensure!(self.actions.len() <= MAX_ACTIONS, "it has over {MAX_ACTIONS} actions");
        let can_send = |role: &Role| self.views_of(*role).is_some() || (*role == Role::Gm && self.has_widgets());
        let mut seen = BTreeSet::new();
        for Action { name, description, input_schema, audiences } in &self.actions {
            let wrong = || format!("its action \"{}\" is wrong", excerpt(name, 60));
            check_callable(name, description, input_schema).with_context(wrong)?;
            ensure!(seen.insert(name), "it has two actions called {name}");
            ensure!(
                !audiences.is_empty() && audiences.iter().all(can_send),
                "its action {name} needs an audience, and each audience needs a page or a widget"
            );
        }
        Ok(())
    }
}
