//! `estoc pace`.

use std::sync::Arc;

use super::{Done, Settings, load_data, print, simulate};
use crate::app::App;
use crate::balance::pace;
use crate::db::Db;
use crate::units::Level;

pub async fn run(settings: &Settings, days: u32, seed: u64, weapons: &[String]) -> Done {
    let ((content, locales), folder) = (load_data(settings)?, tempfile::tempdir()?);
    let weapons =
        weapons.iter().map(|key| simulate::weapon(&content, key)).collect::<Result<Vec<_>, _>>()?;
    let db = Db::open(&format!("sqlite://{}", folder.path().join("pace.db").display())).await?;
    let game = App::new(Arc::new(locales), db, seed).game;
    let pace = pace::follow(&game, &weapons, days).await;
    game.db.close().await;
    let pace = pace?;

    if let Some(minutes) = pace.minutes_to_first_bonus {
        print(format_args!("first bonus: {minutes} minutes"))?;
    }
    for level in [8, 25, 50, 75, 100] {
        if let Some((day, minutes)) = pace.reached(Level(level)) {
            print(format_args!("level {level}: day {day}, {minutes} minutes of play"))?;
        }
    }
    let (days, hunts) = (i64::from(days), pace.presses.len());
    print(format_args!(
        "income: {} gems a week, {} Riozs in 30 days",
        pace.gems * 7 / days,
        pace.riozs * 30 / days
    ))?;
    let [low, median, high] =
        [1, 5, 9].map(|tenth| pace.presses.get(hunts * tenth / 10).copied().unwrap_or(0));
    print(format_args!(
        "{hunts} hunts, {} deaths; presses: median {median}, 8 hunts in 10 from {low} to {high}",
        pace.deaths
    ))
}
