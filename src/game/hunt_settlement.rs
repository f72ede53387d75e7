//! What a finished hunt pays or costs. Only a victory pays.

use super::{Game, Result};
use crate::ai::HUNTER;
use crate::character::Character;
use crate::fight::{Fight, Outcome, Scene, Seat};
use crate::store::formats::{HuntEnd, Quarry, Reward, Withheld};
use crate::store::{FightRow, Session};
use crate::units::{Energy, Moment};
use crate::world::spoils;

impl Game {
    pub(super) async fn settle_hunt(
        &self,
        session: &mut Session,
        row: &FightRow,
        fight: &Fight,
        now: Moment,
    ) -> Result<HuntEnd> {
        let (content, scene) = (&*self.content, fight.scene(&self.content));
        let mut hunter = self.entered(session, &row.terms.host).await?;
        hunter.rest_talents(content, scene.kit(HUNTER), scene.fighter(HUNTER), now);
        let has_won = fight.state.outcome == Some(Outcome::Won(scene.kit(HUNTER).side));
        let end = match &row.terms.quarry {
            Some(quarry) if has_won => {
                let (earned, weapon_share, withheld) =
                    self.earnings(&mut hunter, quarry, scene, now);
                let reward = self
                    .pay(session, row.id, &mut hunter, (scene, HUNTER), (earned, weapon_share), now)
                    .await?;
                return Ok(HuntEnd::Won { reward, withheld });
            }
            _ if scene.fighter(HUNTER).energy == Energy::ZERO => {
                let death = &content.hunts.death;
                let experience_lost =
                    (hunter.experience as f64 * death.experience_lost).round() as u64;
                let wounded_until = now.plus_seconds(i64::from(death.wounded_minutes) * 60);
                hunter.experience -= experience_lost;
                hunter.hunting.wounded_until = Some(wounded_until);
                HuntEnd::Died { experience_lost, wounded_until }
            }
            _ if scene.fighter(HUNTER).has_fled => HuntEnd::Fled,
            _ => HuntEnd::Outlasted,
        };
        session.save_character(&hunter).await?;
        Ok(end)
    }

    /// The reward before the hunter's own bonuses, the share of it that trains the weapon, and what was held back.
    fn earnings(
        &self,
        hunter: &mut Character,
        quarry: &Quarry,
        scene: Scene<'_>,
        now: Moment,
    ) -> (Reward, f64, Vec<Withheld>) {
        let content = &*self.content;
        let killed = (1..)
            .map(Seat)
            .zip(&quarry.foes)
            .filter(|(seat, _)| scene.fighter(*seat).energy == Energy::ZERO);
        let kills: Vec<_> = killed.map(|(_, foe)| (foe.level, foe.is_elite)).collect();
        let in_lair = content.zones.find(&quarry.zone).is_some_and(|zone| content.zones[zone].lair);
        let spoils = spoils::reckon(content, hunter, &kills, in_lair, now);
        let withheld = [
            spoils.blocked_until.map(|until| Withheld::Farming { until }),
            spoils.capped_at.map(|level| Withheld::Capped { level }),
            (spoils.weapon_experience < spoils.experience).then_some(Withheld::TooEasy),
        ];
        let reward = Reward {
            experience: spoils.experience.round() as u64,
            gems: spoils.gems.round() as i64,
            ..Reward::default()
        };
        (
            reward,
            spoils.weapon_experience / spoils.experience.max(1.0),
            withheld.into_iter().flatten().collect(),
        )
    }
}
