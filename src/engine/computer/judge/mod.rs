//! The strongest player of duels. It searches a duel by playing both sides against itself many times,
//! trying every attack at every turn, so it values an attack by what a good reply leaves of it.
//! It knows no attack by name, and never sees the fight's dice.

mod network;
mod position;

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use self::network::{Evaluation, Network, PerAttack};
use self::position::Position;
use crate::content::{Attack, Class, Content, Id};
use crate::engine::{Attacks, Dice, Fight, Kit, Outcome, QuickDice, Seat, Setup};

/// The size of a study's first steps. They shrink as it goes.
const RATE: f32 = 0.007;
/// How often a study plays any attack, so that it also knows what to do after a mistake.
const CURIOSITY: f64 = 0.1;
/// How far a side leans toward some attacks, drawn for a whole duel. A slight leaning gets plans of
/// several turns tried, and a blind one shows what to do against someone who always presses the same.
const BIASES: [f32; 10] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.2, 0.2, 5.0];
/// An attack that seems this much worse than the best is tried only now and then.
const HOPELESS: f32 = 0.15;
/// How much the rest of a duel counts in a position's worth, beside the next position alone.
const HINDSIGHT: f32 = 0.85;
/// How many earlier lessons are gone over with each new one. That costs less than playing.
const REVISIONS: usize = 2;
/// The decisions that a look ahead plays after the one that it weighs.
const HORIZON: usize = 3;
const MEMORY: usize = 8192;
/// Past this many decisions, it gets no harder to change its mind.
const LONG_STUDY: u32 = 200_000;

#[derive(Clone)]
pub struct Judge {
    /// Each seat's. A kit may lack some of them.
    attacks: [Attacks; 2],
    /// For the positions in which each seat is to play. Seats with the same attacks share one, so that
    /// its mistakes favour neither.
    networks: Vec<Network>,
    /// The last study was of kits that differ, so a shared network is told which seat it plays.
    tells_seats_apart: bool,
    /// In decisions.
    studied: u32,
}

/// One decision of a study.
struct Lesson {
    actor: Seat,
    position: Position,
    /// What the network made of the position.
    estimate: f32,
    /// What its favourite attack led to.
    worth: f32,
    /// What each attack that was tried led to.
    worths: PerAttack<Option<f32>>,
    was_favourite_played: bool,
}

impl Judge {
    /// One that knows only that energy is good to have.
    pub fn new(content: &Content, setup: &Setup) -> Self {
        let (inputs, dice) = (Position::inputs(content), &mut QuickDice::new(0));
        let attacks = attacks_of(setup);
        let count = if attacks[0] == attacks[1] { 1 } else { 2 };
        let networks = (0..count).map(|_| Network::new(inputs, dice)).collect();
        Self { attacks, networks, tells_seats_apart: false, studied: 0 }
    }

    /// Whether it is a judge of these two classes.
    pub fn knows(&self, setup: &Setup) -> bool {
        self.attacks == attacks_of(setup)
    }

    /// Plays duels from what `start` gives, until it has taken this many decisions.
    pub fn study(
        &mut self,
        content: &Content,
        start: impl Fn(&mut QuickDice) -> Fight,
        decisions: u32,
        seed: u64,
    ) {
        let (dice, mut lessons, mut taken) = (&mut QuickDice::new(seed), Vec::new(), 0);
        let mut memory = VecDeque::new();
        // A second study adapts the first, in smaller steps.
        self.studied = self.studied.saturating_add(decisions).min(decisions.max(LONG_STUDY));
        let first_rate = RATE * (decisions as f32 / self.studied.max(1) as f32).sqrt();
        let kits = start(dice).setup.kits.clone();
        self.tells_seats_apart =
            self.networks.len() == 1 && kits[0] != Kit { side: kits[0].side, ..kits[1].clone() };
        while taken < decisions {
            let mut fight = start(dice);
            let mut future = fight.clone();
            let biases = [(); 2].map(|()| {
                let size = BIASES[dice.pick(BIASES.len())];
                [(); Class::ATTACKS].map(|()| size * dice.pick(1000) as f32 / 1000.0)
            });
            while let Some(actor) = fight.actor() {
                lessons.push(self.try_all(
                    content,
                    &mut fight,
                    &mut future,
                    (actor, &biases[actor.index()]),
                    dice,
                ));
            }
            taken += lessons.len().max(1) as u32;
            let rate = first_rate * (1.0 - taken as f32 / decisions as f32).max(0.02);
            // What the rest of the duel has shown, for the first seat, beyond what was expected.
            let mut surprise = 0.0;
            while let Some(mut lesson) = lessons.pop() {
                let sign = if lesson.actor == Seat(0) { 1.0 } else { -1.0 };
                if lesson.was_favourite_played {
                    lesson.worth += HINDSIGHT * sign * surprise;
                }
                surprise = sign * (lesson.worth - lesson.estimate);
                self.learn(&lesson, rate);
                memory.push_front(lesson);
                memory.truncate(MEMORY);
                for _ in 0..REVISIONS {
                    self.learn(&memory[dice.pick(memory.len().div_ceil(2))], rate);
                }
            }
        }
    }

    fn place(&self, seat: Seat) -> usize {
        seat.index().min(self.networks.len() - 1)
    }

    fn position(&self, content: &Content, fight: &Fight, actor: Seat) -> Position {
        Position::of(fight.scene(content), actor, &self.attacks, self.tells_seats_apart)
    }

