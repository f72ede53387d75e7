//! A character's talents: what may be learnt, what is advised, and what a reset gives back.

use std::collections::BTreeMap;

use crate::content::{Branch, Content, Id, Tag, Talent, Tree};
use crate::units::{Currency, Moment};

/// What is stored. Ranks count only once they have been through [`Ranks::within`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Talents {
    pub ranks: BTreeMap<String, u8>,
    /// When each talent with a real-time cooldown is ready again.
    pub rests: BTreeMap<String, Moment>,
    /// How many resets were made. A confirmation names this number, so it works once.
    pub resets: u32,
    pub free_reset_at: Option<Moment>,
    pub reminded_at: Option<Moment>,
    pub reminders_off: bool,
}

/// Ranks that obey every rule of the tree, and the points left over.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ranks {
    taken: Vec<(Id<Talent>, u8)>,
    pub unspent: u32,
}

/// Why a talent can't take another rank.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TalentRefusal {
    Gate { needed: u32, spent: u32 },
    Needs(Id<Talent>),
    Excluded(Id<Talent>),
    NeedsPair,
    Points { missing: u32 },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reset {
    Branch(Id<Branch>),
    Specialisation(Id<Branch>),
    Full,
}

/// What a reset would cost and give back right now.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ResetQuote {
    pub reset: Reset,
    pub currency: Currency,
    pub price: u32,
    pub refund: u32,
}

impl Ranks {
    pub fn empty(points: u32) -> Self {
        Self { taken: Vec::new(), unspent: points }
    }

    /// Learns the stored ranks again, from the roots down, for as long as `points` and the rules
    /// allow. So when points are taken back or the data changes, the deepest ranks go first.
    pub fn within(content: &Content, stored: &BTreeMap<String, u8>, points: u32) -> Self {
        let known =
            stored.iter().filter_map(|(key, rank)| Some((content.talents.find(key)?, *rank)));
        let mut wanted: Vec<_> = known.collect();
        wanted.sort_by_key(|(id, _)| (content.talents[*id].row, content.talents[*id].order));
        let mut ranks = Self::empty(points);
        for (id, rank) in wanted {
            let affordable = u8::try_from(ranks.unspent).unwrap_or(u8::MAX);
            // One that the rules now bar keeps its points unspent.
            let _ = ranks.learn(content, id, rank.min(affordable));
        }
        ranks
    }

    pub fn stored(&self, content: &Content) -> BTreeMap<String, u8> {
        self.iter().map(|(id, rank)| (content.talents.key(id).to_owned(), rank)).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<Talent>, u8)> {
        self.taken.iter().copied()
    }

    pub fn of(&self, talent: Id<Talent>) -> u8 {
        self.iter().find(|(id, _)| *id == talent).map_or(0, |(_, rank)| rank)
    }

    pub fn spent(&self, content: &Content, counted: impl Fn(&Talent) -> bool) -> u32 {
        self.iter()
            .filter(|(id, _)| counted(&content.talents[*id]))
            .map(|(_, rank)| u32::from(rank))
            .sum()
    }

    /// What stands in a talent's way, points aside.
    pub fn bar(&self, content: &Content, id: Id<Talent>) -> Option<TalentRefusal> {
        let (talents, talent) = (&content.talents, &content.talents[id]);
        let in_branch =
            || self.iter().map(|(id, _)| id).filter(|id| talents[*id].branch == talent.branch);
        let head = talent.masters.unwrap_or(id);
        if talents[head].is_specialisation()
            && let Some(rival) =
                in_branch().find(|other| *other != head && talents[*other].is_specialisation())
        {
            return Some(TalentRefusal::Excluded(rival));
        }
        let needed = content.tree.gates[usize::from(talent.row)].into();
        let spent =
            self.spent(content, |above| above.branch == talent.branch && above.row < talent.row);
        let is_mastery = |id: Id<Talent>| {
            talents[id].masters.is_some_and(|head| talents[head].is_specialisation())
        };
        if spent < needed {
            Some(TalentRefusal::Gate { needed, spent })
        } else if head != id && self.of(head) == 0 {
            Some(TalentRefusal::Needs(head))
        } else {
            (talent.capstone && !in_branch().any(is_mastery)).then_some(TalentRefusal::NeedsPair)
        }
    }

    /// Points aside.
    pub fn can_raise(&self, content: &Content, id: Id<Talent>) -> bool {
        self.of(id) < content.talents[id].ranks && self.bar(content, id).is_none()
    }

    /// Brings a talent up to `rank`. A rank already held changes nothing, so a press can be repeated.
    pub fn learn(
        &mut self,
        content: &Content,
        id: Id<Talent>,
        rank: u8,
    ) -> Result<(), TalentRefusal> {
        let rank = rank.min(content.talents[id].ranks);
        let cost = u32::from(rank.saturating_sub(self.of(id)));
        if cost == 0 {
            return Ok(());
        } else if let Some(bar) = self.bar(content, id) {
            return Err(bar);
        } else if cost > self.unspent {
            return Err(TalentRefusal::Points { missing: cost - self.unspent });
        }
        self.unspent -= cost;
        match self.taken.iter_mut().find(|(taken, _)| *taken == id) {
            Some((_, held)) => *held = rank,
            None => self.taken.push((id, rank)),
        }
        Ok(())
    }

