//! The talent tree: its overview, each branch, one talent, and the summary.

use super::TalentPress;
use super::reset_screens::reset_choices;
use crate::content::{Branch, Id, SourceId, Talent, Tree};
use crate::game::Refusal;
use crate::player::{Character, Ranks, Reset, TalentRefusal};
use crate::ui::describe::{glossary, stat_lines, talent_help, wallet_line};
use crate::ui::markdown::{countdown, gauge};
use crate::ui::picture::{Node, NodeLook, TreeDrawing, TreeRow};
use crate::ui::{
    Button, Choice, Localizer, Look, Press, Screen, Tone, hunt_button, reminders_button, say,
    tree_button,
};
use crate::units::Moment;

pub fn tree(tr: Localizer<'_>, character: &Character, now: Moment) -> Screen {
    let (content, ranks, branches) =
        (tr.content, character.ranks(tr.content), tr.content.branch_list());
    let body = format!(
        "{}\n{}",
        say!(tr, "tree-points", points = ranks.unspent),
        wallet_line(tr, character)
    );
    let mut screen = Screen::new(Tone::Calm, say!(tr, "tree-title"), body);
    for branch in &branches {
        let share =
            f64::from(spent_in(tr, &ranks, *branch)) / f64::from(Ranks::capacity(content, *branch));
        let help = say!(tr, &format!("{}.help", content.branches.label(*branch)));
        screen = screen
            .field(branch_title(tr, &ranks, *branch), format!("{}\n{help}", gauge(share, "🟦")));
    }
    let resets =
        branches.iter().flat_map(|branch| [Reset::Specialisation(*branch), Reset::Branch(*branch)]);
    let is_off = character.talents.reminders_off;
    let reminders = reminders_button(tr, is_off, TalentPress::Reminders(is_off));
    screen
        .buttons(tree_tabs(tr, None))
        .menu(
            say!(tr, "menu-resets"),
            reset_choices(tr, character, resets.chain([Reset::Full]), now),
        )
        .buttons(advice_button(tr, character, None).into_iter().chain([reminders]))
}

/// The text says all that the drawing shows.
pub fn branch(
    tr: Localizer<'_>,
    character: &Character,
    id: Id<Branch>,
    now: Moment,
) -> (Screen, TreeDrawing) {
    let (content, ranks, talents) =
        (tr.content, character.ranks(tr.content), tr.content.talents_of(id));
    let body = say!(tr, "tree-points", points = ranks.unspent);
    let mut screen = Screen::new(Tone::Calm, branch_title(tr, &ranks, id), body);
    let mut rows = Vec::new();
    for row in 0..Tree::ROWS {
        let in_row =
            || talents.iter().copied().filter(|talent| content.talents[*talent].row == row);
        let name = say!(tr, &format!("row-{row}"));
        let label = match content.tree.gates[usize::from(row)] {
            0 => name,
            points => say!(tr, "row-gated", row = name, points),
        };
        let lines: Vec<_> = in_row().map(|talent| talent_line(tr, &ranks, talent)).collect();
        screen = screen.field(label.clone(), lines.join("\n"));
        rows.push(TreeRow {
            label,
            nodes: in_row().map(|talent| node(tr, &ranks, talent)).collect(),
        });
    }
    screen.footer = Some(say!(tr, "branch-legend"));
    let screen = screen
        .menu(
            say!(tr, "menu-talents"),
            talents.iter().map(|talent| talent_choice(tr, &ranks, *talent)).collect(),
        )
        .buttons(advice_button(tr, character, Some(id)).into_iter().chain([hunt_button(tr)]))
        .buttons(tree_tabs(tr, Some(TalentPress::Branch(content.branches.key(id).to_owned()))))
        .menu(
            say!(tr, "menu-resets"),
            reset_choices(tr, character, [Reset::Specialisation(id), Reset::Branch(id)], now),
        );

    let title = format!(
        "{} {}/{}",
        tr.branch_name(id),
        spent_in(tr, &ranks, id),
        Ranks::capacity(content, id)
    );
    let legend = ["taken", "available", "locked", "excluded"]
        .map(|look| say!(tr, &format!("picture-{look}")));
    (screen, TreeDrawing { title, colour: content.branches[id].colour, rows, legend })
}

