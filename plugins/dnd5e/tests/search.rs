//! `search` finds anything again, by a question.

mod large;

use serde_json::{Value, json};

use crate::table::{Table, mentions};

fn results(table: &mut Table, text: &str) -> Vec<Value> {
    table.call("search", json!({"text": text})).field("results").as_array().unwrap().clone()
}

fn names(table: &mut Table, text: &str) -> Vec<String> {
    results(table, text).iter().map(|result| result["name"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn first(table: &mut Table, text: &str, name: &str) {
    let names = names(table, text);
    assert_eq!(names.first().map(String::as_str), Some(name), "{text}: {names:?}");
}

#[track_caller]
fn nothing(table: &mut Table, text: &str) {
    assert_eq!(names(table, text), [""; 0], "{text}");
}

/// The line of the best result.
fn best_line(table: &mut Table, text: &str) -> String {
    table.call("search", json!({"text": text})).text().lines().nth(1).unwrap().to_owned()
}

fn event(table: &mut Table, title: &str, description: &str) {
    table.call("add_event", json!({"event_type": "roleplay", "title": title, "description": description}));
}

fn npc(table: &mut Table, name: &str, description: &str) {
    table.call("create_npc", json!({"name": name, "description": description}));
}

fn remove(table: &mut Table, kind: &str, name: &str) {
    let mut arguments = json!({"kind": kind, "name_or_id": name});
    arguments["confirmation_code"] =
        table.call("remove_from_campaign", arguments.clone()).field("confirmation_code").clone();
    table.call("remove_from_campaign", arguments);
}

#[test]
fn an_item_names_whoever_has_it_now() {
    let mut table = Table::new();
    npc(&mut table, "Odile", "She has a copper kettle, and whistles.");
    table.call("add_item_to_character", json!({"character_name_or_id": "Mira", "item_name": "Copper Whistle"}));
    let mut holder = |tool: &str, arguments: Value| {
        table.call(tool, arguments);
        let best = results(&mut table, "who is carrying the copper whistle?").remove(0);
        assert_eq!((&best["name"], &best["kind"]), (&json!("Copper Whistle"), &json!("item")));
        mentions(best["excerpt"].as_str().unwrap(), &[best["holder"].as_str().unwrap()]);
        best["holder"].clone()
    };
    let gift =
        |from: &str, to: &str| json!({"character_name_or_id": from, "item_name": "Copper Whistle", "give_to": to});
    assert_eq!(holder("remove_item_from_character", gift("Mira", "Tor")), "Tor");
    assert_eq!(holder("undo", json!({})), "Mira");
    assert_eq!(holder("redo", json!({})), "Tor");
    assert_eq!(holder("remove_item_from_character", gift("Tor", "party")), "The party");
}

#[test]
fn every_kind_of_record_is_read_in_every_field() {
    let mut table = Table::new();
    let room = json!({"name": "Scullery", "at": "B2:D4", "notes": "A loose flagstone."});
    // The call, a word that only it writes, and the kind and name of what is found.
    for (tool, arguments, word, kind, name) in [
        ("update_character", json!({"name_or_id": "Tor", "notes": "Fears geese."}), "goose", "character", "Tor"),
        (
            "add_item_to_character",
            json!({"character_name_or_id": "Tor", "item_name": "Box", "description": "Of marzipan."}),
            "marzipan",
            "item",
            "Box",
        ),
        ("create_npc", json!({"name": "Odile", "occupation": "Chandler"}), "chandlers", "npc", "Odile"),
        (
            "create_location",
            json!({"name": "Weir", "location_type": "dam", "description": "Wet.", "government": "A reeve"}),
            "reeve",
            "location",
            "Weir",
        ),
        (
            "create_quest",
            json!({"title": "Eels", "description": "Catch them.", "reward": "A zither"}),
            "zither",
            "quest",
            "Eels",
        ),
        (
            "plan_encounter",
            json!({"name": "Ambush", "description": "In the osiers.", "monsters": [{"monster": "Goblin", "count": 2}]}),
            "osier",
            "encounter",
            "Ambush",
        ),
        (
            "save_monster",
            json!({"name": "Bog Thing", "armor_class": 9, "hit_points": 9, "notes": "It hoards thimbles."}),
            "thimble",
            "monster",
            "Bog Thing",
        ),
        (
            "save_homebrew",
            json!({"kind": "feat", "name": "Stilts", "tree": {"about": "It strides over quagmires."}}),
            "quagmire",
            "feat",
            "Stilts",
        ),
        (
            "add_event",
            json!({"event_type": "world", "title": "Rain", "description": "Much.", "location": "Pellmouth"}),
            "pellmouth",
            "event",
            "Rain",
        ),
        (
            "add_session_note",
            json!({"session_number": 4, "title": "Mud", "summary": "Slow.", "events": ["A regatta"]}),
            "regatta",
            "session",
            "Session 4: Mud",
        ),
        ("show", json!({"title": "A Letter", "text": "Come by the towpath."}), "towpath", "handout", "A Letter"),
        ("set_battlefield", json!({"map": "Manor", "rooms": [room], "later": true}), "flagstones", "room", "Scullery"),
        ("update_campaign", json!({"setting": "The dukes tax samphire."}), "samphire", "notes", "Setting"),
        ("update_campaign", json!({"world_notes": "The duke is a changeling."}), "changeling", "notes", "World notes"),
        ("update_game_state", json!({"notes": "The ferry owes a shilling."}), "shilling", "notes", "Game notes"),
    ] {
        nothing(&mut table, word);
        table.call(tool, arguments);
        let found = results(&mut table, word);
        assert_eq!((found.len(), &found[0]["kind"], &found[0]["name"]), (1, &json!(kind), &json!(name)), "{word}");
        mentions(
            &found[0]["excerpt"].as_str().unwrap().to_lowercase().replace("geese", "goose"),
            &[word.trim_end_matches('s')],
        );
        table.call("undo", json!({}));
        nothing(&mut table, word);
        table.call("redo", json!({}));
        first(&mut table, word, name);
    }
    first(&mut table, "what happened in session 4", "Session 4: Mud");
    for key in ["occupation", "government", "importance"] {
        let found = results(&mut table, key);
        assert!(found.iter().all(|it| !["npc", "location", "event"].contains(&it["kind"].as_str().unwrap())), "{key}");
    }
}

#[test]
fn any_form_of_a_word_finds_the_others() {
    let mut table = Table::new();
    for (title, description, questions) in [
        ("One", "The thieves stole our lutes.", &["which thief steals a lute", "STOLEN LUTE"][..]),
        ("Two", "Odile gave the pies to her wolves.", &["who was given a pie", "giving Odile's wolf pies"]),
        ("Three", "Les sorcières ont volé les chevaux.", &["qui a vole le cheval ?", "un sorcier veut voler"]),
        ("Four", "Nous avons promis un bœuf à l’aubergiste.", &["que faut-il promettre a l'aubergiste", "boeufs"]),
        ("Five", "La clef du cha\u{302}teau est brûlée.", &["où sont les clés des châteaux", "clé brûlé"]),
        ("Six", "First line.\nNarwhals\tand “quinces”.", &["narwhal", "quince"]),
        ("Seven", "Ворон принёс письмо. 竜の卵", &["ПИСЬМО", "卵"]),
    ] {
        event(&mut table, title, description);
        for question in questions {
            first(&mut table, question, title);
        }
    }
}

#[test]
fn a_small_word_of_one_language_can_matter_in_the_other() {
    let mut table = Table::new();
    for (name, description) in [
        ("Ada", "The tanner."),
        ("Bram", "The tanner's eldest son, a lout."),
        ("Cleo", "Un calice."),
        ("Dion", "Un calice tout en or, très lourd."),
        ("Will", "A pedlar."),
        ("The Who", "Minstrels."),
    ] {
        npc(&mut table, name, description);
    }
    first(&mut table, "who is the son of the tanner", "Bram");
    first(&mut table, "qui a le calice d'or", "Dion");
    first(&mut table, "where is Will", "Will");
    first(&mut table, "the who", "The Who");
    table.refuses("search", json!({"text": " ?! "}), &["Give text"]);
}

#[test]
fn more_words_come_first_then_a_whole_name_then_the_rarer_word() {
    let mut table = Table::new();
    npc(&mut table, "Quince Quince Seller", "Quince, quince and quince.");
    npc(&mut table, "Quince", &"A tall woman. ".repeat(50));
    npc(&mut table, "Bram", &format!("{} He grows a quince and a medlar.", "A short man. ".repeat(200)));
    npc(&mut table, "Cleo", "She sells a damson.");
    assert_eq!(names(&mut table, "quinces"), ["Quince", "Quince Quince Seller", "Bram"]);
    first(&mut table, "quince medlar", "Bram");
    assert_eq!(results(&mut table, "quince medlar")[0]["excerpt"], "…He grows a quince and a medlar.");
    npc(&mut table, "Dion", "She sells a quince.");
    let names = names(&mut table, "quince damson");
    assert!(names.iter().position(|name| name == "Cleo") < names.iter().position(|name| name == "Dion"), "{names:?}");
}

#[test]
fn rules_and_content_are_found_by_what_they_do() {
    let mut table = Table::new();
    for (question, name) in [
        ("how does concentration work?", "concentration"),
        ("what happens when you fall", "falling"),
        ("règle empoisonné", "poisoned"),
        ("a spell to breathe water", "Water Breathing"),
        ("which spell makes you invisible", "Invisibility"),
        ("how much does a longsword cost", "Longsword"),
        ("boule de feu", "Fireball"),
        ("trolls", "Troll"),
        ("sneak attack", "Sneak Attack"),
    ] {
        first(&mut table, question, name);
    }
    mentions(&best_line(&mut table, "cover"), &["(rule)", "[lookup kind rule, name \"cover\"]"]);
    assert!(!names(&mut table, "weapon mastery").contains(&"weapon mastery".to_owned()));
    assert!(names(&mut Table::revised(), "weapon mastery").contains(&"weapon mastery".to_owned()));
}

#[test]
fn the_campaigns_own_comes_before_a_built_in_namesake_or_hides_it() {
    let mut table = Table::new();
    npc(&mut table, "Troll", "A nickname.");
    let kinds: Vec<Value> = results(&mut table, "troll").iter().map(|result| result["kind"].clone()).collect();
    assert_eq!(kinds[..2], ["npc", "monster"]);
    assert_eq!(names(&mut table, "ogre").iter().filter(|name| *name == "Ogre").count(), 1);
}

#[test]
fn a_pack_is_searched_only_in_a_campaign_that_uses_it() {
    let mut table = Table::new();
    npc(&mut table, "Odile", "A chandler.");
    let spell = json!([{"index": "reed-song", "name": "Reed Song", "level": 1, "school": {"name": "Enchantment"},
        "desc": ["The bulrushes hum."], "range": "Self", "duration": "1 minute", "casting_time": "1 action"}]);
    table.host.import_named("fen.json", spell.to_string().as_bytes()).unwrap();
    mentions(&best_line(&mut table, "bulrush"), &["Reed Song (spell", "The bulrushes hum."]);
    table.call("create_campaign", json!({"name": "Elsewhere", "description": "Dry."}));
    nothing(&mut table, "bulrush chandler");
}

#[test]
fn what_is_renamed_or_removed_is_found_as_it_is_now() {
    let mut table = Table::new();
    npc(&mut table, "Odile", "A chandler.");
    event(&mut table, "Regatta", "We sank.");
    table.call("update_npc", json!({"name_or_id": "Odile", "name": "Perpetua"}));
    nothing(&mut table, "odile");
    first(&mut table, "chandler", "Perpetua");
    remove(&mut table, "npc", "Perpetua");
    remove(&mut table, "event", "Regatta");
    nothing(&mut table, "chandler regatta");
}

#[test]
fn secrets_are_in_braces() {
    let mut table = Table::new();
    table.call("create_npc", json!({"name": "Odile", "description": "A chandler.", "bio": "A {sly} embezzler."}));
    mentions(&best_line(&mut table, "embezzler"), &["- Odile (npc): A chandler. {(bio: A sly embezzler.)}"]);
    assert!(!best_line(&mut table, "chandler").contains('{'));
    let plot = json!({"event_type": "world", "title": "A Plot", "description": "Arsenic.", "secret": true});
    table.call("add_event", plot);
    let line = best_line(&mut table, "arsenic");
    assert!(line.starts_with("- {A Plot") && line.ends_with('}'), "{line}");
    assert_eq!(results(&mut table, "arsenic")[0]["secret"], true);
}

#[test]
fn a_scene_is_secret_and_goes_with_its_import() {
    let mut table = Table::new();
    let adventure =
        "# The Weir\n\n## Sluice\n\n> Water roars.\n\nAn otter guards the winch.\n\n## Hut\n\nIt is empty.\n";
    table.host.import_named("weir.md", adventure.as_bytes()).unwrap();
    let line = best_line(&mut table, "who is guarding the winch");
    mentions(&line, &["- {Sluice (scene, in The Weir)", "An otter guards", "[get_scene name \"Sluice\"]}"]);
    table.call("undo", json!({}));
    nothing(&mut table, "otter winch");
}

#[test]
fn a_handout_is_given_whole() {
    let mut table = Table::new();
    let text = format!("Dear all. {}Burn this.", "The weir is leaking. ".repeat(100));
    table.call("show", json!({"title": "A Letter", "text": text}));
    assert_eq!(results(&mut table, "leaking weir")[0]["excerpt"], text);
}

#[test]
fn the_call_that_a_result_names_reads_it() {
    let mut table = Table::new();
    event(&mut table, "Rest", "We slept in the \"old\"\nboathouse, among the coracles.");
    for _ in 0..12 {
        event(&mut table, "Rest", "We slept.");
    }
    npc(&mut table, "Odile", "A chandler.");
    for (question, fact) in [("coracle", "among the coracles"), ("chandler", "A chandler"), ("troll", "Regeneration")] {
        let line = best_line(&mut table, question);
        let (kind, name) = line.split_once("[lookup kind ").unwrap().1.split_once(", name ").unwrap();
        let name: Value = serde_json::from_str(name.trim_end_matches(']')).unwrap();
        table.says("lookup", json!({"kind": kind, "name": name}), &[fact]);
    }
}

#[test]
fn results_come_a_page_at_a_time_the_newest_first() {
    let mut table = Table::new();
    for number in 10..20 {
        event(&mut table, &format!("Day {number}"), "A regatta.");
    }
    table.says("search", json!({"text": "regatta"}), &["Day 19", "For the other 2, call again with skip 8."]);
    let rest = table.says("search", json!({"text": "regatta", "skip": 8}), &["Day 11", "Day 10"]);
    assert_eq!(*rest.field("next_skip"), Value::Null);
    table.refuses("search", json!({"text": "regatta", "skip": 10}), &["only 10"]);
    let many: Vec<String> = (100..120).map(|number| format!("w{number}")).collect();
    table.says("search", json!({"text": many.join(" ")}), &["Only the first 16 words"]);
}
