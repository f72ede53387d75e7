//! Discord's JSON, with every field that serenity needs: it drops an event that lacks one, in silence.

use serde_json::{Value, json};

pub const TOKEN: &str = "OTk.stand-in.token";
pub const GUILD: u64 = 500;
pub const ADMIN: u64 = 9;
pub const BOT: u64 = 99;
pub const CATEGORY: u64 = 550;
pub const CHANNEL: u64 = 600;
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

pub fn ready(address: &str, servers: impl IntoIterator<Item = u64>) -> Value {
    let guilds: Value =
        servers.into_iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
    json!({"v": 10, "user": user(BOT), "guilds": guilds, "session_id": "session", "shard": [0, 1],
           "resume_gateway_url": format!("ws://{address}"), "application": application()})
}

pub fn guild() -> Value {
    let mut guild = json!({"id": GUILD.to_string(), "name": "Arène", "owner_id": ADMIN.to_string(), "joined_at": DATE,
                           "preferred_locale": "fr", "member_count": 3, "large": false, "premium_progress_bar_enabled": false,
                           "channels": [channel(CATEGORY), channel(CHANNEL)]});
    let lists = "roles emojis features stickers voice_states members threads presences stage_instances guild_scheduled_events";
    let levels = "verification_level default_message_notifications explicit_content_filter mfa_level system_channel_flags premium_tier nsfw_level";
    lists.split(' ').for_each(|name| guild[name] = json!([]));
    levels.split(' ').for_each(|name| guild[name] = json!(0));
    guild
}

/// The category, or a channel in it.
pub fn channel(id: u64) -> Value {
    let (kind, parent) = if id == CATEGORY { (4, None) } else { (0, Some(CATEGORY.to_string())) };
    json!({"id": id.to_string(), "guild_id": GUILD.to_string(), "type": kind, "name": "arène", "parent_id": parent})
}

pub fn members(nonce: &Value) -> Value {
    json!({"guild_id": GUILD.to_string(), "members": [member(BOT)], "chunk_index": 0, "chunk_count": 1, "nonce": nonce})
}

pub fn message(id: u64) -> Value {
    json!({"id": id.to_string(), "channel_id": CHANNEL.to_string(), "author": user(BOT), "timestamp": DATE, "type": 0,
           "content": "", "embeds": [], "components": [], "attachments": [], "mentions": [],
           "mention_roles": [], "mention_everyone": false, "pinned": false, "tts": false})
}

fn interaction(kind: u8, by: u64, data: Value) -> Value {
    json!({"type": kind, "data": data, "member": member(by), "locale": "fr", "version": 1,
           "application_id": BOT.to_string(), "guild_id": GUILD.to_string(), "channel_id": CHANNEL.to_string(),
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
           "message_id": message.to_string(), "message_author_id": BOT.to_string(), "channel_id": CHANNEL.to_string(),
           "guild_id": GUILD.to_string()})
}
