//! The plugin API. Each declaration is one fact, since a component links only against the very same type.

use super::snapshot::{REQUIRED, Snapshot};

const WIT: &str = include_str!("../../wit/plugin.wit");
/// The world whose exports every plugin must have.
const SMALLEST_WORLD: &str = "toolset";

/// Without comments, and spaced in one way.
fn bare(wit: &str) -> String {
    let code = wit.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ").replace(", }", " }")
}

/// Splits after each `;` or closing brace that is outside all braces.
fn declarations(code: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let ends = move |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0 && matches!(letter, ';' | '}')
    };
    code.split_inclusive(ends).map(|one| one.trim_matches([' ', ';'])).filter(|one| !one.is_empty())
}

fn snapshot(wit: &str) -> Snapshot {
    let (code, mut snapshot) = (bare(wit), Snapshot::default());
    for outer in declarations(&code) {
        let Some((head, body)) = outer.split_once('{') else {
            let (up_to_major_version, _) = outer.split_once('.').unwrap();
            snapshot.add("package", [up_to_major_version]);
            continue;
        };
        let (kind, name) = head.trim().split_once(' ').unwrap();
        snapshot.add(name, [kind]);
        let is_exported = code.contains(&format!("export {name};"));
        for inner in declarations(body.strip_suffix('}').unwrap()).filter(|inner| !inner.starts_with("use ")) {
            let mut words = inner.split(' ');
            let function = words.next().unwrap().strip_suffix(':');
            let part = format!("{name}.{}", function.or(words.next()).unwrap());
            let plugins_need_it =
                (is_exported && function.is_some()) || (name == SMALLEST_WORLD && inner.starts_with("export "));
            snapshot.add(&part, [inner].into_iter().chain(plugins_need_it.then_some(REQUIRED)));
        }
    }
    snapshot
}

#[test]
fn the_plugin_api_only_grows() {
    snapshot(WIT).check("wit");
}
