//! Steward's rule language. Steward stores any rule and silently skips what it cannot read, so a rule is checked here.

pub mod schedule;
mod vocabulary;
pub mod warnings;
pub mod zeros;

use serde_json::{Map, Value};
use tablehost_sdk::{Error, Result, ensure, refuse};

pub use vocabulary::{SINCE_REST, TRIGGERS};

use crate::api::Campaign;
use crate::fields::{Field, Shape};
use crate::{lookup, say};
use vocabulary::{ACTIONS, CONDITIONS, SCHEDULE, THRESHOLD, Word};

/// People nest conditions three or four deep.
const MAX_DEPTH: usize = 32;

/// The whole language, for the model to read.
pub fn guide() -> String {
    let lines = |words: &[Word]| {
        let line = |word: &Word| {
            let mark = if word.needs_character { "*" } else { "" };
            say::joined([format!("- {}{mark} {}", word.name, signature(word.fields)), word.remark.to_owned()], ": ")
        };
        say::joined(words.iter().map(line), "\n")
    };
    include_str!("guide.md").replace("<conditions>", &lines(CONDITIONS)).replace("<actions>", &lines(ACTIONS))
}

/// Refuses the first of a rule's conditions and actions that Steward could not read.
pub fn check(rule: &Value) -> Result<()> {
    visit(&mut rule.clone(), &mut |_, _| Ok(()))
}

/// Checks a rule's conditions and actions, and turns the locations that they name into ids of this campaign.
pub fn resolve(campaign: &mut Campaign, rule: &mut Value) -> Result<()> {
    visit(rule, &mut |word, leaf| {
        // Steward would compare with a null, where the caller meant no value.
        leaf.retain(|_, value| !value.is_null());
        lookup::resolve(campaign, word.fields, leaf, false).map(drop)
    })
}

