//! Where a player can do a quest with nobody else online. One that has no way is never drawn.

use crate::content::{
    Content, Counter, FeatKind, FightKind, Id, Monster, Objective, Quest, Skill, Zone,
};
use crate::game::{ServerSettings, System};
use crate::player::{Character, Purpose};
use crate::ui::Link;
use crate::units::{Difficulty, Rank};
use crate::world::time::calendar::Day;

pub struct QuestRoute {
    pub link: Link,
    /// What the loadout of that fight has to take up first.
    pub weapon: Option<(Id<Skill>, Purpose)>,
}

#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub content: &'a Content,
    pub character: &'a Character,
    pub settings: &'a ServerSettings,
    /// With it, a boss that has fallen that day is out of reach without a trail.
    pub today: Option<Day>,
}

impl Reach<'_> {
    pub fn way(self, quest: &Quest) -> Option<QuestRoute> {
        use FightKind::{Floor, Ghost, Hunt, Practice};
        let (Self { content, character, settings, .. }, wanted) = (self, &quest.objective);
        if quest.min_level.is_some_and(|level| character.level < level) {
            return None;
        } else if wanted.feat == FeatKind::Forge {
            let is_open = settings.leads_to(System::Forge, content, character);
            let has_work = !character.gear.pieces.is_empty();
            return (is_open && has_work).then_some(QuestRoute { link: Link::Forge, weapon: None });
        }
        // Practice evens out the skills, and an expedition has an elite behind every floor's door.
        let quickest_first = match (wanted.weapon, wanted.rank) {
            (Some(_), _) => [Practice, Hunt, Ghost, Floor],
            (_, Some(Rank::Elite)) => [Floor, Hunt, Practice, Ghost],
            _ => [Hunt, Floor, Practice, Ghost],
        };
        quickest_first.into_iter().filter(|kind| wanted.allows(*kind)).find_map(|kind| {
            let purpose = if kind == Hunt { Purpose::Hunt } else { Purpose::Duel };
            let lacking = wanted.weapon.filter(|it| *it != character.weapon_for(content, purpose));
            Some(QuestRoute {
                link: self.fight(kind, wanted)?,
                weapon: lacking.map(|it| (it, purpose)),
            })
        })
    }

    fn fight(self, kind: FightKind, wanted: &Objective) -> Option<Link> {
        use FeatKind::{Attack, Critical, Fight, Win};
        let (content, level) = (self.content, self.character.level);
        let suits_a_duel = matches!(wanted.feat, Fight | Win | Attack | Critical);
        match kind {
            FightKind::Practice => suits_a_duel
                .then(|| Link::Practice(None, wanted.difficulty.unwrap_or(Difficulty::Easy))),
            _ if wanted.difficulty.is_some() => None,
            FightKind::Ghost => {
                (suits_a_duel && level >= content.duels.min_level).then_some(Link::Ghost)
            }
            FightKind::Hunt => {
                self.zone(wanted).map(|id| Link::Hunt(Some(content.zones.key(id).to_owned())))
            }
            FightKind::Floor => {
                let rules = &content.expeditions;
                let is_met = match wanted.feat {
                    // The week's floors may lack a given monster, and have no cover.
                    FeatKind::Kill => wanted.monsters.is_empty() && wanted.rank != Some(Rank::Boss),
                    FeatKind::Answer => {
                        wanted.answer != Some(Counter::Cover)
                            && rules.monsters.iter().any(|it| self.announces(*it, wanted.answer))
                    }
                    _ => suits_a_duel,
                };
                let is_open = level >= rules.min_level && wanted.weapon.is_none();
                (is_met && is_open).then_some(Link::Expedition)
            }
            FightKind::Party | FightKind::Raid | FightKind::Duel => None,
        }
    }

    fn zone(self, wanted: &Objective) -> Option<Id<Zone>> {
        let Self { content, character, settings, today } = self;
        let is_open = |id: &Id<Zone>| {
            let (hunting, key) = (&character.hunting, content.zones.key(*id));
            let takes_a_trail =
                today.is_some_and(|it| settings.limits.needs_trail(hunting, key, it));
            content.zones[*id].min_level <= character.level
                && (!takes_a_trail || hunting.trails > 0)
        };
        let is_wanted =
            |it: &&Id<Monster>| wanted.monsters.is_empty() || wanted.monsters.contains(it);
        let share = |zone: &Zone| {
            100 * zone.monsters.iter().filter(is_wanted).count() / zone.monsters.len()
        };
        let has_elites = settings.elites.chance(content) > 0.0
            && character.level >= content.first_steps.fight_tools;
        let suits = |zone: &Zone| match (wanted.feat, wanted.rank, &zone.boss) {
            (FeatKind::Answer, _, boss) => {
                boss.is_some() && zone.monsters.iter().all(|it| self.announces(*it, wanted.answer))
            }
            (FeatKind::Spell, ..) => zone.is_wild() && self.has_spells(),
            (_, Some(Rank::Boss), boss) => boss.is_some(),
            (_, None, Some(_)) => !wanted.monsters.is_empty(),
            (_, Some(Rank::Helper), _) => false,
            (_, rank, _) => zone.is_wild() && (has_elites || rank != Some(Rank::Elite)),
        };
        let open = content.zone_list().into_iter().filter(is_open);
        let suited = open.filter(|id| suits(&content.zones[*id]) && share(&content.zones[*id]) > 0);
        // The furthest wild zone, or the first boss.
        suited.max_by_key(|id| {
            let zone = &content.zones[*id];
            (share(zone), i32::from(zone.min_level.0) * if zone.is_wild() { 1 } else { -1 })
        })
    }

    fn announces(self, monster: Id<Monster>, answer: Option<Counter>) -> bool {
        let content = self.content;
        let moves =
            content.tactic_of(monster).into_iter().flat_map(|id| content.tactics[id].moves());
        let mut announced = moves.filter_map(|id| content.attacks[id].announced.as_ref());
        announced.any(|it| answer.is_none_or(|counter| it.takes(counter)))
    }

    fn has_spells(self) -> bool {
        let (content, hunter) =
            (self.content, self.character.dressed_for(self.content, Purpose::Hunt));
        let taught = hunter.discipline(content).map(|id| content.disciplines[id].teachings());
        taught.is_some_and(|all| all.iter().any(|(from, _)| *from <= hunter.level))
    }
}
