//! The words that attacks, statuses and bonuses are written in: when, if, and do.

use serde::{Deserialize, Serialize};

use crate::content::{Amount, Attack, Conditions, Id, Line, Status, Value};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub on: Trigger,
    #[serde(default, rename = "if")]
    pub conditions: Conditions,
    pub chance: Option<Amount>,
    /// Seconds before the rules of this source that have a cooldown may fire again.
    pub cooldown: Option<Value>,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
    /// What happens instead when the conditions hold but the chance fails.
    #[serde(default, rename = "else")]
    pub otherwise: Vec<Effect>,
}

impl Rule {
    /// A standing rule needs no luck and no cooldown. Only those meet grazes and secondary damage.
    pub fn is_standing(&self) -> bool {
        self.chance.is_none() && self.cooldown.is_none()
    }
}

/// When a rule is looked at. From `Use` to `Kill`, then `After`, this is the order within one attack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Always,
    TurnStart,
    /// The status that holds the rule ends.
    Expire,
    /// The attack leaves, before any roll.
    Use,
    /// The attack's own damage is settled, hit or miss.
    Strike,
    Dealing,
    Targeted,
    Dodging,
    Taking,
    Fatal,
    Dealt,
    Taken,
    Kill,
    /// An announced move is foiled: its own rules, then those of each hunter.
    Answered,
    /// The attack's side effects, hit or miss.
    After,
}

