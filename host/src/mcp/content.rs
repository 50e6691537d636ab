//! Resources, skills (SEP-2640), widgets (MCP Apps) and prompts, as the JSON of their results.

use std::sync::Arc;

use data_encoding::BASE64;
use rmcp::ErrorData;
use rmcp::model::ServerCapabilities;
use serde_json::{Map, Value, json};

use crate::catalog::{Catalog, Manifest, Plugin, SKILL_FILE, Skill};
use crate::table::Table;
use crate::util::{digest, excerpt};

/// With `reloads`, a plugin may change while the server runs.
pub fn capabilities(catalog: &Catalog, reloads: bool) -> ServerCapabilities {
    let any = |has: fn(&Manifest) -> bool| manifests(catalog).any(|(_, manifest)| has(manifest));
    let mut capabilities = ServerCapabilities::builder().enable_tools().build();
    capabilities.tools.get_or_insert_default().list_changed = reloads.then_some(true);
    capabilities.prompts = any(|manifest| !manifest.prompts.is_empty()).then(Default::default);
    capabilities.resources = any(|one| !one.resources.is_empty() || !one.skills.is_empty()).then(Default::default);
    let extensions = [
        ("io.modelcontextprotocol/skills", any(|manifest| !manifest.skills.is_empty())),
        ("io.modelcontextprotocol/ui", any(Manifest::has_widgets)),
    ];
    for (name, _) in extensions.into_iter().filter(|(_, is_used)| *is_used) {
        capabilities.extensions.get_or_insert_default().insert(name.to_owned(), Map::new());
    }
    capabilities
}

pub fn resources(catalog: &Catalog) -> Value {
    let mut listed: Vec<Value> = manifests(catalog).flat_map(|(_, one)| &one.resources).map(|one| json!(one)).collect();
    for (_, skill) in all_skills(catalog) {
        let entry = |uri: String| json!({"name": uri["skill://".len()..], "mimeType": skill_type(&uri), "uri": uri});
        let first = listed.len();
        listed.extend(skill.uris().map(entry));
        listed[first]["name"] = skill.text("name").into();
        listed[first]["description"] = skill.text("description").into();
    }
    json!({"resources": listed})
}

pub async fn read(table: &Arc<Table>, uri: &str) -> Result<Value, ErrorData> {
    let catalog = &table.plugins().catalog;
    let declared =
        manifests(catalog).find_map(|(plugin, one)| Some((plugin, one.resources.iter().find(|it| it.uri == uri)?)));
    let of_skill = all_skills(catalog).find(|(_, one)| one.uris().any(|own| own == uri));
    let (mut content, bytes) = if let Some((plugin, resource)) = declared {
        let bytes = bytes_of(table, plugin, uri).await;
        (json!({"uri": uri, "mimeType": resource.mime_type, "_meta": resource.meta}), bytes)
    } else if let Some((plugin, skill)) = of_skill {
        let logged = table.activity.begin(plugin, "skill", uri, &Map::new());
        let bytes = skill_file(table, plugin, skill, uri).await;
        let said = bytes.as_ref().map_or_else(String::clone, |bytes| format!("{} bytes", bytes.len()));
        table.activity.end(logged, &said, bytes.is_err());
        (json!({"uri": uri, "mimeType": skill_type(uri)}), bytes)
    } else {
        return Err(ErrorData::resource_not_found(
            format!("There is no resource {}.", excerpt(uri, 200)),
            Some(json!({"uri": excerpt(uri, 2_000)})),
        ));
    };
    match String::from_utf8(bytes.map_err(|fault| ErrorData::internal_error(fault, None))?) {
        Ok(text) => content["text"] = text.into(),
        Err(other) => content["blob"] = BASE64.encode(other.as_bytes()).into(),
    }
    Ok(json!({"contents": [content]}))
}

/// A skill that cannot be read is left out, and the log has the reason.
pub async fn skills(table: &Arc<Table>) -> Value {
    let catalog = &table.plugins().catalog;
    let mut entries = Vec::new();
    for (plugin, skill) in all_skills(catalog).collect::<Vec<_>>() {
        entries.extend(skill_entry(table, plugin, skill).await.inspect_err(|fault| tracing::error!("{fault}")));
    }
    json!({"skills": entries})
}

