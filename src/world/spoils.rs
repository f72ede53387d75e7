//! What kills are worth, and the limits on farming elites.

use crate::character::{Character, Hunting};
use crate::content::Content;
use crate::units::{Level, Moment};

const HOUR: i64 = 3600;

#[derive(Debug, Default, PartialEq)]
pub struct Spoils {
    pub experience: f64,
    /// The part of it that trains the held weapon.
    pub weapon_experience: f64,
    pub gems: f64,
    /// An elite paid nothing, and none will until then.
    pub blocked_until: Option<Moment>,
    /// An elite paid only as this level.
    pub capped_at: Option<Level>,
}

/// `kills` are levels, each with whether it was an elite. Wild elites count toward the hunter's limits.
pub fn reckon(
    content: &Content,
    hunter: &mut Character,
    kills: &[(Level, bool)],
    in_lair: bool,
    now: Moment,
) -> Spoils {
    let (elites, skills) = (&content.hunts.elites, &hunter.skills);
    let gap = u16::from(elites.level_gap);
    let (cap, weapon) = (
        Level(skills.combat_level(content).0 + gap),
        skills.level(content, skills.weapon(content)),
    );
    let mut spoils = Spoils::default();
    for &(level, is_elite) in kills {
        if is_elite && !in_lair && !count_elite(content, &mut hunter.hunting, now) {
            spoils.blocked_until = hunter.hunting.blocked_until;
            continue;
        }
        let (paid_level, worth) =
            if is_elite { (level.min(cap), elites.worth) } else { (level, 1.0) };
        spoils.capped_at = spoils.capped_at.or((paid_level < level).then_some(cap));
        let experience = worth * content.progression.kill_experience(paid_level);
        spoils.experience += experience;
        if !is_elite || level.0 + gap >= weapon.0 {
            spoils.weapon_experience += experience;
        }
        if !in_lair {
            spoils.gems += worth * f64::from(content.hunts.gems_per_kill);
        }
    }
    spoils
}

/// Whether this kill pays. The one that reaches a limit still does, and starts the block.
fn count_elite(content: &Content, hunting: &mut Hunting, now: Moment) -> bool {
    let elites = &content.hunts.elites;
    if hunting.blocked_until.is_some_and(|until| now < until) {
        return false;
    }
    let kills = &mut hunting.elite_kills;
    kills.retain(|at| at.plus_seconds(HOUR) > now);
    kills.push(now);
    let recent = kills
        .iter()
        .filter(|at| at.plus_seconds(i64::from(elites.burst.minutes) * 60) > now)
        .count();
    if kills.len() >= elites.hourly_kills.into() || recent >= elites.burst.kills.into() {
        hunting.blocked_until = Some(now.plus_seconds(i64::from(elites.blocked_minutes) * 60));
        kills.clear();
    }
    true
}
