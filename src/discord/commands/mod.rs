//! The slash commands. Each only builds a `Request`; their names and descriptions come from the texts.

mod admin;
mod character;
mod duel;
mod hunt;
mod records;
mod settings;
mod talents;

use std::borrow::Cow;

use poise::Command;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, InstallationContext, InteractionContext, User,
};

use super::answer::{self, Origin};
use super::{Data, Never};
use crate::game::Person;
use crate::screen::text::cut;
use crate::screen::{Request, Texts, Words, say};
use crate::units::Language;

type Context<'a> = poise::ApplicationContext<'a, Data, Never>;
type Done = Result<(), Never>;

const TREE_ALIASES: [&str; 3] = ["talents", "arbre", "competences"];
const ENGLISH_LOCALES: [&str; 2] = ["en-US", "en-GB"];

pub(super) fn all(texts: &Texts) -> Vec<Command<Data, Never>> {
    let mut commands = vec![
        duel::combat(),
        duel::entrainement(),
        duel::arene(),
        hunt::chasse(),
        hunt::inventaire(),
        hunt::discipline(),
        character::infosclasses(),
        character::classe(),
        character::profil(),
        character::bonus(),
        talents::st(),
        records::classement(),
        records::revoir(),
        records::aide(),
        records::compte(),
        admin::admin(),
    ];
    commands.iter_mut().for_each(|command| localise(command, "command", texts));
    commands.extend(TREE_ALIASES.map(|name| alias(talents::st(), name, texts)));
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild]);
        command.interaction_context = Some(vec![InteractionContext::Guild]);
    }
    commands
}

/// poise's own aliases serve prefix commands only, so an alias is a renamed copy.
fn alias(
    mut command: Command<Data, Never>,
    name: &'static str,
    texts: &Texts,
) -> Command<Data, Never> {
    localise(&mut command, "command", texts);
    (command.name, command.qualified_name) = (name.into(), name.into());
    command.name_localizations =
        in_english(say!(texts.speak(Language::English), &format!("command-{name}")));
    command
}

fn in_english(text: String) -> Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]> {
    Cow::Owned(ENGLISH_LOCALES.map(|locale| (locale.into(), text.clone().into())).to_vec())
}

/// The French names are those in the code. `command-x` holds the English name, and `.help` the description.
fn localise(command: &mut Command<Data, Never>, parent: &str, texts: &Texts) {
    let (french, english) = (texts.speak(Language::French), texts.speak(Language::English));
    let help = |words: Words<'_>, id: &str| cut(&say!(words, &format!("{id}.help")), 100);

    let id = format!("{parent}-{}", command.name);
    command.description = Some(help(french, &id).into());
    command.name_localizations = in_english(say!(english, &id));
    command.description_localizations = in_english(help(english, &id));
    for option in &mut command.parameters {
        let id = format!("{id}-{}", option.name);
        option.description = Some(help(french, &id).into());
        option.name_localizations = in_english(say!(english, &id));
        option.description_localizations = in_english(help(english, &id));
        for choice in option.choices.to_mut() {
            let id = format!("{id}-{}", choice.name);
            (choice.name, choice.localizations) =
                (say!(french, &id).into(), in_english(say!(english, &id)));
        }
    }
    command.subcommands.iter_mut().for_each(|subcommand| localise(subcommand, &id, texts));
}

async fn send(context: Context<'_>, request: Request) -> Done {
    answer::respond(context.data(), context.http(), Origin::Command(context.interaction), request)
        .await;
    Ok(())
}

/// A user named in an option, under their nickname on this server.
fn named(context: Context<'_>, user: &User) -> Person {
    let member = context.interaction.data.resolved.members.get(&user.id);
    answer::person(user, member.and_then(|member| member.nick.as_deref()))
}

fn words(context: Context<'_>) -> Words<'_> {
    context
        .data()
        .app
        .texts
        .speak(Language::from_locale(&context.interaction.locale).unwrap_or_default())
}

fn suggestions(found: Vec<(String, String)>) -> CreateAutocompleteResponse {
    let choices =
        found.into_iter().take(25).map(|(name, key)| AutocompleteChoice::new(cut(&name, 100), key));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Files, tests::shipped};
    use crate::screen::tables::{assert_page, table};

    fn rows(command: &Command<Data, Never>, parent: &str) -> Vec<[String; 3]> {
        if !command.subcommands.is_empty() {
            let parent = format!("{} ", command.name);
            return command.subcommands.iter().flat_map(|it| rows(it, &parent)).collect();
        }
        let mut lines = vec![command.description.as_deref().unwrap().to_owned()];
        lines.extend(command.parameters.iter().map(|option| {
            let name = if option.required {
                option.name.to_string()
            } else {
                format!("[{}]", option.name)
            };
            format!("`{name}` {}", option.description.as_deref().unwrap())
        }));
        let english = &command.name_localizations[0].1;
        vec![[
            format!("`/{parent}{}`", command.name),
            lines.join("\n"),
            format!("`/{parent}{english}`"),
        ]]
    }

    #[test]
    fn the_guide_lists_every_command() {
        let commands = all(&Texts::load(&Files::built_in(), shipped().clone()).unwrap());
        let table =
            table(["Commande", "Effet", "En anglais"], commands.iter().flat_map(|it| rows(it, "")));
        assert_page(
            "commandes",
            &format!("# Commandes\n\nLes options entre crochets sont facultatives.\n\n{table}"),
        );
    }
}
