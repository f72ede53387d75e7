//! `estoc balance-hunts` and `estoc balance-expeditions`.

use super::arguments::{BalanceExpeditions, BalanceHunts};
use super::{Done, Settings, load_data, print};
use crate::balance::hunts::expeditions::{Explorer, Nerve};
use crate::balance::hunts::report::{ReportLine, Trial};

pub fn hunts(settings: &Settings, request: &BalanceHunts) -> Done {
    let content = &*load_data(settings)?.0;
    print("zone        level  prey   policy  players  classes' wins  fallen  presses  target")?;
    let (mut met, mut missed) = (0, 0);
    for line in (Trial { content, hunts: request.hunts, seed: request.seed }).report() {
        let ReportLine { zone, prey, level, players, policy, wins, fallen, presses, target } =
            &line;
        let [prey, policy] =
            [format!("{prey:?}"), format!("{policy:?}")].map(|it| it.to_lowercase());
        let verdict = target.as_ref().map_or(String::new(), |target| {
            *if line.is_met() { &mut met } else { &mut missed } += 1;
            let word = if line.is_met() { "met" } else { "MISSED" };
            format!("{} {word}", percents((*target.start(), *target.end())))
        });
        let fallen = 100.0 * fallen;
        let (zone, level, wins) = (content.zones.key(*zone), level.0, percents(*wins));
        print(format_args!(
            "{zone:<12}{level:>5}  {prey:<7}{policy:<8}{players:>7}  {wins:>13}{fallen:>6.0} %{presses:>9.1}  {verdict}"
        ))?;
    }
    print(format_args!("{met} met, {missed} missed"))
}

pub fn expeditions(settings: &Settings, request: &BalanceExpeditions) -> Done {
    let content = &*load_data(settings)?.0;
    let explorer = Explorer { content, seed: request.seed };
    let earnings = Nerve::ALL.map(|nerve| explorer.earnings(nerve, request.runs));
    print("Loot in ordinary kills (floors fought)")?;
    print(format_args!("{:<16}{:>14}{:>14}{:>14}", "", "always home", "always down", "by energy"))?;
    for (place, class) in content.class_list().into_iter().enumerate() {
        let cell = |all: &Vec<(f64, f64)>| format!("{:>7.1} ({:>4.1})", all[place].0, all[place].1);
        let cells: String = earnings.iter().map(cell).collect();
        print(format_args!("{:<16}{cells}", content.classes.key(class)))?;
    }
    print("\nThe best pick, among the offers that hold it (target: 50 % at most)")?;
    let counts = explorer.best_picks(request.runs, request.futures);
    content.boons.keys().zip(counts).try_for_each(|(key, (held, best))| {
        let percent = 100.0 * f64::from(best) / f64::from(held.max(1));
        print(format_args!("{key:<16}{percent:>5.0} % of {held}"))
    })
}

fn percents((low, high): (f64, f64)) -> String {
    format!("{:.0} to {:.0} %", 100.0 * low, 100.0 * high)
}