pub async fn skill(table: &Arc<Table>, uri: &str) -> Result<Value, ErrorData> {
    let catalog = &table.plugins().catalog;
    let found = all_skills(catalog).find(|(_, skill)| skill.uris().next().is_some_and(|own| own == uri));
    let Some((plugin, skill)) = found else {
        return Err(ErrorData::invalid_params(format!("There is no skill {}.", excerpt(uri, 200)), None));
    };
    let logged = table.activity.begin(plugin, "skill", skill.text("name"), &Map::new());
    let entry = skill_entry(table, plugin, skill).await;
    table.activity.end(
        logged,
        entry.as_ref().map_or_else(String::as_str, |_| skill.text("description")),
        entry.is_err(),
    );
    Ok(json!({"skill": entry.map_err(|fault| ErrorData::internal_error(fault, None))?}))
}

pub fn prompts(catalog: &Catalog) -> Value {
    let all = manifests(catalog).flat_map(|(_, manifest)| &manifest.prompts);
    json!({"prompts": all.map(|one| json!({"name": one.name, "description": one.description})).collect::<Value>()})
}

pub fn prompt(catalog: &Catalog, name: &str) -> Result<Value, ErrorData> {
    let found = manifests(catalog).flat_map(|(_, manifest)| &manifest.prompts).find(|prompt| prompt.name == name);
    let prompt =
        found.ok_or_else(|| ErrorData::invalid_params(format!("There is no prompt {}.", excerpt(name, 100)), None))?;
    let message = json!({"role": "user", "content": {"type": "text", "text": prompt.text}});
    Ok(json!({"description": prompt.description, "messages": [message]}))
}

/// The digests are of the bytes that are served, whatever the plugin might claim.
async fn skill_entry(table: &Arc<Table>, plugin: &Plugin, skill: &Skill) -> Result<Value, String> {
    let mut files = Vec::new();
    for uri in skill.uris().collect::<Vec<_>>() {
        let bytes = skill_file(table, plugin, skill, &uri).await?;
        files.push(json!({"uri": uri, "digest": format!("sha256:{}", digest(&bytes)), "size": bytes.len()}));
    }
    Ok(json!({"uri": files[0]["uri"], "frontmatter": skill.frontmatter, "resources": files}))
}

/// The frontmatter is written here from the manifest's, so that the two cannot disagree.
async fn skill_file(table: &Arc<Table>, plugin: &Plugin, skill: &Skill, uri: &str) -> Result<Vec<u8>, String> {
    let bytes = bytes_of(table, plugin, uri).await?;
    if uri != format!("skill://{}/{SKILL_FILE}", skill.text("name")) {
        return Ok(bytes);
    }
    let lines: String = skill.frontmatter.iter().map(|(key, value)| format!("{key}: {}\n", yaml(value))).collect();
    Ok([format!("---\n{lines}---\n\n").into_bytes(), bytes].concat())
}

async fn bytes_of(table: &Arc<Table>, plugin: &Plugin, uri: &str) -> Result<Vec<u8>, String> {
    let slot = table.plugins().slot(&plugin.manifest.name).cloned();
    table.resource(&slot.ok_or("Its plugin is no longer loaded.")?, uri).await
}

/// JSON is YAML. A text goes without quotes where that is safe, for clients that only split the line.
fn yaml(value: &Value) -> String {
    let is_plain = |text: &&str| {
        text.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && text.contains([' ', '-'])
            && !text.ends_with(' ')
            && text.chars().all(|letter| letter.is_alphanumeric() || " -_.,;'()/".contains(letter))
    };
    value.as_str().filter(is_plain).map_or_else(|| value.to_string(), str::to_owned)
}

fn skill_type(uri: &str) -> &'static str {
    if uri.ends_with(".md") { "text/markdown" } else { "text/plain" }
}

fn manifests(catalog: &Catalog) -> impl Iterator<Item = (&Plugin, &Manifest)> {
    catalog.plugins.iter().map(|plugin| (&**plugin, &plugin.manifest))
}

fn all_skills(catalog: &Catalog) -> impl Iterator<Item = (&Plugin, &Skill)> {
    manifests(catalog).flat_map(|(plugin, manifest)| manifest.skills.iter().map(move |skill| (plugin, skill)))
}
