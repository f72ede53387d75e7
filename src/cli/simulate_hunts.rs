//! `estoc simulate-hunts`.

use serde_json::json;

use super::arguments::{HuntPolicyArg, SimulateHunts};
use super::options::{named, on_threads, weapon};
use super::{Done, Settings, load_data, print};
use crate::balance::{HuntPolicy, HuntSeries, HuntTally, Opponents};
use crate::player::{Character, Progress};

pub fn run(settings: &Settings, request: &SimulateHunts) -> Done {
    let content = &*load_data(settings)?.0;
    let class = named(&content.classes, &request.class)?;
    let zone = &content.zones[named(&content.zones, &request.zone)?];
    let held = request.weapon.as_deref().map(|key| weapon(content, key)).transpose()?;
    let held = held.unwrap_or(content.training.first_weapon);
    let recommended = Character::recommended(content, class, held, request.level);
    let mut hunter = recommended.clone();
    for (key, level) in &request.skill {
        let skill = named(&content.skills, key)?;
        hunter.skills.set_level(content, skill, Progress { level: *level, experience: 0 });
        hunter.skills.follow_recommendation(content, skill);
    }
    hunter.wear_ordinary_gear(content);
    let [hunters, drawn_for] = [hunter, recommended].map(|it| vec![it; request.players.into()]);
    let policy = match request.policy {
        HuntPolicyArg::Auto => HuntPolicy::Auto,
        HuntPolicyArg::Board => HuntPolicy::Board,
        HuntPolicyArg::Search => HuntPolicy::Search,
    };
    let opponents =
        if request.elite { Opponents::Elite(&zone.monsters) } else { Opponents::Zone(zone) };
    let series =
        HuntSeries { content, opponents, hunters: &hunters, drawn_for: &drawn_for, policy };
    let HuntTally { won, died, mean_presses, energy_lost, .. } =
        on_threads(request.threads, || series.simulate(request.hunts, request.seed))?;

    if request.json {
        return print(
            json!({"won": won, "died": died, "mean_presses": mean_presses, "energy_lost": energy_lost}),
        );
    }
    print(format_args!("{} hunts at level {}", request.hunts, request.level))?;
    for (name, count) in [("won", won), ("died", died)] {
        let percent = 100.0 * count as f64 / request.hunts as f64;
        print(format_args!("{name:<12}{count:>9}{percent:>7.1} %"))?;
    }
    print(format_args!(
        "a player: {mean_presses:.1} presses, {:.1} % of energy lost",
        100.0 * energy_lost
    ))
}
