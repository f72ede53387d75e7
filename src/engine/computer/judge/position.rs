//! A duel as the judge sees it: a few gauges, and a mark for each thing that is so. A player sees as much.

use arrayvec::ArrayVec;

use crate::content::{Class, Content, Trigger};
use crate::engine::{Attacks, Scene, Seat};

/// How many values of each count are told apart.
const TURNS: usize = 25;
const BREATHS: usize = 26;
const TENTHS: usize = 11;
const USES: usize = 5;
const TICKS: usize = 6;
const HOLY_MOVES: usize = 3;

pub struct Position {
    pub gauges: [f32; Self::GAUGES],
    /// Rows of the network's inputs, past those of the gauges.
    pub marks: ArrayVec<u16, 48>,
    /// The lead of whoever is to play, by energy alone.
    pub guess: f32,
}

impl Position {
    pub const GAUGES: usize = 14;

    pub fn inputs(content: &Content) -> usize {
        let fighter =
            BREATHS + TENTHS + Class::ATTACKS * (USES + 1) + 2 + content.statuses.len() * TICKS;
        Self::GAUGES + 2 + TURNS + HOLY_MOVES + 2 * fighter
    }

    /// `attacks` gives each seat's attacks their places.
    pub fn of(scene: Scene<'_>, actor: Seat, attacks: &[Attacks; 2], marks_seat: bool) -> Self {
        let seats = [actor, Seat(1 - actor.0)];
        let (mut marks, mut first) = (ArrayVec::new(), Self::GAUGES);
        let mut mark = |row: usize| _ = marks.try_push(row as u16);
        let mut rows = |count: usize| {
            first += count;
            first - count
        };
        let seat = rows(2) + actor.index();
        marks_seat.then(|| mark(seat));
        mark(rows(TURNS) + usize::from(scene.state.turn).min(TURNS - 1));
        mark(rows(HOLY_MOVES) + usize::from(scene.state.holy_moves).min(HOLY_MOVES - 1));
        let energies = seats.map(|seat| scene.energy_share(seat) as f32);
        for (seat, energy) in seats.into_iter().zip(energies) {
            let fighter = scene.fighter(seat);
            mark(rows(BREATHS) + usize::from(fighter.whole_breath()).min(BREATHS - 1));
            mark(rows(TENTHS) + ((energy * 10.0) as u8 as usize).min(TENTHS - 1));
            let (uses, previous, flags) =
                (rows(Class::ATTACKS * USES), rows(Class::ATTACKS), rows(2));
            for (place, attack) in attacks[seat.index()].iter().enumerate() {
                let count = usize::from(fighter.uses_of(*attack)).min(USES);
                (count > 0).then(|| mark(uses + place * USES + count - 1));
                (fighter.previous == Some(*attack)).then(|| mark(previous + place));
            }
            fighter.forced.inspect(|_| mark(flags));
            (fighter.saves < scene.setup.save_limit && fighter.hooks.hear(Trigger::Fatal))
                .then(|| mark(flags + 1));
            let statuses = rows(scene.content.statuses.len() * TICKS);
            for held in fighter.statuses.iter().filter(|held| held.is_on()) {
                mark(
                    statuses + held.status.index() * TICKS + usize::from(held.tick).min(TICKS - 1),
                );
            }
        }
        let [own, other] = energies;
        let [[a, b, c, d], [e, f, g, h]] = seats.map(|seat| {
            let (fighter, kit) = (scene.fighter(seat), scene.kit(seat));
            let change = |stat: usize| {
                let (now, first) = (fighter.stats[stat] as f32, kit.stats[stat] as f32);
                4.0 * (now - first) / (now + first + 1.0)
            };
            [change(0), change(1), change(2), fighter.breath as f32 / 8.0 - 1.0]
        });
        let guess = 3.0 * (own - other) / (own + other + 0.1).sqrt();
        let late = f32::from(scene.state.turn) / f32::from(scene.setup.turn_limit);
        let gauges = [
            1.0,
            guess,
            3.0 * own - 1.5,
            3.0 * other - 1.5,
            3.0 * late - 1.0,
            0.2 / (other + 0.1) - 0.5,
            a,
            b,
            c,
            d,
            e,
            f,
            g,
            h,
        ];
        Self { gauges, marks, guess }
    }
}
