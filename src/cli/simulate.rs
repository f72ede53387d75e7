//! `estoc simulate`.

use serde_json::json;

use super::arguments::{Choosing, Simulate};
use super::{Done, Settings, Stop, load_data, print};
use crate::balance;
use crate::content::{Catalog, Content, Id, Item, Skill};
use crate::engine::computer::Policy;
use crate::player::Build;

pub fn run(settings: &Settings, request: &Simulate) -> Done {
    let (content, _) = load_data(settings)?;
    let (a, b) = (build(&content, request, 0)?, build(&content, request, 1)?);
    let policy = match request.policy {
        Choosing::Random => Policy::Random,
        Choosing::Search => Policy::JUDGE,
    };
    let tally = on_threads(request.threads, || {
        balance::simulate(&content, [&a, &b], [policy; 2], request.duels, request.seed)
    })?;

    let (mean, median) = (tally.mean_turns(), tally.median_turns());
    if request.json {
        let [a, b] = tally.wins;
        return print(
            json!({"a": a, "b": b, "draw": tally.draws, "mean_turns": mean, "median_turns": median}),
        );
    }
    print(format_args!("{} duels at level {}", tally.duels(), request.level))?;
    for (name, count) in
        [(&*request.a, tally.wins[0]), (&*request.b, tally.wins[1]), ("draw", tally.draws)]
    {
        print(format_args!(
            "{name:<12}{count:>9}{:>7.1} %",
            100.0 * count as f64 / tally.duels() as f64
        ))?;
    }
    print(format_args!("turns: mean {mean:.1}, median {median}"))
}

/// With no count, on all cores.
pub fn on_threads<T: Send>(count: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T, Stop> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
    Ok(threads
        .map_err(|error| Stop::Said(format!("threads can't be started: {error}")))?
        .install(work))
}

fn build(content: &Content, request: &Simulate, side: usize) -> Result<Build, Stop> {
    let class = named(&content.classes, [&request.a, &request.b][side])?;
    if request.bare {
        return Ok(Build::bare(class, request.level));
    }
    let held = request
        .weapons
        .get(side)
        .map_or(Ok(content.training.first_weapon), |key| weapon(content, key))?;
    Ok(Build::recommended(content, class, held, request.level))
}

pub fn named<T: Item>(catalog: &Catalog<T>, key: &str) -> Result<Id<T>, Stop> {
    catalog.find(key).ok_or_else(|| unknown(T::NOUN, key, catalog.keys()))
}

pub fn weapon(content: &Content, key: &str) -> Result<Id<Skill>, Stop> {
    let weapons = || content.weapon_list().into_iter();
    let found = weapons().find(|id| content.skills.key(*id) == key);
    found.ok_or_else(|| unknown("weapon", key, weapons().map(|id| content.skills.key(id))))
}

fn unknown<'a>(noun: &str, key: &str, known: impl Iterator<Item = &'a str>) -> Stop {
    Stop::Said(format!(
        "no {noun} is named `{key}`; pick from {}",
        known.collect::<Vec<_>>().join(", ")
    ))
}
