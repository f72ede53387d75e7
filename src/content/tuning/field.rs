//! `data/field.yml`: the rules of hunts and of field duels.

use serde::Deserialize;

use crate::content::fault::{Checked, fraction, require, within};
use crate::content::{Aims, Attack, Content, Id, Tag};
use crate::units::{Level, Rounds};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub strike: Id<Attack>,
    pub flee: Id<Attack>,
    pub wait: Id<Attack>,
    pub parry: Id<Attack>,
    pub moves: [Id<Attack>; 3],
    pub round_limit: u16,
    pub gap: Gap,
    pub wounded: Wounded,
    pub calm: OutOfCombat,
    pub quick_cast: f64,
    pub fall_damage: f64,
    pub unseen_rounds: u8,
    pub exploit: Exploit,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    levels_per_colour: u8,
    colours: u8,
    pub per_colour: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wounded {
    pub below: f64,
    pub slowest: f64,
}

/// Out of combat.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutOfCombat {
    after_seconds: f64,
    pub energy_per_second: f64,
    pub most_energy: f64,
    pub breath_times: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exploit {
    pub trips_at: f64,
    pub fades_per_round: f64,
}

impl Gap {
    /// How many colours `own` stands above `other`; negative below it.
    pub fn colours_between(&self, own: Level, other: Level) -> i32 {
        let most = i32::from(self.colours);
        ((i32::from(own.0) - i32::from(other.0)) / i32::from(self.levels_per_colour))
            .clamp(-most, most)
    }
}

impl OutOfCombat {
    pub fn after(&self) -> Rounds {
        Rounds::from_seconds(self.after_seconds)
    }
}

impl Field {
    pub(in crate::content) fn check(&self) -> Checked {
        within("round_limit", self.round_limit, 1.0, 100.0)?;
        within("gap.levels_per_colour", self.gap.levels_per_colour, 1.0, 100.0)?;
        fraction("gap.per_colour", self.gap.per_colour)?;
        within("wounded.below", self.wounded.below, 0.01, 1.0)?;
        fraction("wounded.slowest", self.wounded.slowest)?;
        within("calm.after_seconds", self.calm.after_seconds, 1.0, 300.0)?;
        fraction("calm.energy_per_second", self.calm.energy_per_second)?;
        fraction("calm.most_energy", self.calm.most_energy)?;
        within("calm.breath_times", self.calm.breath_times, 1.0, 99.0)?;
        within("quick_cast", self.quick_cast, 1.0, 100.0)?;
        fraction("fall_damage", self.fall_damage)?;
        within("unseen_rounds", self.unseen_rounds, 1.0, 100.0)?;
        within("exploit.trips_at", self.exploit.trips_at, 0.01, 100.0)?;
        fraction("exploit.fades_per_round", self.exploit.fades_per_round)
    }

    /// Whatever happens, a fighter can wait. That is what keeps a fight from getting stuck.
    pub(in crate::content) fn check_links(&self, content: &Content) -> Checked {
        let (attacks, wait) = (&content.attacks, &content.attacks[self.wait]);
        let is_plain = wait.aims == Aims::Owner
            && wait.tags == Default::default()
            && wait.goes.is_none()
            && wait.cooldown.is_zero();
        require(is_plain, "wait", "must aim at `self`, with no tags, `goes` or cooldown")?;
        require(attacks[self.strike].tags.has(Tag::Basic), "strike", "must be tagged `basic`")?;
        require(attacks[self.flee].aims == Aims::Owner, "flee", "must aim at `self`")?;
        let parry = &attacks[self.parry];
        let is_a_guard = parry.aims == Aims::Owner && parry.tags.has(Tag::Guard);
        require(is_a_guard, "parry", "must aim at `self`, and be tagged `guard`")?;
        let all_go = self.moves.iter().all(|step| attacks[*step].goes.is_some());
        require(all_go, "moves", "each needs a `goes` key")
    }
}
