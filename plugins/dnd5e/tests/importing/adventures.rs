//! A Markdown adventure: how it is divided, how a scene is served, and what the players get of it.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};
use tablehost_sdk::Answer;
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, gives, in_both_editions, mentions};

const BARROW: &str = "\
# The Owl Barrow

For four characters.

## The Mound

> Grass grows over a door of **slate**. {The slate is a fake.}

Three **wolves** and a **goblin** wait by the door. It opens on [the stair](#a2-the-stair).

### Treasure

A pouch holds 1,200 cp and two *potions of healing*.

### Development

Noise wakes the flooded crypt.

## Below

### A2. The Stair

**Secret.** The ninth step is hollow.

It ends at area A3.

### A3. The Flooded Crypt

1d4 + 1 skeletons stand in the water.
";

fn bring(table: &mut Table, file: &str, text: &str) -> String {
    table.host.import_named(file, text.as_bytes()).unwrap()
}

fn with(text: &str) -> Table {
    let mut table = Table::heroes();
    bring(&mut table, "barrow.md", text);
    table
}

fn titles(table: &mut Table) -> Value {
    column(table.call("get_scene", json!({})).field("scenes"), "name")
}

fn played(table: &mut Table) -> Vec<String> {
    let contents = table.call("get_scene", json!({}));
    let played = contents.field("scenes").as_array().unwrap().iter().filter(|scene| scene["played"] == true);
    played.map(|scene| scene["name"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn scene(table: &mut Table, name: &str) -> Answer {
    table.call("get_scene", json!({"name": name}))
}

fn enter(table: &mut Table, name: &str) -> Answer {
    table.call("get_scene", json!({"name": name, "enter": true}))
}

/// The scene of a document that has this one.
fn only_scene(text: &str) -> Answer {
    scene(&mut with(&format!("# Tale\n\n## Yard\n\n{text}\n")), "Yard")
}

/// Every view of the table screen and of each phone, and every widget.
fn all_sent_to_players(table: &mut Table) -> String {
    let (pages, mut text) = (dnd5e::TOOLSET.manifest()["pages"].take(), String::new());
    let phones = table.host.seats().unwrap().into_iter().map(|seat| ("player", Audience::Player(seat)));
    for (page, audience) in phones.chain([("table", Audience::Table)]) {
        // The French names are the built-in ones, and nothing of a campaign.
        for name in pages[page].as_array().unwrap().iter().filter(|name| *name != "french_names") {
            text += &table.host.view(name.as_str().unwrap(), &audience).unwrap().to_string();
        }
    }
    for view in ["party", "seating", "dice", "fight", "story"] {
        text += table.call("get_screen_data", json!({"view": view})).text();
    }
    text
}

#[test]
fn a_scene_comes_with_its_text_secrets_monsters_treasure_and_exits() {
    let mut table = with(BARROW);
    assert_eq!(
        titles(&mut table),
        json!(["The Owl Barrow", "The Mound", "Below", "A2. The Stair", "A3. The Flooded Crypt"])
    );
    let mound =
        table.says("get_scene", json!({"name": "mound"}), &["{The slate is a fake.}", "Noise wakes", "Wolf (count 3)"]);
    gives(
        &mound,
        json!({
            "read_aloud": ["Grass grows over a door of slate."],
            "secrets": ["The slate is a fake."],
            "monsters": [{"name": "Wolf", "count": 3}, {"name": "Goblin", "count": 1}],
            "treasure": ["A pouch holds 1,200 cp and two *potions of healing*."],
            "valuables": ["1,200 cp", "Potion of Healing"],
            "exits": ["A2. The Stair", "A3. The Flooded Crypt"],
            "next": "Below",
        }),
    );
    table.says("get_scene", json!({"name": "Below"}), &["inside it: A2. The Stair, A3. The Flooded Crypt"]);
    table.says("get_scene", json!({"name": "stair"}), &["{**Secret.** The ninth", "Exits: A3. The Flooded Crypt"]);
    table.says("lookup", json!({"kind": "scene", "name": "crypt"}), &["Skeleton (count 1d4+1)", "the last scene"]);
    table.refuses("get_scene", json!({"name": "Moundd"}), &["Did you mean The Mound?"]);
}

#[test]
fn each_way_to_write_a_heading_gives_the_same_scenes() {
    for text in [
        "# Tale\n## Yard\nMud.\n## Barn\nHay.",
        "```markdown\n# Tale\n## Yard\nMud.\n## Barn\nHay.\n```\n",
        "Tale\n====\n\nYard\n----\nMud.\n\nBarn\n----\nHay.",
        "\u{feff}#\u{a0}Tale\r\n\r\n##Yard\r\nMud.\r\n## **Barn** ##\r\nHay.",
        "---\ntitle: \"Tale\"\n---\n# Yard\nMud.\n\n---\n# Barn {#barn}\nHay.",
        "```metadata\ntitle: Tale\n```\n```css\n#p1 {}\n```\n{{toc,wide\n# Contents\n- Yard\n}}\n\\page\n# Yard\nMud.\n# Barn\nHay.",
        "# Tale\n## Yard\nMud.\n```\n# a comment\n```\n<!--\n## Cut\n-->\n{{note\n## Aside\nRain.\n}}\n## Barn\nHay.",
        "# Tale\n## Yard\nMud.\n### Treasure\nA pin.\n### Tactics\nRun.\n##### Weather\nRain.\n## Barn\nHay.",
        "# Tale\n## Yard\nMud.\n{{descriptive\nThis box is never closed.\n## Barn\nHay.",
    ] {
        let mut table = with(text);
        assert_eq!(titles(&mut table), json!(["Yard", "Barn"]), "{text}");
        gives(
            &table.says("get_scene", json!({"name": "Yard"}), &["Mud."]),
            json!({"adventure": "Tale", "read_aloud": []}),
        );
    }
}

#[test]
fn text_before_the_first_heading_is_a_scene_and_repeated_titles_are_told_apart() {
    let text = "A foreword.\n# Mill\n## Area 1\nSee area 2.\n## Area 2\nFlour.\n# Inn\n## Area 1\nSee area 2.\n## Area 2\nAle.\n## Area 2\nWine.";
    let mut table = with(text);
    let all =
        ["barrow", "Mill", "Area 1 (Mill)", "Area 2 (Mill)", "Inn", "Area 1 (Inn)", "Area 2 (Inn)", "Area 2 (Inn) (2)"];
    assert_eq!(titles(&mut table), json!(all));
    table.says("get_scene", json!({"name": "barrow"}), &["A foreword."]);
    gives(&scene(&mut table, "Area 1 (Inn)"), json!({"exits": ["Area 2 (Inn)"]}));
    table.refuses("get_scene", json!({"name": "Area 1"}), &["Area 1 (Mill), Area 1 (Inn)"]);
}

#[test]
fn only_what_is_marked_for_reading_aloud_is() {
    for text in [
        "> Wind howls.\n\nA thief hides.",
        "> Wind\nhowls.\nA thief hides.",
        ">> *Wind howls.*\n>\n> **Secret:** A thief hides.\n>\n> The thief is armed.",
        "> Wind howls. <!-- A thief hides. --> ||The thief is armed.||",
        "{{descriptive\n##### The thief's yard\nWind howls.\n}}\n{{note\nA thief hides.\n}}",
        "<div class=\"read-aloud\">\nWind howls.\n</div>\n\n<details>\n<summary>Later</summary>\n\n> A thief hides.\n</details>",
        "> [!read-aloud]\n> Wind howls.\n\n> [!warning] Careful\n> A thief hides.",
        "**Read aloud:** Wind howls.\n\n> ##### Sidebar\n> A thief hides.",
        "### Read Aloud\nWind howls.\n\nA thief hides.",
        "Read this to them:\n\n*Wind howls.*\n\n*A thief hides.*",
        "> Wind howls.\n\n> A DC 12 check finds a thief.\n\n> **Tip:** A thief hides.\n\n>! A thief hides.",
        "> Wind howls.\n\n### Secrets\n> A thief hides.\n\n#### Why\n> The thief is hungry.",
        "> Wind howls. {A thief hides.\n>\n> The thief is armed.\n>\n> The thief is hungry.}",
        "> Wind howls. <span class=\"secret\">A thief hides.</span>\n\n> Rain falls. **Secret:** The thief is armed.",
        "> Wind howls.\n\n**GM note:**\n\n> A thief hides.",
    ] {
        let yard = only_scene(text);
        assert_eq!(yard.field("read_aloud"), &json!(["Wind howls."]), "{text}");
        mentions(yard.text(), &["thief"]);
    }
}

#[test]
fn monsters_are_counted_as_the_text_counts_them() {
    for (text, monsters) in [
        ("An ogre sleeps by 4 hungry wolves.", json!([["Ogre", 1], ["Wolf", 4]])),
        ("A pair of **harpies** and two\n**swarms of bats**.", json!([["Harpy", 2], ["Swarm of Bats", 2]])),
        ("- Goblin x3\n- Dire wolves (2)", json!([["Goblin", 3], ["Dire Wolf", 2]])),
        ("Half a dozen kobolds, and twenty-five zombies.", json!([["Kobold", 6], ["Zombie", 25]])),
        ("**Orcs** camp here. The five orcs are drunk.", json!([["Orc", 5]])),
        ("**Stirges** nest here, and 2d4 {@creature rat|mm}s.", json!([["Stirge", null], ["Rat", null]])),
        ("> A shadow falls on the guard.\n\nIn area 3 guards once stood.", json!([])),
        ("The **bandit captain** tells of a dragon turtle.", json!([["Bandit Captain", 1]])),
    ] {
        let yard = only_scene(text);
        let found = yard.field("monsters").as_array().unwrap().iter().map(|it| json!([it["name"], it["count"]]));
        assert_eq!(found.collect::<Value>(), monsters, "{text}");
    }
}

#[test]
fn a_stat_block_is_a_monster_and_no_scene() {
    let block = "## Peat Hound\n*Medium beast, unaligned*\n\n**Armor Class** 12\n\n**Hit Points** 19 (3d8+6)\n\n**Speed** 40 ft.\n\n\
                 ### Actions\n***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 5 (1d6+2) piercing damage.";
    let quoted: Vec<String> = block.lines().map(|line| format!("> {line}")).collect();
    for block in [block.to_owned(), quoted.join("\n"), format!("{{{{monster,frame\n{block}\n}}}}")] {
        let mut table =
            with(&format!("# Tale\n## Yard\nTwo peat hounds bark.\n\n{block}\n\n## Barn\nThe door has AC 15."));
        assert_eq!(titles(&mut table), json!(["Yard", "Barn"]), "{block}");
        let yard = scene(&mut table, "Yard");
        gives(&yard, json!({"monsters": [{"name": "Peat Hound", "count": 2}], "read_aloud": []}));
        table.says("start_combat", json!({"participants": yard.field("monsters")}), &["Peat Hound 2"]);
        mentions(table.hit("Peat Hound 1", -1).text(), &["18/19"]);
    }
}

#[test]
fn reading_ahead_marks_nothing_and_entering_can_be_undone() {
    let mut table = with(BARROW);
    scene(&mut table, "Stair");
    enter(&mut table, "Mound");
    enter(&mut table, "Crypt");
    assert_eq!(played(&mut table), ["The Mound", "A3. The Flooded Crypt"]);
    table.says("get_scene", json!({}), &["5 scenes, 2 played", "The Mound [played]", "Crypt [the party is here]"]);
    table.call("undo", json!({}));
    table.says("get_scene", json!({}), &["1 played", "The Mound [the party is here]"]);
    table.call("undo", json!({"steps": 2}));
    table.says("get_scene", json!({}), &["no adventure"]);
}

#[test]
fn importing_again_updates_the_scenes_and_keeps_what_was_played() {
    let mut table = with(BARROW);
    for name in ["Mound", "Crypt", "Stair"] {
        enter(&mut table, name);
    }
    let newer = BARROW
        .replace("## The Mound", "## The Road\nDust.\n## The Mound")
        .replace("A2.", "A7.")
        .replace("ninth", "tenth");
    let newer = newer.split("### A3").next().unwrap();
    mentions(&bring(&mut table, "barrow v2.md", newer), &["in place of its earlier text (2 played)"]);
    assert_eq!(played(&mut table), ["The Mound", "A7. The Stair"]);
    table.says("get_scene", json!({"name": "Stair"}), &["tenth", "The party is here"]);
    assert!(table.host.store().values().all(|value| !value.contains("skeletons")));
    table.says("search", json!({"text": "tenth step hollow"}), &["A7. The Stair"]);
}

#[test]
fn several_adventures_share_a_campaign_and_one_can_be_removed() {
    let mut table = with(BARROW);
    bring(&mut table, "barrow.md", "# The Salt Road\n## The Mound\nSalt.\n## The Toll\nA gate.");
    table.refuses("get_scene", json!({"name": "The Mound"}), &["The Owl Barrow/The Mound, The Salt Road/The Mound"]);
    table.says("get_scene", json!({"name": "the owl barrow/mound"}), &["slate"]);
    enter(&mut table, "Toll");
    table.says("get_scene", json!({"name": "The Mound"}), &["Salt."]);

    let mut removal = json!({"kind": "adventure", "name_or_id": "salt"});
    removal["confirmation_code"] =
        table.call("remove_from_campaign", removal.clone()).field("confirmation_code").clone();
    table.says("remove_from_campaign", removal, &["The Salt Road is removed"]);
    table.says("get_scene", json!({"name": "The Mound"}), &["slate"]);
    table.refuses("get_scene", json!({"name": "Toll"}), &["No scene"]);
    assert!(!table.call("search", json!({"text": "toll gate"})).text().contains("Salt Road"));
}

#[test]
fn chapters_with_one_title_do_not_replace_each_other() {
    let mut table = Table::heroes();
    for chapter in ["## Yard\nMud.\n## Barn\nHay.", "## Quay\nSalt.\n## Hold\nRats."] {
        table.call("import_content", json!({"text": format!("# Tale\n{chapter}")}));
    }
    assert_eq!(titles(&mut table), json!(["Yard", "Barn", "Quay", "Hold"]));
}

#[test]
fn a_long_scene_comes_in_parts_and_long_contents_in_pages() {
    let sentences: Vec<String> = (0..3_000).map(|number| format!("Éboulis {number} lies here.")).collect();
    let rooms: String = (0..1_500).map(|number| format!("## Gallery of Echoes {number}\nDust.\n")).collect();
    let mut table = with(&format!("# Mine\n## Shaft\n{}\n{rooms}", sentences.join(" ")));
    let parts =
        table.says("get_scene", json!({"name": "Shaft"}), &["call again with part 2"]).field("parts").as_u64().unwrap();
    let mut whole = String::new();
    for part in 1..=parts {
        let answer = table.call("get_scene", json!({"name": "Shaft", "part": part}));
        assert!(answer.text().len() < 13_000);
        whole += answer.text();
    }
    assert!(sentences.iter().all(|sentence| whole.contains(sentence)));
    table.refuses("get_scene", json!({"name": "Shaft", "part": parts + 1}), &["parts"]);
    assert!(table.says("get_scene", json!({}), &["1501 scenes", "call again with skip"]).text().len() < 22_000);
    table.says("get_scene", json!({"skip": 1_500}), &["Gallery of Echoes 1499"]);
}

#[test]
fn an_export_keeps_the_scenes_and_what_was_played() {
    let mut table = with(BARROW);
    let before = enter(&mut table, "Mound");
    let save = table.save();
    mentions(&save["not_in_dndkit"].to_string(), &["the scenes of The Owl Barrow"]);
    let mut other = Table::importing(&save.to_string());
    assert_eq!(scene(&mut other, "Mound").text(), before.text());
    assert_eq!(titles(&mut other), titles(&mut table));
    mentions(&bring(&mut other, "barrow.md", BARROW), &["(1 played)"]);
}

#[test]
fn nothing_of_a_scene_reaches_the_players_but_the_text_that_is_shown() {
    let mut table = with(BARROW);
    let hidden = ["Barrow", "Mound", "fake", "wolves", "pouch", "Noise", "ninth", "Stair", "Crypt", "skeleton"];
    for name in ["Stair", "Crypt", "Mound"] {
        enter(&mut table, name);
    }
    let sent = all_sent_to_players(&mut table);
    assert!(hidden.iter().chain(&["slate"]).all(|word| !sent.contains(word)), "{sent}");

    table.refuses("get_scene", json!({"name": "Stair", "show": 1}), &["0 read-aloud texts"]);
    table.call("get_scene", json!({"name": "Mound", "show": 1}));
    let sent = all_sent_to_players(&mut table);
    mentions(&sent, &["Grass grows over a door of slate."]);
    assert!(hidden.iter().all(|word| !sent.contains(word)), "{sent}");
}

#[test]
fn what_is_no_adventure_is_refused_with_its_cause() {
    for (text, cause) in [("# Beasts\n```json\n[1]\n```", "no text outside"), ("Only words.", "no heading")] {
        mentions(Table::heroes().host.import_named("a.md", text.as_bytes()).unwrap_err().message(), &[cause]);
    }
    mentions(&bring(&mut Table::heroes(), "a.md", "# Yard\nMud.\n```\n# Barn"), &["never closes"]);
}

in_both_editions!(the_starter_plays_from_its_first_scene_to_its_last);

fn the_starter_plays_from_its_first_scene_to_its_last(edition: Edition) {
    let mut table = Table::heroes_of(edition);
    let report = table.says("import_content", json!({"file": "starter"}), &["9 scenes", "1 monster"]);
    assert!(!report.text().contains("partly") && !report.text().contains("Skipped"), "{}", report.text());
    let (mut next, mut foes) = (json!("The Net Loft"), Vec::new());
    while let Some(name) = next.as_str() {
        let scene = table.call("get_scene", json!({"name": name, "enter": true, "show": 1}));
        assert_ne!(scene.field("secrets"), &json!([]), "{name}");
        assert_eq!(scene.field("exits") == &json!([]), scene.field("next").is_null(), "{name}");
        if let Some(group) = scene.field("monsters").get(0) {
            table.call("start_combat", json!({"participants": [group]}));
            let name = group["name"].as_str().unwrap();
            let first = if group["count"] == 1 { name.to_owned() } else { format!("{name} 1") };
            table.says("attack", json!({"attacker": first, "target": "Brenna", "roll": 19}), &["a hit"]);
            table.call("end_combat", json!({}));
            foes.push(json!([name, group["count"]]));
        }
        next = scene.field("next").clone();
    }
    assert_eq!(json!(foes), json!([["Giant Crab", 2], ["Bandit", 3], ["Giant Rat", 2], ["Lamp Wisp", 1]]));
    assert_eq!(played(&mut table).len(), 8);
    assert!(!all_sent_to_players(&mut table).contains("Sela"));
}
