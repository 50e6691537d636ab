//! The documents themselves.

use cozyvtt::assets::{self, Scope};
use cozyvtt::prelude::*;
use cozyvtt::{Refusal, answer, release};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const KIND: &str = "DOCUMENT";
const TYPES: [(&str, &str); 3] = [("pdf", "application/pdf"), ("txt", "text/plain"), ("md", "text/markdown")];
const MAX_CONTENT_BYTES: usize = 900 << 10;

#[derive(Deserialize, JsonSchema, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Txt,
    Md,
}

/// List or search the documents in the library that this account can reach, without their text. For what the campaign's
/// players can read, use campaign_document_list.
#[tool(read_only, idempotent)]
pub fn document_list(
    api: &Api,
    /// Only your own, the campaign's or the whole server's.
    scope: Option<Scope>,
    /// Only for a campaign other than this one.
    campaign_id: Option<String>,
    #[arg(min = 1, default = 1)] page: u32,
    #[arg(min = 1, max = 100, default = 50)] limit: u32,
    /// Part of a name.
    search: Option<String>,
) -> Result<Data> {
    let mut filters = assets::scope_fields(api, scope, campaign_id);
    // An administrator would get every user's.
    let is_own = scope == Some(Scope::User) && api.user["platformRole"] == "ADMIN";
    filters.push(("uploadedBy", api.user_id().as_str().filter(|_| is_own).map(str::to_owned)));
    filters.push(("search", check::filled(search)));
    let request = api.request("GET", &["assets"]).query("type", KIND).query("page", page).query("limit", limit);
    let given = filters.into_iter().filter_map(|(name, value)| Some((name, value?)));
    let reply = api.send(given.fold(request, |request, (name, value)| request.query(name, value)))?;
    // A server that has no documents answers with an empty list.
    let is_too_old = items(&reply["assets"]).is_empty() && release::lacks_route(api, "documents").unwrap_or(false);
    ensure!(!is_too_old, "{}", cozyvtt::TOO_OLD);
    Ok(Data(reply))
}

/// Read a document. Text and Markdown come back in data.content. A PDF, or text over 900 KiB, is saved on this computer,
/// and data.file_path says where. For its owner, or anyone it is shared with.
#[tool(read_only, idempotent)]
pub fn document_read(
    api: &Api,
    /// From document_list or campaign_document_list.
    document_id: String,
    /// The etag of your last read: if nothing changed, you get only not_modified.
    etag: Option<String>,
) -> Result<Data> {
    let is_id = document_id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-');
    ensure!(is_id && !document_id.is_empty(), "document_id is not an id. Take one from document_list.");
    let request = api.request("GET", &["assets", "documents", &document_id]).save_as(&document_id);
    let request = check::filled(etag).iter().fold(request, |request, etag| request.header("If-None-Match", etag));
    let response = match request.send() {
        Ok(response) if response.status == 304 => return Ok(Data(json!({"not_modified": true}))),
        Ok(response) if response.is_success() => response,
        failed => return answer(failed).map(Data),
    };
    let data = Data(json!({"mime_type": response.media_type(), "etag": response.header("etag")}));
    Ok(data.and(match &response.file {
        Some(file) => json!({"file_path": file.path, "file_size": file.size}),
        None => json!({"content": String::from_utf8_lossy(&response.body)}),
    }))
}

