//! Where a run stands, and the boons that it may pick from.

use crate::content::SourceId;
use crate::ui::markdown::{GAUGE_CELLS, energy_gauge, lines};
use crate::ui::{Button, Link, Localizer, Look, say};
use crate::world::expedition::Run;

pub fn run_lines(tr: Localizer<'_>, run: &Run) -> String {
    let (gauge, share) = (energy_gauge(run.energy_share, GAUGE_CELLS), run.energy_share);
    let share = (share * 100.0).ceil() / 100.0;
    say!(tr, "run-energy", gauge, share)
}

/// `None` if there is nothing to pick.
pub fn boon_offer(tr: Localizer<'_>, run: &Run) -> Option<(String, Vec<Button>)> {
    let (boons, offer) = (&tr.content.boons, run.offer(tr.content));
    let entry = |id: &_| {
        let (label, help) =
            (boons.label(*id), tr.help(SourceId::Boon(*id), tr.content.expeditions.level));
        let press = Link::Boon(run.depth, boons.key(*id).to_owned());
        let line = say!(tr, "attack-gives", name = tr.icon_and_bold_name(&label), help);
        (line, Button::new(Look::Main, "", tr.name(&label), press))
    };
    let (told, buttons): (Vec<_>, _) = offer.iter().map(entry).unzip();
    (!offer.is_empty()).then(|| (lines([say!(tr, "boon-pick"), lines(told)]), buttons))
}
