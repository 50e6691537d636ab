//! Backups, `restore`, and what `doctor` finds in the store.

use std::fs;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};

use serde_json::json;
use tablehost_harness::eventually;

use crate::cozyvtt::game::{assert_says, files_in};
use crate::hosting::support::Club;
use crate::install::said;
use crate::support::{Home, text};

fn hit(home: &Home) {
    said(home.run(&["call", "change_hit_points", r#"{"names": ["Mira"], "amount": -1}"#]), 0);
}

fn names_of_backups(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("data/backups")).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name.ends_with(".db"));
    names.sort();
    names
}

fn hit_points(home: &Home) -> i64 {
    let mut server = home.serve(&[]);
    let hit_points = server.hit_points();
    server.close();
    hit_points
}

/// By less than a page.
fn cut_short(path: &Path) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_len(file.metadata().unwrap().len() - 100).unwrap();
}

/// A data folder as an older version left it, and the bytes of its database.
fn of_format(format: u32) -> (Home, Vec<u8>) {
    let fixture = format!("{}/fixtures/stores/format-{format}/data/tablehost.db", env!("CARGO_MANIFEST_DIR"));
    let (home, database) = (Home::new(), fs::read(fixture).unwrap());
    home.write("data/tablehost.db", &database);
    (home, database)
}

fn format_of(path: &Path) -> u32 {
    rusqlite::Connection::open(path).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
}

/// Runs the command that a message gives as the way back.
#[track_caller]
pub fn go_back(club: &Club, message: &str, more: &[&str]) {
    let line = message.lines().rfind(|line| line.starts_with("  tablehost ")).unwrap_or_else(|| panic!("{message}"));
    club.run(&line.split_whitespace().skip(1).chain(more.iter().copied()).collect::<Vec<_>>());
}

#[test]
fn a_clean_exit_backs_up_the_whole_evening() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    for name in ["Ada", "Bea", "Cal"] {
        server.ok("create_character", json!({"name": name, "character_class": "Fighter", "race": "Elf"}));
    }
    server.ok("add_event", json!({"event_type": "world", "title": "Landfall", "description": "Fog."}));
    server.close();
    let (evening, backups) = (home.export(), names_of_backups(&home));
    hit_points(&home);
    assert_eq!(names_of_backups(&home), backups, "reading makes no backup");

    fs::remove_file(home.path("data/tablehost.db")).unwrap();
    said(home.run(&["restore"]), 0);
    assert_eq!(home.export(), evening);
}

#[test]
fn during_play_a_backup_is_made_when_the_newest_has_grown_old() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let id = server.send_hit();
    server.success(id);
    // Time passes, with no further change.
    for (number, name) in names_of_backups(&home).iter().enumerate() {
        let old = format!("data/backups/tablehost-20200101-12000{number}.db");
        fs::rename(home.path("data/backups").join(name), home.path(&old)).unwrap();
    }
    eventually("there is a new one", || names_of_backups(&home).iter().any(|name| !name.contains("-2020")));
    server.kill();
    home.write("data/tablehost.db", "Not a database. ".repeat(100));
    said(home.run(&["restore"]), 0);
    assert_eq!(hit_points(&home), 999);
}

#[test]
fn older_backups_are_kept_by_day_and_by_week() {
    let home = Home::with_mira();
    fs::remove_dir_all(home.path("data/backups")).unwrap();
    // 1 January 2020 was a Wednesday.
    for (month, days) in [(1, 31), (2, 29), (3, 11)] {
        for (day, hour) in (1..=days).flat_map(|day| [(day, 19), (day, 22)]) {
            home.write(&format!("data/backups/tablehost-2020{month:02}{day:02}-{hour}0000.db"), "");
        }
    }
    let others = ["my own copy.db", "tablehost-20190101-120000-manual.db", "tablehost-20190101-120000-rescued.db"];
    others.iter().for_each(|name| drop(home.write(&format!("data/backups/{name}"), "")));
    hit(&home);

    let names = names_of_backups(&home);
    assert!(others.iter().all(|name| names.contains(&name.to_string())), "{names:?}");
    let kept: Vec<&str> =
        names.iter().filter_map(|name| name.strip_prefix("tablehost-2020")).map(|rest| &rest[..7]).collect();
    let weeks = ["0202-22", "0209-22", "0216-22", "0223-22", "0301-22"];
    let days = ["0306-22", "0307-22", "0308-22"];
    assert_eq!(kept, [&weeks[..], &days, &["0309-22", "0310-19", "0310-22", "0311-19", "0311-22"]].concat());
}

