//! What a finished fight counts for, toward quests and achievements. It follows from what is stored of
//! the fight, so an old one counts too.

use super::{Ending, HuntEnd, Match, MatchKind, Passage, Stage, Verdict};
use crate::content::{Content, FeatKind, FightKind, Id, Skill, Tag};
use crate::engine::{Aim, Event, EventKind, Seat};
use crate::units::Rank;
use crate::world::activity::{Activity, Feat, Fought};

impl Match {
    /// `whole` is the fight from its start. A duel between players past their daily limit counts for
    /// nothing.
    pub fn activity(
        &self,
        content: &Content,
        whole: &Passage,
        seat: Seat,
        weapon: Option<Id<Skill>>,
    ) -> Activity {
        let spec = &self.spec;
        let foes = spec.encounter().into_iter().flat_map(|it| &it.foes);
        let foes = (spec.players().count() as u8..).map(Seat).zip(foes);
        let foes: Vec<_> = foes
            .filter(|(_, foe)| foe.rank != Rank::Helper)
            .filter_map(|(at, foe)| Some((at, content.monsters.find(&foe.monster)?, foe.rank)))
            .collect();
        let share = |at: Seat| {
            let gauge = whole.energies.get(at.index()).zip(spec.gauges.get(at.index()));
            gauge.map_or(1.0, |(energy, (_, full))| energy.share_of(*full))
        };
        let (kind, difficulty) = match spec.kind {
            MatchKind::Duel { .. } => (FightKind::Duel, None),
            MatchKind::Practice { difficulty, .. } => (FightKind::Practice, Some(difficulty)),
            MatchKind::Ghost { .. } => (FightKind::Ghost, None),
            MatchKind::Hunt(_) => (FightKind::Hunt, None),
            MatchKind::Party(..) => (FightKind::Party, None),
            MatchKind::Floor(..) => (FightKind::Floor, None),
            MatchKind::Raid(..) => (FightKind::Raid, None),
        };
        let fight = Some(Fought {
            kind,
            // An expedition is fought with the class alone.
            weapon: weapon.filter(|_| kind != FightKind::Floor),
            difficulty,
            energy_share: share(seat),
            rounds: self.fight.as_ref().map(|it| it.state.round),
            met: foes.iter().map(|(_, monster, _)| *monster).collect(),
        });
        let has_left = |event: &Event<String>| {
            event.who == seat && matches!(event.kind, EventKind::Fled | EventKind::Conceded { .. })
        };
        if (spec.is_over_limit() && kind == FightKind::Duel) || whole.events.iter().any(has_left) {
            return Activity { fight, feats: Vec::new() };
        }
        let slain = foes.iter().filter(|(at, ..)| share(*at) == 0.0 && kind != FightKind::Raid);
        let feats = (self.result_feats(seat).into_iter())
            .chain(slain.map(|(_, monster, rank)| Feat::kill(*monster, *rank)))
            .chain(whole.events.iter().filter_map(|event| feat_in(content, event, seat)));
        Activity { fight, feats: feats.collect() }
    }

    fn result_feats(&self, seat: Seat) -> Vec<Feat> {
        let (is_won, figure, items) = match &self.stage {
            Stage::Ended(Ending::Settled(it)) => (it.verdict == Verdict::Won(seat), 0, 0),
            Stage::Ended(Ending::Hunted(ends)) => match ends.get(seat.index()) {
                Some(end @ HuntEnd::Won { drops, .. }) => {
                    // With a full bag, each find sells one item: itself or another.
                    let sold = drops.iter().filter(|(_, price)| price.is_some()).count();
                    (end.is_victory(), 0, sold.max(drops.len() - sold))
                }
                _ => (false, 0, 0),
            },
            Stage::Ended(Ending::Floor(Some(run))) => (true, run.depth.into(), 0),
            Stage::Ended(Ending::Raided(end)) => (false, end.points, 0),
            _ => (false, 0, 0),
        };
        let kinds = [FeatKind::Fight].into_iter().chain(is_won.then_some(FeatKind::Win));
        let kinds = kinds.chain(std::iter::repeat_n(FeatKind::Loot, items));
        kinds.map(|kind| Feat::new(kind, figure)).collect()
    }
}

/// A move that is foiled counts for every hunter.
fn feat_in(content: &Content, event: &Event<String>, seat: Seat) -> Option<Feat> {
    let attack = || content.attacks.find_label(event.source.as_deref()?);
    let answer = || Some(Feat { answered: Some(attack()?), ..Feat::new(FeatKind::Answer, 0) });
    match event.kind {
        EventKind::Hit { by, aim: Aim::Critical, .. } if by == seat => {
            Some(Feat::new(FeatKind::Critical, 0))
        }
        EventKind::Foiled => answer(),
        EventKind::Avoided if event.who == seat => answer(),
        EventKind::Used { .. } if event.who == seat => {
            let id = attack()?;
            let of_a_class = content.classes.iter().any(|(_, class)| class.attacks.contains(&id));
            let kind = match content.attacks[id].tags.has(Tag::Spell) {
                true => FeatKind::Spell,
                false => of_a_class.then_some(FeatKind::Attack)?,
            };
            Some(Feat::new(kind, content.attacks[id].breath.into()))
        }
        _ => None,
    }
}
