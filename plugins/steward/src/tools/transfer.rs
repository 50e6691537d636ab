//! A whole campaign out of Steward and into it: through the model, through a file, or from the command line.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;
use tablehost_sdk::{Answer, Error, Format, Result, Tool, context, files, names, refuse};

use super::TRANSFER;
use crate::api::{self, Campaign};
use crate::call::{Call, anywhere, doing, plan, reading};
use crate::fields::{FREE, field, flag, text};
use crate::{restore, say};

pub const FILES: &str = "files";
pub const DOWNLOADS: &str = "downloads";
/// A result holds an export twice, and may not pass 4 MiB.
const MAX_ANSWERED_BYTES: usize = 1_900 << 10;
/// How much of a campaign's name goes into its file's.
const MAX_SLUG_CHARS: usize = 40;
/// An export has `exported_at` within this much of its start.
const HEAD_BYTES: usize = 200;

pub const FORMAT: Format =
    Format::new(api::NAME, is_export, |content| Ok(restore::import(parse(content)?)?.text().to_owned()))
        .exported_by(|| download(&mut Campaign::by_default()?));

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_export_campaign",
        "Export the whole campaign. Pass to_file for a backup or a move, and you get just the file's path. Otherwise \
         the answer is all of its JSON, which is long.",
        &plan(&[flag("to_file")], export),
    )
    .presets(TRANSFER),
    doing(
        "steward_import_campaign",
        "Add an exported campaign as a new one, from file or from data. Nothing is overwritten.",
        &anywhere(
            &[
                text("file")
                    .about("A path that steward_export_campaign gave, or one in a folder that the user has granted."),
                field("data", FREE).about("The export itself."),
            ],
            import,
        ),
    )
    .presets(TRANSFER),
];

/// Steward puts the name in an HTTP header, and crashes on what a header cannot hold.
pub fn is_exportable(name: &str) -> bool {
    name.chars().all(|letter| letter <= '\u{ff}' || letter.is_whitespace())
}

fn export(call: &mut Call) -> Result<Answer> {
    let (content, is_asked) = (download(&mut call.campaign)?, call.arguments["to_file"] == true);
    if !is_asked && content.len() <= MAX_ANSWERED_BYTES {
        return Ok(Answer::json().with_all(parse(&content)?));
    }
    let campaign = call.campaign.row()?;
    let name: String = names::fold(say::name(&campaign)).chars().take(MAX_SLUG_CHARS).collect();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).map(str::to_owned);
    let time = context().now.local().replace([':', '.'], "-");
    let stem = say::joined([api::NAME.to_owned()].into_iter().chain(words).chain([time]), "-");
    let path = files::write(DOWNLOADS, &format!("{stem}.json"), &content)?;
    let reason = if is_asked { "" } else { "It is too large for an answer. " };
    let text = format!("{reason}Exported {} to {path} ({} bytes).", say::title(&campaign), content.len());
    Ok(Answer::new(text).with("id", &campaign["id"]).with("path", path).with("bytes", content.len()))
}

/// The export, byte for byte.
fn download(campaign: &mut Campaign) -> Result<Vec<u8>> {
    let error = match api::body_of(campaign.request("GET", "export").send()) {
        Ok(content) if str::from_utf8(&content).is_ok_and(has_campaign) => return Ok(content),
        Ok(_) => return Err(api::broken_json()),
        Err(error) => campaign.explain(error),
    };
    if api::status_of(&error) == Some(500) && !is_exportable(say::name(&*campaign.row()?)) {
        refuse!(
            "Steward cannot export a campaign whose name has a character outside Latin-1, such as a long dash or a \
             curly quote. Rename it with steward_update_campaign, export it, and rename it back."
        );
    }
    Err(error)
}

fn import(mut given: Value) -> Result<Answer> {
    match (say::plain(&given["file"]).trim(), given["data"].take()) {
        ("", data @ Value::Object(_)) => restore::import(data),
        (file, Value::Null) if !file.is_empty() => restore::import(parse(&read(file)?)?),
        _ => refuse!("Give exactly one of file and data."),
    }
}

/// A file that the user has granted, or else an earlier export.
fn read(path: &str) -> Result<Vec<u8>> {
    files::read(FILES, path).or_else(|error| {
        let mut parts = path.rsplit(['/', '\\']);
        match (parts.next(), parts.next()) {
            (Some(name), None | Some(DOWNLOADS)) => files::read(DOWNLOADS, name).map_err(|_| error),
            _ => Err(error),
        }
    })
}

fn parse(content: &[u8]) -> Result<Value> {
    serde_json::from_str(&files::decode(content)?)
        .map_err(|error| Error::new(format!("It is not whole, valid JSON: {error}.")))
}

/// A broken export is recognised too, so that it is told what is wrong with it.
fn is_export(content: &[u8]) -> bool {
    let text = files::decode(content).unwrap_or_else(|_| String::from_utf8_lossy(content));
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    (head.contains("\"exported_at\"") && head.contains("\"campaign\""))
        || (text.contains("\"campaign\"") && has_campaign(&text))
}

fn has_campaign(json: &str) -> bool {
    let top = serde_json::from_str::<BTreeMap<String, &RawValue>>(json);
    top.is_ok_and(|top| top.get("campaign").is_some_and(|campaign| campaign.get().starts_with('{')))
}