    /// Spends every point that it can. `leaning` is `Melee` or `Ranged`.
    pub fn follow_advice(&mut self, content: &Content, branches: &[Id<Branch>], leaning: Tag) {
        while self.take_advice(content, branches, leaning) {}
    }

    /// Spends one point, if it can.
    pub fn take_advice(
        &mut self,
        content: &Content,
        branches: &[Id<Branch>],
        leaning: Tag,
    ) -> bool {
        let advised = branches.iter().flat_map(|branch| &content.branches[*branch].recommended);
        let mut wanted: Vec<_> = advised.map(|id| (*id, u8::MAX)).collect();
        self.take_advised(content, &mut wanted, leaning)
    }

    /// As many of `own` as `points` pay for, in the order in which they are recommended.
    pub(super) fn first_of(
        content: &Content,
        own: &[(Id<Talent>, u8)],
        points: u32,
        leaning: Tag,
    ) -> Vec<(Id<Talent>, u8)> {
        if own.iter().map(|(_, rank)| u32::from(*rank)).sum::<u32>() <= points {
            return own.to_vec();
        }
        let (mut ranks, mut wanted) = (Self::empty(points), own.to_vec());
        wanted.sort_by_key(|(id, _)| {
            let advised = &content.branches[content.talents[*id].branch].recommended;
            advised.iter().position(|it| it == id).unwrap_or(usize::MAX)
        });
        while ranks.take_advised(content, &mut wanted, leaning) {}
        // Their order is the order in which they fire.
        let kept = own.iter().map(|(id, _)| (*id, ranks.of(*id)));
        kept.filter(|(_, rank)| *rank > 0).collect()
    }

    /// Spends a point in the branch whose turn it is.
    fn take_advised(
        &mut self,
        content: &Content,
        wanted: &mut [(Id<Talent>, u8)],
        leaning: Tag,
    ) -> bool {
        let turn = |(id, _)| content.tree.turn(id, self.spent(content, |it| it.branch == id));
        let turns: Vec<_> = content.branches.iter().map(turn).collect();
        wanted.sort_by_key(|(id, _)| {
            let Talent { branch, suits, .. } = content.talents[*id];
            (
                suits.is_some_and(|tag| tag != leaning),
                turns[branch.index()],
                content.branches[branch].order,
            )
        });
        self.take_first(content, wanted)
    }

    /// Spends a point on the first talent that can take it, and is under its given rank.
    pub fn take_first(&mut self, content: &Content, wanted: &[(Id<Talent>, u8)]) -> bool {
        wanted.iter().any(|(id, most)| {
            let rank = self.of(*id);
            rank < content.talents[*id].ranks.min(*most)
                && self.learn(content, *id, rank + 1).is_ok()
        })
    }

    /// The most points that a branch can take.
    pub fn capacity(content: &Content, branch: Id<Branch>) -> u32 {
        let mut ranks = Self::empty(u32::MAX);
        for id in content.talents_of(branch) {
            // The second specialisation is refused, as it should be.
            let _ = ranks.learn(content, id, u8::MAX);
        }
        u32::MAX - ranks.unspent
    }

    pub fn reset(&mut self, content: &Content, reset: Reset) {
        self.unspent += self.spent(content, |talent| reset.covers(talent));
        self.taken.retain(|(id, _)| !reset.covers(&content.talents[*id]));
    }
}

impl Reset {
    fn covers(self, talent: &Talent) -> bool {
        match self {
            Self::Branch(branch) => talent.branch == branch,
            Self::Specialisation(branch) => {
                talent.branch == branch && talent.row >= Tree::SPECIALISATION_ROW
            }
            Self::Full => true,
        }
    }
}

impl Talents {
    pub fn quote(&self, content: &Content, ranks: &Ranks, reset: Reset, now: Moment) -> ResetQuote {
        let prices = &content.tree.resets;
        let wait = i64::from(prices.free_specialisation_days) * 86_400;
        let (currency, price) = match reset {
            Reset::Branch(_) => (Currency::Gems, prices.branch_gems),
            Reset::Specialisation(_)
                if self.free_reset_at.is_none_or(|at| at.plus_seconds(wait) <= now) =>
            {
                (Currency::Gems, 0)
            }
            Reset::Specialisation(_) => (Currency::Gems, prices.specialisation_gems),
            Reset::Full => (Currency::Riozs, prices.full_riozs),
        };
        ResetQuote {
            reset,
            currency,
            price,
            refund: ranks.spent(content, |talent| reset.covers(talent)),
        }
    }

    pub fn resting_until(
        &self,
        content: &Content,
        talent: Id<Talent>,
        now: Moment,
    ) -> Option<Moment> {
        self.rests.get(content.talents.key(talent)).copied().filter(|until| *until > now)
    }
}
