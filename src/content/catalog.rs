//! A list of one kind of content, reached by index in fights and by key everywhere else.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Index;

use serde::{Deserialize, Deserializer};

use super::loading::{names, scalar};

/// A kind of content that has one file for each item.
pub trait Item {
    /// The folder of `data/` that holds the files.
    const FOLDER: &'static str;
    /// The word for one item in messages, and the prefix of its texts.
    const NOUN: &'static str;
}

/// An item's place in its catalog. It means nothing to another `Content`, so it is never stored.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl<T> Id<T> {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T: Item> Id<T> {
    /// Only while data is being loaded.
    pub(super) fn named(key: &str) -> Result<Self, String> {
        names::item(T::FOLDER, T::NOUN, key).map(|index| Self(index as u16, PhantomData))
    }
}

impl<'de, T: Item> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        scalar::name(deserializer, Self::named)
    }
}

#[derive(Debug)]
pub struct Catalog<T> {
    keys: Vec<String>,
    items: Vec<T>,
}

impl<T> Catalog<T> {
    /// `entries` come sorted by key.
    pub(super) fn new(entries: Vec<(String, T)>) -> Self {
        let (keys, items) = entries.into_iter().unzip();
        Self { keys, items }
    }

    pub fn find(&self, key: &str) -> Option<Id<T>> {
        let index = self.keys.binary_search_by(|known| known.as_str().cmp(key)).ok()?;
        Some(Id(index as u16, PhantomData))
    }

    pub fn key(&self, id: Id<T>) -> &str {
        &self.keys[usize::from(id.0)]
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        (0..).map(|index| Id(index, PhantomData)).zip(&self.items)
    }

    /// The items that have a place, in its order.
    pub(super) fn sorted_by<K: Ord>(&self, place: impl Fn(&T) -> Option<K>) -> Vec<Id<T>> {
        let mut placed: Vec<_> =
            self.iter().filter_map(|(id, item)| Some((place(item)?, id))).collect();
        placed.sort_by(|a, b| a.0.cmp(&b.0));
        placed.into_iter().map(|(_, id)| id).collect()
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }
}

impl<T: Item> Catalog<T> {
    /// The name under which an item is stored in events and found in the texts: `attack-simple`.
    pub fn label(&self, id: Id<T>) -> String {
        format!("{}-{}", T::NOUN, self.key(id))
    }

    pub fn find_label(&self, label: &str) -> Option<Id<T>> {
        self.find(label.strip_prefix(T::NOUN)?.strip_prefix('-')?)
    }

    pub fn path(&self, id: Id<T>) -> String {
        format!("{}/{}.yml", T::FOLDER, self.key(id))
    }
}

#[cfg(test)]
impl<T> std::ops::IndexMut<Id<T>> for Catalog<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.items[usize::from(id.0)]
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.items[usize::from(id.0)]
    }
}
