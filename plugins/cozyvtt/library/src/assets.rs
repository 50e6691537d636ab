//! Documents and pictures are both assets: whom one belongs to, and its upload.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablehost_sdk::{Error, Result};

use crate::{Api, check};

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq, Eq)]
#[serde(rename_all = "UPPERCASE")]
pub enum Scope {
    User,
    Campaign,
    Global,
}

pub type Fields = Vec<(&'static str, Option<String>)>;

/// `scope` and `campaignId`, as every asset route takes them.
pub fn scope_fields(api: &Api, scope: Option<Scope>, campaign_id: Option<String>) -> Fields {
    let own = || (scope == Some(Scope::Campaign)).then(|| api.campaign_id.clone());
    let name = |scope| match scope {
        Scope::User => "USER",
        Scope::Campaign => "CAMPAIGN",
        Scope::Global => "GLOBAL",
    };
    vec![("scope", scope.map(name).map(str::to_owned)), ("campaignId", check::filled(campaign_id).or_else(own))]
}

/// Uploads a file whose extension is one of `types`, each given with its media type.
pub fn upload(api: &Api, kind: &str, path: &str, types: &[(&str, &str)], fields: Fields) -> Result<Value> {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    let Some((_, media_type)) = types.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension)) else {
        let known: Vec<&str> = types.iter().map(|(known, _)| *known).collect();
        return Err(Error::new(format!("file_path must name a file that ends in .{}.", known.join(", ."))));
    };
    let fields = [("type", Some(kind.to_owned()))].into_iter().chain(fields);
    let fields = fields.filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
    api.send(api.request("POST", &["assets", "upload"]).upload("file", path, media_type, fields))
}
