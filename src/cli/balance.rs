//! `estoc balance`: the report as text, as JSON, and as a picture.

use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use serde_json::{Value, json};

use super::arguments::Balance;
use super::options::on_threads;
use super::{Done, Settings, Stop, load_data, print};
use crate::balance::month;
use crate::balance::survey::{Matrix, Scenario, Survey, Surveyor};
use crate::balance::targets::{self, Estimate, TargetResult, TargetStatus};
use crate::content::Content;
use crate::ui::picture::{Drawing, HeatDrawing, HeatTable};
use crate::units::Level;

const QUICK_LEVELS: [Level; 3] = [Level(8), Level(50), Level(100)];
const QUICK_DUELS: u64 = 700;

pub fn run(settings: &Settings, request: &Balance) -> Done {
    let content = &*load_data(settings)?.0;
    // A path that can't be written must not be found out after minutes of work.
    if let Some(path) = &request.picture {
        std::fs::File::options()
            .create(true)
            .append(true)
            .open(path)
            .map_err(|error| Stop::unwritable(path, error))?;
    }
    let (levels, duels) = if request.quick {
        (&QUICK_LEVELS[..], QUICK_DUELS)
    } else {
        (&request.levels[..], request.duels)
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} levels, {eta} left");
    let bar = ProgressBar::new(levels.len() as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let surveyor = Surveyor { content, duels, seed: request.seed };
    let (surveys, overall) = on_threads(request.threads, || {
        let (mut surveys, mut overall) = (Vec::new(), targets::character(content));
        let mut judges = None;
        for (place, level) in levels.iter().enumerate().progress_with(bar.clone()) {
            if bar.is_hidden() {
                super::complain(format_args!("playing level {level}"));
            }
            let lineup =
                surveyor.lineup(Scenario { level: *level, is_bare: false }, judges.as_deref());
            let bare =
                surveyor.lineup(Scenario { level: *level, is_bare: true }, Some(&lineup.judges));
            surveys.extend([bare.survey(), lineup.survey()]);
            if place == levels.len() / 2 {
                overall.extend(month::findings(&lineup));
            }
            judges = Some(lineup.judges);
        }
        (surveys, overall)
    })?;
    bar.finish_and_clear();

    if let Some(path) = &request.picture {
        let png = drawing(content, &surveys)
            .png()
            .ok_or(Stop::Message("the picture is too large".into()))?;
        std::fs::write(path, png).map_err(|error| Stop::unwritable(path, error))?;
    }
    let verdicts: Vec<_> = surveys.iter().flat_map(|it| &it.findings).chain(&overall).collect();
    let count = |standing| verdicts.iter().filter(|verdict| verdict.standing == standing).count();
    let [met, close, missed] =
        [TargetStatus::Met, TargetStatus::WithinError, TargetStatus::Missed].map(count);
    if request.json {
        let surveys: Vec<_> = surveys.iter().map(|survey| as_json(content, survey)).collect();
        let targets = json!({"met": met, "within_error": close, "missed": missed});
        return print(
            json!({"duels": duels, "seed": request.seed, "targets": targets, "surveys": surveys, "overall": overall}),
        );
    }
    print(format_args!(
        "{} duels a pairing, seed {}. Shares are in percent, ± their 95 % interval.",
        duels, request.seed
    ))?;
    surveys.iter().try_for_each(|survey| print(as_text(content, survey)))?;
    print("\n== at any level ==\n")?;
    overall.iter().try_for_each(|finding| print(verdict_line(finding)))?;
    print(format_args!(
        "\nTargets: {met} met, {close} within sampling error, {missed} missed. `estoc pace` measures pace and hunts."
    ))
}

fn title(Scenario { level, is_bare }: Scenario) -> String {
    format!("level {level}, {}", if is_bare { "bare" } else { "recommended builds" })
}

/// Each with what it compares, and the names of its rows.
fn matrices<'a>(
    content: &'a Content,
    survey: &'a Survey,
) -> Vec<(&'static str, Vec<&'a str>, &'a Matrix)> {
    let classes = content.class_list().into_iter().map(|id| content.classes.key(id)).collect();
    let weapons = content.weapon_list().into_iter().map(|id| content.skills.key(id)).collect();
    let weapons = survey.weapons.as_ref().map(|matrix| ("weapons", weapons, matrix));
    [("classes", classes, &survey.classes)].into_iter().chain(weapons).collect()
}

