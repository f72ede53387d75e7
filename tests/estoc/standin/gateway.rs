//! The stand-in's gateway, and the ways in which it can fail.

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::payloads;
use super::server::{Seen, Shared};

#[derive(Default)]
pub struct Gateway {
    /// The code with which it closes on each identify or resume.
    pub refusal: Option<u16>,
    /// It leaves requests for members unanswered, as a dead socket would.
    pub is_mute: bool,
    /// Discord's budget of sessions is spent.
    pub has_no_sessions: bool,
    pub identifies: u32,
    pub resumes: u32,
    pub member_requests: u32,
    pub is_closed: bool,
    pub(super) socket: Option<mpsc::UnboundedSender<Message>>,
}

impl Seen {
    pub fn dispatch(&mut self, event: &str, data: Value) {
        let frame = json!({"op": 0, "t": event, "s": self.next_id(), "d": data});
        self.send(Message::text(frame.to_string()));
    }

    pub fn close(&mut self, code: Option<u16>) {
        self.send(Message::Close(code.map(|code| CloseFrame { code, reason: "".into() })));
    }

    fn send(&self, frame: Message) {
        // A bot that was killed has left its socket closed.
        let _ = self.gateway.socket.as_ref().unwrap().send(frame);
    }

    fn receive(&mut self, frame: &Value) {
        let gateway = &mut self.gateway;
        let operation = frame["op"].as_u64().unwrap();
        match operation {
            2 => gateway.identifies += 1,
            6 => gateway.resumes += 1,
            8 => gateway.member_requests += 1,
            _ => {}
        }
        match (operation, gateway.refusal) {
            (1, _) => self.send(Message::text(json!({"op": 11}).to_string())),
            (2 | 6, Some(code)) => self.close(Some(code)),
            (2, None) => {
                self.dispatch("READY", payloads::ready(&self.address, [self.guild]));
                let mut guild = payloads::guild();
                guild["id"] = json!(self.guild.to_string());
                self.dispatch("GUILD_CREATE", guild);
            }
            (6, None) => self.dispatch("RESUMED", json!({})),
            (8, _) if !gateway.is_mute => {
                self.dispatch("GUILD_MEMBERS_CHUNK", payloads::members(&frame["d"]["nonce"]))
            }
            _ => {}
        }
    }
}

pub async fn serve(seen: Shared, mut socket: WebSocket) {
    let (sender, mut frames) = mpsc::unbounded_channel();
    let hello = json!({"op": 10, "d": {"heartbeat_interval": 40_000}});
    sender.send(Message::text(hello.to_string())).unwrap();
    seen.send_modify(|seen| seen.gateway.socket = Some(sender));
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => drop(socket.send(frame).await),
            received = socket.recv() => {
                let Some(Ok(Message::Text(text))) = received else {
                    return seen.send_modify(|seen| seen.gateway.is_closed = true);
                };
                seen.send_modify(|seen| seen.receive(&serde_json::from_str(&text).unwrap()));
            }
        }
    }
}
