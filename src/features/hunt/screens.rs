//! The zones that a player may hunt in, and why a hunt can't start.

use super::HuntRefusal;
use crate::content::{Id, Zone};
use crate::game::Refusal;
use crate::player::Character;
use crate::ui::markdown::{bold_name, lines, paragraphs};
use crate::ui::{Button, Choice, Link, Localizer, Look, Screen, Tone, say};

/// `usual` is the key of the zone that a hunt goes to by itself.
pub fn zones(tr: Localizer<'_>, hunter: &Character, usual: String) -> Screen {
    let (all, listed) = (&tr.content.zones, tr.content.zone_list());
    let (open, locked): (Vec<_>, Vec<_>) =
        listed.into_iter().partition(|id| all[*id].min_level <= hunter.level);
    let kind = |id: Id<Zone>| match &all[id] {
        Zone { boss: Some(_), .. } => say!(tr, "zone-kind-boss"),
        Zone { lair: true, .. } => say!(tr, "zone-kind-lair"),
        _ => say!(tr, "zone-kind-wild"),
    };
    let name = |id| tr.name(&all.label(id));
    let told = open.iter().map(|id| format!("{} **{}** · {}", all[*id].icon, name(*id), kind(*id)));
    let next = locked.iter().map(|id| all[*id].min_level).min();
    let locked = next.map(|level| say!(tr, "locked-others", count = locked.len(), level = level.0));
    let menu = |link: fn(String) -> Link| {
        let choice = |id: &Id<Zone>| {
            Choice::new(&all[*id].icon, name(*id), link(all.key(*id).to_owned()))
                .described(kind(*id))
        };
        open.iter().map(choice).collect()
    };
    let go =
        Button::new(Look::Go, "🏹", tr.name(&format!("zone-{usual}")), Link::Hunt(Some(usual)));
    Screen::new(Tone::Calm, say!(tr, "zones-title"), paragraphs([Some(lines(told)), locked]))
        .menu(say!(tr, "menu-hunt-alone"), menu(|key| Link::Hunt(Some(key))))
        .menu(say!(tr, "menu-hunt-together"), menu(Link::Gather))
        .buttons([go])
}

impl Refusal for HuntRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::UnknownZone(typed) => {
                let zones = tr.zone_lookup().names();
                say!(tr, "refusal-unknown-zone", typed = bold_name(typed), zones)
            }
            Self::ZoneLocked(needed) => say!(tr, "refusal-zone-locked", needed = needed.0),
            Self::PartyFull => say!(tr, "refusal-party-full"),
            Self::HostOnly => say!(tr, "refusal-host-only"),
        }
    }
}
