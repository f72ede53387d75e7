//! What a match, its arena and its fighters are called.

use crate::content::Place;
use crate::engine::Seat;
use crate::matches::{DuelMode, MatchKind, MatchSpec, Participant, SavedFoe};
use crate::ui::describe::ground_name;
use crate::ui::markdown::{bold_name, escape};
use crate::ui::{Localizer, say};
use crate::units::{Difficulty, Level, Rank, UserId};

/// Its zone, or its kind of duel.
pub fn fight_title(tr: Localizer<'_>, spec: &MatchSpec) -> String {
    if let MatchKind::Floor(_, run, _) = &spec.kind {
        return say!(tr, "floor-title", floor = run.depth + 1);
    }
    if let MatchKind::Raid(encounter, _) = &spec.kind {
        let icon = fighter_icon(tr, spec, Seat(encounter.foes.len() as u8));
        return say!(tr, "raid-attempt-title", icon);
    }
    spec.encounter().map_or_else(|| mode_title(tr, spec), |it| zone_title(tr, &it.zone))
}

pub fn mode_title(tr: Localizer<'_>, spec: &MatchSpec) -> String {
    let text = match spec.kind {
        _ if spec.is_on_field() => "mode-field",
        MatchKind::Ghost { .. } => "mode-ghost",
        MatchKind::Practice { difficulty: Difficulty::Easy, .. } => "mode-practice.easy",
        MatchKind::Practice { difficulty: Difficulty::Medium, .. } => "mode-practice",
        MatchKind::Practice { difficulty: Difficulty::Hard, .. } => "mode-practice.hard",
        _ => mode_text(spec),
    };
    say!(tr, text)
}

pub fn mode_text(spec: &MatchSpec) -> &'static str {
    match spec.mode() {
        Some(DuelMode::Ranked) => "mode-ranked",
        Some(DuelMode::Levelled) => "mode-levelled",
        Some(DuelMode::Integral) => "mode-integral",
        Some(DuelMode::Bout | DuelMode::LevelledBout) => "mode-bout",
        Some(DuelMode::Friendly) | None => "mode-friendly",
    }
}

pub fn zone_title(tr: Localizer<'_>, key: &str) -> String {
    let icon = tr.content.zones.find(key).map_or("🌲", |zone| &tr.content.zones[zone].icon);
    format!("{icon} {}", tr.name(&format!("zone-{key}")))
}

/// `None` for an arena that the data no longer has.
pub fn arena_line(tr: Localizer<'_>, spec: &MatchSpec) -> Option<String> {
    let arenas = &tr.content.arenas;
    let id = arenas.find(&spec.arena)?;
    let (name, ground) = (tr.name(&arenas.label(id)), arenas[id].ground);
    let relief = [
        ("ground-rampart", ground.rampart),
        ("ground-cover", ground.cover),
        ("ground-rocks", ground.rocks),
    ];
    let relief = relief.into_iter().filter(|(_, is_there)| *is_there && spec.is_on_field());
    let line =
        say!(tr, "arena-line", icon = &arenas[id].icon, name, ground = ground_name(tr, ground));
    Some(relief.fold(line, |line, (text, _)| format!("{line} · {}", say!(tr, text))))
}

/// Every fighter's name, ready to print, in the order of the seats.
pub fn fighter_names(tr: Localizer<'_>, spec: &MatchSpec) -> Vec<String> {
    let foes = spec
        .encounter()
        .into_iter()
        .flat_map(|encounter| foe_names(tr, &encounter.foes))
        .map(|name| format!("**{name}**"));
    let computer = spec.computer().map(|computer| match spec.kind {
        MatchKind::Ghost { is_house: true, .. } => say!(tr, "name-house-ghost"),
        MatchKind::Ghost { .. } => say!(tr, "name-ghost", name = participant_name(tr, computer)),
        _ => say!(tr, "name-computer"),
    });
    spec.players()
        .map(|player| format!("**{}**", participant_name(tr, player)))
        .chain(computer)
        .chain(foes)
        .collect()
}

/// Its class's, or its kind of monster's.
pub fn fighter_icon<'a>(tr: Localizer<'a>, spec: &MatchSpec, seat: Seat) -> &'a str {
    let (monsters, first_foe) = (&tr.content.monsters, spec.players().count());
    match spec.encounter().and_then(|it| it.foes.get(seat.index().checked_sub(first_foe)?)) {
        Some(foe) => monsters.find(&foe.monster).map_or("👾", |id| &monsters[id].icon),
        None => class_icon(tr, spec.at(seat)),
    }
}

fn class_icon<'a>(tr: Localizer<'a>, player: &Participant) -> &'a str {
    tr.content.classes.find(&player.class).map_or("▫️", |class| &tr.content.classes[class].icon)
}

pub fn place_name(tr: Localizer<'_>, place: Place) -> String {
    match place {
        Place::Open => say!(tr, "place-open"),
        Place::Cover => say!(tr, "place-cover"),
        Place::Rampart => say!(tr, "place-rampart"),
    }
}

/// Escaped, and not yet bold.
pub fn participant_name(tr: Localizer<'_>, player: &Participant) -> String {
    if player.user == UserId::NOBODY { say!(tr, "name-gone") } else { escape(&player.name) }
}

/// Monsters of one kind are lettered, since a number would run into their energy.
pub fn foe_names(tr: Localizer<'_>, foes: &[SavedFoe]) -> Vec<String> {
    let name = |(index, foe): (usize, &SavedFoe)| {
        let kind = tr.name(&format!("monster-{}", foe.monster));
        let name = if foe.rank == Rank::Elite { say!(tr, "foe-elite", name = kind) } else { kind };
        let alike = |foes: &[SavedFoe]| {
            foes.iter().filter(|it| (&it.monster, it.rank) == (&foe.monster, foe.rank)).count()
        };
        if alike(foes) > 1 {
            format!("{name}\u{a0}{}", char::from(b'@' + alike(&foes[..=index]) as u8))
        } else {
            name
        }
    };
    foes.iter().enumerate().map(name).collect()
}

pub fn seat_line(tr: Localizer<'_>, spec: &MatchSpec, seat: Seat, level: Level) -> String {
    let name = fighter_names(tr, spec).into_iter().nth(seat.index()).unwrap_or_default();
    named_line(tr, name, spec.at(seat), level)
}

pub fn participant_line(tr: Localizer<'_>, player: &Participant, level: Level) -> String {
    named_line(tr, bold_name(&player.name), player, level)
}

fn named_line(tr: Localizer<'_>, name: String, player: &Participant, level: Level) -> String {
    let (icon, class) = (class_icon(tr, player), tr.name(&format!("class-{}", player.class)));
    say!(tr, "entrant", icon, name, class, level = level.0)
}
