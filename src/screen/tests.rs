use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::text::{escape, gauge};
use super::*;
use crate::character::{Build, Character};
use crate::content::Files;
use crate::content::tests::shipped;
use crate::engine::computer::Policy;
use crate::engine::{ActiveStatus, Fight, Phase, Seat, SeededDice, Setup, Side};
use crate::game::{Board, Explained, Receipt};
use crate::store::Stage;
use crate::store::formats::{Mode, Participant, Terms};
use crate::units::*;

fn texts() -> Texts {
    Texts::load(&Files::built_in(), shipped().clone()).unwrap()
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
                fits(&press.encode(), 100);
                assert!(emojis::get(icon).is_some(), "{icon} is no emoji");
                assert!(ids.insert((most, press.encode())), "{press:?} is offered twice");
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

/// A screen that no other test draws would otherwise show a bare id.
#[test]
fn every_text_that_the_code_names_exists_in_both_languages() {
    let (texts, mut count) = (texts(), 0);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/screen")).unwrap() {
        let path = file.unwrap().path();
        let code = std::fs::read_to_string(&path).unwrap();
        let is_id = |word: &&str| {
            word.trim_matches('-') == *word
                && word.contains('-')
                && word.bytes().all(|b| b.is_ascii_lowercase() || b"-._".contains(&b))
        };
        let lines = code
            .lines()
            .filter(|line| !line.trim_start().starts_with("//") && !path.ends_with("tests.rs"));
        for id in lines.flat_map(|line| line.split('"')).filter(is_id) {
            let (message, attribute) = id.split_once('.').map_or((id, None), |(a, b)| (a, Some(b)));
            for bundle in [&texts.french, &texts.english] {
                let found = bundle
                    .get_message(message)
                    .filter(|it| attribute.is_none_or(|name| it.get_attribute(name).is_some()));
                assert!(found.is_some(), "{id}, in {}", path.display());
            }
            count += 1;
        }
    }
    assert!(count > 300, "{count}");
}

#[test]
fn an_operators_text_overrides_one_message_and_a_faulty_one_is_named() {
    let load =
        |text| Texts::load(&Files::built_in().with("locales/fr/duel.ftl", text), shipped().clone());
    let texts = load("button-accept = Banco").unwrap();
    let words = texts.speak(Language::French);
    assert_eq!([say!(words, "button-accept"), say!(words, "button-decline")], ["Banco", "Refuser"]);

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
    let both = |value| Language::ALL.map(|language| super::numbers::number(language, value, 2));
    assert_eq!(both(-1234.5), ["−1\u{202f}234,5", "−1,234.5"]);
    assert_eq!(both(-0.001), ["0", "0"]);
}

