//! What a finished hunt pays or costs each hunter. Only those who stand at a victory are paid.

use super::{Game, Result};
use crate::character::Character;
use crate::content::Attribute;
use crate::engine::{Fight, Outcome, Scene, Seat, SeededDice};
use crate::store::formats::{HuntEnd, Mode, Reward, Withheld};
use crate::store::{FightRow, Reason, Session};
use crate::units::{Currency, Energy, Moment};
use crate::world::calendar::Day;
use crate::world::spoils::{Kill, Luck, Spoils, SpoilsCalculator};

impl Game {
    pub(super) async fn settle_hunt(
        &self,
        session: &mut Session,
        row: &FightRow,
        fight: &Fight,
        dice: &mut SeededDice,
        now: Moment,
    ) -> Result<Vec<HuntEnd>> {
        let (content, scene, mut ends) = (&*self.content, fight.scene(&self.content), Vec::new());
        for (seat, entrant) in (0..).map(Seat).zip(row.terms.entrants()) {
            let (mut hunter, fighter) =
                (self.entered(session, entrant).await?, scene.fighter(seat));
            hunter.rest_talents(content, scene.kit(seat), fighter, now);
            hunter.hunting.last_won = None;
            ends.push(if fighter.energy == Energy::ZERO {
                let death = &content.hunts.death;
                let experience_lost =
                    (hunter.experience as f64 * death.experience_lost).round() as u64;
                let wounded_until = now.plus_seconds(i64::from(death.wounded_minutes) * 60);
                hunter.experience -= experience_lost;
                hunter.hunting.wounded_until = Some(wounded_until);
                HuntEnd::Died { experience_lost, wounded_until }
            } else if fighter.field.has_fled {
                HuntEnd::Fled
            } else if fight.state.outcome == Some(Outcome::Won(scene.kit(seat).side)) {
                hunter.hunting.last_won = (row.terms.mode == Mode::Hunt).then_some(row.id);
                let spoils = self.spoils(row, &mut hunter, (scene, seat), dice, now);
                self.hand_over(session, row, &mut hunter, (scene, seat), spoils, now).await?
            } else {
                HuntEnd::Outlasted
            });
            session.save_character(&hunter).await?;
        }
        Ok(ends)
    }

    /// A zone that the data has lost pays nothing.
    fn spoils(
        &self,
        row: &FightRow,
        hunter: &mut Character,
        (scene, seat): (Scene<'_>, Seat),
        dice: &mut SeededDice,
        now: Moment,
    ) -> Spoils {
        let (Ok(zone), Some(quarry)) = (self.zone_of(&row.terms), &row.terms.quarry) else {
            return Spoils::default();
        };
        let (fighter, first_foe) = (scene.fighter(seat), row.terms.entrants().count() as u8);
        let healed = fighter.field.healed.as_f64();
        let killed = (first_foe..)
            .map(Seat)
            .zip(&quarry.foes)
            .filter(|(at, _)| scene.fighter(*at).energy == Energy::ZERO);
        let share = |at: Seat| {
            (fighter.field.dealt[at.index()].as_f64() + healed) / scene.kit(at).max_energy.as_f64()
        };
        let kills: Vec<_> = killed
            .map(|(at, foe)| Kill {
                level: foe.level,
                rank: foe.rank,
                share: share(at),
                is_spoiled: scene.fighter(at).field.is_spoiled,
            })
            .collect();
        let [loot, boss_loot, double] =
            [Attribute::Loot, Attribute::BossLoot, Attribute::DoubleLoot]
                .map(|it| scene.modifiers(seat, it).0);
        SpoilsCalculator {
            content: &self.content,
            zone,
            luck: Luck { loot, boss_loot, double },
            dice,
            now,
        }
        .spoils(hunter, &kills)
    }

    async fn hand_over(
        &self,
        session: &mut Session,
        row: &FightRow,
        hunter: &mut Character,
        place: (Scene<'_>, Seat),
        spoils: Spoils,
        now: Moment,
    ) -> Result<HuntEnd> {
        let (content, today) =
            (&*self.content, Day::around(now, &session.settings().await?.time_zone));
        let had_riozs = hunter.hunting.riozs_paid_at.is_some_and(|at| at >= today.start);
        let mut reward = Reward {
            experience: spoils.experience.round() as u64,
            gems: spoils.gems.round() as i64,
            ..Reward::default()
        };
        if spoils.has_slain_boss && !had_riozs {
            (reward.riozs, hunter.hunting.riozs_paid_at) =
                (content.hunts.bosses.daily_riozs.into(), Some(now));
        }
        let withheld = [
            spoils.had_no_kill.then_some(Withheld::NoKill),
            spoils.fell_short.then_some(Withheld::Share),
            spoils.in_lair.then_some(Withheld::Lair),
            spoils.had_exploit.then_some(Withheld::Exploit),
            spoils.blocked_until.map(|until| Withheld::Farming { until }),
            spoils.capped_at.map(|level| Withheld::Capped { level }),
            (spoils.weapon_experience < spoils.experience).then_some(Withheld::TooEasy),
            (spoils.has_slain_boss && had_riozs).then_some(Withheld::Riozs { until: today.end }),
        ];
        let weapon_share = spoils.weapon_experience / spoils.experience.max(1.0);
        let reward = self.pay(session, row.id, hunter, place, (reward, weapon_share), now).await?;
        let mut drops = Vec::new();
        for piece in spoils.drops {
            let sold = (!hunter.gear.keep(content, piece.clone())).then(|| piece.price(content));
            session.credit(hunter, Currency::Gems, sold.unwrap_or(0), Reason::Sale, now).await?;
            drops.push((piece.into(), sold));
        }
        Ok(HuntEnd::Won { reward, drops, withheld: withheld.into_iter().flatten().collect() })
    }
}
