//! Named numbers that may grow with a level. The engine and the help texts read the same ones.

use indexmap::IndexMap;
use serde::de::Error;
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use crate::content::fault::{Checked, require};
use crate::content::loading::{names, scalar};
use crate::units::Level;

/// A figure's place in its own file.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FigureId(pub(super) usize);

impl FigureId {
    pub fn index(self) -> usize {
        self.0
    }
}

impl<'de> Deserialize<'de> for FigureId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        scalar::name(deserializer, |name| names::figure(name).map(Self))
    }
}

/// `base + per_level × level + times × of × by`, then rounded down if `whole`, then bounded.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Figure {
    pub base: f64,
    pub per_level: f64,
    pub of: Option<FigureId>,
    pub by: Option<FigureId>,
    pub times: Option<f64>,
    pub whole: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// A maximum that grows with the level.
    pub cap: Option<Box<Figure>>,
    /// Between players, it is multiplied by its source's weight.
    pub weighted: bool,
    /// A step toward another figure, left out of `estoc bonus`.
    pub helper: bool,
}

impl<'de> Deserialize<'de> for Figure {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let constant = |base| Self { base, ..Self::default() };
        UntaggedEnumVisitor::new()
            .expecting("a number such as 0.25, or {base, per_level, …}")
            .i64(|base| Ok(constant(base as f64)))
            .f64(|base| Ok(constant(base)))
            .string(|text| scalar::number(text).map(constant).map_err(Error::custom))
            .map(|map| Self::deserialize(MapAccessDeserializer::new(map)))
            .deserialize(deserializer)
    }
}

impl Figure {
    /// The value of a figure that stands alone, outside any list of figures.
    pub fn at(&self, level: Level) -> f64 {
        self.with(level, 0.0)
    }

    fn with(&self, level: Level, other: f64) -> f64 {
        let sum = self.base + self.per_level * level.as_f64() + self.times.unwrap_or(1.0) * other;
        // 1 + 30 × (1/30) must count as 2, although it falls just short in floating point.
        let value = if self.whole { (sum + 1e-6).floor() } else { sum };
        let value = self.cap.as_ref().map_or(value, |cap| value.min(cap.at(level)));
        value.max(self.min.unwrap_or(f64::MIN)).min(self.max.unwrap_or(f64::MAX))
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Figures(IndexMap<String, Figure>);

impl Figures {
    pub fn value(&self, id: FigureId, level: Level) -> f64 {
        let figure = &self.0[id.0];
        let read = |other: Option<FigureId>, none| other.map_or(none, |id| self.value(id, level));
        figure.with(level, read(figure.of, 0.0) * read(figure.by, 1.0))
    }

    /// The figure in force for a source of this weight.
    pub fn weighted(&self, id: FigureId, level: Level, weight: f64) -> f64 {
        self.value(id, level) * if self.0[id.0].weighted { weight } else { 1.0 }
    }

    pub fn is_helper(&self, id: FigureId) -> bool {
        self.0[id.0].helper
    }

    /// Figures of the same name are replaced where they stand, and the others are added.
    pub(in crate::content) fn merge(&mut self, others: impl IntoIterator<Item = (String, Figure)>) {
        self.0.extend(others);
    }

    pub(in crate::content) fn into_entries(self) -> impl Iterator<Item = (String, Figure)> {
        self.0.into_iter()
    }

    pub fn iter(&self) -> impl Iterator<Item = (FigureId, &str)> {
        self.0.keys().enumerate().map(|(index, name)| (FigureId(index), name.as_str()))
    }

    pub(in crate::content) fn check(&self) -> Checked {
        self.0.iter().enumerate().try_for_each(|(index, (name, figure))| {
            let key = format!("figures.{name}");
            let earlier = figure.of.iter().chain(&figure.by).all(|other| other.0 < index);
            require(earlier, &key, "`of` and `by` must name a figure written above this one")?;
            let ordered = figure.min.zip(figure.max).is_none_or(|(min, max)| min <= max);
            require(ordered, &key, "`min` is above `max`")
        })
    }
}
