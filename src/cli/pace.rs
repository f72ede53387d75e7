//! `estoc pace`.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::arguments::FollowPace;
use super::options::{named, weapon};
use super::{Done, Settings, load_data, print};
use crate::app::App;
use crate::balance::pace::{self, Pace};
use crate::db::Db;
use crate::units::Level;

pub async fn run(settings: &Settings, request: &FollowPace) -> Done {
    let ((content, locales), folder) = (load_data(settings)?, tempfile::tempdir()?);
    let class = request.class.as_deref().map(|key| named(&content.classes, key)).transpose()?;
    let weapons: Vec<_> =
        request.weapons.iter().map(|key| weapon(&content, key)).collect::<Result<_, _>>()?;
    let db = Db::open(&format!("sqlite://{}", folder.path().join("pace.db").display())).await?;
    let app = App::new(Arc::new(locales), db, request.seed);
    let class = class.unwrap_or(content.progression.first_class);
    let pace = pace::follow(&app, class, &weapons, (request.days, request.minutes)).await;
    app.game.db.close().await;
    if request.json { print(as_json(&pace?)) } else { tell(&pace?, request.days.into()) }
}

fn as_json(pace: &Pace) -> Value {
    let by_level = |read: fn(&(u32, i64)) -> Value| -> Map<_, _> {
        (2..).map(|level: u16| level.to_string()).zip(pace.levels.iter().map(read)).collect()
    };
    json!({
        "days_to_level": by_level(|it| it.0.into()),
        "minutes_to_level": by_level(|it| it.1.into()),
        "minutes_to_first_bonus": pace.minutes_to_first_bonus,
        "gems_earned": pace.gems_earned,
        "gems_spent": pace.gems_spent,
        "days_with_purchase": pace.days_with_purchase,
        "quest_minutes": deciles(&pace.quest_seconds).map(|seconds| seconds as f64 / 60.0),
        "elite_level_gap": deciles(&pace.elite_gaps),
        "wearable_drops": wearable_share(pace),
    })
}

fn tell(pace: &Pace, days: i64) -> Done {
    if let Some(minutes) = pace.minutes_to_first_bonus {
        print(format_args!("first bonus: {minutes} minutes"))?;
    }
    for level in [8, 25, 50, 75, 100] {
        if let Some((day, minutes)) = pace.reached(Level(level)) {
            print(format_args!("level {level}: day {day}, {minutes} minutes of play"))?;
        }
    }
    let (gems, riozs) = (pace.gems_earned * 7 / days, pace.riozs * 30 / days);
    print(format_args!("income: {gems} gems a week, {riozs} Riozs in 30 days"))?;
    let (spent, buying) =
        (100 * pace.gems_spent / pace.gems_earned.max(1), pace.days_with_purchase);
    print(format_args!("spending: {spent} % of the gems, on {buying} days of {days}"))?;
    let ([low, median, high], hunts) = (deciles(&pace.presses), pace.presses.len());
    print(format_args!(
        "{hunts} hunts, {} deaths; presses: median {median}, 8 hunts in 10 from {low} to {high}",
        pace.deaths
    ))?;
    let (beaten, met) = (pace.bosses.iter().filter(|it| **it).count(), pace.bosses.len());
    let ([_, floors, _], runs) = (deciles(&pace.depths), pace.depths.len());
    print(format_args!(
        "bosses: {beaten} beaten of {met}; {runs} expeditions, median {floors} floors"
    ))?;
    let [low, median, high] = deciles(&pace.quest_seconds).map(|seconds| seconds as f64 / 60.0);
    let (kinds, short) = (pace.quests_done.len(), pace.quests_unfinished);
    print(format_args!(
        "a day's quests: median {median:.1} minutes, 8 days in 10 from {low:.1} to {high:.1}; {kinds} kinds done; {short} days fell short"
    ))?;
    let ([_, points, _], attempts) = (deciles(&pace.raid_points), pace.raid_points.len());
    print(format_args!("raids: {attempts} attempts, median {points} points"))?;
    let ([low, _, high], percent) = (deciles(&pace.elite_gaps), 100.0 * wearable_share(pace));
    print(format_args!(
        "elites: 8 in 10 from {low:+} to {high:+} levels off; {percent:.0} % of drops wearable at once"
    ))
}

/// The first, the fifth and the ninth.
fn deciles<T: Copy + Default>(sorted: &[T]) -> [T; 3] {
    [1, 5, 9].map(|tenth| sorted.get(sorted.len() * tenth / 10).copied().unwrap_or_default())
}

fn wearable_share(pace: &Pace) -> f64 {
    pace.wearable.iter().filter(|it| **it).count() as f64 / pace.wearable.len().max(1) as f64
}
