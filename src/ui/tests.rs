use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use super::Locales;
use super::localizer::{Localizer, say};
use super::markdown::{escape, gauge};
use super::screen::{Row, Screen};
use crate::content::Files;
use crate::content::tests::shipped;
use crate::player::Character;
use crate::units::*;

pub fn locales() -> Locales {
    Locales::load(&Files::built_in(), shipped().clone()).unwrap()
}

impl Screen {
    /// Discord's limits.
    pub fn assert_fits(&self) {
        let fits = |text: &str, limit: usize| {
            let length = text.encode_utf16().count();
            assert!(length <= limit, "{length} characters where {limit} fit: {text}");
            length
        };
        let description = format!("{}\n{}", self.body, self.clock.as_deref().unwrap_or_default());
        let fields: usize =
            self.fields.iter().map(|it| fits(&it.name, 256) + fits(&it.value, 1024)).sum();
        let footer = fits(self.footer.as_deref().unwrap_or_default(), 512);
        assert!(fits(&self.title, 256) + fits(&description, 4096) + fields + footer <= 6000);
        assert!(!self.body.is_empty() && self.fields.len() <= 25 && self.rows.len() <= 5);

        let mut ids = HashSet::new();
        for row in &self.rows {
            let (entries, most, longest_label): (Vec<_>, _, _) = match row {
                Row::Buttons(all) => {
                    (all.iter().map(|it| (&it.icon, &it.label, &it.press, "")).collect(), 5, 80)
                }
                Row::Menu { choices, .. } => (
                    choices
                        .iter()
                        .map(|it| (&it.icon, &it.label, &it.press, &*it.description))
                        .collect(),
                    25,
                    100,
                ),
            };
            assert!((1..=most).contains(&entries.len()));
            for (icon, label, press, description) in entries {
                fits(label, longest_label);
                fits(description, 100);
                fits(&press.0, 100);
                assert!(emojis::get(icon).is_some(), "{icon} is no emoji");
                assert!(ids.insert((most, press.0.clone())), "{press:?} is offered twice");
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_texts() {
    let ids = |language: &str| -> BTreeSet<String> {
        let (files, mut message) = (Files::built_in(), "");
        let files = files.in_folder(&format!("locales/{language}"), ".ftl");
        let heads = files
            .iter()
            .flat_map(|(_, file)| file.text.lines())
            .filter_map(|line| line.split_once(" ="));
        heads
            .filter_map(|(head, _)| match head.trim_start().strip_prefix('.') {
                Some(attribute) => Some(format!("{message}.{attribute}")),
                None if head.contains(' ') => None,
                None => {
                    message = head;
                    Some(head.to_owned())
                }
            })
            .collect()
    };
    assert!(ids("fr").len() > 200);
    assert_eq!(ids("fr").symmetric_difference(&ids("en")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_operators_text_overrides_one_message_and_a_faulty_one_is_named() {
    let load = |text| {
        Locales::load(&Files::built_in().with("locales/fr/duel.ftl", text), shipped().clone())
    };
    let texts = load("button-accept = Banco").unwrap();
    let tr = texts.speak(Language::French);
    assert_eq!([say!(tr, "button-accept"), say!(tr, "button-decline")], ["Banco", "Refuser"]);

    let cause = |text| load(text).err().unwrap().to_string();
    assert!(cause("a = b\nc = { oups").starts_with("locales/fr/duel.ftl: "));
    assert!(cause("a = b\nc = { oups").ends_with("line 2"));
    assert!(cause("attack-feu = Feu\n    .help = { $chanse }").contains("attack-feu.help"));
}

#[test]
fn a_name_stays_text() {
    assert_eq!(escape("**a**_b_ `c` ||d|| ~e~"), r"\*\*a\*\*\_b\_ \`c\` \|\|d\|\| \~e\~");
    assert_eq!(escape("<@1> @everyone"), "\\<@\u{200b}1\\> @\u{200b}everyone");
    assert_eq!(escape("[x](http://a)\n# b\u{202e}"), r"\[x\]\(http\://a\)\# b");
    assert_eq!(escape(&"\\".repeat(40)), r"\\".repeat(31) + "…");
    assert_eq!(escape(" \n"), "?");
}

#[test]
fn a_gauge_is_empty_or_full_only_when_it_is() {
    assert_eq!(
        [0.0, 0.001, 0.5, 0.999, 1.0].map(|share| gauge(share, "x").matches('x').count()),
        [0, 1, 5, 9, 10]
    );
}

#[test]
fn numbers_follow_the_language() {
    let both =
        |value| Language::ALL.map(|language| super::localizer::numbers::number(language, value, 2));
    assert_eq!(both(-1234.5), ["−1\u{202f}234,5", "−1,234.5"]);
    assert_eq!(both(-0.001), ["0", "0"]);
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.to_string_lossy().rsplit("src").next().unwrap().contains("tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// A screen that no other test draws would otherwise show a bare id.
#[test]
fn every_text_that_the_code_names_exists_in_both_languages() {
    let (locales, mut count) = (locales(), 0);
    let rooms = ["transport", "app", "features", "matches", "game", "ui"];
    let files =
        rooms.map(|room| sources(format!("{}/src/{room}", env!("CARGO_MANIFEST_DIR")).into()));
    for path in files.concat().into_iter().filter(|it| !it.parent().unwrap().ends_with("picture")) {
        let code = std::fs::read_to_string(&path).unwrap();
        let is_id = |word: &&str| {
            word.trim_matches('-') == *word
                && word.contains('-')
                && word.bytes().all(|b| b.is_ascii_lowercase() || b"-._".contains(&b))
        };
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for id in lines.flat_map(|line| line.split('"')).filter(is_id) {
            let (message, attribute) = id.split_once('.').map_or((id, None), |(a, b)| (a, Some(b)));
            for bundle in [&locales.french, &locales.english] {
                let found = bundle.get_message(message);
                let found = found
                    .filter(|it| attribute.is_none_or(|name| it.get_attribute(name).is_some()));
                assert!(found.is_some(), "{id}, in {}", path.display());
            }
            count += 1;
        }
    }
    assert!(count > 400, "{count}");
}

/// Draws screens for a character of the first level and one of the highest, in both languages.
pub fn assert_all_fit(draw: impl Fn(Localizer<'_>, &Character) -> Vec<Screen>) {
    let locales = locales();
    for level in [Level::FIRST, Level::HIGHEST] {
        let mut character = Character::new(shipped(), UserId(1), "Alice");
        character.set_level(shipped(), level);
        let screens = Language::ALL.map(|language| draw(locales.speak(language), &character));
        screens.iter().flatten().for_each(Screen::assert_fits);
    }
}
