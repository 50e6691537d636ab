use rusqlite::Connection;
use std::path::Path;
use tablehost_host::store::Backups;
use tablehost_host::store::sqlite::FILE_NAME;
use tablehost_host::store::sqlite::schema::*;

const FIRST: &str = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('before');";

fn note(path: &Path) -> (u32, String) {
    let connection = Connection::open(path).unwrap();
    (version(&connection).unwrap(), connection.query_row("SELECT text FROM notes", [], |row| row.get(0)).unwrap())
}

#[test]
fn a_migration_is_preceded_by_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backups) = (folder.path().join(FILE_NAME), Backups::new(folder.path()));
    open(&path, &[FIRST], &backups).unwrap();
    assert!(!folder.path().join("backups").exists(), "a new file needs no backup");

    open(&path, &[FIRST, "UPDATE notes SET text = 'after'"], &backups).unwrap();
    assert_eq!(note(&path), (2, "after".to_owned()));
    assert_eq!(note(&folder.path().join("backups/before-migration/format-1.db")), (1, "before".to_owned()));
}

#[test]
fn a_failed_migration_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backups) = (folder.path().join(FILE_NAME), Backups::new(folder.path()));
    open(&path, &[FIRST], &backups).unwrap();
    assert!(open(&path, &[FIRST, "UPDATE notes SET text = 'half'; NONSENSE"], &backups).is_err());
    assert_eq!(note(&path), (1, "before".to_owned()));
}

#[test]
fn without_its_backup_there_is_no_migration() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backups) = (folder.path().join(FILE_NAME), Backups::new(folder.path()));
    open(&path, &[FIRST], &backups).unwrap();
    std::fs::write(folder.path().join("backups"), "a file in the folder's place").unwrap();
    assert!(open(&path, &[FIRST, "UPDATE notes SET text = 'after'"], &backups).is_err());
    assert_eq!(note(&path), (1, "before".to_owned()));
}
