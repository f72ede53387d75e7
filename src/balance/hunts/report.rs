//! Every class against every boss and every zone's elites, alone and in parties, beside the targets.

use std::ops::RangeInclusive;

use super::{HuntPolicy, HuntSeries, HuntTally, Opponents};
use crate::content::{Content, Id, Zone};
use crate::player::Character;
use crate::units::Level;

pub const PARTIES: [usize; 3] = [1, 2, 4];
/// A search costs this many times more than the other policies, and plays as many times fewer hunts.
const SEARCH_COST: u64 = 10;

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub content: &'a Content,
    pub hunts: u64,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum EncounterKind {
    /// The zone as it comes, elites included.
    Wild,
    Elite,
    Boss,
}

pub struct ReportLine {
    pub zone: Id<Zone>,
    pub kind: EncounterKind,
    pub level: Level,
    pub players: usize,
    pub policy: HuntPolicy,
    /// The lowest class's share of wins, and the highest's.
    pub wins: (f64, f64),
    pub fallen: f64,
    pub presses: f64,
    pub target: Option<RangeInclusive<f64>>,
}

impl ReportLine {
    pub fn is_met(&self) -> bool {
        self.target.iter().all(|it| it.contains(&self.wins.0) && it.contains(&self.wins.1))
    }
}

/// Halfway to the next wild zone.
pub fn usual_level(content: &Content, zone: &Zone) -> Level {
    let wild = content.zones.iter().filter(|(_, it)| it.is_wild()).map(|(_, it)| it.min_level.0);
    let next = wild.filter(|level| *level > zone.min_level.0).min();
    Level(zone.min_level.0.midpoint(next.unwrap_or(zone.min_level.0.max(100))))
}

impl Trial<'_> {
    /// A tally for each class, with its recommended build.
    pub fn by_class(
        self,
        opponents: Opponents<'_>,
        (level, players): (Level, usize),
        policy: HuntPolicy,
    ) -> Vec<HuntTally> {
        let content = self.content;
        let tally = |class| {
            let hunter =
                Character::recommended(content, class, content.training.first_weapon, level);
            let hunters = &vec![hunter; players];
            let series = HuntSeries { content, opponents, hunters, drawn_for: hunters, policy };
            series.simulate(self.hunts, self.seed)
        };
        content.class_list().into_iter().map(tally).collect()
    }

    pub fn report(self) -> impl Iterator<Item = ReportLine> {
        use HuntPolicy::*;
        self.content.zone_list().into_iter().flat_map(move |id| {
            let zone = &self.content.zones[id];
            let rows = match zone {
                Zone { boss: Some(_), .. } => vec![
                    (EncounterKind::Boss, Auto, Some(0.0..=0.3), &PARTIES[..]),
                    (EncounterKind::Boss, Board, None, &PARTIES),
                    (EncounterKind::Boss, Search, Some(0.8..=1.0), &PARTIES),
                ],
                Zone { lair: true, .. } => Vec::new(),
                _ => vec![
                    (EncounterKind::Wild, Auto, Some(0.95..=1.0), &PARTIES[..]),
                    (EncounterKind::Wild, Search, None, &PARTIES),
                    (EncounterKind::Elite, Auto, Some(0.5..=0.8), &PARTIES),
                    (EncounterKind::Elite, Search, Some(0.95..=1.0), &PARTIES),
                ],
            };
            rows.into_iter().flat_map(move |(kind, policy, target, parties)| {
                let line = move |players| self.line(id, kind, players, policy);
                parties.iter().map(move |it| ReportLine { target: target.clone(), ..line(*it) })
            })
        })
    }

    fn line(
        self,
        id: Id<Zone>,
        kind: EncounterKind,
        players: usize,
        policy: HuntPolicy,
    ) -> ReportLine {
        let zone = &self.content.zones[id];
        let level = if kind == EncounterKind::Boss {
            zone.min_level
        } else {
            usual_level(self.content, zone)
        };
        let opponents = if kind == EncounterKind::Elite {
            Opponents::Elite(&zone.monsters)
        } else {
            Opponents::Zone(zone)
        };
        let hunts = self.hunts.div_ceil(if policy == HuntPolicy::Search { SEARCH_COST } else { 1 });
        let tallies = Self { hunts, ..self }.by_class(opponents, (level, players), policy);
        let shares = tallies.iter().map(|it| it.won as f64 / hunts as f64);
        let wins = shares.fold((1.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
        let mean = |read: fn(&HuntTally) -> f64| {
            tallies.iter().map(read).sum::<f64>() / tallies.len() as f64
        };
        let (presses, fallen) = (mean(|it| it.mean_presses), mean(|it| it.fallen));
        ReportLine { zone: id, kind, level, players, policy, wins, fallen, presses, target: None }
    }
}
