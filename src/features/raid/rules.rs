//! A raid's size, its boss and its phase, and what a player may still do in it.

use super::store::{Raid, RaidOutcome, Raider};
use crate::content::{Content, Id, Monster, RaidPay};
use crate::units::Moment;
use crate::world::time::calendar::Weekend;

pub fn boss_of(content: &Content, number: i32) -> Id<Monster> {
    let bosses = &content.raid.bosses;
    bosses[number.rem_euclid(bosses.len() as i32) as usize]
}

impl Raid {
    /// A raid that nobody fought says nothing of the server's strength.
    pub fn new(content: &Content, weekend: Weekend, players: u32, last: Option<&Self>) -> Self {
        let (rules, steps) = (&content.raid, &content.raid.vigour);
        let vigour = last.map_or(1.0, |last| match last.outcome {
            Some(RaidOutcome::Fallen) => last.vigour * steps.after_a_fall,
            _ if last.raiders > 0 => last.vigour * steps.after_an_escape,
            _ => last.vigour,
        });
        let vigour = vigour.clamp(steps.least, steps.most);
        let counted = players.saturating_sub(rules.spared_players).max(1);
        Self {
            number: weekend.number,
            boss: content.monsters.key(boss_of(content, weekend.number)).to_owned(),
            closes_at: weekend.end,
            players,
            vigour,
            energy: (f64::from(rules.points_per_player) * f64::from(counted) * vigour).ceil()
                as u64,
            dealt: 0,
            raiders: 0,
            outcome: None,
        }
    }

    /// Another stands in for one that the data has lost.
    pub fn boss(&self, content: &Content) -> Id<Monster> {
        let own = content.monsters.find(&self.boss).filter(|it| content.raid.bosses.contains(it));
        own.unwrap_or_else(|| boss_of(content, self.number))
    }

    pub fn left(&self) -> u64 {
        self.energy.saturating_sub(self.dealt)
    }

    pub fn share(&self) -> f64 {
        self.left() as f64 / self.energy as f64
    }

    /// From 0, and how many there are.
    pub fn phase(&self, content: &Content) -> (u8, usize) {
        let tactic = content.tactic_of(self.boss(content)).map(|id| &content.tactics[id]);
        tactic.map_or((0, 1), |it| (it.phase_at(self.share()), it.phases.len()))
    }

    pub fn is_open(&self, now: Moment) -> bool {
        self.outcome.is_none() && now < self.closes_at
    }

    /// True if this brings it down. One that has escaped is out of reach.
    pub fn take(&mut self, points: u32, is_new_raider: bool) -> bool {
        self.raiders += u32::from(is_new_raider);
        if self.outcome != Some(RaidOutcome::Escaped) {
            self.dealt += u64::from(points);
        }
        let falls = self.outcome.is_none() && self.left() == 0;
        self.outcome = self.outcome.or(falls.then_some(RaidOutcome::Fallen));
        falls
    }
}

impl RaidOutcome {
    pub fn pay(self, content: &Content) -> RaidPay {
        match self {
            Self::Fallen => content.raid.fallen,
            Self::Escaped => content.raid.escaped,
        }
    }
}

pub fn attempts_left(content: &Content, raider: Option<&Raider>, day: i32) -> u8 {
    let made = raider.filter(|it| it.day >= day.into()).map_or(0, |it| it.attempts);
    (i64::from(content.raid.attempts) - made).max(0) as u8
}
