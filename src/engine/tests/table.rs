//! A fight on the test bench.
//!
//! Fighters are dummies with 1000 energy and 100 in each stat, and nothing scales damage. So an
//! attack that compares like with like deals exactly its average.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use crate::content::tests::reference_files;
use crate::content::{Breath, Content, Files, Ground, SourceId, Stat};
use crate::engine::{
    Action, Aim, Dice, Event, EventKind, Fight, Fighter, Kit, Seat, Setup, Side, Trait,
};
use crate::units::{Energy, Level};

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Roll {
    Aim(Aim),
    /// A chance that comes up or not. The odds must be those that the engine asks for.
    Yes(f64),
    No(f64),
    Pick(usize),
}

pub use Roll::{No, Pick, Yes};
pub const HIT: Roll = Roll::Aim(Aim::Normal);
pub const CRIT: Roll = Roll::Aim(Aim::Critical);
pub const MISS: Roll = Roll::Aim(Aim::Missed);
/// After `MISS`: the graze that deals a quarter, and the one that deals nothing.
pub const GRAZE: Roll = Pick(0);
pub const WIDE: Roll = Pick(4);

#[derive(Default)]
struct Script {
    rolls: VecDeque<Roll>,
    odds: (f64, f64),
}

impl Dice for Script {
    fn roll(&mut self, odds: f64) -> bool {
        match self.rolls.pop_front() {
            Some(Yes(listed)) if close(listed, odds) => true,
            Some(No(listed)) if close(listed, odds) => false,
            other => panic!("the engine rolls at {odds}, the test listed {other:?}"),
        }
    }

    fn pick(&mut self, count: usize) -> usize {
        match (count > 1).then(|| self.rolls.pop_front()) {
            None => 0,
            Some(Some(Pick(index))) => index,
            Some(other) => panic!("the engine picks among {count}, the test listed {other:?}"),
        }
    }

    fn aim(&mut self, crit: f64, miss: f64) -> Aim {
        self.odds = (crit, miss);
        match self.rolls.pop_front() {
            Some(Roll::Aim(aim)) => aim,
            other => panic!("the engine aims, the test listed {other:?}"),
        }
    }
}

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}

/// Makes `files` neutral, and adds `attendre`, an attack that does nothing.
pub fn neutral(files: Files) -> Files {
    files
        .with("combat.yml", &reference_files().get("combat.yml").unwrap().text)
        .edited("combat.yml", "{ base: 0.45, per_level: 0.014666666666666666, max: 1.55 }", "1")
        .edited("combat.yml", "spread_percent: 5", "spread_percent: 0")
        .with("attacks/attendre.yml", "{ icon: ⏳, breath: 0, aims: self }")
}

pub fn dummy(side: u8) -> Kit {
    Kit {
        side: Side(side),
        is_monster: false,
        is_helper: false,
        level: Level(80),
        max_energy: Energy(1000),
        stats: [100.0; 3],
        breath: Breath { start: 90, max: 99, recovery: 0 },
        attacks: Default::default(),
        factors: Vec::new(),
        style: Default::default(),
        traits: Vec::new(),
    }
}

pub struct Table {
    pub content: Arc<Content>,
    pub fight: Fight,
    /// What the last play brought about.
    pub events: Vec<Event<SourceId>>,
    script: Script,
}

/// Two dummies with the original game's attacks. A plays first.
pub fn duel() -> Table {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| Content::load(&neutral(reference_files())).unwrap().into());
    Table::new(CONTENT.clone(), vec![dummy(0), dummy(1)])
}

pub fn duel_with(files: Files) -> Table {
    Table::new(Content::load(&files).unwrap().into(), vec![dummy(0), dummy(1)])
}

impl Table {
    /// Fighters of equal speed play in the order of their seats.
    pub fn new(content: Arc<Content>, kits: Vec<Kit>) -> Self {
        struct InOrder;
        impl Dice for InOrder {
            fn roll(&mut self, _: f64) -> bool {
                false
            }
            fn pick(&mut self, count: usize) -> usize {
                count - 1
            }
            fn aim(&mut self, _: f64, _: f64) -> Aim {
                Aim::Normal
            }
        }
        let setup = Arc::new(Setup::duel(&content, kits, Default::default()));
        let fight = Fight::start(&content, setup, &[], &mut InOrder, None);
        Self { content, fight, events: Vec::new(), script: Script::default() }
    }

    pub fn fighter(&mut self, seat: Seat) -> &mut Fighter {
        &mut self.fight.state.fighters[seat.index()]
    }

    pub fn kit(&mut self, seat: Seat) -> &mut Kit {
        &mut Arc::make_mut(&mut self.fight.setup).kits[seat.index()]
    }

    pub fn with_stat(mut self, seat: Seat, stat: Stat, value: f64) -> Self {
        self.fighter(seat).stats[stat as usize] = value;
        self
    }

