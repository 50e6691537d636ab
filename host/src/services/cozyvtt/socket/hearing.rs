//! What the host keeps and learns of the events that arrive.

use std::sync::atomic::Ordering;

use serde_json::{Value, json};

use super::connection::parse;
use crate::services::cozyvtt::CozyVtt;
use crate::util::lock;

/// A drag sends one every 16 ms.
const TOKEN_MOVED: &str = "token.moved";

impl CozyVtt {
    /// It learns first, so that a call which the event wakes finds the state up to date.
    pub(super) fn hear(&self, name: &str, payload: String) {
        match name {
            "presence.state" => {
                lock(&self.socket.rates).hear_presence();
                self.socket.status.send_modify(|status| status.online = parse(&payload)["onlineUserIds"].clone());
            }
            "initiative.state" => lock(&self.socket.order).hear(parse(&payload), self.buffer.generation()),
            _ => {}
        }
        if !self.rules.keeps(name) {
            return;
        }
        if name == TOKEN_MOVED {
            self.keep_move(payload);
        } else {
            self.buffer.push(name, payload);
        }
    }

    /// Keeps one event for a move. A newer server marks the frames of a drag. On an older one they look like the drop,
    /// so someone's newest move of a token replaces their last.
    fn keep_move(&self, payload: String) {
        let moved = parse(&payload);
        if moved["dragging"] == true {
            self.socket.marks_drags.store(true, Ordering::Relaxed);
        } else if self.socket.marks_drags.load(Ordering::Relaxed) {
            self.buffer.push(TOKEN_MOVED, payload);
        } else {
            let same = json!({"tokenId": moved["tokenId"], "movedBy": moved["movedBy"]});
            self.buffer.push_replacing(TOKEN_MOVED, payload, &same);
        }
    }

    pub(super) fn follow_transfer(&self, payload: &Value, us: &Value) {
        let role = if payload["newGmId"] == *us {
            "GM"
        } else if payload["newDmId"] == *us && self.socket.status.borrow().role.as_deref() != Some("GM") {
            "DM"
        } else if payload["previousDmId"] == *us || payload["previousGmId"] == *us {
            "PLAYER"
        } else {
            return;
        };
        self.socket.status.send_modify(|status| status.role = Some(role.to_owned()));
    }
}
