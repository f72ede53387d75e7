//! The talent tree: its overview, each branch, one talent, and the summary.

use super::TalentPress;
use super::reset_screens::reset_choices;
use crate::content::{Branch, Id, SourceId, Talent, Tree};
use crate::game::Refusal;
use crate::player::{Character, Ranks, Reset, TalentRefusal};
use crate::ui::describe::{glossary, stat_lines, talent_help};
use crate::ui::markdown::{countdown, cut, joined, lines, paragraphs, progress_gauge};
use crate::ui::picture::{Node, NodeLook, TreeDrawing, TreeRow};
use crate::ui::{
    Button, Choice, Link, Localizer, Look, Screen, Tone, next_step, reminders_button, say,
};
use crate::units::Moment;

/// A branch's page offers a rank of this many talents, and the summary names this many of each branch.
const QUICK_PICKS: usize = 2;
const MOST_NAMED: usize = 6;

pub fn tree(tr: Localizer<'_>, character: &Character, now: Moment) -> Screen {
    let (content, ranks, branches) =
        (tr.content, character.ranks(tr.content), tr.content.branch_list());
    let block = |id: &Id<Branch>| {
        let share = f64::from(spent_in(tr, &ranks, *id)) / f64::from(Ranks::capacity(content, *id));
        let help = say!(tr, &format!("{}.help", content.branches.label(*id)));
        lines([format!("**{}**", branch_title(tr, &ranks, *id)), progress_gauge(share), help])
    };
    let body = paragraphs([
        lines(branches.iter().map(block)),
        say!(tr, "tree-points", points = ranks.unspent),
    ]);
    let resets =
        branches.iter().flat_map(|branch| [Reset::Specialisation(*branch), Reset::Branch(*branch)]);
    let is_off = character.talents.reminders_off;
    let Button { icon, label, press, .. } =
        reminders_button(tr, is_off, TalentPress::Reminders(is_off));
    let others = [
        tr.choice("📊", "stats-entry", TalentPress::TalentStats),
        Choice::new(&icon, label, press),
    ];
    let resets = reset_choices(tr, character, resets.chain([Reset::Full]), now);
    Screen::new(Tone::Calm, say!(tr, "tree-title"), body)
        .buttons(branch_buttons(tr))
        .menu(say!(tr, "menu-tree"), others.into_iter().chain(resets).collect())
        .buttons([advice_button(tr, character, None)])
}

