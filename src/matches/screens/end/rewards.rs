//! What a match paid, in words.

use crate::game::Drops;
use crate::matches::screens::challenge::unpaid;
use crate::matches::screens::names::fighter_names;
use crate::matches::{MatchSpec, Settlement, Verdict};
use crate::ui::describe::piece_line;
use crate::ui::markdown::{joined, lines, small_print};
use crate::ui::{Localizer, say};
use crate::world::pay::reward::Reward;

/// Who won, and what each was paid.
pub fn settlement_text(tr: Localizer<'_>, spec: &MatchSpec, settlement: &Settlement) -> String {
    let names = fighter_names(tr, spec);
    let verdict = match settlement.verdict {
        Verdict::Won(seat) => {
            say!(tr, "verdict-won", name = names.get(seat.index()).cloned().unwrap_or_default())
        }
        Verdict::DoubleKnockOut => say!(tr, "verdict-double"),
        Verdict::TurnLimit => say!(tr, "verdict-limit"),
    };
    let rewards = names
        .iter()
        .zip(&settlement.rewards)
        .take(spec.players().count())
        .map(|(name, it)| reward_lines(tr, name, it));
    lines(
        [verdict].into_iter().chain(rewards).chain(spec.is_over_limit().then(|| unpaid(tr, spec))),
    )
}

/// Where the glory came from.
pub fn glory_reckoning(tr: Localizer<'_>, spec: &MatchSpec, settlement: &Settlement) -> String {
    let reckon = |reward: &Reward| {
        let gain = reward.glory_steps.filter(|gain| gain.total() > 0)?;
        if reward.glory == 0 && gain.expected >= tr.content.duels.glory.sure_odds {
            return Some(say!(tr, "glory-sure", chance = gain.expected));
        }
        let why =
            say!(tr, "glory-why", elo = gain.elo, chance = gain.expected, start = gain.head_start);
        let cause = if spec.computer().is_some() { "glory-why.ghost" } else { "glory-given-up" };
        let cut = (reward.glory != gain.total()).then(|| say!(tr, cause, glory = reward.glory));
        Some(format!("{why}{}.", cut.unwrap_or_default()))
    };
    let has_loser =
        spec.is_ranked() && !spec.is_over_limit() && matches!(settlement.verdict, Verdict::Won(_));
    lines(
        settlement
            .rewards
            .iter()
            .map(reckon)
            .chain([has_loser.then(|| say!(tr, "glory-never-lost"))]),
    )
}

/// `name` is ready to print. What was paid, then what it raised and unlocked.
pub fn reward_lines(tr: Localizer<'_>, name: &str, reward: &Reward) -> String {
    let gains = [
        ("gain-glory", reward.glory),
        ("gain-experience", reward.experience as i64),
        ("gain-gems", reward.gems),
        ("gain-riozs", reward.riozs),
    ];
    let gains = gains.map(|(text, amount)| (amount > 0).then(|| say!(tr, text, amount)));
    let rating = reward.rating.map(|[before, rating]| {
        let text = if rating < before { "gain-rating.down" } else { "gain-rating" };
        say!(tr, text, rating, change = (rating - before).abs())
    });
    let gains = joined([rating].into_iter().chain(gains), " · ");
    let level = reward.new_level.map(|level| say!(tr, "gain-level", level = level.0));
    let league =
        reward.new_league.as_deref().map(|it| about_league(tr, "gain-league", it, String::new()));
    let skills = reward.skills.iter().map(|(key, level)| {
        let icon =
            tr.content.skills.find(key).map_or("▫️", |skill| &tr.content.skills[skill].icon);
        say!(tr, "gain-skill", icon, name = tr.name(&format!("skill-{key}")), level = level.0)
    });
    let bonuses = joined(reward.bonuses.iter().map(|key| tr.name(&format!("bonus-{key}"))), ", ");
    lines([
        (!gains.is_empty()).then(|| say!(tr, "reward", name, gains)),
        Some(joined([level, league], " · ")),
        Some(small_print(&joined(skills, " · "))),
        (!bonuses.is_empty()).then(|| say!(tr, "gain-bonus", name = bonuses)),
    ])
}

pub fn drop_lines(tr: Localizer<'_>, drops: &Drops) -> String {
    lines(drops.iter().map(|(piece, sold)| {
        let text = if sold.is_some() { "drop-sold" } else { "drop-kept" };
        say!(tr, text, piece = piece_line(tr, &piece.clone().into()), price = sold.unwrap_or(0))
    }))
}

pub fn about_league(tr: Localizer<'_>, text: &str, key: &str, player: String) -> String {
    let icon = tr
        .content
        .duels
        .leagues
        .iter()
        .find(|league| league.id == key)
        .map_or("✨", |league| &league.icon);
    say!(tr, text, icon, player, league = tr.league_name(key))
}