#[test]
fn a_backup_is_made_while_a_server_runs_and_restored_only_when_none_does() {
    let club = Club { home: Home::with_mira(), database_url: None };
    let mut server = club.home.serve(&[]);
    let id = server.send_hit();
    server.success(id);
    let (inside, outside) = (club.run(&["backup"]), club.run(&["backup", "stick/friday.db"]));
    assert_says(&club.fails(&["backup", "stick/friday.db"]), "not overwritten");
    let id = server.send_hit();
    server.success(id);
    assert_says(&club.fails(&["restore", &outside]), "is running");
    assert_eq!(server.hit_points(), 998);
    server.close();

    assert_says(&club.run(&["restore", "--list"]), &inside);
    for file in [&outside, Path::new(&inside).file_name().unwrap().to_str().unwrap()] {
        let message = club.run(&["restore", file]);
        assert_eq!(hit_points(&club.home), 999);
        go_back(&club, &message, &[]);
        assert_eq!(hit_points(&club.home), 998);
    }
}

#[test]
fn what_is_not_a_sound_backup_is_refused_and_nothing_changes() {
    let club = Club { home: Home::with_mira(), database_url: None };
    let whole = fs::read(club.run(&["backup"])).unwrap();
    rusqlite::Connection::open(club.home.path("other.db")).unwrap().execute_batch("CREATE TABLE songs (x)").unwrap();
    let other = fs::read(club.home.path("other.db")).unwrap();
    let mut newer = whole.clone();
    newer[63] = 99;
    hit(&club.home);
    let cut = |bytes: usize| &whole[..whole.len() - bytes];
    for content in [cut(1), cut(100), cut(4096), cut(whole.len() / 2), b"", b"Not a database.", &other, &newer] {
        club.home.write("wrong.db", content);
        assert_says(&club.fails(&["restore", "wrong.db"]), "is not restored");
    }
    assert_says(&club.fails(&["restore", "nowhere.db"]), "restore --list");
    assert_eq!(hit_points(&club.home), 999);
    assert_says(&Club::sqlite().fails(&["restore"]), "no backup");
    assert_says(&Club::sqlite().fails(&["backup"]), "missing");
}

#[test]
fn a_restore_brings_back_no_token_or_link_that_was_ended() {
    let club = Club::sqlite();
    let (old, removed) = (club.with_mira("red", &[]), club.create("blue", &[]));
    let (ended, backup) = (club.link("red", "gm"), club.run(&["backup"]));
    let new = club.run(&["table", "token", "red"]);
    club.run(&["table", "links", "red", "--renew"]);
    club.run(&["table", "remove", "blue", "--yes"]);
    assert_says(&said(club.home.run(&["restore", &backup]), 0), "blue is shut");
    let server = club.serve_one(&[]);
    assert_eq!([&old, &removed, &new].map(|token| server.client(token).status()), [401, 401, 200]);
    assert_eq!([&ended, &club.link("red", "gm")].map(|link| server.web().get(link).status), [404, 200]);
    assert_says(&club.fails(&["restore", &backup]), "is running");
}

