//! A challenge or a call to hunt, while it is open.

use super::names::{arena_line, fight_title, mode_text, mode_title, participant_line};
use crate::matches::{DuelMode, Match, MatchPress, MatchSpec, PARTY_SIZE, Participant};
use crate::ui::describe::worn_title;
use crate::ui::markdown::{bold_name, lines, small_print};
use crate::ui::{Link, Localizer, Look, Screen, Tone, say};
use crate::world::pay::glory;

pub fn open_challenge(tr: Localizer<'_>, board: &Match) -> Screen {
    let (spec, id) = (&board.spec, board.id);
    let host = bold_name(&spec.host.name);
    let call = match spec.guest() {
        Some(guest) => {
            say!(tr, "challenge-aimed", host, guest = bold_name(&guest.name))
        }
        None => say!(tr, "challenge-open", host),
    };
    let cards: Vec<_> = spec.players().map(|player| participant_card(tr, player)).collect();
    let mut parts = vec![call, cards.join("\n")];
    parts.push(lines([arena_line(tr, spec), sync_line(tr, spec), Some(stakes(tr, spec))]));
    let tired = |player: &&Participant| player.energy_share < tr.content.duels.low_energy;
    if spec.is_ranked() {
        parts.extend(spec.players().filter(tired).map(|player| {
            let share = (player.energy_share * 100.0).floor() / 100.0;
            say!(tr, "challenge-tired", name = bold_name(&player.name), share)
        }));
    }
    Screen {
        ping: spec.guest().map(|guest| guest.user),
        ..Screen::new(Tone::Fight, mode_title(tr, spec), parts.join("\n\n"))
    }
    .buttons([
        tr.button(Look::Go, "✅", "button-accept", Link::Accept(id)),
        tr.button(Look::Plain, "✖️", "button-decline", MatchPress::Decline(id)),
    ])
}

pub fn party_call(tr: Localizer<'_>, board: &Match) -> Screen {
    let (spec, id) = (&board.spec, board.id);
    let call = say!(tr, "party-call", host = bold_name(&spec.host.name), most = PARTY_SIZE);
    let members: Vec<_> =
        spec.players().map(|member| participant_line(tr, member, member.level)).collect();
    let bonus = say!(tr, "party-bonus", bonus = tr.content.hunts.party.bonus_per_ally);
    let trails = spec.encounter().filter(|it| it.takes_trails);
    let trails = trails.map_or(String::new(), |_| format!("\n{}", say!(tr, "trail-party")));
    let title = say!(tr, "party-title", zone = fight_title(tr, spec));
    Screen::new(Tone::Fight, title, format!("{call} {bonus}{trails}\n\n{}", members.join("\n")))
        .buttons([
            tr.button(Look::Main, "🙋", "button-join", Link::Join(id)),
            tr.button(Look::Go, "🏹", "button-depart", Link::Depart(id)),
            tr.button(Look::Plain, "✖️", "button-leave", MatchPress::Decline(id)),
        ])
}

fn sync_line(tr: Localizer<'_>, spec: &MatchSpec) -> Option<String> {
    spec.is_synced().then(|| match spec.guest() {
        Some(guest) => say!(tr, "challenge-synced.at", level = guest.level.min(spec.host.level).0),
        None => say!(tr, "challenge-synced"),
    })
}

fn stakes(tr: Localizer<'_>, spec: &MatchSpec) -> String {
    let duels = &tr.content.duels;
    let mode = say!(tr, &format!("{}.stakes", mode_text(spec)));
    let pay = if spec.is_over_limit() { unpaid(tr, spec) } else { say!(tr, "stakes-paid") };
    let limit =
        spec.guest().is_none().then(|| say!(tr, "stakes-limit", count = duels.paid_per_pair));
    spec.is_on_field()
        .then(|| say!(tr, "mode-field.stakes"))
        .into_iter()
        .chain([mode, pay])
        .chain(limit)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn unpaid(tr: Localizer<'_>, spec: &MatchSpec) -> String {
    let duels = &tr.content.duels;
    let glory = if spec.mode() == Some(DuelMode::Ranked) { duels.unpaid_win_glory } else { 0 };
    say!(tr, "stakes-unpaid", count = duels.paid_per_pair, glory)
}

fn participant_card(tr: Localizer<'_>, player: &Participant) -> String {
    let league = &glory::league(&tr.content.duels, player.glory).icon;
    let entrant = participant_line(tr, player, player.level);
    let card = say!(tr, "challenge-player", entrant, league, rating = player.rating.points);
    lines([worn_title(tr, player.title.as_deref()).map(|it| small_print(&it)), Some(card)])
}
