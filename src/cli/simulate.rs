//! `estoc simulate`.

use std::cell::LazyCell;

use serde_json::json;

use super::arguments::{Choosing, Simulate};
use super::options::{named, on_threads, unknown, weapon};
use super::{Done, Settings, Stop, load_data, print};
use crate::balance::{Chooser, Matchup};
use crate::content::{Attack, Content, Id};
use crate::engine::computer::{Learner, Policy};
use crate::player::Build;

pub fn run(settings: &Settings, request: &Simulate) -> Done {
    let (content, _) = load_data(settings)?;
    let (a, b) = (build(&content, request, 0)?, build(&content, request, 1)?);
    let own = |key: &String| own_attack(&content, &a, key);
    let script = request.script.iter().map(own).collect::<Result<Vec<_>, _>>()?;
    let without = request.without.as_ref().map(own).transpose()?;
    if without.is_some_and(|it| script.contains(&it) || content.classes[a.class].attacks == [it]) {
        return Err(Stop::Message("--without takes away an attack that A must press".into()));
    }
    let matchup =
        Matchup::altered(&content, [&a, &b], |kit| kit.attacks.retain(|it| Some(*it) != without));
    let judge = LazyCell::new(|| matchup.study(None, request.study, request.seed));
    let learner = Learner::default();
    let chooser = |policy| match policy {
        Choosing::Random => Chooser::RANDOM,
        Choosing::Search => Chooser::Judge(&judge),
        Choosing::Medium => Chooser::Computer(Policy::SHORT_SEARCH),
        Choosing::Futures => Chooser::Computer(Policy::LONG_SEARCH),
        Choosing::Hard => Chooser::Learner(&learner),
    };
    let choosers = [
        if script.is_empty() { chooser(request.policy) } else { Chooser::Script(&script) },
        chooser(request.rival.unwrap_or(request.policy)),
    ];
    let tally =
        on_threads(request.threads, || matchup.play(choosers, request.duels, request.seed))?;

    let (mean, median) = (tally.mean_turns(), tally.median_turns());
    if request.json {
        let [a, b] = tally.wins;
        return print(
            json!({"a": a, "b": b, "draw": tally.draws, "mean_turns": mean, "median_turns": median}),
        );
    }
    print(format_args!("{} duels at level {}", tally.duels(), a.level.min(b.level)))?;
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

fn build(content: &Content, request: &Simulate, side: usize) -> Result<Build, Stop> {
    let class = named(&content.classes, [&request.a, &request.b][side])?;
    let level = request.levels.get(side).copied().unwrap_or(request.level);
    if request.bare {
        return Ok(Build::bare(class, level));
    }
    let held = request
        .weapons
        .get(side)
        .map_or(Ok(content.training.first_weapon), |key| weapon(content, key))?;
    let talents = request.talents.iter().filter(|_| side == 0);
    let talents = talents.map(|key| Ok((named(&content.talents, key)?, u8::MAX)));
    let talents = talents.collect::<Result<Vec<_>, Stop>>()?;
    Ok(Build::recommended(content, class, held, level).with_talents(content, &talents))
}

fn own_attack(content: &Content, build: &Build, key: &str) -> Result<Id<Attack>, Stop> {
    let attacks = || content.classes[build.class].attacks.iter().copied();
    let noun = format!("attack of {}", content.classes.key(build.class));
    let found = attacks().find(|id| content.attacks.key(*id) == key);
    found.ok_or_else(|| unknown(&noun, key, attacks().map(|id| content.attacks.key(id))))
}