impl Trigger {
    pub const COUNT: usize = Self::After as usize + 1;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tag {
    Melee,
    Ranged,
    Thrown,
    Mobile,
    Guard,
    Holy,
    Copyable,
    /// The weapon strike.
    Basic,
    /// It keeps its reach whatever the weapon, and is never tried without the breath for it.
    Spell,
    /// It can be used while incapacitated, and takes no turn.
    Unbinding,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<Tag>")]
pub struct Tags(u16);

impl Tags {
    pub fn has(self, tag: Tag) -> bool {
        self.0 & (1 << tag as u16) != 0
    }

    #[inline]
    pub fn has_all(self, tags: Self) -> bool {
        self.0 & tags.0 == tags.0
    }

    pub fn with(self, tag: Tag) -> Self {
        Self(self.0 | (1 << tag as u16))
    }

    pub fn without(self, tag: Tag) -> Self {
        Self(self.0 & !(1 << tag as u16))
    }
}

impl From<Vec<Tag>> for Tags {
    fn from(tags: Vec<Tag>) -> Self {
        tags.into_iter().fold(Self::default(), Self::with)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Below(Value, Value),
    AtMost(Value, Value),
    Above(Value, Value),
    AtLeast(Value, Value),
    /// The attack in play has this tag.
    Tag(Tag),
    Crit,
    Missed,
    TargetHas(Id<Status>),
    /// This status would take hold on the owner.
    CanTake(Id<Status>),
    /// The owner's previous action was this attack.
    Previous(Id<Attack>),
    Guarding,
    OutOfCombat,
    Invisible,
    TargetControlled,
    /// The other fighter is the owner's last target.
    Facing,
    /// The other fighter gave the owner the status that holds this rule.
    FromGiver,
    Arena(Feature),
    /// A rule of this source with a chance or a cooldown has already fired in this attack.
    Fired,
    Not(Box<Condition>),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Water,
    Rain,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    #[serde(rename = "self")]
    Owner,
    #[default]
    Target,
    // On the field, these reach only those on the target's level, or for allies the owner's.
    /// The owner too.
    Allies,
    /// One enemy other than the target.
    Another,
    /// Every enemy but the target.
    Others,
    Enemies,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Attack,
    Defense,
    Speed,
}

/// What an `always` rule can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Attack,
    Defense,
    Speed,
    /// Cadence: the breath recovered each turn. What it gains is also the chance of a double strike.
    Recovery,
    /// The share of a knockback or of a breath theft that is ignored, and the chance not to be dislodged.
    Resistance,
    /// Blocks of reach, which make melee attacks on the holder miss.
    Reach,
    MaxEnergy,
    /// Points added to the chance of a critical hit.
    Crit,
    /// What a fight pays.
    Gems,
    Experience,
    Loot,
    BossLoot,
    DoubleLoot,
    /// Points added to the chance that a monster is an elite.
    EliteChance,
    /// How long controls last on the holder.
    ControlTime,
    // Each of these three is had from 1 up.
    /// Climbing a rampart takes no turn.
    Jump,
    SoftFall,
    /// The holder sees invisible enemies.
    Detection,
}

impl Attribute {
    pub const COUNT: usize = Self::Detection as usize + 1;
}

impl From<Stat> for Attribute {
    fn from(stat: Stat) -> Self {
        match stat {
            Stat::Attack => Self::Attack,
            Stat::Defense => Self::Defense,
            Stat::Speed => Self::Speed,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// While the rule holds: every `by` is added up, then every `times` multiplies.
    Modify {
        stat: Attribute,
        by: Option<Amount>,
        times: Option<Amount>,
    },
    /// For the rest of the fight: multiplies by `times`, then adds `share` of the current stat and `plus`.
    Alter {
        #[serde(default)]
        to: Who,
        stat: Stat,
        times: Option<Amount>,
        share: Option<Amount>,
        #[serde(default)]
        plus: f64,
    },

    /// Sets the attack's chance to miss.
    Miss(Amount),
    /// Multiplies the attack's own damage or healing.
    Scale(Amount),
    /// The hit leaves its target at least one point.
    Spare,
    Boost(Amount),
    Negate,
    Reduce(Amount),
    /// The owner survives with this share of its energy.
    Survive(Amount),

    /// Secondary damage of a stated size.
    Damage {
        #[serde(default)]
        to: Who,
        amount: Amount,
    },
    /// Secondary damage to the owner by the damage formula, from whoever gave it the status.
    Suffer(Formula),
    /// Heals the owner, by `cap` of its maximum energy at most.
    Heal {
        amount: Amount,
        cap: Option<Value>,
    },
    /// Moves breath from the target to the owner.
    Steal(Amount),
    Knockback {
        #[serde(default)]
        to: Who,
        force: Amount,
    },
    /// Cancels the target's guard, and the status that it gave.
    Unguard,
    /// Ends every control on the target.
    Release,

    Apply(Application),
    /// Ends the status that holds the rule.
    Cure,
    /// Takes from the owner a status that this source gave it.
    Remove(Id<Status>),
    /// Adds a stack to the status that holds the rule.
    Stack,
    LoseTurn,
    /// Makes this attack the owner's next action.
    Force(Id<Attack>),
    Special(Special),
}

impl Effect {
    pub fn is_about_spoils(&self) -> bool {
        use Attribute::*;
        matches!(
            self,
            Self::Modify {
                stat: Gems | Experience | Loot | BossLoot | DoubleLoot | EliteChance,
                ..
            }
        )
    }

    /// What a dodge spares its target.
    pub fn reaches_an_enemy(&self) -> bool {
        match self {
            Self::Alter { to, .. }
            | Self::Damage { to, .. }
            | Self::Knockback { to, .. }
            | Self::Apply(Application { to, .. }) => !matches!(to, Who::Owner | Who::Allies),
            Self::Steal(_) | Self::Unguard => true,
            _ => false,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Application {
    pub status: Id<Status>,
    #[serde(default)]
    pub to: Who,
    pub power: Option<Amount>,
    pub seconds: Option<Value>,
    pub max_stacks: Option<Value>,
    /// Rolled for each fighter reached.
    pub chance: Option<Value>,
}

/// What is too particular to deserve a word.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    /// Performs the target's previous action as one's own.
    Copy,
    /// The owner leaves the fight.
    Flee,
    /// The fallen target gets up, with the energy that the attack heals.
    Revive,
}

/// Damage or healing that slides from `min` through `avg` to `max` as stats are compared.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formula {
    pub min: f64,
    pub avg: f64,
    pub max: f64,
    pub compare: Vec<Comparison>,
    #[serde(default)]
    pub times: Vec<Amount>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(from = "WrittenComparison")]
pub struct Comparison {
    pub own: Amount,
    pub against: Amount,
    pub weight: f64,
    /// Both sides, if they read nothing but stats.
    pub of_stats: Option<(Line, Line)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenComparison {
    own: Amount,
    against: Amount,
    weight: f64,
}

impl From<WrittenComparison> for Comparison {
    fn from(WrittenComparison { own, against, weight }: WrittenComparison) -> Self {
        Self { of_stats: own.as_stat_line().zip(against.as_stat_line()), own, against, weight }
    }
}