/// Write a new text or Markdown document; its id is data.asset.id. It is private until document_share, unless its scope
/// says otherwise. A repeat makes a second one. For a file on this computer use document_upload.
#[tool]
pub fn document_create(
    api: &Api,
    name: String,
    format: Format,
    /// Up to 900 KiB.
    #[arg(max = 921_600)]
    content: String,
    /// USER is private. CAMPAIGN (DM only) can be read by its players at once, GLOBAL (administrators) by everyone.
    #[arg(default = "USER")]
    scope: Scope,
    /// Only for a campaign other than this one.
    campaign_id: Option<String>,
    description: Option<String>,
) -> Result<Data> {
    let name = check::trimmed("name", &name, 1, 200)?;
    let description = description.as_deref().map(|text| check::trimmed("description", text, 0, 1_000)).transpose()?;
    let mut body = json!({"name": name, "format": format, "content": checked(&content)?, "description": description});
    for (field, value) in assets::scope_fields(api, Some(scope), campaign_id) {
        body[field] = value.into();
    }
    api.send(api.request("POST", &["assets", "documents"]).json(&check::given(body))).map(Data)
}

/// Upload a .pdf, .txt or .md file from this computer as a new document; its id is data.asset.id. It is private until
/// document_share, unless its scope says otherwise. A repeat uploads a second copy. For text that you write yourself use
/// document_create.
#[tool]
pub fn document_upload(
    api: &Api,
    /// A file of up to 50 MB, in a folder that the user granted with --files.
    file_path: String,
    /// USER is private. CAMPAIGN (DM only) can be read by its players at once, GLOBAL (administrators) by everyone.
    #[arg(default = "USER")]
    scope: Scope,
    /// Only for a campaign other than this one.
    campaign_id: Option<String>,
    /// Else the file's name.
    name: Option<String>,
    description: Option<String>,
    tags: Option<Vec<String>>,
) -> Result<Data> {
    let mut fields = assets::scope_fields(api, Some(scope), campaign_id);
    fields.extend([("name", name), ("description", description), ("tags", tags.map(|tags| tags.join(",")))]);
    assets::upload(api, KIND, &file_path, &TYPES, fields).map(Data).map_err(|error| match error.data() {
        Some(data) if text(&data["upstream"], "message").starts_with("Invalid asset type") => {
            Error::new(cozyvtt::TOO_OLD).with_data(data.clone())
        }
        _ => error,
    })
}

/// Replace the whole text of your own text or Markdown document; the old text is lost, so get it with document_read
/// first if you mean to edit. Not for a PDF. Safe to repeat.
#[tool(destructive, idempotent)]
pub fn document_update(
    api: &Api,
    document_id: String,
    /// Up to 900 KiB.
    #[arg(max = 921_600)]
    content: String,
) -> Result<Data> {
    let request = api.request("PUT", &["assets", "documents", &document_id, "content"]);
    api.send(request.json(&json!({"content": checked(&content)?}))).map(Data)
}

/// Delete a document for good, from every campaign that it is shared with. For its owner, or the DM for the campaign's
/// own. It refuses pictures and other assets. To only take it from the players use document_unshare. A repeat answers 404.
#[tool(destructive, idempotent)]
pub fn document_delete(api: &Api, document_id: String) -> Result<Data> {
    // The route deletes any asset, a map's picture too.
    match api.send(api.request("GET", &["assets", &document_id])) {
        Ok(reply) => {
            let kind = reply["asset"]["type"].as_str().unwrap_or("unknown");
            ensure!(kind == KIND, "That asset is of type {kind}, not a document, and was not deleted.");
        }
        // The deletion's own refusal says more.
        Err(error) if matches!(error.status(), Some(403 | 404)) => {}
        Err(error) => return Err(error.and_say("Nothing was deleted.")),
    }
    api.send(api.request("DELETE", &["assets", &document_id])).map(Data)
}

fn checked(content: &str) -> Result<&str> {
    let size = content.len();
    ensure!(size <= MAX_CONTENT_BYTES, "content has {size} bytes, over the limit of {MAX_CONTENT_BYTES}. Split it.");
    let is_forbidden = |letter: &char| letter.is_ascii_control() && !matches!(letter, '\t' | '\n' | '\u{c}' | '\r');
    match content.chars().find(is_forbidden) {
        Some(letter) => refuse!("content holds the control character U+{:04X}. Remove it.", u32::from(letter)),
        None => Ok(content),
    }
}
