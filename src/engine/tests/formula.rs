//! The damage formula against the original game's worked examples.

use std::sync::Arc;

use serde_json::Value;

use super::table::*;
use crate::content::Content;
use crate::content::tests::{examples, reference_files};
use crate::engine::resolver::formula::power;
use crate::engine::{Action, Aim, Dice, EventKind, Kit, Op};
use crate::units::{Energy, Level};

/// No spread, no critical, no miss, and no chance that comes up.
struct Even;

impl Dice for Even {
    fn roll(&mut self, _: f64) -> bool {
        false
    }
    fn pick(&mut self, count: usize) -> usize {
        count / 2
    }
    fn aim(&mut self, _: f64, _: f64) -> Aim {
        Aim::Normal
    }
}

#[test]
fn the_power_of_a_stat_matches() {
    for row in examples("stat_power") {
        assert!(
            (power(row["stat"].as_f64().unwrap()) - row["power"].as_f64().unwrap()).abs() < 1e-4,
            "{row}"
        );
    }
}

fn kit(side: u8, sheet: &Value) -> Kit {
    let number = |key: &str| sheet[key].as_f64().unwrap();
    Kit {
        level: Level(number("level") as u16),
        max_energy: Energy(number("max_energy") as u32),
        stats: ["attack", "defense", "speed"].map(number),
        ..dummy(side)
    }
}

#[test]
fn every_worked_example_matches() {
    let content = Arc::new(Content::load(&reference_files()).unwrap());
    let rows = examples("damage");
    assert_eq!(rows.len(), 14);
    for row in rows {
        let key = match row["attack"].as_str().unwrap().trim_end_matches("Attack") {
            "quick" => "rapide",
            "piercing" => "percante",
            "shield" => "bouclier",
            "ram" => "belier",
            "ultimate" => "ultime_impact",
            "fire" => "feu",
            "dark" => "sombre",
            "resting" => "repos",
            same => same,
        };
        let attack = content.attacks.find(key).unwrap();
        let user = Kit { attacks: [attack].into_iter().collect(), ..kit(0, &row["user"]) };
        let target = if row["target"].is_null() { dummy(1) } else { kit(1, &row["target"]) };
        let target = Kit { max_energy: Energy(9999), ..target };
        let energy = row["user"]["energy"].as_u64().unwrap() as u32;
        let Table { mut fight, .. } =
            Table::new(content.clone(), vec![user, target]).with_energy(A, energy);
        fight.state.order = [A, B].into_iter().collect();

        let mut events = Vec::new();
        fight.act(&content, Action { attack, target: B }, &mut Even, Some(&mut events)).unwrap();
        let (amount, steps) = (events.into_iter())
            .find_map(|event| match event.kind {
                EventKind::Hit { amount, steps, .. } => Some((amount, Some(steps))),
                EventKind::Healed { amount } => Some((amount, None)),
                _ => None,
            })
            .unwrap();
        // Two attacks of the original use their target's level by mistake.
        assert_eq!(amount.0, *row.get("result_if_user_level").unwrap_or(&row["result"]), "{row}");
        let values = steps.iter().flatten().filter_map(|step| match step.op {
            Op::Compare { value, .. } => Some(value),
            _ => None,
        });
        for (value, term) in values.zip(row["terms"].as_array().unwrap()) {
            assert_eq!(Some(value), term["value"].as_f64(), "{row}");
        }
    }
}
