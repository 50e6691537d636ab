//! Socket.IO: who is connected, the record and planned faults of their events, and how an answer reaches them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use serde_json::{Value, json};
use socketioxide::extract::{AckSender, Event, SocketRef, TryData};
use socketioxide::layer::SocketIoLayer;
use socketioxide::{SocketIo, TransportType};
use tokio::runtime::Handle;

use crate::listen::Line;
use crate::table::{Outcome, Refusal, refuse};
use crate::{Fault, Options, Received, Shared, Table, Version, events, seed};

/// Packets that may wait for one socket: more than any test sends at once.
const BACKLOG: usize = 4096;
/// How long a client may take over a ping. Generous, for a busy machine.
const PING_TIMEOUT: Duration = Duration::from_secs(2);
/// The time between reading a sheet and saving it, in which another change is lost.
const DATABASE_DELAY: Duration = Duration::from_millis(10);

/// A socket that has joined the campaign.
#[derive(Clone)]
pub struct Seat {
    socket: SocketRef,
    pub(crate) user: String,
    /// A test has no runtime of its own, and disconnecting needs one.
    runtime: Handle,
}

pub fn layer(shared: Shared, options: Options) -> SocketIoLayer {
    let (layer, io) = SocketIo::builder()
        .req_path(format!("{}/socket.io", options.prefix))
        .transports([TransportType::Websocket])
        .ping_interval(options.ping_interval)
        .ping_timeout(PING_TIMEOUT)
        .max_buffer_size(BACKLOG)
        .build_layer();
    io.ns("/", async move |socket: SocketRef| greet(shared, socket));
    layer
}

fn greet(shared: Shared, socket: SocketRef) {
    let Some(user) = shared.lock().signed_in(&socket.req_parts().headers) else {
        socket.emit("error", &json!({"message": "Unauthorized"})).ok();
        socket.disconnect().ok();
        return;
    };
    let (table, greeting) = (shared.clone(), json!({"userId": user, "timestamp": seed::TIME}));
    socket.on_disconnect(async move |gone: SocketRef| {
        let mut table = table.lock();
        if let Some(index) = table.seats.iter().position(|seat| seat.socket.id == gone.id) {
            let seat = table.seats.remove(index);
            table.announce(&seat.user, "left");
        }
    });
    socket.on_fallback(async move |socket: SocketRef, Event(name): Event, data: TryData<Value>, ack: AckSender| {
        receive(shared, Seat { socket, user, runtime: Handle::current() }, name, data.0.unwrap_or_default(), ack).await;
    });
    socket.emit("connected", &greeting).ok();
}

async fn receive(shared: Shared, from: Seat, name: String, payload: Value, ack: AckSender) {
    let fault = {
        let mut table = shared.lock();
        let (query, headers) = (HashMap::new(), HeaderMap::new());
        let received = Received { target: name.clone(), query, headers, body: payload.clone(), at: Instant::now() };
        table.record.received.push(received);
        table.take_fault(&name)
    };
    let mut refusal = None;
    match fault {
        None => {}
        Some(Fault::Refuse(status, message)) => refusal = Some(Refusal(status, message.to_owned())),
        Some(Fault::Ignore) => return,
        Some(Fault::Drop) => from.cut(),
        Some(Fault::Hold) => {
            let released = shared.lock().hold();
            released.await;
        }
        Some(Fault::After(act)) => act(&mut shared.lock()),
        Some(_) => panic!("that fault is for requests, and {name} is an event"),
    }
    let is_allowed = refusal.map_or_else(|| shared.lock().allows_event(&from.user, &name), Err);
    let outcome = match is_allowed {
        Ok(true) => act(&shared, &from, &name, &payload).await,
        Ok(false) => return,
        Err(refusal) => Err(refusal),
    };
    let acknowledges = shared.lock().version >= Version::V1_5_4 && matches!(&*name, "dice.roll" | "chat.message");
    // Sending fails only on a socket that has gone.
    match outcome {
        Ok(id) if acknowledges => drop(ack.send(&json!({"ok": true, "id": id}))),
        Err(Refusal(_, message)) if acknowledges => drop(ack.send(&json!({"ok": false, "error": message}))),
        Err(Refusal(_, message)) => drop(from.socket.emit("error", &json!({"message": message}))),
        Ok(_) => {}
    }
}

