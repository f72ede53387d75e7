//! A typed line: the number of a button, or a command of the table with its options as plain words,
//! in either language and in any order.

use crate::app::{Request, commands};
use crate::game::Person;
use crate::game::commands::{Argument, Command, Input, Invocation, Parameter, text_id};
use crate::ui::markdown::fold;
use crate::ui::{CustomId, Locales, say};
use crate::units::Language;

#[derive(Debug, PartialEq)]
pub(super) enum Typed {
    Nothing,
    Quit,
    /// To the screen under the one in view.
    Back,
    Request(Request),
    /// With the text that says what is wrong.
    Unknown(&'static str),
}

pub(super) fn parse(line: &str, offered: &[CustomId], player: &Person, locales: &Locales) -> Typed {
    if line.trim() == "0" {
        return Typed::Back;
    } else if let Ok(number) = line.trim().parse::<i64>() {
        let press =
            usize::try_from(number.saturating_sub(1)).ok().and_then(|index| offered.get(index));
        return press.map_or(Typed::Unknown("play-no-such-button"), |it| {
            Typed::Request(Request::Press(it.clone()))
        });
    }
    let line = fold(line);
    let words: Vec<_> =
        line.trim_start_matches('/').split_whitespace().filter_map(option_value).collect();
    let input = match words.first() {
        None => return Typed::Nothing,
        Some(&("quitter" | "quit" | "exit" | "q")) => return Typed::Quit,
        Some(&"?") => Some(Invocation::new("aide")),
        Some(_) => commands().find_map(|command| read(command, &words, player, locales)),
    };
    input.map_or(Typed::Unknown("play-no-such-command"), |it| Typed::Request(Request::Command(it)))
}

/// Discord's `classe:mage` and `amical:true` are read as `mage` and `amical`.
fn option_value(word: &str) -> Option<&str> {
    match word.split_once(':') {
        None => Some(word),
        Some((name, "true" | "oui")) => Some(name),
        Some((_, "false" | "non" | "")) => None,
        Some((_, value)) => Some(value),
    }
}

/// The player is this game's only member, so a required user is them. An optional one is given the
/// words that are left, as text.
fn read(
    command: &Command,
    words: &[&str],
    player: &Person,
    locales: &Locales,
) -> Option<Invocation> {
    // Whether a word is the last part of this path, in the code or in English.
    let is = |word: &str, path: &[&str]| {
        path.last().is_some_and(|name| word == fold(name))
            || word == fold(&say!(locales.speak(Language::English), &text_id(path)))
    };
    let length = command.names().find_map(|name| {
        let path: Vec<_> = name.split(' ').collect();
        let is_named =
            (0..path.len()).all(|at| words.get(at).is_some_and(|word| is(word, &path[..=at])));
        is_named.then_some(path.len())
    })?;
    let (mut input, mut left) = (Invocation::new(command.name), words[length..].to_vec());
    let mut options = command.options.to_vec();
    options.sort_by_key(|it| matches!(it.kind, Input::Text(_) | Input::OwnItem | Input::User));
    for Parameter { name, kind, is_required } in options {
        let meaning = |word: &str| match kind {
            Input::Flag => is(word, &[command.name, name]).then_some(Argument::Flag(true)),
            Input::Integer => word.parse().ok().map(Argument::Integer),
            Input::Choice(choices) => {
                let index =
                    choices.iter().position(|choice| is(word, &[command.name, name, choice]));
                index.map(|index| Argument::Integer(index as i64))
            }
            _ => None,
        };
        let found = left.iter().enumerate().find_map(|(at, word)| Some((at, meaning(word)?)));
        let argument = match (found, kind) {
            (Some((at, argument)), _) => {
                left.remove(at);
                argument
            }
            (_, Input::User) if is_required => Argument::User(player.clone()),
            (_, Input::User | Input::Text(_) | Input::OwnItem) if !left.is_empty() => {
                Argument::Text(std::mem::take(&mut left).join(" "))
            }
            _ if is_required => return None,
            _ => continue,
        };
        input = input.with(name, argument);
    }
    (left.is_empty() || command.options.is_empty()).then_some(input)
}
