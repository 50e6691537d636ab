//! What a plugin asks for, in plain words. An update asks for more exactly when it has a line that the old one lacks.

use super::installed::Record;
use super::{Follows, Plugin};
use crate::contract::Role;
use crate::services::{self, Grant};
use crate::store::QUOTA_BYTES;
use crate::util::excerpt;
use crate::util::terminal::printable;

/// What is shown to the person who is asked to install a plugin.
pub fn summary(plugin: &Plugin, record: &Record) -> String {
    let manifest = &plugin.manifest;
    let tools: Vec<&str> = manifest.listed_tools().map(|tool| tool.name.as_str()).collect();
    let signed = record.key.as_ref().map_or("No signature was checked".to_owned(), |key| format!("Signed with {key}"));
    let mut lines = vec![
        format!("{} {}", manifest.name, excerpt(&manifest.version, 40)),
        format!("  From {}", record.source),
        format!("  SHA-256 {}. {signed}.", record.sha256),
        format!("  {} tool(s): {}", tools.len(), tools.join(", ")),
        "  It may:".to_owned(),
    ];
    lines.extend(permissions(plugin).into_iter().map(|permission| format!("    - {permission}")));
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}

/// Each continues "It may".
pub fn permissions(plugin: &Plugin) -> Vec<String> {
    let (manifest, prefix) = (&plugin.manifest, &plugin.identity.variable_prefix);
    let mut lines = vec!["give the model tools and instructions, roll dice, and see the table's open rolls".to_owned()];
    if manifest.needs.store {
        lines.push(format!("keep data of its own in the store, up to {} GiB", QUOTA_BYTES >> 30));
    }
    lines.extend(manifest.needs.folders.iter().map(|folder| folder_words(folder).to_owned()));
    lines.extend(manifest.needs.settings.iter().map(|name| format!("read the variable {prefix}{name}")));
    lines.extend(manifest.needs.services.iter().flat_map(|service| service_words(service, prefix)));
    if manifest.pages.is_some() {
        lines.push(format!("show web pages under /plugins/{}, which run its scripts in your browser", manifest.name));
    }
    if !manifest.resources.is_empty() {
        lines.push("give your client resources, such as widgets in the chat".to_owned());
    }
    if !manifest.actions.is_empty() {
        let names: Vec<&str> = manifest.actions.iter().map(|action| action.name.as_str()).collect();
        lines.push(format!("let its pages and widgets make changes, with the actions {}", names.join(", ")));
    }
    for (role, who) in [(Role::Table, "anyone who sees its table screen"), (Role::Player, "its players")] {
        lines.extend(manifest.actions_of(role).map(|action| format!("take the action {} from {who}", action.name)));
    }
    if let Some(Follows { plugin, view, calls }) = &manifest.follows {
        lines.push(format!("follow the view {view} of the plugin {plugin}, with the game master's secrets in it"));
        lines.push(format!("add its own words to the answers of {plugin}"));
        lines.extend(calls.iter().map(|tool| format!("call the tool {tool} of {plugin}, as the game master")));
    }
    if !manifest.formats.is_empty() {
        lines.push("read the files that you give to `tablehost import`".to_owned());
    }
    lines
}

fn folder_words(folder: &str) -> &'static str {
    match folder {
        "settings" => "read your world documents, in settings/",
        "campaigns" => "read the dndkit saves in campaigns/, with all their secrets",
        "events" => "read the adventure logs in events/",
        "files" => "read and upload any file in files/ and in the folders granted with --files",
        _ => "read and overwrite any file in downloads/, other plugins' exports and documents too",
    }
}

fn service_words(service: &Grant, prefix: &str) -> Vec<String> {
    let known = services::known(&service.name).map(|known| known.title);
    let place = known.map_or("on its own service".to_owned(), |title| format!("on {title}, as your account"));
    let mut lines = vec![match known {
        Some(title) => format!("know your {title} account's name and e-mail address, but never its password"),
        None => format!("send what it knows to the service that you name in {prefix}URL; it never sees {prefix}TOKEN"),
    }];
    let harmless = |is_safe| if is_safe { ", even under --read-only: it says that this changes nothing" } else { "" };
    for (method, path, is_safe) in service.routes() {
        let verb = match method {
            "GET" => "read",
            "POST" => "add to",
            "DELETE" => "delete",
            _ => "change",
        };
        // A wildcard where a kind of thing belongs is any kind.
        let segments: Vec<&str> = path.split('/').collect();
        let noun = match segments[..] {
            [.., "*" | "{campaign}" | "api" | "", "*"] => "anything",
            [.., "{campaign}"] => "the campaign",
            [.., noun, "*"] | [.., noun] => noun,
            [] => "anything",
        };
        let reach = if known.is_some() && !path.contains("{campaign}") { " in any campaign" } else { "" };
        lines.push(format!("{place}, {verb} {noun}{reach} ({method} {path}){}", harmless(is_safe)));
    }
    for (event, is_safe) in service.events() {
        lines.push(format!("{place}, act at the table with the event {event}{}", harmless(is_safe)));
    }
    if service.listens() {
        lines.push(format!("{place}, hear all that happens, chat and secret rolls included"));
    }
    lines
}
