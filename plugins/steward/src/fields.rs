//! Arguments as constants. One description gives the schema, and tells `lookup` where ids and names are.

use serde_json::{Map, Value, json};

use crate::kinds::Kind;

/// Ten times the entries of a d1000 table.
const MAX_ITEMS: usize = 10_000;
/// Steward's JavaScript counts exactly up to here.
const MAX_NUMBER: i64 = 1_000_000_000_000_000;

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub required: bool,
    pub default: Option<i64>,
    about: &'static str,
    nullable: bool,
    min: Option<i64>,
    max: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    Number,
    Integer,
    Flag,
    OneOf(&'static [&'static str]),
    Either(&'static [Shape]),
    Null,
    List(&'static Shape),
    /// An object of these fields alone.
    Object(&'static [Field]),
    /// An object of these fields and any others.
    Open(&'static [Field]),
    /// An object whose keys are the caller's.
    Values(&'static Shape),
    /// The id of a row in the campaign, and the argument that takes its name instead.
    Id(&'static Kind, &'static str),
    /// The same for several rows.
    Ids(&'static Kind, &'static str),
    /// No argument itself: it stands for these.
    Group(&'static [Field]),
}

pub const FREE: Shape = Shape::Open(&[]);

pub const fn field(name: &'static str, shape: Shape) -> Field {
    Field { name, shape, required: false, default: None, about: "", nullable: false, min: None, max: None }
}

pub const fn text(name: &'static str) -> Field {
    field(name, Shape::Text)
}

pub const fn texts(name: &'static str) -> Field {
    field(name, Shape::List(&Shape::Text))
}

pub const fn number(name: &'static str) -> Field {
    field(name, Shape::Number)
}

pub const fn integer(name: &'static str) -> Field {
    field(name, Shape::Integer)
}

pub const fn flag(name: &'static str) -> Field {
    field(name, Shape::Flag)
}

pub const fn one_of(name: &'static str, words: &'static [&'static str]) -> Field {
    field(name, Shape::OneOf(words))
}

pub const fn group(fields: &'static [Field]) -> Field {
    field("", Shape::Group(fields))
}

/// The row that a tool acts on, by id or by name.
pub const fn which(kind: &'static Kind) -> Field {
    field(kind.id_argument, Shape::Id(kind, kind.name_argument)).required()
}

impl Field {
    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub const fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    pub const fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub const fn nullable(self) -> Self {
        Self { nullable: true, ..self }
    }

    pub const fn or(self, default: i64) -> Self {
        Self { default: Some(default), ..self }
    }

    /// The least value of a number, or length of a text or list.
    pub const fn min(self, min: i64) -> Self {
        Self { min: Some(min), ..self }
    }

    pub const fn max(self, max: i64) -> Self {
        Self { max: Some(max), ..self }
    }

    fn schema(&self) -> Value {
        let mut schema = self.shape.schema();
        let least = match self.shape {
            Shape::Text => "minLength",
            Shape::List(_) => "minItems",
            _ => "minimum",
        };
        for (keyword, number) in [(least, self.min), ("maximum", self.max), ("default", self.default)] {
            if let Some(number) = number {
                schema[keyword] = number.into();
            }
        }
        if self.nullable {
            schema = json!({"anyOf": [schema, Shape::Null.schema()]});
        }
        if !self.about.is_empty() {
            schema["description"] = self.about.into();
        }
        schema
    }
}

impl Shape {
    pub fn schema(self) -> Value {
        let bounded = |kind: &str| json!({"type": kind, "minimum": -MAX_NUMBER, "maximum": MAX_NUMBER});
        match self {
            Self::Text => json!({"type": "string"}),
            Self::Number => bounded("number"),
            Self::Integer | Self::Id(..) => bounded("integer"),
            Self::Flag => json!({"type": "boolean"}),
            Self::OneOf(words) => json!({"type": "string", "enum": words}),
            Self::Either(shapes) => json!({"anyOf": shapes.iter().map(|shape| shape.schema()).collect::<Value>()}),
            Self::Null => json!({"type": "null"}),
            Self::List(item) => json!({"type": "array", "items": item.schema(), "maxItems": MAX_ITEMS}),
            Self::Ids(..) => Self::List(&Self::Integer).schema(),
            Self::Object(fields) | Self::Group(fields) => object_schema(&flat(fields)),
            Self::Open([]) => json!({"type": "object"}),
            Self::Open(fields) => {
                let mut schema = object_schema(&flat(fields));
                schema["additionalProperties"] = true.into();
                schema
            }
            Self::Values(value) => json!({"type": "object", "additionalProperties": value.schema()}),
        }
    }
}

/// The fields, with each group replaced by its own.
pub fn flat(fields: &[Field]) -> Vec<Field> {
    fields
        .iter()
        .flat_map(|field| if let Shape::Group(inner) = field.shape { flat(inner) } else { vec![*field] })
        .collect()
}

pub fn object_schema(fields: &[Field]) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for field in fields {
        properties.insert(field.name.to_owned(), field.schema());
        let by_name = match field.shape {
            Shape::Id(_, name) => text(name),
            Shape::Ids(_, names) => texts(names),
            _ => {
                if field.required {
                    required.push(field.name);
                }
                continue;
            }
        };
        let mut schema = by_name.schema();
        schema["description"] = format!("Instead of {}.", field.name).into();
        properties.insert(by_name.name.to_owned(), schema);
    }
    let mut schema = json!({"type": "object", "properties": properties});
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}
