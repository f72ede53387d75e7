//! A page of the ladder, and the word of a season's end.

use super::store::{LadderRow, PODIUM};
use super::{Ladder, ROWS_A_PAGE};
use crate::player::store::{Ranking, Standing};
use crate::ui::describe::standing_line;
use crate::ui::markdown::{bold_name, countdown, joined, lines, paragraphs, small_print};
use crate::ui::{Link, Localizer, Look, Screen, Tone, Topic, page_buttons, say, show_off_button};
use crate::world::pay::glory;

const MEDALS: [&str; PODIUM] = ["🥇", "🥈", "🥉"];

pub(super) fn ladder(tr: Localizer<'_>, ladder: &Ladder) -> Screen {
    let Ladder { by, page, pages, reader, .. } = ladder;
    let (title, legend, foot, link, other): (_, _, _, fn(u32) -> Link, _) = match by {
        Ranking::Glory => (
            say!(tr, "ladder-title", season = ladder.season.number),
            "ladder-legend",
            season_lines(tr, ladder),
            Link::Ladder,
            tr.button(Look::Main, "📈", "button-ratings", Link::Ratings(0)),
        ),
        Ranking::Rating => (
            say!(tr, "ratings-title"),
            "ratings-legend",
            rating_lines(tr, ladder),
            Link::Ratings,
            tr.button(Look::Main, "✨", "button-glory", Link::Ladder(0)),
        ),
    };
    let line = |(rank, row): (u32, &LadderRow)| {
        let mark = if row.user_id == reader.user { " ◀️" } else { "" };
        format!("`{rank}` {}{mark}", row_line(tr, *by, row))
    };
    let rows = match lines((page * ROWS_A_PAGE + 1..).zip(&ladder.rows).map(line)) {
        rows if !rows.is_empty() => lines([small_print(&say!(tr, legend)), rows]),
        _ if *by == Ranking::Glory => say!(tr, "ladder-empty"),
        _ => String::new(),
    };
    let title = joined([Some(title), (*pages > 1).then(|| format!("{}/{pages}", page + 1))], " · ");
    let screen = Screen::new(Tone::Calm, title, paragraphs([rows, foot]));

    let own_page = ladder.standing.map(|it| (it.rank - 1) as u32 / ROWS_A_PAGE);
    let own_page = own_page.filter(|own| own.abs_diff(*page) > 1);
    let own_page = own_page.map(|own| tr.button(Look::Plain, "📍", "button-own-rank", link(own)));
    let turns = page_buttons(tr, (*page as usize, *pages as usize), |to| link(to as u32));
    screen
        .buttons(turns.chain(own_page))
        .buttons([
            tr.button(Look::Go, "⚔️", "button-duels", Link::Duels),
            other,
            tr.button(Look::Plain, "", "button-leagues", Link::Help(Topic::Seasons)),
        ])
        .buttons(ladder.standing.map(|_| show_off_button(tr, Link::ShowProfile)))
}

fn rating_lines(tr: Localizer<'_>, ladder: &Ladder) -> String {
    let rating = ladder.reader.rating.points;
    let own = match ladder.standing {
        Some(Standing { rank, of }) => say!(tr, "ratings-standing", rating, rank, of),
        None => say!(tr, "ratings-unrated", rating),
    };
    lines([own, say!(tr, "ratings-help")])
}

fn season_lines(tr: Localizer<'_>, ladder: &Ladder) -> String {
    let Ladder { season, page, reader, .. } = ladder;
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
        podium.unwrap_or_default(),
        standing_line(tr, ladder.standing),
        say!(tr, text, when = countdown(season.ends_at), gems = league.gems, riozs = league.riozs),
    ];
    let (gems, riozs) = ladder.last_pay;
    own.extend((gems + riozs > 0).then(|| say!(tr, "ladder-last-pay", gems, riozs)));
    lines(own)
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

fn row_line(tr: Localizer<'_>, by: Ranking, row: &LadderRow) -> String {
    let class = tr.content.classes.find(&row.class).unwrap_or(tr.content.progression.first_class);
    let class = &tr.content.classes[class].icon;
    let (league, name) = (&glory::league(&tr.content.duels, row.glory).icon, bold_name(&row.name));
    match by {
        Ranking::Glory => {
            say!(tr, "ladder-rung", league, name, glory = row.glory, class, level = row.level.0)
        }
        Ranking::Rating => {
            say!(tr, "ratings-row", name, rating = row.rating, class, level = row.level.0)
        }
    }
}
