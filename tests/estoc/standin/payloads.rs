//! Discord's JSON, with every field that serenity needs: it drops an event that lacks one, in silence.

use serde_json::{Value, json};

pub const TOKEN: &str = "OTk.stand-in.token";
pub const GUILD: u64 = 500;
pub const ADMIN: u64 = 9;
pub const BOT: u64 = 99;
const CHANNEL: &str = "600";
const DATE: &str = "2026-01-01T00:00:00Z";
const MANAGE_SERVER: u64 = 1 << 5;

pub fn user(id: u64) -> Value {
    json!({"id": id.to_string(), "username": format!("joueur{id}"), "discriminator": "0", "bot": id == BOT})
}

fn member(id: u64) -> Value {
    let permissions = if id == ADMIN { MANAGE_SERVER } else { 0 }.to_string();
    json!({"user": user(id), "permissions": permissions, "roles": [], "flags": 0, "joined_at": DATE,
           "deaf": false, "mute": false})
}

pub fn gateway(address: &str) -> Value {
    let limit = json!({"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1});
    json!({"url": format!("ws://{address}"), "shards": 1, "session_start_limit": limit})
}

pub fn application() -> Value {
    json!({"id": BOT.to_string(), "name": "Estoc", "description": "", "verify_key": "", "flags": 0,
           "bot_public": false, "bot_require_code_grant": false})
}

pub fn ready(address: &str) -> Value {
    json!({"v": 10, "user": user(BOT), "guilds": [{"id": GUILD.to_string(), "unavailable": true}], "session_id": "session", "shard": [0, 1],
           "resume_gateway_url": format!("ws://{address}"), "application": application()})
}

pub fn message(id: u64) -> Value {
    json!({"id": id.to_string(), "channel_id": CHANNEL, "author": user(BOT), "timestamp": DATE, "type": 0,
           "content": "", "embeds": [], "components": [], "attachments": [], "mentions": [],
           "mention_roles": [], "mention_everyone": false, "pinned": false, "tts": false})
}

fn interaction(kind: u8, by: u64, data: Value) -> Value {
    json!({"type": kind, "data": data, "member": member(by), "locale": "fr", "version": 1,
           "application_id": BOT.to_string(), "guild_id": GUILD.to_string(), "channel_id": CHANNEL,
           "app_permissions": u32::MAX.to_string(), "entitlements": [], "attachment_size_limit": 1_000_000,
           "authorizing_integration_owners": {}})
}

pub fn command(by: u64, name: &str, options: Value) -> Value {
    let users: Value = (1..=ADMIN).map(|id| (id.to_string(), user(id))).collect();
    interaction(
        2,
        by,
        json!({"id": "1", "type": 1, "name": name, "options": options, "resolved": {"users": users}}),
    )
}

pub fn press(by: u64, message: &Value, custom_id: &str) -> Value {
    let mut press = interaction(3, by, json!({"component_type": 2, "custom_id": custom_id}));
    press["message"] = message.clone();
    press
}

pub fn reaction(by: u64, message: u64) -> Value {
    json!({"emoji": {"name": "✅"}, "user_id": by.to_string(), "member": member(by), "type": 0, "burst": false,
           "message_id": message.to_string(), "message_author_id": BOT.to_string(), "channel_id": CHANNEL,
           "guild_id": GUILD.to_string()})
}
