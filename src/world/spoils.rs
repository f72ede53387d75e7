//! What kills are worth to one hunter, and the limits on farming elites.

use super::loot;
use crate::content::{Content, Zone};
use crate::engine::Dice;
use crate::player::{Character, Hunting, Piece, Purpose};
use crate::units::{Level, Moment, Rank};

const HOUR: i64 = 3600;

#[derive(Debug, Clone, Copy)]
pub struct Kill {
    pub level: Level,
    pub rank: Rank,
    /// What this hunter dealt to it and healed, as a share of its energy.
    pub share: f64,
    /// Its anti-exploit counter tripped.
    pub is_spoiled: bool,
}

/// What a hunter's talents and gear add to the chances of loot.
#[derive(Debug, Clone, Copy, Default)]
pub struct Luck {
    pub loot: f64,
    pub boss_loot: f64,
    pub double: f64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Spoils {
    pub experience: f64,
    /// The level of each elite, and its part of that experience.
    pub elites: Vec<(Level, f64)>,
    pub gems: f64,
    pub drops: Vec<Piece>,
    pub has_slain_boss: bool,
    /// An elite paid nothing, and none will until then.
    pub blocked_until: Option<Moment>,
    /// An elite paid only as this level.
    pub capped_at: Option<Level>,
    /// The hunter did too little against an elite or a boss.
    pub fell_short: bool,
    pub had_no_kill: bool,
    pub had_exploit: bool,
    pub in_lair: bool,
}

impl Spoils {
    /// The share of the experience that trains a weapon at this `skill`.
    pub fn weapon_share(&self, content: &Content, skill: Level) -> f64 {
        let too_easy = self.elites.iter().filter(|it| !content.hunts.elites.trains(it.0, skill));
        1.0 - too_easy.map(|it| it.1).sum::<f64>() / self.experience.max(1.0)
    }
}

pub struct SpoilsCalculator<'a> {
    pub content: &'a Content,
    pub zone: &'a Zone,
    pub luck: Luck,
    pub dice: &'a mut dyn Dice,
    pub now: Moment,
}

impl SpoilsCalculator<'_> {
    /// Wild elites count toward the hunter's limits.
    pub fn spoils(&mut self, hunter: &mut Character, kills: &[Kill]) -> Spoils {
        let (content, hunts, in_lair) = (self.content, &self.content.hunts, self.zone.lair);
        let (gap, dressed) =
            (u16::from(hunts.elites.level_gap), &hunter.dressed_for(content, Purpose::Hunt));
        let cap = Level(hunter.skills.combat_level(content).0 + gap);
        let mut spoils = Spoils { had_no_kill: kills.is_empty(), in_lair, ..Spoils::default() };
        let is_owed_a_drop = hunter.gear.found < content.loot.sure_drops;
        for &Kill { level, rank, share, is_spoiled } in kills {
            let fell_short =
                matches!(rank, Rank::Elite | Rank::Boss) && share < hunts.party.least_share;
            spoils.fell_short |= fell_short;
            if is_spoiled {
                spoils.had_exploit = true;
                continue;
            } else if fell_short && rank == Rank::Boss {
                continue;
            } else if rank == Rank::Elite
                && !in_lair
                && !count_elite(content, &mut hunter.hunting, self.now)
            {
                spoils.blocked_until = hunter.hunting.blocked_until;
                continue;
            }
            let (paid, worth) = match rank {
                // A newcomer carried by a stronger party is paid for what they could have met.
                Rank::Ordinary => (level.min(Level(hunter.level.0 + gap)), 1.0),
                Rank::Elite => (level.min(cap), hunts.elites.worth),
                Rank::Boss => (level, hunts.bosses.worth),
                Rank::Helper => continue,
            };
            spoils.capped_at = spoils.capped_at.or((paid < level).then_some(paid));
            spoils.has_slain_boss |= rank == Rank::Boss;
            let experience = worth * content.progression.kill_experience(paid);
            spoils.experience += experience;
            spoils.elites.extend((rank == Rank::Elite).then_some((level, experience)));
            if in_lair || fell_short {
                continue;
            }
            spoils.gems += worth * f64::from(hunts.gems_per_kill);
            if rank != Rank::Ordinary {
                self.special_loot(dressed, paid, &mut spoils);
            } else if !is_owed_a_drop
                && self.dice.chance(content.loot.plain_chance * (1.0 + self.luck.loot))
            {
                spoils.drops.push(loot::plain(content, paid, dressed, self.dice));
            }
        }
        if spoils.gems > 0.0 && is_owed_a_drop && spoils.drops.is_empty() {
            spoils.drops.push(loot::draw(content, hunter.level, dressed, self.dice));
        }
        spoils
    }

    fn special_loot(&mut self, hunter: &Character, level: Level, spoils: &mut Spoils) {
        let (content, rules) = (self.content, &self.content.loot);
        spoils.gems += level.min(rules.vanilla.max_level).as_f64() * 0.1 * rules.vanilla.multiplier;
        let luck =
            1.0 + self.luck.loot + if self.zone.boss.is_some() { self.luck.boss_loot } else { 0.0 };
        if self.dice.chance(rules.chance.at(level) * luck) {
            for _ in 0..=u8::from(self.dice.chance(self.luck.double)) {
                spoils.drops.push(loot::draw(content, level, hunter, self.dice));
            }
        }
        let is_held = |item, piece: &Piece| {
            piece.custom.as_deref() == Some(content.items.key(item))
                && piece.level >= rules.item_level(level)
        };
        if let Some(boss) = &self.zone.boss
            && !hunter.gear.owned().any(|piece| is_held(boss.item, piece))
            && self.dice.chance(content.hunts.bosses.unique_chance * luck)
        {
            spoils.drops.push(loot::named(content, boss.item, rules.item_level(level)));
        }
    }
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
