//! The service imports for [`crate::testing`], answered by a test's closures. No time passes, so nothing comes late.

use std::rc::Rc;

use serde_json::Value;

use crate::Result;
use crate::events::Event;
use crate::rest::{Request, Response};

type OnRequest = dyn Fn(&Request) -> Result<Response>;
type OnEmit = dyn Fn(&str, &Value) -> Vec<(String, Value)>;

#[derive(Clone, Default)]
pub struct Fake {
    pub status: Value,
    pub answer: Option<Rc<OnRequest>>,
    pub on_emit: Option<Rc<OnEmit>>,
    events: Vec<Event>,
}

pub(crate) mod imports {
    use serde_json::json;

    use crate::events::{Event, Page};
    use crate::host::native::world;
    use crate::rest::{Request, Response};
    use crate::{Error, ErrorKind, Result};

    fn unserved() -> Error {
        Error::of_kind(ErrorKind::Unavailable, "The test has not set up this service.".to_owned())
    }

    pub fn send(requests: Vec<Request>) -> Vec<Result<Response>> {
        let answer = world(|world| world.service.answer.clone().ok_or_else(unserved));
        requests.iter().map(|request| answer.clone()?(request)).collect()
    }

    pub fn status(_: &str) -> Result<String> {
        world(|world| Ok(world.service.status.to_string()))
    }

    pub fn connect(_: &str, _: u32) -> Result<String> {
        world(|world| {
            world.service.on_emit.as_ref().ok_or_else(unserved)?;
            Ok(json!({"connected": true, "authenticated": true}).to_string())
        })
    }

    pub fn emit(_: &str, name: &str, payload: &str, _: bool) -> Result<u64> {
        world(|world| {
            let answers = world.service.on_emit.as_ref().ok_or_else(unserved)?(name, &serde_json::from_str(payload)?);
            let (since, unix_ms) = (world.service.events.len() as u64, world.unix_ms);
            for ((name, payload), seq) in answers.into_iter().zip(since + 1..) {
                let json = payload.to_string();
                world.service.events.push(Event {
                    seq,
                    name,
                    json,
                    unix_ms,
                    generation: 1,
                    late: false,
                    redraw: false,
                });
            }
            Ok(since)
        })
    }

    pub fn give_up(_: &str, _: &str) -> Result<()> {
        Ok(())
    }

    pub fn mark_redraw(_: &str, seq: u64) -> Result<()> {
        world(|world| {
            world.service.events.iter_mut().for_each(|event| event.redraw |= event.seq == seq);
            Ok(())
        })
    }

    pub fn poll(_: &str, since: u64, limit: u32, _: u32) -> Result<Page> {
        world(|world| {
            let all = &world.service.events;
            let events = all.iter().filter(|event| event.seq > since).take(limit as usize).cloned().collect();
            Ok(Page { events, oldest_seq: 1, newest_seq: all.len() as u64, acknowledgement: None })
        })
    }

    pub fn latest(_: &str, name: &str) -> Result<Option<Event>> {
        world(|world| Ok(world.service.events.iter().rfind(|event| event.name == name).cloned()))
    }

    pub fn run_again(_: &str, _: u64, _: u32) -> Result<()> {
        Ok(())
    }
}
