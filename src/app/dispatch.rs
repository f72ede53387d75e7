//! The one list of features, and where each link leads.

use std::pin::Pin;

use futures::future::{BoxFuture, FutureExt, TryFutureExt};

use crate::db::DbError;
use crate::features;
use crate::game::commands::{Command, Invocation};
use crate::game::{Call, CommonRefusal, GameEvent, Home, PostCall, Reply, Result, Tx};
use crate::matches::DuelMode;
use crate::player::store::Ranking;
use crate::ui::{CustomId, Link, Screen};

/// Keeps its code if the two names are the same.
macro_rules! only {
    (press press $code:block) => {
        $code
    };
    (event event $code:block) => {
        $code
    };
    (home home $code:block) => {
        $code
    };
    (job job $code:block) => {
        $code
    };
    (post post $code:block) => {
        $code
    };
    (command command $code:block) => {
        $code
    };
    ($wanted:ident $other:ident $code:block) => {};
}

/// On the heap, and built in a frame of its own: a debug build would keep room on the stack for every
/// feature's future while one runs.
fn on_the_heap<F: Future>(start: impl FnOnce() -> F) -> Pin<Box<F>> {
    Box::pin(start())
}

/// A feature's line names the functions that it has: `command` with its `COMMANDS`, `press` for its own
/// buttons, `home` to add to the home screen, `event` to hear game events, `job`, and `post` to draw a
/// public message.
macro_rules! features {
    ($($name:ident: [$($hook:ident),*],)*) => {
        pub fn commands() -> impl Iterator<Item = &'static Command> {
            let mut all = Vec::new();
            $($(only!(command $hook { all.extend(features::$name::COMMANDS) });)*)*
            all.into_iter()
        }

        pub async fn command(call: Call<'_>, command: &Command, input: &Invocation) -> Result<Reply> {
            $($(only!(command $hook {
                if features::$name::COMMANDS.iter().any(|own| own.name == command.name) {
                    return on_the_heap(|| features::$name::command(call, input)).await;
                }
            });)*)*
            Err(CommonRefusal::Unknown.into())
        }

        pub async fn press(call: Call<'_>, id: &CustomId) -> Result<Reply> {
            if let Some(purpose) = id.loadout() {
                on_the_heap(|| features::loadout::take_up(call, purpose)).await?;
            }
            $($(only!(press $hook {
                if let Some(press) = id.decode() {
                    return on_the_heap(|| features::$name::press(call, press)).await;
                }
            });)*)*
            follow(call, &id.decode().ok_or(CommonRefusal::Unknown)?).await
        }

        pub fn home<'a>(call: Call<'a>, home: &'a mut Home) -> BoxFuture<'a, Result<()>> {
            Box::pin(async move {
                $($(only!(home $hook { features::$name::home(call, home).await? });)*)*
                Ok(())
            })
        }

        pub fn event<'a>(tx: &'a mut Tx<'_>, event: &'a GameEvent) -> BoxFuture<'a, Result<()>> {
            Box::pin(async move {
                $($(only!(event $hook { on_the_heap(|| features::$name::event(tx, event)).await? });)*)*
                Ok(())
            })
        }

        pub async fn job(tx: &mut Tx<'_>, name: &str) -> Result<()> {
            $($(only!(job $hook {
                if let Ok(job) = serde_json::from_str(name) {
                    return on_the_heap(|| features::$name::job(tx, job)).await;
                }
            });)*)*
            Err(DbError::Unreadable("no feature knows a job").into())
        }

        /// `None` if it has nothing to show any more.
        pub async fn post(call: PostCall<'_>, name: &str) -> Result<Option<Screen>> {
            $($(only!(post $hook {
                if let Ok(post) = serde_json::from_str(name) {
                    return features::$name::post(call, post).await;
                }
            });)*)*
            Ok(None)
        }
    };
}

