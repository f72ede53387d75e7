//! A page of the ladder, and the word of a season's end.

use super::store::{LadderRow, PODIUM};
use super::{Ladder, ROWS_A_PAGE};
use crate::ui::describe::standing_line;
use crate::ui::markdown::{bold_name, countdown, joined, lines, paragraphs, small_print};
use crate::ui::{Link, Localizer, Look, Screen, Tone, Topic, page_buttons, say, show_off_button};
use crate::world::glory;

const MEDALS: [&str; PODIUM] = ["🥇", "🥈", "🥉"];

pub(super) fn ladder(tr: Localizer<'_>, ladder: &Ladder) -> Screen {
    let Ladder { season, page, pages, reader, .. } = ladder;
    let line = |(rank, row): (u32, &LadderRow)| {
        let mark = if row.user_id == reader.user { " ◀️" } else { "" };
        format!("`{rank}` {}{mark}", row_line(tr, row))
    };
    let rows = lines((page * ROWS_A_PAGE + 1..).zip(&ladder.rows).map(line));
    let rows = if rows.is_empty() {
        say!(tr, "ladder-empty")
    } else {
        lines([small_print(&say!(tr, "ladder-legend")), rows])
    };
    let podium = ladder.podium.iter().map(|row| {
        format!(
            "{}\u{a0}{}\u{a0}({})",
            medal(row),
            bold_name(&row.name),
            tr.number(row.glory as f64)
        )
    });
    let podium = (!ladder.podium.is_empty() && *page == 0)
        .then(|| say!(tr, "ladder-last-podium", podium = joined(podium, " ")));

    let league = glory::league(&tr.content.duels, reader.wallet.glory);
    let text =
        if reader.record.season_duels > 0 { "ladder-reward" } else { "ladder-reward.unearned" };
    let mut own = vec![
        standing_line(tr, ladder.standing),
        say!(tr, text, when = countdown(season.ends_at), gems = league.gems, riozs = league.riozs),
    ];
    let (gems, riozs) = ladder.last_pay;
    own.extend((gems + riozs > 0).then(|| say!(tr, "ladder-last-pay", gems, riozs)));
    let title = say!(tr, "ladder-title", season = season.number);
    let title = joined([Some(title), (*pages > 1).then(|| format!("{}/{pages}", page + 1))], " · ");
    let screen =
        Screen::new(Tone::Calm, title, paragraphs([lines([Some(rows), podium]), lines(own)]));

    let own_page = ladder.standing.map(|it| (it.rank - 1) as u32 / ROWS_A_PAGE);
    let own_page = own_page.filter(|own| own.abs_diff(*page) > 1);
    let own_page =
        own_page.map(|own| tr.button(Look::Plain, "📍", "button-own-rank", Link::Ladder(own)));
    let turns = page_buttons(tr, (*page as usize, *pages as usize), |to| Link::Ladder(to as u32));
    screen
        .buttons(turns.chain(own_page))
        .buttons([
            tr.button(Look::Go, "⚔️", "button-duels", Link::Duels),
            tr.button(Look::Plain, "", "button-leagues", Link::Help(Topic::Seasons)),
        ])
        .buttons(ladder.standing.map(|_| show_off_button(tr, Link::ShowProfile)))
}

fn medal(row: &LadderRow) -> &'static str {
    MEDALS.get((row.place - 1) as usize).unwrap_or(&"")
}

pub fn season_end(tr: Localizer<'_>, number: u32, podium: &[LadderRow]) -> String {
    say!(tr, "announce-season", season = number, podium = podium_lines(tr, podium))
}

fn podium_lines(tr: Localizer<'_>, podium: &[LadderRow]) -> String {
    let step = |row: &LadderRow| {
        format!("{} {} · {} ✨", medal(row), bold_name(&row.name), tr.number(row.glory as f64))
    };
    podium.iter().map(step).collect::<Vec<_>>().join("\n")
}

fn row_line(tr: Localizer<'_>, row: &LadderRow) -> String {
    let class = tr.content.classes.find(&row.class).unwrap_or(tr.content.progression.first_class);
    let class = &tr.content.classes[class].icon;
    let (league, name) = (&glory::league(&tr.content.duels, row.glory).icon, bold_name(&row.name));
    say!(tr, "ladder-rung", league, name, glory = row.glory, class, level = row.level.0)
}
