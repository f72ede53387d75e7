//! A player's achievements: what is within reach, then each family with its titles.

use super::store::Collection;
use super::{AchievementPress, TitleLocked};
use crate::content::{Achievement, Family, Id};
use crate::game::Refusal;
use crate::player::Character;
use crate::ui::describe::title_name;
use crate::ui::markdown::{lines, paragraphs};
use crate::ui::{Choice, Link, Localizer, Look, Screen, Tone, next_step, page_buttons, say};

const FAMILIES: [(Family, &str, &str); 5] = [
    (Family::Hunts, "🏹", "family-hunts"),
    (Family::Bosses, "👑", "family-bosses"),
    (Family::Duels, "⚔️", "family-duels"),
    (Family::Growth, "🌳", "family-growth"),
    (Family::Community, "🤝", "family-community"),
];
const NEAREST: usize = 3;
const A_PAGE: usize = 9;

pub fn overview(tr: Localizer<'_>, character: &Character, collection: &Collection) -> Screen {
    let (content, all) = (tr.content, &tr.content.achievements);
    let has = |id: &Id<Achievement>| collection.has(content, character, *id);
    let (won, mut open): (Vec<_>, Vec<_>) = all.iter().map(|(id, _)| id).partition(has);
    let share =
        |id| f64::from(collection.progress(content, character, id)) / f64::from(all[id].count());
    open.sort_by(|a, b| share(*b).total_cmp(&share(*a)));
    let nearest = open.iter().take(NEAREST).map(|id| line(tr, character, collection, *id));
    let worn = match character.worn_title() {
        Some(key) => say!(tr, "achievements-worn", title = title_name(tr, key)),
        None => say!(tr, "achievements-worn.none"),
    };
    let next = (!open.is_empty()).then(|| lines([say!(tr, "achievements-next"), lines(nearest)]));
    let families = FAMILIES.into_iter().filter_map(|(family, icon, text)| {
        let own = Some(content.achievements_of(family)).filter(|it| !it.is_empty())?;
        let (name, done) = (say!(tr, text), own.iter().filter(|it| has(it)).count());
        let label = say!(tr, "achievements-family", name, done, of = own.len());
        Some(Choice::new(icon, label, AchievementPress::Family(family, 0)))
    });
    let title = say!(tr, "achievements-title", done = won.len(), of = all.len());
    let bestiary = tr.button(Look::Main, "📖", "button-bestiary", AchievementPress::Bestiary(0));
    Screen::new(Tone::Calm, title, paragraphs([Some(worn), next]))
        .menu(say!(tr, "menu-families"), families.collect())
        .buttons([bestiary, next_step::button(tr, character)])
}

/// A page past the end gives the last one.
pub fn family(
    tr: Localizer<'_>,
    character: &Character,
    collection: &Collection,
    family: Family,
    page: usize,
) -> Screen {
    let (content, all) = (tr.content, tr.content.achievements_of(family));
    let pages = all.len().div_ceil(A_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let Some(shown) = all.chunks(A_PAGE).nth(page) else {
        return overview(tr, character, collection);
    };
    let titles = shown.iter().filter(|id| collection.has(content, character, **id)).map(|id| {
        let (icon, key) = (&content.achievements[*id].icon, content.achievements.key(*id));
        Choice::new(icon, title_name(tr, key), AchievementPress::WearTitle(key.to_owned()))
    });
    let none = AchievementPress::WearTitle(String::new());
    let none = character.worn_title().map(|_| tr.choice("✖️", "achievements-no-title", none));
    let (_, icon, name) = FAMILIES[family as usize];
    let body = lines(shown.iter().map(|id| line(tr, character, collection, *id)));
    let back = tr.button(Look::Main, "↩️", "system-achievements", Link::Achievements);
    let turns = page_buttons(tr, (page, pages), |to| AchievementPress::Family(family, to as u16));
    Screen::new(Tone::Calm, format!("{icon} {}", say!(tr, name)), body)
        .menu(say!(tr, "menu-titles"), titles.chain(none).collect())
        .buttons(turns.chain([back]))
}

fn line(
    tr: Localizer<'_>,
    character: &Character,
    collection: &Collection,
    id: Id<Achievement>,
) -> String {
    let (achievement, label) = (&tr.content.achievements[id], tr.content.achievements.label(id));
    let (done, of) = (collection.progress(tr.content, character, id), achievement.count());
    let help = say!(tr, &format!("{label}.help"), count = of);
    let text = if done == of { "achievements-won" } else { "achievements-line" };
    say!(tr, text, icon = &achievement.icon, title = tr.name(&label), help, done, of)
}

impl Refusal for TitleLocked {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-title-locked")
    }
}
