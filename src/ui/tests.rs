use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use super::localizer::{Localizer, say};
use super::markdown::{escape, progress_gauge, unmarked};
use super::screen::{Look, Row, Screen};
use super::{Locales, home_button, phone};
use crate::content::Files;
use crate::content::tests::shipped;
use crate::player::Character;
use crate::units::*;

pub fn locales() -> Locales {
    Locales::load(&Files::built_in(), shipped().clone()).unwrap()
}

impl Screen {
    /// For every snapshot: the whole of it shows at once.
    pub fn assert_fits_a_phone(&self) {
        self.assert_within(phone::LINES);
    }

    /// For every screen of every test, such as a party's board: about 800 px.
    pub fn assert_is_not_too_tall(&self) {
        self.assert_within(phone::LINES + 10);
    }

    fn assert_within(&self, budget: usize) {
        self.assert_fits();
        // A PNG gives its width, then its height. As wide as the text, a square takes 16 lines.
        let side = |png: &[u8], at: usize| {
            u32::from_be_bytes(png[at..at + 4].try_into().unwrap()) as usize
        };
        let picture = self
            .picture
            .as_ref()
            .map_or(0, |it| (16 * side(&it.png, 20)).div_ceil(side(&it.png, 16)));
        let lines = self.phone_lines() + picture + phone::lines(&self.title).saturating_sub(1);
        assert!(lines <= budget, "{lines} lines where {budget} fit:\n{}", self.text());
    }

    /// Discord's limits.
    pub fn assert_fits(&self) {
        let fits = |text: &str, limit: usize| {
            let length = text.encode_utf16().count();
            assert!(length <= limit, "{length} characters where {limit} fit: {text}");
            length
        };
        let description = format!("{}\n{}", self.body, self.clock.as_deref().unwrap_or_default());
        fits(&self.title, 256);
        fits(&description, 4096);
        assert!(!self.body.is_empty() && self.rows.len() <= 5, "{self:?}");
        assert!(self.all_buttons().filter(|it| it.style == Look::Go).count() <= 1, "{self:?}");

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
                assert!(
                    icon.is_empty() && most == 5 || emojis::get(icon).is_some(),
                    "{icon} is no emoji"
                );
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
    assert_eq!(unmarked(&format!("**{}**'s", escape(r"*a\_"))), r"*a\_'s");
}

#[test]
fn a_name_that_runs_from_right_to_left_is_isolated() {
    assert_eq!(
        ["نور", "Sam שרה\u{2069}", "Zoé"].map(escape),
        ["\u{2068}نور\u{2069}", "\u{2068}Sam שרה\u{2069}", "Zoé"]
    );
}

#[test]
fn french_elides_and_both_languages_agree_in_number() {
    let locales = locales();
    let [french, english] = Language::ALL.map(|it| locales.speak(it));
    let ghost = |name| say!(french, "name-ghost", name).replace("**", "");
    let ghosts = ["Inès", "**Élodie**", "Œil", "Bob", "Hugo", "42", "أمل"].map(ghost).join(", ");
    assert_eq!(
        ghosts.replace("Fantôme ", ""),
        "d'Inès, d'Élodie, d'Œil, de Bob, de Hugo, de 42, de أمل"
    );
    let riozs = |tr: Localizer<'_>| {
        [0, 1, 2].map(|amount| say!(tr, "price-riozs", amount).replace('\u{a0}', " "))
    };
    assert_eq!(riozs(french), ["0 Rioz", "1 Rioz", "2 Riozs"]);
    assert_eq!(riozs(english), ["0 Riozs", "1 Rioz", "2 Riozs"]);
}

#[test]
fn no_text_puts_a_name_after_an_article_that_it_could_change_or_spells_english_two_ways() {
    let faults = [
        ("fr", r"\b(de|que|le|la) (\*\*)?\{ \$(name|host|guest|player|class)|\} Riozs"),
        (
            "en",
            r"\ban? (\*\*)?\{ \$|\} Riozs|(?i)(^|[^$_-])\b(defense|armor|color|favor|judgment)\b",
        ),
    ];
    for (language, fault) in faults {
        let (files, fault) = (Files::built_in(), regex_lite::Regex::new(fault).unwrap());
        let files = files.in_folder(&format!("locales/{language}"), ".ftl");
        let lines = files.iter().flat_map(|(_, file)| file.text.lines());
        assert_eq!(lines.filter(|line| fault.is_match(line)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn no_two_effects_that_a_board_may_name_side_by_side_share_a_name() {
    let (locales, content) = (locales(), shipped());
    let statuses = content
        .statuses
        .iter()
        .filter(|(_, it)| !it.per_source)
        .map(|(id, _)| content.statuses.label(id));
    let labels: Vec<_> =
        statuses.chain(content.bonuses.iter().map(|(id, _)| content.bonuses.label(id))).collect();
    for language in Language::ALL {
        let mut seen = HashSet::new();
        let names = labels.iter().map(|label| locales.speak(language).name(label));
        assert_eq!(names.filter(|name| !seen.insert(name.clone())).collect::<Vec<_>>(), [""; 0]);
    }
}

/// An operator's copy of a released text takes the place of the built-in one, whole.
#[test]
fn a_released_text_keeps_its_variables_and_gains_no_attribute_that_is_needed() {
    let parts = |files: Files| {
        let part = regex_lite::Regex::new(r"(?m)^([\w-]+) =|^ +(\.[\w-]+) =|(\$\w+)|^#.*").unwrap();
        let (mut parts, mut message, mut attribute) =
            (BTreeSet::new(), String::new(), String::new());
        for (_, file) in
            files.in_folder("locales/fr", ".ftl").into_iter().filter(|(_, it)| !it.is_built_in)
        {
            for found in part.captures_iter(&file.text) {
                let [id, name, variable] =
                    [1, 2, 3].map(|at| found.get(at).map(|it| it.as_str().to_owned()));
                attribute = name.unwrap_or(if id.is_some() { String::new() } else { attribute });
                message = id.unwrap_or(message);
                parts.insert((message.clone(), attribute.clone(), variable.unwrap_or_default()));
            }
        }
        parts
    };
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let read = |it: &PathBuf| parts(Files::built_in().with_directory(&it.join("data")).unwrap());
    let current = read(&root);
    for release in root.join("tests/fixtures/released").read_dir().unwrap() {
        let released = read(&release.unwrap().path());
        assert!(released.len() > 1000 && current.len() > 1000);
        let has = |parts: &BTreeSet<_>, message: &String| {
            parts.contains(&(message.clone(), String::new(), String::new()))
        };
        let lost = released
            .difference(&current)
            .filter(|(id, _, variable)| has(&current, id) && !variable.ends_with("_duel"));
        let gained = current
            .difference(&released)
            .filter(|(id, attribute, _)| has(&released, id) && attribute != ".short");
        assert_eq!(lost.chain(gained).collect::<Vec<_>>(), Vec::<&(String, String, String)>::new());
    }
}

#[test]
fn a_gauge_is_empty_or_full_only_when_it_is() {
    assert_eq!(
        [0.0, 0.001, 0.5, 0.999, 1.0].map(|share| progress_gauge(share).matches('🟦').count()),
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
        let mut character = Character::new(UserId(1), "Alice");
        character.set_level(shipped(), level);
        for tr in Language::ALL.map(|language| locales.speak(language)) {
            let screens = draw(tr, &character).into_iter();
            screens.for_each(|it| it.and_button(home_button(tr)).assert_fits_a_phone());
        }
    }
}
