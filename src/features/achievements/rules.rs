//! Counting toward achievements, and how far each has come.

use super::store::Collection;
use crate::content::{Achievement, Attainment, Content, Id};
use crate::player::Character;
use crate::units::Rank;
use crate::world::activity::{Activity, Feat};

impl Collection {
    pub fn add(&mut self, content: &Content, activity: &Activity) {
        self.merge(content, activity, u32::saturating_add);
    }

    /// A unique item that was neither bought nor given proves that its boss fell, however long ago.
    pub fn with_trophies(mut self, content: &Content, character: &Character) -> Self {
        let is_held = |item| {
            let mut earned = character.gear.owned().filter(|it| it.paid.is_none() && !it.is_gift);
            earned.any(|it| it.custom.as_deref() == Some(content.items.key(item)))
        };
        let feats =
            content.zones.iter().filter_map(|(_, zone)| match (&zone.boss, &zone.monsters[..]) {
                (Some(boss), [monster]) if is_held(boss.item) => {
                    Some(Feat::kill(*monster, Rank::Boss))
                }
                _ => None,
            });
        self.merge(content, &Activity { fight: None, feats: feats.collect() }, u32::max);
        self
    }

    fn merge(&mut self, content: &Content, activity: &Activity, merged: fn(u32, u32) -> u32) {
        for (id, achievement) in content.achievements.iter() {
            let key = content.achievements.key(id);
            let objective = achievement.objective.as_ref().filter(|_| !self.won.contains(key));
            if let Some(count @ 1..) = objective.map(|it| activity.count(content, it)) {
                let tally = self.tallies.entry(key.to_owned()).or_default();
                *tally = merged(*tally, count);
            }
        }
        let met = activity.fight.iter().flat_map(|it| &it.met).map(|monster| (*monster, 0));
        let slain = activity.feats.iter().filter_map(|it| Some((it.killed?.0, 1)));
        for (monster, kills) in met.chain(slain) {
            let entry = self.bestiary.entry(content.monsters.key(monster).to_owned()).or_default();
            *entry = merged(*entry, kills);
        }
    }

    /// At most what it asks for. One that is won stays so, whatever becomes of the character.
    pub fn progress(&self, content: &Content, character: &Character, id: Id<Achievement>) -> u32 {
        let (achievement, key) = (&content.achievements[id], content.achievements.key(id));
        let reached = match &achievement.milestone {
            _ if self.won.contains(key) => u32::MAX,
            Some(milestone) => self.attainment(content, character, milestone.of),
            None => self.tallies.get(key).copied().unwrap_or(0),
        };
        reached.min(achievement.count())
    }

    pub fn has(&self, content: &Content, character: &Character, id: Id<Achievement>) -> bool {
        self.progress(content, character, id) == content.achievements[id].count()
    }

    /// Marks as won those that are reached, and returns the keys of the new ones.
    pub fn award(&mut self, content: &Content, character: &Character) -> Vec<String> {
        let all = &content.achievements;
        let is_new = |id: &_| !self.won.contains(all.key(*id)) && self.has(content, character, *id);
        let new: Vec<_> =
            all.iter().map(|(id, _)| id).filter(is_new).map(|id| all.key(id).to_owned()).collect();
        self.tallies.retain(|key, _| !new.contains(key));
        self.won.extend(new.iter().cloned());
        new
    }

    fn attainment(&self, content: &Content, character: &Character, of: Attainment) -> u32 {
        let Character { skills, record, gear, rating, .. } = character;
        let figure = match of {
            Attainment::Level => character.level.0.into(),
            Attainment::WeaponSkill => {
                let levels = content.weapon_list().into_iter().map(|id| skills.level(content, id));
                levels.max().map_or(0, |it| it.0.into())
            }
            Attainment::TalentPoints => {
                character.talents.ranks.values().copied().map(i64::from).sum()
            }
            Attainment::RankedDuels => record.wins + record.draws + record.losses,
            Attainment::RankedWins => record.wins,
            Attainment::Glory => character.wallet.glory,
            Attainment::Rating => {
                if rating.is_measured() {
                    rating.points
                } else {
                    0
                }
            }
            Attainment::ItemsFound => gear.found.into(),
            Attainment::UniqueItems => {
                gear.owned().filter(|it| it.is_unique(content)).count() as i64
            }
            Attainment::MonstersMet => self.bestiary.len() as i64,
        };
        figure.clamp(0, u32::MAX.into()) as u32
    }
}
