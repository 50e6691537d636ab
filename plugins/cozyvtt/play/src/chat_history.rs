//! Pages of the saved chat. Before 1.4.0 the server pages by offset, and rolls use a page up without appearing in it.

use cozyvtt::prelude::*;

/// Marks a cursor of our own, which is `offset:<rows to skip>:<id of the last line given>`.
const OWN_CURSOR: &str = "offset:";
/// The most that the server gives at once.
const PAGE_ROWS: u64 = 100;
/// Each is a request. A page that is still short after these has a cursor for the rest.
const MAX_PAGES: usize = 10;

/// `{messages, pagination}`, newest first, with a `nextCursor` on every server.
pub fn read(api: &Api, limit: u32, cursor: Option<&str>) -> Result<Value> {
    if let Some((offset, last_id)) = cursor.and_then(|cursor| cursor.strip_prefix(OWN_CURSOR)?.split_once(':')) {
        let Ok(offset) = offset.parse() else { refuse!("That is not a cursor. Give pagination.nextCursor as it was.") };
        return fill(api, limit, by_offset(api, offset)?, Some(last_id).filter(|id| !id.is_empty()));
    }
    let request = api.in_campaign("GET", &["messages"]).query("limit", limit);
    let page = api.send(cursor.iter().fold(request, |request, cursor| request.query("cursor", cursor)))?;
    if page["pagination"].get("offset").is_none() {
        return Ok(page);
    }
    ensure!(cursor.is_none(), "That is not a cursor of this server's. Give pagination.nextCursor as it was.");
    fill(api, limit, page, None)
}

fn by_offset(api: &Api, offset: u64) -> Result<Value> {
    api.send(api.in_campaign("GET", &["messages"]).query("limit", PAGE_ROWS).query("offset", offset))
}

/// Gathers lines from this page on. New rows push old ones along, so it goes on after a line and not from a row.
fn fill(api: &Api, limit: u32, mut page: Value, mut after: Option<&str>) -> Result<Value> {
    let (first, mut lines) = (page["pagination"].clone(), Vec::<Value>::new());
    let mut pages = 1;
    let next = loop {
        let number = |field: &str| page["pagination"][field].as_u64().unwrap_or_default();
        let (offset, end) = (number("offset"), number("offset") + number("limit"));
        let mut rest = items(&page["messages"]).iter();
        if after.is_some_and(|id| rest.any(|line| line["id"] == id)) {
            after = None;
        }
        while lines.len() < limit as usize {
            let Some(line) = rest.next() else { break };
            if !lines.iter().any(|given| given["id"] == line["id"]) {
                lines.push(line.clone());
            }
        }
        let has_more_rows = page["pagination"]["hasMore"] == true;
        if let Some(last) = lines.last().filter(|_| lines.len() == limit as usize) {
            break (has_more_rows || rest.next().is_some())
                .then(|| format!("{OWN_CURSOR}{offset}:{}", text(last, "id")));
        }
        if !has_more_rows || pages == MAX_PAGES {
            break has_more_rows.then(|| format!("{OWN_CURSOR}{end}:{}", after.unwrap_or_default()));
        }
        (page, pages) = (by_offset(api, end)?, pages + 1);
    };
    let Data(pagination) = Data(first).and(json!({"limit": limit, "hasMore": next.is_some(), "nextCursor": next}));
    Ok(json!({"messages": lines, "pagination": pagination}))
}
