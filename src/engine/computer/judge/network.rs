//! A network of one hidden layer, which gives a position its worth and each attack its edge there.

use super::position::Position;
use crate::content::Class;
use crate::engine::{Dice, QuickDice};

const HIDDEN: usize = 32;
/// Edges are small beside worths, and would otherwise shape the hidden layer too little.
const EDGE_SCALE: f32 = 2.0;
/// How much faster than the outputs the inputs learn. A mark is met less often than a gauge.
const GAUGE_RATE: f32 = 2.0;
const MARK_RATE: f32 = 8.0;
/// What a unit that is off still lets through, so that it can come back on.
const LEAK: f32 = 0.1;
/// What one step may correct.
const MOST_OF_AN_ERROR: f32 = 0.6;

type Layer = [f32; HIDDEN];
/// By an attack's place.
pub type PerAttack<T> = [T; Class::ATTACKS];

#[derive(Clone)]
pub struct Network {
    inputs: Vec<Layer>,
    worth: Layer,
    edges: PerAttack<Layer>,
}

/// The hidden layer, for one position.
pub struct Evaluation<'a> {
    network: &'a Network,
    hidden: Layer,
    guess: f32,
}

impl Network {
    pub fn new(inputs: usize, dice: &mut QuickDice) -> Self {
        let mut layer =
            |size: f32| [0.0; HIDDEN].map(|_| (dice.pick(2001) as f32 / 1000.0 - 1.0) * size);
        let size = |row| if row < Position::GAUGES { 0.3 } else { 0.0 };
        Self {
            inputs: (0..inputs).map(|row| layer(size(row))).collect(),
            worth: layer(0.15),
            edges: [(); Class::ATTACKS].map(|()| layer(0.15)),
        }
    }

    pub fn read(&self, position: &Position) -> Evaluation<'_> {
        let mut hidden = [0.0; HIDDEN];
        for (weights, value) in self.inputs.iter().zip(position.gauges) {
            add(&mut hidden, weights, value);
        }
        for mark in &position.marks {
            add(&mut hidden, &self.inputs[usize::from(*mark)], 1.0);
        }
        let hidden = hidden.map(|it| if it > 0.0 { it } else { it * LEAK });
        Evaluation { network: self, hidden, guess: position.guess }
    }

    /// One step of gradient descent. Only the differences between `worths` count.
    pub fn learn(
        &mut self,
        position: &Position,
        worth: f32,
        worths: &PerAttack<Option<f32>>,
        rate: f32,
    ) {
        let reading = self.read(position);
        let (own, hidden) = (reading.worth(), reading.hidden);
        // A worth near its ends moves little, but must still be able to come back.
        let worth_error = (worth - own) * (1.0 - 0.8 * own * own);
        let misses: PerAttack<_> =
            std::array::from_fn(|place| Some(worths[place]? - reading.edge(place)));
        let mean = misses.iter().flatten().sum::<f32>() / misses.iter().flatten().count() as f32;
        let errors = misses.map(|it| it.map_or(0.0, |it| (it - mean) * EDGE_SCALE));
        let mut blame = [0.0; HIDDEN];
        for (weights, error) in self.edges.iter().zip(errors).chain([(&self.worth, worth_error)]) {
            add(&mut blame, weights, error);
        }
        blame
            .iter_mut()
            .zip(hidden)
            .for_each(|(it, unit)| *it *= if unit > 0.0 { 1.0 } else { LEAK });
        // As weights grow, the same step moves the outputs further, until it would overshoot without end.
        let error = errors.iter().map(|it| it * it).sum::<f32>() + worth_error * worth_error;
        let reach = GAUGE_RATE * position.gauges.iter().map(|it| it * it).sum::<f32>()
            + MARK_RATE * position.marks.len() as f32;
        let gain = dot(&hidden, &hidden) + reach * dot(&blame, &blame) / (error + f32::EPSILON);
        let rate = rate / (1.0 + rate * gain / MOST_OF_AN_ERROR);
        for (weights, error) in
            self.edges.iter_mut().zip(errors).chain([(&mut self.worth, worth_error)])
        {
            add(weights, &hidden, error * rate);
        }
        for (weights, value) in self.inputs.iter_mut().zip(position.gauges) {
            add(weights, &blame, value * rate * GAUGE_RATE);
        }
        for mark in &position.marks {
            add(&mut self.inputs[usize::from(*mark)], &blame, rate * MARK_RATE);
        }
    }
}

impl Evaluation<'_> {
    /// For whoever is to play: from −1, a sure defeat, to 1.
    pub fn worth(&self) -> f32 {
        let lead = self.guess + dot(&self.network.worth, &self.hidden);
        lead / (1.0 + lead * lead).sqrt()
    }

    /// What an attack adds to that worth, against the average one.
    pub fn edge(&self, place: usize) -> f32 {
        dot(&self.network.edges[place], &self.hidden) / EDGE_SCALE
    }
}

#[inline(always)]
fn add(to: &mut Layer, layer: &Layer, times: f32) {
    to.iter_mut().zip(layer).for_each(|(sum, weight)| *sum += weight * times);
}

/// In four lanes, or the compiler could not add them side by side.
#[inline(always)]
fn dot(a: &Layer, b: &Layer) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_positions_and_steps_never_make_it_diverge() {
        let (dice, rows) = (&mut QuickDice::new(1), Position::GAUGES + 20);
        let mut network = Network::new(rows, dice);
        let position = Position {
            gauges: [4.0; Position::GAUGES],
            marks: (Position::GAUGES as u16..rows as u16).collect(),
            guess: 0.0,
        };
        for _ in 0..2000 {
            let mut luck = || dice.pick(3) as f32 - 1.0;
            network.learn(&position, luck(), &[(); Class::ATTACKS].map(|()| Some(luck())), 1.0);
        }
        assert!(network.read(&position).edge(0).abs() < 2.0);
    }
}
