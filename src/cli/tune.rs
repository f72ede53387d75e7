//! `estoc tune`.

use std::fs;
use std::path::Path;

use super::arguments::{Tune, Tuned};
use super::options::on_threads;
use super::{Done, Settings, Stop, data_files, load_data, print};
use crate::balance::tune::Tuner;
use crate::content::Files;

pub fn run(settings: &Settings, request: &Tune) -> Done {
    load_data(settings)?;
    let mut tuner = Tuner::new(data_files(settings)?, &request.levels, request.duels, request.seed);
    // A folder that can't be written must not be found out after minutes of work.
    let first = tuner.files.clone();
    let save = |tuner: &Tuner| save(&first, &tuner.files, &request.out);
    save(&tuner)?;
    let wants = |part| request.only.is_none_or(|only| only == part);
    // Shorter and shorter steps, so that one round's luck is not the last word.
    let stride = |round: u8| 1.0 - 0.7 * f64::from(round - 1) / f64::from(request.rounds);
    for round in (1..=request.rounds).filter(|_| wants(Tuned::Bonuses)) {
        let worths = listed(&on_threads(request.threads, || tuner.bonuses())??);
        print(format_args!("bonuses, round {round}, in points of odds: {worths}"))?;
        save(&tuner)?;
    }
    for round in (1..=request.rounds).filter(|_| wants(Tuned::Classes)) {
        let [low, high, widest] =
            on_threads(request.threads, || tuner.classes(stride(round)))??.map(|it| it * 100.0);
        print(format_args!(
            "classes, round {round}: {low:.1} to {high:.1} %, {widest:.1} % in the widest pairing"
        ))?;
        save(&tuner)?;
    }
    for round in (1..=request.rounds).filter(|_| wants(Tuned::Monsters)) {
        let wins = listed(&on_threads(request.threads, || tuner.monsters(stride(round)))??);
        print(format_args!("monsters, round {round}, in % of hunts won: {wins}"))?;
        save(&tuner)?;
    }
    for round in (1..=request.rounds).filter(|_| wants(Tuned::Boons)) {
        let picks = listed(&on_threads(request.threads, || tuner.boons(stride(round)))??);
        print(format_args!("boons, round {round}, in % of best picks: {picks}"))?;
        save(&tuner)?;
    }
    let report = match request.only {
        Some(Tuned::Monsters) => "balance-hunts",
        Some(Tuned::Boons) => "balance-expeditions",
        _ => "balance",
    };
    print(format_args!("Check the result with: DATA_DIR={} estoc {report}", request.out.display()))
}

fn listed(shares: &[(String, f64)]) -> String {
    let entry = |(key, share): &(String, f64)| format!("{key} {:.1}", share * 100.0);
    shares.iter().map(entry).collect::<Vec<_>>().join(", ")
}

/// The files that changed, and the operator's others unless the folder has them, so that it is a whole
/// `DATA_DIR`.
fn save(first: &Files, tuned: &Files, folder: &Path) -> Done {
    fs::create_dir_all(folder).map_err(|error| Stop::unwritable(folder, error))?;
    for (path, file) in tuned.iter().filter(|(_, file)| !file.is_built_in) {
        let place = folder.join(path);
        if first.get(path)?.text != file.text || !place.exists() {
            super::write_file(&place, &file.text)?;
        }
    }
    Ok(())
}
