//! One tool as data: what `#[tool]` builds from a function, and how its arguments reach that function.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{Answer, Error, Result, refuse, schema};

/// Something that tools open for the length of a call, such as the active campaign.
///
/// A tool or an action asks for it with a parameter of type `&T`, or `&mut T` to change it.
pub trait State: Sized {
    fn open() -> Result<Self>;

    /// Runs after a tool or an action that took `&mut Self` has succeeded. Store what changed here.
    fn close(self, tool: &str, answer: &Answer) -> Result<()>;
}

/// Lists `#[tool]` functions for [`Toolset::tools`](crate::Toolset::tools).
#[macro_export]
macro_rules! tools {
    ($($tool:ty),* $(,)?) => { &[$(<$tool>::TOOL),*] };
}

/// A tool as data, for a toolset whose tools are many cases of a few patterns. See [`Tool::handled_by`].
pub trait Handler {
    /// The JSON Schema of its arguments, which is used as it is.
    fn schema(&self) -> Value;

    /// The host has repaired the arguments, and validated them against the schema.
    fn call(&self, arguments: Map<String, Value>) -> Result<Answer>;
}

#[derive(Clone, Copy)]
enum Code {
    Function(&'static [Parameter], fn(&mut Arguments) -> Result<Answer>),
    Handler(&'static dyn Handler),
}

/// A tool. Made by [`#[tool]`](macro@crate::tool), whose options are the methods here.
#[derive(Clone, Copy)]
pub struct Tool {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    code: Code,
    presets: &'static [&'static str],
    pub(crate) read_only: bool,
    also_read_only: bool,
    destructive: bool,
    idempotent: bool,
    open_world: bool,
    imports: bool,
}

impl Tool {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        description: &'static str,
        parameters: &'static [Parameter],
        run: fn(&mut Arguments) -> Result<Answer>,
    ) -> Self {
        Self::of_code(name, description, Code::Function(parameters, run))
    }

    /// A tool that is no function of its own: the handler gives its schema, and takes its arguments as JSON.
    pub const fn handled_by(name: &'static str, description: &'static str, handler: &'static dyn Handler) -> Self {
        Self::of_code(name, description, Code::Handler(handler))
    }

    const fn of_code(name: &'static str, description: &'static str, code: Code) -> Self {
        Self {
            name,
            description,
            code,
            presets: &[],
            read_only: false,
            also_read_only: false,
            destructive: false,
            idempotent: false,
            open_world: false,
            imports: false,
        }
    }

    /// It never writes to the store or a service, and the host holds it to that. It may still roll dice and set notes.
    pub const fn read_only(self) -> Self {
        Self { read_only: true, ..self }
    }

    /// It writes, but stays listed under `--read-only`, where it checks `context().read_only` and does without.
    pub const fn also_read_only(self) -> Self {
        Self { also_read_only: true, ..self }
    }

    /// It removes something that the user would miss. Clients may ask first.
    pub const fn destructive(self) -> Self {
        Self { destructive: true, ..self }
    }

    /// Repeating it with the same arguments changes nothing more.
    pub const fn idempotent(self) -> Self {
        Self { idempotent: true, ..self }
    }

    /// It reaches beyond the host. Every tool of a toolset with a service does, unless that is a closed world.
    pub const fn open_world(self) -> Self {
        Self { open_world: true, ..self }
    }

    /// It reads whole files, and has the larger limits of an import.
    pub const fn imports(self) -> Self {
        Self { imports: true, ..self }
    }

    /// The `--toolsets` names that select it, besides its plugin's.
    pub const fn presets(self, presets: &'static [&'static str]) -> Self {
        Self { presets, ..self }
    }

    pub(crate) fn run(&self, arguments: Map<String, Value>) -> Result<Answer> {
        match self.code {
            Code::Function(_, run) => run(&mut Arguments(arguments)),
            Code::Handler(handler) => handler.call(arguments),
        }
    }

    pub(crate) fn schema(&self) -> Value {
        match self.code {
            Code::Function(parameters, _) => schema::of_arguments(parameters),
            Code::Handler(handler) => handler.schema(),
        }
    }

    /// A toolset adds its own presets, and reaches beyond the host if it has a service.
    pub(crate) fn describe(&self, presets: &[&str], open_world: bool) -> Value {
        let mut entry = json!({
            "name": self.name,
            "description": self.description,
            "inputSchema": self.schema(),
            "annotations": {
                "readOnlyHint": self.read_only,
                "destructiveHint": self.destructive,
                "idempotentHint": self.idempotent,
                "openWorldHint": self.open_world || open_world,
            },
            "presets": ([self.presets, presets].concat()),
        });
        if self.also_read_only {
            entry["alsoReadOnly"] = true.into();
        }
        if self.imports {
            entry["imports"] = true.into();
        }
        entry
    }
}

/// One argument of a tool. Made by `#[tool]`.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Parameter {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) schema: fn(&mut SchemaGenerator) -> Schema,
    pub(crate) required: bool,
    /// As JSON.
    pub(crate) default: Option<&'static str>,
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
}

impl Parameter {
    pub const fn new<T: JsonSchema>(name: &'static str, description: &'static str) -> Self {
        Self { name, description, schema: T::json_schema, required: true, default: None, min: None, max: None }
    }

    pub const fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    pub const fn or(self, default: &'static str) -> Self {
        Self { required: false, default: Some(default), ..self }
    }

    pub const fn min(self, min: i64) -> Self {
        Self { min: Some(min), ..self }
    }

    pub const fn max(self, max: i64) -> Self {
        Self { max: Some(max), ..self }
    }
}

/// The arguments of one call, which the host has repaired and validated.
#[doc(hidden)]
pub struct Arguments(Map<String, Value>);

impl Arguments {
    // Never inlined, here and below: a plugin has hundreds of arguments, and its size is its compile time.
    #[inline(never)]
    pub fn take<T: DeserializeOwned>(&mut self, parameter: &Parameter) -> Result<T> {
        serde_json::from_value(self.value(parameter)?).map_err(|error| wrong(parameter, &error))
    }

    /// Refuses what no parameter took. The host has done so already; the test host relies on this.
    #[inline(never)]
    pub fn finish(&self, parameters: &[Parameter]) -> Result<()> {
        let Some(unknown) = self.0.keys().next() else { return Ok(()) };
        let known: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
        refuse!("Unknown argument \"{unknown}\". Known: {}.", known.join(", "))
    }

    #[inline(never)]
    fn value(&mut self, parameter: &Parameter) -> Result<Value> {
        match (self.0.swap_remove(parameter.name), parameter.default) {
            (Some(value), _) => Ok(value),
            (None, Some(default)) => Ok(serde_json::from_str(default)?),
            (None, None) if parameter.required => refuse!("{} is required.", parameter.name),
            (None, None) => Ok(Value::Null),
        }
    }
}

#[inline(never)]
fn wrong(parameter: &Parameter, error: &serde_json::Error) -> Error {
    Error::new(format!("{} is wrong: {error}.", parameter.name))
}