features! {
    home: [command, press],
    duel: [command, press, home, job],
    sparring: [command],
    hunt: [command, home],
    quests: [command, press, home, event],
    raid: [command, home, event, job, post],
    tournament: [command, press, home, event, job, post],
    expedition: [command, press, home, event],
    profile: [command, press, home],
    achievements: [command, press, home, event, job],
    talents: [command, press, home],
    gear: [command, press, home],
    forge: [command, press, home],
    shop: [command, press, home],
    market: [command, press, home, job],
    loadout: [command, press, home],
    skills: [command, press, home],
    classes: [command, press, home],
    discipline: [command, press, home],
    ladder: [command, home, event, job],
    replay: [command, press, home, event, job],
    news: [home, event],
    direct: [press, event, job],
    help: [command, home],
    account: [command, press, home, job],
    admin: [command, press, home, job],
    gifts: [command, press],
    roles: [command, event, job],
}

/// Not `async`, so that a debug build doesn't keep every arm's future on the stack while one runs.
fn follow<'a>(call: Call<'a>, link: &'a Link) -> BoxFuture<'a, Result<Reply>> {
    use features::sparring::Rival;
    use features::*;
    match *link {
        Link::Home => features::home::open(call).boxed(),
        Link::Duels => duel::open(call).boxed(),
        Link::Defy(user) => duel::defy(call, Some(user), DuelMode::Ranked).boxed(),
        Link::Friendly(user) => duel::defy(call, user, DuelMode::Friendly).boxed(),
        Link::Duel => duel::defy(call, None, DuelMode::Ranked).boxed(),
        Link::Accept(id) => duel::accept(call, id).boxed(),
        Link::Rematch(id) => duel::rematch(call, id).boxed(),
        Link::Practice(ref class, level) => {
            sparring::spar(call, Rival::Practice(class.as_deref(), level)).boxed()
        }
        Link::Ghost => sparring::spar(call, Rival::Ghost).boxed(),
        Link::Zones => hunt::zones(call).boxed(),
        Link::Hunt(ref zone) => hunt::solo(call, zone.as_deref(), false).boxed(),
        Link::Again(ref zone) => hunt::solo(call, Some(zone), true).boxed(),
        Link::Gather(ref zone) => hunt::gather(call, Some(zone)).boxed(),
        Link::Join(id) => hunt::join(call, id).boxed(),
        Link::Depart(id) => hunt::depart(call, id).boxed(),
        Link::Expedition => expedition::open(call).boxed(),
        Link::Boon(depth, ref key) => expedition::pick(call, depth, key).boxed(),
        Link::Bag => gear::open(call).boxed(),
        Link::Loadouts => loadout::open(call).boxed(),
        Link::Forge => forge::open(call, None).boxed(),
        Link::ForgeItem(id) => forge::open(call, Some(id)).boxed(),
        Link::Shop => shop::open(call).boxed(),
        Link::Market => market::open(call, 0).boxed(),
        Link::OfferItem(id) => market::ask_price(call, id).boxed(),
        Link::Discipline(ref key) => discipline::open(call, key.as_deref()).boxed(),
        Link::Classes => classes::open(call, None).boxed(),
        Link::ReadClass(ref key) => classes::open(call, Some(key)).boxed(),
        Link::Profile => profile::open(call).boxed(),
        Link::ShowProfile => profile::show_off(call).boxed(),
        Link::Weapons => skills::weapons(call).boxed(),
        Link::SecondWeapons => skills::second_weapons(call).boxed(),
        Link::Skill(ref key) => skills::open(call, Some(key)).boxed(),
        Link::Tree => talents::open(call).boxed(),
        Link::Ladder(page) => ladder::open(call, Ranking::Glory, page).boxed(),
        Link::Ratings(page) => ladder::open(call, Ranking::Rating, page).boxed(),
        Link::Replays => replay::open(call).boxed(),
        Link::Replay(id) => replay::page(call, id, 0).map_ok(Reply::private).boxed(),
        Link::ReplayTurn(id, turn) => replay::page(call, id, turn).map_ok(Reply::from).boxed(),
        Link::ShowFight(id) => replay::show_off(call, id).boxed(),
        Link::Help(topic) => help::open(call, topic).boxed(),
        Link::Account => account::open(call).boxed(),
        Link::DirectMessages => direct::open(call).boxed(),
        Link::Quests => quests::open(call).boxed(),
        Link::Achievements => achievements::open(call).boxed(),
        Link::Tournament => tournament::open(call).boxed(),
        Link::Raid => raid::open(call).boxed(),
        Link::RaidAttack => raid::attack(call).boxed(),
    }
}
