//! Quests, achievements and titles, where other screens show them.

use crate::ui::markdown::{GAUGE_CELLS, energy_gauge, joined, lines};
use crate::ui::{Localizer, say};
use crate::world::activity::Advance;

/// More new achievements than this are only counted.
const MOST_TITLES: usize = 2;

/// Its icon, and what it asks. `None` for one that the data has lost.
pub fn quest_name<'a>(tr: Localizer<'a>, key: &str) -> Option<(&'a str, String)> {
    let (quests, id) = (&tr.content.quests, tr.content.quests.find(key)?);
    Some((&quests[id].icon, say!(tr, &quests.label(id), count = quests[id].objective.count)))
}

pub fn title_name(tr: Localizer<'_>, key: &str) -> String {
    tr.name(&format!("achievement-{key}"))
}

pub fn worn_title(tr: Localizer<'_>, key: Option<&str>) -> Option<String> {
    key.map(|key| format!("🎖️\u{a0}{}", title_name(tr, key)))
}

pub fn advance_lines(tr: Localizer<'_>, advances: &[Advance]) -> String {
    let line = |advance: &Advance| match *advance {
        Advance::Quest { ref key, done, of, gems } => {
            let (icon, quest) = quest_name(tr, key)?;
            let text = if done < of { "progress-quest" } else { "progress-quest-done" };
            Some(say!(tr, text, icon, quest, done, of, gems))
        }
        Advance::Streak(days) => (days > 1).then(|| say!(tr, "progress-streak", days)),
        Advance::Raid { share, .. } => Some(raid_line(tr, share)),
        Advance::Achievement(_) => None,
    };
    lines(advances.iter().map(line).chain(achievements(tr, advances).into_iter().map(Some)))
}

/// The same on one line, with each quest as its icon.
pub fn advance_summary(tr: Localizer<'_>, advances: &[Advance]) -> String {
    let part = |advance: &Advance| match *advance {
        Advance::Quest { ref key, done, of, .. } if done < of => {
            Some(say!(tr, "progress-short", icon = quest_name(tr, key)?.0, done, of))
        }
        Advance::Quest { gems, .. } => Some(say!(tr, "progress-short-done", gems)),
        Advance::Raid { share, .. } => Some(raid_line(tr, share)),
        Advance::Streak(_) | Advance::Achievement(_) => None,
    };
    joined(advances.iter().map(part).chain(achievements(tr, advances).into_iter().map(Some)), " · ")
}

fn achievements(tr: Localizer<'_>, advances: &[Advance]) -> Vec<String> {
    let line = |advance: &Advance| match advance {
        Advance::Achievement(key) => {
            Some(say!(tr, "progress-achievement", title = title_name(tr, key)))
        }
        _ => None,
    };
    match advances.iter().filter_map(line).collect::<Vec<_>>() {
        few if few.len() <= MOST_TITLES => few,
        many => vec![say!(tr, "progress-achievement.several", count = many.len())],
    }
}

fn raid_line(tr: Localizer<'_>, share: f64) -> String {
    let text = if share > 0.0 { "progress-raid" } else { "progress-raid.fallen" };
    say!(tr, text, gauge = energy_gauge(share, GAUGE_CELLS / 2), share)
}
