//! A typed line: the number of a button, or a slash command with its options as plain words.

use crate::game::Person;
use crate::screen::text::fold;
use crate::screen::{AdminRequest, DuelOptions, Press, Request};
use crate::store::formats::Difficulty;
use crate::units::Currency;

#[derive(Debug, PartialEq)]
pub(super) enum Input {
    Nothing,
    Help,
    Quit,
    Request(Request),
    /// A challenge, for which the terminal must first find a rival.
    Duel {
        class: Option<String>,
        options: DuelOptions,
    },
    /// With the text that says what is wrong.
    Unknown(&'static str),
}

pub(super) fn parse(line: &str, offered: &[Press], player: &Person) -> Input {
    if let Ok(number) = line.trim().parse::<i64>() {
        let press =
            usize::try_from(number.saturating_sub(1)).ok().and_then(|index| offered.get(index));
        return press.map_or(Input::Unknown("play-no-such-button"), |it| {
            Input::Request(Request::Press(it.clone()))
        });
    }
    let line = fold(line);
    let words: Vec<_> =
        line.trim_start_matches('/').split_whitespace().filter_map(option_value).collect();
    let Some((&command, options)) = words.split_first() else { return Input::Nothing };
    let rest = (!options.is_empty()).then(|| options.join(" "));
    Input::Request(match (command, options) {
        ("aide" | "help" | "?", _) => return Input::Help,
        ("classement" | "ladder", _) => Request::Ladder,
        ("revoir" | "replay", _) => Request::Replays,
        ("compte" | "account", _) => Request::Account,
        ("quitter" | "quit" | "exit" | "q", _) => return Input::Quit,
        ("combat" | "fight", _) => return duel(options),
        ("infosclasses" | "classinfo", _) => Request::ReadClasses { class: rest },
        ("classe" | "class", _) => Request::ChooseClass { class: rest },
        ("profil" | "profile", _) => Request::Profile { of: None },
        ("chasse" | "hunt", _) => {
            let (party, zone): (Vec<&str>, Vec<_>) =
                options.iter().partition(|word| ["groupe", "party"].contains(word));
            Request::Hunt {
                zone: (!zone.is_empty()).then(|| zone.join(" ")),
                party: !party.is_empty(),
            }
        }
        ("inventaire" | "inventory", _) => Request::Bag,
        ("discipline", _) => Request::Discipline,
        ("entrainement" | "practice", _) => practice(options),
        ("arene" | "arena", _) => Request::Ghost,
        ("bonus", _) => Request::Skills { skill: rest },
        ("st" | "talents" | "arbre" | "competences" | "tree", _)
            if let Some(page) = tree_page(options) =>
        {
            Request::Tree(page)
        }
        ("admin", _) if let Some(request) = admin(options, player.clone()) => {
            Request::Admin(request)
        }
        _ => return Input::Unknown("play-no-such-command"),
    })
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

fn duel(options: &[&str]) -> Input {
    let flags = [["amical", "friendly"], ["egalise", "levelled"], ["terrain", "field"]];
    let [friendly, levelled, on_field] =
        flags.map(|names| options.iter().any(|it| names.contains(it)));
    let class = options.iter().find(|option| !flags.as_flattened().contains(option));
    Input::Duel {
        class: class.map(|class| (*class).to_owned()),
        options: DuelOptions { friendly, levelled, on_field },
    }
}

fn practice(options: &[&str]) -> Request {
    let strength = |word: &str| match word {
        "facile" | "easy" => Some(Difficulty::Easy),
        "moyen" | "medium" => Some(Difficulty::Medium),
        "difficile" | "hard" => Some(Difficulty::Hard),
        _ => None,
    };
    Request::Practice {
        class: options
            .iter()
            .find(|word| strength(word).is_none())
            .map(|class| (*class).to_owned()),
        strength: options.iter().find_map(|word| strength(word)).unwrap_or_default(),
    }
}

fn tree_page(options: &[&str]) -> Option<Press> {
    let branch = |key: &str| Press::Branch(key.to_owned());
    Some(match options {
        [] => Press::Tree,
        ["combat"] => branch("combat"),
        ["survie" | "survival"] => branch("survie"),
        ["utilite" | "utility"] => branch("utilite"),
        ["stats"] => Press::TalentStats,
        _ => return None,
    })
}

/// The player is this game's admin, and the only one to act on.
fn admin(options: &[&str], of: Person) -> Option<AdminRequest> {
    let grant = |of, currency, amount: &str| {
        Some(AdminRequest::Grant { of, currency, amount: amount.parse().ok()? })
    };
    Some(match *options {
        ["niveau" | "level", level] => AdminRequest::Level { of, level: level.parse().ok()? },
        ["competence" | "skill", skill, level] => {
            AdminRequest::Skill { of, skill: skill.to_owned(), level: level.parse().ok()? }
        }
        ["points", amount] => grant(of, Currency::TalentPoints, amount)?,
        ["gemmes" | "gems", amount] => grant(of, Currency::Gems, amount)?,
        ["riozs", amount] => grant(of, Currency::Riozs, amount)?,
        ["liberer" | "free"] => AdminRequest::Free { of },
        ["reglages" | "settings"] => AdminRequest::Settings(Vec::new()),
        ["journal"] => AdminRequest::Journal,
        ["diagnostic" | "diagnosis"] => AdminRequest::Diagnose { lacking: Vec::new() },
        _ => return None,
    })
}
