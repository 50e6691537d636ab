//! A shared host's list of tables, with their tokens, settings and plugins. What the settings mean is not known here.

use super::sql::{Row, Statement, Value, statement};
use super::{Database, Result, Space, spaces};

macro_rules! select_tables {
    ($rest:literal) => {
        concat!(
            "SELECT id, name, revision, token_hash, token_expires_ms, lease_holder, has_receipts_until_ms, watched_until_ms,
                access_from_ms FROM tables ",
            $rest
        )
    };
}

/// What each request learns of its table.
#[derive(Clone)]
pub struct TableRow {
    /// Random, so that a table which takes over a name takes over nothing else.
    pub id: String,
    pub name: String,
    /// It rises when the settings or the plugins change.
    pub revision: i64,
    /// None while the table is revoked, which shuts every way in.
    pub token: Option<Token>,
    /// An issuer's access token from before this does not open the table. 0 where the time is not known.
    pub access_from_ms: i64,
    /// The address of the replica that last took its lease.
    pub lease_holder: String,
    pub has_receipts_until_ms: i64,
    /// Until then its calls are logged for the game master's page.
    pub watched_until_ms: i64,
}

#[derive(Clone)]
pub struct Token {
    pub hash: String,
    pub expires_ms: i64,
}

/// Changes that are made together, or not at all.
#[derive(Default)]
pub struct Changes(pub(super) Vec<Statement>);

impl Database {
    pub async fn table_with_token(&self, hash: &str) -> Result<Option<TableRow>> {
        Ok(self.read(statement!(select_tables!("WHERE token_hash = $1"), hash)).await?.pop().map(table_row))
    }

    pub async fn table_named(&self, name: &str) -> Result<Option<TableRow>> {
        Ok(self.read(statement!(select_tables!("WHERE name = $1"), name)).await?.pop().map(table_row))
    }

    pub async fn tables(&self) -> Result<Vec<TableRow>> {
        Ok(self.read(statement!(select_tables!("ORDER BY name"))).await?.into_iter().map(table_row).collect())
    }

    pub async fn table_settings(&self, id: &str) -> Result<Option<String>> {
        let row = self.read(statement!("SELECT settings FROM tables WHERE id = $1", id)).await?.pop();
        Ok(row.map(|mut row| row.text(0)))
    }

    /// Each plugin's name and record.
    pub async fn table_plugins(&self, id: &str) -> Result<Vec<(String, String)>> {
        let rows = self.read(statement!("SELECT name, record FROM plugins WHERE table_id = $1", id)).await?;
        Ok(rows.into_iter().map(|mut row| (row.text(0), row.text(1))).collect())
    }

    pub async fn component(&self, sha256: &str) -> Result<Option<Vec<u8>>> {
        let row = self.read(statement!("SELECT content FROM components WHERE sha256 = $1", sha256)).await?.pop();
        Ok(row.map(|mut row| row.bytes(0)))
    }

    /// Names the table's new holder, and gives how many it has had before.
    pub async fn begin_term(&self, id: &str, holder: &str) -> Result<u64> {
        let sql =
            "UPDATE tables SET lease_term = lease_term + 1, lease_holder = $2 WHERE id = $1 RETURNING lease_term - 1";
        Ok(self.write(vec![statement!(sql, id, holder)], true).await?.pop().map_or(0, |row| row.int(0).unsigned_abs()))
    }

    pub async fn mark_watched(&self, id: &str, until_ms: i64) -> Result<()> {
        let mark = statement!("UPDATE tables SET watched_until_ms = $2 WHERE id = $1", id, until_ms);
        self.write(vec![mark], false).await.map(drop)
    }

    pub async fn apply(&self, changes: Changes) -> Result<()> {
        // A component is removed only while no other table is taking it up.
        let unused = statement!("DELETE FROM components WHERE sha256 NOT IN (SELECT sha256 FROM plugins)");
        let statements = [Statement::lock("tables")].into_iter().chain(changes.0).chain([unused]);
        self.write(statements.collect(), true).await.map(drop)
    }
}

impl Changes {
    /// A name that is taken is a conflict.
    pub fn add_table(&mut self, id: &str, name: &str, settings: String) {
        let sql = "INSERT INTO tables (id, name, revision, settings) VALUES ($1, $2, 1, $3)";
        self.0.push(statement!(sql, id, name, settings));
    }

    /// It is a conflict if the table has changed since it stood so.
    pub fn set_settings(&mut self, table: &TableRow, settings: String) {
        let sql =
            "UPDATE tables SET settings = $3, revision = CASE WHEN revision = $2 THEN revision + 1 END WHERE id = $1";
        self.0.push(statement!(sql, &table.id, table.revision, settings));
    }

    pub fn set_token(&mut self, id: &str, token: Option<Token>) {
        let (hash, expires_ms) = token.map_or((None, 0), |token| (Some(token.hash), token.expires_ms));
        let sql = "UPDATE tables SET token_hash = $2, token_expires_ms = $3 WHERE id = $1";
        self.0.push(statement!(sql, id, hash, expires_ms));
    }

    pub fn set_access_from(&mut self, id: &str, unix_ms: i64) {
        self.0.push(statement!("UPDATE tables SET access_from_ms = $2 WHERE id = $1", id, unix_ms));
    }

    /// Makes every replica drop the table, with its open pages and sockets.
    fn reload_table(&mut self, id: &str) {
        self.0.push(statement!("UPDATE tables SET revision = revision + 1 WHERE id = $1", id));
    }

    pub fn put_plugin(&mut self, id: &str, name: &str, sha256: &str, record: String, component: Vec<u8>) {
        self.remove_plugin(id, name);
        let keep = "INSERT INTO components VALUES ($1, $2) ON CONFLICT (sha256) DO UPDATE SET content = $2";
        self.0.push(statement!(keep, sha256, Value::Blob(component)));
        self.0.push(statement!("INSERT INTO plugins VALUES ($1, $2, $3, $4)", id, name, sha256, record));
    }

    pub fn remove_plugin(&mut self, id: &str, name: &str) {
        self.0.push(statement!("DELETE FROM plugins WHERE table_id = $1 AND name = $2", id, name));
        self.reload_table(id);
    }

    /// With all that it holds.
    pub fn remove_table(&mut self, id: &str) {
        let (from, to) = Space::range(id);
        self.0.extend(spaces::delete_between(&from, &to));
        self.0.push(statement!("DELETE FROM plugins WHERE table_id = $1", id));
        self.0.push(statement!("DELETE FROM receipts WHERE table_id = $1", id));
        self.0.push(statement!("DELETE FROM tables WHERE id = $1", id));
    }

    /// One plugin's data, with its history and rolls.
    pub fn remove_space(&mut self, space: &Space) {
        self.0.push(Statement::lock(&space.name));
        // No name holds this character, so nothing lies between the two.
        self.0.extend(spaces::delete_between(&space.name, &format!("{}\u{1}", space.name)));
    }

    pub fn extend(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}

fn table_row(mut row: Row) -> TableRow {
    let token = Some(Token { hash: row.text(3), expires_ms: row.int(4) }).filter(|token| !token.hash.is_empty());
    TableRow {
        id: row.text(0),
        name: row.text(1),
        revision: row.int(2),
        token,
        lease_holder: row.text(5),
        has_receipts_until_ms: row.int(6),
        access_from_ms: row.int(8),
        watched_until_ms: row.int(7),
    }
}
