//! The language in which attacks, statuses, bonuses and the like are written, and its checks.
//! It names triggers, conditions and effects, and must not know what they do in a fight.

mod amount;
mod conditions;
mod figure;
mod resolve;
mod rule_set;
mod vocabulary;

pub use amount::{Amount, Line, Measure, Scaled, Value};
pub use conditions::Conditions;
pub use figure::{Figure, FigureId, Figures};
pub use rule_set::{Hooks, RuleSet};
pub(super) use rule_set::{check_chance, check_formula};
pub use vocabulary::*;