    pub fn with_energy(mut self, seat: Seat, energy: u32) -> Self {
        self.fighter(seat).energy = Energy(energy);
        self
    }

    /// At skill level 50 and full weight.
    pub fn with_bonus(self, seat: Seat, key: &str) -> Self {
        self.carrying(seat, &format!("bonus-{key}"), 50)
    }

    pub fn carrying(mut self, seat: Seat, label: &str, level: u16) -> Self {
        let source = self.content.find_label(label).expect("no such source");
        self.kit(seat).traits.push(Trait { source, level: Level(level), weight: 1.0 });
        self.fighter(seat).cooldowns.push(Default::default());
        self.rewired(seat)
    }

    /// After a change to a kit's traits.
    pub fn rewired(mut self, seat: Seat) -> Self {
        self.fight.setup = Arc::new(Setup::clone(&self.fight.setup).indexed(&self.content));
        self.fighter(seat).hooks =
            self.fighter(seat).hooks.and(self.fight.setup.rule_index[seat.index()].hooks);
        self
    }

    pub fn knowing(mut self, seat: Seat, attack: &str) -> Self {
        let attack = self.content.attacks.find(attack).expect("no such attack");
        self.kit(seat).learn(attack);
        self
    }

    pub fn on(mut self, ground: Ground) -> Self {
        Arc::make_mut(&mut self.fight.setup).ground = ground;
        self
    }

    pub fn on_turn(mut self, turn: u16) -> Self {
        self.fight.state.turn = turn;
        self
    }

    /// Plays for whoever's turn it is, up to the next choice. Every listed roll must be used.
    #[track_caller]
    pub fn play<const N: usize>(self, attack: &str, rolls: [Roll; N]) -> Self {
        let target = self
            .fight
            .scene(&self.content)
            .opponent(self.fight.actor().expect("the fight is over"));
        self.play_at(target, attack, &rolls)
    }

    #[track_caller]
    pub fn play_at(mut self, target: Seat, attack: &str, rolls: &[Roll]) -> Self {
        let attack = self.content.attacks.find(attack).expect("no such attack");
        let actor = self.fight.actor().expect("the fight is over");
        self.kit(actor).learn(attack);
        self.script.rolls = rolls.iter().copied().collect();
        self.events.clear();
        self.fight
            .act(&self.content, Action { attack, target }, &mut self.script, Some(&mut self.events))
            .unwrap();
        assert_eq!(self.script.rolls, [], "rolls were left over");
        self
    }

    #[track_caller]
    pub fn wait<const N: usize>(self, rolls: [Roll; N]) -> Self {
        self.play("attendre", rolls)
    }

    /// The damage that `seat` took in the last play, blow by blow.
    #[track_caller]
    pub fn took<const N: usize>(self, seat: Seat, expected: [u32; N]) -> Self {
        let blows = self.events.iter().filter(|event| event.who == seat).filter_map(|event| {
            match event.kind {
                EventKind::Hit { amount, .. } | EventKind::Hurt { amount, .. } => Some(amount.0),
                _ => None,
            }
        });
        assert_eq!(blows.collect::<Vec<_>>(), expected);
        self
    }

    #[track_caller]
    pub fn energy(mut self, seat: Seat, expected: u32) -> Self {
        assert_eq!(self.fighter(seat).energy, Energy(expected));
        self
    }

    #[track_caller]
    pub fn breath(mut self, seat: Seat, expected: f64) -> Self {
        let breath = self.fighter(seat).breath;
        assert!(close(breath, expected), "breath is {breath}, not {expected}");
        self
    }

    #[track_caller]
    pub fn stat(self, seat: Seat, stat: Stat, expected: f64) -> Self {
        let value = self.fight.scene(&self.content).stat(seat, stat);
        assert!(close(value, expected), "{stat:?} is {value}, not {expected}");
        self
    }

    #[track_caller]
    pub fn holds<const N: usize>(self, seat: Seat, expected: [&str; N]) -> Self {
        let held =
            self.fight.state.fighters[seat.index()].statuses.iter().filter(|held| held.is_on());
        assert_eq!(
            held.map(|held| self.content.statuses.key(held.status)).collect::<Vec<_>>(),
            expected
        );
        self
    }

    /// The chances of the last attack roll.
    #[track_caller]
    pub fn odds(self, crit: f64, miss: f64) -> Self {
        let asked = self.script.odds;
        assert!(close(asked.0, crit) && close(asked.1, miss), "the odds were {asked:?}");
        self
    }

    #[track_caller]
    pub fn saw(self, seat: Seat, kind: EventKind<SourceId>) -> Self {
        assert!(
            self.events.iter().any(|event| event.who == seat && event.kind == kind),
            "{:#?}",
            self.events
        );
        self
    }

    #[track_caller]
    pub fn next(self, seat: Seat) -> Self {
        assert_eq!(self.fight.actor(), Some(seat));
        self
    }
}
