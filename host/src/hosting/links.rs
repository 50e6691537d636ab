//! `tablehost links`, for a laptop's table or a hosted one. It works while a server runs.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Registry;
use crate::contract::Audience;
use crate::links::{Address, LinkKeys};
use crate::settings::Web;
use crate::table::{ListedPage, Table};
use crate::util::excerpt;
use crate::util::terminal::{print, printable, tell};

#[derive(clap::Args)]
#[group(id = "links")]
pub struct Command {
    /// First end every link or, with a character's or player's name, only that seat's. Open pages close too
    #[arg(long, value_name = "NAME", num_args = 0..=1)]
    pub renew: Option<Option<String>>,
}

impl Command {
    /// `registry` is that of a hosted table, and `web` where a laptop's pages would listen.
    pub async fn run(self, table: &Arc<Table>, registry: Option<&Registry>, web: Option<&Web>) -> Result<()> {
        let pages = match table.pages(true).await {
            Ok(pages) => pages,
            // Links must be ended even while a plugin or the store is broken.
            Err(fault) => {
                tell(&format!("The players' links are left out. {fault}"))?;
                table.pages(false).await.map_err(|fault| anyhow!(fault))?
            }
        };
        ensure!(!pages.is_empty(), "none of the toolsets has pages");
        let current = || table.setup.links.keys.current().map_err(|fault| anyhow!(fault));
        let keys = match &self.renew {
            None => current()?,
            Some(None) => LinkKeys::random(),
            Some(Some(name)) => {
                let (page, mut keys) = (find_seat(&pages, name)?, current()?);
                keys.renew(&page.site, page.audience.seat().unwrap_or_default());
                keys
            }
        };
        if self.renew.is_some() {
            // Whoever is being shut out must not read the new link from the table screen.
            for page in pages.iter().filter(|page| page.audience == Audience::Table) {
                table.setup.links.hide(&table.setup.database, &page.site).await.ok();
            }
            match registry {
                Some(registry) => registry.set_link_keys(&table.setup.name, keys.clone()).await?,
                None => keys.store(&table.setup.data_dir).context("the links are not renewed")?,
            }
        }
        print_all(&pages, &keys, &address_of(table, web)?)
    }
}

/// Says so where the links will not open as they are.
fn address_of(table: &Table, web: Option<&Web>) -> Result<Address> {
    let Some(address) = table.setup.links.address_file.address() else {
        tell("No tablehost is serving the pages now. They are on while one runs with TABLEHOST_WEB_PORT set.")?;
        return Ok(Address::expected(web));
    };
    if address.base.starts_with('/') {
        tell("Put the host's address before these, or pass --public-url.")?;
    }
    Ok(address)
}

fn print_all(pages: &[ListedPage], keys: &LinkKeys, address: &Address) -> Result<()> {
    for page in pages {
        if let Some(url) = keys.url(address, &page.site, &page.audience) {
            print(&format!("{:<13} {url}", format!("{}:", label(page))))?;
        }
    }
    Ok(())
}

fn label(page: &ListedPage) -> String {
    let player = page.player.as_ref().map(|player| format!(" ({player})")).unwrap_or_default();
    printable(&format!("{}{player}", page.name))
}

/// By a seat's whole name, else by its player's, else by a part of its name that fits only one.
fn find_seat<'a>(pages: &'a [ListedPage], name: &str) -> Result<&'a ListedPage> {
    let seats: Vec<&ListedPage> = pages.iter().filter(|page| page.audience.seat().is_some()).collect();
    let wanted = name.trim().to_lowercase();
    ensure!(!wanted.is_empty(), "the name is empty. To end every link, give --renew alone");
    let ways: [&dyn Fn(&ListedPage) -> bool; 3] = [
        &|page| page.name.to_lowercase() == wanted,
        &|page| page.player.as_ref().is_some_and(|player| player.to_lowercase() == wanted),
        &|page| page.name.to_lowercase().contains(&wanted),
    ];
    let labels = |seats: &[&ListedPage]| seats.iter().map(|page| label(page)).collect::<Vec<_>>().join(", ");
    for fits in ways {
        let found: Vec<&ListedPage> = seats.iter().copied().filter(|page| fits(page)).collect();
        match found[..] {
            [] => {}
            [one] => return Ok(one),
            _ => bail!("{:?} fits {}. No link was ended", excerpt(name, 60), labels(&found)),
        }
    }
    let known = if seats.is_empty() { "none".to_owned() } else { labels(&seats) };
    bail!("no seat is called {:?}, and no link was ended. The seats: {known}", excerpt(name, 60))
}
