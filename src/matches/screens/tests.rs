//! The fullest boards, against Discord's limits.

use std::sync::Arc;

use crate::content::tests::shipped;
use crate::content::{Ground, Place, SourceId};
use crate::engine::computer::Policy;
use crate::engine::{ActiveStatus, Event, Fight, Phase, Seat, SeededDice, Setup, Side};
use crate::matches::{
    DuelFormat, DuelMode, Encounter, Match, MatchKind, MatchPress, MatchSpec, Participant,
    SavedFoe, Stage,
};
use crate::player::{Build, Character};
use crate::ui::tests::locales;
use crate::ui::{Locales, Screen};
use crate::units::{ChannelId, Language, Level, MatchId, Moment, Rank, ServerId, UserId};
use crate::world::encounters::Foe;

/// Tells every turn of a duel for each pairing, with the longest names and every status on show.
#[test]
fn the_fullest_board_fits_in_both_languages() {
    let (content, texts) = (&**shipped(), locales());
    let entrant = |class| Participant {
        title: Some("bestiaire".into()),
        rating: Default::default(),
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
        let format = DuelFormat { mode: DuelMode::Levelled, on_field: false };
        let kind = MatchKind::Duel { format, guest: Some(entrant(pair[1])), is_paid: false };
        let spec = MatchSpec { arena: "marais".into(), ..MatchSpec::new(kind, entrant(pair[0])) };
        while let Some(action) = Policy::Random.choose(content, &fight, &mut dice) {
            fight.act(content, action, &mut dice, Some(&mut log)).unwrap();
            draw(&texts, &spec, with_every_status(fight.clone()), &log);
            log.clear();
        }
    }
}

/// Four players with the longest names against four elites with every power, over all three places.
#[test]
fn a_four_against_four_board_with_every_status_fits_and_says_who_stands_where() {
    let (content, texts) = (&**shipped(), locales());
    let mut monk = Character::new(UserId(1), &"*".repeat(80));
    monk.set_level(content, Level::HIGHEST);
    monk.discipline = Some("moine".into());
    let host = Participant::of(content, &monk, Moment(0));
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
    let encounter = Encounter { zone: "volcan".into(), foes: vec![saved; 4], takes_trails: false };
    let kind = MatchKind::Party(encounter, vec![host.clone(); 3]);
    let spec = MatchSpec { arena: "fort".into(), ..MatchSpec::new(kind, host) };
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
        let [french, _] = draw(&texts, &spec, loaded, &log);
        log.clear();
        let places: Vec<_> = french.body.lines().filter(|line| line.starts_with("__")).collect();
        assert!(places.len() >= 2 && places[0].starts_with("__🏰"), "{}", french.body);
        // Each press plays the turn, but for the choice of another target, which is then followed by one that does.
        assert!(french.presses().iter().all(|(_, press)| press.decode::<MatchPress>().is_some()));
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

/// The board in both languages.
fn draw(locales: &Locales, spec: &MatchSpec, fight: Fight, log: &[Event<SourceId>]) -> [Screen; 2] {
    let events = log.iter().map(|event| event.clone().map(|id| shipped().label(id))).collect();
    let (id, now) = (MatchId(u64::MAX), Moment(i64::MAX / 2));
    let blank = Match::blank(id, ServerId(1), ChannelId(1), spec.clone(), 0, now);
    let running = Match {
        stage: Stage::Running,
        fight: Some(fight),
        recent: vec![events],
        version: u32::MAX,
        ..blank
    };
    let boards = Language::ALL.map(|it| super::board(locales.speak(it), &running, None, None, now));
    boards.iter().for_each(Screen::assert_fits);
    let (tr, scene) =
        (locales.speak(Language::French), running.fight.as_ref().unwrap().scene(shipped()));
    let last = Seat(scene.setup.kits.len() as u8 - 1);
    super::sheet(tr, &running, scene, (last, Some(last)), log.len() % 5).assert_fits_a_phone();
    boards
}
