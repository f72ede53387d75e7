//! `estoc simulate`.

use serde_json::json;

use super::arguments::{Choosing, Simulate};
use super::{Done, Settings, Stop, load_data, print};
use crate::ai::Policy;
use crate::character::Build;
use crate::lab;

pub fn run(settings: &Settings, request: &Simulate) -> Done {
    let (content, _) = load_data(settings)?;
    let build = |key: &str| {
        let class = content.classes.find(key).ok_or_else(|| {
            let known = content.classes.keys().collect::<Vec<_>>().join(", ");
            Stop::Said(format!("no class is named `{key}`; the classes are {known}"))
        })?;
        Ok::<_, Stop>(Build::bare(class, request.level))
    };
    let (a, b) = (build(&request.a)?, build(&request.b)?);
    let policy = match request.policy {
        Choosing::Random => Policy::Random,
        Choosing::Search => Policy::JUDGE,
    };
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(request.threads.map_or(0, usize::from));
    let threads = threads
        .build()
        .map_err(|error| Stop::Said(format!("threads can't be started: {error}")))?;
    let tally =
        threads.install(|| lab::simulate(&content, [&a, &b], policy, request.duels, request.seed));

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
