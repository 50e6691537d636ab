//! What `plugin check` finds beyond the checks at every load: content that is missing, and what will disappoint users.

use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use serde_json::Value;

use crate::catalog::{Plugin, Tool, schema};
use crate::contract::Role;
use crate::sandbox::Limits;

/// Cursor has stopped at this many from all servers together.
const COMFORTABLE_TOOLS: usize = 40;
/// Some 8,000 tokens in every request.
const COMFORTABLE_BYTES: usize = 32_000;
const SHORTEST_DESCRIPTION: usize = 15;

/// Refuses a plugin that declares a resource, a skill's file or a page which it does not give.
pub async fn check_content(plugin: &Arc<Plugin>) -> Result<()> {
    let (manifest, program) = (&plugin.manifest, plugin.program().await.map_err(|fault| anyhow!(fault))?);
    let roles = Role::ALL.into_iter().filter(|role| manifest.views_of(*role).is_some());
    let pages = roles.map(|role| format!("page://{}", role.name()));
    let declared = manifest.resources.iter().map(|resource| resource.uri.clone());
    for uri in declared.chain(manifest.skills.iter().flat_map(|skill| skill.uris())).chain(pages) {
        let run = program.resource(Limits::TOOL, &uri).await;
        let given = run.result.map_err(|fault| anyhow!("asked for {uri}, it {fault}"))?;
        ensure!(given.is_some(), "it declares {uri}, but does not give it");
    }
    Ok(())
}

pub async fn warnings(plugin: &Arc<Plugin>) -> Vec<String> {
    let (manifest, needs) = (&plugin.manifest, &plugin.manifest.needs);
    let mut warnings: Vec<String> = manifest.tools.iter().flat_map(of_tool).collect();

    let bytes =
        |tool: &Tool| tool.description.len() + Value::from(schema::listed(&tool.input_schema.json)).to_string().len();
    let is_large =
        manifest.tools.len() > COMFORTABLE_TOOLS || manifest.tools.iter().map(bytes).sum::<usize>() > COMFORTABLE_BYTES;
    if is_large && manifest.tools.iter().all(|tool| tool.presets.is_empty()) {
        warnings.push(format!(
            "It has over {COMFORTABLE_TOOLS} tools or {COMFORTABLE_BYTES} bytes of them. Add a preset for play."
        ));
    }
    let start = |tool: &Tool| tool.name.split_once('_').map(|(start, _)| start.to_owned());
    if manifest.tools.iter().any(|tool| start(tool).is_none() || start(tool) != start(&manifest.tools[0])) {
        warnings
            .push("Its tools share no prefix. A name that another plugin has, now or later, leaves it out.".to_owned());
    }

    let Ok(program) = plugin.program().await else { return warnings };
    let has_events = needs.services.iter().any(|service| service.listens());
    let has_routes = needs.services.iter().any(|service| service.routes().next().is_some());
    for (interface, is_asked, what) in
        [("store", needs.store, "the store"), ("rest", has_routes, "routes"), ("events", has_events, "events")]
    {
        if is_asked && !program.imports(interface) {
            warnings.push(format!("It asks for {what}, but never uses `{interface}`. Ask for less."));
        }
    }
    if !needs.store && program.imports("store") {
        warnings.push("It imports `store`, but does not ask for the store, so any use of it is refused.".to_owned());
    }
    for service in &needs.services {
        if service.default_url.is_some() || service.default_path.is_some() {
            warnings
                .push(format!("The default address or path of {} is never used: the user gives both.", service.name));
        }
        let broad = service
            .routes()
            .filter(|(method, path, _)| *method != "GET" && (path.starts_with("/*") || path.ends_with("/*/*")));
        warnings.extend(
            broad.map(|(method, path, _)| format!("{method} {path} reaches almost anything. Name the routes.")),
        );
    }
    warnings
}

fn of_tool(tool: &Tool) -> Vec<String> {
    let (name, hints, mut warnings) = (&tool.name, &tool.annotations, Vec::new());
    if tool.description.len() < SHORTEST_DESCRIPTION {
        warnings.push(format!("The description of {name} is too short for a model to choose it by."));
    }
    if hints.read_only_hint && hints.destructive_hint {
        warnings.push(format!("{name} is both read-only and destructive. Set all four annotations."));
    }
    for (argument, schema) in tool.input_schema.json["properties"].as_object().into_iter().flatten() {
        let is_free_form = schema["type"] == "object" && schema.get("properties").is_none();
        if is_free_form && schema.get("description").is_none() {
            warnings.push(format!("{name} takes any object as {argument}, and does not say what belongs in it."));
        }
    }
    warnings
}
