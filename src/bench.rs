//! The work that `benches/` measures. It is no API, and may change in any version.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use crate::app::{Answer, App, Who};
use crate::balance::Tally;
use crate::character::{Build, Character};
use crate::content::{Content, Files, Ground};
use crate::engine::computer::Policy;
use crate::engine::{Fight, SeededDice, Setup, Side};
use crate::game::{Caller, Game, Person};
use crate::screen::{Press, Request, Texts};
use crate::store::{Reason, Store};
use crate::units::{ChannelId, Currency, Level, Moment, Rank, RequestId, ServerId, UserId};
use crate::world::encounters::Foe;

/// Each call takes a number, plays what that number stands for, and returns a checksum.
pub type Workload = (&'static str, Box<dyn FnMut(u64) -> u64>);

const LEVEL: Level = Level(80);

/// # Panics
/// If `reference`, the folder of the reference pack, can't be loaded, or no database can be made.
pub fn workloads(reference: &Path) -> Vec<Workload> {
    let load = |files: Files| Arc::new(Content::load(&files).expect("the data loads"));
    let (shipped, reference) = (
        load(Files::built_in()),
        load(Files::built_in().with_directory(reference).expect("the pack is there")),
    );
    let crowd = Crowd::gather(shipped.clone());
    vec![
        ("bare duel", duels(reference, true)),
        ("geared duel", duels(shipped.clone(), false)),
        ("four against four", melee(shipped.clone())),
        ("judge's decision", decision(shipped.clone(), Policy::JUDGE)),
        ("strongest decision", decision(shipped.clone(), Policy::STRONGEST)),
        ("/classement, first page", crowd.asking(Request::Ladder)),
        ("/classement, last page", crowd.asking(Request::Press(Press::Ladder(u32::MAX)))),
        ("/profil", crowd.asking(Request::Profile { of: None })),
    ]
}

fn builds(content: &Content, is_bare: bool) -> Vec<Build> {
    let build = |class| match is_bare {
        true => Build::bare(class, LEVEL),
        false => Build::recommended(content, class, content.training.first_weapon, LEVEL),
    };
    content.class_list().into_iter().map(build).collect()
}

/// Every pairing of classes. The workloads take them in turn.
fn pairings(content: &Content, is_bare: bool) -> Vec<Arc<Setup>> {
    let builds = builds(content, is_bare);
    let kits = builds.iter().flat_map(|a| {
        builds.iter().map(|b| vec![a.kit(content, Side(0)), b.kit(content, Side(1))])
    });
    kits.map(|kits| Arc::new(Setup::duel(content, kits, Ground::default()))).collect()
}

fn duels(content: Arc<Content>, is_bare: bool) -> Box<dyn FnMut(u64) -> u64> {
    let (setups, mut tally) = (pairings(&content, is_bare), Tally::default());
    Box::new(move |number| {
        let setup = setups[number as usize % setups.len()].clone();
        tally.play(&content, setup, [Policy::Random; 2], &mut SeededDice::series(1, number));
        tally.wins[0]
    })
}

fn decision(content: Arc<Content>, policy: Policy) -> Box<dyn FnMut(u64) -> u64> {
    let start = |setup| Fight::start(&content, setup, &[], &mut SeededDice::new(1), None);
    let fights: Vec<_> = pairings(&content, false).into_iter().map(start).collect();
    Box::new(move |number| {
        let fight = &fights[number as usize % fights.len()];
        let action = policy.choose(&content, fight, &mut SeededDice::new(number));
        action.map_or(0, |action| content.attacks[action.attack].breath.into())
    })
}

fn melee(content: Arc<Content>) -> Box<dyn FnMut(u64) -> u64> {
    let mut hunter = Character::new(&content, UserId(1), "");
    hunter.set_level(&content, LEVEL);
    let (party, disciplines) = (vec![hunter; 4], content.discipline_list());
    let hunters = builds(&content, false).into_iter().zip(disciplines.into_iter().cycle()).take(4);
    let hunters =
        hunters.map(|(build, it)| Build { discipline: Some(it), ..build }.hunt_kit(&content));
    let foes = content.monsters.iter().take(4).map(|(monster, _)| {
        Foe { monster, level: LEVEL, rank: Rank::Elite, powers: Vec::new() }
            .kit(&content, 4, &party)
    });
    let ground = Ground { cover: true, rampart: true, ..Ground::default() };
    let setup = Arc::new(Setup::field(&content, hunters.chain(foes).collect(), ground));
    Box::new(move |number| {
        let mut dice = SeededDice::new(number);
        let mut fight = Fight::start(&content, setup.clone(), &[], &mut dice, None);
        while let Some(action) = Policy::Random.choose(&content, &fight, &mut dice)
            && fight.act(&content, action, &mut dice, None).is_ok()
        {}
        fight.state.turn.into()
    })
}

/// One server with many ranked characters, on SQLite or on the empty database of `BENCH_DATABASE_URL`.
struct Crowd {
    app: App,
    runtime: tokio::runtime::Runtime,
    _folder: tempfile::TempDir,
}

impl Crowd {
    const SIZE: u64 = 100_000;
    const SERVER: ServerId = ServerId(1);

    fn gather(content: Arc<Content>) -> Rc<Self> {
        let (runtime, folder) = (
            tokio::runtime::Runtime::new().expect("a runtime"),
            tempfile::tempdir().expect("a folder"),
        );
        let url = std::env::var("BENCH_DATABASE_URL")
            .unwrap_or_else(|_| format!("sqlite://{}", folder.path().join("bench.db").display()));
        let store = runtime.block_on(Store::open(&url)).expect("a database");
        let filled = runtime.block_on(async {
            let (mut session, mut character) =
                (store.write(Self::SERVER).await?, Character::new(&content, UserId(1), "Alice"));
            character.set_level(&content, LEVEL);
            for number in 1..=Self::SIZE {
                character.user = UserId(number);
                session.save_character(&character).await?;
                let glory = 1 + (number * 7919 % 2400) as i64;
                session
                    .credit(&mut character, Currency::Glory, glory, Reason::Sale, Moment(0))
                    .await?;
            }
            session.commit().await
        });
        filled.expect("an empty database");
        let texts = Texts::load(&Files::built_in(), content.clone()).expect("the texts load");
        Rc::new(Self {
            app: App::new(Game::new(content, store, 0), texts),
            runtime,
            _folder: folder,
        })
    }

    /// The whole request, from the router to the screen, from a different player each time.
    fn asking(self: &Rc<Self>, request: Request) -> Box<dyn FnMut(u64) -> u64> {
        let crowd = self.clone();
        Box::new(move |number| {
            let person = Person {
                id: UserId(1 + number * 31 % Self::SIZE),
                name: "Alice".into(),
                is_bot: false,
            };
            let caller = Caller {
                server: Self::SERVER,
                channel: ChannelId(1),
                parent_channel: None,
                person,
                manages_server: false,
                roles: Vec::new(),
            };
            let who = Who { caller, language: None, request: Some(RequestId(rand::random())) };
            match crowd.runtime.block_on(crowd.app.handle(&who, request.clone(), Moment(0))).answer
            {
                Some(Answer::Private(screen) | Answer::Replace(screen))
                    if !screen.fields.is_empty() =>
                {
                    screen.body.len() as u64
                }
                other => panic!("the request failed: {other:?}"),
            }
        })
    }
}
