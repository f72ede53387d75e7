//! The zones that a player may hunt in, and why a hunt can't start.

use super::HuntRefusal;
use crate::content::{Id, Zone};
use crate::game::Refusal;
use crate::player::Character;
use crate::ui::markdown::{bold_name, countdown, joined, lines, mention, paragraphs};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, MOST_CHOICES, Screen, Tone, hunt_button, say,
};
use crate::units::UserId;
use crate::world::limits::{LimitSettings, minutes_left};
use crate::world::time::calendar::Day;

/// `usual` is the key of the zone that a hunt goes to by itself.
pub fn zones(
    tr: Localizer<'_>,
    hunter: &Character,
    usual: String,
    (limits, today): (LimitSettings, Day),
) -> Screen {
    let (all, listed) = (&tr.content.zones, tr.content.zone_list());
    let (open, locked): (Vec<_>, Vec<_>) =
        listed.into_iter().partition(|id| all[*id].min_level <= hunter.level);
    let kind = |id: Id<Zone>| match &all[id] {
        _ if limits.needs_trail(&hunter.hunting, all.key(id), today) => {
            say!(tr, "zone-kind-beaten")
        }
        Zone { boss: Some(_), .. } => say!(tr, "zone-kind-boss"),
        Zone { lair: true, .. } => say!(tr, "zone-kind-lair"),
        _ => say!(tr, "zone-kind-wild"),
    };
    let name = |id| tr.name(&all.label(id));
    // The menus have the earlier wild zones.
    let told = open.iter().filter(|id| !all[**id].is_wild() || all.key(**id) == usual).map(|id| {
        let is_beaten = limits.needs_trail(&hunter.hunting, all.key(*id), today);
        let short = say!(tr, if is_beaten { "zone-beaten" } else { "zone-unbeaten" });
        let kind = if all[*id].boss.is_some() { short } else { kind(*id) };
        format!("{} **{}** · {kind}", all[*id].icon, name(*id))
    });
    let (told, hunting) = (lines(told), &hunter.hunting);
    let minutes = minutes_left(tr.content, hunting, today).ceil();
    let day = if minutes > 0.0 { "day-left" } else { "day-spent" };
    let allowances = lines([
        (limits.trails && !hunting.bosses_beaten.is_empty())
            .then(|| say!(tr, "trails-held", held = hunting.trails)),
        limits.diminishing_returns.then(|| say!(tr, day, minutes, when = countdown(today.end))),
    ]);
    let next = locked.iter().map(|id| all[*id].min_level).min();
    let locked = next.map(|level| say!(tr, "locked-others", count = locked.len(), level = level.0));
    let menu = |link: fn(String) -> Link| {
        let choice = |id: &Id<Zone>| {
            Choice::new(&all[*id].icon, name(*id), link(all.key(*id).to_owned()))
                .described(kind(*id))
        };
        // With more open zones than a menu holds, the first ones are left to the command.
        open[open.len().saturating_sub(MOST_CHOICES)..].iter().map(choice).collect()
    };
    let go =
        Button::new(Look::Go, "🏹", tr.name(&format!("zone-{usual}")), Link::Hunt(Some(usual)));
    Screen::new(
        Tone::Calm,
        say!(tr, "zones-title"),
        paragraphs([lines([Some(told), locked]), allowances]),
    )
    .menu(say!(tr, "menu-hunt-alone"), menu(|key| Link::Hunt(Some(key))))
    .menu(say!(tr, "menu-hunt-together"), menu(Link::Gather))
    .buttons([go])
}

pub fn departure(tr: Localizer<'_>, members: &[UserId]) -> String {
    say!(tr, "ping-departure", members = joined(members.iter().copied().map(mention), ", "))
}

impl Refusal for HuntRefusal {
    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        matches!(self, Self::NoTrail(_)).then(|| hunt_button(tr)).into_iter().collect()
    }

    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::UnknownZone(typed) => {
                let zones = tr.zone_lookup().names();
                say!(tr, "refusal-unknown-zone", typed = bold_name(typed), zones)
            }
            Self::ZoneLocked(needed) => say!(tr, "refusal-zone-locked", needed = needed.0),
            Self::NoTrail(until) => say!(tr, "refusal-no-trail", when = countdown(*until)),
            Self::PartyFull => say!(tr, "refusal-party-full"),
            Self::HostOnly => say!(tr, "refusal-host-only"),
        }
    }
}
