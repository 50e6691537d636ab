//! The path of every call: find the campaign, read what it needs side by side, look up its names, run it, and add the
//! notifications and warnings to its answer.

use std::rc::Rc;

use serde_json::{Map, Value};
use tablehost_sdk::{Answer, Error, Handler, Result, Tool};

use crate::api::{self, Campaign};
use crate::fields::{self, Field, group, integer, text};
use crate::kinds::{CHARACTER, Kind, RULE};
use crate::{lookup, raised, say};

const CAMPAIGN_ID: Field = integer("campaign_id");
const CAMPAIGN_NAME: Field = text("campaign_name");

/// What a tool takes and does.
pub struct Plan {
    fields: &'static [Field],
    run: Run,
    reads: &'static [&'static str],
    raises: bool,
}

#[derive(Clone, Copy)]
enum Run {
    InCampaign(fn(&mut Call) -> Result<Answer>),
    Anywhere(fn(Value) -> Result<Answer>),
}

pub struct Call {
    pub campaign: Campaign,
    /// An object, with an id in place of each name.
    pub arguments: Value,
    rows: Vec<(&'static str, Value)>,
    warnings: Vec<String>,
}

pub const fn reading(name: &'static str, description: &'static str, plan: &'static Plan) -> Tool {
    Tool::handled_by(name, description, plan).read_only().idempotent()
}

/// A write that does more each time it is called.
pub const fn doing(name: &'static str, description: &'static str, plan: &'static Plan) -> Tool {
    Tool::handled_by(name, description, plan).destructive()
}

/// A write that changes nothing more when it is repeated.
pub const fn setting(name: &'static str, description: &'static str, plan: &'static Plan) -> Tool {
    doing(name, description, plan).idempotent()
}

pub const fn plan(fields: &'static [Field], run: fn(&mut Call) -> Result<Answer>) -> Plan {
    Plan { fields, run: Run::InCampaign(run), reads: &[], raises: false }
}

/// For a tool that needs no campaign. It takes `campaign_id` as all do, and ignores it.
pub const fn anywhere(fields: &'static [Field], run: fn(Value) -> Result<Answer>) -> Plan {
    Plan { fields, run: Run::Anywhere(run), reads: &[], raises: false }
}

impl Plan {
    /// Routes that it will read, to be read beside its look-ups.
    pub const fn reads(self, reads: &'static [&'static str]) -> Self {
        Self { reads, ..self }
    }

    /// It can set off rules, whose notifications Steward leaves out of its reply.
    pub const fn raises(self) -> Self {
        Self { raises: true, ..self }
    }

    fn run_in(
        &self,
        call: &mut Call,
        mut given: Map<String, Value>,
        run: fn(&mut Call) -> Result<Answer>,
    ) -> Result<Answer> {
        let mut routes = lookup::routes(self.fields, &given, true);
        routes.extend(self.reads.iter().copied().map(str::to_owned));
        if self.raises {
            routes.extend([raised::NEWEST, RULE.all, CHARACTER.all].map(str::to_owned));
        }
        call.campaign.fetch(routes);
        call.rows = lookup::resolve(&mut call.campaign, self.fields, &mut given, true)?;
        call.arguments = given.into();
        let mark = self.raises.then(|| raised::mark(&mut call.campaign)).transpose()?;

        let mut answer = run(call)?;
        match mark.map(|mark| raised::since(&mut call.campaign, &mark)) {
            Some(Ok(new)) => answer = raised::added_to(answer, new),
            Some(Err(error)) => call.warn(format!(
                "This took effect, but its notifications could not be read: use steward_get_notifications. {error}"
            )),
            None => {}
        }
        Ok(say::warned(answer, &call.warnings))
    }
}

impl Handler for Plan {
    fn schema(&self) -> Value {
        let by_name = matches!(self.run, Run::InCampaign(_)).then_some(CAMPAIGN_NAME);
        let all: Vec<Field> = [group(self.fields), CAMPAIGN_ID].into_iter().chain(by_name).collect();
        fields::object_schema(&fields::flat(&all))
    }

    fn call(&self, mut given: Map<String, Value>) -> Result<Answer> {
        let id = given.shift_remove(CAMPAIGN_ID.name).and_then(|id| id.as_i64());
        for field in fields::flat(self.fields) {
            if let Some(default) = field.default {
                given.entry(field.name).or_insert(default.into());
            }
        }
        match self.run {
            Run::Anywhere(run) => run(given.into()),
            Run::InCampaign(run) => {
                let campaign = campaign(id, lookup::take_name(&mut given, CAMPAIGN_NAME.name))?;
                let mut call = Call { campaign, arguments: Value::Null, rows: Vec::new(), warnings: Vec::new() };
                self.run_in(&mut call, given, run).map_err(|error| call.campaign.explain(error))
            }
        }
    }
}

impl Call {
    /// The row that an id argument, or its name, meant. Null if neither was given.
    pub fn row(&self, argument: &str) -> Value {
        self.rows.iter().find(|(name, _)| *name == argument).map(|(_, row)| row.clone()).unwrap_or_default()
    }

    /// The row that the tool acts on. Its id goes in the path, so it leaves the arguments.
    pub fn subject(&mut self, kind: &Kind) -> Value {
        self.take(kind.id_argument);
        self.row(kind.id_argument)
    }

    /// The character that the tool acts on, with its effects and items.
    pub fn sheet(&mut self) -> Result<Rc<Value>> {
        let id = say::id(&self.subject(&CHARACTER));
        self.campaign.find(&lookup::sheet_route(id))?.ok_or_else(|| CHARACTER.not_found(id, self.campaign.id))
    }

    /// Removes an argument. Null if it was not given.
    pub fn take(&mut self, argument: &str) -> Value {
        self.arguments.as_object_mut().and_then(|given| given.shift_remove(argument)).unwrap_or_default()
    }

    /// Writes, with the arguments as the body.
    pub fn send(&mut self, method: &'static str, route: &str) -> Result<Value> {
        self.campaign.write(method, route, &self.arguments)
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn campaign(id: Option<i64>, name: Option<String>) -> Result<Campaign> {
    let Some(name) = name else { return id.map_or_else(Campaign::by_default, |id| Ok(Campaign::new(id))) };
    let all = api::send(api::campaigns("GET", &[]))?;
    let row = lookup::pick("campaign", api::rows(&all)?, |row| say::name(row).to_owned(), id, Some(&name))?;
    row.map(say::id).or(id).map(Campaign::new).ok_or_else(|| Error::new("Give campaign_id or campaign_name."))
}