#[test]
fn the_buttons_of_earlier_messages_still_decode() {
    let attack = Press::Attack(MatchId(u64::MAX), 7, "simple".into());
    assert_eq!(
        Request::decode(r#"1:{"attack":[18446744073709551615,7,"simple"]}"#),
        Request::Press(attack)
    );
    assert_eq!(Request::decode(r#"1:{"rematch":5}"#), Request::Press(Press::Rematch(MatchId(5))));
    for unknown in ["", "1:", r#"2:"profile""#, r#"1:{"accept":-1}"#] {
        assert_eq!(Request::decode(unknown), Request::UnknownPress);
    }
}

#[test]
fn every_class_and_discipline_sheet_fits_in_both_languages() {
    let texts = texts();
    let character =
        Character { level: Level::HIGHEST, ..Character::new(shipped(), UserId(1), "Alice") };
    for words in Language::ALL.map(|language| texts.speak(language)) {
        words.classes(&character).assert_fits();
        for discipline in shipped().discipline_list() {
            words.discipline(&character, Some(discipline)).assert_fits();
        }
        shipped()
            .class_list()
            .into_iter()
            .for_each(|class| words.class(&character, class).assert_fits());
    }
}

#[test]
fn every_skill_page_fits_in_both_languages() {
    let texts = texts();
    for (level, language) in
        [1, 1000].into_iter().flat_map(|level| Language::ALL.map(|language| (level, language)))
    {
        let mut character = Character::new(shipped(), UserId(1), "Alice");
        character.set_level(shipped(), Level(level));
        shipped()
            .skill_list()
            .into_iter()
            .for_each(|skill| texts.speak(language).skill(&character, skill).assert_fits());
    }
}

/// Tells every turn of a duel for each pairing, with the longest names and every status on show.
#[test]
fn the_fullest_board_fits_in_both_languages() {
    let (content, texts) = (&**shipped(), texts());
    let entrant = |class| Participant {
        user: UserId(u64::MAX),
        name: "*".repeat(80),
        class: content.classes.key(class).to_owned(),
        level: Level::HIGHEST,
        glory: 0,
        energy_share: 1.0,
    };
    let classes = content.class_list();
    for (seed, pair) in (0..).zip(classes.iter().flat_map(|a| classes.iter().map(|b| [*a, *b]))) {
        let kits = (0..).zip(pair).map(|(side, class)| {
            Build::recommended(
                content,
                class,
                content.skill_list()[seed as usize % 8],
                Level::HIGHEST,
            )
            .kit(content, Side(side))
        });
        let (mut dice, mut log) = (SeededDice::new(seed), Vec::new());
        let mut fight = Fight::start(
            content,
            Arc::new(Setup::duel(content, kits.collect(), Default::default())),
            &[],
            &mut dice,
            Some(&mut log),
        );
        let terms = Terms {
            mode: Mode::Levelled,
            on_field: false,
            computer: None,
            gauges: Vec::new(),
            arena: "marais".into(),
            host: entrant(pair[0]),
            guest: Some(entrant(pair[1])),
            paid: false,
            quarry: None,
            party: Vec::new(),
        };
        while let Some(action) = Policy::Random.choose(content, &fight, &mut dice) {
            fight.act(content, action, &mut dice, Some(&mut log)).unwrap();
            let language = Language::ALL[seed as usize % 2];
            let events =
                log.iter().map(|event| event.clone().map(|id| content.label(id))).collect();
            let board = running_board(&terms, with_every_status(fight.clone()), events);
            texts.speak(language).board(&board).assert_fits();
            let mut events = board.events;
            events.retain(|event| matches!(event.kind, crate::engine::EventKind::Hit { .. }));
            if !events.is_empty() {
                texts.speak(language).why(&Explained { terms: board.terms, events }).assert_fits();
            }
        }
    }
}

/// Four players with the longest names against four elites with every power, over all three places.
#[test]
fn a_four_against_four_board_with_every_status_fits_and_says_who_stands_where() {
    use crate::content::{Ground, Place};
    use crate::store::formats::{Encounter, SavedFoe};
    use crate::world::encounters::Foe;

    let (content, texts) = (&**shipped(), texts());
    let mut monk = Character::new(content, UserId(1), &"*".repeat(80));
    monk.set_level(content, Level::HIGHEST);
    monk.discipline = Some("moine".into());
    let entrant = Participant {
        user: monk.user,
        name: monk.name.clone(),
        class: monk.class.clone(),
        level: monk.level,
        glory: 0,
        energy_share: 1.0,
    };
    let powers = content.powers.iter().map(|(id, _)| id).collect();
    let foe = Foe {
        monster: content.monsters.find("golem").unwrap(),
        level: monk.level,
        rank: Rank::Elite,
        powers,
    };
    let kits = [monk.build(content).hunt_kit(content), foe.kit(content, 4, &vec![monk; 4])];
    let kits = kits.into_iter().flat_map(|kit| vec![kit; 4]).collect();
    let setup =
        Setup::field(content, kits, Ground { cover: true, rampart: true, ..Ground::default() });
    let saved = SavedFoe { monster: "golem".into(), level: foe.level, rank: foe.rank };
    let terms = Terms {
        mode: Mode::Party,
        on_field: true,
        computer: None,
        gauges: Vec::new(),
        arena: "fort".into(),
        host: entrant.clone(),
        guest: None,
        party: vec![entrant; 3],
        paid: true,
        quarry: Some(Encounter { zone: "volcan".into(), foes: vec![saved; 4] }),
    };
    let (mut dice, mut log) = (SeededDice::new(1), Vec::new());
    let mut fight = Fight::start(content, Arc::new(setup), &[], &mut dice, Some(&mut log));
    while let Some(action) = Policy::Random.choose(content, &fight, &mut dice) {
        fight.act(content, action, &mut dice, Some(&mut log)).unwrap();
        let Some(actor) = fight.actor().filter(|actor| actor.0 < 4) else { continue };
        let mut loaded = with_every_status(fight.clone());
        for (seat, fighter) in loaded.state.fighters.iter_mut().enumerate() {
            fighter.field.place =
                [Place::Open, Place::Rampart, Place::Open, Place::Cover][seat % 4];
            // Either would only make the board shorter.
            let shortens = |held: &ActiveStatus| {
                content.statuses[held.status].hides
                    || (seat == actor.index() && content.statuses[held.status].incapacitates)
            };
            fighter.statuses.retain(|held| !shortens(held));
        }
        let events = log.iter().map(|event| event.clone().map(|id| content.label(id))).collect();
        let board = running_board(&terms, loaded, events);
        let [french, english] = Language::ALL.map(|language| texts.speak(language).board(&board));
        french.assert_fits();
        english.assert_fits();
        let places = french.body.lines().filter(|line| line.starts_with("__"));
        assert!(places.count() >= 2 && french.body.starts_with("__🏰"), "{}", french.body);
        // Each press plays the turn, but for the choice of another target, which is then followed by one that does.
        let is_direct = |press: &Press| {
            matches!(
                press,
                Press::HuntAttack(..)
                    | Press::HuntAuto(..)
                    | Press::HuntTarget(..)
                    | Press::Why(..)
            )
        };
        assert!(french.presses().iter().all(|(_, press)| is_direct(press)));
    }
}

fn running_board(terms: &Terms, fight: Fight, events: Vec<crate::engine::Event<String>>) -> Board {
    Board {
        receipt: Receipt { server: ServerId(1), fight: MatchId(u64::MAX), version: u32::MAX },
        channel: ChannelId(1),
        message: None,
        language: Language::French,
        terms: terms.clone(),
        stage: Stage::Running,
        fight: Some(fight),
        events,
        deadline: Moment(i64::MAX),
        unshown_since: None,
    }
}

fn with_every_status(mut fight: Fight) -> Fight {
    let held = |(status, _)| ActiveStatus {
        status,
        giver: Seat(0),
        origin: crate::content::SourceId::Status(status),
        phase: Phase::Active,
        tick: 1,
        stacks: 10,
        power: 0.1,
        seconds: 30.0,
        fresh: false,
    };
    fight
        .state
        .fighters
        .iter_mut()
        .for_each(|it| it.statuses = shipped().statuses.iter().map(held).collect());
    fight
}

proptest::proptest! {
    #![proptest_config(crate::content::tests::seeded(2000))]

    #[test]
    fn any_custom_id_decodes_to_a_press_that_survives_encoding_or_to_none(
        id in r#"\PC*|1:\PC*|1:\{"(attack|learn|ladder|delete|help|hunt|reset)":\[?(-?[0-9]{1,21},?|true,?|null|"\PC{0,4}",?){0,4}\]?\}"#
    ) {
        match Request::decode(&id) {
            Request::Press(press) => assert_eq!(Request::decode(&press.encode()), Request::Press(press)),
            other => assert_eq!(other, Request::UnknownPress),
        }
    }
}
