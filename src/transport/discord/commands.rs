//! The command table as poise commands, all of which run through the same few functions.

use std::borrow::Cow;

use futures::FutureExt;
use poise::{CommandParameter, CommandParameterChoice, ContextMenuCommandAction, SlashArgument};
use serenity::all::{
    AutocompleteChoice, ChannelType, CommandOptionType, CreateAutocompleteResponse, CreateCommand,
    InstallationContext, InteractionContext, ResolvedValue, User,
};

use super::origin::{Origin, manages_server, person};
use super::{Never, Shared, answer, roles};
use crate::app::{Request, commands};
use crate::game::commands::{Argument, Command, Input, Invocation, Parameter, Rights, text_id};
use crate::ui::markdown::cut;
use crate::ui::{Locales, MOST_CHOICES, say};
use crate::units::{Language, RoleId, ServerId, UserId};

type Context<'a> = poise::ApplicationContext<'a, Shared, Never>;
type SlashCommand = poise::Command<Shared, Never>;

const ENGLISH_LOCALES: [&str; 2] = ["en-US", "en-GB"];

pub(super) fn all(locales: &Locales) -> Vec<SlashCommand> {
    let mut all: Vec<SlashCommand> = Vec::new();
    // poise's own aliases serve prefix commands only, so an alias is a renamed copy.
    for (command, name) in commands().flat_map(|it| it.names().map(move |name| (it, name))) {
        let mut built = slash_command(locales, name, command.name);
        built.parameters =
            command.options.iter().map(|it| parameter(locales, command, it)).collect();
        let Some((parent, _)) = name.split_once(' ') else {
            all.push(built);
            continue;
        };
        if all.iter().all(|it| it.name != parent) {
            all.push(slash_command(locales, parent, parent));
        }
        if let Some(parent) = all.iter_mut().find(|it| it.name == parent) {
            parent.subcommands.push(built);
        }
    }
    all.extend(commands().filter_map(user_command));
    all
}

/// poise would register a user command under one name for all languages.
pub(super) fn registration(locales: &Locales, all: &[SlashCommand]) -> Vec<CreateCommand> {
    let for_user = |it: &SlashCommand| {
        let english =
            say!(locales.speak(Language::English), &text_id(&[&it.identifying_name, "menu"]));
        let named = |command: CreateCommand, locale| command.name_localized(locale, &english);
        Some(ENGLISH_LOCALES.into_iter().fold(it.create_as_context_menu_command()?, named))
    };
    let register = |it: &SlashCommand| match it.context_menu_action {
        Some(_) => for_user(it),
        None => it.create_as_slash_command(),
    };
    all.iter().filter_map(register).collect()
}

fn user_command(command: &Command) -> Option<SlashCommand> {
    let name = command.user_menu?;
    let action =
        ContextMenuCommandAction::User(|context, user| Box::pin(run_on(context, user).map(Ok)));
    Some(SlashCommand {
        name: name.into(),
        context_menu_name: Some(name.into()),
        identifying_name: command.name.into(),
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some(vec![InteractionContext::Guild]),
        context_menu_action: Some(action),
        ..SlashCommand::default()
    })
}

fn in_english(text: String) -> Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]> {
    Cow::Owned(ENGLISH_LOCALES.map(|locale| (locale.into(), text.clone().into())).to_vec())
}

/// In French, then in English.
fn descriptions(locales: &Locales, id: &str) -> [String; 2] {
    Language::ALL.map(|language| cut(&say!(locales.speak(language), &format!("{id}.help")), 100))
}

fn slash_command(locales: &Locales, name: &'static str, described_as: &str) -> SlashCommand {
    let [french, english] = descriptions(locales, &text_id(&[described_as]));
    SlashCommand {
        name: name.rsplit(' ').next().unwrap_or(name).into(),
        identifying_name: name.into(),
        name_localizations: in_english(say!(locales.speak(Language::English), &text_id(&[name]))),
        description: Some(french.into()),
        description_localizations: in_english(english),
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some(vec![InteractionContext::Guild]),
        slash_action: Some(|context| Box::pin(run(context).map(Ok))),
        ..SlashCommand::default()
    }
}

