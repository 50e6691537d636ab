//! What a plugin asks for, in plain words. An update asks for more exactly when it has a line that the old one lacks.

use crate::catalog::Plugin;
use crate::services::{COZYVTT, Grant};

/// Each continues "It may".
pub fn of(plugin: &Plugin) -> Vec<String> {
    let (manifest, prefix) = (&plugin.manifest, plugin.variable_prefix());
    let mut asks = vec!["give the model tools and instructions, roll dice, and see the table's open rolls".to_owned()];
    asks.extend(
        manifest
            .needs
            .store
            .then(|| format!("keep data of its own in the store, up to {} GiB", crate::store::QUOTA_BYTES >> 30)),
    );
    asks.extend(manifest.needs.folders.iter().map(|folder| folder_words(folder).to_owned()));
    asks.extend(manifest.needs.settings.iter().map(|name| format!("read the variable {prefix}{name}")));
    for service in &manifest.needs.services {
        asks.extend(service_words(service, &prefix));
    }
    asks.extend(
        manifest
            .pages
            .as_ref()
            .map(|_| format!("show web pages under /plugins/{}, which run its scripts in your browser", manifest.name)),
    );
    asks.extend(
        (!manifest.resources.is_empty()).then(|| "give your client resources, such as widgets in the chat".to_owned()),
    );
    asks.extend(
        (!manifest.formats.is_empty()).then(|| "read the files that you give to `tablehost import`".to_owned()),
    );
    asks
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
    let (mut asks, is_tabletop) = (Vec::new(), service.name == COZYVTT);
    let place = if is_tabletop { "on CozyVTT, as your account" } else { "on its own service" };
    asks.push(match is_tabletop {
        true => "know your CozyVTT account's name and e-mail address, but never its password".to_owned(),
        false => format!("send what it knows to the service that you name in {prefix}URL; it never sees {prefix}TOKEN"),
    });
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
        let reach = if is_tabletop && !path.contains("{campaign}") { " in any campaign" } else { "" };
        asks.push(format!("{place}, {verb} {noun}{reach} ({method} {path}){}", harmless(is_safe)));
    }
    for (event, is_safe) in service.events() {
        asks.push(format!("{place}, act at the table with the event {event}{}", harmless(is_safe)));
    }
    asks.extend(service.listens().then(|| format!("{place}, hear all that happens, chat and secret rolls included")));
    asks
}
