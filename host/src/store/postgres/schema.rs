//! The store's format on PostgreSQL, and its version. A database of a newer version is never written to.

use tokio_postgres::Client;

use crate::store::sql::{LOCK, lock_number};
use crate::store::{StoreError, sqlite};

/// The format that the first entry makes. SQLite alone had the one before.
const FIRST_FORMAT: usize = 2;

/// A released entry never changes. A plugin's text is `bytea`, which takes a NUL and sorts as SQLite does.
const MIGRATIONS: &[&str] = &[
    r#"
    CREATE TABLE entries (
        space text COLLATE "C" NOT NULL, key bytea NOT NULL, value bytea NOT NULL, PRIMARY KEY (space, key)
    ) WITH (fillfactor = 80, toast_tuple_target = 8160);
    CREATE TABLE usage (
        space text COLLATE "C" PRIMARY KEY, entry_bytes bigint NOT NULL, history_bytes bigint NOT NULL,
        stamp bigint NOT NULL DEFAULT 0, session text NOT NULL DEFAULT ''
    ) WITH (fillfactor = 70);
    CREATE TABLE history (
        space text COLLATE "C" NOT NULL, scope bytea NOT NULL, step bigint NOT NULL, unix_ms bigint NOT NULL,
        label bytea NOT NULL, changes bytea NOT NULL, PRIMARY KEY (space, scope, step)
    );
    CREATE TABLE scratch (
        space text COLLATE "C" NOT NULL, key bytea NOT NULL, expires_ms bigint NOT NULL, value bytea NOT NULL,
        PRIMARY KEY (space, key)
    );
    CREATE TABLE rolls (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, table_name text COLLATE "C" NOT NULL, secret bigint NOT NULL,
        n bigint NOT NULL, space text COLLATE "C" NOT NULL, roll bytea NOT NULL, UNIQUE (table_name, secret, n)
    );
    CREATE TABLE tables (
        id text COLLATE "C" PRIMARY KEY, name text COLLATE "C" NOT NULL UNIQUE, revision bigint NOT NULL,
        settings text NOT NULL, token_hash text COLLATE "C" UNIQUE, token_expires_ms bigint NOT NULL DEFAULT 0,
        lease_term bigint NOT NULL DEFAULT 0, lease_holder text, receipts_until_ms bigint NOT NULL DEFAULT 0,
        watched_until_ms bigint NOT NULL DEFAULT 0
    );
    CREATE TABLE components (sha256 text PRIMARY KEY, content bytea NOT NULL);
    CREATE TABLE plugins (
        table_id text NOT NULL, name text NOT NULL, sha256 text NOT NULL, record bytea NOT NULL,
        PRIMARY KEY (table_id, name)
    );
    CREATE TABLE receipts (
        table_id text NOT NULL, call text NOT NULL, id bigint NOT NULL, expires_ms bigint NOT NULL,
        result bytea NOT NULL, PRIMARY KEY (table_id, call, id)
    );
"#,
    "
    DROP TABLE receipts;
    CREATE TABLE receipts (
        table_id text NOT NULL, id bigint NOT NULL, request bigint NOT NULL, call text NOT NULL, name text,
        idempotency_key text, given_up_for text, expires_ms bigint NOT NULL, version bigint, answer bytea,
        PRIMARY KEY (table_id, id)
    );
    ALTER TABLE tables RENAME COLUMN receipts_until_ms TO has_receipts_until_ms;
    ALTER TABLE tables ADD COLUMN access_from_ms bigint NOT NULL DEFAULT 0;
",
    r#"
    CREATE TABLE blobs (
        space text COLLATE "C" NOT NULL, digest text COLLATE "C" NOT NULL, media_type text NOT NULL, content bytea NOT NULL,
        PRIMARY KEY (space, digest)
    );
    ALTER TABLE usage ADD COLUMN blob_bytes bigint NOT NULL DEFAULT 0;
    ALTER TABLE usage ADD COLUMN recent_keys text NOT NULL DEFAULT '';
    ALTER TABLE usage ADD COLUMN call_stamp bigint NOT NULL DEFAULT 0;
    CREATE INDEX scratch_expiry ON scratch (space, expires_ms);
    ALTER TABLE usage SET (toast_tuple_target = 8160);
    "#,
];

const _: () = assert!(FIRST_FORMAT + MIGRATIONS.len() - 1 == sqlite::FORMAT, "both databases have every format");

/// The lock that every running replica shares, and that a migration needs for itself.
const SERVING: &str = "serving";

/// Keeps migrations off for as long as this connection lasts. Gives the database's format.
pub async fn hold_format(client: &Client) -> anyhow::Result<usize> {
    client.execute("SELECT pg_advisory_lock_shared($1)", &[&lock_number(SERVING)]).await?;
    let found: i32 = client.query_one("SELECT max(version) FROM format", &[]).await?.get(0);
    Ok(found.unsigned_abs() as usize)
}

/// Of replicas that start together, one migrates and the others wait.
pub async fn migrate(client: &mut Client) -> anyhow::Result<()> {
    let transaction = client.transaction().await?;
    transaction.execute(LOCK, &[&lock_number("format")]).await?;
    transaction.batch_execute("CREATE TABLE IF NOT EXISTS format (version integer NOT NULL)").await?;
    let found: Option<i32> = transaction.query_one("SELECT max(version) FROM format", &[]).await?.get(0);
    let found = found.map_or(FIRST_FORMAT - 1, |version| version.unsigned_abs() as usize);
    if found > sqlite::FORMAT {
        return Err(StoreError::Newer { found: found as u32 }.into());
    }
    if (FIRST_FORMAT..sqlite::FORMAT).contains(&found) {
        let alone = transaction.query_one("SELECT pg_try_advisory_xact_lock($1)", &[&lock_number(SERVING)]).await?;
        anyhow::ensure!(
            alone.get::<_, bool>(0),
            "the database must be migrated, and older replicas still serve it: stop them first"
        );
    }
    for (version, migration) in (FIRST_FORMAT..).zip(MIGRATIONS).filter(|(version, _)| *version > found) {
        transaction.batch_execute(migration).await?;
        transaction.execute("INSERT INTO format VALUES ($1)", &[&(version as i32)]).await?;
    }
    Ok(transaction.commit().await?)
}
