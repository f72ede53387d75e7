//! The ladder, its leagues, and the word of a season's end.

use super::text::{bold_name, countdown};
use super::{Button, Press, Screen, Style, Tone, Topic, Words, say};
use crate::game::{Ladder, RUNGS_A_PAGE, SeasonEnd};
use crate::store::{PODIUM, Rung, Standing};
use crate::world::glory;

const MEDALS: [&str; PODIUM as usize] = ["🥇", "🥈", "🥉"];

impl Words<'_> {
    pub fn ladder(self, ladder: &Ladder) -> Screen {
        let Ladder { season, page, pages, reader, .. } = ladder;
        let line = |(rank, rung): (u32, &Rung)| {
            let mark = if rung.user == reader.user { " ◀️" } else { "" };
            format!("`{rank}` {}{mark}", self.rung(rung))
        };
        let lines: Vec<_> = (page * RUNGS_A_PAGE + 1..).zip(&ladder.rungs).map(line).collect();
        let body = if lines.is_empty() { say!(self, "ladder-empty") } else { lines.join("\n") };

        let league = glory::league(&self.content.duels, reader.wallet.glory);
        let text =
            if reader.record.season_duels > 0 { "ladder-reward" } else { "ladder-reward.unearned" };
        let mut own = vec![
            self.standing(ladder.standing),
            say!(
                self,
                text,
                when = countdown(season.ends_at),
                gems = league.gems,
                riozs = league.riozs
            ),
        ];
        let (gems, riozs) = ladder.last_pay;
        own.extend(
            (gems + riozs > 0).then(|| say!(self, "ladder-last-pay", gems = gems, riozs = riozs)),
        );
        let mut screen =
            Screen::new(Tone::Calm, say!(self, "ladder-title", season = season.number), body)
                .field(say!(self, "ladder-own"), own.join("\n"));
        if !ladder.podium.is_empty() {
            screen = screen.field(say!(self, "ladder-podium"), self.podium(&ladder.podium));
        }
        screen.footer =
            (*pages > 1).then(|| say!(self, "ladder-page", page = page + 1, pages = *pages));

        let own_page = ladder.standing.map(|it| (it.rank - 1) as u32 / RUNGS_A_PAGE);
        let own_page = own_page.filter(|own| own.abs_diff(*page) > 1);
        let turns = [
            ("⬅️", "button-previous", page.checked_sub(1)),
            ("➡️", "button-next", Some(page + 1).filter(|next| next < pages)),
            ("📍", "button-own-rank", own_page),
        ];
        let turn = |(icon, text, page): (_, _, Option<_>)| {
            Some(Button::new(Style::Plain, icon, say!(self, text), Press::Ladder(page?)))
        };
        screen.buttons(turns.into_iter().filter_map(turn)).buttons([
            Button::new(Style::Main, "👻", say!(self, "button-arena"), Press::Ghost),
            Button::new(
                Style::Plain,
                "🏆",
                say!(self, "button-leagues"),
                Press::Help(Topic::Seasons),
            ),
        ])
    }

    pub(super) fn standing(self, standing: Option<Standing>) -> String {
        match standing {
            Some(Standing { rank, of }) => say!(self, "ladder-standing", rank = rank, of = of),
            None => say!(self, "ladder-unranked"),
        }
    }

    pub fn season_end(self, end: &SeasonEnd) -> String {
        say!(self, "announce-season", season = end.number, podium = self.podium(&end.podium))
    }

    fn podium(self, podium: &[(usize, Rung)]) -> String {
        let step = |(place, rung): &(usize, Rung)| {
            let medal = MEDALS.get(place.wrapping_sub(1)).unwrap_or(&"");
            format!("{medal} {} · {} ✨", bold_name(&rung.name), self.number(rung.glory as f64))
        };
        podium.iter().map(step).collect::<Vec<_>>().join("\n")
    }

    fn rung(self, rung: &Rung) -> String {
        let class = self.content.classes.find(&rung.class);
        say!(
            self,
            "ladder-rung",
            league = &glory::league(&self.content.duels, rung.glory).icon,
            name = bold_name(&rung.name),
            glory = rung.glory,
            class = class.map_or("", |class| &self.content.classes[class].icon),
            level = rung.level.0,
        )
    }
}
