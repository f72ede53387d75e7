//! What a hunt pays or costs each hunter. Only those who stand at a victory are paid.

use super::{Finished, pay};
use crate::content::Attribute;
use crate::engine::{Dice, Outcome, Scene, Seat, SeededDice};
use crate::game::{Result, Shares, Tx};
use crate::matches::{
    Encounter, HuntEnd, MatchSpec, RaidEnd, SavedFoe, TrailNews, Withheld, store,
};
use crate::player::{self, Character, Hunting, Purpose};
use crate::units::{Energy, MatchId};
use crate::world::limits;
use crate::world::pay::reward::Reward;
use crate::world::raid::FULL_POINTS;
use crate::world::spoils::{Kill, Luck, Spoils, SpoilsCalculator};

pub(super) async fn settle(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    encounter: &Encounter,
    dice: &mut SeededDice,
) -> Result<Vec<HuntEnd>> {
    let (content, scene, now, mut ends) = (tx.content(), over.scene, tx.now, Vec::new());
    for seat in scene.seats().take(over.spec.players().count()) {
        let fighter = scene.fighter(seat);
        if fighter.field.has_fled {
            ends.push(HuntEnd::Fled);
            continue;
        }
        let mut hunter = leave(tx, over.spec, scene, seat).await?;
        ends.push(if fighter.energy == Energy::ZERO {
            let death = &content.hunts.death;
            let experience_lost = (hunter.experience as f64 * death.experience_lost).round() as u64;
            let wounded_until = now.plus_seconds(i64::from(death.wounded_minutes) * 60);
            hunter.experience -= experience_lost;
            hunter.hunting.wounded_until = Some(wounded_until);
            HuntEnd::Died { experience_lost, wounded_until }
        } else if over.outcome == Outcome::Won(scene.kit(seat).side) {
            hunter.hunting.last_won = over.spec.is_private().then_some(over.id);
            let [loot, boss_loot, double] =
                [Attribute::Loot, Attribute::BossLoot, Attribute::DoubleLoot]
                    .map(|it| scene.modifiers(seat, it).0);
            // A zone that the data has lost pays nothing.
            let spoils = content.zones.find(&encounter.zone).map(|zone| {
                let (zone, luck) = (&content.zones[zone], Luck { loot, boss_loot, double });
                SpoilsCalculator { content, zone, luck, dice, now }
                    .spoils(&mut hunter, &kills(over, encounter, seat))
            });
            let spoils = spoils.unwrap_or_default();
            let trails = follow_trails(tx, &mut hunter.hunting, (&encounter.zone, &spoils), dice);
            hand_over(tx, over, (seat, &mut hunter), spoils, trails).await?
        } else {
            HuntEnd::Outlasted
        });
        player::store::save(tx, &hunter).await?;
    }
    Ok(ends)
}

/// An attempt at a raid pays experience by its points, and falling in it costs nothing.
pub(super) async fn settle_raid(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    points: u32,
) -> Result<RaidEnd> {
    let (content, seat) = (tx.content(), Seat(0));
    let mut raider = leave(tx, over.spec, over.scene, seat).await?;
    let kills = content.raid.attempt_kills * f64::from(points) / f64::from(FULL_POINTS);
    let experience = (kills * content.progression.kill_experience(raider.level)).round() as u64;
    let (reward, shares) =
        (Reward { experience, ..Reward::default() }, Shares::whole(Purpose::Hunt));
    let reward = Box::new(pay(tx, over, (seat, &mut raider), reward, shares).await?);
    Ok(RaidEnd { points, is_down: over.scene.fighter(seat).energy == Energy::ZERO, reward })
}

/// Whoever has just fled is free, even if a party fights on.
pub(super) async fn release_runaways(
    tx: &mut Tx<'_>,
    id: MatchId,
    spec: &MatchSpec,
    scene: Scene<'_>,
) -> Result<()> {
    for (seat, player) in scene.seats().zip(spec.players()) {
        if scene.fighter(seat).field.has_fled && store::free_seat(tx, id, player.user).await? {
            let hunter = leave(tx, spec, scene, seat).await?;
            player::store::save(tx, &hunter).await?;
        }
    }
    Ok(())
}

/// The hunter as any end leaves it. A trail is taken only now, so a hunt that is called off costs none.
async fn leave(
    tx: &mut Tx<'_>,
    spec: &MatchSpec,
    scene: Scene<'_>,
    seat: Seat,
) -> Result<Character> {
    let mut hunter = spec.at(seat).character(tx).await?;
    hunter.rest_talents(tx.content(), scene.kit(seat), scene.fighter(seat), tx.now);
    hunter.hunting.last_won = None;
    let zone = spec.encounter().map_or("", |it| &it.zone);
    if tx.settings.limits.needs_trail(&hunter.hunting, zone, tx.today()) {
        hunter.hunting.trails = hunter.hunting.trails.saturating_sub(1);
    }
    Ok(hunter)
}

