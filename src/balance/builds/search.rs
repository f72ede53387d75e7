//! A search for the talents, bonuses and gear that do best against a recommended build. It changes one
//! thing at a time, and keeps the best of each set of changes.

use crate::balance::survey::Lineup;
use crate::balance::{Matchup, Tally};
use crate::content::{Branch, Content, CustomItem, Id, Skill};
use crate::engine::{Dice, SeededDice};
use crate::player::{Build, Piece, Ranks};

/// How many times points are moved between talents, and how many moves are tried each time.
const TALENT_ROUNDS: usize = 6;
const TALENT_MOVES: usize = 15;

pub fn best(lineup: &Lineup<'_>, class: usize, recommended: &Build) -> Build {
    let (content, dice) = (lineup.content(), &mut SeededDice::new(lineup.seed(("search", class))));
    let mut best = with_finest_gear(content, recommended);
    let keep_best = |best: &mut Build, changes: Vec<Build>, seed| {
        *best = halve(lineup, class, recommended, [vec![best.clone()], changes].concat(), seed);
    };
    let changes = splits(content, &best);
    keep_best(&mut best, changes, dice.draw_seed());
    for skill in recommended.skills.iter().flat_map(|it| it.in_use(content)) {
        for _ in 0..content.training.active_bonuses.div_ceil(2) {
            let changes = bonus_swaps(content, &best, skill);
            keep_best(&mut best, changes, dice.draw_seed());
        }
    }
    for _ in 0..2 {
        let changes = item_swaps(content, &best);
        keep_best(&mut best, changes, dice.draw_seed());
    }
    for _ in 0..TALENT_ROUNDS {
        let changes = (0..TALENT_MOVES).filter_map(|_| talent_move(content, &best, dice)).collect();
        keep_best(&mut best, changes, dice.draw_seed());
    }
    best
}

/// Successive halving: each round shares as many duels among the builds, and keeps the better half.
fn halve(lineup: &Lineup<'_>, class: usize, rival: &Build, builds: Vec<Build>, seed: u64) -> Build {
    let enter = |build| (Matchup::new(lineup.content(), [&build, rival]), Tally::default(), build);
    let (mut left, dice): (Vec<_>, _) =
        (builds.into_iter().map(enter).collect(), &mut SeededDice::new(seed));
    while left.len() > 1 {
        let (duels, seed) =
            ((2 * lineup.surveyor.duels).div_ceil(left.len() as u64), dice.draw_seed());
        for (matchup, tally, _) in &mut left {
            *tally = matchup.judged(&lineup.judges[class][class], duels, seed).merge(tally.clone());
        }
        left.sort_by(|a, b| b.1.share().total_cmp(&a.1.share()));
        left.truncate(left.len().div_ceil(2));
    }
    left.swap_remove(0).2
}

/// The best material, the highest level that counts, and every enchantment in full.
fn with_finest_gear(content: &Content, build: &Build) -> Build {
    let finest = |piece: &Piece| {
        let fitting =
            content.enchantments.iter().filter(|(_, it)| Some(it.on) == piece.bearer(content));
        let skill = piece.skill(content).zip(build.skills.as_ref());
        Piece {
            level: skill.map_or(piece.level, |(skill, skills)| skills.level(content, skill)),
            material: content.loot.materials.last().map(|it| it.ids[0].clone()),
            enchantments: fitting
                .map(|(id, it)| (content.enchantments.key(id).to_owned(), it.max_level))
                .collect(),
            ..piece.clone()
        }
    };
    Build { gear: build.gear.iter().map(finest).collect(), ..build.clone() }
}

/// Each branch in turn takes its recommended talents, up to a number of points.
pub fn by_branch(content: &Content, build: &Build, shares: &[(Id<Branch>, u32)]) -> Build {
    let (mut ranks, leaning) = (Ranks::empty(build.talent_points), build.leaning(content));
    for (branch, most) in shares {
        while ranks.spent(content, |it| it.branch == *branch) < *most
            && ranks.take_advice(content, &[*branch], leaning)
        {}
    }
    build.with_talents(content, &ranks.iter().collect::<Vec<_>>())
}