fn parameter(
    locales: &Locales,
    command: &Command,
    it: &Parameter,
) -> CommandParameter<Shared, Never> {
    let (id, english_names) = (text_id(&[command.name, it.name]), locales.speak(Language::English));
    let [french, english] = descriptions(locales, &id);
    let choice = |name: &&str| CommandParameterChoice {
        name: say!(locales.speak(Language::French), &format!("{id}-{name}")).into(),
        localizations: in_english(say!(english_names, &format!("{id}-{name}"))),
        __non_exhaustive: (),
    };
    let choices = if let Input::Choice(names) = it.kind { names } else { &[] };
    CommandParameter {
        name: it.name.into(),
        name_localizations: in_english(say!(english_names, &id)),
        description: Some(french.into()),
        description_localizations: in_english(english),
        required: it.is_required,
        channel_types: matches!(it.kind, Input::TextChannel)
            .then(|| vec![ChannelType::Text, ChannelType::News].into()),
        choices: choices.iter().map(choice).collect(),
        type_setter: Some(match it.kind {
            Input::User => User::create,
            Input::Flag => bool::create,
            Input::Integer => i64::create,
            Input::Number => f64::create,
            Input::Text(_) | Input::FreeText | Input::OwnItem => String::create,
            Input::Choice(_) => |option| option.kind(CommandOptionType::Integer),
            Input::Channel | Input::TextChannel => serenity::all::ChannelId::create,
            Input::Role => serenity::all::RoleId::create,
        }),
        autocomplete_callback: match it.kind {
            Input::Text(_) | Input::OwnItem => {
                Some(|context, typed| Box::pin(suggest(context, typed)))
            }
            _ => None,
        },
        __non_exhaustive: (),
    }
}

async fn run(context: Context<'_>) {
    let mut input = Invocation::new(&context.command().identifying_name);
    for option in context.args {
        let argument = match option.value {
            // Under their nickname on this server.
            ResolvedValue::User(user, member) => {
                let (held, roles) =
                    member.map(|it| (it.permissions, &it.roles[..])).unwrap_or_default();
                input.target = Rights {
                    manages_server: held.is_some_and(manages_server),
                    roles: roles.iter().map(|it| RoleId(it.get())).collect(),
                };
                Argument::User(person(user, member.and_then(|it| it.nick.as_deref())))
            }
            ResolvedValue::Boolean(flag) => Argument::Flag(flag),
            ResolvedValue::Integer(number) => Argument::Integer(number),
            ResolvedValue::Number(number) => Argument::Number(number),
            ResolvedValue::String(text) => Argument::Text(text.to_owned()),
            ResolvedValue::Channel(channel) => Argument::Id(channel.id.get()),
            ResolvedValue::Role(role) => {
                Argument::Role(roles::picked(context.data(), context.interaction, role).await)
            }
            // Without an option, the command could do something else than was asked.
            _ => {
                input.name.clear();
                continue;
            }
        };
        input = input.with(option.name, argument);
    }
    let origin = Origin::Command(context.interaction);
    answer::respond(context.data(), origin, Request::Command(input)).await;
}

async fn run_on(context: Context<'_>, user: User) {
    let target = person(&user, user.member.as_ref().and_then(|it| it.nick.as_deref()));
    let input = Invocation::new(&context.command().identifying_name);
    let request = Request::Command(input.with("utilisateur", Argument::User(target)));
    answer::respond(context.data(), Origin::Command(context.interaction), request).await;
}

async fn suggest(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = Language::from_locale(&context.interaction.locale).unwrap_or_default();
    let focused = context.interaction.data.autocomplete().map(|option| option.name);
    let own =
        commands().filter(|it| it.names().any(|name| name == context.command().identifying_name));
    let kind = own.flat_map(|it| it.options).find(|it| Some(it.name) == focused).map(|it| it.kind);
    let (app, user) = (&context.data().app, UserId(context.interaction.user.id.get()));
    let tr = app.game.locales.speak(language);
    let found = match (kind, context.interaction.guild_id) {
        (Some(Input::Text(find)), _) => find(tr, typed),
        (Some(Input::OwnItem), Some(server)) => {
            app.own_items((ServerId(server.get()), user), tr, typed).await
        }
        _ => Vec::new(),
    };
    let choices = found
        .into_iter()
        .take(MOST_CHOICES)
        .map(|(name, key)| AutocompleteChoice::new(cut(&name, 100), key));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
