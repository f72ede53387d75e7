//! What a hunt pays or costs each hunter. Only those who stand at a victory are paid.

use super::{Finished, pay};
use crate::content::Attribute;
use crate::engine::{Outcome, Seat, SeededDice};
use crate::game::{Result, Tx};
use crate::matches::{Encounter, HuntEnd, SavedFoe, Withheld};
use crate::player::store::Reason;
use crate::player::{self, Character};
use crate::units::{Currency, Energy};
use crate::world::reward::Reward;
use crate::world::spoils::{Kill, Luck, Spoils, SpoilsCalculator};

pub(super) async fn settle(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    encounter: &Encounter,
    dice: &mut SeededDice,
) -> Result<Vec<HuntEnd>> {
    let (content, scene, now, mut ends) = (tx.content(), over.scene, tx.now, Vec::new());
    for (seat, player) in (0..).map(Seat).zip(over.spec.players()) {
        let (mut hunter, fighter) = (player.character(tx).await?, scene.fighter(seat));
        hunter.rest_talents(content, scene.kit(seat), fighter, now);
        hunter.hunting.last_won = None;
        ends.push(if fighter.energy == Energy::ZERO {
            let death = &content.hunts.death;
            let experience_lost = (hunter.experience as f64 * death.experience_lost).round() as u64;
            let wounded_until = now.plus_seconds(i64::from(death.wounded_minutes) * 60);
            hunter.experience -= experience_lost;
            hunter.hunting.wounded_until = Some(wounded_until);
            HuntEnd::Died { experience_lost, wounded_until }
        } else if fighter.field.has_fled {
            HuntEnd::Fled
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
            hand_over(tx, over, (seat, &mut hunter), spoils.unwrap_or_default()).await?
        } else {
            HuntEnd::Outlasted
        });
        player::store::save(tx, &hunter).await?;
    }
    Ok(ends)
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
    foes.filter(|(at, _)| scene.fighter(*at).energy == Energy::ZERO).map(kill).collect()
}

async fn hand_over(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    (seat, hunter): (Seat, &mut Character),
    spoils: Spoils,
) -> Result<HuntEnd> {
    let (content, today) = (tx.content(), tx.today());
    let had_riozs = hunter.hunting.riozs_paid_at.is_some_and(|at| at >= today.start);
    let (experience, gems) = (spoils.experience.round() as u64, spoils.gems.round() as i64);
    let mut reward = Reward { experience, gems, ..Reward::default() };
    if spoils.has_slain_boss && !had_riozs {
        reward.riozs = content.hunts.bosses.daily_riozs.into();
        hunter.hunting.riozs_paid_at = Some(tx.now);
    }
    let weapon_share = |skill| spoils.weapon_share(content, skill);
    let held = hunter.skills.level(content, hunter.skills.weapon(content));
    let withheld = [
        spoils.had_no_kill.then_some(Withheld::NoKill),
        spoils.fell_short.then_some(Withheld::Share),
        spoils.in_lair.then_some(Withheld::Lair),
        spoils.had_exploit.then_some(Withheld::Exploit),
        spoils.blocked_until.map(|until| Withheld::Farming { until }),
        spoils.capped_at.map(|level| Withheld::Capped { level }),
        (weapon_share(held) < 1.0).then_some(Withheld::TooEasy),
        (spoils.has_slain_boss && had_riozs).then_some(Withheld::Riozs { until: today.end }),
    ];
    let reward = pay(tx, over, (seat, hunter), reward, weapon_share).await?;
    let mut drops = Vec::new();
    for piece in spoils.drops {
        let sold = (!hunter.gear.keep(content, piece.clone())).then(|| piece.price(content));
        tx.credit(hunter, (Currency::Gems, sold.unwrap_or(0)), Reason::Sale).await?;
        drops.push((piece.into(), sold));
    }
    Ok(HuntEnd::Won { reward, drops, withheld: withheld.into_iter().flatten().collect() })
}
