//! A command or a press as Discord sends it, and the caller that the game makes of it.

use serenity::all::{
    CommandInteraction, ComponentInteraction, InteractionId, Member, MessageFlags, Permissions,
    User,
};

use super::delivery::sighting;
use crate::game::{Ability, Caller, Person};
use crate::units::{ChannelId, Language, MessageId, RequestId, RoleId, ServerId, UserId};

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Command(&'a CommandInteraction),
    Press(&'a ComponentInteraction),
}

/// serenity's two interaction types have the same fields and no common trait.
macro_rules! field {
    ($origin:expr, $it:ident => $read:expr) => {
        match $origin {
            Origin::Command($it) => $read,
            Origin::Press($it) => $read,
        }
    };
}

pub(super) fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = nickname.unwrap_or(user.display_name()).to_owned();
    Person { id: UserId(user.id.get()), name, is_bot: user.bot }
}

impl<'a> Origin<'a> {
    fn member(self) -> Option<&'a Member> {
        match self {
            Self::Command(command) => command.member.as_deref(),
            Self::Press(press) => press.member.as_ref(),
        }
    }

    pub fn language(self) -> Option<Language> {
        field!(self, it => Language::from_locale(&it.locale))
    }

    /// `None` outside a server.
    pub fn caller(self) -> Option<Caller> {
        let member = self.member()?;
        let parent = field!(self, it => it.channel.as_ref()).and_then(|it| it.parent_id);
        let pressed = if let Self::Press(press) = self { Some(&press.message) } else { None };
        Some(Caller {
            server: ServerId(field!(self, it => it.guild_id)?.get()),
            channel: self.channel(),
            person: person(field!(self, it => &it.user), member.nick.as_deref()),
            parents: parent.into_iter().map(|id| ChannelId(id.get())).collect(),
            roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
            manages_server: member.permissions.is_some_and(manages_server),
            lacking: self.lacking(),
            language: self.language(),
            request: Some(RequestId(self.id().get())),
            pressed: pressed.map(|it| sighting(it.id, it.flags, it.embeds.len(), &it.components)),
        })
    }

    pub fn id(self) -> InteractionId {
        field!(self, it => it.id)
    }

    pub fn token(self) -> &'a str {
        field!(self, it => &it.token)
    }

    pub fn channel(self) -> ChannelId {
        ChannelId(field!(self, it => it.channel_id).get())
    }

    pub fn is_in_thread(self) -> bool {
        field!(self, it => it.channel.as_ref()).is_some_and(|it| it.thread_metadata.is_some())
    }

    pub fn pressed(self) -> Option<MessageId> {
        if let Self::Press(press) = self { Some(MessageId(press.message.id.get())) } else { None }
    }

    pub fn is_on_private_message(self) -> bool {
        let flags = if let Self::Press(press) = self { press.message.flags } else { None };
        flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    fn lacking(self) -> Vec<Ability> {
        let send = if self.is_in_thread() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        let needs = [
            (Ability::View, Permissions::VIEW_CHANNEL),
            (Ability::Send, send),
            (Ability::Embed, Permissions::EMBED_LINKS),
            (Ability::Attach, Permissions::ATTACH_FILES),
            (Ability::React, Permissions::ADD_REACTIONS),
            (Ability::ReadHistory, Permissions::READ_MESSAGE_HISTORY),
            (
                Ability::Threads,
                Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS,
            ),
            (Ability::ManageRoles, Permissions::MANAGE_ROLES),
        ];
        let held = field!(self, it => it.app_permissions).unwrap_or_default();
        let lacking =
            needs.into_iter().filter(|(_, it)| !held.administrator() && !held.contains(*it));
        lacking.map(|(ability, _)| ability).collect()
    }

    pub fn lacks(self, any_of: &[Ability]) -> bool {
        self.lacking().iter().any(|it| any_of.contains(it))
    }
}

pub(super) fn manages_server(held: Permissions) -> bool {
    held.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR)
}
