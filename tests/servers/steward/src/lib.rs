//! A small Steward: its routes over rows in memory, with the habits that the toolset has to make up for.
//!
//! This module is the wire, written on bare sockets so that a reply can be late, endless or cut off.

mod fights;
mod routes;
mod rules;
mod time;
mod transfer;
mod world;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use world::World;

/// How long a request waits for the others of its gathering. Only a test that is failing waits this long.
const GATHERING_PATIENCE: Duration = Duration::from_secs(10);
const WEB_PAGE: &str = "<!DOCTYPE html>\n<html><body><pre>Error<br> &nbsp;at handle</pre></body></html>";

/// What becomes of a request, in place of its usual reply.
#[derive(Clone, Copy)]
pub enum Fault {
    /// It has no effect, and gets a web page with this status.
    Page(u16),
    /// It takes effect, and is never answered.
    Silence,
    /// It takes effect, and the connection closes half way through the reply.
    CutOff,
    /// It takes effect, and half of the reply is sent as if that were all.
    Halved,
    /// Its reply never ends.
    Endless,
    /// It is answered only once this many such requests have arrived.
    Gather(usize),
}

#[derive(Clone)]
pub struct Steward(Arc<Shared>);

struct Shared {
    origin: String,
    state: Mutex<State>,
    arrival: Condvar,
}

#[derive(Default)]
struct State {
    world: World,
    /// Each as `GET /api/campaigns`.
    requests: Vec<String>,
    /// A method, the end of a path, how many such requests to let through first, and the fault.
    faults: Vec<(String, String, usize, Fault)>,
    gathered: usize,
}

impl Steward {
    pub fn start() -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let origin = format!("http://{}", listener.local_addr()?);
        let steward = Self(Arc::new(Shared { origin, state: Mutex::default(), arrival: Condvar::new() }));
        let serving = steward.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let steward = serving.clone();
                thread::spawn(move || steward.serve(&stream));
            }
        });
        Ok(steward)
    }

    pub fn origin(&self) -> &str {
        &self.0.origin
    }

    /// Does what the web app would, on a path below `/api`, and leaves no record of it.
    pub fn ask(&self, method: &str, path: &str, body: Value) -> Value {
        routes::answer(&mut self.state().world, method, &format!("/api{path}"), body).1
    }

    /// Spoils one request whose path ends so, after `skipped` of them have passed. A gathering takes them all.
    pub fn spoil(&self, method: &str, ending: &str, skipped: usize, fault: Fault) {
        self.state().faults.push((method.to_owned(), ending.to_owned(), skipped, fault));
    }

    /// The requests since it was last asked, each as `GET /api/campaigns`.
    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state().requests)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self, mut stream: &TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let mut input = BufReader::new(stream);
        while let Some((method, target, body)) = read_request(&mut input)? {
            let (fault, status, reply) = self.handle(&method, &target, body);
            let (kind, mut content) = match reply {
                Value::Null => ("text/html", WEB_PAGE.as_bytes().to_vec()),
                json => ("application/json", json.to_string().into_bytes()),
            };
            let head = |length: usize| {
                format!(
                    "HTTP/1.1 {status} X\r\nContent-Type: {kind}; charset=utf-8\r\nContent-Length: {length}\r\n\r\n"
                )
            };
            match fault {
                Some(Fault::Silence) => return io::copy(&mut input, &mut io::sink()).map(drop),
                Some(Fault::CutOff) => {
                    return stream.write_all(&[head(content.len()).as_bytes(), &content[..content.len() / 2]].concat());
                }
                Some(Fault::Endless) => {
                    stream.write_all(head(1 << 40).as_bytes())?;
                    return io::copy(&mut io::repeat(b' '), &mut stream).map(drop);
                }
                Some(Fault::Halved) => content.truncate(content.len() / 2),
                _ => {}
            }
            stream.write_all(&[head(content.len()).as_bytes(), &content].concat())?;
        }
        Ok(())
    }

    /// A reply of null is the web page.
    fn handle(&self, method: &str, target: &str, body: Value) -> (Option<Fault>, u16, Value) {
        let mut state = self.state();
        state.requests.push(format!("{method} {target}"));
        let fault = state.fault_for(method, target.split('?').next().unwrap_or_default());
        if let Some(Fault::Page(status)) = fault {
            return (fault, status, Value::Null);
        }
        if let Some(Fault::Gather(count)) = fault {
            state.gathered += 1;
            self.0.arrival.notify_all();
            let waited = self.0.arrival.wait_timeout_while(state, GATHERING_PATIENCE, |state| state.gathered < count);
            let (woken, patience) = waited.unwrap_or_else(PoisonError::into_inner);
            if patience.timed_out() {
                return (fault, 500, Value::Null);
            }
            state = woken;
        }
        let (status, reply) = routes::answer(&mut state.world, method, target, body);
        (fault, status, reply)
    }
}

impl State {
    fn fault_for(&mut self, method: &str, path: &str) -> Option<Fault> {
        let index = self.faults.iter().position(|(wanted, ending, ..)| wanted == method && path.ends_with(ending))?;
        match &mut self.faults[index] {
            (.., skipped @ 1.., _) => {
                *skipped -= 1;
                None
            }
            (.., gathering @ Fault::Gather(_)) => Some(*gathering),
            _ => Some(self.faults.remove(index).3),
        }
    }
}

/// The method, target and body. As in Steward, a body that is not declared as JSON is none.
fn read_request(input: &mut impl BufRead) -> io::Result<Option<(String, String, Value)>> {
    let head: Vec<String> = input.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some((method, rest)) = head.first().and_then(|line| line.split_once(' ')) else { return Ok(None) };
    let header = |name: &str| {
        let mut fields = head.iter().filter_map(|line| line.split_once(": "));
        fields.find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    };
    let mut content = Vec::new();
    input.take(header("content-length").parse().unwrap_or(0)).read_to_end(&mut content)?;
    let body = serde_json::from_slice(&content).ok().filter(|_| header("content-type").starts_with("application/json"));
    Ok(Some((method.to_owned(), rest.split(' ').next().unwrap_or_default().to_owned(), body.unwrap_or_default())))
}
