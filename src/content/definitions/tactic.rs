//! `data/tactics/`: what an elite or a boss announces, in which order, and a boss's own trick.

use indexmap::IndexSet;
use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::{Arena, Attack, Content, Figures, Id, Monster, RuleSet};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tactic {
    pub icon: String,
    /// With none, it is for every monster that no other tactic lists.
    #[serde(default)]
    pub monsters: Vec<Id<Monster>>,
    /// Where its boss is met.
    pub arena: Option<Id<Arena>>,
    pub helper: Option<Helper>,
    pub phases: Vec<TacticPhase>,
    /// Its phase follows a raid's energy, and holds for a whole attempt.
    #[serde(default)]
    pub shared: bool,
    #[serde(default)]
    pub figures: Figures,
    #[serde(default)]
    pub rules: RuleSet,
}

/// Whom a boss calls for a move that a `kill` answers. It stays as long as the announcement.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helper {
    pub monster: Id<Monster>,
    /// As a share of its boss's.
    pub energy: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticPhase {
    /// The share of energy under which it begins. The first has none.
    pub below: Option<f64>,
    /// The ordinary turns before each announcement.
    pub rest: u8,
    /// Announced in this order, over and over.
    pub moves: Vec<Id<Attack>>,
}

/// What makes an attack an announced move. Its `answered` rules are its opening.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Announced {
    /// Any one of them will do.
    pub answers: Vec<Counter>,
    /// It strikes every hunter, and not only the weakest.
    #[serde(default)]
    pub everyone: bool,
    /// The rounds that it takes beyond the first.
    #[serde(default)]
    pub delay: u8,
    /// For each hunter, the breath that must be spent on blows to interrupt it.
    #[serde(default)]
    pub breath: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Counter {
    /// Against a blow at one hunter, an ally's guard does as well.
    Guard,
    /// Having the trees between oneself and the monster.
    Cover,
    /// A stun or a knockback does it too.
    Interrupt,
    /// Felling the helper.
    Kill,
    /// It only strikes those who struck it meanwhile.
    HoldBack,
}

impl Announced {
    pub fn takes(&self, counter: Counter) -> bool {
        self.answers.contains(&counter)
    }

    /// Each hunter may take it, so it is no stronger against a party.
    pub fn is_for_each(&self) -> bool {
        self.everyone || self.takes(Counter::HoldBack)
    }

    pub(super) fn check(&self) -> Checked {
        require(!self.answers.is_empty(), "announced.answers", "needs at least one")?;
        within("announced.delay", self.delay, 0.0, 5.0)?;
        let is_priced = self.takes(Counter::Interrupt) == (self.breath > 0);
        require(is_priced, "announced.breath", "goes with the answer `interrupt`, which needs it")
    }
}

impl Tactic {
    /// From 0.
    pub fn phase_at(&self, energy_share: f64) -> u8 {
        self.phases.iter().filter(|it| it.below.is_some_and(|it| energy_share < it)).count() as u8
    }

    /// Each once, in the order in which they first come.
    pub fn moves(&self) -> IndexSet<Id<Attack>> {
        self.phases.iter().flat_map(|phase| &phase.moves).copied().collect()
    }

    pub(in crate::content) fn check_links(&self, content: &Content) -> Checked {
        require((1..=5).contains(&self.phases.len()), "phases", "needs one to five")?;
        let mut above = f64::MAX;
        for (index, phase) in self.phases.iter().enumerate() {
            let (key, below) = (format!("phases[{index}]"), phase.below.unwrap_or(1.0));
            fraction(&format!("{key}.below"), below)?;
            let is_in_order = below < above && phase.below.is_some() == (index > 0);
            require(is_in_order, &key, "each but the first needs a `below`, under the last one")?;
            above = below;
            for id in &phase.moves {
                let (key, name) = (format!("{key}.moves"), content.attacks.key(*id));
                let announced = content.attacks[*id].announced.as_ref();
                require(announced.is_some(), &key, &format!("`{name}` has no `announced` key"))?;
                let is_alone = self.helper.is_none();
                let lacks_helper = is_alone && announced.is_some_and(|it| it.takes(Counter::Kill));
                require(!lacks_helper, &key, &format!("`{name}` needs a `helper`"))?;
            }
        }
        self.helper.iter().try_for_each(|it| within("helper.energy", it.energy, 0.01, 1.0))
    }
}

impl Content {
    pub fn tactic_of(&self, monster: Id<Monster>) -> Option<Id<Tactic>> {
        let own = self.tactics.iter().find(|(_, it)| it.monsters.contains(&monster));
        own.or_else(|| self.tactics.iter().find(|(_, it)| it.monsters.is_empty())).map(|(id, _)| id)
    }
}
