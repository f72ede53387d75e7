//! The work that `benches/` measures. It is no API, and may change in any version.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use crate::app::{App, Request};
use crate::balance::{Chooser, Tally};
use crate::content::{Content, Files, Ground};
use crate::db::Db;
use crate::engine::computer::{Learner, Policy};
use crate::engine::{Fight, SeededDice, Setup, Side};
use crate::game::commands::Invocation;
use crate::game::{Answer, Caller, Person};
use crate::player::store::Reason;
use crate::player::{self, Build, Character};
use crate::ui::{Link, Locales, Press, Screen};
use crate::units::{ChannelId, Currency, Level, Moment, Rank, RequestId, ServerId, UserId};
use crate::world::encounters::Foe;

/// Each call takes a number, plays what that number stands for, and returns a checksum: for a screen, its size.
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
        ("short search's decision", decision(shipped.clone(), None)),
        ("strongest decision", decision(shipped.clone(), Some(Learner::default()))),
        ("/classement, first page", crowd.asking(Request::Command(Invocation::new("classement")))),
        ("/classement, last page", crowd.asking(Request::Press(Link::Ladder(u32::MAX).id()))),
        ("/profil, with its card", crowd.asking(Request::Command(Invocation::new("profil")))),
        ("a replay, with its card", crowd.replaying()),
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
        tally.play(&content, setup, &[Chooser::RANDOM; 2], &mut SeededDice::series(1, number));
        tally.wins[0]
    })
}

/// With no learner, that of the short search.
fn decision(content: Arc<Content>, learner: Option<Learner>) -> Box<dyn FnMut(u64) -> u64> {
    let start = |setup| Fight::start(&content, setup, &[], &mut SeededDice::new(1), None);
    let fights: Vec<_> = pairings(&content, false).into_iter().map(start).collect();
    Box::new(move |number| {
        let fight = &fights[number as usize % fights.len()];
        let dice = &mut SeededDice::new(number);
        let attack = fight.actor().map(|actor| match &learner {
            Some(learner) => learner.attack(&content, fight, actor, dice),
            None => Policy::SHORT_SEARCH.attack(&content, fight, actor, dice),
        });
        attack.map_or(0, |attack| content.attacks[attack].breath.into())
    })
}

fn melee(content: Arc<Content>) -> Box<dyn FnMut(u64) -> u64> {
    let mut hunter = Character::new(UserId(1), "");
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
        let db = runtime.block_on(Db::open(&url)).expect("a database");
        let locales = Locales::load(&Files::built_in(), content.clone()).expect("the texts load");
        let app = App::new(Arc::new(locales), db, 0);
        let filled = runtime.block_on(async {
            let mut tx = app.game.write(Self::SERVER, Moment(0)).await?;
            let mut character = Character::new(UserId(1), "Alice");
            character.set_level(&content, LEVEL);
            for number in 1..=Self::SIZE {
                character.user = UserId(number);
                player::store::save(&mut tx, &character).await?;
                let glory = 1 + (number * 7919 % 2400) as i64;
                tx.credit(&mut character, (Currency::Glory, glory), Reason::Sale).await?;
            }
            tx.commit().await
        });
        filled.expect("an empty database");
        Rc::new(Self { app, runtime, _folder: folder })
    }

    /// The whole request, from the router to the screen, from a different player each time.
    fn asking(self: &Rc<Self>, request: Request) -> Box<dyn FnMut(u64) -> u64> {
        let crowd = self.clone();
        Box::new(move |number| {
            size(&crowd.ask(UserId(1 + number * 31 % Self::SIZE), request.clone()))
        })
    }

    /// Plays a duel against the computer, then asks for its summary over and over.
    fn replaying(self: &Rc<Self>) -> Box<dyn FnMut(u64) -> u64> {
        let (crowd, player) = (self.clone(), UserId(1));
        let mut board = self.ask(player, Request::Command(Invocation::new("entrainement")));
        let replay = loop {
            let presses: Vec<_> = board.all_buttons().map(|it| it.press.clone()).collect();
            match presses.iter().find(|it| matches!(it.decode(), Some(Link::Replay(_)))) {
                Some(replay) => break Request::Press(replay.clone()),
                None => board = self.ask(player, Request::Press(presses[0].clone())),
            }
        };
        Box::new(move |_| size(&crowd.ask(player, replay.clone())))
    }

    fn ask(&self, id: UserId, request: Request) -> Screen {
        let person = Person { id, name: "Alice".into(), is_bot: false };
        let caller = Caller {
            request: Some(RequestId(rand::random())),
            ..Caller::new(Self::SERVER, ChannelId(1), person)
        };
        match self.runtime.block_on(self.app.handle(&caller, request, Moment(0))).answer {
            Some(Answer::Private(screen) | Answer::Page(screen)) if !screen.title.is_empty() => {
                screen
            }
            other => panic!("the request failed: {other:?}"),
        }
    }
}

/// The bytes of its picture, or else of its text.
fn size(screen: &Screen) -> u64 {
    screen.picture.as_ref().map_or(screen.body.len(), |it| it.png.len()) as u64
}
