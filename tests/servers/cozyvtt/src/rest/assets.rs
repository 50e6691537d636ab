//! Uploaded files: documents and pictures.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{Ask, no_route};
use crate::table::{Asset, Outcome, assign, refuse, text};
use crate::{Table, Version};

pub fn route(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    let has_documents = table.version > Version::V1_1;
    let content = || Bytes::from(text(&ask.body["content"]).to_owned());
    match (ask.method, path) {
        ("GET", []) => Ok(json!({"assets": rows(table, ask.query("type").unwrap_or_default()), "pagination": {}})),
        ("GET", [id]) => Ok(json!({"asset": find(table, id, "Asset")?.row})),
        ("DELETE", [id]) => {
            find(table, id, "Asset")?;
            table.assets.retain(|asset| asset.row["id"] != *id);
            Ok(json!({"message": "Asset deleted successfully"}))
        }
        ("POST", ["upload"]) => {
            let kind = text(&ask.body["type"]);
            if !matches!((kind, has_documents), ("MAP" | "TOKEN", _) | ("DOCUMENT", true)) {
                return refuse(400, "Invalid asset type. Must be MAP, TOKEN, AUDIO, or AVATAR");
            }
            let row = store(table, ask, kind, text(&ask.body["file"]["type"]), ask.call.file.clone())?;
            Ok(json!({"message": "Asset uploaded successfully", "asset": row}))
        }
        ("POST", ["documents"]) if has_documents => {
            Ok(json!({"asset": store(table, ask, "DOCUMENT", "text/plain", content())?}))
        }
        ("PUT", ["documents", id, "content"]) if has_documents => {
            let document = find(table, id, "Document")?;
            document.content = content();
            Ok(json!({"asset": document.row}))
        }
        _ => no_route(),
    }
}

fn rows(table: &Table, kind: &str) -> Value {
    table.assets.iter().filter(|asset| asset.row["type"] == kind).map(|asset| asset.row.clone()).collect()
}

pub fn download(table: &mut Table, ask: &Ask, id: &str) -> Outcome<Response> {
    let document = find(table, id, "Document")?;
    let mut hasher = DefaultHasher::new();
    document.content.hash(&mut hasher);
    let etag = format!("W/\"{:x}\"", hasher.finish());
    if ask.call.received.headers.get(IF_NONE_MATCH).is_some_and(|known| *known == etag) {
        return Ok((StatusCode::NOT_MODIFIED, [(ETAG, etag)]).into_response());
    }
    let media_type = match text(&document.row["mimeType"]) {
        "text/plain" | "text/markdown" => "text/plain; charset=utf-8",
        other => other,
    };
    Ok(([(ETAG, etag), (CONTENT_TYPE, media_type.to_owned())], document.content.clone()).into_response())
}

fn store(table: &mut Table, ask: &Ask, kind: &str, media_type: &str, content: Bytes) -> Outcome {
    if ask.body["scope"] == "CAMPAIGN" && ask.body["campaignId"].is_null() {
        return refuse(400, "campaignId is required for CAMPAIGN scope");
    }
    let id = table.add_asset(kind, media_type, content);
    let row = &mut find(table, &id, "Asset")?.row;
    assign(row, &json!({"name": ask.body["name"], "scope": ask.body["scope"], "campaignId": ask.body["campaignId"]}));
    Ok(row.clone())
}

fn find<'a>(table: &'a mut Table, id: &str, kind: &str) -> Outcome<&'a mut Asset> {
    let asset = table.assets.iter_mut().find(|asset| asset.row["id"] == id);
    asset.map_or_else(|| refuse(404, &format!("{kind} not found")), Ok)
}
