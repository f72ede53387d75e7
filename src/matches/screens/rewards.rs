//! What a match paid, in words.

use super::challenge::unpaid;
use super::names::{fighter_names, participant_name};
use crate::matches::{MatchSpec, Participant, Settlement, Verdict};
use crate::ui::{Localizer, say};
use crate::world::reward::Reward;

/// Who won, what each was paid, and where the glory came from.
pub fn settlement_text(tr: Localizer<'_>, spec: &MatchSpec, settlement: &Settlement) -> String {
    let mut lines = vec![match settlement.verdict {
        Verdict::Won(seat) => say!(
            tr,
            "verdict-won",
            name = fighter_names(tr, spec).into_iter().nth(seat.index()).unwrap_or_default()
        ),
        Verdict::DoubleKnockOut => say!(tr, "verdict-double"),
        Verdict::TurnLimit => say!(tr, "verdict-limit"),
    }];
    for (player, reward) in spec.players().zip(&settlement.rewards) {
        lines.extend(reward_line(tr, player, reward));
        if let Some(gain) = reward.glory_steps.filter(|_| reward.glory > 0) {
            let chance = (gain.expected * 100.0).round() / 100.0;
            let why = say!(tr, "glory-why", elo = gain.elo, chance, start = gain.head_start);
            let cut = (reward.glory != gain.total())
                .then(|| say!(tr, "glory-why.ghost", glory = reward.glory));
            lines.push(format!("\u{2003}*{why}{}*", cut.unwrap_or_default()));
        }
    }
    if spec.is_ranked() && !spec.is_over_limit() && matches!(settlement.verdict, Verdict::Won(_)) {
        lines.push(say!(tr, "glory-never-lost"));
    }
    lines.extend(spec.is_over_limit().then(|| unpaid(tr, spec)));
    lines.join("\n")
}

pub fn reward_line(tr: Localizer<'_>, player: &Participant, reward: &Reward) -> Option<String> {
    let gains = [
        ("gain-glory", reward.glory),
        ("gain-experience", reward.experience as i64),
        ("gain-gems", reward.gems),
        ("gain-riozs", reward.riozs),
    ];
    let gains = gains.into_iter().filter(|(_, amount)| *amount > 0);
    let mut gains: Vec<_> = gains.map(|(text, amount)| say!(tr, text, amount)).collect();
    gains.extend(reward.new_level.map(|level| say!(tr, "gain-level", level = level.0)));
    gains.extend(
        reward
            .new_league
            .as_deref()
            .map(|league| about_league(tr, "gain-league", league, String::new())),
    );
    for (key, level) in &reward.skills {
        let icon =
            tr.content.skills.find(key).map_or("▫️", |skill| &tr.content.skills[skill].icon);
        gains.push(say!(
            tr,
            "gain-skill",
            icon,
            name = tr.name(&format!("skill-{key}")),
            level = level.0
        ));
    }
    let unlocked = reward.bonuses.iter().map(|key| tr.name(&format!("bonus-{key}")));
    gains.extend(unlocked.map(|bonus| say!(tr, "gain-bonus", name = bonus)));
    (!gains.is_empty()).then(|| {
        let name = format!("**{}**", participant_name(tr, player));
        say!(tr, "reward", name, gains = gains.join(" · "))
    })
}

pub fn about_league(tr: Localizer<'_>, text: &str, key: &str, player: String) -> String {
    let icon = tr
        .content
        .duels
        .leagues
        .iter()
        .find(|league| league.id == key)
        .map_or("✨", |league| &league.icon);
    say!(tr, text, icon, player, league = tr.name(&format!("league-{key}")))
}