    /// For the same duel between two classes, with its seats exchanged.
    pub fn flipped(mut self) -> Self {
        self.attacks.reverse();
        self.networks.reverse();
        self
    }

    fn learn(&mut self, lesson: &Lesson, rate: f32) {
        let place = self.place(lesson.actor);
        self.networks[place].learn(&lesson.position, lesson.worth, &lesson.worths, rate);
    }

    /// Tries each attack under one luck, then plays one that was picked beforehand.
    fn try_all(
        &self,
        content: &Content,
        fight: &mut Fight,
        future: &mut Fight,
        (actor, biases): (Seat, &PerAttack<f32>),
        dice: &mut QuickDice,
    ) -> Lesson {
        let position = self.position(content, fight, actor);
        let reading = self.networks[self.place(actor)].read(&position);
        let options = self.options(content, fight, actor);
        let favourite = best(&reading, &options, &[0.0; Class::ATTACKS]);
        let (scene, known) = (fight.scene(content), &self.attacks[actor.index()]);
        let choices = scene.choices(actor);
        // Those that are spent too: pressing one is a way to do nothing.
        let is_open = |place: &usize| {
            *place == favourite
                || (choices.contains(&known[*place]) && scene.can_afford(actor, known[*place]))
        };
        let affordable: ArrayVec<_, { Class::ATTACKS }> =
            (0..known.len()).filter(is_open).collect();
        let played = if dice.roll(CURIOSITY) {
            options[dice.pick(options.len())]
        } else {
            best(&reading, &affordable, biases)
        };
        let (luck, mut worths) = (dice.draw_seed(), [None; Class::ATTACKS]);
        for place in options.iter().copied().filter(|place| *place != played) {
            if reading.edge(favourite) - reading.edge(place) > HOPELESS && dice.roll(0.75) {
                continue;
            }
            future.state.rewind_to(&fight.state);
            worths[place] = Some(self.play(content, future, actor, place, luck));
        }
        worths[played] = Some(self.play(content, fight, actor, played, luck));
        Lesson {
            actor,
            estimate: reading.worth(),
            worth: worths[favourite].unwrap_or_default(),
            worths,
            was_favourite_played: played == favourite,
            position,
        }
    }

    pub fn choose(&self, content: &Content, fight: &Fight, actor: Seat) -> Id<Attack> {
        let position = self.position(content, fight, actor);
        let reading = self.networks[self.place(actor)].read(&position);
        self.attacks[actor.index()]
            [best(&reading, &self.options(content, fight, actor), &[0.0; Class::ATTACKS])]
    }

    /// Better and slower than `choose`: it plays each attack's next turns out by its own choices,
    /// `futures` times, and keeps the attack that leaves it best off.
    pub fn look_ahead(
        &self,
        content: &Content,
        fight: &Fight,
        actor: Seat,
        futures: u32,
        seed: u64,
    ) -> Id<Attack> {
        let mut future = fight.clone();
        let mut worth = |place: usize| -> f32 {
            let one = |number| {
                // Every attack meets the same luck, so that luck doesn't pick between them.
                let dice = &mut QuickDice::new(seed.wrapping_add(number));
                future.state.rewind_to(&fight.state);
                future.play_out(content, self.attacks[actor.index()][place], dice);
                for _ in 0..HORIZON {
                    let Some(seat) = future.actor() else { break };
                    future.play_out(content, self.choose(content, &future, seat), dice);
                }
                self.worth(content, &future, actor)
            };
            (0..u64::from(futures)).map(one).sum()
        };
        let rated = self.options(content, fight, actor).into_iter().map(|it| (it, worth(it)));
        self.attacks[actor.index()][rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |it| it.0)]
    }

    /// The places of the attacks that still work, those short of breath included.
    fn options(
        &self,
        content: &Content,
        fight: &Fight,
        actor: Seat,
    ) -> ArrayVec<usize, { Class::ATTACKS }> {
        let (choices, known) = (fight.scene(content).choices(actor), &self.attacks[actor.index()]);
        let allowed = (0..known.len()).filter(|place| choices.contains(&known[*place]));
        let working: ArrayVec<_, _> = allowed
            .clone()
            .filter(|place| !fight.scene(content).is_spent(actor, known[*place]))
            .collect();
        if working.is_empty() { allowed.collect() } else { working }
    }

    /// Plays an attack, and says what the position that follows is worth to its user.
    fn play(&self, content: &Content, fight: &mut Fight, me: Seat, place: usize, luck: u64) -> f32 {
        fight.play_out(content, self.attacks[me.index()][place], &mut QuickDice::new(luck));
        self.worth(content, fight, me)
    }

    fn worth(&self, content: &Content, fight: &Fight, me: Seat) -> f32 {
        let (worth, seat) = match (fight.actor(), fight.state.outcome) {
            (Some(actor), _) => {
                let position = self.position(content, fight, actor);
                (self.networks[self.place(actor)].read(&position).worth(), actor)
            }
            (None, Some(Outcome::Won(side))) => (1.0, Seat(side.0)),
            (None, _) => (0.0, me),
        };
        if seat == me { worth } else { -worth }
    }
}

fn attacks_of(setup: &Setup) -> [Attacks; 2] {
    [0, 1].map(|seat| setup.kits[seat].attacks.iter().copied().take(Class::ATTACKS).collect())
}

fn best(reading: &Evaluation<'_>, options: &[usize], biases: &PerAttack<f32>) -> usize {
    let rated = options.iter().map(|place| (*place, reading.edge(*place) + biases[*place]));
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
}