/// Checks the settings of a trigger. Steward's web app shows a schedule's own keys and its engine reads `datetime`,
/// so a schedule needs both.
pub fn settle_trigger(trigger: &str, config: &mut Map<String, Value>) -> Result<()> {
    let known = |fields: &[Field]| -> Map<String, Value> {
        let is_known = |key: &String| fields.iter().any(|field| field.name == key);
        config.iter().filter(|(key, _)| is_known(key)).map(|(key, value)| (key.clone(), value.clone())).collect()
    };
    match (trigger, config.get("datetime")) {
        ("on_threshold", _) => check_fields("trigger_config", THRESHOLD, &known(THRESHOLD)),
        ("on_schedule", Some(Value::Object(datetime))) => check_fields("trigger_config.datetime", SCHEDULE, datetime),
        ("on_schedule", Some(Value::String(text))) => {
            let is_time = text.split(',').map(|part| part.trim().parse::<u32>().is_ok()).eq([true; 4]);
            ensure!(is_time, "trigger_config.datetime must be {}.", signature(SCHEDULE));
            Ok(())
        }
        ("on_schedule", _) => {
            let datetime = known(SCHEDULE);
            ensure!(!datetime.is_empty(), "on_schedule needs a trigger_config of month, day, hour and minute.");
            check_fields("trigger_config", SCHEDULE, &datetime)?;
            config.insert("datetime".to_owned(), datetime.into());
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Every condition of a tree, however it is nested, whether or not it is sound.
pub fn leaves(tree: &mut Value) -> Vec<&mut Value> {
    if tree.get("type").is_some() {
        return vec![tree];
    }
    match tree {
        Value::Array(branches) => branches.iter_mut().flat_map(leaves).collect(),
        Value::Object(branches) => branches.values_mut().flat_map(leaves).collect(),
        _ => Vec::new(),
    }
}

type Visitor<'a> = dyn FnMut(&Word, &mut Map<String, Value>) -> Result<()> + 'a;

fn visit(rule: &mut Value, visitor: &mut Visitor) -> Result<()> {
    if let Some(tree) = rule.get_mut("conditions") {
        visit_tree("conditions", tree, 0, visitor)?;
    }
    let actions = rule.get_mut("actions").and_then(Value::as_array_mut).into_iter().flatten();
    actions.enumerate().try_for_each(|(at, one)| visit_leaf(&format!("actions[{at}]"), "action", ACTIONS, one, visitor))
}

fn visit_tree(path: &str, tree: &mut Value, depth: usize, visitor: &mut Visitor) -> Result<()> {
    ensure!(depth <= MAX_DEPTH, "The conditions are nested more than {MAX_DEPTH} deep. Flatten them.");
    if tree.get("type").is_some() {
        return visit_leaf(path, "condition", CONDITIONS, tree, visitor);
    }
    let mut branches = tree.as_object_mut().map(Map::iter_mut);
    match branches.as_mut().map(|branches| (branches.next(), branches.next())) {
        Some((None, _)) => Ok(()),
        Some((Some((key, inner)), None)) if key == "not" => {
            visit_tree(&format!("{path}.not"), inner, depth + 1, visitor)
        }
        Some((Some((key, Value::Array(all))), None)) if key == "all" || key == "any" => {
            let mut numbered = all.iter_mut().enumerate();
            numbered.try_for_each(|(at, inner)| visit_tree(&format!("{path}.{key}[{at}]"), inner, depth + 1, visitor))
        }
        _ => refuse!(
            r#"{path} must be just one of {{"all": [..]}}, {{"any": [..]}}, {{"not": {{..}}}} and {{"type": ..}}."#
        ),
    }
}

fn visit_leaf(path: &str, noun: &str, words: &[Word], leaf: &mut Value, visitor: &mut Visitor) -> Result<()> {
    let given = say::quote(&leaf["type"].to_string());
    let (Some(word), Value::Object(fields)) = (words.iter().find(|word| leaf["type"] == word.name), leaf) else {
        let valid = say::joined(words.iter().map(|word| word.name.to_owned()), ", ");
        refuse!(
            "{path} has the unknown {noun} type {given}. Valid: {valid}. steward_get_rule_language has their fields."
        )
    };
    let mut own = fields.clone();
    own.shift_remove("type");
    check_fields(&format!("{path} ({})", word.name), word.fields, &own)?;
    if let Some(formula) = own.get("formula").and_then(Value::as_str) {
        ensure!(
            is_formula(formula),
            "{path}: Steward rolls only the form 2d6 or 2d6+1, not \"{}\".",
            say::quote(formula)
        );
    }
    visitor(word, fields)
}

fn check_fields(path: &str, fields: &[Field], given: &Map<String, Value>) -> Result<()> {
    match fault(fields, given) {
        Some(fault) => Err(Error::new(format!("{path} {fault}. It takes {}.", signature(fields)))),
        None => Ok(()),
    }
}

fn fault(fields: &[Field], given: &Map<String, Value>) -> Option<String> {
    let spellings = |field: &Field| match field.shape {
        Shape::Id(_, name) => vec![(field.name, Shape::Integer), (name, Shape::Text)],
        Shape::Ids(_, names) => vec![(field.name, Shape::List(&Shape::Integer)), (names, Shape::List(&Shape::Text))],
        shape => vec![(field.name, shape)],
    };
    for (key, value) in given.iter().filter(|(_, value)| !value.is_null()) {
        match fields.iter().flat_map(spellings).find(|(name, _)| name == key) {
            None => return Some(format!("has no field \"{}\"", say::quote(key))),
            Some((_, shape)) if !fits(shape, value) => {
                return Some(format!("cannot have {} as its {key}", say::quote(&value.to_string())));
            }
            Some(_) => {}
        }
    }
    let is_given =
        |field: &Field| spellings(field).iter().any(|(name, _)| given.get(*name).is_some_and(|one| !one.is_null()));
    fields.iter().find(|field| field.required && !is_given(field)).map(|field| format!("lacks {}", field.name))
}

fn fits(shape: Shape, value: &Value) -> bool {
    match (shape, value) {
        (Shape::Text, Value::String(_)) | (Shape::Number, Value::Number(_)) | (Shape::Flag, Value::Bool(_)) => true,
        (Shape::Integer, _) => value.is_i64(),
        (Shape::OneOf(words), Value::String(text)) => words.contains(&text.as_str()),
        (Shape::Either(shapes), _) => shapes.iter().any(|shape| fits(*shape, value)),
        (Shape::List(item), Value::Array(items)) => items.iter().all(|one| fits(*item, one)),
        (Shape::Object(fields), Value::Object(given)) => fault(fields, given).is_none(),
        _ => false,
    }
}

/// `{attribute: text, delta?: number}`.
fn signature(fields: &[Field]) -> String {
    let one =
        |field: &Field| format!("{}{}: {}", field.name, if field.required { "" } else { "?" }, spelt(field.shape));
    format!("{{{}}}", say::joined(fields.iter().map(one), ", "))
}

fn spelt(shape: Shape) -> String {
    match shape {
        Shape::Text => "text".to_owned(),
        Shape::OneOf(words) => words.join("|"),
        Shape::Either(shapes) => say::joined(shapes.iter().copied().map(spelt), "|"),
        Shape::List(item) => format!("[{}]", spelt(*item)),
        Shape::Object(fields) => signature(fields),
        Shape::Id(_, name) => format!("integer (or {name})"),
        Shape::Ids(_, names) => format!("[integer] (or {names})"),
        other => say::plain(&other.schema()["type"]),
    }
}

fn is_formula(formula: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (dice, modifier) = formula.split_once(['+', '-']).unwrap_or((formula, "0"));
    dice.split_once('d').is_some_and(|(count, sides)| [count, sides, modifier].into_iter().all(is_number))
}
