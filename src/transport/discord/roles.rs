//! What the game needs to know of a role that an admin has picked.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{self as discord, CommandInteraction, Permissions, Route};
use tokio::time::timeout;

use super::Bot;
use super::origin::manages_server;
use crate::game::commands::PickedRole;
use crate::units::RoleId;

const PATIENCE: Duration = Duration::from_secs(1);
/// What any member may do anyway.
const HARMLESS: Permissions = Permissions::CREATE_INSTANT_INVITE
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::STREAM)
    .union(Permissions::VIEW_CHANNEL)
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_TTS_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::USE_EXTERNAL_EMOJIS)
    .union(Permissions::CONNECT)
    .union(Permissions::SPEAK)
    .union(Permissions::USE_VAD)
    .union(Permissions::CHANGE_NICKNAME)
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::REQUEST_TO_SPEAK)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::CREATE_PRIVATE_THREADS)
    .union(Permissions::USE_EXTERNAL_STICKERS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::USE_EMBEDDED_ACTIVITIES)
    .union(Permissions::USE_SOUNDBOARD)
    .union(Permissions::USE_EXTERNAL_SOUNDS)
    .union(Permissions::SEND_VOICE_MESSAGES)
    .union(Permissions::SEND_POLLS)
    .union(Permissions::USE_EXTERNAL_APPS);

#[derive(Deserialize)]
struct Ranked {
    id: discord::RoleId,
    position: u16,
}

/// Short of Manage Server, its picker must be able to give it by hand, and Discord must say so in time.
pub(super) async fn picked(
    bot: &Bot,
    command: &CommandInteraction,
    role: &discord::Role,
) -> PickedRole {
    let is_below = async {
        let member = command.member.as_ref()?;
        let held = member.permissions?;
        if manages_server(held) || !held.manage_roles() {
            return Some(manages_server(held));
        }
        let asked = bot.rest.get::<Vec<Ranked>>(Route::GuildRoles { guild_id: command.guild_id? });
        let all = timeout(PATIENCE, asked).await.ok()?.ok()?;
        let mut own = all.iter().filter(|it| member.roles.contains(&it.id));
        Some(own.any(|it| (it.position, Reverse(it.id)) > (role.position, Reverse(role.id))))
    };
    PickedRole {
        id: RoleId(role.id.get()),
        has_powers: role.managed || !HARMLESS.contains(role.permissions),
        is_within_reach: is_below.await == Some(true),
    }
}
