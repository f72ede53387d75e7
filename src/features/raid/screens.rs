//! A raid's public message, and the page on which a player sees their own part.

use super::store::{Raid, RaidOutcome, Raider};
use super::{RaidRefusal, rules};
use crate::content::{Id, Monster, RaidPay};
use crate::game::Refusal;
use crate::player::Character;
use crate::ui::markdown::{
    GAUGE_CELLS, bold_name, countdown, energy_gauge, joined, lines, paragraphs, small_print,
};
use crate::ui::{Button, Link, Localizer, Look, Screen, Tone, hunt_button, next_step, say};
use crate::units::Moment;
use crate::world::time::calendar::{Day, Weekend};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub struct RaidView {
    pub raid: Raid,
    /// Each name with its best attempt.
    pub best: Vec<(String, i64)>,
}

pub struct Overview<'a> {
    pub character: &'a Character,
    pub view: Option<RaidView>,
    pub own: Option<Raider>,
    /// Those that they have left today.
    pub attempts: u8,
    pub is_attacking: bool,
    pub next: Weekend,
    pub today: Day,
}

pub fn public(tr: Localizer<'_>, view: &RaidView, now: Moment) -> Screen {
    let raid = &view.raid;
    let (tone, pay) = match raid.outcome {
        None => (Tone::Fight, stakes(tr)),
        Some(it) => (
            if it == RaidOutcome::Fallen { Tone::Success } else { Tone::Faded },
            say!(tr, "raid-paid", pay = pay(tr, it.pay(tr.content))),
        ),
    };
    let fair = raid.is_open(now).then(|| small_print(&say!(tr, "raid-fair")));
    let body = paragraphs([state(tr, raid, now), best(tr, view), lines([Some(pay), fair])]);
    let attack = raid.is_open(now).then(|| attack_button(tr));
    Screen::new(tone, title(tr, raid.boss(tr.content)), body)
        .buttons(attack.into_iter().chain([raid_button(tr)]))
}

pub fn overview(tr: Localizer<'_>, overview: &Overview<'_>, now: Moment) -> Screen {
    let (Overview { character, own, next, today, .. }, content) = (overview, tr.content);
    let (icon, boss) = named(tr, rules::boss_of(content, next.number));
    let coming = say!(tr, "raid-next", when = countdown(next.start), icon, boss);
    let onward = match overview.is_attacking {
        true => attack_button(tr),
        false => next_step::button(tr, character),
    };
    let Some(view @ RaidView { raid, .. }) = &overview.view else {
        let body = paragraphs([say!(tr, "raid-about"), stakes(tr), coming]);
        return Screen::new(Tone::Calm, format!("🚩 {}", say!(tr, "system-raid")), body)
            .buttons([onward]);
    };
    let points = own.as_ref().map(|it| say!(tr, "raid-own", points = it.points));
    let (state, best) = (state(tr, raid, now), lines([Some(best(tr, view)), points]));
    let screen = |body| Screen::new(Tone::Calm, title(tr, raid.boss(content)), body);
    if !raid.is_open(now) {
        let paid = raid.outcome.filter(|_| own.as_ref().is_some_and(|it| it.points > 0));
        let paid = paid.map(|it| say!(tr, "raid-paid.own", pay = pay(tr, it.pay(content))));
        return screen(paragraphs([state, best, lines([paid, Some(coming)])])).buttons([onward]);
    }
    let needed = content.raid.min_level;
    let may_attack = character.level >= needed && overview.attempts > 0;
    let attempts = match overview.attempts {
        _ if character.level < needed => RaidRefusal::TooEarly(needed).text(tr),
        0 if today.end < raid.closes_at => {
            say!(tr, "raid-attempts.later", when = countdown(today.end))
        }
        0 => say!(tr, "raid-attempts.none"),
        left => say!(tr, "raid-attempts", left, rounds = content.raid.rounds),
    };
    let size = say!(tr, "raid-size", players = raid.players, vigour = raid.vigour);
    let terms = lines([stakes(tr), small_print(&joined([say!(tr, "raid-fair"), size], " "))]);
    screen(paragraphs([state, best, terms, attempts])).buttons([if may_attack {
        attack_button(tr)
    } else {
        onward
    }])
}