/// The menu says all that the drawing shows.
pub fn branch(tr: Localizer<'_>, character: &Character, id: Id<Branch>) -> (Screen, TreeDrawing) {
    let (content, ranks, talents) =
        (tr.content, character.ranks(tr.content), tr.content.talents_of(id));
    let row = |row| {
        let name = say!(tr, &format!("row-{row}"));
        let label = match content.tree.gates[usize::from(row)] {
            0 => name,
            points => say!(tr, "row-gated", row = name, points),
        };
        let in_row = talents.iter().filter(|talent| content.talents[**talent].row == row);
        TreeRow { label, nodes: in_row.map(|talent| node(tr, &ranks, *talent)).collect() }
    };
    // A specialisation rules out the other, which its own page says first.
    let is_quick = |it: &&Id<Talent>| {
        ranks.unspent > 0
            && ranks.can_raise(content, **it)
            && (ranks.of(**it) > 0 || !content.talents[**it].is_specialisation())
    };
    let picks = talents.iter().filter(is_quick).take(QUICK_PICKS).map(|it| {
        let press = TalentPress::Learn(content.talents.key(*it).to_owned(), ranks.of(*it) + 1);
        Button::new(Look::Main, "", format!("+1 {}", tr.name(&content.talents.label(*it))), press)
    });
    let screen = Screen::new(
        Tone::Calm,
        branch_title(tr, &ranks, id),
        say!(tr, "tree-points", points = ranks.unspent),
    )
    .buttons(picks)
    .menu(
        say!(tr, "menu-talents"),
        talents.iter().map(|it| talent_choice(tr, &ranks, *it)).collect(),
    )
    .buttons([
        advice_button(tr, character, Some(id)),
        tr.button(Look::Plain, "", "button-tree", Link::Tree),
    ]);

    let legend = ["taken", "available", "locked", "excluded"]
        .map(|look| say!(tr, &format!("picture-{look}")));
    let (title, rows) = (tr.branch_name(id), (0..Tree::ROWS).map(row).collect());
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
        Button::new(
            if count == most { Look::Go } else { Look::Main },
            "",
            say!(tr, text, count),
            press,
        )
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
    let block = |branch| {
        let taken: Vec<_> =
            content.talents_of(branch).into_iter().filter(|it| ranks.of(*it) > 0).collect();
        // The deepest ones say most about a build.
        let named =
            taken.iter().rev().take(MOST_NAMED).map(|id| {
                format!("{}\u{a0}{}", tr.name(&content.talents.label(*id)), ranks.of(*id))
            });
        let others = (taken.len() > MOST_NAMED)
            .then(|| say!(tr, "and-others", count = taken.len() - MOST_NAMED));
        lines([
            format!("**{}**", branch_title(tr, &ranks, branch)),
            joined([Some(joined(named, ", ")), others], " "),
        ])
    };
    let body = paragraphs([
        stat_lines(tr, &character.build(content)),
        lines(content.branch_list().into_iter().map(block)),
        points,
    ]);
    Screen::new(Tone::Calm, say!(tr, "stats-title"), body)
        .buttons(branch_buttons(tr))
        .buttons([advice_button(tr, character, None)])
}

pub fn reminder(tr: Localizer<'_>, points: u32) -> Screen {
    Screen::note(Tone::Calm, say!(tr, "reminder", points)).buttons([
        tr.button(Look::Go, "⭐", "button-talents", Link::Tree),
        reminders_button(tr, false, TalentPress::Reminders(false)),
    ])
}

fn branch_buttons(tr: Localizer<'_>) -> impl Iterator<Item = Button> {
    let branches = &tr.content.branches;
    tr.content.branch_list().into_iter().map(move |id| {
        Button::new(
            Look::Plain,
            &branches[id].icon,
            tr.branch_name(id),
            TalentPress::Branch(branches.key(id).to_owned()),
        )
    })
}

/// With nothing to spend, the player's next step.
fn advice_button(tr: Localizer<'_>, character: &Character, branch: Option<Id<Branch>>) -> Button {
    let (content, mut ranks) = (tr.content, character.ranks(tr.content));
    let (unspent, branches) =
        (ranks.unspent, branch.map_or_else(|| content.branch_list(), |branch| vec![branch]));
    ranks.follow_advice(content, &branches, character.build(content).leaning(content));
    let text = if branch.is_some() { "button-advise-branch" } else { "button-advise-talents" };
    let press =
        TalentPress::AdviseTalents(branch.map(|it| content.branches.key(it).to_owned()), unspent);
    match unspent - ranks.unspent {
        0 => next_step::button(tr, character),
        points => Button::new(Look::Go, "⭐", say!(tr, text, points), press),
    }
}

fn branch_title(tr: Localizer<'_>, ranks: &Ranks, id: Id<Branch>) -> String {
    let (icon, capacity) = (&tr.content.branches[id].icon, Ranks::capacity(tr.content, id));
    let spent = spent_in(tr, ranks, id);
    say!(tr, "branch-title", icon, name = tr.branch_name(id), spent, capacity)
}

fn talent_choice(tr: Localizer<'_>, ranks: &Ranks, id: Id<Talent>) -> Choice {
    let Node { name, rank, ranks: most, look, .. } = node(tr, ranks, id);
    Choice::new(
        mark(look),
        format!("{name} {rank}/{most}"),
        TalentPress::Talent(tr.content.talents.key(id).to_owned()),
    )
    .described(cut(&talent_help(tr, id, rank), 100))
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
