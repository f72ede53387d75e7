//! A page of the ladder, and the word of a season's end.

use super::store::{LadderRow, PODIUM};
use super::{Ladder, ROWS_A_PAGE};
use crate::ui::describe::standing_line;
use crate::ui::markdown::{bold_name, countdown};
use crate::ui::{Link, Localizer, Look, Screen, Tone, Topic, say};
use crate::world::glory;

const MEDALS: [&str; PODIUM] = ["🥇", "🥈", "🥉"];

pub(super) fn ladder(tr: Localizer<'_>, ladder: &Ladder) -> Screen {
    let Ladder { season, page, pages, reader, .. } = ladder;
    let line = |(rank, row): (u32, &LadderRow)| {
        let mark = if row.user_id == reader.user { " ◀️" } else { "" };
        format!("`{rank}` {}{mark}", row_line(tr, row))
    };
    let lines: Vec<_> = (page * ROWS_A_PAGE + 1..).zip(&ladder.rows).map(line).collect();
    let body = if lines.is_empty() { say!(tr, "ladder-empty") } else { lines.join("\n") };

    let league = glory::league(&tr.content.duels, reader.wallet.glory);
    let text =
        if reader.record.season_duels > 0 { "ladder-reward" } else { "ladder-reward.unearned" };
    let mut own = vec![
        standing_line(tr, ladder.standing),
        say!(tr, text, when = countdown(season.ends_at), gems = league.gems, riozs = league.riozs),
    ];
    let (gems, riozs) = ladder.last_pay;
    own.extend((gems + riozs > 0).then(|| say!(tr, "ladder-last-pay", gems, riozs)));
    let mut screen =
        Screen::new(Tone::Calm, say!(tr, "ladder-title", season = season.number), body)
            .field(say!(tr, "ladder-own"), own.join("\n"));
    if !ladder.podium.is_empty() {
        screen = screen.field(say!(tr, "ladder-podium"), podium_lines(tr, &ladder.podium));
    }
    screen.footer = (*pages > 1).then(|| say!(tr, "ladder-page", page = page + 1, pages));

    let own_page = ladder.standing.map(|it| (it.rank - 1) as u32 / ROWS_A_PAGE);
    let own_page = own_page.filter(|own| own.abs_diff(*page) > 1);
    let turns = [
        ("⬅️", "button-previous", page.checked_sub(1)),
        ("➡️", "button-next", Some(page + 1).filter(|next| next < pages)),
        ("📍", "button-own-rank", own_page),
    ];
    let turn = |(icon, text, page): (_, _, Option<_>)| {
        Some(tr.button(Look::Plain, icon, text, Link::Ladder(page?)))
    };
    screen.buttons(turns.into_iter().filter_map(turn)).buttons([
        tr.button(Look::Main, "👻", "button-arena", Link::Ghost),
        tr.button(Look::Plain, "🏆", "button-leagues", Link::Help(Topic::Seasons)),
    ])
}

pub fn season_end(tr: Localizer<'_>, number: u32, podium: &[LadderRow]) -> String {
    say!(tr, "announce-season", season = number, podium = podium_lines(tr, podium))
}

fn podium_lines(tr: Localizer<'_>, podium: &[LadderRow]) -> String {
    let step = |row: &LadderRow| {
        let medal = MEDALS.get((row.place - 1) as usize).unwrap_or(&"");
        format!("{medal} {} · {} ✨", bold_name(&row.name), tr.number(row.glory as f64))
    };
    podium.iter().map(step).collect::<Vec<_>>().join("\n")
}

fn row_line(tr: Localizer<'_>, row: &LadderRow) -> String {
    let class = tr.content.classes.find(&row.class);
    let class = class.map_or("", |class| &tr.content.classes[class].icon);
    let (league, name) = (&glory::league(&tr.content.duels, row.glory).icon, bold_name(&row.name));
    say!(tr, "ladder-rung", league, name, glory = row.glory, class, level = row.level.0)
}