async fn act(shared: &Shared, from: &Seat, name: &str, payload: &Value) -> Outcome {
    if name == "authenticate" {
        return join(&mut shared.lock(), from, payload);
    }
    if !shared.lock().seats.iter().any(|seat| seat.socket.id == from.socket.id) {
        return refuse(401, "Not authenticated to a campaign");
    }
    if name == "character.hp.update" {
        let hit_points = events::read_hit_points(&mut shared.lock(), &from.user, payload)?;
        tokio::time::sleep(DATABASE_DELAY).await;
        return Ok(events::save_hit_points(&mut shared.lock(), payload, hit_points));
    }
    events::act(&mut shared.lock(), &from.user, name, payload)
}

fn join(table: &mut Table, from: &Seat, payload: &Value) -> Outcome {
    if payload["campaignId"] != seed::CAMPAIGN {
        return refuse(404, "Campaign not found");
    }
    let welcome = json!({"userId": from.user, "campaignId": seed::CAMPAIGN, "role": table.role(&from.user)?});
    table.seats.push(from.clone());
    from.socket.emit("authenticated", &table.version.worded(welcome)).ok();
    table.announce(&from.user, "joined");
    Ok(Value::Null)
}

impl Seat {
    pub(crate) fn cut(&self) {
        self.socket.req_parts().extensions.get::<Line>().expect("each request has its line").cut();
    }
}

impl Table {
    /// Sends an event to everyone at the table.
    pub fn broadcast(&mut self, name: &str, payload: Value) {
        self.send_each(name, |_, _| Some(payload.clone()));
    }

    /// Sends an event to one user alone.
    pub fn tell(&mut self, user: &str, name: &str, payload: Value) {
        self.send_each(name, |_, other| (other == user).then(|| payload.clone()));
    }

    /// After 1.1, only the DM hears of a map that the table is not on.
    pub(crate) fn send_about(&mut self, map_id: &Value, name: &str, payload: &Value) {
        let is_public = self.version == Version::V1_1 || self.campaign["currentMapId"] == *map_id;
        self.send_each(name, |table, user| (is_public || table.is_dm(user)).then(|| payload.clone()));
    }

    /// Sends each user their own payload, if they have one.
    pub(crate) fn send_each(&mut self, name: &str, payload_for: impl Fn(&Self, &str) -> Option<Value>) {
        for user in seed::USERS {
            let Some(payload) = payload_for(self, user).map(|payload| self.version.worded(payload)) else { continue };
            self.seats.iter().filter(|seat| seat.user == user).for_each(|seat| drop(seat.socket.emit(name, &payload)));
            if user == seed::PLAYER {
                self.record.broadcasts.push((name.to_owned(), payload));
            }
        }
    }

    /// How many sockets have joined the campaign and are still there.
    pub fn seated(&self) -> usize {
        self.seats.len()
    }

    /// Cuts every socket's connection without a word.
    pub fn cut_sockets(&mut self) {
        for seat in std::mem::take(&mut self.seats) {
            seat.cut();
            self.announce(&seat.user, "left");
        }
    }

    /// Tells every socket why its access has ended, as 1.5.2 does, and disconnects it.
    pub fn revoke(&mut self, reason: &str) {
        let notice = json!({"campaignId": seed::CAMPAIGN, "reason": reason, "message": "Your access has ended."});
        for seat in self.seats.drain(..) {
            seat.socket.emit("campaign.access.revoked", &notice).ok();
            seat.runtime.spawn(async { seat.socket.disconnect() });
        }
    }
}
