//! A campaign with two investigators, Élodie and Tom, who start with the same sheet.

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::{Value, json};
use tablehost_sdk::Answer;
use tablehost_sdk::rest::{Body, Request, Response};
use tablehost_sdk::testing::TestHost;

pub const SANITY: &str = "/derivedStats/sanity/current";
pub const HIT_POINTS: &str = "/derivedStats/hp/current";
pub const LUCK: &str = "/derivedStats/luck/score";

pub struct Game {
    host: TestHost,
    server: Rc<RefCell<Server>>,
}

#[derive(Default)]
pub struct Server {
    pub system: Value,
    /// Each one's id is its index.
    pub characters: Vec<Value>,
    /// What the next rolls give: a total, a list of faces, a refusal's text, or null for no answer.
    pub results: VecDeque<Value>,
    /// The payload of each roll.
    pub rolls: Vec<Value>,
    /// How the next saves fail: the status, and whether the sheet is saved all the same.
    pub faults: VecDeque<(u16, bool)>,
    pub saves: usize,
}

pub fn sheet() -> Value {
    serde_json::from_str(include_str!("../investigator.json")).unwrap()
}

impl Game {
    pub fn new() -> Self {
        let characters = [("0", "Élodie Marsh"), ("1", "Tom Marsh")];
        let characters = characters.map(|(id, name)| json!({"id": id, "name": name, "data": sheet()})).into();
        let server = Server { system: "CALL_OF_CTHULHU_7E".into(), characters, ..Server::default() };
        let (server, mut host) = (Rc::new(RefCell::new(server)), TestHost::new(&cthulhu::TOOLSET));
        let (rest, socket) = (server.clone(), server.clone());
        let status = json!({"campaign_id": "fog", "user": {"id": "keeper"}});
        host.serve(status, move |request| Ok(rest.borrow_mut().answer(request)));
        host.on_emit(move |event, payload| socket.borrow_mut().hear(event, payload).into_iter().collect());
        Self { host, server }
    }

    pub fn server(&self) -> RefMut<'_, Server> {
        self.server.borrow_mut()
    }

    /// A call that must succeed, and roll exactly these results.
    #[track_caller]
    pub fn play(&mut self, tool: &str, arguments: Value, results: Value) -> Answer {
        self.call(tool, arguments, results).unwrap()
    }

    /// A call that must roll exactly these results, and fail with these words. Gives the whole message.
    #[track_caller]
    pub fn fails(&mut self, tool: &str, arguments: Value, results: Value, words: &str) -> String {
        let message = self.call(tool, arguments, results).unwrap_err().to_string();
        assert_says(&message, words);
        message
    }

    /// A field of Élodie's sheet, or null.
    pub fn field(&self, pointer: &str) -> Value {
        self.server().characters[0]["data"].pointer(pointer).cloned().unwrap_or_default()
    }

    pub fn set(&self, pointer: &str, value: impl Into<Value>) {
        *self.server().characters[0]["data"].pointer_mut(pointer).unwrap() = value.into();
    }

    /// One field of each roll so far.
    pub fn rolled(&self, field: &str) -> Vec<Value> {
        self.server().rolls.iter().map(|roll| roll[field].clone()).collect()
    }

    #[track_caller]
    fn call(&mut self, tool: &str, arguments: Value, results: Value) -> tablehost_sdk::Result<Answer> {
        self.server().results = serde_json::from_value(results).unwrap();
        let outcome = self.host.call(tool, arguments);
        assert!(self.server().results.is_empty(), "too few rolls: {outcome:?}");
        outcome
    }
}

impl Server {
    fn answer(&mut self, request: &Request) -> Response {
        let path: Vec<&str> = request.path.iter().map(String::as_str).collect();
        let reply = match path[1..] {
            ["campaigns", "fog"] => json!({"campaign": {"id": "fog", "gameSystem": self.system}}),
            ["campaigns", "fog", "characters"] => json!({"roster": [{"characters": self.characters}]}),
            ["characters", id] => {
                let character = &mut self.characters[id.parse::<usize>().unwrap()];
                if let Body::Json(body) = &request.body {
                    self.saves += 1;
                    let (status, is_saved) = self.faults.pop_front().unwrap_or((200, true));
                    if is_saved {
                        character["data"] = serde_json::from_str::<Value>(body).unwrap()["data"].take();
                    }
                    return Response::of_json(status, &json!({}));
                }
                json!({"character": character})
            }
            _ => panic!("no route for {path:?}"),
        };
        Response::of_json(200, &reply)
    }

    fn hear(&mut self, event: &str, payload: &Value) -> Option<(String, Value)> {
        if event == "character.hp.update" {
            return Some(("character.hp.updated".to_owned(), payload.clone()));
        }
        self.rolls.push(payload.clone());
        let mut roll = payload.clone();
        roll["userId"] = "keeper".into();
        match self.results.pop_front().unwrap_or_else(|| panic!("one roll too many: {payload}")) {
            Value::Null => return None,
            Value::String(said) => return Some(("system.error".to_owned(), json!({"detail": said}))),
            Value::Array(faces) => roll["breakdown"] = json!({"rolls": [{"results": faces}]}),
            total => roll["result"] = total,
        }
        Some(("dice.rolled".to_owned(), roll))
    }
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "expected {words:?} in {text:?}");
}
