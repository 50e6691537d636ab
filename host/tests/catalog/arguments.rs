use serde_json::{Value, json};

use tablehost_host::catalog::arguments::accept;

fn accepted(arguments: Value) -> Result<Value, String> {
    let seat = json!({"type": "object", "required": ["hp"], "properties": {"hp": {"type": "integer"}, "note": {"type": "string"}}});
    let schema = json!({"type": "object", "properties": {
        "count": {"type": "integer", "minimum": -5, "maximum": 20},
        "weight": {"type": "number"},
        "flag": {"type": "boolean"},
        "text": {"type": "string", "maxLength": 10},
        "kind": {"type": "string", "enum": ["short", "long"]},
        "names": {"type": "array", "items": {"type": "string"}},
        "seat": seat,
        "seats": {"type": "array", "items": seat},
        "patch": {"type": "object"},
        "parent": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
        "either": {"anyOf": [{"type": "number"}, {"type": "string"}]},
        "action": {"type": "string"},
    }});
    let schema = serde_json::from_value(schema).unwrap();
    let Value::Object(arguments) = arguments else { panic!("arguments are an object") };
    accept("try", &schema, arguments).map(|json| serde_json::from_str(&json).unwrap())
}

#[test]
fn what_can_only_mean_one_thing_is_repaired() {
    for (sent, meant) in [
        (json!({"count": "5", "weight": "0.5"}), json!({"count": 5, "weight": 0.5})),
        (json!({"count": " -3 "}), json!({"count": -3})),
        (json!({"count": "+3"}), json!({"count": 3})),
        (json!({"count": 5.0}), json!({"count": 5})),
        (json!({"flag": "False"}), json!({"flag": false})),
        (json!({"text": 3}), json!({"text": "3"})),
        (json!({"text": 0.25}), json!({"text": "0.25"})),
        (json!({"kind": "Long"}), json!({"kind": "long"})),
        (json!({"names": "[\"Mira\", 2]"}), json!({"names": ["Mira", "2"]})),
        (json!({"seats": "[\"{\\\"hp\\\": \\\"7\\\", \\\"note\\\": null}\"]"}), json!({"seats": [{"hp": 7}]})),
        (json!({"count": null, "text": null, "seat": null}), json!({})),
        (json!({"count": "", "flag": "", "kind": "", "names": "", "seat": "", "parent": ""}), json!({})),
        (json!({"parent": "4"}), json!({"parent": 4})),
        (
            json!({"toolCallId": "1", "sessionId": "2", "chatInput": "", "tool": "", "action": "kept"}),
            json!({"action": "kept"}),
        ),
    ] {
        assert_eq!(accepted(sent.clone()), Ok(meant), "{sent}");
    }
}

#[test]
fn values_are_left_as_they_are() {
    for sent in [
        json!({"text": "123"}),
        json!({"text": "[1]"}),
        json!({"text": ""}),
        json!({"count": 0, "flag": false}),
        json!({"patch": {"anything": null, "number": "5", "tool": ""}}),
        json!({"parent": null}),
        json!({"either": "5"}),
    ] {
        assert_eq!(accepted(sent.clone()), Ok(sent));
    }
}

#[test]
fn a_refusal_names_the_field_and_what_would_be_right() {
    for (sent, said) in [
        (json!({"count": 2.5}), "count must be a whole number, not 2.5."),
        (json!({"count": "five"}), "count must be a whole number, not \"five\"."),
        (json!({"count": true}), "count must be a whole number, not true."),
        (json!({"weight": "NaN"}), "weight must be a number"),
        (json!({"count": "21"}), "count must be at most 20, not 21."),
        (json!({"names": [123456789012345678901234.0]}), "names[0] must be text"),
        (json!({"seats": vec![json!({}); 30_000]}), "try. seats[0].hp is required. Nothing"),
        (json!({"patch": format!("{}1{}", r#"{"a":"#.repeat(101), "}".repeat(101))}), "patch is nested more than 100"),
        (json!({"flag": 1}), "flag must be true or false"),
        (json!({"names": "Mira"}), "names must be a list"),
        (json!({"kind": "nap"}), "kind must be one of short, long, not \"nap\"."),
        (json!({"text": "é".repeat(11)}), "text has 11 characters, over the limit of 10."),
        (json!({"seats": [{"hp": 1}, {}]}), "seats[1].hp is required."),
        (json!({"seat": {"hp": null}}), "seat.hp must be a whole number"),
        (json!({"seats": [{"hp": 1, "ac": 2}]}), "Unknown: seats[0].ac. Known keys: hp, note."),
        (json!({"seat": {"hp": 1, "tool": "x"}}), "Unknown: seat.tool."),
        (json!({"cuont": 1}), "Unknown: cuont. Known keys: count, weight,"),
        (json!({"patch": {"x": "y".repeat(2 << 20)}}), "over the limit of 2097152"),
    ] {
        let refusal = accepted(sent).unwrap_err();
        assert!(refusal.contains(said) && refusal.len() < 400, "{refusal}");
    }
}