fn kills(
    Finished { spec, scene, .. }: Finished<'_>,
    encounter: &Encounter,
    seat: Seat,
) -> Vec<Kill> {
    let (own, first_foe) = (&scene.fighter(seat).field, spec.players().count() as u8);
    let foes = (first_foe..).map(Seat).zip(&encounter.foes);
    let kill = |(at, foe): (Seat, &SavedFoe)| Kill {
        level: foe.level,
        rank: foe.rank,
        share: (own.dealt[at.index()].as_f64() + own.healed.as_f64())
            / scene.kit(at).max_energy.as_f64(),
        is_spoiled: scene.fighter(at).field.is_spoiled,
    };
    foes.filter(|(at, _)| scene.fighter(*at).energy == Energy::ZERO && !scene.kit(*at).is_helper)
        .map(kill)
        .collect()
}

async fn hand_over(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    (seat, hunter): (Seat, &mut Character),
    spoils: Spoils,
    trails: Option<TrailNews>,
) -> Result<HuntEnd> {
    let (content, today) = (tx.content(), tx.today());
    let had_riozs = hunter.hunting.riozs_paid_at.is_some_and(|at| at >= today.start);
    let stayed = (0..)
        .map(Seat)
        .zip(over.spec.players())
        .filter(|it| !over.scene.fighter(it.0).field.has_fled);
    let party_bonus = content.hunts.party.bonus_per_ally * (stayed.count() - 1) as f64;
    let experience = (spoils.experience * (1.0 + party_bonus)).round() as u64;
    let kills = experience as f64 / content.progression.kill_experience(hunter.level);
    let share = match tx.settings.limits.diminishing_returns {
        true => limits::count_kills(content, &mut hunter.hunting, today, kills),
        false => 1.0,
    };
    let gems = (spoils.gems * (1.0 + party_bonus) * share).round() as i64;
    let mut reward = Reward { experience, gems, ..Reward::default() };
    if spoils.has_slain_boss && !had_riozs {
        reward.riozs = content.hunts.bosses.daily_riozs.into();
        hunter.hunting.riozs_paid_at = Some(tx.now);
    }
    let weapon_share = |skill| spoils.weapon_share(content, skill);
    let weapon = hunter.dressed_for(content, Purpose::Hunt).skills.weapon(content);
    let held = hunter.skills.level(content, weapon);
    let withheld = [
        spoils.had_no_kill.then_some(Withheld::NoKill),
        spoils.fell_short.then_some(Withheld::Share),
        spoils.in_lair.then_some(Withheld::Lair),
        spoils.had_exploit.then_some(Withheld::Exploit),
        spoils.blocked_until.map(|until| Withheld::Farming { until }),
        spoils.capped_at.map(|level| Withheld::Capped { level }),
        (weapon_share(held) < 1.0).then_some(Withheld::TooEasy),
        (spoils.has_slain_boss && had_riozs).then_some(Withheld::Riozs { until: today.end }),
        (share < 1.0).then_some(Withheld::Diminished { share, until: today.end }),
    ];
    let shares = Shares { purpose: Purpose::Hunt, weapon: &weapon_share, character: share };
    let reward = pay(tx, over, (seat, hunter), reward, shares).await?;
    let drops = tx.give(hunter, spoils.drops).await?;
    let withheld = withheld.into_iter().flatten().collect();
    Ok(HuntEnd::Won { reward: Box::new(reward), drops, withheld, party_bonus, trails })
}

/// A boss that falls is noted, and a wild hunt may find a trail.
fn follow_trails(
    tx: &Tx<'_>,
    hunting: &mut Hunting,
    (zone, spoils): (&str, &Spoils),
    dice: &mut SeededDice,
) -> Option<TrailNews> {
    let (zones, trails) = (&tx.content().zones, &tx.content().hunts.trails);
    let is_wild = zones.find(zone).is_some_and(|id| zones[id].is_wild());
    // No trail comes before a first boss, which is free.
    let has_room = !hunting.bosses_beaten.is_empty() && hunting.trails < trails.most;
    if spoils.has_slain_boss {
        hunting.bosses_beaten.insert(zone.to_owned(), tx.now);
        tx.settings.limits.trails.then_some(TrailNews::Needed { held: hunting.trails })
    } else if is_wild
        && tx.settings.limits.trails
        && has_room
        && spoils.experience > 0.0
        && dice.chance(trails.chance)
    {
        hunting.trails += 1;
        Some(TrailNews::Found { held: hunting.trails })
    } else {
        None
    }
}
