//! `tablehost table connector`: an address that holds its own secret, for clients that take OAuth or nothing.

use anyhow::{Context, Result, ensure};

use super::Registry;
use super::profile::{Connector, new_token};
use crate::store::{Changes, TableRow, Token};
use crate::util::terminal::{print, tell};

pub async fn renew(registry: &Registry, name: &str, life_ms: Option<i64>) -> Result<()> {
    let table = registry.find(name).await?;
    ensure!(table.token.is_some(), "{name} is shut. `tablehost table token {name}` opens it");
    ensure!(
        !registry.public_url.is_empty(),
        "the address starts with the host's own. Pass --public-url, or set TABLEHOST_PUBLIC_URL"
    );
    let (secret, Token { hash, expires_ms }) = new_token(life_ms);
    store(registry, &table, Some(Connector { hash, expires_ms })).await?;
    tell(&format!(
        "The connector address of {name}, which is shown only this once. Whoever has it is the game master:"
    ))?;
    print(&format!("{}/mcp/{name}/{secret}", registry.public_url))
        .with_context(|| format!("it was not printed. `tablehost table connector {name}` makes another"))
}

pub async fn revoke(registry: &Registry, name: &str) -> Result<()> {
    store(registry, &registry.find(name).await?, None).await?;
    tell(&format!("{name} has no connector address now. Its token and links still work."))
}

async fn store(registry: &Registry, table: &TableRow, connector: Option<Connector>) -> Result<()> {
    let (mut profile, mut changes) = (registry.profile(table).await?, Changes::default());
    profile.connector = connector;
    changes.set_settings(table, profile.stored()?);
    Ok(registry.database.apply(changes).await?)
}
