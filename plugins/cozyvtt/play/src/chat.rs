//! What is said and rolled at the table.

use cozyvtt::prelude::*;
use cozyvtt::socket::{Socket, Write};
use cozyvtt::{Role, release};

use crate::chat_history;

/// Read the saved chat, newest first. Any member may. Rolls are not in it. For what has happened since you last looked,
/// rolls included, use events_poll.
#[tool(read_only, idempotent, presets("play"))]
pub fn chat_read(
    api: &Api,
    #[arg(min = 1, max = 100, default = 20)] limit: u32,
    /// For older messages: pagination.nextCursor from the last page.
    cursor: Option<String>,
) -> Result<Data> {
    chat_history::read(api, limit, check::filled(cursor).as_deref()).map(Data)
}

/// Say something in the campaign's chat, for everyone to read: narration, an NPC's words, a question. Any member may.
/// Returns the posted line in data.result. It cannot be taken back, and a repeat posts again: never resend a pending
/// one. It rolls no dice; dice_roll does.
#[tool(presets("play", "5e-cozyvtt"))]
pub fn chat_send(
    api: &Api,
    /// Up to 2000 characters.
    #[arg(max = 2000)]
    content: String,
    /// DM shows it as the game master's words, PLAYER as an ordinary line, which a player's always is.
    #[arg(default = "DM")]
    r#type: String,
    /// Whisper it to this member alone. Refused before CozyVTT 1.6.
    to: Option<String>,
) -> Result<Data> {
    ensure!(matches!(&*r#type, "DM" | "GM" | "PLAYER"), "type must be DM or PLAYER.");
    check::not_blank("content", &content)?;
    let mut pattern = json!({"userId": api.user_id(), "content": trimmed_as_by_the_server(&content)});
    let mut payload = json!({"content": content});
    if let Some(member) = check::filled(to) {
        let lookup = Lookup::new(api);
        ensure!(
            release::is_from_1_6(lookup.campaign()?),
            "This CozyVTT server is too old for whispers (1.6.0 has them), and would post it to everyone. Nothing was sent."
        );
        payload["recipientId"] = lookup.member(&member)?["id"].take();
        pattern["recipientId"] = payload["recipientId"].clone();
    }
    // Old servers believe a player who says DM. Every server takes that older word.
    let socket = Socket::ready()?;
    let kind = if socket.role() == Role::GameMaster { r#type.as_str() } else { "PLAYER" };
    payload["type"] = if kind == "GM" { "DM" } else { kind }.into();
    let write = Write { acknowledged: true, ..Write::new("chat.message", payload, "chat.message", pattern) };
    socket.send(&write)?.report(json!({"content": content, "type": kind}))
}

/// Roll dice on the server, in front of the table, and get the total in data.result.result with each die beside it.
/// DM or player. A repeat is a new roll: never resend a pending one. It changes no sheet, so apply
/// damage with token_hp_update. For initiative use initiative_manage.
#[tool(presets("play"))]
pub fn dice_roll(
    api: &Api,
    /// Like 1d20+5, 2d6-1, 4d6kh3, 2d20kl1 or 1d100. No brackets, d%, dF or exploding dice.
    expression: String,
    /// Hide it from players. Your own browser does not show it either, until it reloads.
    is_secret: bool,
    /// What it is for, shown with the roll: Perception.
    #[arg(default = "")]
    purpose: String,
    /// Who rolls, shown with the roll.
    character_name: Option<String>,
) -> Result<Data> {
    cozyvtt::dice::roll(api, &expression, is_secret, &purpose, character_name)
}

/// Read the saved rolls, newest first, those from before you connected too. Any member may; secret ones show only to
/// their roller and the DM. Needs CozyVTT 1.4.0. For rolls as they happen use events_poll.
#[tool(read_only, idempotent)]
pub fn dice_history(
    api: &Api,
    #[arg(min = 1, max = 100, default = 20)] limit: u32,
    /// How many of the newest to skip.
    #[arg(default = 0)]
    offset: u32,
) -> Result<Data> {
    api.send(api.in_campaign("GET", &["dice-rolls"]).query("limit", limit).query("offset", offset)).map(Data)
}

/// JavaScript counts a byte order mark as a space, and a next-line control as none.
fn trimmed_as_by_the_server(text: &str) -> &str {
    text.trim_matches(|letter: char| letter == '\u{feff}' || (letter.is_whitespace() && letter != '\u{85}'))
}
