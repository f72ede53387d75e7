//! The talent tree: its overview, each branch, one talent, and the summary.

use super::text::{countdown, gauge};
use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::{Character, Ranks, Reset, TalentRefusal};
use crate::content::{Branch, Id, SourceId, Talent, Tree};
use crate::picture::{Look, Node, TreeDrawing, TreeRow};
use crate::units::{Level, Moment};

impl Words<'_> {
    pub fn tree(self, character: &Character, now: Moment) -> Screen {
        let (content, ranks, branches) =
            (self.content, character.ranks(self.content), self.content.branch_list());
        let body = format!(
            "{}\n{}",
            say!(self, "tree-points", points = ranks.unspent),
            self.purse(character)
        );
        let mut screen = Screen::new(Tone::Calm, say!(self, "tree-title"), body);
        for branch in &branches {
            let share = f64::from(spent_in(self, &ranks, *branch))
                / f64::from(Ranks::capacity(content, *branch));
            let help = say!(self, &format!("{}.help", content.branches.label(*branch)));
            screen = screen.field(
                self.branch_title(&ranks, *branch),
                format!("{}\n{help}", gauge(share, "🟦")),
            );
        }
        let resets = branches
            .iter()
            .flat_map(|branch| [Reset::Specialisation(*branch), Reset::Branch(*branch)]);
        let is_off = character.talents.reminders_off;
        let reminders = self.reminders_button(is_off, Press::Reminders(is_off));
        screen
            .buttons(self.tree_tabs(None))
            .menu(
                say!(self, "menu-resets"),
                self.reset_choices(character, resets.chain([Reset::Full]), now),
            )
            .buttons(self.advice_button(character, None).into_iter().chain([reminders]))
    }

    /// The text says all that the drawing shows.
    pub fn branch(
        self,
        character: &Character,
        id: Id<Branch>,
        now: Moment,
    ) -> (Screen, TreeDrawing) {
        let (content, ranks, talents) =
            (self.content, character.ranks(self.content), self.content.talents_of(id));
        let body = say!(self, "tree-points", points = ranks.unspent);
        let mut screen = Screen::new(Tone::Calm, self.branch_title(&ranks, id), body);
        let mut rows = Vec::new();
        for row in 0..Tree::ROWS {
            let in_row =
                || talents.iter().copied().filter(|talent| content.talents[*talent].row == row);
            let name = say!(self, &format!("row-{row}"));
            let label = match content.tree.gates[usize::from(row)] {
                0 => name,
                points => say!(self, "row-gated", row = name, points = points),
            };
            let lines: Vec<_> = in_row().map(|talent| self.talent_line(&ranks, talent)).collect();
            screen = screen.field(label.clone(), lines.join("\n"));
            rows.push(TreeRow {
                label,
                nodes: in_row().map(|talent| self.node(&ranks, talent)).collect(),
            });
        }
        screen.footer = Some(say!(self, "branch-legend"));
        let screen = screen
            .menu(
                say!(self, "menu-talents"),
                talents.iter().map(|talent| self.talent_choice(&ranks, *talent)).collect(),
            )
            .buttons(
                self.advice_button(character, Some(id)).into_iter().chain([self.hunt_button()]),
            )
            .buttons(self.tree_tabs(Some(Press::Branch(content.branches.key(id).to_owned()))))
            .menu(
                say!(self, "menu-resets"),
                self.reset_choices(character, [Reset::Specialisation(id), Reset::Branch(id)], now),
            );

        let title = format!(
            "{} {}/{}",
            self.branch_name(id),
            spent_in(self, &ranks, id),
            Ranks::capacity(content, id)
        );
        let legend = ["taken", "available", "locked", "excluded"]
            .map(|look| say!(self, &format!("picture-{look}")));
        (screen, TreeDrawing { title, colour: content.branches[id].colour, rows, legend })
    }

    pub fn talent(self, character: &Character, id: Id<Talent>, now: Moment) -> Screen {
        let (content, ranks) = (self.content, character.ranks(self.content));
        let (talent, rank, bar) = (&content.talents[id], ranks.of(id), ranks.bar(content, id));
        let mut shown = vec![rank.max(1), (rank + 1).min(talent.ranks), talent.ranks];
        shown.dedup();
        let at_rank =
            |rank: u8| say!(self, "talent-at-rank", rank = rank, help = self.talent_help(id, rank));
        let mut parts = vec![shown.into_iter().map(at_rank).collect::<Vec<_>>().join("\n")];
        parts.extend(self.glossary([SourceId::Talent(id)].into_iter()));
        let rest = character.talents.resting_until(content, id, now);
        parts.extend(rest.map(|until| say!(self, "talent-resting", when = countdown(until))));
        parts.extend(
            (talent.is_specialisation() && rank == 0 && bar.is_none())
                .then(|| say!(self, "talent-excludes")),
        );
        parts.push(match bar {
            _ if rank == talent.ranks => say!(self, "talent-maxed"),
            Some(bar) => format!("🔒 {}", self.bar(bar)),
            None => say!(self, "tree-points", points = ranks.unspent),
        });

        let most =
            if bar.is_some() { 0 } else { u32::from(talent.ranks - rank).min(ranks.unspent) as u8 };
        let learn = |count: u8, text| {
            let press = Press::Learn(content.talents.key(id).to_owned(), rank + count);
            Button::new(Style::Go, "➕", say!(self, text, count = count), press)
        };
        let back = Press::Branch(content.branches.key(talent.branch).to_owned());
        let name = self.icon_and_name(&content.talents.label(id));
        let title = say!(self, "talent-title", name = name, rank = rank, ranks = talent.ranks);
        let buttons = [
            (most >= 1).then(|| learn(1, "button-learn")),
            (most >= 2).then(|| learn(most, "button-learn.several")),
        ];
        Screen::new(Tone::Calm, title, parts.join("\n\n")).buttons(
            buttons.into_iter().flatten().chain([Button::new(
                Style::Plain,
                "↩️",
                say!(self, "button-back"),
                back,
            )]),
        )
    }

    pub fn talent_stats(self, character: &Character) -> Screen {
        let (content, ranks) = (self.content, character.ranks(self.content));
        let points = say!(
            self,
            "stats-points",
            spent = ranks.spent(content, |_| true),
            unspent = ranks.unspent
        );
        let body = format!("{points}\n{}", self.stat_lines(&character.build(content)));
        let mut screen = Screen::new(Tone::Calm, say!(self, "stats-title"), body);
        for branch in content.branch_list() {
            let taken =
                content.talents_of(branch).into_iter().filter(|talent| ranks.of(*talent) > 0);
            let line = |id| {
                format!(
                    "{} {}/{}",
                    self.icon_and_name(&content.talents.label(id)),
                    ranks.of(id),
                    content.talents[id].ranks
                )
            };
            let lines: Vec<_> = taken.map(line).collect();
            let value = if lines.is_empty() { say!(self, "stats-none") } else { lines.join("\n") };
            screen = screen.field(self.branch_title(&ranks, branch), value);
        }
        screen.buttons(self.tree_tabs(Some(Press::TalentStats))).buttons([self.hunt_button()])
    }

    pub fn reminder(self, points: u32) -> Screen {
        Screen::note(Tone::Calm, say!(self, "reminder", points = points)).buttons([
            self.tree_button(),
            Button::new(
                Style::Plain,
                "🔕",
                say!(self, "button-reminders-off"),
                Press::Reminders(false),
            ),
        ])
    }

    pub(super) fn tree_button(self) -> Button {
        Button::new(Style::Plain, "🌳", say!(self, "button-tree"), Press::Tree)
    }

    pub(super) fn branch_name(self, branch: Id<Branch>) -> String {
        self.name(&self.content.branches.label(branch))
    }

    pub(super) fn bar(self, bar: TalentRefusal) -> String {
        let named = |text, talent| {
            say!(self, text, talent = self.name(&self.content.talents.label(talent)))
        };
        match bar {
            TalentRefusal::Gate { needed, spent } => {
                say!(self, "refusal-talent-gate", needed = needed, spent = spent)
            }
            TalentRefusal::Needs(talent) => named("refusal-talent-needs", talent),
            TalentRefusal::Excluded(talent) => named("refusal-talent-excluded", talent),
            TalentRefusal::NeedsPair => say!(self, "refusal-talent-capstone"),
            TalentRefusal::Points { missing } => {
                say!(self, "refusal-talent-points", missing = missing)
            }
        }
    }

    /// The branches and the summary. The page in view gives its place to the overview.
    fn tree_tabs(self, current: Option<Press>) -> Vec<Button> {
        let branches = &self.content.branches;
        let tab = |id| {
            Button::new(
                Style::Main,
                &branches[id].icon,
                self.branch_name(id),
                Press::Branch(branches.key(id).to_owned()),
            )
        };
        let stats = Button::new(Style::Plain, "📊", say!(self, "button-stats"), Press::TalentStats);
        let tabs = self.content.branch_list().into_iter().map(tab).chain([stats]);
        tabs.map(|tab| if Some(&tab.press) == current.as_ref() { self.tree_button() } else { tab })
            .collect()
    }

    fn advice_button(self, character: &Character, branch: Option<Id<Branch>>) -> Option<Button> {
        let (content, mut ranks) = (self.content, character.ranks(self.content));
        let (unspent, branches) =
            (ranks.unspent, branch.map_or_else(|| content.branch_list(), |branch| vec![branch]));
        ranks.follow_advice(content, &branches, character.build(content).leaning(content));
        let label = say!(self, "button-advise-talents", points = unspent - ranks.unspent);
        let press = Press::AdviseTalents(
            branch.map(|branch| content.branches.key(branch).to_owned()),
            unspent,
        );
        (ranks.unspent < unspent).then(|| Button::new(Style::Go, "⭐", label, press))
    }

    fn branch_title(self, ranks: &Ranks, id: Id<Branch>) -> String {
        let (icon, capacity) = (&self.content.branches[id].icon, Ranks::capacity(self.content, id));
        say!(
            self,
            "branch-title",
            icon = icon,
            name = self.branch_name(id),
            spent = spent_in(self, ranks, id),
            capacity = capacity
        )
    }

    pub(super) fn talent_help(self, id: Id<Talent>, rank: u8) -> String {
        let help = self.help(SourceId::Talent(id), Level(rank.max(1).into()));
        if self.content.talents[id].hunts_only {
            format!("{help} {}", say!(self, "talent-hunts-only"))
        } else {
            help
        }
    }

    fn talent_line(self, ranks: &Ranks, id: Id<Talent>) -> String {
        let Node { name, rank, ranks: most, look, .. } = self.node(ranks, id);
        say!(
            self,
            "talent-line",
            mark = mark(look),
            name = name,
            rank = rank,
            ranks = most,
            help = self.talent_help(id, rank)
        )
    }

    fn talent_choice(self, ranks: &Ranks, id: Id<Talent>) -> Choice {
        let Node { name, rank, ranks: most, look, .. } = self.node(ranks, id);
        Choice {
            icon: mark(look).to_owned(),
            label: format!("{name} {rank}/{most}"),
            description: String::new(),
            press: Press::Talent(self.content.talents.key(id).to_owned()),
        }
    }

    fn node(self, ranks: &Ranks, id: Id<Talent>) -> Node {
        let (talent, rank) = (&self.content.talents[id], ranks.of(id));
        let look = match ranks.bar(self.content, id) {
            _ if rank > 0 => Look::Taken,
            None => Look::Available,
            Some(TalentRefusal::Excluded(_)) => Look::Excluded,
            Some(_) => Look::Locked,
        };
        let name = self.name(&self.content.talents.label(id));
        Node { name, rank, ranks: talent.ranks, look, follows: talent.masters.is_some() }
    }
}

fn spent_in(words: Words<'_>, ranks: &Ranks, branch: Id<Branch>) -> u32 {
    ranks.spent(words.content, |talent| talent.branch == branch)
}

fn mark(look: Look) -> &'static str {
    match look {
        Look::Taken => "✅",
        Look::Available => "⬜",
        Look::Locked => "🔒",
        Look::Excluded => "🚫",
    }
}
