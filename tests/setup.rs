//! `tablehost setup`, on each client's file as that client writes it. The folders are those of Linux.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Home, Server, binary, text};

const CLAUDE: &str = ".config/Claude/claude_desktop_config.json";
const CLAUDE_CODE: &str = ".claude.json";
const CURSOR: &str = ".cursor/mcp.json";
const VS_CODE: &str = ".config/Code/User/mcp.json";

/// Gives its exit status, and all that it said.
fn answer(mut command: Command, answers: &str) -> (i32, String) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(answers.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), text(&output.stderr) + &text(&output.stdout))
}

fn set_up(home: &Home, answers: &str) -> (i32, String) {
    answer(home.command(&["setup"]), answers)
}

fn read(home: &Home, file: &str) -> String {
    fs::read_to_string(home.path(file)).unwrap()
}

fn parsed(home: &Home, file: &str) -> Value {
    serde_json::from_str(&read(home, file)).unwrap()
}

#[test]
fn each_client_gets_an_entry_that_starts_this_server_and_keeps_the_rest() {
    let home = Home::new();
    let claude =
        r#"{"globalShortcut": "Alt+Space", "mcpServers": {"files": {"command": "npx", "args": ["-y", "fs"]}}}"#;
    let claude_code = r#"{"numStartups": 12345678901234567890, "projects": {"/games/é": {"mcpServers": {}}}}"#;
    let code = "{\r\n\t// My servers\r\n\t\"servers\": {\r\n\t\t\"docs\": {\"type\": \"http\", \"url\": \"https://docs.test\"}, /* keep */\r\n\t},\r\n\t\"inputs\": [],\r\n}\r\n";
    for (file, content) in [(CLAUDE, claude), (CLAUDE_CODE, claude_code), (".cursor/argv.json", ""), (VS_CODE, code)] {
        home.write(file, content);
    }
    let (status, said) = set_up(&home, "y\ny\nyes\nY\ny\n");
    assert_eq!(status, 0, "{said}");
    assert!(said.contains("http://localhost:8420/") && said.contains("\nok "), "{said}");

    let (desktop, cursor) = (parsed(&home, CLAUDE), parsed(&home, CURSOR));
    assert_eq!([&desktop["globalShortcut"], &desktop["mcpServers"]["files"]["command"]], ["Alt+Space", "npx"]);
    assert_eq!(desktop["mcpServers"]["tablehost"], cursor["mcpServers"]["tablehost"]);
    assert_eq!(parsed(&home, CLAUDE_CODE)["mcpServers"]["tablehost"]["type"], "stdio");
    assert!(read(&home, CLAUDE_CODE).contains("12345678901234567890"));
    let edited = read(&home, VS_CODE);
    for kept in ["\t// My servers\r\n", "/* keep */", "\"inputs\": [],", "\t\t\"tablehost\": {\r\n"] {
        assert!(edited.contains(kept), "{kept:?} in {edited}");
    }
    assert_eq!(read(&home, &format!("{VS_CODE}.before-tablehost")), code);

    let entry = &cursor["mcpServers"]["tablehost"];
    assert_eq!([&entry["command"], &entry["env"]["TABLEHOST_WEB_HOST"]], [binary(), "0.0.0.0"]);
    let arguments: Vec<&str> = entry["args"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    assert!(Server::start(home.command(&arguments)).initialized().tools().iter().any(|it| it["name"] == "attack"));

    assert_eq!(set_up(&home, "y\ny\ny\ny\ny\n").0, 0);
    assert_eq!(read(&home, VS_CODE), edited);
    assert!(!home.path(&format!("{VS_CODE}.2.before-tablehost")).exists());
}

#[test]
fn nothing_changes_without_a_yes_and_phones_stay_out_without_one() {
    let home = Home::new();
    assert!(set_up(&home, "").1.contains("Found none"));
    home.write(CURSOR, "{}");
    for answers in ["", "n\n"] {
        assert_eq!((set_up(&home, answers).0, &*read(&home, CURSOR)), (1, "{}"));
    }
    assert_eq!(set_up(&home, "y\n\n").0, 0);
    assert_eq!(parsed(&home, CURSOR)["mcpServers"]["tablehost"]["env"]["TABLEHOST_WEB_HOST"], "127.0.0.1");
}

#[test]
fn an_earlier_entry_keeps_its_password_and_a_link_stays_a_link() {
    let home = Home::new();
    let old =
        json!({"command": "/old/tablehost", "args": [], "env": {"COZYVTT_PASSWORD": "hunter2"}, "disabled": false});
    let kept_elsewhere =
        home.write("dotfiles/mcp.json", format!("\u{feff}{}", json!({"mcpServers": {"tablehost": old}})));
    home.write(".cursor/argv.json", "");
    std::os::unix::fs::symlink(kept_elsewhere, home.path(CURSOR)).unwrap();
    assert_eq!(set_up(&home, "y\nn\n").0, 0);
    let entry = &parsed(&home, "dotfiles/mcp.json")["mcpServers"]["tablehost"];
    assert_eq!([&entry["command"], &entry["env"]["COZYVTT_PASSWORD"]], [binary(), "hunter2"]);
    assert!(home.path(CURSOR).is_symlink() && entry["disabled"] == false);
}

#[test]
fn a_file_that_cannot_take_the_entry_is_left_alone_with_its_cause() {
    for (content, cause) in [
        (&b"{\"mcpServers\": {"[..], "not valid JSON"),
        (b"{\"mcpServers\": []}", "objects under mcpServers"),
        (b"{\"name\": \"Andr\xe9\"}", "not UTF-8"),
        (br#"{"mcpServers": {"tablehost": {"url": "https://club.test/mcp"}}}"#, "a shared host"),
    ] {
        let home = Home::new();
        home.write(CLAUDE, content);
        home.write(CURSOR, "");
        let (status, said) = set_up(&home, "y\ny\nn\n");
        assert!(status == 1 && said.contains(cause), "{said}");
        assert_eq!(fs::read(home.path(CLAUDE)).unwrap(), content);
        assert_eq!(parsed(&home, CURSOR)["mcpServers"]["tablehost"]["command"], binary());
    }
}

#[test]
fn an_entry_has_the_variables_that_choose_the_folders_and_the_proxy() {
    let home = Home::new();
    let mut command = home.command(&["config", "cursor"]);
    command.env("XDG_DATA_HOME", home.path("share")).env("https_proxy", "http://me:hunter2@proxy.test");
    let entry: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    let variables = &entry["mcpServers"]["tablehost"]["env"];
    assert_eq!(
        [&variables["XDG_DATA_HOME"], &variables["https_proxy"]],
        [home.path("share").to_str().unwrap(), "${FILL_IN}"]
    );
}