/// One branch up to the first talents of a row and then another, and each specialisation in place of its rival.
fn splits(content: &Content, build: &Build) -> Vec<Build> {
    let (branches, mut found) = (content.branch_list(), Vec::new());
    let stops = || content.tree.gates.iter().skip(2).map(|gate| u32::from(*gate) + 2);
    for (first, second) in branches.iter().flat_map(|a| branches.iter().map(move |b| (*a, *b))) {
        for stop in stops().filter(|stop| first != second && *stop < build.talent_points) {
            found.push(by_branch(content, build, &[(first, stop), (second, u32::MAX)]));
        }
    }
    for branch in &branches {
        let rushed = by_branch(content, build, &[(*branch, u32::MAX)]);
        for id in content
            .talents_of(*branch)
            .into_iter()
            .filter(|it| content.talents[*it].is_specialisation())
        {
            let advised = content.branches[*branch].recommended.iter().map(|it| (*it, u8::MAX));
            let mastery = content
                .talents
                .iter()
                .filter(|(_, it)| it.masters == Some(id))
                .map(|(it, _)| (it, u8::MAX));
            let wanted: Vec<_> = [(id, 1)].into_iter().chain(mastery).chain(advised).collect();
            found.push(rushed.with_talents(content, &wanted));
        }
        found.push(rushed);
    }
    found
}

/// Some ranks of a talent go to another. What that closes is spent as recommended.
fn talent_move(content: &Content, build: &Build, dice: &mut SeededDice) -> Option<Build> {
    let mut wanted = build.talents.clone();
    let (from, held) = wanted.get_mut(dice.pick(build.talents.len()))?;
    let (from, moved) =
        (*from, 1 + dice.pick(usize::from(*held).max(5)).min(usize::from(*held) - 1) as u8);
    *held -= moved;
    let mut ranks = Ranks::empty(build.talent_points);
    while ranks.take_first(content, &wanted) {}
    let open: Vec<_> = content
        .talents
        .iter()
        .map(|(id, _)| id)
        .filter(|id| *id != from && ranks.can_raise(content, *id))
        .collect();
    let to = *open.get(dice.pick(open.len()))?;
    wanted.insert(0, (to, ranks.of(to) + moved));
    Some(build.with_talents(content, &wanted))
}

fn bonus_swaps(content: &Content, build: &Build, skill: Id<Skill>) -> Vec<Build> {
    let Some(skills) = &build.skills else { return Vec::new() };
    let active = skills.active(content, skill);
    let swap = |out, taken| {
        let mut skills = skills.clone();
        skills.deactivate(content, out);
        skills.activate(content, taken).ok()?;
        Some(Build { skills: Some(skills), ..build.clone() })
    };
    let others = content
        .bonuses_of(skill)
        .into_iter()
        .filter(|it| !active.contains(it) && !content.bonuses[*it].hunts_only);
    others.flat_map(|taken| active.iter().filter_map(move |out| swap(*out, taken))).collect()
}

/// Each named item in its slot. A weapon of another type would be another build.
fn item_swaps(content: &Content, build: &Build) -> Vec<Build> {
    let with_item = |(id, item): (_, &CustomItem)| {
        let mut gear = build.gear.clone();
        let plain = Piece::plain(&item.slot, build.level);
        let base = match gear.iter().position(|it| it.slot == item.slot) {
            Some(place) => gear.remove(place),
            None => plain.bearer(content).is_none().then_some(plain)?,
        };
        gear.push(Piece { custom: Some(content.items.key(id).to_owned()), ..base });
        Some(Build { gear, ..build.clone() })
    };
    content.items.iter().filter_map(with_item).collect()
}

pub fn describe(content: &Content, build: &Build) -> String {
    let talents =
        build.talents.iter().map(|(id, rank)| format!("{} {rank}", content.talents.key(*id)));
    let skills = build.skills.iter().flat_map(|skills| {
        skills.in_use(content).into_iter().flat_map(|skill| skills.active(content, skill))
    });
    let bonuses = skills.map(|it| content.bonuses.key(it).to_owned());
    let parts: Vec<_> = talents
        .chain(bonuses)
        .chain(build.gear.iter().filter_map(|it| it.custom.clone()))
        .collect();
    format!("{}: {}", content.classes.key(build.class), parts.join(", "))
}