pub fn talent(tr: Localizer<'_>, character: &Character, id: Id<Talent>, now: Moment) -> Screen {
    let (content, ranks) = (tr.content, character.ranks(tr.content));
    let (talent, rank, bar) = (&content.talents[id], ranks.of(id), ranks.bar(content, id));
    let mut shown = vec![rank.max(1), (rank + 1).min(talent.ranks), talent.ranks];
    shown.dedup();
    let at_rank = |rank: u8| say!(tr, "talent-at-rank", rank, help = talent_help(tr, id, rank));
    let mut parts = vec![shown.into_iter().map(at_rank).collect::<Vec<_>>().join("\n")];
    parts.extend(glossary(tr, [SourceId::Talent(id)].into_iter()));
    let rest = character.talents.resting_until(content, id, now);
    parts.extend(rest.map(|until| say!(tr, "talent-resting", when = countdown(until))));
    parts.extend(
        (talent.is_specialisation() && rank == 0 && bar.is_none())
            .then(|| say!(tr, "talent-excludes")),
    );
    parts.push(match bar {
        _ if rank == talent.ranks => say!(tr, "talent-maxed"),
        Some(bar) => format!("🔒 {}", bar.text(tr)),
        None => say!(tr, "tree-points", points = ranks.unspent),
    });

    let most =
        if bar.is_some() { 0 } else { u32::from(talent.ranks - rank).min(ranks.unspent) as u8 };
    let learn = |count: u8, text| {
        let press = TalentPress::Learn(content.talents.key(id).to_owned(), rank + count);
        Button::new(Look::Go, "➕", say!(tr, text, count), press)
    };
    let back = TalentPress::Branch(content.branches.key(talent.branch).to_owned());
    let name = tr.icon_and_name(&content.talents.label(id));
    let title = say!(tr, "talent-title", name, rank, ranks = talent.ranks);
    let buttons = [
        (most >= 1).then(|| learn(1, "button-learn")),
        (most >= 2).then(|| learn(most, "button-learn.several")),
    ];
    Screen::new(Tone::Calm, title, parts.join("\n\n")).buttons(
        buttons.into_iter().flatten().chain([tr.button(Look::Plain, "↩️", "button-back", back)]),
    )
}

pub fn talent_stats(tr: Localizer<'_>, character: &Character) -> Screen {
    let (content, ranks) = (tr.content, character.ranks(tr.content));
    let points =
        say!(tr, "stats-points", spent = ranks.spent(content, |_| true), unspent = ranks.unspent);
    let body = format!("{points}\n{}", stat_lines(tr, &character.build(content)));
    let mut screen = Screen::new(Tone::Calm, say!(tr, "stats-title"), body);
    for branch in content.branch_list() {
        let taken = content.talents_of(branch).into_iter().filter(|talent| ranks.of(*talent) > 0);
        let line = |id| {
            format!(
                "{} {}/{}",
                tr.icon_and_name(&content.talents.label(id)),
                ranks.of(id),
                content.talents[id].ranks
            )
        };
        let lines: Vec<_> = taken.map(line).collect();
        let value = if lines.is_empty() { say!(tr, "stats-none") } else { lines.join("\n") };
        screen = screen.field(branch_title(tr, &ranks, branch), value);
    }
    screen.buttons(tree_tabs(tr, Some(TalentPress::TalentStats))).buttons([hunt_button(tr)])
}

pub fn reminder(tr: Localizer<'_>, points: u32) -> Screen {
    Screen::note(Tone::Calm, say!(tr, "reminder", points)).buttons([
        tree_button(tr),
        tr.button(Look::Plain, "🔕", "button-reminders-off", TalentPress::Reminders(false)),
    ])
}

