use serde_json::json;
use tablehost_host::Bundled;
use tablehost_host::catalog::PluginPool;
use tablehost_host::contract::Audience;
use tablehost_host::links::{Address, LinkKeys};
use tablehost_host::sandbox::Capacity;

fn game(name: &str, has_root_pages: bool) -> Bundled {
    let tool = json!({"name": format!("{name}_roll"), "description": "Rolls.", "inputSchema": {"type": "object", "properties": {}}});
    let manifest = json!({"name": name, "version": "1", "tools": [tool], "pages": {"gm": ["all"]}});
    Bundled { manifest: manifest.to_string().leak(), component: b"", digest: "", has_root_pages }
}

#[test]
fn two_bundled_games_have_pages_and_links_of_their_own() {
    let pool =
        PluginPool::new(vec![game("first", false), game("second", true)].leak(), None, Capacity::ONE_TABLE).unwrap();
    let [first, second] = [0, 1].map(|place| &pool.bundled[place].identity.site);
    let (keys, address) = (LinkKeys::random(), Address::expected(None));
    let link = |site| keys.url(&address, site, &Audience::GameMaster).unwrap();
    let [first_token, second_token] = [(first, "/plugins/first/gm/"), (second, "/gm/")]
        .map(|(site, start)| link(site).strip_prefix(start).unwrap().trim_end_matches('/').to_owned());
    let opens = |site, token| keys.admits(site, &Audience::GameMaster, token);
    assert!(opens(first, &first_token) && opens(second, &second_token));
    assert!(!opens(first, &second_token) && !opens(second, &first_token));
}
