//! The one list of features, and where each link leads.

use futures::future::BoxFuture;

use crate::db::DbError;
use crate::features;
use crate::game::commands::{Command, Invocation};
use crate::game::{Call, CommonRefusal, GameEvent, Home, Reply, Result, Tx};
use crate::ui::{CustomId, Link};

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
    ($wanted:ident $other:ident $code:block) => {};
}

/// Every feature has `COMMANDS` and a `command` function. Its line names the others that it has:
/// `press` for its own buttons, `home` to add to the home screen, `event` to hear game events, and `job`.
macro_rules! features {
    ($($name:ident: [$($hook:ident),*],)*) => {
        pub fn commands() -> impl Iterator<Item = &'static Command> {
            [$(features::$name::COMMANDS),*].into_iter().flatten()
        }

        pub async fn command(call: Call<'_>, command: &Command, input: &Invocation) -> Result<Reply> {
            $(if features::$name::COMMANDS.iter().any(|own| own.name == command.name) {
                return features::$name::command(call, input).await;
            })*
            Err(CommonRefusal::Unknown.into())
        }

        pub async fn press(call: Call<'_>, id: &CustomId) -> Result<Reply> {
            $($(only!(press $hook {
                if let Some(press) = id.decode() {
                    return features::$name::press(call, press).await;
                }
            });)*)*
            follow(call, id.decode().ok_or(CommonRefusal::Unknown)?).await
        }

        pub fn home<'a>(call: Call<'a>, home: &'a mut Home) -> BoxFuture<'a, Result<()>> {
            Box::pin(async move {
                $($(only!(home $hook { features::$name::home(call, home).await? });)*)*
                Ok(())
            })
        }

        pub fn event<'a>(tx: &'a mut Tx<'_>, event: &'a GameEvent) -> BoxFuture<'a, Result<()>> {
            Box::pin(async move {
                $($(only!(event $hook { features::$name::event(tx, event).await? });)*)*
                Ok(())
            })
        }

        pub async fn job(tx: &mut Tx<'_>, name: &str) -> Result<()> {
            $($(only!(job $hook {
                if let Ok(job) = serde_json::from_str(name) {
                    return features::$name::job(tx, job).await;
                }
            });)*)*
            Err(DbError::Unreadable("no feature knows a job").into())
        }
    };
}

features! {
    home: [],
    duel: [press, home],
    sparring: [],
    hunt: [home],
    profile: [press, home],
    talents: [press, home],
    gear: [press, home],
    skills: [press, home],
    classes: [press, home],
    discipline: [press, home],
    ladder: [home, event, job],
    replay: [press, home, event, job],
    help: [home],
    account: [press, home, job],
    admin: [press],
}

async fn follow(call: Call<'_>, link: Link) -> Result<Reply> {
    use features::sparring::Rival;
    use features::*;
    match link {
        Link::Home => features::home::open(call).await,
        Link::Duels => duel::open(call).await,
        Link::Defy(user) => duel::defy(call, user).await,
        Link::Duel => duel::challenge(call, None, Default::default()).await,
        Link::Accept(id) => duel::accept(call, id).await,
        Link::Rematch(id) => duel::rematch(call, id).await,
        Link::Practice(class, level) => {
            sparring::spar(call, Rival::Practice(class.as_deref(), level)).await
        }
        Link::Ghost => sparring::spar(call, Rival::Ghost).await,
        Link::Zones => hunt::zones(call).await,
        Link::Hunt(zone) => hunt::solo(call, zone.as_deref(), false).await,
        Link::Again(zone) => hunt::solo(call, Some(&zone), true).await,
        Link::Gather(zone) => hunt::gather(call, Some(&zone)).await,
        Link::Join(id) => hunt::join(call, id).await,
        Link::Depart(id) => hunt::depart(call, id).await,
        Link::Bag => gear::open(call).await,
        Link::Discipline(key) => discipline::open(call, key.as_deref()).await,
        Link::Classes => classes::open(call, None).await,
        Link::ReadClass(key) => classes::open(call, Some(&key)).await,
        Link::Profile => profile::open(call).await,
        Link::ShowProfile => profile::show_off(call).await,
        Link::Weapons => skills::weapons(call).await,
        Link::Skill(key) => skills::open(call, Some(&key)).await,
        Link::Tree => talents::open(call).await,
        Link::Ladder(page) => ladder::open(call, page).await,
        Link::Replays => replay::open(call).await,
        Link::Replay(id) => replay::page(call, id, 0).await.map(Reply::private),
        Link::ReplayTurn(id, turn) => replay::page(call, id, turn).await.map(Reply::from),
        Link::ShowFight(id) => replay::show_off(call, id).await,
        Link::Help(topic) => Ok(help::topic(call.tr, topic).into()),
        Link::Account => account::open(call).await,
    }
}
