//! Takes a call's arguments as clients and models really send them: repairs them once, then validates them.
//! No plugin does this itself, and nothing is rounded, guessed or dropped in silence.

mod repair;

use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Kind;
use serde_json::{Map, Value};

use self::repair::{MAX_PROBLEMS_SHOWN, field_name};
use super::schema::InputSchema;
use crate::util::excerpt;

/// The largest argument in use is a document of 900 KiB, which escaping can double.
const MAX_BYTES: usize = 2 << 20;
/// The validator gathers every error before it gives one, at hundreds of bytes each. Longer arguments get the first.
const MAX_BYTES_EXPLAINED_IN_FULL: usize = 64 << 10;

/// The arguments as JSON for the plugin, or what is wrong with them.
pub fn accept(name: &str, schema: &InputSchema, arguments: Map<String, Value>) -> Result<String, String> {
    accept_within(MAX_BYTES, name, schema, arguments)
}

/// The same, for arguments that have another limit than a tool's.
pub fn accept_within(
    max_bytes: usize,
    name: &str,
    schema: &InputSchema,
    arguments: Map<String, Value>,
) -> Result<String, String> {
    let validator = schema.validator().map_err(|reason| format!("The schema of {name} is wrong: {reason}."))?;
    let mut arguments = Value::Object(arguments);
    let mut problems = repair::repair(&schema.json, &mut arguments);
    let json = arguments.to_string();
    if json.len() > max_bytes {
        problems = vec![format!("They take {} bytes, over the limit of {max_bytes}. Send less.", json.len())];
    } else if json.len() > MAX_BYTES_EXPLAINED_IN_FULL {
        problems.extend(validator.validate(&arguments).err().and_then(|error| explain(&error)));
    } else if !validator.is_valid(&arguments) {
        problems.extend(validator.iter_errors(&arguments).take(MAX_PROBLEMS_SHOWN).filter_map(|error| explain(&error)));
    }
    if problems.is_empty() {
        return Ok(json);
    }
    problems.truncate(MAX_PROBLEMS_SHOWN);
    Err(format!("Wrong arguments for {name}. {} Nothing changed.", problems.join(" ")))
}

/// One sentence that names the field and what would be right.
fn explain(error: &ValidationError<'_>) -> Option<String> {
    let field = field_name(error.instance_path().as_str());
    let value = error.instance();
    let given = excerpt(&value.to_string(), 60);
    let length = value.as_str().map_or(0, |text| text.chars().count());
    Some(match error.kind() {
        // Repair has named these, with the known keys.
        Kind::AdditionalProperties { .. } => return None,
        Kind::Required { property } => {
            format!("{} is required.", field_name(&format!("{}/{}", error.instance_path(), property.as_str()?)))
        }
        Kind::Type { .. } => {
            let message = error.masked().to_string();
            let wanted = match message.rsplit('"').nth(1) {
                Some("integer") => "a whole number",
                Some("number") => "a number",
                Some("boolean") => "true or false",
                Some("string") => "text",
                Some("array") => "a list",
                _ => "an object",
            };
            format!("{field} must be {wanted}, not {given}.")
        }
        Kind::Enum { options } => {
            let options: Vec<&str> = options.as_array()?.iter().filter_map(Value::as_str).collect();
            format!("{field} must be one of {}, not {given}.", options.join(", "))
        }
        Kind::Minimum { limit } => format!("{field} must be at least {limit}, not {given}."),
        Kind::Maximum { limit } => format!("{field} must be at most {limit}, not {given}."),
        Kind::MinLength { limit: 1 } | Kind::MinItems { limit: 1 } => format!("{field} must not be empty."),
        Kind::MaxLength { limit } => format!("{field} has {length} characters, over the limit of {limit}. Shorten it."),
        Kind::MaxItems { limit } => format!("{field} has more than {limit} entries. Send fewer."),
        _ => format!("{field} is wrong: {}.", excerpt(&error.masked().to_string(), 200)),
    })
}
