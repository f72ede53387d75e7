//! `estoc balance-hunts`, `balance-expeditions` and `balance-raids`.

use super::arguments::{BalanceExpeditions, BalanceHunts, BalanceRaids};
use super::{Done, Settings, load_data, print};
use crate::balance::HuntPolicy;
use crate::balance::hunts::expeditions::{Explorer, ReturnPolicy};
use crate::balance::hunts::raids::{LEVELS, POLICIES, Scores, ServerModel};
use crate::balance::hunts::report::{ReportLine, Trial};

pub fn hunts(settings: &Settings, request: &BalanceHunts) -> Done {
    let content = &*load_data(settings)?.0;
    print("zone        level  prey   policy  players  classes' wins  fallen  presses  target")?;
    let (mut met, mut missed) = (0, 0);
    for line in (Trial { content, hunts: request.hunts, seed: request.seed }).report() {
        let ReportLine { zone, kind, level, players, policy, wins, fallen, presses, target } =
            &line;
        let [kind, policy] =
            [format!("{kind:?}"), format!("{policy:?}")].map(|it| it.to_lowercase());
        let verdict = target.as_ref().map_or(String::new(), |target| {
            *if line.is_met() { &mut met } else { &mut missed } += 1;
            let word = if line.is_met() { "met" } else { "MISSED" };
            format!("{} {word}", percents((*target.start(), *target.end())))
        });
        let fallen = 100.0 * fallen;
        let (zone, level, wins) = (content.zones.key(*zone), level.0, percents(*wins));
        print(format_args!(
            "{zone:<12}{level:>5}  {kind:<7}{policy:<8}{players:>7}  {wins:>13}{fallen:>6.0} %{presses:>9.1}  {verdict}"
        ))?;
    }
    print(format_args!("{met} met, {missed} missed"))
}

pub fn expeditions(settings: &Settings, request: &BalanceExpeditions) -> Done {
    let content = &*load_data(settings)?.0;
    let explorer = Explorer { content, seed: request.seed };
    let earnings = ReturnPolicy::ALL.map(|policy| explorer.earnings(policy, request.runs));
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

pub fn raids(settings: &Settings, request: &BalanceRaids) -> Done {
    let content = &*load_data(settings)?.0;
    let scores = Scores::sample(content, request.attempts, request.seed);
    let heads: String =
        LEVELS.iter().map(|level| format!("{:>12}", format!("level {level}"))).collect();
    print(format_args!(
        "An attempt's points, from the weakest class to the strongest\n{:<26}{heads}  first / last",
        ""
    ))?;
    let bosses = content.raid.bosses.iter().map(|it| content.monsters.key(*it)).enumerate();
    let bosses = bosses.map(|(at, key)| (HuntPolicy::Search, Some(at), key));
    for (policy, boss, name) in POLICIES.map(|it| (it, None, "all")).into_iter().chain(bosses) {
        let cell = |level| {
            let means = scores.means(level, policy, boss);
            let (low, high) =
                means.iter().fold((f64::MAX, 0.0), |it, mean| (mean.min(it.0), mean.max(it.1)));
            format!("{:>12}", format!("{low:.0} to {high:.0}"))
        };
        let [first, .., last] = LEVELS.map(|level| scores.means(level, policy, boss));
        let least =
            100.0 * first.iter().zip(last).map(|(low, high)| low / high).fold(f64::MAX, f64::min);
        let policy = format!("{policy:?}").to_lowercase();
        print(format_args!("{policy:<8}{name:<18}{}{least:>12.0} %", LEVELS.map(cell).concat()))?;
    }
    print("\nRaids whose boss falls\nplayers  turnout  first 8 weeks  first year  without vigour")?;
    for (players, turnout) in
        [3, 20, 200].into_iter().flat_map(|it| [0.3, 0.4, 0.5].map(|turnout| (it, turnout)))
    {
        let [early, year, fixed] =
            [(8, true), (52, true), (8, false)].map(|(weeks, has_vigour)| {
                let model = ServerModel { players, turnout, weeks };
                100.0 * scores.falls(model, has_vigour, request.servers, request.seed)
            });
        let turnout = 100.0 * turnout;
        print(format_args!(
            "{players:>7}{turnout:>7.0} %{early:>13.0} %{year:>10.0} %{fixed:>14.0} %"
        ))?;
    }
    Ok(())
}

fn percents((low, high): (f64, f64)) -> String {
    format!("{:.0} to {:.0} %", 100.0 * low, 100.0 * high)
}