#[test]
fn the_backups_of_a_lost_database_are_never_thinned_out_and_are_the_ones_restored() {
    let home = Home::with_mira();
    home.write("data/tablehost.db", "");
    let output = home.run(&["call", "create_campaign", r#"{"name": "New", "description": ""}"#]);
    assert_says(&text(&output.stderr), "The earlier backups are in");
    assert_says(&said(home.run(&["doctor"]), 1), "was found missing or empty");
    said(home.run(&["restore"]), 0);
    assert_eq!(hit_points(&home), 1000);
    said(home.run(&["doctor"]), 0);
}

#[test]
fn doctor_fails_a_damaged_emptied_or_missing_store_and_names_the_backups() {
    type Spoil = fn(PathBuf);
    fn sql(path: PathBuf, sql: &str) {
        rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
    }
    fn spoil_entries(path: PathBuf) {
        let find = "SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'entries'";
        let offset: i64 = rusqlite::Connection::open(&path).unwrap().query_row(find, [], |row| row.get(0)).unwrap();
        fs::File::options().write(true).open(path).unwrap().write_all_at(&[7; 4096], offset as u64).unwrap();
    }
    let faults: [(Spoil, &str); 5] = [
        (|path| cut_short(&path), "cut short"),
        (spoil_entries, "damaged"),
        (|path| sql(path, "DELETE FROM entries"), "entries are missing"),
        (|path| fs::write(path, "").unwrap(), "missing or empty"),
        (|path| fs::remove_file(path).unwrap(), "missing or empty"),
    ];
    for (spoil, finding) in faults {
        let home = Home::with_mira();
        said(home.run(&["doctor"]), 0);
        spoil(home.path("data/tablehost.db"));
        for _ in 0..2 {
            let report = said(home.run(&["doctor"]), 1);
            assert_says(&report, finding);
            assert_says(&report, names_of_backups(&home).last().unwrap());
        }
        said(home.run(&["restore"]), 0);
        assert_eq!(hit_points(&home), 1000);
    }
    assert_says(&said(Home::new().run(&["doctor"]), 0), "There is none");
}

#[test]
fn doctor_fails_a_full_disk_and_a_full_quota() {
    let home = Home::with_mira();
    for blocks in [0, 600] {
        assert_says(&said(home.limited(&format!("ulimit -f {blocks}"), &["doctor"]).output().unwrap(), 1), "is full");
    }
    let club = Club::sqlite();
    club.with_mira("red", &["--limit", "storage-mib=1"]);
    club.run(&["doctor", "--table", "red"]);
    for number in 0..18 {
        let npc = json!({"name": format!("Guard {number}"), "bio": "x".repeat(49_000)});
        club.run(&["call", "create_npc", &npc.to_string(), "--table", "red"]);
    }
    assert_says(&said(club.home.run(&["doctor", "--table", "red"]), 1), "is full");
}

#[test]
fn what_holds_secrets_is_private_in_a_folder_that_is_not() {
    let home = Home::new();
    for folder in ["data", "data/backups", "data/logs"] {
        fs::create_dir(home.path(folder)).unwrap();
        fs::set_permissions(home.path(folder), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let readable = || {
        let files = files_in(&home.path("data")).into_iter().filter(|path| !path.starts_with(home.path("data/locks")));
        files.filter(|path| path.metadata().unwrap().permissions().mode() & 0o077 != 0).collect::<Vec<_>>()
    };
    for name in ["New", "As an older version left it"] {
        let mut server = home.serve(&[]);
        server.ok("create_campaign", json!({"name": name, "description": ""}));
        said(home.run(&["backup"]), 0);
        assert_eq!(readable(), Vec::<PathBuf>::new());
        server.close();
        fs::set_permissions(home.path("data/tablehost.db"), fs::Permissions::from_mode(0o644)).unwrap();
    }
}

#[test]
fn what_an_older_version_left_readable_becomes_private() {
    let home = Home::with_mira();
    let old = ["backups/tablehost-20200101-120000.db", "backups/before-migration/format-1.db", "logs/tablehost.log"];
    let (old, outside) = (old.map(|name| home.write(&format!("data/{name}"), "")), home.write("notes.txt", ""));
    std::os::unix::fs::symlink(&outside, home.path("data/backups/link")).unwrap();
    for path in old.iter().chain([&outside]) {
        fs::set_permissions(path, fs::Permissions::from_mode(0o644)).unwrap();
    }
    hit_points(&home);
    let mode = |path: PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((old.map(mode), mode(outside)), ([0o600; 3], 0o644));
}

#[test]
fn a_database_that_is_cut_short_is_not_written_or_copied_and_a_restore_says_where_it_is_kept() {
    let home = Home::with_mira();
    cut_short(&home.path("data/tablehost.db"));
    let damaged = fs::read(home.path("data/tablehost.db")).unwrap();
    said(home.run(&["call", "change_hit_points", r#"{"names": ["Mira"], "amount": -1}"#]), 1);
    assert_says(&said(home.run(&["backup"]), 1), "cut short");

    let message = said(home.run(&["restore"]), 0);
    assert!(!message.contains("get it back"), "{message}");
    let kept = message.lines().find_map(|line| line.split_once("is damaged. It is kept as ")).unwrap().1;
    assert!(fs::read(kept.trim_end_matches('.')).unwrap() == damaged);
}

#[test]
fn a_damaged_backup_is_marked_and_passed_over() {
    let home = Home::with_mira();
    hit(&home);
    let listed = || said(home.run(&["restore", "--list"]), 0);
    let paths: Vec<String> = listed().lines().map(|line| line.split_once("kB  ").unwrap().1.to_owned()).collect();
    cut_short(Path::new(&paths[0]));
    let marked: Vec<bool> = listed().lines().take(2).map(|line| line.ends_with("(damaged)")).collect();
    assert_eq!(marked, [true, false]);
    for command in ["doctor", "restore"] {
        let message = said(home.run(&[command]), 0);
        assert_says(&message, &format!("{} is damaged", paths[0]));
        assert_says(&message, &paths[1]);
    }
    assert_eq!(hit_points(&home), 1000);

    paths.iter().for_each(|path| cut_short(Path::new(path)));
    assert_says(&said(home.run(&["restore"]), 1), "no sound backup");
    assert_says(&said(home.run(&["doctor"]), 0), "no sound one");
}

#[test]
fn a_restore_refuses_and_does_not_migrate_while_an_older_version_has_the_database_open() {
    for format in [1, 2] {
        let (home, database) = of_format(format);
        home.write("copy.db", database);
        // Like an older server, it leaves no mark in locks/.
        let older = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
        older.execute_batch("PRAGMA journal_mode = WAL; SELECT count(*) FROM entries").unwrap();
        assert_says(&said(home.run(&["restore", "copy.db"]), 1), "is running");
        drop(older);
        assert_eq!(format_of(&home.path("data/tablehost.db")), format);
        said(home.run(&["restore", "copy.db"]), 0);
    }
}

#[test]
fn the_copy_from_before_a_migration_keeps_the_old_format_and_a_restore_migrates_it() {
    for command in ["backup", "doctor"] {
        let (home, _) = of_format(2);
        let (database, copy) = (home.path("data/tablehost.db"), home.path("data/backups/before-migration/format-2.db"));
        said(home.run(&[command]), 0);
        assert!(format_of(&database) > 2);
        said(home.run(&["restore", copy.to_str().unwrap()]), 0);
        assert!(format_of(&database) > 2);
        assert_eq!(format_of(&copy), 2);
    }
}

#[test]
fn read_only_refuses_every_command_that_makes_a_change() {
    let club = Club { home: Home::with_mira(), database_url: None };
    club.with_mira("red", &[]);
    club.home.write("red.table", club.output(&["table", "export", "red"]));
    let run = |line: &str| club.run(&line.split(' ').collect::<Vec<_>>());
    let state = || ["links", "table links red", "table list", "restore --list"].map(run);
    let before = state();
    for line in [
        "table import red red.table --replace --yes",
        "table import local red.table --replace --yes",
        "table import blue red.table --yes",
        "table token red",
        "table token red --revoke",
        "table links red --renew",
        "table remove red --yes",
        "links --renew",
        "links --renew Mira",
        "links --renew --table red",
        "plugin remove tiny --table red",
        "import red.table --table red",
        "restore",
        r#"call create_npc {"name":"Ada"} --table red"#,
    ] {
        let arguments: Vec<&str> = ["--read-only"].into_iter().chain(line.split(' ')).collect();
        assert_says(&said(club.home.run(&arguments), 1), "--read-only");
    }
    assert_eq!(state(), before);
    for line in ["links", "table links red", "table list", "restore --list", "backup", "table set red"] {
        run(&format!("{line} --read-only"));
    }
    // The links of a table that is itself read-only can still be ended.
    run("table links red --renew");
}