pub fn home_line(
    tr: Localizer<'_>,
    raid: &Raid,
    own: Option<&Raider>,
    day: i32,
    now: Moment,
) -> Option<String> {
    let (icon, left) =
        (named(tr, raid.boss(tr.content)).0, rules::attempts_left(tr.content, own, day));
    if raid.is_open(now) {
        return Some(say!(tr, "home-raid", icon, share = raid.share(), left));
    }
    let outcome = raid.outcome.filter(|_| own.is_some_and(|it| it.points > 0))?;
    let text =
        if outcome == RaidOutcome::Fallen { "home-raid-paid" } else { "home-raid-paid.escaped" };
    Some(say!(tr, text, icon, pay = pay(tr, outcome.pay(tr.content))))
}

pub fn announcement(tr: Localizer<'_>, raid: &Raid) -> String {
    let (icon, boss) = named(tr, raid.boss(tr.content));
    say!(tr, "announce-raid", icon, boss, pay = pay(tr, tr.content.raid.fallen))
}

fn state(tr: Localizer<'_>, raid: &Raid, now: Moment) -> String {
    let (share, (phase, phases)) = (raid.share(), raid.phase(tr.content));
    match raid.outcome {
        Some(RaidOutcome::Fallen) => say!(tr, "raid-fallen"),
        Some(RaidOutcome::Escaped) => say!(tr, "raid-escaped", share),
        None => lines([
            say!(tr, "raid-gauge", gauge = energy_gauge(share, GAUGE_CELLS), share),
            say!(tr, "raid-left", left = raid.left(), of = raid.energy, phase = phase + 1, phases),
            match raid.is_open(now) {
                true => say!(tr, "raid-closes", when = countdown(raid.closes_at)),
                false => say!(tr, "raid-closing"),
            },
        ]),
    }
}

fn best(tr: Localizer<'_>, RaidView { raid, best }: &RaidView) -> String {
    let heading = (!best.is_empty()).then(|| say!(tr, "raid-best", raiders = raid.raiders));
    let blows = MEDALS.into_iter().zip(best).map(|(medal, (name, points))| {
        say!(tr, "raid-blow", medal, name = bold_name(name), points = *points)
    });
    lines(heading.into_iter().chain(blows))
}

fn stakes(tr: Localizer<'_>) -> String {
    let rules = &tr.content.raid;
    say!(tr, "raid-stakes", fallen = pay(tr, rules.fallen), escaped = pay(tr, rules.escaped))
}

fn pay(tr: Localizer<'_>, RaidPay { gems, riozs }: RaidPay) -> String {
    say!(tr, "raid-pay", gems, riozs)
}

fn named<'a>(tr: Localizer<'a>, boss: Id<Monster>) -> (&'a str, String) {
    (&tr.content.monsters[boss].icon, tr.name(&tr.content.monsters.label(boss)))
}

fn title(tr: Localizer<'_>, boss: Id<Monster>) -> String {
    let (icon, boss) = named(tr, boss);
    say!(tr, "raid-title", icon, boss)
}

fn attack_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Go, "⚔️", "button-raid-attack", Link::RaidAttack)
}

fn raid_button(tr: Localizer<'_>) -> Button {
    tr.button(Look::Plain, "🚩", "system-raid", Link::Raid)
}

impl Refusal for RaidRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::TooEarly(needed) => say!(tr, "refusal-raid-level", needed = needed.0),
            Self::Closed(next) => say!(tr, "refusal-raid-closed", when = countdown(*next)),
            Self::NoAttempt => say!(tr, "refusal-raid-attempts"),
        }
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        vec![hunt_button(tr), raid_button(tr)]
    }
}
