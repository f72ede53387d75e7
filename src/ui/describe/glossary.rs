//! The terms that some sources' help texts lean on, explained once under them.

use crate::content::{Attribute, Condition, Effect, Ground, Measure, SourceId, Status, Value};
use crate::ui::{Localizer, say};
use crate::units::Level;
use crate::world::arenas;

pub fn glossary(tr: Localizer<'_>, sources: impl Iterator<Item = SourceId>) -> Option<String> {
    let mut entries = Vec::new();
    for rules in sources.map(|source| tr.content.source(source).rules) {
        let of_conditions =
            rules.conditions().filter_map(|condition| condition_entry(tr, condition));
        for entry in
            of_conditions.chain(rules.effects().filter_map(|effect| effect_entry(tr, effect)))
        {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
    }
    (!entries.is_empty()).then(|| entries.join("\n"))
}

fn condition_entry(tr: Localizer<'_>, condition: &Condition) -> Option<String> {
    Some(match condition {
        Condition::Guarding => say!(tr, "glossary-guard"),
        Condition::AtLeast(Value::Measure(Measure::StillSeconds), _)
        | Condition::Below(Value::Measure(Measure::StillSeconds), _) => {
            say!(tr, "glossary-still", breath = tr.content.combat.staggering_breath)
        }
        Condition::Arena(_) => arena_odds(tr),
        _ => return None,
    })
}

fn effect_entry(tr: Localizer<'_>, effect: &Effect) -> Option<String> {
    let (content, knockback) = (tr.content, &tr.content.combat.knockback);
    Some(match effect {
        Effect::Unguard => say!(tr, "glossary-guard"),
        Effect::Knockback { .. } => {
            let (max, rounds) = (knockback.max_breath, knockback.rest_rounds.0);
            let breath = say!(tr, "glossary-knockback", max, rounds);
            let share = content.combat.knockback_damage;
            format!("{breath} {}", say!(tr, "glossary-force", share))
        }
        Effect::Modify { stat: Attribute::Recovery, .. } => say!(tr, "glossary-cadence"),
        Effect::Apply(application) if hastens(&content.statuses[application.status]) => {
            say!(tr, "glossary-cadence")
        }
        Effect::Modify { stat: Attribute::Resistance, .. } => say!(tr, "glossary-footing"),
        Effect::Modify { stat: Attribute::Reach, .. } => {
            say!(tr, "glossary-reach", miss = content.combat.reach_miss)
        }
        Effect::Survive(_) => say!(tr, "glossary-save", saves = content.training.duel_saves),
        Effect::Apply(application) if !content.statuses[application.status].per_source => {
            let status = SourceId::Status(application.status);
            let name = tr.icon_and_name(&content.label(status));
            say!(tr, "attack-gives", name, help = tr.help(status, Level::FIRST))
        }
        _ => return None,
    })
}

fn hastens(status: &Status) -> bool {
    status.per_source && status.rules.hooks.modify(Attribute::Recovery)
}

fn arena_odds(tr: Localizer<'_>) -> String {
    let total = arenas::total_odds(tr.content) as f64;
    let mut weathers = indexmap::IndexMap::<_, f64>::new();
    for (_, arena) in tr.content.arenas.iter().filter(|(_, arena)| arena.odds > 0) {
        *weathers.entry(ground_name(tr, arena.ground)).or_default() +=
            f64::from(arena.odds) / total;
    }
    let odds = weathers.iter().map(|(weather, odds)| format!("{} {weather}", tr.percent(*odds)));
    say!(tr, "arena-odds", odds = odds.collect::<Vec<_>>().join(", "))
}

pub fn ground_name(tr: Localizer<'_>, ground: Ground) -> String {
    match (ground.water, ground.rain) {
        (false, false) => say!(tr, "ground-dry"),
        (true, false) => say!(tr, "ground-water"),
        (false, true) => say!(tr, "ground-rain"),
        (true, true) => say!(tr, "ground-both"),
    }
}