fn as_text(content: &Content, survey: &Survey) -> String {
    let percent =
        |it: Estimate| format!("{:.0}±{:.0}", it.value * 100.0, (it.high - it.low) * 50.0);
    let mut lines = vec![format!("\n== {} ==", title(survey.setting))];
    for (what, names, matrix) in matrices(content, survey) {
        let heads: String = names.iter().map(|name| format!("{name:>7.6}")).collect();
        lines.push(format!("\n{what:<12}{heads}    all  draws  turns"));
        for (row, name) in names.iter().enumerate() {
            let cell = |(column, tally)| {
                if column == row { "-".into() } else { percent(Estimate::wins(tally)) }
            };
            let (cells, all) = (matrix.0[row].iter().enumerate().map(cell), matrix.row(row));
            let ends = [
                percent(Estimate::wins(&all)),
                percent(Estimate::draws(&all)),
                all.median_turns().to_string(),
            ];
            lines.push(format!(
                "{name:<12}{}",
                cells.chain(ends).map(|it| format!("{it:>7}")).collect::<String>()
            ));
        }
    }
    lines.push("\nshare of choices".into());
    for (class, attacks) in content.class_list().into_iter().zip(survey.classes.choices(content)) {
        let shares: Vec<_> =
            attacks.iter().map(|(key, it)| format!("{key} {:.0}", it.value * 100.0)).collect();
        lines.push(format!("{:<12}{}", content.classes.key(class), shares.join(", ")));
    }
    lines.extend(survey.best_builds.iter().map(|build| format!("\nbest build: {build}")));
    lines.push(String::new());
    lines.extend(survey.findings.iter().map(verdict_line));
    lines.join("\n")
}

fn verdict_line(
    TargetResult { target, range, is_share, lowest, highest, standing, .. }: &TargetResult,
) -> String {
    let scale = if *is_share { 100.0 } else { 1.0 };
    let end = |(name, it): &(String, Estimate)| {
        format!("{:.1} {name}", it.value * scale).trim_end().to_owned()
    };
    let measured = if lowest == highest {
        end(lowest)
    } else {
        format!("{} to {}", end(lowest), end(highest))
    };
    let mark = match standing {
        TargetStatus::Met => "met",
        TargetStatus::WithinError => "within error",
        TargetStatus::Missed => "MISSED",
    };
    let wanted = format!("{:.0} to {:.0}", range.0 * scale, range.1 * scale);
    format!("{mark:<13}{target:<30}{wanted:<12}{measured}")
}

fn as_json(content: &Content, survey: &Survey) -> Value {
    let Scenario { level, is_bare } = survey.setting;
    let mut report = json!({"level": level, "bare": is_bare, "best_builds": survey.best_builds, "targets": survey.findings});
    for (what, names, matrix) in matrices(content, survey) {
        let pairs = matrix.pairs().filter(|(.., tally)| tally.duels() > 0).map(|(a, b, tally)| {
            json!({"a": names[a], "b": names[b], "wins": tally.wins, "draws": tally.draws,
                   "share": Estimate::wins(tally), "median_turns": tally.median_turns()})
        });
        let shares = names
            .iter()
            .enumerate()
            .map(|(row, name)| (*name, json!(Estimate::wins(&matrix.row(row)))));
        report[what] =
            json!({"shares": Value::from_iter(shares), "pairings": Value::from_iter(pairs)});
    }
    for (class, attacks) in content.class_list().into_iter().zip(survey.classes.choices(content)) {
        report["choices"][content.classes.key(class)] =
            attacks.into_iter().map(|(key, it)| (key, json!(it))).collect();
    }
    report
}

/// A row for each level.
fn drawing(content: &Content, surveys: &[Survey]) -> HeatDrawing {
    let tables = |survey| {
        matrices(content, survey).into_iter().map(|(_, names, matrix)| HeatTable {
            title: title(survey.setting),
            names: names.into_iter().map(str::to_owned).collect(),
            shares: matrix
                .0
                .iter()
                .map(|row| row.iter().map(|it| Estimate::wins(it).value).collect())
                .collect(),
        })
    };
    HeatDrawing(surveys.chunks(2).map(|level| level.iter().flat_map(tables).collect()).collect())
}