/// The branches and the summary. The page in view gives its place to the overview.
fn tree_tabs(tr: Localizer<'_>, current: Option<TalentPress>) -> Vec<Button> {
    let branches = &tr.content.branches;
    let tab = |id| {
        Button::new(
            Look::Main,
            &branches[id].icon,
            tr.branch_name(id),
            TalentPress::Branch(branches.key(id).to_owned()),
        )
    };
    let current = current.map(Press::id);
    let stats = tr.button(Look::Plain, "📊", "button-stats", TalentPress::TalentStats);
    let tabs = tr.content.branch_list().into_iter().map(tab).chain([stats]);
    tabs.map(|tab| if Some(&tab.press) == current.as_ref() { tree_button(tr) } else { tab })
        .collect()
}

fn advice_button(
    tr: Localizer<'_>,
    character: &Character,
    branch: Option<Id<Branch>>,
) -> Option<Button> {
    let (content, mut ranks) = (tr.content, character.ranks(tr.content));
    let (unspent, branches) =
        (ranks.unspent, branch.map_or_else(|| content.branch_list(), |branch| vec![branch]));
    ranks.follow_advice(content, &branches, character.build(content).leaning(content));
    let label = say!(tr, "button-advise-talents", points = unspent - ranks.unspent);
    let press = TalentPress::AdviseTalents(
        branch.map(|branch| content.branches.key(branch).to_owned()),
        unspent,
    );
    (ranks.unspent < unspent).then(|| Button::new(Look::Go, "⭐", label, press))
}

fn branch_title(tr: Localizer<'_>, ranks: &Ranks, id: Id<Branch>) -> String {
    let (icon, capacity) = (&tr.content.branches[id].icon, Ranks::capacity(tr.content, id));
    let spent = spent_in(tr, ranks, id);
    say!(tr, "branch-title", icon, name = tr.branch_name(id), spent, capacity)
}

fn talent_line(tr: Localizer<'_>, ranks: &Ranks, id: Id<Talent>) -> String {
    let Node { name, rank, ranks: most, look, .. } = node(tr, ranks, id);
    let help = talent_help(tr, id, rank);
    say!(tr, "talent-line", mark = mark(look), name, rank, ranks = most, help)
}

fn talent_choice(tr: Localizer<'_>, ranks: &Ranks, id: Id<Talent>) -> Choice {
    let Node { name, rank, ranks: most, look, .. } = node(tr, ranks, id);
    Choice::new(
        mark(look),
        format!("{name} {rank}/{most}"),
        TalentPress::Talent(tr.content.talents.key(id).to_owned()),
    )
}

fn node(tr: Localizer<'_>, ranks: &Ranks, id: Id<Talent>) -> Node {
    let (talent, rank) = (&tr.content.talents[id], ranks.of(id));
    let look = match ranks.bar(tr.content, id) {
        _ if rank > 0 => NodeLook::Taken,
        None => NodeLook::Available,
        Some(TalentRefusal::Excluded(_)) => NodeLook::Excluded,
        Some(_) => NodeLook::Locked,
    };
    let name = tr.name(&tr.content.talents.label(id));
    Node { name, rank, ranks: talent.ranks, look, follows: talent.masters.is_some() }
}

fn spent_in(tr: Localizer<'_>, ranks: &Ranks, branch: Id<Branch>) -> u32 {
    ranks.spent(tr.content, |talent| talent.branch == branch)
}

fn mark(look: NodeLook) -> &'static str {
    match look {
        NodeLook::Taken => "✅",
        NodeLook::Available => "⬜",
        NodeLook::Locked => "🔒",
        NodeLook::Excluded => "🚫",
    }
}

impl Refusal for TalentRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        let named =
            |text, talent| say!(tr, text, talent = tr.name(&tr.content.talents.label(talent)));
        match *self {
            Self::Gate { needed, spent } => {
                say!(tr, "refusal-talent-gate", needed, spent)
            }
            Self::Needs(talent) => named("refusal-talent-needs", talent),
            Self::Excluded(talent) => named("refusal-talent-excluded", talent),
            Self::NeedsPair => say!(tr, "refusal-talent-capstone"),
            Self::Points { missing } => say!(tr, "refusal-talent-points", missing),
        }
    }
}
