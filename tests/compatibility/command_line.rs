//! Every command, argument and flag, read from the binary's `--help`.

use super::printed;
use super::snapshot::{REQUIRED, Snapshot, one_of};
use crate::support::Home;

/// A line that is indented further goes on with the entry above it.
const DEEPEST_ENTRY: usize = 6;

/// Each entry of the help as its section's title, its syntax, and its prose.
fn entries(help: &str) -> Vec<(&str, &str, String)> {
    let (mut section, mut entries) = ("", Vec::<(_, _, String)>::new());
    for line in help.lines().skip_while(|line| !line.starts_with("Usage:")).filter(|line| !line.trim().is_empty()) {
        let text = line.trim_start();
        match line.len() - text.len() {
            0 => section = line,
            1..=DEEPEST_ENTRY => {
                let (syntax, prose) = text.split_once("  ").unwrap_or((text, ""));
                entries.push((section, syntax, prose.to_owned()));
            }
            _ => entries.last_mut().into_iter().for_each(|(.., prose)| *prose += &format!("\n{text}")),
        }
    }
    entries
}

/// The choices and the default that clap adds to the prose.
fn value_facts(prose: &str) -> Vec<String> {
    let note = |start: &str| Some(prose.split_once(start)?.1.split_once(']')?.0);
    let inline = note("[possible values: ").map(|values| one_of(values.split(',').map(str::trim)));
    let listed = prose
        .split_once("Possible values:")
        .map(|(_, list)| one_of(list.lines().filter_map(|line| line.strip_prefix("- ")?.split(':').next())));
    // One of several words is prose.
    let default = note("[default: ").filter(|value| !value.contains(' ')).map(|value| format!("default {value}"));
    [inline, listed, default].into_iter().flatten().collect()
}

fn add_command(snapshot: &mut Snapshot, home: &Home, words: &[&str]) {
    let command = [&["tablehost"], words].concat().join(" ");
    let help = printed(home, &[words, &["--help"]].concat());
    let usage: Vec<&str> = help.lines().find(|line| line.starts_with("Usage:")).unwrap().split(' ').collect();
    snapshot.add(&command, [if usage.contains(&"<COMMAND>") { "group" } else { "command" }]);
    let mut position = 0;
    for (section, syntax, prose) in entries(&help) {
        if section == "Commands:" {
            if syntax != "help" {
                add_command(snapshot, home, &[words, &[syntax]].concat());
            }
        } else if syntax.starts_with('-') {
            let names: Vec<&str> = syntax.split([' ', ',']).filter(|word| word.starts_with('-')).collect();
            let (long, shorts) = names.split_last().unwrap();
            let part = format!("{command} {long}");
            snapshot.add(&part, [if syntax.contains('<') { "takes a value" } else { "switch" }]);
            snapshot.add(&part, shorts.iter().chain(usage.contains(long).then_some(&REQUIRED)));
            snapshot.add(&part, value_facts(&prose));
        } else {
            position += 1;
            let part = format!("{command} #{position}");
            snapshot.add(&part, syntax.starts_with('<').then_some(REQUIRED));
            snapshot.add(&part, syntax.ends_with("...").then_some("repeats"));
            snapshot.add(&part, value_facts(&prose));
        }
    }
}

#[test]
fn every_command_keeps_its_arguments_and_flags() {
    let mut snapshot = Snapshot::default();
    add_command(&mut snapshot, &Home::new(), &[]);
    snapshot.check("command-line");
}
