//! A character's stats, money and rank.

use crate::content::{Breath, Id, Skill, Stat};
use crate::engine::Side;
use crate::player::store::Standing;
use crate::player::{Build, Character, Skills};
use crate::ui::markdown::{bold_name, joined, lines, progress_gauge};
use crate::ui::{Localizer, say};
use crate::units::Currency;
use crate::world::pay::glory;

pub fn stat_name(tr: Localizer<'_>, stat: Stat) -> String {
    match stat {
        Stat::Attack => say!(tr, "stat-attack"),
        Stat::Defense => say!(tr, "stat-defense"),
        Stat::Speed => say!(tr, "stat-speed"),
    }
}

/// Its icon, name, class and level.
pub fn character_line(tr: Localizer<'_>, character: &Character) -> String {
    let (class, name) = (character.class(tr.content), bold_name(&character.name));
    let icon = &tr.content.classes[class].icon;
    say!(tr, "entrant", icon, name, class = tr.class_name(class), level = character.level.0)
}

pub fn level_gauge(tr: Localizer<'_>, character: &Character) -> String {
    let share = character.level_share(tr.content);
    say!(tr, "level-gauge", gauge = progress_gauge(share), next = character.level.0 + 1)
}

/// Energy, attack, defense and speed, as they stand before a fight.
pub fn stats(tr: Localizer<'_>, build: &Build) -> [f64; 4] {
    let kit = build.kit(tr.content, Side(0));
    let [attack, defense, speed] = kit.at_rest(tr.content, |scene, seat| {
        [Stat::Attack, Stat::Defense, Stat::Speed].map(|stat| scene.stat(seat, stat).round())
    });
    [kit.max_energy.as_f64(), attack, defense, speed]
}

pub fn stat_lines(tr: Localizer<'_>, build: &Build) -> String {
    let [energy, attack, defense, speed] = stats(tr, build);
    let Breath { start, max, recovery } = tr.content.classes[build.class].breath;
    say!(tr, "class-stats", energy, attack, defense, speed, start, max, recovery)
}

pub fn wallet_line(tr: Localizer<'_>, character: &Character) -> String {
    say!(tr, "tree-purse", gems = character.wallet.gems, riozs = character.wallet.riozs)
}

pub fn sum(tr: Localizer<'_>, currency: Currency, amount: i64) -> String {
    let text = match currency {
        Currency::Glory => "price-glory",
        Currency::Gems => "price-gems",
        Currency::Riozs => "price-riozs",
        Currency::TalentPoints => "price-talent_points",
    };
    say!(tr, text, amount)
}

pub fn standing_line(tr: Localizer<'_>, standing: Option<Standing>) -> String {
    match standing {
        Some(Standing { rank, of }) => say!(tr, "ladder-standing", rank, of),
        None => say!(tr, "ladder-unranked"),
    }
}

/// What taking a weapon of another type gives up, and what it brings.
pub fn weapon_change(tr: Localizer<'_>, skills: &Skills, to: Id<Skill>) -> String {
    let swap = (skills.second(tr.content) == Some(to)).then(|| say!(tr, "weapon-swap"));
    let [from, to] = [skills.weapon(tr.content), to].map(|skill| skill_line(tr, skills, skill));
    lines([Some(say!(tr, "weapon-change", from, to)), swap])
}

/// With its active bonuses.
pub fn skill_line(tr: Localizer<'_>, skills: &Skills, skill: Id<Skill>) -> String {
    let (content, name) = (tr.content, format!("**{}**", tr.skill_name(skill)));
    let (icon, level) = (&content.skills[skill].icon, skills.level(content, skill).0);
    let bonuses =
        skills.active(content, skill).into_iter().map(|it| tr.name(&content.bonuses.label(it)));
    joined([say!(tr, "gain-skill", icon, name, level), joined(bonuses, ", ")], " · ")
}

pub fn league_line(tr: Localizer<'_>, character: &Character) -> String {
    let (glory, league) =
        (character.wallet.glory, glory::league(&tr.content.duels, character.wallet.glory));
    say!(tr, "league-line", icon = &league.icon, league = tr.league_name(&league.id), glory)
}

/// What a role may be tied to: a league, or else the champion.
pub fn honour_name(tr: Localizer<'_>, key: &str) -> String {
    match tr.content.duels.leagues.iter().any(|it| it.id == key) {
        true => say!(tr, "card-league", league = tr.league_name(key)),
        false => say!(tr, "honour-champion"),
    }
}

pub fn purse_line(tr: Localizer<'_>, character: &Character) -> String {
    format!("💰 {}", wallet_line(tr, character))
}
